//! The program spoils neither a player's files nor the terminal.

use std::process::{Command, Output};

use super::{Folder, gzip, nbt};

fn program(folder: &Folder, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brain-sim"));
    command.current_dir(folder.path("")).args(arguments.split(' ')).output().unwrap()
}

#[test]
#[cfg(unix)]
fn no_output_replaces_an_input_or_a_save() {
    let folder = Folder::new();
    let build = gzip(&nbt("{size:[1,1,1]}"));
    folder.write("scene.txt", "place template B.LITEMATIC\nplace template linked\ntick step 1");
    let files: [(&str, &[u8]); 7] = [
        ("B.LITEMATIC", &build),
        ("r.0.0.mca", b""),
        ("world/level.dat", &build),
        ("world/stats/a.json", b"{}"),
        ("backup", &build),
        ("template.txt", b"{size:[1,1,1]}"),
        ("tag.txt", br#"{"values":[]}"#),
    ];
    files.iter().for_each(|(name, bytes)| drop(folder.write(name, bytes)));
    std::fs::create_dir_all(folder.path("pack/data/a/tags/block")).unwrap();
    let links =
        [("r.0.0.mca", "page.html"), ("template.txt", "linked.snbt"), ("tag.txt", "pack/data/a/tags/block/b.json")];
    for (file, link) in links {
        std::os::unix::fs::symlink(folder.path(file), folder.path(link)).unwrap();
    }
    let run = |output: &str| program(&folder, &format!("run scene.txt --datapack pack {output}")).status.code();
    assert_eq!(run("--trace world/new.jsonl"), Some(0));
    assert_eq!(run("--html page.html"), Some(1));
    for (name, bytes) in files {
        assert_eq!(run(&format!("--html {name}")), Some(1), "{name}");
        assert_eq!(std::fs::read(folder.path(name)).unwrap(), bytes);
    }
}

#[test]
fn names_stay_text_and_line_up() {
    let folder = Folder::new();
    let names =
        ["村人", r"\x1b[31m\x9b\u202e\n", "Ada"].map(|name| format!("summon goat 0 64 0 {{CustomName:'{name}'}}\n"));
    folder.write("a", names.concat() + "tick step 2\ndata get entity @e[limit=1] CustomName");
    for arguments in ["run a", "run a --json", "why a --mob goat"] {
        let output = program(&folder, arguments);
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!printed.contains(['\x1b', '\u{9b}', '\u{202e}']), "{printed}");
    }
    let report = String::from_utf8(program(&folder, "run a").stdout).unwrap();
    for name in ["村人    ", "\u{fffd}[31m\u{fffd}\u{fffd}\u{fffd}", "Ada     "] {
        assert!(report.contains(&format!("\n  {name}  ")), "{report}");
    }
}
