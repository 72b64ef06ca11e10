//! The layout that a tick walks.

use std::ops::Range;
use std::sync::Arc;

use super::outline::Outline;
use super::storage::Storage;
use crate::activity::Activity;
use crate::agenda::Agenda;
use crate::erased::{Action, Call, Hooks};
use crate::game::Game;
use crate::gate_stream::GateStream;
use crate::memory::{AnyMemory, Condition, Layout, Masks, Test};
use crate::observe::BehaviorRef;
use crate::record::{Field, OrderField};
use crate::shuffle::Weights;
use crate::task::{Gate, Moment};

pub(crate) struct Plan<G: Game> {
    pub(crate) layout: Arc<Layout>,
    pub(crate) agenda: Agenda,
    pub(crate) sensors: Box<[Scanner<G>]>,
    /// By behavior id: the top level in table order, then each behavior's guards and children, side by side.
    pub(crate) nodes: Box<[Node<G>]>,
    /// By behavior id.
    pub(crate) details: Box<[Detail<G>]>,
    pub(crate) top_level: Route,
    /// For each activity, and last for none, the behaviors that are tried while it is the current one.
    pub(crate) routes: Box<[Route]>,
    /// By top-level id, the id after the last behavior of the same activity and priority.
    pub(crate) group_ends: Box<[usize]>,
    pub(crate) storage: Storage,
    pub(crate) outline: Outline,
}

/// A set of top-level ids, as the words of a bit set.
pub(crate) type Route = Box<[u64]>;

pub(crate) struct Scanner<G: Game> {
    pub(crate) rate: i32,
    /// The low 32 bits of the brain tick of its next scan.
    pub(crate) due: Field<i32>,
    pub(crate) cell: usize,
    pub(crate) scan: Action<G>,
}

/// What an ordinary tick needs of a behavior, in one cache line.
#[repr(align(64))]
pub(crate) struct Node<G: Game> {
    /// Its conditions, unless it needs the full test.
    pub(crate) masks: Masks,
    pub(crate) work: Work<G>,
    /// Index of its state among a brain's cells.
    pub(crate) cell: u32,
    /// Its end time, if it times out.
    pub(crate) end: Field<i32>,
    pub(crate) shortest: i32,
    pub(crate) longest: i32,
    pub(crate) has_duration: bool,
    pub(crate) times_out: bool,
    /// It has guards, or conditions beyond the first 64 slots.
    pub(crate) needs_full_test: bool,
    /// A one-shot with no modifiers.
    pub(crate) is_done_when_tried: bool,
    pub(crate) stays_running: bool,
    pub(crate) has_modifiers: bool,
    pub(crate) has_erases: bool,
}

/// The rest of a behavior.
pub(crate) struct Detail<G: Game> {
    pub(crate) test: Test,
    pub(crate) guards: Range<usize>,
    pub(crate) has_state: bool,
    /// Its passing is no start, and is not reported as one.
    pub(crate) is_test: bool,
    pub(crate) modifiers: Box<[(Moment, Action<G>)]>,
    pub(crate) erases: Box<[AnyMemory]>,
    pub(crate) supplies: Box<[AnyMemory]>,
    pub(crate) about: BehaviorRef,
    pub(crate) activity: Activity,
    pub(crate) conditions: Box<[Condition]>,
}

pub(crate) enum Work<G: Game> {
    OneShot(Arc<Call<G>>),
    Timed(Arc<dyn Hooks<G>>),
    Gate(Box<Children>),
}

pub(crate) struct Children {
    pub(crate) gate: Gate,
    pub(crate) ids: Range<usize>,
    pub(crate) order: OrderField,
    /// Its stream, if it shuffles.
    pub(crate) stream: Field<GateStream>,
    pub(crate) weights: Weights,
}
