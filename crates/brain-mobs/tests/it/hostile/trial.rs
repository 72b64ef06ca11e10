//! One case: a few minds on a server that cannot be relied on.

use std::collections::{BTreeMap, BTreeSet};

use brain_core::vanilla::memories::*;
use brain_core::{Compound, Observation, Observe, Tag};
use brain_host::*;
use brain_mobs::{Mind, MindQueries, Selector};
use brain_testkit::TestWorld;

use super::dice::Dice;
use super::host::{HostileHost, Spite};
use super::{mishaps, scene};
use crate::saving::MOBS;
use crate::saving::round_trip::{Makings, fill};

/// The events that all minds together may send each other in answer to one.
const MOST_ECHOES: usize = 1000;

/// How far the cases have got.
#[derive(Debug, Default)]
pub(super) struct Reached {
    /// Each behavior that has started, with its mob.
    pub(super) starts: BTreeSet<(&'static str, &'static str)>,
    /// Each goal that has run, in any mob.
    pub(super) goals: BTreeSet<String>,
    pub(super) most_questions: u64,
    pub(super) tickets_held: usize,
}

pub(super) struct Trial<'a> {
    mob: &'static str,
    world: TestWorld,
    /// The entities that it began with.
    cast: Vec<EntityId>,
    /// The mind of a body that has vanished stays, as it does in an unloaded chunk.
    minds: BTreeMap<EntityId, Mind>,
    /// Events that are on their way.
    mail: Vec<(EntityId, Event)>,
    /// Each kind of trouble comes once in about so many chances.
    calm: i32,
    /// The kind of stir that keeps coming, as a grudge needs.
    theme: i32,
    dice: Dice,
    reached: &'a mut Reached,
}

impl<'a> Trial<'a> {
    pub(super) fn new(mob: &'static str, seed: u64, reached: &'a mut Reached) -> Self {
        let mut dice = Dice::new(mob.bytes().fold(seed, |mixed, byte| mixed.wrapping_mul(257) ^ u64::from(byte)));
        let mut world = scene::build(mob, &mut dice);
        world.random = brain_testkit::ScriptedRandom::seeded(seed);
        let cast: Vec<_> = world.iter().map(|(id, _)| id).collect();
        let calm = [60, 4, 15][seed as usize % 3];
        let theme = dice.below(mishaps::STIRS);
        let mut trial = Self { theme, mob, world, cast, minds: BTreeMap::new(), mail: Vec::new(), calm, dice, reached };
        for id in trial.cast.clone() {
            trial.animate(id, &Compound::new());
            if trial.dice.one_in(2) {
                trial.world.post(id, Event::Spawned(SpawnReason::Natural));
            }
        }
        trial
    }

    pub(super) fn tick(&mut self) {
        self.world.set_time(self.world.info.time.wrapping_add(1));
        if self.dice.one_in(8) {
            let kind = if self.dice.one_in(2) { self.theme } else { self.dice.below(mishaps::STIRS) };
            mishaps::stir(kind, &mut self.world, self.mob, &self.cast, &mut self.dice);
        }
        if self.has_trouble() {
            mishaps::strike(&mut self.world, &self.cast, &mut self.dice);
        }
        if self.dice.one_in(6) {
            mishaps::mend(&mut self.world, self.dice.pick(&self.cast), &mut self.dice);
        }
        if self.dice.one_in(40) {
            self.meddle();
        }
        self.step();
    }

    /// A spell in which nothing befalls anyone and every player is a hero, as long as a villager waits with its gift.
    pub(super) fn lull(&mut self) {
        const TICKS: u32 = 700;
        let usual = std::mem::replace(&mut self.calm, 1_000_000);
        for player in self.world.all("player") {
            self.world[player].statuses.insert(StatusEffect::HeroOfTheVillage, Status::new(0, None));
        }
        for _ in 0..TICKS {
            self.world.set_time(self.world.info.time.wrapping_add(1));
            self.step();
        }
        self.calm = usual;
    }

