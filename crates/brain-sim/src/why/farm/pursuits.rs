//! How each mob's aims have gone, and the causes that their minds give.

use brain_body::Store;
use brain_core::{Aim, AimReport, CauseKind, Observe, Obstacle, Prospect};
use brain_host::{BlockPos, EntityId};
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::diagnosis::{FarmCause, Severity};
use super::finding::{Findings, Origin};
use super::purpose::{Purpose, usual_pause};
use crate::why::replay::Replay;

#[derive(Default)]
pub(super) struct Pursuits {
    all: IndexMap<(EntityId, Aim), Pursuit, FxBuildHasher>,
    /// For each aim, the latest success of any mob and the longest pause before one.
    pauses: IndexMap<Aim, (i64, i64), FxBuildHasher>,
}

/// One mob's part in one aim.
#[derive(Default)]
pub(super) struct Pursuit {
    pub(super) successes: u32,
    pub(super) last_success: Option<i64>,
    /// The mob is alive, and the aim still is for it.
    pub(super) is_current: bool,
    samples: u32,
    evident_samples: u32,
    was_evident_at_first: bool,
    is_evident: bool,
    pub(super) hindrances: Vec<Obstacle>,
    /// For each need, the latest hindrance since its last success that named a cause.
    telling: Vec<Obstacle>,
}

impl Pursuit {
    /// Whether its surroundings suggested the aim at the start, at the end, or most of the time.
    pub(super) fn seems_meant(&self) -> bool {
        self.was_evident_at_first || self.is_evident || 2 * self.evident_samples > self.samples
    }

    fn update(&mut self, report: AimReport) {
        self.is_evident = report.prospect == Prospect::Evident;
        self.was_evident_at_first |= self.is_evident && self.samples == 0;
        (self.samples, self.evident_samples) = (self.samples + 1, self.evident_samples + u32::from(self.is_evident));
        if report.last_success > self.last_success {
            self.telling.clear();
            (self.successes, self.last_success) = (report.successes, report.last_success);
        }
        for hindrance in report.hindrances.iter().filter(|hindrance| hindrance.kind <= CauseKind::Other) {
            self.telling.retain(|known| known.need != hindrance.need);
            self.telling.push(hindrance.clone());
        }
        (self.hindrances, self.is_current) = (report.hindrances, true);
    }

    /// A need that only waits just now, as for the night, may have shown its cause earlier in the same failure.
    fn best_account<'a>(&'a self, hindrance: &'a Obstacle) -> &'a Obstacle {
        self.telling
            .iter()
            .find(|known| (known.need, known.since) == (hindrance.need, hindrance.since))
            .unwrap_or(hindrance)
    }
}

impl Pursuits {
    pub(super) fn sample(&mut self, replay: &Replay<'_>) {
        let world = &replay.simulation.world;
        self.all.values_mut().for_each(|pursuit| pursuit.is_current = false);
        for id in replay.roster.living() {
            let brain = world.mind(id).map(|mind| mind.brain()).filter(|brain| brain.observing() != Observe::Off);
            for report in brain.map(|brain| brain.explain_briefly(world.info().time).aims).unwrap_or_default() {
                if let Some(time) = report.last_success {
                    let (last, longest) = self.pauses.entry(report.aim).or_insert((time, 0));
                    (*last, *longest) = (time.max(*last), (time - *last).max(*longest));
                }
                self.all.entry((id, report.aim)).or_default().update(report);
            }
        }
    }

    /// Each aim that any mob has had, once.
    pub(super) fn aims(&self) -> Vec<Aim> {
        let all = self.all.keys().map(|&(_, aim)| aim);
        all.collect::<indexmap::IndexSet<_, FxBuildHasher>>().into_iter().collect()
    }

    pub(super) fn of(&self, aim: Aim) -> impl Iterator<Item = &Pursuit> + Clone {
        self.all.iter().filter(move |((_, own), _)| *own == aim).map(|(_, pursuit)| pursuit)
    }

