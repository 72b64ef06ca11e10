//! Game events, and their travel as vibrations to the bodies that listen for them.

use brain_data::{block_tags, item_tags};
use brain_host::{
    Aabb, BlockPos, BodyFlag, Direction, EntityFlag, EntityId, Event, GameEvent, MindQueries, Ray, Vec3, Vibration,
};
use brain_nav::BlockFacts;

use crate::blocks::BlockGetter;
use crate::host::BodyHost;
use crate::physics::ground;
use crate::store::{Parts, Store};
use crate::{minds, species};

/// Between the event's block and the listener's.
const RANGE: f64 = 16.0;

/// A body's vibration listener.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Ear {
    #[default]
    Free,
    /// The best of one tick's events, which sets off in a later tick.
    Choosing {
        signal: Signal,
        since: i64,
    },
    Awaiting {
        vibration: Vibration,
        ticks_left: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Signal {
    vibration: Vibration,
    distance: f32,
    frequency: u8,
}

/// Emits a game event where its source is.
#[inline]
pub fn emit_from(store: &mut impl Store, source: EntityId, event: GameEvent) {
    emit(store, event, store.facts(source).position, Some(source));
}

/// Emits a game event at a point. That of a block is its center.
#[inline]
pub fn emit(store: &mut impl Store, event: GameEvent, point: Vec3, source: Option<EntityId>) {
    if store.level().listened_for.contains(event) && !source.is_some_and(|source| muffles(store, source, event)) {
        offer_to_all(store, event, point, source);
    }
}

/// Tells the bodies that hear a jukebox that it plays, or has stopped. It is heard at once, and through anything.
pub fn emit_jukebox(store: &mut impl Store, block: BlockPos, is_playing: bool) {
    for index in 0..store.level().listeners.len() {
        let id = store.level().listeners[index];
        if store.get(id).is_some() && species::hears_jukebox(store, id, block) {
            minds::tell(store, id, Event::Jukebox { block, is_playing });
        }
    }
}

/// Emits the game event of a body that meets the block under it, even a carpet.
#[inline]
pub(crate) fn emit_on_floor(store: &mut impl Store, id: EntityId, event: GameEvent) {
    if !store.level().listened_for.contains(event) {
        return;
    }
    let footing = store.body(id).motion.support.unwrap_or_else(|| ground::floor(store.body(id), store.blocks()));
    if !store.catalog().is(store.blocks().state(footing), block_tags::DAMPENS_VIBRATIONS) {
        emit_from(store, id, event);
    }
}

/// One tick of the vibration that is on its way to a body.
pub(crate) fn listen(store: &mut impl Store, id: EntityId) {
    let Parts { body, level, .. } = store.parts(id);
    if let Some(vibration) = body.own.ear().and_then(|ear| ear.advance(level.info.time)) {
        minds::tell(store, id, Event::Vibration(vibration));
    }
}

impl Ear {
    /// A vibration takes a tick for each whole block. Gives it when it arrives.
    fn advance(&mut self, now: i64) -> Option<Vibration> {
        if let Self::Choosing { signal, since } = *self
            && since < now
        {
            *self = Self::Awaiting { vibration: signal.vibration, ticks_left: signal.distance as u32 };
        }
        let Self::Awaiting { vibration, ref mut ticks_left } = *self else { return None };
        if *ticks_left > 1 {
            *ticks_left -= 1;
            return None;
        }
        *self = Self::Free;
        Some(vibration)
    }

    fn would_take(self, new: Signal, now: i64) -> bool {
        match self {
            Self::Free => true,
            Self::Choosing { signal, since } => {
                since == now && (new.distance, signal.frequency) < (signal.distance, new.frequency)
            }
            Self::Awaiting { .. } => false,
        }
    }
}

fn offer_to_all(store: &mut impl Store, event: GameEvent, point: Vec3, source: Option<EntityId>) {
    let (mut vibration, now) = (Vibration::new(point.block(), source), store.level().info.time);
    vibration.projectile_owner = source.and_then(|source| store.body_mut(source).own.flight()?.owner);
    for index in 0..store.level().listeners.len() {
        let id = store.level().listeners[index];
        let Some(body) = store.get(id) else { continue };
        let ear = body.facts.position.up(body.record.adult.size.eye_height.into());
        let signal = Signal { vibration, distance: (point - ear).length() as f32, frequency: frequency(event) };
        if body.record.listens_for.contains(event)
            && vibration.block.distance_squared(ear.block()) <= RANGE * RANGE
            && !body.has(BodyFlag::NoAi)
            && store.body_mut(id).own.ear().is_some_and(|ear| ear.would_take(signal, now))
            && mind_hears(store, id, &vibration)
            && !is_occluded(store.blocks(), vibration.block, ear.block())
            && let Some(ear) = store.body_mut(id).own.ear()
        {
            *ear = Ear::Choosing { signal, since: now };
        }
    }
}

fn mind_hears(store: &mut impl Store, id: EntityId, vibration: &Vibration) -> bool {
    let summary = store.body(id).summary().cloned();
    summary.is_some_and(|summary| summary.hears(&BodyHost::new(store, id), id, vibration))
}

fn muffles(store: &impl Store, source: EntityId, event: GameEvent) -> bool {
    let (body, catalog) = (store.body(source), store.catalog());
    body.facts.has(EntityFlag::Spectator)
        || species::dampens_vibrations(store, source)
        || body.facts.has(EntityFlag::Sneaking) && catalog.quiet_when_sneaking.contains(event)
        || body.dropped_stack().is_some_and(|stack| catalog.is(stack.item, item_tags::DAMPENS_VIBRATIONS))
}

/// Of two events that are equally near, a listener takes the one for which this is higher.
fn frequency(event: GameEvent) -> u8 {
    use GameEvent::*;
    match event {
        ProjectileLand | HitGround | Splash | Bounce => 2,
        ItemInteractFinish | ProjectileShoot => 3,
        EntityAction | Unequip => 4,
        EntityDismount | Equip => 5,
        EntityInteract | Shear | EntityMount => 6,
        EntityDamage => 7,
        Drink | Eat => 8,
        ContainerClose | BlockClose | BlockDeactivate | BlockDetach => 9,
        ContainerOpen | BlockOpen | BlockActivate | BlockAttach | NoteBlockPlay => 10,
        BlockChange => 11,
        BlockDestroy | FluidPickup => 12,
        BlockPlace | FluidPlace => 13,
        EntityPlace | LightningStrike | Teleport => 14,
        EntityDie | Explode => 15,
        _ => 1,
    }
}

/// A line along an edge of the wool is let through, so it is tried from six starts that are a hair apart.
fn is_occluded(blocks: &impl BlockGetter, from: BlockPos, to: BlockPos) -> bool {
    const HAIR: f64 = 1e-5_f32 as f64;
    Direction::ALL.into_iter().all(|side| {
        let start = from.center() + side.step(BlockPos::default(), 1).corner() * HAIR;
        brain_nav::clip(&Soundproofing(blocks), Ray::new(start, to.center())).is_some()
    })
}

/// The blocks as vibrations meet them: air, with holes where the wool is. A ray ends at any hole that it enters.
struct Soundproofing<'a, B>(&'a B);

impl<B: BlockGetter> brain_nav::Terrain for Soundproofing<'_, B> {
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        (!self.0.catalog().is(self.0.state(pos), block_tags::OCCLUDES_VIBRATION_SIGNALS)).then_some(BlockFacts::AIR)
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        &[]
    }
}
