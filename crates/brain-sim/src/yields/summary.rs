//! Taking the runs of a farm together.

use std::collections::BTreeSet;

use super::estimate::Rate;
use super::outcome::{Outcome, Window};
use super::plan::Farm;
use super::product::Product;
use super::sampling::Sample;
use super::words::{count_of, moment};
use super::{DAY, Flow, Row, Stops, Verdict, Yield};
use crate::files::problem::rank;
use crate::scene::Note;
use crate::why::{FarmCause, FarmQuestion};

pub(super) fn summarize(farm: &Farm<'_>, sample: &Sample) -> Yield {
    let (catalog, runs) = (&farm.simulator.catalog, &sample.runs);
    let (verdict, main) = (sample.verdict(), sample.main_product());
    let is_typical =
        |run: &Outcome| run.stop.is_some() == (verdict == Verdict::Stops) && run.main.is_some() == main.is_some();
    let typical_run = runs.iter().position(is_typical).unwrap_or(0);

    let measured: Vec<_> = runs.iter().map(|run| &run.measured).collect();
    let leading = sample.leading_windows(verdict);
    let lasting: Vec<_> = runs.iter().map(|run| run.stop.as_ref().map_or(&run.measured, |stop| &stop.after)).collect();
    let row = |product| Row {
        measured: Flow::over(&measured, product),
        while_running: (verdict == Verdict::Stops && !leading.is_empty()).then(|| Flow::over(&leading, product)),
        lasting: (verdict == Verdict::Stops).then(|| Flow::over(&lasting, product)),
    };
    let expected = runs.iter().flat_map(|run| &run.expected).filter(|_| verdict != Verdict::Steady);
    let products: BTreeSet<_> = runs.iter().flat_map(|run| &run.seen).chain(expected).copied().collect();
    let rate_in = |&window: &&Window| Some(Rate::over(&[window], main?, |window| &window.net).mean);
    let stops = Stops::of(runs);
    Yield {
        scene: farm.scene.title(),
        seed: farm.request.seed,
        has_moved: runs.len() > 1 && farm.scene.can_move(),
        plan: farm.plan,
        runs: runs.len() as u32,
        is_out_of_budget: sample.is_out_of_budget,
        verdict,
        main: main.map(|product| product.key(catalog)),
        rows: products.into_iter().map(|product| (product.key(catalog), row(product))).collect(),
        stops,
        why: if verdict == Verdict::Steady { Vec::new() } else { why(farm, &runs[typical_run], typical_run as u32) },
        remarks: remarks(farm, sample, verdict, stops),
        warnings: warnings(farm, runs),
        spread: leading.iter().filter_map(rate_in).collect(),
        curves: runs.iter().filter_map(|run| run.curves.get(&main?).cloned()).collect(),
    }
}

/// What the run's books tell, and then what a replay with the minds' reasons does.
fn why(farm: &Farm<'_>, outcome: &Outcome, run: u32) -> Vec<String> {
    const MOST_DIAGNOSED: usize = 3;
    let mut reasons = outcome.causes.clone();
    if outcome.is_explained {
        return reasons;
    }
    // Two days on, every mob has been through all of its schedule since the stop.
    let stop = outcome.stop.as_ref().map_or(0, |stop| stop.tick);
    let tick = if outcome.stop.is_some() { stop + 2 * DAY } else { farm.plan.end().min(farm.plan.warm_up + DAY) };
    let causes = diagnose(farm, run, tick);
    let gravest = causes.iter().map(|cause| cause.severity).min();
    let causes = causes.iter().filter(|cause| Some(cause.severity) == gravest);
    reasons.extend(causes.take(MOST_DIAGNOSED).map(ToString::to_string));
    if reasons.is_empty() {
        reasons.push("no item comes into being and no mob is born, and nothing was found in the way".to_owned());
    }
    reasons.extend(farm.corner_of(run).map(|(x, z)| format!("(in a run with the build's corner at x {x} and z {z})")));
    reasons
}

fn diagnose(farm: &Farm<'_>, run: u32, tick: u32) -> Vec<FarmCause> {
    let mut question = FarmQuestion::new(tick.into());
    (question.seed, question.run) = (farm.request.seed, run);
    farm.simulator.why_farm(&farm.scene_of(run), &question).causes
}

