use brain_behaviors::*;
use brain_core::Brain;
use brain_core::vanilla::memories::*;
use brain_host::{Contest, EntityFlag, EntityId, EntityKey, Event, Habits, Minecraft, Tracker};
use brain_testkit::{Rig, TestEntity};

use crate::stage::*;

/// Two in love. Only the first ticks; the second's brain hears what it is told.
struct Pair {
    rig: Rig,
    partner: EntityId,
    partners_brain: Brain<Minecraft>,
}

impl Pair {
    fn new(south: f64, wait_draw: i32) -> Self {
        let mut rig = doing(AnimalMakeLove::with(EntityKey::Villager));
        let partner = spawn(&mut rig, "villager", south);
        for id in [rig.id, partner] {
            rig.world[id].facts.flags.set(EntityFlag::InLove, true);
        }
        rig.me_mut().random.always_below(50, wait_draw);
        rig.world.set_time(999);
        Self { rig, partner, partners_brain: idle().brain }
    }

    fn tick_through(&mut self, last: i64) -> &mut Self {
        self.rig.tick_through(last);
        while let Some((receiver, event)) = self.rig.world.next_event() {
            if let Event::Peer { sender, message } = event {
                assert_eq!(receiver, self.partner);
                let mut host = self.rig.world.host(receiver);
                hear_shared_message(&mut self.partners_brain.turn(&mut host).cx, sender, message);
            }
        }
        self
    }

    fn breed_targets(&self) -> [Option<EntityId>; 2] {
        [self.rig.get(BREED_TARGET), self.partners_brain.memories().get(BREED_TARGET).copied()]
    }

    fn children(&self) -> usize {
        self.rig.world.all("villager").len() - 2
    }
}

#[test]
fn a_pair_that_is_together_when_due_breeds() {
    let mut pair = Pair::new(2.0, 49);
    let (me, partner) = (pair.rig.id, pair.partner);
    assert_eq!(pair.tick_through(1000).breed_targets(), [Some(partner), Some(me)]);
    assert_eq!(pair.partners_brain.memories().get(LOOK_TARGET), Some(&Tracker::eyes(me)));
    assert_eq!(pair.tick_through(1108).children(), 0);
    assert_eq!((pair.tick_through(1109).children(), pair.breed_targets()), (1, [None, None]));
    assert!(pair.rig.has(WALK_TARGET) && !pair.tick_through(1110).rig.has(WALK_TARGET));
}

#[test]
fn a_pair_that_is_apart_or_loses_the_claim_does_not_and_the_partner_is_left_waiting() {
    for (south, taken) in [(3.0, None), (2.0, Some(Contest::Breed))] {
        let mut pair = Pair::new(south, 0);
        pair.rig.world.refuses.contests.extend(taken);
        assert!(pair.tick_through(1060).rig.is_running() && !pair.tick_through(1061).rig.is_running());
        assert_eq!((pair.children(), pair.breed_targets()), (0, [None, Some(pair.rig.id)]));
    }
}

#[test]
fn courting_neither_starts_nor_goes_on_with_an_unfit_partner() {
    static CHOOSY: Habits = {
        let mut habits = Habits::PLAIN;
        habits.can_mate = |_, _| false;
        habits
    };
    let hindrances: [fn(&mut Rig, EntityId); 5] = [
        |rig, _| rig.me_mut().facts.flags.set(EntityFlag::InLove, false),
        |rig, partner| rig.world[partner].facts.flags.set(EntityFlag::InLove, false),
        |rig, partner| rig.world[partner].summary = TestEntity::player().sharing(IS_PANICKING, true).summary,
        |rig, partner| rig.world.remove(partner),
        |rig, _| rig.brain.cache_mut().set_habits(CHOOSY),
    ];
    for hinder in hindrances {
        let Pair { mut rig, partner, .. } = Pair::new(2.0, 0);
        assert!(rig.tick().started());
        hinder(&mut rig, partner);
        assert!(rig.tick().stopped() && !rig.tick().started());
    }
}
