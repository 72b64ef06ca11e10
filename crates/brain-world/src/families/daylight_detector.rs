//! Daylight detectors.

use std::f32::consts::{PI, TAU};

use brain_body::aim::BlockHit;
use brain_body::{BlockGetter, sky_darkening, vibrations};
use brain_data::BlockState;
use brain_data::property::{INVERTED, POWER};
use brain_host::{BlockPos, Dimension, Direction, EntityId, GameEvent, math};

use super::{BlockBehavior, BlockData};
use crate::blocks::{FULL_SIGNAL, UpdateFlags};
use crate::world::World;

const INTERVAL: i64 = 20;

pub(super) struct DaylightDetector;

impl BlockBehavior for DaylightDetector {
    fn new_data(&self) -> BlockData {
        BlockData::DaylightDetector
    }

    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if world.level.info.time % INTERVAL == 0 && world.level.info.dimension != Dimension::NETHER {
            measure(world, pos, state);
        }
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        let switched = state.with(INVERTED, !state.is(INVERTED));
        world.set_block_with(hit.pos, switched, UpdateFlags::CLIENTS);
        vibrations::emit(world, GameEvent::BlockChange, hit.pos.center(), Some(player));
        measure(world, hit.pos, switched);
        true
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        state.get(POWER).unwrap_or(0)
    }
}

fn measure(world: &mut World, pos: BlockPos, state: BlockState) {
    let clock = world.level.info.clock;
    let brightness = world.states.light(pos).sky.saturating_sub(sky_darkening(clock));
    let power = if state.is(INVERTED) {
        FULL_SIGNAL - brightness
    } else {
        let angle = sun_angle(clock);
        let noon = if angle < PI { 0.0 } else { TAU };
        (f32::from(brightness) * math::cos((angle + (noon - angle) * 0.2).into())).round() as u8
    };
    world.set_block(pos, state.with(POWER, power));
}

/// In radians from noon. The sun lingers by day, along a cubic Bézier curve.
fn sun_angle(clock: i64) -> f32 {
    const DAY: i64 = 24_000;
    const NOON: i64 = 6_000;
    const TIME_CONTROLS: (f64, f64) = (0.362, 0.638);
    const ANGLE_CONTROLS: (f64, f64) = (0.241, 0.759);
    let curve = |(a, b): (f64, f64), t: f64| 3.0 * (1.0 - t) * t * ((1.0 - t) * a + t * b) + t * t * t;
    let share = (clock.rem_euclid(DAY) - NOON).rem_euclid(DAY) as f64 / DAY as f64;
    // The curve of time is so nearly straight that each round leaves less than a tenth of the error.
    let along = (0..10).fold(share, |t, _| t + share - curve(TIME_CONTROLS, t));
    (curve(ANGLE_CONTROLS, along) as f32 * 360.0).to_radians()
}
