//! Looking at a simulation after each tick, and telling what has changed. It only reads.

mod blocks;
mod bodies;
mod events;
mod memories;
mod minds;

use brain_host::EntityId;

use self::blocks::Blocks;
use self::bodies::Bodies;
use self::minds::Minds;
use super::format::Line;
use crate::scene::Command;
use crate::simulation::Simulation;
use crate::world::slot_of;

/// A copy of all that the trace has said so far.
#[derive(Debug, Default)]
pub(super) struct Capture {
    blocks: Blocks,
    bodies: Bodies,
    minds: Minds,
}

impl Capture {
    /// Hears of a command that is about to be carried out.
    pub(super) fn expect(&mut self, command: &Command) {
        self.blocks.expect(command);
    }

    /// The lines that bring the trace up to the present tick.
    pub(super) fn changes(&mut self, simulation: &mut Simulation<'_>) -> Vec<Line> {
        let Simulation { world, minds, recorder } = simulation;
        let (news, minds) = (recorder.take_news(), &*minds.all_mut());
        let mind_of = |id: EntityId| minds.get(slot_of(id))?.as_ref();
        let mut lines = vec![Line::Tick { tick: world.info.time as u32, clock: world.info.clock }];

        self.blocks.changes(world, &news.replaced, &mut lines);
        let turnover = self.bodies.changes(world, &mut lines);
        events::tell(world, &news.deeds, &self.bodies, &turnover, &mut lines);
        for &id in world.entities.order().iter().filter(|&&id| world.entities.is_alive(id)) {
            if let Some(mind) = mind_of(id).filter(|_| recorder.is_watching(id)) {
                self.minds.changes(world, id, mind, &mut lines);
            }
        }
        for id in turnover.gone {
            self.bodies.forget(id);
            self.minds.forget(id);
            lines.push(Line::Gone { id: bodies::number(world, id) });
        }
        lines
    }
}
