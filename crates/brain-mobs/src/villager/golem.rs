//! Summoning an iron golem.

use brain_core::vanilla::memories::{GOLEM_DETECTED_RECENTLY, LAST_SLEPT};
use brain_host::{
    Block, BlockFlag, BlockKey, BlockPos, Class, Contest, Cx, EntityId, EntityKey, Message, MessageKind, MobContext,
    Obstacles, Size,
};
use brain_sensors::GOLEM_DETECTED_TTL;

/// How many villagers must want a golem for a scared one to summon it.
pub const PANIC_QUORUM: usize = 3;
/// How many must want one for gossip to summon it.
pub const GOSSIP_QUORUM: usize = 5;
/// A villager wants a golem only if it lay down less than this many ticks ago.
pub const SLEPT_WITHIN: i64 = 24_000;
/// The group is every villager that overlaps the summoner's box, grown by this on every side.
pub const GOLEM_GROUP_RANGE: f64 = 10.0;

/// The receiver's group has a golem now.
const GOLEM_SUMMONED: MessageKind<()> = MessageKind::new("villager/golem_summoned");

/// Summons a golem if this villager wants one, `quorum` of its group do, and there is a place for it. The whole group
/// then wants none for 30 seconds. Says whether it did.
pub fn summon_golem_if_needed(cx: &mut Cx, quorum: usize) -> bool {
    if let Some(objection) = objection(cx, cx.id()) {
        return cx.refuse(objection);
    }
    let bounds = cx.me().bounds().grown(GOLEM_GROUP_RANGE, GOLEM_GROUP_RANGE);
    cx.with_entities(bounds, Class::Living, |cx, group| {
        group.retain(|&id| cx.host.entity(id).is_some_and(|entity| entity.is(EntityKey::Villager)));
        let ready = group.iter().filter(|&&member| objection(cx, member).is_none()).take(quorum).count();
        if ready < quorum {
            return cx.refuse_with(|| format!("only {ready} of {quorum} villagers ready"));
        }
        let Some(place) = find_place(cx) else { return cx.refuse("found no place to spawn a golem") };
        if !(cx.host.claim(Contest::Golem, group)
            && cx.host.village().is_some_and(|village| village.summon_golem(place)))
        {
            return cx.refuse("the host did not allow a golem");
        }
        cx.remark(|| format!("summoned a golem at {place}"));
        let me = cx.id();
        group.iter().filter(|&&member| member != me).for_each(|&member| cx.tell(member, GOLEM_SUMMONED.with(())));
        start_cooldown(cx);
        true
    })
}

pub(super) fn hear(cx: &mut Cx, message: Message) {
    if message.read(GOLEM_SUMMONED).is_some() {
        start_cooldown(cx);
    }
}

fn start_cooldown(cx: &mut Cx) {
    cx.set_for(GOLEM_DETECTED_RECENTLY, true, GOLEM_DETECTED_TTL);
}

/// Why a villager, this one or another, wants no golem.
fn objection(cx: &Cx, villager: EntityId) -> Option<&'static str> {
    let (last_slept, detected) = if villager == cx.id() {
        (cx.get(LAST_SLEPT), cx.get(GOLEM_DETECTED_RECENTLY))
    } else {
        (cx.peer(villager, LAST_SLEPT), cx.peer(villager, GOLEM_DETECTED_RECENTLY))
    };
    if last_slept.is_none_or(|time| cx.since(time) >= SLEPT_WITHIN) {
        Some("has not slept in the last 24000 ticks")
    } else {
        detected.map(|_| "has detected a golem in the last 600 ticks")
    }
}

const GOLEM: Size = Size { width: 1.4, height: 2.7, eye_height: 2.295 };

/// The block for the golem's feet. Only the highest floor of each random column is considered.
fn find_place(cx: &mut Cx) -> Option<BlockPos> {
    const TRIES: usize = 10;
    const ACROSS: i32 = 8;
    const UP_AND_DOWN: i32 = 6;
    (0..TRIES).find_map(|_| {
        let random = cx.level_random();
        let (x, z) = (random.between(-ACROSS..=ACROSS), random.between(-ACROSS..=ACROSS));
        let column = Some(cx.own_block().offset(x, 0, z)).filter(|&column| cx.level().border.contains(column))?;
        let mut heights = (-UP_AND_DOWN..=UP_AND_DOWN).rev().map(|y| column.offset(0, y, 0));
        heights.find(|&feet| is_on_floor(cx, feet)).filter(|&feet| has_room(cx, feet))
    })
}

fn is_on_floor(cx: &Cx, feet: BlockPos) -> bool {
    let floor = cx.block(feet.below());
    cx.block(feet).flags.intersects([BlockFlag::Air, BlockFlag::Liquid])
        && (floor.has(BlockFlag::Solid) || floor.is(BlockKey::PowderSnow))
        && !floor.has(BlockFlag::BadGolemFloor)
}

/// Blocks in other columns are not tested, so a golem can appear partly inside a wall.
fn has_room(cx: &Cx, feet: BlockPos) -> bool {
    let is_clear = |block: Block| {
        !block.flags.intersects([BlockFlag::FullCube, BlockFlag::SignalSource, BlockFlag::Dangerous])
            && !block.is(BlockKey::PreventMobSpawningInside)
    };
    let is_clear_and_dry = |block: Block| is_clear(block) && !block.has(BlockFlag::AnyFluid);
    cx.block(feet.below()).has(BlockFlag::FullTop)
        && is_clear(cx.block(feet))
        && [1, 2].into_iter().all(|y| is_clear_and_dry(cx.block(feet.offset(0, y, 0))))
        && !cx.host.collides(GOLEM.bounds_at(feet.bottom_center()), Obstacles::Bodies)
}
