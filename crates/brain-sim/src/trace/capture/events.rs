//! The spawns, deaths, barters and milestones of a tick.

use brain_host::{EntityFlag, EntityId, EntityKey, ItemKey, Vec3};

use super::bodies::{Bodies, Turnover, number};
use crate::record::describe;
use crate::trace::format::Line;
use crate::world::{Deed, World};

pub(super) fn tell(
    world: &World<'_>,
    deeds: &[(EntityId, Deed)],
    bodies: &Bodies,
    turnover: &Turnover,
    lines: &mut Vec<Line>,
) {
    let mut tell =
        |id, event: &'static str, text| lines.push(Line::Event { id: number(world, id), event: event.into(), text });
    for &id in
        turnover.new.iter().filter(|&&id| world.info.time > 0 && world.entities.facts(id).has(EntityFlag::Living))
    {
        let was_born = deeds.contains(&(id, Deed::WasBorn));
        tell(id, "spawn", if was_born { describe(Deed::WasBorn) } else { "spawned".to_owned() });
    }
    for &(id, deed) in deeds.iter().filter(|&&(id, _)| bodies.knows(id)) {
        match deed {
            Deed::WasBorn => {}
            Deed::Died(_) => tell(id, "death", describe(deed)),
            _ => tell(id, "milestone", describe(deed)),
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
fn payment(world: &World<'_>, id: EntityId, stood_at: Vec3, new: &[EntityId]) -> Option<String> {
    world.entities.get(id).filter(|facts| facts.is(EntityKey::Piglin) && facts.is_alive())?;
    let thrown = new.iter().filter(|&&item| world.entities.facts(item).position.horizontal() == stood_at.horizontal());
    let mut stacks = thrown.filter_map(|&item| world.entities[item].dropped.stack.as_ref());
    let stack = stacks.find(|stack| Some(stack.item) != world.book.item(ItemKey::GoldIngot))?;
    Some(format!("{} {}", stack.count, world.book.catalog.items[stack.item].name))
}
