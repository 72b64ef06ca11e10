//! A brain of one's own, from the kernel and the combinators alone: a cat that naps until it hears a mouse.
//!
//! Nothing here knows Minecraft. A sensor fills a memory, the memory opens an activity, and the activity's behaviors
//! start when their own memories allow.

use brain_behaviors::{DoNothing, OneShot, RunOne};
use brain_core::*;

/// The world, as the cat's brain borrows it: a hallway, measured in paces.
struct Hallway {
    time: i64,
    random: SeededRandom,
    cat: i32,
    mice: Vec<i32>,
}

/// Ties the kernel to that world.
struct House;

impl Game for House {
    type Host<'a> = Hallway;
    type Cache = ();

    fn enter(hallway: &mut Hallway, (): &mut ()) -> i64 {
        hallway.time
    }

    fn random<'b>(hallway: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random {
        &mut hallway.random
    }
}

// Keys are constants, and need no registry.
const MOUSE_AT: Memory<i32> = Memory::new("mouse_at");
const SATED: Memory<()> = Memory::new("sated");
const EARS: SensorType = SensorType::new("ears");
const HUNT: Activity = Activity::new("hunt");

const EARSHOT: i32 = 12;
const DIGESTION_TICKS: i64 = 100;

fn cat() -> Table<House> {
    let ears = Sensor::<House>::new(EARS, |cx| {
        let distance = |mouse: &i32| (mouse - cx.host.cat).abs();
        let nearest = cx.host.mice.iter().copied().filter(|mouse| distance(mouse) <= EARSHOT).min_by_key(distance);
        cx.memories.set_or_erase(MOUSE_AT, nearest);
    });
    let pounce = OneShot::<House>::new("Pounce").present(MOUSE_AT).writes(SATED).run(|cx, mouse| {
        if mouse != cx.host.cat {
            return cx.refuse("is not upon the mouse");
        }
        cx.host.mice.retain(|&other| other != mouse);
        cx.erase(MOUSE_AT);
        cx.set_for(SATED, (), DIGESTION_TICKS);
        true
    });
    let creep = OneShot::<House>::new("Creep").present(MOUSE_AT).run(|cx, mouse| {
        cx.host.cat += (mouse - cx.host.cat).signum();
        true
    });
    let pastimes = RunOne::new()
        .or(3, Task::timed(DoNothing { ticks: 40..=60 }).named("Nap"))
        .or(1, Task::timed(DoNothing { ticks: 10..=20 }).named("Wash"));
    Table::new()
        .sensors([ears.every(10).registers(MOUSE_AT)])
        .activity(ActivityTable::new(Activity::IDLE).then(pastimes))
        .activity(ActivityTable::new(HUNT).when([MOUSE_AT.present(), SATED.absent()]).then(pounce).then(creep))
}

fn main() -> Result<(), BlueprintError> {
    // One blueprint serves every cat. A brain is one cat's small state.
    let blueprint = Blueprint::new(cat())?;
    let mut hallway = Hallway { time: 0, random: SeededRandom::new(1), cat: 0, mice: vec![8, -2, 40] };
    let mut brain = Brain::new(&blueprint, 1, &mut hallway);
    brain.observe(Observe::Events);

    let mut meals = Vec::new();
    for time in 1..=300 {
        hallway.time = time;
        // A brain never chooses its own activity: its owner says which it prefers.
        let mut turn = brain.turn(&mut hallway);
        turn.tick();
        turn.cx.switch_to_first_possible(&[HUNT, Activity::IDLE]);

        for observation in brain.drain_observations() {
            match observation {
                Observation::Switched { from, to } => println!("{time:>4}  {from} -> {to}"),
                Observation::Started(behavior) if behavior.name == "Pounce" => {
                    println!("{time:>4}  catches the mouse at {}", hallway.cat);
                    meals.push(time);
                }
                _ => {}
            }
        }
    }
    assert_eq!(hallway.mice, [40], "only the mouse out of earshot is left");
    assert!(meals[1] - meals[0] > DIGESTION_TICKS, "a sated cat does not hunt");

    let unmet: Vec<_> = brain.unmet_conditions(HUNT).map(|condition| condition.to_string()).collect();
    println!("It does not hunt now, for that needs: {}", unmet.join(", "));

    // A mistake in a table is found when the blueprint is built, and named.
    const DOG_AT: Memory<i32> = Memory::new("dog_at");
    let flee = ActivityTable::new(Activity::new("flee")).when([DOG_AT.present()]);
    let mistake = Blueprint::new(cat().activity(flee)).expect_err("no sensor hears dogs");
    println!("A cat that should flee dogs does not build: {mistake}");
    Ok(())
}
