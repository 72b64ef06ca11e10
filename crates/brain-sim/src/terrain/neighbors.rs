//! How a block answers a change beside it: joining, turning, following its other half, or breaking.

use brain_host::{BlockPos, Direction};

use super::grid::Grid;
use crate::catalog::{BlockState, Blocks, Catalog, Family, Flag, Patch, Registry, Support, side_name};

/// The order in which the game tells a block's neighbors of a change.
pub(super) const ORDER: [Direction; 6] =
    [Direction::West, Direction::East, Direction::North, Direction::South, Direction::Down, Direction::Up];
const LEVEL_SIDES: [Direction; 4] = [Direction::North, Direction::South, Direction::West, Direction::East];

/// A read-only view for deciding what a block should be.
#[derive(Clone, Copy)]
pub(super) struct Surroundings<'a> {
    pub(super) grid: &'a Grid,
    pub(super) catalog: &'a Catalog,
}

impl<'a> Surroundings<'a> {
    /// What `state` at `pos` becomes after a change on `side`, or `None` if it breaks.
    pub(super) fn adapted(self, pos: BlockPos, state: BlockState, side: Direction) -> Option<BlockState> {
        let level = !matches!(side, Direction::Up | Direction::Down);
        let neighbor = || self.grid.get(side.step(pos, 1));
        if !self.is_supported(pos, state, side) {
            return None;
        }
        match self.blocks()[state].family {
            Family::Door | Family::TallPlant => self.stacked_half(state, side, neighbor()),
            Family::Bed => self.bed_half(state, side, neighbor()),
            Family::Fence | Family::Pane if level => {
                Some(self.blocks().with_flag(state, side_name(side), self.joins(state, side, neighbor())))
            }
            Family::Wall if side != Direction::Down => Some(self.wall(pos, state, side)),
            Family::Stairs if level => Some(self.blocks().with(state, "shape", self.stairs_shape(pos, state))),
            Family::Chest if level => Some(self.chest(state, side, neighbor())),
            _ => Some(state),
        }
    }

    /// What `state` becomes at `pos` in view of all six neighbors, or `None` if it cannot stand there.
    pub(super) fn settled(self, pos: BlockPos, state: BlockState) -> Option<BlockState> {
        ORDER.into_iter().try_fold(state, |state, side| self.adapted(pos, state, side))
    }

    /// Whether `state` is farmland or a path with something solid on it, which soon turns it to dirt.
    pub(super) fn is_smothered(self, pos: BlockPos, state: BlockState) -> bool {
        matches!(self.blocks()[state].family, Family::Farmland | Family::DirtPath) && {
            let above = &self.blocks()[self.grid.get(pos.above())];
            above.is(Flag::Solid) && above.family != Family::FenceGate
        }
    }

    pub(super) fn has_tag(self, state: BlockState, tag: &str) -> bool {
        self.catalog.tags.has(Registry::Block, tag, self.blocks().name(state))
    }

