use brain_behaviors::*;
use brain_core::IntoTask;
use brain_core::vanilla::memories::*;
use brain_host::{
    Effect, EntityFlag, EntityId, EntityKey, EquipmentSlot, GameRule, Habits, Intent, ItemKey, Minecraft, Strike,
    Tracker, WalkTarget,
};
use brain_testkit::{Rig, TestEntity, blocks, stack};

use crate::stage::*;

static ARMED: Habits = {
    let mut habits = Habits::PLAIN;
    habits.wields = |stack, gear| stack.is(ItemKey::Crossbow) || gear.kinetic_duration.is_some();
    habits
};

/// With a zombie so far to the south as its target.
pub(crate) fn attacking<Kind>(behavior: impl IntoTask<Minecraft, Kind>, south: f64) -> (Rig, EntityId) {
    let mut rig = doing(behavior);
    let zombie = spawn(&mut rig, "zombie", south);
    rig.set(ATTACK_TARGET, zombie);
    (rig, zombie)
}

pub(crate) fn arm(rig: &mut Rig, hand: EquipmentSlot, weapon: &str) {
    rig.brain.cache_mut().set_habits(ARMED);
    rig.me_mut().equipment.insert(hand, stack(weapon, 1));
}

fn wall_off(rig: &mut Rig) {
    rig.world.fill(block(-1, 0, 1), block(1, 2, 1), blocks::stone());
}

fn reaches(rig: &mut Rig, [x, y, z]: [f64; 3]) -> bool {
    let zombie = rig.world.spawn(TestEntity::named("zombie").at(0.5 + x, 64.0 + y, 0.5 + z));
    rig.with(|cx| is_within_melee_reach(cx, zombie))
}

#[test]
fn melee_reach_is_a_square_and_does_not_go_up() {
    let offsets = [[1.42, 0.0, 1.42], [1.43, 0.0, 0.0], [0.0, 1.95_f32.into(), 0.0]];
    assert_eq!(offsets.map(|offset| reaches(&mut idle(), offset)), [true, false, false]);
}

#[test]
fn a_spear_reaches_farther_but_not_up_close() {
    let mut rig = idle();
    arm(&mut rig, EquipmentSlot::MainHand, "golden_spear");
    assert_eq!([1.5, 2.0, 2.9].map(|x| reaches(&mut rig, [x, 0.0, 0.0])), [false, true, false]);
}

#[test]
fn a_rider_reaches_from_its_vehicle_and_cannot_be_hit_below_its_seat() {
    let mut rig = idle();
    let [camel, rider] = ["camel", "zombie"].map(|name| spawn(&mut rig, name, 0.0));
    rig.world.mount(rider, camel);
    rig.world[rider].move_to(0.5, 65.5, 0.5);
    assert!(!rig.with(|cx| is_within_melee_reach(cx, rider)) && !reaches(&mut rig, [1.9, 0.0, 0.0]));
    rig.world.dismount(rider);
    rig.world.mount(rig.id, camel);
    assert!(rig.with(|cx| is_within_melee_reach(cx, rider)) && reaches(&mut rig, [1.9, 0.0, 0.0]));
}

#[test]
fn melee_attacks_come_one_tick_after_the_cooldown() {
    let (mut rig, zombie) = attacking(MeleeAttack { cooldown: 20 }, 1.0);
    let hits: Vec<_> = (100..150).filter(|&time| rig.tick_at(time).started()).collect();
    assert_eq!(hits, [100, 121, 142]);
    assert_eq!(rig.me().strikes, [(zombie, Strike::Melee); 3]);
    assert_eq!(rig.me().effects, [Effect::Swing(EquipmentSlot::MainHand); 3]);
    assert_eq!(rig.get(LOOK_TARGET), Some(Tracker::eyes(zombie)));
}

