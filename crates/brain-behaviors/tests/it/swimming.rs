use brain_behaviors::Swim;
use brain_host::{BodyFlag, Effect};
use brain_testkit::TestEntity;

use crate::stage::*;

#[test]
fn a_mob_swims_above_its_own_depth() {
    for (name, threshold) in [("villager", 0.4), ("armadillo", 0.0), ("breeze", f64::from(1.3452_f32))] {
        let mut rig = doing(Swim::USUAL);
        rig.me_mut().facts = TestEntity::named(name).facts;
        for (depth, swims) in [(threshold, false), (threshold + 0.01, true), (threshold, false)] {
            rig.me_mut().body.fluid_depth = depth;
            rig.tick();
            assert_eq!(rig.is_running(), swims, "{name} at {depth}");
        }
    }
}

#[test]
fn in_lava_it_jumps_by_chance_in_every_tick() {
    let mut rig = doing(Swim::USUAL);
    rig.me_mut().body.flags.set(BodyFlag::InLava, true);
    rig.me_mut().random.floats([0.79, 0.8, 0.0]);
    rig.tick_through(3);
    assert_eq!((&rig.me().effects[..], rig.me().random.draws.len()), (&[Effect::Jump; 2][..], 3));
}
