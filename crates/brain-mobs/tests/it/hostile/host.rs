//! A host that misbehaves in the middle of a call, and counts what it is asked.
//!
//! Its light, rays, collisions and footing are rough guesses from one block, as the exact ones would take most of the
//! test's time.

use std::borrow::Cow;
use std::cell::Cell;

use brain_core::{Random, Stream};
use brain_host::*;
use brain_testkit::TestHost;

use super::dice::GROUND;
use super::scene;

/// One call on a mind may ask its host this much. The most that the game's rules need is a villager's thousand tries
/// at a stage on a long way.
const MOST_QUESTIONS: u64 = 150_000;

/// What goes wrong in one call on a mind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spite {
    /// After so many questions, this entity is gone.
    pub(super) vanishing: Option<(u64, EntityId)>,
    /// After so many questions, no block is loaded.
    pub(super) unloading: Option<u64>,
    /// Effects, strikes, paths, claims and intents come to nothing.
    pub(super) refuses: bool,
}

pub(super) struct HostileHost<'a> {
    inner: TestHost<'a>,
    spite: Spite,
    questions: Cell<u64>,
}

impl<'a> HostileHost<'a> {
    pub(super) fn new(inner: TestHost<'a>, spite: Spite) -> Self {
        Self { inner, spite, questions: Cell::new(0) }
    }

    pub(super) fn questions(&self) -> u64 {
        self.questions.get()
    }

    fn count(&self, questions: u64) {
        self.questions.set(self.questions().saturating_add(questions));
        assert!(self.questions() <= MOST_QUESTIONS, "the mind asks its host without end");
    }

    fn asked(&self) -> &TestHost<'a> {
        self.count(1);
        &self.inner
    }

    fn asked_mut(&mut self) -> &mut TestHost<'a> {
        self.count(1);
        &mut self.inner
    }

    fn has_vanished(&self, id: EntityId) -> bool {
        self.spite.vanishing.is_some_and(|(after, gone)| gone == id && self.questions() > after)
    }

    fn about(&self, id: EntityId) -> Option<&TestHost<'a>> {
        Some(self.asked()).filter(|_| !self.has_vanished(id))
    }

    fn loaded(&self) -> Option<&TestHost<'a>> {
        Some(self.asked()).filter(|_| self.spite.unloading.is_none_or(|after| self.questions() <= after))
    }

    fn is_solid(&self, pos: BlockPos) -> bool {
        self.block(pos).is_none_or(|block| block.has(BlockFlag::Solid))
    }

    fn willing(&mut self) -> Option<&mut TestHost<'a>> {
        let refuses = self.spite.refuses;
        Some(self.asked_mut()).filter(|_| !refuses)
    }
}

impl Level for HostileHost<'_> {
    fn info(&self) -> LevelInfo {
        self.asked().info()
    }

    fn entity(&self, id: EntityId) -> Option<Entity> {
        self.about(id)?.entity(id)
    }

    fn detail(&self, id: EntityId) -> Option<Detail> {
        self.about(id)?.detail(id)
    }

    /// It still lists one that has vanished, as a stale index would.
    fn entities(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        self.asked().entities(bounds, class, found);
    }

    fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.asked().by_uuid(uuid)
    }

    fn attribute(&self, id: EntityId, attribute: Attribute) -> f64 {
        self.about(id).map_or(0.0, |host| host.attribute(id, attribute))
    }

    fn status(&self, id: EntityId, effect: StatusEffect) -> Option<Status> {
        self.about(id)?.status(id, effect)
    }

    fn stack(&self, slot: Slot) -> Option<Stack> {
        match slot {
            Slot::Equipment(id, _) | Slot::Inventory(id, _) | Slot::Dropped(id) => self.about(id)?.stack(slot),
            _ => self.asked().stack(slot),
        }
    }

    fn block(&self, pos: BlockPos) -> Option<Block> {
        let host = self.loaded()?;
        scene::outskirts(pos).or_else(|| host.block(pos))
    }

    fn light(&self, pos: BlockPos) -> Option<Light> {
        let mut light = self.loaded().map(|_| Light::daylight(GROUND))?;
        if pos.x > 0 {
            (light.brightness, light.sky) = (0, 0);
        }
        Some(light)
    }

    fn clip(&self, ray: Ray) -> Option<RayHit> {
        self.is_solid(ray.to.block()).then(|| RayHit::new(ray.to, ray.to.block()))
    }

    /// A host goes through every block in the box, so each counts as a question.
    fn collides(&self, bounds: Aabb, obstacles: Obstacles) -> bool {
        let (min, max) = (bounds.min.block(), bounds.max.block());
        let sides = [min.x.abs_diff(max.x), min.y.abs_diff(max.y), min.z.abs_diff(max.z)];
        self.count(sides.into_iter().fold(1, |blocks: u64, side| blocks.saturating_mul(u64::from(side) + 1)));
        obstacles != Obstacles::Bodies && self.is_solid(min)
    }

    fn peer(&self, id: EntityId) -> Option<Cow<'_, Summary>> {
        self.about(id)?.peer(id)
    }
}

