//! A random stream that a test writes.

use std::collections::{BTreeMap, VecDeque};

use brain_core::{LegacyRandom, Random, SeededRandom};

/// A stream whose next results a test can dictate, and which records every draw.
///
/// Each kind of draw has its own queue. A draw takes the next queued result, or else the constant set for its kind,
/// or else a result of the seeded stream underneath. For ints, whatever was set for the bound goes before what was set
/// for any bound. A draw below 1, such as that of a fixed duration, gives 0 and uses up nothing that was queued.
///
/// ```
/// use brain_core::Random;
/// use brain_testkit::ScriptedRandom;
///
/// let mut random = ScriptedRandom::seeded(1);
/// random.ints_below(20, [7]).ints([2]).always_float(0.5);
/// assert_eq!([1, 5, 20].map(|bound| random.int_below(bound)), [0, 2, 7]);
/// assert_eq!(random.float(), 0.5);
/// assert_eq!(random.bounds(), [1, 5, 20]);
/// ```
#[derive(Clone, Debug)]
pub struct ScriptedRandom {
    /// Every draw so far, oldest first.
    pub draws: Vec<Draw>,
    ints_by_bound: BTreeMap<i32, Script<i32>>,
    ints: Script<i32>,
    floats: Script<f32>,
    doubles: Script<f64>,
    booleans: Script<bool>,
    gaussians: Script<f64>,
    fallback: Fallback,
}

/// One draw, with its result.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Draw {
    /// [`Random::int_below`].
    Int {
        /// What it had to be below.
        bound: i32,
        /// What it was.
        result: i32,
    },
    /// [`Random::float`].
    Float(f32),
    /// [`Random::double`].
    Double(f64),
    /// [`Random::boolean`].
    Boolean(bool),
    /// [`Random::gaussian`].
    Gaussian(f64),
}

#[derive(Clone, Debug, Default)]
struct Script<T> {
    queue: VecDeque<T>,
    constant: Option<T>,
}

impl<T: Copy> Script<T> {
    fn next(&mut self) -> Option<T> {
        self.queue.pop_front().or(self.constant)
    }
}

#[derive(Clone, Debug)]
enum Fallback {
    Seeded(SeededRandom),
    Legacy(LegacyRandom),
}

impl Fallback {
    fn stream(&mut self) -> &mut dyn Random {
        match self {
            Self::Seeded(stream) => stream,
            Self::Legacy(stream) => stream,
        }
    }
}

impl ScriptedRandom {
    /// An empty script over a [`SeededRandom`].
    pub fn seeded(seed: u64) -> Self {
        Self::over(Fallback::Seeded(SeededRandom::new(seed)))
    }

    /// An empty script over the game's own generator.
    pub fn legacy(seed: i64) -> Self {
        Self::over(Fallback::Legacy(LegacyRandom::new(seed)))
    }

    fn over(fallback: Fallback) -> Self {
        let (draws, ints_by_bound, ints, floats, doubles, booleans, gaussians) = Default::default();
        Self { draws, ints_by_bound, ints, floats, doubles, booleans, gaussians, fallback }
    }

    /// Queues results for ints of any bound. A draw panics if its result is not below its bound.
    pub fn ints(&mut self, results: impl IntoIterator<Item = i32>) -> &mut Self {
        self.ints.queue.extend(results);
        self
    }

    /// Queues results for ints of one bound.
    pub fn ints_below(&mut self, bound: i32, results: impl IntoIterator<Item = i32>) -> &mut Self {
        self.ints_by_bound.entry(bound).or_default().queue.extend(results);
        self
    }

    /// Queues results for floats.
    pub fn floats(&mut self, results: impl IntoIterator<Item = f32>) -> &mut Self {
        self.floats.queue.extend(results);
        self
    }

    /// Queues results for doubles.
    pub fn doubles(&mut self, results: impl IntoIterator<Item = f64>) -> &mut Self {
        self.doubles.queue.extend(results);
        self
    }

    /// Queues results for booleans.
    pub fn booleans(&mut self, results: impl IntoIterator<Item = bool>) -> &mut Self {
        self.booleans.queue.extend(results);
        self
    }

    /// Queues results for gaussians.
    pub fn gaussians(&mut self, results: impl IntoIterator<Item = f64>) -> &mut Self {
        self.gaussians.queue.extend(results);
        self
    }

    /// Sets the constant for ints of any bound. Where it is too great, a draw gives the most that it can.
    pub fn always_int(&mut self, result: i32) -> &mut Self {
        self.ints.constant = Some(result);
        self
    }

    /// Sets the constant for ints of one bound.
    pub fn always_below(&mut self, bound: i32, result: i32) -> &mut Self {
        self.ints_by_bound.entry(bound).or_default().constant = Some(result);
        self
    }

    /// Sets the constant for floats.
    pub fn always_float(&mut self, result: f32) -> &mut Self {
        self.floats.constant = Some(result);
        self
    }

    /// Sets the constant for doubles.
    pub fn always_double(&mut self, result: f64) -> &mut Self {
        self.doubles.constant = Some(result);
        self
    }

    /// The bounds of the ints drawn so far, oldest first.
    pub fn bounds(&self) -> Vec<i32> {
        self.draws
            .iter()
            .filter_map(|draw| if let Draw::Int { bound, .. } = draw { Some(*bound) } else { None })
            .collect()
    }

    /// How many ints have been drawn with this bound.
    pub fn count_below(&self, bound: i32) -> usize {
        self.bounds().into_iter().filter(|&drawn| drawn == bound).count()
    }

    fn scripted_int(&mut self, bound: i32) -> Option<i32> {
        if bound <= 1 {
            return None;
        }
        let for_bound = self.ints_by_bound.get_mut(&bound).and_then(Script::next);
        for_bound.or_else(|| self.ints.queue.pop_front()).or(self.ints.constant.map(|constant| constant.min(bound - 1)))
    }
}

impl Random for ScriptedRandom {
    fn int_below(&mut self, bound: i32) -> i32 {
        let result = self.scripted_int(bound).unwrap_or_else(|| self.fallback.stream().int_below(bound));
        assert!((0..bound.max(1)).contains(&result), "the script gives {result} for a draw below {bound}");
        self.draws.push(Draw::Int { bound, result });
        result
    }

    fn float(&mut self) -> f32 {
        let result = self.floats.next().unwrap_or_else(|| self.fallback.stream().float());
        self.draws.push(Draw::Float(result));
        result
    }

    fn double(&mut self) -> f64 {
        let result = self.doubles.next().unwrap_or_else(|| self.fallback.stream().double());
        self.draws.push(Draw::Double(result));
        result
    }

    fn boolean(&mut self) -> bool {
        let result = self.booleans.next().unwrap_or_else(|| self.fallback.stream().boolean());
        self.draws.push(Draw::Boolean(result));
        result
    }

    fn gaussian(&mut self) -> f64 {
        let result = self.gaussians.next().unwrap_or_else(|| self.fallback.stream().gaussian());
        self.draws.push(Draw::Gaussian(result));
        result
    }
}
