//! The hosts that the numbered examples run on. Run one with `cargo run -p examples --example 2_smallest_host`.
//!
//! [`pasture`] keeps its mobs in a plain map, and [`ecs`] in a `bevy_ecs` world. Both pass the conformance suite. The
//! other modules stand in for what a server has before it meets a brain: [`blocks`], entities ([`figure`]) and physics
//! ([`legs`]).

pub mod blocks;
pub mod ecs;
pub mod figure;
pub mod legs;
pub mod pasture;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
