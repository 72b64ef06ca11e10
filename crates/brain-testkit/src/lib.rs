//! A plain-data world, scripted random numbers and table snapshots for testing brains.
//!
//! Write a [`TestWorld`], put a behavior on a [`Rig`], tick it, and look at what it did:
//!
//! ```
//! use brain_core::Task;
//! use brain_core::vanilla::memories::NEAREST_HOSTILE;
//! use brain_host::{Cx, Effect, EntityKey};
//! use brain_testkit::{Rig, TestEntity, TestWorld};
//!
//! let startle = Task::one_shot("Startle", |cx: &mut Cx| {
//!     let jumps = cx.body_random().one_in(4);
//!     if jumps {
//!         cx.host.apply(Effect::Jump);
//!     }
//!     jumps
//! });
//!
//! let mut world = TestWorld::new();
//! let goat = world.spawn(TestEntity::of(EntityKey::Goat));
//! let zombie = world.spawn(TestEntity::of(EntityKey::Zombie).at(4.5, 64.0, 0.5));
//!
//! let mut rig = Rig::task(world, goat, startle.when([NEAREST_HOSTILE.present()]));
//! rig.me_mut().random.ints([3, 0]);
//! assert!(!rig.tick().started(), "there is nothing to fear");
//!
//! rig.set(NEAREST_HOSTILE, zombie);
//! assert!(!rig.tick().started(), "it draws 3");
//! assert!(rig.tick().started());
//! assert_eq!(rig.me().effects, [Effect::Jump]);
//! ```
//!
//! A [`Crowd`] runs whole minds, and [`table_text`] prints a blueprint for a snapshot test.
//!
//! The world has no physics: bodies stay where a test puts them. Like an assertion, the kit panics on a test's
//! mistakes, such as an unknown entity or a scripted draw that is out of range.

pub mod conformance;
mod crowd;
mod entity;
mod host;
mod navigation;
mod palette;
mod random;
mod report;
mod rig;
mod table_text;
mod terrain;
mod world;

pub use crowd::Crowd;
pub use entity::{TestEntity, TestOffer};
pub use host::TestHost;
pub use navigation::{PathAnswer, PathAsked, TestNavigation};
pub use palette::blocks;
pub use palette::items::stack;
pub use random::{Draw, ScriptedRandom};
pub use report::Report;
pub use rig::{Rig, open_table};
pub use table_text::table_text;
pub use terrain::Floor;
pub use world::{Refusals, TestChest, TestWorld};
