//! The moves of mobs that need no floor: swimmers and fliers.

use brain_host::BlockPos;

use super::grid::{CellKey, LEVEL_STEPS};
use super::nodes::{NodeId, Nodes, Offers};
use super::survey::Survey;
use crate::terrain::{PathType, Terrain};

type Step = (i32, i32, i32);

/// A move, and the earlier moves of its list that must be possible too, one bit each.
#[derive(Clone, Copy)]
pub(super) struct Move {
    step: Step,
    needs: u32,
}

pub(super) const SWIMMING: [Move; 10] = moves([
    (0, -1, 0),
    (0, 1, 0),
    (0, 0, -1),
    (0, 0, 1),
    (-1, 0, 0),
    (1, 0, 0),
    level_diagonal(0),
    level_diagonal(1),
    level_diagonal(2),
    level_diagonal(3),
]);

#[rustfmt::skip]
pub(super) const FLYING: [Move; 26] = moves([
    (0, 0, 1), (-1, 0, 0), (1, 0, 0), (0, 0, -1), (0, 1, 0), (0, -1, 0),
    (0, 1, 1), (-1, 1, 0), (1, 1, 0), (0, 1, -1),
    (0, -1, 1), (-1, -1, 0), (1, -1, 0), (0, -1, -1),
    (1, 0, -1), (1, 0, 1), (-1, 0, -1), (-1, 0, 1),
    (1, 1, -1), (1, 1, 1), (-1, 1, -1), (-1, 1, 1),
    (1, -1, -1), (1, -1, 1), (-1, -1, -1), (-1, -1, 1),
]);

/// Offers each of `moves` whose cell, and every other cell of the box that it spans, can be entered.
pub(super) fn offer<T: Terrain + ?Sized>(
    survey: &mut Survey<'_, T>,
    nodes: &mut Nodes,
    from: BlockPos,
    moves: &[Move],
    offers: &mut Offers,
) {
    let mut enterable = 0;
    for (index, &Move { step: (x, y, z), needs }) in moves.iter().enumerate() {
        if let Some(id) = examine(survey, nodes, from.offset(x, y, z)) {
            enterable |= 1 << index;
            offers.push_if(id, !nodes[id].closed & (enterable & needs == needs));
        }
    }
}

#[inline]
fn examine<T: Terrain + ?Sized>(survey: &mut Survey<'_, T>, nodes: &mut Nodes, pos: BlockPos) -> Option<NodeId> {
    if let Some(head) = nodes.ready(CellKey::of(pos), i16::MAX) {
        return Some(head.id);
    }
    let kind = survey.node_type(pos);
    let penalty = survey.penalty(kind);
    let id = (penalty >= 0.0).then(|| nodes.settle(pos, kind, penalty))?;
    // The floor grows dearer with every look, which keeps fliers in the air.
    if kind == PathType::Walkable {
        nodes[id].penalty += 1.0;
    } else if survey.takes_shortcuts() {
        nodes.set_ready(id, 0);
    }
    Some(id)
}

const fn level_diagonal(side: usize) -> Step {
    let (first, second) = (LEVEL_STEPS[side], LEVEL_STEPS[(side + 1) % 4]);
    (first.0 + second.0, 0, first.1 + second.1)
}

const fn moves<const N: usize>(steps: [Step; N]) -> [Move; N] {
    let mut moves = [Move { step: (0, 0, 0), needs: 0 }; N];
    let mut index = 0;
    while index < N {
        let step = steps[index];
        moves[index].step = step;
        let mut earlier = 0;
        while earlier < index {
            let (x, y, z) = steps[earlier];
            if (x == 0 || x == step.0) && (y == 0 || y == step.1) && (z == 0 || z == step.2) {
                moves[index].needs |= 1 << earlier;
            }
            earlier += 1;
        }
        index += 1;
    }
    moves
}
