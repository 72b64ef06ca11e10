//! The spawns, deaths, barters and milestones of a tick.

use brain_data::items;
use brain_host::{EntityFlag, EntityId, EntityKey, Vec3};
use brain_world::{Milestone, Store, World};

use super::bodies::{Bodies, Turnover, number};
use crate::record::describe;
use crate::trace::format::Line;

pub(super) fn tell(
    world: &World,
    deeds: &[(EntityId, Milestone)],
    bodies: &Bodies,
    turnover: &Turnover,
    lines: &mut Vec<Line>,
) {
    let mut tell =
        |id, event: &'static str, text| lines.push(Line::Event { id: number(id), event: event.into(), text });
    for &id in turnover.new.iter().filter(|&&id| world.info().time > 0 && world.facts(id).has(EntityFlag::Living)) {
        let was_born = deeds.contains(&(id, Milestone::WasBorn));
        tell(id, "spawn", if was_born { describe(Milestone::WasBorn, world.catalog()) } else { "spawned".to_owned() });
    }
    for &(id, deed) in deeds.iter().filter(|&&(id, _)| bodies.knows(id)) {
        match deed {
            Milestone::WasBorn => {}
            Milestone::Died(_) => tell(id, "death", describe(deed, world.catalog())),
            _ => tell(id, "milestone", describe(deed, world.catalog())),
        }
    }
    for &(id, stood_at) in &turnover.gold_holders {
        if let Some(payment) = payment(world, id, stood_at, &turnover.new) {
            tell(id, "barter", format!("bartered {payment}"));
        }
    }
}

/// What a piglin threw in return for the gold that it held. It thinks before it moves, and an item first moves in the
/// tick after it is thrown, so the payment is exactly over where the piglin stood.
fn payment(world: &World, id: EntityId, stood_at: Vec3, new: &[EntityId]) -> Option<String> {
    world.entity(id).filter(|body| body.facts.is(EntityKey::Piglin) && body.facts.is_alive())?;
    let thrown = new.iter().filter(|&&item| world.facts(item).position.horizontal() == stood_at.horizontal());
    let mut stacks = thrown.filter_map(|&item| world.body(item).dropped_stack());
    let stack = stacks.find(|stack| stack.item != items::GOLD_INGOT)?;
    Some(format!("{} {}", stack.count, world.catalog().items[stack.item].name))
}
