//! A camel's two seats, which rock as it sits down and gets up.

use brain_data::EntityTrait;
use brain_host::{EntityId, Vec3};

use crate::seats::{ANIMAL_LEAD, place_of};
use crate::store::Store;

/// How far a standing camel's seats are below the top of its box.
const BELOW_THE_TOP: f32 = 0.375;
/// How much lower its box is while it sits, and how much lower its seats are.
const BOX_DROP: f32 = 1.43;
const SEAT_DROP: f32 = 1.23;

/// How one seat moves through a change of pose: straight to a turning point, and straight on from there.
struct Sway {
    turns_at: f32,
    /// The share of the whole drop that the seat is down by at the turning point.
    lowered: f32,
    ends_at: f32,
}

/// Each has the front seat's first, and then the back seat's.
const SITTING_DOWN: [Sway; 2] =
    [Sway { turns_at: 28.0, lowered: 0.5, ends_at: 40.0 }, Sway { turns_at: 28.0, lowered: 0.1, ends_at: 40.0 }];
const GETTING_UP: [Sway; 2] =
    [Sway { turns_at: 24.0, lowered: 0.4, ends_at: 52.0 }, Sway { turns_at: 32.0, lowered: 0.65, ends_at: 52.0 }];

impl Sway {
    /// The share of the drop after so many ticks, on the way from one share to another.
    fn share(&self, ticks: f32, from: f32, to: f32) -> f32 {
        match ticks {
            _ if ticks >= self.ends_at => to,
            _ if ticks < self.turns_at => from + (self.lowered - from) * ticks.max(0.0) / self.turns_at,
            _ => self.lowered + (to - self.lowered) * (ticks - self.turns_at) / (self.ends_at - self.turns_at),
        }
    }
}

pub(super) fn seat(store: &impl Store, id: EntityId, rider: EntityId) -> Vec3 {
    const FORWARD: [f32; 2] = [0.5, -0.7];
    let body = store.body(id);
    let (place, scale) = (place_of(body, rider).min(1), body.facts.size.width / body.record.adult.size.width);
    let stamp = body.living.as_ref().map_or(0, |living| living.appearance.pose_stamp);
    let ticks = store.level().info.time.saturating_sub(stamp.saturating_abs()) as f32;
    let height = if stamp < 0 {
        BOX_DROP - SEAT_DROP * SITTING_DOWN[place].share(ticks, 0.0, 1.0)
    } else {
        -SEAT_DROP * GETTING_UP[place].share(ticks, 1.0, 0.0)
    };
    let is_one_of_two = body.ride.passengers.len() > 1;
    let lead = if is_one_of_two && store.body(rider).record.is(EntityTrait::Animal) { ANIMAL_LEAD } else { 0.0 };
    let y = f64::from(body.facts.size.height - BELOW_THE_TOP * scale) + f64::from(height * scale);
    Vec3::new(0.0, y, ((FORWARD[place] + lead) * scale).into())
}
