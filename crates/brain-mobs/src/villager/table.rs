//! The villager's table.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_core::vanilla::{activities, schedules};
use brain_core::{ActivityTable, IntoTask, Memory, Order, Policy, Table, Task};
use brain_host::{EntityId, EntityKey, Minecraft, MobCategory, PoiKind, Profession, RaidStage, Reach};
use brain_sensors::*;

use super::acquire::{AcquirePoi, Claim};
use super::bed::{SleepInBed, WakeUp};
use super::bell::{LocateHidingPlace, ReactToBell, RingBell, SetHiddenState};
use super::body::{SPEED, acquirable_sites, held_sites};
use super::bonemeal::UseBonemeal;
use super::breeding::{VillagerMakeLove, can_breed};
use super::gossip::{GOSSIPS, LAST_GOSSIP_DECAY, LAST_GOSSIP_TIME};
use super::harvest::HarvestFarmland;
use super::hero::GiveGiftToHero;
use super::homeless::{GoToClosestVillage, InsideBrownianWalk, SetClosestHomeAsWalkTarget};
use super::inventory::FOOD_LEVEL;
use super::job::{AssignProfessionFromJobSite, GoToPotentialJobSite, PoiCompetitorScan, ResetProfession, YieldJobSite};
use super::meeting::{SocializeAtBell, TradeWithVillager};
use super::panic::{VillagerCalmDown, VillagerPanicTrigger};
use super::play::{JumpOnBed, PlayTagWithOtherKids};
use super::raid::{self, CelebrateVillagersSurvivedRaid, MoveToSkySeeingSpot, ResetRaidStatus, SetRaidStatus};
use super::sites::{SetWalkTargetFromBlockMemory, ValidateNearbyPoi};
use super::trading::{LAST_CUSTOMER, LookAndFollowTradingPlayerSink, ShowTradesToPlayer};
use super::wander::VillageBoundRandomStroll;
use super::work::{LAST_RESTOCK, LAST_RESTOCK_DAY, RESTOCKS_TODAY, StrollToPoiList, WorkAtPoi};
use crate::variant::Variant;

type Activity = ActivityTable<Minecraft>;

const WANDER: Reach = Reach { horizontal: 10, vertical: 7 };
/// It goes for an item that is nearer than this.
pub(super) const ITEM_RANGE: f64 = 4.0;
/// From how far it walks up to another.
pub(super) const VISIT_RANGE: f64 = 8.0;

/// The table of a villager of some age and profession.
pub fn table(Variant { is_baby, profession }: Variant) -> Table<Minecraft> {
    Table::new()
        .sensors([
            nearest_living_entities(),
            nearest_players(),
            nearest_items(),
            nearest_bed(),
            hurt_by(),
            villager_hostiles(),
            villager_babies(),
            secondary_pois(),
            golem_detected(),
        ])
        .schedule(if is_baby { schedules::BABY_VILLAGER } else { schedules::VILLAGER })
        .activity(if is_baby { play() } else { work(profession) })
        .activity(core(profession))
        .activity(meet())
        .activity(rest())
        .activity(idle())
        .activity(panic())
        .activity(pre_raid())
        .activity(raid())
        .activity(hide())
        .memory(FOOD_LEVEL)
        .memory(GOSSIPS)
        .memory(LAST_GOSSIP_TIME)
        .memory(LAST_GOSSIP_DECAY)
        .memory(LAST_RESTOCK)
        .memory(LAST_RESTOCK_DAY)
        .memory(RESTOCKS_TODAY)
        .memory(LAST_CUSTOMER)
        .share(JOB_SITE)
        .share(POTENTIAL_JOB_SITE)
        .share(INTERACTION_TARGET)
        .share(LAST_SLEPT)
        .share(GOLEM_DETECTED_RECENTLY)
        .share(FOOD_LEVEL)
        .share(GOSSIPS)
        .share(LAST_GOSSIP_TIME)
}