    /// A plugin writes a mind's memories, and so skips a long wait.
    fn meddle(&mut self) {
        let other = self.dice.pick(&self.cast);
        let Some(mind) = self.minds.get_mut(&self.dice.pick(&self.cast)) else { return };
        let memories = mind.brain_mut().memories_mut();
        match self.dice.below(3) {
            0 => {
                memories.set(ATTACK_TARGET, other);
                memories.erase(SONIC_BOOM_COOLDOWN);
            }
            1 => {
                memories.set(SNIFFER_DIGGING, true);
                memories.set_for(SNIFF_COOLDOWN, (), 100);
            }
            _ => memories.set(SNIFFER_HAPPY, true),
        }
    }

    fn step(&mut self) {
        for id in Vec::from_iter(self.world.iter().map(|(id, _)| id)) {
            self.move_body(id);
        }
        for id in Vec::from_iter(self.minds.keys().copied()) {
            self.live(id);
            self.deliver();
        }
        self.world.clear_records();
        if self.mail.is_empty() {
            self.check_tickets();
        }
    }

    /// Everyone dies, and so every ticket must come back.
    pub(super) fn finish(mut self) {
        while !self.mail.is_empty() {
            self.deliver();
        }
        for id in Vec::from_iter(self.minds.keys().copied()) {
            self.call(id, |mind, host| mind.handle(host, Event::Died { killer: None }));
        }
        self.minds.clear();
        self.check_tickets();
    }

    fn has_trouble(&mut self) -> bool {
        self.dice.one_in(self.calm)
    }

    fn live(&mut self, id: EntityId) {
        if self.world.get(id).is_none() && !self.has_trouble() {
            return;
        }
        self.call(id, Mind::begin_tick);
        if self.world[id].facts.is_alive() || self.has_trouble() {
            self.call(id, Mind::think);
        }
        self.call(id, Mind::end_tick);
        if self.has_trouble() {
            self.question(id);
        }
        if self.dice.one_in(self.calm * 12) {
            self.reload(id);
        }
    }

    /// Just enough physics for a jump to land and a swimmer to be wet.
    fn move_body(&mut self, id: EntityId) {
        let is_wet = self.world.block_at(self.world[id].facts.block()).holds(FluidKey::Water);
        let entity = &mut self.world[id];
        entity.body.ticks_lived = entity.body.ticks_lived.wrapping_add(1);
        entity.body.item_use_ticks = entity.body.item_use_ticks.map(|ticks| ticks.saturating_add(1));
        entity.navigation.walks = self.dice.one_in(2);
        entity.facts.flags.set(EntityFlag::InWater, is_wet);
        entity.facts.flags.set(EntityFlag::OnGround, entity.body.velocity.y <= 0.0);
        if entity.body.fluid_depth.abs() <= 1.0 {
            entity.body.fluid_depth = is_wet.into();
        }
        if self.dice.one_in(8) {
            (entity.body.velocity, entity.body.destination) = (Vec3::ZERO, None);
        }
    }

    /// The calls that a server makes between ticks.
    fn question(&mut self, id: EntityId) {
        let (other, hand) = (self.dice.pick(&self.cast), self.dice.key());
        let damage = Damage::new(self.dice.key::<DamageKey>().into(), self.dice.wild() as f32).by(other);
        self.call(id, |mind, host| {
            mind.interact(host, other, if hand == EquipmentSlot::OffHand { hand } else { EquipmentSlot::MainHand });
            mind.ambient_sound(host);
            mind.wants(host, Slot::Equipment(other, hand));
            mind.player_stuck(host);
        });
        let summary = self.world[id].summary.clone().unwrap_or_default();
        let level = &HostileHost::new(self.world.host(id), Spite::default());
        summary.damage_taken(level, &damage);
        summary.hears(level, id, &Vibration::new(self.dice.any_block(), Some(other)));
    }

    fn reload(&mut self, id: EntityId) {
        let Some(mind) = self.minds.get_mut(&id).filter(|_| self.world.get(id).is_some()) else { return };
        // A villager that is told of sites without their tickets could hide a leak.
        if mind.kind().id() != "villager" && self.dice.one_in(2) {
            fill(mind.brain_mut().memories_mut(), || makings(&mut self.dice));
        }
        let mut saved = mind.save(&self.world.host(id));
        if self.dice.one_in(4) {
            saved.values_mut().for_each(|tag| tamper(tag, &mut self.dice));
        }
        self.animate(id, &saved);
    }

