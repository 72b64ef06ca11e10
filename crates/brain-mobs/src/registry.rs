//! The kinds of mob that a server has, by id.

use std::fmt;
use std::sync::Arc;

use brain_core::{BlueprintError, Compound, Embeds, LoadProblem, Table};
use brain_host::{Capability, Key, Minecraft};
use indexmap::IndexMap;

use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;
use crate::kind::{Adapt, MobKind};
use crate::mind::Mind;
use crate::variant::Variant;
use crate::{saving, villager};

/// The brain mobs by id, and then the rest by id.
static VANILLA: &[&MobDefinition] = &[
    // One to a line, as each is added on its own.
    &crate::allay::DEFINITION,
    &crate::armadillo::DEFINITION,
    &crate::axolotl::DEFINITION,
    &crate::breeze::DEFINITION,
    &crate::camel::DEFINITION,
    &crate::camel::HUSK_DEFINITION,
    &crate::copper_golem::DEFINITION,
    &crate::creaking::DEFINITION,
    &crate::frog::DEFINITION,
    &crate::goat::DEFINITION,
    &crate::happy_ghast::DEFINITION,
    &crate::hoglin::DEFINITION,
    &crate::nautilus::DEFINITION,
    &crate::piglin::DEFINITION,
    &crate::piglin_brute::DEFINITION,
    &crate::sniffer::DEFINITION,
    &crate::tadpole::DEFINITION,
    &villager::DEFINITION,
    &crate::warden::DEFINITION,
    &crate::zoglin::DEFINITION,
    &crate::nautilus::ZOMBIE_DEFINITION,
    // The mobs that have only goals.
    &crate::farm::CHICKEN,
    &crate::farm::COW,
    &crate::zombie::HUSK,
    &crate::iron_golem::DEFINITION,
    &crate::slime::MAGMA_CUBE,
    &crate::farm::PIG,
    &crate::farm::SHEEP,
    &crate::slime::SLIME,
    &crate::zombie::ZOMBIE,
    &crate::zombie::VILLAGER,
    &crate::zombie::PIGLIN,
];

/// Every kind of mob, with its blueprints. Build it once, and share it between threads.
pub struct MobRegistry<G: Embeds<Minecraft> = Minecraft> {
    kinds: IndexMap<String, Arc<MobKind<G>>>,
    adapt: Adapt<G>,
}

impl MobRegistry {
    /// The game's mobs, for any [`Host`](brain_host::Host).
    pub fn vanilla() -> Self {
        Self::adapted(|table| table)
    }
}

impl<G: Embeds<Minecraft>> MobRegistry<G> {
    /// The game's mobs, for a server that has a host type of its own for its own behaviors to use.
    pub fn embedded() -> Self {
        Self::adapted(Table::embed)
    }

    fn adapted(adapt: Adapt<G>) -> Self {
        let build = |&definition: &&MobDefinition| {
            MobKind::new(definition.clone(), adapt, Vec::new()).expect("the built-in tables are fixed, and tested")
        };
        Self { kinds: VANILLA.iter().map(build).map(|kind| (kind.id().to_owned(), Arc::new(kind))).collect(), adapt }
    }

    /// Adds a kind of the server's own, after the others. One with the id of a goal mob of the game's, such as the cow,
    /// takes its place. Behaviors that read the server's own host go in by [`edit`](Self::edit).
    ///
    /// # Errors
    /// Its id is taken, or its table has a mistake. Nothing changes then.
    pub fn register(&mut self, definition: impl Into<MobDefinition>) -> Result<(), EditError> {
        let definition = definition.into();
        let mob = definition.id.to_string();
        let is_built_in_goal_mob = VANILLA.iter().any(|it| !it.has_brain() && it.id == saving::id::short(&mob));
        if self.get(&mob).is_some() && !is_built_in_goal_mob {
            return Err(EditError::DuplicateMob(mob));
        }
        self.keep(mob, MobKind::new(definition, self.adapt, Vec::new()))
    }

    /// Changes a kind's table for the minds that are made from now on. `edit` is called for each variant that has a
    /// table of its own, and edits add up.
    ///
    /// ```
    /// let mut mobs = brain_mobs::MobRegistry::vanilla();
    /// mobs.edit("goat", |table, _| table.remove_behavior("RandomStroll"))?;
    /// # Ok::<(), brain_mobs::EditError>(())
    /// ```
    ///
    /// # Errors
    /// There is no such kind, or the edited table has a mistake. Nothing changes then.
    pub fn edit(
        &mut self,
        id: &str,
        edit: impl Fn(Table<G>, Variant) -> Table<G> + Send + Sync + 'static,
    ) -> Result<(), EditError> {
        let kind = self.get(id).ok_or_else(|| EditError::UnknownMob(id.to_owned()))?;
        self.keep(kind.id().to_owned(), kind.edited(Arc::new(edit)))
    }

    /// Changes a kind's goals for the minds that are made from now on. Edits add up.
    ///
    /// ```
    /// let mut mobs = brain_mobs::MobRegistry::vanilla();
    /// mobs.edit_goals("tadpole", |goals| goals.without("AvoidEntityGoal"))?;
    /// # Ok::<(), brain_mobs::EditError>(())
    /// ```
    ///
    /// # Errors
    /// There is no such kind, or a goal's memory clashes with another. Nothing changes then.
    pub fn edit_goals(
        &mut self,
        id: &str,
        edit: impl Fn(GoalTable) -> GoalTable + Send + Sync + 'static,
    ) -> Result<(), EditError> {
        let kind = self.get(id).ok_or_else(|| EditError::UnknownMob(id.to_owned()))?;
        self.keep(kind.id().to_owned(), kind.with_goals_edited(edit))
    }

