//! What cells and whole-body places are to one mob.

use brain_host::BlockPos;

use super::cache::{CellCache, Detail, Outlook, Place};
use super::grid;
use super::type_set::TypeSet;
use crate::column::{self, Column};
use crate::mover::Mover;
use crate::profile::{Penalties, Profile, Travel};
use crate::terrain::{BlockFacts, BlockTraits, Heights, PathType, Terrain, TerrainExt};

/// The terrain as one mob sees it during one search.
pub(super) struct Survey<'a, T: ?Sized> {
    pub(super) terrain: &'a T,
    pub(super) profile: &'a Profile,
    pub(super) mover: &'a Mover,
    pub(super) heights: Heights,
    penalties: Penalties,
    cache: &'a mut CellCache,
    own_block: BlockPos,
    footprint: (i32, i32),
    stands_in_water: bool,
    /// No rule but the ordinary walker's decides a cell's type.
    plain_walker: bool,
    /// No rule but the ordinary amphibian's decides a cell's type, and it fits in one cell.
    small_amphibian: bool,
}

const TETHER_LENGTH_SQUARED: f64 = 1024.0;
const AMPHIBIAN_PENALTIES: [(PathType, f32); 3] =
    [(PathType::Water, 0.0), (PathType::Walkable, 6.0), (PathType::WaterBorder, 4.0)];

impl<'a, T: Terrain + ?Sized> Survey<'a, T> {
    pub(super) fn new(terrain: &'a T, profile: &'a Profile, mover: &'a Mover, cache: &'a mut CellCache) -> Self {
        let mut penalties = profile.penalties;
        if profile.travel == Travel::Amphibious {
            AMPHIBIAN_PENALTIES.into_iter().for_each(|(kind, penalty)| penalties.set(kind, penalty));
        }
        if profile.wades_when_wet_or_burning && (mover.in_water || mover.on_fire) {
            penalties.set(PathType::Water, 0.0);
        }
        let is_plain = profile.tether.is_none() && !profile.keeps_to_shallows && cache.is_on();
        let plain_walker = is_plain && profile.travel == Travel::Ground;
        let small_amphibian = is_plain && profile.travel == Travel::Amphibious && mover.footprint() == (1, 1);
        let (heights, own_block, footprint) = (terrain.bounded_heights(), mover.position.block(), mover.footprint());
        let stands_in_water = profile.floats || profile.travel == Travel::Amphibious;
        let &Profile { travel, opens_doors, keeps_to_shallows, .. } = profile;
        let outlook = terrain.revision().filter(|_| profile.tether.is_none()).map(|revision| Outlook {
            revision,
            heights,
            travel,
            penalties,
            footprint,
            stands_in_water,
            opens_doors,
            keeps_to_shallows,
        });
        cache.catch_up(terrain);
        cache.begin_search(outlook, own_block);
        Self {
            terrain,
            profile,
            mover,
            heights,
            penalties,
            cache,
            own_block,
            footprint,
            stands_in_water,
            plain_walker,
            small_amphibian,
        }
    }

    #[inline]
    pub(super) fn penalty(&self, kind: PathType) -> f32 {
        self.penalties.get(kind)
    }

    /// The height at which the mob would stand in a cell.
    #[inline]
    pub(super) fn floor(&mut self, pos: BlockPos) -> f64 {
        f64::from(pos.y) + f64::from(self.place(pos).floor) / f64::from(BlockFacts::UNIT)
    }

    /// Whether shortcuts may be taken, as they always may outside tests.
    #[inline]
    pub(super) fn takes_shortcuts(&self) -> bool {
        self.cache.is_on()
    }

    /// A cell's floor in [`BlockFacts::UNIT`]s above its bottom, and its [type](Self::node_type), unless that floor is
    /// higher than `highest`.
    #[inline(always)]
    pub(super) fn place_below(&mut self, pos: BlockPos, highest: f64) -> Option<(i16, PathType)> {
        let Place { floor, node_type, .. } = *self.place(pos);
        let is_too_high = f64::from(pos.y) + f64::from(floor) / f64::from(BlockFacts::UNIT) > highest;
        (!is_too_high).then(|| (floor, node_type.unwrap_or_else(|| self.learn_node_type(pos))))
    }

