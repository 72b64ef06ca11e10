//! The plays pass on a sound server, and name each of twenty mistakes that are planted in one.

mod mistaken_host;
mod mistaken_server;
mod world;

use std::sync::{Arc, LazyLock};

use brain_data::{Binder, Catalog, Registry};
use brain_host::{AnyKey, BlockKey, EffectKind, EntityFlag, ItemKey};
use brain_mobs::{MobKind, MobRegistry};
use brain_testkit::conformance::play;
use brain_world::World;

use self::mistaken_host::Mistake;
use self::mistaken_server::MistakenServer;

static MOBS: LazyLock<Arc<MobRegistry>> = LazyLock::new(|| Arc::new(MobRegistry::vanilla()));

fn new_world(seed: u64) -> World {
    World::with(Catalog::vanilla(), Arc::clone(&MOBS), seed)
}

#[test]
fn every_mob_does_its_work_in_a_sound_level() {
    let findings = play(|| world::Sound(new_world(1)), &Vec::from_iter(MOBS.iter().map(MobKind::id)));
    assert!(findings.is_clean(), "{findings}");
    assert!(findings.passed > 150, "{findings}");
}

#[test]
#[ignore = "takes a minute; run it after changing a play"]
fn no_play_fails_by_chance() {
    let mobs = Vec::from_iter(MOBS.iter().map(MobKind::id));
    let runs = (2..22).map(|seed| (seed, play(|| world::Sound(new_world(seed)), &mobs)));
    let failed = Vec::from_iter(runs.filter(|(_, run)| !run.is_clean()).map(|(seed, run)| format!("{seed}: {run}")));
    assert!(failed.is_empty(), "{}", failed.concat());
}

#[test]
fn the_server_that_mistakes_are_planted_in_is_otherwise_sound() {
    let findings = play(|| MistakenServer::new(Mistake::None), &["goat", "piglin", "villager", "zoglin"]);
    assert!(findings.is_clean(), "{findings}");
}

#[test]
fn each_planted_mistake_is_named() {
    use Mistake::*;
    let planted = [
        (PlayersLack(EntityFlag::Living), "zoglin", "a player lacks the flag `Living`"),
        (PlayersLack(EntityFlag::Creative), "zoglin", "lacks the flag `Creative`"),
        (PlayersAreInvulnerable, "zoglin", "has the flag `Invulnerable`"),
        (NoPlayersAmongTheLiving, "zoglin", "out of `Class::Living`"),
        (PlayersHoldNothing, "goat", "does not show what a player holds"),
        (TimeStandsStill, "goat", "`info().time` does not rise"),
        (ClockIsGameTime, "villager", "not the time of day"),
        (PickupDelayNeverEnds, "piglin", "keeps the flag `PickupDelayed`"),
        (ItemUseIsNotCounted, "piglin", "`body().item_use_ticks` does not count up"),
        (TicksDoNotEnd, "piglin", "call `end_tick`"),
        (Unbound(AnyKey::Item(ItemKey::GoatFood)), "goat", "`wheat` lacks the item tag `#minecraft:goat_food`"),
        (Unbound(AnyKey::Item(ItemKey::PiglinSafeArmor)), "piglin", "`#minecraft:piglin_safe_armor`"),
        (Unbound(AnyKey::Block(BlockKey::MobInteractableDoors)), "villager", "`#minecraft:mob_interactable_doors`"),
        (Unbound(AnyKey::Block(BlockKey::HoglinRepellents)), "hoglin", "`#minecraft:hoglin_repellents`"),
        (DamageHasNoTags, "goat", "`#minecraft:panic_causes`"),
        (Ignores(EffectKind::ThrowLoot), "piglin", "the effect `ThrowLoot`"),
        (Ignores(EffectKind::Shoot), "piglin", "the effect `Shoot`"),
        (Ignores(EffectKind::LookAt), "goat", "the effect `LookAt`"),
        (Ignores(EffectKind::Jump), "goat", "the effect `Jump`"),
        (MeleeIsHarmless, "zoglin", "`strike` deals no damage"),
    ];
    let missed = planted.into_iter().filter_map(|(mistake, mob, words)| {
        let findings = play(|| MistakenServer::new(mistake), &[mob]);
        let is_named = findings.faults.iter().any(|fault| fault.problem.contains(words));
        (!is_named).then(|| format!("{mistake:?}: {findings}"))
    });
    assert_eq!(String::from_iter(missed), "");
}

#[test]
fn an_unknown_mob_or_none_at_all_is_no_pass() {
    assert!(!play(|| world::Sound(new_world(1)), &["bat"]).is_clean());
    assert!(!play(|| world::Sound(new_world(1)), &[]).is_clean());
}

#[test]
fn the_game_has_all_that_its_mobs_need() {
    let (catalog, mut binder) = (Catalog::vanilla(), Binder::new());
    catalog.names(Registry::Block).iter().for_each(|id| _ = binder.block(id));
    catalog.names(Registry::Item).iter().for_each(|id| _ = binder.item(id));
    catalog.names(Registry::EntityType).iter().for_each(|id| _ = binder.entity_type(id));
    catalog.names(Registry::DamageType).iter().for_each(|id| _ = binder.damage_type(id));
    binder.fluid("water");
    MOBS.iter().for_each(|kind| assert_eq!(binder.check(kind.needed_keys()), Ok(()), "{}", kind.id()));
}

#[test]
fn each_tag_that_minds_ask_about_is_needed_by_some_mob() {
    let needed = Vec::from_iter(MOBS.iter().flat_map(MobKind::needed_keys));
    let others = AnyKey::all().filter(|key| key.tag().is_some() && !needed.contains(key));
    // The game leaves the first empty. Only a copper golem, which a server may lack, is in the second.
    assert_eq!(
        Vec::from_iter(others.map(AnyKey::name)),
        ["#minecraft:supports_frogspawn", "#minecraft:accepts_iron_golem_gift"]
    );
}
