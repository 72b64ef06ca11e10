//! Telling a host what memory a creature's next tick will read.
//!
//! In a crowd, a creature has left the processor's cache since its last tick, and a tick mostly waits for memory. A host
//! knows who ticks next, so it can have that memory fetched while others still think.

/// How many pointers lie between a value and some of the memory that it owns.
///
/// To name the memory of one depth, that of the depth before it is read. So ask for the depths in order, with a tick of
/// another creature between each two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// The value itself.
    Own,
    /// The lists that it points to.
    Lists,
    /// The values that those point to.
    Values,
}

/// Hears of memory that will soon be read, and usually hands its address to the processor's prefetch instruction.
pub trait Prefetch {
    /// Hears of the cache line that holds an address. The address need not be valid.
    fn line(&mut self, address: *const u8);

    /// Hears of the first bytes of a value.
    #[inline(always)]
    fn start_of<T: ?Sized>(&mut self, value: &T, bytes: usize) {
        const LINE: usize = 64;
        let start = std::ptr::from_ref(value).cast::<u8>();
        let mut offset = 0;
        while offset < bytes {
            self.line(start.wrapping_add(offset));
            offset += LINE;
        }
        self.line(start.wrapping_add(bytes.saturating_sub(1)));
    }

    /// Hears of a whole value.
    #[inline(always)]
    fn whole<T: ?Sized>(&mut self, value: &T) {
        self.start_of(value, size_of_val(value));
    }
}