/// Its speed modifier when it strolls about its workstation or its bell.
pub const SITE_SPEED: f32 = 0.4;
/// Its speed modifier in a panic, and before a raid.
pub const PANIC_SPEED: f32 = SPEED * 1.5;
/// It stops within this Manhattan distance of its bed.
pub const HOME_DISTANCE: u32 = 1;
/// It stops within this Manhattan distance of its workstation.
pub const JOB_SITE_DISTANCE: u32 = 9;
/// It stops within this Manhattan distance of its bell.
pub const MEETING_POINT_DISTANCE: u32 = 6;
/// For how many ticks it tries to get near a hero.
pub const GIFT_TICKS: i32 = 100;
/// For how many ticks at most it holds up its wares.
pub const SHOW_TRADES_TICKS: RangeInclusive<i32> = 400..=1600;
/// For how many seconds it hides after a bell.
pub const HIDE_SECONDS: u32 = 15;
/// It is hidden when it is nearer than this to its hiding place.
pub const HIDDEN_DISTANCE: u32 = 3;
/// How far it looks for a bed to hide by, after a bell.
pub const HIDE_RADIUS: u32 = 32;
/// How far it looks for a bed to hide by in a raid.
pub const RAID_HIDE_RADIUS: u32 = 24;

/// What a villager of a profession always runs.
#[rustfmt::skip]
pub fn core(profession: Profession) -> ActivityTable<Minecraft> {
    Activity::new(activities::CORE)
        .at(0, Swim::USUAL)
        .at(0, InteractWithDoor)
        .at(0, LookAtTargetSink::USUAL)
        .at(0, VillagerPanicTrigger)
        .at(0, WakeUp)
        .at(0, ReactToBell)
        .at(0, SetRaidStatus)
        .at(0, ValidateNearbyPoi { site: JOB_SITE, kinds: held_sites(profession) })
        .at(0, ValidateNearbyPoi { site: POTENTIAL_JOB_SITE, kinds: acquirable_sites(profession) })
        .at(1, MoveToTargetSink::USUAL)
        .at(2, PoiCompetitorScan)
        .at(3, LookAndFollowTradingPlayerSink { speed: SPEED })
        .at(5, GoToWantedItem { speed: SPEED, max_distance: ITEM_RANGE, walking: Walking::Wait })
        .at(6, AcquirePoi(Claim::JobSite(acquirable_sites(profession))))
        .at(7, GoToPotentialJobSite { speed: SPEED })
        .at(8, YieldJobSite { speed: SPEED })
        .at(10, AcquirePoi(Claim::Home))
        .at(10, AcquirePoi(Claim::MeetingPoint))
        .at(10, AssignProfessionFromJobSite)
        .at(10, ResetProfession)
}

/// An adult at its workstation.
#[rustfmt::skip]
pub fn work(profession: Profession) -> ActivityTable<Minecraft> {
    let (work, harvest_weight, bonemeal_weight) = match profession {
        Profession::Farmer => (WorkAtPoi::Composter, 2, 4),
        _ => (WorkAtPoi::Plain, 5, 7),
    };
    Activity::new(activities::WORK).when([JOB_SITE.present()])
        .at(2, SetWalkTargetFromBlockMemory { site: JOB_SITE, speed: SPEED, close_enough: JOB_SITE_DISTANCE, too_far: 100, patience: 1200 })
        .at(3, GiveGiftToHero { ticks: GIFT_TICKS })
        .at(5, minimal_look())
        .at(5, RunOne::new()
            .or(7, work)
            .or(2, StrollAroundPoi { site: JOB_SITE, speed: SITE_SPEED, max_distance: 4.0 })
            .or(5, StrollToPoi { site: JOB_SITE, speed: SITE_SPEED, close_enough: 1, max_distance: 10.0 })
            .or(5, StrollToPoiList { sites: SECONDARY_JOB_SITE, speed: SPEED, close_enough: 1, anchor: JOB_SITE, max_distance: 6.0 })
            .or(harvest_weight, HarvestFarmland)
            .or(bonemeal_weight, UseBonemeal))
        .at(10, ShowTradesToPlayer { ticks: SHOW_TRADES_TICKS })
        .at(10, SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 })
        .at(99, UpdateActivityFromSchedule)
}

/// A baby's games.
#[rustfmt::skip]
pub fn play() -> ActivityTable<Minecraft> {
    Activity::new(activities::PLAY)
        .at(0, MoveToTargetSink { ticks: 80..=120 })
        .at(5, full_look())
        .at(5, PlayTagWithOtherKids)
        .at(5, RunOne::new().when(VISIBLE_VILLAGER_BABIES.absent())
            .or(2, visit(EntityKey::Villager))
            .or(1, visit(EntityKey::Cat))
            .or(1, VillageBoundRandomStroll { speed: SPEED, reach: WANDER })
            .or(1, SetWalkTargetFromLookTarget { speed: SPEED, close_enough: 2 })
            .or(2, JumpOnBed { speed: SPEED })
            .or(2, DoNothing { ticks: 20..=40 }))
        .at(99, UpdateActivityFromSchedule)
}