/// The first cause at the end of the first run's measured ticks, as a sentence to append.
fn first_cause(farm: &Farm<'_>) -> Option<String> {
    let cause = diagnose(farm, 0, farm.plan.end()).into_iter().next()?;
    let corner = farm.corner_of(0).map(|(x, z)| format!(", with the build's corner at x {x} and z {z}"));
    Some(format!(" In one run{}: {cause}.", corner.unwrap_or_default()))
}

/// Whether items are gained, and no container gains any.
fn is_uncollected(runs: &[Outcome]) -> bool {
    let gains = |spans: &[i64]| spans.iter().sum::<i64>() > 0;
    runs.iter().map(|run| &run.measured).all(|window| {
        window.net.iter().any(|(product, spans)| !product.is_mob() && gains(spans))
            && !window.stored.values().any(|spans| gains(spans))
    })
}

fn remarks(farm: &Farm<'_>, sample: &Sample, verdict: Verdict, stops: Option<Stops>) -> Vec<String> {
    let runs = &sample.runs;
    let all = count_of(runs.len() as u32, "run");
    let mut remarks = Vec::new();
    let barren = runs.iter().filter(|run| run.main.is_none()).count();
    if barren > 0 && verdict != Verdict::Nothing {
        remarks.push(format!("It made nothing at all in {barren} of {all}."));
    }
    let has_villagers = runs.iter().any(|run| !run.expected.is_empty());
    if verdict == Verdict::Nothing && has_villagers && farm.plan.end() < DAY {
        remarks.push("The runs were shorter than a day, and villagers summon no golem until they have slept.".into());
    }
    if verdict != Verdict::Steady {
        return remarks;
    }
    let ends = Vec::from_iter(runs.iter().filter_map(|run| run.ends.as_ref()));
    if let Some([early, late]) = sample.main_product().and_then(|main| Rate::decline(&ends, main)) {
        let (early, late) = (early.mean, late.mean);
        remarks.push(format!(
            "Its rate sinks: {early:.1} an hour at the start of the measured time, and {late:.1} at its end.{}",
            first_cause(farm).unwrap_or_default()
        ));
    } else if is_uncollected(runs) {
        remarks.extend(first_cause(farm).map(|cause| format!("No container gains anything.{cause}")));
    }
    if let Some(stops) = stops {
        let cause = runs.iter().filter(|run| run.stop.is_some()).find_map(|run| run.causes.first());
        let cause = cause.map(|cause| format!(" In one, {cause}.")).unwrap_or_default();
        let first = moment(stops.earliest.into());
        remarks
            .push(format!("It stopped in {} of {all}, first at {first}. The rates include them.{cause}", stops.runs));
    }
    if let Some(&(item, end)) = runs[0].stocks.iter().min_by_key(|&&(_, end)| end) {
        let name = farm.simulator.catalog.items[item].name;
        remarks.push(format!("At this pace its stock of {name} lasts until about {}.", moment(end)));
    }
    remarks
}

fn warnings(farm: &Farm<'_>, runs: &[Outcome]) -> Vec<Note> {
    let mut warnings = farm.survey.warnings(farm.scene);
    let mut told: BTreeSet<_> =
        farm.survey.blocks.iter().chain(farm.survey.entities.iter()).map(|it| &it.name).collect();
    let ignored = runs.iter().flat_map(|run| &run.ignored).filter(|missing| told.insert(&missing.name));
    warnings.extend(ignored.map(|missing| missing.note(farm.scene)));
    let mishaps: BTreeSet<_> = runs.iter().flat_map(|run| &run.warnings).collect();
    warnings.extend(mishaps.into_iter().map(|(line, message)| farm.scene.note(*line, message.clone())));
    rank(&mut warnings);
    warnings
}

impl Flow {
    fn over(windows: &[&Window], product: Product) -> Self {
        Self {
            net: Rate::over(windows, product, |window| &window.net),
            stored: Rate::over(windows, product, |window| &window.stored),
        }
    }
}

impl Stops {
    fn of(runs: &[Outcome]) -> Option<Self> {
        let mut ticks: Vec<_> = runs.iter().filter_map(|run| Some(run.stop.as_ref()?.tick)).collect();
        ticks.sort_unstable();
        Some(Self {
            runs: ticks.len() as u32,
            earliest: *ticks.first()?,
            median: ticks[ticks.len() / 2],
            latest: *ticks.last()?,
        })
    }
}
