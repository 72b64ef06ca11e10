//! The parallel host, held to its audit and to the conformance suite.

mod audit;
mod conformance;
