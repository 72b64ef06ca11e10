//! Stacks and chests.

use brain_host::{Aabb, BlockPos, Chest, Containers, Gear, Items, Key, Likeness, Sink, Slot, Source, Vec3};
use valence_nbt::Value;

use super::BodyHost;
use crate::catalog::{Family, Flag, ItemStack};

impl Items for BodyHost<'_, '_> {
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        let Some(mut stack) = self.supply(from).filter(|_| count > 0) else { return 0 };
        stack.count = stack.count.min(count);
        let (world, all) = (&mut *self.world, stack.count);
        #[cfg(test)]
        let item = stack.item;
        let moved = match to {
            Sink::Slot(slot) => world.put(slot, &stack),
            Sink::Inventory => world.stow(self.id, &stack),
            Sink::Drop(point) => {
                world.drop_item(point, stack);
                all
            }
            Sink::Throw(toss) => {
                world.throw_item(toss, stack);
                all
            }
            Sink::Player(player) if world.entities.get(player).is_some() => world.stow(player, &stack),
            Sink::Void => all,
            _ => 0,
        };
        // What lands on the ground has been booked as new.
        #[cfg(test)]
        for (applies, sign) in
            [(!matches!(from, Source::Slot(_)), 1), (matches!(to, Sink::Void | Sink::Drop(_) | Sink::Throw(_)), -1)]
        {
            world.book_item(item, i64::from(applies) * sign * i64::from(moved));
        }
        if let Source::Slot(slot) = from {
            world.use_up(slot, moved);
        }
        moved
    }

    fn gear(&self, slot: Slot) -> Option<Gear> {
        let stack = self.world.stack(slot)?;
        let mut gear = self.world.book.catalog.items[stack.item].gear;
        if let Some(Value::Compound(enchantments)) = component(stack, "minecraft:enchantments") {
            gear.enchantments = enchantments.len() as u32;
            gear.is_bound = enchantments.keys().any(|name| name.ends_with("binding_curse"));
        }
        gear.wear = component(stack, "minecraft:damage").and_then(Value::as_i32).unwrap_or(0).max(0) as u32;
        gear.is_named = component(stack, "minecraft:custom_name").is_some();
        if let Slot::Equipment(owner, place) = slot {
            gear.drop_chance = self.world.entities[owner].belongings.drop_chances[place.index()];
        }
        Some(gear)
    }

    fn alike(&self, a: Slot, b: Slot, likeness: Likeness) -> bool {
        const POTION: &str = "minecraft:potion_contents";
        self.world.stack(a).zip(self.world.stack(b)).is_some_and(|(a, b)| match likeness {
            Likeness::Potion => a.item == b.item && component(a, POTION) == component(b, POTION),
            _ => a.stacks_with(b),
        })
    }
}

impl Containers for BodyHost<'_, '_> {
    fn chests(&mut self, bounds: Aabb, found: &mut Vec<BlockPos>) {
        let is_wanted = |&pos: &BlockPos| {
            Aabb::of_block(pos).intersects(bounds) && self.world.terrain.info(pos).family == Family::Chest
        };
        found.extend(self.world.containers.keys().copied().filter(is_wanted));
    }

    fn chest(&mut self, pos: BlockPos) -> Option<Chest> {
        let (containers, terrain) = (&self.world.containers, &self.world.terrain);
        let container = containers.get(&pos).filter(|_| terrain.info(pos).family == Family::Chest)?;
        let shape = terrain.catalog().blocks.shape(terrain.get(pos)).first();
        let mut chest =
            Chest::new(container.serial, shape.unwrap_or(&Aabb::new(Vec3::ZERO, Vec3::ZERO)).moved(pos.corner()));
        chest.other_half = terrain.other_chest_half(pos);
        chest.slots *= 1 + u8::from(chest.other_half.is_some());
        chest.is_blocked = terrain.info(pos.above()).is(Flag::OpaqueCube);
        chest.has_openers = self.world.is_chest_open(pos);
        Some(chest)
    }

    fn open(&mut self, pos: BlockPos) {
        self.world.open_chest(self.id, pos);
    }

    fn close(&mut self, pos: BlockPos) {
        self.world.close_chest(self.id, pos);
    }
}

impl BodyHost<'_, '_> {
    /// All that a source can give at once.
    fn supply(&self, source: Source) -> Option<ItemStack> {
        let book = self.world.book;
        match source {
            Source::Slot(slot) | Source::CopyOf(slot) => self.world.stack(slot).cloned(),
            Source::New(key) => book.item(key).map(|item| ItemStack::new(item, book.catalog.items[item].limit)),
            Source::Offer(index) => Some(self.villager()?.offers.get(index)?.result.clone()),
            _ => None,
        }
    }
}

fn component<'a>(stack: &'a ItemStack, id: &str) -> Option<&'a Value> {
    stack.components.as_ref()?.get(id)
}