    fn animate(&mut self, id: EntityId, saved: &Compound) {
        self.world.withheld = Capabilities::EMPTY;
        let (mob, seed) = (self.world[id].name(), self.dice.below(i32::MAX) as u64);
        if MOBS.get(mob).is_some() {
            self.world[id].random = brain_testkit::ScriptedRandom::seeded(seed);
            let host = &mut HostileHost::new(self.world.host(id), Spite::default());
            let (mut mind, problems) = MOBS.load(mob, saved, seed, host).unwrap();
            assert_eq!(problems, []);
            mind.brain_mut().observe(Observe::Events);
            self.minds.insert(id, mind);
        }
    }

    /// In any order, and some only later.
    fn deliver(&mut self) {
        for _ in 0..MOST_ECHOES {
            while let Some((id, event)) = self.world.next_event() {
                if matches!(event, Event::Spawned(_)) && !self.minds.contains_key(&id) {
                    self.animate(id, &Compound::new());
                }
                self.mail.push((id, event));
            }
            if self.mail.is_empty() || self.has_trouble() {
                return;
            }
            let (id, event) = self.mail.swap_remove(self.dice.below(self.mail.len() as i32) as usize);
            self.call(id, |mind, host| mind.handle(host, event));
        }
        panic!("the minds answer each other's events without end");
    }

    fn call(&mut self, id: EntityId, call: impl FnOnce(&mut Mind, &mut (dyn Host + '_))) {
        let spite = self.spite();
        let Some(mind) = self.minds.get_mut(&id) else { return };
        let mut host = HostileHost::new(self.world.host(id), spite);
        call(mind, &mut host);
        self.reached.most_questions = self.reached.most_questions.max(host.questions());
        let mob = self.world[id].name();
        for goals in [Selector::Targeting, Selector::Ordinary].into_iter().filter_map(|which| mind.goals(which)) {
            self.reached.goals.extend(goals.running().map(str::to_owned));
        }
        for observation in mind.brain_mut().drain_observations() {
            if let Observation::Started(behavior) = observation {
                self.reached.starts.insert((mob, behavior.name));
            }
        }
    }

    fn spite(&mut self) -> Spite {
        let soon = |dice: &mut Dice| {
            let within = dice.pick(&[8, 40, 200]);
            dice.below(within) as u64
        };
        Spite {
            vanishing: self.has_trouble().then(|| (soon(&mut self.dice), self.dice.pick(&self.cast))),
            unloading: self.has_trouble().then(|| soon(&mut self.dice)),
            refuses: self.has_trouble(),
        }
    }

    fn check_tickets(&mut self) {
        for poi in self.world.pois.values().flat_map(|pois| pois.records()) {
            let site = self.world.here(poi.pos);
            let holds = |mind: &Mind, memory| mind.brain().memories().get(memory) == Some(&site);
            let memories = [HOME, JOB_SITE, POTENTIAL_JOB_SITE, MEETING_POINT];
            let villagers = self.minds.values().filter(|mind| mind.kind().id() == "villager");
            let holders = villagers.filter(|mind| memories.iter().any(|&memory| holds(mind, memory))).count();
            let taken = usize::from(poi.kind.tickets() - poi.free_tickets);
            assert!(taken <= holders, "a ticket of a {:?} has leaked", poi.kind);
            self.reached.tickets_held = self.reached.tickets_held.max(taken);
        }
    }
}

/// Mostly cooldowns that are nearly over and places nearby, which bring on what a mob seldom does.
fn makings(dice: &mut Dice) -> Makings {
    let dimension = Dimension(dice.pick(&[0, 0, 0, 1]));
    Makings {
        number: if dice.one_in(6) { dice.wild_long() } else { dice.below(20).into() },
        uuid: Uuid::from_bits(dice.below(10) as u128),
        sites: vec![GlobalPos::new(dimension, dice.any_block())],
        ttl: dice.pick(&[None, Some(-1), Some(-1), Some(-1), Some(40), Some(i64::MAX - 1)]),
    }
}

/// Puts extremes in place of a save's longs, and of the ints that stand by themselves as values.
fn tamper(tag: &mut Tag, dice: &mut Dice) {
    match tag {
        Tag::Int(number) => *number = dice.wild_int(),
        Tag::Long(number) => *number = dice.wild_long(),
        Tag::Compound(entries) => entries.values_mut().for_each(|tag| tamper(tag, dice)),
        _ => {}
    }
}
