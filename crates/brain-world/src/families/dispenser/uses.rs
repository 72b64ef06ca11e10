//! What a dispenser does with each item.

use brain_body::species::{CopperGolem, Nautilus, Sheep, armadillo};
use brain_body::state::SURE_DROP;
use brain_body::{BlockGetter, Group, Store, buckets, gear, leashes, stacks, vibrations};
use brain_core::{Compound, Tag};
use brain_data::property::{HONEY_LEVEL, LIT, WATERLOGGED};
use brain_data::{BlockState, BlockTrait, Catalog, Equippable, Family, FluidKind, ItemStack};
use brain_data::{blocks, entity_types, items};
use brain_host::{Aabb, BlockPos, BodyFlag, EntityFlag, EntityId, EquipmentSlot, GameEvent, ItemId, Key, Slot};

use super::{Shot, vehicles};
use crate::families::fluid::bucket;
use crate::families::{carved_pumpkin, crop, fire, seagrass};
use crate::world::World;

const FULL_HIVE: u8 = 5;
const BRUSH_WEAR: u32 = 16;

/// What becomes of the item that was picked.
pub(super) enum Outcome {
    Kept,
    Thrown,
    /// It is in another container, or on a body.
    HandedOn,
    /// It is gone, and may leave something, as a bucket of water does.
    UsedUp(Option<ItemStack>),
    /// The tool takes so much wear.
    Worn(u32),
}

impl Outcome {
    fn turns_into(item: ItemId) -> Self {
        Self::UsedUp(Some(ItemStack::new(item, 1)))
    }

    fn worn_if(was_used: bool, wear: u32) -> Self {
        if was_used { Self::Worn(wear) } else { Self::Kept }
    }
}

/// Uses one item on the cell in front. One whose use is not simulated, such as an arrow, stays where it is.
pub(super) fn apply(world: &mut World, shot: Shot, one: &ItemStack) -> Outcome {
    if let Some(is_launched) = vehicles::launch(world, shot, one.item) {
        return if is_launched { Outcome::UsedUp(None) } else { Outcome::Thrown };
    }
    let (target, info) = (shot.target(), &world.catalog().items[one.item]);
    let (fluid, has_use) = (info.fluid, info.has_dispenser_use);
    let gear = info.equippable.clone().filter(|gear| gear.is_dispensable);
    match (one.item, fluid) {
        (items::BONE_MEAL, _) if crop::fertilize(world, target) || seagrass::sow(world, target) => {
            Outcome::UsedUp(None)
        }
        (items::BRUSH, _) => Outcome::worn_if(brush(world, target), BRUSH_WEAR),
        (items::BUCKET, _) => bucket::scoop(world, target).map_or(Outcome::Thrown, Outcome::turns_into),
        (items::CARVED_PUMPKIN, _) if carved_pumpkin::crown(world, target) => Outcome::UsedUp(None),
        (items::FLINT_AND_STEEL, _) => Outcome::worn_if(ignite(world, target), 1),
        (items::GLASS_BOTTLE, _) => fill_bottle(world, target),
        (items::POWDER_SNOW_BUCKET, _) if bucket::pour_snow(world, target) => Outcome::turns_into(items::BUCKET),
        (items::POWDER_SNOW_BUCKET, _) => Outcome::Thrown,
        (items::SHEARS, _) => Outcome::worn_if(shear(world, target), 1),
        (_, Some(fluid)) if bucket::pour(world, target, fluid) => {
            buckets::release(world, one, target.bottom_center(), None);
            Outcome::turns_into(items::BUCKET)
        }
        (_, Some(_)) => Outcome::Thrown,
        _ if gear.is_some_and(|gear| equip(world, target, one, &gear)) => Outcome::HandedOn,
        // These have a use only on a few things, and are otherwise thrown.
        (items::CHEST | items::GLOWSTONE | items::HONEYCOMB | items::POTION, _) => Outcome::Thrown,
        _ if has_use => Outcome::Kept,
        _ => Outcome::Thrown,
    }
}

/// Whether the game would do more with an item than [`apply`] does, given the block in front.
pub(crate) fn lacks_use(catalog: &Catalog, item: ItemId, target: BlockState) -> bool {
    let info = &catalog.items[item];
    match item {
        items::BONE_MEAL => catalog.blocks[target].is(BlockTrait::Bonemealable) && !target.is_a(Family::Crop),
        items::GLOWSTONE => target.is_a(Family::RespawnAnchor),
        items::HONEYCOMB => target.name().contains("copper") && !target.name().starts_with("waxed"),
        items::POTION => matches!(target.block(), blocks::DIRT | blocks::COARSE_DIRT | blocks::ROOTED_DIRT),
        items::BRUSH | items::BUCKET | items::CHEST | items::FLINT_AND_STEEL | items::GLASS_BOTTLE => false,
        items::CARVED_PUMPKIN | items::POWDER_SNOW_BUCKET | items::SHEARS => false,
        _ if info.name.ends_with("_spawn_egg") => true,
        _ => info.has_dispenser_use && info.fluid.is_none() && !vehicles::is_vehicle(catalog, item),
    }
}

