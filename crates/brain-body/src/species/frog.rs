//! A frog's body: its variant.

use brain_core::{Compound, Tag};
use brain_data::{Climate, LootEntity, bare};
use brain_host::{Birth, EntityId, Key};

use super::Hooks;
use crate::chance::DrawKind;
use crate::saving::Keys;
use crate::sounds;
use crate::store::Store;

/// What only a frog has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Frog {
    /// Its color, which is that of its froglights too.
    pub variant: Climate,
}

impl Default for Frog {
    fn default() -> Self {
        Self { variant: Climate::Temperate }
    }
}

impl Hooks for Frog {
    /// Its variant is picked among those that suit the biome, and one does.
    fn set_up(store: &mut impl Store, id: EntityId) {
        store.level_mut().random.discard(1, DrawKind::Int(1));
        set_variant(store, id, Some(store.biome(store.facts(id).block()).frog));
    }

    /// The game makes a frog and gives it its cooldown, before it finds that there are no baby frogs.
    fn birth_from_egg(store: &mut impl Store, _: EntityId) -> Option<Birth> {
        store.level_mut().entities_made += 1;
        store.level_mut().random.discard(1, DrawKind::Int(41));
        None
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        set_variant(store, id, keys.text("variant").and_then(|name| Climate::named(bare(name))));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let frog = store.body(id).own.get::<Self>();
        saved.extend(frog.map(|frog| ("variant".into(), Tag::String(format!("minecraft:{}", frog.variant.path())))));
    }

    fn play_eating_sound(store: &mut impl Store, id: EntityId) {
        sounds::play_with(store, id, "entity.frog.eat", 2.0, 1.0);
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        if let Some(frog) = store.body(id).own.get::<Self>() {
            entity.variant = frog.variant;
        }
    }

    /// Its pitch carries over from tick to tick while its tongue's target is there.
    fn after_brain(store: &mut impl Store, id: EntityId) {
        let has_target = store.body(id).posture().tongue_target.is_some_and(|target| store.get(target).is_some());
        if let Some(pilot) = store.body_mut(id).pilot_mut() {
            pilot.controls.look.holds_pitch = has_target;
        }
    }
}

fn set_variant(store: &mut impl Store, id: EntityId, variant: Option<Climate>) {
    if let Some((frog, variant)) = store.body_mut(id).own.get_mut::<Frog>().zip(variant) {
        frog.variant = variant;
    }
}
