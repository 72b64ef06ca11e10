//! Small rules of motion and harm, each of which decides whether a run stays the game's.

use brain_body::state::{ActiveEffect, Defenses, Vitals};
use brain_body::{effects, riding, vibrations};
use brain_core::vanilla::memories::DISTURBANCE_LOCATION;
use brain_data::property::AGE;
use brain_data::{BlockState, ItemStack, blocks, entity_types, items};
use brain_host::{Attribute, BlockPos, EntityFlag, EntityId, EquipmentSlot, GameEvent, StatusEffect, Vec3, math};
use brain_world::Store;

use super::yard::{MIDDLE, Yard, compound};

const LAME: &str = r#"attributes:[{id:"movement_speed",base:0d}]"#;

#[test]
fn a_rolled_up_armadillos_head_is_in_line_with_its_body_at_once() {
    let mut yard = Yard::new();
    let armadillo = yard.summon(entity_types::ARMADILLO, "{OnGround:1b}");
    yard.world.body_mut(armadillo).steering.head_yaw = 30.0;
    yard.world.attack(yard.player, armadillo);
    yard.run(1);
    let steering = yard.body(armadillo).steering;
    assert_eq!((steering.head_yaw, steering.body_yaw), (0.0, 0.0));
}

#[test]
fn a_slow_sniffer_lunges_as_it_would_thrust() {
    let mut yard = Yard::new();
    let sniffer = yard.summon(entity_types::SNIFFER, "{OnGround:1b,Rotation:[37f,0f]}");
    let body = yard.world.body_mut(sniffer);
    body.steering.speed = 0.1;
    body.pilot_mut().unwrap().controls.jump();
    yard.run(1);
    let yaw = f64::from(37.0_f32.to_radians());
    let (moved, lunge) = (yard.body(sniffer).facts.position, f64::from(0.1_f32));
    assert_eq!([moved.x, moved.z], [-math::sin(yaw), math::cos(yaw)].map(|way| 0.5 + f64::from(way) * lunge));
}

#[test]
fn a_charging_nautilus_turns_the_shorter_way_without_wrapping_its_yaw() {
    let mut yard = Yard::new();
    yard.fill([-9, 64, -9], [9, 68, 9], blocks::WATER);
    let nautilus = yard.summon(entity_types::NAUTILUS, "{}");
    yard.put_player(6.5, 0.5);
    yard.run(1);
    yard.world.attack(yard.player, nautilus);
    let has_charged = (0..40).any(|_| {
        yard.world.body_mut(nautilus).steering.yaw = 300.0;
        yard.run(1);
        yard.body(nautilus).steering.velocity.x > 0.4
    });
    assert!(has_charged && (255.0..285.0).contains(&yard.body(nautilus).steering.yaw));
}

#[test]
fn a_piglin_that_turns_on_the_move_is_pushed_by_its_old_body() {
    let speed_after = |motion: f64| {
        let mut yard = Yard::new();
        yard.summon(entity_types::PIGLIN, &format!("{{TimeInOverworld:300,Motion:[{motion}d,0d,0d]}}"));
        yard.run(1);
        yard.body(yard.all(entity_types::ZOMBIFIED_PIGLIN)[0]).steering.velocity.x
    };
    assert_eq!([speed_after(0.0), speed_after(0.25)], [0.0, 0.25 - 0.5 * f64::from(0.05_f32)]);
}

#[test]
fn a_tadpole_becomes_a_frog_before_its_body_turns() {
    let mut yard = Yard::new();
    let tadpole = yard.summon(entity_types::TADPOLE, "{Age:23999,NoAI:1b}");
    yard.world.body_mut(tadpole).steering.head_yaw = 100.0;
    yard.run(1);
    assert_eq!(yard.body(yard.all(entity_types::FROG)[0]).steering.body_yaw, 0.0);
}

