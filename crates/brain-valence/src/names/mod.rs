//! The same thing in our terms and in those of Minecraft 1.20.1.

mod blocks;
mod nbt;
mod stacks;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use valence::prelude::*;
use valence::protocol::Sound;

pub(crate) use self::blocks::{our_block, shown_block};
pub(crate) use self::stacks::{our_stack, shown_stack};

/// The blocks and items that the game has renamed since, each with its old name first.
const RENAMED: [(&str, &str); 3] = [("chain", "iron_chain"), ("grass", "short_grass"), ("scute", "turtle_scute")];

fn new_name(old: &str) -> &str {
    RENAMED.iter().find(|names| names.0 == old).map_or(old, |names| names.1)
}

fn old_name(new: &str) -> &str {
    RENAMED.iter().find(|names| names.1 == new).map_or(new, |names| names.0)
}

pub(crate) fn entity_kind(name: &str) -> Option<EntityKind> {
    static KINDS: LazyLock<FxHashMap<&str, EntityKind>> = LazyLock::new(|| {
        let named = |kind: EntityKind| Some((kind.translation_key()?.strip_prefix("entity.minecraft.")?, kind));
        (0..).map(EntityKind::new).map_while(named).collect()
    });
    match name.rsplit('_').take(2).collect::<Vec<_>>()[..] {
        ["boat" | "raft", "chest"] => Some(EntityKind::CHEST_BOAT),
        ["boat" | "raft", _] => Some(EntityKind::BOAT),
        _ => KINDS.get(name).copied(),
    }
}

/// Babies and some farm animals have got voices of their own since, and fall back on their kind's.
pub(crate) fn sound(id: &str) -> Option<Sound> {
    let named = |id: &str| Sound::from_ident(Ident::new(id).ok()?.as_str_ident());
    let plain = || {
        ["baby_", "_big.", "_mini.", "_moody.", "_picky."]
            .iter()
            .fold(id.to_owned(), |id, voice| id.replace(voice, if voice.ends_with('.') { "." } else { "" }))
    };
    named(id).or_else(|| named(&plain()))
}

/// A value of Valence's that has a counterpart of ours.
pub(crate) trait FromValence {
    type Ours;

    fn ours(self) -> Self::Ours;
}

/// A value of ours that has a counterpart of Valence's.
pub(crate) trait ToValence {
    type Shown;

    fn shown(self) -> Self::Shown;
}

impl FromValence for DVec3 {
    type Ours = brain_host::Vec3;

    fn ours(self) -> Self::Ours {
        self.to_array().into()
    }
}

impl ToValence for brain_host::Vec3 {
    type Shown = DVec3;

    fn shown(self) -> DVec3 {
        self.to_array().into()
    }
}

impl FromValence for BlockPos {
    type Ours = brain_host::BlockPos;

    fn ours(self) -> Self::Ours {
        brain_host::BlockPos::new(self.x, self.y, self.z)
    }
}

impl ToValence for brain_host::BlockPos {
    type Shown = BlockPos;

    fn shown(self) -> BlockPos {
        BlockPos::new(self.x, self.y, self.z)
    }
}

impl FromValence for GameMode {
    type Ours = brain_world::GameMode;

    fn ours(self) -> Self::Ours {
        match self {
            Self::Survival => brain_world::GameMode::Survival,
            Self::Creative => brain_world::GameMode::Creative,
            Self::Adventure => brain_world::GameMode::Adventure,
            Self::Spectator => brain_world::GameMode::Spectator,
        }
    }
}
