//! What a goat needs to lose a horn.

use brain_core::{Cause, CauseKind, Prospect};
use brain_host::{BodyFlag, Cx, EntityKey, MobContext};
use brain_sensors::Among;
use brain_sensors::causes::{mobs_near, unseen};

use crate::aims::{self, no_griefing, own_trait, review};

pub(super) fn review_all(cx: &mut Cx) {
    const AROUND: f64 = 16.0;
    review(cx, aims::HORN, Prospect::Possible, |cx| {
        let has_horn = cx.body().flags.intersects([BodyFlag::LeftHorn, BodyFlag::RightHorn]);
        let hornless = (!has_horn).then(|| Cause::new(CauseKind::Taken, "has no horn left").at(cx.own_block()));
        let others = mobs_near(cx, AROUND, |other| !other.is(EntityKey::Goat));
        let has_only_stands = !others.is_empty() && others.iter().all(|(_, other)| other.is(EntityKey::ArmorStand));
        let spared = no_griefing(cx).filter(|_| has_only_stands);
        let no_victim =
            spared.or_else(|| unseen(cx, Among::Matching(|kind| !kind.is(EntityKey::Goat)), "victim", |_| AROUND));
        vec![
            ("age", cx.is_baby().then(|| own_trait(cx, "is a baby"))),
            ("a horn", hornless),
            ("a victim", no_victim.map(|cause| Cause::consequence("has nobody to ram").because(cause))),
        ]
    });
}

/// Notes how a ram has ended: at a block that snaps horns, or else as `miss` says.
pub(super) fn review_ram(cx: &mut Cx, miss: Option<&str>) {
    if cx.wants_reasons() {
        let cause = miss.map(|miss| {
            let words =
                format!("its last ram {miss} at {}, and no block in #minecraft:snaps_goat_horn", cx.own_block());
            Cause::new(CauseKind::Absence, words).at(cx.own_block())
        });
        cx.review_aim(aims::HORN, Prospect::Possible, [("a hard block", cause)]);
    }
}
