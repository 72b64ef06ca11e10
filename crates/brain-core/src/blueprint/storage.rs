//! Where in a brain each sensor and behavior keeps what it needs.

/// The size of a brain's state. Behaviors that are placed one after another lie side by side.
pub(crate) struct Storage {
    pub(crate) cells: usize,
    /// First each sensor's next scan, then end times and the states of streams.
    pub(crate) numbers: usize,
    /// The index of the stream of each gate that shuffles.
    pub(crate) shufflers: Vec<usize>,
    /// Every gate's children in declared order, gate after gate.
    pub(crate) first_orders: Vec<u8>,
}

impl Storage {
    pub(super) fn new(sensors: usize) -> Self {
        Self { cells: 0, numbers: sensors, shufflers: Vec::new(), first_orders: Vec::new() }
    }

    /// Whatever has no state never uses the answer.
    pub(super) fn cell_if(&mut self, has_state: bool) -> usize {
        let cell = self.cells;
        self.cells += usize::from(has_state);
        cell
    }
}
