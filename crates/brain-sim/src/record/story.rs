//! What the first few mobs did, and when.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use brain_body::species::Villager;
use brain_body::vehicles;
use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT};
use brain_core::{Activity, Memory};
use brain_data::Catalog;
use brain_host::{BlockPos, EntityId, GlobalPos, Key, Profession};
use brain_mobs::Mind;
use brain_world::{EntityBody, Store, World};

/// A timeline divides a run into this many spans.
pub(crate) const TIMELINE_COLUMNS: usize = 60;
const MOST_LIVES: usize = 16;
/// The memories whose every new value is a milestone.
const CLAIMS: [(Memory<GlobalPos>, &str); 3] =
    [(HOME, "claimed a bed"), (MEETING_POINT, "found a bell"), (JOB_SITE, "took a workstation")];

#[derive(Clone, Debug)]
pub(crate) struct Story {
    pub(crate) lives: Vec<Life>,
    /// How many more mobs were watched.
    pub(crate) untold: usize,
    /// The answers to `data get`.
    pub(crate) printed: Vec<String>,
    /// The containers that hold something at the end.
    pub(crate) containers: Vec<Container>,
    ticks: u64,
    last_introduced: EntityId,
}

/// One mob's part in a story.
#[derive(Clone, Debug)]
pub(crate) struct Life {
    id: EntityId,
    pub(crate) name: String,
    /// Only a brain has activities.
    pub(crate) has_brain: bool,
    /// What it was at the end, such as "farmer".
    pub(crate) role: &'static str,
    /// The ticks that it spent in each activity, by span.
    spans: [Vec<(Activity, u32)>; TIMELINE_COLUMNS],
    /// In the order in which each first happened.
    pub(crate) milestones: Vec<Milestone>,
    claims: [Option<GlobalPos>; CLAIMS.len()],
}

/// A block or a vehicle, with what it holds.
#[derive(Clone, Debug)]
pub(crate) struct Container {
    pub(crate) name: &'static str,
    pub(crate) pos: BlockPos,
    /// By item, the most first.
    pub(crate) items: Vec<(&'static str, u32)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Milestone {
    pub(crate) what: String,
    pub(crate) first_tick: u64,
    pub(crate) times: u32,
}

impl Story {
    pub(super) fn new(ticks: u64) -> Self {
        Self {
            lives: Vec::new(),
            untold: 0,
            printed: Vec::new(),
            containers: Vec::new(),
            ticks,
            last_introduced: EntityId::default(),
        }
    }

    /// Mobs that have only goals are a scene's extras, and have a part only if they have a name.
    pub(super) fn introduce(&mut self, world: &World, id: EntityId) {
        let has_brain = world.mind(id).is_some_and(|mind| mind.kind().has_brain());
        if !has_brain && world.body(id).name.is_none() {
            return;
        }
        let is_latest = id > self.last_introduced;
        self.last_introduced = self.last_introduced.max(id);
        if self.lives.len() == MOST_LIVES {
            self.untold += usize::from(is_latest);
        } else if self.life(id).is_none() {
            let (body, number) = (world.body(id), self.lives.iter().filter(|life| life.has_brain).count() + 1);
            self.lives.push(Life {
                id,
                name: body.name.clone().unwrap_or_else(|| format!("{} {number}", body.record.name)),
                has_brain,
                role: "",
                spans: std::array::from_fn(|_| Vec::new()),
                milestones: Vec::new(),
                claims: Default::default(),
            });
        }
    }

    pub(super) fn sample(&mut self, id: EntityId, mind: &Mind, tick: u64) {
        let span = ((tick - 1) * TIMELINE_COLUMNS as u64 / self.ticks.max(tick)) as usize;
        let Some(life) = self.life(id) else { return };
        let (activity, span) = (mind.brain().activity(), &mut life.spans[span]);
        match span.iter_mut().find(|(known, _)| *known == activity) {
            Some((_, ticks)) => *ticks += 1,
            None => span.push((activity, 1)),
        }
        // A piglin brute's `home` is only where it spawned.
        if mind.kind().id() != "villager" {
            return;
        }
        for (index, (memory, what)) in CLAIMS.into_iter().enumerate() {
            let claim = mind.brain().memories().get(memory).copied();
            if std::mem::replace(&mut life.claims[index], claim) != claim && claim.is_some() {
                life.reach(what.to_owned(), tick);
            }
        }
    }

