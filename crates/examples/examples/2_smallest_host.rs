//! The smallest real host, running a goat. The host is `src/pasture.rs`: read that beside this.
//!
//! It knows how bodies walk, fall and get hurt, and nothing of when a goat leaps or whom it rams.

use brain_core::{Observation, Observe};
use brain_host::{BlockPos, EntityFlag, Vec3};
use examples::blocks::{Blocks, GROUND};
use examples::figure::Figure;
use examples::pasture::{Pasture, Ranch};

/// Five minutes: a new goat waits no longer than that for its first ram.
const LONGEST_WAIT: i64 = 6000;

fn main() {
    // A goat leaps only to where it cannot walk, so the yard has a ledge along one wall.
    let mut blocks = Blocks::yard(8);
    blocks.fill(BlockPos::new(-8, GROUND, -8), BlockPos::new(-7, GROUND + 1, 8));
    let mut ranch = Ranch::new(Pasture::new(blocks, 1));
    let stood_at = Vec3::new(2.5, 64.0, 0.5);
    let player = ranch.spawn(Figure::new("player", stood_at));
    let goat = ranch.spawn(Figure::new("goat", Vec3::new(-3.5, 70.0, 0.5)));
    ranch.minds.get_mut(&goat).expect("a goat has a mind").brain_mut().observe(Observe::Events);

    let figure = |ranch: &Ranch, id| ranch.pasture.animals[&id].figure.clone();
    (0..20).for_each(|_| ranch.tick());
    let landed = figure(&ranch, goat).entity;
    assert!(landed.has(EntityFlag::OnGround) && landed.position.y == 64.0);
    println!("The goat has fallen six blocks, to {}.", landed.block());

    let (mut walked, mut leaps, mut last) = (0.0, 0, landed.position);
    while leaps == 0 || figure(&ranch, player).health == 20.0 {
        ranch.tick();
        assert!(ranch.pasture.time < 3 * LONGEST_WAIT, "it should have leapt and rammed by now");
        let (time, position) = (ranch.pasture.time, figure(&ranch, goat).entity.position);
        walked += (position - std::mem::replace(&mut last, position)).length();
        for observation in ranch.minds.get_mut(&goat).expect("it lives").brain_mut().drain_observations() {
            let Observation::Started(behavior) = observation else { continue };
            let deed = match behavior.name {
                "LongJumpMidJump" => "leaps",
                "PrepareRamNearestTarget" => "looks for someone to ram",
                "RamTarget" => "charges",
                _ => continue,
            };
            leaps += u32::from(deed == "leaps");
            println!("{time:>6}  {deed} from {}", position.block());
        }
    }

    (0..40).for_each(|_| ranch.tick());
    let victim = figure(&ranch, player);
    let thrown = (victim.entity.position - stood_at).length();
    println!(
        "It went {walked:.0} blocks, and threw the player {thrown:.1} blocks, who has {} health left.",
        victim.health
    );
    assert!(walked > 20.0 && thrown > 1.0);
}
