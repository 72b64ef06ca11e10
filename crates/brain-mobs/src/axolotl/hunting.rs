//! Resting from the hunt, and thanking a player for help.

use brain_core::Memories;
use brain_core::vanilla::memories::HAS_HUNTING_COOLDOWN;
use brain_host::{Cx, Effect, EntityFlag, EntityId, EntityKey, MobContext, Status, StatusEffect};

/// For how many ticks after a fight an axolotl leaves harmless prey alone.
pub const HUNTING_COOLDOWN: i64 = 2400;
/// A player who kills its target is rewarded within so many blocks.
pub(crate) const REWARD_RANGE: f64 = 20.0;
/// The ticks of Regeneration that each reward adds.
pub(crate) const REWARD_TICKS: u32 = 100;
/// The most that rewards add up to.
pub(crate) const MOST_REWARD_TICKS: u32 = 2400;

/// The `HuntingCooldown` to store in a bucket that catches the axolotl. No other memory travels in it.
pub fn bucketed_hunting_cooldown(memories: &Memories) -> Option<i64> {
    memories.has(HAS_HUNTING_COOLDOWN).then(|| memories.ttl(HAS_HUNTING_COOLDOWN).unwrap_or(i64::MAX))
}

/// Gives an axolotl the `HuntingCooldown` of the bucket that it was poured from.
pub fn release_from_bucket(memories: &mut Memories, hunting_cooldown: Option<i64>) {
    match hunting_cooldown {
        Some(ticks) => memories.set_for(HAS_HUNTING_COOLDOWN, true, ticks),
        None => memories.erase(HAS_HUNTING_COOLDOWN),
    }
}

pub(super) fn reward_killer(cx: &mut Cx, target: EntityId) {
    let Some(player) = killer_nearby(cx, target) else { return };
    let ticks_left = cx.host.status(player, StatusEffect::Regeneration).map_or(Some(0), |status| status.ticks_left);
    if let Some(ticks) = ticks_left.filter(|&ticks| ticks < MOST_REWARD_TICKS) {
        let status = Status::new(0, Some(MOST_REWARD_TICKS.min(ticks + REWARD_TICKS)));
        cx.host.apply(Effect::AddStatus(player, StatusEffect::Regeneration, status));
    }
    cx.host.apply(Effect::RemoveStatus(player, StatusEffect::MiningFatigue));
}

/// The player nearby who has killed `target`.
fn killer_nearby(cx: &Cx, target: EntityId) -> Option<EntityId> {
    cx.host.entity(target).filter(|target| !target.is_alive())?;
    let killer = cx.host.detail(target)?.last_hurt_by?;
    let player = cx.host.entity(killer).filter(|it| it.is(EntityKey::Player) && !it.has(EntityFlag::Spectator))?;
    cx.me().bounds().grown(REWARD_RANGE, REWARD_RANGE).intersects(player.bounds()).then_some(killer)
}