    fn blocks(self) -> &'a Blocks {
        &self.catalog.blocks
    }

    /// Plants and carpets look down after any change; the others only when the change is on their support's side.
    fn is_supported(self, pos: BlockPos, state: BlockState, changed: Direction) -> bool {
        let blocks = self.blocks();
        let Some(support) = blocks.block_of(state).needs else { return true };
        if blocks.get(state, "half") == Some("upper") {
            return true;
        }
        let floor = self.grid.get(pos.below());
        let sturdy = blocks[floor].is(Flag::SturdyTop);
        match support {
            Support::AnyFloor => !blocks[floor].is(Flag::Air),
            Support::Soil(tag) => self.has_tag(floor, tag),
            Support::SturdyFloor => changed != Direction::Down || sturdy,
            Support::CenterFloor => {
                changed != Direction::Down || sturdy || blocks.faces(floor).covers(Direction::Up, Patch::Center)
            }
            Support::Wall => {
                blocks.facing(state) != Some(changed.opposite())
                    || blocks.faces(self.grid.get(changed.step(pos, 1))).covers(changed.opposite(), Patch::Whole)
            }
        }
    }

    fn stacked_half(self, state: BlockState, side: Direction, neighbor: BlockState) -> Option<BlockState> {
        let blocks = self.blocks();
        let half = blocks.get(state, "half")?;
        if side != if half == "lower" { Direction::Up } else { Direction::Down } {
            return Some(state);
        }
        let (own, other) = (&blocks[state], &blocks[neighbor]);
        let akin = own.id == other.id || (own.family == Family::Door && other.family == Family::Door);
        (akin && blocks.get(neighbor, "half") != Some(half)).then(|| blocks.with(neighbor, "half", half))
    }

    fn bed_half(self, state: BlockState, side: Direction, neighbor: BlockState) -> Option<BlockState> {
        let blocks = self.blocks();
        let (part, facing) = (blocks.get(state, "part"), blocks.facing(state)?);
        if side != if part == Some("foot") { facing } else { facing.opposite() } {
            return Some(state);
        }
        (blocks[neighbor].id == blocks[state].id && blocks.get(neighbor, "part") != part)
            .then(|| blocks.with_flag(state, "occupied", blocks[neighbor].is(Flag::Occupied)))
    }

    /// Whether a fence, pane or wall reaches out to the neighbor on `side`.
    fn joins(self, state: BlockState, side: Direction, neighbor: BlockState) -> bool {
        let blocks = self.blocks();
        match (blocks[state].family, blocks[neighbor].family) {
            (Family::Fence, Family::Fence) => {
                self.has_tag(state, "wooden_fences") == self.has_tag(neighbor, "wooden_fences")
            }
            (Family::Fence | Family::Wall, Family::FenceGate) => {
                blocks.facing(neighbor).is_some_and(|facing| crosses(facing, side))
            }
            (Family::Pane | Family::Wall, Family::Pane | Family::Wall) => true,
            _ => {
                !blocks[neighbor].is(Flag::ShunsFences) && blocks.faces(neighbor).covers(side.opposite(), Patch::Whole)
            }
        }
    }

    fn wall(self, pos: BlockPos, mut state: BlockState, changed: Direction) -> BlockState {
        let blocks = self.blocks();
        let above = self.grid.get(pos.above());
        let covered = |patch| blocks.faces(above).covers(Direction::Down, patch);
        let arms = LEVEL_SIDES.map(|side| {
            let joined = if side == changed {
                self.joins(state, side, self.grid.get(side.step(pos, 1)))
            } else {
                blocks.get(state, side_name(side)) != Some("none")
            };
            match joined {
                false => "none",
                true if covered(Patch::Arm(side)) => "tall",
                true => "low",
            }
        });
        for (side, arm) in LEVEL_SIDES.into_iter().zip(arms) {
            state = blocks.with(state, side_name(side), arm);
        }
        let [north, south, west, east] = arms.map(|arm| arm != "none");
        let straight = north == south && west == east && (north || west);
        let tall_through = arms[..2] == ["tall"; 2] || arms[2..] == ["tall"; 2];
        let post_above = blocks[above].family == Family::Wall && blocks.get(above, "up") == Some("true");
        let bears_load = self.has_tag(above, "wall_post_override") || covered(Patch::Center);
        blocks.with_flag(state, "up", post_above || !straight || (!tall_through && bears_load))
    }

    fn stairs_shape(self, pos: BlockPos, state: BlockState) -> &'static str {
        let blocks = self.blocks();
        let Some(facing) = blocks.facing(state) else { return "straight" };
        let stairs_facing = |side: Direction| {
            let other = self.grid.get(side.step(pos, 1));
            let alike =
                blocks[other].family == Family::Stairs && blocks.get(other, "half") == blocks.get(state, "half");
            blocks.facing(other).filter(|_| alike)
        };
        let turn_at = |side| stairs_facing(side).filter(|&other| crosses(other, facing));
        let runs_on = |side| stairs_facing(side) == Some(facing);
        let is_right = |turn| turn == facing.clockwise();
        if let Some(turn) = turn_at(facing).filter(|turn| !runs_on(turn.opposite())) {
            if is_right(turn) { "outer_right" } else { "outer_left" }
        } else if let Some(turn) = turn_at(facing.opposite()).filter(|&turn| !runs_on(turn)) {
            if is_right(turn) { "inner_right" } else { "inner_left" }
        } else {
            "straight"
        }
    }

    fn chest(self, state: BlockState, side: Direction, neighbor: BlockState) -> BlockState {
        let blocks = self.blocks();
        let akin = blocks[neighbor].id == blocks[state].id
            || (self.has_tag(state, "copper_chests") && self.has_tag(neighbor, "copper_chests"));
        let partner = self.chest_partner(state);
        if !akin {
            return if partner == Some(side) { blocks.with(state, "type", "single") } else { state };
        }
        let invited = self.chest_partner(neighbor) == Some(side.opposite());
        if partner.is_none() && invited && blocks.facing(state) == blocks.facing(neighbor) {
            return blocks.with(
                state,
                "type",
                if blocks.get(neighbor, "type") == Some("left") { "right" } else { "left" },
            );
        }
        state
    }

    /// The side on which a double chest has its other half.
    pub(super) fn chest_partner(self, state: BlockState) -> Option<Direction> {
        let right = self.blocks().facing(state)?.clockwise();
        match self.blocks().get(state, "type")? {
            "left" => Some(right),
            "right" => Some(right.opposite()),
            _ => None,
        }
    }
}

fn crosses(one: Direction, other: Direction) -> bool {
    one != other && one != other.opposite()
}
