//! What baby villagers play.

use brain_behaviors::{Acts, Approach, one_shot, random_pos};
use brain_core::vanilla::memories::{
    INTERACTION_TARGET, LOOK_TARGET, NEAREST_BED, VISIBLE_VILLAGER_BABIES, WALK_TARGET,
};
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::{BlockKey, BlockPos, Cx, Effect, EntityId, Minecraft, MobContext, Reach, WalkTarget};
use smallvec::SmallVec;

use super::body::is_in_village;

/// A baby goes to `nearest_bed` and jumps on it three to six times.
#[derive(Clone, Copy, Debug)]
pub struct JumpOnBed {
    /// A multiple of the movement speed.
    pub speed: f32,
}

/// The game in hand.
#[derive(Clone, Debug, Default)]
pub struct Jumping {
    bed: BlockPos,
    /// Ticks that it will still spend off a bed.
    patience: i32,
    jumps_left: i32,
    pause: i32,
}

impl Behavior<Minecraft> for JumpOnBed {
    type State = Jumping;

    fn declare(&self) -> Declaration {
        Declaration::new("JumpOnBed").when([NEAREST_BED.present(), WALK_TARGET.absent()]).never_timing_out()
    }

    fn can_start(&self, _: &mut Jumping, cx: &mut Cx) -> bool {
        cx.require(cx.is_baby(), "is not a baby")
    }

    fn start(&self, jumping: &mut Jumping, cx: &mut Cx) {
        const PATIENCE: i32 = 100;
        let Some(bed) = cx.get(NEAREST_BED) else { return };
        *jumping = Jumping { bed, patience: PATIENCE, jumps_left: cx.level_random().between(3..=6), pause: 0 };
        cx.set(WALK_TARGET, WalkTarget::new(bed, self.speed));
    }

    fn can_continue(&self, jumping: &mut Jumping, cx: &mut Cx) -> bool {
        let (left, spent) = if is_over_bed(cx) {
            (jumping.jumps_left, "has jumped enough")
        } else {
            (jumping.patience, "did not get onto the bed in time")
        };
        cx.require(cx.is_baby(), "has grown up")
            && cx.require(is_bed(cx, jumping.bed), "the bed is gone")
            && cx.require(left > 0, spent)
    }

    fn tick(&self, jumping: &mut Jumping, cx: &mut Cx) {
        const PAUSE: i32 = 5;
        if !is_over_bed(cx) {
            jumping.patience -= 1;
        } else if jumping.pause > 0 {
            jumping.pause -= 1;
        } else if is_bed(cx, cx.own_block()) {
            cx.host.apply(Effect::Jump);
            jumping.jumps_left -= 1;
            jumping.pause = PAUSE;
        }
    }
}

fn is_bed(cx: &Cx, pos: BlockPos) -> bool {
    cx.block(pos).is(BlockKey::VillagerBabiesCanJumpOnBed)
}

fn is_over_bed(cx: &Cx) -> bool {
    is_bed(cx, cx.own_block()) || is_bed(cx, cx.own_block().below())
}

/// A baby that is being chased runs away. Any other joins the smallest chase, or starts one.
#[derive(Clone, Copy, Debug)]
pub struct PlayTagWithOtherKids;

const TAG_SPEED: f32 = 0.6;

impl IntoTask<Minecraft> for PlayTagWithOtherKids {
    fn into_task(self) -> Task<Minecraft> {
        const ACTS_ONCE_IN: i32 = 10;
        one_shot("PlayTagWithOtherKids")
            .needs(VISIBLE_VILLAGER_BABIES)
            .absent(WALK_TARGET)
            .writes(LOOK_TARGET)
            .writes(INTERACTION_TARGET)
            .run(|cx| {
                if !cx.level_random().one_in(ACTS_ONCE_IN) {
                    return cx.defer("acts in one tick of ten");
                }
                let chases = chases(cx);
                if chases.iter().any(|chase| chase.quarry == cx.id()) {
                    flee(cx);
                } else if let Some(quarry) = choose_quarry(cx, &chases) {
                    cx.set(INTERACTION_TARGET, quarry);
                    cx.follow(quarry, Approach { speed: TAG_SPEED, close_enough: 1 });
                }
                true
            })
    }
}

struct Chase {
    quarry: EntityId,
    chasers: usize,
}

fn chases(cx: &Cx) -> SmallVec<[Chase; 16]> {
    let mut chases = SmallVec::<[Chase; 16]>::new();
    let friends = cx.memories.get(VISIBLE_VILLAGER_BABIES).into_iter().flatten();
    for quarry in friends.filter_map(|&friend| cx.peer(friend, INTERACTION_TARGET)) {
        match chases.iter_mut().find(|chase| chase.quarry == quarry) {
            Some(chase) => chase.chasers += 1,
            None => chases.push(Chase { quarry, chasers: 1 }),
        }
    }
    chases
}

fn choose_quarry(cx: &Cx, chases: &[Chase]) -> Option<EntityId> {
    const MOST_CHASERS: usize = 5;
    let smallest = chases.iter().filter(|chase| chase.chasers <= MOST_CHASERS).min_by_key(|chase| chase.chasers);
    smallest.map(|chase| chase.quarry).or_else(|| cx.memories.get(VISIBLE_VILLAGER_BABIES)?.first().copied())
}

fn flee(cx: &mut Cx) {
    const TRIES: usize = 10;
    const REACH: Reach = Reach { horizontal: 20, vertical: 8 };
    let refuge = (0..TRIES).find_map(|_| random_pos::land_around(cx, REACH).filter(|at| is_in_village(cx, at.block())));
    cx.stroll_to(refuge, TAG_SPEED);
}
