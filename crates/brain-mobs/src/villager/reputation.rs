//! The gossip that one villager holds.

use brain_core::{Loading, MemoryValue, Names, Persist, Random, Tag, closed_set};
use brain_host::{Key, Uuid};
use indexmap::IndexMap;

/// An entry that falls below this is forgotten.
const LEAST_VALUE: i32 = 2;
/// How many entries are drawn in one exchange, repeats included.
const PICKS: usize = 10;

/// What a villager has heard about players and other entities: one value for each subject and kind.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Gossips(Vec<Gossip>);

impl Gossips {
    /// The weighted sum of all that is known of a subject.
    pub fn reputation(&self, subject: Uuid) -> i32 {
        self.iter().filter(|gossip| gossip.subject == subject).map(Gossip::weighted).fold(0, i32::saturating_add)
    }

    /// One value; 0 if there is no such entry.
    pub fn value(&self, subject: Uuid, kind: GossipKind) -> i32 {
        self.iter().find(|gossip| gossip.is_about(subject, kind)).map_or(0, |gossip| gossip.value)
    }

    /// The entries: by subject, and within a subject by kind, each in the order first heard.
    pub fn iter(&self) -> impl Iterator<Item = Gossip> {
        self.0.iter().copied()
    }

    /// Adds to a value, up to its kind's greatest. The amount may be negative.
    pub fn add(&mut self, subject: Uuid, kind: GossipKind, amount: i32) {
        self.put(subject, kind, self.value(subject, kind).saturating_add(amount).min(kind.rules().greatest));
    }

    /// Takes one day's loss off every entry.
    pub fn decay(&mut self) {
        self.0.retain_mut(|gossip| {
            gossip.value -= gossip.kind.rules().lost_a_day;
            gossip.value >= LEAST_VALUE
        });
    }

    /// Hears up to ten of another's entries, the weightiest most likely, each weakened by the telling.
    pub fn take_from(&mut self, teller: &Self, random: &mut dyn Random) {
        let span = |gossip: Gossip| gossip.weighted().saturating_abs();
        let total = teller.iter().map(span).fold(0, i32::saturating_add);
        for _ in (0..PICKS).filter(|_| total > 0) {
            let mut ahead = random.int_below(total);
            let picked = teller.iter().find(|&gossip| {
                ahead = ahead.saturating_sub(span(gossip));
                ahead < 0
            });
            if let Some(Gossip { subject, kind, value }) = picked {
                let heard = value - kind.rules().lost_in_telling;
                if heard >= LEAST_VALUE {
                    self.put(subject, kind, heard.max(self.value(subject, kind)));
                }
            }
        }
    }

    fn put(&mut self, subject: Uuid, kind: GossipKind, value: i32) {
        match (self.0.iter().position(|gossip| gossip.is_about(subject, kind)), value >= LEAST_VALUE) {
            (Some(index), true) => self.0[index].value = value,
            (Some(index), false) => _ = self.0.remove(index),
            (None, true) => {
                let last_of_subject = self.0.iter().rposition(|gossip| gossip.subject == subject);
                self.0.insert(last_of_subject.map_or(self.0.len(), |index| index + 1), Gossip { subject, kind, value });
            }
            (None, false) => {}
        }
    }
}

impl Clone for Gossips {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    /// Publishing a summary goes through this, and must not allocate.
    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}

impl MemoryValue for Gossips {}

impl Persist for Gossips {
    fn save(&self, names: &dyn Names) -> Tag {
        self.0.save(names)
    }

    /// Values are not limited to their kind's greatest, and of two entries for one thing the later counts.
    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        let Tag::List(tags) = tag else { return Err("expected a list".into()) };
        // Early releases of 1.14 had a sixth kind, which the game removes from their saves.
        let is_current = |tag: &Tag| tag.get("Type").and_then(Tag::as_str) != Some("golem");
        let mut subjects = IndexMap::<Uuid, IndexMap<GossipKind, Gossip>>::new();
        for (index, tag) in tags.iter().enumerate().filter(|(_, tag)| is_current(tag)) {
            match Gossip::load(tag, loading) {
                Ok(gossip) => _ = subjects.entry(gossip.subject).or_default().insert(gossip.kind, gossip),
                Err(cause) => loading.warn(format!("element {index}: {cause}")),
            }
        }
        Ok(Self(subjects.into_values().flat_map(IndexMap::into_values).collect()))
    }
}

/// One entry of [`Gossips`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gossip {
    /// Whom it is about.
    pub subject: Uuid,
    /// What it says.
    pub kind: GossipKind,
    /// How strongly; always above 0.
    pub value: i32,
}

impl Gossip {
    fn is_about(self, subject: Uuid, kind: GossipKind) -> bool {
        self.subject == subject && self.kind == kind
    }

    fn weighted(self) -> i32 {
        self.value.saturating_mul(self.kind.rules().weight)
    }
}

impl Persist for Gossip {
    fn save(&self, names: &dyn Names) -> Tag {
        let kind = Tag::String(self.kind.name().into());
        Tag::compound([("Target", self.subject.save(names)), ("Type", kind), ("Value", Tag::Int(self.value))])
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        // Before 1.16 the subject was two longs.
        let half =
            |name| tag.get(name).and_then(Tag::as_long).filter(|&half| half != 0).map(|half| u128::from(half as u64));
        let subject = match (tag.get("Target"), half("TargetMost"), half("TargetLeast")) {
            (None, Some(most), Some(least)) => Uuid::from_bits(most << 64 | least),
            _ => loading.field(tag, "Target")?,
        };
        let kind: String = loading.field(tag, "Type")?;
        let kind = GossipKind::named(&kind).ok_or_else(|| format!("`Type`: there is no gossip of the type {kind}"))?;
        match loading.field(tag, "Value")? {
            value @ 1.. => Ok(Self { subject, kind, value }),
            value => Err(format!("`Value`: {value} is not above 0")),
        }
    }
}

closed_set! {
    /// What a piece of gossip says of its subject.
    GossipKind {
        /// It killed a villager.
        MajorNegative = "major_negative",
        /// It hurt a villager.
        MinorNegative = "minor_negative",
        /// It cured a villager; this part spreads and fades.
        MinorPositive = "minor_positive",
        /// It cured this villager; this part does neither.
        MajorPositive = "major_positive",
        /// It traded.
        Trading = "trading",
    }
}

struct Rules {
    weight: i32,
    greatest: i32,
    lost_a_day: i32,
    lost_in_telling: i32,
}

impl GossipKind {
    fn rules(self) -> Rules {
        match self {
            Self::MajorNegative => Rules { weight: -5, greatest: 100, lost_a_day: 10, lost_in_telling: 10 },
            Self::MinorNegative => Rules { weight: -1, greatest: 200, lost_a_day: 20, lost_in_telling: 20 },
            Self::MinorPositive => Rules { weight: 1, greatest: 25, lost_a_day: 1, lost_in_telling: 5 },
            Self::MajorPositive => Rules { weight: 5, greatest: 20, lost_a_day: 0, lost_in_telling: 20 },
            Self::Trading => Rules { weight: 1, greatest: 25, lost_a_day: 2, lost_in_telling: 20 },
        }
    }
}
