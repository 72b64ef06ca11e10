//! A small checkout for `xtask` to work on.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::jar::{self, FIXTURE, NESTED_PATH, Zip};

pub(crate) const GENERATED: &str = "crates/brain-core/src/vanilla/generated";

pub(crate) struct Checkout {
    folder: TempDir,
}

impl Checkout {
    /// Pins the fixture and knows no facts. Its URLs have no host, so nothing can be downloaded by mistake.
    pub(crate) fn empty() -> Self {
        let checkout = Self { folder: tempfile::tempdir().unwrap() };
        for name in ["memories", "sensors", "activities", "schedules", "mobs"] {
            checkout.set_data(name, &json!({"format": 1, "game_version": "0.9", "source": "None", "entries": []}));
        }
        for name in ["blocks", "entities", "items", "loot"] {
            checkout.set_data(name, &json!({"version": 1}));
        }
        let used = json!({"block": ["doors", "no_file"], "item": ["doors"]});
        checkout.set_data("tags", &json!({"version": 1, "source": [], "used": used, "block": {}, "item": {}}));
        let game_jar = json!({"path": NESTED_PATH, "sha256": jar::sha256(&Zip::bundler().0[NESTED_PATH])});
        let pin = json!({
            "format": 1, "source": "Hearsay", "manifest": "", "version": "1.0-test", "url": "",
            "sha1": jar::sha1(FIXTURE), "size": FIXTURE.len(), "java": 25, "game_jar": game_jar,
        });
        checkout.set_data("pin", &pin);
        checkout.set_jar(FIXTURE);
        checkout
    }

    /// Holds the facts of the fixture.
    pub(crate) fn filled() -> Self {
        let checkout = Self::empty();
        checkout.succeeds("--jar server.jar");
        checkout
    }

    /// Runs `codegen`, and gives what it printed.
    #[track_caller]
    pub(crate) fn succeeds(&self, arguments: &str) -> String {
        let (code, printed) = self.codegen(arguments);
        assert_eq!(code, Some(0), "{printed}");
        printed
    }

    /// Runs `codegen`, which must name `cause` and leave every file as it was.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, cause: &str) {
        let before = files_under(self.folder.path());
        let (code, printed) = self.codegen(arguments);
        assert!(matches!(code, Some(1 | 2)), "exit code {code:?}: {printed}");
        assert!(printed.contains(cause), "no {cause:?} in: {printed}");
        assert!(files_under(self.folder.path()) == before, "files changed: {printed}");
    }

    pub(crate) fn codegen(&self, arguments: &str) -> (Option<i32>, String) {
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .current_dir(&self.folder)
            .env("NO_PROXY", "127.0.0.1")
            .args(["--repository", ".", "codegen"])
            .args(arguments.split_whitespace())
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub(crate) fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub(crate) fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub(crate) fn set_jar(&self, bytes: &[u8]) {
        self.write("server.jar", bytes);
    }

    pub(crate) fn data(&self, name: &str) -> Value {
        serde_json::from_str(&self.read(&format!("data/{name}.json"))).unwrap()
    }

    /// Changes the value at a JSON pointer.
    pub(crate) fn edit_data(&self, name: &str, pointer: &str, value: impl Into<Value>) {
        let mut data = self.data(name);
        *data.pointer_mut(pointer).unwrap() = value.into();
        self.set_data(name, &data);
    }

    pub(crate) fn set_data(&self, name: &str, data: &Value) {
        self.write(&format!("data/{name}.json"), data.to_string());
    }
}

fn files_under(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let contents = |path: PathBuf| match path.is_dir() {
        true => files_under(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(contents).collect()
}
