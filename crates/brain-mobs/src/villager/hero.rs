//! Gifts for the hero of the village.

use brain_behaviors::{Acts, Approach};
use brain_core::vanilla::memories::{INTERACTION_TARGET, LOOK_TARGET, NEAREST_VISIBLE_PLAYER, WALK_TARGET};
use brain_core::{Behavior, Declaration};
use brain_host::{Cx, Effect, EntityId, LootTable, Minecraft, MobContext, Profession, StatusEffect, Tracker};

use super::body::{SPEED, profession};

/// Ticks with a hero in sight between gifts. The first comes after the least.
const WAIT: std::ops::RangeInclusive<i32> = 600..=6600;
const THROWING_DISTANCE: u32 = 5;
/// It faces the hero for more ticks than this before it throws.
const AIMING_TICKS: i64 = 20;

/// Now and then walks up to a hero of the village, and throws a gift that suits its profession.
#[derive(Clone, Copy, Debug)]
pub struct GiveGiftToHero {
    /// For how long it tries to get near.
    pub ticks: i32,
}

/// The next gift.
#[derive(Clone, Debug)]
pub struct Gift {
    wait: i32,
    started: i64,
    is_given: bool,
}

impl Default for Gift {
    fn default() -> Self {
        Self { wait: *WAIT.start(), started: 0, is_given: false }
    }
}

impl Behavior<Minecraft> for GiveGiftToHero {
    type State = Gift;

    fn declare(&self) -> Declaration {
        Declaration::new("GiveGiftToHero").lasting(self.ticks..=self.ticks).when([
            WALK_TARGET.registered(),
            LOOK_TARGET.registered(),
            INTERACTION_TARGET.registered(),
            NEAREST_VISIBLE_PLAYER.present(),
        ])
    }

    fn can_start(&self, gift: &mut Gift, cx: &mut Cx) -> bool {
        if hero(cx).is_none() {
            return cx.refuse("the nearest player is no hero of the village");
        }
        if gift.wait > 0 {
            gift.wait -= 1;
            return cx.refuse_with(|| format!("waits {} more ticks", gift.wait + 1));
        }
        true
    }

    fn start(&self, gift: &mut Gift, cx: &mut Cx) {
        (gift.started, gift.is_given) = (cx.now(), false);
        if let Some(hero) = hero(cx) {
            cx.set(INTERACTION_TARGET, hero);
            cx.look_at(hero);
        }
    }

    fn can_continue(&self, gift: &mut Gift, cx: &mut Cx) -> bool {
        cx.require(hero(cx).is_some(), "sees no hero any more") && cx.require(!gift.is_given, "has thrown its gift")
    }

    fn tick(&self, gift: &mut Gift, cx: &mut Cx) {
        let Some((hero, there)) = hero(cx).and_then(|hero| Some((hero, cx.locate(hero)?.position))) else { return };
        cx.look_at(hero);
        if there.block().distance_squared(cx.own_block()) >= f64::from(THROWING_DISTANCE.pow(2)) {
            cx.approach(Tracker::eyes(hero), Approach { speed: SPEED, close_enough: THROWING_DISTANCE });
        } else if cx.since(gift.started) > AIMING_TICKS {
            let throw = Effect::ThrowLoot(gifts(cx), cx.toss_at(there));
            cx.host.apply(throw);
            gift.is_given = true;
        }
    }

    fn stop(&self, gift: &mut Gift, cx: &mut Cx) {
        gift.wait = cx.level_random().between(WAIT);
        cx.erase(INTERACTION_TARGET);
        cx.erase(WALK_TARGET);
        cx.erase(LOOK_TARGET);
    }
}

fn hero(cx: &Cx) -> Option<EntityId> {
    cx.get(NEAREST_VISIBLE_PLAYER).filter(|&player| cx.host.status(player, StatusEffect::HeroOfTheVillage).is_some())
}

fn gifts(cx: &mut Cx) -> LootTable {
    match profession(cx) {
        _ if cx.is_baby() => LootTable::BabyGift,
        Profession::Armorer => LootTable::ArmorerGift,
        Profession::Butcher => LootTable::ButcherGift,
        Profession::Cartographer => LootTable::CartographerGift,
        Profession::Cleric => LootTable::ClericGift,
        Profession::Farmer => LootTable::FarmerGift,
        Profession::Fisherman => LootTable::FishermanGift,
        Profession::Fletcher => LootTable::FletcherGift,
        Profession::Leatherworker => LootTable::LeatherworkerGift,
        Profession::Librarian => LootTable::LibrarianGift,
        Profession::Mason => LootTable::MasonGift,
        Profession::Shepherd => LootTable::ShepherdGift,
        Profession::Toolsmith => LootTable::ToolsmithGift,
        Profession::Weaponsmith => LootTable::WeaponsmithGift,
        other => other.vocation().map_or(LootTable::UnemployedGift, |vocation| vocation.gift),
    }
}