impl Host for HostileHost<'_> {
    fn body(&self) -> Body {
        self.asked().body()
    }

    fn random(&mut self, stream: Stream) -> &mut dyn Random {
        self.asked_mut().random(stream)
    }

    fn apply(&mut self, effect: Effect) {
        if let Some(host) = self.willing() {
            host.apply(effect);
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        self.willing().map(|host| host.strike(victim, strike)).unwrap_or_default()
    }

    fn publish(&mut self, summary: &Summary) {
        self.asked_mut().publish(summary);
    }

    fn post(&mut self, receiver: EntityId, event: Event) {
        self.asked_mut().post(receiver, event);
    }

    fn claim(&mut self, _: Contest, _: &[EntityId]) -> bool {
        self.willing().is_some()
    }

    fn allow(&mut self, _: Intent) -> bool {
        self.willing().is_some()
    }

    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        self.asked_mut().navigation()?;
        Some(self)
    }

    fn items(&mut self) -> Option<&mut dyn Items> {
        self.asked_mut().items()
    }

    fn containers(&mut self) -> Option<&mut dyn Containers> {
        self.asked_mut().containers()
    }

    fn pois(&mut self) -> Option<&mut dyn Pois> {
        Some(self)
    }

    fn village(&mut self) -> Option<&mut dyn Village> {
        Some(self)
    }

    fn farming(&mut self) -> Option<&mut dyn Farming> {
        self.asked_mut().farming()
    }

    fn trading(&mut self) -> Option<&mut dyn Trading> {
        self.asked_mut().trading()
    }

    fn raids(&mut self) -> Option<&mut dyn Raids> {
        self.asked_mut().raids()
    }
}

impl Navigation for HostileHost<'_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        const RANGE: u32 = 100;
        let start = self.entity(self.body().id)?.block();
        request.targets.iter().find(|target| target.manhattan(start) <= RANGE)?;
        self.willing()?.find_path(request)
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.willing().is_some_and(|host| host.follow(speed))
    }

    fn stop(&mut self) {
        self.asked_mut().stop();
    }

    fn set_speed(&mut self, speed: f64) {
        self.asked_mut().set_speed(speed);
    }

    fn state(&self) -> NavState {
        self.asked().state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        pos.y % 2 == 0
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        Footing::new(if self.is_solid(pos) { -1.0 } else { 0.0 })
    }

    fn advance(&mut self) {
        self.asked_mut().advance();
    }
}

/// A ticket that is given back is always taken back: no mind could make up for a host that loses one.
impl Pois for HostileHost<'_> {
    fn scan(&mut self, query: &PoiQuery, found: &mut Vec<Poi>) {
        self.asked_mut().scan(query, found);
    }

    fn at(&mut self, pos: GlobalPos) -> PoiLookup {
        if self.loaded().is_some() { self.inner.at(pos) } else { PoiLookup::Unloaded }
    }

    fn take(&mut self, pos: BlockPos) -> bool {
        self.willing().is_some_and(|host| host.take(pos))
    }

    fn release(&mut self, pos: GlobalPos) {
        self.asked_mut().release(pos);
    }

    fn village_distance(&mut self, section: Section) -> u8 {
        self.asked_mut().village_distance(section)
    }
}

impl Village for HostileHost<'_> {
    fn career(&self, villager: EntityId) -> Option<Career> {
        self.about(villager)?.career(villager)
    }

    fn set_profession(&mut self, profession: Profession) -> bool {
        self.willing().is_some_and(|host| host.set_profession(profession))
    }

    fn lie_down(&mut self, bed: BlockPos) -> Option<Vec3> {
        self.willing()?.lie_down(bed)
    }

    fn wake(&mut self) -> Vec3 {
        self.asked_mut().wake()
    }

    fn bear_child(&mut self, partner: EntityId, birth: Birth) -> bool {
        self.willing().is_some_and(|host| host.bear_child(partner, birth))
    }

    fn summon_golem(&mut self, feet: BlockPos) -> bool {
        self.willing().is_some_and(|host| host.summon_golem(feet))
    }
}
