//! `brain-sim bench`

use std::time::Duration;

use anyhow::{Result, ensure};
use serde_json::json;

use crate::scenes::SceneChoice;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scene: SceneChoice,
    /// Leaves the scene's first ticks out of the timing
    #[arg(long, value_name = "TICKS", default_value_t = 0)]
    warm_up: u64,
    /// The same seed times the same run
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Prints the figures as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn bench(arguments: &Arguments) -> Result<String> {
    let simulator = arguments.scene.simulator()?;
    let scene = arguments.scene.load(&simulator)?;
    let (ticks, warm_up) = (scene.ticks(), arguments.warm_up);
    ensure!(warm_up < ticks, "the scene lasts {ticks} ticks, so a warm-up of {warm_up} leaves none to time");
    let timings = simulator.bench(&scene, arguments.seed, warm_up);
    ensure!(timings.mob_ticks > 0, "no mob with a mind is alive after the warm-up");

    let per_mob_tick = |time: Duration| time.as_nanos() as f64 / timings.mob_ticks as f64;
    let (brain, entity) = (per_mob_tick(timings.minds), per_mob_tick(timings.world));
    let ms_per_tick = timings.world.as_secs_f64() * 1000.0 / timings.ticks as f64;
    let mobs = timings.mob_ticks as f64 / timings.ticks as f64;
    Ok(if arguments.json {
        let figures = json!({
            "ticks": timings.ticks,
            "mob_ticks": timings.mob_ticks,
            "ms_per_world_tick": ms_per_tick,
            "ns_per_mob_tick": {"brain": brain, "entity": entity},
        });
        figures.to_string()
    } else {
        format!(
            "{} ticks with {mobs:.0} mobs on average, on one thread\n\
             world tick  {ms_per_tick:>9.3} ms\n\
             whole mob   {entity:>9.0} ns a tick\n\
             its mind    {brain:>9.0} ns a tick, from a second run with a clock around each call",
            timings.ticks
        )
    })
}
