//! Why the present activity runs.

use super::text::hours_in_words;
use crate::brain::Brain;
use crate::game::Game;
use crate::memory::{Condition, Presence};
use crate::observe::Choices;

impl<G: Game> Brain<G> {
    pub(super) fn grounds(&self, choices: &Choices, now: i64) -> Vec<String> {
        let (activity, agenda) = (self.activity(), &self.blueprint().0.agenda);
        let due = choices.scheduled.zip(agenda.schedule.as_ref()).map(|((_, due), schedule)| (due, schedule));
        let by = choices.switch.and_then(|(.., by)| by).map(|id| self.blueprint().0.details[id.0 as usize].about.name);
        let choice = match (due, &choices.switch_reason, by) {
            (Some((due, schedule)), ..) if due == activity => Some(match &schedule.stretches(activity)[..] {
                [] => "the schedule asks for it".to_owned(),
                hours => format!("it is scheduled {}", hours_in_words(hours)),
            }),
            (_, Some(reason), _) => Some(reason.clone()),
            (Some((due, _)), ..) if activity == self.default_activity() && self.unmet_conditions(due).count() > 0 => {
                Some(format!("it is the default, and {due}, which is due, is not possible"))
            }
            _ if choices.preference.contains(&activity) => Some("no activity that it prefers is possible".to_owned()),
            (.., Some(by)) => Some(format!("{by} switched to it")),
            _ => (activity == self.default_activity()).then(|| "it is the default".to_owned()),
        };
        let outline = self.blueprint().outline().activities.iter().filter(|entry| entry.activity == activity);
        let conditions = outline.flat_map(|entry| &entry.conditions).filter(|&&it| self.memories().holds(it));
        conditions.filter_map(|&condition| self.met(condition, now)).chain(choice).collect()
    }

    fn met(&self, condition: Condition, now: i64) -> Option<String> {
        match condition.presence {
            Presence::Present => Some(self.holding(condition.memory).words),
            Presence::Absent => match &self.follow(self.lack(condition.memory), now)[..] {
                [root, .., lack] if root.kind.is_barrier() => Some(format!("{} ({})", lack.words, root.words)),
                chain => chain.last().map(|lack| lack.words.clone()),
            },
            Presence::Registered => None,
        }
    }
}
