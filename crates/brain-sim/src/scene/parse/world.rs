//! `time`, `tick`, `difficulty` and `gamerule`.

use brain_data::{UnknownName, bare};

use super::idle::refuse_lacking;
use super::words::Words;
use super::{Parsed, Parser, Scope};
use crate::files::problem::{Problem, choose, choose_key};
use crate::scene::command::{ClockChange, Command, GameRule};
use crate::scene::limits;

const TIMES_OF_DAY: [(&str, i64); 4] = [("day", 1000), ("noon", 6000), ("night", 13_000), ("midnight", 18_000)];
const LONGEST_TIME: i64 = i32::MAX as i64;

type ReadChange = fn(&mut Words<'_>) -> Result<ClockChange, Problem>;

const CLOCK_CHANGES: [(&str, ReadChange); 5] = [
    ("set", set_clock),
    ("add", |words| words.time(-LONGEST_TIME..=LONGEST_TIME).map(ClockChange::Add)),
    ("pause", |_| Ok(ClockChange::Pause)),
    ("resume", |_| Ok(ClockChange::Resume)),
    ("rate", |words| words.number("a rate", 1e-5..=1000.0).map(ClockChange::Rate)),
];

/// What a game rule takes, and what the simulator makes of it.
#[derive(Clone, Copy)]
enum Rule {
    Switch(fn(bool) -> GameRule),
    Count(fn(u32) -> GameRule, u32),
    /// Stored scenes may have -1 for it, which counts as 0.
    Limit(fn(u32) -> GameRule),
    /// A switch of which only the parts for zombies' reinforcements and creaking hearts are simulated.
    Spawning(fn(bool) -> GameRule),
    /// -1 means that there is no bound.
    Radius(fn(Option<u32>) -> GameRule),
    /// Something that the simulator lacks, so it is as if the rule were false.
    AlwaysOff,
    IdleSwitch,
    IdleNumber,
}

const HEEDED: [(&str, Rule); 17] = [
    ("advance_time", Rule::Switch(GameRule::AdvanceTime)),
    ("block_drops", Rule::Switch(GameRule::BlockDrops)),
    ("entity_drops", Rule::Switch(GameRule::EntityDrops)),
    ("fire_spread_radius_around_player", Rule::Radius(GameRule::FireSpreadRadius)),
    ("forgive_dead_players", Rule::Switch(GameRule::ForgiveDeadPlayers)),
    ("lava_source_conversion", Rule::Switch(GameRule::LavaSourceConversion)),
    ("max_block_modifications", Rule::Limit(GameRule::MaxBlockModifications)),
    ("max_command_forks", Rule::Limit(GameRule::MaxCommandForks)),
    ("max_command_sequence_length", Rule::Limit(GameRule::MaxCommandSequenceLength)),
    ("max_entity_cramming", Rule::Count(GameRule::MaxEntityCramming, i32::MAX as u32)),
    ("mob_drops", Rule::Switch(GameRule::MobDrops)),
    ("mob_griefing", Rule::Switch(GameRule::MobGriefing)),
    ("random_tick_speed", Rule::Count(GameRule::RandomTickSpeed, limits::RANDOM_TICK_SPEED)),
    ("spawn_mobs", Rule::Spawning(GameRule::SpawnMobs)),
    ("spawn_monsters", Rule::Spawning(GameRule::SpawnMonsters)),
    ("universal_anger", Rule::Switch(GameRule::UniversalAnger)),
    ("water_source_conversion", Rule::Switch(GameRule::WaterSourceConversion)),
];
const OTHERS: [(&str, Rule); 3] = [
    (
        "advance_weather raids spawn_patrols spawn_phantoms spawn_wandering_traders \
         spawn_wardens spawner_blocks_work spread_vines",
        Rule::AlwaysOff,
    ),
    (
        "allow_entering_nether_using_portals block_explosion_drop_decay command_block_output command_blocks_work \
         drowning_damage elytra_movement_check ender_pearls_vanish_on_death fall_damage fire_damage \
         freeze_damage global_sound_events immediate_respawn keep_inventory limited_crafting \
         locator_bar log_admin_commands mob_explosion_drop_decay natural_health_regeneration player_movement_check \
         projectiles_can_break_blocks pvp reduced_debug_info send_command_feedback show_advancement_messages \
         show_death_messages spectators_generate_chunks tnt_explodes tnt_explosion_drop_decay",
        Rule::IdleSwitch,
    ),
    (
        "max_minecart_speed max_snow_accumulation_height \
         players_nether_portal_creative_delay players_nether_portal_default_delay players_sleeping_percentage \
         respawn_radius",
        Rule::IdleNumber,
    ),
];
/// Former names that are too far from the present ones to be guessed.
const RENAMED: [(&str, &str); 7] = [
    ("doDaylightCycle", "advance_time"),
    ("doMobLoot", "mob_drops"),
    ("doMobSpawning", "spawn_mobs"),
    ("doPatrolSpawning", "spawn_patrols"),
    ("doTileDrops", "block_drops"),
    ("doTraderSpawning", "spawn_wandering_traders"),
    ("doWeatherCycle", "advance_weather"),
];

impl Parser<'_> {
    pub(super) fn time(&mut self, words: &mut Words<'_>) -> Parsed {
        let is_overworld = !words.accept("of")
            || choose("clock", bare(words.next("clock")?), &[("overworld", true), ("the_end", false)])?;
        refuse_lacking("time", "query", words)?;
        let change = words.choice("action", &CLOCK_CHANGES)?(words)?;
        Ok(is_overworld.then_some(Command::Time(change)))
    }

    pub(super) fn tick(&mut self, words: &mut Words<'_>) -> Parsed {
        // The game steps only while frozen, so a scene meant for both may say so.
        if words.accept("freeze") || words.accept("unfreeze") {
            return Ok(None);
        }
        refuse_lacking("tick", "query rate", words)?;
        if self.scope != Scope::Scene {
            return Err(Problem::new(
                "time passes only on the scene's own lines, not in a function or under `execute`",
            ));
        }
        let may_omit_time = words.choice("action", &[("step", true), ("sprint", false)])?;
        let ticks = if may_omit_time && words.left() == 0 { 1 } else { words.time(1..=limits::TICKS.into())? as u32 };
        self.budget.spend_ticks(ticks)?;
        Ok(Some(Command::Tick(ticks)))
    }

    pub(super) fn difficulty(&mut self, words: &mut Words<'_>) -> Parsed {
        Ok(Some(Command::Difficulty(choose_key("difficulty", words.next("difficulty")?)?)))
    }

    pub(super) fn gamerule(&mut self, words: &mut Words<'_>) -> Parsed {
        let name = bare(words.next("game rule")?);
        match rule_named(name)? {
            Rule::Switch(rule) => return Ok(Some(Command::GameRule(rule(words.boolean()?)))),
            Rule::Count(rule, most) => return Ok(Some(Command::GameRule(rule(words.number("a value", 0..=most)?)))),
            Rule::Limit(rule) => {
                let limit = words.number("a value", -1..=i32::MAX)?;
                return Ok(Some(Command::GameRule(rule(limit.max(0) as u32))));
            }
            Rule::Spawning(rule) => {
                let is_on = words.boolean()?;
                self.cautions.extend(is_on.then(|| {
                    format!("natural spawning is not simulated: `{name}` only lets zombies call reinforcements and creaking hearts spawn")
                }));
                return Ok(Some(Command::GameRule(rule(is_on))));
            }
            Rule::Radius(rule) => {
                let radius = words.number("a value", -1..=i32::MAX)?;
                return Ok(Some(Command::GameRule(rule(radius.try_into().ok()))));
            }
            Rule::AlwaysOff => {
                self.cautions.extend(words.boolean()?.then(|| format!("`{name}` is not simulated and stays false")));
            }
            Rule::IdleSwitch => drop(words.boolean()?),
            Rule::IdleNumber => drop(words.number("a value", -1..=i32::MAX)?),
        }
        Ok(None)
    }
}

fn set_clock(words: &mut Words<'_>) -> Result<ClockChange, Problem> {
    if words.peek().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
        choose("time of day", bare(words.next("time")?), &TIMES_OF_DAY).map(ClockChange::SkipTo)
    } else {
        words.time(0..=LONGEST_TIME).map(ClockChange::Set)
    }
}

fn rule_named(name: &str) -> Result<Rule, Problem> {
    let others = OTHERS.iter().flat_map(|&(names, rule)| names.split(' ').map(move |name| (name, rule)));
    let rules = HEEDED.into_iter().chain(others);
    rules.clone().find(|&(known, _)| known == name).map(|(_, rule)| rule).ok_or_else(|| {
        let unknown = UnknownName::new("game rule", name, rules.map(|(known, _)| known));
        let renamed = RENAMED.iter().find(|&&(former, _)| former == name).map(|&(_, present)| present.to_owned());
        UnknownName { suggestion: renamed.or(unknown.suggestion), ..unknown }.into()
    })
}