    /// What a place is to the mob's whole body.
    #[inline]
    pub(super) fn node_type(&mut self, pos: BlockPos) -> PathType {
        match self.place(pos).node_type {
            Some(known) => known,
            None => self.learn_node_type(pos),
        }
    }

    #[inline]
    pub(super) fn cell_type(&mut self, pos: BlockPos) -> PathType {
        let Detail { column, cell_type } = *self.detail(pos);
        cell_type.unwrap_or_else(|| self.learn_cell_type(pos, column))
    }

    #[inline(always)]
    fn place(&mut self, pos: BlockPos) -> &mut Place {
        self.knowing(pos).place(pos)
    }

    #[inline(always)]
    fn detail(&mut self, pos: BlockPos) -> &mut Detail {
        self.knowing(pos).detail(pos)
    }

    #[inline(always)]
    fn knowing(&mut self, pos: BlockPos) -> &mut CellCache {
        if !self.cache.knows(pos) {
            self.read_column(pos);
        }
        self.cache
    }

    #[inline(never)]
    fn read_column(&mut self, pos: BlockPos) {
        let (below, own, above) = (self.terrain.at(pos.below()), self.terrain.at(pos), self.terrain.at(pos.above()));
        let afloat = self.stands_in_water && own.holds_water();
        let floor = if afloat { BlockFacts::UNIT / 2 } else { below.top_in_units() - BlockFacts::UNIT };
        self.cache.insert(pos, Column::new(below.path_type(), own.path_type(), above.path_type()), floor);
    }

    #[inline(never)]
    fn learn_node_type(&mut self, pos: BlockPos) -> PathType {
        let kind = match self.profile.travel {
            Travel::Ground if self.plain_walker && self.footprint.0 == 1 && self.footprint.1 <= 2 => {
                self.small_walkers_node_type(pos)
            }
            Travel::Amphibious if self.small_amphibian => self.small_amphibians_node_type(pos),
            Travel::Swim => self.swimming_node_type(pos),
            _ => self.body_type(pos),
        };
        self.place(pos).node_type = Some(kind);
        kind
    }

    /// Most places are free ground or free air, and one column with its neighbors shows that for a small body.
    #[inline]
    fn small_walkers_node_type(&mut self, pos: BlockPos) -> PathType {
        let column = self.detail(pos).column;
        if column.own == PathType::Open && column.above == PathType::Open {
            let feet = column.walking_type(pos, |pos| self.detail(pos).column);
            // With the air above it, this type prevails if it costs no less than air does.
            if feet == PathType::Open || self.penalty(PathType::Open) == 0.0 && self.penalty(feet) >= 0.0 {
                return feet;
            }
        }
        self.body_type(pos)
    }

    #[inline]
    fn small_amphibians_node_type(&mut self, pos: BlockPos) -> PathType {
        let column = self.detail(pos).column;
        match column.own {
            PathType::Water if self.touches_wall(pos, column) => PathType::WaterBorder,
            PathType::Water => PathType::Water,
            _ => self.body_type(pos),
        }
    }

    #[inline(never)]
    fn body_type(&mut self, pos: BlockPos) -> PathType {
        let types = self.types_in_footprint(pos);
        self.prevailing_type(pos, types)
    }

    fn swimming_node_type(&self, pos: BlockPos) -> PathType {
        let (across, up) = self.footprint;
        let wet = |x, y, z| self.terrain.at(pos.offset(x, y, z)).holds_water();
        let submerged = (0..across).all(|x| (0..up).all(|y| (0..across).all(|z| wet(x, y, z))));
        let last = pos.offset(across - 1, up - 1, across - 1);
        let passable = submerged && self.terrain.at(last).is(BlockTraits::WATER_PASSABLE);
        if passable { PathType::Water } else { PathType::Blocked }
    }

