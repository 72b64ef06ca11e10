//! Loading scenes.

use std::path::{Path, PathBuf};

use brain_mobs::MobRegistry;

use crate::catalog::Catalog;
use crate::rulebook::Rulebook;
use crate::scene::{Scene, SceneError};

const BUILT_IN: &[(&str, &str)] = &[
    ("village", include_str!("../scenes/village.mcfunction")),
    ("horn-farm", include_str!("../scenes/horn-farm.mcfunction")),
    ("iron-farm", include_str!("../scenes/iron-farm.mcfunction")),
    ("oasis", include_str!("../scenes/oasis.mcfunction")),
    ("deep-dark", include_str!("../scenes/deep-dark.mcfunction")),
    ("sorting-room", include_str!("../scenes/sorting-room.mcfunction")),
    ("bastion", include_str!("../scenes/bastion.mcfunction")),
];

/// The game's facts and the mobs' tables. Build one, and run any number of scenes with it.
#[derive(Debug)]
pub struct Simulator {
    pub(crate) book: Rulebook,
    pub(crate) mobs: MobRegistry,
    datapacks: Vec<PathBuf>,
}

impl Simulator {
    /// A simulator with the built-in facts and the game's mobs.
    pub fn new() -> Self {
        Self { book: Rulebook::new(Catalog::built_in()), mobs: MobRegistry::vanilla(), datapacks: Vec::new() }
    }

    /// A simulator whose scenes can place the structures of these data packs.
    pub fn with_datapacks(paths: &[PathBuf]) -> Result<Self, SceneError> {
        if let Some(path) = paths.iter().find(|path| !path.is_dir()) {
            let (file, message) = (path.display().to_string(), "the data pack is not a folder".to_owned());
            return Err(SceneError { faults: vec![crate::Note { file, line: None, message, suggestion: None }] });
        }
        Ok(Self { datapacks: paths.to_vec(), ..Self::new() })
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
        Scene::load(path, &self.datapacks, &self.book.catalog)
    }

    /// Checks a scene that is no file. Errors and reports call it `name`.
    pub fn parse(&self, name: &str, commands: &str) -> Result<Scene, SceneError> {
        Scene::parse(name, commands, &self.datapacks, &self.book.catalog)
    }
}

impl Default for Simulator {
    fn default() -> Self {
        Self::new()
    }
}
