//! Stamping on turtle eggs.

use brain_host::{
    BlockFlag, BlockKey, BlockPos, Breakage, Cx, Effect, EffectKind, GameRule, MobContext, Reach, Sound, Vec3,
};
use goal_scheduler::{Flag, Goal};

use super::common::{is_at_home, passes};
use super::terms::{Declared, Terms};
use crate::Motion;

const RINGS: u8 = 23;
/// The heights that it searches, from its own, in order.
const LAYERS: [i32; 7] = [-1, 0, -2, 1, -3, 2, -4];
/// It stamps from nearer than this to the middle of the block above the egg.
const NEAR: f64 = 1.14;
const PATIENCE: i32 = 1200;
const STAMPS: i32 = 60;
const HOP: f64 = 0.3;

/// Every 10 to 20 seconds looks for a turtle egg under two blocks of air, walks to it, and stamps it out.
#[derive(Clone, Copy, Debug, Default)]
pub struct RemoveBlockGoal {
    /// In full passes.
    until_search: i32,
    egg: BlockPos,
    /// Rises in each tick away from the egg, and falls in each at it.
    tries: i32,
    longest_stay: i32,
    stamps: i32,
}

fn is_exposed_egg(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).is(BlockKey::TurtleEgg) && [1, 2].iter().all(|&up| cx.block(pos.offset(0, up, 0)).has(BlockFlag::Air))
}

/// 0, 1, -1, 2, -2 and so on, from `least` to `most` away.
fn outwards(least: i32, most: i32) -> impl Iterator<Item = i32> {
    (least..=most).flat_map(|step| [step, -step].into_iter().take(if step == 0 { 1 } else { 2 }))
}

fn search(cx: &Cx) -> Option<BlockPos> {
    let center = cx.own_block();
    if !cx.host.may_hold(center, Reach { horizontal: RINGS, vertical: 4 }, BlockKey::TurtleEgg) {
        return None;
    }
    let ring =
        |r: i32| outwards(0, r).flat_map(move |x| outwards(if x.abs() < r { r } else { 0 }, r).map(move |z| (x, z)));
    let layer = |y| (0..=RINGS.into()).flat_map(ring).map(move |(x, z)| center.offset(x, y, z));
    LAYERS.into_iter().flat_map(layer).find(|&pos| is_exposed_egg(cx, pos) && is_at_home(cx, pos))
}

fn egg_underfoot(cx: &Cx) -> Option<BlockPos> {
    const AROUND: [[i32; 3]; 7] = [[0, 0, 0], [0, -1, 0], [-1, 0, 0], [1, 0, 0], [0, 0, -1], [0, 0, 1], [0, -2, 0]];
    AROUND.map(|[x, y, z]| cx.own_block().offset(x, y, z)).into_iter().find(|&it| cx.block(it).is(BlockKey::TurtleEgg))
}

impl RemoveBlockGoal {
    fn walk(&self, cx: &mut Cx) {
        cx.navigate_to(self.egg.above().bottom_center(), 1.0);
    }

    /// The draws that decide nothing here are those of particles, which the game takes from the body's stream.
    fn stamp(&mut self, cx: &mut Cx, egg: BlockPos) {
        let sound = |sound, at: BlockPos, volume, drawn: f32| Effect::Sound {
            sound,
            at: Some(at.center()),
            volume,
            pitch: 0.9 + drawn * 0.2,
        };
        if self.stamps > 0 {
            cx.set_velocity(Vec3 { y: HOP, ..cx.body().velocity });
            (0..3).for_each(|_| _ = cx.body_random().float());
        }
        if self.stamps % 2 == 0 {
            cx.set_velocity(Vec3 { y: -HOP, ..cx.body().velocity });
        }
        if self.stamps % 6 == 0 {
            let drawn = cx.body_random().float();
            cx.host.apply(sound(Sound::ZombieDestroyEgg, self.egg, 0.5, drawn));
        }
        if self.stamps > STAMPS {
            cx.host.apply(Effect::RemoveBlock(egg, Breakage::Quiet));
            (0..60).for_each(|_| _ = cx.body_random().gaussian());
            let drawn = cx.level_random().float();
            cx.host.apply(sound(Sound::TurtleEggBreak, egg, 0.7, drawn));
        }
        self.stamps += 1;
    }
}

impl Declared for RemoveBlockGoal {
    fn declare(&self) -> Terms {
        let effects = [EffectKind::RemoveBlock, EffectKind::SetVelocity, EffectKind::SetFallDistance];
        Terms::new("RemoveBlockGoal").holding([Flag::Move, Flag::Jump]).every_tick().applying(effects)
    }
}

impl Goal<Cx<'_, '_>> for RemoveBlockGoal {
    fn can_start(&mut self, cx: &mut Cx) -> bool {
        if !cx.level().allows(GameRule::MobGriefing) {
            return cx.refuse("the rule mob_griefing is off");
        }
        if self.until_search > 0 {
            self.until_search -= 1;
            return cx.refuse("knows of no turtle egg, and looks only every few seconds");
        }
        let Some(egg) = search(cx) else {
            self.until_search = passes(cx.body_random().between(200..=399));
            return cx.refuse("found no turtle egg to stamp on");
        };
        (self.egg, self.until_search) = (egg, passes(20));
        true
    }

    fn start(&mut self, cx: &mut Cx) {
        self.walk(cx);
        let spread = cx.body_random().int_below(PATIENCE).saturating_add(PATIENCE);
        self.longest_stay = cx.body_random().int_below(spread).saturating_add(PATIENCE);
        (self.tries, self.stamps) = (0, 0);
    }

    fn can_continue(&mut self, cx: &mut Cx) -> bool {
        cx.require((-self.longest_stay..=PATIENCE).contains(&self.tries), "has given up on the egg")
            && cx.require(is_exposed_egg(cx, self.egg), "the egg is gone or covered")
    }

    fn tick(&mut self, cx: &mut Cx) {
        if !cx.is_near(self.egg.above(), NEAR) {
            self.tries += 1;
            if self.tries % 40 == 0 {
                self.walk(cx);
            }
            return;
        }
        self.tries -= 1;
        if let Some(egg) = egg_underfoot(cx) {
            self.stamp(cx, egg);
        }
    }

    fn stop(&mut self, cx: &mut Cx) {
        cx.host.apply(Effect::SetFallDistance(1.0));
    }
}
