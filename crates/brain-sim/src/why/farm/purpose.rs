//! What a farm seems built for. A villager has many aims, and most of them fail by design in any one farm.

use brain_core::{Aim, CauseKind};
use brain_data::{Family, blocks, entity_types};
use brain_host::BlockPos;
use brain_mobs::aims::{BARTER, CHILD, DELIVERY, GOLEM, HARVEST, HORN, MEAL, SHARING, SORTING, WORK};

use super::containers::has_hoppers;
use super::diagnosis::Progress;
use super::history::History;
use super::mobs::is_scarecrow;
use super::pursuits::{Pursuit, Pursuits};
use crate::why::replay::Replay;

pub(super) struct Purpose {
    pub(super) progress: Vec<Progress>,
    pub(super) has_beds: bool,
}

/// The ticks for which an aim may go without success in a farm that is sound.
pub(super) fn usual_pause(aim: Aim) -> i64 {
    match aim {
        BARTER => 600,
        DELIVERY | SORTING => 1200,
        GOLEM => 1500,
        MEAL => 2400,
        HORN => 12_000,
        HARVEST | WORK => 18_000,
        _ => 24_000,
    }
}

impl Purpose {
    pub(super) fn of(pursuits: &Pursuits, replay: &Replay<'_>, history: &History, parts: &[BlockPos]) -> Self {
        let world = &replay.simulation.world;
        let is_meant = |aim| pursuits.of(aim).any(Pursuit::seems_meant);
        let count = |aim| pursuits.of(aim).count();
        let has_succeeded = |aim| pursuits.of(aim).any(|pursuit| pursuit.successes > 0);
        let collects = has_hoppers(world);
        let has_lava = parts.iter().any(|&pos| world.block(pos).block() == blocks::LAVA);
        let has_beds = parts.iter().any(|&pos| world.block(pos).is_a(Family::Bed));
        let has_scarecrow = replay.roster.cast().any(|(_, body)| is_scarecrow(body));

        let villagers = replay.roster.cast().filter(|(_, body)| body.record.id == entity_types::VILLAGER).count();
        let has_baby = replay.roster.cast().any(|(_, body)| body.record.id == entity_types::VILLAGER && body.age() < 0);
        let harvests = is_meant(HARVEST);
        let is_bare = ![CHILD, HARVEST, WORK].into_iter().any(is_meant);
        let is_fed =
            |it: &Pursuit| it.hindrances.iter().all(|it| it.need != Some("food") || it.kind != CauseKind::Absence);
        let has_food = pursuits.of(CHILD).any(is_fed);
        let looks_like_iron = has_scarecrow || has_lava && collects || is_bare && has_beds && count(GOLEM) >= 3;
        let has_spare_bed = pursuits.of(CHILD).any(|it| it.hindrances.iter().all(|it| it.need != Some("a free bed")));
        let has_intruder = is_meant(CHILD) && has_spare_bed && !has_lava && !has_succeeded(GOLEM);
        let summons = (is_meant(GOLEM) || !harvests && looks_like_iron) && !(has_scarecrow && has_intruder);
        let breeds = has_succeeded(CHILD)
            || match (summons, harvests) {
                (true, _) => false,
                (_, true) if collects => is_meant(CHILD) && has_spare_bed || has_baby,
                (_, true) => villagers >= 2 || has_spare_bed,
                _ if is_meant(WORK) => is_meant(CHILD) && has_food,
                _ => is_meant(CHILD) || has_food && villagers >= 2,
            };
        // Fields with hoppers that have stored nothing can be a crop farm or a breeder that has lost its beds.
        let may_breed = harvests && !summons && history.last_stored.is_none() && (is_meant(CHILD) || villagers >= 3);
        let is_chosen = |&aim: &Aim| match aim {
            GOLEM => summons,
            CHILD => breeds || may_breed,
            HARVEST => harvests || !summons && count(HARVEST) == count(WORK) && collects,
            SHARING => harvests && collects && !breeds && (villagers >= 2 || history.last_stored.is_none()),
            WORK => is_meant(WORK) && !summons && !harvests,
            _ => true,
        };
        let progress = |aim| {
            let last_success = pursuits.of(aim).filter_map(|pursuit| pursuit.last_success).max();
            let patience = usual_pause(aim).max(2 * pursuits.longest_pause(aim));
            let is_barred =
                |it: &Pursuit| it.hindrances.iter().any(|it| it.kind == CauseKind::Setting && it.is_lasting);
            let is_stalled = last_success.is_none_or(|last| world.info().time - last > patience)
                || pursuits.of(aim).all(|pursuit| !pursuit.is_current || is_barred(pursuit));
            Progress { aim, successes: pursuits.of(aim).map(|it| it.successes).sum(), last_success, is_stalled }
        };
        Self { progress: pursuits.aims().into_iter().filter(is_chosen).map(progress).collect(), has_beds }
    }

    pub(super) fn get(&self, aim: Aim) -> Option<&Progress> {
        self.progress.iter().find(|progress| progress.aim == aim)
    }

    pub(super) fn includes(&self, aim: Aim) -> bool {
        self.get(aim).is_some()
    }

    /// Whether it has aims, and none of them has stalled.
    pub(super) fn is_running(&self) -> bool {
        !self.progress.is_empty() && self.progress.iter().all(|progress| !progress.is_stalled)
    }
}
