//! Carrying out a scene's commands.

use brain_body::state::ActiveEffect;
use brain_body::{damage, effects, minds, moving, riding, stacks};
use brain_host::{EntityId, GameRule as MindRule, Slot, Vec3};
use brain_world::Store;

use super::Simulation;
use crate::files::tree::to_tags;
use crate::scene::{Command, DamageSource, Destination, EntitySlot, Facing, GameRule, NewEntity, Selector, Step};

/// How many ticks pass between two reports of progress.
const PROGRESS_INTERVAL: u32 = 256;

impl Simulation<'_> {
    /// Carries out one command. `progress` hears of ticks as they pass.
    pub(crate) fn execute(&mut self, step: &Step, progress: &dyn Fn(u64)) {
        self.recorder.begin_line(step.line);
        if let Command::Tick(ticks) = step.command {
            for done in (0..ticks).step_by(PROGRESS_INTERVAL as usize) {
                let batch = PROGRESS_INTERVAL.min(ticks - done);
                (0..batch).for_each(|_| self.tick());
                progress(batch.into());
            }
        } else {
            self.apply(&step.command);
            minds::settle(&mut self.world);
            self.recorder.end_command(&mut self.world);
        }
    }

    fn apply(&mut self, command: &Command) {
        let world = &mut self.world;
        match command {
            Command::Fill(fill) => world.fill(fill),
            Command::Place(placement) => {
                world.place_blocks(&placement.blocks, placement.updates);
                placement.block_entities.iter().for_each(|(pos, data)| _ = world.load_block_entity(*pos, data));
                placement.claims.iter().for_each(|&site| _ = world.points_of_interest_mut().take(site));
                placement.entities.iter().for_each(|entity| _ = self.summon(entity));
            }
            Command::Summon(entity) => _ = self.summon(entity),
            Command::SetTime(time) => world.info_mut().clock = *time,
            Command::AddTime(ticks) => world.info_mut().clock = (world.info().clock + ticks).max(0),
            Command::GameRule(rule) => self.set_rule(*rule),
            Command::Difficulty(difficulty) => world.info_mut().difficulty = *difficulty,
            Command::Teleport { targets, to, facing } => _ = self.teleport(targets, to, facing.as_ref()),
            Command::Kill(targets) => self.select(targets).into_iter().for_each(|id| damage::kill(&mut self.world, id)),
            Command::Damage { target, amount, kind, source } => {
                _ = self.damage(target, damage::DamageSource::new(*kind), *amount, source)
            }
            Command::GetData { target, path, scale } => _ = self.get_data(target, path, *scale),
            Command::MergeData { target, data } => _ = self.merge_data(target, data),
            Command::Player { name, action } => self.direct_player(name, action),
            Command::ReplaceEntityItem { targets, slot, stack } => {
                for id in self.select(targets) {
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
                let put =
                    |slots: &mut [Option<_>]| slots.get_mut(usize::from(*slot)).map(|held| held.clone_from(stack));
                if world.edit_container_slots(*pos, put).flatten().is_none() {
                    self.recorder.warn(format!("there is no container with a slot {slot} at {pos}"));
                }
            }
            &Command::GiveEffect { ref targets, effect, ticks, amplifier } => {
                for id in self.select(targets) {
                    effects::give(&mut self.world, id, ActiveEffect { effect, amplifier, ticks });
                }
            }
            Command::ClearEffect { targets, effect } => {
                self.select(targets).into_iter().for_each(|id| effects::clear(&mut self.world, id, *effect));
            }
            Command::GameMode { targets, mode } => {
                self.select(targets).into_iter().for_each(|id| self.world.set_game_mode(id, *mode));
            }
            Command::Tick(_) => {}
        }
    }

    fn summon(&mut self, entity: &NewEntity) -> EntityId {
        let id = match &entity.data {
            Some(data) => {
                let id = self.world.spawn_with(entity.kind, entity.pos, &to_tags(data.nbt.clone()));
                self.report_load_problems();
                id
            }
            None => self.world.spawn(entity.kind, entity.pos),
        };
        for rider in &entity.passengers {
            let rider = self.summon(rider);
            riding::seat(&mut self.world, rider, id);
        }
        id
    }

    fn set_rule(&mut self, rule: GameRule) {
        let level = self.world.level_mut();
        let (rules, for_minds) = (&mut level.rules, &mut level.info.rules);
        match rule {
            GameRule::AdvanceTime(is_on) => rules.advance_time = is_on,
            GameRule::BlockDrops(is_on) => rules.block_drops = is_on,
            GameRule::MobDrops(is_on) => rules.mob_drops = is_on,
            GameRule::MaxEntityCramming(limit) => rules.max_entity_cramming = limit,
            GameRule::RandomTickSpeed(speed) => rules.random_tick_speed = speed,
            GameRule::ForgiveDeadPlayers(is_on) => for_minds.set(MindRule::ForgiveDeadPlayers, is_on),
            GameRule::MobGriefing(is_on) => for_minds.set(MindRule::MobGriefing, is_on),
            GameRule::UniversalAnger(is_on) => for_minds.set(MindRule::UniversalAnger, is_on),
        }
    }

    fn teleport(&mut self, targets: &Selector, to: &Destination, facing: Option<&Facing>) -> Option<()> {
        let (point, guide) = match to {
            Destination::Point(point) => (*point, None),
            Destination::Entity(guide) => {
                let guide = self.select_one(guide)?;
                (self.world.facts(guide).position, Some(self.world.body(guide).steering))
            }
        };
        let mut angles = guide.map(|steering| (steering.yaw, steering.pitch));
        let mut sight: Option<Vec3> = None;
        match facing {
            Some(Facing::Rotation(rotation)) => angles = Some((rotation.yaw, rotation.pitch)),
            Some(Facing::Point(point)) => sight = Some(*point),
            Some(Facing::Feet(other)) => sight = Some(self.select_one(other).map(|id| self.world.facts(id).position)?),
            Some(Facing::Eyes(other)) => sight = Some(self.select_one(other).map(|id| self.world.facts(id).eyes())?),
            None => {}
        }
        for id in self.select(targets) {
            moving::teleport(&mut self.world, id, point);
            let body = self.world.body_mut(id);
            angles.into_iter().for_each(|(yaw, pitch)| body.face(yaw, pitch));
            sight.into_iter().for_each(|sight| body.face_towards(point, sight));
        }
        Some(())
    }

    fn damage(
        &mut self,
        target: &Selector,
        mut blow: damage::DamageSource,
        amount: f32,
        source: &DamageSource,
    ) -> Option<bool> {
        let victim = self.select_one(target)?;
        match source {
            DamageSource::None => {}
            DamageSource::At(point) => blow.origin = Some(*point),
            DamageSource::By { direct, cause } => {
                blow = blow.by(self.select_one(direct)?);
                if let Some(cause) = cause {
                    blow.cause = Some(self.select_one(cause)?);
                }
            }
        }
        Some(damage::hurt(&mut self.world, victim, blow, amount))
    }
}
