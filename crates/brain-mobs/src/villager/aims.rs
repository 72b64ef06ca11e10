//! What a villager needs for a golem, a child, a harvest and its work.

use brain_core::vanilla::activities::{IDLE, PANIC, REST, WORK};
use brain_core::vanilla::memories::*;
use brain_core::{Activity, Cause, CauseKind, Prospect};
use brain_host::{
    BlockFlag, BlockKey, BlockPos, Cx, Entity, EntityFlag, EntityKey, ItemKey, MobContext, Occupancy, Poi, PoiKind,
    PoiKinds, PoiQuery, Profession, Reach, Slot,
};
use brain_sensors::causes::{block_in_words, entity_in_words, items_near, mobs_near, unseen};
use brain_sensors::{HOSTILE_DISTANCES, POI_SEARCH_RADIUS};

use super::body::{career_of, profession};
use super::inventory::{self, INVENTORY_SLOTS};
use super::meeting::SPARE_FOOD;
use super::table::{ITEM_RANGE, VISIT_RANGE};
use super::{breeding, golem, work};
use crate::aims::{self, Need, evident_if, no_griefing, review};
use crate::pickup;

/// How far around a villager its company and its scarecrow are looked for.
const AROUND: f64 = 16.0;
/// The field that a farmer gets about in, from its composter.
const FIELD: Reach = Reach { horizontal: 8, vertical: 2 };
/// A crop grows only in this much light.
const GROWING_LIGHT: u8 = 9;

pub(super) fn review_all(cx: &mut Cx) {
    let is_hostile = |entity: &Entity| HOSTILE_DISTANCES.iter().any(|&(hostile, _)| entity.is(hostile));
    let has_scarecrow = !mobs_near(cx, AROUND, is_hostile).is_empty();
    review(cx, aims::GOLEM, evident_if(has_scarecrow), golem_needs);

    let (job, is_adult) = (profession(cx), !cx.is_baby());
    let prospect =
        |applies: bool, is_evident| if applies && is_adult { evident_if(is_evident) } else { Prospect::None };
    let company = mobs_near(cx, AROUND, |other| other.is(EntityKey::Villager));
    let beds = sites(cx, PoiKind::Home.into());
    let has_food = inventory::food_points(cx, cx.id()) > 0 || !items_near(cx, is_food).is_empty();
    // A bed that is free only until its owner has found it does not count.
    let has_spare_bed = beds.len() > company.len() + 1;
    let is_nursery = !company.is_empty() && (has_spare_bed && !has_scarecrow || has_food && !beds.is_empty());
    review(cx, aims::CHILD, prospect(true, is_nursery), |cx| child_needs(cx, &beds));

    let has_farmer = company.iter().any(|&(other, _)| career_of(cx, other).profession == Profession::Farmer);
    let is_farmer = job == Profession::Farmer;
    let field = if is_farmer || job == Profession::None && !has_farmer { Field::around(cx) } else { Field::default() };
    let has_field = field.farmland > 0;
    review(cx, aims::HARVEST, prospect(is_farmer || has_field, has_field), |cx| harvest_needs(cx, &field));
    review(cx, aims::SHARING, prospect(is_farmer, false), sharing_needs);

    let has_trade = job != Profession::None || !sites(cx, PoiKind::job_sites()).is_empty();
    review(cx, aims::WORK, prospect(job != Profession::Nitwit, has_trade && !has_scarecrow), work_needs);
}

fn golem_needs(cx: &mut Cx) -> Vec<Need> {
    let is_calm = !(cx.has(NEAREST_HOSTILE) || cx.has(HURT_BY));
    let calm = is_calm.then(|| Cause::consequence("is not scared").for_lack_of(NEAREST_HOSTILE));
    let sleepless = golem::sleeplessness(cx).map(|sleepless| {
        let is_kept_up = cx.is_active(PANIC) && cx.scheduled() == Some(REST);
        match kept_from(cx, REST).or_else(|| is_kept_up.then(|| fright(cx, "panics when it should rest"))) {
            _ if !cx.has(HOME) => sleepless.for_lack_of(HOME),
            Some(cause) => sleepless.because(cause),
            None => sleepless.ask_behavior("SleepInBed"),
        }
    });
    vec![
        ("a fright", calm),
        ("sleep", sleepless),
        ("no golem near", golem::golem_near(cx)),
        ("a group", golem::too_few(cx)),
    ]
}

