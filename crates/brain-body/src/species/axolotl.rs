//! An axolotl's body.

use brain_core::{Compound, Random, Tag};
use brain_host::EntityId;

use super::Hooks;
use crate::saving::Keys;
use crate::store::Store;

/// Of the five variants, all but blue are found in the wild.
const COMMON_VARIANTS: i32 = 4;

/// What only an axolotl has.
#[derive(Clone, Debug, Default)]
pub struct Axolotl {
    /// Lucy, wild, gold, cyan or blue, from 0.
    variant: i32,
}

impl Hooks for Axolotl {
    /// A group has two variants, and each of its members one of those.
    fn set_up(store: &mut impl Store, id: EntityId) {
        let random = &mut store.level_mut().random;
        let of_group = [(); 2].map(|()| random.int_below(COMMON_VARIANTS));
        let variant = of_group[random.index(of_group.len()).unwrap_or(0)];
        if let Some(axolotl) = store.body_mut(id).own.get_mut::<Self>() {
            axolotl.variant = variant;
        }
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some((axolotl, variant)) = store.body_mut(id).own.get_mut::<Self>().zip(keys.int("Variant")) {
            axolotl.variant = variant;
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(store.body(id).own.get::<Self>().map(|it| ("Variant".into(), Tag::Int(it.variant))));
    }

    fn flinches_first(_: &impl Store, _: EntityId) -> bool {
        true
    }
}
