//! The villager: its table, and every behavior that only it has.
//!
//! Nothing outside the brain chooses a villager's activity. Its schedule and its behaviors do.

mod acquire;
mod aims;
mod bed;
mod bell;
mod body;
mod bonemeal;
mod breeding;
mod composter;
mod golem;
mod golem_place;
mod gossip;
mod harvest;
mod hero;
mod homeless;
mod inventory;
mod job;
mod life;
mod meeting;
mod panic;
mod play;
mod raid;
mod reputation;
mod sites;
mod table;
mod trading;
mod wander;
mod words;
mod work;

pub use acquire::{AcquirePoi, Claim};
pub use bed::{SleepInBed, WakeUp};
pub use bell::{LocateHidingPlace, ReactToBell, RingBell, SetHiddenState};
pub use body::SPEED;
pub use bonemeal::UseBonemeal;
pub use breeding::VillagerMakeLove;
pub use golem::{GOLEM_GROUP_RANGE, PANIC_QUORUM, SLEPT_WITHIN, summon_golem_if_needed, wants_golem};
pub use gossip::{GOSSIPS, LAST_GOSSIP_DECAY, LAST_GOSSIP_TIME};
pub use harvest::HarvestFarmland;
pub use hero::GiveGiftToHero;
pub use homeless::{GoToClosestVillage, InsideBrownianWalk, SetClosestHomeAsWalkTarget};
pub use inventory::{FOOD_LEVEL, INVENTORY_SLOTS};
pub use job::{AssignProfessionFromJobSite, GoToPotentialJobSite, PoiCompetitorScan, ResetProfession, YieldJobSite};
pub(crate) use life::DEFINITION;
pub use meeting::{SocializeAtBell, TradeWithVillager};
pub use panic::{VillagerCalmDown, VillagerPanicTrigger};
pub use play::{JumpOnBed, PlayTagWithOtherKids};
pub use raid::{CelebrateVillagersSurvivedRaid, MoveToSkySeeingSpot, ResetRaidStatus, SetRaidStatus};
pub use reputation::{Gossip, GossipKind, Gossips};
pub use sites::{SetWalkTargetFromBlockMemory, ValidateNearbyPoi};
pub use table::{
    GIFT_TICKS, HIDDEN_DISTANCE, HIDE_RADIUS, HIDE_SECONDS, HOME_DISTANCE, JOB_SITE_DISTANCE, MEETING_POINT_DISTANCE,
    PANIC_SPEED, RAID_HIDE_RADIUS, SHOW_TRADES_TICKS, SITE_SPEED, table,
};
pub use trading::{LookAndFollowTradingPlayerSink, ShowTradesToPlayer};
pub use wander::VillageBoundRandomStroll;
pub use work::{LAST_RESTOCK, RESTOCKS_TODAY, StrollToPoiList, WorkAtPoi};

/// The activities of the villager's [`table`](fn@table), one by one, for a table of one's own.
pub mod packages {
    pub use super::table::{core, hide, idle, meet, panic, play, pre_raid, raid, rest, work};
}
