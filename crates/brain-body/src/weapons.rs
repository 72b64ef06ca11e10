//! Shots, and the stabs of a leveled spear.

use brain_data::{Spear, damage_types, entity_types};
use brain_host::{Aabb, Attribute, EntityEvent, EntityFlag, EntityId, Projectile, Ray, Shot, math};

use crate::blocks::BlockGetter;
use crate::cue::Cue;
use crate::damage::{self, DamageSource};
use crate::physics::pierces;
use crate::state::ItemUse;
use crate::store::{Group, Store};
use crate::{projectile, riding, sounds};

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
        sounds::plain(store, shooter, "item.crossbow.shoot");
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
    let body = store.body(id);
    let item = &store.catalog().items[body.equipped(used.hand)?.item];
    let (spear, (near, far)) = item.spear.zip(item.gear.reach)?;
    let leveled_for = used.ticks.checked_sub(spear.delay + 1)?;
    let (eyes, ahead) = (body.facts.eyes(), math::view_vector(body.steering.pitch, body.steering.head_yaw));
    let far = far + body.steering.velocity.dot(ahead).max(0.0);
    let (butt, tip) = (eyes + ahead * near, eyes + ahead * far);
    let wall = brain_nav::clip(&store.blocks().terrain(), Ray::new(eyes, tip)).map(|wall| wall.point);
    if wall.is_some_and(|wall| wall.distance_squared(eyes) < butt.distance_squared(eyes)) {
        return None;
    }
    let shaft = Ray::new(butt, wall.unwrap_or(tip));

    let mut stabbed = std::mem::take(&mut store.body_mut(id).living.as_mut()?.stabbed);
    stabbed.retain(|&(_, when)| (when..when + CONTACT_COOLDOWN).contains(&used.ticks));
    let mut has_struck = false;
    store.with_nearby(Group::Living, Aabb::new(eyes, eyes).grown(far + 1.0, far + 1.0), |store, bodies| {
        for &victim in &*bodies {
            let facts = store.facts(victim);
            if meets(store.blocks(), shaft, facts.bounds())
                && !facts.flags.intersects([EntityFlag::Dying, EntityFlag::Spectator, EntityFlag::Invulnerable])
                && riding::root_vehicle(store, victim) != riding::root_vehicle(store, id)
                && stabbed.iter().all(|&(earlier, _)| earlier != victim)
            {
                stabbed.push((victim, used.ticks));
                has_struck |= stab(store, id, victim, spear, leveled_for);
            }
        }
    });
    if has_struck {
        store.level_mut().cue(Cue::Entity(id, EntityEvent::SpearStrikes));
    }
    store.body_mut(id).living.as_mut()?.stabbed = stabbed;
    Some(())
}

/// A near miss counts if the shaft comes from outside the margin, and no block lies between it and the body.
fn meets(blocks: &impl BlockGetter, shaft: Ray, bounds: Aabb) -> bool {
    const MARGIN: f64 = 0.125;
    let grazes = || {
        let graze = pierces(shaft, bounds.grown(MARGIN, MARGIN))?;
        let inwards = Ray::new(graze, (bounds.min + bounds.max) * 0.5);
        pierces(brain_nav::clip(&blocks.terrain(), inwards).map_or(inwards, |wall| Ray::new(graze, wall.point)), bounds)
    };
    bounds.intersects(Aabb::new(shaft.from, shaft.from)) || pierces(shaft, bounds).or_else(grazes).is_some()
}

/// Speeds count along the wielder's yaw, though the shaft follows its head. Says whether anything came of it.
fn stab(store: &mut impl Store, id: EntityId, victim: EntityId, spear: Spear, leveled_for: u32) -> bool {
    const KNOCKBACK: f64 = 0.4_f32 as f64;
    let body = store.body(id);
    let ahead = math::view_vector(body.steering.pitch, body.steering.yaw);
    let speed_of = |body| ahead.dot(store.body(riding::root_vehicle(store, body)).motion.last_move * 20.0);
    let (speed, closing) = (speed_of(id), (speed_of(id) - speed_of(victim)).max(0.0));
    let knockback = KNOCKBACK + body.attribute(Attribute::AttackKnockback) / 2.0;
    let mut has_acted = false;
    if leveled_for <= spear.damage_ticks && speed >= 0.0 && closing >= DAMAGE_SPEED * MOB_SPEED_FACTOR {
        let strength = body.living.as_ref().and_then(|living| living.attributes.base(Attribute::AttackDamage));
        let amount = strength.unwrap_or(0.0) + (closing * spear.damage_per_speed).floor();
        has_acted = damage::hurt(store, victim, DamageSource::new(damage_types::SPEAR).by(id), amount as f32);
    }
    if leveled_for <= spear.knockback_ticks && speed >= KNOCKBACK_SPEED * MOB_SPEED_FACTOR {
        damage::shove(store, id, victim, knockback);
        has_acted = true;
    }
    if leveled_for <= spear.dismount_ticks && speed >= spear.dismount_speed * MOB_SPEED_FACTOR {
        has_acted |= store.facts(victim).has(EntityFlag::Riding);
        riding::dismount(store, victim);
    }
    has_acted
}
