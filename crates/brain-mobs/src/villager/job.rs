//! Getting, keeping and losing a job.

use brain_behaviors::{Acts, Approach, one_shot};
use brain_core::vanilla::activities::{IDLE, PLAY, WORK};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Cause, CauseKind, Declaration, IntoTask, Task};
use brain_host::{
    BlockPos, Contest, Cx, EntityEvent, EntityId, EntityKey, GlobalPos, Message, MessageKind, Minecraft, MobContext,
    PathRequest, Payload, PoiKind, PoiLookup, Profession, Words,
};
use brain_sensors::find_nearby;
use smallvec::SmallVec;

use super::body::{career_of, is_living_villager, known_career, profession};
use super::sites::release;

/// The receiver has lost a contest for this workstation.
const LOSE_JOB_SITE: MessageKind<GlobalPos> = MessageKind::new("villager/lose_job_site");
/// The sender hands the receiver a workstation, ticket and all.
const TAKE_JOB_SITE: MessageKind<Handover> = MessageKind::new("villager/take_job_site");

#[derive(Clone, Copy)]
struct Handover {
    site: BlockPos,
    speed: f32,
}

impl Payload for Handover {
    fn to_words(self) -> Words {
        [self.site.x as u64, self.site.y as u64, self.site.z as u64, self.speed.to_bits().into()]
    }

    fn from_words([x, y, z, speed]: Words) -> Self {
        Self { site: BlockPos::new(x as i32, y as i32, z as i32), speed: f32::from_bits(speed as u32) }
    }
}

pub(super) fn hear(cx: &mut Cx, message: Message) {
    if message.read(LOSE_JOB_SITE).is_some_and(|lost| cx.get(JOB_SITE) == Some(lost)) {
        report_lost_contest(cx);
        cx.erase(JOB_SITE);
    }
    if let Some(Handover { site, speed }) = message.read(TAKE_JOB_SITE) {
        // On a parallel host the receiver may have found another, or died, since the sender looked.
        if cx.has(JOB_SITE) || cx.has(POTENTIAL_JOB_SITE) || !cx.me().is_alive() {
            release(cx, cx.here(site));
        } else {
            cx.approach(site, Approach { speed, close_enough: 1 });
            cx.set(POTENTIAL_JOB_SITE, cx.here(site));
        }
    }
}

/// Walks to `potential_job_site`, and gives it up after a minute.
#[derive(Clone, Copy, Debug)]
pub struct GoToPotentialJobSite {
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl Behavior<Minecraft> for GoToPotentialJobSite {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("GoToPotentialJobSite").when([POTENTIAL_JOB_SITE.present()]).lasting(1200..=1200)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require([IDLE, WORK, PLAY].contains(&cx.activity()), "goes to a new workstation only in idle, work or play")
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.has(POTENTIAL_JOB_SITE), "has taken up the workstation, or lost it")
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        if let Some(site) = cx.get(POTENTIAL_JOB_SITE) {
            cx.approach(site.pos, Approach { speed: self.speed, close_enough: 1 });
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        if let Some(site) = cx.get(POTENTIAL_JOB_SITE) {
            if cx.timed_out() {
                cx.report_obstacle(|| format!("did not reach the workstation at {} in 1200 ticks", site.pos));
            }
            release(cx, site);
            cx.erase(POTENTIAL_JOB_SITE);
        }
    }
}

/// Within 2 blocks of `potential_job_site`, makes it the `job_site`. A villager without a profession takes that
/// workstation's, and its brain is rebuilt. If the host refuses the profession, the villager gives the workstation up.
#[derive(Clone, Copy, Debug)]
pub struct AssignProfessionFromJobSite;

impl IntoTask<Minecraft> for AssignProfessionFromJobSite {
    fn into_task(self) -> Task<Minecraft> {
        const RANGE: f64 = 2.0;
        one_shot("AssignProfessionFromJobSite")
            .present(POTENTIAL_JOB_SITE)
            .writes(JOB_SITE)
            .run(|cx, site| {
                if !cx.is_near(site.pos, RANGE) {
                    return cx.refuse_for(|_| {
                        let words = format!("is not yet within {RANGE} blocks of the workstation at {}", site.pos);
                        Cause::new(CauseKind::Waiting, words).at(site.pos).ask_way_to(site.pos)
                    });
                }
                // A job site that no profession goes with is soon forgotten, and its ticket would be lost.
                let Some(career) = known_career(cx, cx.id()) else { return cx.refuse("is not in the level") };
                if career.profession == Profession::None {
                    let found = cx.poi_at(site);
                    if found == PoiLookup::Unloaded {
                        return cx.refuse_with(|| format!("the workstation at {} is not loaded", site.pos));
                    }
                    if found.kind().and_then(Profession::working_at).is_some_and(|it| !change_profession(cx, it)) {
                        release(cx, site);
                        cx.erase(POTENTIAL_JOB_SITE);
                        return false;
                    }
                }
                cx.erase(POTENTIAL_JOB_SITE);
                cx.set(JOB_SITE, site);
                cx.send_entity_event(EntityEvent::VillagerHappy);
                true
            })
            .supplying(JOB_SITE)
    }
}

