//! Where an allay brings what it has collected, and how it hands that over.

use brain_behaviors::{Acts, Approach};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, Memory};
use brain_host::{
    Advancement, BlockKey, BlockPos, Cx, Effect, EntityFlag, EntityId, EntityKey, GlobalPos, Minecraft, MobContext,
    Sink, Sound, Source, Tracker, Vec3,
};

use super::items::cargo;
use crate::aims;

/// An item is thrown once the eyes are nearer than this to the target.
pub const THROW_DISTANCE: f64 = 3.0;
/// The liked player is served while nearer than this.
pub const PLAYER_RANGE: f64 = 64.0;
/// The liked note block is served from at most this far, on each axis.
pub const NOTE_BLOCK_RANGE: u32 = 1024;
/// For how many ticks after its last note a note block is liked.
pub const NOTE_BLOCK_TICKS: i32 = 600;

/// Flies to a target with something to give, and throws it there, once in every tick.
#[derive(Clone, Copy, Debug)]
pub struct GoAndGiveItemsToTarget {
    /// Where to. This is asked at every use, and may write memories.
    pub target: fn(&mut Cx) -> Option<Tracker>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// After so long it sets off afresh.
    pub ticks: i32,
    /// Whether there is anything to give.
    pub has_item: fn(&mut Cx) -> bool,
    /// Throws at the target's point.
    pub throw: fn(&mut Cx, Vec3),
    /// The counter that every throw sets. It does not hold this behavior back.
    pub cooldown: Memory<i32>,
    /// What that is set to.
    pub cooldown_ticks: i32,
}

impl Behavior<Minecraft> for GoAndGiveItemsToTarget {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("GoAndGiveItemsToTarget")
            .when([LOOK_TARGET.registered(), WALK_TARGET.registered(), self.cooldown.registered()])
            .lasting(self.ticks..=self.ticks)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        if !(self.has_item)(cx) {
            return cx.refuse("has nothing to give");
        }
        (self.target)(cx).is_some() || cx.refuse_unless_said("has nowhere to bring it")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        if let Some(target) = (self.target)(cx) {
            cx.approach(target, Approach { speed: self.speed, close_enough: 3 });
        }
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        self.can_start(&mut (), cx)
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let point = (self.target)(cx).and_then(|target| cx.aim_point(target));
        if let Some(point) = point.filter(|point| point.closer_than(cx.me().eyes(), THROW_DISTANCE)) {
            (self.throw)(cx, point);
            cx.set(self.cooldown, self.cooldown_ticks);
        }
    }
}

/// Where an allay delivers: above its note block, or else to its player. A note block that no longer counts is
/// forgotten, but a player never is.
pub fn deposit_target(cx: &mut Cx) -> Option<Tracker> {
    if let Some(site) = cx.get(LIKED_NOTEBLOCK_POSITION) {
        if still_counts(cx, site) {
            return Some(site.pos.above().into());
        }
        cx.erase(LIKED_NOTEBLOCK_POSITION);
    }
    let player = liked_player(cx);
    if player.is_none() {
        cx.refuse_with(|| format!("has heard no note block lately, and has no player within {PLAYER_RANGE} blocks"));
    }
    player.map(Tracker::eyes)
}

fn still_counts(cx: &Cx, site: GlobalPos) -> bool {
    let (own, pos) = (cx.own_block(), site.pos);
    let gaps = [own.x.abs_diff(pos.x), own.y.abs_diff(pos.y), own.z.abs_diff(pos.z)];
    cx.is_here(site)
        && gaps.iter().all(|&gap| gap <= NOTE_BLOCK_RANGE)
        && cx.has(LIKED_NOTEBLOCK_COOLDOWN_TICKS)
        // The game would load the block to look at it, and most likely find it unchanged.
        && cx.host.block(pos).is_none_or(|block| block.is(BlockKey::NoteBlock))
}

pub(super) fn liked_player(cx: &Cx) -> Option<EntityId> {
    let id = cx.host.by_uuid(cx.get(LIKED_PLAYER)?)?;
    let player = cx.host.entity(id)?;
    let is_playing = player.is(EntityKey::Player) && !player.has(EntityFlag::Spectator);
    (is_playing && player.position.closer_than(cx.position(), PLAYER_RANGE)).then_some(id)
}

pub(super) fn hear_note(cx: &mut Cx, block: BlockPos) {
    let site = cx.here(block);
    if cx.get(LIKED_NOTEBLOCK_POSITION).is_none_or(|liked| liked == site) {
        cx.set(LIKED_NOTEBLOCK_POSITION, site);
        cx.set(LIKED_NOTEBLOCK_COOLDOWN_TICKS, NOTE_BLOCK_TICKS);
    }
}

pub(super) fn throw_one(cx: &mut Cx, point: Vec3) {
    const SPEED: Vec3 = Vec3::new(0.2_f32 as f64, 0.3_f32 as f64, 0.2_f32 as f64);
    const BELOW_EYES: f32 = 0.2;
    let Some(stack) = cx.host.stack(cargo(cx)) else { return };
    let toss = cx.toss_with(point.up(1.0), SPEED, BELOW_EYES);
    if cx.transfer(Source::Slot(cargo(cx)), Sink::Throw(toss), 1) == 0 {
        return;
    }
    if let Some(player) = liked_player(cx) {
        let (trigger, block) = (Advancement::AllayDropItemOnBlock, point.block().below());
        cx.host.apply(Effect::Advancement { trigger, player, block, item: stack.item });
    }
    cx.achieve(aims::DELIVERY);
    sing(cx);
}

fn sing(cx: &mut Cx) {
    const BEAT: i64 = 7;
    const CHANCE: f64 = 0.9;
    const PITCHES: [f32; 16] =
        [0.5625, 0.625, 0.75, 0.9375, 1.0, 1.0, 1.125, 1.25, 1.5, 1.875, 2.0, 2.25, 2.5, 3.0, 3.75, 4.0];
    if cx.now() % BEAT == 0
        && cx.level_random().double() < CHANCE
        && let Some(note) = cx.level_random().index(PITCHES.len())
    {
        cx.broadcast(Sound::AllayItemThrown, 1.0, PITCHES[note]);
    }
}
