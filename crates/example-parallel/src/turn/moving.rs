//! Paths from `brain-nav` and physics from `brain-body`, on the draft of the mob's own body.

use brain_body::physics::{movement, travel};
use brain_body::state::Pilot;
use brain_body::{BlockGetter, EntityBody, TerrainView};
use brain_host::{BlockPos, Event, Footing, Host, NavState, Navigation, PathInfo, PathRequest};
use brain_nav::{Mover, NavContext, Steering};

use super::Turn;
use crate::blocks::Blocks;

type Cx<'a, 'b> = NavContext<'a, TerrainView<'b, Blocks>>;

const HAS_PILOT: &str = "a mob with a mind has a pilot";

impl Turn<'_> {
    /// The host's part of a tick. Bodies do not push each other, so it needs nobody else's leave.
    pub(crate) fn move_body(&mut self) {
        self.grow_older();
        if let Some(vehicle) = self.me.vehicle.and_then(|id| self.snapshot.entities.get(&id)) {
            self.me.body.facts.position = vehicle.body.facts.position;
        } else if self.me.bed().is_none() {
            self.travel();
        }
    }

    pub(super) fn pilot(&self) -> &Pilot {
        self.me.body.pilot().expect(HAS_PILOT)
    }

    /// Lends `with` the mob's pilot and steering, and what it needs to search from `mover`.
    pub(super) fn steer<R>(&mut self, mover: &Mover, with: impl FnOnce(&mut Pilot, &mut Steering, &mut Cx) -> R) -> R {
        let EntityBody { living, steering, random, .. } = &mut self.me.body;
        let pilot = living.as_mut().and_then(|living| living.pilot.as_mut()).expect(HAS_PILOT);
        let (terrain, pathfinder) = (&self.snapshot.blocks.terrain(), &mut self.scratch.pathfinder);
        with(pilot, steering, &mut NavContext { terrain, pathfinder, mover, random, time: self.snapshot.time })
    }

    fn grow_older(&mut self) {
        self.me.body.ticks_lived += 1;
        if let Some(used) = &mut self.me.living().item_use {
            used.ticks += 1;
        }
        let age = self.me.body.age();
        self.me.set_age(age - age.signum());
        if age == -1 {
            self.post(self.own.id, Event::AgeChanged);
        }
    }

    fn travel(&mut self) {
        let mover = &self.me.body.mover();
        travel::decay(&mut self.me.body);
        self.steer(mover, |pilot, steering, cx| {
            pilot.controls.tick(steering, cx.terrain, mover, pilot.navigator.state(), cx.random);
        });
        let (body, blocks) = (&mut self.me.body, &self.snapshot.blocks);
        travel::jump(body, blocks);
        let gait = travel::set_off(body, blocks);
        let moved = movement::advance(body, blocks, &mut self.scratch.colliders);
        movement::finish(body, blocks, moved);
        travel::slow_down(body, blocks, gait);
        self.steer(mover, |pilot, steering, _| pilot.controls.turn_body(steering, moved.made));
    }
}

impl Navigation for Turn<'_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        let mover = self.facts(request.on_behalf_of.unwrap_or(self.own.id))?.body.mover();
        self.steer(&mover, |pilot, _, cx| pilot.navigator.find_path(cx, request))
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.steer(&self.me.body.mover(), |pilot, _, cx| pilot.navigator.follow(cx.terrain, cx.mover, speed))
    }

    fn stop(&mut self) {
        self.me.body.pilot_mut().expect(HAS_PILOT).navigator.stop();
    }

    fn set_speed(&mut self, speed: f64) {
        self.me.body.pilot_mut().expect(HAS_PILOT).navigator.set_speed(speed);
    }

    fn state(&self) -> NavState {
        self.pilot().navigator.state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.pilot().navigator.is_stable(&self.snapshot.blocks.terrain(), pos)
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        self.pilot().navigator.footing(&self.snapshot.blocks.terrain(), pos)
    }

    fn advance(&mut self) {
        self.steer(&self.me.body.mover(), |pilot, steering, cx| {
            pilot.navigator.advance(cx, steering, &mut pilot.controls.movement);
        });
    }
}
