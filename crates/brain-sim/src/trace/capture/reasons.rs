//! What has changed in a mind's explanation. Every word is the library's, and so the same as in `why`.

use std::collections::BTreeMap;

use brain_core::{Activity, BehaviorId, Embeds, Explanation, Obstacle, Verdict, Why};
use brain_host::{Level, Minecraft};
use brain_mobs::Mind;

use super::update;
use crate::trace::format::{self, Chain};

/// Following causes to their roots is costly, so it is done once in so many ticks, as often as a mind reviews its aims.
const REVIEW_TICKS: i64 = 20;

/// A mind's reasons as the trace has them.
#[derive(Debug, Default)]
pub(super) struct Reasons {
    review: Option<Review>,
    because: String,
    kept_out: BTreeMap<&'static str, String>,
    obstacles: Vec<(i64, String)>,
    chains: Vec<Chain>,
    setbacks: Vec<(i64, Chain)>,
    /// By index in the table. `None` while inactive.
    behaviors: Vec<Option<Why>>,
    /// The words for each behavior and its status, and the name and the words for each goal.
    behavior_lines: Vec<(&'static str, String)>,
    goal_lines: Vec<(String, String)>,
}

/// The latest whole explanation.
#[derive(Debug)]
struct Review {
    period: i64,
    /// Its time is set before all others, so that its words hold no ages, which would change in every tick.
    explanation: Explanation,
}

impl Reasons {
    /// Starts over with a new table, whose behaviors are all inactive.
    pub(super) fn reset(&mut self, behaviors: usize) {
        (self.review, self.behaviors) = (None, vec![None; behaviors]);
        self.behavior_lines = vec![("inactive", String::new()); behaviors];
    }

    pub(super) fn compare<G: Embeds<Minecraft>>(
        &mut self,
        level: &dyn Level,
        mind: &Mind<G>,
        table: &[(Activity, BehaviorId)],
        news: &mut format::Mind,
    ) {
        let (period, activity) = (level.info().time.div_euclid(REVIEW_TICKS), mind.brain().activity());
        let kept = self.review.take().filter(|last| last.period == period && last.explanation.activity == activity);
        let is_fresh = kept.is_none();
        let review = kept.unwrap_or_else(|| {
            let mut explanation = mind.explain(level);
            self.compare_summary(&explanation, news);
            explanation.time = i64::MIN;
            Review { period, explanation }
        });
        self.compare_behaviors(mind, table, &review.explanation, is_fresh, news);
        self.compare_goals(mind, &review.explanation, news);
        self.review = Some(review);
    }

    fn compare_summary(&mut self, explanation: &Explanation, news: &mut format::Mind) {
        let Explanation { obstacles, setbacks, .. } = explanation;
        news.obstacles =
            update(&mut self.obstacles, obstacles.iter().map(|met| (met.time, met.words.clone())).collect());
        news.chains = update(&mut self.chains, obstacles.iter().map(chain).collect());
        news.setbacks = update(&mut self.setbacks, setbacks.iter().map(|met| (met.time, chain(met))).collect());
        let because = if explanation.is_brain_ticked { explanation.why_active() } else { String::new() };
        news.because = update(&mut self.because, because);
        for entry in explanation.activities.iter().filter(|entry| !entry.is_active) {
            let name = entry.activity.name();
            if let Some(words) = update(self.kept_out.entry(name).or_default(), explanation.kept_out(entry)) {
                news.kept_out.insert(name.into(), words);
            }
        }
    }

    /// Between reviews, a behavior keeps the cause that was found for it for as long as its verdict stands.
    fn compare_behaviors<G: Embeds<Minecraft>>(
        &mut self,
        mind: &Mind<G>,
        table: &[(Activity, BehaviorId)],
        explanation: &Explanation,
        is_fresh: bool,
        news: &mut format::Mind,
    ) {
        let brain = mind.brain();
        let running: Vec<_> = brain.running().map(|behavior| behavior.id).collect();
        for (index, (&(activity, id), known)) in table.iter().zip(&mut self.behaviors).enumerate() {
            let matters = activity == brain.activity() || activity == Activity::CORE || running.contains(&id);
            let why = matters.then(|| brain.why(id)).flatten();
            if !is_fresh && why.as_ref().map(Gist::of) == known.as_ref().map(Gist::of) {
                continue;
            }
            let report = why.as_ref().and_then(|why| {
                let mut report = explanation.behaviors.iter().find(|report| report.id == id)?.clone();
                report.cause.take_if(|_| report.why.verdict != why.verdict);
                report.why = why.clone();
                Some(report)
            });
            let line =
                report.map_or(("inactive", String::new()), |it| (status(&it.why), explanation.behavior_words(&it)));
            if let Some((status, words)) = update(&mut self.behavior_lines[index], line) {
                news.behaviors.push((index, status.into(), words));
            }
            *known = why;
        }
    }

    fn compare_goals<G: Embeds<Minecraft>>(
        &mut self,
        mind: &Mind<G>,
        explanation: &Explanation,
        news: &mut format::Mind,
    ) {
        for (index, goal) in mind.explain_goals().enumerate() {
            let words = if goal.is_running { String::new() } else { explanation.goal_words(&goal) };
            self.goal_lines.resize(self.goal_lines.len().max(index + 1), Default::default());
            if let Some((name, words)) = update(&mut self.goal_lines[index], (goal.name, words)) {
                news.goal_reasons.push((index, name.into(), words));
            }
        }
    }
}

fn chain(obstacle: &Obstacle) -> Chain {
    Chain { links: obstacle.chain.iter().map(|link| link.words.clone()).collect(), place: obstacle.place }
}

/// What decides the words for a [`Why`]. It leaves out the time of the attempt, which moves on in every tick.
#[derive(PartialEq)]
struct Gist<'a> {
    verdict: Verdict,
    reason: Option<&'a str>,
    /// What it said in an earlier attempt, and when.
    earlier: Option<&'a (i64, String)>,
}

impl<'a> Gist<'a> {
    fn of(why: &'a Why) -> Self {
        let earlier = why.remark.as_ref().filter(|(time, _)| Some(*time) != why.time);
        Self { verdict: why.verdict, reason: why.reason(), earlier }
    }
}

fn status(why: &Why) -> &'static str {
    match why.verdict {
        Verdict::Running => "running",
        Verdict::Succeeded => "succeeded",
        Verdict::Stopped(_) => "stopped",
        Verdict::ActivityInactive(_) => "inactive",
        Verdict::Unmet(_) => "unmet",
        Verdict::LostDraw(_) | Verdict::Preceded(_) => "passed_over",
        Verdict::Untried => "untried",
        _ => "refused",
    }
}
