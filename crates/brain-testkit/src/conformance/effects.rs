//! Checks on the effects whose results a mind can read back.

use brain_host::{
    Birth, BlockFlag, BlockKey, Body, BodyFlag, Class, Detail, Effect, EffectKind, EntityFlag, EntityId, EquipmentSlot,
    Home, Horn, ItemKey, Looks, Removal, Sink, Source, Status, StatusEffect, Toss, Vec3, math,
};

use super::items::{hand, transfer};
use super::stage::{Outcome, Stage, on_floor, require};
use super::village::born_with;

const EAST: Vec3 = Vec3::new(0.5, 0.0, 0.0);
const BIRTH: Birth = Birth::new(Looks::Parent, None);

pub(super) fn check_of(kind: EffectKind) -> Option<fn(&mut Stage<'_>) -> Outcome> {
    use EffectKind::*;
    Some(match kind {
        SetVelocity => |stage| own(stage, Effect::SetVelocity(EAST), "`velocity`", |body, _| body.velocity == EAST),
        SetYaw => |stage| own(stage, Effect::SetYaw(45.0), "`yaw`", |_, detail| detail.yaw == 45.0),
        SetPitch => |stage| own(stage, Effect::SetPitch(20.0), "`pitch`", |_, detail| detail.pitch == 20.0),
        Face => |stage| {
            let east = Effect::Face(Vec3::new(9.5, 65.0, 0.5));
            own(stage, east, "`yaw`", |_, detail| math::wrap_degrees(detail.yaw + 90.0).abs() < 1.0)
        },
        SetHome => |stage| {
            let home = Home { center: on_floor(1, 1), radius: 9 };
            own(stage, Effect::SetHome(home), "`home`", |body, _| body.home == Some(home))
        },
        SetPersistent => |stage| own(stage, Effect::SetPersistent, "flags", |body, _| body.has(BodyFlag::Persistent)),
        Push => |stage| moves_other(stage, |other| Effect::Push(other, EAST)),
        Fling => |stage| moves_other(stage, |other| Effect::Fling(other, EAST)),
        Knockback => |stage| moves_other(stage, |victim| Effect::Knockback { victim, strength: 1.0, heading: EAST }),
        Steer | StopSteering => steering,
        AddStatus | RemoveStatus => statuses,
        OpenDoor | CloseDoor => doors,
        Mount | Dismount => |stage| riding(stage, |rider, _| (rider, Effect::Dismount)),
        EjectPassengers => |stage| riding(stage, |_, vehicle| (vehicle, Effect::EjectPassengers)),
        UseItem | StopUsingItem => |stage| item_use(stage, Effect::StopUsingItem),
        ReleaseItem => |stage| item_use(stage, Effect::ReleaseItem),
        Remove => removal,
        PlaceBlock => placing,
        DropItem => |stage| drops(stage, Effect::DropItem(ItemKey::SnifferEgg, on_floor(2, 0).center())),
        DropHorn => horns,
        Breed => breeding,
        Duplicate => |stage| {
            let me = stage.spawn(0.0, 0.0);
            let events = stage.apply(me, Effect::Duplicate(BIRTH));
            born_with(stage, &events, BIRTH).map(drop)
        },
        _ => return None,
    })
}

fn own(stage: &mut Stage<'_>, effect: Effect, fact: &str, shows_it: impl Fn(Body, Detail) -> bool) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.apply(me, effect);
    require(shows_it(stage.body(me), stage.detail(me)?), &format!("the body's {fact} does not show it"))
}

fn moves_other(stage: &mut Stage<'_>, effect: impl Fn(EntityId) -> Effect) -> Outcome {
    let [me, other] = stage.pair();
    stage.apply(me, effect(other));
    require(stage.body(other).velocity.x > 0.0, "the other mob gains no velocity that way")
}

fn steering(stage: &mut Stage<'_>) -> Outcome {
    let (me, to) = (stage.spawn(0.0, 0.0), on_floor(5, 5).center());
    stage.apply(me, Effect::Steer { to, speed: 1.0 });
    require(stage.body(me).destination == Some(to), "the body's `destination` does not show `Steer`")?;
    stage.apply(me, Effect::StopSteering);
    require(stage.body(me).destination.is_none(), "the body keeps its `destination` after `StopSteering`")
}

fn statuses(stage: &mut Stage<'_>) -> Outcome {
    let ([me, other], effect) = (stage.pair(), StatusEffect::Darkness);
    stage.apply(me, Effect::AddStatus(other, effect, Status::new(0, Some(200))));
    require(stage.host(me, |host| host.status(other, effect)).is_some(), "`status` does not show an added effect")?;
    stage.apply(me, Effect::RemoveStatus(other, effect));
    require(stage.host(me, |host| host.status(other, effect)).is_none(), "`status` still shows a removed effect")
}

