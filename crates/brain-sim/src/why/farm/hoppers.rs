//! Following items from hopper to hopper, to where they get stuck.

use brain_body::{Store, vehicles};
use brain_core::CauseKind;
use brain_data::property::{CHEST_TYPE, ChestType, ENABLED, FACING};
use brain_data::{Family, ItemStack, blocks, entity_types};
use brain_host::{Aabb, BlockPos, Direction, ItemId};
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::{Circuit, named};
use super::containers::{hopper_under, is_hopper, is_store};
use super::diagnosis::{FarmCause, Severity};
use super::filter_log::{is_built_as_filter, is_read};
use super::finding::{Findings, Origin};
use super::history::History;
use super::purpose::Purpose;

pub(super) fn find(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    /// If nothing has been stored for so long, a jam is taken to stop the whole farm.
    const DRY_SPELL: i64 = 1200;
    let held = world.containers().filter(|&(pos, _)| is_hopper(world, pos));
    let held = held.flat_map(|(pos, slots)| slots.iter().flatten().map(move |stack| (pos, stack.item)));
    let dropped = world
        .entities()
        .filter_map(|(_, body)| Some((hopper_under(world, body.facts.block())?, body.dropped_stack()?.item)));
    let carted = world.entities().flat_map(|(_, body)| {
        let hopper = hopper_under(world, body.facts.block());
        vehicles::cargo(body).iter().flatten().filter_map(move |stack| Some((hopper?, stack.item)))
    });
    let mut waiting = Vec::from_iter(held.chain(dropped).chain(carted));
    waiting.sort_by_key(|&(pos, item)| (<[i32; 3]>::from(pos), item.0));
    waiting.dedup();
    let severity = Severity::stops_if(history.last_stored.is_none_or(|last| world.info().time - last >= DRY_SPELL));
    for (_, cart) in world.entities().filter(|(_, body)| body.record.id == entity_types::HOPPER_MINECART) {
        let is_full = |stack: &ItemStack| stack.count >= world.catalog().items[stack.item].limit;
        if vehicles::cargo(cart).iter().all(|slot| slot.as_ref().is_some_and(is_full)) {
            let words = format!("the hopper minecart at {} is full", cart.facts.block());
            findings.add(Origin::Suspect, FarmCause::new(CauseKind::Taken, words, Some(cart.facts.block()), severity));
        }
    }
    let mut blamed = Vec::new();
    for (start, item) in waiting {
        let Some(mut cause) = Route { world, history, item }.jam(start).filter(|it| !blamed.contains(&it.place)) else {
            continue;
        };
        blamed.push(cause.place);
        let item = plain(world.catalog().items[item].name);
        cause.effects.push(format!("{item} waits at the hopper at {start}, and gets to no chest"));
        // While the mobs make nothing, what stops them comes first.
        let origin = if purpose.is_running() { Origin::Level } else { Origin::Suspect };
        findings.add(origin, FarmCause { severity, ..cause });
    }
}

/// The way of one kind of item.
struct Route<'a> {
    world: &'a World,
    history: &'a History,
    item: ItemId,
}

