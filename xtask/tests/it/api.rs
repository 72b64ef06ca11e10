//! The listing of the public API: that ours is up to date, and what one notices.

use std::path::Path;
use std::process::Command;

use crate::checkout::Checkout;

const LIB: &str = "crates/zoo/src/lib.rs";
const LISTING: &str = "xtask/api/zoo.txt";
const SOURCE: &str = r#"
mod cage {
    /// Holds an animal.
    #[derive(Clone, Debug)]
    #[non_exhaustive]
    pub struct Cage<T = u8> { pub size: T, lock: bool }

    impl<T> Cage<T> {
        pub fn open(&mut self, mut key: u32) -> bool { key == 7 }
        pub fn close(&mut self) {}
        pub(crate) fn oil(&self) {}
    }

    pub struct Unnamed;
    impl Default for Unnamed { fn default() -> Self { Self } }
}

mod more {
    impl super::Keeper for crate::Cage { type Tool = (); fn feed(&self) {} }
    impl crate::Cage { pub const SMALL: u8 = 1; }
}

#[cfg(feature = "food")]
pub use food::*;
pub use cage::Cage;
pub use std::time::Duration as Nap;

mod food {
    pub mod hay { pub fn bale((a, b): (u8, u8)) {} }
    pub(crate) fn spoil() {}
}

pub trait Keeper: Send { type Tool; fn feed(&self); fn rest(&self) {} }

macro_rules! animals {
    ($set:ident { $($(#[$doc:meta])* $name:ident = $legs:literal,)* }) => {
        pub enum $set { $($(#[$doc])* $name),* }
        impl $set { pub const LEGS: &[u8] = &[$($legs),*]; }
    };
}

animals! { Animal { /** It rams. */ Goat = 4, Hen = 2, } }

pub enum Meal { Grass, Seeds { count: u8 } }

#[cfg(test)]
mod tests;
"#;

#[test]
fn our_public_api_is_the_one_listed() {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap();
    let (succeeded, printed) = api(&Path::new(&package).join(".."), &["--check"]);
    assert!(succeeded, "{printed}");
}

#[test]
fn a_listing_has_what_users_can_reach() {
    insta::assert_snapshot!(zoo().read(LISTING));
}

#[test]
fn every_kind_of_change_fails_the_check_and_is_shown() {
    let zoo = zoo();
    for (old, new, shown) in [
        ("pub fn close(&mut self) {}", "", "-        fn close(&mut self)"),
        ("key: u32", "key: u64", "+        fn open(&mut self, key: u64) -> bool"),
        ("Grass,", "Grass, Hay,", "+    Hay"),
        ("Hen = 2,", "Hen = 2, Eel = 0,", "+    Eel"),
        ("count: u8", "count: u8, kind: u8", "+    Seeds { count: u8, kind: u8 }"),
        ("lock: bool", "pub lock: bool", "+    lock: bool"),
        ("#[non_exhaustive]", "", "+Cage: #[derive(Clone, Debug)] struct"),
        ("Clone, Debug", "Debug", "+Cage: #[derive(Debug)]"),
        ("fn rest(&self) {}", "fn rest(&self);", "-    fn rest(&self) { .. }"),
        ("for crate::Cage {", "for crate::Meal {", "-    impl super::Keeper for crate::Cage"),
        ("pub(crate) fn spoil", "pub fn spoil", "+spoil:"),
        ("pub use cage::Cage;", "pub use cage::{Cage, Unnamed};", "+    impl Default for Unnamed"),
    ] {
        let (succeeded, printed) = check_with(&zoo, old, new);
        assert!(!succeeded && printed.contains(shown) && printed.contains("cargo xtask api"), "{new}: {printed}");
    }
}

#[test]
fn docs_bodies_and_private_items_may_change() {
    let zoo = zoo();
    for (old, new) in [("Holds an", "Keeps an"), ("key == 7", "true"), ("fn oil", "fn grease"), ("lock:", "latch:")] {
        assert_eq!(check_with(&zoo, old, new), (true, String::new()));
    }
}

#[test]
fn a_macro_that_it_cannot_see_into_is_an_error() {
    let (succeeded, printed) = check_with(&zoo(), "animals! { Animal", "plants! { Animal");
    assert!(!succeeded && printed.contains("crates/zoo/src/lib.rs: cannot expand `plants!`"), "{printed}");
}

/// A checkout whose one publishable crate is listed.
fn zoo() -> Checkout {
    let checkout = Checkout::empty();
    checkout.write("crates/zoo/Cargo.toml", "[package]\n");
    checkout.write(LIB, SOURCE);
    checkout.write("crates/demo/Cargo.toml", "[package]\npublish = false\n");
    checkout.write("crates/demo/src/lib.rs", "pub fn demo() {}");
    assert_eq!(api(&checkout.path("."), &[]), (true, format!("wrote {LISTING}\n")));
    checkout
}

#[track_caller]
fn check_with(zoo: &Checkout, old: &str, new: &str) -> (bool, String) {
    assert_eq!(SOURCE.matches(old).count(), 1, "{old}");
    zoo.write(LIB, SOURCE.replace(old, new));
    api(&zoo.path("."), &["--check"])
}

fn api(repository: &Path, arguments: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let output = command.arg("--repository").arg(repository).arg("api").args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
