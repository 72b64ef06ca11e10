//! One creature's mind.

use brain_core::{Activity, Brain, Explanation, Observation, Observe, SeededRandom, Why};

use crate::definition::Skill;
use crate::intent::Intent;
use crate::memories::*;
use crate::rules::fleeing::DAMAGE_IS_RECENT_FOR;
use crate::saving::SavedCreature;
use crate::scene::{Creatures, Scene};
use crate::space::Position;
use crate::species::Species;
use crate::standing::{Origin, Tameness};
use crate::world::{Id, World};

/// The mind of one creature. It borrows nothing, and is `Send + Sync + Clone + 'static`.
///
/// Its time is the count of its own ticks, from 0, so it stands still while the host does not tick it.
#[derive(Clone, Debug)]
pub struct Creature {
    species: Species,
    brain: Brain<Creatures>,
    random: SeededRandom,
    ticks: i64,
}

impl Creature {
    /// An untamed creature, whose spawn point is where its body is now. `seed` feeds all of its random choices.
    pub fn new(species: &Species, origin: Origin, seed: u64, world: &mut dyn World) -> Self {
        let mut random = SeededRandom::new(seed);
        let mut scene = scene(species, &mut random, 0, world);
        let mut brain = Brain::new(&species.blueprint, seed, &mut scene);
        let memories = brain.memories_mut();
        memories.set(ORIGIN, origin);
        memories.set(TAMENESS, Tameness::Wild);
        memories.set(SPAWN_POINT, scene.body.position);
        memories.set(SKILLS_READY_AT, vec![0; species.definition().skills.len()]);
        Self { species: species.clone(), brain, random, ticks: 0 }
    }

    /// The creature that was [saved](Self::save). Load it once its target is in the world, or it forgets that target.
    pub fn load(species: &Species, saved: &SavedCreature, seed: u64, world: &mut dyn World) -> Self {
        let mut creature = Self::new(species, saved.origin, seed, world);
        saved.restore(species, creature.brain.memories_mut(), world);
        creature
    }

    /// What lasts of it: its origin, tameness, spawn and patrol points, alertness, target, fullness and cooldowns.
    pub fn save(&self) -> SavedCreature {
        SavedCreature::of(&self.species, self.brain.memories(), self.ticks)
    }

    /// Thinks for one tick, which may use a skill or eat, and says what the body should do until the next.
    #[must_use = "the body only moves if the host acts on the intent"]
    pub fn tick(&mut self, world: &mut dyn World) -> Intent {
        let mut scene = scene(&self.species, &mut self.random, self.ticks, world);
        self.brain.tick(&mut scene);
        self.ticks += 1;
        scene.intent
    }

    /// Tells it that it took damage, and from whom if anyone. It reacts in its next tick.
    pub fn hurt(&mut self, attacker: Option<Id>) {
        let memories = self.brain.memories_mut();
        memories.set_for(RECENT_DAMAGE, (), self.species.tick_rate().ticks(DAMAGE_IS_RECENT_FOR));
        if let Some(attacker) = attacker {
            memories.set_for(ATTACKER, attacker, 1);
        }
    }

    /// Tames it, gives it a command, or lets it go wild again.
    pub fn set_tameness(&mut self, tameness: Tameness) {
        self.brain.memories_mut().set(TAMENESS, tameness);
        self.brain.memories_mut().erase(WANDER_SPOT);
    }

    /// Gives it a point to wander around, or takes that away.
    pub fn set_patrol_point(&mut self, point: Option<Position>) {
        self.brain.memories_mut().set_or_erase(PATROL_POINT, point);
        self.brain.memories_mut().erase(WANDER_SPOT);
    }
}

/// What it has in mind.
impl Creature {
    /// Its kind.
    pub fn species(&self) -> &Species {
        &self.species
    }

    /// Which of the five [`activities`](crate::activities) it is in.
    pub fn activity(&self) -> Activity {
        self.brain.activity()
    }

    /// How tame it is.
    pub fn tameness(&self) -> Tameness {
        self.brain.memories().get(TAMENESS).copied().unwrap_or_default()
    }

    /// The point that it was given to wander around.
    pub fn patrol_point(&self) -> Option<Position> {
        self.brain.memories().get(PATROL_POINT).copied()
    }

    /// The player or creature that it is after.
    pub fn target(&self) -> Option<Id> {
        self.brain.memories().get(TARGET).map(|target| target.id)
    }

    /// The structure that it is after. While there is one, it goes before the target.
    pub fn target_structure(&self) -> Option<Id> {
        self.brain.memories().get(TARGET_STRUCTURE).map(|structure| structure.id)
    }

    /// Where it believes its target to be.
    pub fn last_known_location(&self) -> Option<Position> {
        self.brain.memories().get(LAST_KNOWN_LOCATION).copied()
    }

    /// The skill that it means to use next.
    pub fn next_skill(&self) -> Option<&Skill> {
        self.species.definition().skills.get(self.brain.memories().get(NEXT_SKILL)?.index)
    }

    /// Whether it is alerted.
    pub fn is_alerted(&self) -> bool {
        self.brain.memories().has(ALERTED)
    }

    /// Whether it is in hunt mode.
    pub fn is_hunting(&self) -> bool {
        self.brain.memories().has(HUNTING)
    }

    /// Whether it has gone so long without attacking that it turns to structures.
    pub fn is_unable_to_attack(&self) -> bool {
        self.brain.memories().has(UNABLE_TO_ATTACK)
    }
}

/// Observing, for people. The names of rules and memories, and the words of reasons, may change in any release.
impl Creature {
    /// Sets how much is recorded from now on. Recording never changes what it does.
    pub fn observe(&mut self, level: Observe) {
        self.brain.observe(level);
    }

    /// Takes what has happened since the last call. A rule is reported as started in every tick in which it applies.
    pub fn drain_observations(&mut self) -> impl Iterator<Item = Observation> {
        self.brain.drain_observations()
    }

    /// How the rule of this name fared when it was last tried, given [`Observe::Reasons`] or more. Times are in
    /// ticks. `None` if no rule has the name: [`explain`](Self::explain) lists them.
    pub fn why(&self, rule: &str) -> Option<Why> {
        let behaviors = self.species.blueprint.outline().behaviors();
        self.brain.why(behaviors.iter().find(|(_, behavior)| behavior.name == rule)?.1.id)
    }

    /// All that it has in mind after its latest tick, with every rule's name and reason. It prints as a page.
    pub fn explain(&self) -> Explanation {
        self.brain.explain((self.ticks - 1).max(0))
    }
}

fn scene<'a>(species: &'a Species, random: &'a mut SeededRandom, now: i64, world: &'a mut dyn World) -> Scene<'a> {
    let body = world.body();
    Scene { world, kind: species.definition(), rate: species.tick_rate(), random, now, body, intent: Intent::Stand }
}
