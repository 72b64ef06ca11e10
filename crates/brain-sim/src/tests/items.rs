//! Dropped items, inventories and containers.

use brain_host::{
    Containers, Effect, EquipmentSlot, Host, ItemKey, Items, Level, LootTable, Sink, Slot, Source, Toss, Trading, Vec3,
};
use brain_world::{BlockGetter, Store};

use super::play::on_floor;
use super::stage::at;

fn item(id: &str, count: u32, x: f64, rest: &str) -> String {
    format!("summon item {x:.1} 64 0.5 {{Item:{{id:\"{id}\",count:{count}}}{rest}}}")
}

#[test]
fn like_items_merge_when_they_fit_one_stack() {
    for (second, counts) in [
        (item("wheat", 20, 1.0, ""), vec![50]),
        (item("wheat", 35, 1.0, ""), vec![30, 35]),
        (item("wheat", 20, 1.3, ""), vec![30, 20]),
        (item("bread", 20, 1.0, ""), vec![30, 20]),
        (item("wheat", 20, 1.0, ",PickupDelay:32767s"), vec![30, 20]),
    ] {
        let run = on_floor(&format!("{}; {second}; tick step 40", item("wheat", 30, 0.5, "")));
        let count = |id| run.world.body(id).dropped_stack().unwrap().count;
        assert_eq!(run.all("item").into_iter().map(count).collect::<Vec<_>>(), counts, "{second}");
    }
}

#[test]
fn an_item_lasts_five_minutes() {
    let mut run =
        on_floor(&format!("{}; {}; tick step 5999", item("wheat", 1, 0.5, ""), item("bread", 1, 5.0, ",Age:-32768s")));
    assert_eq!(run.all("item").len(), 2);
    run.tick();
    assert_eq!(run.data("item", "Item.id"), "\"minecraft:bread\"");
}

#[test]
fn an_item_leaves_a_block_floats_in_water_and_burns_in_lava() {
    let after = |blocks| on_floor(&format!("{blocks}; {}; tick step 400", item("wheat", 1, 0.5, "")));
    let freed = after("setblock 0 64 0 stone");
    assert!(!freed.world.blocks().collides(freed.world.facts(freed.first("item")).bounds().grown(-1e-6, -1e-6)));
    let afloat = after("fill 0 64 0 0 66 0 water");
    assert_eq!(afloat.position(afloat.first("item")).block().y, 66);
    assert_eq!(after("setblock 0 64 0 lava").all("item"), []);
}

#[test]
fn a_transfer_moves_what_fits_and_loses_nothing() {
    let full = r#"{id:"stone",count:64},"#.repeat(6);
    let villager = format!(r#"summon villager 5 64 0 {{Inventory:[{full}{{id:"wheat",count:60}}]}}"#);
    let mut run = on_floor(&format!("{villager}; {}; {}", item("wheat", 10, 0.5, ""), item("wheat", 64, 2.0, "")));
    let (id, items) = (run.first("villager"), run.all("item"));
    let mut host = run.host(id);
    let moved = items.iter().map(|&item| host.transfer(Source::Slot(Slot::Dropped(item)), Sink::Inventory, 99));
    assert_eq!(moved.collect::<Vec<_>>(), [10, 58]);
    assert_eq!((host.entity(items[0]), host.stack(Slot::Dropped(items[1])).unwrap().count), (None, 6));

    let hand = Slot::Equipment(id, EquipmentSlot::MainHand);
    assert_eq!(host.transfer(Source::New(ItemKey::Bread), Sink::Slot(hand), 3), 3);
    assert_eq!(host.transfer(Source::Slot(Slot::Inventory(id, 7)), Sink::Slot(hand), 1), 0);
    assert_eq!(host.transfer(Source::Slot(hand), Sink::Void, 5), 3);
    assert_eq!(host.stack(hand), None);
}

#[test]
fn a_double_chest_counts_its_slots_through_both_halves() {
    let left = r#"setblock 0 64 0 chest[facing=north,type=left]{Items:[{Slot:1b,id:"bread",count:5}]}"#;
    let mut run =
        on_floor(&format!("{left}; setblock 1 64 0 chest[facing=north,type=right]; summon armor_stand 5 64 0"));
    let mut host = run.host(run.first("armor_stand"));
    host.open(at(0, 64, 0));
    let chest = host.chest(at(1, 64, 0)).unwrap();
    assert_eq!((chest.slots, chest.other_half, chest.has_openers), (54, Some(at(0, 64, 0)), true));
    assert_eq!(host.stack(Slot::Container(at(1, 64, 0), 28)).unwrap().count, 5);

    run.play("setblock 0 64 0 air destroy");
    assert_eq!(run.data("item", "Item.id"), "\"minecraft:chest\"");
    run.play("kill @e[type=item,limit=1]");
    assert_eq!((run.data("item", "Item.count"), run.all("item").len()), ("5".to_owned(), 1));
}

#[test]
fn offers_are_read_restocked_and_saved() {
    let offer = r#"{buy:{id:"wheat",count:20},sell:{id:"emerald"},uses:12,maxUses:12}"#;
    let mut run = on_floor(&format!("summon villager 0 64 0 {{Offers:{{Recipes:[{offer}]}}}}"));
    let mut host = run.host(run.first("villager"));
    assert!(host.offer(0).is_some_and(|offer| offer.is_used && !offer.is_in_stock) && host.offer(1).is_none());
    host.update_demand();
    host.reset_uses();
    assert!(host.offer(0).unwrap().is_in_stock);
    assert_eq!(run.data("villager", "Offers.Recipes[0].demand"), "12");
}

#[test]
fn a_gift_is_thrown() {
    let mut run = on_floor("summon villager 0 64 0");
    let toss = Toss { from: Vec3::new(0.5, 65.0, 0.5), velocity: Vec3::new(0.3, 0.0, 0.0) };
    run.host(run.first("villager")).apply(Effect::ThrowLoot(LootTable::BabyGift, toss));
    assert_eq!(run.velocity(run.first("item")), toss.velocity);
    assert_eq!([run.data("item", "Item.id"), run.data("item", "PickupDelay")], ["\"minecraft:poppy\"", "10s"]);
}

#[test]
fn a_player_picks_up_into_its_hand_first() {
    let mut run = on_floor(&format!(
        "player Alex spawn at 1.5 64 0.5; {}; tick step 4",
        item("wheat", 3, 0.5, ",PickupDelay:5s")
    ));
    assert_eq!(run.all("item").len(), 1);
    run.tick();
    assert_eq!(run.data("player", "equipment.mainhand.count"), "3");
}
