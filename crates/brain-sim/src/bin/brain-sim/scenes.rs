//! Finding the scene that the command line names.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use brain_host::Dimension;
use brain_sim::{Scene, Simulator};
use walkdir::WalkDir;

use crate::output::Output;

const DAY: u32 = 24_000;

#[derive(Debug, clap::Args)]
pub(crate) struct SceneChoice {
    /// A file of game commands, a build (.litematic, .schem, .nbt, .snbt), or a built-in scene such as village or iron-farm
    scene: PathBuf,
    /// How long a build runs [default: 24000, a day]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// A data pack's folder or zip file, for its tags, villager schedule and structures; a later one wins
    #[arg(long, value_name = "PACK")]
    datapack: Vec<PathBuf>,
    /// Where it is played [default: the overworld, or the Nether for a build whose mobs could only have lived there]
    #[arg(long, value_enum)]
    dimension: Option<DimensionName>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum DimensionName {
    #[value(alias = "minecraft:overworld")]
    Overworld,
    #[value(aliases = ["the_nether", "minecraft:the_nether"])]
    Nether,
}

impl SceneChoice {
    /// Refuses an output that would replace the scene, a template or a part of a data pack.
    pub(crate) fn protect_from(&self, output: &Output, scene: &Scene) -> Result<()> {
        if self.scene.is_file() {
            output.keep_clear_of(&self.scene, "the scene")?;
        }
        scene.templates().iter().try_for_each(|file| output.keep_clear_of(file, "a template of the scene"))?;
        let mut parts = self.datapack.iter().flat_map(|pack| parts_of(pack));
        parts.try_for_each(|part| output.keep_clear_of(&part, "in use as a data pack"))
    }

    /// A simulator with the data packs.
    pub(crate) fn simulator(&self) -> Result<Simulator> {
        Ok(Simulator::with_datapacks(&self.datapack)?)
    }

    pub(crate) fn load(&self, simulator: &Simulator) -> Result<Scene> {
        let mut scene = self.find(simulator)?;
        match self.dimension {
            Some(DimensionName::Overworld) => scene.set_dimension(Dimension::OVERWORLD),
            Some(DimensionName::Nether) => scene.set_dimension(Dimension::NETHER),
            None => {}
        }
        Ok(scene)
    }

    /// A file wins over a built-in scene of the same name.
    fn find(&self, simulator: &Simulator) -> Result<Scene> {
        let scene = &self.scene;
        if Simulator::is_build(scene) {
            return Ok(simulator.load_build(scene, self.ticks.unwrap_or(DAY))?);
        }
        let length =
            "--ticks is for a build (.litematic, .schem, .nbt); a scene lasts as long as its `tick step` lines";
        ensure!(self.ticks.is_none(), "{}: {length}", scene.display());
        if let Some(built_in) = scene.to_str().filter(|_| !scene.is_file()).and_then(|name| simulator.built_in(name)) {
            return Ok(built_in);
        }
        let names: Vec<_> = Simulator::built_in_names().collect();
        ensure!(scene.exists(), "{}: no such file, and no built-in scene ({})", scene.display(), names.join(", "));
        Ok(simulator.load(scene)?)
    }
}

/// A zip file, or all that a folder and its overlays may have read. Any of it can be a link that leads elsewhere.
fn parts_of(pack: &Path) -> Vec<PathBuf> {
    if !pack.is_dir() {
        return vec![pack.to_owned()];
    }
    let overlays = pack.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let roots = overlays.chain([pack.to_owned()]).map(|folder| folder.join("data"));
    let entries = roots.flat_map(|root| WalkDir::new(root).follow_links(true)).flatten();
    entries.map(walkdir::DirEntry::into_path).chain([pack.join("pack.mcmeta")]).collect()
}
