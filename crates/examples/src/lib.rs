//! The servers that the numbered examples run on. Run one with `cargo run -p examples --example 2_smallest_host`.
//!
//! [`pasture`] keeps its entities in a plain map, and [`ecs`] in a `bevy_ecs` world. Each is a `brain_body::Store`, and
//! both pass the conformance suite. They share their [`blocks`], and the way in which they get their [`minds`].

pub mod blocks;
pub mod ecs;
pub mod minds;
pub mod pasture;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/embedding.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/whole-level.md")]
struct WholeLevel;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/life.md")]
struct PlayersAndClients;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/navigation.md")]
struct Navigation;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-mobs.md")]
struct OwnMobs;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-store.md")]
struct OwnStore;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/own-host.md")]
struct OwnHost;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;
