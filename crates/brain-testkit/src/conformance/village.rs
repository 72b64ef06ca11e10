//! Checks on what villagers need.

use brain_host::{
    Birth, BlockFlag, Class, EntityFlag, EntityId, EntityKey, Event, GlobalPos, ItemKey, Looks, Occupancy, PoiKind,
    PoiLookup, PoiQuery, Pois, Profession, Section, Sink, Source, SpawnReason,
};

use super::items::{count, hand, transfer};
use super::rule::Check;
use super::stage::{Outcome, Stage, on_floor, require};

pub(super) const POIS: &[Check] = &[
    Check { subject: "tickets", run: a_ticket_goes_to_one_taker },
    Check { subject: "the order of points of interest", run: scans_go_by_chunk },
];

pub(super) const VILLAGE: &[Check] = &[
    Check { subject: "professions", run: professions_change_at_once },
    Check { subject: "beds", run: a_bed_takes_one_sleeper },
    Check { subject: "births and golems", run: children_and_golems_appear },
];

pub(super) const FARMING: &[Check] = &[Check { subject: "crops and composters", run: fields_are_worked }];

fn pois<R>(stage: &mut Stage<'_>, body: EntityId, call: impl FnOnce(&mut dyn Pois) -> R) -> Result<R, String> {
    stage.host(body, |host| host.pois().map(call)).ok_or_else(|| "the host has no points of interest".into())
}

fn a_ticket_goes_to_one_taker(stage: &mut Stage<'_>) -> Outcome {
    let ([a, b], pos) = (stage.pair(), on_floor(2, 2));
    stage.server.set_block(pos, "composter");
    let site = GlobalPos::new(stage.host(a, |host| host.info().dimension), pos);
    require(
        pois(stage, a, |pois| pois.at(site))?.kind() == Some(PoiKind::Farmer),
        "a composter is no farmer's workstation",
    )?;
    let nothing = GlobalPos::new(site.dimension, pos.above());
    require(pois(stage, a, |pois| pois.at(nothing))? == PoiLookup::Absent, "`at` must say `Absent` of loaded air")?;
    require(pois(stage, a, |pois| pois.take(pos))?, "a free ticket cannot be taken")?;
    require(!pois(stage, b, |pois| pois.take(pos))?, "two villagers get the one ticket of a workstation")?;
    stage.server.land();
    let distances =
        pois(stage, a, |pois| [0, 16, 160].map(|x| pois.village_distance(Section::of(pos.offset(x, 0, 0)))))?;
    require(distances == [0, 1, 7], "a claimed workstation does not make its section a village's center")?;
    pois(stage, b, |pois| [site, site].map(|site| pois.release(site)))?;
    stage.server.land();
    let retaken = pois(stage, b, |pois| [pois.take(pos), pois.take(pos)])?;
    require(retaken == [true, false], "releasing must give back the one ticket that was taken, and no more")
}

fn scans_go_by_chunk(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    let in_scan_order = [on_floor(-3, -9), on_floor(8, -2), on_floor(-9, 7), on_floor(1, 1)];
    in_scan_order.iter().rev().for_each(|&pos| stage.server.set_block(pos, "composter"));
    let mut found = Vec::new();
    pois(stage, me, |pois| pois.scan(&PoiQuery::new(PoiKind::Farmer, on_floor(0, 0), 48, Occupancy::Any), &mut found))?;
    require(found.len() == in_scan_order.len(), "`scan` does not give each of four composters once")?;
    let is_in_order = found.iter().map(|poi| poi.pos).eq(in_scan_order);
    require(is_in_order, "`scan` must go through chunks by z and then by x, not by distance or age")
}

fn professions_change_at_once(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.host(me, |host| {
        let village = host.village().ok_or("the host has no village capability")?;
        require(village.set_profession(Profession::Mason), "a jobless villager may not take a profession")?;
        let is_shown = village.career(me).is_some_and(|career| career.profession == Profession::Mason);
        require(is_shown, "`career` does not show a new profession at once, so the brain is rebuilt for the old one")
    })
}

