//! The allay.

use brain_core::Tag;
use brain_core::vanilla::memories::*;
use brain_host::state::IS_DANCING;
use brain_host::*;
use brain_mobs::allay::*;
use brain_mobs::{Interaction, MindQueries};
use brain_testkit::*;

use crate::solo::*;

const NOTE_BLOCK: BlockPos = BlockPos::new(3, 64, 0);
const JUKEBOX_BLOCK: BlockPos = BlockPos::new(0, 64, 3);

/// It holds an apple, and has collected so many more.
fn allay(apples: u32) -> Solo {
    let mut allay = Solo::of(TestEntity::of(EntityKey::Allay).holding(stack("apple", 1)));
    allay.body().inventory = vec![(apples > 0).then(|| stack("apple", apples))];
    allay.crowd.world.set_block(NOTE_BLOCK, blocks::cube(BlockKey::NoteBlock));
    allay.crowd.world.set_block(JUKEBOX_BLOCK, blocks::cube(BlockKey::Jukebox));
    allay
}

fn hear(allay: &mut Solo, block: BlockPos) {
    allay.send(Event::Vibration(Vibration::new(block, None)));
}

/// Its eyes are level with the point above its note block, and so far west of it.
fn at_note_block(apples: u32, distance: f64) -> Solo {
    let mut allay = allay(apples);
    let eye_height = f64::from(allay.body().facts.size.eye_height);
    allay.body().move_to(3.5 - distance, 65.5 - eye_height, 0.5);
    hear(&mut allay, NOTE_BLOCK);
    allay
}

fn befriend(allay: &mut Solo, player: TestEntity, east: f64) -> EntityId {
    let player = allay.place(player.at(0.5 + east, 64.0, 0.5));
    allay.set(LIKED_PLAYER, allay.crowd.world[player].detail.uuid);
    player
}

fn target(allay: &mut Solo) -> Option<Tracker> {
    allay.crowd.with(allay.id, deposit_target)
}

fn click(allay: &mut Solo, player: EntityId) -> Interaction {
    allay.crowd.interact(allay.id, player, EquipmentSlot::MainHand)
}

fn held(allay: &Solo, holder: EntityId) -> Option<Stack> {
    allay.crowd.world[holder].equipment.get(&EquipmentSlot::MainHand).copied()
}

fn dancer() -> Solo {
    let mut allay = allay(0);
    allay.send(Event::Jukebox { block: JUKEBOX_BLOCK, is_playing: true });
    allay
}

fn is_dancing(allay: &Solo) -> bool {
    allay.get(IS_DANCING.memory()) == Some(true)
}

#[test]
fn its_table_stays_as_it_is() {
    insta::assert_snapshot!(allay(0).table_text());
}

#[test]
fn it_likes_the_first_note_block_that_it_hears_and_no_other() {
    let (mut allay, other) = (allay(0), NOTE_BLOCK.offset(1, 0, 0));
    let listens = |allay: &mut Solo| {
        let (summary, id) = (allay.summary(), allay.id);
        [NOTE_BLOCK, other].map(|block| summary.hears(&allay.crowd.world.host(id), id, &Vibration::new(block, None)))
    };
    let liked =
        |allay: &Solo| (allay.get(LIKED_NOTEBLOCK_POSITION).unwrap().pos, allay.get(LIKED_NOTEBLOCK_COOLDOWN_TICKS));
    assert_eq!(listens(&mut allay), [true, true]);
    hear(&mut allay, NOTE_BLOCK);
    assert_eq!((liked(&allay), listens(&mut allay)), ((NOTE_BLOCK, Some(600)), [true, false]));
    hear(allay.set(LIKED_NOTEBLOCK_COOLDOWN_TICKS, 250), other);
    assert_eq!(liked(&allay), (NOTE_BLOCK, Some(250)));
    hear(&mut allay, NOTE_BLOCK);
    assert_eq!(liked(&allay), (NOTE_BLOCK, Some(600)));
}

