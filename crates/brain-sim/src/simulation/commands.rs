//! Carrying out a scene's commands.

use brain_body::state::ActiveEffect;
use brain_body::{damage, effects, stacks};
use brain_host::Slot;

use super::Simulation;
use super::executing::Source;
use crate::files::problem::Problem;
use crate::scene::{Command, EntitySlot, Step};

/// How many ticks pass between two reports of progress.
const PROGRESS_INTERVAL: u32 = 256;

/// A command that fails leaves a warning, and the scene goes on.
pub(super) type Outcome = Result<(), Problem>;

impl Simulation<'_> {
    /// Carries out one line of a scene. `progress` hears of ticks as they pass.
    pub(crate) fn execute(&mut self, step: &Step, progress: &dyn Fn(u64)) {
        self.recorder.begin_line(step.line);
        match step.command {
            Command::Tick(ticks) => {
                for done in (0..ticks).step_by(PROGRESS_INTERVAL as usize) {
                    let batch = PROGRESS_INTERVAL.min(ticks - done);
                    (0..batch).for_each(|_| self.tick());
                    progress(batch.into());
                }
            }
            Command::Execute { .. } | Command::Call(_) => self.run_sequence(&step.command, &step.functions),
            _ => self.run(&step.command, Source::default()),
        }
    }

    /// Carries out a command that runs no others.
    pub(super) fn run(&mut self, command: &Command, source: Source) {
        if let Err(problem) = self.apply(command, source) {
            self.recorder.warn(problem.message);
        }
        self.recorder.end_command(&mut self.world);
    }

    fn apply(&mut self, command: &Command, source: Source) -> Outcome {
        let frame = source.frame;
        match command {
            Command::Fill(filling) => self.fill(&filling.at(frame)?),
            Command::Clone(cloning) => self.clone_blocks(&cloning.at(frame)?)?,
            Command::Place(placement) => self.place(placement),
            Command::PlaceWhenRun(placing) => self.place_from(placing, frame)?,
            Command::Summon { entity, at } => self.summon(entity, at.point(frame)?)?,
            Command::Time(change) => self.change_clock(*change),
            Command::GameRule(rule) => self.set_rule(*rule),
            Command::Enter(dimension) => self.world.set_dimension(*dimension),
            Command::Difficulty(difficulty) => self.world.info_mut().difficulty = *difficulty,
            Command::Teleport { targets, to, facing } => self.teleport(targets, to, facing.as_ref(), source)?,
            Command::Kill(targets) => {
                self.select(targets, source).into_iter().for_each(|id| damage::kill(&mut self.world, id));
            }
            Command::Damage { target, amount, kind, source: origin } => {
                let victim = self.select_one(target, source)?;
                let blow = self.blow(*kind, origin, source)?;
                damage::hurt(&mut self.world, victim, blow, *amount);
            }
            Command::GetData { holder, path, scale } => self.get_data(holder, path, *scale, source)?,
            Command::MergeData { target, data } => self.merge_data(target, data, source)?,
            Command::MergeBlockData { pos, data } => self.merge_block_data(pos.block(frame)?, data)?,
            Command::Tag { targets, action } => {
                self.select(targets, source).into_iter().for_each(|id| self.tag(id, action));
            }
            Command::Mount { rider, vehicle } => self.mount(rider, vehicle, source)?,
            Command::Dismount(rider) => self.dismount(rider, source)?,
            Command::Give { targets, stack } => {
                self.select(targets, source).into_iter().try_for_each(|id| self.give(id, stack))?;
            }
            Command::Player { name, action } => self.direct_player(name, action, frame)?,
            Command::ReplaceEntityItem { targets, slot, stack } => {
                for id in self.select(targets, source) {
                    let slot = match *slot {
                        EntitySlot::Equipment(slot) => Slot::Equipment(id, slot),
                        EntitySlot::MobInventory(index) | EntitySlot::PlayerInventory(index) => {
                            Slot::Inventory(id, index)
                        }
                    };
                    stacks::edit(&mut self.world, slot, |held| held.clone_from(stack));
                }
            }
            Command::ReplaceBlockItem { pos, slot, stack } => {
                self.replace_block_item(pos.block(frame)?, *slot, stack.as_ref())?;
            }
            &Command::GiveEffect { ref targets, effect, ticks, amplifier } => {
                for id in self.select(targets, source) {
                    effects::give(&mut self.world, id, ActiveEffect { effect, amplifier, ticks });
                }
            }
            Command::ClearEffect { targets, effect } => {
                self.select(targets, source).into_iter().for_each(|id| effects::clear(&mut self.world, id, *effect));
            }
            Command::GameMode { targets, mode } => {
                self.select(targets, source).into_iter().for_each(|id| self.world.set_game_mode(id, *mode));
            }
            Command::Tick(_) | Command::Execute { .. } | Command::Call(_) => {}
        }
        Ok(())
    }
}
