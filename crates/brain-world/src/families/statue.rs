//! The statue that a copper golem becomes.

use brain_body::aim::BlockHit;
use brain_body::saving::{Keys, plain_text};
use brain_body::species::CopperGolem;
use brain_body::{Click, Store, spawning};
use brain_core::{Compound, Tag};
use brain_data::property::{FACING, STATUE_POSE, WATERLOGGED};
use brain_data::{BlockId, BlockState, blocks, entity_types, item_tags};
use brain_host::{BlockPos, Direction, EntityId, LevelEvent};

use super::{BlockBehavior, BlockData};
use crate::world::World;

const CUSTOM_NAME: &str = "minecraft:custom_name";
/// The statues from the unaffected to the oxidized, each bare and waxed.
const STAGES: [(BlockId, BlockId); 4] = [
    (blocks::COPPER_GOLEM_STATUE, blocks::WAXED_COPPER_GOLEM_STATUE),
    (blocks::EXPOSED_COPPER_GOLEM_STATUE, blocks::WAXED_EXPOSED_COPPER_GOLEM_STATUE),
    (blocks::WEATHERED_COPPER_GOLEM_STATUE, blocks::WAXED_WEATHERED_COPPER_GOLEM_STATUE),
    (blocks::OXIDIZED_COPPER_GOLEM_STATUE, blocks::WAXED_OXIDIZED_COPPER_GOLEM_STATUE),
];

pub(super) struct Statue;

/// The name of the golem that a statue was.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plaque(Option<String>);

impl Plaque {
    pub(super) fn save(&self, saved: &mut Compound) {
        let components = self.0.clone().map(|name| Tag::compound([(CUSTOM_NAME, Tag::String(name))]));
        saved.extend(components.map(|components| ("components".into(), components)));
    }

    pub(super) fn load(&mut self, keys: Keys<'_>) {
        if let Some(name) = keys.compound("components").and_then(|components| components.0.get(CUSTOM_NAME)) {
            self.0 = Some(plain_text(name));
        }
    }
}

/// Sets a statue that keeps a name.
pub(crate) fn place(world: &mut World, pos: BlockPos, state: BlockState, name: Option<String>) {
    world.set_block(pos, state);
    if let Some(BlockData::Statue(plaque)) = world.block_entity_mut(pos).map(|entity| &mut entity.data) {
        plaque.0 = name;
    }
}

impl BlockBehavior for Statue {
    fn new_data(&self) -> BlockData {
        BlockData::Statue(Plaque::default())
    }

    fn comparator_reading(&self, _: &World, _: BlockPos, state: BlockState) -> u8 {
        state.get(STATUE_POSE).map_or(0, |pose| pose as u8 + 1)
    }

    /// An axe takes off the wax, then each stage of oxidation, and at last wakes the golem.
    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        let click = Click::main_hand(player);
        let stage = STAGES.iter().position(|&(bare, waxed)| [bare, waxed].contains(&state.block()));
        let Some(stage) = stage.filter(|_| click.holds_any(world, item_tags::AXES)) else { return false };
        let scraped = match stage {
            _ if state.block() == STAGES[stage].1 => Some((STAGES[stage].0, LevelEvent::WaxOff)),
            0 => None,
            _ => Some((STAGES[stage - 1].0, LevelEvent::Scraped)),
        };
        if let Some((block, event)) = scraped {
            let alike = state.properties().fold(block.default_state(), |new, (key, value)| new.with_named(key, value));
            world.set_block(hit.pos, alike);
            world.level.cue(brain_body::Cue::Level(hit.pos, event));
        } else {
            wake(world, hit.pos, state);
        }
        click.wear(world, 1);
        true
    }
}

fn wake(world: &mut World, pos: BlockPos, state: BlockState) {
    let name = match world.block_entity(pos).map(|entity| &entity.data) {
        Some(BlockData::Statue(plaque)) => plaque.0.clone(),
        _ => None,
    };
    let yaw = match state.get(FACING) {
        Some(Direction::West) => 90.0,
        Some(Direction::North) => 180.0,
        Some(Direction::East) => 270.0,
        _ => 0.0,
    };
    let golem = spawning::create(world, entity_types::COPPER_GOLEM, pos.bottom_center());
    let body = world.body_mut(golem);
    body.face(yaw, 0.0);
    body.name = name;
    CopperGolem::play_spawn_sound(world, golem);
    world.set_block(pos, if state.is(WATERLOGGED) { blocks::WATER } else { blocks::AIR });
}
