//! The commands that run a part of a saved world, where and when it was saved.

use brain_data::Catalog;
use brain_host::BlockPos;
use brain_world::{MAX_Y, MIN_Y, Region, Updates};
use rustc_hash::FxHashSet;

use super::command::{ClockChange, Command, GameRule};
use super::exhibit::glass;
use super::limits::{self, Budget};
use super::template::Template;
use super::transform::{Mirror, Transform};
use crate::files::problem::Problem;
use crate::files::save::{Level, Save};

/// How far the wall rises above the highest block.
const PARAPET: i32 = 3;

/// The world's settings, a wall and a floor around the area, and all that is in it. Also gives what the user should
/// know of it.
pub(super) fn commands(save: Save, catalog: &Catalog) -> Result<(Vec<Command>, Vec<String>), Problem> {
    let Save { area, level, build, tickets, absent_chunks } = save;
    let transform = Transform { origin: area.min, mirror: Mirror::None, quarter_turns: 0 };
    let template = Template::of(build, catalog)?;
    let (mut placement, mut remarks) = template.place(transform, Updates::Strict, &mut Budget::default(), catalog)?;
    // Nothing has moved, and the time is known.
    placement.asides.clear();
    let recorded: FxHashSet<_> = tickets.iter().map(|&(pos, _)| pos).collect();
    placement.claims.retain(|site| !recorded.contains(site));
    placement.claims.extend(tickets.into_iter().flat_map(|(pos, out)| std::iter::repeat_n(pos, out.into())));

    remarks.extend(
        (absent_chunks > 0)
            .then(|| format!("the game has not generated {absent_chunks} of its chunks, which stay empty")),
    );
    remarks.extend(level.clock.is_none().then(|| "no file tells its time of day, so it starts at 0".to_owned()));
    let top = placement.structure.blocks.iter().map(|(pos, _)| pos.y).max().unwrap_or(area.min.y);
    let mut commands = settings(&level);
    commands.extend(enclosure(area, top).map(glass));
    commands.push(Command::Place(placement));
    Ok((commands, remarks))
}

/// It stands for the terrain that is cut off, so that no water runs out and no mob falls into the void.
fn enclosure(Region { min, max }: Region, top: i32) -> impl Iterator<Item = Region> {
    let (low, high) = (min.offset(-1, 0, -1), BlockPos::new(max.x + 1, (top + PARAPET).min(MAX_Y), max.z + 1));
    let floor = (min.y > MIN_Y).then(|| Region::between(low.below(), BlockPos { y: min.y - 1, ..high }));
    let walls = [
        Region::between(low, BlockPos { x: low.x, ..high }),
        Region::between(low, BlockPos { z: low.z, ..high }),
        Region::between(BlockPos { x: high.x, ..low }, high),
        Region::between(BlockPos { z: high.z, ..low }, high),
    ];
    floor.into_iter().chain(walls)
}

fn settings(level: &Level) -> Vec<Command> {
    let rules = level.rules.iter().filter_map(|(name, value)| rule(name, *value)).map(Command::GameRule);
    let clock = level.clock.map(|clock| Command::Time(ClockChange::Set(clock.clamp(0, i64::MAX / 2))));
    rules.chain(clock).chain(level.difficulty.map(Command::Difficulty)).collect()
}

/// By its name before 1.21.11, or since.
fn rule(name: &str, value: i64) -> Option<GameRule> {
    let (is_on, count) = (value != 0, value.clamp(0, i32::MAX.into()) as u32);
    Some(match name {
        "doDaylightCycle" | "advance_time" => GameRule::AdvanceTime(is_on),
        "doEntityDrops" | "entity_drops" => GameRule::EntityDrops(is_on),
        "doMobLoot" | "mob_drops" => GameRule::MobDrops(is_on),
        "doMobSpawning" | "spawn_mobs" => GameRule::SpawnMobs(is_on),
        "doTileDrops" | "block_drops" => GameRule::BlockDrops(is_on),
        "lavaSourceConversion" | "lava_source_conversion" => GameRule::LavaSourceConversion(is_on),
        "maxEntityCramming" | "max_entity_cramming" => GameRule::MaxEntityCramming(count),
        "mobGriefing" | "mob_griefing" => GameRule::MobGriefing(is_on),
        "randomTickSpeed" | "random_tick_speed" => GameRule::RandomTickSpeed(count.min(limits::RANDOM_TICK_SPEED)),
        "spawnMonsters" | "spawn_monsters" => GameRule::SpawnMonsters(is_on),
        "universalAnger" | "universal_anger" => GameRule::UniversalAnger(is_on),
        "waterSourceConversion" | "water_source_conversion" => GameRule::WaterSourceConversion(is_on),
        _ => return None,
    })
}
