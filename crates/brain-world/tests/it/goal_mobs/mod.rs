//! The bodies of the mobs that have only goals.

mod cubes;
mod farm;
mod infection;
mod iron_golem;
mod turtle_eggs;
mod zombies;

use brain_body::species::player;
use brain_body::{DrawKind, RandomStream, Store, StreamName, damage, interaction, stacks};
use brain_core::{Compound, Tag};
use brain_data::{EntityTypeId, ItemStack, damage_types, entity_types};
use brain_host::{EntityId, EquipmentSlot, ItemId, MindQueries, Slot};
use brain_world::{Change, World};

use crate::life::yard::compound;
use crate::yard::{run, spot, yard};

fn keys<const N: usize>(entries: [(&str, Tag); N]) -> Compound {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn night() -> World {
    let mut world = yard();
    world.set_clock(18_000);
    world
}

fn still(world: &mut World, kind: EntityTypeId, mut data: Compound) -> EntityId {
    data.insert("NoAI".into(), Tag::Byte(1));
    world.spawn_with(kind, spot(5, 5), &data)
}

fn click(world: &mut World, id: EntityId, item: ItemId) -> (bool, Option<ItemId>) {
    let alex = world.level().players().first().copied().unwrap_or_else(|| player::join(world, "Alex", spot(20, 5)));
    stacks::edit(world, Slot::Equipment(alex, EquipmentSlot::MainHand), |hand| *hand = Some(ItemStack::new(item, 1)));
    (world.use_entity(alex, id), stacks::held_item(world, alex))
}

fn dropped(world: &World, item: ItemId) -> u32 {
    let stacks = world.entities().filter_map(|(_, body)| body.dropped_stack());
    stacks.filter(|stack| stack.item == item).map(|stack| stack.count).sum()
}

fn summon(world: &mut World, kind: EntityTypeId, data: &str) -> EntityId {
    world.spawn_with(kind, spot(5, 5), &compound(data))
}

/// Winds a stream on until its next draws pass a test. Its draws must not be logged yet.
fn rig(stream: &mut RandomStream, passes: impl Fn(&mut RandomStream) -> bool) {
    while !passes(&mut stream.clone()) {
        stream.discard(1, DrawKind::Float);
    }
}

/// The stream, after so many floats.
fn after(stream: &mut RandomStream, floats: u32) -> &mut RandomStream {
    stream.discard(floats, DrawKind::Float);
    stream
}

fn stream_of(world: &World, id: EntityId) -> StreamName {
    StreamName::Body(world.body(id).made)
}

/// What one stream has drawn since the log was last taken: the bound of an int, and the first letter of any other.
fn draws(world: &mut World, stream: StreamName) -> Vec<String> {
    let word = |kind| match kind {
        DrawKind::Int(bound) => bound.to_string(),
        other => format!("{other:?}")[..1].to_lowercase(),
    };
    world.level_mut().take_draws().iter().filter(|draw| draw.stream == stream).map(|draw| word(draw.kind)).collect()
}

fn count(draws: &[String], word: &str) -> usize {
    draws.iter().filter(|&draw| draw == word).count()
}

/// The id and volume of each sound since the changes were last drained.
fn sounds(world: &mut World) -> Vec<(&'static str, f32)> {
    let sound = |change| if let Change::Sound(sound) = change { Some((sound.id, sound.volume)) } else { None };
    world.drain_changes().filter_map(sound).collect()
}

#[test]
fn a_merge_of_data_changes_nothing_in_a_chase() {
    for kind in [entity_types::ZOMBIE, entity_types::ZOMBIFIED_PIGLIN, entity_types::IRON_GOLEM] {
        let [plain, merged] = [false, true].map(|merges| {
            let mut world = night();
            let (mob, alex) = (summon(&mut world, kind, "{}"), player::join(&mut world, "Alex", spot(17, 5)));
            world.step();
            interaction::attack(&mut world, alex, mob);
            run(&mut world, 25);
            if merges {
                world.merge_entity(mob, &compound("{Silent:0b}"));
            }
            assert_eq!(world.body(mob).summary().unwrap().target(), Some(alex));
            run(&mut world, 25);
            (world.facts(mob).position, world.body(mob).random.state())
        });
        assert_eq!(plain, merged);
    }
}

#[test]
fn one_that_is_loaded_soon_after_a_hit_turns_on_its_attacker() {
    let mut world = night();
    let zombie = summon(&mut world, entity_types::ZOMBIE, "{}");
    let cow = still(&mut world, entity_types::COW, Compound::new());
    damage::attack(&mut world, cow, zombie, damage_types::MOB_ATTACK);
    run(&mut world, 5);
    let saved = world.save_entity(zombie).unwrap();
    world.remove(zombie);
    let loaded = world.load_entity(&saved).unwrap();
    world.step();
    assert_eq!(world.body(loaded).summary().unwrap().target(), Some(cow));
}

#[test]
fn each_is_saved_and_loaded_whole() {
    use entity_types::*;
    for kind in
        [CHICKEN, COW, HUSK, IRON_GOLEM, MAGMA_CUBE, PIG, SHEEP, SLIME, ZOMBIE, ZOMBIE_VILLAGER, ZOMBIFIED_PIGLIN]
    {
        let mut world = night();
        let id = world.spawn(kind, spot(9, 7));
        run(&mut world, 30);
        let saved = world.save_entity(id).unwrap();
        world.remove(id);
        let loaded = world.load_entity(&saved).unwrap();
        assert_eq!(world.save_entity(loaded), Some(saved));
    }
}
