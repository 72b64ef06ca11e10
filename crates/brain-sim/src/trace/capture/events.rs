//! The spawns, deaths, attacks, barters and milestones of a tick, each with its cause.

use brain_data::Catalog;
use brain_host::{EntityFlag, EntityId, EntityKey};
use brain_world::Milestone;
use rustc_hash::FxHashMap;

use super::attacks::Attack;
use super::bodies::{Bodies, Look};
use super::cast::Cast;
use super::item_names::ItemNames;
use crate::record::describe;
use crate::trace::format::Line;

/// The types of damage that an entity deals have one of these in their names.
const BLOWS: [&str; 8] = ["attack", "arrow", "trident", "spear", "mace", "sonic_boom", "wind_charge", "projectile"];
/// A mob that is converted leaves another this near to where the last frame had it.
const SUCCESSOR_REACH: f64 = 1.0;

/// What became of mobs, and why.
type Fates = FxHashMap<EntityId, (String, Option<String>)>;

/// What the host has told of in a frame.
#[derive(Debug, Default)]
pub(in crate::trace) struct Events {
    pub(in crate::trace) milestones: Vec<(EntityId, Milestone)>,
    pub(in crate::trace) remarks: Vec<(EntityId, String)>,
    pub(in crate::trace) fates: Fates,
}

/// What comparing a frame with the last has found.
#[derive(Debug)]
pub(super) struct Turnover {
    pub(super) new: Vec<EntityId>,
    pub(super) gone: Vec<EntityId>,
    pub(super) attacks: Vec<Attack>,
}

/// Words for why something has happened, and the entity behind it.
type Cause = (String, Option<EntityId>);

struct Teller<'a> {
    milestones: &'a [(EntityId, Milestone)],
    turnover: &'a Turnover,
    bodies: &'a Bodies,
    cast: &'a Cast,
    catalog: &'a Catalog,
    lines: Vec<Line>,
}

impl Events {
    pub(super) fn tell(
        self,
        turnover: &Turnover,
        bodies: &Bodies,
        cast: &Cast,
        items: &ItemNames,
        catalog: &Catalog,
    ) -> Vec<Line> {
        let mut teller = Teller { milestones: &self.milestones, turnover, bodies, cast, catalog, lines: Vec::new() };
        teller.tell_spawns();
        teller.tell_barters(items);
        for &(id, milestone) in &self.milestones {
            let words = describe(milestone, catalog);
            if !matches!(milestone, Milestone::Died(_)) && !teller.has_told(id, &words) {
                teller.tell(id, "milestone", words, None);
            }
        }
        self.remarks.iter().for_each(|(id, text)| teller.tell(*id, "milestone", text.clone(), None));
        teller.tell_attacks();
        teller.tell_deaths(&self.fates);
        teller.lines
    }
}

