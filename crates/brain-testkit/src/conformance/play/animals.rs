//! Plays of following food, breeding, fleeing and ramming.

use brain_core::vanilla::memories::{
    DANGER_DETECTED_RECENTLY, HURT_BY, IS_PANICKING, LONG_JUMP_COOLDOWN_TICKS, RAM_COOLDOWN_TICKS, RAM_TARGET,
};
use brain_host::{AnyKey, Attribute, DamageKey, EntityFlag, EntityId, EquipmentSlot, ItemKey, Key};

use super::Play;
use super::keys::members_of;
use super::scene::{Scene, spot};
use crate::conformance::stage::{Outcome, require};

pub(super) const PLAYS: &[Play] = &[
    Play {
        subject: "following food",
        mobs: "armadillo axolotl camel camel_husk chicken cow frog goat happy_ghast nautilus pig sheep sniffer tadpole \
               zombie_nautilus",
        run: follows_food,
    },
    Play { subject: "breeding", mobs: "armadillo axolotl camel chicken cow goat pig sheep", run: breeds },
    Play { subject: "fleeing a hit", mobs: "allay camel copper_golem frog goat sniffer tadpole", run: flees },
    Play { subject: "a ram", mobs: "goat", run: rams },
    Play { subject: "rolling up", mobs: "armadillo", run: rolls_up },
];

fn hold_food(scene: &mut Scene<'_>, player: EntityId) -> Outcome {
    let eater = match scene.mob {
        "tadpole" => "frog",
        "zombie_nautilus" => "nautilus",
        mob => mob,
    };
    let key = ItemKey::named(&format!("#minecraft:{eater}_food")).ok_or("the game has no food for it")?;
    let food = members_of(AnyKey::Item(key));
    let food = food.iter().find(|item| scene.server.equip(player, EquipmentSlot::MainHand, item));
    let food = food.ok_or_else(|| format!("the server has nothing of {}", AnyKey::Item(key)))?;
    let held = scene.held(player, EquipmentSlot::MainHand).ok_or("`stack` does not show what a player holds")?;
    require(held.is(key), &format!("`{food}` lacks {}, so the mob ignores it", AnyKey::Item(key)))
}

fn follows_food(scene: &mut Scene<'_>) -> Outcome {
    let (me, at) = (scene.me, spot(6, 6));
    let player = scene.add_player(at)?;
    // Nothing hunts a player in creative mode, and food still tempts.
    scene.server.make_creative(player);
    hold_food(scene, player)?;
    let range = scene.host(|host| host.attribute(me, Attribute::TemptRange));
    require(range > 0.0, "its `TemptRange` is 0, so no food tempts it")?;
    let near = 3.0 + f64::from(scene.entity(me)?.size.width);
    let mut ticks_near = 0;
    scene.wait(1200, "it does not come and stay with a player who holds its food", |scene| {
        ticks_near = if scene.is_near(at, near) { ticks_near + 1 } else { 0 };
        ticks_near >= 40
    })
}

fn breeds(scene: &mut Scene<'_>) -> Outcome {
    let (partner, player) = (scene.spawn_adult(scene.mob, spot(3, 0))?, scene.add_player(spot(1, 2))?);
    let pair = [scene.me, partner];
    for animal in pair {
        hold_food(scene, player)?;
        scene.server.use_entity(player, animal);
        require(scene.has(animal, EntityFlag::InLove), "an adult that a player has fed lacks the flag `InLove`")?;
    }
    scene.server.remove(player);
    scene.wait(600, "two animals in love have no baby: see the effect `Breed`, and `claim`", |scene| {
        scene.count(|entity| entity.has(EntityFlag::Baby)) > 0
    })?;
    require(pair.iter().all(|&it| !scene.has(it, EntityFlag::InLove)), "the effect `Breed` leaves the parents in love")
}

fn flees(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(1, 0))?;
    scene.server.attack(player, scene.me);
    scene
        .wait(40, "a player's hit does not reach its mind: post the event `Hurt`", |scene| scene.remembers(HURT_BY))?;
    let damage = scene.memories(|memories| memories.get(HURT_BY).copied());
    let panics = damage.is_some_and(|damage| damage.keys.contains(DamageKey::PanicCauses));
    require(panics, &format!("a player's hit lacks {}, so it does not flee", AnyKey::Damage(DamageKey::PanicCauses)))?;
    require(damage.is_some_and(|damage| damage.cause == Some(player)), "the event `Hurt` does not name the attacker")?;
    scene.wait(40, "it does not panic after a hit", |scene| scene.remembers(IS_PANICKING))
}

fn rams(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(4, 0))?;
    let (health, mut has_charged) = (scene.health(player), false);
    let has_hit = scene.happens(1500, |scene| {
        scene.memories(|memories| {
            memories.erase(RAM_COOLDOWN_TICKS);
            memories.set(LONG_JUMP_COOLDOWN_TICKS, 100);
        });
        has_charged |= scene.remembers(RAM_TARGET);
        scene.health(player) < health
    });
    require(has_charged, "it never charges at a player who stands still: see `line_of_sight`, `is_stable` and paths")?;
    let me = scene.me;
    require(scene.host(|host| host.attribute(me, Attribute::AttackDamage)) > 0.0, "its `AttackDamage` is 0")?;
    require(has_hit, "it charges, and the player loses no health: see `strike` with `Strike::Exact`")
}

fn rolls_up(scene: &mut Scene<'_>) -> Outcome {
    let player = scene.add_player(spot(1, 0))?;
    scene.server.attack(player, scene.me);
    scene.wait(40, "it senses no danger after a player's hit: post the event `Hurt`", |scene| {
        scene.remembers(DANGER_DETECTED_RECENTLY)
    })
}
