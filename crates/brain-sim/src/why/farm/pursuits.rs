//! How each mob's aims have gone, and the causes that their minds give.

use brain_body::Store;
use brain_core::{Aim, AimReport, CauseKind, Observe, Obstacle, Prospect};
use brain_host::{BlockPos, EntityId};
use brain_mobs::aims::{CHILD, GOLEM, MEAL, WORK};
use brain_mobs::villager::GOLEM_GROUP_RANGE;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::diagnosis::{FarmCause, Progress, Severity};
use super::finding::{Finding, Findings, Origin};
use super::purpose::{Purpose, usual_pause};
use crate::why::replay::Replay;

const DAY: i64 = 24_000;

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
    first_sample: i64,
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

    /// Whether it has a need that was never met, and only waits for its time.
    fn waits_from_the_start(&self) -> bool {
        self.hindrances.iter().any(|it| it.kind == CauseKind::Waiting && it.since <= self.first_sample)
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
                self.all
                    .entry((id, report.aim))
                    .or_insert_with(|| Pursuit { first_sample: world.info().time, ..Pursuit::default() })
                    .update(report);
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
        purpose.progress.iter().for_each(|progress| self.find_for(progress, replay, findings));
        find_asides(purpose, replay, findings);
    }

    fn find_for(&self, progress: &Progress, replay: &Replay<'_>, findings: &mut Findings) {
        let (aim, now) = (progress.aim, replay.simulation.world.info().time);
        let (usual, is_joint) = (usual_pause(aim), [GOLEM, CHILD].contains(&aim));
        let mut unexplained = Vec::new();
        // A breeder's children are its product, and are not meant to breed.
        let has_parents = aim == CHILD && self.current(aim).any(|(id, _)| replay.roster.is_cast(id));
        for (id, pursuit) in self.current(aim).filter(|&(id, _)| !has_parents || replay.roster.is_cast(id)) {
            // Of the mobs that bring an aim about together, only one has the success. Frogs vie for their prey.
            let acts_alone = !is_joint && aim != MEAL;
            let is_idle =
                progress.is_stalled || acts_alone && pursuit.last_success.is_none_or(|last| now - last > usual);
            let counts = |hindrance: &&Obstacle| {
                let (ticks, was_never_met) = (now - hindrance.since, hindrance.since <= pursuit.first_sample);
                hindrance.kind <= CauseKind::Trait
                    || is_idle && (was_never_met || hindrance.need.is_none() || ticks >= usual / 4)
                    || hindrance.kind <= CauseKind::Absence && ticks >= usual
            };
            let lasting = pursuit.hindrances.iter().filter(|it| it.is_lasting && !self.is_stood_in_for(id, it, replay));
            let causes = Vec::from_iter(lasting.map(|it| pursuit.best_account(it)).filter(counts));
            if is_idle && causes.iter().all(|it| it.kind > CauseKind::Other) {
                unexplained.push((id, pursuit));
            }
            for hindrance in causes {
                let mut cause = cause_of(hindrance, id, Severity::stops_if(progress.is_stalled), replay);
                if aim == CHILD && hindrance.need.is_none() {
                    let last = cause.effects.len().saturating_sub(1);
                    cause.effects.insert(last, "uses up its food on each courtship all the same".to_owned());
                }
                findings.add(Origin::Need(aim, hindrance.need), cause);
            }
        }
        // No need fails all the time, so they are never met at once, or one fails in just the hours that count.
        let is_of_aim = |finding: &Finding| matches!(finding.origin, Origin::Need(own, _) if own == aim);
        let is_waiting = self.current(aim).any(|(_, it)| it.waits_from_the_start()) && now < DAY;
        if is_joint && (findings.has(is_of_aim) || is_waiting) {
            return;
        }
        // A farm that has run may only be having a slow spell.
        let has_stopped = progress.last_success.map_or(now >= usual, |last| now - last >= 4 * usual);
        for (id, pursuit) in unexplained {
            for hindrance in pursuit.telling.iter().filter(|it| !self.is_stood_in_for(id, it, replay)) {
                let mut cause = cause_of(hindrance, id, Severity::stops_if(progress.is_stalled && has_stopped), replay);
                cause.words += &format!(", at times, as at tick {}", hindrance.time);
                findings.add(Origin::Need(aim, hindrance.need), FarmCause { since: None, ..cause });
            }
        }
    }

    pub(super) fn current(&self, aim: Aim) -> impl Iterator<Item = (EntityId, &Pursuit)> {
        let fitting = self.all.iter().filter(move |((_, own), pursuit)| *own == aim && pursuit.is_current);
        fitting.map(|(&(id, _), pursuit)| (id, pursuit))
    }

    /// One scared villager summons for its whole group.
    fn is_stood_in_for(&self, mob: EntityId, hindrance: &Obstacle, replay: &Replay<'_>) -> bool {
        let place = |id| replay.simulation.world.facts(id).position;
        // A slow clock hides the scarecrow from all of them for a while.
        let (now, usual) = (replay.simulation.world.info().time, usual_pause(GOLEM));
        let is_between_frights = |it: &Obstacle| now - it.since < usual && now - hindrance.since >= usual;
        let is_fright = |it: &Obstacle| it.need == Some("a fright") && it.is_lasting && !is_between_frights(it);
        let is_scared_at_times =
            |it: &Pursuit| !it.hindrances.iter().any(|it| is_fright(it) || it.need == Some("a mind"));
        hindrance.need == Some("a fright")
            && self.current(GOLEM).any(|(other, pursuit)| {
                other != mob && place(other).closer_than(place(mob), GOLEM_GROUP_RANGE) && is_scared_at_times(pursuit)
            })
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
            // A villager that makes golems has no use for the workstation that it cannot get to.
            let is_beside_the_point = purpose.includes(GOLEM) && obstacle.behavior == "AcquirePoi";
            if is_unexplained && !is_beside_the_point || obstacle.kind == CauseKind::Setting {
                findings.add(Origin::Aside, cause_of(obstacle, id, Severity::stops_if(!purpose.is_running()), replay));
            }
        }
        for setback in explanation.setbacks.iter().filter(|_| is_unexplained || purpose.includes(WORK)) {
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
