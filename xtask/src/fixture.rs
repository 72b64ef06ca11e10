//! Builds the jar that the tests read: a small imitation of the server's, from sources of our own.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::files::Repository;
use crate::jar;

const JAVA_SOURCES: &str = "xtask/fixture/java";
const RESOURCES: &str = "xtask/fixture/resources";
const JAR: &str = "xtask/fixture/server.jar";
/// As in the resources' `version.json`.
const VERSION: &str = "1.0-test";
/// That of Java 25, which the game is compiled for. Nothing else about these classes would differ for a reader.
const CLASS_MAJOR_VERSION: u16 = 69;

/// By path in the jar.
type Contents = BTreeMap<String, Vec<u8>>;

pub(crate) fn write(repository: &Repository) -> Result<()> {
    fs::write(repository.path(JAR), build(repository)?).with_context(|| format!("cannot write {JAR}"))?;
    println!("Wrote {JAR}");
    Ok(())
}

pub(crate) fn check(repository: &Repository) -> Result<()> {
    let committed = fs::read(repository.path(JAR)).with_context(|| format!("cannot read {JAR}"))?;
    ensure!(committed == build(repository)?, "{JAR} is not what its sources give; run `cargo xtask fixture`");
    println!("{JAR} is what its sources give.");
    Ok(())
}

fn build(repository: &Repository) -> Result<Vec<u8>> {
    let mut contents = compile(&repository.path(JAVA_SOURCES))?;
    contents.extend(read_tree(&repository.path(RESOURCES))?);
    // Stored inside and deflated outside, so that the tests meet both methods.
    let game = zip(&contents, CompressionMethod::Stored)?;
    let path = format!("{VERSION}/server-{VERSION}.jar");
    let list = format!("{}\t{VERSION}\t{path}", jar::sha256(Cursor::new(&game))?);
    let bundler = Contents::from([
        ("META-INF/libraries.list".into(), Vec::new()),
        ("META-INF/main-class".into(), "net.minecraft.server.Main".into()),
        ("META-INF/versions.list".into(), list.into()),
        (format!("META-INF/versions/{path}"), game),
    ]);
    zip(&bundler, CompressionMethod::Deflated)
}

fn compile(sources: &Path) -> Result<Contents> {
    let output = tempfile::tempdir()?;
    let status = Command::new("javac")
        .args(["--release", "17", "-encoding", "UTF-8", "-d"])
        .arg(output.path())
        .args(files_under(sources)?)
        .status()
        .context("cannot run javac")?;
    ensure!(status.success(), "javac failed");
    let mut classes = read_tree(output.path())?;
    for class in classes.values_mut() {
        class[6..8].copy_from_slice(&CLASS_MAJOR_VERSION.to_be_bytes());
    }
    Ok(classes)
}

fn read_tree(root: &Path) -> Result<Contents> {
    let read = |path: PathBuf| Ok((path.strip_prefix(root)?.to_string_lossy().replace('\\', "/"), fs::read(&path)?));
    files_under(root)?.into_iter().map(read).collect()
}

fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        let path = entry?.path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// The same contents give the same bytes.
fn zip(contents: &Contents, method: CompressionMethod) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in contents {
        writer.start_file(path, SimpleFileOptions::default().compression_method(method))?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}
