//! The smallest real host, running a goat. The host is `src/pasture.rs`: read that beside this.
//!
//! It keeps bodies and blocks, and knows nothing of how a goat falls, when it leaps or whom it rams.

use brain_body::{Store, spawning};
use brain_core::{Observation, Observe};
use brain_data::{blocks, entity_types};
use brain_host::{BlockPos, EntityFlag, Vec3};
use brain_mobs::MobRegistry;
use examples::blocks::{Blocks, GROUND};
use examples::pasture::Pasture;

/// Five minutes: a new goat waits no longer than that for its first ram.
const LONGEST_WAIT: i64 = 6000;

fn main() {
    // A goat leaps only to where it cannot walk, so the yard has a ledge along one wall.
    let mut yard = Blocks::yard(8);
    yard.fill(BlockPos::new(-8, GROUND, -8), BlockPos::new(-7, GROUND + 1, 8), blocks::STONE.into());
    let mut pasture = Pasture::new(yard, MobRegistry::vanilla(), 1);
    let cow = spawning::spawn(&mut pasture, entity_types::COW, Vec3::new(2.5, 64.0, 0.5));
    let goat = spawning::spawn(&mut pasture, entity_types::GOAT, Vec3::new(-3.5, 70.0, 0.5));
    pasture.mind(goat).expect("a goat has a mind").brain_mut().observe(Observe::Events);

    (0..20).for_each(|_| pasture.tick());
    let landed = *pasture.facts(goat);
    assert!(landed.has(EntityFlag::OnGround) && landed.position.y == 64.0);
    println!("The goat has fallen six blocks, to {}.", landed.block());

    let (mut walked, mut leaps, mut last) = (0.0, 0, landed.position);
    let mut stood_at = pasture.facts(cow).position;
    while leaps == 0 || !pasture.body(cow).is_wounded() {
        if !pasture.body(cow).is_wounded() {
            stood_at = pasture.facts(cow).position;
        }
        pasture.tick();
        let (time, position) = (pasture.level().info.time, pasture.facts(goat).position);
        assert!(time < 3 * LONGEST_WAIT, "it should have leapt and rammed by now");
        walked += (position - std::mem::replace(&mut last, position)).length();
        for observation in pasture.mind(goat).expect("it lives").brain_mut().drain_observations() {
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

    (0..40).for_each(|_| pasture.tick());
    let victim = pasture.body(cow);
    let (thrown, health) = ((victim.facts.position - stood_at).length(), victim.health());
    println!("It went {walked:.0} blocks, and threw the cow {thrown:.1} blocks, which has {health} health left.");
    assert!(walked > 20.0 && thrown > 1.0);
}
