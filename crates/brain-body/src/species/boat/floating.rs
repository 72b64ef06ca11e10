//! How a boat lies, and what that does to its velocity.

use brain_data::{Family, FluidKind};
use brain_host::{Aabb, BlockPos, EntityId, Vec3};

use super::Boat;
use crate::blocks::BlockGetter;
use crate::physics::for_each_cell;
use crate::store::Store;
use crate::vehicles;

const SKIN: f64 = 0.001;
const DRAG: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Situation {
    UnderStream,
    UnderStillWater,
    Afloat { surface: f32 },
    OnLand { friction: f32 },
    InAir,
}

impl Situation {
    pub(super) fn of(blocks: &impl BlockGetter, bounds: Aabb) -> Self {
        let at_top = layers(bounds, bounds.max.y, bounds.max.y + SKIN);
        let over_top = at_top.filter(|&pos| surface(blocks, pos).is_some_and(|y| bounds.max.y + SKIN < y.into()));
        let sources = over_top.map(|pos| blocks.info(pos).fluid.is_some_and(|water| water.source));
        if let Some(is_still) = sources.reduce(|a, b| a && b) {
            return if is_still { Self::UnderStillWater } else { Self::UnderStream };
        }
        let surfaces = layers(bounds, bounds.min.y, bounds.min.y + SKIN).filter_map(|pos| surface(blocks, pos));
        match surfaces.reduce(f32::max).filter(|&surface| bounds.min.y < surface.into()) {
            Some(surface) => Self::Afloat { surface },
            None => friction_under(blocks, bounds).map_or(Self::InAir, |friction| Self::OnLand { friction }),
        }
    }

    pub(super) fn is_submerged(self) -> bool {
        matches!(self, Self::UnderStream | Self::UnderStillWater)
    }
}

/// Gravity, buoyancy and drag. A boat that has just dropped into water is put at the waterline instead.
pub(super) fn float(store: &mut impl Store, id: EntityId, before: Option<Situation>, situation: Situation) {
    const LIFT: f64 = 0.04 / 0.65;
    if before == Some(Situation::InAir) && !matches!(situation, Situation::InAir | Situation::OnLand { .. }) {
        return splash_down(store, id);
    }
    let body = store.body_mut(id);
    let (facts, gravity) = (body.facts, body.gravity());
    let Some(boat) = body.own.get_mut::<Boat>() else { return };
    let velocity = &mut body.steering.velocity;
    let (drag, sinking, buoyancy) = match situation {
        Situation::UnderStream => (DRAG, 0.0007, 0.0),
        Situation::UnderStillWater => (0.45, gravity, 0.01_f32.into()),
        Situation::Afloat { surface } => {
            (DRAG, gravity, (f64::from(surface) - facts.position.y) / f64::from(facts.size.height))
        }
        Situation::OnLand { friction } => (friction, gravity, 0.0),
        Situation::InAir => (DRAG, gravity, 0.0),
    };
    let rise = velocity.y - sinking;
    boat.last_rise = if buoyancy > 0.0 { (rise + buoyancy * LIFT) * 0.75 } else { rise };
    *velocity = (velocity.horizontal() * f64::from(drag)).up(boat.last_rise);
}

fn splash_down(store: &mut impl Store, id: EntityId) {
    let (body, blocks) = (store.body(id), store.blocks());
    let Some(boat) = body.own.get::<Boat>() else { return };
    let surface = waterline(blocks, body.facts.bounds(), boat.last_rise);
    let spot = Vec3 { y: f64::from(surface - body.facts.size.height) + 0.101, ..body.facts.position };
    let bounds = body.facts.size.bounds_at(spot);
    let has_room = !blocks.collides(bounds) && vehicles::obstacles_in(store, id, bounds).next().is_none();
    if has_room {
        store.place(id, spot);
        store.body_mut(id).steering.velocity.y = 0.0;
    }
    let body = store.body_mut(id);
    if let Some(boat) = body.own.get_mut::<Boat>() {
        (boat.situation, boat.last_rise) = (Some(Situation::Afloat { surface }), body.steering.velocity.y);
    }
}

/// The first surface of water above the bottom of a box's top layer, as far up as the box has just fallen.
fn waterline(blocks: &impl BlockGetter, bounds: Aabb, last_rise: f64) -> f32 {
    let end = (bounds.max.y - last_rise).ceil() as i32;
    let in_layer = |y: i32| {
        let cells = layers(bounds, y.into(), f64::from(y) + 1.0);
        let height = cells.filter_map(|pos| water_height(blocks, pos)).fold(0.0, f32::max);
        (height < 1.0).then_some(y as f32 + height)
    };
    (bounds.max.y.floor() as i32..end).find_map(in_layer).unwrap_or(end as f32 + 1.0)
}

/// The mean friction of the blocks that a box rests on.
fn friction_under(blocks: &impl BlockGetter, bounds: Aabb) -> Option<f32> {
    let sole = Aabb::new(bounds.min.up(-SKIN), Vec3 { y: bounds.min.y, ..bounds.max });
    let (mut sum, mut count) = (0.0, 0.0);
    for_each_cell(Aabb::new(sole.min.up(-1.0), sole.max), |pos| {
        let mut parts = blocks.catalog().blocks.shape(blocks.state(pos)).iter();
        if blocks.info(pos).family != Family::LilyPad && parts.any(|part| part.moved(pos.corner()).intersects(sole)) {
            (sum, count) = (sum + blocks.info(pos).friction, count + 1.0);
        }
    });
    (count > 0.0).then(|| sum / count)
}

/// The cells of a box's columns, in the layers that reach from one y to another.
fn layers(bounds: Aabb, low: f64, high: f64) -> impl Iterator<Item = BlockPos> {
    let span = |low: f64, high: f64| low.floor() as i32..high.ceil() as i32;
    span(bounds.min.x, bounds.max.x).flat_map(move |x| {
        span(low, high).flat_map(move |y| span(bounds.min.z, bounds.max.z).map(move |z| BlockPos::new(x, y, z)))
    })
}

fn surface(blocks: &impl BlockGetter, pos: BlockPos) -> Option<f32> {
    Some(pos.y as f32 + water_height(blocks, pos)?)
}

fn water_height(blocks: &impl BlockGetter, pos: BlockPos) -> Option<f32> {
    let water = blocks.info(pos).fluid.filter(|fluid| fluid.kind == FluidKind::Water)?;
    Some(if blocks.info(pos.above()).holds(FluidKind::Water) { 1.0 } else { f32::from(water.amount) / 9.0 })
}