impl Teller<'_> {
    /// Nothing is told of an entity that is in neither frame.
    fn tell(&mut self, id: EntityId, event: &'static str, text: String, cause: Option<Cause>) {
        if self.bodies.shown(id).or(self.bodies.before(id)).is_some() {
            let (cause, other) = cause.unwrap_or_default();
            let other = other.map(|other| self.cast.number(other));
            self.lines.push(Line::Event { id: self.cast.number(id), event: event.into(), text, cause, other });
        }
    }

    /// Whether an event that was found by comparing frames, such as a birth or a barter, says this already.
    fn has_told(&self, entity: EntityId, words: &str) -> bool {
        self.lines.iter().any(|line| {
            matches!(line, Line::Event { id, event, text, .. }
                if event != "milestone" && *id == self.cast.number(entity) && text.starts_with(words))
        })
    }

    fn name(&self, id: EntityId) -> String {
        self.cast.name(id).unwrap_or_else(|| "an entity that was not recorded".to_owned())
    }

    fn cause(&self, words: &str, other: EntityId) -> Cause {
        (format!("{words} {}", self.name(other)), Some(other))
    }

    fn those_who(&self, deed: Milestone) -> std::vec::IntoIter<EntityId> {
        Vec::from_iter(self.milestones.iter().filter(|(_, own)| *own == deed).map(|&(id, _)| id)).into_iter()
    }

    fn newcomers(&self) -> impl Iterator<Item = (EntityId, &Look)> {
        self.turnover.new.iter().filter_map(|&id| Some((id, self.bodies.shown(id)?)))
    }

    /// The mobs that have left the level alive, as they last were.
    fn vanished(&self) -> impl Iterator<Item = (EntityId, &Look)> {
        let gone = self.turnover.gone.iter().filter_map(|&id| Some((id, self.bodies.before(id)?)));
        gone.filter(|(_, look)| look.facts.has(EntityFlag::Living) && look.facts.is_alive())
    }

    /// Children and golems appear in the order in which they were borne and summoned.
    fn tell_spawns(&mut self) {
        let (mut parents, mut summoners) =
            (self.those_who(Milestone::HadChild), self.those_who(Milestone::SummonedGolem));
        let mut spawns = Vec::new();
        for (id, look) in self.newcomers().filter(|(_, look)| look.facts.has(EntityFlag::Living)) {
            let is_born = self.milestones.contains(&(id, Milestone::WasBorn));
            let cause = if is_born {
                parents.next().map(|parent| self.cause("to", parent))
            } else if self.cast.species(id) == "iron_golem" {
                summoners.next().map(|villager| self.cause("summoned by", villager))
            } else {
                self.vanished().find(|(_, old)| succeeds(look, old)).map(|(old, _)| self.cause("in the place of", old))
            };
            spawns.push((
                id,
                if is_born { describe(Milestone::WasBorn, self.catalog) } else { "spawned".into() },
                cause,
            ));
        }
        spawns.into_iter().for_each(|(id, text, cause)| self.tell(id, "spawn", text, cause));
    }

    fn tell_attacks(&mut self) {
        for Attack { attacker, victim, motive } in &self.turnover.attacks {
            let name = self.name(*victim);
            let cause = motive.as_ref().map(|motive| format!("{name} {motive}")).unwrap_or_default();
            self.tell(*attacker, "attack", format!("turned on {name}"), Some((cause, Some(*victim))));
        }
    }

    fn tell_deaths(&mut self, fates: &Fates) {
        let damage_of = |id| {
            self.milestones.iter().find_map(|&(own, deed)| match deed {
                Milestone::Died(damage) if own == id => Some(damage),
                _ => None,
            })
        };
        let was_alive = |id| self.bodies.before(id).is_none_or(|look| look.facts.is_alive());
        let lasting = self.bodies.lasting().map(|(id, _, now)| (id, now));
        let dying = lasting.chain(self.newcomers()).filter(|&(id, now)| was_alive(id) && !now.facts.is_alive());
        let mut deaths = Vec::new();
        for (id, look) in dying.chain(self.vanished()) {
            let damage = damage_of(id);
            let is_blow = damage
                .is_some_and(|damage| BLOWS.iter().any(|blow| self.catalog.damage_types[damage].name.contains(blow)));
            let killer = look.last_hurt_by.map(|by| self.cause(if is_blow { "killed by" } else { "last hurt by" }, by));
            let is_killed = is_blow && killer.is_some();
            let (text, cause) = match damage {
                Some(damage) => (describe(Milestone::Died(damage), self.catalog), killer),
                None if !look.facts.is_alive() => ("died".to_owned(), killer),
                None => {
                    let successor = self.newcomers().find(|(_, new)| succeeds(new, look));
                    ("vanished".to_owned(), successor.map(|(new, _)| self.cause("replaced by", new)))
                }
            };
            deaths.push(match fates.get(&id).cloned() {
                Some((fate, Some(reason))) if !is_killed => {
                    (id, fate, Some((reason, cause.and_then(|(_, other)| other))))
                }
                Some((fate, _)) => (id, fate, cause),
                None => (id, text, cause),
            });
        }
        deaths.into_iter().for_each(|(id, text, cause)| self.tell(id, "death", text, cause));
    }

    /// A piglin thinks before it moves, and an item first moves in the tick after it is thrown. So what it throws in
    /// return for the gold that it held is exactly over where it stood.
    fn tell_barters(&mut self, items: &ItemNames) {
        let is_piglin = |look: &Look| look.facts.is(EntityKey::Piglin) && look.facts.is_alive();
        for (id, before, _) in self.bodies.lasting().filter(|(_, before, now)| before.has_gold && is_piglin(now)) {
            let is_payment = |thrown: &Look| {
                let is_over_it = thrown.facts.position.horizontal() == before.facts.position.horizontal();
                is_over_it && !thrown.has_gold && !thrown.facts.has(EntityFlag::Living)
            };
            let payment =
                self.newcomers().filter(|(_, new)| is_payment(new)).find_map(|(_, new)| new.items.first().copied());
            if let Some((item, count)) = payment {
                self.tell(id, "barter", format!("bartered {count} {}", items.of(item)), None);
            }
        }
    }
}

fn succeeds(new: &Look, old: &Look) -> bool {
    new.facts.has(EntityFlag::Living) && new.facts.position.closer_than(old.facts.position, SUCCESSOR_REACH)
}
