//! `gamerule` and `time`.

use brain_host::GameRule as MindRule;
use brain_world::Store;

use super::Simulation;
use crate::scene::{ClockChange, GameRule};

/// The game rules that only commands heed.
#[derive(Debug)]
pub(super) struct CommandRules {
    pub(super) max_block_modifications: u32,
    pub(super) max_command_forks: u32,
    pub(super) max_command_sequence_length: u32,
}

impl Default for CommandRules {
    fn default() -> Self {
        Self { max_block_modifications: 32_768, max_command_forks: 65_536, max_command_sequence_length: 65_536 }
    }
}

impl Simulation<'_> {
    pub(super) fn set_rule(&mut self, rule: GameRule) {
        let level = self.world.level_mut();
        let (rules, for_minds) = (&mut level.rules, &mut level.info.rules);
        match rule {
            GameRule::AdvanceTime(is_on) => rules.advance_time = is_on,
            GameRule::BlockDrops(is_on) => rules.block_drops = is_on,
            GameRule::EntityDrops(is_on) => rules.entity_drops = is_on,
            GameRule::SpawnMobs(is_on) => rules.spawn_mobs = is_on,
            GameRule::SpawnMonsters(is_on) => rules.spawn_monsters = is_on,
            GameRule::FireSpreadRadius(radius) => rules.fire_spread_radius_around_player = radius,
            GameRule::LavaSourceConversion(is_on) => rules.lava_source_conversion = is_on,
            GameRule::WaterSourceConversion(is_on) => rules.water_source_conversion = is_on,
            GameRule::MobDrops(is_on) => rules.mob_drops = is_on,
            GameRule::MaxEntityCramming(limit) => rules.max_entity_cramming = limit,
            GameRule::RandomTickSpeed(speed) => rules.random_tick_speed = speed,
            GameRule::ForgiveDeadPlayers(is_on) => for_minds.set(MindRule::ForgiveDeadPlayers, is_on),
            GameRule::MobGriefing(is_on) => for_minds.set(MindRule::MobGriefing, is_on),
            GameRule::UniversalAnger(is_on) => for_minds.set(MindRule::UniversalAnger, is_on),
            GameRule::MaxBlockModifications(limit) => self.rules.max_block_modifications = limit,
            GameRule::MaxCommandForks(limit) => self.rules.max_command_forks = limit,
            GameRule::MaxCommandSequenceLength(limit) => self.rules.max_command_sequence_length = limit,
        }
    }

    pub(super) fn change_clock(&mut self, change: ClockChange) {
        let level = self.world.level_mut();
        match change {
            ClockChange::Set(ticks) => level.set_clock(ticks),
            ClockChange::Add(ticks) => level.info.clock = (level.info.clock + ticks).max(0),
            ClockChange::SkipTo(tick_of_day) => level.skip_clock_to(tick_of_day),
            ClockChange::Pause => level.pace.is_paused = true,
            ClockChange::Resume => level.pace.is_paused = false,
            ClockChange::Rate(rate) => level.pace.rate = rate,
        }
    }
}
