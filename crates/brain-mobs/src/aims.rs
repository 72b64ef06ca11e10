//! What mobs bring about that players build farms for. An [explanation](crate::Explanation::aims) tells how each stands.

use brain_core::{Aim, Cause, CauseKind, Prospect};
use brain_host::{BodyFlag, Cx, GameRule, MobContext};

/// A scared villager's iron golem.
pub const GOLEM: Aim = Aim::new("summon a golem", "summons no golem", "VillagerPanicTrigger");
/// A villager's child.
pub const CHILD: Aim = Aim::new("have a child", "has no child", "VillagerMakeLove");
/// A farmer's harvest.
pub const HARVEST: Aim = Aim::new("harvest", "harvests nothing", "HarvestFarmland");
/// The food that a farmer throws to another villager.
pub const SHARING: Aim = Aim::new("share food", "throws no food", "TradeWithVillager");
/// A villager's work at its workstation, where it restocks.
pub const WORK: Aim = Aim::new("work", "does not work or restock", "WorkAtPoi");
/// A piglin's barter.
pub const BARTER: Aim = Aim::new("barter", "does not barter", "StopHoldingItemIfNoLongerAdmiring");
/// An allay's delivery.
pub const DELIVERY: Aim = Aim::new("deliver items", "delivers nothing", "GoAndGiveItemsToTarget");
/// A copper golem's sorting.
pub const SORTING: Aim = Aim::new("sort items", "sorts nothing", "TransportItemsBetweenContainers");
/// A goat's horn.
pub const HORN: Aim = Aim::new("lose a horn", "loses no horn", "PrepareRamNearestTarget");
/// A frog's meal.
pub const MEAL: Aim = Aim::new("eat", "eats nothing", "ShootTongue");

/// The ticks between two [reviews](crate::MobDefinition::reviewing_aims).
pub const REVIEW_INTERVAL: i64 = 20;

/// A need by name, with the cause if it is not met.
pub(crate) type Need = (&'static str, Option<Cause>);

/// Reviews an aim's needs, and the one that all aims have: a mind that runs.
pub(crate) fn review(cx: &mut Cx, aim: Aim, prospect: Prospect, needs: impl FnOnce(&mut Cx) -> Vec<Need>) {
    let mindless = cx.body().has(BodyFlag::NoAi).then(|| own_trait(cx, "has NoAI"));
    let rest = if mindless.is_some() || prospect == Prospect::None { Vec::new() } else { needs(cx) };
    cx.review_aim(aim, prospect, [("a mind", mindless)].into_iter().chain(rest));
}

pub(crate) fn evident_if(is_evident: bool) -> Prospect {
    if is_evident { Prospect::Evident } else { Prospect::Possible }
}

/// Something about the body itself.
pub(crate) fn own_trait(cx: &Cx, words: &str) -> Cause {
    Cause::new(CauseKind::Trait, words).at(cx.own_block())
}

pub(crate) fn no_griefing(cx: &Cx) -> Option<Cause> {
    let is_off = !cx.level().allows(GameRule::MobGriefing);
    is_off.then(|| Cause::new(CauseKind::Setting, "the game rule mob_griefing is off"))
}
