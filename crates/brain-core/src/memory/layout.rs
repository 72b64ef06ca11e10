//! A blueprint's numbering of its memories, and conditions compiled to masks.

use super::key::{AnyMemory, Condition, Presence};
use crate::bits::{Bits, bit};

/// So many that few of a table's keys fall on the same one.
const SHORTCUTS: u64 = 1024;

#[derive(Debug)]
pub(crate) struct Layout {
    /// By slot.
    pub(crate) keys: Box<[AnyMemory]>,
    /// The slots that peers may read.
    pub(crate) shared: Bits,
    /// The shared slots, with all words folded into one.
    pub(crate) shared_folded: u64,
    /// By the low bits of a key's id: the rest of that id, with its slot in their place. Keys are constants, so a
    /// look-up compiles to one load and one comparison. Only the first 64 slots have a shortcut.
    shortcuts: [u64; SHORTCUTS as usize],
    /// Open addressing on a key's id, at most half full.
    buckets: Box<[Option<(u64, u32)>]>,
}

impl Layout {
    pub(crate) fn new(keys: Vec<AnyMemory>, shared: &[AnyMemory]) -> Self {
        let mut layout = Self {
            shared: Bits::with_capacity(keys.len()),
            shared_folded: 0,
            shortcuts: [u64::MAX; SHORTCUTS as usize],
            buckets: vec![None; (keys.len() * 2).next_power_of_two()].into(),
            keys: keys.into(),
        };
        for (slot, key) in layout.keys.iter().enumerate().rev() {
            let mut at = key.id as usize % layout.buckets.len();
            while layout.buckets[at].is_some() {
                at = (at + 1) % layout.buckets.len();
            }
            layout.buckets[at] = Some((key.id, slot as u32));
            if slot < 64 {
                layout.shortcuts[(key.id % SHORTCUTS) as usize] = key.id & !(SHORTCUTS - 1) | slot as u64;
            }
            if shared.contains(key) {
                layout.shared.insert(slot);
                layout.shared_folded |= bit(slot);
            }
        }
        layout
    }

    #[inline(always)]
    pub(crate) fn slot(&self, key: AnyMemory) -> Option<usize> {
        self.with_slot(key, Some)
    }

    /// `then` is compiled twice, so that its usual copy knows the slot to be among the first 64.
    #[inline(always)]
    pub(crate) fn with_slot<R>(&self, key: AnyMemory, then: impl FnOnce(usize) -> Option<R>) -> Option<R> {
        let slot = self.shortcuts[(key.id % SHORTCUTS) as usize] ^ (key.id & !(SHORTCUTS - 1));
        if slot < 64 { then(slot as usize) } else { self.search_then(key.id, then) }
    }

    #[cold]
    #[inline(never)]
    fn search_then<R>(&self, wanted: u64, then: impl FnOnce(usize) -> Option<R>) -> Option<R> {
        self.search(wanted).and_then(then)
    }

    fn search(&self, wanted: u64) -> Option<usize> {
        let mut at = wanted as usize;
        loop {
            let (id, slot) = self.buckets[at & (self.buckets.len() - 1)]?;
            if id == wanted {
                return Some(slot as usize);
            }
            at = at.wrapping_add(1);
        }
    }

    pub(crate) fn compile(&self, conditions: &[Condition]) -> Test {
        let mut words = vec![Masks::ALWAYS];
        for condition in conditions {
            let Some(slot) = self.slot(condition.memory) else { return Test::never() };
            if condition.presence == Presence::Registered {
                continue;
            }
            words.resize(words.len().max(slot / 64 + 1), Masks::ALWAYS);
            let masks = &mut words[slot / 64];
            let wanted = if condition.presence == Presence::Present { bit(slot) } else { 0 };
            if masks.tested & bit(slot) != 0 && masks.wanted & bit(slot) != wanted {
                return Test::never();
            }
            masks.tested |= bit(slot);
            masks.wanted |= wanted;
        }
        Test { first: words.remove(0), rest: words.into() }
    }
}

/// A list of conditions, as masks over the set of present slots.
#[derive(Debug)]
pub(crate) struct Test {
    first: Masks,
    rest: Box<[Masks]>,
}

impl Test {
    fn never() -> Self {
        Self { first: Masks { tested: 0, wanted: 1 }, rest: Box::default() }
    }

    #[inline]
    pub(crate) fn holds(&self, present: &Bits) -> bool {
        self.first.fit(present.word(0)) && (1..).zip(&self.rest).all(|(word, masks)| masks.fit(present.word(word)))
    }

    /// The whole test, if it is about the first 64 slots only.
    pub(crate) fn in_one_word(&self) -> Option<Masks> {
        self.rest.is_empty().then_some(self.first)
    }
}

/// Conditions on the slots of one word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Masks {
    pub(crate) tested: u64,
    wanted: u64,
}

impl Masks {
    pub(crate) const ALWAYS: Self = Self { tested: 0, wanted: 0 };

    #[inline]
    pub(crate) fn fit(self, word: u64) -> bool {
        word & self.tested == self.wanted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Memory;

    #[test]
    fn keys_that_fall_on_one_shortcut_keep_their_own_slots() {
        let key = |number: u64| {
            let mut key = Memory::<()>::new("crowded").any();
            key.id = number * SHORTCUTS + 7;
            key
        };
        let layout = Layout::new((0..100).map(key).collect(), &[]);
        assert!((0..100).all(|number| layout.slot(key(number)) == Some(number as usize)));
        assert_eq!(layout.slot(key(100)), None);
    }
}
