//! The Valence entities that show a level's entities.

use brain_body::leashes;
use brain_body::species::{FallingBlock, Orb};
use brain_data::{ItemStack, entity_types};
use brain_host::{EntityFlag, EntityId, EquipmentSlot};
use brain_world::{EntityBody, Store, SyncedField};
use valence::entity::tracked_data::TrackedData;
use valence::entity::{EntityAnimations, EntityStatuses, ObjectData, OnGround, Velocity};
use valence::prelude::*;

use crate::fields::FieldWriter;
use crate::level::{Mob, Mobs};
use crate::names::{self, ToValence};

/// The slots that clients know, in the order of their numbers.
pub(crate) const SLOTS: [EquipmentSlot; 6] = {
    use EquipmentSlot::*;
    [MainHand, OffHand, Feet, Legs, Chest, Head]
};

/// What clients have been told of one entity.
#[derive(Debug)]
pub(crate) struct Mirror {
    pub(crate) entity: Entity,
    pub(crate) number: i32,
    kind: EntityKind,
    stance: Stance,
    fields: Vec<SyncedField>,
    pub(crate) attachments: Attachments,
    /// The attachments have changed in this tick.
    pub(crate) is_reattached: bool,
    /// The clients that see it.
    pub(crate) viewers: Vec<Entity>,
}

/// What Valence has no components for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Attachments {
    pub(crate) equipment: [Option<ItemStack>; SLOTS.len()],
    pub(crate) passengers: Vec<EntityId>,
    pub(crate) vehicle: Option<EntityId>,
    pub(crate) lead_holder: Option<EntityId>,
}

/// As coarse as the protocol is. Valence cuts each relative move down to that, so finer positions would drift.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stance {
    position: Position,
    look: Look,
    head_yaw: HeadYaw,
    on_ground: OnGround,
    /// Clients move items and projectiles on by themselves.
    velocity: Vec3,
}

impl Stance {
    fn of(body: &EntityBody) -> Self {
        const POSITIONS_PER_BLOCK: f64 = 4096.0;
        const ANGLE_STEP: f32 = 360.0 / 256.0;
        let (steering, angle) = (&body.steering, |degrees: f32| (degrees / ANGLE_STEP).round() * ANGLE_STEP);
        Self {
            position: Position((body.facts.position.shown() * POSITIONS_PER_BLOCK).round() / POSITIONS_PER_BLOCK),
            look: Look::new(angle(steering.yaw), angle(steering.pitch)),
            head_yaw: HeadYaw(angle(steering.head_yaw)),
            on_ground: OnGround(body.facts.has(EntityFlag::OnGround)),
            velocity: if body.living.is_some() { Vec3::ZERO } else { per_second(steering.velocity) },
        }
    }
}

/// Valence's velocities are in blocks a second.
pub(crate) fn per_second(per_tick: brain_host::Vec3) -> Vec3 {
    per_tick.shown().as_vec3() * valence::DEFAULT_TPS.get() as f32
}

impl Attachments {
    fn of(body: &EntityBody) -> Self {
        Self {
            equipment: SLOTS.map(|slot| body.equipped(slot).cloned()),
            passengers: body.ride.passengers().to_vec(),
            vehicle: body.ride.vehicle(),
            lead_holder: leashes::holder_of(body),
        }
    }
}

impl Mirror {
    pub(crate) fn chunk(&self) -> ChunkPos {
        self.stance.position.to_chunk_pos()
    }
}

type Shown<'a> =
    (&'a mut Position, &'a mut Look, &'a mut HeadYaw, &'a mut OnGround, &'a mut Velocity, &'a mut TrackedData);

pub(crate) fn update(
    mut levels: Query<(Entity, &mut Mobs)>,
    mut shown: Query<Shown<'_>, With<Mob>>,
    mut numbers: ResMut<EntityManager>,
    mut commands: Commands,
) {
    for (layer, mobs) in &mut levels {
        let mobs = mobs.into_inner();
        let ids = mobs.world.entities().filter(|(_, body)| body.record.id != entity_types::PLAYER).map(|(id, _)| id);
        for id in Vec::from_iter(ids) {
            let is_shown = match mobs.mirrors.contains_key(&id) {
                true => refresh(mobs, id, &mut shown),
                false => add(mobs, Mob { layer, id }, &mut numbers, &mut commands),
            };
            match is_shown.and(mobs.mirrors.get(&id)).map(Mirror::chunk) {
                None => mobs.world.remove(id),
                Some(chunk) if !mobs.terrain.has(chunk) => mobs.terrain.put_away(&mut mobs.world, chunk),
                Some(_) => {}
            }
        }
        for (_, gone) in mobs.mirrors.extract_if(|&id, _| mobs.world.entity(id).is_none()) {
            commands.get_entity(gone.entity).into_iter().for_each(|mut entity| _ = entity.insert(Despawned));
        }
    }
}

