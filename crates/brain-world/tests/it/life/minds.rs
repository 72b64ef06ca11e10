//! What a mind leaves behind in the level, and what it still knows of those who have left.

use brain_body::BodyHost;
use brain_body::DrawKind::Int;
use brain_core::vanilla::memories::{LOOK_TARGET, WALK_TARGET};
use brain_data::entity_types;
use brain_host::{BlockPos, Level, Navigation, PathRequest, Tracker, Vec3, WalkTarget};
use brain_sensors::Vision;
use brain_world::Store;

use super::yard::{MIDDLE, Yard, compound};

#[test]
fn a_change_of_profession_draws_the_sensors_delays_before_the_chance_of_sweat() {
    let mut yard = Yard::new();
    let novice = yard.summon(entity_types::VILLAGER, r#"{VillagerData:{profession:"librarian",level:1}}"#);
    let draws = yard.draws(yard.stream_of(novice), |yard| yard.run(1));
    assert!(draws.ends_with(&[vec![Int(20); 7], vec![Int(40), Int(200), Int(100)]].concat()), "{draws:?}");
}

#[test]
fn a_mob_walks_to_an_item_that_went_before_it_set_off() {
    let mut yard = Yard::new();
    let villager = yard.summon(entity_types::VILLAGER, "{}");
    yard.run(2);
    let place = Vec3::new(-6.5, 64.0, -6.5);
    let item = yard.world.spawn_with(entity_types::ITEM, place, &compound(r#"{Item:{id:"bread"}}"#));
    yard.world.remove(item);
    yard.world.with_mind(villager, |mind, host| {
        mind.with_context(host, |cx| {
            cx.set(LOOK_TARGET, Tracker::eyes(item));
            cx.set(WALK_TARGET, WalkTarget::new(Tracker::feet(item), 0.5));
        });
    });
    let reaches = (0..150).any(|_| {
        yard.run(1);
        yard.body(villager).facts.block() == place.block()
    });
    assert!(reaches);
}

#[test]
fn one_that_was_seen_and_is_removed_stays_in_view_until_the_next_scan() {
    let mut yard = Yard::new();
    let piglin = yard.summon(entity_types::PIGLIN, "{IsImmuneToZombification:1b}");
    let cow = yard.world.spawn_with(entity_types::COW, MIDDLE + Vec3::new(3.0, 0.0, 0.0), &compound("{NoAI:1b}"));
    let kind = yard.body(cow).facts.kind;
    let seen = |yard: &mut Yard| {
        let search = |cx: &mut brain_host::Cx| cx.first_visible(kind, |_, _, _| true);
        yard.world.with_mind(piglin, |mind, host| mind.with_context(host, search)).unwrap()
    };
    yard.run(20);
    assert_eq!(seen(&mut yard), Some(cow));
    yard.world.remove(cow);
    assert_eq!(seen(&mut yard), Some(cow));
    yard.run(20);
    assert_eq!(seen(&mut yard), None);
}

#[test]
fn the_last_facts_of_the_removed_are_kept_for_half_a_minute_and_do_not_pile_up() {
    let mut yard = Yard::new();
    let remove_a_cow_at = |yard: &mut Yard, time| {
        yard.world.level_mut().info.time = time;
        let cow = yard.summon(entity_types::COW, "{}");
        yard.world.remove(cow);
        cow
    };
    let first = remove_a_cow_at(&mut yard, 599);
    remove_a_cow_at(&mut yard, 1199);
    let facts = BodyHost::new(&mut yard.world, yard.player).departed(first).unwrap();
    assert_eq!((facts.position, facts.is_alive()), (MIDDLE, false));
    remove_a_cow_at(&mut yard, 1200);
    assert!(BodyHost::new(&mut yard.world, yard.player).departed(first).is_none());
}

#[test]
fn a_piglin_that_stashes_all_of_a_stack_throws_an_empty_one() {
    let mut yard = Yard::new();
    let piglin = yard.summon(entity_types::PIGLIN, r#"{CanPickUpLoot:1b,equipment:{mainhand:{id:"golden_sword"}}}"#);
    yard.summon(entity_types::ITEM, r#"{Item:{id:"gold_nugget",count:10}}"#);
    yard.run(1);
    let [thrown] = yard.all(entity_types::ITEM)[..] else { panic!("one item is thrown") };
    assert_eq!(yard.body(thrown).dropped_stack(), None);
    assert_eq!(yard.body(piglin).stacks().map(|stack| stack.count).sum::<u32>(), 11);
    yard.run(1);
    assert_eq!(yard.all(entity_types::ITEM), []);
}

#[test]
fn a_search_on_behalf_of_another_becomes_the_target_that_it_remembers() {
    let mut yard = Yard::new();
    let [asker, other] = [(); 2].map(|()| yard.summon(entity_types::VILLAGER, "{}"));
    yard.run(2);
    let (stroll, site) = (BlockPos::new(9, 64, 0), BlockPos::new(-9, 64, 0));
    let mut host = BodyHost::new(&mut yard.world, other);
    let under_way = host.find_path(&PathRequest::to(&stroll, 0)).unwrap();
    assert!(host.follow(0.5));

    let mut probe = PathRequest::to(&site, 1);
    probe.on_behalf_of = Some(other);
    assert_eq!(BodyHost::new(&mut yard.world, asker).find_path(&probe).map(|path| path.target), Some(site));
    assert_eq!(BodyHost::new(&mut yard.world, other).find_path(&PathRequest::to(&site, 0)), Some(under_way));
}
