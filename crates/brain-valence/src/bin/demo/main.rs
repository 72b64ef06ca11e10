//! A server with a village, a goat pen and a bastion pen, for Minecraft 1.20.1.

mod building;
mod commands;
mod grounds;
mod pace;
mod summoning;
mod welcome;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::process::ExitCode;

use brain_valence::{Listener, MobsPlugin, WhyPlugin};
use valence::ecs::schedule::ExecutorKind;
use valence::prelude::*;
use valence::{DEFAULT_TPS, MINECRAFT_VERSION, ServerSettings};

const MOST_VILLAGERS: u32 = 20_000;

/// A server with a village, a goat pen and a bastion pen, for Minecraft 1.20.1.
#[derive(argh::FromArgs, Resource)]
struct Options {
    /// where to listen (default 127.0.0.1:25565); whoever reaches it can join under any name and use every command
    #[argh(option, default = "Listener::LOCALHOST")]
    address: SocketAddr,
    /// the seed of the mobs' random numbers (default 1)
    #[argh(option, default = "1")]
    seed: u64,
    /// ticks a second (default 20)
    #[argh(option, default = "DEFAULT_TPS")]
    tick_rate: NonZeroU32,
    /// adds a town of so many villagers, up to 20000, and starts players in its middle
    #[argh(option, default = "0")]
    villagers: u32,
}

fn main() -> ExitCode {
    run(argh::from_env())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(options: Options) -> Result<(), Box<dyn std::error::Error>> {
    if options.villagers > MOST_VILLAGERS {
        return Err(format!("--villagers is {}, and the most is {MOST_VILLAGERS}", options.villagers).into());
    }
    let listener = Listener::bind(options.address)?;
    let address = listener.address()?;
    let mut app = App::new();
    app.insert_resource(ServerSettings { tick_rate: options.tick_rate, ..ServerSettings::default() })
        .insert_resource(options)
        .add_plugins((listener, DefaultPlugins, MobsPlugin, WhyPlugin, pace::PacePlugin))
        .add_systems(Startup, grounds::lay_out)
        .add_systems(PostStartup, move || println!("Listening on {address} for Minecraft {MINECRAFT_VERSION}."))
        .add_systems(
            Update,
            (welcome::welcome, commands::obey, building::dig, building::use_or_place, despawn_disconnected_clients),
        );
    // Valence has hundreds of tiny systems, and handing each to a thread costs more than running it.
    app.edit_schedule(PostUpdate, |schedule| _ = schedule.set_executor_kind(ExecutorKind::SingleThreaded));
    app.run();
    Ok(())
}
