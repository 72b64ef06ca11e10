//! Summoning an iron golem.

use brain_core::vanilla::activities::PANIC;
use brain_core::vanilla::memories::{GOLEM_DETECTED_RECENTLY, HOME, LAST_SLEPT, NEAREST_LIVING_ENTITIES};
use brain_host::{
    Block, BlockFlag, BlockKey, BlockPos, Class, Contest, Cx, EntityId, EntityKey, Message, MessageKind, MobContext,
    Obstacles, Size,
};
use brain_sensors::GOLEM_DETECTED_TICKS;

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
        return cx.wants_reasons() && explain_objection(cx, objection);
    }
    let bounds = cx.me().bounds().grown(GOLEM_GROUP_RANGE, GOLEM_GROUP_RANGE);
    cx.with_entities(bounds, Class::Living, |cx, group| {
        group.retain(|&id| cx.host.entity(id).is_some_and(|entity| entity.is(EntityKey::Villager)));
        let ready = group.iter().filter(|&&member| objection(cx, member).is_none()).take(quorum).count();
        if ready < quorum {
            return cx.wants_reasons()
                && fail(cx, format!("only {ready} of {quorum} villagers ready: {}", census(cx, group)));
        }
        let mut misses = Misses::default();
        let Some(place) = find_place(cx, &mut misses) else {
            return cx.wants_reasons() && fail(cx, misses.around(cx.own_block()));
        };
        if !(cx.host.claim(Contest::Golem, group)
            && cx.host.village().is_some_and(|village| village.summon_golem(place)))
        {
            return cx.wants_reasons() && fail(cx, format!("the server did not allow one at {place}"));
        }
        cx.clear_obstacle();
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
    cx.set_for(GOLEM_DETECTED_RECENTLY, true, GOLEM_DETECTED_TICKS);
}

/// Whether a villager has slept within a day, and has seen no golem lately.
pub fn wants_golem(cx: &Cx, villager: EntityId) -> bool {
    objection(cx, villager).is_none()
}

/// Why a villager, this one or another, wants no golem.
fn objection(cx: &Cx, villager: EntityId) -> Option<Objection> {
    let (last_slept, detected) = if villager == cx.id() {
        (cx.get(LAST_SLEPT), cx.get(GOLEM_DETECTED_RECENTLY))
    } else {
        (cx.peer(villager, LAST_SLEPT), cx.peer(villager, GOLEM_DETECTED_RECENTLY))
    };
    if last_slept.is_none_or(|time| cx.since(time) >= SLEPT_WITHIN) {
        Some(Objection::Sleepless)
    } else {
        detected.map(|_| Objection::GolemDetected)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Objection {
    Sleepless,
    GolemDetected,
}

/// Gives the reason for a failed attempt, and returns false. Most gossip ends in one, so that is no obstacle.
fn fail(cx: &mut Cx, reason: String) -> bool {
    let words = || format!("summoned no golem: {reason}");
    if cx.is_active(PANIC) { cx.report_obstacle(words) } else { cx.refuse_with(words) }
}

fn explain_objection(cx: &mut Cx, objection: Objection) -> bool {
    if objection == Objection::Sleepless {
        let bed = cx.get(HOME).map_or("it has no bed".to_owned(), |home| format!("its bed is at {}", home.pos));
        return fail(cx, format!("has not slept in the last {SLEPT_WITHIN} ticks, and {bed}"));
    }
    let nearby = cx.memories.get(NEAREST_LIVING_ENTITIES).into_iter().flatten();
    let golem = nearby.filter_map(|&id| cx.host.entity(id)).find(|entity| entity.is(EntityKey::IronGolem));
    match golem {
        Some(golem) => fail(cx, format!("there is an iron golem near already, at {}", golem.block())),
        None => {
            cx.clear_obstacle();
            cx.refuse("waits 600 ticks after summoning or detecting a golem")
        }
    }
}

fn census(cx: &Cx, group: &[EntityId]) -> String {
    let mut words = format!("{} within {GOLEM_GROUP_RANGE} blocks, itself included", group.len());
    for (sought, label) in
        [(Objection::Sleepless, "without recent sleep"), (Objection::GolemDetected, "that detected a golem lately")]
    {
        let count = group.iter().filter(|&&member| objection(cx, member) == Some(sought)).count();
        if count > 0 {
            words += &format!(", {count} {label}");
        }
    }
    words
}

/// How the tries of a search failed.
#[derive(Default)]
struct Misses {
    no_room: usize,
    last_cramped: Option<BlockPos>,
}

impl Misses {
    fn around(&self, center: BlockPos) -> String {
        let cramped = self.last_cramped.map(|feet| format!(", and {} were blocked, as at {feet}", self.no_room));
        format!(
            "no place for one near {center}: of {TRIES} spots tried, {} had no floor (glass is none){}",
            TRIES - self.no_room,
            cramped.unwrap_or_default()
        )
    }
}

const GOLEM: Size = Size { width: 1.4, height: 2.7, eye_height: 2.295 };
const TRIES: usize = 10;
const ACROSS: i32 = 8;

/// The block for the golem's feet. Only the highest floor of each random column is considered.
fn find_place(cx: &mut Cx, misses: &mut Misses) -> Option<BlockPos> {
    const UP_AND_DOWN: i32 = 6;
    (0..TRIES).find_map(|_| {
        let random = cx.level_random();
        let (x, z) = (random.between(-ACROSS..=ACROSS), random.between(-ACROSS..=ACROSS));
        let column = Some(cx.own_block().offset(x, 0, z)).filter(|&column| cx.level().border.contains(column))?;
        let mut heights = (-UP_AND_DOWN..=UP_AND_DOWN).rev().map(|y| column.offset(0, y, 0));
        let feet = heights.find(|&feet| is_on_floor(cx, feet))?;
        if has_room(cx, feet) {
            return Some(feet);
        }
        if let Some(village) = cx.host.village() {
            village.discard_golem(feet);
        }
        *misses = Misses { no_room: misses.no_room + 1, last_cramped: Some(feet) };
        None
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
