//! A kind of mob, with its blueprints built.

use std::fmt;
use std::sync::Arc;

use brain_core::{Blueprint, BlueprintError, Embeds, Game, Table};
use brain_host::{AnyKey, Capabilities, EffectKind, EffectKinds, Habits, Minecraft};

use crate::common;
use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;
use crate::needed_keys;
use crate::selectors::GoalUse;
use crate::variant::Variant;

/// One kind of mob in a [`MobRegistry`](crate::MobRegistry).
pub struct MobKind<G: Game = Minecraft> {
    pub(crate) definition: MobDefinition,
    pub(crate) goal_use: GoalUse,
    pub(crate) habits: Arc<Habits>,
    goals: GoalTable,
    usual: Blueprint<G>,
    variants: Vec<(Variant, Blueprint<G>)>,
    adapt: Adapt<G>,
    edits: Vec<Edit<G>>,
}

/// Makes a vanilla table one of the server's own game.
pub(crate) type Adapt<G> = fn(Table<Minecraft>) -> Table<G>;
type Edit<G> = Arc<dyn Fn(Table<G>, Variant) -> Table<G> + Send + Sync>;

impl<G: Embeds<Minecraft>> MobKind<G> {
    pub(crate) fn new(definition: MobDefinition, adapt: Adapt<G>, edits: Vec<Edit<G>>) -> Result<Self, BlueprintError> {
        let goals = definition.goals();
        let build = |variant| {
            let vanilla = adapt(common::complete(goals.complete(definition.table(variant))));
            Blueprint::new(edits.iter().fold(vanilla, |table, edit| edit(table, variant)))
        };
        let variants = (definition.rules.variants)().into_iter().map(|variant| Ok((variant, build(variant)?)));
        let (usual, variants) = (build(Variant::ADULT)?, variants.collect::<Result<_, _>>()?);
        let (goal_use, habits) = (definition.goal_use(), Arc::new(definition.rules.habits));
        Ok(Self { goal_use, habits, definition, goals, usual, variants, adapt, edits })
    }

    /// This kind, with one more edit after those it has.
    pub(crate) fn edited(&self, edit: Edit<G>) -> Result<Self, BlueprintError> {
        Self::new(self.definition.clone(), self.adapt, self.edits.iter().cloned().chain([edit]).collect())
    }

    /// This kind, with its goals changed.
    pub(crate) fn with_goals_edited(
        &self,
        edit: impl Fn(GoalTable) -> GoalTable + Send + Sync + 'static,
    ) -> Result<Self, BlueprintError> {
        let former = self.definition.clone();
        let definition = self.definition.clone().with_goals_by(move || edit(former.goals()));
        Self::new(definition, self.adapt, self.edits.clone())
    }

    /// Its entity type's id, without `minecraft:`.
    pub fn id(&self) -> &str {
        self.definition.id.strip_prefix("minecraft:").unwrap_or(&self.definition.id)
    }

    /// What a host must offer for it.
    pub fn needed_capabilities(&self) -> Capabilities {
        self.definition.rules.needs.iter().copied().collect()
    }

    /// The effects that a host must carry out for it. It may ignore any other.
    pub fn needed_effects(&self) -> EffectKinds {
        let own = self.definition.rules.effects.iter().copied().collect();
        self.goals.effects().union(own).with(EffectKind::LookAt)
    }

    /// The ids and tags that something of the host's must have, or it loses a part of its work without a sign. A goat
    /// ignores wheat unless that has `#minecraft:goat_food`. `brain_data::Binder::check` takes these.
    pub fn needed_keys(&self) -> impl Iterator<Item = AnyKey> + use<G> {
        let own = self.definition.rules.keys.unwrap_or_else(|| needed_keys::of(self.id()));
        own.iter().copied().chain(needed_keys::OF_EVERY_MOB)
    }

    /// Whether it has a brain, as a villager does, and not only goals, as a zombie does.
    pub fn has_brain(&self) -> bool {
        self.definition.has_brain()
    }

    /// Whether it has both of the game's AI systems: a brain, and [goal selectors](crate::Mind::goals).
    ///
    /// A camel's selectors are empty, a happy ghast's take over from its brain when it grows up, and a tadpole's run
    /// beside its brain.
    pub fn also_runs_goals(&self) -> bool {
        matches!(self.goal_use, GoalUse::BesideBrain | GoalUse::InPlaceOfAdultBrain)
    }

    /// The goals that its minds begin with.
    pub fn goals(&self) -> &GoalTable {
        &self.goals
    }

    /// The blueprint of one of its variants. That of a mob with no brain has only the memories of its goals and rules.
    pub fn blueprint(&self, variant: Variant) -> &Blueprint<G> {
        self.variants.iter().find(|(known, _)| *known == variant).map_or(&self.usual, |(_, blueprint)| blueprint)
    }

    /// The blueprint for the body that `host` is bound to, unless the host has lost what decides it.
    pub(crate) fn blueprint_for(&self, host: &mut G::Host<'_>) -> Option<&Blueprint<G>> {
        (self.definition.rules.variant_of)(G::inner(host)).map(|variant| self.blueprint(variant))
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for MobKind<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MobKind").field(&self.id()).finish()
    }
}
