//! Buffers that all minds of a thread share, so that none keeps room for a crowd that it once saw.

use std::cell::Cell;

use brain_core::vanilla::EntityId;

use crate::capability::Poi;
use crate::facts::Entity;

/// They are empty whenever they are lent.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(crate) ids: Vec<EntityId>,
    pub(crate) pois: Vec<Poi>,
    pub(crate) entities: Vec<(EntityId, Entity)>,
    pub(crate) ranks: Vec<u64>,
    /// For a query that is made while this one is answered.
    next: Option<Box<Scratch>>,
}

thread_local! {
    static SPARE: Cell<Option<Box<Scratch>>> = const { Cell::new(None) };
}

#[inline]
pub(crate) fn lend<R>(borrower: impl FnOnce(&mut Scratch) -> R) -> R {
    let mut scratch = take();
    let result = borrower(&mut scratch);
    give_back(scratch);
    result
}

fn take() -> Box<Scratch> {
    let first = SPARE.try_with(|spare| {
        let mut first = spare.take()?;
        spare.set(first.next.take());
        Some(first)
    });
    first.ok().flatten().unwrap_or_default()
}

fn give_back(mut scratch: Box<Scratch>) {
    let Scratch { ids, pois, entities, ranks, .. } = &mut *scratch;
    ids.clear();
    pois.clear();
    entities.clear();
    ranks.clear();
    // A thread that is ending has no use for it.
    _ = SPARE.try_with(|spare| {
        scratch.next = spare.take();
        spare.set(Some(scratch));
    });
}
