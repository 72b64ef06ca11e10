//! A small terrain built from commands, and a mob to put in it.

use std::collections::HashMap;

use brain_core::SeededRandom;
use brain_host::{Aabb, BlockPos, PathInfo, PathRequest, Vec3};
use brain_nav::{
    BlockFacts, BlockTraits, Controls, Fluid, Mover, NavContext, Navigator, Pathfinder, PlainBlock, Profile, Steering,
    Terrain,
};

pub(crate) const FLOOR: &str = "fill -40 63 -40 40 63 40 stone";
/// Nothing is loaded from this x on.
pub(crate) const EDGE: i32 = 1000;

#[derive(Default)]
pub(crate) struct World {
    blocks: HashMap<BlockPos, (BlockFacts, Vec<Aabb>)>,
}

impl World {
    /// The world after `fill` and `setblock` commands.
    pub(crate) fn new(commands: &[&str]) -> Self {
        let mut world = Self::default();
        commands.iter().for_each(|command| world.run(command));
        world
    }

    pub(crate) fn run(&mut self, command: &str) {
        let (numbers, state) = command.rsplit_once(' ').unwrap();
        let n: Vec<i32> = numbers.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
        let (low, high, block) = (&n[..3], &n[n.len() - 3..], block(state));
        for x in low[0]..=high[0] {
            for y in low[1]..=high[1] {
                self.blocks.extend((low[2]..=high[2]).map(|z| (at(x, y, z), block.clone())));
            }
        }
    }
}

impl Terrain for World {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        (pos.x < EDGE).then(|| self.blocks.get(&pos).map_or(BlockFacts::AIR, |block| block.0))
    }

    fn collision_boxes(&self, pos: BlockPos) -> &[Aabb] {
        self.blocks.get(&pos).map_or(&[], |block| &block.1)
    }

    fn visual_boxes(&self, pos: BlockPos) -> &[Aabb] {
        if self.facts(pos) == Some(block("glass").0) { &[] } else { self.collision_boxes(pos) }
    }
}

/// Doors and stairs face east, and fences and gates run from north to south.
fn block(state: &str) -> (BlockFacts, Vec<Aabb>) {
    const CUBE: [u8; 6] = [0, 0, 0, 16, 16, 16];
    let (id, open) = (state.split('[').next().unwrap(), state.contains("open=true"));
    let (tag, passable, sixteenths): (&str, bool, &[[u8; 6]]) = match id {
        "air" => return (BlockFacts::AIR, Vec::new()),
        "stone" | "dirt" | "glass" | "magma_block" => ("", false, &[CUBE]),
        "water" | "powder_snow" | "sweet_berry_bush" | "wither_rose" => ("", true, &[]),
        "lava" => ("", false, &[]),
        "rail" => ("rails", true, &[]),
        "white_carpet" => ("", true, &[[0, 0, 0, 16, 1, 16]]),
        "lily_pad" => ("frog_prefer_jump_to", true, &[[1, 0, 1, 15, 1, 15]]),
        "honey_block" => ("", true, &[[1, 0, 1, 15, 15, 15]]),
        "cauldron" => ("cauldrons", false, &[[0, 0, 0, 16, 4, 16], [0, 4, 0, 2, 16, 16], [14, 4, 0, 16, 16, 16]]),
        "stone_slab" => ("", false, &[[0, 0, 0, 16, 8, 16]]),
        "oak_stairs" => ("", false, &[[0, 0, 0, 16, 8, 16], [8, 8, 0, 16, 16, 16]]),
        "oak_trapdoor" => ("trapdoors", true, &[[0, 0, 13, 16, 16, 16]]),
        "oak_door" | "iron_door" => ("doors", false, &[[0, 0, 0, 3, 16, 16]]),
        "oak_fence" => ("fences", false, &[[6, 0, 0, 10, 24, 16]]),
        "oak_fence_gate" if open => ("fence_gates", true, &[]),
        "oak_fence_gate" => ("fence_gates", false, &[[6, 0, 0, 10, 24, 16]]),
        _ => panic!("unknown block {id}"),
    };
    let point = |p: &[u8]| Vec3::new(p[0].into(), p[1].into(), p[2].into()) * 0.0625;
    let boxes: Vec<_> = sixteenths.iter().map(|b| Aabb { min: point(&b[..3]), max: point(&b[3..]) }).collect();
    let in_tag = |name: &str| name.strip_prefix("minecraft:") == Some(tag);
    let mut plain = PlainBlock::new(id);
    (plain.open, plain.land_passable) = (open, passable);
    plain.fluid = match id {
        "water" => Fluid::Water(8),
        "lava" => Fluid::Lava(8),
        _ => Fluid::None,
    };
    let traits = BlockTraits::from_tags(in_tag)
        | BlockTraits::LAND_PASSABLE.when(passable)
        | BlockTraits::WATER_PASSABLE.when(id == "water")
        | BlockTraits::SOLID.when(!passable && !boxes.is_empty())
        | BlockTraits::FULL_TOP.when(sixteenths == [CUBE])
        | BlockTraits::OPAQUE_CUBE.when(sixteenths == [CUBE] && id != "glass");
    (BlockFacts::new(plain.path_type(in_tag), traits, plain.fluid, &boxes), boxes)
}