    #[inline]
    fn types_in_footprint(&mut self, pos: BlockPos) -> TypeSet {
        let (across, up) = self.footprint;
        let mut types = TypeSet::default();
        for x in 0..across {
            for z in 0..across {
                let mut y = 0;
                while y < up {
                    let cell = pos.offset(x, y, z);
                    types.insert(self.cell_type(cell));
                    if y + 1 < up {
                        types.insert(self.cell_type_above(cell));
                    }
                    y += 2;
                }
            }
        }
        if self.profile.opens_doors {
            types.replace(PathType::DoorWoodClosed, PathType::WalkableDoor);
        }
        if types.contains(PathType::Rail) && !self.is_on_rails() {
            types.replace(PathType::Rail, PathType::UnpassableRail);
        }
        types
    }

    /// A cell's column nearly always settles the cell above it too, which saves reading another.
    #[inline]
    fn cell_type_above(&mut self, pos: BlockPos) -> PathType {
        let Column { own, above, .. } = self.detail(pos).column;
        match column::settled_type(above, own) {
            Some(settled) if self.plain_walker => settled,
            _ => self.cell_type(pos.above()),
        }
    }

    fn is_on_rails(&mut self) -> bool {
        self.cache.keep_to_this_search();
        [self.own_block, self.own_block.below()].into_iter().any(|pos| self.cell_type(pos) == PathType::Rail)
    }

    #[inline]
    fn prevailing_type(&mut self, pos: BlockPos, types: TypeSet) -> PathType {
        if let Some(only) = types.only() {
            return only;
        }
        if let Some(barrier) = [PathType::Fence, PathType::UnpassableRail].into_iter().find(|&t| types.contains(t)) {
            return barrier;
        }
        let (mut worst, mut highest) = (PathType::Blocked, 0.0);
        for kind in types {
            let penalty = self.penalty(kind);
            if penalty < 0.0 {
                return kind;
            }
            if penalty >= highest {
                (worst, highest) = (kind, penalty);
            }
        }
        let own = self.cell_type(pos);
        if self.footprint.0 > 1 {
            let only_at_edge = self.penalty(own) < highest && self.penalty(PathType::BigMobsCloseToDanger) < highest;
            if only_at_edge { PathType::BigMobsCloseToDanger } else { worst }
        } else if own == PathType::Open && highest == 0.0 {
            PathType::Open
        } else {
            worst
        }
    }

    #[inline(never)]
    fn learn_cell_type(&mut self, pos: BlockPos, column: Column) -> PathType {
        let special = if self.plain_walker { None } else { self.special_cell_type(pos, column) };
        let kind = special.unwrap_or_else(|| column.walking_type(pos, |pos| self.detail(pos).column));
        self.detail(pos).cell_type = Some(kind);
        kind
    }

    fn special_cell_type(&mut self, pos: BlockPos, column: Column) -> Option<PathType> {
        if let Some(home) = self.profile.tether {
            let distance = home.distance_squared(pos);
            if distance > TETHER_LENGTH_SQUARED && distance >= home.distance_squared(self.own_block) {
                return Some(PathType::Blocked);
            }
        }
        if self.profile.keeps_to_shallows && self.terrain.at(pos.below()).is(BlockTraits::FROG_PREFERS) {
            return Some(PathType::Open);
        }
        match self.profile.travel {
            Travel::Fly => Some(self.flying_type(pos, column)),
            Travel::Amphibious if column.own == PathType::Water => {
                self.touches_wall(pos, column).then_some(PathType::WaterBorder)
            }
            _ => None,
        }
    }

    #[inline]
    fn touches_wall(&self, pos: BlockPos, column: Column) -> bool {
        let mut touches = (column.below == PathType::Blocked) | (column.above == PathType::Blocked);
        for (x, z) in grid::LEVEL_STEPS {
            touches |= self.terrain.at(pos.offset(x, 0, z)).path_type() == PathType::Blocked;
        }
        touches
    }

    fn flying_type(&mut self, pos: BlockPos, column: Column) -> PathType {
        use PathType::*;
        if column.own != Open || pos.y <= self.heights.min_y {
            return column.own;
        }
        if column.below == Fence {
            self.cache.keep_to_this_search();
        }
        let if_safe = match column.below {
            Fire | Lava => return Fire,
            Damaging | Cocoa => return column.below,
            Fence if pos.below() != self.own_block => return Fence,
            Open | Water | Fence => Open,
            _ => Walkable,
        };
        column::hazard_near(pos, |pos| self.detail(pos).column).unwrap_or(if_safe)
    }
}
