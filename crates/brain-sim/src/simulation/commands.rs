//! Carrying out a scene's commands.

use brain_host::{EntityFlag, EntityId, GameRule as MindRule, Slot, SpawnReason, Vec3};

use super::Simulation;
use crate::files::tree::to_tags;
use crate::rulebook::Harm;
use crate::scene::{
    ActiveEffect, Command, DamageSource, Destination, EntitySlot, Facing, GameRule, NewEntity, Selector, Step,
};
use crate::world::Blow;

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
            self.world.notice_block_changes();
            self.settle();
            self.recorder.end_command(&mut self.world);
        }
    }

    fn apply(&mut self, command: &Command) {
        let world = &mut self.world;
        match command {
            Command::Fill { fill, contents } => {
                let mut stocked = Vec::new();
                world.terrain.fill(fill, |pos| stocked.extend(contents.as_ref().map(|contents| (pos, contents))));
                world.notice_block_changes();
                stocked.into_iter().for_each(|(pos, contents)| world.stock_container(pos, contents));
            }
            Command::Place(placement) => {
                world.terrain.place(&placement.blocks, placement.updates);
                world.notice_block_changes();
                placement.containers.iter().for_each(|(pos, contents)| world.stock_container(*pos, contents));
                placement.claims.iter().for_each(|&site| _ = world.pois.take(site));
                placement.entities.iter().for_each(|entity| _ = self.summon(entity));
            }
            Command::Summon(entity) => _ = self.summon(entity),
            Command::SetTime(time) => world.info.clock = *time,
            Command::AddTime(ticks) => world.info.clock = (world.info.clock + ticks).max(0),
            Command::GameRule(rule) => self.set_rule(*rule),
            Command::Difficulty(difficulty) => world.info.difficulty = *difficulty,
            Command::Teleport { targets, to, facing } => _ = self.teleport(targets, to, facing.as_ref()),
            Command::Kill(targets) => self.select(targets).into_iter().for_each(|id| self.world.kill(id)),
            Command::Damage { target, amount, kind, source } => {
                let blow = Blow::new(Harm::of(*kind, &world.book.catalog), *amount);
                self.damage(target, blow, source);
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
                    self.world.edit_slot(slot, |held| held.clone_from(stack));
                }
            }
            Command::ReplaceBlockItem { pos, slot, stack } => {
                match world.containers.get_mut(pos).and_then(|container| container.slots.get_mut(usize::from(*slot))) {
                    Some(held) => held.clone_from(stack),
                    None => self.recorder.warn(format!("there is no container with a slot {slot} at {pos}")),
                }
            }
            &Command::GiveEffect { ref targets, effect, ticks, amplifier } => {
                for id in self.select(targets) {
                    self.world.give_effect(id, ActiveEffect { effect, amplifier, ticks });
                }
            }
            Command::ClearEffect { targets, effect } => {
                self.select(targets).into_iter().for_each(|id| self.world.clear_effects(id, *effect));
            }
            Command::GameMode { targets, mode } => {
                let mut players = self.select(targets);
                players.retain(|id| self.world.entities.players().contains(id));
                players.into_iter().for_each(|id| self.world.set_game_mode(id, *mode));
            }
            Command::Tick(_) => {}
        }
    }

    fn summon(&mut self, entity: &NewEntity) -> EntityId {
        let id = self.world.spawn(entity.kind, entity.pos);
        if let Some(data) = &entity.data {
            self.world.load_uuid(id, data);
            self.world.load(id, data);
            // If it is a mob it is the only newcomer, and its mind comes from the data.
            if self.world.newcomers.pop_back().is_some() {
                self.awaken(id, Some(&to_tags(data.nbt.clone())));
            }
        } else {
            self.world.set_up_spawn(id, SpawnReason::Natural);
        }
        self.settle();
        for rider in &entity.passengers {
            let rider = self.summon(rider);
            self.world.seat(rider, id);
        }
        id
    }

    fn set_rule(&mut self, rule: GameRule) {
        let (rules, for_minds) = (&mut self.world.rules, &mut self.world.info.rules);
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
                (self.world.entities.facts(guide).position, Some(self.world.entities[guide].steering))
            }
        };
        let mut angles = guide.map(|steering| (steering.yaw, steering.pitch));
        let mut sight: Option<Vec3> = None;
        match facing {
            Some(Facing::Rotation(rotation)) => angles = Some((rotation.yaw, rotation.pitch)),
            Some(Facing::Point(point)) => sight = Some(*point),
            Some(Facing::Feet(other)) => {
                sight = Some(self.select_one(other).map(|id| self.world.entities.facts(id).position)?)
            }
            Some(Facing::Eyes(other)) => {
                sight = Some(self.select_one(other).map(|id| self.world.entities.facts(id).eyes())?)
            }
            None => {}
        }
        for id in self.select(targets) {
            self.world.rouse(id);
            self.world.dismount(id);
            self.world.entities.place(id, point);
            self.world.entities.set_flag(id, EntityFlag::OnGround, true);
            let actor = &mut self.world.entities[id];
            (actor.steering.velocity.y, actor.motion.support) = (0.0, None);
            actor.pilot.iter_mut().for_each(|pilot| pilot.navigator.stop());
            angles.into_iter().for_each(|(yaw, pitch)| actor.face(yaw, pitch));
            sight.into_iter().for_each(|sight| actor.face_towards(point, sight));
        }
        Some(())
    }

    fn damage(&mut self, target: &Selector, mut blow: Blow, source: &DamageSource) -> Option<bool> {
        let victim = self.select_one(target)?;
        match source {
            DamageSource::None => {}
            DamageSource::At(point) => blow.origin = Some(*point),
            DamageSource::By { direct, cause } => {
                blow = blow.by(self.select_one(direct)?);
                if let Some(cause) = cause {
                    blow.damage.cause = Some(self.select_one(cause)?);
                }
            }
        }
        Some(self.world.hurt(victim, blow))
    }
}
