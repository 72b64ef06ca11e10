//! One run of a farm, played for as long as its verdict needs, and what it came to.

use std::collections::{BTreeMap, BTreeSet};

use brain_data::{entity_types, items};
use brain_host::ItemId;

use super::DAY;
use super::books::Rises;
use super::judging::{Jam, Pulse};
use super::plan::{Farm, Refusal};
use super::product::Product;
use super::trial::Trial;
use crate::survey::Missing;

/// How long a run may go on after its measured ticks, to see whether it stops.
pub(super) const MOST_FOLLOW_UP: u32 = 8 * DAY;
/// The ticks between two reports of progress, and between two looks at a run that is followed up.
const STRIDE: u32 = 1000;
/// A window is counted in so many equal spans, whose spread gives the interval of a single run.
pub(super) const SPANS: usize = 8;
const CURVE_POINTS: u32 = 192;
/// How many runs keep their curves.
const PLOTTED_RUNS: u32 = 32;
/// Fewer rises make no rate.
const FEWEST_RISES: u32 = 4;

#[derive(Debug)]
pub(super) struct Outcome {
    pub(super) main: Option<(Product, Rises)>,
    /// For how long it was played.
    pub(super) ticks: u32,
    pub(super) measured: Window,
    /// Its first and its last days, as many of each as fit. Mobs keep a daily round, so only whole days compare.
    pub(super) ends: Option<[Window; 2]>,
    pub(super) stop: Option<Stop>,
    /// Why it has stopped or made nothing, as far as its books tell.
    pub(super) causes: Vec<String>,
    /// The causes leave nothing for its mobs to tell.
    pub(super) is_explained: bool,
    /// The products that deserve a row even if they come to 0.
    pub(super) seen: BTreeSet<Product>,
    /// What its mobs could have made.
    pub(super) expected: Vec<Product>,
    /// Each with the tick at which it would run out.
    pub(super) stocks: Vec<(ItemId, u64)>,
    pub(super) curves: BTreeMap<Product, Vec<(u32, i64)>>,
    pub(super) ignored: Vec<Missing>,
    /// Each with its line of the scene.
    pub(super) warnings: Vec<(usize, String)>,
    /// In entity ticks.
    pub(super) work: u64,
}

#[derive(Debug)]
pub(super) struct Stop {
    pub(super) tick: u32,
    pub(super) running: Option<Window>,
    pub(super) after: Window,
}

/// The gains over some ticks.
#[derive(Debug)]
pub(super) struct Window {
    /// Of each span.
    pub(super) ticks: [u32; SPANS],
    pub(super) net: BTreeMap<Product, [i64; SPANS]>,
    pub(super) stored: BTreeMap<Product, [i64; SPANS]>,
}

/// `progress` hears of the planned ticks as they pass.
pub(super) fn play(farm: &Farm<'_>, run: u32, progress: &dyn Fn(u64)) -> Result<Outcome, Refusal> {
    let scene = farm.scene_of(run);
    let mut trial = Trial::new(farm, &scene, run);
    for end in [farm.plan.warm_up, farm.plan.end()] {
        while trial.tick < end {
            let ticks = STRIDE.min(end - trial.tick);
            trial.play_until(trial.tick + ticks)?;
            progress(ticks.into());
        }
    }
    let main = trial.main_product();
    while main.is_some_and(|main| trial.is_undecided(main)) {
        trial.play_until(trial.tick + STRIDE)?;
    }
    Ok(trial.conclude(main, run))
}