/// Going home to sleep.
#[rustfmt::skip]
pub fn rest() -> ActivityTable<Minecraft> {
    Activity::new(activities::REST)
        .at(2, SetWalkTargetFromBlockMemory { site: HOME, speed: SPEED, close_enough: HOME_DISTANCE, too_far: 150, patience: 1200 })
        .at(3, ValidateNearbyPoi { site: HOME, kinds: PoiKind::Home.into() })
        .at(3, SleepInBed)
        .at(5, RunOne::new().when(HOME.absent())
            .or(1, SetClosestHomeAsWalkTarget { speed: SPEED })
            .or(4, InsideBrownianWalk { speed: SPEED })
            .or(2, GoToClosestVillage { speed: SPEED, close_enough: 4 })
            .or(2, DoNothing { ticks: 20..=40 }))
        .at(5, minimal_look())
        .at(99, UpdateActivityFromSchedule)
}

/// Gathering at the bell.
#[rustfmt::skip]
pub fn meet() -> ActivityTable<Minecraft> {
    Activity::new(activities::MEET).when([MEETING_POINT.present()])
        .at(2, TriggerGate::one_shuffled()
            .or(2, StrollAroundPoi { site: MEETING_POINT, speed: SITE_SPEED, max_distance: 40.0 })
            .or(2, SocializeAtBell))
        .at(2, SetWalkTargetFromBlockMemory { site: MEETING_POINT, speed: SPEED, close_enough: MEETING_POINT_DISTANCE, too_far: 100, patience: 200 })
        .at(3, GiveGiftToHero { ticks: GIFT_TICKS })
        .at(3, ValidateNearbyPoi { site: MEETING_POINT, kinds: PoiKind::Meeting.into() })
        .at(3, or_else_forget(INTERACTION_TARGET, TradeWithVillager.into_task()))
        .at(5, full_look())
        .at(10, ShowTradesToPlayer { ticks: SHOW_TRADES_TICKS })
        .at(10, SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 })
        .at(99, UpdateActivityFromSchedule)
}

/// Spare time.
#[rustfmt::skip]
pub fn idle() -> ActivityTable<Minecraft> {
    Activity::new(activities::IDLE)
        .at(2, RunOne::new()
            .or(2, visit(EntityKey::Villager))
            .or(1, InteractWith { remember_as: BREED_TARGET, both_must: Some(can_breed), ..visit(EntityKey::Villager) })
            .or(1, visit(EntityKey::Cat))
            .or(1, VillageBoundRandomStroll { speed: SPEED, reach: WANDER })
            .or(1, SetWalkTargetFromLookTarget { speed: SPEED, close_enough: 2 })
            .or(1, JumpOnBed { speed: SPEED })
            .or(1, DoNothing { ticks: 30..=60 }))
        .at(3, GiveGiftToHero { ticks: GIFT_TICKS })
        .at(3, SetLookAndInteract { with: EntityKey::Player.into(), range: 4.0 })
        .at(3, ShowTradesToPlayer { ticks: SHOW_TRADES_TICKS })
        .at(3, or_else_forget(INTERACTION_TARGET, TradeWithVillager.into_task()))
        .at(3, or_else_forget(BREED_TARGET, VillagerMakeLove.into_task()))
        .at(5, full_look())
        .at(99, UpdateActivityFromSchedule)
}

/// Fleeing.
#[rustfmt::skip]
pub fn panic() -> ActivityTable<Minecraft> {
    Activity::new(activities::PANIC)
        .at(0, VillagerCalmDown)
        .at(1, SetWalkTargetAwayFrom { threat: NEAREST_HOSTILE, speed: PANIC_SPEED, distance: 6.0, walking: Walking::Wait })
        .at(1, SetWalkTargetAwayFrom { threat: HURT_BY_ENTITY, speed: PANIC_SPEED, distance: 6.0, walking: Walking::Wait })
        .at(3, VillageBoundRandomStroll { speed: PANIC_SPEED, reach: Reach::cube(2) })
        .at(5, minimal_look())
}

