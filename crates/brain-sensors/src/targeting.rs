//! Whom a mob notices, and whom it may attack.

use brain_core::vanilla::memories::{ATTACK_TARGET, LIKED_PLAYER};
use brain_host::state::PLAYING_DEAD;
use brain_host::{Attribute, Class, Cx, Difficulty, Entity, EntityFlag, EntityId, EntityKey, MobContext};

/// However well hidden, a target is noticed this near.
const LEAST_RANGE: f64 = 2.0;
const GREATEST_VISIBILITY: f64 = 10.0;

/// A test of whether the body takes notice of another living entity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Targeting {
    is_combat: bool,
    range: f64,
    needs_sight: bool,
    minds_visibility: bool,
}

impl Targeting {
    /// Passes anything alive and in sight, at any distance, creative players included.
    pub const NON_COMBAT: Self = Self { is_combat: false, range: 0.0, needs_sight: true, minds_visibility: true };
    /// Also asks that the body [can attack](can_attack) the target, and is not its [ally](is_ally).
    pub const COMBAT: Self = Self { is_combat: true, ..Self::NON_COMBAT };

    /// This test, passing only up to a distance. Sneaking and invisibility shorten it.
    pub const fn within(self, range: f64) -> Self {
        Self { range, ..self }
    }

    /// This test, passing through walls too.
    pub const fn ignoring_sight(self) -> Self {
        Self { needs_sight: false, ..self }
    }

    /// This test, at its full range however the target hides.
    pub const fn ignoring_visibility(self) -> Self {
        Self { minds_visibility: false, ..self }
    }

    /// Whether `target` passes.
    pub fn test(self, cx: &mut Cx, target: EntityId) -> bool {
        self.test_if(cx, target, |_, _| true)
    }

    /// Whether `target` passes this and a filter, which is asked before range and sight are.
    pub fn test_if(self, cx: &mut Cx, target: EntityId, filter: impl FnOnce(&mut Cx, &Entity) -> bool) -> bool {
        let Some(entity) = cx.host.entity(target).filter(|entity| target != cx.id() && is_seeable(entity)) else {
            return false;
        };
        filter(cx, &entity)
            && (!self.is_combat || can_attack(cx, target) && !is_ally(cx, target))
            && self.reaches(cx, target, &entity)
            && (!self.needs_sight || cx.has_line_of_sight(target))
    }

    /// The nearest player who [passes](Self::test_if) this and a filter. Among equals, the first to have joined.
    pub fn nearest_player(
        self,
        cx: &mut Cx,
        mut filter: impl FnMut(&mut Cx, EntityId, &Entity) -> bool,
    ) -> Option<EntityId> {
        let reach = self.farthest();
        cx.with_entities(cx.me().bounds().grown(reach, reach), Class::Players, |cx, players| {
            players.retain(|&player| self.test_if(cx, player, |cx, entity| filter(cx, player, entity)));
            let measured = players
                .iter()
                .filter_map(|&player| Some((player, cx.host.entity(player)?.position.distance_squared(cx.position()))));
            measured.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(player, _)| player)
        })
    }

    /// The distance beyond which nothing passes.
    pub(crate) fn farthest(self) -> f64 {
        if self.range > 0.0 { (self.range * GREATEST_VISIBILITY).max(LEAST_RANGE) } else { f64::INFINITY }
    }

    fn reaches(self, cx: &Cx, target: EntityId, entity: &Entity) -> bool {
        if self.range <= 0.0 {
            return true;
        }
        let visibility = if self.minds_visibility { cx.host.visibility(target, cx.id()) } else { 1.0 };
        let limit = (self.range * visibility.clamp(0.0, GREATEST_VISIBILITY)).max(LEAST_RANGE);
        entity.position.distance_squared(cx.position()) <= limit * limit
    }

    /// Within the follow range, where the attack target gains nothing by hiding.
    fn in_follow_range(self, cx: &mut Cx, target: EntityId) -> bool {
        let minds_visibility = cx.get(ATTACK_TARGET) != Some(target);
        Self { range: cx.attribute(Attribute::FollowRange), minds_visibility, ..self }.test(cx, target)
    }
}

/// Whether `target` is alive, in sight and within the follow range. This is what "visible" means to a brain.
pub fn is_targetable(cx: &mut Cx, target: EntityId) -> bool {
    Targeting::NON_COMBAT.in_follow_range(cx, target)
}

/// Whether `target` is [targetable](is_targetable), and an enemy that the body can attack.
pub fn is_attackable(cx: &mut Cx, target: EntityId) -> bool {
    Targeting::COMBAT.in_follow_range(cx, target)
}

/// Like [`is_attackable`], through walls.
pub fn is_attackable_ignoring_sight(cx: &mut Cx, target: EntityId) -> bool {
    Targeting::COMBAT.ignoring_sight().in_follow_range(cx, target)
}

/// Whether the body can attack `target`, by its own rule if it has one.
pub fn can_attack(cx: &mut Cx, target: EntityId) -> bool {
    cx.habits().can_attack.unwrap_or(can_attack_by_common_rule)(cx, target)
}

/// Whether `target` can be harmed, and is neither a ghast nor, on peaceful, a player.
pub fn can_attack_by_common_rule(cx: &mut Cx, target: EntityId) -> bool {
    cx.host.entity(target).is_some_and(|entity| {
        let is_spared = entity.is(EntityKey::Ghast)
            || entity.is(EntityKey::Player) && cx.level().difficulty == Difficulty::Peaceful
            || entity.is(EntityKey::Axolotl) && cx.peer(target, PLAYING_DEAD.memory()) == Some(true);
        is_seeable(&entity) && !is_spared && !entity.flags.intersects([EntityFlag::Invulnerable, EntityFlag::Creative])
    })
}

/// Whether `other` is on the body's team, is its owner, or is the player that it likes.
pub fn is_ally(cx: &Cx, other: EntityId) -> bool {
    cx.host.allied(cx.id(), other)
        || cx.get(LIKED_PLAYER).is_some_and(|liked| cx.host.detail(other).is_some_and(|other| other.uuid == liked))
}

fn is_seeable(entity: &Entity) -> bool {
    if entity.is(EntityKey::ArmorStand) {
        !entity.flags.intersects([EntityFlag::Invisible, EntityFlag::Marker])
    } else {
        entity.is_alive() && !entity.has(EntityFlag::Spectator)
    }
}

/// Gives a target some grace after it was last attackable. It counts calls, and does not notice a change of target.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentlyAttackable {
    calls_left: i32,
}

impl RecentlyAttackable {
    /// Whether `target` is [attackable](is_attackable), or a target was at most `grace` calls ago.
    pub fn test(&mut self, cx: &mut Cx, target: EntityId, grace: i32) -> bool {
        self.calls_left = if is_attackable(cx, target) { grace } else { self.calls_left.saturating_sub(1) };
        self.calls_left >= 0
    }
}
