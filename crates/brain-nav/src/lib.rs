//! Path finding, movement controls, ray casts and points of interest, for Minecraft hosts that lack their own.
//!
//! A host describes its blocks by implementing [`Terrain`]. It keeps a [`Pathfinder`] for each thread, a [`PoiIndex`]
//! for each dimension, and a [`Navigator`] and [`Controls`] for each mob. Moving the body is left to the host.
//!
//! ```
//! use brain_core::SeededRandom;
//! use brain_host::{Aabb, BlockPos, Vec3};
//! use brain_nav::{BlockFacts, Mover, Pathfinder, Profile, Search, Terrain};
//!
//! /// Stone below y = 64, and a pillar at x = 2, z = 0.
//! struct Yard;
//!
//! impl Terrain for Yard {
//!     fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
//!         Some(if pos.y < 64 || (pos.x, pos.z) == (2, 0) { BlockFacts::STONE } else { BlockFacts::AIR })
//!     }
//!
//!     fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
//!         const { &[Aabb::new(Vec3::ZERO, Vec3::new(1.0, 1.0, 1.0))] }
//!     }
//! }
//!
//! let villager = Profile::vanilla("minecraft:villager").unwrap();
//! let body = Mover::new(Vec3::new(0.5, 64.0, 0.5), 0.6, 1.95);
//! let targets = [BlockPos::new(4, 64, 0)];
//!
//! let mut pathfinder = Pathfinder::new();
//! let path = pathfinder.search(&Yard, &villager, &body, &Search::new(&targets), &mut SeededRandom::new(1)).unwrap();
//! assert!(path.reaches());
//! assert_ne!(path.nodes()[2].pos.z, 0, "it goes around the pillar");
//! assert!(!brain_nav::line_of_sight(&Yard, body.position.up(1.62), targets[0].center()));
//! ```

mod column;
mod controls;
mod mover;
mod navigator;
mod path;
mod poi;
mod profile;
mod ray;
mod search;
mod shapes;
mod terrain;
mod vanilla;

pub use controls::{Controls, LookControl, LookStyle, MoveControl, MoveStyle, Steering};
pub use mover::Mover;
pub use navigator::{NavContext, Navigator};
pub use path::{Path, PathNode};
pub use poi::{PoiIndex, RecentPois};
pub use profile::{Penalties, Profile, Travel};
pub use ray::{clip, line_of_sight};
pub use search::{Pathfinder, Search};
pub use shapes::collides;
pub use terrain::{BlockFacts, BlockTraits, Fluid, Heights, PathType, PlainBlock, Terrain};
