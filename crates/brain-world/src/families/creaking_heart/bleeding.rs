//! A heart whose creaking a player has hit: its trails, its sounds and its resin.

use std::collections::VecDeque;

use brain_body::{Cue, Store, sounds, vibrations};
use brain_core::Random;
use brain_data::property::{HEART_STATE, HeartState, LEVEL, WATERLOGGED, joined};
use brain_data::{BlockState, BlockTrait, block_tags, blocks};
use brain_host::{Aabb, BlockPos, Direction, EntityId, GameEvent, SoundCategory, Vec3};

use super::heart_at;
use crate::world::World;

const BLEEDING_TICKS: u8 = 100;
const TOWARDS_THE_CREAKING: u32 = 16_545_810;
const TOWARDS_THE_HEART: u32 = 6_250_335;
/// How many logs from the heart resin may appear.
const DEEPEST: u8 = 2;

/// How far a heart's bleeding has come.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bleeding {
    ticks_left: u8,
    /// The middle of the creaking, where it was last seen.
    wound: Vec3,
}

/// Makes the heart at `pos` bleed, unless it does already.
pub(crate) fn bleed(world: &mut World, pos: BlockPos) {
    const FIRST_TRAILS: u32 = 20;
    let Some(creaking) = world.creaking_of(pos) else { return };
    let wound = world.facts(creaking).bounds().center();
    let Some(heart) = heart_at(world, pos).filter(|heart| heart.bleeding.ticks_left == 0) else { return };
    heart.bleeding = Bleeding { ticks_left: BLEEDING_TICKS, wound };
    (0..FIRST_TRAILS).for_each(|_| trail(world, pos, creaking, TOWARDS_THE_HEART));
    if world.block(pos).get(HEART_STATE) == Some(HeartState::Awake) {
        (0..world.level.random.between(2..=3)).for_each(|_| spread_resin(world, pos));
    }
}

pub(super) fn tick(world: &mut World, pos: BlockPos, creaking: Option<EntityId>) {
    let seen = creaking.map(|creaking| world.facts(creaking).bounds().center());
    let Some(heart) = heart_at(world, pos).filter(|heart| heart.bleeding.ticks_left > 0) else { return };
    let (ticks, wound) = (heart.bleeding.ticks_left, seen.unwrap_or(heart.bleeding.wound));
    heart.bleeding = Bleeding { ticks_left: ticks - 1, wound };
    if let Some(creaking) = creaking.filter(|_| ticks > BLEEDING_TICKS / 2) {
        trail(world, pos, creaking, TOWARDS_THE_CREAKING);
        trail(world, pos, creaking, TOWARDS_THE_HEART);
    }
    if ticks % 10 == 0 {
        let point = wound + (pos.center() - wound) * (1.0 - 0.008 * f64::from(ticks));
        let volume = 0.5 + f32::from(ticks) / 200.0;
        sounds::play_at(world, point.block().center(), "block.creaking_heart.hurt", SoundCategory::Blocks, volume, 1.0);
    }
}

fn trail(world: &mut World, pos: BlockPos, creaking: EntityId, color: u32) {
    let [in_creaking, in_heart] = [world.facts(creaking).bounds(), Aabb::of_block(pos)].map(|bounds| {
        let shares = Vec3::from([(); 3].map(|()| world.level.random.double()));
        bounds.min + (bounds.max - bounds.min).scaled(shares)
    });
    let (from, to) = if color == TOWARDS_THE_HEART { (in_creaking, in_heart) } else { (in_heart, in_creaking) };
    let ticks = world.level.random.between(10..=49);
    world.level.cue(Cue::Trail { from, to, color, ticks });
}

/// Searches the logs around a heart, nearest first, for a side that can take resin.
fn spread_resin(world: &mut World, heart: BlockPos) {
    let is_log = |world: &World, pos| world.catalog().is(world.block(pos), block_tags::PALE_OAK_LOGS);
    let (mut queue, mut visited) = (VecDeque::from([(heart, 0)]), Vec::new());
    while let Some((pos, depth)) = queue.pop_front() {
        if visited.contains(&pos) {
            continue;
        }
        visited.push(pos);
        if is_log(world, pos) && shuffled_sides(world).into_iter().any(|side| coat(world, pos, side)) {
            return;
        }
        if depth < DEEPEST {
            let neighbors = shuffled_sides(world).map(|side| side.step(pos, 1));
            queue.extend(neighbors.into_iter().filter(|&it| is_log(world, it)).map(|log| (log, depth + 1)));
        }
    }
}

/// Puts resin on one side of a log. Says whether there was room.
fn coat(world: &mut World, log: BlockPos, side: Direction) -> bool {
    let (pos, face, clump) = (side.step(log, 1), joined(side.opposite()), BlockState::from(blocks::RESIN_CLUMP));
    let resin = match world.block(pos) {
        state if world.catalog().blocks[state].is(BlockTrait::Air) => clump,
        state if state.block() == blocks::WATER && state.get(LEVEL) == Some(0) => clump.with(WATERLOGGED, true),
        state if state.block() == blocks::RESIN_CLUMP && !state.is(face) => state,
        _ => return false,
    };
    world.set_block(pos, resin.with(face, true));
    sounds::play_at(world, pos.center(), "block.resin.place", SoundCategory::Blocks, 1.0, 1.0);
    vibrations::emit(world, GameEvent::BlockPlace, pos.center(), None);
    true
}

fn shuffled_sides(world: &mut World) -> [Direction; 6] {
    let mut sides = Direction::ALL;
    (&mut world.level.random as &mut dyn Random).shuffle(&mut sides);
    sides
}
