//! The copper golem.

use brain_core::vanilla::PosSet;
use brain_core::vanilla::memories::*;
use brain_core::{Compound, Memory};
use brain_host::state::GOLEM_STATE;
use brain_host::*;
use brain_mobs::{Interaction, MindQueries};
use brain_testkit::*;

use crate::solo::*;

const TRANSPORT: &str = "TransportItemsBetweenContainers";
const BESIDE: BlockPos = BlockPos::new(1, 64, 0);

/// With no cooldown. It chooses a chest at time 1, and arrives at one beside it at time 2.
fn golem(load: Option<Stack>) -> Solo {
    let mut golem = Solo::of(TestEntity::of(EntityKey::CopperGolem));
    golem.body().equipment.extend(load.map(|load| (EquipmentSlot::MainHand, load)));
    golem.erase(TRANSPORT_ITEMS_COOLDOWN_TICKS);
    golem
}

fn carrier() -> Solo {
    golem(dirt(16))
}

fn dirt(count: u32) -> Option<Stack> {
    Some(stack("dirt", count))
}

fn add_chest<'a>(golem: &'a mut Solo, pos: BlockPos, first_slots: &[Option<Stack>]) -> &'a mut TestChest {
    golem.crowd.world.add_chest(pos, []);
    let chest = golem.crowd.world.chests.get_mut(&pos).unwrap();
    chest.stacks[..first_slots.len()].copy_from_slice(first_slots);
    chest.facts.bounds = Aabb::of_block(pos).grown(-1.0 / 16.0, 0.0);
    chest.facts.bounds.max.y -= 2.0 / 16.0;
    chest
}

fn add_copper_chest(golem: &mut Solo, pos: BlockPos, first_slots: &[Option<Stack>]) {
    add_chest(golem, pos, first_slots);
    golem.crowd.world.blocks.get_mut(&pos).unwrap().keys = BlockKey::CopperChests.into();
}

fn beside(golem: &mut Solo) -> &mut TestChest {
    golem.crowd.world.chests.get_mut(&BESIDE).unwrap()
}

fn load(golem: &mut Solo) -> Option<Stack> {
    golem.body().equipment.get(&EquipmentSlot::MainHand).copied()
}

fn blocks_in(golem: &Solo, memory: Memory<PosSet>) -> Option<Vec<BlockPos>> {
    golem.get(memory).map(|set| set.iter().map(|site| site.pos).collect())
}

fn visited(golem: &Solo) -> Option<Vec<BlockPos>> {
    blocks_in(golem, VISITED_BLOCK_POSITIONS)
}

fn remember_far_chests(golem: &mut Solo, memory: Memory<PosSet>, count: i32) {
    golem.set(memory, (0..count).map(|x| golem.crowd.world.here(BlockPos::new(x, 0, 0))).collect());
}

fn state(golem: &Solo) -> GolemState {
    golem.get(GOLEM_STATE.memory()).unwrap_or(GolemState::Idle)
}

#[track_caller]
fn assert_gave_up(golem: &Solo) {
    assert_eq!(golem.get(TRANSPORT_ITEMS_COOLDOWN_TICKS), Some(140));
    assert_eq!((visited(golem), blocks_in(golem, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS)), (None, None));
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(carrier().table_text());
}

#[test]
fn a_new_golem_waits_60_to_99_ticks_and_one_loaded_with_a_brain_does_not() {
    for (draw, cooldown) in [(0, 60), (39, 99)] {
        let Solo { mut crowd, id } = carrier();
        crowd.world[id].random.always_below(40, draw);
        crowd.load(id, &Compound::new());
        assert_eq!(crowd.get(id, TRANSPORT_ITEMS_COOLDOWN_TICKS), Some(cooldown));
        let saved = crowd.save(id);
        crowd.load(id, &saved);
        assert_eq!(crowd.get(id, TRANSPORT_ITEMS_COOLDOWN_TICKS), None);
    }
}

#[test]
fn with_no_chest_in_range_it_rests() {
    let mut golem = golem(None);
    assert_eq!(golem.tick(1).stops_of(TRANSPORT), 0);
    assert_gave_up(&golem);
    assert_eq!(golem.tick(1).stops_of(TRANSPORT), 1);
}

#[test]
fn it_takes_sixteen_items_in_sixty_ticks() {
    let mut golem = golem(None);
    add_copper_chest(&mut golem, BESIDE, &[None, dirt(40)]);
    remember_far_chests(&mut golem, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, 1);
    let mut story = Vec::from_iter((1..=61).map(|time| {
        golem.tick(1);
        (time, (state(&golem), golem.summary().opened_chest(), beside(&mut golem).openers.len(), golem.sounds().len()))
    }));
    story.dedup_by_key(|(_, facts)| *facts);
    let expected = [
        (1, (GolemState::Idle, None, 0, 0)),
        (2, (GolemState::GettingItem, Some(BESIDE), 1, 0)),
        (10, (GolemState::GettingItem, Some(BESIDE), 1, 1)),
        (61, (GolemState::Idle, None, 0, 1)),
    ];
    assert_eq!(story, expected);
    assert_eq!((load(&mut golem), beside(&mut golem).stacks[1], visited(&golem)), (dirt(16), dirt(24), None));
    assert_eq!(blocks_in(&golem, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS), None);
    assert_eq!(golem.count(Effect::SetDropChance(EquipmentSlot::MainHand, 2.0)), 1);
}

