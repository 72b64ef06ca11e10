//! The program writes its files whole or not at all.

use std::fs;
use std::process::{Command, Output};

use tempfile::TempDir;

use super::reading::VERSION_1;

const PEN: &str = "fill -3 63 -3 3 67 3 glass hollow\nsummon villager 0 64 0\ntick step 20\n";
const BEFORE: [&str; 4] = ["long.mcfunction", "old.html", "old.jsonl", "pen.mcfunction"];

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let texts = [&PEN.replace("step 20", "step 100000000"), "precious", VERSION_1, PEN];
    BEFORE.iter().zip(texts).for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brain-sim"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[track_caller]
fn assert_untouched(folder: &TempDir) {
    let mut names: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, BEFORE);
    assert_eq!([read(folder, "old.html"), read(folder, "old.jsonl")], ["precious", VERSION_1]);
}

#[track_caller]
fn assert_refused(output: &Output, start: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && error.starts_with(start), "{error}");
}

#[test]
fn run_and_view_write_the_same_page() {
    let folder = folder();
    for arguments in ["run pen.mcfunction --trace new.jsonl --html old.html", "view new.jsonl --html new.html"] {
        let output = command(&folder, arguments).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
    assert!(read(&folder, "new.html").ends_with("</html>\n") && read(&folder, "new.html") == read(&folder, "old.html"));
    if cfg!(unix) {
        let permissions = |name| fs::metadata(folder.path().join(name)).unwrap().permissions();
        assert_eq!(permissions("new.html"), permissions("pen.mcfunction"));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), BEFORE.len() + 2);
}

#[test]
fn a_scene_of_any_name_is_not_written_over() {
    let folder = folder();
    fs::copy(folder.path().join("pen.mcfunction"), folder.path().join("pen.txt")).unwrap();
    let output = command(&folder, "run pen.txt --trace ./pen.txt").output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "error: ./pen.txt: this is also the scene\n");
    assert_eq!(read(&folder, "pen.txt"), read(&folder, "pen.mcfunction"));
}

#[test]
fn a_data_pack_is_not_written_over() {
    let folder = folder();
    let tag = "data/mine/tags/item/fruit.json";
    fs::create_dir_all(folder.path().join(tag).parent().unwrap()).unwrap();
    fs::write(folder.path().join(tag), r#"{"values": ["apple"]}"#).unwrap();
    let mut zip = zip::ZipWriter::new(fs::File::create(folder.path().join("pack.zip")).unwrap());
    zip.start_file("data/notes.txt", zip::write::SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    let run = |pack, page| command(&folder, &format!("run pen.mcfunction --datapack {pack} --html {page}")).output();
    for (pack, page) in [(".", tag), ("pack.zip", "pack.zip")] {
        let cause = if page == "pack.zip" { "a save, a build or an archive" } else { "also in use as a data pack" };
        assert_refused(&run(pack, page).unwrap(), &format!("error: {page}: this is {cause}"));
    }
    assert!(run(".", "beside.html").unwrap().status.success());
}

#[test]
fn the_file_that_the_report_goes_to_is_not_written_over() {
    let folder = folder();
    let log = fs::File::options().append(true).open(folder.path().join("old.html")).unwrap();
    let output = command(&folder, "run pen.mcfunction --trace old.html").stdout(log).output().unwrap();
    assert_refused(&output, "error: old.html: this is also where the program prints");
    assert_untouched(&folder);
}

/// The long scene would run for hours.
#[test]
fn a_bad_path_is_refused_before_the_run() {
    let folder = folder();
    for (arguments, error) in [
        ("run long.mcfunction --trace new.jsonl --html nowhere/new.html", "error: nowhere/new.html: "),
        ("run long.mcfunction --trace .", "error: .: this is a folder"),
        ("run long.mcfunction --trace both --html ./both", "error: ./both: this is also the trace"),
        ("run long.mcfunction --html long.mcfunction", "error: long.mcfunction: this is the name of a scene"),
        ("view old.jsonl --html old.jsonl", "error: old.jsonl: this is also the trace"),
        ("view new.jsonl --html old.html", "error: new.jsonl: "),
        ("view pen.mcfunction --html old.html", "error: pen.mcfunction:1: this is not the header of a trace"),
    ] {
        assert_refused(&command(&folder, arguments).output().unwrap(), error);
        assert_untouched(&folder);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_ends_the_run_and_leaves_nothing() {
    let folder = folder();
    let output = command(&folder, "run long.mcfunction --trace /dev/full --html old.html").output().unwrap();
    assert_refused(&output, "error: /dev/full: ");
    assert_untouched(&folder);
}

/// The trace goes to a pipe, which shows that it is streamed, and that the run is under way.
#[cfg(unix)]
#[test]
fn a_run_that_is_killed_leaves_nothing() {
    use std::io::{BufRead, BufReader};

    let folder = folder();
    let mut command = command(&folder, "run long.mcfunction --trace /dev/stdout --html old.html");
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let is_under_way = lines.any(|line| line.contains(r#""tick":50,"#));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(is_under_way);
    assert_untouched(&folder);
}
