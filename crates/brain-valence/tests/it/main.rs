//! The plugin on a Valence app with no network. `tests/client` has the tests with a real client.

mod blocks;
mod items;
mod listener;
mod mobs;
mod server;
mod tags;

#[test]
fn the_manual_shows_the_example_which_is_under_fifty_lines() {
    let example = include_str!("../../examples/server.rs");
    assert!(example.lines().count() < 50);
    assert!(include_str!("../../../../docs/valence.md").contains(example));
}
