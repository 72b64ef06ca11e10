//! A villager keeps track of its tickets whatever its host refuses or loses.

use brain_core::vanilla::memories::{HOME, JOB_SITE, POTENTIAL_JOB_SITE};
use brain_host::*;
use brain_testkit::{Crowd, TestEntity, TestWorld, stack};

const SITE: BlockPos = BlockPos::new(1, 64, 0);

fn at_composter(profession: Profession, memory: brain_core::Memory<GlobalPos>) -> (Crowd, EntityId) {
    let mut crowd = Crowd::new(TestWorld::new().at_time(3000));
    let id = crowd.spawn(TestEntity::villager(profession));
    let site = crowd.world.add_claimed_poi(SITE, PoiKind::Farmer);
    crowd.set(id, memory, site);
    (crowd, id)
}

fn is_free(crowd: &Crowd, pos: BlockPos) -> bool {
    crowd.world.poi(pos).unwrap().has_space()
}

#[test]
fn a_refused_profession_frees_the_workstation() {
    let (mut crowd, id) = at_composter(Profession::None, POTENTIAL_JOB_SITE);
    crowd.world.refuses.professions = true;
    crowd.tick();
    assert!(is_free(&crowd, SITE) && !crowd.has(id, JOB_SITE) && !crowd.has(id, POTENTIAL_JOB_SITE));
}

#[test]
fn a_profession_waits_until_the_workstation_is_loaded_and_the_career_known() {
    let changes: [fn(&mut TestWorld, EntityId); 2] =
        [|world, _| _ = world.unloaded.insert(Section::of(SITE)), |world, id| world[id].career = None];
    for change in changes {
        let (mut crowd, id) = at_composter(Profession::None, POTENTIAL_JOB_SITE);
        change(&mut crowd.world, id);
        crowd.tick_through(3003);
        assert!(crowd.has(id, POTENTIAL_JOB_SITE));
        crowd.world.unloaded.clear();
        crowd.world[id].career = Some(Career::new(Profession::None));
        crowd.tick_through(3006);
        assert!(crowd.has(id, JOB_SITE));
        assert_eq!(crowd.world[id].career, Some(Career::new(Profession::Farmer)));
    }
}

#[test]
fn a_villager_whose_career_the_host_has_lost_still_frees_its_workstation_in_death() {
    let (mut crowd, id) = at_composter(Profession::Farmer, JOB_SITE);
    crowd.world[id].career = None;
    crowd.send(id, Event::Died { killer: None });
    assert!(is_free(&crowd, SITE));
}

#[test]
fn a_rebuild_waits_until_the_career_is_known() {
    let (mut crowd, id) = at_composter(Profession::Farmer, JOB_SITE);
    let career = crowd.world[id].career.take();
    crowd.send(id, Event::AgeChanged);
    crowd.tick_through(3003);
    assert!(crowd.mind(id).brain().wants_rebuild());
    crowd.world[id].career = career;
    crowd.tick_through(3006);
    assert!(crowd.has(id, JOB_SITE) && !crowd.mind(id).brain().wants_rebuild());
}

#[test]
fn a_child_that_hears_of_its_birth_late_frees_the_bed_that_it_has_no_use_for() {
    let mut crowd = Crowd::new(TestWorld::new());
    let beds = [4, 6, 8].map(|x| crowd.world.add_poi(BlockPos::new(x, 64, 0), PoiKind::Home));
    for x in [0.5, 1.5] {
        crowd.spawn(TestEntity::villager(Profession::Nitwit).at(x, 64.0, 0.5).carrying([stack("bread", 3)]));
    }
    crowd.tick_through(1900);
    let is_birth = |(_, event): &&(EntityId, Event)| matches!(event, Event::Spawned(_));
    let &(child, birth) = crowd.world.posted.iter().find(is_birth).expect("no child was born");
    let cradle = crowd.get(child, HOME).unwrap();
    assert!(beds.contains(&cradle) && !is_free(&crowd, cradle.pos));

    let other = crowd.world.add_claimed_poi(SITE, PoiKind::Home);
    crowd.set(child, HOME, other).send(child, birth);
    assert_eq!((crowd.get(child, HOME), is_free(&crowd, cradle.pos)), (Some(other), true));
}
