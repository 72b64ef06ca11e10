//! Players' files. Each test writes its own.

mod builds;
mod datapacks;
mod entity_keys;
mod inspecting;
mod loot;
mod refusals;
mod safety;
mod versions;
mod worlds;

use std::io::Write;
use std::path::PathBuf;
use std::sync::LazyLock;

use brain_sim::{Options, Report, Simulator};
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use tempfile::TempDir;
use valence_nbt::Value;

static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, bytes).unwrap();
        path
    }

    /// A message without this folder's path.
    fn tidy(&self, message: impl ToString) -> String {
        message.to_string().replace(self.path("").to_str().unwrap(), "").replace('\\', "/")
    }

    #[track_caller]
    fn run(&self, simulator: &Simulator, commands: &str) -> Report {
        let scene = simulator.load(&self.write("scene.mcfunction", commands)).unwrap_or_else(|error| panic!("{error}"));
        simulator.run(&scene, &Options::default())
    }

    fn warnings(&self, report: &Report) -> String {
        report.warnings().iter().map(|warning| self.tidy(warning) + "\n").collect()
    }
}

/// What the `data get` commands answered, without whom they asked.
fn answers(report: &Report) -> Vec<&str> {
    report.printed().iter().map(|line| line.split_once(": ").unwrap().1).collect()
}

#[track_caller]
fn nbt(snbt: &str) -> Vec<u8> {
    let Value::Compound(root) = valence_nbt::snbt::from_snbt_str(snbt).unwrap() else { panic!("no compound") };
    let mut bytes = Vec::new();
    valence_nbt::to_binary(&root, &mut bytes, "").unwrap();
    bytes
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A chunk in one of the game's compressions, after the byte that names it.
fn chunk(compression: u8, bytes: &[u8]) -> Vec<u8> {
    let mut packed = vec![compression];
    match compression {
        1 => packed.extend(gzip(bytes)),
        2 => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(bytes).unwrap(),
        4 => {
            let mut encoder = lz4_java_wrc::Lz4BlockOutput::new(&mut packed);
            encoder.write_all(bytes).and_then(|()| encoder.flush()).unwrap();
        }
        _ => packed.extend(bytes),
    }
    packed
}

fn region(chunks: &[Vec<u8>]) -> Vec<u8> {
    let mut file = vec![0; 8192];
    for (index, chunk) in chunks.iter().enumerate() {
        let place = ((file.len() / 4096) << 8) + (chunk.len() + 4).div_ceil(4096);
        file[4 * index..][..4].copy_from_slice(&(place as u32).to_be_bytes());
        file.extend((chunk.len() as u32).to_be_bytes().iter().chain(chunk));
        file.resize(file.len().next_multiple_of(4096), 0);
    }
    file
}

/// The SNBT of a schematic's `BlockStates`.
fn packed(cells: &[u64], bits: usize) -> String {
    let mut words = vec![0_u64; (cells.len() * bits).div_ceil(64)];
    for at in (0..cells.len() * bits).filter(|at| cells[at / bits] >> (at % bits) & 1 == 1) {
        words[at / 64] |= 1 << (at % 64);
    }
    format!("[L;{}]", words.iter().map(|&word| format!("{}L", word as i64)).collect::<Vec<_>>().join(","))
}
