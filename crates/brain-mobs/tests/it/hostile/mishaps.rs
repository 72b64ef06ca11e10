//! What happens to a world between two ticks.

use brain_host::*;
use brain_testkit::{PathAnswer, TestEntity, TestWorld, stack};

use super::dice::Dice;
use super::scene::tastes;

/// The kinds of thing that [`stir`] knows.
pub(super) const STIRS: i32 = 14;

/// Something that happens on any server, and moves the mobs to act.
pub(super) fn stir(kind: i32, world: &mut TestWorld, mob: &str, cast: &[EntityId], dice: &mut Dice) {
    // Mostly it is a stranger that does something to one of the kind under test.
    let (id, other) = (dice.pick(cast).min(dice.pick(cast)), dice.pick(cast).max(dice.pick(cast)));
    let item = stack(dice.pick(tastes(mob).items), 1 + dice.below(3) as u32);
    match kind {
        0 => _ = world.spawn(TestEntity::item(item).in_block(dice.block())),
        1 => _ = world[dice.pick(cast)].equipment.insert(EquipmentSlot::MainHand, item),
        2 => world[id].facts.position = dice.block().bottom_center(),
        3 => world[id].facts.position = world[other].facts.position + Vec3::new(1.0, 0.0, 0.0),
        4 => {
            let keys = [DamageKey::MobAttack, DamageKey::PanicCauses].into();
            world.hurt(id, Damage::new(keys, dice.pick(&[1.0, 1.0, 1.0, 100.0])).by(other));
        }
        5 => world[id].facts.flags.set(EntityFlag::InLove, true),
        6 => _ = world[other].statuses.insert(dice.key(), Status::new(0, None)),
        7 => world.set_raid(BlockPos::new(0, 64, 0), dice.pick(STAGES)),
        8 => world.raids.clear(),
        9 => world[id].customer = dice.one_in(2).then_some(other),
        10 => world.info.clock = dice.below(24_000).into(),
        11 => (0..3).for_each(|_| world.post(id, Event::Vibration(Vibration::new(dice.block(), Some(other))))),
        _ => world.post(id, event(other, dice)),
    }
}

const STAGES: &[RaidStage] = {
    use RaidStage::*;
    &[Gathering, Fighting, BetweenWaves, Won, Lost, Stopped]
};

/// Any event, whether or not anything has happened.
fn event(other: EntityId, dice: &mut Dice) -> Event {
    use HurtOutcome::*;
    let other = if dice.one_in(8) { EntityId(u64::MAX) } else { other };
    let maybe = Some(other).filter(|_| !dice.one_in(4));
    let block = dice.any_block();
    let mut damage = Damage::new([dice.key::<DamageKey>(), dice.key()].into(), dice.wild() as f32);
    (damage.cause, damage.direct) = (maybe, maybe);
    let hurt = Hurt::new(damage, dice.wild() as f32, dice.pick(&[FullHit, PartialHit, Blocked, Failed]));
    let born = SpawnReason::Born(Birth::new(Looks::Parent, None));
    let events = [
        Event::Spawned(dice.pick(&[SpawnReason::Natural, SpawnReason::Triggered, born])),
        Event::Hurt(hurt),
        Event::Died { killer: maybe },
        Event::Converting,
        Event::AgeChanged,
        Event::Woke,
        Event::BellHeard,
        Event::Traded(other),
        Event::Cured(maybe),
        Event::LeashSnapped,
        Event::Urged(dice.pick(&[Urge::Rider, Urge::Leash])),
        Event::Touched(other),
        Event::Vibration(Vibration::new(block, maybe)),
        Event::Vibration(Vibration::new(block, maybe).shot_by(other)),
        Event::Jukebox { block, is_playing: !dice.one_in(3) },
        Event::GuardedDisturbed { player: other, needs_sight: dice.one_in(2) },
    ];
    dice.pick(&events)
}

/// Something that no mind has a right to expect.
pub(super) fn strike(world: &mut TestWorld, cast: &[EntityId], dice: &mut Dice) {
    let (id, other) = (dice.pick(cast), dice.pick(cast));
    match dice.below(16) {
        0 => world.remove(id),
        1..=3 => world[id].facts.position = dice.wild_point(),
        4 | 5 => garble(&mut world[id], other, dice),
        6 => world[id].navigation.answer = dice.pick(&[PathAnswer::NoPath, PathAnswer::Partial]),
        7 => _ = world.unloaded.insert(Section::of(dice.block().offset(0, -dice.below(2), 0))),
        8 => world.set_time(dice.wild_long()),
        9 => world.set_time(world.info.time.saturating_add((dice.below(60_000) - 30_000).into())),
        10 => world.withheld.set(dice.key(), true),
        11 => world.mount(id, other),
        12 => world[id].facts.flags.set(dice.key(), dice.one_in(2)),
        13 => world[id].body.flags.set(dice.key(), !dice.one_in(3)),
        14 => {
            world[id].set_age(dice.pick(&[-24_000, 0]));
            world.post(id, Event::AgeChanged);
        }
        _ => {
            world.info.difficulty = dice.key();
            world.info.rules.set(dice.key(), dice.one_in(2));
        }
    }
}

fn garble(entity: &mut TestEntity, other: EntityId, dice: &mut Dice) {
    let TestEntity { body, detail, .. } = entity;
    let wild = dice.wild();
    match dice.below(12) {
        0 => body.velocity = dice.wild_point(),
        1 => (detail.yaw, detail.head_yaw, body.body_yaw) = (wild as f32, wild as f32, wild as f32),
        2 => (detail.pitch, body.speed, body.fluid_depth) = (wild as f32, wild as f32, wild),
        3 => (detail.health, detail.seat_height) = (wild as f32, wild),
        4 => (body.ticks_lived, body.no_action_time, body.number) = (dice.wild_int(), dice.wild_int(), dice.wild_int()),
        5 => body.home = Some(Home { center: dice.any_block(), radius: dice.wild_int() as u32 }),
        6 => (body.destination, body.supporting_block) = (Some(dice.wild_point()), Some(dice.any_block())),
        7 => (detail.vehicle, detail.first_passenger, detail.owner) = (Some(other), Some(other), Some(other)),
        8 => (body.item_use_ticks, entity.navigation.is_stuck) = (Some(dice.wild_int() as u32), true),
        9 => _ = entity.statuses.insert(dice.key(), Status::new(u8::MAX, Some(dice.wild_int() as u32))),
        _ => _ = entity.attributes.insert(dice.key(), wild),
    }
}

/// Brings the level and one body back to order, so that the mobs get on with things between mishaps.
pub(super) fn mend(world: &mut TestWorld, id: EntityId, dice: &mut Dice) {
    world.unloaded.clear();
    world.withheld = Capabilities::EMPTY;
    world.dismount(id);
    let fresh = TestEntity::named(world[id].name());
    let entity = &mut world[id];
    if !entity.facts.position.closer_than(fresh.facts.position, 200.0) {
        entity.facts.position = dice.block().bottom_center();
    }
    (entity.is_removed, entity.attributes, entity.detail.health) = (false, fresh.attributes, fresh.detail.health);
    entity.navigation.is_stuck = false;
    if dice.one_in(4) {
        entity.navigation.answer = PathAnswer::Reaches;
    }
    entity.facts.flags.set(EntityFlag::Dying, false);
    entity.body.flags = fresh.body.flags;
}
