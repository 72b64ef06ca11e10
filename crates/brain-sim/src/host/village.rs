//! What villagers need: points of interest, beds, fields, trades and bells.

use brain_core::Random;
use brain_host::{
    Birth, BlockPos, Career, EntityId, Farming, GlobalPos, ItemKey, Offer, Poi, PoiLookup, PoiQuery, Pois, Profession,
    Raid, RaidId, Raids, Section, Slot, Trading, Vec3, Village,
};

use super::BodyHost;
use crate::catalog::ItemStack;
use crate::rulebook::Noise;
use crate::scene::Trade;
use crate::terrain::Composted;
use crate::world::{Deed, Villager};

impl Pois for BodyHost<'_, '_> {
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>) {
        self.world.pois.scan(query, found);
    }

    fn at(&mut self, site: GlobalPos) -> PoiLookup {
        let found = self.world.pois.at(site.pos).filter(|_| site.dimension == self.world.info.dimension);
        found.map_or(PoiLookup::Absent, PoiLookup::Found)
    }

    fn take(&mut self, pos: BlockPos) -> bool {
        self.world.pois.take(pos)
    }

    fn release(&mut self, site: GlobalPos) {
        if site.dimension == self.world.info.dimension {
            self.world.pois.release(site.pos);
        }
    }

    fn village_distance(&mut self, section: Section) -> u8 {
        self.world.pois.village_distance(section)
    }
}

impl Village for BodyHost<'_, '_> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        Some(self.world.entities.actor(villager)?.villager.as_ref()?.career)
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        let Some(villager) = self.villager_mut() else { return false };
        villager.career.profession = profession;
        villager.offers.clear();
        self.world.note(self.id, Deed::Became(profession));
        true
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        self.world.lie_down(self.id, bed).then(|| self.world.entities.facts(self.id).position)
    }

    fn wake(&mut self) -> Vec3 {
        self.world.get_up(self.id);
        self.world.entities.facts(self.id).position
    }

    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool {
        let has_partner = self.world.entities.get(partner).is_some();
        if has_partner {
            self.world.breed(self.id, partner, Some(birth));
        }
        has_partner
    }

    fn summon_golem(&mut self, feet: BlockPos) -> bool {
        self.world.summon_golem(self.id, feet);
        true
    }

    fn may_share_job_site(&self, site: GlobalPos) -> bool {
        self.world.entities.workers.has_other_than(self.id, site)
    }
}

impl Farming for BodyHost<'_, '_> {
    fn harvest(&mut self, pos: BlockPos) {
        if self.world.terrain.break_block(pos) {
            self.world.emit(Noise::BlockDestroy, pos.center(), Some(self.id));
            self.world.notice_block_changes();
            self.world.note(self.id, Deed::Harvested);
        }
    }

    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool {
        let seed = self.world.stack(seeds).map(|stack| stack.item);
        let planted = seed.is_some_and(|seed| self.world.terrain.plant(pos, seed));
        self.spend_if(planted, seeds)
    }

    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool {
        let world = &mut *self.world;
        let took = world.stack(bone_meal).is_some() && world.terrain.fertilize(pos, &mut world.random);
        self.spend_if(took, bone_meal)
    }

    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8 {
        let world = &mut *self.world;
        let outcome =
            world.stack(item).map(|stack| stack.item).map(|item| world.terrain.compost(pos, item, &mut world.random));
        self.spend_if(outcome == Some(Composted::Consumed), item);
        self.world.terrain.compost_level(pos).unwrap_or(0)
    }

    fn empty_composter(&mut self, pos: BlockPos) {
        const ABOVE_THE_RIM: f64 = 1.01;
        const SCATTER: f32 = 0.7;
        let world = &mut *self.world;
        let Some(bone_meal) = world.book.item(ItemKey::BoneMeal).filter(|_| world.terrain.empty_composter(pos)) else {
            return;
        };
        world.notice_block_changes();
        let mut scatter = || f64::from((world.random.float() - 0.5) * SCATTER);
        let point = pos.bottom_center() + Vec3::new(scatter(), ABOVE_THE_RIM, scatter());
        world.drop_item(point, ItemStack::new(bone_meal, 1));
        world.note(self.id, Deed::Composted);
    }
}

impl Trading for BodyHost<'_, '_> {
    fn customer(&self) -> Option<EntityId> {
        self.world.customer(self.id)
    }

    fn dismiss_customer(&mut self) {
        self.villager_mut().into_iter().for_each(|villager| villager.customer = None);
    }

    fn offer(&self, index: usize) -> Option<Offer> {
        let trade = self.villager()?.offers.get(index)?;
        let mut offer = Offer::new(trade.costs.first()?.item);
        offer.second_cost = trade.costs.get(1).map(|cost| cost.item);
        (offer.is_in_stock, offer.is_used) = (trade.uses < trade.max_uses, trade.uses > 0);
        Some(offer)
    }

    fn reset_uses(&mut self) {
        if self.offers_mut().fold(false, |any_used, trade| any_used | (std::mem::take(&mut trade.uses) > 0)) {
            self.world.note(self.id, Deed::Restocked);
        }
    }

    fn update_demand(&mut self) {
        for trade in self.offers_mut() {
            trade.demand = trade.demand.saturating_add(trade.uses.saturating_mul(2).saturating_sub(trade.max_uses));
        }
    }
}

/// There are no raids, but bells ring.
impl Raids for BodyHost<'_, '_> {
    fn raid_at(&self, _: BlockPos) -> Option<Raid> {
        None
    }

    fn raid(&self, _: RaidId) -> Option<Raid> {
        None
    }

    fn ring_bell(&mut self, pos: BlockPos) {
        self.world.ring_bell(pos, Some(self.id));
    }
}

impl BodyHost<'_, '_> {
    pub(super) fn villager(&self) -> Option<&Villager> {
        self.world.entities[self.id].villager.as_ref()
    }

    fn villager_mut(&mut self) -> Option<&mut Villager> {
        self.world.entities[self.id].villager.as_mut()
    }

    fn offers_mut(&mut self) -> impl Iterator<Item = &mut Trade> {
        self.villager_mut().into_iter().flat_map(|villager| &mut villager.offers)
    }

    /// Uses up one item of a slot if a block took it, and passes that on.
    fn spend_if(&mut self, was_taken: bool, slot: Slot) -> bool {
        if was_taken {
            #[cfg(test)]
            if let Some(item) = self.world.stack(slot).map(|stack| stack.item) {
                self.world.book_item(item, -1);
            }
            self.world.use_up(slot, 1);
            self.world.notice_block_changes();
        }
        was_taken
    }
}
