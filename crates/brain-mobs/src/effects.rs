//! The effects that each mob depends on. The simulator's tests hold this table against what the mobs really do.

use brain_host::EffectKind::{self, *};
use brain_host::EffectKinds;

const ALL_MOBS: &[EffectKind] = &[LookAt];
const DOORS: &[EffectKind] = &[OpenDoor, CloseDoor];
const LONG_JUMPS: &[EffectKind] = &[SetYaw, SetFriction, SetVelocity, Show];
const HALTING: &[EffectKind] = &[Halt, SetVelocity];
const PICKING_UP: &[EffectKind] = &[SetDropChance, SetPersistent];
const WEAPONS: &[EffectKind] = &[UseItem, ReleaseItem, StopUsingItem, Shoot, Strafe, SetYaw];
const CHARGING: &[EffectKind] = &[SetYaw, SetPitch, SetVelocity, Knockback, SetHome];
const STEERING: &[EffectKind] = &[Steer, StopSteering, LookAtQuickly];

pub(crate) fn needed_by(mob: &str) -> EffectKinds {
    let own: &[&[EffectKind]] = match mob {
        "allay" => &[&[Jump, Show, Duplicate]],
        "armadillo" => &[HALTING, &[Jump, Show, Breed, ClearLove, GameEvent, DropLoot]],
        "axolotl" => &[&[Show, Breed, AddStatus, RemoveStatus]],
        "breeze" => &[LONG_JUMPS, &[Jump, Face, Shoot]],
        "camel" => &[&[Jump, Show, Breed, GameEvent]],
        "camel_husk" => &[&[Jump, Show, GameEvent]],
        "copper_golem" => &[DOORS, HALTING, &[Show, SetDropChance]],
        "creaking" => &[HALTING, &[Jump, Show, GameEvent]],
        "frog" => &[LONG_JUMPS, &[Breed, Fling, Remove, PlaceBlock, GameEvent]],
        "goat" => &[LONG_JUMPS, &[Jump, Breed, Knockback, DropHorn]],
        "happy_ghast" => &[STEERING, &[Jump, SetHome]],
        "hoglin" => &[&[Show, Breed, Push]],
        "nautilus" => &[CHARGING, &[Breed]],
        "piglin" => &[DOORS, PICKING_UP, WEAPONS, &[Show, Mount, Dismount, ThrowLoot]],
        "piglin_brute" => &[DOORS, PICKING_UP, &[Show]],
        "sniffer" => &[&[Jump, Show, Breed, DropItem, DropLoot, GameEvent]],
        "villager" => &[DOORS, &[Jump, SetDropChance, ThrowLoot, GameEvent]],
        "warden" => &[&[Jump, Show, AddStatus, Push, Dismount, EjectPassengers, Remove]],
        "zoglin" => &[&[Show, Push]],
        "zombie_nautilus" => &[CHARGING],
        _ => &[],
    };
    own.iter().copied().flatten().chain(ALL_MOBS).copied().collect()
}
