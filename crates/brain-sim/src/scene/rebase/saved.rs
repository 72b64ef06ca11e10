//! Where an entity's data has positions and game times. Memories are known by their shape, so another mod's count too.

use brain_data::bare;
use brain_host::BlockPos;
use valence_nbt::{Compound, List, Value};

use crate::files::nbt;

/// Each is 0 for "never".
const TIME_KEYS: [&str; 2] = ["LastGossipDecay", "LastRestock"];

/// Replaces each position by what `change` makes of it, given its name. `None` removes it.
pub(super) fn for_each_position(entity: &mut Compound, change: &mut impl FnMut(&str, BlockPos) -> Option<BlockPos>) {
    if let Some(home) = position(entity, "home_pos") {
        match change("home_pos", home) {
            Some(home) => entity.insert("home_pos", block(home)),
            None => entity.remove("home_pos"),
        };
    }
    let Some(memories) = memories(entity) else { return };
    memories.retain(|id, entry| {
        let mut change = |pos| change(bare(id), pos);
        match value_of(entry) {
            Value::Compound(site) => keeps_site(site, &mut change),
            Value::List(List::Compound(sites)) => {
                sites.retain_mut(|site| keeps_site(site, &mut change));
                true
            }
            Value::IntArray(ints) if ints.len() == 3 => {
                change(BlockPos::new(ints[0], ints[1], ints[2])).map(|pos| *ints = vec![pos.x, pos.y, pos.z]).is_some()
            }
            _ => true,
        }
    });
}

/// Shows `change` each game time in the past, with its name. Every long among the game's own memories is one.
pub(super) fn for_each_time(entity: &mut Compound, change: &mut impl FnMut(&str, &mut i64)) {
    for key in TIME_KEYS {
        if let Some(Value::Long(time @ 1..)) = entity.get_mut(key) {
            change(key, time);
        }
    }
    for (id, entry) in memories(entity).into_iter().flatten().filter(|(id, _)| !bare(id).contains(':')) {
        if let Value::Long(time) = value_of(entry) {
            change(bare(id), time);
        }
    }
}

pub(super) fn block(pos: BlockPos) -> Value {
    Value::IntArray(vec![pos.x, pos.y, pos.z])
}

/// The scene is an overworld, wherever the build stood.
fn keeps_site(site: &mut Compound, change: &mut impl FnMut(BlockPos) -> Option<BlockPos>) -> bool {
    let Some(pos) = position(site, "pos").filter(|_| site.contains_key("dimension")) else { return true };
    let Some(pos) = change(pos) else { return false };
    site.insert("pos", block(pos));
    site.insert("dimension", "minecraft:overworld");
    true
}

fn position(nbt: &Compound, key: &str) -> Option<BlockPos> {
    nbt::numbers(nbt, key).ok()?.map(|[x, y, z]| BlockPos::new(x as i32, y as i32, z as i32))
}

fn memories(entity: &mut Compound) -> Option<&mut Compound> {
    ["Brain", "memories"].into_iter().try_fold(entity, |outer, key| match outer.get_mut(key) {
        Some(Value::Compound(inner)) => Some(inner),
        _ => None,
    })
}

/// Before 1.16 a value stood alone.
fn value_of(entry: &mut Value) -> &mut Value {
    let is_wrapped = matches!(entry, Value::Compound(wrapper) if wrapper.contains_key("value"));
    match (entry, is_wrapped) {
        (Value::Compound(wrapper), true) => &mut wrapper["value"],
        (bare, _) => bare,
    }
}
