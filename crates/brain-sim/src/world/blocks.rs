//! What follows from a block's change, and the blocks that keep state: containers and bells.

use brain_core::Random;
use brain_host::{Aabb, BlockKey, BlockPos, EntityId, Event, Vec3};

use super::block_entities::Container;
use super::store::Shelf;
use super::{Deed, Happening, World};
use crate::catalog::ItemStack;
use crate::rulebook::Noise;
use crate::scene::Contents;
use crate::terrain::{Cause, Change};

impl World<'_> {
    /// Brings points of interest, containers, drops and paths up to date with the terrain.
    pub(crate) fn notice_block_changes(&mut self) {
        let mut changes = std::mem::take(&mut self.changes);
        self.terrain.take_changes(&mut changes);
        for &change in &changes {
            self.notice(change);
        }
        let blocks = &self.book.catalog.blocks;
        changes.retain(|change| blocks.shape(change.old) != blocks.shape(change.new));
        if !changes.is_empty() {
            self.reconsider_paths(&changes);
        }
        changes.clear();
        self.changes = changes;
    }

    /// Replaces what a container holds.
    pub(crate) fn stock_container(&mut self, pos: BlockPos, contents: &Contents) {
        let Some(container) = self.containers.get_mut(&pos) else { return };
        for (index, slot) in (0..).zip(&mut container.slots) {
            *slot = contents.iter().rfind(|(place, _)| *place == index).map(|(_, stack)| stack.clone());
        }
    }

    /// Rings a bell. It is heard when the next tick begins.
    pub(crate) fn ring_bell(&mut self, pos: BlockPos, ringer: Option<EntityId>) {
        if self.terrain.info(pos).block.is(BlockKey::Bell) {
            self.bells.entry(pos).or_default().is_swinging = true;
            self.emit(Noise::BlockChange, pos.center(), ringer);
        }
    }

    pub(super) fn sound_bells(&mut self) {
        const SEARCH_RADIUS: f64 = 48.0;
        const SEARCH_INTERVAL: i64 = 60;
        const EARSHOT: f64 = 32.0;
        for (pos, bell) in self.bells.iter_mut().filter(|(_, bell)| bell.is_swinging) {
            bell.is_swinging = false;
            if bell.looked_at.is_none_or(|time| self.info.time > time + SEARCH_INTERVAL) {
                bell.looked_at = Some(self.info.time);
                bell.listeners.clear();
                let around = Aabb::of_block(*pos).grown(SEARCH_RADIUS, SEARCH_RADIUS);
                self.entities.overlapping(Shelf::Living, around, &mut bell.listeners);
            }
            for &id in &bell.listeners {
                if self.entities.is_alive(id) && pos.center().closer_than(self.entities.facts(id).position, EARSHOT) {
                    self.mail.push_back((id, Event::BellHeard));
                    self.log.push(Happening::Did(id, Deed::HeardBell));
                }
            }
        }
    }

    fn notice(&mut self, Change { pos, old, new, cause }: Change) {
        let catalog = &*self.book.catalog;
        let (was, is) = (&catalog.blocks[old], &catalog.blocks[new]);
        self.log.push(Happening::BlockChanged { old, new });
        if was.poi != is.poi {
            self.pois.set(pos, is.poi);
        }
        self.incubate(pos);
        if was.id == is.id {
            return;
        }
        if was.block.is(BlockKey::Frogspawn) || is.block.is(BlockKey::Frogspawn) {
            self.notice_frogspawn(pos);
        }
        if was.block.is(BlockKey::Bell) {
            self.bells.shift_remove(&pos);
        }
        let removed = (catalog.blocks[was.id].slots > 0).then(|| self.containers.swap_remove(&pos)).flatten();
        if let slots @ 1.. = catalog.blocks[is.id].slots {
            self.containers_placed += 1;
            let (serial, slots) = (self.containers_placed, vec![None; slots.into()]);
            self.containers.insert(pos, Container { serial, slots, openers: Vec::new() });
        }
        if cause == Cause::Reverted {
            self.lift_onto(pos);
        }
        if cause == Cause::Broken {
            if !self.book.response(was).dampens {
                self.emit(Noise::BlockDestroy, pos.center(), None);
            }
            let drops = self.rules.block_drops.then(|| catalog.loot.crop_drops(was, &mut self.random));
            let spilled = removed.into_iter().flat_map(|container| container.slots).flatten();
            drops.into_iter().flatten().chain(spilled).for_each(|stack| self.pop_out(pos, stack));
        }
    }

    /// Drops a stack from somewhere near the middle of a block.
    fn pop_out(&mut self, pos: BlockPos, stack: ItemStack) {
        const SCATTER: f64 = 0.5;
        const HALF_AN_ITEM: f64 = 0.125;
        let mut scatter = || (self.random.double() - 0.5) * SCATTER;
        let point = pos.center() + Vec3::new(scatter(), scatter() - HALF_AN_ITEM, scatter());
        self.drop_item(point, stack);
    }

    fn reconsider_paths(&mut self, changes: &[Change]) {
        for index in 0..self.entities.order().len() {
            let id = self.entities.order()[index];
            if !self.entities[id].pilot.as_ref().is_some_and(|pilot| pilot.navigator.is_following()) {
                continue;
            }
            self.navigate(id, id, |navigator, cx| {
                for change in changes {
                    if navigator.is_affected_by(change.pos, cx.mover.position) {
                        navigator.recompute(cx);
                    }
                }
            });
        }
    }
}
