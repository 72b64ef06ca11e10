//! A server writes a page of its own mobs. The host is `src/pasture.rs`, and no simulator runs.
//!
//! Give it the path of an `.html` file, and open that in a browser:
//! `cargo run -p examples --example 9_page_of_a_server -- goats.html`.

use std::io;

use brain_body::{BlockGetter, BodyHost, Change, Store, minds, spawning};
use brain_core::Observe;
use brain_data::{blocks, entity_types};
use brain_host::{Aabb, BlockPos, Class, EntityId, Level, Vec3};
use brain_mobs::MobRegistry;
use brain_sim::trace::{Outputs, Recorder};
use brain_world::Region;
use examples::blocks::{Blocks, GROUND};
use examples::pasture::Pasture;

const RADIUS: i32 = 6;

/// Shows the recorder the yard as the last tick has left it. Any of its bodies gives a view of the whole level.
fn record(recorder: &mut Recorder<'_>, pasture: &mut Pasture, any_body: EntityId) -> io::Result<()> {
    let mut frame = recorder.frame(&pasture.level().info);
    let (low, high) = (BlockPos::new(-RADIUS, GROUND - 1, -RADIUS), BlockPos::new(RADIUS, GROUND + 3, RADIUS));
    frame.blocks(Region::between(low, high), |pos| pasture.blocks().state(pos));

    let (mut found, around) = (Vec::new(), Aabb::of_block(BlockPos::new(0, GROUND, 0)).grown(16.0, 16.0));
    for class in [Class::Living, Class::Items] {
        BodyHost::new(pasture, any_body).entities(around, class, &mut found);
    }
    for id in found {
        frame.entity(&BodyHost::new(pasture, id), id);
        minds::call(pasture, id, |mind, host| frame.mind(host, mind));
    }
    for change in &pasture.level().changes {
        if let &Change::Milestone(id, milestone) = change {
            frame.milestone(id, milestone);
        }
    }
    frame.end()
}

fn main() -> io::Result<()> {
    let mut yard = Blocks::yard(RADIUS);
    yard.fill(BlockPos::new(-RADIUS, GROUND, -RADIUS), BlockPos::new(-4, GROUND + 1, RADIUS), blocks::STONE.into());
    let mut pasture = Pasture::new(yard, MobRegistry::vanilla(), 1);
    let goats = [-1.5, 2.5].map(|x| spawning::spawn(&mut pasture, entity_types::GOAT, Vec3::new(x, 64.0, 0.5)));
    for goat in goats {
        pasture.mind(goat).expect("a goat has a mind").brain_mut().observe(Observe::Reasons);
    }

    let (mut trace, mut page) = (Vec::new(), Vec::new());
    let mut recorder = Recorder::new("pasture", Outputs::default().trace(&mut trace).page(&mut page))?;
    for _ in 0..400 {
        pasture.tick();
        record(&mut recorder, &mut pasture, goats[0])?;
    }
    recorder.finish()?;

    let trace = String::from_utf8_lossy(&trace);
    assert!(
        trace.contains(r#""type":"goat""#) && trace.contains(r#""walk_target":{"#) && trace.contains(r#""path":[["#)
    );
    println!("The trace has {} lines, and its page {} kB.", trace.lines().count(), page.len() / 1000);
    // `cargo test` runs this too, and what it passes is no path.
    std::env::args().nth(1).filter(|path| path.ends_with(".html")).map_or(Ok(()), |path| std::fs::write(path, page))
}
