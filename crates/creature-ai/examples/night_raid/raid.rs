//! The script of the night, and the timeline that the observer makes of it.

use std::error::Error;
use std::fmt::Write;

use creature_ai::*;

use super::arena::{Arena, Beast, PLAYER, View};

const CAST: &str = "#1 player, #2 troll, #3 healer, #4 boar, #10 workbench, #20-27 palisade, #30 mushroom\n\n";
const SECONDS: u16 = 70;

/// Gates, and rules that only keep the books.
const UNTOLD: &[&str] = &[
    "CheckAggro",
    "CheckTargets",
    "CheckCreatures",
    "CheckReasonsToFlee",
    "Feed",
    "Fight",
    "ScheduleNextCheck",
    "TrackTarget",
    "ChooseSkill",
    "ChooseAction",
    "WaitForSkill",
    "Escape",
];
/// Rules that confirm the target at every check. They are told when it changes.
const TARGETING: &[&str] = &["TargetNearestEnemy", "HuntNearestPlayer"];

/// A creature, and what has been told of it.
struct Actor {
    mind: Creature,
    applied: Vec<&'static str>,
    target: Option<Id>,
}

/// Runs the night at `rate` ticks a second.
pub(crate) fn tell(rate: u16) -> Result<String, Box<dyn Error>> {
    let mut arena = Arena::new();
    let mut actors = Vec::new();
    for (id, file, origin, position) in [
        (2, samples::TROLL, Origin::Event, Position::new(45.0, 0.0, 0.0)),
        (3, samples::HEALER, Origin::Event, Position::new(48.0, 0.0, -6.0)),
        (4, samples::BOAR, Origin::Night, Position::new(-9.5, 0.0, 17.0)),
    ] {
        let species = Species::new(Definition::from_toml("sample", file)?, TickRate::try_from(f32::from(rate))?)?;
        let is_raider = origin == Origin::Event;
        arena.beasts.push(Beast { id: Id(id), body: Body::new(position), is_raider, is_gone: false });
        let mut mind = Creature::new(&species, origin, id, &mut View { arena: &mut arena, me: actors.len() });
        mind.observe(Observe::EventsAndReasons);
        actors.push(Actor { mind, applied: Vec::new(), target: None });
    }

    let mut timeline = CAST.to_owned();
    for (second, tick) in (0..SECONDS).flat_map(|second| (0..rate).map(move |tick| (second, tick))) {
        let time = f32::from(second) + f32::from(tick) / f32::from(rate);
        if tick == 0 {
            follow_script(second, &mut arena, &mut actors[0].mind);
        }
        for (me, actor) in actors.iter_mut().enumerate() {
            for news in arena.news.drain(..) {
                writeln!(timeline, "{time:5.2} s  * {news}")?;
            }
            if arena.beasts[me].is_gone {
                continue;
            }
            let intent = actor.mind.tick(&mut View { arena: &mut arena, me });
            arena.move_body(me, intent, 1.0 / f32::from(rate));
            for line in actor.news(intent) {
                writeln!(timeline, "{time:5.2} s  {:<7} {line}", actor.mind.species().definition().name)?;
            }
        }
    }
    Ok(timeline)
}

fn follow_script(second: u16, arena: &mut Arena, troll: &mut Creature) {
    let news = match second {
        0 => "a raid begins",
        12 => {
            arena.beasts[0].body.health -= 0.2;
            troll.hurt(Some(PLAYER));
            "the player shoots the troll"
        }
        38 => {
            arena.is_player_hidden = true;
            "the player hides, and keeps quiet"
        }
        45 => {
            arena.is_raid_over = true;
            "the raid ends"
        }
        60 => {
            arena.is_day = true;
            "day breaks"
        }
        _ => return,
    };
    arena.news.push(news.to_owned());
}

impl Actor {
    /// Each rule that applied in this tick but not in the one before, with its reason.
    fn news(&mut self, intent: Intent) -> Vec<String> {
        let started = self.mind.drain_observations().filter_map(|observation| match observation {
            Observation::Started(rule) if !UNTOLD.contains(&rule.name) => Some(rule),
            _ => None,
        });
        let started: Vec<_> = started.collect();
        let has_new_target = std::mem::replace(&mut self.target, self.mind.target()) != self.target;
        let before = std::mem::replace(&mut self.applied, started.iter().map(|rule| rule.name).collect());
        let is_new = |name| if TARGETING.contains(&name) { has_new_target } else { !before.contains(&name) };
        let told = started.iter().filter(|rule| is_new(rule.name) || intent == Intent::Vanish);
        told.filter_map(|rule| Some(format!("{}: {}", rule.name, self.mind.why(rule.name)?.reason()?))).collect()
    }
}
