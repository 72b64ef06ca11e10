//! What makes mobs whole beside their minds: clicks, age, death, gear, leads, hearts, trades and sounds.

mod age;
mod buckets;
mod clicks;
mod conversions;
mod copper_golem;
mod creaking;
mod cues;
mod death;
mod draws;
mod health;
mod last_digits;
mod leashes;
mod minds;
mod mounts;
mod seats;
mod sounds;
mod synced;
mod trading;
mod variants;
pub(crate) mod yard;
