//! A village on `brain-world`, with no host to write: blocks and mobs go in, and changes come out.
//!
//! Three villagers take up work by day, and go to bed at night.

use brain_data::property::{BED_PART, BedPart};
use brain_data::{BlockState, blocks, entity_types};
use brain_host::{BlockPos, Vec3};
use brain_world::{Change, Fill, FillMode, Milestone, Region, World};

const LATE_AFTERNOON: i64 = 10_500;
const NIGHT: i64 = 13_500;

fn main() {
    let mut world = World::new(1);
    let mut yard = Fill::new(Region::between(BlockPos::new(-9, 63, -9), BlockPos::new(9, 68, 9)), blocks::GLASS);
    yard.mode = FillMode::Hollow;
    world.fill(&yard);
    world.fill(&Fill::new(Region::between(BlockPos::new(-9, 63, -9), BlockPos::new(9, 63, 9)), blocks::GRASS_BLOCK));
    world.set_block(BlockPos::new(0, 64, 0), blocks::BELL);
    for (x, workstation) in [(-4, blocks::LECTERN), (0, blocks::COMPOSTER), (4, blocks::LOOM)] {
        let bed = BlockState::from(blocks::RED_BED);
        world.set_block(BlockPos::new(x, 64, -5), bed.with(BED_PART, BedPart::Foot));
        world.set_block(BlockPos::new(x, 64, -6), bed.with(BED_PART, BedPart::Head));
        world.set_block(BlockPos::new(x, 64, 6), workstation);
        world.spawn(entity_types::VILLAGER, Vec3::new(f64::from(x) + 0.5, 64.0, 3.5));
    }

    let (mut hired, mut asleep) = (0, 0);
    for clock in LATE_AFTERNOON..NIGHT {
        world.set_clock(clock);
        world.step();
        // A server would send packets here.
        for change in world.drain_changes() {
            let Change::Milestone(villager, milestone) = change else { continue };
            println!("{clock:>6}  villager {}: {milestone:?}", World::serial_of(villager));
            match milestone {
                Milestone::Became(_) => hired += 1,
                Milestone::LayDown => asleep += 1,
                Milestone::GotUp => asleep -= 1,
                _ => {}
            }
        }
    }
    assert_eq!((hired, asleep), (3, 3));
}
