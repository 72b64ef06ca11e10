//! The fixture, and ways to make other jars out of it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

pub(crate) const FIXTURE: &[u8] = include_bytes!("../../fixture/server.jar");
pub(crate) const NESTED_PATH: &str = "META-INF/versions/1.0-test/server-1.0-test.jar";
pub(crate) const VERSIONS_LIST: &str = "META-INF/versions.list";

pub(crate) const MEMORIES: &str = "net/minecraft/world/entity/ai/memory/MemoryModuleType.class";
pub(crate) const SENSORS: &str = "net/minecraft/world/entity/ai/sensing/SensorType.class";
pub(crate) const ACTIVITIES: &str = "net/minecraft/world/entity/schedule/Activity.class";
pub(crate) const CAMEL: &str = "net/minecraft/world/entity/animal/camel/Camel.class";
pub(crate) const TIMELINE: &str = "data/minecraft/timeline/villager_schedule.json";
pub(crate) const WOODEN_DOORS: &str = "data/minecraft/tags/block/wooden_doors.json";

/// A zip file's entries.
pub(crate) struct Zip(pub(crate) BTreeMap<String, Vec<u8>>);

impl Zip {
    pub(crate) fn bundler() -> Self {
        Self::open(FIXTURE)
    }

    pub(crate) fn game() -> Self {
        Self::open(&Self::bundler().0[NESTED_PATH])
    }

    /// The same game under another version.
    pub(crate) fn next_game() -> Self {
        Self::game().with("version.json", r#"{"id": "2.0", "java_version": 26}"#)
    }

    fn open(bytes: &[u8]) -> Self {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
        let entries = (0..archive.len()).map(|index| {
            let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
            entry.read_to_end(&mut bytes).unwrap();
            (entry.name().to_owned(), bytes)
        });
        Self(entries.collect())
    }

    pub(crate) fn with(mut self, path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.0.insert(path.into(), bytes.into());
        self
    }

    #[track_caller]
    pub(crate) fn without(mut self, path: &str) -> Self {
        self.0.remove(path).unwrap();
        self
    }

    /// Replaces one whole text in the constant pool of a class.
    #[track_caller]
    pub(crate) fn respelled(mut self, class: &str, old: &str, new: &str) -> Self {
        let constant = |text: &str| [&[1][..], &(text.len() as u16).to_be_bytes(), text.as_bytes()].concat();
        let (bytes, old) = (self.0.get_mut(class).unwrap(), constant(old));
        let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
        bytes.splice(at..at + old.len(), constant(new));
        self
    }

    /// As the game jar in a bundler.
    pub(crate) fn bundled(&self) -> Vec<u8> {
        let game = self.stored();
        let list = format!("{}\t2.0\tgame.jar\r\n", sha256(&game));
        Self(BTreeMap::new()).with(VERSIONS_LIST, list).with("META-INF/versions/game.jar", game).stored()
    }

    pub(crate) fn stored(&self) -> Vec<u8> {
        self.packed(CompressionMethod::Stored)
    }

    pub(crate) fn packed(&self, method: CompressionMethod) -> Vec<u8> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in &self.0 {
            writer.start_file(path, SimpleFileOptions::default().compression_method(method)).unwrap();
            writer.write_all(bytes).unwrap();
        }
        writer.finish().unwrap().into_inner()
    }
}

/// The signature of a field that holds a memory of `value`.
pub(crate) fn memory_of(value: &str) -> String {
    format!("Lnet/minecraft/world/entity/ai/memory/MemoryModuleType<{value}>;")
}

pub(crate) fn sha1(bytes: &[u8]) -> String {
    sha1_smol::Sha1::from(bytes).digest().to_string()
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    hmac_sha256::Hash::hash(bytes).map(|byte| format!("{byte:02x}")).concat()
}
