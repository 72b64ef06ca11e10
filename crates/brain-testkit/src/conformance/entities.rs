//! Checks on what a host says of entities.

use brain_host::{
    Aabb, Attribute, Class, Effect, EntityFlag, EntityKey, Event, Hit, Key, Removal, Stream, Strike, Vec3,
};

use super::rule::Check;
use super::stage::{Outcome, Stage, on_floor, require};

pub(super) const CHECKS: &[Check] = &[
    Check { subject: "box queries", run: boxes_find_what_overlaps },
    Check { subject: "query order", run: queries_keep_their_order },
    Check { subject: "vanished entities", run: vanished_entities_are_gone },
    Check { subject: "strikes", run: strikes_hurt },
    Check { subject: "random numbers", run: streams_move_on },
];

pub(super) fn body_is_described(stage: &mut Stage<'_>) -> Outcome {
    let id = stage.spawn(2.0, -3.0);
    require(stage.body(id).id == id, "`body().id` is not the entity that the host is bound to")?;
    let (entity, detail) = (stage.entity(id)?, stage.detail(id)?);
    require(
        entity.position == on_floor(2, -3).bottom_center(),
        "`position` is not the middle of the bottom of the box",
    )?;
    let is_bound = EntityKey::named(stage.mob).is_none_or(|key| entity.is(key));
    require(is_bound, "its type lacks the `EntityKey` of its own id; bind types with `EntityKeys::matching`")?;
    require(entity.has(EntityFlag::Living) && entity.has(EntityFlag::Mob), "it lacks the flag `Living` or `Mob`")?;
    require(entity.is_alive() && detail.health > 0.0, "it is new, and yet is dying or has no health")?;
    let size = entity.size;
    require(size.width > 0.0 && size.eye_height > 0.0 && size.eye_height <= size.height, "its size is not a body's")?;
    require(stage.host(id, |host| host.by_uuid(detail.uuid)) == Some(id), "`by_uuid` does not find it by its UUID")?;
    let follow_range = stage.host(id, |host| host.attribute(id, Attribute::FollowRange));
    require(follow_range > 0.0, "its `FollowRange` is 0, so it would sense nothing")
}

fn boxes_find_what_overlaps(stage: &mut Stage<'_>) -> Outcome {
    let [me, other] = stage.pair();
    let bounds = stage.entity(other)?.bounds();
    require(stage.all(me, Class::Living).contains(&me), "`entities` leaves out the body itself")?;
    let corner = Aabb::new(bounds.max - Vec3::new(0.01, 0.01, 0.01), bounds.max + Vec3::new(1.0, 1.0, 1.0));
    let found = stage.within(me, corner, Class::Living);
    require(found.contains(&other), "`entities` misses a mob whose box overlaps the query while its feet are outside")?;
    require(found.len() == 1, "`entities` gives a mob that is outside the box, or gives one twice")?;
    let beside = Aabb::new(Vec3::new(bounds.max.x, bounds.min.y, bounds.min.z), bounds.max + Vec3::new(1.0, 0.0, 0.0));
    require(
        stage.within(me, beside, Class::Living).is_empty(),
        "`entities` gives a mob whose box only touches the query",
    )?;
    let is_classed = stage.all(me, Class::Items).is_empty() && stage.all(me, Class::Players).is_empty();
    require(is_classed, "`entities` gives mobs when it is asked for items or players")?;
    let mut found = vec![me];
    stage.host(me, |host| host.entities(bounds, Class::Living, &mut found));
    require(found == [me, other], "`entities` must append to the buffer, and leave what is in it")
}

fn queries_keep_their_order(stage: &mut Stage<'_>) -> Outcome {
    let crowd: Vec<_> = (0..16).map(|n| stage.spawn(f64::from(n * 7 % 16 - 8), f64::from(n * 5 % 16 - 8))).collect();
    let first = stage.all(crowd[0], Class::Living);
    require(first.len() == crowd.len(), "`entities` does not give each of 16 mobs once")?;
    for &viewer in &crowd {
        stage.server.land();
        let is_same = stage.all(viewer, Class::Living) == first;
        require(is_same, "one query gives different orders while nothing moves, so ties would break at random")?;
    }
    Ok(())
}

fn vanished_entities_are_gone(stage: &mut Stage<'_>) -> Outcome {
    let [me, gone] = stage.pair();
    let uuid = stage.detail(gone)?.uuid;
    stage.server.remove(gone);
    stage.server.land();
    require(!stage.all(me, Class::Living).contains(&gone), "`entities` still gives a mob that was removed")?;
    let successor = stage.spawn(5.0, 0.0);
    require(successor != gone, "the id of a removed mob is used again, so memories of it would point at another")?;
    stage.host(me, |host| {
        require(host.entity(gone).is_none(), "`entity` still finds a mob that was removed")?;
        require(host.detail(gone).is_none(), "`detail` still finds a mob that was removed")?;
        require(host.by_uuid(uuid).is_none(), "`by_uuid` still finds a mob that was removed")?;
        // Minds go on remembering it, so all of these must be harmless.
        host.attribute(gone, Attribute::MaxHealth);
        host.peer(gone);
        host.post(gone, Event::BellHeard);
        host.apply(Effect::Push(gone, Vec3::new(1.0, 0.0, 0.0)));
        host.apply(Effect::Knockback { victim: gone, strength: 1.0, heading: Vec3::new(1.0, 0.0, 0.0) });
        host.apply(Effect::Breed { partner: gone, child: None });
        host.apply(Effect::Remove(gone, Removal::Discarded));
        require(!host.line_of_sight(me, gone), "there is a line of sight to a mob that was removed")?;
        require(host.strike(gone, Strike::Melee) == Hit::default(), "a strike hits a mob that was removed")
    })?;
    stage.server.land();
    require(
        stage.body(successor).velocity == Vec3::ZERO,
        "an effect on a removed mob reached the one that took its place",
    )
}

fn strikes_hurt(stage: &mut Stage<'_>) -> Outcome {
    let [me, victim] = stage.pair();
    let health = stage.detail(victim)?.health;
    let hit = stage.host(me, |host| host.strike(victim, Strike::Exact(brain_host::DamageKey::MobAttack, 0.5)));
    require(hit.landed && !hit.killed, "half a point of damage to a healthy mob must land, and not kill")?;
    let hurt = stage.server.land().into_iter().find_map(|event| match event {
        (receiver, Event::Hurt(hurt)) if receiver == victim => Some(hurt),
        _ => None,
    });
    let hurt = hurt.ok_or("the victim gets no `Hurt` event, so it would neither flee nor fight back")?;
    require(
        hurt.landed() && hurt.damage.cause == Some(me),
        "the `Hurt` event must have landed, and name the attacker",
    )?;
    require(stage.detail(victim)?.health < health, "the victim loses no health")
}

fn streams_move_on(stage: &mut Stage<'_>) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    for stream in [Stream::Level, Stream::Body] {
        let draws: Vec<_> = (0..32).map(|_| stage.host(me, |host| host.random(stream).int_below(1000))).collect();
        require(draws.iter().all(|draw| (0..1000).contains(draw)), "`int_below` goes out of its range")?;
        let moves_on = draws.iter().any(|&draw| draw != draws[0]);
        require(moves_on, &format!("the {stream:?} stream starts over in every call; keep it between calls"))?;
    }
    Ok(())
}
