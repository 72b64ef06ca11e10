//! What wardens hear and feel.

use brain_body::vibrations::emit;
use brain_core::vanilla::memories::{DISTURBANCE_LOCATION, VIBRATION_COOLDOWN};
use brain_core::{Memory, MemoryValue};
use brain_host::{BlockPos, EntityId, GameEvent, Vec3};
use brain_mobs::warden::ANGER;
use brain_world::Store;

use super::play::on_floor;
use super::stage::at;
use crate::simulation::Simulation;

/// A warden that cannot walk, never sniffs and never digs, after 50 ticks.
fn listening() -> Simulation<'static> {
    let memories = "{dig_cooldown:{value:{}},sniff_cooldown:{value:{}}}";
    let lame = r#"[{id:"movement_speed",base:0}]"#;
    on_floor(&format!("summon warden 0.5 64 0.5 {{Brain:{{memories:{memories}}},attributes:{lame}}}; tick step 50"))
}

fn recall<T: MemoryValue>(sim: &mut Simulation<'static>, memory: Memory<T>) -> Option<T> {
    let warden = sim.first("warden");
    sim.world.with_mind(warden, |mind, _| mind.brain().memories().get(memory).cloned())?
}

/// The tick in which a vibration arrives, and where it sends the warden.
fn arrival(sim: &mut Simulation<'static>) -> Option<(i64, BlockPos)> {
    (0..60).find_map(|_| {
        sim.tick();
        let time = sim.world.info().time;
        recall(sim, VIBRATION_COOLDOWN)?;
        Some((time, recall(sim, DISTURBANCE_LOCATION)?))
    })
}

fn anger_at(sim: &mut Simulation<'static>, id: EntityId) -> i32 {
    recall(sim, ANGER).unwrap().anger_at(id)
}

fn emit_beside_ear(sim: &mut Simulation<'static>, noise: GameEvent, east: f64) {
    let ear = sim.world.facts(sim.first("warden")).eyes();
    emit(&mut sim.world, noise, ear + Vec3::new(east, 0.0, 0.0), None);
}

#[test]
fn a_vibration_takes_a_tick_for_each_block_and_carries_16() {
    for (east, expected) in [(7.9, Some(57)), (0.2, Some(51)), (16.4, Some(66)), (16.6, None)] {
        let mut sim = listening();
        emit_beside_ear(&mut sim, GameEvent::Step, east);
        assert_eq!(arrival(&mut sim).map(|(time, _)| time), expected, "from {east}");
    }
}

#[test]
fn of_one_ticks_events_the_nearest_wins_and_then_the_highest() {
    let cases = [
        ([(GameEvent::Explode, 8.0), (GameEvent::Step, -5.0)], -5),
        ([(GameEvent::Step, 5.0), (GameEvent::Explode, -5.0)], -5),
        ([(GameEvent::Step, 5.0), (GameEvent::Swim, -5.0)], 5),
    ];
    for (events, x) in cases {
        let mut sim = listening();
        events.into_iter().for_each(|(noise, east)| emit_beside_ear(&mut sim, noise, east));
        sim.tick();
        emit_beside_ear(&mut sim, GameEvent::Explode, 1.0);
        assert_eq!(arrival(&mut sim), Some((55, at(x, 66, 0))), "{events:?}");
    }
}

#[test]
fn wool_stops_a_vibration_unless_it_only_grazes_an_edge() {
    for (block, from, is_heard) in [
        ("2 66 0 white_wool", at(4, 66, 0), false),
        ("2 66 0 stone", at(4, 66, 0), true),
        ("2 66 1 white_wool", at(4, 66, 4), true),
    ] {
        let mut sim = listening();
        sim.play(&format!("setblock {block}"));
        emit(&mut sim.world, GameEvent::Step, from.center(), None);
        assert_eq!(arrival(&mut sim).is_some(), is_heard, "{block}");
    }
}

#[test]
fn bodies_and_blocks_make_noise_unless_wool_muffles_it() {
    let cases = [
        ("summon cow 6.5 66 0.5", true),
        ("setblock 6 64 0 white_carpet; summon cow 6.5 66 0.5", false),
        ("summon warden 6.5 66 0.5", false),
        (r#"summon item 6.5 66 0.5 {Item:{id:"stone"}}"#, true),
        (r#"summon item 6.5 66 0.5 {Item:{id:"white_wool"}}"#, false),
        ("summon cow 6.5 64 0.5 {OnGround:1b,Motion:[0.5,-0.1,0.0]}", false),
        ("summon cow 6.5 64 0.5 {OnGround:1b,Motion:[1.0,-0.1,0.0]}", true),
        ("summon cow 6.5 64 0.5 {NoAI:1b}; damage @e[type=cow,limit=1] 1", true),
        ("summon arrow 6.5 66 0.5", true),
        ("setblock 6 64 0 stone", false),
        ("setblock 6 64 0 stone; setblock 6 64 0 air destroy", true),
        ("setblock 6 64 0 oak_trapdoor; player A spawn at 6.5 65 0.5; player A look at 6.5 64 0.5; player A use", true),
    ];
    for (commands, is_heard) in cases {
        let mut sim = listening();
        sim.play(commands);
        assert_eq!(arrival(&mut sim).is_some(), is_heard, "{commands}");
    }
}

#[test]
fn a_warden_feels_whoever_overlaps_it() {
    let mut sim = listening();
    sim.play("player Alex spawn at 0.5 64 0.5; tick step 1");
    let player = sim.first("player");
    assert_eq!(anger_at(&mut sim, player), 35);
}
