//! Working at the workstation, and restocking there.

use brain_behaviors::{Acts, one_shot};
use brain_core::vanilla::activities::WORK;
use brain_core::vanilla::memories::{JOB_SITE, LAST_WORKED_AT_POI, LOOK_TARGET, WALK_TARGET};
use brain_core::{Behavior, Cause, CauseKind, Declaration, IntoTask, Memory, Task};
use brain_host::{Cx, EntityFlag, GlobalPos, Minecraft, MobContext, Profession, Sound, Tracker, WalkTarget};

use super::body::profession;
use super::composter;
use super::trading::offers;
use crate::aims;

/// It thinks of working at most this often.
const CHECK_INTERVAL: i64 = 300;
/// From the workstation's center.
const WORKING_DISTANCE: f64 = 1.73;

/// Now and then, at the workstation: faces it, makes its sound and restocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorkAtPoi {
    /// That and no more.
    Plain,
    /// The farmer's `WorkAtComposter`, which also bakes bread and composts spare seeds.
    Composter,
}

impl Behavior<Minecraft> for WorkAtPoi {
    /// When it last thought of working.
    type State = i64;

    fn declare(&self) -> Declaration {
        let name = if *self == Self::Plain { "WorkAtPoi" } else { "WorkAtComposter" };
        Declaration::new(name).when([JOB_SITE.present(), LOOK_TARGET.registered()])
    }

    fn can_start(&self, last_check: &mut i64, cx: &mut Cx) -> bool {
        if cx.since(*last_check) < CHECK_INTERVAL {
            return cx.defer("tries to work at most once in 300 ticks");
        }
        if !cx.level_random().one_in(2) {
            return cx.defer("skips one try in two, by chance");
        }
        *last_check = cx.now();
        is_at_work(cx)
    }

    fn start(&self, _: &mut i64, cx: &mut Cx) {
        let Some(site) = cx.get(JOB_SITE) else { return };
        // No behavior registers this, so, as in the game, the write is dropped unless a table adds it.
        cx.set(LAST_WORKED_AT_POI, cx.now());
        cx.set(LOOK_TARGET, Tracker::Block(site.pos));
        if let Some(sound) = work_sound(profession(cx)) {
            cx.voice(sound);
        }
        if *self == Self::Composter {
            composter::work(cx, site.pos);
        }
        restock_if_due(cx);
        cx.achieve(aims::WORK);
    }

    fn can_continue(&self, _: &mut i64, cx: &mut Cx) -> bool {
        is_at_work(cx)
    }
}

fn is_at_work(cx: &mut Cx) -> bool {
    let Some(site) = cx.get(JOB_SITE) else { return cx.refuse("has lost its workstation") };
    cx.is_at(site, WORKING_DISTANCE)
        || cx.refuse_with(|| format!("is not within {WORKING_DISTANCE} blocks of its workstation at {}", site.pos))
}

/// That it is too far from its workstation to work, in the hours for that. Villagers stroll, so only what bars the way
/// back is more than a wait.
pub(super) fn remoteness(cx: &Cx) -> Option<Cause> {
    let site = cx.get(JOB_SITE).filter(|&site| cx.is_active(WORK) && !cx.is_at(site, WORKING_DISTANCE))?.pos;
    let words = format!("is not within {WORKING_DISTANCE} blocks of its workstation at {site}");
    Some(if cx.me().has(EntityFlag::Riding) {
        Cause::new(CauseKind::Distance, format!("rides, and {words}")).at(site)
    } else {
        Cause::new(CauseKind::Waiting, words).at(site).ask_way_to(site)
    })
}

fn work_sound(profession: Profession) -> Option<Sound> {
    Some(match profession {
        Profession::Armorer => Sound::VillagerWorkArmorer,
        Profession::Butcher => Sound::VillagerWorkButcher,
        Profession::Cartographer => Sound::VillagerWorkCartographer,
        Profession::Cleric => Sound::VillagerWorkCleric,
        Profession::Farmer => Sound::VillagerWorkFarmer,
        Profession::Fisherman => Sound::VillagerWorkFisherman,
        Profession::Fletcher => Sound::VillagerWorkFletcher,
        Profession::Leatherworker => Sound::VillagerWorkLeatherworker,
        Profession::Librarian => Sound::VillagerWorkLibrarian,
        Profession::Mason => Sound::VillagerWorkMason,
        Profession::Shepherd => Sound::VillagerWorkShepherd,
        Profession::Toolsmith => Sound::VillagerWorkToolsmith,
        Profession::Weaponsmith => Sound::VillagerWorkWeaponsmith,
        other => other.vocation()?.work_sound?,
    })
}

