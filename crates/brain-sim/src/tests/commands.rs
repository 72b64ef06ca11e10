//! What commands and players do to entities.

use brain_core::vanilla::memories::HEARD_BELL_TIME;
use brain_data::property;
use brain_host::{Attribute, EntityFlag, Level, Trading, Vec3};
use brain_world::Store;

use super::play::{assert_near, on_floor};
use super::stage::{assert_block, at};

const BEDROOM: &str = "time set midnight; setblock 0 64 2 red_bed[facing=south,part=foot]; \
    setblock 0 64 3 red_bed[facing=south,part=head]; summon villager 1 64 3; tick step 80";

#[test]
fn summoned_data_reads_back() {
    for (key, value) in [
        ("Age", "-100"),
        ("Air", "17s"),
        ("CanPickUpLoot", "1b"),
        ("FoodLevel", "5b"),
        ("Health", "7.5f"),
        ("Inventory", r#"[{id:"minecraft:bread",count:3}]"#),
        ("Rotation", "[90f,10f]"),
        ("Tags", "[a,b]"),
        ("UUID", "[I;1,2,3,4]"),
        ("VillagerData", r#"{level:2,profession:"minecraft:mason",type:"minecraft:taiga"}"#),
        ("Xp", "12"),
        ("active_effects", r#"[{id:"minecraft:speed",amplifier:1b,duration:-1}]"#),
        ("Brain", r#"{memories:{"minecraft:last_slept":{value:5l}}}"#),
    ] {
        let read = |text: &str| valence_nbt::snbt::from_snbt_str(text).unwrap();
        let mut run = on_floor(&format!("summon villager 0 64 0 {{{key}:{value}}}"));
        assert_eq!(read(&run.data("villager", key)), read(value));
    }
}

#[test]
fn merging_changes_the_keys_given_and_keeps_saved_memories() {
    let mut run = on_floor(BEDROOM);
    run.play("data merge entity @n {Xp:3,Pos:[4.5,64.0,4.5]}");
    assert_eq!([run.data("villager", "Xp"), run.data("villager", "Pos[0] 10")], ["3", "45"]);
    assert_eq!(run.data("villager", r#"Brain.memories."minecraft:home".value.pos[2]"#), "3");
}

#[test]
fn modifiers_apply_in_the_games_order() {
    let modifier = |operation, amount| format!(r#"{{id:"{operation}",operation:"{operation}",amount:{amount}}}"#);
    let modifiers =
        [modifier("add_multiplied_total", 0.5), modifier("add_value", 0.25), modifier("add_multiplied_base", 1.0)];
    let attribute = format!(r#"{{id:"movement_speed",base:0.25,modifiers:[{}]}}"#, modifiers.join(","));
    let mut run = on_floor(&format!("summon cow 0 64 0 {{attributes:[{attribute}]}}; effect give @n speed 1 0"));
    let cow = run.first("cow");
    assert_near(run.host(cow).attribute(cow, Attribute::MovementSpeed), 1.5 * 1.2);
    run.play("tick step 20");
    assert_near(run.host(cow).attribute(cow, Attribute::MovementSpeed), 1.5);
}

#[test]
fn only_a_summon_without_data_gets_the_spawn_bonus() {
    let mut run = on_floor("summon villager 0 64 0; summon villager 3 64 0 {}");
    let ranges: Vec<_> =
        run.all("villager").into_iter().map(|id| run.host(id).attribute(id, Attribute::FollowRange)).collect();
    assert!(ranges[0] != 16.0 && (ranges[0] - 16.0).abs() < 16.0 * 0.114_85);
    assert_eq!(ranges[1], 16.0);
}

#[test]
fn a_baby_grows_up_unless_its_age_is_locked() {
    let mut run = on_floor("summon cow 0 64 0 {Age:-10}; summon cow 3 64 0 {Age:-10,AgeLocked:1b}; tick step 9");
    let heights = |run: &crate::simulation::Simulation<'static>| -> Vec<_> {
        run.all("cow").into_iter().map(|id| run.world.facts(id).size.height).collect()
    };
    assert_eq!(heights(&run), [0.7, 0.7]);
    run.tick();
    assert_eq!(heights(&run), [1.4, 0.7]);
}

#[test]
fn a_sleeper_is_woken_from_outside() {
    let clicks = "player Alex spawn at 0.5 64 0.5; player Alex look at 0.5 64.5 2.5; player Alex use once";
    for disturbance in ["damage @n 1", "kill @n", "tp @n 5 64 5", "setblock 0 64 3 air; tick step 1", clicks] {
        let mut run = on_floor(BEDROOM);
        let id = run.first("villager");
        assert_eq!(run.position(id), Vec3::new(0.5, 64.5625, 3.5));
        assert_block(&run.world, at(0, 64, 2), "red_bed[facing=south,part=foot,occupied=true]");
        run.play(disturbance);
        let facts = run.world.facts(id);
        assert!(!facts.has(EntityFlag::Sleeping) && facts.size.height == 1.95, "{disturbance}");
        assert!(!run.world.block(at(0, 64, 3)).is(property::OCCUPIED), "{disturbance}");
    }
}

#[test]
fn a_bell_is_heard_within_32_blocks_if_it_is_struck_where_it_swings() {
    for (player, heard) in [("0.5 63 -1.5", [Some(1), None]), ("-1.5 63 0.5", [None, None])] {
        let villagers = "summon villager 32.4 64.5 0.5 {NoAI:1b}; summon villager 32.5 64.5 0.5 {NoAI:1b}";
        let ring = format!("player Alex spawn at {player}; player Alex look at 0.5 64.5 0.5; player Alex use once");
        let mut run = on_floor(&format!("setblock 0 64 0 bell[facing=north]; {villagers}; {ring}; tick step 1"));
        let ids = [0, 1].map(|index| run.all("villager")[index]);
        let heard_by = |id| run.world.with_mind(id, |mind, _| mind.brain().memories().get(HEARD_BELL_TIME).copied());
        assert_eq!(ids.map(heard_by).map(Option::unwrap), heard, "from {player}");
    }
}

#[test]
fn a_player_attacks_what_it_aims_at_within_reach() {
    for (setting, health) in [
        ("", 9.0),
        ("item replace entity Alex weapon with iron_sword", 4.0),
        ("tp Alex 0.5 64 -1.5", 10.0),
        ("fill 0 64 1 0 65 1 glass", 10.0),
    ] {
        let aim = "player Alex look at 0.5 65 2.5; player Alex attack";
        let run = on_floor(&format!("summon cow 0 64 2; player Alex spawn at 0.5 64 0.5; {setting}; {aim}"));
        assert_eq!(run.health(run.first("cow")), health, "{setting}");
    }
}

#[test]
fn a_trade_lasts_while_the_player_is_near() {
    let villager = r#"summon villager 0 64 2 {Offers:{Recipes:[{buy:{id:"wheat"},sell:{id:"emerald"}}]}}"#;
    let mut run = on_floor(&format!("{villager}; player Alex spawn at 0.5 64 0.5; player Alex use once"));
    let (id, player) = (run.first("villager"), run.first("player"));
    assert_eq!(run.host(id).customer(), Some(player));
    run.play("tp @p 12 64 0; tick step 1");
    assert_eq!(run.host(id).customer(), None);
}

#[test]
fn a_player_pushes_mobs_and_stays_where_it_is() {
    let run = on_floor(
        "player Alex spawn at 0.25 66 0.5; summon iron_golem 0 64 0; damage @p 1 mob_attack by @n[type=iron_golem]; tick step 20",
    );
    assert_eq!(run.position(run.first("player")), Vec3::new(0.25, 66.0, 0.5));
    assert!(run.position(run.first("iron_golem")).x > 1.25);
}
