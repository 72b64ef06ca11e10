//! Fighting.

mod aftermath;
mod close;
mod crossbow;
pub(crate) mod spear;
mod targets;
pub(crate) mod weapons;

pub use aftermath::{BecomePassiveIfMemoryPresent, StartCelebratingIfTargetDead, StopBeingAngryIfTargetDead};
pub use close::{
    BackUpIfTooClose, MeleeAttack, PROJECTILE_RANGE_MARGIN, SetWalkTargetFromAttackTargetIfTargetOutOfReach,
};
pub use crossbow::CrossbowAttack;
pub use spear::{SpearApproach, SpearAttack, SpearRetreat};
pub use targets::{
    StartAttacking, StopAttackingIfTargetInvalid, TIRES_AFTER, is_much_farther_than_target, is_valid_target,
    living_by_uuid, nearer_of,
};
pub use weapons::{hand_holding, is_within_attack_range, is_within_melee_reach};
