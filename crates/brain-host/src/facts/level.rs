//! What a brain knows of its level as a whole.

use brain_core::closed_set;
use brain_core::vanilla::{BlockPos, Dimension, KeySet};

use crate::geometry::Aabb;

/// The facts about a level that hold for a whole call.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LevelInfo {
    /// The game time, in ticks.
    pub time: i64,
    /// The overworld's clock, which schedules follow in every dimension. It keeps counting past 24000.
    pub clock: i64,
    /// Which dimension this is.
    pub dimension: Dimension,
    /// The difficulty.
    pub difficulty: Difficulty,
    /// The game rules that are on.
    pub rules: GameRules,
    /// The lowest y at which blocks can stand.
    pub min_y: i32,
    /// The highest y at which blocks can stand.
    pub max_y: i32,
    /// The world border.
    pub border: Border,
    /// 0 in the overworld, 0.1 in the nether and 0.25 in the end.
    pub ambient_light: f32,
}

impl LevelInfo {
    /// The overworld of a new game on normal difficulty, with both clocks at `time`.
    pub fn new(time: i64) -> Self {
        Self {
            time,
            clock: time,
            dimension: Dimension::OVERWORLD,
            difficulty: Difficulty::Normal,
            rules: [GameRule::MobGriefing, GameRule::ForgiveDeadPlayers].into(),
            min_y: -64,
            max_y: 319,
            border: Border::DEFAULT,
            ambient_light: 0.0,
        }
    }

    /// Whether a game rule is on.
    #[inline]
    pub fn allows(&self, rule: GameRule) -> bool {
        self.rules.contains(rule)
    }
}

/// How hard the game is at one place, from 0 to 6.75.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct LocalDifficulty(pub f32);

impl LocalDifficulty {
    /// That of a chunk in which players have spent so many ticks.
    pub fn new(level: &LevelInfo, inhabited_ticks: i64) -> Self {
        const MOON: [f32; 8] = [1.0, 0.75, 0.5, 0.25, 0.0, 0.25, 0.5, 0.75];
        let moon = MOON[level.clock.div_euclid(24_000).rem_euclid(8) as usize];
        let age = ((level.clock as f32 - 72_000.0) / 1_440_000.0).clamp(0.0, 1.0) * 0.25;
        let weight = if level.difficulty == Difficulty::Hard { 1.0 } else { 0.75 };
        let mut local = (inhabited_ticks as f32 / 3_600_000.0).clamp(0.0, 1.0) * weight + age.min(moon * 0.25);
        if level.difficulty == Difficulty::Easy {
            local *= 0.5;
        }
        Self(f32::from(level.difficulty.id()) * (0.75 + age + local))
    }

    /// From 0 to 1: what scales the chances of armor, enchantments and the like.
    pub fn special_factor(self) -> f32 {
        ((self.0 - 2.0) / 2.0).clamp(0.0, 1.0)
    }
}

/// The square that the world border encloses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Border {
    /// The x of its middle.
    pub center_x: f64,
    /// The z of its middle.
    pub center_z: f64,
    /// Half its width.
    pub radius: f64,
}

impl Border {
    /// The border of a new game.
    pub const DEFAULT: Self = Self { center_x: 0.0, center_z: 0.0, radius: 29_999_984.0 };

    /// Whether a block's column is inside.
    pub fn contains(self, block: BlockPos) -> bool {
        self.covers(block.x.into(), block.z.into())
    }

    /// Whether a whole box is inside.
    pub fn encloses(self, bounds: Aabb) -> bool {
        const SLACK: f64 = 1e-5;
        self.covers(bounds.min.x, bounds.min.z) && self.covers(bounds.max.x - SLACK, bounds.max.z - SLACK)
    }

    fn covers(self, x: f64, z: f64) -> bool {
        let inside = -self.radius..self.radius;
        inside.contains(&(x - self.center_x)) && inside.contains(&(z - self.center_z))
    }
}

/// A set of [`GameRule`]s.
pub type GameRules = KeySet<GameRule>;

closed_set! {
    /// The game rules that brains read.
    GameRule {
        ForgiveDeadPlayers = "minecraft:forgive_dead_players",
        MobGriefing = "minecraft:mob_griefing",
        UniversalAnger = "minecraft:universal_anger",
    }
}

closed_set! {
    /// A difficulty, from the lowest up.
    Difficulty {
        Peaceful = "peaceful",
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Difficulty {
    /// The game's number for it, from 0 to 3.
    pub const fn id(self) -> u8 {
        self as u8
    }
}
