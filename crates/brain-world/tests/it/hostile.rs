//! Ids that are stale or made up, and positions at the edges of their types. No call may panic.

use brain_body::aim::BlockHit;
use brain_core::{Compound, Random, SeededRandom, Tag};
use brain_data::{BlockId, Catalog, ItemStack, blocks, entity_types};
use brain_host::{BlockPos, Direction, EntityId, EquipmentSlot, ItemId, Key, Section, Vec3};
use brain_world::{BlockGetter, ChunkPos, Fill, GameMode, Region, SavedChunk, SavedTick, Store, World};

use crate::yard::{run, spot, yard};

const SEEDS: u64 = 24;
const CALLS: u32 = 400;
const FAR_BLOCKS: [i32; 8] = [i32::MIN, i32::MIN + 1, -30_000_000, -65, 320, 30_000_000, i32::MAX - 1, i32::MAX];
const FAR_POINTS: [f64; 6] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -3e7, 2_147_483_647.5];
const BUSY_BLOCKS: [BlockId; 12] = [
    blocks::BELL,
    blocks::CHEST,
    blocks::COMPOSTER,
    blocks::FARMLAND,
    blocks::GLOWSTONE,
    blocks::JUKEBOX,
    blocks::LECTERN,
    blocks::OAK_DOOR,
    blocks::OAK_FENCE,
    blocks::RED_BED,
    blocks::WATER,
    blocks::WHEAT,
];

#[test]
fn a_stale_id_never_reaches_the_entity_that_took_its_place() {
    let mut world = yard();
    let (player, gone) = (world.add_player("Alex", spot(4, 5)), world.spawn(entity_types::GOAT, spot(5, 5)));
    world.remove(gone);
    run(&mut world, 2);
    let successor = world.spawn(entity_types::GOAT, spot(5, 5));
    assert!(world.entity(gone).is_none() && world.mind(gone).is_none() && world.save_entity(gone).is_none());
    assert!(!world.attack(player, gone));
    world.remove(gone);
    assert!(world.is_alive(successor) && !world.body(successor).is_wounded());
}

#[test]
fn no_call_panics_and_every_body_stays_somewhere() {
    for seed in 0..SEEDS {
        let mut world = yard();
        let ids = vec![world.add_player("Alex", spot(8, 8)), EntityId(0), EntityId(1), EntityId(u64::MAX)];
        let mut caller = Caller { random: SeededRandom::new(seed), ids, chunks: Vec::new() };
        for call in 0..CALLS {
            caller.call(&mut world);
            for (_, body) in world.entities() {
                let is_finite = body.facts.position.to_array().iter().all(|at| at.is_finite());
                assert!(is_finite, "seed {seed}, call {call}: a {} is nowhere", body.record.name);
            }
        }
    }
}

/// A server that calls whatever it likes.
struct Caller {
    random: SeededRandom,
    /// Every id that it has ever seen, and some that it made up.
    ids: Vec<EntityId>,
    chunks: Vec<SavedChunk>,
}

