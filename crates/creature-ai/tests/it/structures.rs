use std::collections::BTreeSet;

use crate::stage::*;

const CHEST: Id = Id(10);
const WALL: Id = Id(20);

fn wrecker() -> String {
    format!("attacks_structures = true\n{BITE}")
}

fn with(mut stage: Stage, structures: &[Structure]) -> Stage {
    stage.world.structures.extend(structures);
    stage
}

fn after_15_s(stage: &mut Stage) -> Option<Id> {
    stage.until(15.0).tick().mind.target_structure()
}

#[test]
fn after_15_s_without_an_attack_it_is_unable_for_15_s() {
    at_both_rates(BITE, |mut stage| {
        stage.player(5.0).first_at(15.0, |stage| stage.mind.is_unable_to_attack());
        stage.player(1.0).first_at(30.0, |stage| !stage.mind.is_unable_to_attack());
    });
    at_both_rates(BITE, |mut stage| {
        stage.player(1.0).until(5.0).player(5.0);
        stage.first_at(4.0 + 15.0, |stage| stage.mind.is_unable_to_attack());
    });
}

#[test]
fn without_a_target_it_takes_the_nearest_priority_structure_in_view() {
    let chosen = |structures: &[_]| with(Stage::new(&wrecker()), structures).tick().mind.target_structure();
    up_to(30.0, |x| chosen(&[Structure::priority(CHEST, at(x))]).is_some());
    let near = Structure::priority(CHEST, at(8.0));
    assert_eq!(chosen(&[Structure::priority(Id(11), at(9.0)), Structure::plain(WALL, at(1.0)), near]), Some(CHEST));
}

#[test]
fn with_a_target_it_takes_a_priority_structure_only_when_unable_and_without_a_path() {
    at_both_rates(&wrecker(), |stage| {
        let mut stage = with(stage, &[Structure::priority(CHEST, at(20.0))]);
        assert_eq!(after_15_s(stage.clone().player(5.0)), None);
        stage.walled_in_player(5.0).first_at(15.0, |stage| stage.mind.target_structure() == Some(CHEST));
    });
}

#[test]
fn a_walled_in_player_makes_it_take_any_structure_within_10_m() {
    let stage = |x| with(Stage::new(&wrecker()), &[Structure::plain(WALL, at(x))]);
    up_to(10.0, |x| after_15_s(stage(x).walled_in_player(5.0)).is_some());
    stage(4.0).walled_in_player(5.0).first_at(15.0, |stage| stage.mind.target_structure().is_some());
    assert_eq!(after_15_s(stage(4.0).player(5.0)), None);

    let mut penned_creature = stage(4.0);
    penned_creature.walled_in_player(25.0).enemy(SECOND, 5.0).world.unreachable.push(at(5.0));
    assert_eq!(after_15_s(&mut penned_creature), None);
}

#[test]
fn that_structure_is_random() {
    let walls = [Structure::plain(WALL, at(4.0)), Structure::plain(Id(21), at(9.0))];
    let pick = |seed| after_15_s(with(Stage::seeded(&wrecker(), seed), &walls).walled_in_player(5.0));
    assert_eq!((0..12).map(pick).collect::<BTreeSet<_>>(), [Some(WALL), Some(Id(21))].into());
}

#[test]
fn any_structure_only_replaces_one_that_it_cannot_reach() {
    let structures = [Structure::priority(CHEST, at(20.0)), Structure::plain(WALL, at(4.0))];
    let mut stage = with(Stage::new(&wrecker()), &structures);
    assert_eq!(after_15_s(stage.walled_in_player(5.0)), Some(CHEST));
    stage.world.unreachable.push(at(20.0));
    stage.first_at(18.0, |stage| stage.mind.target_structure() == Some(WALL));
}

#[test]
fn the_tame_and_the_unable_by_nature_leave_structures_alone() {
    let structures = [Structure::priority(CHEST, at(3.0)), Structure::plain(WALL, at(4.0))];
    assert_eq!(after_15_s(with(Stage::new(BITE), &structures).walled_in_player(5.0)), None);
    let mut stage = with(Stage::new(&wrecker()), &structures);
    assert_eq!(after_15_s(stage.clone().tame(Command::Roam).walled_in_player(5.0)), None);
    assert_eq!(stage.tick().mind.target_structure(), Some(CHEST));
    assert_eq!(stage.tame(Command::Roam).tick().mind.target_structure(), None);
}

#[test]
fn it_goes_back_to_its_target_when_the_mode_ends_or_a_path_opens() {
    let mut stage = with(Stage::new(&wrecker()), &[Structure::plain(WALL, at(1.0))]);
    assert_eq!(after_15_s(stage.walled_in_player(5.0)), Some(WALL));
    stage.clone().first_at(30.0, |stage| stage.mind.target_structure().is_none());
    stage.world.unreachable.clear();
    stage.first_at(18.0, |stage| stage.mind.target_structure().is_none());
}

#[test]
fn it_attacks_a_structure_in_range_and_in_sight() {
    let stage = |x| with(Stage::new(&wrecker()), &[Structure::priority(CHEST, at(x))]);
    up_to(2.0, |x| stage(x).tick().world.used == [("bite".to_owned(), Some(CHEST))]);
    assert_eq!(stage(5.0).tick().intent, walk_to(5.0));
    assert_eq!(stage(1.0).hide(CHEST).tick().intent, walk_to(1.0));

    let mut done = stage(1.0);
    done.tick().world.structures.clear();
    assert_eq!((done.tick().mind.target_structure(), done.mind.activity()), (None, IDLE));
}
