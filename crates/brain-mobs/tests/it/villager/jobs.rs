//! Taking, contesting, yielding and losing a job.

use super::prelude::*;

const COMPOSTER: BlockPos = pos(8, 64, 0);

fn with_potential_site(mut rig: Rig) -> Rig {
    let site = rig.world.add_claimed_poi(COMPOSTER, PoiKind::Farmer);
    rig.set(POTENTIAL_JOB_SITE, site);
    rig
}

#[test]
fn a_profession_is_taken_less_than_two_blocks_from_its_workstation() {
    let (mut crowd, id) = alone(villager().at(2.5, 64.5, 0.5), 3000);
    let site = crowd.world.add_claimed_poi(ORIGIN, PoiKind::Farmer);
    crowd.set(id, POTENTIAL_JOB_SITE, site).tick();
    assert_eq!((crowd.get(id, JOB_SITE), profession(&crowd.world[id])), (None, Profession::None));

    crowd.world[id].move_to(2.4, 64.5, 0.5);
    let report = crowd.tick();
    assert_eq!((crowd.get(id, JOB_SITE), crowd.get(id, POTENTIAL_JOB_SITE)), (Some(site), None));
    assert_eq!(shown(&crowd.world[id]), [(id, EntityEvent::VillagerHappy)]);
    assert_eq!((profession(&crowd.world[id]), free_tickets(&crowd.world, ORIGIN)), (Profession::Farmer, 0));
    assert!(report.observations.contains(&brain_core::Observation::Rebuilt));
    assert_eq!(crowd.activity(id), WORK);
    assert!(table_text(crowd.mind(id).brain().blueprint().outline()).contains("WorkAtComposter"));
}

#[test]
fn a_refused_profession_rebuilds_nothing() {
    let mut rig = with_potential_site(rig(villager().at(7.5, 64.0, 0.5), AssignProfessionFromJobSite));
    rig.world.refuses.professions = true;
    rig.tick();
    assert!(!rig.brain.wants_rebuild());
}

#[test]
fn a_potential_site_is_released_after_a_minute() {
    let mut rig = with_potential_site(rig(villager(), GoToPotentialJobSite { speed: 0.5 }));
    rig.tick_at(1000);
    assert_eq!((rig.get(WALK_TARGET), rig.get(LOOK_TARGET)), (walk(COMPOSTER, 0.5, 1), Some(COMPOSTER.into())));
    assert!(!rig.tick_through(2200).stopped());
    assert!(rig.tick().stopped());
    assert_eq!((rig.get(POTENTIAL_JOB_SITE), free_tickets(&rig.world, COMPOSTER)), (None, 1));
}

#[test]
fn it_sets_off_for_a_job_only_by_day() {
    let sets_off = |activity| {
        let mut rig = with_potential_site(rig(villager(), GoToPotentialJobSite { speed: 0.5 }));
        rig.with(|cx| cx.switch_if_possible(activity));
        rig.tick().started()
    };
    assert_eq!([IDLE, WORK, PLAY, MEET, REST, PANIC].map(sets_off), [true, true, true, false, false, false]);
}

/// Who has the site after the first of these farmers has scanned.
fn holders_after_scan(own: i32, rivals: &[i32]) -> Vec<bool> {
    let mut rig = rig(experienced(farmer(), own), PoiCompetitorScan);
    let site = rig.world.add_claimed_poi(COMPOSTER, PoiKind::Farmer);
    let holding = remembering("job_site", site_tag(COMPOSTER));
    let mut rival = |experience| Bystander::new(&mut rig, experienced(farmer(), experience), &holding);
    let mut rivals: Vec<_> = rivals.iter().copied().map(&mut rival).collect();
    rig.set(JOB_SITE, site).tick();
    rivals.iter_mut().for_each(|rival| rival.read_mail(&mut rig));
    assert_eq!(free_tickets(&rig.world, COMPOSTER), 0);
    [rig.has(JOB_SITE)].into_iter().chain(rivals.iter().map(|rival| rival.get(JOB_SITE).is_some())).collect()
}

#[test]
fn a_shared_site_stays_only_with_more_experience() {
    assert_eq!(holders_after_scan(5, &[5]), [false, true]);
    assert_eq!(holders_after_scan(6, &[5]), [true, false]);
    assert_eq!(holders_after_scan(5, &[7, 6]), [false, true, false]);
    assert_eq!(holders_after_scan(5, &[7, 7]), [false, false, true]);
}

#[test]
fn only_a_novice_that_never_traded_loses_its_profession() {
    let after_a_tick = |body| {
        let (mut crowd, id) = alone(body, 100);
        crowd.tick();
        profession(&crowd.world[id])
    };
    let librarian = || TestEntity::villager(Profession::Librarian);
    let mut apprentice = librarian();
    apprentice.career.as_mut().unwrap().level = 2;
    assert_eq!(after_a_tick(librarian()), Profession::None);
    assert_eq!(after_a_tick(experienced(librarian(), 1)), Profession::Librarian);
    assert_eq!(after_a_tick(apprentice), Profession::Librarian);
    assert_eq!(after_a_tick(TestEntity::villager(Profession::Nitwit)), Profession::Nitwit);
}

fn yielding_to(other: TestEntity, saved: &Compound) -> (Rig, Bystander) {
    let mut rig = with_potential_site(rig(villager(), YieldJobSite { speed: 0.5 }));
    let mut other = Bystander::new(&mut rig, other.at(3.5, 64.0, 3.5), saved);
    rig.set(WALK_TARGET, WalkTarget::new(COMPOSTER, 0.5)).tick();
    other.read_mail(&mut rig);
    assert_eq!(free_tickets(&rig.world, COMPOSTER), 0);
    (rig, other)
}

#[test]
fn the_unemployed_yield_a_site_to_one_of_its_profession() {
    let (rig, other) = yielding_to(farmer(), &Compound::new());
    assert!(!rig.has(POTENTIAL_JOB_SITE) && !rig.has(WALK_TARGET));
    assert_eq!(rig.me().navigation.requests[0].on_behalf_of, Some(other.id));
    assert_eq!(other.get(POTENTIAL_JOB_SITE), Some(overworld(COMPOSTER)));
    assert_eq!((other.get(WALK_TARGET), other.get(LOOK_TARGET)), (walk(COMPOSTER, 0.5, 1), Some(COMPOSTER.into())));
}

#[test]
fn a_site_that_another_works_at_is_just_forgotten() {
    let (rig, other) = yielding_to(farmer(), &remembering("job_site", site_tag(COMPOSTER)));
    assert_eq!((rig.get(POTENTIAL_JOB_SITE), other.get(POTENTIAL_JOB_SITE)), (None, None));
}

#[test]
fn a_site_is_not_yielded_to_one_who_has_no_use_for_it() {
    let mut walled_in = farmer();
    walled_in.navigation.answer = PathAnswer::Partial;
    for (other, saved) in [
        (TestEntity::villager(Profession::Mason), Compound::new()),
        (walled_in, Compound::new()),
        (farmer(), remembering("job_site", site_tag(ORIGIN))),
        (farmer(), remembering("potential_job_site", site_tag(ORIGIN))),
    ] {
        assert!(yielding_to(other, &saved).0.has(POTENTIAL_JOB_SITE));
    }
}