    pub(super) fn note(&mut self, id: EntityId, deed: brain_world::Milestone, catalog: &Catalog, tick: u64) {
        self.life(id).into_iter().for_each(|life| life.reach(describe(deed, catalog), tick));
    }

    /// What an answer calls an entity.
    pub(super) fn name_of(&mut self, world: &World, id: EntityId) -> String {
        let body = world.body(id);
        let name = self.life(id).map(|life| life.name.clone()).or_else(|| body.name.clone());
        name.unwrap_or_else(|| body.record.name.to_owned())
    }

    pub(super) fn conclude(&mut self, world: &World) {
        for life in &mut self.lives {
            life.role = world.entity(life.id).filter(|_| world.is_alive(life.id)).map_or("gone", role);
        }
        let blocks = world.containers().map(|(pos, slots)| (world.block(pos).name(), pos, slots));
        let vehicles = world.entities().map(|(_, body)| (body.record.name, body.facts.block(), vehicles::cargo(body)));
        for (name, pos, slots) in blocks.chain(vehicles) {
            let mut counts = BTreeMap::<_, u32>::new();
            for stack in slots.iter().flatten() {
                *counts.entry(world.catalog().items[stack.item].name).or_default() += stack.count;
            }
            let mut items: Vec<_> = counts.into_iter().collect();
            items.sort_by_key(|&(_, count)| Reverse(count));
            self.containers.extend((!items.is_empty()).then_some(Container { name, pos, items }));
        }
    }

    fn life(&mut self, id: EntityId) -> Option<&mut Life> {
        self.lives.iter_mut().find(|life| life.id == id)
    }
}

impl Life {
    /// The activity that it was in the longest, for each span in which it was sampled.
    pub(crate) fn timeline(&self) -> impl Iterator<Item = Option<Activity>> {
        self.spans.iter().map(|span| span.iter().max_by_key(|&&(_, ticks)| ticks).map(|&(activity, _)| activity))
    }

    fn reach(&mut self, what: String, tick: u64) {
        match self.milestones.iter_mut().find(|milestone| milestone.what == what) {
            Some(milestone) => milestone.times += 1,
            None => self.milestones.push(Milestone { what, first_tick: tick, times: 1 }),
        }
    }
}

/// What a body is, such as "farmer", "baby" or "goat".
pub(crate) fn role(body: &EntityBody) -> &'static str {
    match body.own.get::<Villager>().map(|villager| villager.career.profession) {
        _ if body.age() < 0 => "baby",
        Some(Profession::None) => "jobless",
        Some(profession) => profession.path(),
        None => body.record.name,
    }
}

/// A deed in words, without its subject.
pub(crate) fn describe(deed: brain_world::Milestone, catalog: &Catalog) -> String {
    use brain_world::Milestone;
    match deed {
        Milestone::Became(Profession::None) => "lost its job",
        Milestone::Became(Profession::Armorer) => "became an armorer",
        Milestone::Became(profession) => return format!("became a {}", profession.path()),
        Milestone::Died(cause) => return format!("died ({})", catalog.damage_types[cause].name),
        Milestone::WasBorn => "was born",
        Milestone::GrewUp => "grew up",
        Milestone::LayDown => "slept",
        Milestone::GotUp => "woke",
        Milestone::Mated => "mated",
        Milestone::HadChild => "had a child",
        Milestone::SummonedGolem => "summoned a golem",
        Milestone::Harvested => "harvested",
        Milestone::Composted => "made bone meal",
        Milestone::Restocked => "restocked",
        Milestone::Bartered => "bartered",
        Milestone::HeardBell => "heard a bell",
        _ => "reached a milestone",
    }
    .to_owned()
}