impl Route<'_> {
    /// What keeps the item from a store, from a hopper on. `None` if nothing does, or if it is held on purpose.
    fn jam(&self, start: BlockPos) -> Option<FarmCause> {
        const LONGEST: usize = 1024;
        let world = self.world;
        let fault = |kind, pos, words| Some(FarmCause::new(kind, words, Some(pos), Severity::Stops));
        let (mut passed, mut pos) = (Vec::new(), start);
        while passed.len() < LONGEST {
            let is_drained = is_hopper(world, pos.below());
            if !is_hopper(world, pos) {
                if !is_drained {
                    let is_full = is_store(world, pos) && !self.has_room(pos);
                    return fault(CauseKind::Taken, pos, format!("{} is full", named(world, pos))).filter(|_| is_full);
                }
                pos = pos.below();
                continue;
            }
            // The hopper under a filter is locked between two items, and its way on matters all the same.
            let is_under_filter = is_built_as_filter(world, pos.above());
            if !world.block(pos).is(ENABLED) && (!is_under_filter || self.lock(pos).is_some()) {
                return self.lock(pos);
            }
            let target = world.block(pos).get(FACING)?.step(pos, 1);
            // Filters and clocks keep their items, and a comparator reads them.
            if is_read(world, pos) && (is_drained || is_hopper(world, target)) {
                return is_drained.then(|| self.lock(pos.below())).flatten();
            }
            passed.push(pos);
            let takes_items = world.container(target).is_some() || world.block(target).block() == blocks::COMPOSTER;
            let words = || format!("the hopper at {pos} points into {}", named(world, target));
            pos = match takes_items && !passed.contains(&target) {
                true => target,
                false if is_drained && !passed.contains(&pos.below()) => pos.below(),
                false if takes_items => {
                    let mut ring = Vec::from_iter(passed.into_iter().skip_while(|&it| it != target));
                    ring.sort_by_key(|&it| <[i32; 3]>::from(it));
                    let places = Vec::from_iter(ring.iter().map(BlockPos::to_string)).join(", ");
                    return fault(
                        CauseKind::Obstruction,
                        ring[0],
                        format!("the hoppers at {places} point into one another"),
                    );
                }
                false if self.is_cart_stop(target) => return None,
                false => return fault(CauseKind::Obstruction, pos, words() + ", which takes no items"),
            };
        }
        None
    }

    /// Why a hopper is locked, unless it is not, or only for the time being.
    fn lock(&self, pos: BlockPos) -> Option<FarmCause> {
        let world = self.world;
        if world.block(pos).is(ENABLED) || !self.history.is_still(pos, world.info().time) {
            return None;
        }
        let (circuit, locked) = (Circuit::feeding(world, pos), format!("the hopper at {pos} is locked"));
        if circuit.first(Family::Comparator).is_some() && circuit.lever_that_is_on().is_none() {
            return None;
        }
        let mut around = Direction::ALL.into_iter().map(|side| (side, side.step(pos, 1)));
        let source = around.find(|&(side, cell)| world.signal(cell, side.opposite()) > 0).map(|(_, cell)| cell);
        Some(match (circuit.lever_that_is_on(), source) {
            (Some(_), _) => FarmCause { effects: vec![locked], ..circuit.fault(self.history) },
            (None, Some(source))
                if is_built_as_filter(world, pos.above()) && world.block(source).is_a(Family::RedstoneTorch) =>
            {
                let effects = vec![format!("{} keeps the hopper at {pos} locked", named(world, source))];
                FarmCause { effects, ..Circuit::feeding(world, source).fault(self.history) }
            }
            (None, Some(source)) => {
                let words = format!("{} locks the hopper at {pos}", named(world, source));
                FarmCause::new(CauseKind::Obstruction, words, Some(source), Severity::Stops)
            }
            (None, None) => {
                FarmCause::new(CauseKind::Obstruction, locked + ": it has enabled=false", Some(pos), Severity::Stops)
            }
        })
    }

    fn has_room(&self, pos: BlockPos) -> bool {
        let (state, limit) = (self.world.block(pos), self.world.catalog().items[self.item].limit);
        let partner = state.get(FACING).map(Direction::clockwise).and_then(|right| match state.get(CHEST_TYPE)? {
            ChestType::Left => Some(right.step(pos, 1)),
            ChestType::Right => Some(right.step(pos, -1)),
            ChestType::Single => None,
        });
        let is_drained = partner.is_some_and(|half| is_hopper(self.world, half.below()));
        let mut slots = [pos].into_iter().chain(partner).filter_map(|half| self.world.container(half)).flatten();
        is_drained || slots.any(|slot| slot.as_ref().is_none_or(|stack| stack.item == self.item && stack.count < limit))
    }

    fn is_cart_stop(&self, pos: BlockPos) -> bool {
        let mut carts = self.world.entities().filter(|(_, body)| !vehicles::cargo(body).is_empty());
        self.world.block(pos).is_a(Family::BaseRail)
            || carts.any(|(_, cart)| cart.facts.bounds().intersects(Aabb::of_block(pos)))
    }
}