#[test]
fn it_fills_the_slots_in_order() {
    for (before, after) in [
        ([dirt(60), None], [dirt(64), dirt(12)]),
        ([None, dirt(60)], [dirt(16), dirt(60)]),
        ([None; 2], [dirt(16), None]),
    ] {
        let mut golem = carrier();
        add_chest(&mut golem, BESIDE, &before);
        golem.tick(61);
        assert_eq!(beside(&mut golem).stacks[..2], after);
        assert_eq!((load(&mut golem), visited(&golem)), (None, None));
    }
}

#[test]
fn a_chest_that_leaves_its_errand_undone_stays_visited() {
    let stone = [Some(stack("stone", 1))];
    let mut brimming = [dirt(64); 27];
    brimming[5] = dirt(60);
    for (contents, gesture, left) in
        [(&stone[..], GolemState::DroppingNoItem, 16), (&brimming, GolemState::DroppingItem, 12)]
    {
        let mut golem = carrier();
        add_chest(&mut golem, BESIDE, contents);
        golem.tick(60);
        assert_eq!(state(&golem), gesture);
        golem.tick(1);
        assert_eq!((load(&mut golem), visited(&golem)), (dirt(left), Some(vec![BESIDE])));
    }
    let mut golem = golem(None);
    add_copper_chest(&mut golem, BESIDE, &[]);
    golem.tick(61);
    assert_eq!((golem.sounds(), visited(&golem)), (vec![Sound::CopperGolemNoItemNoGet], Some(vec![BESIDE])));
}

#[test]
fn it_gives_up_at_the_eleventh_chest() {
    let mut golem = carrier();
    add_chest(&mut golem, BESIDE, &[]);
    remember_far_chests(&mut golem, VISITED_BLOCK_POSITIONS, 10);
    golem.tick(1);
    assert_gave_up(&golem);
}

#[test]
fn it_looks_32_blocks_around_and_8_up_but_only_1_as_a_passenger() {
    for (x, y, rides, is_found) in [
        (32, 64, false, true),
        (0, 72, false, true),
        (33, 64, false, false),
        (0, 73, false, false),
        (1, 64, true, true),
        (2, 64, true, false),
    ] {
        let mut golem = carrier();
        golem.body().facts.flags.set(EntityFlag::Riding, rides);
        add_chest(&mut golem, BlockPos::new(x, y, 0), &[]);
        golem.tick(1);
        assert_eq!(visited(&golem).is_some(), is_found, "{x} {y}");
    }
}

#[test]
fn it_passes_over_chests_that_are_shut_or_tried_by_their_other_half() {
    const HALF: BlockPos = BlockPos::new(1, 64, 1);
    let far = BlockPos::new(9, 64, 0);
    let changes: [(Change, BlockPos); 5] = [
        (|_| {}, BESIDE),
        (|golem| beside(golem).facts.is_locked = true, far),
        (|golem| beside(golem).facts.is_blocked = true, far),
        (|golem| add_chest(golem, HALF, &[]).facts.is_blocked = true, far),
        (|golem| _ = golem.set(VISITED_BLOCK_POSITIONS, PosSet::from_iter([golem.crowd.world.here(HALF)])), far),
    ];
    for (change, chosen) in changes {
        let mut golem = carrier();
        add_chest(&mut golem, BESIDE, &[]).facts.other_half = Some(HALF);
        add_chest(&mut golem, far, &[]);
        change(&mut golem);
        golem.tick(1);
        assert_eq!(visited(&golem).unwrap().last(), Some(&chosen));
    }
}

#[test]
fn it_reaches_half_a_block_and_a_whole_one_at_the_end_of_its_path() {
    for (x, has_walked, reaches) in [(1.68, false, true), (1.69, false, false), (2.18, true, true), (2.19, true, false)]
    {
        let mut golem = carrier();
        add_chest(&mut golem, BlockPos::new(0, 64, 0), &[]);
        golem.body().move_to(5.5, 64.0, 0.5);
        golem.tick(3);
        golem.body().move_to(x, 64.0, 0.5);
        if has_walked {
            golem.body().navigation.finish();
        }
        golem.tick(1);
        assert_eq!(state(&golem) == GolemState::DroppingItem, reaches, "{x}");
    }
}

