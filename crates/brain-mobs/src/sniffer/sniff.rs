//! Finding a place to dig, and getting there.

use std::ops::RangeInclusive;

use brain_behaviors::{Motion, random_pos};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{
    BlockKey, BlockPos, BodyFlag, Cx, EntityFlag, Minecraft, MobContext, Reach, SnifferState, Vec3, WalkTarget, math,
};

use super::mood::enter;

/// The horizontal reach of each try at finding a site.
pub const SITE_RANGES: [u8; 5] = [10, 12, 14, 16, 18];
/// For how many ticks at most it walks to a site.
pub const SEARCH_TICKS: i32 = 600;
/// How far ahead of its middle it digs.
pub const HEAD_DISTANCE: f64 = 2.25;

/// Sniffs the ground, and if nothing disturbs it, picks a site and sets off for that.
#[derive(Clone, Debug)]
pub struct Sniffing {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
    /// Of the walk to the site, as a multiple of the movement speed.
    pub speed: f32,
}

impl Behavior<Minecraft> for Sniffing {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Sniffing")
            .when([WALK_TARGET.absent(), SNIFFER_SNIFFING_TARGET.absent(), SNIFF_COOLDOWN.absent()])
            .lasting(self.ticks.clone())
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(!cx.is_baby(), "is a baby") && can_sniff(cx)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Sniffing);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        can_sniff(cx)
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Idling);
        if !cx.timed_out() {
            return;
        }
        let Some(site) = find_site(cx) else {
            cx.report_obstacle(|| "found no fresh soil that it can reach and dig in".into());
            return;
        };
        cx.clear_obstacle();
        cx.set(SNIFFER_SNIFFING_TARGET, site);
        cx.set(WALK_TARGET, WalkTarget::new(site, self.speed));
    }
}

fn find_site(cx: &mut Cx) -> Option<BlockPos> {
    const VERTICAL_RANGE: u8 = 3;
    SITE_RANGES.into_iter().find_map(|horizontal| {
        let spot = random_pos::land_around(cx, Reach { horizontal, vertical: VERTICAL_RANGE })?.block();
        (cx.level().border.contains(spot) && is_diggable(cx, spot.below())).then(|| spot.below())
    })
}

/// Walks to `sniffer_sniffing_target` with its nose down. Wherever that walk ends, it digs if it can.
#[derive(Clone, Copy, Debug)]
pub struct Searching;

impl Behavior<Minecraft> for Searching {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Searching")
            .when([WALK_TARGET.present(), IS_PANICKING.absent(), SNIFFER_SNIFFING_TARGET.present()])
            .lasting(SEARCH_TICKS..=SEARCH_TICKS)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        can_sniff(cx)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Searching);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        if !can_sniff(cx) {
            enter(cx, SnifferState::Idling);
            return false;
        }
        let goal = cx.get(WALK_TARGET).and_then(|walk| cx.goal_block(walk.tracker));
        cx.require(goal.is_some() && goal == cx.get(SNIFFER_SNIFFING_TARGET), "its walk to the scent has ended")
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        if can_dig(cx) && can_sniff(cx) {
            cx.set(SNIFFER_DIGGING, true);
        }
        cx.erase(WALK_TARGET);
        cx.erase(SNIFFER_SNIFFING_TARGET);
    }
}

/// The block that a sniffer's nose is in. It digs in the one below.
pub fn head_block(cx: &Cx) -> BlockPos {
    const NOSE_HEIGHT: f64 = 0.2_f32 as f64;
    let view = cx.host.detail(cx.id()).map_or(Vec3::ZERO, |me| math::view_vector(me.pitch, me.yaw));
    (cx.position() + view.horizontal() * HEAD_DISTANCE).up(NOSE_HEIGHT).block()
}

pub(super) fn can_sniff(cx: &mut Cx) -> bool {
    is_undisturbed(cx)
        && cx.require(!cx.me().has(EntityFlag::InLove), "is in love")
        && cx.require(!cx.body().has(BodyFlag::Leashed), "is on a leash")
}

pub(super) fn can_dig(cx: &mut Cx) -> bool {
    is_undisturbed(cx)
        && cx.require(!cx.is_baby(), "is a baby")
        && (is_diggable(cx, head_block(cx).below()) || cx.refuse("has no fresh soil under its nose"))
}

fn is_undisturbed(cx: &mut Cx) -> bool {
    cx.require(!cx.has(TEMPTING_PLAYER), "is tempted by food")
        && cx.require(!cx.has(IS_PANICKING), "is panicking")
        && cx.require(!cx.me().has(EntityFlag::InWater), "is in water")
        && cx.require(cx.me().has(EntityFlag::OnGround), "is off the ground")
        && cx.require(!cx.me().has(EntityFlag::Riding), "is riding")
}

fn is_diggable(cx: &mut Cx, pos: BlockPos) -> bool {
    cx.block(pos).is(BlockKey::SnifferDiggableBlock)
        && cx.memories.get(SNIFFER_EXPLORED_POSITIONS).is_none_or(|explored| !explored.contains(&cx.here(pos)))
        && cx.can_reach(pos, 1)
}
