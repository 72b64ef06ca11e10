//! Plays in which a mob picks items up and carries them.

use brain_core::vanilla::memories::{NEAREST_VISIBLE_WANTED_ITEM, TRANSPORT_ITEMS_COOLDOWN_TICKS};
use brain_host::{
    BodyFlag, Class, EntityFlag, EntityId, EquipmentSlot, GameRule, ItemKey, Sink, Slot, Source, Toss, Vec3,
};

use super::Play;
use super::scene::{Scene, spot};
use crate::conformance::items::{count, transfer};
use crate::conformance::stage::{Outcome, on_floor, require};

pub(super) const PLAYS: &[Play] = &[
    Play { subject: "a barter", mobs: "piglin", run: barters },
    Play { subject: "fetching", mobs: "allay", run: fetches },
    Play { subject: "gathering food", mobs: "villager", run: gathers_food },
    Play { subject: "sorting", mobs: "copper_golem", run: sorts },
];

fn throw(scene: &mut Scene<'_>, item: ItemKey) -> Result<EntityId, String> {
    let toss = Toss { from: spot(3, 0).up(0.5), velocity: Vec3::ZERO };
    scene.host(|host| transfer(host, Source::New(item), Sink::Throw(toss), 1));
    scene.server.step();
    scene.all(Class::Items).pop().ok_or_else(|| "a thrown stack does not become an entity of `Class::Items`".into())
}

fn picks_up(scene: &mut Scene<'_>, item: ItemKey) -> Outcome {
    let may_grief = scene.host(|host| host.info().allows(GameRule::MobGriefing));
    require(may_grief, "`info().rules` lacks `MobGriefing`, so no mob picks anything up")?;
    // An allay's mind settles this for itself.
    let picks_up_loot = scene.body().has(BodyFlag::PicksUpLoot) || scene.mob == "allay";
    require(picks_up_loot, "the body lacks the flag `PicksUpLoot`")?;
    let item = throw(scene, item)?;
    scene.wait(60, "a dropped item keeps the flag `PickupDelayed`: its timer does not run", |scene| {
        !scene.has(item, EntityFlag::PickupDelayed)
    })?;
    let (mut was_wanted, mut was_reached) = (false, false);
    let is_taken = scene.happens(300, |scene| {
        was_wanted |= scene.remembers(NEAREST_VISIBLE_WANTED_ITEM);
        let Ok(lying) = scene.entity(item) else { return true };
        was_reached |= scene.is_near(lying.position, 1.4);
        false
    });
    let fault = match (was_wanted, was_reached) {
        (false, _) => "it does not want a dropped item: see `stack` for `Slot::Dropped`, and the item's keys",
        (true, false) => "it wants a dropped item, and does not get there",
        (true, true) => "it stands by an item that it wants and leaves it: call `end_tick`, and see `Items::transfer`",
    };
    require(is_taken, fault)
}

fn gathers_food(scene: &mut Scene<'_>) -> Outcome {
    const DAWN: i64 = 100;
    scene.server.set_clock(DAWN);
    picks_up(scene, ItemKey::Bread)
}

fn barters(scene: &mut Scene<'_>) -> Outcome {
    picks_up(scene, ItemKey::GoldIngot)?;
    let me = scene.me;
    let admires = move |scene: &mut Scene<'_>| scene.held(me, EquipmentSlot::OffHand).is_some();
    require(admires(scene), "`stack` does not show the ingot in its off hand")?;
    scene.wait(160, "it admires the ingot for ever", |scene| !admires(scene))?;
    scene.server.step();
    let thrown = scene.all(Class::Items);
    require(!thrown.is_empty(), "it uses the ingot up and nothing appears: the effect `ThrowLoot` throws no item")?;
    let is_returned =
        scene.host(|host| host.stack(Slot::Dropped(thrown[0]))).is_some_and(|it| it.is(ItemKey::GoldIngot));
    require(!is_returned, "it drops the ingot and does not barter: see `Host::allow`")
}

fn fetches(scene: &mut Scene<'_>) -> Outcome {
    let (me, player) = (scene.me, scene.add_player(spot(-2, 0))?);
    scene.equip(player, EquipmentSlot::MainHand, "wheat")?;
    scene.server.use_entity(player, me);
    let is_given = scene.held(me, EquipmentSlot::MainHand).is_some();
    require(is_given, "a player's click does not give it an item: call `interact`, and see `Items::transfer`")?;
    picks_up(scene, ItemKey::Wheat)
}

fn sorts(scene: &mut Scene<'_>) -> Outcome {
    let (source, sink) = (on_floor(3, 0), on_floor(-3, 0));
    scene.place(source, "copper_chest")?;
    scene.place(sink, "chest")?;
    let [source, sink] = [source, sink].map(|chest| Slot::Container(chest, 0));
    scene.host(|host| transfer(host, Source::New(ItemKey::Wheat), Sink::Slot(source), 1));
    require(scene.host(|host| count(host, source)) == 1, "items do not go into a copper chest")?;
    scene.memories(|memories| memories.erase(TRANSPORT_ITEMS_COOLDOWN_TICKS));
    scene.wait(600, "it takes nothing out of a copper chest: see `Containers::chests`", |scene| {
        scene.host(|host| count(host, source)) == 0
    })?;
    scene.wait(600, "it puts nothing into a chest", |scene| scene.host(|host| count(host, sink)) == 1)
}
