//! Following a cause through what sensors and behaviors have said, down to its root.

use super::Explanation;
use super::text::hours_in_words;
use crate::activity::Activity;
use crate::blueprint::Detail;
use crate::brain::Brain;
use crate::cause::{Cause, CauseKind, Lead};
use crate::game::Game;
use crate::ledger::{MemoryRecord, Turnover};
use crate::memory::{AnyMemory, Condition, Presence};
use crate::observe::{Tone, Verdict, Why};

/// Memories can supply one another in a ring.
const MOST_LINKS: usize = 16;

impl<G: Game> Brain<G> {
    /// The chain that ends in `effect` at the time `now`, from the deepest cause on. It is empty if `effect` rests on the
    /// lack of a memory that is there by now. This only reads.
    pub fn follow(&self, effect: Cause, now: i64) -> Vec<Cause> {
        let (mut chain, mut next) = (Vec::<Cause>::new(), Some(effect));
        while let Some(mut link) = next.take().filter(|_| chain.len() < MOST_LINKS) {
            if chain.iter().any(|known| known.words == link.words) {
                break;
            }
            next = match link.lead.take() {
                Some(Lead::Cause(deeper)) => Some(Cause { by: link.by, time: link.time, ..*deeper }),
                Some(Lead::Lack(memory)) if self.memories().has(memory) => return Vec::new(),
                Some(Lead::Lack(memory)) => Some(self.lack(memory)),
                Some(Lead::Supplier(memory)) => self.behind_supplier(memory, now),
                Some(Lead::Behavior(name)) => self.behind_first(|detail| detail.about.name == name, now),
                Some(Lead::Activity(activity)) => self.behind_activity(activity),
                Some(Lead::ObstacleAt(place)) => {
                    let mut met = self.records().iter().filter_map(|why| recent_obstacle(why, now));
                    met.find(|cause| cause.place == Some(place)).cloned()
                }
                None => None,
            };
            chain.push(link);
        }
        chain.reverse();
        chain
    }

    /// A condition that does not hold, as a link.
    pub(super) fn unmet(&self, condition: Condition) -> Cause {
        if condition.presence == Presence::Absent {
            self.holding(condition.memory)
        } else {
            self.lack(condition.memory)
        }
    }

    /// That a memory is missing.
    pub(super) fn lack(&self, memory: AnyMemory) -> Cause {
        let (name, gone) = (memory.name(), self.turnover(memory));
        let loss = self.record_of(memory).and_then(|record| record.loss.as_ref());
        let words = match (gone, loss) {
            (Some(gone), Some(loss)) if loss.time == Some(gone.time) => {
                format!("has had no {name} since tick {}, when {}", gone.time, loss.words)
            }
            (Some(Turnover { time, .. }), _) => format!("has had no {name} since tick {time}"),
            (None, _) => format!("has no {name}"),
        };
        Cause { lead: Some(Lead::Supplier(memory)), ..Cause::consequence(words) }
    }

    /// That a memory is there.
    pub(super) fn holding(&self, memory: AnyMemory) -> Cause {
        let kind = if self.memories().ttl(memory).is_some() { CauseKind::Waiting } else { CauseKind::Consequence };
        let words = match self.turnover(memory) {
            Some(Turnover { time, by: Some(by), .. }) => {
                format!("has had {} since {by} set it at tick {time}", memory.name())
            }
            Some(Turnover { time, .. }) => format!("has had {} since tick {time}", memory.name()),
            None => format!("has {}", memory.name()),
        };
        Cause::new(kind, words)
    }

    /// When a memory came to be as it is now, if that was seen.
    pub(super) fn turnover(&self, memory: AnyMemory) -> Option<Turnover> {
        self.record_of(memory)?.turn.filter(|turn| turn.is_present == self.memories().has(memory))
    }

    fn record_of(&self, memory: AnyMemory) -> Option<&MemoryRecord> {
        self.journal()?.ledger.memory(memory)
    }

    pub(super) fn records(&self) -> &[Why] {
        self.journal().map_or(&[], |journal| &journal.reasons)
    }

    fn behind_supplier(&self, memory: AnyMemory, now: i64) -> Option<Cause> {
        let said = self.record_of(memory).and_then(|record| record.absence.clone());
        said.or_else(|| self.behind_first(|detail| detail.supplies.contains(&memory), now))
    }

    /// Of several behaviors that fit, one whose activity is active knows best.
    fn behind_first(&self, fits: impl Fn(&Detail<G>) -> bool, now: i64) -> Option<Cause> {
        let fitting = self.blueprint().0.details.iter().filter(|detail| !detail.is_test && fits(detail));
        self.behind_behavior(fitting.min_by_key(|detail| !self.is_active(detail.activity))?, now)
    }

    fn behind_behavior(&self, detail: &Detail<G>, now: i64) -> Option<Cause> {
        let why = self.records().get(detail.about.id.0 as usize)?;
        let said = |kind, time, words: &str| Cause::new(kind, words).said(Some(detail.about.name), time);
        let failing = |presence| {
            let mut conditions = detail.conditions.iter().filter(|condition| condition.presence == presence);
            conditions.find(|&&condition| !self.memories().holds(condition)).map(|&condition| self.unmet(condition))
        };
        let complaint = || {
            let (time, words) = why.remark.as_ref().filter(|_| why.tone == Tone::Refusal)?;
            Some(why.cause.as_deref().cloned().unwrap_or_else(|| said(CauseKind::Other, *time, words)))
        };
        let obstacle = recent_obstacle(why, now).cloned();
        if self.running().any(|running| running.id == detail.about.id) {
            return obstacle;
        }
        let is_fresh = self.is_active(detail.activity) && why.remark.as_ref().map(|(time, _)| *time) == why.time;
        complaint().filter(|_| is_fresh).or(obstacle).or_else(|| failing(Presence::Present)).or_else(|| {
            if self.is_active(detail.activity) {
                let wait = || why.deferral.map(|(time, words)| said(CauseKind::Waiting, time, words));
                complaint().or_else(|| failing(Presence::Absent)).or_else(wait)
            } else {
                complaint()
                    .filter(|_| why.verdict == Verdict::Refused)
                    .or_else(|| self.behind_activity(detail.activity))
            }
        })
    }

    fn behind_activity(&self, activity: Activity) -> Option<Cause> {
        if self.is_active(activity) {
            return None;
        }
        if let Some(condition) = self.unmet_conditions(activity).next() {
            return Some(self.unmet(condition));
        }
        let hours = self.blueprint().0.agenda.schedule.as_ref().map(|schedule| schedule.stretches(activity));
        Some(match hours.filter(|hours| !hours.is_empty()) {
            Some(hours) => {
                Cause::new(CauseKind::Waiting, format!("{activity} is scheduled {}", hours_in_words(&hours)))
            }
            None => Cause::consequence(format!("its activity is {}, not {activity}", self.activity())),
        })
    }
}

pub(super) fn recent_obstacle(why: &Why, now: i64) -> Option<&Cause> {
    let (time, _) = why.obstacle.as_ref()?;
    why.hindrance
        .as_deref()
        .filter(|_| now.saturating_sub(*time) <= Explanation::OBSTACLE_TICKS)
        .map(|(_, cause)| cause)
}
