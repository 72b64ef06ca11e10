//! Walled arenas that are built to make minds collide, and the upkeep that keeps them at it.
//!
//! Mobs that enter an arena together share a seed, so that they tend to decide the same thing in the same tick. That
//! is the worst case for a parallel host, and chance alone would seldom bring it about.

use brain_core::vanilla::memories::LAST_SLEPT;
use brain_data::property::{BED_PART, BedPart};
use brain_data::{BlockState, EntityTypeId, ItemStack, blocks, entity_types, items};
use brain_host::{Aabb, BlockPos, Class, EntityId};

use crate::facts::Facts;
use crate::turn::lock;
use crate::world::World;

pub(crate) const MOBS_PER_ARENA: u32 = 6;
/// An arena's side, walls included. It is wider than a golem group, so groups overlap without being equal.
const SIDE: i32 = 16;
/// Far enough apart that no villager finds another arena's beds.
const SPACING: i32 = 64;
const ARENAS_PER_ROW: i32 = 32;
const FLOOR: i32 = 64;
/// The ticks between two restockings. It is shorter than the golem cooldown, which is thus put to the test.
const ROUND: i64 = 400;
/// For how many ticks of a round a zombie stands in a yard. Scared villagers try for a golem in every 100th.
const SCARE: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Theme {
    /// Four piglins, two hoglins, and less gold than they want.
    Pit,
    /// Three fed couples, and too few spare beds for their children.
    Nursery,
    /// Six villagers, a zombie now and then, and too few beds and workstations.
    Yard,
}

#[derive(Debug)]
pub(crate) struct Arena {
    theme: Theme,
    number: u32,
    corner: BlockPos,
}

impl Arena {
    pub(crate) fn build(number: u32, world: &mut World) -> Self {
        let place = |index| index * SPACING + SIDE;
        let corner = BlockPos::new(place(number as i32 % ARENAS_PER_ROW), FLOOR, place(number as i32 / ARENAS_PER_ROW));
        let arena = Self { theme: [Theme::Pit, Theme::Nursery, Theme::Yard][number as usize % 3], number, corner };
        for (x, z) in (0..SIDE).flat_map(|x| (0..SIDE).map(move |z| (x, z))) {
            let height = if [x, z].iter().any(|&at| at == 0 || at == SIDE - 1) { 4 } else { 1 };
            (0..height).for_each(|y| world.set_block(corner.offset(x, y, z), blocks::STONE.into()));
        }
        let (beds, composters) = match arena.theme {
            Theme::Pit => (0, 0),
            Theme::Nursery => (8, 0),
            Theme::Yard => (4, 2),
        };
        for x in 4..4 + beds {
            for (z, part) in [(2, BedPart::Head), (3, BedPart::Foot)] {
                world.set_block(arena.spot(x, z), BlockState::from(blocks::RED_BED).with(BED_PART, part));
            }
        }
        (0..composters).for_each(|index| world.set_block(arena.spot(4 + 7 * index, 13), blocks::COMPOSTER.into()));
        arena.restock(world);
        arena
    }

    /// Call it after each tick, and settle the world afterwards if it says that it did something.
    pub(crate) fn tend(&self, world: &mut World) -> bool {
        let phase = world.shared.snapshot.time % ROUND;
        match phase {
            0 => self.restock(world),
            SCARE => self.residents(world, |facts| facts.is(entity_types::ZOMBIE)).for_each(|id| world.remove(id)),
            _ => return false,
        }
        true
    }

    fn restock(&self, world: &mut World) {
        let seed = (world.shared.snapshot.time as u64) << 32 | u64::from(self.number);
        match self.theme {
            Theme::Pit => {
                self.fill(world, entity_types::PIGLIN, &[(7, 7), (8, 7), (7, 8), (8, 8)], seed);
                self.fill(world, entity_types::HOGLIN, &[(4, 12), (11, 12)], seed);
                world.scatter(ItemStack::new(items::GOLD_INGOT, 2), self.spot(8, 8).corner());
            }
            Theme::Nursery => {
                // Children and spent parents make way for new couples, and give their beds back as they die.
                self.residents(world, |facts| facts.body.age() != 0).for_each(|id| world.kill(id));
                for id in
                    self.fill(world, entity_types::VILLAGER, &[(3, 7), (3, 8), (8, 9), (8, 10), (12, 7), (12, 8)], seed)
                {
                    let food = ItemStack::new(items::BREAD, 3);
                    lock(&world.shared.ledger).make(&food);
                    world.edit(id, |facts| facts.living().belongings.inventory_mut()[0] = Some(food));
                }
                world.scatter(ItemStack::new(items::BREAD, 3), self.spot(8, 10).corner());
            }
            Theme::Yard => {
                self.residents(world, |facts| facts.is(entity_types::IRON_GOLEM)).for_each(|id| world.remove(id));
                // One villager a round dies with whatever tickets it holds, for the others to compete for.
                self.residents(world, |_| true).take(1).for_each(|id| world.kill(id));
                for id in
                    self.fill(world, entity_types::VILLAGER, &[(2, 7), (2, 8), (7, 5), (8, 5), (13, 7), (13, 8)], seed)
                {
                    let now = world.shared.snapshot.time;
                    world.with_mind(&world.mobs[&id], |mind, _| mind.brain_mut().memories_mut().set(LAST_SLEPT, now));
                }
                world.spawn(entity_types::ZOMBIE, self.spot(8, 8).corner(), seed);
            }
        }
    }

    /// Adds mobs until as many live here as there are spots, and gives the new ones.
    fn fill(&self, world: &mut World, kind: EntityTypeId, spots: &[(i32, i32)], seed: u64) -> Vec<EntityId> {
        let living = self.residents(world, |facts| facts.is(kind)).count();
        spots.iter().skip(living).map(|&(x, z)| world.spawn(kind, self.spot(x, z).bottom_center(), seed)).collect()
    }

    /// The living that pass a test, the oldest first.
    fn residents<F: Fn(&Facts) -> bool>(&self, world: &World, test: F) -> impl Iterator<Item = EntityId> + use<F> {
        let (snapshot, mut found) = (&world.shared.snapshot, Vec::new());
        let bounds = Aabb::new(self.corner.corner(), self.corner.offset(SIDE, SIDE, SIDE).corner());
        snapshot.find(bounds, Class::Living, &mut found);
        found.retain(|id| snapshot.entities[id].body.facts.is_alive() && test(&snapshot.entities[id]));
        found.into_iter()
    }

    fn spot(&self, x: i32, z: i32) -> BlockPos {
        self.corner.offset(x, 1, z)
    }
}
