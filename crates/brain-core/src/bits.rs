//! A bit set of any fixed size, whose first `NEAR` words need no pointer chase.

use std::num::NonZeroU64;

use crate::spill::Spill;

#[derive(Clone, Debug)]
pub(crate) struct Bits<const NEAR: usize = 1> {
    near: [u64; NEAR],
    far: Spill<u64>,
}

impl<const NEAR: usize> Bits<NEAR> {
    pub(crate) fn with_capacity(members: usize) -> Self {
        Self { near: [0; NEAR], far: Spill::new(members.div_ceil(64).saturating_sub(NEAR)) }
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        if index < NEAR { self.near[index] } else { self.far[index - NEAR] }
    }

    #[inline]
    fn word_mut(&mut self, index: usize) -> &mut u64 {
        if index < NEAR { &mut self.near[index] } else { &mut self.far[index - NEAR] }
    }

    #[inline]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.word(member / 64) & bit(member) != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, member: usize) {
        *self.word_mut(member / 64) |= bit(member);
    }

    /// Whether it was a member.
    #[inline]
    pub(crate) fn remove(&mut self, member: usize) -> bool {
        let word = self.word_mut(member / 64);
        let before = *word;
        *word &= !bit(member);
        *word != before
    }

    /// The first member in `from..end`.
    #[inline]
    pub(crate) fn next(&self, mut from: usize, end: usize) -> Option<usize> {
        while from < end {
            let ahead = self.word(from / 64) >> (from % 64);
            if ahead != 0 {
                let found = from + ahead.trailing_zeros() as usize;
                return (found < end).then_some(found);
            }
            from = (from / 64 + 1) * 64;
        }
        None
    }
}

/// A member's bit in its word.
#[inline]
pub(crate) fn bit(member: usize) -> u64 {
    1 << (member % 64)
}

/// The members in the word of this index, in order.
#[inline]
pub(crate) fn members(index: usize, mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZeroU64::new(word)?.trailing_zeros();
        word &= word - 1;
        Some(index * 64 + lowest as usize)
    })
}
