//! Finding the scene that the command line names.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use brain_sim::files::WorldPart;
use brain_sim::{Scene, Simulator};
use walkdir::WalkDir;

use crate::output::Output;
use crate::place::Place;

const DAY: u32 = 24_000;

/// One scene, and for how long it runs.
#[derive(Debug, clap::Args)]
pub(crate) struct SceneChoice {
    /// A file of game commands, a build (.litematic, .schem, .nbt, .snbt), a world's folder, or a built-in scene such as village or iron-farm
    scene: PathBuf,
    /// How long a build or a world runs [default: 24000, a day]
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    #[command(flatten)]
    setting: Setting,
}

/// How scenes are read.
#[derive(Debug, clap::Args)]
pub(crate) struct Setting {
    /// A file of commands to run once a build or a world is in place, such as those that summon its mobs
    #[arg(long, value_name = "FILE")]
    with: Option<PathBuf>,
    #[command(flatten)]
    place: Place,
    /// A data pack's folder or zip file, for its tags, villager schedule and structures; a later one wins
    #[arg(long, value_name = "PACK")]
    datapack: Vec<PathBuf>,
}

impl SceneChoice {
    /// Refuses an output that would replace a file that the scene is read from.
    pub(crate) fn protect_from(&self, output: &Output, scene: &Scene) -> Result<()> {
        self.setting.protect_from(output, &self.scene, scene)
    }

    /// A simulator with the data packs.
    pub(crate) fn simulator(&self) -> Result<Simulator> {
        self.setting.simulator()
    }

    pub(crate) fn load(&self, simulator: &Simulator) -> Result<Scene> {
        let length =
            "--ticks is for a build (.litematic, .schem, .nbt); a scene lasts as long as its `tick step` lines";
        ensure!(self.ticks.is_none() || is_saved(&self.scene), "{}: {length}", self.scene.display());
        self.setting.check_use(std::slice::from_ref(&self.scene))?;
        self.setting.load(simulator, &self.scene, self.ticks.unwrap_or(DAY))
    }
}

impl Setting {
    /// Refuses an output that would replace the scene at `path`, its commands, a template or a part of a data pack.
    pub(crate) fn protect_from(&self, output: &Output, path: &Path, scene: &Scene) -> Result<()> {
        if path.is_file() {
            output.keep_clear_of(path, "the scene")?;
        }
        self.with.iter().try_for_each(|file| output.keep_clear_of(file, "the file of commands"))?;
        scene.templates().iter().try_for_each(|file| output.keep_clear_of(file, "a template of the scene"))?;
        let mut parts = self.datapack.iter().flat_map(|pack| parts_of(pack));
        parts.try_for_each(|part| output.keep_clear_of(&part, "in use as a data pack"))
    }

    /// A simulator with the data packs.
    pub(crate) fn simulator(&self) -> Result<Simulator> {
        Ok(Simulator::with_datapacks(&self.datapack)?)
    }

    /// Refuses an option that none of these scenes has a use for.
    pub(crate) fn check_use(&self, paths: &[PathBuf]) -> Result<()> {
        let (name, has_world) = (paths[0].display(), paths.iter().any(|path| WorldPart::is_world(path)));
        ensure!(!self.place.has_area() || has_world, "{name}: --area is for a world's folder, which holds `level.dat`");
        let has_saved = paths.iter().any(|path| is_saved(path));
        ensure!(
            self.with.is_none() || has_saved,
            "{name}: --with is for a build or a world; add the lines to the scene"
        );
        Ok(())
    }

    /// A build or a world lasts `ticks`.
    pub(crate) fn load(&self, simulator: &Simulator, path: &Path, ticks: u32) -> Result<Scene> {
        let mut scene = match self.place.in_world(path) {
            Some(part) => simulator.load_world(&part, ticks)?,
            None if Simulator::is_build(path) => simulator.load_build(path, ticks)?,
            None => find(simulator, path)?,
        };
        if let Some(commands) = self.with.as_ref().filter(|_| is_saved(path)) {
            simulator.add_commands(&mut scene, commands)?;
        }
        self.place.dimension().into_iter().for_each(|dimension| scene.set_dimension(dimension));
        Ok(scene)
    }
}

fn is_saved(path: &Path) -> bool {
    Simulator::is_build(path) || WorldPart::is_world(path)
}

/// A file wins over a built-in scene of the same name.
fn find(simulator: &Simulator, path: &Path) -> Result<Scene> {
    if let Some(built_in) = path.to_str().filter(|_| !path.is_file()).and_then(|name| simulator.built_in(name)) {
        return Ok(built_in);
    }
    let names: Vec<_> = Simulator::built_in_names().collect();
    ensure!(path.exists(), "{}: no such file, and no built-in scene ({})", path.display(), names.join(", "));
    ensure!(!path.is_dir(), "{}: this folder is no world, since it holds no `level.dat`", path.display());
    Ok(simulator.load(path)?)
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
