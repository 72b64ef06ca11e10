//! Reading a dimension.

use std::borrow::Cow;

use brain_core::vanilla::{BlockPos, Dimension, EntityId, EntityKey, EntityType, Uuid};

use crate::block_order::Reach;
use crate::facts::{
    Attribute, Block, BlockKey, Class, Detail, Entity, EntityFlag, EquipmentSlot, ItemId, ItemKey, LevelInfo, Light,
    LocalDifficulty, Slot, Stack, Status, StatusEffect,
};
use crate::geometry::{Aabb, Ray, RayHit};
use crate::peer::Summary;
use crate::scratch;

/// The facts of one dimension. No method changes anything or loads a chunk, and any look-up may find nothing.
pub trait Level {
    /// Time, rules and bounds. It is asked once in each call on a mind.
    fn info(&self) -> LevelInfo;

    /// An entity's commonest facts; this is called very often. `None` if it is removed or in another level.
    fn entity(&self, id: EntityId) -> Option<Entity>;

    /// An entity's other facts.
    fn detail(&self, id: EntityId) -> Option<Detail>;

    /// Appends the entities whose boxes overlap `bounds`. The order must be stable, for it breaks ties.
    ///
    /// A box for players can be hundreds of blocks wide, or infinite, so go through the list of players for those.
    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>);

    /// The entity in this level that has a UUID.
    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId>;

    /// An attribute's value, with all modifiers. 0 if the entity lacks it.
    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64;

    /// A status effect on an entity.
    fn status(&self, id: EntityId, effect: StatusEffect) -> Option<Status>;

    /// What is in a slot. `None` if it is empty.
    fn stack(&self, slot: Slot) -> Option<Stack>;

    /// A block; this is called very often. `None` if it is not loaded. Above and below the world is air.
    fn block(&self, pos: BlockPos) -> Option<Block>;

    /// The light at a block. `None` if it is not loaded.
    fn light(&self, pos: BlockPos) -> Option<Light>;

    /// The first block that stops a ray. One that is not loaded does.
    fn clip(&self, ray: Ray) -> Option<RayHit>;

    /// Whether anything of the given kind overlaps a box.
    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool;

    /// What another mind last [published](crate::Host::publish): lent if the host can, and otherwise cloned.
    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>>;

    /// Appends what [`entities`](Self::entities) would, each with its facts. Sensors ask this, so a host that has the
    /// facts at hand during its query spares them a look-up for each.
    fn entities_with_facts(&self, bounds: Aabb, class: Class, found: &mut Vec<(EntityId, Entity)>) {
        scratch::lend(|scratch| {
            self.entities(bounds, class, &mut scratch.ids);
            found.extend(scratch.ids.iter().filter_map(|&id| Some((id, self.entity(id)?))));
        });
    }

    /// The last facts of an entity that has been removed, with the flag `Dying`. In the game a mob goes on looking at
    /// and walking to what it last sensed. Without an answer, it knows only the few that it has lately located itself.
    fn departed(&self, id: EntityId) -> Option<Entity> {
        let _ = id;
        None
    }

    /// Whether two entities are on one team, or one is the other's tame animal.
    fn allied(&self, a: EntityId, b: EntityId) -> bool {
        let owns = |owner, animal| self.detail(animal).is_some_and(|detail| detail.owner == Some(owner));
        owns(a, b) || owns(b, a)
    }

    /// The factor on the distance at which `observer` notices `target`. Override it for items that hide their wearer,
    /// beyond the piglin head and the zombie head.
    fn visibility(&self, target: EntityId, observer: EntityId) -> f64 {
        let Some(entity) = self.entity(target) else { return 1.0 };
        let worn = |slot| self.stack(Slot::Equipment(target, slot));
        let mut factor = if entity.has(EntityFlag::Sneaking) { 0.8 } else { 1.0 };
        if entity.has(EntityFlag::Invisible) {
            let pieces = EquipmentSlot::ARMOR.into_iter().filter_map(worn).count();
            factor *= 0.7 * f64::from((pieces as f32 / 4.0).max(0.1));
        }
        let is_piglin = |observer: Entity| observer.kind.keys.intersects([EntityKey::Piglin, EntityKey::PiglinBrute]);
        let fools_observer = |head: Stack| {
            head.is(ItemKey::PiglinHead) && self.entity(observer).is_some_and(is_piglin)
                || head.is(ItemKey::ZombieHead) && self.entity(observer).is_some_and(|it| it.is(EntityKey::Zombie))
        };
        if worn(EquipmentSlot::Head).is_some_and(fools_observer) {
            factor *= 0.5;
        }
        factor
    }

    /// Whether no block lies between two entities' eyes, which must be at most 128 apart.
    fn line_of_sight(&self, viewer: EntityId, target: EntityId) -> bool {
        let eyes = |id| self.entity(id).map(|entity| entity.eyes());
        let (Some(from), Some(to)) = (eyes(viewer), eyes(target)) else { return false };
        from.distance_squared(to) <= 128.0 * 128.0 && self.clip(Ray::new(from, to)).is_none()
    }

    /// Whether a box might hold a block with this id or tag. A host that can rule that out cheaply, from its
    /// sections' palettes, spares sensors a look at every block.
    fn may_hold(&self, center: BlockPos, reach: Reach, key: BlockKey) -> bool {
        let _ = (center, reach, key);
        true
    }

    /// Whether it is day in a dimension that has days. Override it for rain and thunder, which darken the sky.
    fn is_bright_outside(&self) -> bool {
        const DARK: std::ops::Range<i64> = 12_523..23_478;
        let info = self.info();
        info.dimension == Dimension::OVERWORLD && !DARK.contains(&info.clock.rem_euclid(24_000))
    }

    /// The difficulty at a block. Override it to count the time that players have spent in its chunk.
    fn local_difficulty(&self, pos: BlockPos) -> LocalDifficulty {
        let _ = pos;
        LocalDifficulty::new(&self.info(), 0)
    }

    /// The id of an entity type, for reasons to call it by. Those with an [`EntityKey`] need no answer.
    fn type_name(&self, kind: EntityType) -> Option<&str> {
        let _ = kind;
        None
    }

    /// The id of the block at a position, for reasons to call it by.
    fn block_name(&self, pos: BlockPos) -> Option<&str> {
        let _ = pos;
        None
    }

    /// The id of an item, for reasons to call it by.
    fn item_name(&self, item: ItemId) -> Option<&str> {
        let _ = item;
        None
    }

    /// Whether the time of day moves on. Only reasons ask.
    fn is_clock_running(&self) -> bool {
        true
    }

    /// The namespaced id to save for a dimension. The game's own three need no answer.
    fn dimension_name(&self, dimension: Dimension) -> Option<&str> {
        let _ = dimension;
        None
    }

    /// The dimension of a saved id. The game's own three need no answer.
    fn dimension_named(&self, name: &str) -> Option<Dimension> {
        let _ = name;
        None
    }
}

/// What counts in [`Level::collides`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacles {
    /// Blocks' collision shapes.
    Blocks,
    /// Those, the world border, and solid entities such as boats and shulkers.
    Solids,
    /// Only entities that keep blocks from being placed: the living but not spectators, vehicles, primed TNT, falling
    /// blocks and end crystals.
    Bodies,
}
