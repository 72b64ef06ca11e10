//! An index of names and tags, so that a selector with one need not look at every entity.

use std::collections::BTreeSet;

use brain_host::EntityId;
use brain_world::{EntityBody, World};
use rustc_hash::FxHashMap;

use crate::scene::Label;

/// Ids rise in the order in which entities are added, so each set is in that order.
type Index = FxHashMap<String, BTreeSet<EntityId>>;

/// It is filled on demand, and holds until the next tick. Until then only commands change a label, and they
/// [file](Self::file) it.
#[derive(Debug, Default)]
pub(super) struct Labels {
    names: Index,
    tags: Index,
    newest: Option<EntityId>,
    time: i64,
}

impl Labels {
    /// The entities that have the rarest of some labels, or `None` if none is given.
    pub(super) fn bearers<'a>(
        &mut self,
        labels: impl Iterator<Item = Label<'a>>,
        world: &World,
    ) -> Option<Vec<EntityId>> {
        let mut labels = labels.peekable();
        labels.peek()?;
        self.catch_up(world);
        let label = labels.min_by_key(|&label| self.filed_under(label).map_or(0, |ids| ids.len()))?;
        let Some(ids) = self.filed_under(label) else { return Some(Vec::new()) };
        ids.retain(|&id| world.entity(id).is_some_and(|body| bears(body, label)));
        Some(ids.iter().copied().collect())
    }

    pub(super) fn file(&mut self, id: EntityId, body: &EntityBody) {
        body.name.iter().for_each(|name| _ = self.names.entry(name.clone()).or_default().insert(id));
        body.tags.iter().for_each(|tag| self.file_tag(id, tag));
    }

    pub(super) fn file_tag(&mut self, id: EntityId, tag: &str) {
        self.tags.entry(tag.to_owned()).or_default().insert(id);
    }

    fn catch_up(&mut self, world: &World) {
        if self.time != world.info().time {
            *self = Self { time: world.info().time, ..Self::default() };
        }
        let known = self.newest;
        for (id, body) in world.entities_after(known) {
            self.file(id, body);
            self.newest = Some(id);
        }
    }

    fn filed_under(&mut self, label: Label<'_>) -> Option<&mut BTreeSet<EntityId>> {
        match label {
            Label::Name(name) => self.names.get_mut(name),
            Label::Tag(tag) => self.tags.get_mut(tag),
        }
    }
}

fn bears(body: &EntityBody, label: Label<'_>) -> bool {
    match label {
        Label::Name(name) => body.name.as_deref() == Some(name),
        Label::Tag(tag) => body.tags.iter().any(|own| own == tag),
    }
}
