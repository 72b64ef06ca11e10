//! A goat's body: its voice and its horns.

use brain_core::{Compound, Random};
use brain_data::{ItemStack, items};
use brain_host::{BodyFlag, EntityId, Horn, Looks, Toss};

use super::{Hooks, Parents};
use crate::saving::{self, Keys};
use crate::store::{Parts, Store};
use crate::{feeding, sounds, stacks};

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
    /// The item has no instrument, which only a player could hear.
    pub(crate) fn drop_horn(store: &mut impl Store, id: EntityId, horn: Horn, toss: Toss) {
        store.body_mut(id).flags.set(if horn == Horn::Left { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        let horn = stacks::made(store, ItemStack::new(items::GOAT_HORN, 1));
        stacks::throw_item(store, toss, horn);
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
        if level.random.float() < ONE_HORN_CHANCE {
            body.flags.set(if level.random.boolean() { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        }
    }

    /// A kid screams if the parent that it takes after does, and now and then of itself.
    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let model = if parents.looks == Looks::Partner { parents.partner } else { parents.parent };
        let screams =
            store.body(model).has(BodyFlag::Screaming) || store.level_mut().random.double() < SCREAMING_CHANCE;
        store.body_mut(id).flags.set(BodyFlag::Screaming, screams);
    }

    /// The game plays its eating sound a second time, unless the food has run out.
    fn interact(store: &mut impl Store, id: EntityId, player: EntityId) -> bool {
        let food = stacks::held_item(store, player);
        let is_fed = feeding::feed(store, id, player);
        if is_fed {
            sounds::munch(store, id);
            if stacks::held_item(store, player) == food {
                sounds::munch(store, id);
            }
        }
        is_fed
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        keys.load_flags(&FLAGS, &mut store.body_mut(id).flags);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saving::save_flags(&FLAGS, store.body(id).flags, saved);
    }
}
