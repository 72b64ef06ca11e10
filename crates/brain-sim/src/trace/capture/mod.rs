//! Looking at a simulation after each tick, and telling what has changed. It only reads.

mod blocks;
mod bodies;
mod events;
mod memories;
mod minds;

use self::blocks::Blocks;
use self::bodies::Bodies;
use self::minds::Minds;
use super::format::Line;
use crate::simulation::Simulation;

/// A copy of all that the trace has said so far.
#[derive(Debug, Default)]
pub(super) struct Capture {
    blocks: Blocks,
    bodies: Bodies,
    minds: Minds,
}

impl Capture {
    /// The lines that bring the trace up to the present tick.
    pub(super) fn changes(&mut self, simulation: &mut Simulation<'_>) -> Vec<Line> {
        let Simulation { world, recorder, .. } = simulation;
        let news = recorder.take_news();
        let mut lines = vec![Line::Tick { tick: world.info().time as u32, clock: world.info().clock }];

        self.blocks.changes(world, &news.blocks, &mut lines);
        let turnover = self.bodies.changes(world, &mut lines);
        events::tell(world, &news.deeds, &self.bodies, &turnover, &mut lines);
        for (id, _) in world.entities().filter(|(_, body)| body.facts.is_alive()) {
            if let Some(mind) = world.mind(id).filter(|_| recorder.is_watching(id)) {
                self.minds.changes(world, id, mind, &mut lines);
            }
        }
        for id in turnover.gone {
            self.bodies.forget(id);
            self.minds.forget(id);
            lines.push(Line::Gone { id: bodies::number(id) });
        }
        lines
    }
}
