//! Powder snow, whose collision shape depends on who meets it.

use brain_data::{Family, entity_type_tags, entity_types, items};
use brain_host::{Aabb, BlockKey, BlockPos, EntityFlag, EquipmentSlot, Vec3};

use super::collision::for_each_cell;
use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

/// How powder snow holds a body that it does not let through.
#[derive(Clone, Copy, Debug)]
pub(super) struct SnowHold {
    height: f64,
    /// Snow whose top is higher than this gives way.
    highest_top: f64,
}

impl SnowHold {
    #[inline]
    pub(super) fn on(body: &EntityBody, blocks: &impl BlockGetter) -> Option<Self> {
        const HARD_FALL: f64 = 2.5;
        if !blocks.has_any(Marks::of_key(BlockKey::PowderSnow)) {
            return None;
        }
        let is_light_footed = blocks.catalog().is(body.record.id, entity_type_tags::POWDER_SNOW_WALKABLE_MOBS)
            || body.equipped(EquipmentSlot::Feet).is_some_and(|boots| boots.item == items::LEATHER_BOOTS);
        if body.motion.fall_distance > HARD_FALL {
            Some(Self { height: 0.9_f32.into(), highest_top: f64::INFINITY })
        } else if body.record.id == entity_types::FALLING_BLOCK {
            Some(Self { height: 1.0, highest_top: f64::INFINITY })
        } else if is_light_footed && !body.facts.has(EntityFlag::Sneaking) {
            Some(Self { height: 1.0, highest_top: body.facts.position.y + f64::from(1e-5_f32) })
        } else {
            None
        }
    }

    /// Shows `visit` the shape of each block of snow that reaches into a region.
    pub(super) fn for_each_box(self, blocks: &impl BlockGetter, region: Aabb, mut visit: impl FnMut(Aabb, BlockPos)) {
        for_each_cell(region, |pos| {
            let part = Aabb::new(Vec3::ZERO, Vec3::new(1.0, self.height, 1.0)).moved(pos.corner());
            if blocks.info(pos).family == Family::PowderSnow && part.max.y < self.highest_top && part.intersects(region)
            {
                visit(part, pos);
            }
        });
    }
}
