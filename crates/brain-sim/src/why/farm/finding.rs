//! Collecting causes, joining them into longer chains, and ranking them.

use brain_core::{Aim, CauseKind};
use brain_host::BlockPos;
use brain_mobs::aims::GOLEM;

use super::diagnosis::{FarmCause, Severity};

const MOST_CAUSES: usize = 5;
/// Mobs that lack the same thing, with places this near, are held up by one cause.
const SAME_SPOT: u32 = 4;

pub(super) struct Finding {
    pub(super) cause: FarmCause,
    pub(super) origin: Origin,
}

/// Where a finding comes from. Among causes of one severity, the earlier origin ranks higher.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// Something in the level that explains what mobs lack, or that is a fault whatever they do.
    Level,
    /// A need of an aim, or its last step, that has failed for long.
    Need(Aim, Option<&'static str>),
    /// Something in the level that may be meant to be as it is.
    Suspect,
    /// Items that miss the hoppers. It ranks as a suspect.
    Spill,
    /// What a mind has met now and then, or outside its aims.
    Aside,
}

impl Origin {
    pub(super) fn is_unknown_to_minds(self) -> bool {
        matches!(self, Self::Level | Self::Suspect | Self::Spill)
    }
}

impl Finding {
    pub(super) fn is_need_of(&self, aims: &[Aim]) -> bool {
        matches!(self.origin, Origin::Need(aim, Some(_)) if aims.contains(&aim))
    }

    /// Whether it only passes the question on.
    fn is_vague(&self) -> bool {
        self.cause.kind > CauseKind::Other
    }

    fn tier(&self) -> u8 {
        match self.origin {
            _ if self.is_vague() => 4,
            Origin::Level => 0,
            Origin::Need(..) => 1,
            Origin::Aside if self.cause.kind == CauseKind::Setting => 1,
            Origin::Suspect | Origin::Spill => 2,
            Origin::Aside => 3,
        }
    }
}

#[derive(Default)]
pub(super) struct Findings(Vec<Finding>);

impl Findings {
    /// Adds a cause, or adds its mobs to the same one.
    pub(super) fn add(&mut self, origin: Origin, cause: FarmCause) {
        let is_same = |known: &&mut Finding| {
            let is_near = known.cause.place.zip(cause.place).is_none_or(|(a, b)| a.manhattan(b) <= SAME_SPOT);
            let is_anywhere = matches!(cause.kind, CauseKind::Trait | CauseKind::Absence | CauseKind::Waiting)
                || matches!(origin, Origin::Need(GOLEM, None | Some("no golem near")));
            let is_same_need = matches!(origin, Origin::Need(..)) && known.origin == origin;
            let is_same_state =
                (cause.kind == CauseKind::Trait || is_same_need) && without_mob(&known.cause) == without_mob(&cause);
            known.cause.words == cause.words
                || is_same_state
                || is_same_need && known.cause.kind == cause.kind && (is_near || is_anywhere)
        };
        let Some(known) = self.0.iter_mut().find(is_same) else { return self.0.push(Finding { cause, origin }) };
        let is_now_explained = origin == Origin::Level && known.origin != Origin::Level;
        if cause.severity < known.cause.severity || is_now_explained && cause.severity == known.cause.severity {
            (known.origin, known.cause.severity, known.cause.effects) = (origin, cause.severity, cause.effects);
        }
        for mob in cause.mobs {
            if !known.cause.mobs.contains(&mob) {
                known.cause.mobs.push(mob);
            }
        }
    }

    /// Puts `cause` at the root of the findings that it `explains`. Gives it back if there are none.
    pub(super) fn explain(&mut self, cause: FarmCause, explains: impl Fn(&Finding) -> bool) -> Option<FarmCause> {
        let explained = Vec::from_iter(self.0.extract_if(.., |finding| explains(finding)));
        if explained.is_empty() {
            return Some(cause);
        }
        for Finding { cause: effect, .. } in explained {
            let effects = cause.effects.iter().cloned().chain([effect.words]).chain(effect.effects).collect();
            self.add(
                Origin::Level,
                FarmCause { effects, mobs: effect.mobs, severity: effect.severity, ..cause.clone() },
            );
        }
        None
    }

    /// Puts `cause` in place of the root of the findings that it `corrects`, since a mind has seen only a part of it.
    pub(super) fn correct(&mut self, cause: &FarmCause, corrects: impl Fn(&Finding) -> bool) {
        for Finding { cause: old, .. } in Vec::from_iter(self.0.extract_if(.., |finding| corrects(finding))) {
            let effects = cause.effects.iter().cloned().chain(old.effects).collect();
            self.add(Origin::Level, FarmCause { effects, mobs: old.mobs, severity: old.severity, ..cause.clone() });
        }
    }

    pub(super) fn withdraw(&mut self, test: impl Fn(&Finding) -> bool) {
        self.0.retain(|finding| !test(finding));
    }

    pub(super) fn place_of(&self, origin: Origin) -> Option<BlockPos> {
        self.0.iter().find(|finding| finding.origin == origin)?.cause.place
    }

    /// Unlike [`has`](Self::has), it counts those that only pass the question on.
    pub(super) fn any(&self, test: impl Fn(&Finding) -> bool) -> bool {
        self.0.iter().any(test)
    }

    pub(super) fn has(&self, test: impl Fn(&Finding) -> bool) -> bool {
        self.0.iter().any(|finding| !finding.is_vague() && test(finding))
    }

    /// The likeliest few. Vague ones are given only when there is nothing better.
    pub(super) fn ranked(mut self) -> Vec<Finding> {
        let best = self.0.iter().filter(|finding| finding.tier() <= 1).map(|finding| finding.cause.severity).min();
        let has_own_account = self.0.iter().any(|finding| finding.cause.kind != CauseKind::Peer);
        self.0.retain(|finding| finding.cause.kind != CauseKind::Peer || !has_own_account);
        self.0.retain(|finding| !finding.is_vague() || best.is_none_or(|best| finding.cause.severity < best));
        let has_root = self.0.iter().any(|it| it.origin == Origin::Level && it.cause.severity == Severity::Stops);
        self.0.retain(|it| !has_root || it.origin != Origin::Aside || it.cause.kind == CauseKind::Setting);
        self.0.sort_by_key(|it| (it.cause.severity, it.tier(), it.cause.kind, std::cmp::Reverse(it.cause.mobs.len())));
        self.0.truncate(MOST_CAUSES);
        self.0
    }
}

/// The words of a cause, less the name and place of the mob that they begin with.
fn without_mob(cause: &FarmCause) -> &str {
    cause.words.rsplit(": ").next().unwrap_or_default()
}
