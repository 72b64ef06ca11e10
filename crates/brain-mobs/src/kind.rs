//! A kind of mob, with its blueprints built.

use std::fmt;

use brain_core::{Blueprint, BlueprintError, Embeds, Table};
use brain_host::{Capabilities, Minecraft};

use crate::common;
use crate::selectors::GoalUse;
use crate::species::{Species, Variant};

/// One kind of mob in a [`MobRegistry`](crate::MobRegistry).
pub struct MobKind<G: Embeds<Minecraft> = Minecraft> {
    pub(crate) species: &'static Species,
    usual: Blueprint<G>,
    variants: Vec<(Variant, Blueprint<G>)>,
}

impl<G: Embeds<Minecraft>> MobKind<G> {
    pub(crate) fn new(
        species: &'static Species,
        adapt: fn(Table<Minecraft>) -> Table<G>,
    ) -> Result<Self, BlueprintError> {
        let build = |variant| Blueprint::new(adapt(common::complete((species.table)(variant))));
        let variants = (species.variants)().into_iter().map(|variant| Ok((variant, build(variant)?)));
        Ok(Self { species, usual: build(Variant::ADULT)?, variants: variants.collect::<Result<_, _>>()? })
    }

    /// Its entity type's id, without `minecraft:`.
    pub fn id(&self) -> &'static str {
        self.species.id
    }

    /// What a host must offer for it.
    pub fn needs(&self) -> Capabilities {
        self.species.needs.iter().copied().collect()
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

    /// The blueprint for the body that `host` is bound to.
    pub(crate) fn blueprint_for(&self, host: &mut G::Host<'_>) -> &Blueprint<G> {
        self.blueprint((self.species.variant_of)(G::inner(host)))
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for MobKind<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MobKind").field(&self.id()).finish()
    }
}
