//! The seam's own logic.

mod context;
mod facts;
mod peers;