#[test]
fn it_delivers_above_its_note_block_until_that_no_longer_counts() {
    let mishaps: [Change; 4] = [
        |allay| allay.crowd.world.set_block(NOTE_BLOCK, blocks::stone()),
        |allay| _ = allay.erase(LIKED_NOTEBLOCK_COOLDOWN_TICKS),
        |allay| allay.crowd.world.info.dimension = Dimension::NETHER,
        |allay| {
            allay.crowd.world.iter().map(|(id, _)| id).collect::<Vec<_>>().into_iter().for_each(|id| {
                allay.crowd.world[id].facts.position.y += 1025.0;
            })
        },
    ];
    for mishap in mishaps {
        let mut allay = allay(0);
        let player = befriend(&mut allay, TestEntity::player(), 10.0);
        hear(&mut allay, NOTE_BLOCK);
        assert_eq!(target(&mut allay), Some(BlockPos::new(3, 65, 0).into()));
        mishap(&mut allay);
        assert_eq!(target(&mut allay), Some(Tracker::eyes(player)));
        assert_eq!(allay.get(LIKED_NOTEBLOCK_POSITION), None);
    }
}

#[test]
fn a_player_who_is_far_off_or_spectating_is_remembered_but_not_served() {
    let spectator = TestEntity::player().flagged(EntityFlag::Spectator);
    for (player, east, is_served) in
        [(TestEntity::player(), 64.0, false), (TestEntity::player(), 63.9, true), (spectator, 5.0, false)]
    {
        let mut allay = allay(0);
        befriend(&mut allay, player, east);
        assert_eq!((target(&mut allay).is_some(), allay.get(LIKED_PLAYER).is_some()), (is_served, true));
    }
}

#[test]
fn it_throws_one_item_a_tick_from_nearer_than_three_blocks() {
    for (distance, left) in [(2.9, [4, 3, 2, 1, 0, 0]), (3.0, [5; 6])] {
        let mut allay = at_note_block(5, distance);
        let counts = left.map(|_| {
            allay.tick(1);
            allay.body().count("apple")
        });
        assert_eq!(counts, left);
        assert_eq!(allay.get(ITEM_PICKUP_COOLDOWN_TICKS).is_some(), left[0] < 5);
    }
}

#[test]
fn a_throw_arcs_over_the_target_and_credits_the_liked_player() {
    let mut allay = at_note_block(1, 0.0);
    let player = befriend(&mut allay, TestEntity::player(), 9.0);
    allay.tick(1);
    let item = &allay.crowd.world[allay.crowd.world.all("item")[0]];
    assert_near(item.facts.position, [3.5, 65.3, 0.5]);
    assert_near(item.body.velocity, [0.0, 0.3, 0.0]);
    let (trigger, item) = (Advancement::AllayDropItemOnBlock, stack("apple", 1).item);
    assert_eq!(allay.count(Effect::Advancement { trigger, player, block: NOTE_BLOCK, item }), 1);
}

#[test]
fn only_a_throw_on_every_seventh_tick_can_sing() {
    for (time, pitches) in [(14, vec![0.9375]), (15, vec![])] {
        let mut allay = at_note_block(1, 1.0);
        allay.crowd.world.random.doubles([0.5]).ints_below(16, [3]);
        allay.crowd.tick_at(time);
        let pitch =
            |effect: &Effect| if let Effect::AttachedSound { pitch, .. } = *effect { Some(pitch) } else { None };
        assert_eq!(Vec::from_iter(allay.body().effects.iter().filter_map(pitch)), pitches);
        let random = &allay.crowd.world.random;
        assert_eq!([random.draws.contains(&Draw::Double(0.5)), random.count_below(16) == 1], [time == 14; 2]);
    }
}

#[test]
fn the_cooldown_stops_its_collecting_but_not_its_delivering() {
    let mut allay = at_note_block(1, 5.0);
    allay.place(TestEntity::item(stack("apple", 2)).at(-1.5, 65.0, 0.5));
    assert_eq!(allay.set(ITEM_PICKUP_COOLDOWN_TICKS, 1).tick(1).starts_of("GoAndGiveItemsToTarget"), 1);
    assert_eq!(allay.body().count("apple"), 1);
    allay.tick(1);
    assert_eq!(allay.body().count("apple"), 3);
}

