//! An explanation as JSON.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{ActivityReport, AimReport, Barrier, BehaviorReport, Explanation, GoalReport, MemoryReport, Obstacle};
use crate::cause::{Cause, Prospect};
use crate::memory::Condition;
use crate::observe::{BehaviorId, StopCause, Verdict};

/// Rises only when a field changes its meaning or goes. New fields and new values can come at any time.
const VERSION: u32 = 1;

impl Explanation {
    /// One line of JSON, the same that `Serialize` gives.
    pub fn to_json(&self) -> String {
        self.value().to_string()
    }

    fn value(&self) -> Value {
        json!({
            "version": VERSION,
            "time": self.time,
            "has_reasons": self.has_reasons,
            "is_brain_ticked": self.is_brain_ticked,
            "activity": self.activity.name(),
            "switch": self.switch.map(|switch| json!({ "time": switch.time, "from": switch.from.name(), "by": switch.by })),
            "scheduled": self.scheduled.map(|(time, due)| json!({ "time": time, "activity": due.name() })),
            "obstacles": Value::from_iter(self.obstacles.iter().map(obstacle)),
            "because": self.why_active(),
            "setbacks": Value::from_iter(self.setbacks.iter().map(obstacle)),
            "aims": Value::from_iter(self.aims.iter().map(aim)),
            "activities": Value::from_iter(self.activities.iter().map(|entry| self.activity_value(entry))),
            "memories": Value::from_iter(self.memories.iter().map(memory)),
            "behaviors": Value::from_iter(self.behaviors.iter().map(|entry| self.behavior_value(entry))),
            "goals": Value::from_iter(self.goals.iter().map(|goal| self.goal_value(goal))),
        })
    }

    fn activity_value(&self, entry: &ActivityReport) -> Value {
        let barriers = entry.barriers.iter().map(|barrier| match barrier {
            Barrier::Unmet(unmet) => json!({ "kind": "unmet", "condition": condition(*unmet) }),
            Barrier::Unscheduled(hours) => {
                let hours = hours.iter().map(|hours| json!([hours.start, hours.end]));
                json!({ "kind": "unscheduled", "stretches": Value::from_iter(hours) })
            }
            Barrier::Outranked(winner) => json!({ "kind": "outranked", "by": winner.name() }),
            Barrier::AwaitsSwitch(name) => json!({ "kind": "awaits_switch", "by": name }),
        });
        json!({
            "name": entry.activity.name(),
            "is_active": entry.is_active,
            "barriers": Value::from_iter(barriers),
            "cause": entry.cause.as_ref().map(cause),
            "words": self.kept_out(entry),
        })
    }

    fn behavior_value(&self, entry: &BehaviorReport) -> Value {
        let (verdict, unmet, winner) = match entry.why.verdict {
            Verdict::Running => ("running", None, None),
            Verdict::Succeeded => ("succeeded", None, None),
            Verdict::Stopped(StopCause::Finished) => ("finished", None, None),
            Verdict::Stopped(StopCause::TimedOut) => ("timed_out", None, None),
            Verdict::Stopped(StopCause::Interrupted) => ("interrupted", None, None),
            Verdict::ActivityInactive(_) => ("activity_inactive", None, None),
            Verdict::Unmet(unmet) => ("unmet", Some(condition(unmet)), None),
            Verdict::Refused => ("refused", None, None),
            Verdict::LostDraw(winner) => ("lost_draw", None, Some(winner)),
            Verdict::Preceded(winner) => ("preceded", None, Some(winner)),
            Verdict::Untried => ("untried", None, None),
        };
        json!({
            "id": entry.id.0,
            "name": entry.name,
            "activity": entry.activity.name(),
            "depth": entry.depth,
            "is_gate": entry.is_gate,
            "verdict": verdict,
            "time": entry.why.time,
            "condition": unmet,
            "cause": entry.cause.as_ref().map(cause),
            "winner": winner,
            "reason": entry.why.reason(),
            "remark": remark(entry.why.remark.as_ref()),
            "words": self.behavior_words(entry),
        })
    }

    fn goal_value(&self, goal: &GoalReport) -> Value {
        json!({
            "name": goal.name,
            "priority": goal.priority,
            "is_running": goal.is_running,
            "blocked_by": goal.blocked_by,
            "remark": remark(goal.remark.as_ref()),
            "words": self.goal_words(goal),
        })
    }
}

impl Serialize for Explanation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value().serialize(serializer)
    }
}

fn obstacle(met: &Obstacle) -> Value {
    json!({
        "id": (met.id != BehaviorId::NONE).then_some(met.id.0),
        "behavior": met.behavior,
        "time": met.time,
        "since": met.since,
        "words": met.words,
        "kind": met.kind.name(),
        "place": met.place,
        "chain": Value::from_iter(met.chain.iter().map(cause)),
        "aim": met.aim.map(|aim| aim.name),
        "need": met.need,
    })
}

fn cause(link: &Cause) -> Value {
    json!({ "words": link.words, "kind": link.kind.name(), "place": link.place, "by": link.by, "time": link.time })
}

fn aim(report: &AimReport) -> Value {
    json!({
        "name": report.aim.name,
        "is_evident": report.prospect == Prospect::Evident,
        "successes": report.successes,
        "last_success": report.last_success,
        "hindrances": Value::from_iter(report.hindrances.iter().map(obstacle)),
    })
}

fn memory(entry: &MemoryReport) -> Value {
    let (name, is_state) = (entry.memory.name(), entry.memory.is_state());
    json!({ "name": name, "value": entry.value, "ticks_left": entry.ticks_left, "is_state": is_state })
}

fn condition(condition: Condition) -> Value {
    json!({ "memory": condition.memory.name(), "must_be": condition.presence.name() })
}

fn remark(remark: Option<&(i64, String)>) -> Value {
    remark.map(|(time, words)| json!({ "time": time, "words": words })).into()
}
