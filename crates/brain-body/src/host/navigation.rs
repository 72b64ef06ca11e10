//! Paths, by way of the body's navigator.

use brain_host::{BlockPos, Footing, NavState, Navigation, PathInfo, PathRequest};
use brain_nav::Navigator;

use super::BodyHost;
use crate::blocks::BlockGetter;
use crate::store::Store;
use crate::{moving, riding};

impl<S: Store> Navigation for BodyHost<'_, S> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        // The game asks the other mob's own navigation, which remembers the target.
        let mut request = *request;
        let seeker = request.on_behalf_of.take().map_or(Some(self.id), |other| self.store.get(other).map(|_| other))?;
        let walker = riding::driven(self.store, seeker);
        moving::navigate(self.store, walker, |navigator, cx| navigator.find_path(cx, &request))?
    }

    fn follow(&mut self, speed: f64) -> bool {
        let walker = riding::driven(self.store, self.id);
        moving::navigate(self.store, walker, |navigator, cx| navigator.follow(cx.terrain, cx.mover, speed))
            == Some(true)
    }

    fn stop(&mut self) {
        if let Some(navigator) = self.navigator_mut() {
            navigator.stop();
        }
    }

    fn set_speed(&mut self, speed: f64) {
        if let Some(navigator) = self.navigator_mut() {
            navigator.set_speed(speed);
        }
    }

    fn state(&self) -> NavState {
        self.navigator().map(Navigator::state).unwrap_or_default()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        self.navigator().is_some_and(|navigator| navigator.is_stable(&self.store.blocks().terrain(), pos))
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        // A rider judges places by its own penalties, though its paths are its mount's.
        let own = self.store.body(self.id).pilot();
        own.map_or(Footing::new(-1.0), |pilot| pilot.navigator.footing(&self.store.blocks().terrain(), pos))
    }

    fn node(&self, index: usize) -> Option<BlockPos> {
        Some(self.navigator()?.path()?.nodes().get(index)?.pos)
    }

    fn nodes_passed(&self) -> usize {
        self.navigator().map_or(0, Navigator::nodes_passed)
    }

    fn found_node(&self, index: usize) -> Option<BlockPos> {
        Some(self.navigator()?.found_path()?.nodes().get(index)?.pos)
    }

    fn set_opens_doors(&mut self, opens_doors: bool) {
        if let Some(navigator) = self.navigator_mut() {
            navigator.profile.opens_doors = opens_doors;
        }
    }

    fn advance(&mut self) {
        moving::advance_on_path(self.store, self.id);
    }
}

impl<S: Store> BodyHost<'_, S> {
    fn navigator(&self) -> Option<&Navigator> {
        self.store.body(riding::driven(self.store, self.id)).pilot().map(|pilot| &pilot.navigator)
    }

    fn navigator_mut(&mut self) -> Option<&mut Navigator> {
        let walker = riding::driven(self.store, self.id);
        self.store.body_mut(walker).pilot_mut().map(|pilot| &mut pilot.navigator)
    }
}
