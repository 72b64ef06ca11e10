//! The attributes and size that follow from a body's state.

use brain_data::{Items, Modifier, Operation};
use brain_host::{
    Attribute, Entity, EntityFlag, EntityId, EntityKey, Pose, ShellState, Shown, Size, SnifferState, StatusEffect,
};

use crate::blocks::BlockGetter;
use crate::physics::room_to_grow;
use crate::state::{Belongings, EntityBody};
use crate::store::{Parts, Store};
use crate::{effects, species};

const HURRY: Modifier = Operation::Add.of(Attribute::MovementSpeed, 0.05);
const SLEEPER: Size = Size { width: 0.2, height: 0.2, eye_height: 0.2 };

/// Brings a living body's attributes, size and visibility in line with its gear, effects, age and pose.
pub fn refresh_body(store: &mut impl Store, id: EntityId) {
    let factor = species::size_factor(store, id);
    let Parts { body, blocks, .. } = store.parts(id);
    let Some(living) = &mut body.living else { return };
    let from_gear = modifiers_of_gear(&living.belongings, &blocks.catalog().items);
    let from_age = body.record.baby_modifier.filter(|_| body.facts.has(EntityFlag::Baby));
    let from_anger = living.posture.is_hurried.then_some(HURRY);
    let from_effects = living.effects.iter().filter_map(effects::modifier_of);
    living
        .attributes
        .refresh(from_gear.chain(from_age).chain(from_anger).chain(from_effects).chain(body.frost.modifier()));
    living.vitals.health = living.vitals.health.min(living.attributes[Attribute::MaxHealth] as f32);
    if living.level_of(StatusEffect::Absorption).is_none() {
        living.vitals.absorption = 0.0;
    }
    let is_invisible = living.level_of(StatusEffect::Invisibility).is_some() || body.facts.has(EntityFlag::Spectator);
    body.facts.flags.set(EntityFlag::Invisible, is_invisible);

    let old = body.facts.size;
    body.facts.size = size_of(body, factor);
    if body.facts.size != old && body.is_in_level() {
        store.on_resized(id);
    }
    if store.body(id).ticks_lived > 0 && !store.facts(id).is(EntityKey::Player) {
        make_room(store, id, old);
    }
}

/// Takes in what a mind shows.
pub(crate) fn show(store: &mut impl Store, id: EntityId, shown: Shown) {
    let body = store.body_mut(id);
    let Some(living) = &mut body.living else { return };
    living.appearance.take_in(shown);
    let (posture, look) = (&mut living.posture, living.pilot.as_mut().map(|pilot| &mut pilot.controls.look));
    match (shown, look) {
        (Shown::Pose(pose), _) => posture.pose = pose,
        (Shown::Sniffer(state), _) => {
            posture.is_crouched_to_dig = state == SnifferState::Digging;
            posture.is_engrossed = matches!(state, SnifferState::Searching | SnifferState::Digging);
        }
        (Shown::Hurried(is_hurried), _) => posture.is_hurried = is_hurried,
        (Shown::PlayingDead(is_playing_dead), _) => posture.is_playing_dead = is_playing_dead,
        (Shown::CanMove(can_move), _) => {
            posture.is_frozen = !can_move;
            body.steering.jumping &= can_move;
        }
        (Shown::TongueTarget(target), _) => posture.tongue_target = target,
        (Shown::Shell(shell), Some(look)) => {
            posture.is_rolled_up = shell != ShellState::Idle;
            let usual = body.record.navigation.as_ref().map_or(look.head_limit, |(_, it)| it.look.head_limit);
            look.head_limit = if posture.is_rolled_up { 0.0 } else { usual };
        }
        _ => {}
    }
    if matches!(shown, Shown::Pose(_) | Shown::Sniffer(_) | Shown::Hurried(_)) {
        refresh_body(store, id);
    }
}

/// Shifts a body that has grown out of the blocks that it grew into.
pub(crate) fn make_room(store: &mut impl Store, id: EntityId, old: Size) {
    const LARGEST: f32 = 4.0;
    let Entity { position, size, .. } = *store.facts(id);
    if (size.width > old.width || size.height > old.height)
        && size.width.max(size.height) <= LARGEST
        && let Some(spot) = room_to_grow(store.blocks(), position, old, size)
    {
        store.place(id, spot);
    }
}

fn size_of(body: &EntityBody, factor: f32) -> Size {
    if body.facts.has(EntityFlag::Sleeping) {
        return SLEEPER;
    }
    let posture = body.posture();
    let Size { width, height, eye_height } =
        body.stature().size_in(if posture.is_crouched_to_dig { Pose::Digging } else { posture.pose });
    let scale = if posture.is_buried() { 1.0 } else { body.attribute(Attribute::Scale) as f32 * factor };
    Size { width: width * scale, height: height * scale, eye_height: eye_height * scale }
}

fn modifiers_of_gear(belongings: &Belongings, items: &Items) -> impl Iterator<Item = Modifier> {
    belongings.equipment().flat_map(|(slot, stack)| items[stack.item].modifiers_in(slot)).copied()
}
