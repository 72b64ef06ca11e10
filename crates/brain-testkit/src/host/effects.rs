//! Carrying out effects.

use brain_body::damage::velocity_after_knockback;
use brain_data::Catalog;
use brain_host::{
    Attribute, Birth, Block, BlockFlag, BlockKey, BlockPos, BodyFlag, Damage, DamageKey, Effect, EntityFlag, EntityId,
    EquipmentSlot, Event, Hit, Horn, Key, Shown, SpawnReason, Strike, Vec3,
};

use super::TestHost;
use crate::entity::TestEntity;
use crate::palette::blocks;
use crate::world::TestWorld;

/// The age of an animal that has just bred.
const PARENT_AGE: i32 = 6000;

impl TestHost<'_> {
    pub(super) fn carry_out(&mut self, effect: Effect) {
        let id = self.id;
        match effect {
            Effect::OpenDoor(pos) => self.swing_door(pos, true),
            Effect::CloseDoor(pos) => self.swing_door(pos, false),
            Effect::PlaceBlock(pos, key) => self.world.set_block(pos, placed(key)),
            Effect::RemoveBlock(pos, _) => self.world.set_block(pos, blocks::air()),
            Effect::SetAlight(other, _) => self.change(other, |it| it.body.flags.set(BodyFlag::OnFire, true)),
            Effect::Gift { to, slot, item } => {
                self.change(to, |it| _ = it.equipment.insert(slot, crate::stack(item.name(), 1)))
            }
            Effect::Mount(vehicle) => self.world.mount(id, vehicle),
            Effect::Dismount => self.world.dismount(id),
            Effect::EjectPassengers => self.world.riders_of(id).into_iter().for_each(|it| self.world.dismount(it)),
            Effect::Push(other, by) => self.change(other, |it| it.body.velocity += by),
            Effect::Knockback { victim, strength, heading } => {
                self.change(victim, |it| {
                    it.body.velocity =
                        velocity_after_knockback(&it.facts, it.body.velocity, strength, heading.horizontal())
                });
            }
            Effect::Fling(other, velocity) => self.change(other, |it| it.body.velocity = velocity),
            Effect::AddStatus(other, effect, status) => self.change(other, |it| _ = it.statuses.insert(effect, status)),
            Effect::RemoveStatus(other, effect) => self.change(other, |it| _ = it.statuses.remove(&effect)),
            Effect::Remove(other, _) => self.change(other, |it| it.is_removed = true),
            Effect::DropItem(key, at) => self.drop_item(crate::stack(key.name(), 1), at, Vec3::ZERO),
            Effect::DropHorn(horn, toss) => {
                let flag = if horn == Horn::Left { BodyFlag::LeftHorn } else { BodyFlag::RightHorn };
                self.me_mut().body.flags.set(flag, false);
                self.drop_item(crate::stack("goat_horn", 1), toss.from, toss.velocity);
            }
            Effect::Duplicate(birth) => self.bear(self.twin().body_flagged(BodyFlag::Persistent), birth),
            Effect::Breed { partner, child } => {
                for parent in [id, partner] {
                    self.change(parent, |it| {
                        it.set_age(PARENT_AGE);
                        it.facts.flags.set(EntityFlag::InLove, false);
                    });
                }
                if let Some(birth) = child {
                    self.bear(self.twin().baby(), birth);
                }
            }
            _ => change_body(self.me_mut(), effect),
        }
    }

    pub(super) fn land_strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let Some(entity) = self.world.get(victim) else { return Hit::default() };
        let mut hit = self.world.hit;
        let own_damage = self.me().attributes.get(&Attribute::AttackDamage).map_or(0.0, |&amount| amount as f32);
        let (key, amount) = match strike {
            Strike::Melee => (DamageKey::MobAttack, own_damage),
            Strike::Exact(key, amount) => (key, amount),
            _ => return hit,
        };
        if self.world.strikes_hurt && hit.landed && entity.facts.is_alive() {
            let kinds = &Catalog::vanilla().damage_types;
            let damage = Damage::new(kinds.keyed(key).map_or(key.into(), |kind| kinds[kind].keys), amount).by(self.id);
            self.world.hurt(victim, damage);
            hit.killed = !self.world[victim].facts.is_alive();
        }
        hit
    }

    fn change(&mut self, id: EntityId, change: impl FnOnce(&mut TestEntity)) {
        if self.world.get(id).is_some() {
            change(&mut self.world[id]);
        }
    }

    /// A new entity of the body's type, where the body is.
    fn twin(&self) -> TestEntity {
        let Vec3 { x, y, z } = self.me().facts.position;
        self.me().another().at(x, y, z)
    }

    fn bear(&mut self, child: TestEntity, birth: Birth) {
        let child = self.world.spawn(child);
        self.world.post(child, Event::Spawned(SpawnReason::Born(birth)));
    }

    fn swing_door(&mut self, pos: BlockPos, is_open: bool) {
        let is_door = |world: &TestWorld, pos| world.block_at(pos).is(BlockKey::MobInteractableDoors);
        for half in [pos, pos.above(), pos.below()] {
            if is_door(self.world, pos) && is_door(self.world, half) {
                self.world.set_flag(half, BlockFlag::Open, is_open);
            }
        }
    }
}

fn placed(key: BlockKey) -> Block {
    if key == BlockKey::Frogspawn { blocks::passable(key) } else { blocks::cube(key) }
}

/// The effects that touch nothing but the body.
fn change_body(me: &mut TestEntity, effect: Effect) {
    match effect {
        Effect::Steer { to, .. } => me.body.destination = Some(to),
        Effect::StopSteering => me.body.destination = None,
        Effect::Halt => me.body.speed = 0.0,
        Effect::Face(point) => {
            let line = point - me.facts.eyes();
            let yaw = (-line.x).atan2(line.z).to_degrees() as f32;
            (me.detail.yaw, me.detail.head_yaw, me.body.body_yaw) = (yaw, yaw, yaw);
            me.detail.pitch = (-line.y).atan2(line.horizontal().length()).to_degrees() as f32;
        }
        Effect::SetYaw(yaw) => me.detail.yaw = yaw,
        Effect::SetPitch(pitch) => me.detail.pitch = pitch,
        Effect::SetVelocity(velocity) => me.body.velocity = velocity,
        Effect::SetFriction(friction) => me.friction = friction,
        Effect::SetHome(home) => me.body.home = Some(home),
        Effect::ClearLove => me.facts.flags.set(EntityFlag::InLove, false),
        Effect::SetPersistent => me.body.flags.set(BodyFlag::Persistent, true),
        Effect::UseItem(hand) if me.body.item_use_ticks.is_none() && me.equipment.contains_key(&hand) => {
            me.body.item_use_ticks = Some(0);
            me.body.flags.set(BodyFlag::UsingOffHand, hand == EquipmentSlot::OffHand);
        }
        Effect::ReleaseItem | Effect::StopUsingItem => {
            me.body.item_use_ticks = None;
            me.body.flags.set(BodyFlag::UsingOffHand, false);
        }
        Effect::Show(Shown::Pose(pose)) => me.pose = pose,
        _ => {}
    }
}
