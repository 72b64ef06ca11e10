//! Loading scenes.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use brain_data::{Catalog, UnknownName};
use brain_mobs::MobRegistry;

use crate::files::WorldPart;
use crate::files::datapack::{Datapack, Schedules, check_applicable, read_loot, read_schedules, read_tags};
use crate::scene::{self, Note, Scene, SceneError};

const BUILT_IN: &[(&str, &str)] = &[
    ("village", include_str!("../scenes/village.mcfunction")),
    ("horn-farm", include_str!("../scenes/horn-farm.mcfunction")),
    ("iron-farm", include_str!("../scenes/iron-farm.mcfunction")),
    ("barter-station", include_str!("../scenes/barter-station.mcfunction")),
    ("carrot-farm", include_str!("../scenes/carrot-farm.mcfunction")),
    ("allay-sorter", include_str!("../scenes/allay-sorter.mcfunction")),
    ("oasis", include_str!("../scenes/oasis.mcfunction")),
    ("deep-dark", include_str!("../scenes/deep-dark.mcfunction")),
    ("sorting-room", include_str!("../scenes/sorting-room.mcfunction")),
    ("bastion", include_str!("../scenes/bastion.mcfunction")),
];

/// The game's facts and the mobs' tables. Build one, and run any number of scenes with it.
#[derive(Debug)]
pub struct Simulator {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) mobs: Arc<MobRegistry>,
    datapacks: Vec<Datapack>,
    /// About the data packs. Every scene repeats them.
    warnings: Vec<Note>,
}

impl Simulator {
    /// A simulator with the built-in facts and the game's mobs.
    pub fn new() -> Self {
        Self {
            catalog: Catalog::vanilla(),
            mobs: Arc::new(MobRegistry::vanilla()),
            datapacks: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// A simulator with mobs that are edited or one's own, and the facts of their bodies. Scenes can summon them, and
    /// reports, [`why`](Self::why) and the page cover them as they do the game's.
    ///
    /// # Errors
    /// The catalog has no entity type for one of the mobs. [`Catalog::add_entity`] adds one.
    pub fn with_mobs(mobs: MobRegistry, catalog: impl Into<Arc<Catalog>>) -> Result<Self, UnknownName> {
        let catalog = catalog.into();
        mobs.iter().try_for_each(|kind| catalog.entities.named(kind.id()).map(drop))?;
        Ok(Self { catalog, mobs: Arc::new(mobs), datapacks: Vec::new(), warnings: Vec::new() })
    }

    /// A simulator under the tags and the villager schedule of data packs, whose structures its scenes can place. Each
    /// is a folder or a zip file, and a later one wins.
    ///
    /// # Errors
    /// A pack cannot be read, has a fault in a timeline, loot table or tag that the simulator reads, or has a file that would
    /// change a run and cannot be applied.
    pub fn with_datapacks(paths: &[PathBuf]) -> Result<Self, SceneError> {
        if paths.is_empty() {
            return Ok(Self::new());
        }
        let one = |fault| SceneError { faults: vec![fault] };
        let datapacks = Datapack::open_all(paths).map_err(one)?;
        let mut warnings = Vec::new();
        let (many, usual) = (|faults| SceneError { faults }, Catalog::vanilla());
        let tags = read_tags(&datapacks, &usual, &mut warnings).map_err(many)?;
        check_applicable(&datapacks, &tags, &usual).map_err(many)?;
        let mut catalog = Catalog::with_tags(tags);
        read_loot(&datapacks, &mut catalog).map_err(one)?;
        let mut mobs = MobRegistry::vanilla();
        let Schedules { adult, baby } = read_schedules(&datapacks, &catalog.tags, &mut warnings).map_err(one)?;
        mobs.edit("villager", move |table, variant| {
            table.schedule(if variant.is_baby { &baby } else { &adult }.clone())
        })
        .expect("any schedule fits a villager's table");
        Ok(Self { catalog: Arc::new(catalog), mobs: Arc::new(mobs), datapacks, warnings })
    }

    /// The names of the built-in scenes.
    pub fn built_in_names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().copied().map(|(name, _)| name)
    }

    /// The built-in scene of this name.
    pub fn built_in(&self, name: &str) -> Option<Scene> {
        let (name, text) = BUILT_IN.iter().copied().find(|&(known, _)| known == name)?;
        Some(self.parse(name, text).expect("built-in scenes are well formed"))
    }

    /// Reads and checks a scene file. Its templates are looked for in the data packs, then beside it.
    pub fn load(&self, path: &Path) -> Result<Scene, SceneError> {
        Scene::load(path, &self.datapacks, &self.catalog).map(|scene| self.warn(scene))
    }

    /// Whether a file is named like a build: `.litematic`, `.schem`, `.schematic` or `.nbt`.
    pub fn is_build(path: &Path) -> bool {
        scene::is_build(path)
    }

    /// Reads a structure or a schematic as a scene, in which it stands on a glass floor for `ticks` ticks.
    pub fn load_build(&self, path: &Path, ticks: u32) -> Result<Scene, SceneError> {
        Scene::of_build(path, ticks, &self.catalog).map(|scene| self.warn(scene))
    }

    /// Reads a part of a saved world as a scene, in which it goes on for `ticks` ticks inside a wall of glass.
    pub fn load_world(&self, part: &WorldPart, ticks: u32) -> Result<Scene, SceneError> {
        Scene::of_world(part, ticks, &self.catalog).map(|scene| self.warn(scene))
    }

    /// Adds the commands of a scene file to a [build](Self::load_build) or a [world](Self::load_world). They run once
    /// that is placed, and it lasts at least as long as they do.
    pub fn add_commands(&self, scene: &mut Scene, path: &Path) -> Result<(), SceneError> {
        scene.add_script(Scene::load(path, &self.datapacks, &self.catalog)?, &self.catalog)
    }

    /// Checks a scene that is no file. Errors and reports call it `name`.
    pub fn parse(&self, name: &str, commands: &str) -> Result<Scene, SceneError> {
        Scene::parse(name, commands, &self.datapacks, &self.catalog).map(|scene| self.warn(scene))
    }

    fn warn(&self, mut scene: Scene) -> Scene {
        scene.warnings.splice(..0, self.warnings.iter().cloned());
        scene
    }
}

impl Default for Simulator {
    fn default() -> Self {
        Self::new()
    }
}
