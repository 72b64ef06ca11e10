//! A goal beside a brain: a camel that its server sends to the stable at nightfall.
//!
//! The game gives camels both of its AI systems. Flags settle quarrels among goals only, and the brain knows nothing
//! of them. So this goal does not take the navigation from the brain: it writes `walk_target`, and the brain walks.

use brain_body::{Store, minds, spawning};
use brain_core::vanilla::memories::WALK_TARGET;
use brain_data::entity_types;
use brain_host::{BlockPos, Cx, EntityId, MobContext, Vec3, WalkTarget};
use brain_mobs::{MobRegistry, Selector, camel};
use examples::blocks::{Blocks, GROUND};
use examples::pasture::Pasture;
use goal_scheduler::{Flag, Goal, ScheduledGoal};

const STABLE: BlockPos = BlockPos::new(15, GROUND, 15);
const STABLE_RADIUS: f64 = 4.0;
const NIGHTFALL: i64 = 13_000;
const DAY_TICKS: i64 = 24_000;

#[derive(Clone)]
struct GoHomeAtNight;

impl Goal<Cx<'_, '_>> for GoHomeAtNight {
    /// It is also asked whether to go on.
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        cx.level().clock % DAY_TICKS >= NIGHTFALL && !cx.is_near(STABLE, STABLE_RADIUS)
    }

    fn start(&mut self, cx: &mut Cx) {
        println!("{:>6}  is called home from {}", cx.now(), cx.own_block());
    }

    fn tick(&mut self, cx: &mut Cx) {
        cx.set(WALK_TARGET, WalkTarget::new(STABLE, camel::IDLE_SPEED).within(1));
    }

    fn stop(&mut self, cx: &mut Cx) {
        println!("{:>6}  is home, and left to its brain", cx.now());
    }
}

/// For what share of the ticks until `end` each camel is at the stable, or a stroll from it.
fn time_at_home(pasture: &mut Pasture, camels: [EntityId; 2], end: i64) -> [f64; 2] {
    let ticks = end - pasture.level().info.clock;
    let mut counts = [0; 2];
    for _ in 0..ticks {
        pasture.tick();
        for (count, camel) in counts.iter_mut().zip(camels) {
            let position = pasture.facts(camel).position;
            *count += i32::from(position.closer_than(STABLE.center(), 2.0 * STABLE_RADIUS));
        }
    }
    counts.map(|count| f64::from(count) / ticks as f64)
}

fn main() {
    let mut pasture = Pasture::new(Blocks::yard(20), MobRegistry::vanilla(), 1);
    pasture.level_mut().info.clock = NIGHTFALL - 500;
    let camels @ [tame, _] =
        [-15.5, -12.5].map(|x| spawning::spawn(&mut pasture, entity_types::CAMEL, Vec3::new(x, 64.0, -15.5)));

    let goal = ScheduledGoal::new("go_home_at_night", 1, GoHomeAtNight).holding(Flag::Move);
    minds::call(&mut pasture, tame, |mind, host| mind.add_goal(host, Selector::Ordinary, goal));

    let [by_day, _] = time_at_home(&mut pasture, camels, NIGHTFALL - 1);
    let [by_night, wild] = time_at_home(&mut pasture, camels, NIGHTFALL + 3000);
    println!(
        "It was home for {:.0}% of the night, and a camel without the goal for {:.0}%.",
        by_night * 100.0,
        wild * 100.0
    );
    assert!(by_day == 0.0 && by_night > 0.7 && wild < 0.3);
}
