//! A warden's anger, without a warden.

use brain_host::{EntityId, Uuid};
use brain_mobs::warden::{AngerLevel, AngerManagement, Census, Standing, Suspect};

const ZOMBIE: Suspect = Suspect::mob(EntityId(1), Uuid::from_bits(1));
const SKELETON: Suspect = Suspect::mob(EntityId(2), Uuid::from_bits(2));
const ALEX: Suspect = Suspect::player(EntityId(3), Uuid::from_bits(3));
const STEVE: Suspect = Suspect::player(EntityId(4), Uuid::from_bits(4));

/// A level in which everyone has the same standing.
struct Everyone(Standing);

impl Census for Everyone {
    fn find(&self, uuid: Uuid) -> Option<Suspect> {
        [ZOMBIE, SKELETON, ALEX, STEVE].into_iter().find(|it| it.uuid == uuid && self.0 != Standing::Away)
    }

    fn standing(&self, _: EntityId) -> Standing {
        self.0
    }
}

fn angry_at<const N: usize>(grudges: [(Suspect, i32); N]) -> AngerManagement {
    let mut anger = AngerManagement::default();
    grudges.into_iter().for_each(|(suspect, amount)| _ = anger.add(suspect, amount));
    anger
}

fn ranking(anger: &AngerManagement) -> Vec<Suspect> {
    anger.suspects().map(|(suspect, _)| suspect).collect()
}

#[test]
fn the_levels_begin_at_40_and_80() {
    use AngerLevel::*;
    assert_eq!([0, 39, 40, 79, 80].map(AngerLevel::of), [Calm, Calm, Agitated, Agitated, Angry]);
}

#[test]
fn suspects_rank_by_being_angered_then_by_being_players_then_by_anger() {
    let anger = angry_at([(ZOMBIE, 70), (ALEX, 10), (SKELETON, 85), (STEVE, 80)]);
    assert_eq!(ranking(&anger), [STEVE, SKELETON, ALEX, ZOMBIE]);
    assert_eq!(anger.highest(), 85);
    assert_eq!(ranking(&angry_at([(SKELETON, 50), (ZOMBIE, 50)])), [SKELETON, ZOMBIE], "a tie keeps its order");
}

#[test]
fn only_anger_from_an_absence_passes_the_cap() {
    assert_eq!(angry_at([(ALEX, 140)]).add(ALEX, 35), 150);
    assert_eq!(angry_at([(ALEX, 140)]).add(ALEX, i32::MAX), 150);
    let mut anger = angry_at([(ALEX, 141)]);
    anger.decay(&Everyone(Standing::Away));
    assert_eq!([anger.add(ALEX, 35), anger.add(ALEX, 10)], [175, 150]);
    assert_eq!(anger.absent().count(), 0);
}

#[test]
fn each_step_of_decay_takes_one_off() {
    let mut anger = angry_at([(ZOMBIE, 100)]);
    let after = [20, 1, 78].map(|steps| {
        (0..steps).for_each(|_| anger.decay(&Everyone(Standing::Target)));
        anger.highest()
    });
    assert_eq!(after, [80, 79, 1]);
    anger.decay(&Everyone(Standing::Target));
    assert_eq!(ranking(&anger), []);
}

#[test]
fn an_absent_suspect_is_waited_for_and_a_dead_one_is_not() {
    let mut anger = angry_at([(ZOMBIE, 50), (SKELETON, 50)]);
    anger.note_death(SKELETON.id);
    anger.decay(&Everyone(Standing::Away));
    assert_eq!((Vec::from_iter(anger.absent()), anger.highest()), (vec![(ZOMBIE.uuid, 49)], 0));
    (0..49).for_each(|_| anger.decay(&Everyone(Standing::Away)));
    assert_eq!(anger.absent().count(), 0);

    let mut anger = angry_at([(ZOMBIE, 50)]);
    anger.decay(&Everyone(Standing::Gone));
    assert_eq!((anger.absent().count(), anger.highest()), (0, 0));
}

#[test]
fn absent_suspects_are_looked_for_in_every_second_step() {
    let mut anger = angry_at([(ZOMBIE, 50)]);
    anger.decay(&Everyone(Standing::Away));
    let seen = [(); 2].map(|()| {
        anger.decay(&Everyone(Standing::Target));
        anger.anger_at(ZOMBIE.id)
    });
    assert_eq!(seen, [0, 47]);
}