    /// The kind with an entity type's id, which may leave out `minecraft:`.
    pub fn get(&self, id: &str) -> Option<&MobKind<G>> {
        self.shared(id).map(Arc::as_ref)
    }

    /// All kinds: the game's brain mobs by id, its goal mobs by id, and then those that were registered.
    pub fn iter(&self) -> impl Iterator<Item = &MobKind<G>> {
        self.kinds.values().map(Arc::as_ref)
    }

    /// The kinds that [have a brain](MobKind::has_brain).
    pub fn brain_mobs(&self) -> impl Iterator<Item = &MobKind<G>> {
        self.iter().filter(|kind| kind.has_brain())
    }

    /// The kinds that [also run goals](MobKind::also_runs_goals), by id.
    pub fn dual_system(&self) -> impl Iterator<Item = &MobKind<G>> {
        self.iter().filter(|kind| kind.also_runs_goals())
    }

    /// A mind for the body that `host` is bound to, which must be in the level already. `seed` feeds its private
    /// random streams. For a newly spawned mob, go on to handle [`Event::Spawned`](brain_host::Event::Spawned).
    ///
    /// # Errors
    /// There is no such kind, or the host lacks a capability that it needs.
    pub fn create(&self, id: &str, seed: u64, host: &mut G::Host<'_>) -> Result<Mind<G>, CreateError> {
        let kind = self.shared(id).ok_or_else(|| CreateError::UnknownMob(id.to_owned()))?;
        let offered = G::inner(host).capabilities();
        match kind.needed_capabilities().iter().find(|&needed| !offered.contains(needed)) {
            Some(capability) => Err(CreateError::MissingCapability { mob: kind.id().to_owned(), capability }),
            None => Ok(Mind::new(Arc::clone(kind), seed, host)),
        }
    }

    /// Like [`create`](Self::create), with what [`Mind::save`] gave. `saved` may be the entity's whole compound, for
    /// other keys are ignored. A bad entry is reported, and the rest still loads. A memory that nobody has registered
    /// is reported too, and [kept](LoadProblem::is_kept) for the next save.
    ///
    /// # Errors
    /// Those of `create`.
    pub fn load(
        &self,
        id: &str,
        saved: &Compound,
        seed: u64,
        host: &mut G::Host<'_>,
    ) -> Result<(Mind<G>, Vec<LoadProblem>), CreateError> {
        let mut mind = self.create(id, seed, host)?;
        let problems = mind.load(host, saved);
        Ok((mind, problems))
    }

    /// What [`load`](Self::load) would report of `saved`, found without a host.
    ///
    /// ```
    /// use brain_core::{Compound, Tag};
    ///
    /// let entry = Tag::compound([("value", Tag::String("soon".into()))]);
    /// let brain = Tag::compound([("memories", Tag::compound([("minecraft:ram_cooldown_ticks", entry)]))]);
    /// let problems = brain_mobs::MobRegistry::vanilla().check("goat", &Compound::from([("Brain".into(), brain)]))?;
    /// assert_eq!(problems[0].to_string(), "ram_cooldown_ticks: expected a number");
    /// # Ok::<(), brain_mobs::CreateError>(())
    /// ```
    ///
    /// # Errors
    /// There is no such kind.
    pub fn check(&self, id: &str, saved: &Compound) -> Result<Vec<LoadProblem>, CreateError> {
        let kind = self.get(id).ok_or_else(|| CreateError::UnknownMob(id.to_owned()))?;
        let variants = [Variant::ADULT].into_iter().chain((kind.definition.rules.variants)());
        Ok(saving::check(variants.flat_map(|variant| kind.blueprint(variant).registered()).copied(), saved))
    }

    fn keep(&mut self, mob: String, built: Result<MobKind<G>, BlueprintError>) -> Result<(), EditError> {
        let kind = built.map_err(|mistake| EditError::Table { mob, mistake })?;
        self.kinds.insert(kind.id().to_owned(), Arc::new(kind));
        Ok(())
    }

    fn shared(&self, id: &str) -> Option<&Arc<MobKind<G>>> {
        self.kinds.get(id.strip_prefix("minecraft:").unwrap_or(id))
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for MobRegistry<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.kinds.keys()).finish()
    }
}

/// Why a mind could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CreateError {
    /// The registry has no kind of this id.
    #[error("`{0}` is not a mob with a brain or goals")]
    UnknownMob(String),
    /// The mob could not do its work on this host.
    #[error("a {mob} needs the capability {}, which the host does not offer", capability.name())]
    MissingCapability {
        /// The kind's id.
        mob: String,
        /// The first that is missing.
        capability: Capability,
    },
}

/// Why a kind could not be edited or registered.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The registry has no kind of this id.
    #[error("`{0}` is not a mob with a brain or goals")]
    UnknownMob(String),
    /// The registry has a kind of this id already.
    #[error("`{0}` is registered already")]
    DuplicateMob(String),
    /// The table does not build.
    #[error("in the table of the {mob}: {mistake}")]
    Table {
        /// The kind's id.
        mob: String,
        /// What is wrong.
        mistake: BlueprintError,
    },
}
