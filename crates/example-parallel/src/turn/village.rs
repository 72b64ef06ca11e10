//! Tickets, beds, births, golems and fields. Each call that answers reserves first, and then queues.

use brain_host::{
    Birth, BlockPos, Career, EntityId, Farming, GlobalPos, ItemKey, Items, Poi, PoiLookup, PoiQuery, Pois, Profession,
    Section, Sink, Slot, Source, Vec3, Village,
};

use super::{Turn, Write};
use crate::content::{BlockState, Pile};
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

const MATTRESS: f64 = 0.6875;

impl Village for Turn<'_> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        self.facts(villager).map(|facts| Career::new(facts.profession))
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        self.me.profession = profession;
        true
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        self.replace(bed, BlockState::Bed, BlockState::OccupiedBed).then(|| {
            self.ledger().count(Feat::Sleep);
            self.me.set_bed(Some(bed));
            self.me.entity.position = bed.bottom_center().up(MATTRESS);
            self.me.entity.position
        })
    }

    fn wake(&mut self) -> Vec3 {
        if let Some(bed) = self.me.bed {
            self.queue(Write::SetBlock(bed, BlockState::Bed));
            self.me.set_bed(None);
            self.me.entity.position = bed.bottom_center();
        }
        self.me.entity.position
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
            self.ledger().golem(self.own.id, self.me.entity.bounds(), self.snapshot);
        }
        is_summoned
    }
}

const FULL_COMPOSTER: u8 = 8;

/// Crops grow only with bone meal, and every item raises a composter.
impl Farming for Turn<'_> {
    fn harvest(&mut self, pos: BlockPos) {
        if self.replace(pos, BlockState::Wheat, BlockState::Air) {
            self.make(Pile::of(ItemKey::Wheat, 1), pos.bottom_center());
            self.make(Pile::of(ItemKey::WheatSeeds, 2), pos.bottom_center());
        }
    }

    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool {
        self.state_at(pos.below()) == BlockState::Farmland
            && self.spend_on(seeds, pos, BlockState::Air, BlockState::Seedling)
    }

    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool {
        self.spend_on(bone_meal, pos, BlockState::Seedling, BlockState::Wheat)
    }

    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8 {
        let old @ BlockState::Composter(level) = self.state_at(pos) else { return 0 };
        let raised = if level + 2 < FULL_COMPOSTER { level + 1 } else { FULL_COMPOSTER };
        if self.spend_on(item, pos, old, BlockState::Composter(raised)) { raised } else { level }
    }

    fn empty_composter(&mut self, pos: BlockPos) {
        if self.replace(pos, BlockState::Composter(FULL_COMPOSTER), BlockState::Composter(0)) {
            self.make(Pile::of(ItemKey::BoneMeal, 1), pos.bottom_center());
        }
    }
}

impl Turn<'_> {
    /// A door promises nothing, so it needs no reservation: the last to land wins.
    pub(super) fn swing_door(&mut self, pos: BlockPos, old: BlockState, new: BlockState) {
        for half in [pos.below(), pos, pos.above()] {
            if self.state_at(half) == old {
                self.queue(Write::SetBlock(half, new));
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
    fn replace(&mut self, pos: BlockPos, old: BlockState, new: BlockState) -> bool {
        let is_replaced = self.state_at(pos) == old
            && (self.own.queue.block_at(pos).is_some() || self.reserve_one(Stock::Block(pos), 1));
        if is_replaced {
            self.queue(Write::SetBlock(pos, new));
        }
        is_replaced
    }

    fn spend_on(&mut self, item: Slot, pos: BlockPos, old: BlockState, new: BlockState) -> bool {
        self.pile(item).is_some()
            && self.replace(pos, old, new)
            && self.transfer(Source::Slot(item), Sink::Void, 1) == 1
    }
}
