//! The size of a slime or magma cube.

use brain_core::{Compound, Random, Tag};
use brain_data::LootEntity;
use brain_host::{Attribute, EntityId};

use super::Hooks;
use crate::saving::Keys;
use crate::shape::refresh_body;
use crate::store::Store;

/// A new one has the size 1, 2 or 4.
const SPAWN_SIZES: i32 = 3;

/// What only a slime or magma cube has.
#[derive(Clone, Debug, Default)]
pub struct Cube {
    size: u8,
}

impl Cube {
    /// How many times as large as the smallest it is.
    pub fn size(&self) -> u8 {
        self.size
    }
}

impl Hooks for Cube {
    fn on_created(store: &mut impl Store, id: EntityId) {
        set_size(store, id, 1);
    }

    fn set_up(store: &mut impl Store, id: EntityId) {
        let size = 1 << store.level_mut().random.int_below(SPAWN_SIZES);
        set_size(store, id, size);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        if let Some(size) = keys.int("Size") {
            set_size(store, id, size.clamp(0, 126) as u8 + 1);
        }
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        saved.extend(store.body(id).own.get::<Self>().map(|cube| ("Size".into(), Tag::Int(i32::from(cube.size) - 1))));
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        entity.cube_size = store.body(id).own.get::<Self>().map(Self::size);
    }

    fn size_factor(store: &impl Store, id: EntityId) -> f32 {
        store.body(id).own.get::<Self>().map_or(1.0, |cube| cube.size.into())
    }
}

/// Gives it a size, with the health that goes with it.
fn set_size(store: &mut impl Store, id: EntityId, size: u8) {
    let body = store.body_mut(id);
    let Some((cube, living)) = body.own.get_mut::<Cube>().zip(body.living.as_mut()) else { return };
    let health = f64::from(size).powi(2);
    living.attributes.set_base(Attribute::MaxHealth, health);
    (cube.size, living.vitals.health) = (size, health as f32);
    refresh_body(store, id);
}