/// Sounding the alarm.
#[rustfmt::skip]
pub fn pre_raid() -> ActivityTable<Minecraft> {
    Activity::new(activities::PRE_RAID)
        .at(0, RingBell)
        .at(0, TriggerGate::one_shuffled()
            .or(6, SetWalkTargetFromBlockMemory { site: MEETING_POINT, speed: PANIC_SPEED, close_enough: 2, too_far: 150, patience: 200 })
            .or(2, VillageBoundRandomStroll { speed: PANIC_SPEED, reach: WANDER }))
        .at(5, minimal_look())
        .at(99, ResetRaidStatus)
}

/// Sitting a raid out, and celebrating its end.
#[rustfmt::skip]
pub fn raid() -> ActivityTable<Minecraft> {
    Activity::new(activities::RAID)
        .at(0, TriggerGate::one_shuffled()
            .or(5, MoveToSkySeeingSpot { speed: SPEED })
            .or(2, VillageBoundRandomStroll { speed: SPEED * 1.1, reach: WANDER })
            .into_task().only_if(|cx| raid::stage(cx) == Some(RaidStage::Won) || cx.refuse("knows of no raid that is won")))
        .at(0, CelebrateVillagersSurvivedRaid { ticks: 600..=600 })
        .at(2, LocateHidingPlace { radius: RAID_HIDE_RADIUS, speed: SPEED * 1.4, close_enough: 1 }
            .into_task().only_if(|cx| raid::is_under_way(cx) || cx.refuse("knows of no raid under way")))
        .at(5, minimal_look())
        .at(99, ResetRaidStatus)
}

/// Hiding after a bell.
#[rustfmt::skip]
pub fn hide() -> ActivityTable<Minecraft> {
    Activity::new(activities::HIDE)
        .at(0, SetHiddenState { seconds: HIDE_SECONDS, close_enough: HIDDEN_DISTANCE })
        .at(1, LocateHidingPlace { radius: HIDE_RADIUS, speed: SPEED * 1.25, close_enough: 2 })
        .at(5, minimal_look())
}

fn full_look() -> RunOne<Minecraft> {
    RunOne::new()
        .or(8, look(EntityKey::Cat))
        .or(2, look(EntityKey::Villager))
        .or(2, look(EntityKey::Player))
        .or(1, look(MobCategory::Creature))
        .or(1, look(MobCategory::WaterCreature))
        .or(1, look(MobCategory::Axolotls))
        .or(1, look(MobCategory::UndergroundWaterCreature))
        .or(1, look(MobCategory::WaterAmbient))
        .or(1, look(MobCategory::Monster))
        .or(2, DoNothing { ticks: 30..=60 })
}

fn minimal_look() -> RunOne<Minecraft> {
    RunOne::new().or(2, look(EntityKey::Villager)).or(2, look(EntityKey::Player)).or(8, DoNothing { ticks: 30..=60 })
}

fn look(among: impl Into<Among>) -> SetEntityLookTarget {
    SetEntityLookTarget { among: among.into(), max_distance: 8.0 }
}

fn visit(with: EntityKey) -> InteractWith {
    let approach = Approach { speed: SPEED, close_enough: 2 };
    InteractWith { with: with.into(), range: VISIT_RANGE, remember_as: INTERACTION_TARGET, approach, both_must: None }
}

/// The gate starts in every tick in which it is stopped, so `partner` lasts only while `behavior` runs.
fn or_else_forget(partner: Memory<EntityId>, behavior: Task<Minecraft>) -> Task<Minecraft> {
    GateBehavior::new(Order::Ordered, Policy::RunOne).or(1, behavior).into_task().erasing(partner)
}

/// The behavior that switches to an activity that the schedule does not have.
pub(crate) fn switcher_to(activity: brain_core::Activity) -> Option<&'static str> {
    let switchers = [
        (activities::PANIC, "VillagerPanicTrigger"),
        (activities::HIDE, "ReactToBell"),
        (activities::PRE_RAID, "SetRaidStatus"),
        (activities::RAID, "SetRaidStatus"),
    ];
    switchers.into_iter().find(|&(known, _)| known == activity).map(|(_, behavior)| behavior)
}
