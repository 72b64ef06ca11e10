//! Paths, by way of the body's navigator.

use brain_host::{BlockPos, Footing, NavState, Navigation, PathInfo, PathRequest};
use brain_nav::Navigator;

use super::BodyHost;

impl Navigation for BodyHost<'_, '_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        let walker = self.world.driven(self.id);
        let from = request.on_behalf_of.unwrap_or(walker);
        self.world.navigate(walker, from, |navigator, cx| navigator.find_path(cx, request))?
    }

    fn follow(&mut self, speed: f64) -> bool {
        let walker = self.world.driven(self.id);
        self.world.navigate(walker, walker, |navigator, cx| navigator.follow(cx.terrain, cx.mover, speed)) == Some(true)
    }

    fn stop(&mut self) {
        self.navigator_mut().into_iter().for_each(Navigator::stop);
    }

    fn set_speed(&mut self, speed: f64) {
        self.navigator_mut().into_iter().for_each(|navigator| navigator.set_speed(speed));
    }

    fn state(&self) -> NavState {
        self.navigator().map(Navigator::state).unwrap_or_default()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.navigator().is_some_and(|navigator| navigator.is_stable(&self.world.terrain, pos))
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        self.navigator().map_or(Footing::new(-1.0), |navigator| navigator.footing(&self.world.terrain, pos))
    }

    fn advance(&mut self) {
        self.world.advance_on_path(self.id);
    }
}

impl BodyHost<'_, '_> {
    fn navigator(&self) -> Option<&Navigator> {
        self.world.entities[self.world.driven(self.id)].pilot.as_ref().map(|pilot| &pilot.navigator)
    }

    fn navigator_mut(&mut self) -> Option<&mut Navigator> {
        let walker = self.world.driven(self.id);
        self.world.entities[walker].pilot.as_mut().map(|pilot| &mut pilot.navigator)
    }
}
