//! Finding registry entries by the names that files and commands have for them.

use super::generated::{activities, memories, sensors};
use crate::{Activity, AnyMemory, SensorType};

/// The game's activity of a name, with or without `minecraft:`.
pub fn activity_named(name: &str) -> Option<Activity> {
    find(activities::ALL, Activity::name, name)
}

/// The game's memory of a registered name, such as `mobs`, with or without `minecraft:`.
pub fn memory_named(name: &str) -> Option<AnyMemory> {
    find(memories::ALL, AnyMemory::name, name)
}

/// The game's kind of sensor of a name, with or without `minecraft:`.
pub fn sensor_named(name: &str) -> Option<SensorType> {
    find(sensors::ALL, SensorType::name, name)
}

fn find<T: Copy>(registry: &[T], name_of: fn(T) -> &'static str, name: &str) -> Option<T> {
    let path = name.strip_prefix("minecraft:").unwrap_or(name);
    registry.iter().copied().find(|&entry| name_of(entry) == path)
}

#[test]
fn entries_are_found_by_their_registered_names() {
    assert_eq!(activity_named("minecraft:admire_item"), Some(activities::ADMIRE_ITEM));
    assert_eq!(memory_named("mobs"), Some(memories::NEAREST_LIVING_ENTITIES.any()));
    assert_eq!(sensor_named("hurt_by"), Some(sensors::HURT_BY));
    assert_eq!((activity_named("cats:idle"), memory_named("nearest_living_entities")), (None, None));
}
