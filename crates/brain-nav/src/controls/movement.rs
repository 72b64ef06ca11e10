//! Move controls: from a destination to a yaw, a speed value and inputs.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_host::Vec3;
use brain_host::math::wrap_degrees;

use super::angles::{pitch_of, sin_cos, steer_towards, turn_towards, yaw_of};
use super::hopping::Hopper;
use super::steering::Steering;
use super::sweep;
use crate::column::walking_type;
use crate::mover::Mover;
use crate::terrain::{BlockTraits, PathType, Terrain, TerrainExt};

/// How a kind of mob moves towards a destination.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum MoveStyle {
    /// Turns sharply, walks, and jumps where it must.
    Ground,
    /// Turns slowly and pitches through the water. It moves only along a path.
    Swimming {
        /// Scales the speed value in water.
        water_factor: f32,
        /// Scales the speed value on land.
        land_factor: f32,
        /// Whether it drifts upwards in water.
        buoyant: bool,
    },
    /// Flies, and hovers without a destination.
    Flying {
        /// The most that its pitch changes in a tick, in degrees.
        pitch_rate: f32,
    },
    /// Pushes itself straight at its destination every few ticks, without a path.
    Ghast,
    /// Turns to a heading and hops along it, without a path.
    Hopping {
        /// Scales the rest between two hops.
        rest_factor: f32,
    },
}

/// Turns a body's wish to go somewhere into its steering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveControl {
    style: MoveStyle,
    order: Order,
    destination: Vec3,
    speed_modifier: f64,
    /// Ticks until a ghast's next push, or a slime's next hop.
    pub(super) pause: i32,
    pub(super) hopper: Hopper,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Wait,
    Move,
    Jump,
    Strafe { forward: f32, sideways: f32 },
}

/// The square of the distance within which a body has arrived.
const ARRIVED: f64 = 2.500_000_3e-7_f32 as f64;
const SHARP_TURN: f32 = 90.0;
const STRAFE_MODIFIER: f64 = 0.25;
const BUOYANCY: f64 = 0.005;
const SWIM_TURN: f32 = 10.0;
const SWIM_PITCH_RATE: f32 = 5.0;
const SWIM_PITCH_LIMIT: f32 = 85.0;
/// On land, a swimmer with this much still to turn stands still.
const LAND_STANDSTILL_TURN: f32 = 60.0;
const GHAST_PUSH_INTERVAL: RangeInclusive<i32> = 2..=6;

impl MoveControl {
    /// A control that waits.
    pub fn new(style: MoveStyle) -> Self {
        Self {
            style,
            order: Order::Wait,
            destination: Vec3::ZERO,
            speed_modifier: 0.0,
            pause: 0,
            hopper: Hopper::default(),
        }
    }

    /// Asks to go to a point. Walkers and fliers must be asked again in every tick.
    #[inline]
    pub fn move_to(&mut self, destination: Vec3, speed_modifier: f64) {
        (self.destination, self.speed_modifier) = (destination, speed_modifier);
        if self.order != Order::Jump {
            self.order = Order::Move;
        }
    }

    /// Asks a walker for one tick of these inputs, without turning.
    pub fn strafe(&mut self, forward: f32, sideways: f32) {
        (self.order, self.speed_modifier) = (Order::Strafe { forward, sideways }, STRAFE_MODIFIER);
    }

    /// Drops the request.
    pub fn wait(&mut self) {
        self.order = Order::Wait;
    }

    /// Where it has been asked to go, while that request stands.
    pub fn destination(&self) -> Option<Vec3> {
        (self.order == Order::Move).then_some(self.destination)
    }

    /// Steers for one tick, and says whether the body should jump. Only a ghast or a slime draws from `random`.
    #[inline]
    pub(super) fn tick<T: Terrain + ?Sized>(
        &mut self,
        steering: &mut Steering,
        terrain: &T,
        mover: &Mover,
        has_path: bool,
        random: &mut dyn Random,
    ) -> bool {
        match self.style {
            MoveStyle::Ground => return self.walk(steering, terrain, mover),
            MoveStyle::Swimming { water_factor, land_factor, buoyant } => {
                if buoyant && mover.in_water {
                    steering.velocity.y += BUOYANCY;
                }
                if self.order == Order::Move && has_path {
                    self.swim(steering, mover, if mover.in_water { water_factor } else { land_factor });
                } else {
                    steering.release();
                }
            }
            MoveStyle::Flying { pitch_rate } => self.fly(steering, mover, pitch_rate),
            MoveStyle::Hopping { rest_factor } => {
                let speed =
                    (std::mem::replace(&mut self.order, Order::Wait) == Order::Move).then_some(self.speed_modifier);
                return self.hop(steering, mover, speed, rest_factor, random);
            }
            MoveStyle::Ghast => self.drift(steering, terrain, mover, random),
        }
        false
    }

    fn speed(&self, attribute: f64) -> f32 {
        (self.speed_modifier * attribute) as f32
    }