impl Trial<'_> {
    fn is_undecided(&self, main: Product) -> bool {
        let left = (self.farm.plan.end() + MOST_FOLLOW_UP).saturating_sub(self.tick);
        let runs_out_soon = || self.dwindling_stocks().any(|(_, lasts)| lasts + u64::from(LEAD) <= left.into());
        /// The time that it takes to be sure of a stop.
        const LEAD: u32 = 2 * DAY + STRIDE;
        let pulse = self.rises(main).map(|rises| rises.pulse(self.tick));
        left > 0
            && match (pulse, self.jam(main).map(|jam| jam.pulse)) {
                (Some(Pulse::Stopped), _) | (_, Some(Pulse::Stopped)) => false,
                (Some(Pulse::Quiet), _) | (_, Some(Pulse::Quiet)) => true,
                _ => self.farm.request.ticks.is_none() && runs_out_soon(),
            }
    }

    fn conclude(self, main: Option<Product>, run: u32) -> Outcome {
        let main = main.and_then(|product| Some((product, self.rises(product)?)));
        let jam = main.and_then(|(product, _)| self.jam(product)).filter(|jam| jam.pulse == Pulse::Stopped);
        let stop = main.and_then(|(product, rises)| self.stop(product, rises, jam));
        let causes = if main.is_none() || stop.is_some() { self.causes(jam) } else { Vec::new() };
        let moved = self.handled.iter().chain(self.books.stored.keys()).map(|&item| Product::Item(item));
        let has_villagers =
            self.living(entity_types::VILLAGER) > 0 || self.losses.contains_key(&entity_types::VILLAGER);
        let of_villagers = [
            Product::Mob(entity_types::IRON_GOLEM),
            Product::Mob(entity_types::VILLAGER),
            Product::Item(items::IRON_INGOT),
        ];
        let curve = |product| {
            let ticks = (0..=CURVE_POINTS).map(|point| share(self.tick, point, CURVE_POINTS));
            (product, ticks.map(|tick| (tick, self.books.net_at(product, tick))).collect())
        };
        let (start, end, whole_days) =
            (self.farm.plan.warm_up, self.farm.plan.end(), self.farm.plan.ticks / 2 / DAY * DAY);
        Outcome {
            main,
            ticks: self.tick,
            measured: self.window(start, end),
            ends: (whole_days > 0)
                .then(|| [self.window(start, start + whole_days), self.window(end - whole_days, end)]),
            stop,
            causes,
            is_explained: jam.is_some_and(|jam| jam.full.is_some()) || self.farm.survey.lacks_mobs(self.farm.scene),
            seen: self.books.net.keys().copied().chain(moved).chain(self.farm.product).collect(),
            expected: if has_villagers { of_villagers.into() } else { Vec::new() },
            stocks: self.dwindling_stocks().map(|(item, lasts)| (item, lasts + u64::from(self.tick))).collect(),
            curves: self.books.net.keys().copied().filter(|_| run < PLOTTED_RUNS).map(curve).collect(),
            ignored: self.findings.iter().cloned().collect(),
            work: self.work,
            warnings: self.simulation.recorder.into_warnings(),
        }
    }

    fn stop(&self, main: Product, rises: Rises, jam: Option<Jam>) -> Option<Stop> {
        let (first, last, count) = match jam {
            Some(jam) => (rises.first, jam.since.max(rises.first), rises.count),
            None if rises.pulse(self.tick) == Pulse::Stopped => self.time_at_work(main, rises),
            None => return None,
        };
        let has_rate = count >= FEWEST_RISES && last - first >= STRIDE / 2;
        let running = has_rate.then(|| self.window(first, last));
        // What the last mob drops comes a little later, and does not last.
        let settled = last + (self.tick - last) / 2;
        Some(Stop { tick: last, running, after: self.window(settled, self.tick) })
    }

    /// The first and the last tick at which the farm made something, and how often it did. An item may be one of many
    /// that a single source gives by chance, so those that have ended with it count too.
    fn time_at_work(&self, main: Product, rises: Rises) -> (u32, u32, u32) {
        let items = self.books.net.iter().filter(|(product, _)| !main.is_mob() && !product.is_mob());
        let all = items.filter_map(|(_, series)| series.rises());
        let fellows = all
            .filter(|other| *other != rises && other.last < rises.last.midpoint(self.tick).min(rises.last + DAY / 2));
        fellows.fold((rises.first, rises.last, rises.count), |(first, last, count), other| {
            let is_of_a_piece = other.first + DAY / 2 > rises.first;
            (if is_of_a_piece { first.min(other.first) } else { first }, last.max(other.last), count + other.count)
        })
    }

    /// From the end of one tick to the end of another.
    fn window(&self, from: u32, to: u32) -> Window {
        let edge = |span: usize| from + share(to - from, span as u32, SPANS as u32);
        let gains = |count: &dyn Fn(u32) -> i64| std::array::from_fn(|span| count(edge(span + 1)) - count(edge(span)));
        let stored = self.books.stored.iter().map(|(&item, series)| (Product::Item(item), series));
        Window {
            ticks: std::array::from_fn(|span| edge(span + 1) - edge(span)),
            net: self.books.net.iter().map(|(&product, series)| (product, gains(&|tick| series.at(tick)))).collect(),
            stored: stored.map(|(product, series)| (product, gains(&|tick| series.at(tick)))).collect(),
        }
    }
}

fn share(ticks: u32, part: u32, parts: u32) -> u32 {
    (u64::from(ticks) * u64::from(part) / u64::from(parts)) as u32
}
