use std::collections::BTreeSet;

use crate::stage::*;

fn skill(name: &str, kind: &str, [min, max]: [u8; 2], more: &str) -> String {
    format!("[[skills]]\nname='{name}'\nkind='{kind}'\nrange={{min={min},max={max}}}\ncooldown=10\n{more}\n")
}

fn attack(name: &str, range: [u8; 2]) -> String {
    skill(name, "attack", range, "")
}

/// The skills that it may choose once `set_up` has run, over many seeds.
fn choices(skills: &[String], set_up: impl Fn(&mut Stage) -> &mut Stage) -> String {
    let choose = |seed| {
        let mut stage = Stage::seeded(&skills.concat(), seed);
        set_up(&mut stage).tick().next_skill().unwrap_or("nothing").to_owned()
    };
    (0..24).map(choose).collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ")
}

fn friend(x: f32) -> Other {
    Other::creature(SECOND, at(x), Attitude::Friendly)
}

fn hurt_friend(x: f32) -> Other {
    let mut friend = friend(x);
    friend.is_hurt = true;
    friend
}

fn used(name: &str, target: Option<Id>) -> [(String, Option<Id>); 1] {
    [(name.to_owned(), target)]
}

#[test]
fn it_chooses_every_second_while_it_has_a_target() {
    at_both_rates(&[attack("near", [0, 5]), attack("far", [6, 20])].concat(), |mut stage| {
        assert_eq!(stage.clone().tick().next_skill(), None);
        stage.world.refuses = true;
        stage.player(3.0).tick().player(9.0).first_at(1.0, |stage| stage.next_skill() == Some("far"));
        stage.player(3.0).first_at(2.0, |stage| stage.next_skill() == Some("near"));
    });
}

#[test]
fn an_attack_is_available_between_its_two_ranges() {
    let skills = [attack("any", [0, 25]), attack("mid", [4, 8])];
    for (x, expected) in [(4.0 - HAIR, "any"), (4.0, "any mid"), (8.0, "any mid"), (8.0 + HAIR, "any")] {
        assert_eq!(choices(&skills, |stage| stage.player(x)), expected, "at {x} m");
    }
}

#[test]
fn a_priority_skill_wins_only_while_it_is_available() {
    let skills = [attack("a", [0, 9]), skill("best", "attack", [0, 5], "priority = true"), attack("c", [0, 9])];
    assert_eq!(choices(&skills, |stage| stage.player(5.0)), "best");
    assert_eq!(choices(&skills, |stage| stage.player(6.0)), "a c");
    assert_eq!(choices(&skills, |stage| stage.player(5.0).until(1.0)), "a c");
}

#[test]
fn a_skill_needs_the_right_way_of_moving() {
    let skills =
        ["walking", "swimming", "flying"].map(|mode| skill(mode, "attack", [0, 5], &format!("modes=['{mode}']")));
    let modes = [(Locomotion::Walking, "walking"), (Locomotion::Swimming, "swimming"), (Locomotion::Flying, "flying")];
    for (locomotion, expected) in modes {
        for x in [3.0, 9.0] {
            let chosen = choices(&skills, |stage| {
                stage.body().locomotion = locomotion;
                stage.player(x)
            });
            assert_eq!(chosen, expected);
        }
    }
}

#[test]
fn the_first_fall_back_is_a_ready_attack_that_cannot_reach() {
    let skills = [attack("a", [0, 2]), attack("b", [0, 3]), attack("spent", [0, 9]), attack("sniper", [15, 20])];
    assert_eq!(choices(&skills, |stage| stage.player(5.0)), "spent");
    assert_eq!(choices(&skills, |stage| stage.player(5.0).until(1.0)), "a b");
}

#[test]
fn the_second_fall_back_is_any_attack_that_is_not_too_close() {
    let skills =
        [attack("a", [0, 9]), attack("b", [0, 9]), attack("sniper", [15, 20]), skill("mend", "heal", [0, 9], "")];
    assert_eq!(choices(&skills, |stage| stage.player(5.0).until(2.0)), "a b");
    assert_eq!(choices(&skills[2..], |stage| stage.player(5.0)), "nothing");
}

