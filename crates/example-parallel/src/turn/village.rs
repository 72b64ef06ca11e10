//! Tickets, beds, births, golems and fields. Each call that answers reserves first, and then queues.

use brain_body::sleeping::{LYING_HEIGHT, stand_up_spot};
use brain_body::species::Villager;
use brain_data::property::{AGE, LEVEL, OCCUPIED, OPEN};
use brain_data::{BlockState, BlockTrait, Family, ItemStack, LootContext, blocks, items};
use brain_host::{
    Birth, BlockPos, Career, EntityId, Farming, GlobalPos, Items, Poi, PoiLookup, PoiQuery, Pois, Profession, Section,
    Sink, Slot, Source, Vec3, Village,
};

use super::{Turn, Write};
use crate::ledger::Feat;
use crate::reservations::Stock;

impl Pois for Turn<'_> {
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>) {
        self.snapshot.pois.scan(query, found);
    }

    fn at(&mut self, site: GlobalPos) -> PoiLookup {
        self.snapshot.pois.at(site.pos).map_or(PoiLookup::Absent, PoiLookup::Found)
    }

    fn take(&mut self, pos: BlockPos) -> bool {
        let free = self.snapshot.pois.at(pos).map_or(0, |poi| poi.free_tickets);
        self.queue_if_reserved(Stock::Tickets(pos), free.into(), Write::TakeTicket(pos))
    }

    fn release(&mut self, site: GlobalPos) {
        self.queue(Write::ReleaseTicket(site.pos));
    }

    fn village_distance(&mut self, section: Section) -> u8 {
        self.snapshot.pois.village_distance(section)
    }
}

impl Village for Turn<'_> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        Some(self.facts(villager)?.body.own.get::<Villager>()?.career)
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        let Some(villager) = self.me.body.own.get_mut::<Villager>() else { return false };
        villager.career.profession = profession;
        true
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        let state = self.state_at(bed);
        (state.is_a(Family::Bed) && self.replace(bed, state.with(OCCUPIED, true))).then(|| {
            self.ledger().count(Feat::Sleep);
            self.me.set_bed(Some(bed));
            self.me.body.facts.position = bed.bottom_center().up(LYING_HEIGHT);
            self.me.body.facts.position
        })
    }

    fn wake(&mut self) -> Vec3 {
        if let Some(bed) = self.me.bed() {
            self.queue(Write::SetBlock(bed, self.state_at(bed).with(OCCUPIED, false)));
            self.me.set_bed(None);
            let body = &mut self.me.body;
            let spot = stand_up_spot(&self.snapshot.blocks, bed, body.steering.yaw, body.facts.size);
            body.facts.position = spot.unwrap_or(body.facts.position);
        }
        self.me.body.facts.position
    }

    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool {
        let is_born = self.queue_if_reserved(Stock::Room, self.snapshot.room, Write::Bear { partner, birth });
        if is_born {
            self.ledger().birth([self.own.id, partner], self.snapshot.time);
        }
        is_born
    }

    fn summon_golem(&mut self, feet: BlockPos) -> bool {
        let is_summoned = self.queue_if_reserved(Stock::Block(feet), 1, Write::SummonGolem(feet));
        if is_summoned {
            self.ledger().golem(self.own.id, self.me.body.facts.bounds(), self.snapshot);
        }
        is_summoned
    }
}

const FULL_COMPOSTER: u8 = 8;

/// Crops grow only with bone meal, a stage at a time, and every item raises a composter.
impl Farming for Turn<'_> {
    fn harvest(&mut self, pos: BlockPos) {
        let crop = self.state_at(pos);
        if self.info_at(pos).is(BlockTrait::Ripe)
            && self.replace(pos, BlockState::AIR)
            && let Some(table) = self.snapshot.catalog().blocks[crop.block()].loot_table
        {
            self.drop_loot(table, &LootContext::of_block(crop), pos.bottom_center());
        }
    }

    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool {
        let crop = self.held(seeds).and_then(|stack| self.snapshot.catalog().items[stack.item].plants);
        self.state_at(pos) == BlockState::AIR && crop.is_some_and(|crop| self.spend_on(seeds, pos, crop))
    }

    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool {
        let crop = self.state_at(pos);
        crop.is_a(Family::Crop)
            && crop.get(AGE).is_some_and(|age| self.spend_on(bone_meal, pos, crop.with(AGE, age + 1)))
    }

    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8 {
        let level = self.info_at(pos).block.composter_level;
        let raised = if level + 2 < FULL_COMPOSTER { level + 1 } else { FULL_COMPOSTER };
        let composter = self.state_at(pos);
        if composter.block() == blocks::COMPOSTER && self.spend_on(item, pos, composter.with(LEVEL, raised)) {
            raised
        } else {
            level
        }
    }

    fn empty_composter(&mut self, pos: BlockPos) {
        if self.info_at(pos).block.composter_level == FULL_COMPOSTER && self.replace(pos, blocks::COMPOSTER.into()) {
            self.make(ItemStack::new(items::BONE_MEAL, 1), pos.above().bottom_center());
        }
    }
}

impl Turn<'_> {
    /// A door promises nothing, so it needs no reservation: the last to land wins.
    pub(super) fn swing_door(&mut self, pos: BlockPos, is_open: bool) {
        for half in [pos.below(), pos, pos.above()] {
            let state = self.state_at(half);
            if state.is_a(Family::Door) {
                self.queue(Write::SetBlock(half, state.with(OPEN, is_open)));
            }
        }
    }

    fn queue_if_reserved(&mut self, stock: Stock, supply: u32, write: Write) -> bool {
        let is_reserved = self.reserve_one(stock, supply);
        if is_reserved {
            self.queue(write);
        }
        is_reserved
    }

    /// The first mob to change a block has it to itself for the rest of the tick.
    fn replace(&mut self, pos: BlockPos, new: BlockState) -> bool {
        let is_replaced = self.state_at(pos) != new
            && (self.own.queue.block_at(pos).is_some() || self.reserve_one(Stock::Block(pos), 1));
        if is_replaced {
            self.queue(Write::SetBlock(pos, new));
        }
        is_replaced
    }

    fn spend_on(&mut self, item: Slot, pos: BlockPos, new: BlockState) -> bool {
        self.held(item).is_some() && self.replace(pos, new) && self.transfer(Source::Slot(item), Sink::Void, 1) == 1
    }
}
