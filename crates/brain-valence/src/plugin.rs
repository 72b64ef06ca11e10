//! The order of the plugin's work in a tick.

use valence::app::MainScheduleOrder;
use valence::client::{FlushPacketsSet, UpdateClientsSet};
use valence::ecs::schedule::{ExecutorKind, ScheduleLabel};
use valence::prelude::*;

use crate::level::MobChange;
use crate::{cues, level, mirror, players, terrain, viewers};

/// Runs every [`Mobs`](crate::Mobs), once in each tick, between `Update` and `PostUpdate`. Add it after Valence's
/// `DefaultPlugins`.
#[derive(Clone, Copy, Debug, Default)]
pub struct MobsPlugin;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct MobsTick;

impl Plugin for MobsPlugin {
    fn build(&self, app: &mut App) {
        let inwards =
            (terrain::read_blocks, players::respawn, players::read, players::click, players::throw, players::ride);
        let outwards = (terrain::write_blocks, cues::send, mirror::update, players::write, level::announce);
        app.world.resource_mut::<MainScheduleOrder>().insert_after(Update, MobsTick);
        app.add_event::<MobChange>()
            .add_systems(MobsTick, (mirror::follow_despawns, inwards.chain(), level::step, outwards.chain()).chain())
            .add_systems(EventLoopPostUpdate, players::repeat_choice)
            .add_systems(PostUpdate, viewers::introduce.after(UpdateClientsSet).before(FlushPacketsSet))
            .add_systems(Last, terrain::note_last_change)
            .edit_schedule(MobsTick, |schedule| _ = schedule.set_executor_kind(ExecutorKind::SingleThreaded));
    }
}
