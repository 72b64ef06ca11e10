//! Gathering what stands in a creature's way.

use super::chain::recent_obstacle;
use super::{AimReport, Explanation, Obstacle};
use crate::brain::Brain;
use crate::cause::{Cause, CauseKind, Prospect};
use crate::game::Game;
use crate::ledger::AimRecord;
use crate::observe::BehaviorId;

impl<G: Game> Brain<G> {
    pub(super) fn aim_reports(&self, now: i64) -> Vec<AimReport> {
        let records = self.journal().into_iter().flat_map(|journal| &journal.ledger.aims);
        let report = |record: &AimRecord| AimReport {
            aim: record.aim,
            prospect: record.prospect,
            successes: record.successes,
            last_success: record.last_success,
            hindrances: self.hindrances(record, now),
        };
        records.filter(|record| record.prospect != Prospect::None).map(report).collect()
    }

    /// The obstacle of an aim's last step does not age, since that step may be tried only rarely.
    fn hindrances(&self, record: &AimRecord, now: i64) -> Vec<Obstacle> {
        let aim = record.aim;
        let details = &self.blueprint().0.details;
        let own = || details.iter().map(|detail| detail.about).filter(|about| about.name == aim.behavior);
        let hindrance = |since, cause: &Cause| {
            let mut obstacle = Obstacle::of(self.follow(cause.clone(), now))?;
            obstacle.chain.push(Cause::consequence(aim.failure));
            let id = own().next().map_or(BehaviorId::NONE, |about| about.id);
            Some(Obstacle { id, behavior: aim.behavior, since, time: cause.time?, aim: Some(aim), ..obstacle })
        };
        let needs = record.needs.iter().filter_map(|need| {
            let (since, cause) = need.unmet.as_ref()?;
            let is_lasting = !need.was_ever_met || now.saturating_sub(*since) >= Explanation::LASTING_TICKS;
            Some(Obstacle { need: Some(need.name), is_lasting, ..hindrance(*since, cause)? })
        });
        let last_step = own().filter_map(|about| {
            let (since, cause) = self.records().get(about.id.0 as usize)?.hindrance.as_deref()?;
            hindrance(*since, cause)
        });
        needs.chain(last_step).collect()
    }

    /// Those of its evident aims, then those that behaviors met, then those that sensors did. Each cause comes once.
    pub(super) fn obstacles(&self, aims: &[AimReport], now: i64) -> Vec<Obstacle> {
        let evident = aims.iter().filter(|report| report.prospect == Prospect::Evident);
        let of_aims = evident.flat_map(|report| &report.hindrances).filter(|met| met.is_lasting).cloned();
        let of_behaviors = self.records().iter().enumerate().filter_map(|(id, why)| {
            let obstacle = Obstacle::of(self.follow(recent_obstacle(why, now)?.clone(), now))?;
            Some(Obstacle { id: BehaviorId(id as u32), since: why.hindrance.as_ref()?.0, ..obstacle })
        });
        let records = self.journal().into_iter().flat_map(|journal| &journal.ledger.memories);
        let of_sensors = records.filter(|record| !self.memories().has(record.memory)).filter_map(|record| {
            let time = record.absence.as_ref().filter(|cause| cause.root().kind.is_barrier())?.time?;
            let gone = self.turnover(record.memory).map(|turn| turn.time);
            let is_lasting = gone.is_none_or(|gone| now.saturating_sub(gone) >= Explanation::LASTING_TICKS);
            let is_recent = now.saturating_sub(time) <= Explanation::OBSTACLE_TICKS;
            let obstacle = Obstacle::of(self.follow(self.lack(record.memory), now))?;
            (is_lasting && is_recent).then(|| Obstacle { since: gone.unwrap_or(time), ..obstacle })
        });
        let mut all = Vec::<Obstacle>::new();
        for obstacle in of_aims.chain(of_behaviors).chain(of_sensors) {
            if obstacle.kind != CauseKind::Waiting && all.iter().all(|known| known.words != obstacle.words) {
                all.push(obstacle);
            }
        }
        all
    }

    pub(super) fn setbacks(&self, now: i64) -> Vec<Obstacle> {
        let records = self.journal().into_iter().flat_map(|journal| &journal.ledger.memories);
        let mut all = Vec::from_iter(records.filter_map(|record| Obstacle::of(self.follow(record.loss.clone()?, now))));
        all.sort_by_key(|setback| std::cmp::Reverse(setback.time));
        all
    }
}
