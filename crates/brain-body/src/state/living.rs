//! What only the living have.

use brain_data::{Attributes, EntityRecord};
use brain_host::{Attribute, BlockPos, EntityId, EquipmentSlot, GlobalPos, Home, Pose, StatusEffect, Summary, Uuid};
use brain_nav::{Controls, Navigator, Profile, RecentPois};

use super::belongings::Belongings;
use super::vitals::Vitals;
use crate::leashes::Leash;
use crate::sounds::Chime;
use crate::species::synced::Appearance;

/// The state of a mob, a player or an armor stand.
// In the order written: what every tick reads comes first, and so fills few cache lines.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Living {
    /// AI steps since it was last hurt or near a player.
    pub idle_ticks: i32,
    /// Ticks since its last sound, less the interval that followed that.
    pub quiet_ticks: i32,
    /// The head's yaw in the previous tick.
    pub previous_head_yaw: f32,
    /// The pitch in the previous tick.
    pub previous_pitch: f32,
    /// What its mind has shown.
    pub posture: Posture,
    /// It was let out of a bucket, and so never despawns.
    pub is_from_bucket: bool,
    /// Its main hand is the left.
    pub is_left_handed: bool,
    /// How old it is, and whether it is in love.
    pub age: Age,
    /// The item that it is using.
    pub item_use: Option<ItemUse>,
    /// The head of the bed that it sleeps in.
    pub bed: Option<BlockPos>,
    pub(crate) leash: Option<Leash>,
    /// The area that it is kept in.
    pub home: Option<Home>,
    /// In the order in which they were given.
    pub effects: Vec<ActiveEffect>,
    /// The one that it is counted at, among the level's.
    pub(crate) job_site: Option<GlobalPos>,
    pub(crate) recent_pois: RecentPois,
    /// Its health and the timers of damage.
    pub vitals: Vitals,
    /// After changing them, call [`refresh_body`](crate::refresh_body).
    pub attributes: Attributes,
    /// What steers it along its paths.
    pub pilot: Option<Pilot>,
    pub(crate) summary: Option<Summary>,
    /// The player whose food last put it in love.
    pub love_cause: Option<Uuid>,
    /// What it holds, wears and carries.
    pub belongings: Belongings,
    /// Whom the spear in use has lately touched, and in which tick of its use.
    pub(crate) stabbed: Vec<(EntityId, u32)>,
    pub(crate) appearance: Appearance,
    pub(crate) chime: Chime,
}

/// How old a body is, and whether it is in love.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Age {
    /// Below 0 for a baby, above 0 while it may not breed.
    pub ticks: i32,
    /// A baby does not grow.
    pub is_locked: bool,
    /// For how much longer it is in love.
    pub love_ticks: u32,
    /// The ticks until another golden dandelion works.
    pub lock_ticks: u8,
    /// The ticks of growing up that food has saved it.
    pub forced: i32,
}

/// What a mind has shown, as far as that bears on its body.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Posture {
    /// The pose that clients see.
    pub pose: Pose,
    /// It has the size of the digging pose, though it stands.
    pub is_crouched_to_dig: bool,
    /// What a frog's tongue is after.
    pub tongue_target: Option<EntityId>,
    /// It is too busy for its ambient sound.
    pub is_engrossed: bool,
    /// Its head is locked to its body, which does not turn.
    pub is_rolled_up: bool,
    /// It is angry, and moves faster.
    pub is_hurried: bool,
    /// Its controls do not run.
    pub is_playing_dead: bool,
    /// Its controls do not run, and nothing moves it.
    pub is_frozen: bool,
}

/// An item that is being used, as a crossbow is while it is charged.
#[derive(Clone, Copy, Debug)]
pub struct ItemUse {
    /// The hand that holds it.
    pub hand: EquipmentSlot,
    /// For how long it has been in use.
    pub ticks: u32,
}

/// A status effect on a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActiveEffect {
    /// Which.
    pub effect: StatusEffect,
    /// 0 is level I.
    pub amplifier: u8,
    /// How long it lasts, unless for ever.
    pub ticks: Option<u32>,
}

/// What steers a mob along its paths.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Pilot {
    /// Its move, look and jump controls.
    pub controls: Controls,
    /// Its path, and its way of finding one.
    pub navigator: Navigator,
}

impl Living {
    pub(super) fn new(record: &EntityRecord) -> Self {
        Self {
            idle_ticks: 0,
            quiet_ticks: 0,
            is_left_handed: false,
            previous_head_yaw: 0.0,
            previous_pitch: 0.0,
            posture: Posture::STANDING,
            is_from_bucket: false,
            age: Age::default(),
            item_use: None,
            bed: None,
            love_cause: None,
            home: None,
            leash: None,
            appearance: Appearance::default(),
            chime: Chime::default(),
            effects: Vec::new(),
            vitals: Vitals { health: record.attributes[Attribute::MaxHealth] as f32, ..Vitals::default() },
            attributes: record.attributes.clone(),
            pilot: record.navigation.clone().map(Pilot::new),
            summary: None,
            belongings: Belongings::new(record),
            job_site: None,
            recent_pois: RecentPois::default(),
            stabbed: Vec::new(),
        }
    }

    /// The level of a status effect, from 1.
    #[inline]
    pub fn level_of(&self, effect: StatusEffect) -> Option<u32> {
        self.effects.iter().find(|active| active.effect == effect).map(|active| u32::from(active.amplifier) + 1)
    }

    /// Brings the length of its paths in line with its follow range.
    pub(crate) fn refresh_path_limits(&mut self) {
        if let Some(pilot) = &mut self.pilot {
            pilot.navigator.profile.set_follow_range(self.attributes[Attribute::FollowRange] as f32);
        }
    }
}

impl Posture {
    /// That of a mind that has shown nothing.
    pub const STANDING: Self = Self {
        pose: Pose::Standing,
        is_crouched_to_dig: false,
        tongue_target: None,
        is_engrossed: false,
        is_rolled_up: false,
        is_hurried: false,
        is_playing_dead: false,
        is_frozen: false,
    };

    /// Whether it is partly in the ground.
    pub fn is_buried(self) -> bool {
        matches!(self.pose, Pose::Digging | Pose::Emerging)
    }
}

impl Pilot {
    /// A pilot with no path.
    pub fn new((profile, controls): (Profile, Controls)) -> Self {
        Self { controls, navigator: Navigator::new(profile) }
    }
}
