//! What became of a mob that is gone.

use std::fmt;

use brain_body::{BlockGetter, Store};
use brain_core::Activity;
use brain_core::vanilla::activities::DIG;
use brain_data::{DamageTypeId, EntityTrait, entity_types};
use brain_host::{BlockPos, Difficulty, EntityId};
use brain_sensors::causes::plain;
use brain_world::{Change, EntityBody, Milestone, World};

/// How a mob left a run. `Display` gives it as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Departure {
    /// The mob's name, as reports give it.
    pub name: String,
    /// The tick in which it went, or after which a command took it.
    pub tick: i64,
    /// Where it last was.
    pub place: BlockPos,
    /// What became of it: "turned into a zombified piglin".
    pub fate: String,
    /// Why, if there is more to say.
    pub reason: Option<String>,
    /// The mob that it turned into.
    pub(super) successor: Option<EntityId>,
}

impl Departure {
    /// Reads it from the `changes` of the tick or command that ended its life. `body` and `activity` are as last seen.
    pub(crate) fn of(
        id: EntityId,
        name: String,
        body: &EntityBody,
        activity: Activity,
        changes: &[Change],
        world: &World,
    ) -> Self {
        let successor = changes.iter().find_map(|change| match *change {
            Change::Converted { old, new } if old == id => Some(new),
            _ => None,
        });
        let death = changes.iter().find_map(|change| match *change {
            Change::Milestone(dead, Milestone::Died(damage)) if dead == id => Some(damage),
            _ => None,
        });
        let (fate, reason) = match (successor.and_then(|new| world.entity(new)), death) {
            (Some(new), _) => (format!("turned into a {}", plain(new.record.name)), conversion(body, new)),
            (None, Some(damage)) => {
                (format!("died ({})", world.catalog().damage_types[damage].name), killer(id, body, damage, world))
            }
            _ if changes.contains(&Change::Despawned(id)) => {
                ("despawned".to_owned(), Some(despawn(body, world).to_owned()))
            }
            _ if activity == DIG && body.record.id == entity_types::WARDEN => {
                ("dug itself into the ground".to_owned(), Some("it had no dig_cooldown".to_owned()))
            }
            _ => ("left the level".to_owned(), None),
        };
        Self { name, tick: world.info().time, place: body.facts.block(), fate, reason, successor }
    }
}

fn conversion(old: &EntityBody, new: &EntityBody) -> Option<String> {
    let reason = match new.record.id {
        kind if old.record.zombifies_to == Some(kind) => {
            "it spent 300 ticks outside the Nether without IsImmuneToZombification"
        }
        entity_types::ZOMBIE_VILLAGER => "a zombie killed it",
        entity_types::DROWNED | entity_types::ZOMBIE => "it was under water for too long",
        entity_types::WITCH | entity_types::ZOMBIFIED_PIGLIN => "lightning struck it",
        entity_types::VILLAGER => "it was cured",
        _ => return None,
    };
    Some(reason.to_owned())
}

fn killer(id: EntityId, body: &EntityBody, damage: DamageTypeId, world: &World) -> Option<String> {
    let last_cause = world.entity(id).and_then(|corpse| corpse.living.as_ref()?.vitals.last_cause);
    if let Some(killer) = last_cause.filter(|&(_, time)| time == world.info().time).and_then(|(id, _)| world.entity(id))
    {
        return Some(format!("the {} at {} killed it", plain(killer.record.name), killer.facts.block()));
    }
    let eyes = body.facts.eyes().block();
    match world.catalog().damage_types[damage].name {
        "in_wall" => Some(format!("its head was in the {} at {eyes}", plain(world.block(eyes).name()))),
        "on_fire" if world.blocks().light(eyes).sky == 15 => Some("it burned under the open sky".to_owned()),
        "generic_kill" => Some("a command killed it".to_owned()),
        "out_of_world" => Some("it fell into the void".to_owned()),
        "cramming" => Some("more mobs stood there than the game rule max_entity_cramming allows".to_owned()),
        _ => None,
    }
}

fn despawn(body: &EntityBody, world: &World) -> &'static str {
    if world.info().difficulty == Difficulty::Peaceful && body.record.is(EntityTrait::VanishesOnPeaceful) {
        "the difficulty is peaceful"
    } else {
        "no player was near, and it lacked PersistenceRequired"
    }
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} at {} at tick {}", self.name, self.fate, self.place, self.tick)?;
        self.reason.iter().try_for_each(|reason| write!(f, ": {reason}"))
    }
}
