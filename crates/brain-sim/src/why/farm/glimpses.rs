//! When each villager could see a scarecrow, tick by tick. A villager itself looks only once a second.

use std::collections::VecDeque;

use brain_body::{BlockGetter, Store};
use brain_core::vanilla::activities::PANIC;
use brain_data::entity_types;
use brain_host::{EntityId, Vec3};
use brain_mobs::villager::GOLEM_GROUP_RANGE;
use brain_sensors::HOSTILE_DISTANCES;
use brain_world::World;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::why::replay::Replay;

/// A villager in a panic tries to summon a golem when the game time is a multiple of this.
pub(super) const SUMMONING_INTERVAL: i64 = 100;
const SPELLS_KEPT: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    Shown,
    Hidden,
}

#[derive(Default)]
pub(super) struct Glimpses(IndexMap<EntityId, View, FxBuildHasher>);

/// What one villager has had before its eyes, since it could first see a scarecrow.
pub(super) struct View {
    /// The one that it could see last.
    pub(super) scarecrow: EntityId,
    /// When one of its group last tried to summon, or else when the view began.
    pub(super) last_attempt: i64,
    /// The most ticks that its group has gone without an attempt.
    pub(super) longest_wait: i64,
    sight: Sight,
    since: i64,
    eyes: Vec3,
    spells: VecDeque<Spell>,
}

#[derive(Clone, Copy)]
struct Spell {
    sight: Sight,
    ticks: i64,
    /// It would have ended even if the villager had kept still.
    was_ended_by_the_farm: bool,
}

struct Scarecrow {
    id: EntityId,
    eyes: Vec3,
    feet: Vec3,
    feared_within: f64,
}

impl Glimpses {
    /// Call it after each tick.
    pub(super) fn note(&mut self, replay: &Replay<'_>) {
        let (world, now) = (&replay.simulation.world, replay.simulation.world.info().time);
        let scarecrows = Vec::from_iter(replay.roster.living().filter_map(|id| Scarecrow::of(id, world)));
        if scarecrows.is_empty() {
            return self.0.clear();
        }
        let villagers = || replay.roster.living().filter(|&id| world.body(id).record.id == entity_types::VILLAGER);
        for id in villagers() {
            let (feet, eyes) = (world.facts(id).position, world.facts(id).eyes());
            let seen_from = |eyes| {
                let mut near = scarecrows.iter().filter(|it| it.feet.closer_than(feet, it.feared_within));
                near.find(|it| world.blocks().line_of_sight(eyes, it.eyes)).map(|it| it.id)
            };
            let seen = seen_from(eyes);
            let Some(view) = self.0.get_mut(&id) else {
                self.0.extend(seen.map(|scarecrow| (id, View::new(scarecrow, eyes, now))));
                continue;
            };
            let sight = if seen.is_some() { Sight::Shown } else { Sight::Hidden };
            if sight != view.sight {
                let was_ended_by_the_farm = seen_from(view.eyes).is_some() == seen.is_some();
                view.spells.truncate(SPELLS_KEPT - 1);
                view.spells.push_front(Spell { sight: view.sight, ticks: now - view.since, was_ended_by_the_farm });
                (view.sight, view.since) = (sight, now);
            }
            (view.eyes, view.scarecrow) = (eyes, seen.unwrap_or(view.scarecrow));
            let attempts = |other| {
                world.facts(other).position.closer_than(feet, GOLEM_GROUP_RANGE)
                    && world.mind(other).is_some_and(|mind| mind.brain().activity() == PANIC)
            };
            if now % SUMMONING_INTERVAL == 0 && villagers().any(attempts) {
                view.last_attempt = now;
            }
            view.longest_wait = view.longest_wait.max(now - view.last_attempt);
        }
    }

    pub(super) fn views(&self) -> impl Iterator<Item = (EntityId, &View)> {
        self.0.iter().map(|(&id, view)| (id, view))
    }
}

impl Scarecrow {
    fn of(id: EntityId, world: &World) -> Option<Self> {
        let facts = world.entity(id)?.facts;
        let &(_, feared_within) = HOSTILE_DISTANCES.iter().find(|&&(hostile, _)| facts.is(hostile))?;
        Some(Self { id, eyes: facts.eyes(), feet: facts.position, feared_within })
    }
}

impl View {
    fn new(scarecrow: EntityId, eyes: Vec3, now: i64) -> Self {
        Self {
            scarecrow,
            last_attempt: now,
            longest_wait: 0,
            sight: Sight::Shown,
            since: now,
            eyes,
            spells: VecDeque::new(),
        }
    }

    /// The longest of the latest spells of one sort, with the one that still lasts.
    pub(super) fn longest(&self, sight: Sight, now: i64) -> i64 {
        let lasting = (self.sight == sight).then_some(now - self.since);
        self.spells.iter().filter(|it| it.sight == sight).map(|it| it.ticks).chain(lasting).max().unwrap_or(0)
    }

    /// The ticks that the last round of showing and hiding took.
    pub(super) fn period(&self) -> i64 {
        self.spells.iter().take(2).map(|it| it.ticks).sum()
    }

    /// Whether the farm goes on showing and hiding the scarecrow by turns.
    pub(super) fn is_clocked(&self, now: i64) -> bool {
        const FEWEST_TURNS: usize = 3;
        let turns = self.spells.iter().filter(|it| it.was_ended_by_the_farm);
        let longest = turns.clone().map(|it| it.ticks).max().unwrap_or(0);
        turns.count() >= FEWEST_TURNS.max(self.spells.len() / 2) && now - self.since <= 2 * longest
    }
}