/// A villager that has no `job_site` and has never traded loses its profession, and its brain is rebuilt.
#[derive(Clone, Copy, Debug)]
pub struct ResetProfession;

impl IntoTask<Minecraft> for ResetProfession {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("ResetProfession").absent(JOB_SITE).run(|cx| {
            let career = career_of(cx, cx.id());
            cx.require(career.profession.workstation().is_some(), "has no profession to lose")
                && cx.require(career.experience == 0 && career.level <= 1, "has traded, and keeps its profession")
                && change_profession(cx, Profession::None)
        })
    }
}

fn change_profession(cx: &mut Cx, profession: Profession) -> bool {
    let is_changed = cx.host.village().is_some_and(|village| village.set_profession(profession));
    if is_changed {
        cx.request_rebuild();
    }
    cx.require(is_changed, "the server refused the change of profession")
}

/// A villager without a profession leaves its `potential_job_site` to a neighbor who has that profession, and either
/// works there already or could.
#[derive(Clone, Copy, Debug)]
pub struct YieldJobSite {
    /// The speed modifier at which the neighbor sets off.
    pub speed: f32,
}

impl IntoTask<Minecraft> for YieldJobSite {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("YieldJobSite")
            .present(POTENTIAL_JOB_SITE)
            .absent(JOB_SITE)
            .needs(NEAREST_LIVING_ENTITIES)
            .writes(WALK_TARGET)
            .writes(LOOK_TARGET)
            .run(move |cx, site| {
                if cx.is_baby() {
                    return cx.refuse("is a baby");
                }
                if profession(cx) != Profession::None {
                    return cx.refuse("has a profession, and yields to nobody");
                }
                if let Some(kind) = cx.poi_at(cx.here(site.pos)).kind()
                    && let Some(heir) = find_nearby(cx, |cx, id, other| {
                        other.is(EntityKey::Villager) && other.is_alive() && has_better_claim(cx, id, site.pos, kind)
                    })
                    && cx.host.claim(Contest::JobSite, &[heir])
                {
                    cx.remark(|| format!("left the workstation at {} to a villager of that profession", site.pos));
                    cx.erase(WALK_TARGET);
                    cx.erase(LOOK_TARGET);
                    cx.erase(POTENTIAL_JOB_SITE);
                    if cx.peer(heir, JOB_SITE).is_none() {
                        cx.tell(heir, TAKE_JOB_SITE.with(Handover { site: site.pos, speed: self.speed }));
                    }
                }
                true
            })
    }
}

fn has_better_claim(cx: &mut Cx, villager: EntityId, site: BlockPos, kind: PoiKind) -> bool {
    if career_of(cx, villager).profession.workstation() != Some(kind) || cx.peer(villager, POTENTIAL_JOB_SITE).is_some()
    {
        return false;
    }
    match cx.peer(villager, JOB_SITE) {
        Some(job_site) => job_site.pos == site,
        None => {
            let mut probe = PathRequest::to(&site, kind.reach());
            probe.on_behalf_of = Some(villager);
            cx.find_path(&probe).is_some_and(|path| path.reaches)
        }
    }
}

/// Of the nearby villagers that share this one's `job_site`, only the one with the most experience keeps it. Among
/// equals the last does, so the one that scans loses a tie.
#[derive(Clone, Copy, Debug)]
pub struct PoiCompetitorScan;

impl IntoTask<Minecraft> for PoiCompetitorScan {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("PoiCompetitorScan").present(JOB_SITE).needs(NEAREST_LIVING_ENTITIES).run(|cx, site| {
            if cx.host.village().is_some_and(|village| !village.may_share_job_site(site)) {
                return true;
            }
            let nearby = cx.memories.get(NEAREST_LIVING_ENTITIES).into_iter().flatten().copied();
            let mut holders: SmallVec<[EntityId; 4]> =
                nearby.filter(|&id| cx.peer(id, JOB_SITE) == Some(site)).collect();
            if !holders.is_empty()
                && let Some(kind) = cx.poi_at(cx.here(site.pos)).kind()
            {
                holders.retain(|id| {
                    is_living_villager(cx, *id) && career_of(cx, *id).profession.workstation() == Some(kind)
                });
                holders.insert(0, cx.id());
                settle_contest(cx, site, &holders);
            }
            true
        })
    }
}

fn report_lost_contest(cx: &mut Cx) {
    let Some(GlobalPos { pos, .. }) = cx.get(JOB_SITE) else { return };
    cx.report_loss(JOB_SITE, |_| {
        Cause::new(CauseKind::Taken, format!("it lost the workstation at {pos} to another villager")).at(pos)
    });
}

fn settle_contest(cx: &mut Cx, site: GlobalPos, holders: &[EntityId]) {
    if holders.len() < 2 || !cx.host.claim(Contest::JobSite, holders) {
        return;
    }
    let winner = holders.iter().copied().max_by_key(|&holder| career_of(cx, holder).experience);
    for &loser in holders.iter().filter(|&&holder| Some(holder) != winner) {
        if loser == cx.id() {
            report_lost_contest(cx);
            cx.erase(JOB_SITE);
        } else {
            cx.tell(loser, LOSE_JOB_SITE.with(site));
        }
    }
}
