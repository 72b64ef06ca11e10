//! A block on its way down.

use brain_core::{Compound, Random, Tag};
use brain_data::property::{FACING, LAYERS};
use brain_data::{
    BlockId, BlockState, Family, FluidKind, ItemStack, Mechanic, Sturdiness, blocks, damage_types, entity_types,
};
use brain_host::{BlockPos, Direction, EntityFlag, EntityId, EquipmentSlot, Vec3};

use super::Hooks;
use crate::blocks::BlockGetter;
use crate::damage::{self, DamageSource};
use crate::physics::fluids;
use crate::saving::{Keys, set};
use crate::state::EntityBody;
use crate::store::{Group, Parts, Store};
use crate::{moving, spawning, stacks, touching};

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
    /// What it does to those that it lands on, if anything.
    blow: Option<Blow>,
    /// It will neither land nor drop, like an anvil that its fall has broken.
    is_ruined: bool,
}

#[derive(Clone, Copy, Debug)]
struct Blow {
    per_block: f32,
    greatest: i32,
}

const ANVILS_BLOW: Blow = Blow { per_block: 2.0, greatest: 40 };

impl Default for FallingBlock {
    fn default() -> Self {
        Self { state: blocks::SAND.into(), ticks: 0, drops_item: true, blow: None, is_ruined: false }
    }
}

/// Makes the entity of a block that begins to fall. It has yet to be [added](spawning::add).
pub fn make(store: &mut impl Store, pos: BlockPos, state: BlockState) -> EntityId {
    let id = spawning::make(store, entity_types::FALLING_BLOCK, pos.bottom_center());
    if let Some(block) = store.body_mut(id).own.get_mut::<FallingBlock>() {
        (block.state, block.blow) = (state, state.is_a(Family::Anvil).then_some(ANVILS_BLOW));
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
        set(&mut block.is_ruined, keys.flag("CancelDrop"));
        let blow = block.blow.unwrap_or(Blow { per_block: 0.0, ..ANVILS_BLOW });
        let hurts = keys.flag("HurtEntities").unwrap_or(block.blow.is_some() || block.state.is_a(Family::Anvil));
        block.blow = hurts.then(|| Blow {
            per_block: keys.float("FallHurtAmount").unwrap_or(blow.per_block),
            greatest: keys.int("FallHurtMax").unwrap_or(blow.greatest),
        });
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
        saved.insert("CancelDrop".into(), Tag::Byte(block.is_ruined.into()));
        saved.insert("HurtEntities".into(), Tag::Byte(block.blow.is_some().into()));
        if let Some(blow) = block.blow {
            saved.insert("FallHurtAmount".into(), Tag::Float(blow.per_block));
            saved.insert("FallHurtMax".into(), Tag::Int(blow.greatest));
        }
    }

    /// A hard landing can chip an anvil.
    fn on_landing(store: &mut impl Store, id: EntityId, distance: f64) {
        const CHIP_CHANCE: f32 = 0.05;
        let Some(&Self { state, blow: Some(blow), .. }) = store.body(id).own.get() else { return };
        let height = (distance - 1.0).ceil() as f32;
        let harm = ((height * blow.per_block).floor() as i32).min(blow.greatest) as f32;
        crush(store, id, state, harm);
        let body = store.body_mut(id);
        if state.is_a(Family::Anvil)
            && harm > 0.0
            && body.random.float() < CHIP_CHANCE + height * CHIP_CHANCE
            && let Some(anvil) = body.own.get_mut::<Self>()
        {
            anvil.chip();
        }
    }

    fn tick(store: &mut impl Store, id: EntityId) {
        let body = store.body_mut(id);
        let Some(block) = body.own.get_mut::<Self>() else { return };
        block.ticks = block.ticks.saturating_add(1);
        let start = body.facts.position;
        body.ticks_lived += 1;
        body.steering.velocity.y -= body.gravity();
        moving::move_entity(store, id);
        touching::touch_blocks(store, id);
        let Parts { body, blocks, .. } = store.parts(id);
        let Some(block) = body.own.get::<Self>().cloned() else { return };
        let soaked_at = block.state.is_a(Family::ConcretePowder).then(|| water_met(body, blocks, start)).flatten();
        let (pos, heights) = (soaked_at.unwrap_or(body.facts.block()), blocks.heights());
        let is_in_void = pos.y <= heights.min_y || pos.y > heights.max_y;
        if body.facts.has(EntityFlag::OnGround) || soaked_at.is_some() {
            body.steering.velocity = body.steering.velocity.scaled(Vec3::new(0.7, -0.5, 0.7));
            if blocks.info(pos).family != Family::MovingPiston {
                let stays = soaked_at.is_some() || !falls_through(blocks, pos.below());
                let has_room = falls_through(blocks, pos) && blocks.state(pos).get(LAYERS) <= Some(1);
                let state = hardened(blocks, pos, block.state).unwrap_or(block.state);
                if block.is_ruined || stays && has_room && store.set_block(pos, state) {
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
    fn chip(&mut self) {
        let worse = match self.state.block() {
            blocks::ANVIL => blocks::CHIPPED_ANVIL,
            blocks::CHIPPED_ANVIL => blocks::DAMAGED_ANVIL,
            _ => return self.is_ruined = true,
        };
        self.state = worse.default_state().with(FACING, self.state.get(FACING).unwrap_or(Direction::North));
    }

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

/// The water that it is in. In a fast fall, the first source on its way down from `start` comes before that.
fn water_met(body: &EntityBody, blocks: &impl BlockGetter, start: Vec3) -> Option<BlockPos> {
    let (pos, is_fast) = (body.facts.block(), body.steering.velocity.length_squared() > 1.0);
    let water_at = |cell| blocks.info(cell).fluid.filter(|fluid| fluid.kind == FluidKind::Water);
    let is_pierced = |&cell: &BlockPos| {
        let surface = water_at(cell).filter(|water| water.source).map(|water| fluids::surface(blocks, cell, water));
        surface.is_some_and(|surface| surface > body.facts.position.y)
    };
    let mut passed = (pos.y..=start.block().y).rev().map(|y| BlockPos::new(pos.x, y, pos.z));
    is_fast.then(|| passed.find(is_pierced)).flatten().or(water_at(pos).map(|_| pos))
}

/// Hurts the living in its box. Anything on the head takes a quarter off.
fn crush(store: &mut impl Store, id: EntityId, state: BlockState, harm: f32) {
    let kind = match state.block().family() {
        Family::Anvil => damage_types::FALLING_ANVIL,
        Family::PointedDripstone => damage_types::FALLING_STALACTITE,
        _ => damage_types::FALLING_BLOCK,
    };
    let source = DamageSource { direct: Some(id), ..DamageSource::new(kind) };
    store.with_nearby(Group::Living, store.facts(id).bounds(), |store, victims| {
        for &victim in victims.iter() {
            let share = if store.body(victim).equipped(EquipmentSlot::Head).is_some() { 0.75 } else { 1.0 };
            damage::hurt(store, victim, source, harm * share);
        }
    });
}

fn read_state(keys: Keys<'_>) -> Option<BlockState> {
    let plain = BlockId::find(keys.text("Name")?)?.default_state();
    let given = |name| keys.compound("Properties")?.text(name);
    Some(plain.properties().fold(plain, |state, (name, usual)| state.with_named(name, given(name).unwrap_or(usual))))
}
