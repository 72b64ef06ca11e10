//! Finding the scene that the command line names.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use brain_sim::{Scene, Simulator};

#[derive(Debug, clap::Args)]
pub(crate) struct SceneChoice {
    /// A file of game commands, or a built-in scene such as village, iron-farm or bastion
    scene: PathBuf,
    /// A data pack's folder, in which `place template` looks for structures; may be repeated
    #[arg(long, value_name = "DIR")]
    datapack: Vec<PathBuf>,
}

impl SceneChoice {
    /// A simulator with the data packs.
    pub(crate) fn simulator(&self) -> Result<Simulator> {
        Ok(Simulator::with_datapacks(&self.datapack)?)
    }

    /// A file wins over a built-in scene of the same name.
    pub(crate) fn load(&self, simulator: &Simulator) -> Result<Scene> {
        let scene = &self.scene;
        if let Some(built_in) = scene.to_str().filter(|_| !scene.is_file()).and_then(|name| simulator.built_in(name)) {
            return Ok(built_in);
        }
        let names: Vec<_> = Simulator::built_in_names().collect();
        ensure!(scene.exists(), "{}: no such file, and no built-in scene ({})", scene.display(), names.join(", "));
        Ok(simulator.load(scene)?)
    }
}
