//! Plays in which a mob attacks, or must not.

use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_host::{AnyKey, Attribute, Difficulty, EntityFlag, EntityId, EquipmentSlot, ItemKey};

use super::Play;
use super::scene::{Scene, spot};
use crate::conformance::stage::{Outcome, require};

pub(super) const PLAYS: &[Play] = &[
    Play {
        subject: "attacking a player",
        mobs: "hoglin husk magma_cube piglin_brute slime zoglin zombie zombie_villager",
        run: |scene| scene.add_player(spot(4, 0)).and_then(|player| hurts(scene, player)),
    },
    Play { subject: "striking back", mobs: "iron_golem warden zombified_piglin", run: strikes_back },
    Play { subject: "a sword fight", mobs: "piglin", run: fights_with_a_sword },
    Play { subject: "a crossbow fight", mobs: "piglin", run: fights_with_a_crossbow },
    Play { subject: "a wind charge", mobs: "breeze", run: shoots_wind },
    Play { subject: "stalking", mobs: "creaking", run: stalks },
    Play {
        subject: "a hunt",
        mobs: "axolotl",
        run: |scene| scene.spawn_adult("drowned", spot(3, 0)).and_then(|foe| hurts(scene, foe)),
    },
    Play {
        subject: "sparing a creative player",
        mobs: "hoglin piglin piglin_brute zoglin zombie",
        run: spares_a_creative_player,
    },
    Play { subject: "sparing a player in gold", mobs: "piglin", run: spares_a_player_in_gold },
];

fn hurts(scene: &mut Scene<'_>, victim: EntityId) -> Outcome {
    let me = scene.me;
    require(scene.host(|host| host.info().difficulty) != Difficulty::Peaceful, "`info().difficulty` is peaceful")?;
    require(scene.host(|host| host.attribute(me, Attribute::AttackDamage)) > 0.0, "its `AttackDamage` is 0")?;
    require(scene.host(|host| host.line_of_sight(me, victim)), "there is no `line_of_sight` across an empty yard")?;
    let (health, mut has_closed_in) = (scene.health(victim), false);
    let has_hit = scene.happens(600, |scene| {
        has_closed_in |= scene.entity(victim).is_ok_and(|victim| scene.is_near(victim.position, 2.0));
        scene.health(victim) < health
    });
    require(has_hit || has_closed_in, "it never goes for its victim")?;
    require(has_hit, "it reaches its victim, which loses no health: `strike` deals no damage")
}

fn strikes_back(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(2, 0))?;
    // Goals take a hit in a mob's very first tick for one that they have dealt with.
    scene.happens(2, |_| false);
    scene.server.attack(player, scene.me);
    hurts(scene, player).map_err(|fault| format!("after a player's hit, which must post `Hurt`, {fault}"))
}

fn fights_with_a_sword(scene: &mut Scene<'_>) -> Outcome {
    scene.equip(scene.me, EquipmentSlot::MainHand, "golden_sword")?;
    let player = scene.add_player(spot(4, 0))?;
    hurts(scene, player)
}

fn fights_with_a_crossbow(scene: &mut Scene<'_>) -> Outcome {
    scene.equip(scene.me, EquipmentSlot::MainHand, "crossbow")?;
    let player = scene.add_player(spot(6, 0))?;
    let health = scene.health(player);
    scene.wait(100, "it does not take a player without gold for its target", |scene| scene.remembers(ATTACK_TARGET))?;
    scene.wait(100, "it never charges its crossbow: see the effect `UseItem`, and the crossbow's `gear`", |scene| {
        scene.body().item_use_ticks.is_some()
    })?;
    scene.wait(10, "`body().item_use_ticks` does not count up, so the crossbow is never loaded", |scene| {
        scene.body().item_use_ticks > Some(2)
    })?;
    scene.wait(60, "the effect `ReleaseItem` does not end the charging", |scene| {
        scene.body().item_use_ticks.is_none()
    })?;
    scene.wait(300, "no arrow hurts the player: see the effect `Shoot`", |scene| scene.health(player) < health)
}

fn shoots_wind(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(6, 0))?;
    let health = scene.health(player);
    scene.wait(100, "it does not take a player for its target", |scene| scene.remembers(ATTACK_TARGET))?;
    scene.wait(3000, "no wind charge hurts the player: see the effect `Shoot`", |scene| scene.health(player) < health)
}

/// Players look south, so the one in the north wakes it, and the one in the south has its back turned.
fn stalks(scene: &mut Scene<'_>) -> Outcome {
    let (watcher, victim) = (scene.add_player(spot(0, -8))?, scene.add_player(spot(0, 6))?);
    scene.wait(
        100,
        "a player's gaze does not wake it: see `head_yaw` and `pitch` of the player's `detail`",
        |scene| scene.remembers(ATTACK_TARGET),
    )?;
    scene.server.remove(watcher);
    hurts(scene, victim)
}

fn is_spared(scene: &mut Scene<'_>, player: EntityId) -> bool {
    let health = scene.health(player);
    !scene.happens(80, |scene| scene.health(player) < health || scene.remembers(ATTACK_TARGET))
}

fn spares_a_creative_player(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(2, 0))?;
    scene.server.make_creative(player);
    require(scene.has(player, EntityFlag::Creative), "a player in creative mode lacks the flag `Creative`")?;
    require(is_spared(scene, player), "it attacks a player in creative mode")
}

fn spares_a_player_in_gold(scene: &mut Scene<'_>) -> Outcome {
    let (player, key) = (scene.add_player(spot(2, 0))?, ItemKey::PiglinSafeArmor);
    let boots = scene.equip(player, EquipmentSlot::Feet, "golden_boots")?;
    require(boots.is(key), &format!("`golden_boots` lacks {}", AnyKey::Item(key)))?;
    require(is_spared(scene, player), "it attacks a player who wears gold")
}
