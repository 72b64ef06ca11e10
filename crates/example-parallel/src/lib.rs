//! Example 4: a parallel host. Each mind is behind a mutex, `rayon` ticks them all at once, and what they do to the
//! world is queued.
//!
//! ```
//! use example_parallel::{Plan, run};
//!
//! let report = run(Plan { mobs: 18, ticks: 100, ..Plan::SMALL }).unwrap();
//! assert!(report.faults.is_empty(), "{report}");
//! ```
//!
//! Run it with `cargo run -p example-parallel --example 4_parallel_host -- --help`. Read `world/mod.rs` first, then
//! `reservations.rs` and `turn/mod.rs`. The scene, the ledger, the audit and the watchdog only put the host to the test.
//!
//! # The rules of a parallel host
//!
//! 1. **Nothing that others read changes during a tick.** Minds read facts and summaries as they stood between ticks.
//! 2. **A thread holds one mind's lock at most.** Summaries live outside those locks, and no other lock is held while
//!    a mind's is taken, so there is no cycle to deadlock on.
//! 3. **A mob sees its own writes at once**: its slots, its profession, its place in bed, a stack that it has taken
//!    from, a block that it has changed.
//! 4. **A call that answers reserves what it promises**, against the stock that there was between ticks. The queued
//!    write then cannot fail. Reserve only what fits the sink. What is given back is free from the next tick on.
//! 5. **Writes land before events are delivered**, and both go by sender and then in the order made.
//! 6. **Delivery goes on until nothing is left**, for a mind that handles an event writes, publishes and posts too.
//!    Claims end only after that. Otherwise the next tick would read a summary from before a golem or a meal.
//! 7. **No body leaves while events are under way**, and the dying still get theirs. A message can carry a ticket,
//!    which its receiver keeps or gives back; dropping the message would lose it. A newborn's mind gets `Spawned`
//!    before it first thinks, for the same reason.
//! 8. **Each mob has its own level stream and loot sequences.** Shared ones would need a lock for every draw.
//!
//! Who wins a race depends on the threads, so two runs differ. What the audit checks holds in all of them.
//!
//! # What it takes from the libraries, and what it leaves out
//!
//! Blocks, items, loot and entity types are those of `brain-data`, and bodies and their physics those of `brain-body`.
//! It is no `brain_body::Store`, whose rules change other entities at once, so it has a `Host` of its own. That has no
//! players, pushing, fluids, fall damage, statuses, projectiles or damage cooldown. Zombies and golems only stand.

mod audit;
mod blocks;
mod facts;
mod ledger;
mod reservations;
mod run;
mod scene;
mod snapshot;
mod turn;
mod watchdog;
mod world;

pub use audit::Fault;
pub use ledger::Feat;
pub use reservations::{Guard, Prize, Tally};
pub use run::{Plan, Report, RunError, run};
pub use world::World;
