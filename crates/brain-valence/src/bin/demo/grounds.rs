//! The demo's buildings and their mobs.

use brain_core::Tag;
use brain_core::vanilla::memories::RAM_COOLDOWN_TICKS;
use brain_data::BlockPattern;
use brain_host::EntityId;
use brain_valence::Mobs;
use brain_world::{Fill, FillMode, Region, Updates};
use valence::prelude::*;

use crate::Options;
use crate::summoning::summon_grown;

const MORNING: i64 = 2000;
const GROUND: i32 = 63;
/// The town begins this far south, and each of its villagers has a square plot of this side.
const TOWN_EDGE: i32 = 64;
const PLOT: i32 = 4;

/// Where players start.
#[derive(Resource)]
pub(crate) struct Entrance(pub(crate) DVec3);

pub(crate) fn lay_out(
    mut commands: Commands,
    options: Res<Options>,
    server: Res<Server>,
    dimensions: Res<DimensionTypeRegistry>,
    biomes: Res<BiomeRegistry>,
) {
    let layer = LayerBundle::new(ident!("overworld"), &dimensions, &biomes, &server);
    let mut site = Site { layer, mobs: Mobs::new(options.seed) };
    site.mobs.world_mut().set_clock(MORNING);
    site.lawn([-32, -16], [31, 15]);
    site.village();
    site.goat_pen();
    site.bastion_pen();
    let entrance = if options.villagers == 0 { [0, 13] } else { site.town(options.villagers as i32) };
    commands.insert_resource(Entrance(feet(entrance)));
    commands.spawn((site.layer, site.mobs));
}

/// A column, by x and z.
type Spot = [i32; 2];

fn feet([x, z]: Spot) -> DVec3 {
    DVec3::new(f64::from(x) + 0.5, f64::from(GROUND + 1), f64::from(z) + 0.5)
}

struct Site {
    layer: LayerBundle,
    mobs: Mobs,
}

impl Site {
    fn village(&mut self) {
        self.fence([-12, -12], [12, 10], "oak_fence");
        self.put([0, 10], 1, "oak_fence_gate");
        self.fill([-5, -9], [5, -1], 0..=4, "oak_planks", FillMode::Hollow);
        self.put([0, -1], 1, "oak_door[facing=north,half=lower]");
        self.put([0, -1], 2, "oak_door[facing=north,half=upper]");
        self.put([-4, -2], 1, "lantern");
        for (x, workstation) in [(-4, "lectern"), (-2, "composter"), (0, "smithing_table")] {
            self.put([x, -7], 1, "red_bed[facing=north,part=foot]");
            self.put([x, -8], 1, "red_bed[facing=north,part=head]");
            self.put([3 * x + 6, 6], 1, workstation);
            self.settle("villager", [x, 3], &["CanPickUpLoot"]);
        }
        // A cage for a zombie, in sight of the beds.
        self.fence([2, -8], [4, -6], "oak_fence");
        self.put([3, 3], 1, "bell");
        self.fill([-10, 2], [-7, 4], 0..=0, "farmland[moisture=7]", FillMode::Replace);
        self.fill([-10, 2], [-7, 4], 1..=1, "wheat[age=7]", FillMode::Replace);
        self.put([-11, 3], 0, "water");
    }

    fn goat_pen(&mut self) {
        self.fill([16, -7], [30, 7], 0..=6, "glass", FillMode::Hollow);
        self.fill([16, -7], [30, 7], 0..=0, "grass_block", FillMode::Replace);
        self.put([16, 0], 1, "oak_door[facing=east,half=lower]");
        self.put([16, 0], 2, "oak_door[facing=east,half=upper]");
        for z in [-4, 4] {
            let goat = self.settle("goat", [27, z], &[]);
            // A new goat would wait up to five minutes for its first ram.
            self.mobs
                .world_mut()
                .mind_mut(goat)
                .into_iter()
                .for_each(|mind| mind.brain_mut().memories_mut().erase(RAM_COOLDOWN_TICKS));
        }
    }

