//! Why a mob has taken a target, as far as its mind and the level tell in that tick.

use brain_core::vanilla::memories::{
    ANGRY_AT, HURT_BY_ENTITY, NEAREST_ATTACKABLE, NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD,
    NEAREST_VISIBLE_ATTACKABLE_PLAYER, NEAREST_VISIBLE_HUNTABLE_HOGLIN, NEAREST_VISIBLE_LIVING_ENTITIES,
    NEAREST_VISIBLE_NEMESIS,
};
use brain_core::{Embeds, Memories, Memory};
use brain_host::{Class, Entity, EntityId, EntityKey, GameRule, Level, Minecraft};
use brain_mobs::piglin::ANGER_TICKS;
use brain_mobs::{Mind, Selector};

/// What it says of a victim that a memory of its attacker names it.
const MOTIVES: [(Memory<EntityId>, &str); 5] = [
    (HURT_BY_ENTITY, "has hurt it"),
    (NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD, "wears no gold"),
    (NEAREST_VISIBLE_NEMESIS, "is its nemesis"),
    (NEAREST_VISIBLE_HUNTABLE_HOGLIN, "is its prey"),
    (NEAREST_ATTACKABLE, "is the nearest that it may attack"),
];
/// A piglin that was struck so many ticks ago is still in the level, and knows by whom.
const FRESH_ANGER_TICKS: i64 = 10;
/// Anger spreads no farther than a piglin senses.
const PACK_REACH: f64 = 32.0;

/// A mob has a new target.
#[derive(Debug)]
pub(super) struct Attack {
    pub(super) attacker: EntityId,
    pub(super) victim: EntityId,
    /// Words that follow the victim's name.
    pub(super) motive: Option<String>,
}

impl Attack {
    /// A goal or a hunt brings anger with it, so anger counts as the motive only where there is no other.
    pub(super) fn new<G: Embeds<Minecraft>>(
        level: &dyn Level,
        attacker: EntityId,
        victim: EntityId,
        mind: &Mind<G>,
    ) -> Self {
        let memories = mind.brain().memories();
        let goal = mind.goals(Selector::Targeting).and_then(|goals| goals.running().next());
        let remembered = || MOTIVES.iter().find(|(memory, _)| memories.get(*memory) == Some(&victim));
        let motive = goal.map(|goal| format!("fits its {goal}")).or_else(|| {
            let words = remembered().map(|&(_, words)| words).or_else(|| grudge(level, attacker, victim, memories));
            words.or_else(|| is_seen(victim, memories).then_some("is in its sight")).map(str::to_owned)
        });
        Self { attacker, victim, motive }
    }
}

/// A player angers piglins in two ways, so fresh anger with no piglin struck is about what they guard.
fn grudge(level: &dyn Level, attacker: EntityId, victim: EntityId, memories: &Memories) -> Option<&'static str> {
    memories.get(ANGRY_AT).filter(|&&uuid| level.by_uuid(uuid) == Some(victim))?;
    let is_piglin = |it: &Entity| it.is(EntityKey::Piglin) || it.is(EntityKey::PiglinBrute);
    let is_fresh = memories.ttl(ANGRY_AT).is_some_and(|left| left >= ANGER_TICKS - FRESH_ANGER_TICKS);
    if let Some(piglin) = level.entity(attacker).filter(|it| is_fresh && is_piglin(it)) {
        let mut around = Vec::new();
        level.entities(piglin.bounds().grown(PACK_REACH, PACK_REACH), Class::Living, &mut around);
        let was_struck = |&id: &EntityId| level.detail(id).is_some_and(|it| it.last_hurt_by == Some(victim));
        if around.iter().any(|id| was_struck(id) && level.entity(*id).is_some_and(|it| is_piglin(&it))) {
            return Some("has hurt a piglin");
        }
        let is_player = level.entity(victim).is_some_and(|it| it.is(EntityKey::Player));
        if is_player && !level.info().allows(GameRule::UniversalAnger) {
            return Some("has opened or broken something that piglins guard");
        }
    }
    Some("is the object of its anger")
}

fn is_seen(victim: EntityId, memories: &Memories) -> bool {
    let mut sightings = memories.get(NEAREST_VISIBLE_LIVING_ENTITIES).into_iter().flat_map(|all| all.sightings());
    memories.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER) == Some(&victim)
        || sightings.any(|one| one.id == victim && one.is_visible == Some(true))
}
