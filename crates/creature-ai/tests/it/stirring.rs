//! Long runs in a world that changes at random.

use brain_core::{Random, SeededRandom};

use crate::stage::*;

pub(crate) const ORIGINS: [Origin; 3] = [Origin::Native, Origin::Night, Origin::Event];
const HALF_SECONDS: u16 = 400;

/// Changes one thing about the world, or nothing.
fn stir(stage: &mut Stage, random: &mut SeededRandom, place: fn(&mut SeededRandom) -> f32) {
    let (x, yes) = (place(random), random.boolean());
    let world = &mut stage.world;
    match random.int_below(70) {
        0 => _ = stage.player(x),
        1 => _ = stage.walled_in_player(x),
        2 => world.unseen = if yes { vec![PLAYER] } else { Vec::new() },
        3 => world.noisy = if yes && random.boolean() { vec![PLAYER] } else { Vec::new() },
        4 => world.structures = vec![(if yes { Structure::plain } else { Structure::priority })(Id(10), at(x))],
        5 => world.food = vec![Food::new(Id(30), at(x))],
        6 => world.fire = yes.then_some(at(x)),
        7 => world.zone = (yes && random.one_in(3)).then_some(Zone::new(at(x), 3.0)),
        8 => (world.is_day, world.is_event_over) = (yes, yes),
        9 => world.depth = yes.then_some(|point| point.x),
        10 => stage.body().position = at(x),
        11 => {
            stage.body().locomotion =
                [Locomotion::Walking, Locomotion::Swimming, Locomotion::Flying][random.index(3).unwrap()]
        }
        12 => {
            stage.body().health = random.float();
            stage.mind.hurt(yes.then_some(PLAYER));
        }
        13 => {
            let mut friend = Other::creature(SECOND, at(x), Attitude::Friendly);
            friend.is_hurt = yes;
            stage.put(friend);
        }
        14 if random.one_in(4) => world.others.clear(),
        15 if random.one_in(4) => {
            stage.mind.set_tameness(if yes { Tameness::Wild } else { Tameness::Tame(Command::Follow(SECOND)) });
        }
        _ => {}
    }
}

pub(crate) fn nearby(random: &mut SeededRandom) -> f32 {
    random.float().powi(3) * 50.0
}

pub(crate) fn wild(random: &mut SeededRandom) -> f32 {
    [f32::NAN, f32::INFINITY, f32::MAX, -1e30, 0.0, 0.0, 1.0, 5.0, 12.0][random.index(9).unwrap()]
}

/// Runs a creature through 200 s of a world that changes every half second, and looks at the tick after each change.
pub(crate) fn play<T>(
    mut stage: Stage,
    seed: u64,
    place: fn(&mut SeededRandom) -> f32,
    look: impl Fn(&mut Stage) -> T,
) -> Vec<T> {
    let mut random = SeededRandom::new(seed);
    let step = |step| {
        stir(stage.until(f32::from(step) / 2.0), &mut random, place);
        look(stage.tick())
    };
    (0..HALF_SECONDS).map(step).collect()
}

pub(crate) fn is_finite(intent: Intent) -> bool {
    let (Intent::Face(to) | Intent::Go { to, .. }) = intent else { return true };
    <[f32; 3]>::from(to).into_iter().all(f32::is_finite)
}
