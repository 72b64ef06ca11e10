//! Whom a warden is angry at, and how much. Nothing here needs a brain or a host.

use std::cmp::Reverse;

use brain_core::{Loading, MemoryValue, Names, Persist, Tag};
use brain_host::{EntityId, Uuid};
use indexmap::IndexMap;

/// No addition raises anger above this.
pub const MAX_ANGER: i32 = 150;
/// Absent suspects are looked for once in this many steps of decay.
pub const LOOKUP_INTERVAL: i32 = 2;

/// A warden's anger at each of its suspects.
///
/// A mind keeps one under [`ANGER`](super::ANGER), where it outlasts the clearing or rebuilding of its brain. It also
/// works alone:
///
/// ```
/// use brain_host::{EntityId, Uuid};
/// use brain_mobs::warden::{AngerLevel, AngerManagement, Suspect};
///
/// let skeleton = Suspect::mob(EntityId(1), Uuid::from_bits(1));
/// let player = Suspect::player(EntityId(2), Uuid::from_bits(2));
/// let mut anger = AngerManagement::default();
/// anger.add(skeleton, 120);
/// anger.add(player, 80);
///
/// assert_eq!(AngerLevel::of(anger.highest()), AngerLevel::Angry);
/// assert_eq!(anger.suspects().next(), Some((player, 80)), "among those it is angry at, players come first");
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AngerManagement {
    /// In order of rank.
    live: Vec<Grudge>,
    parked: Vec<Parked>,
    steps_to_lookup: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Grudge {
    suspect: Suspect,
    anger: i32,
    has_died: bool,
}

/// Anger at someone who is not in the level.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Parked {
    uuid: Uuid,
    anger: i32,
}

impl AngerManagement {
    /// Raises the anger at a suspect, and returns it. Anger kept from the suspect's absence comes on top of the cap.
    pub fn add(&mut self, suspect: Suspect, amount: i32) -> i32 {
        let mut anger = self.anger_at(suspect.id).saturating_add(amount).clamp(0, MAX_ANGER);
        match self.live.iter_mut().find(|grudge| grudge.suspect.id == suspect.id) {
            Some(grudge) => grudge.anger = anger,
            None => {
                if let Some(at) = self.parked.iter().position(|parked| parked.uuid == suspect.uuid) {
                    anger = anger.saturating_add(self.parked.remove(at).anger);
                }
                self.live.push(Grudge { suspect, anger, has_died: false });
            }
        }
        self.rank();
        anger
    }

    /// Drops a suspect who is present.
    pub fn forget(&mut self, id: EntityId) {
        self.live.retain(|grudge| grudge.suspect.id != id);
    }

    /// Notes that a suspect has died, so that it is not waited for once its body is gone.
    pub fn note_death(&mut self, id: EntityId) {
        self.live.iter_mut().filter(|grudge| grudge.suspect.id == id).for_each(|grudge| grudge.has_died = true);
    }

    /// One step of calming down: everyone loses 1. A warden takes one in
    /// [`ANGER_DECAY_INTERVAL`](super::ANGER_DECAY_INTERVAL) ticks.
    pub fn decay(&mut self, census: &impl Census) {
        self.steps_to_lookup -= 1;
        if self.steps_to_lookup <= 0 {
            self.steps_to_lookup = LOOKUP_INTERVAL;
            self.revive(census);
        }
        self.parked.retain_mut(|parked| {
            parked.anger -= 1;
            parked.anger > 0
        });
        self.live.retain_mut(|grudge| {
            grudge.anger -= 1;
            if grudge.anger <= 0 || grudge.has_died {
                return false;
            }
            let standing = census.standing(grudge.suspect.id);
            if standing == Standing::Away {
                park(&mut self.parked, Parked { uuid: grudge.suspect.uuid, anger: grudge.anger });
            }
            standing == Standing::Target
        });
        self.rank();
    }

    /// The anger at a suspect who is present, and otherwise 0.
    pub fn anger_at(&self, id: EntityId) -> i32 {
        self.live.iter().find(|grudge| grudge.suspect.id == id).map_or(0, |grudge| grudge.anger)
    }

    /// The greatest anger at any suspect who is present. That need not be the first.
    pub fn highest(&self) -> i32 {
        self.live.iter().map(|grudge| grudge.anger).max().unwrap_or(0)
    }