#[test]
fn it_flies_to_the_like_of_its_sample_and_takes_what_fits() {
    let mut allay = allay(60);
    allay.body().navigation.walks = true;
    allay.place(TestEntity::item(stack("stick", 1)).at(1.5, 64.0, 0.5));
    allay.place(TestEntity::item(stack("apple", 10)).at(-6.5, 64.0, 0.5));
    assert!(allay.tick(60).starts_of("GoToWantedItem") > 0);
    assert_eq!(allay.crowd.world.dropped(), [stack("stick", 1), stack("apple", 6)]);
}

#[test]
fn it_returns_to_a_player_who_is_sixteen_blocks_away() {
    for (east, returns) in [(15.0, 0), (16.0, 1)] {
        let mut allay = allay(0);
        befriend(&mut allay, TestEntity::player(), east);
        assert_eq!(allay.tick(1).starts_of("StayCloseToTarget"), returns);
    }
}

#[test]
fn whoever_gives_it_a_sample_is_liked_and_cannot_hurt_it() {
    for (player, kept) in [(TestEntity::player(), 2), (TestEntity::player().flagged(EntityFlag::Creative), 3)] {
        let mut allay = Solo::of(TestEntity::of(EntityKey::Allay));
        let [giver, stranger] = [(); 2].map(|()| allay.place(player.clone().holding(stack("apple", 3))));
        assert_eq!([giver, stranger].map(|it| click(&mut allay, it)), [Interaction::Consumed, Interaction::Pass]);
        assert_eq!([allay.id, giver].map(|it| held(&allay, it)), [1, kept].map(|count| Some(stack("apple", count))));
        assert_eq!([giver, stranger].map(|it| allay.damage_taken(it, 4.0)), [None, Some(4.0)]);
    }
}

#[test]
fn an_empty_hand_takes_the_sample_back_and_ends_the_friendship() {
    let mut allay = at_note_block(5, 5.0);
    let player = befriend(&mut allay, TestEntity::player(), 1.0);
    assert_eq!(allay.crowd.interact(allay.id, player, EquipmentSlot::OffHand), Interaction::Pass);
    assert_eq!(click(&mut allay, player), Interaction::Consumed);
    assert_eq!((held(&allay, allay.id), allay.crowd.world[player].count("apple")), (None, 1));
    assert_eq!(allay.crowd.world.dropped(), [stack("apple", 5)]);
    assert_eq!((allay.get(LIKED_PLAYER), allay.get(LIKED_NOTEBLOCK_POSITION).is_some()), (None, true));
    assert_eq!(allay.damage_taken(player, 4.0), Some(4.0));
}

#[test]
fn it_dances_until_its_own_jukebox_stops_or_is_gone_or_it_panics() {
    let events: [(Change, bool); 5] = [
        (|allay| allay.send(Event::Jukebox { block: NOTE_BLOCK, is_playing: false }), true),
        (|allay| allay.send(Event::Jukebox { block: JUKEBOX_BLOCK, is_playing: false }), false),
        (|allay| allay.crowd.world.set_block(JUKEBOX_BLOCK, blocks::air()), false),
        (|allay| allay.body().move_to(0.5, 64.5, 13.5), false),
        (|allay| _ = allay.set(IS_PANICKING, true), false),
    ];
    for (event, goes_on) in events {
        let mut allay = dancer();
        assert!(is_dancing(&allay));
        event(&mut allay);
        allay.tick(20);
        assert_eq!(is_dancing(&allay), goes_on);
    }
}

#[test]
fn a_shard_duplicates_a_dancer_once_in_five_minutes() {
    let offer = |allay: &mut Solo| {
        let player = allay.place(TestEntity::player().holding(stack("amethyst_shard", 2)));
        (click(allay, player), held(allay, player).unwrap().count)
    };
    assert_eq!(offer(&mut allay(0)), (Interaction::Pass, 2));
    let mut allay = dancer();
    assert_eq!([offer(&mut allay), offer(&mut allay)], [(Interaction::Consumed, 1), (Interaction::Pass, 2)]);
    allay.tick(1);
    let cooldowns =
        allay.crowd.world.all("allay").into_iter().map(|id| allay.crowd.save(id)["DuplicationCooldown"].clone());
    assert_eq!(Vec::from_iter(cooldowns), [Tag::Long(5999), Tag::Long(5999)]);
    allay.set(DUPLICATION_COOLDOWN, 1).tick(1);
    assert_eq!(offer(&mut allay).0, Interaction::Consumed);
}