fn doors(stage: &mut Stage<'_>) -> Outcome {
    let (me, door) = (stage.spawn(0.0, 0.0), on_floor(2, 0));
    stage.server.set_block(door, "oak_door[half=lower]");
    stage.server.set_block(door.above(), "oak_door[half=upper]");
    require(stage.block(me, door).is(BlockKey::MobInteractableDoors), "an oak door lacks its `BlockKey`")?;
    for (effect, is_open) in [(Effect::OpenDoor(door), true), (Effect::CloseDoor(door), false)] {
        for fault in ["does not change both halves", "toggles a door that is that way already"] {
            stage.apply(me, effect);
            let is_right = [door, door.above()].map(|half| stage.block(me, half).has(BlockFlag::Open)) == [is_open; 2];
            require(is_right, &format!("`{:?}` {fault}", effect.kind()))?;
        }
    }
    Ok(())
}

fn riding(stage: &mut Stage<'_>, parting: impl Fn(EntityId, EntityId) -> (EntityId, Effect)) -> Outcome {
    let [rider, vehicle] = stage.pair();
    stage.apply(rider, Effect::Mount(vehicle));
    // A warden never rides, so a host may have refused.
    if stage.mob != "warden" {
        let is_seated = stage.detail(rider)?.vehicle == Some(vehicle) && stage.entity(rider)?.has(EntityFlag::Riding);
        require(is_seated, "after `Mount` the rider lacks its `vehicle` or the flag `Riding`")?;
        require(stage.detail(vehicle)?.first_passenger == Some(rider), "after `Mount` the vehicle has no passenger")?;
    }
    let (body, effect) = parting(rider, vehicle);
    stage.apply(body, effect);
    require(stage.detail(rider)?.vehicle.is_none(), "the rider stays in its seat")
}

fn item_use(stage: &mut Stage<'_>, ending: Effect) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.host(me, |host| transfer(host, Source::New(ItemKey::Crossbow), Sink::Slot(hand(me)), 1));
    stage.apply(me, Effect::UseItem(EquipmentSlot::MainHand));
    require(stage.body(me).item_use_ticks.is_some(), "the body's `item_use_ticks` does not show `UseItem`")?;
    stage.apply(me, ending);
    require(stage.body(me).item_use_ticks.is_none(), "the item stays in use")
}

fn removal(stage: &mut Stage<'_>) -> Outcome {
    let [me, other] = stage.pair();
    stage.apply(me, Effect::Remove(other, Removal::Discarded));
    require(stage.host(me, |host| host.entity(other)).is_none(), "the entity stays in the level")
}

fn placing(stage: &mut Stage<'_>) -> Outcome {
    let (me, pos) = (stage.spawn(0.0, 0.0), on_floor(2, 0));
    stage.server.set_block(pos.below(), "water");
    stage.apply(me, Effect::PlaceBlock(pos, BlockKey::Frogspawn));
    require(stage.block(me, pos).is(BlockKey::Frogspawn), "no frogspawn appears")
}

fn drops(stage: &mut Stage<'_>, effect: Effect) -> Outcome {
    let me = stage.spawn(0.0, 0.0);
    stage.apply(me, effect);
    require(stage.all(me, Class::Items).len() == 1, "no item entity appears")
}

/// Only the flags bear on the goat, so a host without items need not drop the horn.
fn horns(stage: &mut Stage<'_>) -> Outcome {
    let drop = Effect::DropHorn(Horn::Left, Toss { from: on_floor(0, 0).center(), velocity: Vec3::ZERO });
    own(stage, drop, "set of horns", |body, _| !body.has(BodyFlag::LeftHorn) && body.has(BodyFlag::RightHorn))
}

fn breeding(stage: &mut Stage<'_>) -> Outcome {
    let [me, partner] = stage.pair();
    // Frogs and sniffers lay what hatches later.
    let child = Some(BIRTH).filter(|_| !matches!(stage.mob, "frog" | "sniffer"));
    let events = stage.apply(me, Effect::Breed { partner, child });
    if let Some(birth) = child {
        let child = born_with(stage, &events, birth)?;
        require(stage.entity(child)?.has(EntityFlag::Baby), "the child is no baby")?;
    }
    let has_cooldown = stage.detail(me)?.age > 0 && stage.detail(partner)?.age > 0;
    require(has_cooldown, "the parents keep the age 0, and would breed again at once")
}
