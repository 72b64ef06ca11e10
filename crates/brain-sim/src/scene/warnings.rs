//! Finding what a scene relies on that the simulator lacks.

use std::sync::Arc;

use brain_body::species::OwnState;
use brain_body::{BlockGetter, Change, Store};
use brain_data::{
    BlockState, BlockTrait, Catalog, EntityTrait, Family, Fluid, FluidKind, Patch, StateInfo, block_tags,
};
use brain_host::{BlockPos, Direction};
use brain_mobs::MobRegistry;
use brain_world::World;
use rustc_hash::FxHashSet;
use valence_nbt::{Compound, List, Value};

use super::command::{Command, Step};
use super::coordinates::Frame;
use super::entity_data::NewEntity;

pub(super) const NO_CHEST_LOOT: &str =
    "chest loot tables are not simulated: a container with a `LootTable` starts empty";

/// Keys that older guides still use, each with today's. The game passes over them, and so does the simulator.
const OLD_KEYS: [(&str, &str); 9] = [
    ("ActiveEffects", "active_effects"),
    ("ArmorDropChances", "drop_chances"),
    ("ArmorItems", "equipment"),
    ("Attributes", "attributes"),
    ("Count", "count"),
    ("HandDropChances", "drop_chances"),
    ("HandItems", "equipment"),
    ("SaddleItem", "equipment"),
    ("SleepingX", "sleeping_pos"),
];

/// A line and what to say of it.
type Warning = (usize, String);

/// Adds to the warnings `found` so far. Each is given once, at its first line.
pub(super) fn gather(steps: &[Step], mut found: Vec<Warning>, catalog: &Arc<Catalog>) -> Vec<Warning> {
    for step in steps {
        found.extend(about_command(&step.command, catalog).map(|message| (step.line, message)));
    }
    found.extend(about_blocks(steps, catalog));
    found.sort_by_key(|&(line, _)| line);
    let mut said = FxHashSet::default();
    found.retain(|(_, message)| said.insert(message.clone()));
    found
}

/// What a saved build has that would be at work in the game. A scene that sets such blocks itself means them to stand.
pub(super) fn about_build(blocks: &[(BlockPos, BlockState)], catalog: &Catalog) -> Vec<String> {
    let find = |wanted: &dyn Fn(&StateInfo) -> bool| {
        let mut found = blocks.iter().filter(|&&(_, state)| wanted(&catalog.blocks[state]));
        found.next().map(|(pos, _)| format!("({}, the first at {pos})", found.count() + 1))
    };
    let flowing = |kind, name| {
        let blocks = find(&|info| info.fluid.is_some_and(|fluid| fluid.kind == kind && !fluid.source))?;
        Some(format!("flowing {name} is not simulated: its blocks {blocks} keep their saved level and current"))
    };
    let minecarts = find(&|info| catalog.is(info.id, block_tags::RAILS))
        .map(|rails| format!("minecarts are not simulated: nothing runs on the rails {rails}"));
    [flowing(FluidKind::Water, "water"), flowing(FluidKind::Lava, "lava"), minecarts].into_iter().flatten().collect()
}

pub(super) fn is_old_key(key: &str) -> bool {
    OLD_KEYS.iter().any(|&(old, _)| old == key)
}

/// What a command's SNBT says in the words of an older game. An item's components may hold any key.
pub(super) fn about_old_keys(nbt: &Compound, found: &mut Vec<String>) {
    for (key, value) in nbt.iter().filter(|(key, _)| *key != "components") {
        if let Some((old, new)) = OLD_KEYS.iter().find(|(old, _)| old == key) {
            found.push(format!("`{old}` is from an older game and is passed over, as in the game; today's is `{new}`"));
        }
        match value {
            Value::Compound(inner) => about_old_keys(inner, found),
            Value::List(List::Compound(all)) => all.iter().for_each(|inner| about_old_keys(inner, found)),
            _ => {}
        }
    }
}

/// What a command adds that is not simulated.
pub(super) fn about_command(command: &Command, catalog: &Catalog) -> impl Iterator<Item = String> {
    command.entities().filter_map(|entity| about_entity(entity, catalog)).chain(about_machines(command))
}

fn about_entity(entity: &NewEntity, catalog: &Catalog) -> Option<String> {
    let info = &catalog.entities[entity.kind];
    if info.is(EntityTrait::Mob) && info.navigation.is_none() && entity.has_ai() {
        Some(format!("the AI of a `{}` is not simulated: it only stands, falls and drifts", info.name))
    } else if !info.is(EntityTrait::Living) && !OwnState::has_hooks(info) {
        Some(format!("what a `{}` does is not simulated", info.name))
    } else {
        None
    }
}

