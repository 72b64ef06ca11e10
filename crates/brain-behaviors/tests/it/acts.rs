use brain_behaviors::*;
use brain_core::vanilla::memories::{LOOK_TARGET, WALK_TARGET};
use brain_host::{
    Capability, Effect, Event, ItemKey, MessageKind, Sink, Sound, Source, Toss, Tracker, Vec3, WalkTarget,
};
use brain_testkit::{Rig, open_table};

use crate::stage::*;

#[test]
fn a_pair_look_at_and_walk_to_each_other() {
    let mut rig = idle();
    let other = spawn(&mut rig, "villager", 5.0);
    rig.with(|cx| cx.pair_up(other, Approach { speed: 0.6, close_enough: 2 }));
    let Some((receiver, Event::Peer { sender, message })) = rig.world.next_event() else {
        panic!("nothing was posted")
    };

    let mut partner = Rig::table(rig.world.clone(), receiver, open_table());
    partner.with(|cx| hear_shared_message(cx, sender, MessageKind::new("other").with(())));
    assert!(!partner.has(WALK_TARGET));
    partner.with(|cx| hear_shared_message(cx, sender, message));
    for (one, eyes) in [(&rig, Tracker::eyes(other)), (&partner, Tracker::eyes(rig.id))] {
        assert_eq!(
            (one.get(LOOK_TARGET), one.get(WALK_TARGET)),
            (Some(eyes), Some(WalkTarget::new(eyes, 0.6).within(2)))
        );
    }
}

#[test]
fn a_babys_voice_is_higher() {
    for (age, pitch) in [(0, 1.1), (-1, 1.6)] {
        let (mut rig, sound) = (idle(), Sound::VillagerCelebrate);
        rig.me_mut().set_age(age);
        rig.me_mut().random.floats([0.75, 0.25]);
        rig.with(|cx| cx.voice(sound));
        assert_eq!(rig.me().effects, [Effect::Sound { sound, at: None, volume: 1.0, pitch }]);
    }
}

#[test]
fn a_toss_starts_below_the_eyes_and_is_aimed_from_the_feet() {
    let Toss { from, velocity } = idle().with(|cx| cx.toss_at(Vec3::new(3.5, 64.0, 4.5)));
    assert!(from.closer_than(Vec3::new(0.5, 65.32, 0.5), 1e-6), "{from}");
    assert!(velocity.closer_than(Vec3::new(0.18, 0.0, 0.24), 1e-6), "{velocity}");
}

#[test]
fn a_transfer_says_how_many_moved() {
    let mut rig = idle();
    let bake = |rig: &mut Rig| rig.with(|cx| cx.transfer(Source::New(ItemKey::Bread), Sink::Inventory, 3));
    assert_eq!(bake(&mut rig), 3);
    rig.world.withheld = Capability::Items.into();
    assert_eq!((bake(&mut rig), rig.me().count("bread")), (0, 3));
}
