//! Shots, and the stabs of a leveled spear.

use brain_data::{Spear, damage_types, entity_types};
use brain_host::{Aabb, Attribute, EntityFlag, EntityId, Projectile, Ray, Shot, Vec3, math};

use crate::blocks::BlockGetter;
use crate::damage::{self, DamageSource};
use crate::physics::entry;
use crate::state::ItemUse;
use crate::store::{Group, Store};
use crate::{projectile, riding};

/// A mob's spear acts at this share of the speeds that a player needs, which are in blocks a second.
const MOB_SPEED_FACTOR: f64 = 0.2;
const KNOCKBACK_SPEED: f64 = 5.1;
const DAMAGE_SPEED: f64 = 4.6;
/// The ticks until a spear can act on the same body again.
const CONTACT_COOLDOWN: u32 = 10;

/// A mob never runs out of arrows.
pub(crate) fn shoot(store: &mut impl Store, shooter: EntityId, shot: Shot) {
    let kind = match shot.projectile {
        Projectile::FromCrossbow(_) => entity_types::ARROW,
        Projectile::BreezeWindCharge => entity_types::BREEZE_WIND_CHARGE,
        _ => return,
    };
    if let Some(living) = store.body_mut(shooter).living.as_mut().filter(|_| kind == entity_types::ARROW) {
        living.idle_ticks = 0;
    }
    projectile::launch(store, shooter, kind, shot);
}

/// One more tick of the item in use, which ends if that has left the hand.
#[inline]
pub(crate) fn use_item(store: &mut impl Store, id: EntityId) {
    let Some(living) = &mut store.body_mut(id).living else { return };
    let Some(item_use) = &mut living.item_use else { return };
    item_use.ticks += 1;
    living.item_use.take_if(|item_use| living.belongings.equipped(item_use.hand).is_none());
    if let Some(used) = living.item_use {
        hold_out_spear(store, id, used);
    }
}

/// If the item in use is a spear, it acts on every body along its point, by how fast the two close in.
fn hold_out_spear(store: &mut impl Store, id: EntityId, used: ItemUse) -> Option<()> {
    const POINT_WIDTH: f64 = 0.125;
    let body = store.body(id);
    let item = &store.catalog().items[body.equipped(used.hand)?.item];
    let (spear, (near, far)) = item.spear.zip(item.gear.reach)?;
    let leveled_for = used.ticks.checked_sub(spear.delay + 1)?;
    let (eyes, ahead) = (body.facts.eyes(), math::view_vector(body.steering.pitch, body.steering.head_yaw));
    let far = far + body.motion.last_move.dot(ahead).max(0.0);
    let wall = brain_nav::clip(&store.blocks().terrain(), Ray::new(eyes, eyes + ahead * far));
    let shaft = wall.map_or(far, |wall| (wall.point - eyes).length()) - near;

    let mut stabbed = std::mem::take(&mut store.body_mut(id).living.as_mut()?.stabbed);
    stabbed.retain(|&(_, when)| (when..when + CONTACT_COOLDOWN).contains(&used.ticks));
    store.with_nearby(Group::Living, Aabb::new(eyes, eyes).grown(far + 1.0, far + 1.0), |store, bodies| {
        for &victim in &*bodies {
            let facts = store.facts(victim);
            let met = entry(eyes + ahead * near, ahead, facts.bounds().grown(POINT_WIDTH, POINT_WIDTH));
            if met.is_some_and(|met| met.distance <= shaft)
                && !facts.flags.intersects([EntityFlag::Dying, EntityFlag::Spectator, EntityFlag::Invulnerable])
                && riding::root_vehicle(store, victim) != riding::root_vehicle(store, id)
                && stabbed.iter().all(|&(earlier, _)| earlier != victim)
            {
                stabbed.push((victim, used.ticks));
                stab(store, id, victim, spear, leveled_for, ahead);
            }
        }
    });
    store.body_mut(id).living.as_mut()?.stabbed = stabbed;
    Some(())
}

fn stab(store: &mut impl Store, id: EntityId, victim: EntityId, spear: Spear, leveled_for: u32, ahead: Vec3) {
    const KNOCKBACK: f64 = 0.4;
    let speed_of = |body| store.body(riding::root_vehicle(store, body)).motion.last_move.dot(ahead) * 20.0;
    let (speed, closing) = (speed_of(id), (speed_of(id) - speed_of(victim)).max(0.0));
    if leveled_for <= spear.damage_ticks && closing >= DAMAGE_SPEED * MOB_SPEED_FACTOR {
        let strength =
            store.body(id).living.as_ref().and_then(|living| living.attributes.base(Attribute::AttackDamage));
        let amount = strength.unwrap_or(0.0) + (closing * spear.damage_per_speed).floor();
        damage::hurt(store, victim, DamageSource::new(damage_types::SPEAR).by(id), amount as f32);
    }
    if leveled_for <= spear.knockback_ticks && speed >= KNOCKBACK_SPEED * MOB_SPEED_FACTOR {
        let heading = math::view_vector(0.0, store.body(id).steering.yaw);
        damage::knock_back(store.body_mut(victim), KNOCKBACK, heading);
    }
    if leveled_for <= spear.dismount_ticks && speed >= spear.dismount_speed * MOB_SPEED_FACTOR {
        riding::dismount(store, victim);
    }
}
