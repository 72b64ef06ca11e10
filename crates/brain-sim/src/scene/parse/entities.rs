//! `summon`, `tp`, `kill`, `damage`, `effect` and `ride`.

use brain_host::{StatusEffect, Vec3};

use super::words::Words;
use super::{Parsed, Parser, Scope};
use crate::files::problem::{Problem, choose_key};
use crate::scene::command::{Command, DamageSource, Destination, Facing};
use crate::scene::coordinates::Position;
use crate::scene::entity_data::NewEntity;

const LARGEST_AMOUNT: f32 = 1e9;
const USUAL_EFFECT_SECONDS: u32 = 30;
const LONGEST_EFFECT_SECONDS: u32 = 1_000_000;

impl Parser<'_> {
    pub(super) fn summon(&mut self, words: &mut Words<'_>) -> Parsed {
        let kind = self.catalog.entities.named(words.next("entity type")?)?;
        let at = words.optional(Words::centered_point)?.unwrap_or(Position::HERE);
        let data = words.optional(|words| self.snbt(words.next("SNBT")?))?;
        let entity = NewEntity::read(kind, Vec3::ZERO, data, self.catalog)?;
        if self.scope == Scope::Scene {
            self.budget.spend_entities(entity.with_riders().len())?;
        }
        Ok(Some(Command::Summon { entity, at }))
    }

    pub(super) fn teleport(&mut self, words: &mut Words<'_>) -> Parsed {
        let has_only_destination = words.left() == 1 || (words.left() == 3 && words.peek().is_some_and(starts_a_point));
        let targets =
            if has_only_destination && self.scope == Scope::Anyone { self.base("@s")? } else { self.targets(words)? };
        let to = if words.peek().is_some_and(starts_a_point) {
            Destination::Point(words.centered_point()?)
        } else {
            Destination::Entity(Box::new(self.target(words)?))
        };
        let facing =
            if matches!(to, Destination::Point(_)) { words.optional(|words| self.facing(words))? } else { None };
        Ok(Some(Command::Teleport { targets, to, facing }))
    }

    pub(super) fn kill(&mut self, words: &mut Words<'_>) -> Parsed {
        Ok(Some(Command::Kill(self.targets_or_self(words)?)))
    }

    pub(super) fn damage(&mut self, words: &mut Words<'_>) -> Parsed {
        let target = self.target(words)?;
        let amount = words.number("an amount", 0.0..=LARGEST_AMOUNT)?;
        let kind = words.optional(|words| words.next("damage type"))?.unwrap_or("generic");
        let kind = self.catalog.damage_types.named(kind)?;
        let source = match words.optional(|words| words.choice("source", &[("at", false), ("by", true)]))? {
            None => DamageSource::None,
            Some(false) => DamageSource::At(words.centered_point()?),
            Some(true) => DamageSource::By {
                direct: Box::new(self.target(words)?),
                cause: words.optional(|words| words.keyword("from").and_then(|()| self.target(words)))?.map(Box::new),
            },
        };
        Ok(Some(Command::Damage { target, amount, kind, source }))
    }

    pub(super) fn ride(&mut self, words: &mut Words<'_>) -> Parsed {
        let rider = self.target(words)?;
        let mounts = words.choice("action", &[("mount", true), ("dismount", false)])?;
        Ok(Some(if mounts { Command::Mount { rider, vehicle: self.target(words)? } } else { Command::Dismount(rider) }))
    }

    pub(super) fn effect(&mut self, words: &mut Words<'_>) -> Parsed {
        let gives = words.choice("action", &[("give", true), ("clear", false)])?;
        let targets = self.targets_or_self(words)?;
        let read_effect = |words: &mut Words<'_>| choose_key::<StatusEffect>("effect", words.next("effect")?);
        if !gives {
            return Ok(Some(Command::ClearEffect { targets, effect: words.optional(read_effect)? }));
        }
        let effect = read_effect(words)?;
        let ticks = if words.accept("infinite") {
            None
        } else {
            let given = words.optional(|words| words.number("`infinite` or seconds", 1..=LONGEST_EFFECT_SECONDS))?;
            // For an instant effect the game reads the number as ticks.
            let instant =
                matches!(effect, StatusEffect::InstantHealth | StatusEffect::InstantDamage | StatusEffect::Saturation);
            Some(if instant { given.unwrap_or(1) } else { 20 * given.unwrap_or(USUAL_EFFECT_SECONDS) })
        };
        let amplifier = words.optional(|words| words.number("an amplifier", 0..=u8::MAX))?.unwrap_or(0);
        let _hides_particles = words.optional(Words::boolean)?;
        Ok(Some(Command::GiveEffect { targets, effect, ticks, amplifier }))
    }

    fn facing(&self, words: &mut Words<'_>) -> Result<Facing, Problem> {
        if !words.accept("facing") {
            return Ok(Facing::Rotation(words.angles()?));
        }
        if !words.accept("entity") {
            return Ok(Facing::Point(words.centered_point()?));
        }
        let entity = Box::new(self.target(words)?);
        let eyes = words.optional(|words| words.choice("anchor", &[("feet", false), ("eyes", true)]))?;
        Ok(if eyes == Some(true) { Facing::Eyes(entity) } else { Facing::Feet(entity) })
    }
}

fn starts_a_point(word: &str) -> bool {
    word.starts_with(['~', '^']) || word.parse::<f64>().is_ok()
}
