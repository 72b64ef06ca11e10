//! The combinators and shared behaviors, in a test world.
#![cfg(feature = "minecraft")]

mod acts;
mod combinators;
mod doors;
mod looking;
mod moving;
mod random_pos;
mod stage;
mod strolling;
mod swimming;
mod walking;