#[test]
fn merging_data_turns_head_and_body_to_the_yaw() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{Rotation:[50f,0f]}");
    let steering = &mut yard.world.body_mut(goat).steering;
    (steering.head_yaw, steering.body_yaw) = (70.0, 60.0);
    yard.world.merge_entity(goat, &compound("{InLove:600}"));
    let steering = yard.body(goat).steering;
    assert_eq!([steering.yaw, steering.head_yaw, steering.body_yaw], [50.0; 3]);
}

#[test]
fn a_body_at_rest_under_a_mob_does_not_turn_after_its_head() {
    for (is_ridden, turns) in [(false, true), (true, false)] {
        let mut yard = Yard::new();
        let piglet = yard.summon(entity_types::HOGLIN, "{Age:-24000,NoAI:1b}");
        if is_ridden {
            let rider = yard.summon(entity_types::PIGLIN, "{IsBaby:1b,NoAI:1b}");
            riding::mount(&mut yard.world, rider, piglet);
        }
        yard.world.body_mut(piglet).steering.head_yaw = 100.0;
        yard.run(1);
        assert_eq!(yard.body(piglet).steering.body_yaw != 0.0, turns);
    }
}

#[test]
fn a_ridden_camel_is_lifted_in_deep_water() {
    let rise = |is_ridden| {
        let mut yard = Yard::new();
        yard.fill([-3, 64, -3], [3, 65, 3], blocks::WATER);
        let camel = yard.summon(entity_types::CAMEL, "{}");
        if is_ridden {
            let rider = yard.summon(entity_types::ARMOR_STAND, "{}");
            riding::mount(&mut yard.world, rider, camel);
        }
        yard.run(1);
        yard.body(camel).steering.velocity.y
    };
    assert_eq!(rise(true), rise(false) + f64::from(0.04_f32));
}

#[test]
fn a_berry_bush_pricks_only_what_moves_in_it() {
    for (pace, health) in [(0.0, 20.0), (0.05, 19.0)] {
        let mut yard = Yard::new();
        yard.fill([0, 63, 0], [0, 63, 0], blocks::DIRT);
        yard.world.set_block(MIDDLE.block(), BlockState::from(blocks::SWEET_BERRY_BUSH).with(AGE, 2));
        let villager = yard.summon(entity_types::VILLAGER, &format!("{{{LAME}}}"));
        yard.run(3);
        yard.world.body_mut(villager).steering.velocity.x = pace;
        yard.run(1);
        assert_eq!(yard.body(villager).health(), health);
    }
}

#[test]
fn a_fast_fall_is_caught_by_a_cobweb_that_it_has_passed() {
    let mut yard = Yard::new();
    yard.world.set_block(BlockPos::new(0, 78, 0), blocks::COBWEB);
    let frog = yard.world.spawn_with(entity_types::FROG, MIDDLE.up(15.5), &compound("{Motion:[0d,-3d,0d]}"));
    yard.run(2);
    assert!((76.3..76.5).contains(&yard.body(frog).facts.position.y));
}

#[test]
fn honey_does_not_slow_feet_that_are_in_the_water_above_it() {
    for (feet, is_slowed) in [(blocks::AIR, true), (blocks::WATER, false)] {
        let mut yard = Yard::new();
        yard.fill([0, 63, 0], [0, 63, 0], blocks::HONEY_BLOCK);
        yard.fill([0, 64, 0], [0, 64, 0], feet);
        let villager =
            yard.world.spawn_with(entity_types::VILLAGER, MIDDLE.up(0.2), &compound("{Motion:[0.1d,0d,0d]}"));
        yard.run(1);
        assert_eq!(yard.body(villager).steering.velocity.x < 0.05, is_slowed);
    }
}

