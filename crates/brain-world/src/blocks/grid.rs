//! Block states in sparse cubes of sixteen.

use brain_body::Marks;
use brain_data::BlockState;
use brain_host::BlockPos;
use rustc_hash::FxHashMap;

/// The lowest y at which a block can stand.
pub const MIN_Y: i32 = -64;
/// The highest y at which a block can stand.
pub const MAX_Y: i32 = 319;

/// Blocks in a section.
pub(crate) const VOLUME: usize = 16 * 16 * 16;
/// The width and the height of the box in which sections are found by index and not by hashing.
const WINDOW: u32 = 2048;
const WINDOW_HEIGHT: u32 = 512;
const WINDOW_SECTIONS: usize = WINDOW as usize / 16;
const WINDOW_VOLUME: usize = WINDOW_SECTIONS.pow(2) * WINDOW_HEIGHT as usize / 16;
/// The section that stands for all that were never written.
const EMPTY: u32 = 0;

/// An unbounded grid that is air until written.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    sections: Vec<[BlockState; VOLUME]>,
    /// Of all blocks that each section has ever held, and that any has.
    marks: Vec<Marks>,
    all_marks: Marks,
    /// The low corner of the window, which is centered on the first block written.
    corner: BlockPos,
    near: Box<[u32; WINDOW_VOLUME]>,
    far: FxHashMap<BlockPos, u32>,
    /// Sections that were given up, and are all air.
    spare: Vec<u32>,
}

impl Grid {
    pub(super) fn new() -> Self {
        Self {
            sections: vec![[BlockState::AIR; VOLUME]],
            marks: vec![Marks::default()],
            all_marks: Marks::default(),
            corner: BlockPos::new(0, MIN_Y, 0),
            near: vec![EMPTY; WINDOW_VOLUME].try_into().expect("the vector has that length"),
            far: FxHashMap::default(),
            spare: Vec::new(),
        }
    }

    #[inline]
    pub(super) fn get(&self, pos: BlockPos) -> BlockState {
        *self.cell(pos)
    }

    #[inline]
    pub(super) fn cell(&self, pos: BlockPos) -> &BlockState {
        &self.sections[self.section_at(pos) as usize][cell(pos)]
    }

    /// Appends the states of so many blocks, from `pos` eastwards.
    pub(super) fn read_row(&self, mut pos: BlockPos, mut length: usize, states: &mut Vec<BlockState>) {
        while length > 0 {
            let run = length.min(16 - (pos.x & 15) as usize);
            states.extend_from_slice(&self.sections[self.section_at(pos) as usize][cell(pos)..][..run]);
            (pos, length) = (pos.offset(run as i32, 0, 0), length - run);
        }
    }

    pub(super) fn set(&mut self, pos: BlockPos, state: BlockState, marks: Marks) {
        let section = match self.section_at(pos) {
            EMPTY => self.add_section(pos),
            section => section,
        };
        self.sections[section as usize][cell(pos)] = state;
        self.marks[section as usize] = self.marks[section as usize] | marks;
        self.all_marks = self.all_marks | marks;
    }

    /// The states of the section that holds `pos`, unless it was never written.
    pub(super) fn section(&self, pos: BlockPos) -> Option<&[BlockState; VOLUME]> {
        Some(self.section_at(pos)).filter(|&section| section != EMPTY).map(|section| &self.sections[section as usize])
    }

    /// Gives up the section that holds `pos`, which must be all air, so that another can have its memory.
    pub(super) fn release(&mut self, pos: BlockPos) {
        let section = match self.window_index(pos) {
            Some(index) => std::mem::replace(&mut self.near[index], EMPTY),
            None => self.far.remove(&section_corner(pos)).unwrap_or(EMPTY),
        };
        if section != EMPTY {
            self.marks[section as usize] = Marks::default();
            self.spare.push(section);
        }
    }

    /// False only if no block anywhere has one of the marks.
    #[inline]
    pub(super) fn has_any(&self, marks: Marks) -> bool {
        self.all_marks.intersects(marks)
    }

    /// At least the marks of every block from `low` to `high`.
    #[inline]
    pub(super) fn marks_between(&self, low: BlockPos, high: BlockPos) -> Marks {
        if ((low.x ^ high.x) | (low.y ^ high.y) | (low.z ^ high.z)) >> 4 == 0 {
            self.marks[self.section_at(low) as usize]
        } else {
            self.marks_across_sections(low, high)
        }
    }

    fn marks_across_sections(&self, low: BlockPos, high: BlockPos) -> Marks {
        const WIDEST: u32 = 64;
        if [(low.x, high.x), (low.y, high.y), (low.z, high.z)].iter().any(|&(low, high)| low.abs_diff(high) > WIDEST) {
            return Marks::ALL;
        }
        let mut marks = Marks::default();
        for y in low.y >> 4..(high.y >> 4) + 1 {
            for z in low.z >> 4..(high.z >> 4) + 1 {
                for x in low.x >> 4..(high.x >> 4) + 1 {
                    marks = marks | self.marks[self.section_at(BlockPos::new(x << 4, y << 4, z << 4)) as usize];
                }
            }
        }
        marks
    }

    #[inline]
    fn section_at(&self, pos: BlockPos) -> u32 {
        match self.window_index(pos) {
            Some(index) => self.near[index],
            None => self.far_section(pos),
        }
    }

    #[cold]
    fn far_section(&self, pos: BlockPos) -> u32 {
        self.far.get(&section_corner(pos)).copied().unwrap_or(EMPTY)
    }

    #[inline]
    fn window_index(&self, pos: BlockPos) -> Option<usize> {
        let x = pos.x.wrapping_sub(self.corner.x) as u32;
        let y = pos.y.wrapping_sub(MIN_Y) as u32;
        let z = pos.z.wrapping_sub(self.corner.z) as u32;
        let section = |blocks: u32| blocks as usize / 16;
        (((x | z) < WINDOW) & (y < WINDOW_HEIGHT))
            .then(|| (section(y) * WINDOW_SECTIONS + section(z)) * WINDOW_SECTIONS + section(x))
    }

    fn add_section(&mut self, pos: BlockPos) -> u32 {
        if self.sections.len() == 1 {
            let half = WINDOW as i32 / 2;
            self.corner = section_corner(pos).offset(-half, 0, -half);
        }
        let section = self.spare.pop().unwrap_or_else(|| {
            self.sections.push([BlockState::AIR; VOLUME]);
            self.marks.push(Marks::default());
            self.sections.len() as u32 - 1
        });
        match self.window_index(pos) {
            Some(index) => self.near[index] = section,
            None => drop(self.far.insert(section_corner(pos), section)),
        }
        section
    }
}

/// The low corner of the section that holds a block.
pub(crate) fn section_corner(pos: BlockPos) -> BlockPos {
    BlockPos::new(pos.x & !15, pos.y & !15, pos.z & !15)
}

#[inline]
fn cell(pos: BlockPos) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}