#[test]
fn it_queues_while_someone_else_has_the_chest_open() {
    let mut golem = carrier();
    add_chest(&mut golem, BESIDE, &[]).facts.has_openers = true;
    golem.tick(100);
    assert_eq!((state(&golem), beside(&mut golem).openers.len(), golem.count(Effect::Halt)), (GolemState::Idle, 0, 1));
    beside(&mut golem).facts.has_openers = false;
    golem.tick(1);
    assert_eq!(state(&golem), GolemState::DroppingItem);
}

#[test]
fn two_golems_take_turns_and_nothing_is_lost() {
    let mut golem = golem(None);
    let second = golem.crowd.spawn(TestEntity::of(EntityKey::CopperGolem));
    golem.crowd.with(second, |cx| cx.erase(TRANSPORT_ITEMS_COOLDOWN_TICKS));
    add_copper_chest(&mut golem, BESIDE, &[dirt(20)]);
    let loads = [61, 59].map(|ticks| {
        golem.tick(ticks);
        [golem.id, second].map(|id| golem.crowd.world[id].equipment.get(&EquipmentSlot::MainHand).copied())
    });
    assert_eq!(loads, [[dirt(16), None], [dirt(16), dirt(4)]]);
}

#[test]
fn a_chest_that_it_cannot_walk_to_or_see_is_noted_as_unreachable() {
    let far = BlockPos::new(9, 64, 0);
    let obstacles: [Change; 2] = [
        |golem| golem.body().navigation.answer = PathAnswer::Partial,
        |golem| {
            golem.body().navigation.route = Some(vec![BlockPos::new(8, 64, 0)]);
            golem.crowd.world.set_block(BlockPos::new(8, 64, 0), blocks::glass());
        },
    ];
    for obstacle in obstacles {
        let (mut golem, spare) = (carrier(), far.offset(9, 0, 0));
        [far, spare].into_iter().for_each(|pos| _ = add_chest(&mut golem, pos, &[]));
        obstacle(&mut golem);
        golem.tick(2);
        assert_eq!(blocks_in(&golem, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS), Some(vec![far]));
        assert_eq!((visited(&golem), golem.ttl(VISITED_BLOCK_POSITIONS)), (Some(vec![spare]), Some(6000)));
        assert!(golem.body().navigation.requests.iter().all(|asked| !asked.snaps_target));
    }
}

#[test]
fn the_fifty_first_unreachable_chest_makes_it_rest() {
    for (known, rests) in [(49, false), (50, true)] {
        let mut golem = carrier();
        [9, 18].into_iter().for_each(|x| _ = add_chest(&mut golem, BlockPos::new(x, 64, 0), &[]));
        golem.body().navigation.answer = PathAnswer::Partial;
        remember_far_chests(&mut golem, UNREACHABLE_TRANSPORT_BLOCK_POSITIONS, known);
        golem.tick(2);
        assert_eq!(golem.get(TRANSPORT_ITEMS_COOLDOWN_TICKS).is_some(), rests);
    }
}

#[test]
fn a_leash_interrupts_a_visit_which_then_begins_again() {
    let mut golem = carrier();
    add_chest(&mut golem, BESIDE, &[]);
    golem.tick(30);
    golem.body().body.flags.set(BodyFlag::Leashed, true);
    golem.tick(5);
    assert_eq!((state(&golem), golem.summary().opened_chest()), (GolemState::Idle, None));
    golem.body().body.flags.set(BodyFlag::Leashed, false);
    let loads = [59, 1].map(|ticks| {
        golem.tick(ticks);
        load(&mut golem)
    });
    assert_eq!(loads, [dirt(16), None]);
}

#[test]
fn a_chest_that_is_replaced_during_a_visit_gets_nothing() {
    let mut golem = carrier();
    add_chest(&mut golem, BESIDE, &[]);
    golem.tick(30);
    add_chest(&mut golem, BESIDE, &[]);
    golem.tick(1);
    assert_gave_up(&golem);
    assert_eq!((state(&golem), load(&mut golem)), (GolemState::Idle, dirt(16)));
}

#[test]
fn it_throws_its_load_to_an_empty_hand() {
    let mut golem = carrier();
    let players = [TestEntity::player().holding(stack("stick", 1)), TestEntity::player(), TestEntity::player()];
    let answers = players.map(|player| {
        let player = golem.place(player.at(2.5, 64.0, 0.5));
        golem.crowd.interact(golem.id, player, EquipmentSlot::MainHand)
    });
    assert_eq!(answers, [Interaction::Pass, Interaction::Consumed, Interaction::Pass]);
    let thrown = &golem.crowd.world[golem.crowd.world.all("item")[0]];
    assert_eq!(thrown.dropped, dirt(16));
    assert_near(thrown.body.velocity, [0.3, 0.0, 0.0]);
}
