//! The chat command `/why`.

use brain_body::physics::pierces;
use brain_core::Observe;
use brain_host::{EntityId, Ray, math};
use brain_world::World;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::CommandExecutionC2s;

use crate::level::Mobs;

const RANGE: f64 = 32.0;
/// Reasons are recorded as they arise, and a search for a bed or a workstation comes every 20 to 40 ticks.
const WATCHING_TICKS: u32 = 45;

/// Adds the chat command `/why`, which tells any player what the mob that it looks at is doing, and why it does nothing
/// else. `/why BEHAVIOR` narrows that to one behavior or goal.
#[derive(Clone, Copy, Debug, Default)]
pub struct WhyPlugin;

#[derive(Component)]
struct Question {
    layer: Entity,
    mob: EntityId,
    behavior: Option<String>,
    ticks_left: u32,
}

impl Plugin for WhyPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, (ask, answer));
    }
}

fn ask(
    mut packets: EventReader<PacketEvent>,
    mut clients: Query<(&mut Client, &EntityLayerId)>,
    mut levels: Query<&mut Mobs>,
    mut commands: Commands,
) {
    for packet in packets.iter() {
        let Some(mut words) = packet.decode::<CommandExecutionC2s>().map(|it| it.command.split_whitespace()) else {
            continue;
        };
        let (Some("why"), Ok((mut client, &EntityLayerId(layer)))) = (words.next(), clients.get_mut(packet.client))
        else {
            continue;
        };
        let watched = levels.get_mut(layer).ok().and_then(|mut mobs| {
            let mob = mob_in_view(&mobs.world, mobs.player(packet.client)?)?;
            mobs.world.mind_mut(mob)?.brain_mut().observe(Observe::Reasons);
            Some(mob)
        });
        match watched {
            Some(mob) => {
                let behavior = words.next().map(str::to_owned);
                commands.entity(packet.client).insert(Question { layer, mob, behavior, ticks_left: WATCHING_TICKS });
            }
            None => client.send_chat_message(format!("Look at a mob within {RANGE} blocks, and ask again.")),
        }
    }
}

fn answer(
    mut clients: Query<(Entity, &mut Client, &mut Question)>,
    mut levels: Query<&mut Mobs>,
    mut commands: Commands,
) {
    for (entity, mut client, mut question) in &mut clients {
        question.ticks_left = question.ticks_left.saturating_sub(1);
        if question.ticks_left == 0 {
            let words = levels.get_mut(question.layer).ok().and_then(|mut mobs| explain(&mut mobs.world, &question));
            let words = words.unwrap_or_else(|| "That mob is gone.".into());
            words
                .lines()
                .filter(|line| !line.is_empty())
                .for_each(|line| client.send_chat_message(Text::text(line.to_owned())));
            commands.entity(entity).remove::<Question>();
        }
    }
}

fn explain(world: &mut World, question: &Question) -> Option<String> {
    world.with_mind(question.mob, |mind, host| {
        let (whole, mob) = (mind.explain(host), mind.kind().id());
        let explanation = match &question.behavior {
            Some(name) => whole.about(name),
            None => Some(whole),
        };
        match explanation {
            Some(explanation) => format!("Why this {mob} does what it does:\n{explanation}"),
            None => format!("This {mob} has no behavior or goal of that name."),
        }
    })
}

/// Walls do not hide it, so that one can ask about a mob in a farm.
fn mob_in_view(world: &World, player: EntityId) -> Option<EntityId> {
    let body = world.entity(player)?;
    let eyes = body.facts.eyes();
    let view = Ray::new(eyes, eyes + math::view_vector(body.steering.pitch, body.steering.yaw) * RANGE);
    let mobs = world.entities().filter(|&(id, _)| world.mind(id).is_some());
    let met = mobs.filter_map(|(id, mob)| Some((id, pierces(view, mob.facts.bounds())?.distance_squared(eyes))));
    met.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}