    fn bastion_pen(&mut self) {
        self.fill([-28, -5], [-18, 5], 0..=0, "polished_blackstone_bricks", FillMode::Replace);
        self.fence([-28, -5], [-18, 5], "nether_brick_fence");
        self.put([-18, 0], 1, "crimson_fence_gate[facing=east]");
        self.put([-26, 3], 1, "gilded_blackstone");
        for z in [-2, 2] {
            self.settle("piglin", [-24, z], &["IsImmuneToZombification", "PersistenceRequired"]);
        }
    }

    /// Each villager has a bed and a workstation. Gives the middle.
    fn town(&mut self, villagers: i32) -> Spot {
        const WORKSTATIONS: [&str; 5] = ["lectern", "loom", "stonecutter", "smithing_table", "cartography_table"];
        const PLOTS_PER_BELL: i32 = 5;
        let side = (villagers - 1).isqrt() + 1;
        let (near, far) = ([-2, TOWN_EDGE - 2], [side * PLOT + 1, TOWN_EDGE + side * PLOT + 1]);
        self.lawn(near, far);
        self.fence(near, far, "oak_fence");
        for (plot, workstation) in (0..villagers).zip(WORKSTATIONS.iter().cycle()) {
            let (column, row) = (plot % side, plot / side);
            let (x, z) = (column * PLOT, TOWN_EDGE + row * PLOT);
            self.put([x, z], 1, "red_bed[facing=north,part=head]");
            self.put([x, z + 1], 1, "red_bed[facing=north,part=foot]");
            self.put([x + 2, z], 1, workstation);
            if column % PLOTS_PER_BELL == 0 && row % PLOTS_PER_BELL == 0 {
                self.put([x + 2, z + 2], 1, "bell");
            }
            self.settle("villager", [x + 1, z + 2], &[]);
        }
        [side / 2 * PLOT + 3, TOWN_EDGE + side / 2 * PLOT + 3]
    }

    fn lawn(&mut self, from: Spot, to: Spot) {
        for (x, z) in (from[0]..=to[0]).flat_map(|x| (from[1]..=to[1]).map(move |z| (x, z))) {
            self.layer.chunk.chunk_entry([x >> 4, z >> 4]).or_default();
        }
        self.fill(from, to, 0..=0, "grass_block", FillMode::Replace);
    }

    fn fence(&mut self, from: Spot, to: Spot, block: &str) {
        let (north_east, south_west) = ([to[0], from[1]], [from[0], to[1]]);
        for (a, b) in [(from, north_east), (north_east, to), (south_west, to), (from, south_west)] {
            self.fill(a, b, 1..=1, block, FillMode::Replace);
        }
    }

    /// No neighbor reacts, so a door or a bed can be put down by halves.
    fn put(&mut self, spot: Spot, height: i32, block: &str) {
        let mut fill = filling(spot, spot, height..=height, block);
        fill.updates = Updates::Strict;
        self.mobs.world_mut().fill(&fill);
    }

    fn fill(&mut self, from: Spot, to: Spot, heights: std::ops::RangeInclusive<i32>, block: &str, mode: FillMode) {
        let mut fill = filling(from, to, heights, block);
        fill.mode = mode;
        self.mobs.world_mut().fill(&fill);
    }

    /// Adds a grown mob, with some of the game's keys switched on.
    fn settle(&mut self, mob: &str, spot: Spot, keys: &[&str]) -> EntityId {
        let id = summon_grown(&mut self.mobs, mob, feet(spot)).expect("the demo's mobs exist");
        if !keys.is_empty() {
            self.mobs.world_mut().merge_entity(id, &keys.iter().map(|&key| (key.to_owned(), Tag::Byte(1))).collect());
        }
        id
    }
}

/// Heights count from the ground.
fn filling(from: Spot, to: Spot, heights: std::ops::RangeInclusive<i32>, block: &str) -> Fill {
    let corner = |[x, z]: Spot, height: &i32| brain_host::BlockPos::new(x, GROUND + height, z);
    let region = Region::between(corner(from, heights.start()), corner(to, heights.end()));
    Fill::new(region, block.parse::<BlockPattern>().expect("the demo's blocks exist"))
}
