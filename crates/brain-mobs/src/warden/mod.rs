//! The warden: its table, its anger, and every behavior that only it has.
//!
//! It is blind. Vibrations, touches, smells and blows raise its [anger](AngerManagement) at whoever caused them; at
//! [`AngerLevel::Angry`] it roars and attacks, and left in peace for [`DIG_DELAY`] ticks it burrows away.
//!
//! The host carries vibrations: it asks [`hears`](crate::MindQueries::hears) when one is made within
//! [`HEARING_RANGE`], and posts [`Event::Vibration`](brain_host::Event::Vibration) when it arrives.

mod anger;
mod burrow;
mod life;
mod roar;
mod search;
mod senses;
mod sonic_boom;
mod table;
mod temper;

pub use anger::{AngerLevel, AngerManagement, Census, LOOKUP_INTERVAL, MAX_ANGER, Standing, Suspect};
pub use burrow::{Digging, Emerging, ForceUnmount};
pub(crate) use life::DEFINITION;
pub use life::{ANGER_DECAY_INTERVAL, DARKNESS_INTERVAL, DARKNESS_RADIUS, DARKNESS_TICKS};
pub use roar::{ROAR_ANGER, ROAR_SOUND_DELAY_TICKS, ROAR_TICKS, Roar, SetRoarTarget};
pub use search::{SMELLING_RANGE, SNIFF_COOLDOWN_TICKS, SetWardenLookTarget, Sniffing, TryToSniff};
pub use senses::{
    HEARING_RANGE, HURT_ANGER, LOCK_ON_RANGE, PROJECTILE_ANGER, PROJECTILE_MEMORY_TICKS, SHOOTER_RANGE,
    TOUCH_COOLDOWN_TICKS, VIBRATION_COOLDOWN_TICKS,
};
pub use sonic_boom::{
    SONIC_BOOM_COOLDOWN_TICKS, SONIC_BOOM_DAMAGE, SONIC_BOOM_KNOCKBACK, SONIC_BOOM_RANGE, SONIC_BOOM_TICKS,
    SONIC_BOOM_WINDUP, SonicBoom,
};
pub use table::{
    DIG_TICKS, EMERGE_TICKS, FIGHT_SPEED, IDLE_SPEED, INVESTIGATE_SPEED, LOOK_DISTANCE, MELEE_COOLDOWN, SNIFF_TICKS,
    table,
};
pub use temper::{
    ANGER, DEFAULT_ANGER, DIG_DELAY, DISTURBANCE_TICKS, FIRST_SONIC_BOOM_DELAY, Manner, active_anger, disturb, foe,
    lock_on, postpone_digging, provoke,
};