    pub(super) fn longest_pause(&self, aim: Aim) -> i64 {
        self.pauses.get(&aim).map_or(0, |&(_, longest)| longest)
    }

    pub(super) fn find(&self, purpose: &Purpose, replay: &Replay<'_>, findings: &mut Findings) {
        let now = replay.simulation.world.info().time;
        for progress in &purpose.progress {
            let aim = progress.aim;
            let pursuers = self.all.iter().filter(|((_, own), pursuit)| *own == aim && pursuit.is_current);
            for (&(id, _), pursuit) in pursuers.clone() {
                for hindrance in pursuit.hindrances.iter().filter(|it| it.is_lasting).map(|it| pursuit.best_account(it))
                {
                    let is_for_good = hindrance.kind <= CauseKind::Trait;
                    let is_long = hindrance.kind <= CauseKind::Absence && now - hindrance.since >= usual_pause(aim);
                    if progress.is_stalled || is_for_good || is_long {
                        let severity = Severity::stops_if(progress.is_stalled);
                        findings.add(Origin::Need(aim, hindrance.need), cause_of(hindrance, id, severity, replay));
                    }
                }
            }
            // No need fails all the time, so they are never met at once, or one fails in just the hours that count.
            if progress.is_stalled && !findings.has(|it| matches!(it.origin, Origin::Need(own, _) if own == aim)) {
                for (&(id, _), pursuit) in pursuers {
                    for hindrance in &pursuit.telling {
                        let mut cause = cause_of(hindrance, id, Severity::Stops, replay);
                        cause.effects.insert(0, format!("that is so at times, as at tick {}", hindrance.time));
                        findings.add(Origin::Need(aim, hindrance.need), FarmCause { since: None, ..cause });
                    }
                }
            }
        }
        find_asides(purpose, replay, findings);
    }
}

/// What minds have met outside the farm's aims. Much of that is by design in a farm that runs.
fn find_asides(purpose: &Purpose, replay: &Replay<'_>, findings: &mut Findings) {
    let world = &replay.simulation.world;
    let is_unexplained = !purpose.is_running() && !findings.has(|_| true);
    for id in replay.roster.living() {
        let Some(explanation) = world.mind(id).map(|mind| mind.brain().explain_briefly(world.info().time)) else {
            continue;
        };
        for obstacle in explanation.obstacles.iter().filter(|it| it.aim.is_none()) {
            if is_unexplained || obstacle.kind == CauseKind::Setting {
                findings.add(Origin::Aside, cause_of(obstacle, id, Severity::stops_if(!purpose.is_running()), replay));
            }
        }
        for setback in
            explanation.setbacks.iter().filter(|_| is_unexplained || purpose.includes(brain_mobs::aims::WORK))
        {
            let mut cause = cause_of(setback, id, Severity::Slows, replay);
            cause.words = format!("at tick {}, {}", setback.time, cause.words);
            findings.add(Origin::Aside, cause);
        }
    }
}

fn cause_of(obstacle: &Obstacle, mob: EntityId, severity: Severity, replay: &Replay<'_>) -> FarmCause {
    let (world, place) = (&replay.simulation.world, obstacle.place.map(BlockPos::from));
    let stands_alone =
        obstacle.kind == CauseKind::Setting || place.is_some_and(|place| obstacle.words.contains(&place.to_string()));
    let words =
        if stands_alone { obstacle.words.clone() } else { format!("{}: {}", replay.roster.label(mob), obstacle.words) };
    FarmCause {
        since: Some(obstacle.since),
        effects: obstacle.chain.iter().skip(1).map(|link| link.words.clone()).collect(),
        mobs: vec![replay.roster.name(mob)],
        ..FarmCause::new(obstacle.kind, words, place.or((!stands_alone).then(|| world.facts(mob).block())), severity)
    }
}
