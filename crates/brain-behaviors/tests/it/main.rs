//! The combinators and shared behaviors, in a test world.
#![cfg(feature = "minecraft")]

mod acts;
mod breeding;
mod combinators;
mod doors;
mod fighting;
mod following;
mod glancing;
mod jumping;
mod looking;
mod moving;
mod random_pos;
mod remembering;
mod riding;
mod stage;
mod strolling;
mod swimming;
mod walking;
mod wandering;
mod weapons;
