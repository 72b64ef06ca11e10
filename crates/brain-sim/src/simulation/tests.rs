//! What commands do that no answer or report shows.

use super::Simulation;
use super::executing::Source;
use crate::record::Recorder;
use crate::scene::Command;
use crate::simulator::Simulator;

/// The commands may be separated by `; `.
fn play(simulator: &Simulator, commands: &str) -> Simulation<'static> {
    let mut simulation = Simulation::new(simulator, 1, Recorder::new(None, 0));
    let scene = simulator.parse("scene", &commands.replace("; ", "\n")).unwrap();
    scene.steps.iter().for_each(|step| simulation.execute(step, &|_| {}));
    simulation
}

#[test]
fn the_clock_is_set_skipped_paused_and_slowed() {
    let simulator = Simulator::new();
    for (commands, clock) in [
        ("time set 30000; time set day", 49_000),
        ("time set 30000; time set night", 37_000),
        ("time set noon; time set noon", 6000),
        ("time set midnight; time set 1d", 24_000),
        ("time set 100; time add -500", 0),
        ("time pause; tick step 5", 0),
        ("time pause; tick step 5; time resume; tick step 3", 3),
        ("gamerule advance_time false; time resume; tick step 3", 0),
        ("time rate 0.25; tick step 11", 2),
        ("time rate 2.5; tick step 3", 7),
        ("time rate 0.5; tick step; time set 10; tick step", 10),
        ("time of minecraft:overworld add 7; time of the_end add 100", 7),
    ] {
        assert_eq!(play(&simulator, commands).world.info().clock, clock, "{commands}");
    }
}

#[test]
fn a_selector_with_a_name_or_a_tag_looks_only_at_its_bearers() {
    let simulator = Simulator::new();
    let summon =
        |n| format!("summon armor_stand 0 0 0 {{CustomName:n{n},Tags:[all,new]}}; tag @e[tag=new] remove new; ");
    let mut simulation = play(&simulator, &(0..50).map(summon).collect::<String>());
    for (selector, looked_at) in
        [("@n[name=n7]", 1), ("@e[tag=all,name=n7]", 1), ("@e[tag=new]", 0), ("@e[tag=all]", 50)]
    {
        let scene = simulator.parse("scene", &format!("kill {selector}")).unwrap();
        let Command::Kill(targets) = &scene.steps[0].command else { panic!("no kill") };
        assert_eq!(
            simulation.shortlist(targets, Source::default()).map(|ids| ids.len()),
            Some(looked_at),
            "{selector}"
        );
    }
}
