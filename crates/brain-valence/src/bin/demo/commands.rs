//! The demo's chat commands, beside `/why`.

use brain_valence::Mobs;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::packets::play::CommandExecutionC2s;

use crate::pace::Pace;
use crate::summoning::summon_grown;

pub(crate) const USAGE: &str = "Commands: /why [BEHAVIOR], /summon MOB [X Y Z], /time TICKS, /tp X Y Z, /pace";
/// How far from the origin a command may reach.
const FARTHEST: f64 = 10_000.0;

pub(crate) fn obey(
    mut packets: EventReader<PacketEvent>,
    mut clients: Query<(&mut Client, &mut Position)>,
    mut level: Query<&mut Mobs>,
    mut pace: ResMut<Pace>,
) {
    for packet in packets.iter() {
        let Some(command) = packet.decode::<CommandExecutionC2s>().map(|it| it.command) else { continue };
        let Ok((mut client, mut position)) = clients.get_mut(packet.client) else { continue };
        let mobs = &mut *level.single_mut();
        let answer = match command.split_whitespace().collect::<Vec<_>>()[..] {
            ["why", ..] => continue,
            ["summon", mob] => summon(mobs, mob, position.0),
            ["summon", mob, x, y, z] => point([x, y, z]).and_then(|at| summon(mobs, mob, at)),
            ["time", ticks] => set_time(mobs, ticks),
            ["tp", x, y, z] => point([x, y, z]).map(|at| position.0 = at).map(|()| "Teleported.".into()),
            ["pace"] => Ok(pace.report()),
            _ => Err(USAGE.into()),
        };
        client.send_chat_message(answer.map_or_else(|error| Text::text(error).color(Color::RED), Text::text));
    }
}

fn summon(mobs: &mut Mobs, mob: &str, at: DVec3) -> Result<String, String> {
    summon_grown(mobs, mob, at).map(|_| format!("Summoned one {mob}.")).map_err(|error| error.to_string())
}

fn set_time(mobs: &mut Mobs, ticks: &str) -> Result<String, String> {
    let clock: u32 = ticks.parse().map_err(|_| format!("`{ticks}` is no number of ticks"))?;
    mobs.world_mut().set_clock(clock.into());
    Ok(format!("The time is {clock}."))
}

fn point(words: [&str; 3]) -> Result<DVec3, String> {
    let [x, y, z] = words.map(|word| {
        let number = word.parse::<f64>().ok().filter(|number| number.abs() <= FARTHEST);
        number.ok_or_else(|| format!("`{word}` is no coordinate within {FARTHEST} of 0"))
    });
    Ok(DVec3::new(x?, y?, z?))
}
