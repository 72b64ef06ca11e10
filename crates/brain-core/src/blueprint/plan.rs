//! The layout that a tick walks.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use super::outline::Outline;
use crate::activity::Activity;
use crate::agenda::Agenda;
use crate::erased::{Action, Hooks};
use crate::game::Game;
use crate::memory::{AnyMemory, Condition, Layout, Test};
use crate::observe::{BehaviorId, BehaviorRef};
use crate::task::{Gate, Moment};

pub(crate) struct Plan<G: Game> {
    pub(crate) layout: Arc<Layout>,
    pub(crate) agenda: Agenda,
    pub(crate) sensors: Box<[Scanner<G>]>,
    /// By behavior id: the top level in table order, then each behavior's guards and children, side by side.
    pub(crate) nodes: Box<[Node<G>]>,
    pub(crate) top_level: usize,
    /// For each activity, and last for none, the groups that are tried while it is the current one.
    pub(crate) routes: Box<[Box<[Group]>]>,
    /// The size of a brain's state.
    pub(crate) cells: usize,
    pub(crate) ends: usize,
    /// The gates that shuffle, in the order of their streams.
    pub(crate) shufflers: Box<[BehaviorId]>,
    /// Every gate's children in declared order, gate after gate.
    pub(crate) first_orders: Box<[u8]>,
    pub(crate) outline: Outline,
}

/// The ids of one activity's behaviors at one priority.
pub(crate) type Group = Range<usize>;

pub(crate) struct Scanner<G: Game> {
    pub(crate) rate: i32,
    pub(crate) cell: usize,
    pub(crate) scan: Action<G>,
}

pub(crate) struct Node<G: Game> {
    pub(crate) test: Test,
    pub(crate) guards: Range<usize>,
    pub(crate) work: Work<G>,
    /// Index of its state. Stateless behaviors share one cell, which they never touch.
    pub(crate) cell: usize,
    pub(crate) timer: Option<Timer>,
    pub(crate) stays_running: bool,
    /// Its passing is no start, and is not reported as one.
    pub(crate) is_test: bool,
    pub(crate) modifiers: Box<[(Moment, Action<G>)]>,
    pub(crate) erases: Box<[AnyMemory]>,
    pub(crate) about: BehaviorRef,
    pub(crate) activity: Activity,
    pub(crate) conditions: Box<[Condition]>,
}

pub(crate) struct Timer {
    pub(crate) duration: RangeInclusive<i32>,
    /// Index of its end time, unless it never times out.
    pub(crate) end: Option<usize>,
}

pub(crate) enum Work<G: Game> {
    OneShot(Action<G>),
    Timed(Arc<dyn Hooks<G>>),
    Gate(Box<Children>),
}

pub(crate) struct Children {
    pub(crate) gate: Gate,
    pub(crate) ids: Range<usize>,
    /// Where its order lies in a brain's orders.
    pub(crate) order: Range<usize>,
    /// Index of its stream, if it shuffles.
    pub(crate) stream: Option<usize>,
    /// For each child as declared, the power that its draw is raised to.
    pub(crate) exponents: Box<[f64]>,
}