fn child_needs(cx: &mut Cx, beds: &[Poi]) -> Vec<Need> {
    let hunger = breeding::hunger(cx).map(|hunger| hunger.because(no_food(cx)));
    let has_bed = beds.iter().any(Poi::has_space);
    let no_bed = (!has_bed).then(|| {
        let cause = match beds {
            [] => Cause::new(CauseKind::Absence, format!("no bed within {POI_SEARCH_RADIUS} blocks")),
            [only] => Cause::new(CauseKind::Taken, format!("the only bed, at {}, is taken", only.pos)).at(only.pos),
            [nearest, ..] => {
                let words = format!("all {} beds are taken, the nearest at {}", beds.len(), nearest.pos);
                Cause::new(CauseKind::Taken, words).at(nearest.pos)
            }
        };
        Cause::consequence("has no free bed for a child").because(cause)
    });
    let adults = mobs_near(cx, AROUND, |other| other.is(EntityKey::Villager) && !other.has(EntityFlag::Baby));
    let alone = loneliness(cx).or_else(|| {
        let words = format!("there is no other adult villager within {AROUND} blocks");
        adults.is_empty().then(|| Cause::new(CauseKind::Absence, words))
    });
    let alone = alone.map(|cause| Cause::consequence("has no mate").because(cause));
    vec![("food", hunger), ("a mate", alone), ("a free bed", no_bed), ("spare time", kept_from(cx, IDLE))]
}

fn harvest_needs(cx: &mut Cx, field: &Field) -> Vec<Need> {
    let lacks_seeds = field.fallow.filter(|_| inventory::find(cx, ItemKey::VillagerPlantableSeeds).is_none());
    let no_seeds = lacks_seeds.map(|plot| {
        let is_seed = |cx: &mut Cx, slot| cx.host.stack(slot).is_some_and(|it| it.is(ItemKey::VillagerPlantableSeeds));
        let cause = pickup::hindrance(cx, "seed", ITEM_RANGE, is_seed);
        Cause::consequence(format!("has nothing to sow at {plot}")).at(plot).because(cause)
    });
    vec![
        ("leave to break blocks", no_griefing(cx)),
        ("a composter", joblessness(cx)),
        ("working hours", kept_from(cx, WORK)),
        ("seeds", no_seeds),
        ("a ripe crop", field.barrenness(cx)),
    ]
}

fn sharing_needs(cx: &mut Cx) -> Vec<Need> {
    let food = inventory::food_points(cx, cx.id());
    let scarcity = (food < SPARE_FOOD).then(|| {
        Cause::consequence(format!("has fewer than the {SPARE_FOOD} food points from which it shares"))
            .because(no_food(cx))
    });
    let alone = loneliness(cx).map(|cause| Cause::consequence("has nobody to throw food to").because(cause));
    vec![("company", alone), ("food to spare", scarcity), ("spare time", kept_from(cx, IDLE))]
}

fn work_needs(cx: &mut Cx) -> Vec<Need> {
    vec![("a workstation", joblessness(cx)), ("working hours", kept_from(cx, WORK)), ("reach", work::remoteness(cx))]
}

fn joblessness(cx: &Cx) -> Option<Cause> {
    (!cx.has(JOB_SITE)).then(|| Cause::consequence("has nowhere to work").for_lack_of(JOB_SITE))
}

fn loneliness(cx: &mut Cx) -> Option<Cause> {
    unseen(cx, EntityKey::Villager, "other villager", |_| VISIT_RANGE)
}

fn is_food(cx: &mut Cx, slot: Slot) -> bool {
    cx.host.stack(slot).is_some_and(|stack| stack.villager_food > 0)
}

fn no_food(cx: &mut Cx) -> Cause {
    let stacks = Vec::from_iter(inventory::stacks(cx, cx.id()).map(|(_, stack)| stack));
    if stacks.len() == usize::from(INVENTORY_SLOTS) && stacks.iter().all(|stack| stack.villager_food == 0) {
        return aims::own_trait(cx, "its inventory is full of what it does not eat");
    }
    pickup::hindrance(cx, "bread, carrot, potato or beetroot", ITEM_RANGE, is_food)
}