fn brush(world: &mut World, target: BlockPos) -> bool {
    world.with_nearby(Group::Living, Aabb::of_block(target), |world, bodies| {
        bodies.iter().any(|&id| armadillo::brush(world, id))
    })
}

fn ignite(world: &mut World, target: BlockPos) -> bool {
    let state = world.block(target);
    let has_wick = state.is_a(Family::Campfire) || state.is_a(Family::AbstractCandle);
    let event = if world.states.info(target).is(BlockTrait::Air) && fire::can_stand(world, target) {
        fire::light(world, target);
        GameEvent::BlockPlace
    } else if has_wick && !state.is(WATERLOGGED) && world.set_block(target, state.with(LIT, true)) {
        GameEvent::BlockChange
    } else {
        return false;
    };
    vibrations::emit(world, event, target.center(), None);
    true
}

fn fill_bottle(world: &mut World, target: BlockPos) -> Outcome {
    let filled = if drain_hive(world, target) {
        ItemStack::new(items::HONEY_BOTTLE, 1)
    } else if world.states.info(target).holds(FluidKind::Water) {
        let mut bottle = ItemStack::new(items::POTION, 1);
        let contents = Compound::from([("potion".into(), Tag::String("minecraft:water".into()))]);
        bottle.set_component("minecraft:potion_contents", Tag::Compound(contents));
        bottle
    } else {
        return Outcome::Thrown;
    };
    vibrations::emit(world, GameEvent::FluidPickup, target.center(), None);
    Outcome::UsedUp(Some(filled))
}

fn shear(world: &mut World, target: BlockPos) -> bool {
    const COMBS: u32 = 3;
    let is_shorn = if drain_hive(world, target) {
        let combs = stacks::made(world, ItemStack::new(items::HONEYCOMB, COMBS));
        world.pop_out(target, combs);
        true
    } else {
        world
            .overlapping(&[Group::Living, Group::Others], Aabb::of_block(target))
            .any(|id| leashes::cut_all(world, id) || Sheep::shear(world, id) || CopperGolem::shear(world, id))
    };
    if is_shorn {
        vibrations::emit(world, GameEvent::Shear, target.center(), None);
    }
    is_shorn
}

fn drain_hive(world: &mut World, pos: BlockPos) -> bool {
    let state = world.block(pos);
    state.get(HONEY_LEVEL) == Some(FULL_HIVE) && world.set_block(pos, state.with(HONEY_LEVEL, 0))
}

/// Puts an item on the first body that can take it. A mob then stays for good, and is sure to drop it.
fn equip(world: &mut World, target: BlockPos, one: &ItemStack, gear: &Equippable) -> bool {
    let wearer = world.with_nearby(Group::Living, Aabb::of_block(target), |world, bodies| {
        bodies.iter().copied().find(|&id| can_wear(world, id, one.item, gear))
    });
    let Some(id) = wearer else { return false };
    stacks::put(world, Slot::Equipment(id, gear.slot), one);
    let body = world.body_mut(id);
    if let Some(living) = body.living.as_mut().filter(|_| body.facts.has(EntityFlag::Mob)) {
        living.belongings.drop_chances[gear.slot.index()] = SURE_DROP;
        body.flags.set(BodyFlag::Persistent, true);
    }
    true
}

fn can_wear(world: &World, id: EntityId, item: ItemId, gear: &Equippable) -> bool {
    let body = world.body(id);
    let is_tack = matches!(gear.slot, EquipmentSlot::Body | EquipmentSlot::Saddle);
    let is_willing = if is_tack && body.own.get::<Nautilus>().is_some() {
        gear::slot_for(world, id, item).is_some()
    } else if is_tack {
        !body.facts.has(EntityFlag::Baby)
    } else {
        !body.facts.has(EntityFlag::Mob) || body.has(BodyFlag::PicksUpLoot) && body.record.id != entity_types::ALLAY
    };
    is_willing
        && body.facts.is_alive()
        && !body.facts.has(EntityFlag::Spectator)
        && gear.fits(body.record.id)
        && body.equipped(gear.slot).is_none()
}
