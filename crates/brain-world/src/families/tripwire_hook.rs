//! Tripwire hooks.

use brain_body::vibrations;
use brain_core::Random;
use brain_data::property::{ATTACHED, DISARMED, FACING, POWERED};
use brain_data::{BlockState, Sturdiness, blocks};
use brain_host::{BlockPos, Direction, GameEvent};

use super::tripwire::is_hook_facing;
use super::{BlockBehavior, support, switch};
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

/// The farthest that two hooks can be apart.
pub(super) const REACH: i32 = 41;
pub(super) const RECHECK_TICKS: i32 = 10;

pub(super) struct TripwireHook;

/// Why a hook looks along its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caller {
    /// It counts as `state`, even if it is gone.
    String {
        distance: i32,
        state: BlockState,
    },
    Tick,
    /// The hook itself is gone.
    Removal,
}

/// What a hook finds in front of it.
struct Line {
    /// By distance.
    strings: [Option<BlockState>; REACH as usize + 1],
    /// The distance of the hook that faces it.
    partner: Option<i32>,
    is_attached: bool,
    is_tripped: bool,
}

impl BlockBehavior for TripwireHook {
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        Some(switch::support_of(state))
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        support::is_held(&world.states, pos, switch::support_of(state), Sturdiness::Full)
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        recompute(world, pos, state, Caller::Tick);
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) && (state.is(ATTACHED) || state.is(POWERED)) {
            recompute(world, pos, state, Caller::Removal);
        }
        switch::on_remove(world, pos, state, flags);
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        signal_if(state.is(POWERED))
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        switch::strong_signal(state, towards)
    }
}

/// Brings a hook, its partner and the string between them up to date.
pub(super) fn recompute(world: &mut World, pos: BlockPos, old: BlockState, caller: Caller) {
    let facing = switch::support_of(old).opposite();
    let line = Line::read(world, pos, facing, caller);
    if let Caller::String { .. } = caller {
        world.schedule_tick(pos, old.block(), RECHECK_TICKS);
    }
    let new = old.with(ATTACHED, line.is_attached).with(POWERED, line.is_tripped);
    if let Some(distance) = line.partner {
        let (far, partner) = (facing.step(pos, distance), new.with(FACING, facing.opposite()));
        world.set_block(far, partner);
        switch::notify_support(world, far, partner);
        announce(world, far, old, new);
    }
    announce(world, pos, old, new);
    // What the partner has set off may have broken this hook, which must not come back.
    if caller != Caller::Removal && world.block(pos).block() == old.block() {
        world.set_block(pos, new);
        switch::notify_support(world, pos, new);
    }
    if old.is(ATTACHED) == line.is_attached {
        return;
    }
    for distance in 1..line.partner.unwrap_or(0) {
        let cell = facing.step(pos, distance);
        if let Some(string) = line.strings[distance as usize].filter(|_| world.block(cell).block() == blocks::TRIPWIRE)
        {
            world.set_block(cell, string.with(ATTACHED, line.is_attached));
        }
    }
}

impl Line {
    fn read(world: &World, hook: BlockPos, facing: Direction, caller: Caller) -> Self {
        let (mut strings, mut partner) = ([None; REACH as usize + 1], None);
        let (mut is_whole, mut is_pressed) = (caller != Caller::Removal, false);
        for distance in 1..=REACH {
            let mut found = world.block(facing.step(hook, distance));
            if found.block() == blocks::TRIPWIRE_HOOK {
                partner = is_hook_facing(found, facing.opposite()).then_some(distance);
                break;
            }
            if let Caller::String { distance: calling, state } = caller
                && calling == distance
            {
                found = state;
                is_whole &= !state.is(DISARMED);
            }
            if found.block() == blocks::TRIPWIRE {
                strings[distance as usize] = Some(found);
                is_pressed |= found.is(POWERED) && !found.is(DISARMED);
            } else {
                is_whole = false;
            }
        }
        let is_attached = is_whole && partner > Some(1);
        Self { strings, partner, is_attached, is_tripped: is_attached && is_pressed }
    }
}

fn announce(world: &mut World, pos: BlockPos, old: BlockState, new: BlockState) {
    if old.is(POWERED) != new.is(POWERED) {
        switch::announce(world, pos, new.is(POWERED), None);
    } else if new.is(ATTACHED) && !old.is(ATTACHED) {
        vibrations::emit(world, GameEvent::BlockAttach, pos.center(), None);
    } else if old.is(ATTACHED) && !new.is(ATTACHED) {
        let _pitch = world.level.random.float();
        vibrations::emit(world, GameEvent::BlockDetach, pos.center(), None);
    }
}
