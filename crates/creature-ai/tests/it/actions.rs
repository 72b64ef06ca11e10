use crate::stage::*;

const BERRY: Id = Id(30);

fn grazer(x: f32) -> Stage {
    let mut stage = Stage::new(&format!("[eating]\n{BITE}"));
    stage.world.food.push(Food::new(BERRY, at(x)));
    stage
}

#[test]
fn the_five_actions_come_in_order() {
    let mut stage = grazer(5.0);
    stage.put(Other::player(PLAYER, at(12.0), Attitude::Friendly)).enemy(SECOND, 15.0).tame(Command::Follow(PLAYER));
    assert_eq!(stage.tick().mind.activity(), EAT);
    stage.world.zone = Some(Zone::new(at(-9.0), 1.0));
    assert_eq!(stage.tick().mind.activity(), FLEE);
    stage.world.zone = None;
    assert_eq!(stage.until(2.0).mind.activity(), EAT);
    stage.world.food.clear();
    assert_eq!(stage.tick().mind.activity(), FIGHT);
    stage.world.others.retain(|other| other.id != SECOND);
    assert_eq!(stage.tick().mind.activity(), FOLLOW);
    assert_eq!(stage.tame(Command::Roam).tick().mind.activity(), IDLE);
}

#[test]
fn it_eats_unless_it_is_both_alerted_and_has_a_target() {
    assert_eq!(grazer(5.0).player(15.0).tick().intent, walk_to(5.0));
    let mut alerted = Stage::new("boss = true\n[eating]");
    alerted.world.food.push(Food::new(BERRY, at(5.0)));
    assert_eq!(alerted.clone().player(15.0).tick().mind.activity(), IDLE);
    assert_eq!(alerted.tick().mind.activity(), EAT);

    let mut disturbed = grazer(5.0);
    disturbed.player(15.0).tick().mind.hurt(Some(PLAYER));
    assert_eq!(disturbed.tick().mind.activity(), FIGHT);
}

#[test]
fn it_walks_to_the_nearest_food_that_it_can_reach_and_eats_it() {
    up_to(10.0, |x| grazer(x).tick().mind.activity() == EAT);
    up_to(1.0, |x| grazer(x).tick().world.food.is_empty());
    let mut stage = grazer(8.0);
    stage.world.food.extend([Food::new(Id(31), at(3.0)), Food::new(Id(32), at(6.0))]);
    stage.world.unreachable.push(at(3.0));
    assert_eq!(stage.tick().intent, walk_to(6.0));
    stage.world.unreachable.push(at(6.0));
    stage.first_at(5.0, |stage| stage.intent == walk_to(8.0));

    let mut no_eater = Stage::new("");
    no_eater.world.food.push(Food::new(BERRY, at(0.5)));
    assert_eq!(no_eater.tick().world.food.len(), 1);
}

#[test]
fn it_looks_for_food_at_intervals_and_a_meal_lasts() {
    at_both_rates("eating = { search_interval = 4, full_for = 30 }", |mut stage| {
        stage.tick().world.food.extend([Food::new(BERRY, at(0.5)), Food::new(Id(31), at(0.6))]);
        let mut beaten_to_it = stage.clone();
        stage.first_at(4.0, |stage| stage.world.food.len() < 2).first_at(34.0, |stage| stage.world.food.is_empty());

        beaten_to_it.world.refuses = true;
        beaten_to_it.until(5.0).world.refuses = false;
        beaten_to_it.first_at(8.0, |stage| stage.world.food.len() < 2);
    });
}

#[test]
fn it_follows_its_player() {
    let intent = |x| {
        let owner = Other::player(PLAYER, at(x), Attitude::Friendly);
        Stage::new("").tame(Command::Follow(PLAYER)).put(owner).tick().intent
    };
    up_to(3.0, |x| intent(x) == Intent::Face(at(x)));
    up_to(10.0, |x| intent(x) == walk_to(x));
    assert_eq!(intent(11.0), run_to(11.0));
    assert_eq!(Stage::new("").tame(Command::Follow(PLAYER)).tick().mind.activity(), IDLE);
}

#[test]
fn it_wanders_around_its_post_its_patrol_point_itself_or_its_spawn_point() {
    #[track_caller]
    fn keeps_near(stage: &mut Stage, center: f32) {
        stage.body().position = at(100.0);
        let spots = (0..60_u8).filter_map(|round| match stage.until(1.0 + 5.0 * f32::from(round)).intent {
            Intent::Go { to, gait: Gait::Walk, route: Route::Path } => Some(to.distance(at(center))),
            _ => None,
        });
        let furthest = spots.fold(0.0, f32::max);
        assert!((4.5..5.001).contains(&furthest), "{furthest}");
    }
    keeps_near(&mut Stage::new(""), 0.0);
    keeps_near(Stage::new("").tame(Command::Roam), 100.0);
    keeps_near(&mut Stage::new("boss = true"), 100.0);
    let mut guard = Stage::new("boss = true");
    guard.mind.set_patrol_point(Some(at(50.0)));
    keeps_near(&mut guard.clone(), 50.0);
    keeps_near(guard.tame(Command::Stay(at(-50.0))), -50.0);
}

#[test]
fn it_waits_at_each_spot_until_it_is_time_for_the_next() {
    at_both_rates("wandering = { range = 100, interval = 7 }", |mut stage| {
        stage.body().position = stage.tick().destination();
        stage.first_at(7.0, |stage| stage.intent != Intent::Stand);
    });
}