/// Names the first block that a command sets which would take part in a circuit in the game, and does not here.
fn about_machines(command: &Command) -> Option<String> {
    const LACKING: [Family; 4] = [Family::Command, Family::Crafter, Family::SculkSensor, Family::Tnt];
    let is_lacking = |state: &BlockState| LACKING.into_iter().any(|family| state.is_a(family));
    let found = match command.innermost() {
        Command::Fill(filling) => Some(filling.block.state).filter(is_lacking),
        Command::Place(placement) => placement.structure.blocks.iter().map(|&(_, state)| state).find(is_lacking),
        Command::PlaceWhenRun(placing) => placing.template.states().find(is_lacking),
        _ => None,
    };
    found.map(|state| format!("what a `{}` does is not simulated", state.name()))
}

/// Builds the scene's blocks, to judge them as they stand whenever time passes.
fn about_blocks(steps: &[Step], catalog: &Arc<Catalog>) -> Vec<Warning> {
    let is_active = |state: BlockState| catalog.blocks[state].fluid.is_some();
    let places_active = |step: &Step| match &step.command {
        Command::Fill(filling) => is_active(filling.block.state),
        Command::Place(placement) => placement.structure.blocks.iter().any(|&(_, state)| is_active(state)),
        _ => false,
    };
    if !steps.iter().any(places_active) {
        return Vec::new();
    }
    let mut world = World::with(Arc::clone(catalog), Arc::new(MobRegistry::vanilla()), 0);
    let (mut changes, mut unjudged) = (Vec::new(), Vec::new());
    let mut flow = None;
    for step in steps {
        match &step.command {
            Command::Fill(filling) => filling.at(Frame::default()).iter().for_each(|fill| world.fill(fill)),
            Command::Clone(cloning) => cloning.at(Frame::default()).iter().for_each(|it| _ = world.clone_blocks(it)),
            Command::Place(placement) => world.place_structure(&placement.structure, placement.updates),
            Command::Tick(_) => {
                for (line, pos) in unjudged.drain(..) {
                    flow = flow.or_else(|| Some((line, about_flow(&world, pos)?)));
                }
            }
            _ => {}
        }
        changes.extend(world.drain_changes());
        for change in changes.drain(..) {
            if let Change::Block { pos, new, .. } = change
                && (is_active(new) || about_flow(&world, pos).is_some())
            {
                unjudged.push((step.line, pos));
            }
        }
    }
    flow.into_iter().collect()
}

/// Whether fluid would run out of `pos`, or into it, or dry up.
fn about_flow(world: &World, pos: BlockPos) -> Option<String> {
    let spills = |&(from, side): &(BlockPos, Direction)| {
        world.blocks().info(from).fluid.is_some_and(|fluid| {
            let beyond = world.blocks().info(side.step(from, 1));
            let open =
                beyond.fluid.is_none() && !beyond.is(BlockTrait::BlocksMotion) && !beyond.is(BlockTrait::Climbable);
            let spreads = open && (side == Direction::Down || fluid.amount > 1);
            !is_fed(world, from, fluid)
                || (spreads && !world.catalog().blocks.faces(world.block(from)).covers(side, Patch::Whole))
        })
    };
    let sides = Direction::ALL.into_iter().filter(|&side| side != Direction::Up);
    let (from, _) = sides.flat_map(|side| [(pos, side), (side.opposite().step(pos, 1), side)]).find(spills)?;
    Some(format!("spreading is not simulated: the fluid at {from} stays as it is"))
}

/// Whether a fluid is a source, or has the level that its neighbors would give it.
fn is_fed(world: &World, pos: BlockPos, fluid: Fluid) -> bool {
    const FALLING: u8 = 8;
    if fluid.source {
        return true;
    }
    let amount_at = |pos| world.blocks().info(pos).fluid.filter(|near| near.kind == fluid.kind).map(|near| near.amount);
    let highest = Direction::HORIZONTAL.into_iter().filter_map(|side| amount_at(side.step(pos, 1))).max();
    let loss = if fluid.kind == FluidKind::Water { 1 } else { 2 };
    let due = amount_at(pos.above()).map(|_| FALLING).or(highest.map(|amount| amount.saturating_sub(loss)));
    due == Some(fluid.amount)
}