#[test]
fn an_item_on_a_chest_slides_as_on_the_ice_below() {
    let mut yard = Yard::new();
    yard.fill([0, 63, 0], [0, 63, 0], blocks::ICE);
    yard.fill([0, 64, 0], [0, 64, 0], blocks::CHEST);
    let data = compound(r#"{Item:{id:"stick"},Motion:[0.125d,0d,0d]}"#);
    let item = yard.world.spawn_with(entity_types::ITEM, MIDDLE.up(0.875), &data);
    yard.run(1);
    assert_eq!(yard.body(item).steering.velocity.x, 0.125 * f64::from(0.98_f32 * 0.98));
}

#[test]
fn armor_and_resistance_round_as_in_the_game() {
    let lost = |amount, defenses| Vitals::default().take_hit(amount, defenses).unwrap().health_lost;
    let armor = Defenses { armor: 9.0, ..Defenses::default() };
    let resistance = Defenses { resistance: 2, ..Defenses::default() };
    for amount in (15..60).map(|whole| whole as f32) {
        assert_eq!(lost(amount, armor), amount * (1.0 - 9.0 * 0.2 / 25.0));
        assert_eq!(lost(amount, resistance), amount * 15.0 / 25.0);
    }
}

#[test]
fn effects_keep_their_order_and_change_speed_by_32_bit_shares() {
    let mut yard = Yard::new();
    let villager = yard.summon(entity_types::VILLAGER, "{}");
    for (effect, ticks) in [(StatusEffect::Speed, 10), (StatusEffect::Slowness, 10), (StatusEffect::Speed, 20)] {
        effects::give(&mut yard.world, villager, ActiveEffect { effect, amplifier: 0, ticks: Some(ticks) });
    }
    let body = yard.body(villager);
    assert_eq!(
        body.attribute(Attribute::MovementSpeed),
        0.5 * (1.0 + f64::from(0.2_f32)) * (1.0 - f64::from(0.15_f32))
    );
    let held = body.living.as_ref().unwrap().effects.iter().map(|it| (it.effect, it.ticks));
    assert!(held.eq([(StatusEffect::Speed, Some(20)), (StatusEffect::Slowness, Some(10))]));
}

#[test]
fn armor_lessens_a_nautiluss_drying_out() {
    let mut yard = Yard::new();
    let nautilus = yard.summon(entity_types::NAUTILUS, r#"{Air:-19s,equipment:{body:{id:"iron_nautilus_armor"}}}"#);
    yard.run(1);
    assert_eq!(yard.body(nautilus).health(), 15.0 - 2.0 * (1.0 - 4.0 / 25.0));
}

/// Where a warden goes to look after an act beside it, which has a goat to work on.
fn heard(act: impl FnOnce(&mut Yard, EntityId)) -> Option<BlockPos> {
    let mut yard = Yard::new();
    let memories = "Brain:{memories:{dig_cooldown:{value:{}},sniff_cooldown:{value:{}}}}";
    let warden = yard.summon(entity_types::WARDEN, &format!("{{{memories},{LAME}}}"));
    let goat = yard.world.spawn_with(entity_types::GOAT, Vec3::new(4.5, 64.0, 0.5), &compound("{NoAI:1b}"));
    yard.run(2);
    assert!(yard.body(warden).facts.has(EntityFlag::OnGround));
    act(&mut yard, goat);
    yard.run(8);
    yard.world.mind(warden)?.brain().memories().get(DISTURBANCE_LOCATION).copied()
}

#[test]
fn a_warden_hears_a_click_that_does_something() {
    assert_eq!(heard(|yard, goat| _ = yard.give(goat, items::WHEAT)), Some(BlockPos::new(4, 64, 0)));
    assert_eq!(heard(|yard, goat| _ = yard.give(goat, items::STICK)), None);
}

#[test]
fn a_changed_slot_counts_as_equipping_only_if_its_new_item_can_be_worn() {
    for (item, winner) in [(items::IRON_HELMET, 4), (items::STICK, -4)] {
        // Dismounting is as loud as equipping, and louder than unequipping. Of equals the first wins.
        let spot = heard(|yard, goat| {
            yard.world.equip(goat, EquipmentSlot::MainHand, Some(ItemStack::new(item, 1)));
            vibrations::emit(&mut yard.world, GameEvent::EntityDismount, Vec3::new(-3.5, 64.0, 0.5), None);
        });
        assert_eq!(spot, Some(BlockPos::new(winner, 64, 0)));
    }
}
