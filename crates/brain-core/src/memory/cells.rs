//! Numbered cells, of which only those that have been used take room.

use super::value::Cell;
use crate::spill::Spill;

const UNUSED: u8 = u8::MAX;
/// So many are added at a time: a cache line.
const GROWTH: usize = 4;

/// A brain never uses about half of what its table declares, so the rest lie close together, in the order of first use.
#[derive(Clone, Debug)]
pub(crate) struct Cells<const NEAR: usize> {
    /// For each of the first `NEAR` numbers, its place in `used`.
    places: [u8; NEAR],
    used: Vec<Cell>,
    /// One for each number beyond those.
    far: Spill<Cell>,
}

impl<const NEAR: usize> Cells<NEAR> {
    pub(crate) fn new(count: usize) -> Self {
        const { assert!(NEAR < UNUSED as usize) };
        Self { places: [UNUSED; NEAR], used: Vec::new(), far: Spill::new(count.saturating_sub(NEAR)) }
    }

    #[inline]
    pub(crate) fn get(&self, number: usize) -> Option<&Cell> {
        if number < NEAR { self.used.get(usize::from(self.places[number])) } else { self.far.get(number - NEAR) }
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, number: usize) -> Option<&mut Cell> {
        if number < NEAR {
            self.used.get_mut(usize::from(self.places[number]))
        } else {
            self.far.get_mut(number - NEAR)
        }
    }

    /// The cells that have been used.
    #[inline]
    pub(crate) fn used(&self) -> &[Cell] {
        &self.used
    }

    /// The cell, which is given room if it has none.
    #[inline]
    pub(crate) fn entry(&mut self, number: usize) -> &mut Cell {
        match self.places.get(number).map(|&place| usize::from(place)) {
            Some(place) if place < self.used.len() => &mut self.used[place],
            _ => self.unplaced(number),
        }
    }

    #[cold]
    fn unplaced(&mut self, number: usize) -> &mut Cell {
        if number >= NEAR {
            return &mut self.far[number - NEAR];
        }
        let place = self.used.len();
        if place == self.used.capacity() {
            self.used.reserve_exact(GROWTH);
        }
        self.places[number] = place as u8;
        self.used.push(Cell::default());
        &mut self.used[place]
    }
}