#[test]
fn a_heal_needs_a_hurt_friend_in_view_range_or_its_own_wounds() {
    let file = skill("mend", "heal", [0, 5], "");
    let heals = |other| Stage::new(&file).player(20.0).put(other).hide(SECOND).tick().next_skill().is_some();
    up_to(30.0, |x| heals(hurt_friend(x)));
    assert!(!heals(friend(3.0)));
    let mut stranger = hurt_friend(3.0);
    stranger.attitude = Attitude::Neutral;
    assert!(!heals(stranger));

    let mut wounded = Stage::new(&file);
    wounded.body().health = 0.99;
    assert_eq!(wounded.player(20.0).tick().world.used, used("mend", None));
}

#[test]
fn a_support_needs_a_friend_in_view_range() {
    let file = skill("ward", "support", [0, 5], "");
    up_to(30.0, |x| Stage::new(&file).player(20.0).put(friend(x)).hide(SECOND).tick().next_skill().is_some());
}

#[test]
fn it_goes_to_a_friend_to_heal_or_support() {
    for kind in ["heal", "support"] {
        let aid = |x| Stage::new(&skill("aid", kind, [0, 5], "")).player(-20.0).put(hurt_friend(x)).tick().clone();
        up_to(5.0, |x| aid(x).world.used == used("aid", Some(SECOND)));
        assert_eq!(aid(9.0).intent, walk_to(9.0));
        assert_eq!(aid(3.0).tick().intent, Intent::Face(at(-20.0)));
        aid(3.0).first_at(10.0, |stage| stage.world.used.len() > 1);
    }
}

#[test]
fn it_closes_in_until_in_range_and_in_sight_then_turns_and_attacks() {
    up_to(2.0, |x| Stage::new(BITE).player(x).tick().world.used == used("bite", Some(PLAYER)));
    assert_eq!(Stage::new(BITE).player(15.0).tick().intent, walk_to(15.0));
    assert_eq!(Stage::new(BITE).player(5.0).tick().intent, run_to(5.0));

    let mut stage = Stage::new(BITE);
    stage.world.noisy.push(PLAYER);
    assert_eq!(stage.player(1.0).hide(PLAYER).tick().intent, walk_to(1.0));
    (stage.world.unseen, stage.world.is_turned_away) = (Vec::new(), true);
    assert_eq!((stage.tick().intent, stage.world.used.len()), (Intent::Face(at(1.0)), 0));
    stage.world.is_turned_away = false;
    assert_eq!(stage.tick().world.used.len(), 1);
}

#[test]
fn during_a_cooldown_it_closes_in_and_waits() {
    at_both_rates(BITE, |mut stage| {
        assert_eq!(stage.player(1.0).tick().player(5.0).tick().intent, run_to(5.0));
        assert_eq!(stage.player(2.0).tick().intent, Intent::Face(at(2.0)));
        stage.first_at(4.0, |stage| stage.world.used.len() > 1);
    });
}

#[test]
fn a_skill_that_is_refused_or_no_longer_fits_is_not_spent() {
    let mut stage = Stage::new(&skill("throw", "attack", [4, 9], "modes = ['walking']"));
    stage.world.refuses = true;
    stage.player(5.0).tick().world.refuses = false;
    assert!(stage.player(3.0).tick().world.used.is_empty());
    stage.body().locomotion = Locomotion::Swimming;
    assert!(stage.player(5.0).tick().world.used.is_empty());
    stage.body().locomotion = Locomotion::Walking;
    assert_eq!(stage.tick().world.used.len(), 1);
}

#[track_caller]
fn assert_circles(stage: &Stage, center: f32, radius: f32) {
    let to = stage.destination();
    assert!((to.distance(at(center)) - radius).abs() < 0.001 && to.z.abs() > 1.0, "{to}");
}

#[test]
fn one_that_circles_does_so_during_a_cooldown() {
    at_both_rates(&format!("circling.on_cooldown = true\nwandering.range = 6\n{BITE}"), |mut stage| {
        assert_circles(stage.player(1.0).tick().tick(), 1.0, 6.0);
        assert!(stage.first_at(4.0, |stage| !stage.did("CircleOnCooldown")).did("Attack"));
    });
}

#[test]
fn periodic_circling_starts_and_ends_on_time() {
    at_both_rates(&format!("circling.periodic = {{ every = 8, lasting = 3, radius = 7 }}\n{BITE}"), |mut stage| {
        let circles = |stage: &Stage| stage.did("CirclePeriodically");
        assert_circles(stage.player(1.0).first_at(8.0, circles), 1.0, 7.0);
        stage.first_at(11.0, |stage| !circles(stage)).first_at(16.0, circles);
    });
}