    /// The suspects who are present, with their anger. Those it is [angry](AngerLevel::Angry) at come first; within
    /// either group, players; and then the greater anger.
    pub fn suspects(&self) -> impl Iterator<Item = (Suspect, i32)> {
        self.live.iter().map(|grudge| (grudge.suspect, grudge.anger))
    }

    /// The suspects who are known only by UUID, with their anger. After loading, that is all of them.
    pub fn absent(&self) -> impl Iterator<Item = (Uuid, i32)> {
        self.parked.iter().map(|parked| (parked.uuid, parked.anger))
    }

    fn revive(&mut self, census: &impl Census) {
        self.parked.retain(|parked| {
            let Some(suspect) = census.find(parked.uuid) else { return true };
            self.live.retain(|grudge| grudge.suspect.id != suspect.id);
            self.live.push(Grudge { suspect, anger: parked.anger, has_died: false });
            false
        });
    }

    fn rank(&mut self) {
        let is_angry = |anger| AngerLevel::of(anger) == AngerLevel::Angry;
        self.live.sort_by_key(|grudge| Reverse((is_angry(grudge.anger), grudge.suspect.is_player, grudge.anger)));
    }
}

fn park(parked: &mut Vec<Parked>, entry: Parked) {
    parked.retain(|earlier| earlier.uuid != entry.uuid);
    parked.push(entry);
}

/// Someone to be angry at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suspect {
    /// Who it is while it is in the level.
    pub id: EntityId,
    /// Who it is while it is away, and in a save.
    pub uuid: Uuid,
    /// Players outrank others.
    pub is_player: bool,
}

impl Suspect {
    /// A player.
    pub const fn player(id: EntityId, uuid: Uuid) -> Self {
        Self { id, uuid, is_player: true }
    }

    /// Anything else.
    pub const fn mob(id: EntityId, uuid: Uuid) -> Self {
        Self { id, uuid, is_player: false }
    }
}

/// What [`AngerManagement::decay`] asks about the level.
pub trait Census {
    /// The entity in the level that has a UUID.
    fn find(&self, uuid: Uuid) -> Option<Suspect>;
    /// What has become of a suspect.
    fn standing(&self, id: EntityId) -> Standing;
}

/// What has become of a suspect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It can still be targeted.
    Target,
    /// It has been unloaded, logged out or gone to another dimension. The anger waits for it.
    Away,
    /// It is dead, or no longer a target. The anger is dropped.
    Gone,
}

/// How an amount of anger shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum AngerLevel {
    /// Below 40.
    Calm,
    /// From 40.
    Agitated,
    /// From 80: it roars and attacks.
    Angry,
}

impl AngerLevel {
    /// The level of an amount.
    pub const fn of(anger: i32) -> Self {
        if anger >= Self::Angry.minimum() {
            Self::Angry
        } else if anger >= Self::Agitated.minimum() {
            Self::Agitated
        } else {
            Self::Calm
        }
    }

    /// The least anger of this level.
    pub const fn minimum(self) -> i32 {
        match self {
            Self::Calm => 0,
            Self::Agitated => 40,
            Self::Angry => 80,
        }
    }
}

impl MemoryValue for AngerManagement {}

/// As in the game, one bad suspect spoils the whole list.
impl Persist for AngerManagement {
    fn save(&self, names: &dyn Names) -> Tag {
        let all = self.suspects().map(|(suspect, anger)| (suspect.uuid, anger)).chain(self.absent());
        let entry =
            |(uuid, anger): (Uuid, i32)| Tag::compound([("uuid", uuid.save(names)), ("anger", Tag::Int(anger))]);
        Tag::compound([("suspects", Tag::List(all.map(entry).collect()))])
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        let Some(Tag::List(suspects)) = tag.get("suspects") else {
            return Err("expected a compound with the list `suspects`".into());
        };
        let mut parked = IndexMap::new();
        for (index, suspect) in suspects.iter().enumerate() {
            let entry = load_parked(suspect, loading).map_err(|cause| format!("suspect {index}: {cause}"))?;
            parked.insert(entry.uuid, entry);
        }
        Ok(Self { parked: parked.into_values().collect(), ..Self::default() })
    }
}

fn load_parked(tag: &Tag, loading: &mut Loading<'_>) -> Result<Parked, String> {
    let entry = Parked { uuid: loading.field(tag, "uuid")?, anger: loading.field(tag, "anger")? };
    if entry.anger < 0 { Err("`anger` is negative".into()) } else { Ok(entry) }
}
