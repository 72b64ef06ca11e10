//! A blueprint's numbering of its memories, and conditions compiled to masks.

use super::key::{AnyMemory, Condition, Presence};
use crate::bits::Bits;

#[derive(Debug)]
pub(crate) struct Layout {
    /// By slot.
    pub(crate) keys: Box<[AnyMemory]>,
    /// The slots that peers may read.
    pub(crate) shared: Bits,
    /// Open addressing on a key's id. At most a quarter full, so the first probe nearly always decides.
    buckets: Box<[Option<(u64, u32)>]>,
}

impl Layout {
    pub(crate) fn new(keys: Vec<AnyMemory>, shared: &[AnyMemory]) -> Self {
        let mut buckets = vec![None; (keys.len() * 4).next_power_of_two()].into_boxed_slice();
        let mut shared_slots = Bits::with_capacity(keys.len());
        for (slot, key) in keys.iter().enumerate() {
            let mut at = key.id as usize % buckets.len();
            while buckets[at].is_some() {
                at = (at + 1) % buckets.len();
            }
            buckets[at] = Some((key.id, slot as u32));
            if shared.contains(key) {
                shared_slots.insert(slot);
            }
        }
        Self { keys: keys.into(), shared: shared_slots, buckets }
    }

    #[inline]
    pub(crate) fn slot(&self, key: AnyMemory) -> Option<usize> {
        let mut at = key.id as usize;
        loop {
            let (id, slot) = self.buckets[at & (self.buckets.len() - 1)]?;
            if id == key.id {
                return Some(slot as usize);
            }
            at = at.wrapping_add(1);
        }
    }

    pub(crate) fn compile(&self, conditions: &[Condition]) -> Test {
        let mut words = vec![Masks::default()];
        for condition in conditions {
            let Some(slot) = self.slot(condition.memory) else {
                return Test { first: Masks::NEVER, rest: Box::default() };
            };
            words.resize(words.len().max(slot / 64 + 1), Masks::default());
            match condition.presence {
                Presence::Present => words[slot / 64].present |= 1 << (slot % 64),
                Presence::Absent => words[slot / 64].absent |= 1 << (slot % 64),
                Presence::Registered => {}
            }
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
    #[inline]
    pub(crate) fn holds(&self, present: &Bits) -> bool {
        self.first.fit(present.word(0)) && (1..).zip(&self.rest).all(|(word, masks)| masks.fit(present.word(word)))
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Masks {
    present: u64,
    absent: u64,
}

impl Masks {
    const NEVER: Self = Self { present: 1, absent: 1 };

    #[inline]
    fn fit(self, word: u64) -> bool {
        (self.present & !word) | (self.absent & word) == 0
    }
}
