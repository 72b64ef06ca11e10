//! Block states, matched by their names and properties.

use std::sync::LazyLock;

use brain_data::{BlockId, Catalog};
use valence::prelude::{BlockKind, BlockState, PropName, PropValue};

use super::{new_name, old_name};

pub(crate) fn our_block(state: BlockState) -> brain_data::BlockState {
    static OURS: LazyLock<Vec<brain_data::BlockState>> = LazyLock::new(|| {
        let states = (0..).map_while(BlockState::from_raw);
        states.map(|state| match_ours(state).unwrap_or(brain_data::BlockState::AIR)).collect()
    });
    OURS[usize::from(state.to_raw())]
}

/// A block that clients lack is shown as stone if anything collides with it, and otherwise as air.
pub(crate) fn shown_block(state: brain_data::BlockState) -> BlockState {
    static SHOWN: LazyLock<Vec<BlockState>> = LazyLock::new(|| {
        let catalog = Catalog::vanilla();
        let stand_in = |state| if catalog.blocks.shape(state).is_empty() { BlockState::AIR } else { BlockState::STONE };
        let mut shown = Vec::from_iter(brain_data::BlockState::all().map(stand_in));
        for block in BlockId::all() {
            if let Some(kind) = BlockKind::from_str(old_name(block.name())) {
                block.states().for_each(|state| shown[state.index()] = match_shown(kind, state));
            }
        }
        shown
    });
    SHOWN[state.index()]
}

fn match_ours(state: BlockState) -> Option<brain_data::BlockState> {
    let kind = state.to_kind();
    let plain = BlockId::find(new_name(kind.to_str()))?.default_state();
    kind.props().iter().try_fold(plain, |ours, &name| Some(ours.with_named(name.to_str(), state.get(name)?.to_str())))
}

fn match_shown(kind: BlockKind, state: brain_data::BlockState) -> BlockState {
    let known = state.properties().filter_map(|(name, value)| PropName::from_str(name).zip(PropValue::from_str(value)));
    known.fold(kind.to_state(), |shown, (name, value)| shown.set(name, value))
}
