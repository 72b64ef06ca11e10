//! Minecraft as a [`Game`] of the kernel.

use std::sync::Arc;

use brain_core::vanilla::{BlockPos, EntityId, EntityKeys, EntityType, MobCategory, Vec3};
use brain_core::{Activity, Context, Embeds, Game, Random, Schedule, Stream};

use crate::effect::{Effect, Strike};
use crate::event::{Birth, Looks};
use crate::facts::{Body, BodyFlag, Entity, Gear, LevelInfo, Size, Slot, Stack};
use crate::host::Host;

/// The game whose host is any [`Host`].
#[derive(Clone, Copy, Debug)]
pub struct Minecraft;

/// What Minecraft's behaviors and sensors work with. [`MobContext`](crate::MobContext) adds its handiest methods.
pub type Cx<'a, 'h> = Context<'a, 'h, Minecraft>;

impl Game for Minecraft {
    type Host<'a> = dyn Host + 'a;
    type Cache = MobCache;

    #[inline]
    fn enter(host: &mut Self::Host<'_>, cache: &mut MobCache) -> i64 {
        host.introduce(&mut cache.level, &mut cache.body, &mut cache.me);
        cache.level.time
    }

    #[inline]
    fn random<'b>(host: &'b mut Self::Host<'_>, stream: Stream) -> &'b mut dyn Random {
        host.random(stream)
    }

    fn shuffle_random<'b>(host: &'b mut Self::Host<'_>) -> Option<&'b mut dyn Random> {
        host.shuffle_random()
    }

    fn on_gate_shuffled(host: &mut Self::Host<'_>, gate: u16, children: usize) {
        host.on_gate_shuffled(gate, children);
    }

    fn scheduled(host: &mut Self::Host<'_>, cache: &MobCache, schedule: &Schedule, _: i64) -> Activity {
        let replaced = host.village().and_then(|village| village.scheduled(schedule));
        replaced.unwrap_or_else(|| schedule.at(cache.level.clock))
    }
}

impl Embeds<Self> for Minecraft {
    #[inline]
    fn inner<'b>(host: &'b mut Self::Host<'_>) -> &'b mut Self::Host<'b> {
        host
    }
}

/// What a Minecraft brain keeps between calls and never saves: the facts that it asks for once a call, and what it
/// has seen.
#[derive(Clone, Debug)]
pub struct MobCache {
    pub(crate) level: LevelInfo,
    pub(crate) body: Body,
    pub(crate) me: Entity,
    /// [`Habits::PLAIN`] unless it has others, which all of its kind share.
    pub(crate) habits: Option<Arc<Habits>>,
    /// Lines of sight tested since this AI step began, sorted by entity.
    pub(crate) sight: Vec<(EntityId, bool)>,
    /// Where the entities last located were, the latest first.
    pub(crate) whereabouts: Vec<(EntityId, Whereabouts)>,
}

impl MobCache {
    /// Sets the rules that shared behaviors and sensors ask of this kind of mob.
    pub fn set_habits(&mut self, habits: impl Into<Arc<Habits>>) {
        self.habits = Some(habits.into());
    }

    /// Forgets the lines of sight tested so far, as the game does when an AI step begins.
    pub fn forget_sight(&mut self) {
        self.sight.clear();
    }
}

impl Default for MobCache {
    fn default() -> Self {
        let unknown = EntityType::new(0, MobCategory::Misc, EntityKeys::EMPTY);
        Self {
            level: LevelInfo::new(0),
            body: Body::default(),
            me: Entity::new(unknown, Vec3::ZERO, Size::default()),
            habits: None,
            sight: Vec::new(),
            whereabouts: Vec::new(),
        }
    }
}

/// Where an entity is, or was when it vanished.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Whereabouts {
    /// Its feet.
    pub position: Vec3,
    /// From its feet up.
    pub eye_height: f32,
    /// Its type.
    pub kind: EntityType,
    /// A mob, a player or an armor stand.
    pub is_living: bool,
}

/// The rules of one kind of mob that shared behaviors and sensors depend on. Start from [`PLAIN`](Self::PLAIN).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Habits {
    /// Whether it would pick up what is in a slot.
    pub wants: fn(&mut Cx, Slot) -> bool,
    /// Whether it may pick up anything just now.
    pub picks_up_loot: fn(&mut Cx) -> bool,
    /// How much it likes a block, when it chooses among random ones.
    pub place_score: fn(&mut Cx, BlockPos) -> f64,
    /// Replaces the common rule for how many blocks its paths may drop.
    pub largest_drop: Option<fn(&mut Cx) -> u32>,
    /// Replaces the common test of whether it can attack an entity.
    pub can_attack: Option<fn(&mut Cx, EntityId) -> bool>,
    /// What it does just before a goal gives it a target while it has none.
    pub on_new_target: fn(&mut Cx, EntityId),
    /// Whether it fights with this item in place of its melee attack.
    pub wields: fn(Stack, &Gear) -> bool,
    /// What its melee attack does to a victim, after the swing.
    pub melee: fn(&mut Cx, EntityId),
    /// Whether it can mate with another of its type, given that both are in love.
    pub can_mate: fn(&mut Cx, EntityId) -> bool,
    /// What comes of mating with a partner. It must apply [`Effect::Breed`].
    pub breed: fn(&mut Cx, EntityId),
}

impl Habits {
    /// A mob that wants everything if its body picks up loot, likes every place alike, wields nothing, makes the
    /// ordinary attack, and bears a child that looks like itself.
    pub const PLAIN: Self = Self {
        wants: |_, _| true,
        picks_up_loot: |cx| cx.cache.body.has(BodyFlag::PicksUpLoot),
        place_score: |_, _| 0.0,
        largest_drop: None,
        can_attack: None,
        on_new_target: |_, _| {},
        wields: |_, _| false,
        melee: |cx, victim| {
            cx.host.strike(victim, Strike::Melee);
        },
        can_mate: |_, _| true,
        breed: |cx, partner| cx.host.apply(Effect::Breed { partner, child: Some(Birth::new(Looks::Parent, None)) }),
    };
}
