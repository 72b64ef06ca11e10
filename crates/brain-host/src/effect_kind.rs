//! The kinds of effect, without their payloads.

use brain_core::closed_set;
use brain_core::vanilla::KeySet;

use crate::effect::Effect;

/// A set of [`EffectKind`]s.
pub type EffectKinds = KeySet<EffectKind>;

closed_set! {
    /// A variant of [`Effect`], by its name.
    EffectKind {
        LookAt = "LookAt",
        LookAtQuickly = "LookAtQuickly",
        Jump = "Jump",
        Strafe = "Strafe",
        Steer = "Steer",
        StopSteering = "StopSteering",
        Halt = "Halt",
        Face = "Face",
        SetYaw = "SetYaw",
        SetPitch = "SetPitch",
        SetVelocity = "SetVelocity",
        SetFriction = "SetFriction",
        SetHome = "SetHome",
        Mount = "Mount",
        Dismount = "Dismount",
        EjectPassengers = "EjectPassengers",
        ClearLove = "ClearLove",
        SetPersistent = "SetPersistent",
        UseItem = "UseItem",
        ReleaseItem = "ReleaseItem",
        StopUsingItem = "StopUsingItem",
        DropHorn = "DropHorn",
        Duplicate = "Duplicate",
        SetDropChance = "SetDropChance",
        Push = "Push",
        Fling = "Fling",
        Knockback = "Knockback",
        AddStatus = "AddStatus",
        RemoveStatus = "RemoveStatus",
        Remove = "Remove",
        Show = "Show",
        Swing = "Swing",
        Particle = "Particle",
        AttachedSound = "AttachedSound",
        Sound = "Sound",
        EntityEvent = "EntityEvent",
        LevelEvent = "LevelEvent",
        GameEvent = "GameEvent",
        OpenDoor = "OpenDoor",
        CloseDoor = "CloseDoor",
        PlaceBlock = "PlaceBlock",
        ThrowLoot = "ThrowLoot",
        DropLoot = "DropLoot",
        DropItem = "DropItem",
        Shoot = "Shoot",
        Breed = "Breed",
        Head = "Head",
        Hop = "Hop",
        SetFallDistance = "SetFallDistance",
        Graze = "Graze",
        SetAlight = "SetAlight",
        Gift = "Gift",
        RemoveBlock = "RemoveBlock",
        Cracks = "Cracks",
        Advancement = "Advancement",
        Firework = "Firework",
    }
}

impl EffectKind {
    /// Whether only players notice it. A mob behaves the same on a host that ignores these.
    pub const fn is_cosmetic(self) -> bool {
        use EffectKind::*;
        matches!(
            self,
            Swing | Cracks | Particle | Sound | AttachedSound | EntityEvent | LevelEvent | Advancement | Firework
        )
    }
}

impl Effect {
    /// Which variant it is.
    pub const fn kind(&self) -> EffectKind {
        match self {
            Self::LookAt(..) => EffectKind::LookAt,
            Self::LookAtQuickly { .. } => EffectKind::LookAtQuickly,
            Self::Jump => EffectKind::Jump,
            Self::Strafe { .. } => EffectKind::Strafe,
            Self::Steer { .. } => EffectKind::Steer,
            Self::StopSteering => EffectKind::StopSteering,
            Self::Halt => EffectKind::Halt,
            Self::Face(..) => EffectKind::Face,
            Self::SetYaw(..) => EffectKind::SetYaw,
            Self::SetPitch(..) => EffectKind::SetPitch,
            Self::SetVelocity(..) => EffectKind::SetVelocity,
            Self::SetFriction(..) => EffectKind::SetFriction,
            Self::SetHome(..) => EffectKind::SetHome,
            Self::Mount(..) => EffectKind::Mount,
            Self::Dismount => EffectKind::Dismount,
            Self::EjectPassengers => EffectKind::EjectPassengers,
            Self::ClearLove => EffectKind::ClearLove,
            Self::SetPersistent => EffectKind::SetPersistent,
            Self::UseItem(..) => EffectKind::UseItem,
            Self::ReleaseItem => EffectKind::ReleaseItem,
            Self::StopUsingItem => EffectKind::StopUsingItem,
            Self::DropHorn(..) => EffectKind::DropHorn,
            Self::Duplicate(..) => EffectKind::Duplicate,
            Self::SetDropChance(..) => EffectKind::SetDropChance,
            Self::Push(..) => EffectKind::Push,
            Self::Fling(..) => EffectKind::Fling,
            Self::Knockback { .. } => EffectKind::Knockback,
            Self::AddStatus(..) => EffectKind::AddStatus,
            Self::RemoveStatus(..) => EffectKind::RemoveStatus,
            Self::Remove(..) => EffectKind::Remove,
            Self::Show(..) => EffectKind::Show,
            Self::Swing(..) => EffectKind::Swing,
            Self::Particle(..) => EffectKind::Particle,
            Self::AttachedSound { .. } => EffectKind::AttachedSound,
            Self::Sound { .. } => EffectKind::Sound,
            Self::EntityEvent(..) => EffectKind::EntityEvent,
            Self::LevelEvent(..) => EffectKind::LevelEvent,
            Self::GameEvent(..) => EffectKind::GameEvent,
            Self::OpenDoor(..) => EffectKind::OpenDoor,
            Self::CloseDoor(..) => EffectKind::CloseDoor,
            Self::PlaceBlock(..) => EffectKind::PlaceBlock,
            Self::ThrowLoot(..) => EffectKind::ThrowLoot,
            Self::DropLoot(..) => EffectKind::DropLoot,
            Self::DropItem(..) => EffectKind::DropItem,
            Self::Shoot(..) => EffectKind::Shoot,
            Self::Breed { .. } => EffectKind::Breed,
            Self::Head { .. } => EffectKind::Head,
            Self::Hop { .. } => EffectKind::Hop,
            Self::SetFallDistance(..) => EffectKind::SetFallDistance,
            Self::Graze => EffectKind::Graze,
            Self::SetAlight(..) => EffectKind::SetAlight,
            Self::Gift { .. } => EffectKind::Gift,
            Self::RemoveBlock(..) => EffectKind::RemoveBlock,
            Self::Cracks(..) => EffectKind::Cracks,
            Self::Advancement { .. } => EffectKind::Advancement,
            Self::Firework { .. } => EffectKind::Firework,
        }
    }
}
