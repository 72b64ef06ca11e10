//! A cat, which has no mind here and can only have been told to sit.

use brain_core::Compound;
use brain_host::EntityId;

use super::Hooks;
use crate::saving::{Keys, flag, set};
use crate::store::Store;

/// What only a cat has.
#[derive(Clone, Debug, Default)]
pub struct Cat {
    /// It keeps a chest under it shut.
    pub is_sitting: bool,
}

impl Hooks for Cat {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(cat) = store.body_mut(id).own.get_mut::<Self>() {
            set(&mut cat.is_sitting, keys.flag("Sitting"));
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(store.body(id).own.get::<Self>().map(|cat| ("Sitting".into(), flag(cat.is_sitting))));
    }
}