/// A mob goes with the entity that shows it, and those entities go with their level.
pub(crate) fn follow_despawns(
    despawned: Query<&Mob, With<Despawned>>,
    all: Query<(Entity, &Mob)>,
    mut levels: Query<&mut Mobs>,
    mut ended: RemovedComponents<Mobs>,
    mut commands: Commands,
) {
    for mob in &despawned {
        levels.get_mut(mob.layer).into_iter().for_each(|mut mobs| mobs.world.remove(mob.id));
    }
    for layer in ended.iter() {
        all.iter()
            .filter(|(_, mob)| mob.layer == layer)
            .for_each(|(entity, _)| _ = commands.entity(entity).insert(Despawned));
    }
}

/// `None` for an entity that no client could show, which would otherwise act unseen.
fn add(mobs: &mut Mobs, mob: Mob, numbers: &mut EntityManager, commands: &mut Commands) -> Option<()> {
    let body = mobs.world.entity(mob.id)?;
    let Some(kind) = names::entity_kind(body.record.name) else {
        tracing::warn!("a `{}` is removed, since Minecraft {} has none", body.record.name, valence::MINECRAFT_VERSION);
        return None;
    };
    let (number, stance, fields) = (numbers.next_id(), Stance::of(body), mobs.world.synced_fields(mob.id));
    let mut data = TrackedData::default();
    write_fields(mobs, kind, &fields, &[], &mut data);
    let falling = body.own.get::<FallingBlock>().map(|block| names::shown_block(block.state).to_raw().into());
    let object_data = ObjectData(falling.or(body.own.get::<Orb>().map(Orb::value)).unwrap_or(0));
    let identity = (mob, kind, number, UniqueId(Uuid::from_u128(body.uuid().to_bits())), EntityLayerId(mob.layer));
    let state =
        (stance.position, stance.look, stance.head_yaw, stance.on_ground, Velocity(stance.velocity), object_data, data);
    let rest = <(OldEntityLayerId, OldPosition, EntityStatuses, EntityAnimations)>::default();
    let (entity, attachments) = (commands.spawn((identity, state, rest)).id(), Attachments::of(body));
    let mirror = Mirror {
        entity,
        number: number.get(),
        kind,
        stance,
        fields,
        attachments,
        is_reattached: false,
        viewers: Vec::new(),
    };
    mobs.mirrors.insert(mob.id, mirror);
    Some(())
}

/// `None` if the server has despawned the entity that shows it.
fn refresh(mobs: &mut Mobs, id: EntityId, shown: &mut Query<Shown<'_>, With<Mob>>) -> Option<()> {
    let (body, mirror) = (mobs.world.entity(id)?, mobs.mirrors.get(&id)?);
    let (stance, fields, attachments) = (Stance::of(body), mobs.world.synced_fields(id), Attachments::of(body));
    if stance != mirror.stance || fields != mirror.fields {
        let (mut position, mut look, mut head_yaw, mut on_ground, mut velocity, mut data) =
            shown.get_mut(mirror.entity).ok()?;
        position.set_if_neq(stance.position);
        look.set_if_neq(stance.look);
        head_yaw.set_if_neq(stance.head_yaw);
        on_ground.set_if_neq(stance.on_ground);
        if velocity.0 != stance.velocity {
            velocity.0 = stance.velocity;
        }
        if fields != mirror.fields {
            write_fields(mobs, mirror.kind, &fields, &mirror.fields, &mut data);
        }
    }
    let mirror = mobs.mirrors.get_mut(&id)?;
    mirror.is_reattached = attachments != mirror.attachments;
    (mirror.stance, mirror.fields, mirror.attachments) = (stance, fields, attachments);
    Some(())
}

fn write_fields(mobs: &Mobs, kind: EntityKind, fields: &[SyncedField], sent: &[SyncedField], data: &mut TrackedData) {
    let number_of = &|id| mobs.mirrors.get(&id).map(|mirror| mirror.number);
    FieldWriter { kind, items: &mobs.world.catalog().items, number_of }.write(fields, sent, data);
}
