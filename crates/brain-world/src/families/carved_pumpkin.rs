//! A carved pumpkin or a jack o'lantern brings a figure of snow, iron or copper to life.

use brain_body::species::CopperGolem;
use brain_body::species::copper_golem::Weathering;
use brain_body::{BlockGetter, Store, spawning, vibrations};
use brain_data::property::FACING;
use brain_data::{BlockId, BlockState, BlockTrait, EntityTypeId, Family, blocks, entity_types};
use brain_host::{BlockPos, BodyFlag, Direction, GameEvent};

use self::Part::{Air, Body, Head};
use super::BlockBehavior;
use crate::blocks::UpdateFlags;
use crate::region::Region;
use crate::world::World;

/// In the order in which they are looked for.
const FIGURES: [Figure; 3] = [
    Figure {
        golem: entity_types::SNOW_GOLEM,
        rows: &[&[Head], &[Body], &[Body]],
        is_body: |block| block == blocks::SNOW_BLOCK,
        feet: (0, 2),
    },
    Figure {
        golem: entity_types::IRON_GOLEM,
        rows: &[&[Air, Head, Air], &[Body, Body, Body], &[Air, Body, Air]],
        is_body: |block| block == blocks::IRON_BLOCK,
        feet: (1, 2),
    },
    Figure {
        golem: entity_types::COPPER_GOLEM,
        rows: &[&[Head], &[Body]],
        is_body: |block| copper_of(block).is_some(),
        feet: (0, 0),
    },
];

pub(super) struct CarvedPumpkin;

#[derive(Clone, Copy)]
enum Part {
    Air,
    Body,
    Head,
}

/// The blocks that a golem is built of. They can stand, lie or hang any way.
struct Figure {
    golem: EntityTypeId,
    /// From the head down.
    rows: &'static [&'static [Part]],
    is_body: fn(BlockId) -> bool,
    /// The column and the row in which the golem appears.
    feet: (usize, usize),
}

/// Where a figure is.
#[derive(Clone, Copy)]
struct Frame {
    corner: BlockPos,
    across: Direction,
    up: Direction,
}

impl BlockBehavior for CarvedPumpkin {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        let is_head = |state: BlockState| state.is_a(Family::CarvedPumpkin);
        if old.block() != state.block()
            && let Some((figure, frame)) = FIGURES.iter().find_map(|it| Some((it, it.find(world, pos, is_head)?)))
        {
            figure.wake(world, frame);
        }
    }
}

/// Sets a pumpkin in an empty cell if a figure there lacks only its head, and says whether it did.
pub(super) fn crown(world: &mut World, pos: BlockPos) -> bool {
    let fits = world.states.info(pos).is(BlockTrait::Air)
        && FIGURES.iter().any(|figure| figure.find(world, pos, |_| true).is_some());
    if fits {
        world.set_block(pos, blocks::CARVED_PUMPKIN);
        vibrations::emit(world, GameEvent::BlockPlace, pos.center(), None);
    }
    fits
}

impl Figure {
    /// Like the game, it tries only corners that are no lower than `pos` on any axis.
    fn find(&self, world: &World, pos: BlockPos, is_head: fn(BlockState) -> bool) -> Option<Frame> {
        let reach = self.rows.len() as i32 - 1;
        let corners = Region::between(pos, pos.offset(reach, reach, reach)).positions();
        corners.flat_map(Frame::all_at).find(|&frame| {
            self.cells(frame).all(|(cell, part)| match part {
                Air => world.states.info(cell).is(BlockTrait::Air),
                Body => (self.is_body)(world.block(cell).block()),
                Head => is_head(world.block(cell)),
            })
        })
    }

    /// Column by column.
    fn cells(&self, frame: Frame) -> impl Iterator<Item = (BlockPos, Part)> {
        (0..self.rows[0].len()).flat_map(move |column| {
            self.rows.iter().enumerate().map(move |(row, parts)| (frame.cell((column, row)), parts[column]))
        })
    }

    fn wake(&self, world: &mut World, frame: Frame) {
        const LIFT: f64 = 0.05;
        let (head, trunk) = (world.block(frame.corner), frame.cell((0, 1)));
        let copper = copper_of(world.block(trunk).block());
        let id = spawning::make(world, self.golem, frame.cell(self.feet).bottom_center().up(LIFT));
        let body = world.body_mut(id);
        body.steering.yaw = 0.0;
        body.flags.set(BodyFlag::PlayerMade, self.golem == entity_types::IRON_GOLEM);
        self.cells(frame).for_each(|(cell, _)| _ = world.set_block_with(cell, BlockState::AIR, UpdateFlags::CLIENTS));
        spawning::add(world, id);
        self.cells(frame).for_each(|(cell, _)| world.notify_around(cell, blocks::AIR));
        if let (Some(golem), Some((stage, chest))) = (world.body_mut(id).own.get_mut::<CopperGolem>(), copper) {
            golem.stage = stage;
            let facing = head.get(FACING).unwrap_or(Direction::North);
            world.set_block_with(trunk, chest.default_state().with(FACING, facing), UpdateFlags::CLIENTS);
            CopperGolem::play_spawn_sound(world, id);
        }
    }
}

impl Frame {
    /// In the game's order: by the way that the figure faces, and then by the way that is up for it.
    fn all_at(corner: BlockPos) -> impl Iterator<Item = Self> {
        let ways = Direction::ALL.into_iter().flat_map(|ahead| Direction::ALL.map(|up| (ahead, up)));
        ways.filter_map(move |(ahead, up)| {
            let [a, b] = [ahead, up].map(|way| way.step(BlockPos::default(), 1));
            let cross = corner.offset(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
            Some(Self { corner, across: Direction::ALL.into_iter().find(|way| way.step(corner, 1) == cross)?, up })
        })
    }

    fn cell(self, (column, row): (usize, usize)) -> BlockPos {
        self.up.step(self.across.step(self.corner, column as i32), -(row as i32))
    }
}

/// The golem's stage and the chest that come of a block of copper.
fn copper_of(block: BlockId) -> Option<(Weathering, BlockId)> {
    use blocks as b;
    Some(match block {
        b::COPPER_BLOCK | b::WAXED_COPPER_BLOCK => (Weathering::Unaffected, b::COPPER_CHEST),
        b::EXPOSED_COPPER | b::WAXED_EXPOSED_COPPER => (Weathering::Exposed, b::EXPOSED_COPPER_CHEST),
        b::WEATHERED_COPPER | b::WAXED_WEATHERED_COPPER => (Weathering::Weathered, b::WEATHERED_COPPER_CHEST),
        b::OXIDIZED_COPPER | b::WAXED_OXIDIZED_COPPER => (Weathering::Oxidized, b::OXIDIZED_COPPER_CHEST),
        _ => return None,
    })
}