    /// The way to the destination, unless the body is there.
    fn way(&self, mover: &Mover) -> Option<Vec3> {
        Some(self.destination - mover.position).filter(|way| (ARRIVED..f64::INFINITY).contains(&way.length_squared()))
    }

    #[inline]
    fn walk<T: Terrain + ?Sized>(&mut self, steering: &mut Steering, terrain: &T, mover: &Mover) -> bool {
        let speed = self.speed(mover.movement_speed);
        match std::mem::replace(&mut self.order, Order::Wait) {
            Order::Wait => steering.forward = 0.0,
            Order::Move => match self.way(mover) {
                None => steering.forward = 0.0,
                Some(way) => {
                    steering.yaw = steer_towards(steering.yaw, yaw_of(way), SHARP_TURN);
                    steering.drive(speed);
                    if must_jump(terrain, mover, way) {
                        self.order = Order::Jump;
                        return true;
                    }
                }
            },
            Order::Jump => {
                steering.drive(speed);
                if !mover.on_ground && !mover.in_liquid() {
                    self.order = Order::Jump;
                }
            }
            Order::Strafe { forward, sideways } => {
                let scale = speed / (forward * forward + sideways * sideways).sqrt().max(1.0);
                // The game looks ahead with the two inputs swapped; that is kept.
                let (x, z) = (forward * scale, sideways * scale);
                let (sin, cos) = sin_cos(steering.yaw);
                let ahead = mover.position + Vec3::new((x * cos - z * sin).into(), 0.0, (z * cos + x * sin).into());
                let safe = walking_type(terrain, ahead.block()) == PathType::Walkable;
                steering.speed = speed;
                (steering.forward, steering.sideways) = if safe { (forward, sideways) } else { (1.0, 0.0) };
            }
        }
        false
    }

    fn swim(&self, steering: &mut Steering, mover: &Mover, factor: f32) {
        let Some(way) = self.way(mover) else {
            steering.forward = 0.0;
            return;
        };
        let (wanted_yaw, speed) = (yaw_of(way), self.speed(mover.movement_speed));
        steering.yaw = steer_towards(steering.yaw, wanted_yaw, SWIM_TURN);
        (steering.head_yaw, steering.body_yaw) = (steering.yaw, steering.yaw);
        if mover.in_water {
            if let Some(pitch) = pitch_of(way) {
                let pitch = pitch.clamp(-SWIM_PITCH_LIMIT, SWIM_PITCH_LIMIT);
                steering.pitch = turn_towards(steering.pitch, pitch, SWIM_PITCH_RATE);
            }
            let (sin, cos) = sin_cos(steering.pitch);
            (steering.speed, steering.forward, steering.up) = (speed * factor, cos * speed, -sin * speed);
        } else {
            let still_to_turn = wrap_degrees(steering.yaw - wanted_yaw).abs();
            let slowing = ((still_to_turn - SWIM_TURN) / (LAND_STANDSTILL_TURN - SWIM_TURN)).clamp(0.0, 1.0);
            steering.drive(speed * factor * (1.0 - slowing));
        }
    }

    fn fly(&mut self, steering: &mut Steering, mover: &Mover, pitch_rate: f32) {
        let asked = std::mem::replace(&mut self.order, Order::Wait) == Order::Move;
        let Some(way) = self.way(mover).filter(|_| asked) else {
            (steering.up, steering.forward) = (0.0, 0.0);
            return;
        };
        steering.yaw = steer_towards(steering.yaw, yaw_of(way), SHARP_TURN);
        let speed = self.speed(if mover.on_ground { mover.movement_speed } else { mover.flying_speed });
        steering.drive(speed);
        if let Some(pitch) = pitch_of(way) {
            steering.pitch = steer_towards(steering.pitch, pitch, pitch_rate);
            steering.up = if way.y > 0.0 { speed } else { -speed };
        }
    }

    fn drift<T: Terrain + ?Sized>(
        &mut self,
        steering: &mut Steering,
        terrain: &T,
        mover: &Mover,
        random: &mut dyn Random,
    ) {
        if self.order != Order::Move {
            return;
        }
        self.pause -= 1;
        if self.pause >= 0 {
            return;
        }
        self.pause = self.pause.saturating_add(random.between(GHAST_PUSH_INTERVAL));
        let way = self.destination - mover.position;
        if sweep::is_clear(terrain, mover, way) {
            steering.velocity += way.unit() * (mover.flying_speed * 5.0 / 3.0);
        } else {
            self.order = Order::Wait;
        }
    }
}

fn must_jump<T: Terrain + ?Sized>(terrain: &T, mover: &Mover, way: Vec3) -> bool {
    if way.y > mover.step_height.into() && way.horizontal().length_squared() < mover.width.max(1.0).into() {
        return true;
    }
    let feet = mover.position.block();
    let block = terrain.at(feet);
    block.has_collision()
        && mover.position.y < f64::from(feet.y) + block.top()
        && !block.is(BlockTraits::DOOR | BlockTraits::FENCE)
}
