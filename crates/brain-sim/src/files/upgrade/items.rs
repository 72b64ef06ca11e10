//! Item stacks from before 1.20.5, and items that were renamed.

use valence_nbt::{Compound, Value, compound};

use super::{Upgrader, list, rename, text};
use crate::files::limits::LARGEST_STACK;

const RENAMED: [(&str, &str); 9] = [
    ("cactus_green", "green_dye"),
    ("dandelion_yellow", "yellow_dye"),
    ("pottery_shard_archer", "archer_pottery_sherd"),
    ("pottery_shard_arms_up", "arms_up_pottery_sherd"),
    ("pottery_shard_prize", "prize_pottery_sherd"),
    ("pottery_shard_skull", "skull_pottery_sherd"),
    ("rose_red", "red_dye"),
    ("scute", "turtle_scute"),
    ("zombie_pigman_spawn_egg", "zombified_piglin_spawn_egg"),
];

impl Upgrader<'_> {
    /// Upgrades the stacks in a list, and removes those that hold nothing known.
    pub(crate) fn stacks(&mut self, holder: &mut Compound, key: &str) {
        list(holder, key).into_iter().for_each(|stacks| stacks.retain_mut(|stack| self.keeps(stack)));
    }

    /// Upgrades the stack under a key, or removes it if it holds nothing known. Returns whether it is still there.
    pub(super) fn stack(&mut self, holder: &mut Compound, key: &str) -> bool {
        let Some(Value::Compound(stack)) = holder.get_mut(key) else { return false };
        let is_kept = self.keeps(stack);
        if !is_kept {
            holder.remove(key);
        }
        is_kept
    }

    fn keeps(&mut self, stack: &mut Compound) -> bool {
        let Some(saved) = text(stack, "id").map(str::to_owned) else { return false };
        let name = self.block_name(&saved);
        let name = RENAMED.iter().find(|&&(old, _)| old == name).map_or(name, |&(_, new)| new);
        if self.catalog.items.find(name).is_none() {
            self.left_out.insert(("item", saved));
            return false;
        }
        rename(stack, &[("Count", "count")]);
        let count = stack.get("count").and_then(Value::as_i32).unwrap_or(1);
        stack.insert("id", format!("minecraft:{name}"));
        stack.insert("count", count.min(LARGEST_STACK));
        // All that matters here of the old `tag` is that it keeps unlike stacks apart.
        if let Some(tag) = stack.remove("tag") {
            stack.insert("components", compound! { "minecraft:custom_data" => tag });
        }
        count > 0 && name != "air"
    }
}
