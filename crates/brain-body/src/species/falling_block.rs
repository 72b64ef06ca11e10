//! A block on its way down.

use brain_core::{Compound, Tag};
use brain_data::{BlockId, BlockState, Family, FluidKind, ItemStack, Mechanic, Sturdiness, blocks, entity_types};
use brain_host::{BlockPos, Direction, EntityFlag, EntityId, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::saving::{Keys, set};
use crate::store::{Parts, Store};
use crate::{moving, omissions, spawning, stacks, touching};

const DRAG: f64 = 0.98;
const LONGEST_FALL: i32 = 600;
const LONGEST_FALL_IN_THE_VOID: i32 = 100;

/// What only a falling block has.
#[derive(Clone, Debug)]
pub struct FallingBlock {
    /// What falls.
    pub state: BlockState,
    ticks: i32,
    drops_item: bool,
}

impl Default for FallingBlock {
    fn default() -> Self {
        Self { state: blocks::SAND.into(), ticks: 0, drops_item: true }
    }
}

/// Makes the entity of a block that begins to fall. It has yet to be [added](spawning::add).
pub fn make(store: &mut impl Store, pos: BlockPos, state: BlockState) -> EntityId {
    let id = spawning::make(store, entity_types::FALLING_BLOCK, pos.bottom_center());
    if let Some(block) = store.body_mut(id).own.get_mut::<FallingBlock>() {
        block.state = state;
    }
    id
}

/// Whether a cell gives no hold to sand above it.
pub fn falls_through(blocks: &impl BlockGetter, pos: BlockPos) -> bool {
    blocks.catalog().blocks.mechanics(blocks.state(pos)).is(Mechanic::Replaceable)
}

/// The concrete that a state becomes in a cell, if it is concrete powder with water there, beside it or above it.
pub fn hardened(blocks: &impl BlockGetter, pos: BlockPos, state: BlockState) -> Option<BlockState> {
    let wets = |side: Direction| {
        let near = blocks.state(side.step(pos, 1));
        let facts = &blocks.catalog().blocks;
        side != Direction::Down
            && facts[near].holds(FluidKind::Water)
            && !facts.mechanics(near).is_sturdy(side.opposite(), Sturdiness::Full)
    };
    if state.is_a(Family::ConcretePowder)
        && (blocks.info(pos).holds(FluidKind::Water) || Direction::ALL.into_iter().any(wets))
    {
        return BlockId::find(state.name().strip_suffix("_powder")?).map(BlockState::from);
    }
    None
}

impl Hooks for FallingBlock {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(block) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(&mut block.state, keys.compound("BlockState").and_then(read_state));
        set(&mut block.ticks, keys.int("Time"));
        set(&mut block.drops_item, keys.flag("DropItem"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(block) = store.body(id).own.get::<Self>() else { return };
        let properties = block.state.properties().map(|(name, value)| (name.into(), Tag::String(value.into())));
        let state = Compound::from([
            ("Name".into(), Tag::String(format!("minecraft:{}", block.state.name()))),
            ("Properties".into(), Tag::Compound(properties.collect())),
        ]);
        saved.insert("BlockState".into(), Tag::Compound(state));
        saved.insert("Time".into(), Tag::Int(block.ticks));
        saved.insert("DropItem".into(), Tag::Byte(block.drops_item.into()));
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let Some(block) = body.own.get_mut::<Self>() else { return };
        block.ticks = block.ticks.saturating_add(1);
        let block = block.clone();
        body.ticks_lived += 1;
        body.steering.velocity.y -= body.gravity();
        moving::move_entity(store, id);
        touching::touch_blocks(store, id);
        if store.facts(id).has(EntityFlag::OnGround) {
            omissions::after_landing(store, id, block.state);
        }
        let Parts { body, blocks, .. } = store.parts(id);
        let (pos, heights) = (body.facts.block(), blocks.heights());
        let is_soaked = block.state.is_a(Family::ConcretePowder) && blocks.info(pos).holds(FluidKind::Water);
        let is_in_void = pos.y <= heights.min_y || pos.y > heights.max_y;
        if body.facts.has(EntityFlag::OnGround) || is_soaked {
            body.steering.velocity = body.steering.velocity.scaled(Vec3::new(0.7, -0.5, 0.7));
            if blocks.info(pos).family != Family::MovingPiston {
                let stays = is_soaked || !falls_through(blocks, pos.below());
                let state = hardened(blocks, pos, block.state).unwrap_or(block.state);
                if stays && falls_through(blocks, pos) && store.set_block(pos, state) {
                    spawning::remove(store, id);
                } else {
                    block.shatter(store, id);
                }
            }
        } else if block.ticks > if is_in_void { LONGEST_FALL_IN_THE_VOID } else { LONGEST_FALL } {
            block.shatter(store, id);
        }
        let velocity = &mut store.body_mut(id).steering.velocity;
        *velocity = *velocity * DRAG;
    }
}

impl FallingBlock {
    fn shatter(&self, store: &mut impl Store, id: EntityId) {
        spawning::remove(store, id);
        let catalog = store.catalog();
        let item = catalog.blocks[self.state.block()].item.and_then(|name| catalog.items.find(name));
        if let Some(item) = item.filter(|_| self.drops_item && store.level().rules.entity_drops) {
            let stack = stacks::made(store, ItemStack::new(item, 1));
            stacks::drop_at_feet(store, id, stack);
        }
    }
}

fn read_state(keys: Keys<'_>) -> Option<BlockState> {
    let plain = BlockId::find(keys.text("Name")?)?.default_state();
    let given = |name| keys.compound("Properties")?.text(name);
    Some(plain.properties().fold(plain, |state, (name, usual)| state.with_named(name, given(name).unwrap_or(usual))))
}
