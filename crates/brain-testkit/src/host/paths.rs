//! A test body's navigation.

use brain_host::{BlockFlag, BlockPos, FluidKey, Footing, NavState, Navigation, PathInfo, PathRequest};

use super::TestHost;
use crate::terrain::blocks_between;

const BARRED: f32 = -1.0;
const WET: f32 = 8.0;

impl Navigation for TestHost<'_> {
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo> {
        let navigation = &mut self.me_mut().navigation;
        navigation.requests.push(request.into());
        navigation.searches += 1;
        let serial = navigation.searches;
        let walker = self.world.get(request.on_behalf_of.unwrap_or(self.id))?;
        let path = walker.navigation.search(walker.facts.block(), request, serial);
        let info = path.as_ref().map(|path| path.info);
        if request.on_behalf_of.is_none() {
            self.me_mut().navigation.found = path;
        }
        info
    }

    fn follow(&mut self, speed: f64) -> bool {
        self.me_mut().navigation.follow(speed)
    }

    fn stop(&mut self) {
        self.me_mut().navigation.stop();
    }

    fn set_speed(&mut self, speed: f64) {
        self.me_mut().navigation.speed = speed;
    }

    fn node(&self, index: usize) -> Option<BlockPos> {
        self.me().navigation.nodes().get(index).copied()
    }

    fn nodes_passed(&self) -> usize {
        self.me().navigation.next_node
    }

    fn found_node(&self, index: usize) -> Option<BlockPos> {
        self.me().navigation.found.as_ref()?.nodes.get(index).copied()
    }

    fn state(&self) -> NavState {
        self.me().navigation.state()
    }

    fn is_stable(&mut self, pos: BlockPos) -> bool {
        let by_rule = self.world.block_at(pos.below()).has(BlockFlag::OpaqueCube);
        self.me().navigation.stable.get(&pos).copied().unwrap_or(by_rule)
    }

    fn footing(&mut self, pos: BlockPos) -> Footing {
        let is_water = |pos| self.world.block_at(pos).holds(FluidKey::Water);
        let is_bank = || {
            self.world.block_at(pos.below()).has(BlockFlag::Solid)
                && blocks_between(pos.offset(-1, -1, -1), pos.offset(1, 1, 1)).any(is_water)
        };
        let block = self.world.block_at(pos);
        let penalty = if block.flags.intersects([BlockFlag::Solid, BlockFlag::Dangerous]) && !block.has(BlockFlag::Open)
        {
            BARRED
        } else if is_water(pos) || is_bank() {
            WET
        } else {
            0.0
        };
        self.me().navigation.footings.get(&pos).copied().unwrap_or(Footing::new(penalty))
    }

    fn advance(&mut self) {
        let me = self.me_mut();
        if me.navigation.walks
            && me.bed.is_none()
            && let Some(node) = me.navigation.pass_node()
        {
            me.facts.position = node.bottom_center();
        }
    }
}
