//! The result of a box query, nearest first.

use brain_core::vanilla::{EntityId, Vec3};

use crate::facts::Entity;

/// Entities by the distance of their feet from a point. Those that are equally far keep the host's order.
#[derive(Debug)]
pub struct Nearest<'a> {
    entities: &'a [(EntityId, Entity)],
    /// The high bits of a squared distance, which rank as it does, above a place among the entities. One word sorts
    /// several times faster than a record.
    ranks: &'a mut Vec<u64>,
    place_mask: u64,
}

impl<'a> Nearest<'a> {
    /// `keep` is shown each entity with its squared distance.
    #[inline]
    pub(crate) fn rank(
        entities: &'a [(EntityId, Entity)],
        ranks: &'a mut Vec<u64>,
        center: Vec3,
        keep: impl Fn(EntityId, &Entity, f64) -> bool,
    ) -> Self {
        let place_mask = entities.len().next_power_of_two() as u64 - 1;
        ranks.extend((0..).zip(entities).filter_map(|(place, (id, entity))| {
            let distance_squared = entity.position.distance_squared(center);
            keep(*id, entity, distance_squared).then_some(distance_squared.to_bits() & !place_mask | place)
        }));
        let mut nearest = Self { entities, ranks, place_mask };
        if nearest.len() > 1 {
            nearest.sort(center);
        }
        nearest
    }

    fn sort(&mut self, center: Vec3) {
        let Self { entities, place_mask, .. } = *self;
        self.ranks.sort_unstable();
        let exact = |&rank: &u64| {
            let place = rank & place_mask;
            (entities[place as usize].1.position.distance_squared(center).to_bits(), place)
        };
        for too_close in self.ranks.chunk_by_mut(|a, b| a ^ b <= place_mask).filter(|run| run.len() > 1) {
            if !too_close.is_sorted_by_key(exact) {
                too_close.sort_unstable_by_key(exact);
            }
        }
    }

    /// How many there are.
    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ranks.is_empty()
    }

    /// Each entity with its facts.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(EntityId, Entity)> {
        self.ranks.iter().map(|rank| &self.entities[(rank & self.place_mask) as usize])
    }

    /// Each entity's id.
    #[inline]
    pub fn ids(&self) -> impl ExactSizeIterator<Item = EntityId> {
        self.iter().map(|&(id, _)| id)
    }

    /// Drops those that fail a test, which is asked in order.
    pub fn retain(&mut self, mut keep: impl FnMut(EntityId) -> bool) {
        self.ranks.retain(|rank| keep(self.entities[(rank & self.place_mask) as usize].0));
    }
}

#[cfg(test)]
mod tests {
    use brain_core::vanilla::{EntityKeys, EntityType, MobCategory};
    use brain_core::{Random, SeededRandom};

    use super::*;
    use crate::facts::Size;

    #[test]
    fn it_ranks_as_a_stable_sort_does_even_where_distances_differ_in_their_last_bits() {
        let (kind, mut random) = (EntityType::new(0, MobCategory::Misc, EntityKeys::EMPTY), SeededRandom::new(1));
        for count in 0..200 {
            let mut entities = Vec::from_iter((0..count).map(|id| {
                let x = f64::from_bits(f64::from(random.between(1..=4)).to_bits() + random.int_below(40) as u64);
                (EntityId(id), Entity::new(kind, Vec3::new(x, 0.0, 0.0), Size::default()))
            }));
            let ranked =
                Vec::from_iter(Nearest::rank(&entities, &mut Vec::new(), Vec3::ZERO, |id, _, _| id.0 != 3).ids());
            entities.retain(|(id, _)| id.0 != 3);
            entities.sort_by(|a, b| a.1.position.length_squared().total_cmp(&b.1.position.length_squared()));
            assert_eq!(ranked, Vec::from_iter(entities.iter().map(|&(id, _)| id)));
        }
    }
}
