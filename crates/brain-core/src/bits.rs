//! A bit set of any fixed size, whose first 64 members need no pointer chase.

#[derive(Clone, Debug, Default)]
pub(crate) struct Bits {
    first: u64,
    rest: Box<[u64]>,
}

impl Bits {
    pub(crate) fn with_capacity(members: usize) -> Self {
        Self { first: 0, rest: vec![0; members.saturating_sub(1) / 64].into() }
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        if index == 0 { self.first } else { self.rest[index - 1] }
    }

    #[inline]
    fn word_mut(&mut self, index: usize) -> &mut u64 {
        if index == 0 { &mut self.first } else { &mut self.rest[index - 1] }
    }

    #[inline]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.word(member / 64) & (1 << (member % 64)) != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, member: usize) {
        *self.word_mut(member / 64) |= 1 << (member % 64);
    }

    /// Whether it was a member.
    #[inline]
    pub(crate) fn remove(&mut self, member: usize) -> bool {
        let word = self.word_mut(member / 64);
        let before = *word;
        *word &= !(1 << (member % 64));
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