impl Caller {
    fn call(&mut self, world: &mut World) {
        let (id, other, pos, point) = (self.id(), self.id(), self.pos(), self.point());
        let player = self.pick(&[self.ids[0], id]);
        let block = self.block();
        match self.random.int_below(22) {
            0 | 1 => {
                let kinds = Vec::from_iter(Catalog::vanilla().entities.iter().map(|record| record.id));
                let brainy = [entity_types::VILLAGER, entity_types::PIGLIN, entity_types::GOAT, entity_types::WARDEN];
                let kinds = [self.pick(&kinds), self.pick(&brainy)];
                let kind = self.pick(&kinds);
                self.ids.push(world.spawn(kind, point));
            }
            2 => self.ids.push(world.add_player("Sam", point)),
            3 => world.remove(other),
            4 => world.move_player(player, point, self.number(0) as f32, self.number(0) as f32),
            5 => world.set_game_mode(player, self.pick(&[GameMode::Survival, GameMode::Creative, GameMode::Spectator])),
            6 => {
                let item = ItemId(self.pick(&[0, 1, 900, u32::MAX]));
                let stack = ItemStack::new(item, self.pick(&[0, 1, 65, u32::MAX]));
                world.equip(id, self.pick(EquipmentSlot::ALL), Some(stack));
            }
            7 => _ = (world.use_entity(player, other), world.attack(player, other)),
            8 => _ = (world.left_click(player), world.right_click(player)),
            9 => {
                world.set_block(pos, block);
                world.use_block(player, BlockHit { pos, face: Direction::South, point });
            }
            10 => _ = world.break_block(pos),
            11 => world.fill(&Fill::new(Region::between(pos, BlockPos { y: pos.y.saturating_add(1), ..pos }), block)),
            12 => world.schedule(SavedTick { pos, block, delay: self.pick(&FAR_BLOCKS), priority: i8::MIN }),
            13 => {
                let mut states = [brain_data::BlockState::AIR; 4096];
                (states[0], states[4095]) = (block.into(), block.into());
                world.set_section(Section::of(pos), &states);
            }
            14 => {
                let chunk = self.pick(&[ChunkPos::of(pos), ChunkPos::of(pos), ChunkPos { x: pos.x, z: pos.z }]);
                self.chunks.extend(world.unload_chunk(chunk));
            }
            15 | 16 => {
                if let Some(mut saved) = self.chunks.pop() {
                    saved.pos = self.pick(&[saved.pos, saved.pos, ChunkPos { x: pos.x, z: pos.z }]);
                    world.load_chunk(&saved);
                    self.ids.extend(world.entities().map(|(id, _)| id));
                }
            }
            17 => {
                if let Some(mut saved) = world.save_entity(id) {
                    saved.remove("UUID");
                    saved.extend(self.placing());
                    self.ids.extend(world.load_entity(&saved));
                }
            }
            18 => world.merge_entity(id, &self.placing()),
            19 => {
                _ = (world.blocks().light(pos), world.blocks().surface(pos.x, pos.z), world.save_block_entity(pos));
                _ = (world.mind(id).is_some(), world.with_mind(id, |_, host| host.block(pos)));
            }
            _ => run(world, 5),
        }
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.int_below(choices.len() as i32) as usize]
    }

    fn id(&mut self) -> EntityId {
        self.pick(&self.ids.clone())
    }

    fn block(&mut self) -> BlockId {
        let any = self.pick(&Vec::from_iter(BlockId::all()));
        if self.random.one_in(3) { any } else { self.pick(&BUSY_BLOCKS) }
    }

    fn pos(&mut self) -> BlockPos {
        let mut near = |low: i32, span: i32| {
            if self.random.one_in(6) { self.pick(&FAR_BLOCKS) } else { low + self.random.int_below(span) }
        };
        BlockPos::new(near(12, 8), near(63, 3), near(6, 4))
    }

    fn number(&mut self, low: i32) -> f64 {
        if self.random.one_in(6) { self.pick(&FAR_POINTS) } else { f64::from(low) + 4.0 * self.random.double() }
    }

    fn point(&mut self) -> Vec3 {
        Vec3::new(self.number(14), self.number(64), self.number(6))
    }

    /// The keys that put an entity somewhere, and set it moving.
    fn placing(&mut self) -> Compound {
        let list = |point: Vec3| Tag::List(point.to_array().map(Tag::Double).into());
        let motion = Vec3::new(self.number(-2), self.number(-2), self.number(-2));
        let rotation = Tag::List([self.number(0), self.number(0)].map(|angle| Tag::Float(angle as f32)).into());
        let keys = [("Pos", list(self.point())), ("Motion", list(motion)), ("Rotation", rotation)];
        Compound::from(keys.map(|(key, tag)| (key.into(), tag)))
    }
}