#[test]
fn no_melee_attack_is_made_out_of_reach_unseen_or_with_a_wielded_weapon() {
    let hindrances: [fn(&mut Rig); 3] =
        [|rig| rig.me_mut().move_to(0.5, 64.0, 0.0), wall_off, |rig| arm(rig, EquipmentSlot::OffHand, "crossbow")];
    for hinder in hindrances {
        let (mut rig, _) = attacking(MeleeAttack { cooldown: 20 }, 1.0);
        hinder(&mut rig);
        assert!(!rig.tick().started() && rig.me().strikes.is_empty());
    }
}

#[test]
fn a_target_is_taken_if_it_can_be_attacked_and_the_host_agrees() {
    for (name, is_vetoed, is_taken) in [("zombie", false, true), ("zombie", true, false), ("ghast", false, false)] {
        let mut rig = doing(StartAttacking { finder: |cx| cx.get(NEAREST_ATTACKABLE) });
        let foe = spawn(&mut rig, name, 5.0);
        rig.world.refuses.intents.extend(is_vetoed.then_some(Intent::Target(foe)));
        assert_eq!(rig.set(NEAREST_ATTACKABLE, foe).set(CANT_REACH_WALK_TARGET_SINCE, 0).tick().started(), is_taken);
        assert_eq!(rig.get(ATTACK_TARGET), is_taken.then_some(foe));
        assert_eq!(rig.has(CANT_REACH_WALK_TARGET_SINCE), !is_taken);
    }
}

#[test]
fn a_mob_that_tires_drops_a_target_out_of_reach_for_over_two_hundred_ticks() {
    for tires in [true, false] {
        let (mut rig, _) =
            attacking(StopAttackingIfTargetInvalid { tires, ..StopAttackingIfTargetInvalid::USUAL }, 5.0);
        assert!(rig.set(CANT_REACH_WALK_TARGET_SINCE, 100).tick_at(300).started() && rig.has(ATTACK_TARGET));
        assert!(rig.tick_at(301).started() && rig.has(CANT_REACH_WALK_TARGET_SINCE));
        assert_eq!(rig.has(ATTACK_TARGET), !tires);
    }
}

#[test]
fn a_dead_vanished_or_unwanted_target_is_dropped_after_the_hook_has_seen_it() {
    let reasons: [fn(&mut Rig, EntityId); 3] = [
        |rig, foe| rig.world[foe].facts.flags.set(EntityFlag::Dying, true),
        |rig, foe| rig.world.remove(foe),
        |rig, _| _ = rig.set(PACIFIED, true),
    ];
    for give_reason in reasons {
        let stop = StopAttackingIfTargetInvalid {
            stop_when: |cx, _| cx.has(PACIFIED),
            on_erased: |cx, _| cx.memories.set_or_erase(AVOID_TARGET, cx.get(ATTACK_TARGET)),
            ..StopAttackingIfTargetInvalid::USUAL
        };
        let (mut rig, zombie) = attacking(stop, 5.0);
        rig.tick();
        assert!(!rig.has(AVOID_TARGET));
        give_reason(&mut rig, zombie);
        rig.tick();
        assert_eq!((rig.get(ATTACK_TARGET), rig.get(AVOID_TARGET)), (None, Some(zombie)));
    }
}

#[test]
fn patience_counts_the_tries_since_the_target_was_attackable() {
    let patient = StopAttackingIfTargetInvalid { patience: Some(100), ..StopAttackingIfTargetInvalid::USUAL };
    let (mut rig, _) = attacking(patient, 5.0);
    rig.tick();
    wall_off(&mut rig);
    rig.tick_through(101);
    assert!(rig.has(ATTACK_TARGET));
    rig.tick();
    assert!(!rig.has(ATTACK_TARGET));
}

#[test]
fn a_chase_ends_in_sight_and_within_reach_or_a_block_inside_a_crossbows_range() {
    for (weapon, south, is_hidden, chases) in [
        ("stick", 1.4, false, false),
        ("stick", 1.4, true, true),
        ("stick", 1.5, false, true),
        ("crossbow", 6.99, false, false),
        ("crossbow", 7.0, false, true),
    ] {
        let (mut rig, zombie) = attacking(SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: 1.2 }, south);
        arm(&mut rig, EquipmentSlot::MainHand, weapon);
        is_hidden.then(|| wall_off(&mut rig));
        assert!(rig.set(WALK_TARGET, WalkTarget::new(block(5, 0, 5), 1.0)).tick().started());
        assert_eq!(rig.get(WALK_TARGET), chases.then_some(WalkTarget::new(Tracker::feet(zombie), 1.2)));
    }
}

