//! The bodies of goats, frogspawn, axolotls and nautiluses.

use brain_body::age::set_age;
use brain_host::{Attribute, BlockPos, BodyFlag, EntityFlag, Host, Level, PathRequest};
use brain_world::Store;

use super::play::{assert_near, on_floor, play};
use crate::simulation::Simulation;

const POND: &str = "fill -4 60 -4 4 67 4 glass hollow; fill -3 61 -3 3 63 3 water";

/// A mob that a player has offered some food so many times.
fn fed(kind: &str, data: &str, food: &str, times: usize) -> Simulation<'static> {
    let player = "player Alex spawn at 0.5 64 0.5; player Alex look at 2.5 64.3 0.5";
    let hold = format!("item replace entity Alex weapon.mainhand with {food} {times}");
    on_floor(&format!("summon {kind} 2 64 0 {data}; {player}; {hold}{}", "; player Alex use once".repeat(times)))
}

#[test]
fn a_goat_has_both_horns_unless_its_data_says_otherwise() {
    let mut run = on_floor("summon goat 0 64 0 {HasLeftHorn:0b}");
    let flags = ["HasLeftHorn", "HasRightHorn", "IsScreamingGoat"].map(|key| run.data("goat", key));
    assert_eq!(flags, ["0b", "1b", "0b"]);
}

#[test]
fn of_a_thousand_goats_a_few_scream_and_a_tenth_lack_a_horn() {
    let run = on_floor(&["summon goat 0 64 0"; 1000].join("; "));
    let count = |flag| run.all("goat").into_iter().filter(|&id| run.world.body(id).has(flag)).count();
    assert!((8..=35).contains(&count(BodyFlag::Screaming)));
    assert!((1865..=1935).contains(&(count(BodyFlag::LeftHorn) + count(BodyFlag::RightHorn))));
}

#[test]
fn the_kid_of_screaming_goats_screams_and_hits_harder_once_grown() {
    let memories = "ram_cooldown_ticks:{value:9000},long_jump_cooling_down:{value:9000}";
    let goat = format!("summon goat 0 64 0 {{InLove:600,IsScreamingGoat:1b,Brain:{{memories:{{{memories}}}}}}}");
    let mut run = on_floor(&format!("{goat}; {goat}; tick step 140"));
    let kid = run.all("goat")[2];
    assert!(run.world.body(kid).has(BodyFlag::Screaming));
    assert_eq!(run.host(kid).attribute(kid, Attribute::AttackDamage), 1.0);
    set_age(&mut run.world, kid, 0);
    assert_eq!(run.host(kid).attribute(kid, Attribute::AttackDamage), 2.0);
}

#[test]
fn a_goat_leaps_over_a_gap_and_is_smaller_in_the_air() {
    let mut run = play("setblock 0 63 0 stone; setblock 5 63 0 stone");
    run.play("summon goat 0.5 64 0.5 {OnGround:1b,Brain:{memories:{ram_cooldown_ticks:{value:9000}}}}");
    let goat = run.first("goat");
    // It strolls nowhere, having nowhere to go. Its first try fails, and the next comes within 600 ticks.
    let heights = [(); 700].map(|()| {
        run.tick();
        run.world.facts(goat).size.height
    });
    assert!(heights.contains(&(1.3 * 0.7)));
    assert!(run.position(goat).x > 4.5 && run.position(goat).y == 64.0, "{}", run.position(goat));
}

#[test]
fn wheat_takes_a_tenth_off_a_kids_childhood() {
    assert_eq!(fed("goat", "{Age:-24000}", "wheat", 1).data("goat", "Age"), "-21600");
}

#[test]
fn a_frog_on_land_walks_at_the_games_pace() {
    let mut run = on_floor("summon frog 0 64 0; tick step 2");
    let frog = run.first("frog");
    let mut host = run.host(frog);
    let navigation = host.navigation().unwrap();
    navigation.find_path(&PathRequest::to(&BlockPos::new(0, 64, 10), 0));
    assert!(navigation.follow(1.0));
    let [.., before, after] = [(); 60].map(|()| {
        run.host(frog).navigation().unwrap().advance();
        run.drive(frog, |_| {});
        run.position(frog)
    });
    assert_near((after - before).length(), 0.022_026);
}

#[test]
fn frogspawn_hatches_after_three_to_ten_minutes_unless_it_is_removed() {
    let mut run = play(&format!("{POND}; fill 0 64 0 1 64 0 frogspawn; setblock 1 64 0 air; tick step 3599"));
    assert_eq!(run.all("tadpole"), []);
    while run.all("tadpole").is_empty() && run.world.info().time < 12_000 {
        run.tick();
    }
    assert!((2..=5).contains(&run.all("tadpole").len()));
    assert!(run.all("tadpole").into_iter().all(|id| run.position(id).block().x == 0));
}

#[test]
fn an_axolotl_dries_out_on_land() {
    let mut run = on_floor("summon axolotl 0 64 0 {Air:0s}; tick step 19");
    assert_eq!(run.health(run.first("axolotl")), 14.0);
    run.tick();
    assert_eq!(run.health(run.first("axolotl")), 12.0);
}

#[test]
fn a_wading_player_is_in_water() {
    let run = play(&format!("{POND}; player Alex spawn at 0 63 0; tick step 1"));
    assert!(run.world.facts(run.first("player")).has(EntityFlag::InWater));
}

#[test]
fn only_pufferfish_tame_a_nautilus() {
    for (food, tames) in [("cod", false), ("pufferfish", true)] {
        let mut run = fed("nautilus", "{}", food, 30);
        let (nautilus, player) = (run.first("nautilus"), run.first("player"));
        assert_eq!(run.host(nautilus).detail(nautilus).unwrap().owner, tames.then_some(player));
    }
}

#[test]
fn fish_heals_a_tame_nautilus_that_is_hurt_in_place_of_putting_it_in_love() {
    let mut run = fed("nautilus", "{Health:5f,Owner:[I;1,2,3,4]}", "cod", 1);
    let nautilus = run.first("nautilus");
    assert_eq!((run.health(nautilus), run.world.body(nautilus).living.as_ref().unwrap().age.love_ticks), (9.0, 0));
    run.tick();
    assert_eq!(run.data("nautilus", "home_radius"), "32");
}

#[test]
fn what_is_tame_or_from_a_bucket_does_not_despawn() {
    let mobs =
        "summon nautilus 0 62 0 {Owner:[I;1,2,3,4]}; summon nautilus 0 62 0; summon axolotl 0 62 0 {FromBucket:1b}";
    let run = play(&format!("{POND}; {mobs}; player Alex spawn at 200 64 0; tick step 1"));
    assert_eq!((run.all("nautilus").len(), run.all("axolotl").len()), (1, 1));
}

#[test]
fn a_frog_counts_down_its_rest_after_breeding_and_is_never_a_baby() {
    let mut run = on_floor("summon frog 0 64 0 {Age:6000}; tick step 10");
    assert_eq!(run.data("frog", "Age"), "5990");
    run.play("data merge entity @e[type=frog,limit=1] {Age:-100}");
    assert_eq!(run.data("frog", "Age"), "0");
}
