//! A kind of mob, with its blueprints built.

use std::fmt;
use std::sync::Arc;

use brain_core::{Blueprint, BlueprintError, Embeds, Game, Table};
use brain_host::{Capabilities, EffectKinds, Minecraft};

use crate::selectors::GoalUse;
use crate::species::{Species, Variant};
use crate::{common, effects};

/// One kind of mob in a [`MobRegistry`](crate::MobRegistry).
pub struct MobKind<G: Game = Minecraft> {
    pub(crate) species: &'static Species,
    usual: Blueprint<G>,
    variants: Vec<(Variant, Blueprint<G>)>,
    adapt: Adapt<G>,
    edits: Vec<Edit<G>>,
}

/// Makes a vanilla table one of the server's own game.
pub(crate) type Adapt<G> = fn(Table<Minecraft>) -> Table<G>;
type Edit<G> = Arc<dyn Fn(Table<G>, Variant) -> Table<G> + Send + Sync>;

impl<G: Embeds<Minecraft>> MobKind<G> {
    pub(crate) fn new(species: &'static Species, adapt: Adapt<G>, edits: Vec<Edit<G>>) -> Result<Self, BlueprintError> {
        let build = |variant| {
            let vanilla = adapt(common::complete((species.table)(variant)));
            Blueprint::new(edits.iter().fold(vanilla, |table, edit| edit(table, variant)))
        };
        let variants = (species.variants)().into_iter().map(|variant| Ok((variant, build(variant)?)));
        let (usual, variants) = (build(Variant::ADULT)?, variants.collect::<Result<_, _>>()?);
        Ok(Self { species, usual, variants, adapt, edits })
    }

    /// The same kind, with one more edit after those it has.
    pub(crate) fn edited(&self, edit: Edit<G>) -> Result<Self, BlueprintError> {
        Self::new(self.species, self.adapt, self.edits.iter().cloned().chain([edit]).collect())
    }

    /// Its entity type's id, without `minecraft:`.
    pub fn id(&self) -> &'static str {
        self.species.id.strip_prefix("minecraft:").unwrap_or(self.species.id)
    }

    /// What a host must offer for it.
    pub fn needed_capabilities(&self) -> Capabilities {
        self.species.needs.iter().copied().collect()
    }

    /// The effects that a host must carry out for it. It may ignore any other.
    pub fn needed_effects(&self) -> EffectKinds {
        effects::needed_by(self.id()).union(self.species.declared_effects.iter().copied().collect())
    }

    /// Whether it has both of the game's AI systems, so that its minds begin with [goal selectors](crate::Mind::goals).
    ///
    /// A camel's selectors are empty, a happy ghast's take over from its brain when it grows up, and a tadpole's run
    /// beside its brain.
    pub fn also_runs_goals(&self) -> bool {
        !matches!(self.species.goals, GoalUse::Never)
    }

    /// The blueprint of one of its variants.
    pub fn blueprint(&self, variant: Variant) -> &Blueprint<G> {
        self.variants.iter().find(|(known, _)| *known == variant).map_or(&self.usual, |(_, blueprint)| blueprint)
    }

    /// The blueprint for the body that `host` is bound to, unless the host has lost what decides it.
    pub(crate) fn blueprint_for(&self, host: &mut G::Host<'_>) -> Option<&Blueprint<G>> {
        (self.species.variant_of)(G::inner(host)).map(|variant| self.blueprint(variant))
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for MobKind<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MobKind").field(&self.id()).finish()
    }
}
