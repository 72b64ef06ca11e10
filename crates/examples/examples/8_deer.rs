//! A mob of one's own in the simulator: a deer that follows apples, breeds with deer and flees zombies.
//!
//! `cargo run --example 8_deer -- deer.html` also writes a page that replays the run.

use brain_behaviors::goals::*;
use brain_data::{Catalog, entity_types, items};
use brain_host::{Attribute, EntityKey};
use brain_mobs::{GoalTable, MobDefinition, MobRegistry};
use brain_sim::why::Question;
use brain_sim::{Options, Simulator, trace::Outputs};

fn goals() -> GoalTable {
    GoalTable::new()
        .at(0, FloatGoal)
        .at(1, AvoidEntityGoal::new(Quarry::new("zombie", EntityKey::Zombie), 10.0).at(1.4, 1.8))
        .at(2, BreedGoal::at(1.0))
        .at(3, TemptGoal::new(1.2, items::APPLE))
        .at(4, FollowParentGoal::at(1.1))
        .at(5, RandomStrollGoal::avoiding_water(1.0))
}

const GLADE: &str = "
    time set midnight
    fill -24 63 -24 24 63 24 grass_block
    summon forest:deer 8 64 0 {CustomName:Doe}
    summon forest:deer -2 64 0 {CustomName:Stag}
    player Alex spawn at 0.5 64 0.5
    item replace entity Alex weapon.mainhand with apple 2
    tick step 100
    player Alex look at -2 65 0
    player Alex use once
    tp @e[name=Doe] 2.5 64 0.5
    player Alex look at 2.5 65 0.5
    player Alex use once
    tick step 100
    execute at @e[name=Doe] run summon zombie ~3 ~ ~ {NoAI:1b}
    tick step 10";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut catalog, mut mobs) = (Catalog::new(), MobRegistry::vanilla());
    catalog.add_entity("forest:deer", entity_types::COW, |deer| {
        deer.attributes.set_base(Attribute::MovementSpeed, 0.25);
        deer.other_food.push(items::APPLE);
    })?;
    mobs.register(MobDefinition::of_goals("forest:deer", goals))?;
    let simulator = Simulator::with_mobs(mobs, catalog)?;
    let scene = simulator.parse("glade", GLADE)?;

    for (tick, expected) in [(10, "TemptGoal"), (110, "BreedGoal"), (210, "AvoidEntityGoal")] {
        let answer = simulator.why(&scene, &Question::new("Doe", tick))?;
        assert!(answer.explanation.goals.iter().any(|goal| goal.is_running && goal.name == expected), "{answer}");
        println!("{answer}");
    }
    let mut page = Vec::new();
    let report = simulator.record(&scene, &Options::default(), Outputs::default().page(&mut page), |_| {})?;
    assert!(report.to_string().contains("had a child"), "{report}");
    println!("{report}");
    let path = std::env::args().nth(1).filter(|argument| argument.ends_with(".html"));
    Ok(path.map_or(Ok(()), |path| std::fs::write(path, page))?)
}