/// What keeps an activity from ever coming round: a panic that does not end, or a clock that stands.
fn kept_from(cx: &mut Cx, activity: Activity) -> Option<Cause> {
    const LONG_PANIC: i64 = 600;
    if cx.is_active(activity) {
        return None;
    }
    if !cx.host.is_clock_running() && cx.scheduled() != Some(activity) {
        let words = format!("the time of day stands still at {} (advance_time)", cx.level().clock.rem_euclid(24_000));
        let never = Cause::consequence(format!("the hours of {activity} never come"));
        return Some(never.because(Cause::new(CauseKind::Setting, words)));
    }
    let ticks = cx.ticks_in_activity().filter(|&ticks| cx.is_active(PANIC) && ticks >= LONG_PANIC)?;
    Some(fright(cx, &format!("has been in a panic without a break since tick {}", cx.now() - ticks)))
}

fn fright(cx: &Cx, effect: &str) -> Cause {
    let threat = cx.get(NEAREST_HOSTILE).and_then(|id| Some((id, cx.host.entity(id)?.block())));
    let cause = match threat {
        Some((id, place)) => {
            Some(Cause::new(CauseKind::Presence, format!("nothing hides {}", entity_in_words(cx.host, id))).at(place))
        }
        None => cx.has(HURT_BY).then(|| Cause::new(CauseKind::Presence, "something hurts it").at(cx.own_block())),
    };
    Cause::consequence(effect).because(cause)
}

/// The points of interest in range, nearest first.
pub(super) fn sites(cx: &mut Cx, kinds: PoiKinds) -> Vec<Poi> {
    let center = cx.own_block();
    let mut all = cx.with_pois(PoiQuery::new(kinds, center, POI_SEARCH_RADIUS, Occupancy::Any), |_, all| all.clone());
    all.sort_by(|a, b| center.distance_squared(a.pos).total_cmp(&center.distance_squared(b.pos)));
    all
}

/// The farmland around a farmer's composter, with one plot of each sort.
#[derive(Default)]
struct Field {
    farmland: usize,
    fallow: Option<BlockPos>,
    ripe: Option<BlockPos>,
    growing: Option<BlockPos>,
    dark: Option<BlockPos>,
}

impl Field {
    fn around(cx: &Cx) -> Self {
        let (center, mut field) = (cx.get(JOB_SITE).map_or(cx.own_block(), |site| site.pos), Self::default());
        if !cx.host.may_hold(center, FIELD, BlockKey::Farmland) {
            return field;
        }
        for plot in FIELD.z_fastest(center).filter(|&pos| cx.block(pos).is(BlockKey::Farmland)).map(BlockPos::above) {
            field.farmland += 1;
            let is_dark = || cx.host.light(plot).is_some_and(|light| light.sky.max(light.brightness) < GROWING_LIGHT);
            let sort = match cx.block(plot) {
                block if block.has(BlockFlag::Air) => &mut field.fallow,
                block if block.has(BlockFlag::Ripe) => &mut field.ripe,
                block if block.has(BlockFlag::Crop) && is_dark() => &mut field.dark,
                block if block.has(BlockFlag::Crop) => &mut field.growing,
                _ => continue,
            };
            sort.get_or_insert(plot);
        }
        field
    }

    fn barrenness(&self, cx: &Cx) -> Option<Cause> {
        let crop = |kind, plot, state| Cause::new(kind, format!("{} {state}", block_in_words(cx.host, plot))).at(plot);
        let cause = match *self {
            Self { ripe: Some(_), .. } => return None,
            Self { growing: Some(plot), .. } => crop(CauseKind::Waiting, plot, "is not ripe yet"),
            Self { dark: Some(plot), .. } => crop(CauseKind::Obstruction, plot, "has too little light to grow"),
            Self { fallow: Some(plot), .. } => Cause::consequence(format!("nothing is sown at {plot}")).at(plot),
            _ => Cause::new(CauseKind::Absence, format!("there is no field within {} blocks", FIELD.horizontal)),
        };
        Some(Cause::consequence("has no ripe crop").because(cause))
    }
}
