//! Words and causes for reasons: what hides a thing, and what bars the way to it. All of this only reads the level, and
//! leaves what a mind has cached alone.

use brain_core::vanilla::Key;
use brain_core::{Cause, CauseKind};
use brain_host::{Attribute, BlockPos, Class, Cx, Entity, EntityFlag, EntityId, Level, MobContext, Ray, Slot, Vec3};

use crate::nearby::ITEM_REACH;
use crate::vision::Among;

/// How far beyond its range a mob is still named as the one that was meant.
const NEAR_MISS: f64 = 16.0;

/// A block farther than this from the end of a path is not what has ended it.
const BARRIER_RANGE: f64 = 2.0;

/// A name without its namespace and underscores: "iron golem".
pub fn plain(name: &str) -> String {
    name.rsplit(':').next().unwrap_or_default().replace('_', " ")
}

/// An entity as a reason names it: "the zombie at 3 64 5". A dropped item goes by what it is.
pub fn entity_in_words(level: &dyn Level, id: EntityId) -> String {
    let Some(entity) = level.entity(id) else { return "an entity that is gone".to_owned() };
    let item = level.stack(Slot::Dropped(id)).and_then(|stack| level.item_name(stack.item));
    let kind = entity.kind.keys.iter().find(|key| !key.name().starts_with('#')).map(Key::name);
    let name = item.or(kind).or_else(|| level.type_name(entity.kind)).unwrap_or("entity");
    format!("the {} at {}", plain(name), entity.block())
}

/// A block as a reason names it: "the oak door at 3 64 5".
pub fn block_in_words(level: &dyn Level, pos: BlockPos) -> String {
    format!("the {} at {pos}", plain(level.block_name(pos).unwrap_or("block")))
}

/// The block that hides an entity from the body, if one does.
pub fn hidden(cx: &Cx, target: EntityId) -> Option<Cause> {
    let eyes = cx.host.entity(target).filter(|_| !cx.host.line_of_sight(cx.id(), target))?.eyes();
    let block = cx.host.clip(Ray::new(cx.me().eyes(), eyes))?.block;
    let words = format!("{} hides {}", block_in_words(cx.host, block), entity_in_words(cx.host, target));
    Some(Cause::new(CauseKind::Obstruction, words).at(block))
}

/// Why the body sees none of some types within the `range` that it has for each. `None` if it could see one.
pub fn unseen(cx: &mut Cx, among: impl Into<Among>, noun: &str, range: impl Fn(&Entity) -> f64) -> Option<Cause> {
    let among = among.into();
    unseen_if(cx, noun, range, |_, _, entity| among.includes(entity.kind))
}

/// Like [`unseen`], of those that pass a test.
pub fn unseen_if(
    cx: &mut Cx,
    noun: &str,
    range: impl Fn(&Entity) -> f64,
    test: impl FnMut(&mut Cx, EntityId, &Entity) -> bool,
) -> Option<Cause> {
    let follow_range = cx.attribute(Attribute::FollowRange);
    let candidates = nearest_first(cx, Class::Living, follow_range.max(NEAR_MISS), test);
    let mut best = None::<Cause>;
    for (id, entity) in candidates {
        let (range, distance) = (range(&entity).min(follow_range), (entity.position - cx.position()).length());
        let name = || entity_in_words(cx.host, id);
        let cause = if distance > range {
            let words = format!("{} is more than {} blocks away", name(), (range * 10.0).floor() / 10.0);
            Cause::new(CauseKind::Distance, words).at(entity.block())
        } else if let Some(cause) = hidden(cx, id) {
            cause
        } else if entity.has(EntityFlag::Invisible)
            && distance > (follow_range * cx.host.visibility(id, cx.id())).max(2.0)
        {
            Cause::new(CauseKind::Trait, format!("{} is invisible", name())).at(entity.block())
        } else {
            return None;
        };
        best = best.filter(|known| known.kind <= cause.kind).or(Some(cause));
    }
    best.or_else(|| Some(Cause::new(CauseKind::Absence, format!("there is no {noun} near"))))
}

/// For a sensor that has found nothing though something is in sight: it goes by an earlier scan, or has further tests.
pub(crate) fn not_yet_noticed() -> Cause {
    Cause::new(CauseKind::Waiting, "has not picked out any of those in sight")
}

/// The dropped items within a mob's reach that pass a test, nearest first.
pub fn items_near(cx: &mut Cx, mut test: impl FnMut(&mut Cx, Slot) -> bool) -> Vec<(EntityId, Entity)> {
    let (range, height) = (f64::from(ITEM_REACH.horizontal), f64::from(ITEM_REACH.vertical));
    nearest_first(cx, Class::Items, range, |cx, id, item| {
        let way = item.position - cx.position();
        way.length() < range && way.y.abs() <= height && test(cx, Slot::Dropped(id))
    })
}

/// The living others within `range` of the body's box that pass a test, nearest first.
pub fn mobs_near(cx: &mut Cx, range: f64, test: impl Fn(&Entity) -> bool) -> Vec<(EntityId, Entity)> {
    nearest_first(cx, Class::Living, range, |_, _, entity| test(entity))
}

fn nearest_first(
    cx: &mut Cx,
    class: Class,
    range: f64,
    mut test: impl FnMut(&mut Cx, EntityId, &Entity) -> bool,
) -> Vec<(EntityId, Entity)> {
    let mut ids = Vec::new();
    cx.host.entities(cx.me().bounds().grown(range, range), class, &mut ids);
    let mut found =
        Vec::from_iter(ids.into_iter().filter(|&id| id != cx.id()).filter_map(|id| Some((id, cx.alive(id)?))));
    found.retain(|(id, entity)| test(cx, *id, entity));
    let distance = |entity: &Entity| entity.position.distance_squared(cx.position());
    found.sort_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)));
    found
}

/// That there is no path to a `goal`, which is called `name`. It names the first block between the `end` of the best
/// path and the goal, at the height of the body's feet or head.
pub fn no_path(cx: &Cx, name: &str, goal: BlockPos, end: Option<BlockPos>) -> Cause {
    let words = format!("no path to {name} at {goal}");
    let Some(end) = end else { return Cause::new(CauseKind::Other, words).at(goal) };
    let first_hit = |height: f64| {
        let point = |pos: BlockPos| -> Vec3 { pos.bottom_center().up(height) };
        cx.host.clip(Ray::new(point(end), point(goal))).filter(|hit| hit.block != goal && hit.block != end)
    };
    let head = f64::from(cx.me().size.height).max(0.7) - 0.05;
    let distance = |point: Vec3| (point - end.bottom_center()).horizontal().length();
    let hits = [0.65, head].into_iter().filter_map(first_hit).filter(|hit| distance(hit.point) <= BARRIER_RANGE);
    let barrier = hits.min_by(|a, b| distance(a.point).total_cmp(&distance(b.point))).map(|hit| {
        let words = format!("{} stands between {end} and {name} at {goal}", block_in_words(cx.host, hit.block));
        Cause::new(CauseKind::Obstruction, words).at(hit.block)
    });
    Cause::new(CauseKind::Obstruction, format!("{words}, only as far as {end}")).at(goal).because(barrier)
}
