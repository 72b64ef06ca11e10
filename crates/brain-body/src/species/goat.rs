//! A goat's body: its voice and its horns.

use brain_core::{Compound, LegacyRandom, Random, Tag};
use brain_data::{ItemStack, items};
use brain_host::{BodyFlag, EntityFlag, EntityId, Horn, Toss};

use super::{Hooks, Parents};
use crate::chance::DrawKind;
use crate::click::Click;
use crate::saving::{self, Keys};
use crate::sounds::{self, BodySound};
use crate::store::{Parts, Store};
use crate::{feeding, stacks};

const FLAGS: [(&str, BodyFlag); 3] = [
    ("IsScreamingGoat", BodyFlag::Screaming),
    ("HasLeftHorn", BodyFlag::LeftHorn),
    ("HasRightHorn", BodyFlag::RightHorn),
];
const SCREAMING_CHANCE: f64 = 0.02;
const ONE_HORN_CHANCE: f32 = 0.1;

/// A goat keeps its voice and horns among its flags, which its mind reads.
#[derive(Clone, Debug, Default)]
pub struct Goat {}

impl Goat {
    /// Both of a goat's horns are the same instrument, which follows from its UUID.
    pub(crate) fn drop_horn(store: &mut impl Store, id: EntityId, horn: Horn, toss: Toss) {
        const TUNES: [[&str; 4]; 2] = [["ponder", "sing", "seek", "feel"], ["admire", "call", "yearn", "dream"]];
        let body = store.body_mut(id);
        body.flags.set(if horn == Horn::Left { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        let seed = body.uuid().to_ints().into_iter().fold(0, |hash, int| hash ^ int);
        let pick = LegacyRandom::new(seed.into()).int_below(4) as usize;
        let tune = TUNES[usize::from(body.has(BodyFlag::Screaming))][pick];
        let mut horn = ItemStack::new(items::GOAT_HORN, 1);
        horn.set_component("minecraft:instrument", Tag::String(format!("minecraft:{tune}_goat_horn")));
        let horn = stacks::made(store, horn);
        stacks::let_fly(store, toss, horn);
    }
}

impl Hooks for Goat {
    fn on_created(store: &mut impl Store, id: EntityId) {
        let flags = &mut store.body_mut(id).flags;
        *flags = flags.with(BodyFlag::LeftHorn).with(BodyFlag::RightHorn);
    }

    /// A few goats scream, and some lack a horn.
    fn finish_set_up(store: &mut impl Store, id: EntityId) {
        let Parts { body, level, .. } = store.parts(id);
        body.flags.set(BodyFlag::Screaming, level.random.double() < SCREAMING_CHANCE);
        if !body.facts.has(EntityFlag::Baby) && level.random.float() < ONE_HORN_CHANCE {
            body.flags.set(if level.random.boolean() { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        }
    }

    /// A kid screams if the parent that it takes after does, and now and then of itself.
    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        // A spawn egg has one goat for both parents, and the game still picks one of them.
        if parents.parent == parents.partner {
            store.level_mut().random.discard(1, DrawKind::Bool);
        }
        let screams = store.body(parents.model()).has(BodyFlag::Screaming)
            || store.level_mut().random.double() < SCREAMING_CHANCE;
        store.body_mut(id).flags.set(BodyFlag::Screaming, screams);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        keys.load_flags(&FLAGS, &mut store.body_mut(id).flags);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saving::save_flags(&FLAGS, store.body(id).flags, saved);
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        if click.holds(store, items::BUCKET) && !store.facts(id).has(EntityFlag::Baby) {
            let sound = if screams(store, id) { "entity.goat.screaming.milk" } else { "entity.goat.milk" };
            sounds::play_around(store, click.player, sound);
            click.exchange(store, ItemStack::new(items::MILK_BUCKET, 1));
            return true;
        }
        let is_taken = feeding::feed(store, id, click);
        // The game plays it once more, unless that was the last of the food.
        if is_taken && feeding::holds_food(store, id, click) {
            Self::play_eating_sound(store, id);
        }
        is_taken
    }

    fn play_eating_sound(store: &mut impl Store, id: EntityId) {
        sounds::munch(store, id, if screams(store, id) { "entity.goat.screaming.eat" } else { "entity.goat.eat" });
    }

    fn own_sound(store: &impl Store, id: EntityId, sound: BodySound) -> Option<&'static str> {
        match sound {
            _ if !screams(store, id) => None,
            BodySound::Ambient => Some("entity.goat.screaming.ambient"),
            BodySound::Hurt => Some("entity.goat.screaming.hurt"),
            BodySound::Death => Some("entity.goat.screaming.death"),
            _ => None,
        }
    }
}

fn screams(store: &impl Store, id: EntityId) -> bool {
    store.body(id).has(BodyFlag::Screaming)
}