pub(crate) fn at(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

/// A mob of a villager's size and speed in block 0 64 0, with all that a host keeps for it.
pub(crate) struct Mob {
    pub(crate) world: World,
    pub(crate) body: Mover,
    pub(crate) navigator: Navigator,
    pub(crate) controls: Controls,
    pub(crate) steering: Steering,
    pub(crate) pathfinder: Pathfinder,
    pub(crate) random: SeededRandom,
    pub(crate) time: i64,
}

impl Mob {
    pub(crate) fn new(id: &str, commands: &[&str]) -> Self {
        let mut body = Mover::new(Vec3::new(0.5, 64.0, 0.5), 0.6, 1.95);
        body.movement_speed = 0.5;
        Self {
            world: World::new(commands),
            body,
            navigator: Navigator::new(Profile::vanilla(id).unwrap()),
            controls: Controls::vanilla(id).unwrap(),
            steering: Steering::default(),
            pathfinder: Pathfinder::new(),
            random: SeededRandom::new(1),
            time: 100,
        }
    }

    fn parts(&mut self) -> (NavContext<'_, World>, &mut Navigator, &Steering, &mut Controls) {
        let Self { world, body, navigator, controls, steering, pathfinder, random, time } = self;
        (NavContext { terrain: world, pathfinder, mover: body, random, time: *time }, navigator, steering, controls)
    }

    pub(crate) fn ask(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        let (mut cx, navigator, ..) = self.parts();
        navigator.find_path(&mut cx, request)
    }

    /// Asks for one block, as a walk target does.
    pub(crate) fn find(&mut self, target: BlockPos) -> Option<PathInfo> {
        self.ask(&request(&[target], 0))
    }

    pub(crate) fn follow(&mut self) -> bool {
        self.navigator.follow(&self.world, &self.body, 0.5)
    }

    pub(crate) fn head_for(&mut self, target: BlockPos) -> PathInfo {
        let path = self.find(target).unwrap();
        assert!(self.follow());
        path
    }

    pub(crate) fn advance(&mut self) {
        self.time = self.time.wrapping_add(1);
        let (mut cx, navigator, steering, controls) = self.parts();
        navigator.advance(&mut cx, steering, &mut controls.movement);
        self.check_kept_state();
    }

    /// The state that a navigator keeps ready is what its path says.
    fn check_kept_state(&self) {
        let (state, path) = (self.navigator.state(), self.navigator.path());
        let told = state.path.map(|info| (info.target, info.end, info.reaches));
        assert_eq!(told, path.map(|path| (path.target(), path.end(), path.reaches())));
        let cells = path.iter().flat_map(|path| path.nodes()).map(|node| Some(node.pos));
        let stations = Vec::from_iter([None].into_iter().chain(cells).chain([None]));
        assert!(stations.windows(2).any(|pair| pair == [state.previous, state.next]), "{state:?}");
    }

    pub(crate) fn recompute(&mut self) {
        let (mut cx, navigator, ..) = self.parts();
        navigator.recompute(&mut cx);
    }

    pub(crate) fn steer(&mut self) {
        self.controls.tick(&mut self.steering, &self.world, &self.body, self.navigator.state(), &mut self.random);
    }
}

pub(crate) fn request(targets: &[BlockPos], reach: u32) -> PathRequest<'_> {
    let mut request = PathRequest::to_any(targets, reach);
    request.snaps_target = true;
    request
}