#[test]
fn backing_up_strafes_and_turns_the_body_after_the_head() {
    let backing = [Effect::Strafe { forward: -0.75, sideways: 0.0 }, Effect::SetYaw(30.0)];
    for (south, expected) in [(4.99, &backing[..]), (5.0, &[])] {
        let (mut rig, _) = attacking(BackUpIfTooClose { distance: 5.0, strafe: 0.75 }, south);
        rig.me_mut().detail.head_yaw = 30.0;
        rig.tick();
        assert_eq!(rig.me().effects, expected);
    }
}

#[test]
fn a_repellent_pacifies() {
    let (mut rig, _) = attacking(BecomePassiveIfMemoryPresent { memory: NEAREST_REPELLENT, ticks: 200 }, 5.0);
    assert!(!rig.tick().started() && rig.set(NEAREST_REPELLENT, block(1, 0, 0)).tick().started());
    assert_eq!((rig.has(ATTACK_TARGET), rig.brain.memories().ttl(PACIFIED)), (false, Some(200)));
}

/// With a grudge against its living target, which then dies.
fn after_a_kill<Kind>(behavior: impl IntoTask<Minecraft, Kind>, victim: &str, forgives_players: bool) -> Rig {
    let mut rig = doing(behavior);
    let victim = spawn(&mut rig, victim, 3.0);
    let uuid = rig.world[victim].detail.uuid;
    rig.world.info.rules.set(GameRule::ForgiveDeadPlayers, forgives_players);
    rig.set(ATTACK_TARGET, victim).set(ANGRY_AT, uuid).tick();
    assert!(rig.has(ANGRY_AT) && !rig.has(CELEBRATE_LOCATION));
    rig.world[victim].facts.flags.set(EntityFlag::Dying, true);
    rig.tick();
    rig
}

#[test]
fn a_kill_is_celebrated_and_ends_the_grudge_unless_players_are_not_forgiven() {
    let celebrate = StartCelebratingIfTargetDead {
        ticks: 300,
        dances: |cx, victim| cx.host.entity(victim).is_some_and(|victim| victim.is(EntityKey::Hoglin)),
    };
    for (victim, forgives, stays_angry) in [("hoglin", false, false), ("player", true, false), ("player", false, true)]
    {
        assert_eq!(after_a_kill(StopBeingAngryIfTargetDead, victim, forgives).has(ANGRY_AT), stays_angry);
        let rig = after_a_kill(celebrate, victim, forgives);
        assert_eq!([rig.has(ANGRY_AT), rig.has(ATTACK_TARGET)], [stays_angry; 2]);
        assert_eq!(rig.get(CELEBRATE_LOCATION), Some(block(0, 0, 3)));
        assert_eq!(rig.brain.memories().ttl(DANCING), (victim == "hoglin").then_some(300));
    }
}

#[test]
fn targets_are_compared_by_squared_distance() {
    let (mut rig, zombie) = attacking(DoNothing { ticks: 1..=1 }, 3.0);
    let [level, five, beyond] = [-3.0, 5.0, 5.01].map(|south| spawn(&mut rig, "cow", south));
    rig.tick();
    rig.with(|cx| {
        assert_eq!([five, beyond].map(|other| is_much_farther_than_target(cx, other, 4.0)), [false, true]);
        assert_eq!([five, level].map(|new| nearer_of(cx, Some(zombie), new)), [zombie, level]);
        assert_eq!(nearer_of(cx, None, five), five);
        assert_eq!(
            [EntityKey::Zombie, EntityKey::Cat].map(|key| is_valid_target(cx, ATTACK_TARGET, key)),
            [true, false]
        );
    });
}
