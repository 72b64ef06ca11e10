//! What a test world offers villagers.

use brain_core::Random;
use brain_host::{
    Birth, Block, BlockFlag, BlockKey, BlockPos, Career, EntityId, EntityKey, Event, Farming, GlobalPos, ItemKey,
    Level, Offer, Poi, PoiLookup, PoiQuery, Pois, Profession, Raid, RaidId, RaidStage, Raids, Section, Slot,
    SpawnReason, Trading, Vec3, Village,
};

use super::TestHost;
use crate::entity::TestEntity;
use crate::palette::blocks;

const LYING_HEIGHT: f64 = 0.6875;
const PARENTS_AGE: i32 = 6000;
const RAID_RANGE: f64 = 96.0;
/// A composter takes nothing more at this level, and ripens to the next.
const COMPOSTER_FULL: u8 = 7;

impl Pois for TestHost<'_> {
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>) {
        self.world.local_pois().scan(query, found);
    }

    fn at(&mut self, site: GlobalPos) -> PoiLookup {
        if site.dimension == self.world.info.dimension && !self.world.is_loaded(site.pos) {
            return PoiLookup::Unloaded;
        }
        let found = self.world.pois.get(&site.dimension).and_then(|pois| pois.at(site.pos));
        found.map_or(PoiLookup::Absent, PoiLookup::Found)
    }

    fn take(&mut self, pos: BlockPos) -> bool {
        self.world.local_pois().take(pos)
    }

    fn release(&mut self, site: GlobalPos) {
        if let Some(pois) = self.world.pois.get_mut(&site.dimension) {
            pois.release(site.pos);
        }
    }

    fn village_distance(&mut self, section: Section) -> u8 {
        self.world.local_pois().village_distance(section)
    }
}

impl Village for TestHost<'_> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        self.world.get(villager)?.career
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        if self.world.refuses.professions {
            return false;
        }
        let me = self.me_mut();
        me.career.get_or_insert(Career::new(profession)).profession = profession;
        me.offers.clear();
        true
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        let block = self.world.block_at(bed);
        if self.world.refuses.sleep || !block.is(BlockKey::VillagersCanSleepOnBed) || block.has(BlockFlag::Occupied) {
            return None;
        }
        self.world.set_flag(bed, BlockFlag::Occupied, true);
        let me = self.me_mut();
        me.set_bed(Some(bed));
        (me.facts.position, me.body.velocity) = (bed.bottom_center().up(LYING_HEIGHT), Vec3::ZERO);
        Some(me.facts.position)
    }

    fn wake(&mut self) -> Vec3 {
        self.world.get_up(self.id);
        self.me().facts.position
    }

    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool {
        if self.world.refuses.children || self.world.get(partner).is_none() {
            return false;
        }
        for parent in [self.id, partner] {
            self.world[parent].set_age(PARENTS_AGE);
        }
        let Vec3 { x, y, z } = self.me().facts.position;
        let child = self.world.spawn(TestEntity::of(EntityKey::Villager).baby().at(x, y, z));
        self.world.post(child, Event::Spawned(SpawnReason::Born(birth)));
        true
    }

    fn summon_golem(&mut self, feet: BlockPos) -> bool {
        if !self.world.refuses.golems {
            self.world.spawn(TestEntity::of(EntityKey::IronGolem).in_block(feet));
        }
        !self.world.refuses.golems
    }
}

/// Every crop is wheat, which drops one wheat and one seed, and which one bone meal ripens.
impl Farming for TestHost<'_> {
    fn harvest(&mut self, pos: BlockPos) {
        if self.world.block_at(pos).has(BlockFlag::Crop) {
            self.world.set_block(pos, Block::air());
            for item in ["wheat", "wheat_seeds"] {
                self.drop_item(crate::stack(item, 1), pos.center(), Vec3::ZERO);
            }
        }
    }

    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool {
        let takes = self.holds(seeds, ItemKey::VillagerPlantableSeeds) && self.world.block_at(pos).has(BlockFlag::Air);
        if takes {
            self.world.set_block(pos, blocks::young_wheat());
            self.use_up(seeds, 1);
        }
        takes
    }

    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool {
        let crop = self.world.block_at(pos);
        let takes = self.holds(bone_meal, ItemKey::BoneMeal) && crop.has(BlockFlag::Crop) && !crop.has(BlockFlag::Ripe);
        if takes {
            self.world.set_flag(pos, BlockFlag::Ripe, true);
            self.use_up(bone_meal, 1);
        }
        takes
    }

    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8 {
        let mut composter = self.world.block_at(pos);
        let chances =
            [(ItemKey::WheatSeeds, 0.3), (ItemKey::BeetrootSeeds, 0.3), (ItemKey::Wheat, 0.65), (ItemKey::Bread, 0.85)];
        if composter.is(BlockKey::Composter)
            && composter.composter_level < COMPOSTER_FULL
            && let Some((_, chance)) = chances.into_iter().find(|&(key, _)| self.holds(item, key))
        {
            let rises = composter.composter_level == 0 || self.world.random.double() < chance;
            composter.composter_level += u8::from(rises);
            self.world.set_block(pos, composter);
            self.use_up(item, 1);
        }
        composter.composter_level
    }

    fn empty_composter(&mut self, pos: BlockPos) {
        if self.world.block_at(pos).composter_level > COMPOSTER_FULL {
            self.world.set_block(pos, blocks::composter(0));
            self.drop_item(crate::stack("bone_meal", 1), pos.above().bottom_center(), Vec3::ZERO);
        }
    }
}

impl TestHost<'_> {
    fn holds(&self, slot: Slot, key: ItemKey) -> bool {
        self.stack(slot).is_some_and(|stack| stack.is(key))
    }
}

impl Trading for TestHost<'_> {
    fn customer(&self) -> Option<EntityId> {
        self.me().customer
    }

    fn dismiss_customer(&mut self) {
        self.me_mut().customer = None;
    }

    fn offer(&self, index: usize) -> Option<Offer> {
        let terms = self.me().offers.get(index)?;
        let mut offer = Offer::new(terms.cost);
        offer.second_cost = terms.second_cost;
        offer.is_in_stock = terms.uses < terms.most_uses;
        offer.is_used = terms.uses > 0;
        Some(offer)
    }

    fn reset_uses(&mut self) {
        self.me_mut().offers.iter_mut().for_each(|offer| offer.uses = 0);
    }

    fn update_demand(&mut self) {
        self.me_mut().offers.iter_mut().for_each(|offer| offer.demand += 2 * offer.uses - offer.most_uses);
    }
}

impl Raids for TestHost<'_> {
    fn raid_at(&self, pos: BlockPos) -> Option<Raid> {
        let active = self.world.raids.iter().filter(|(_, raid)| raid.stage != RaidStage::Stopped);
        let by_distance = active.map(|&(center, raid)| (center.distance_squared(pos), raid));
        let (distance, nearest) = by_distance.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (distance < RAID_RANGE * RAID_RANGE).then_some(nearest)
    }

    fn raid(&self, id: RaidId) -> Option<Raid> {
        self.world.raids.iter().map(|&(_, raid)| raid).find(|raid| raid.id == id)
    }

    fn ring_bell(&mut self, pos: BlockPos) {
        self.world.ring_bell(pos);
    }
}
