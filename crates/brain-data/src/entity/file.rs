//! The entity file, as it is written.

use brain_host::{Attribute, EntityKeys, EntityType, Key, MobCategory, Pose, Size, SoundCategory, Vec3};
use brain_nav::{Controls, Profile};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::EntityTypeId;
use super::record::{Breath, EntityRecord, EntityTrait, Growth, Locomotion, Sounds, Stature};
use crate::attributes::{Attributes, Operation};
use crate::loot::LootTableId;
use crate::names::Table;
use crate::tag_sets::{Tag, game_events_in};
use crate::tags::{Registry, Tags};

const USUAL_AIR: i32 = 300;
const USUAL_NEWBORN_AGE: i32 = -24_000;
/// Attributes that every living type has, with the base value of those that list none.
const USUAL_ATTRIBUTES: [(Attribute, f64); 6] = [
    (Attribute::Armor, 0.0),
    (Attribute::ArmorToughness, 0.0),
    (Attribute::AttackKnockback, 0.0),
    (Attribute::FallDamageMultiplier, 1.0),
    (Attribute::SafeFallDistance, 3.0),
    (Attribute::Scale, 1.0),
];

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct EntityFile {
    entities: Table<EntityRow>,
    pub(crate) damage_types: Vec<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EntityRow {
    category: &'static str,
    is: Vec<&'static str>,
    adult: StatureRow,
    baby: Option<StatureRow>,
    growth: Growth,
    newborn_age: Option<i32>,
    baby_modifier: Option<ModifierRow>,
    baby_attack_damage: Option<f64>,
    locomotion: Locomotion,
    breath: Breath,
    air: Option<i32>,
    food: Option<&'static str>,
    inventory: usize,
    fall_allowance: f64,
    riders: Option<usize>,
    zombifies_to: Option<&'static str>,
    listens_for: Option<&'static str>,
    sound_source: Option<&'static str>,
    loot_table: Option<&'static str>,
    attributes: Table<f64>,
    // These three reach `brain-nav` as generated code.
    #[serde(rename = "penalties")]
    _penalties: IgnoredAny,
    #[serde(rename = "navigation")]
    _navigation: IgnoredAny,
    #[serde(rename = "baby_navigation")]
    _baby_navigation: IgnoredAny,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, bound(deserialize = "'de: 'static"))]
struct StatureRow {
    size: [f32; 3],
    poses: Table<[f32; 3]>,
    seats: Vec<[f64; 3]>,
    experience: i32,
    hangs: f64,
    sounds: Sounds,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ModifierRow {
    attribute: &'static str,
    operation: &'static str,
    amount: f64,
}

impl EntityFile {
    pub(super) fn records(&self, tags: &Tags) -> impl Iterator<Item = EntityRecord> {
        self.entities.iter().map(|(&name, row)| self.record(name, row, tags))
    }

    fn id_of(&self, name: &str) -> EntityTypeId {
        EntityTypeId(self.entities.get_index_of(name).expect("records name known types") as u16)
    }

    fn record(&self, name: &'static str, row: &EntityRow, tags: &Tags) -> EntityRecord {
        let id = self.id_of(name);
        let keys = EntityKeys::matching(|key| tags.matches(Registry::EntityType, key, name));
        let traits: brain_host::KeySet<_> = row.is.iter().map(|name| known::<EntityTrait>(name)).collect();
        let usual = |wanted| USUAL_ATTRIBUTES.into_iter().find_map(|(usual, base)| (usual == wanted).then_some(base));
        let base = |attribute: Attribute| row.attributes.get(attribute.path()).copied().or_else(|| usual(attribute));
        let is_amphibious = tags.has(Registry::EntityType, "can_breathe_under_water", name);
        EntityRecord {
            id,
            name,
            facts: EntityType::new(id.0.into(), known::<MobCategory>(row.category), keys),
            traits,
            adult: row.adult.bind(),
            baby: row.baby.as_ref().map(StatureRow::bind),
            attributes: Attributes::new(|attribute| base(attribute).filter(|_| traits.contains(EntityTrait::Living))),
            baby_modifier: row
                .baby_modifier
                .as_ref()
                .map(|it| known::<Operation>(it.operation).of(known(it.attribute), it.amount)),
            baby_attack_damage: row.baby_attack_damage,
            navigation: Profile::vanilla(name).zip(Controls::vanilla(name)),
            locomotion: row.locomotion,
            breath: if row.breath == Breath::Air && is_amphibious { Breath::Anywhere } else { row.breath },
            air: row.air.unwrap_or(USUAL_AIR),
            growth: row.growth,
            newborn_age: row.newborn_age.unwrap_or(USUAL_NEWBORN_AGE),
            food: row.food.map(|tag| Tag::named(tag).expect("foods are known tags")),
            other_food: Vec::new(),
            inventory_slots: row.inventory,
            fall_allowance: row.fall_allowance,
            riders: row.riders.unwrap_or(1),
            listens_for: row.listens_for.map(|tag| game_events_in(tags, tag)).unwrap_or_default(),
            zombifies_to: row.zombifies_to.map(|name| self.id_of(name)),
            sound_source: row.sound_source.map_or(SoundCategory::Neutral, known),
            loot_table: row.loot_table.map(|name| LootTableId::find(name).expect("records name known loot tables")),
        }
    }
}

impl StatureRow {
    fn bind(&self) -> Stature {
        let size = |&[width, height, eye_height]: &[f32; 3]| Size { width, height, eye_height };
        Stature {
            size: size(&self.size),
            poses: self.poses.iter().map(|(pose, numbers)| (known::<Pose>(pose), size(numbers))).collect(),
            seats: self.seats.iter().map(|&seat| Vec3::from(seat)).collect(),
            hangs: self.hangs,
            experience: self.experience,
            sounds: self.sounds,
        }
    }
}

fn known<K: Key>(name: &str) -> K {
    K::named(name).expect("records use known names")
}
