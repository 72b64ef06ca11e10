use brain_behaviors::*;
use brain_core::vanilla::memories::{JOB_SITE, WALK_TARGET};
use brain_host::{Dimension, GlobalPos, WalkTarget};

use crate::stage::*;

const SITE: GlobalPos = GlobalPos::new(Dimension::OVERWORLD, block(0, 0, 4));
const TO: StrollToPoi = StrollToPoi { site: JOB_SITE, speed: 0.4, close_enough: 1, max_distance: 10.0 };
const AROUND: StrollAroundPoi = StrollAroundPoi { site: JOB_SITE, speed: 0.4, max_distance: 10.0 };

#[test]
fn a_stroll_to_a_site_always_succeeds_and_acts_every_eighty_one_ticks() {
    let mut rig = doing(TO);
    rig.set(JOB_SITE, SITE);
    let reports = [0, 1, 81, 82].map(|time| rig.tick_at(time));
    assert!(reports.iter().all(|report| report.started()));
    assert_eq!(reports.map(|report| report.wrote(WALK_TARGET)), [false, true, false, true]);
    assert_eq!(rig.get(WALK_TARGET), Some(WalkTarget::new(SITE.pos, 0.4).within(1)));
}

#[test]
fn a_stroll_around_a_site_is_drawn_around_the_body_and_ends_the_walk_if_it_finds_nothing() {
    let mut rig = doing(AROUND);
    rig.me_mut().random.always_below(17, 16).always_below(13, 6);
    rig.set(JOB_SITE, SITE).tick();
    rig.world.floor = None;
    for (time, expected) in [(181, Some(WalkTarget::new(block(8, 0, 8), 0.4).within(1))), (182, None)] {
        assert!(rig.tick_at(time).started());
        assert_eq!(rig.get(WALK_TARGET), expected);
    }
}

#[test]
fn both_fail_far_from_the_sites_center_or_in_another_dimension() {
    for mut rig in [doing(TO), doing(AROUND)] {
        assert!(!rig.set(JOB_SITE, GlobalPos::new(Dimension::END, SITE.pos)).tick().started());
        rig.set(JOB_SITE, SITE);
        for (z, is_near) in [(14.5, false), (14.49, true)] {
            rig.me_mut().move_to(0.5, 64.5, z);
            assert_eq!(rig.tick().started(), is_near);
        }
    }
}