fn a_bed_takes_one_sleeper(stage: &mut Stage<'_>) -> Outcome {
    let ([a, b], head) = (stage.pair(), on_floor(2, 0));
    stage.server.set_block(on_floor(2, 1), "red_bed[part=foot]");
    stage.server.set_block(head, "red_bed[part=head]");
    let [first, second] = [a, b].map(|sleeper| stage.host(sleeper, |host| host.village()?.lie_down(head)));
    let is_in_bed = first.is_some_and(|at| at.y > f64::from(head.y) + 0.4 && at.closer_than(head.center(), 1.14));
    require(is_in_bed, "`lie_down` must give a position on top of the bed's head, or the villager gets up at once")?;
    require(second.is_none(), "two villagers lie down in one bed")?;
    stage.server.land();
    require(stage.entity(a)?.has(EntityFlag::Sleeping), "a sleeper lacks the flag `Sleeping`")?;
    require(stage.block(b, head).has(BlockFlag::Occupied), "a bed with a sleeper lacks the flag `Occupied`")?;
    stage.host(a, |host| host.village().map(|village| village.wake()));
    require(stage.server.land().is_empty(), "`wake` posts an event, though the mind knows that it woke")?;
    let is_up = !stage.entity(a)?.has(EntityFlag::Sleeping) && !stage.block(b, head).has(BlockFlag::Occupied);
    require(is_up, "after `wake` the villager still sleeps, or its bed is still occupied")
}

fn children_and_golems_appear(stage: &mut Stage<'_>) -> Outcome {
    let ([a, b], birth) = (stage.pair(), Birth::new(Looks::Partner, None));
    require(
        stage.host(a, |host| host.village().is_some_and(|village| village.bear_child(b, birth))),
        "a birth is refused",
    )?;
    let events = stage.server.land();
    born_with(stage, &events, birth)?;
    require(
        stage.detail(a)?.age > 0 && stage.detail(b)?.age > 0,
        "parents keep the age 0, and would breed again at once",
    )?;
    let is_allowed = stage.host(a, |host| host.village().is_some_and(|village| village.summon_golem(on_floor(-5, -5))));
    stage.server.land();
    let living = stage.all(a, Class::Living);
    let is_golem = |&id: &EntityId| stage.host(a, |host| host.entity(id)).is_some_and(|it| it.is(EntityKey::IronGolem));
    require(
        is_allowed && living.iter().copied().filter(is_golem).count() == 1,
        "`summon_golem` does not add one iron golem",
    )
}

/// The newcomer that got this birth.
pub(super) fn born_with(stage: &mut Stage<'_>, events: &[(EntityId, Event)], birth: Birth) -> Result<EntityId, String> {
    let mut born = events.iter().filter(|(_, event)| *event == Event::Spawned(SpawnReason::Born(birth)));
    match (born.next(), born.next()) {
        (Some(&(child, _)), None) => stage.entity(child).map(|_| child),
        _ => Err("exactly one new mob must get `Spawned` with the parent's `Birth`".into()),
    }
}

fn fields_are_worked(stage: &mut Stage<'_>) -> Outcome {
    let (me, plot, composter) = (stage.spawn(0.0, 0.0), on_floor(1, 0), on_floor(-1, 0));
    for (pos, block) in [(plot.below(), "farmland"), (plot, "wheat[age=7]"), (composter, "composter")] {
        stage.server.set_block(pos, block);
    }
    require(stage.block(me, plot).has(BlockFlag::Ripe), "grown wheat lacks the flag `Ripe`")?;
    stage.host(me, |host| host.farming().map(|farming| farming.harvest(plot)));
    stage.server.land();
    require(stage.block(me, plot).has(BlockFlag::Air), "`harvest` leaves the crop standing")?;
    stage.host(me, |host| {
        transfer(host, Source::New(ItemKey::WheatSeeds), Sink::Slot(hand(me)), 5);
        let farming = host.farming().ok_or("the host has no farming")?;
        require(farming.plant(plot, hand(me)), "seeds cannot be planted on farmland")?;
        require(farming.compost(composter, hand(me)) == 1, "the first item must raise an empty composter to level 1")?;
        require(count(host, hand(me)) == 3, "planting and composting must each use up one item")
    })?;
    stage.server.land();
    let sown = stage.block(me, plot);
    require(sown.has(BlockFlag::Crop) && !sown.has(BlockFlag::Ripe), "`plant` does not leave an unripe crop")
}
