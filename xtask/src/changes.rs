//! What differs between two sets of facts, in words.

use std::collections::BTreeSet;
use std::fmt::Display;

use indexmap::IndexMap;

use crate::facts::{Facts, Key, List, Memory, Mob, Plain, Schedule, Tags};

/// One line for each change. There are none only if the facts are the same, apart from their origin.
pub(crate) fn between(old: &Facts, new: &Facts) -> Vec<String> {
    [
        keys("memory", &old.memories, &new.memories),
        keys("sensor", &old.sensors, &new.sensors),
        keys("activity", &old.activities, &new.activities),
        keys("schedule", &old.schedules, &new.schedules),
        entries("mob", &by_id(&old.mobs.entries), &by_id(&new.mobs.entries)),
        tags(&old.tags, &new.tags),
    ]
    .concat()
}

/// The parts of an entry that can change: for each, the verb for its change and its state in words.
trait Aspects {
    fn aspects(&self) -> Vec<(&'static str, String)>;
}

trait Entry: Aspects {
    fn id(&self) -> &str;
}

type ById<'a, E> = IndexMap<&'a str, &'a E>;

fn by_id<'a, E: Entry>(entries: impl IntoIterator<Item = &'a E>) -> ById<'a, E> {
    entries.into_iter().map(|entry| (entry.id(), entry)).collect()
}

fn keys<Details: Aspects + Clone>(kind: &str, old: &List<Key<Details>>, new: &List<Key<Details>>) -> Vec<String> {
    let (old, new) = (by_id(old.entries.iter()), by_id(new.entries.iter()));
    let mut lines = entries(kind, &old, &new);
    // Additions and removals shift the numeric ids too, and go without saying.
    let mut kept = old.keys().filter(|id| new.contains_key(*id)).zip(new.keys().filter(|id| old.contains_key(*id)));
    if let Some((was, is)) = kept.find(|(was, is)| was != is) {
        lines.push(line("reordered", kind, format_args!("{is}: now before {was}")));
    }
    lines
}

fn entries<E: Entry>(kind: &str, old: &ById<E>, new: &ById<E>) -> Vec<String> {
    let removed = old.keys().filter(|id| !new.contains_key(*id));
    let mut lines: Vec<_> = removed.map(|id| line("removed", kind, id)).collect();
    for (id, entry) in new {
        let Some(earlier) = old.get(id) else {
            let states: Vec<_> = entry.aspects().into_iter().map(|(_, state)| state).collect();
            lines.push(line("added", kind, format_args!("{id}: {}", states.join(", "))));
            continue;
        };
        for ((verb, was), (_, is)) in earlier.aspects().into_iter().zip(entry.aspects()) {
            if was != is {
                lines.push(line(verb, kind, format_args!("{id}: {was} -> {is}")));
            }
        }
    }
    lines
}

/// Both have the same registries, for a jar is asked only for those that we have.
fn tags(old: &Tags, new: &Tags) -> Vec<String> {
    let mut lines = Vec::new();
    for (registry, tags) in &new.registries {
        let old_tags = &old.registries[registry];
        for tag in old_tags.keys().filter(|&tag| !tags.contains_key(tag)) {
            lines.push(line("removed", "tag", format_args!("{registry}/{tag}")));
        }
        for (tag, members) in tags {
            let Some(earlier) = old_tags.get(tag) else {
                lines.push(line("added", "tag", format_args!("{registry}/{tag}")));
                continue;
            };
            let difference = marked('+', members, earlier) + &marked('-', earlier, members);
            if !difference.is_empty() {
                let verb = if members.is_empty() { "emptied" } else { "changed" };
                lines.push(line(verb, "tag", format_args!("{registry}/{tag}:{difference}")));
            } else if members != earlier {
                lines.push(line("reordered", "tag", format_args!("{registry}/{tag}")));
            }
        }
    }
    lines
}

fn marked(sign: char, these: &[String], but_not: &[String]) -> String {
    let (these, but_not) = (BTreeSet::from_iter(these), BTreeSet::from_iter(but_not));
    these.difference(&but_not).map(|member| format!(" {sign}{member}")).collect()
}

fn line(verb: &str, kind: &str, rest: impl Display) -> String {
    format!("{verb:<9} {kind} {rest}")
}

impl<Details: Aspects> Entry for Key<Details> {
    fn id(&self) -> &str {
        &self.id
    }
}

impl<Details: Aspects> Aspects for Key<Details> {
    fn aspects(&self) -> Vec<(&'static str, String)> {
        [vec![("renamed", self.field.clone())], self.details.aspects()].concat()
    }
}

impl Aspects for Plain {
    fn aspects(&self) -> Vec<(&'static str, String)> {
        Vec::new()
    }
}

impl Aspects for Memory {
    fn aspects(&self) -> Vec<(&'static str, String)> {
        vec![("retyped", self.value.to_string()), ("changed", if self.saved { "saved" } else { "not saved" }.into())]
    }
}

impl Aspects for Schedule {
    fn aspects(&self) -> Vec<(&'static str, String)> {
        let keyframes: Vec<_> = self.keyframes.iter().map(|(tick, activity)| format!("{tick} {activity}")).collect();
        vec![("changed", format!("period {}", self.period)), ("changed", format!("[{}]", keyframes.join(", ")))]
    }
}

impl Entry for Mob {
    fn id(&self) -> &str {
        &self.id
    }
}

impl Aspects for Mob {
    fn aspects(&self) -> Vec<(&'static str, String)> {
        let list = |name, ids: &[String]| ("changed", format!("{name} [{}]", ids.join(", ")));
        vec![list("sensors", &self.sensors), list("heirs", &self.heirs)]
    }
}
