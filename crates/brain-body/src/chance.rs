//! The random streams of a level, how they are seeded, and the log of their draws.

use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use brain_core::{LegacyRandom, Random, split_mix};
use brain_data::LootTableId;

/// What every stream of one run is seeded from. No stream is seeded by a draw from another, so one more draw in a mob
/// changes no other stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seeds(u64);

/// What a seed is for. The numbers are part of the seeding.
#[derive(Clone, Copy)]
enum Purpose {
    Level = 0,
    Body = 1,
    Shuffles = 4,
    World = 5,
    Ids = 6,
    RandomTicks = 7,
}

impl Seeds {
    /// The seeds of one of several runs, counted from 0.
    pub fn of_run(seed: u64, run: u64) -> Self {
        Self(split_mix(split_mix(seed).wrapping_add(run)))
    }

    /// The world's seed, from which loot sequences start.
    pub fn world(self) -> u64 {
        self.seed(Purpose::World, 0)
    }

    /// Where the counter starts that picks the places of random ticks.
    pub fn random_ticks(self) -> i32 {
        self.seed(Purpose::RandomTicks, 0) as i32
    }

    pub(crate) fn level(self) -> u64 {
        self.seed(Purpose::Level, 0)
    }

    pub(crate) fn shuffles(self) -> u64 {
        self.seed(Purpose::Shuffles, 0)
    }

    /// That of the entity before which so many were made, and of its mind's gates.
    pub(crate) fn body(self, made: u64) -> u64 {
        self.seed(Purpose::Body, made)
    }

    /// The game's small number of that entity.
    pub(crate) fn entity_number(self, made: u64) -> i32 {
        (1 + (self.seed(Purpose::Ids, 0) >> 54)).wrapping_add(made) as i32
    }

    fn seed(self, purpose: Purpose, index: u64) -> u64 {
        split_mix(self.0.wrapping_add((purpose as u64) << 32).wrapping_add(index))
    }
}

/// The seeds of the first run.
impl From<u64> for Seeds {
    fn from(seed: u64) -> Self {
        Self::of_run(seed, 0)
    }
}

/// One of a level's streams: a generator of the game's, whose draws can be [logged](crate::LevelState::log_draws).
#[derive(Clone, Debug)]
pub struct RandomStream<R = LegacyRandom> {
    generator: R,
    log: Option<Box<(StreamName, DrawLog)>>,
}

/// Which stream a draw came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StreamName {
    /// The level's.
    Level,
    /// The one for list shuffles.
    Shuffle,
    /// That of the body with this [`made`](crate::EntityBody::made).
    Body(u64),
    /// That of a gate of such a body's mind, by the order of their first shuffles.
    Gate(u64, u16),
    /// The sequence of a loot table.
    Loot(LootTableId),
}

/// What was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawKind {
    /// A whole number below this bound.
    Int(i32),
    /// 64 bits.
    Long,
    /// True or false.
    Bool,
    /// A fraction of 24 bits.
    Float,
    /// A fraction of 53 bits.
    Double,
    /// A normally distributed number.
    Gaussian,
}

/// An entry of the log of draws.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draw {
    /// Its stream.
    pub stream: StreamName,
    /// Its kind.
    pub kind: DrawKind,
    /// The code that wanted it.
    pub caller: &'static Location<'static>,
}

/// The draws of all streams of a level, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct DrawLog(Arc<Mutex<Vec<Draw>>>);

impl DrawLog {
    #[cold]
    #[track_caller]
    pub(crate) fn add(&self, stream: &StreamName, kind: DrawKind) {
        self.draws().push(Draw { stream: *stream, kind, caller: Location::caller() });
    }

    pub(crate) fn draws(&self) -> MutexGuard<'_, Vec<Draw>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R> RandomStream<R> {
    pub(crate) fn new(generator: R, name: StreamName, log: Option<&DrawLog>) -> Self {
        Self { generator, log: log.map(|log| Box::new((name, log.clone()))) }
    }

    pub(crate) fn into_generator(self) -> R {
        self.generator
    }

    pub(crate) fn log_to(&mut self, name: StreamName, log: &DrawLog) {
        self.log = Some(Box::new((name, log.clone())));
    }

    #[inline]
    #[track_caller]
    fn drawing(&mut self, kind: DrawKind) -> &mut R {
        if let Some((name, log)) = self.log.as_deref() {
            log.add(name, kind);
        }
        &mut self.generator
    }
}

impl RandomStream {
    pub(crate) fn seeded(seed: u64, name: StreamName, log: Option<&DrawLog>) -> Self {
        Self::new(LegacyRandom::new(seed as i64), name, log)
    }

    /// The generator's 48 bits.
    pub fn state(&self) -> u64 {
        self.generator.state()
    }

    /// 64 random bits.
    #[track_caller]
    pub fn long(&mut self) -> i64 {
        self.drawing(DrawKind::Long).long()
    }

    /// Makes draws whose results only clients use, such as the places of particles.
    #[track_caller]
    pub fn discard(&mut self, count: u32, kind: DrawKind) {
        for _ in 0..count {
            match kind {
                DrawKind::Int(bound) => _ = self.int_below(bound),
                DrawKind::Long => _ = self.long(),
                DrawKind::Bool => _ = self.boolean(),
                DrawKind::Float => _ = self.float(),
                DrawKind::Double => _ = self.double(),
                DrawKind::Gaussian => _ = self.gaussian(),
            }
        }
    }
}

impl<R: Random> Random for RandomStream<R> {
    #[inline]
    fn int_below(&mut self, bound: i32) -> i32 {
        self.drawing(DrawKind::Int(bound)).int_below(bound)
    }

    #[inline]
    fn float(&mut self) -> f32 {
        self.drawing(DrawKind::Float).float()
    }

    #[inline]
    fn double(&mut self) -> f64 {
        self.drawing(DrawKind::Double).double()
    }

    fn boolean(&mut self) -> bool {
        self.drawing(DrawKind::Bool).boolean()
    }

    fn gaussian(&mut self) -> f64 {
        self.drawing(DrawKind::Gaussian).gaussian()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_are_those_of_the_recordings() {
        let seeds = Seeds::from(9329);
        assert_eq!(
            [seeds.level(), seeds.body(0), seeds.shuffles(), seeds.world()],
            [0x00FF_2DF2_E350_A1C3, 0x6FCB_F443_13A6_1B2E, 0x8183_33CF_D758_5179, 0x8AC7_DDB0_6376_21ED]
        );
        assert_eq!(seeds.entity_number(0), 399);
    }
}
