//! The fields that follow those of every mob.

use brain_data::{Growth, entity_types};
use brain_host::{BodyFlag, EntityFlag, GolemState, Key, ShellState, SnifferState};

use super::FieldName::*;
use super::{Field, Fields, Remembered, bits};
use crate::species::{OwnState, farm};
use crate::state::{EntityBody, Living};

pub(super) fn add(fields: &mut Fields, body: &EntityBody, living: &Living, remembered: Remembered) {
    let (shown, is_baby) = (&living.appearance, body.facts.has(EntityFlag::Baby));
    if matches!(body.record.growth, Growth::Ages | Growth::BornGrown)
        || matches!(body.own, OwnState::Camel(_) | OwnState::Nautilus(_))
    {
        fields.flag(Baby, is_baby);
        fields.flag(AgeLocked, living.age.is_locked);
    }
    if let Some(breed) = farm::breed_of(body) {
        if body.record.id == entity_types::PIG {
            fields.then(BoostTime, Field::Int(0));
        }
        fields.then(Variant, Field::Variant(breed.variant));
        fields.then(SoundVariant, Field::Voice(breed.voice));
    }
    match &body.own {
        OwnState::Allay(_) => {
            fields.flag(Dancing, shown.is_dancing);
            fields.flag(CanDuplicate, remembered.duplication_cooldown == 0);
        }
        OwnState::Armadillo(_) => fields.then(ArmadilloState, Field::Shell(shown.shell.unwrap_or(ShellState::Idle))),
        OwnState::Axolotl(axolotl) => {
            fields.then(Variant, Field::Int(axolotl.variant.index() as i32));
            fields.flag(PlayingDead, living.posture.is_playing_dead);
            fields.flag(FromBucket, living.is_from_bucket);
        }
        OwnState::Camel(camel) => {
            fields.then(Flags, bits([(2, camel.is_tame), (8, camel.is_bred), (16, camel.is_grazing())]));
            fields.flag(Dash, camel.dash.is_under_way);
            fields.then(LastPoseChangeTick, Field::Long(shown.pose_stamp));
        }
        OwnState::CopperGolem(golem) => {
            fields.then(WeatherState, Field::Weathering(golem.stage));
            fields.then(CopperGolemState, Field::Golem(shown.golem.unwrap_or(GolemState::Idle)));
        }
        OwnState::Creaking(creaking) => {
            fields.flag(CanMove, !living.posture.is_frozen);
            fields.flag(IsActive, shown.is_active);
            fields.flag(IsTearingDown, creaking.is_tearing_down());
            fields.then(HomePos, Field::Block(creaking.heart()));
        }
        OwnState::Cube(cube) => fields.then(Size, Field::Int(cube.size().into())),
        OwnState::Frog(frog) => {
            fields.then(Variant, Field::Variant(frog.variant));
            fields.then(TongueTarget, Field::Entity(shown.tongue_target));
        }
        OwnState::Goat(_) => {
            fields.flag(IsScreamingGoat, body.has(BodyFlag::Screaming));
            fields.flag(HasLeftHorn, body.has(BodyFlag::LeftHorn));
            fields.flag(HasRightHorn, body.has(BodyFlag::RightHorn));
        }
        OwnState::HappyGhast(ghast) => {
            fields.flag(IsLeashHolder, ghast.towing_ticks > 0);
            fields.flag(StaysStill, ghast.is_still());
        }
        OwnState::Hoglin(hoglin) => fields.flag(ImmuneToZombification, hoglin.zombification.is_immune),
        OwnState::IronGolem(_) => fields.then(Flags, bits([(1, body.has(BodyFlag::PlayerMade))])),
        OwnState::Nautilus(nautilus) => {
            fields.then(Flags, bits([(1, nautilus.is_sitting), (4, body.has(BodyFlag::Tame))]));
            fields.then(OwnerUuid, Field::Uuid(nautilus.owner()));
            fields.flag(Dash, nautilus.dash.is_under_way);
            if body.record.id == entity_types::ZOMBIE_NAUTILUS {
                fields.then(Variant, Field::Variant(nautilus.variant));
            }
        }
        OwnState::Piglin(piglin) => {
            fields.flag(ImmuneToZombification, piglin.zombification.is_immune);
            if body.record.id != entity_types::PIGLIN_BRUTE {
                fields.flag(Baby, is_baby);
                fields.flag(IsChargingCrossbow, shown.is_charging);
                fields.flag(IsDancing, shown.is_dancing);
            }
        }
        OwnState::Sheep(sheep) => {
            fields.then(Wool, Field::Byte(sheep.color.index() as u8 | u8::from(sheep.is_sheared) << 4))
        }
        OwnState::Sniffer(_) => {
            fields.then(State, Field::Sniffer(shown.sniffer.unwrap_or(SnifferState::Idling)));
            fields.then(DropSeedAtTick, Field::Int(remembered.seed_tick));
        }
        OwnState::Tadpole(_) => {
            fields.flag(FromBucket, false);
            fields.flag(AgeLocked, living.age.is_locked);
        }
        OwnState::Villager(villager) => {
            fields.then(UnhappyCounter, Field::Int(villager.head_shake.into()));
            fields.then(VillagerData, Field::Villager(villager.variant, villager.career));
            fields.flag(VillagerDataFinalized, villager.is_finalized);
        }
        OwnState::Warden(_) => fields.then(ClientAngerLevel, Field::Int(shown.anger)),
        OwnState::Zoglin(_) => fields.flag(Baby, is_baby),
        OwnState::Zombie(zombie) => {
            fields.flag(Baby, is_baby);
            fields.then(SpecialType, Field::Int(0));
            fields.flag(DrownedConversion, zombie.is_drowning());
            if let Some(life) = zombie.former_life() {
                let (variant, career) = life.looks();
                fields.flag(Converting, life.is_being_cured());
                fields.then(VillagerData, Field::Villager(variant, career));
                fields.flag(VillagerDataFinalized, true);
            }
        }
        _ => {}
    }
}
