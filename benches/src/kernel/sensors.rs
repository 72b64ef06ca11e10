//! Stand-ins for a villager's sensors.

use brain_core::Random;
use brain_core::vanilla::EntityId;

use super::keys::*;
use super::rules::{Refuse, attempts};
use super::subject::{Entry, Rule, Subject};

const KINDS: [Kind; 8] = {
    use Kind::*;
    [Villager, Villager, Villager, Villager, Villager, Cat, Player, Other]
};

pub(super) fn sensors<E: Entry>() -> Vec<E::Sensor> {
    vec![
        E::sensor("nearest_living_entities", 20, Living),
        E::sensor("nearest_players", 20, Players),
        E::sensor("nearest_items", 20, Items),
        E::sensor("nearest_bed", 20, Refuse),
        E::sensor("hurt_by", 20, Hurt),
        E::sensor("villager_hostiles", 20, Hostiles),
        E::sensor("villager_babies", 20, Babies),
        E::sensor("secondary_pois", 40, SecondaryPois),
        E::sensor("golem_detected", 200, Golem),
    ]
}

attempts! {
    /// Finds three neighbors.
    Living = |_, subject| {
        let drawn = subject.world().random.int_below(1 << 9) as usize;
        let neighbor = |shift: usize| Neighbor { id: EntityId((drawn + shift) as u64), kind: KINDS[(drawn >> shift) % 8] };
        for key in [MOBS, VISIBLE_MOBS] {
            let mut list = subject.recycle(key);
            list.clear();
            list.extend([0, 3, 6].map(neighbor));
            subject.set(key, list);
        }
        true
    };
    Players = |_, subject| {
        subject.erase(NEAREST_PLAYERS);
        subject.erase(VISIBLE_PLAYER);
        subject.erase(TARGETABLE_PLAYERS);
        subject.erase(TARGETABLE_PLAYER);
        true
    };
    Items = |_, subject| {
        subject.erase(WANTED_ITEM);
        true
    };
    Hurt = |_, subject| {
        subject.erase(HURT_BY);
        subject.has(HURT_BY_ENTITY)
    };
    Hostiles = |_, subject| {
        if subject.world().random.one_in(200) {
            subject.set(NEAREST_HOSTILE, EntityId(1));
        } else {
            subject.erase(NEAREST_HOSTILE);
        }
        true
    };
    Babies = |_, subject| {
        subject.erase(VISIBLE_BABIES);
        true
    };
    SecondaryPois = |_, subject| {
        subject.erase(SECONDARY_JOB_SITE);
        true
    };
    Golem = |_, subject| {
        if subject.world().random.one_in(4) {
            subject.set_for(GOLEM_DETECTED, true, 599);
        }
        true
    };
}
