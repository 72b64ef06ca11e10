//! What villagers need: points of interest, beds, fields, trades and bells.

use brain_core::Random;
use brain_data::entity_types;
use brain_host::{
    Birth, BlockPos, Career, EntityId, Farming, GlobalPos, ItemId, Offer, Poi, PoiLookup, PoiQuery, Pois, Profession,
    Raid, RaidId, Raids, Section, Slot, SpawnReason, Trading, Vec3, Village, math,
};

use super::BodyHost;
use crate::blocks::BlockGetter;
use crate::change::Milestone;
use crate::species::Villager;
use crate::store::{Fields, Parts, Store};
use crate::trading::{self, Trade};
use crate::{age, sleeping, spawning, stacks};

impl<S: Store> Pois for BodyHost<'_, S> {
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>) {
        if let Some(pois) = self.store.pois() {
            pois.scan(query, found);
        }
    }

    fn at(&mut self, site: GlobalPos) -> PoiLookup {
        if site.dimension != self.store.level().info.dimension {
            return PoiLookup::Absent;
        }
        let mut recent = self.store.body(self.id).living.as_ref().map(|living| living.recent_pois).unwrap_or_default();
        let Some(pois) = self.store.pois() else { return PoiLookup::Absent };
        if let Some(poi) = recent.recall(pois, site.pos) {
            return PoiLookup::Found(poi);
        }
        let found = recent.look_up(pois, site.pos);
        if let Some(living) = &mut self.store.body_mut(self.id).living {
            living.recent_pois = recent;
        }
        found.map_or(PoiLookup::Absent, PoiLookup::Found)
    }

    fn take(&mut self, pos: BlockPos) -> bool {
        self.store.pois().is_some_and(|pois| pois.take(pos))
    }

    fn release(&mut self, site: GlobalPos) {
        if site.dimension == self.store.level().info.dimension
            && let Some(pois) = self.store.pois()
        {
            pois.release(site.pos);
        }
    }

    fn village_distance(&mut self, section: Section) -> u8 {
        self.store.pois().map_or(u8::MAX, |pois| pois.village_distance(section))
    }
}

impl<S: Store> Village for BodyHost<'_, S> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        Some(self.store.get(villager)?.own.get::<Villager>()?.career)
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        let Some(villager) = self.villager_mut() else { return false };
        villager.career.profession = profession;
        villager.offers.clear();
        self.store.level_mut().note(self.id, Milestone::Became(profession));
        true
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        sleeping::lie_down(self.store, self.id, bed).then(|| self.store.facts(self.id).position)
    }

    fn wake(&mut self) -> Vec3 {
        sleeping::get_up(self.store, self.id);
        self.store.facts(self.id).position
    }

    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool {
        let has_partner = self.store.get(partner).is_some();
        if has_partner {
            age::breed(self.store, self.id, partner, Some(birth));
        }
        has_partner
    }

    fn summon_golem(&mut self, feet: BlockPos) -> bool {
        let golem = self.make_golem(feet);
        spawning::add(self.store, golem);
        self.store.level_mut().note(self.id, Milestone::SummonedGolem);
        true
    }

    fn discard_golem(&mut self, feet: BlockPos) {
        let golem = self.make_golem(feet);
        spawning::remove(self.store, golem);
    }

    fn may_share_job_site(&self, site: GlobalPos) -> bool {
        let own = self.store.body(self.id).living.as_ref().and_then(|living| living.job_site);
        self.store.level().job_sites.has_other_worker(own, site)
    }
}

impl<S: Store> Farming for BodyHost<'_, S> {
    fn harvest(&mut self, pos: BlockPos) {
        if let Some(fields) = self.store.fields() {
            fields.harvest(self.id, pos);
        }
    }

    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool {
        self.spend_one(seeds, |fields, seed| fields.plant(pos, seed))
    }

    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool {
        self.spend_one(bone_meal, |fields, _| fields.fertilize(pos))
    }

    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8 {
        self.spend_one(item, |fields, item| fields.compost(pos, item));
        self.store.blocks().info(pos).block.composter_level
    }

    fn empty_composter(&mut self, pos: BlockPos) {
        if let Some(fields) = self.store.fields() {
            fields.empty_composter(self.id, pos);
        }
    }
}

impl<S: Store> Trading for BodyHost<'_, S> {
    fn customer(&self) -> Option<EntityId> {
        trading::customer(self.store, self.id)
    }

    fn dismiss_customer(&mut self) {
        trading::close(self.store, self.id);
    }

    fn offer(&self, index: usize) -> Option<Offer> {
        let trade = self.villager()?.offers.get(index)?;
        let mut offer = Offer::new(trade.cost.item);
        offer.second_cost = trade.second_cost.as_ref().map(|cost| cost.item);
        (offer.is_in_stock, offer.is_used) = (trade.is_in_stock(), trade.uses > 0);
        Some(offer)
    }

    fn reset_uses(&mut self) {
        if self.offers_mut().fold(false, |any_used, trade| any_used | (std::mem::take(&mut trade.uses) > 0)) {
            self.store.level_mut().note(self.id, Milestone::Restocked);
        }
        trading::set_prices(self.store, self.id);
    }

    fn update_demand(&mut self) {
        for trade in self.offers_mut() {
            trade.demand = trade.demand.saturating_add(trade.uses.saturating_mul(2).saturating_sub(trade.max_uses));
        }
    }
}

/// There are no raids, but bells ring.
impl<S: Store> Raids for BodyHost<'_, S> {
    fn raid_at(&self, _: BlockPos) -> Option<Raid> {
        None
    }

    fn raid(&self, _: RaidId) -> Option<Raid> {
        None
    }

    fn ring_bell(&mut self, pos: BlockPos) {
        self.store.ring_bell(pos, self.id);
    }
}

impl<S: Store> BodyHost<'_, S> {
    pub(super) fn villager(&self) -> Option<&Villager> {
        self.store.body(self.id).own.get()
    }

    fn make_golem(&mut self, feet: BlockPos) -> EntityId {
        let golem = spawning::make(self.store, entity_types::IRON_GOLEM, feet.bottom_center());
        let Parts { body, level, .. } = self.store.parts(golem);
        body.face(math::wrap_degrees(level.random.float() * 360.0), 0.0);
        spawning::set_up(self.store, golem, SpawnReason::Natural);
        golem
    }

    fn villager_mut(&mut self) -> Option<&mut Villager> {
        self.store.body_mut(self.id).own.get_mut()
    }

    fn offers_mut(&mut self) -> impl Iterator<Item = &mut Trade> {
        self.villager_mut().into_iter().flat_map(|villager| &mut villager.offers)
    }

    /// Offers a block one item of a slot, and uses that up if the block takes it.
    fn spend_one(&mut self, slot: Slot, takes: impl FnOnce(&mut dyn Fields, ItemId) -> bool) -> bool {
        let item = stacks::stack(self.store, slot).map(|stack| stack.item);
        let is_taken = self.store.fields().zip(item).is_some_and(|(fields, item)| takes(fields, item));
        if is_taken {
            stacks::use_up(self.store, slot, 1);
        }
        is_taken
    }
}
