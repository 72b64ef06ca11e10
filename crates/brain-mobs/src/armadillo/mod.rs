//! The armadillo, which rolls up when it is frightened.
//!
//! Its `panic` activity means being rolled up. It flees, from fire and the like, in `idle`. Its scutes are the host's.

mod life;
mod shell;
mod table;

pub(crate) use life::DEFINITION;
pub use shell::{
    ArmadilloBallUp, DANGER_TICKS, NEAR_DANGER_TICKS, PEEK_INTERVAL, ROLLING_TICKS, SHELL_AGE, UNROLLING_TICKS,
    is_scared, roll_out, roll_up,
};
pub use table::*;