/// The game time of the last restock, or of the start of the last day of restocking.
pub const LAST_RESTOCK: Memory<i64> = Memory::saved_state("LastRestock");
/// How often it has restocked in this day.
pub const RESTOCKS_TODAY: Memory<i32> = Memory::saved_state("RestocksToday");
/// The day on which it last worked.
pub(super) const LAST_RESTOCK_DAY: Memory<i64> = Memory::state("villager/last_restock_day");

const DAY: i64 = 24_000;
const RESTOCKS_A_DAY: i32 = 2;
/// The second restock of a day comes more than this after the first.
const RESTOCK_GAP: i64 = 2400;

fn restock_if_due(cx: &mut Cx) {
    let day = cx.level().clock.div_euclid(DAY);
    let is_new_day = cx.since(cx.get(LAST_RESTOCK).unwrap_or(0)) > DAY / 2
        || cx.get(LAST_RESTOCK_DAY).is_some_and(|last| last > 0 && day > last);
    cx.set(LAST_RESTOCK_DAY, day);
    if is_new_day {
        catch_up(cx);
    }

    let today = cx.get(RESTOCKS_TODAY).unwrap_or(0);
    let may_restock = today == 0 || today < RESTOCKS_A_DAY && cx.since(cx.get(LAST_RESTOCK).unwrap_or(0)) > RESTOCK_GAP;
    if may_restock
        && let Some(trading) = cx.host.trading()
        && offers(trading).any(|offer| offer.is_used)
    {
        trading.update_demand();
        trading.reset_uses();
        cx.set(LAST_RESTOCK, cx.now());
        cx.set(RESTOCKS_TODAY, today + 1);
    }
}

/// Makes up for the restocks that the last day went without.
fn catch_up(cx: &mut Cx) {
    let missed = RESTOCKS_A_DAY - cx.get(RESTOCKS_TODAY).unwrap_or(0).clamp(0, RESTOCKS_A_DAY);
    if let Some(trading) = cx.host.trading().filter(|_| missed > 0) {
        trading.reset_uses();
        (0..missed).for_each(|_| trading.update_demand());
    }
    cx.set(LAST_RESTOCK, cx.now());
    cx.set(RESTOCKS_TODAY, 0);
}

/// While near an anchor, walks to a random one of a list of sites every 101 ticks. Between those it succeeds and does
/// nothing.
#[derive(Clone, Copy, Debug)]
pub struct StrollToPoiList {
    /// The sites.
    pub sites: Memory<Vec<GlobalPos>>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
    /// The site that it must be near.
    pub anchor: Memory<GlobalPos>,
    /// It fails at this distance from the anchor.
    pub max_distance: f64,
}

impl IntoTask<Minecraft> for StrollToPoiList {
    fn into_task(self) -> Task<Minecraft> {
        const PAUSE: i32 = 100;
        one_shot("StrollToPoiList").writes(WALK_TARGET).needs(self.sites).present(self.anchor).run_with(
            move |paused_until: &mut i64, cx, anchor| {
                let count = cx.memories.get(self.sites).map_or(0, Vec::len);
                let site =
                    cx.level_random().index(count).and_then(|index| cx.memories.get(self.sites)?.get(index).copied());
                let Some(site) = site.filter(|&site| cx.is_here(site) && cx.is_near(anchor.pos, self.max_distance))
                else {
                    return cx.refuse_with(|| {
                        format!("is not within {} blocks of its workstation at {}", self.max_distance, anchor.pos)
                    });
                };
                if cx.now() > *paused_until {
                    cx.set(WALK_TARGET, WalkTarget::new(site.pos, self.speed).within(self.close_enough));
                    *paused_until = cx.after(PAUSE);
                }
                true
            },
        )
    }
}
