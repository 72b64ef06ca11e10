//! What villagers know and tell of others.

use brain_mobs::MindQueries;

use super::prelude::*;

const PLAYER: Uuid = Uuid::from_bits(77);

fn knowing(entries: &[(&str, i32)]) -> Compound {
    let entry = |&(kind, value): &(&str, i32)| {
        let target = Tag::IntArray(PLAYER.to_ints().into());
        Tag::compound([("Target", target), ("Type", Tag::String(kind.into())), ("Value", Tag::Int(value))])
    };
    compound([("Gossips", Tag::List(entries.iter().map(entry).collect()))])
}

/// `expected` is sorted by type.
#[track_caller]
fn assert_knows(saved: &Compound, expected: &[(&str, i32)]) {
    let mut entries = if let Some(Tag::List(entries)) = saved.get("Gossips") { entries.clone() } else { Vec::new() };
    entries.sort_by_key(|entry| entry.get("Type").and_then(Tag::as_str).map(str::to_owned));
    assert_eq!(Tag::List(entries), knowing(expected)["Gossips"]);
}

fn listening(own: &[(&str, i32)], told: &[(&str, i32)]) -> (Rig, Bystander) {
    let mut rig = rig(villager(), TradeWithVillager);
    restore(&mut rig, &knowing(own));
    let teller = Bystander::new(&mut rig, villager(), &knowing(told));
    rig.set(INTERACTION_TARGET, teller.id);
    (rig, teller)
}

#[track_caller]
fn assert_exchange(own: &[(&str, i32)], told: &[(&str, i32)], expected: &[(&str, i32)]) -> Rig {
    let (mut rig, mut teller) = listening(own, told);
    rig.tick_at(1200);
    teller.read_mail(&mut rig);
    assert_knows(&saved(&rig), expected);
    assert_knows(&teller.save(&mut rig), told);
    rig
}

#[test]
fn gossip_fades_as_it_spreads() {
    let rig = assert_exchange(&[], &[("minor_negative", 25)], &[("minor_negative", 5)]);
    assert_eq!(rig.me().random.bounds(), [25; 10]);
    assert_exchange(&[], &[("trading", 21)], &[]);
    assert_exchange(&[], &[("trading", 22)], &[("trading", 2)]);
    assert_exchange(&[], &[("major_positive", 20)], &[]);
    assert_eq!(assert_exchange(&[("trading", 9)], &[], &[("trading", 9)]).me().random.draws, []);
}

#[test]
fn the_stronger_of_two_accounts_is_kept() {
    assert_exchange(&[("major_negative", 45)], &[("major_negative", 50)], &[("major_negative", 45)]);
    assert_exchange(&[("major_negative", 30)], &[("major_negative", 50)], &[("major_negative", 40)]);
}

#[test]
fn gossip_is_picked_by_its_weight() {
    let learned = |draw| {
        let (mut rig, _) = listening(&[], &[("major_negative", 20), ("minor_positive", 25)]);
        rig.me_mut().random.always_below(125, draw);
        rig.tick_at(1200);
        saved(&rig)["Gossips"].clone()
    };
    let times = |entry| (0..125).filter(|&draw| learned(draw) == knowing(&[entry])["Gossips"]).count();
    assert_eq!([("major_negative", 10), ("minor_positive", 20)].map(times), [100, 25]);
}

#[test]
fn entries_go_by_subject_and_then_by_kind_in_the_order_first_heard() {
    use brain_mobs::villager::GossipKind::{MajorNegative, MinorNegative, Trading};
    let other = Uuid::from_bits(5);
    let mut gossips = brain_mobs::villager::Gossips::default();
    for (subject, kind) in [(PLAYER, Trading), (other, MinorNegative), (PLAYER, MajorNegative)] {
        gossips.add(subject, kind, 20);
    }
    let order = gossips.iter().map(|gossip| (gossip.subject, gossip.kind));
    assert!(order.eq([(PLAYER, Trading), (PLAYER, MajorNegative), (other, MinorNegative)]));
}

#[test]
fn both_rest_for_a_minute_after_an_exchange() {
    let gossips_at = |rig: &mut Rig, teller: &mut Bystander, time| {
        rig.world.clear_records();
        rig.brain.turn(&mut rig.world.host(rig.id)).stop_all();
        assert!(rig.set(INTERACTION_TARGET, teller.id).tick_at(time).started());
        teller.read_mail(rig);
        !rig.me().random.draws.is_empty()
    };
    let news = [("trading", 25)];
    let (mut first, mut teller) = listening(&[], &news);
    assert_eq!([1199, 2000].map(|time| gossips_at(&mut first, &mut teller, time)), [false, true]);

    let mut world = first.world;
    let id = world.spawn(villager());
    let mut second = Rig::table(world, id, table_with(TradeWithVillager));
    assert_eq!([3199, 3200].map(|time| gossips_at(&mut second, &mut teller, time)), [false, true]);

    let mut fresh = Bystander::new(&mut second, villager(), &knowing(&news));
    assert_eq!([4399, 4400].map(|time| gossips_at(&mut second, &mut fresh, time)), [false, true]);
}

fn with_player(time: i64) -> (Crowd, EntityId, EntityId) {
    let (mut crowd, id) = alone(villager(), time);
    let mut player = TestEntity::player().at(9.5, 64.0, 0.5);
    player.detail.uuid = PLAYER;
    let player = crowd.spawn(player);
    (crowd, id, player)
}

fn reputation(crowd: &Crowd, id: EntityId) -> i32 {
    crowd.world[id].summary.as_ref().unwrap().reputation(PLAYER)
}

#[test]
fn a_second_cure_earns_nothing_more() {
    let (mut crowd, id, player) = with_player(100);
    crowd.send(id, Event::Cured(None));
    assert_eq!(reputation(&crowd, id), 0);
    for _ in 0..2 {
        crowd.send(id, Event::Cured(Some(player)));
        assert_eq!(reputation(&crowd, id), 125);
    }
}

#[test]
fn trades_count_once_a_tick_up_to_a_limit() {
    let (mut crowd, id, player) = with_player(100);
    for ticks in 1..=13 {
        crowd.send(id, Event::Traded(player));
        crowd.send(id, Event::Traded(player));
        crowd.tick();
        assert_knows(&crowd.save(id), &[("trading", (2 * ticks).min(25))]);
    }
    crowd.tick();
    assert_eq!(shown(&crowd.world[id]), [(id, EntityEvent::VillagerHappy); 13]);
}

#[test]
fn blows_count_up_to_a_limit_unless_they_give_no_cause_for_anger() {
    let (mut crowd, id, player) = with_player(100);
    crowd.world.hurt(id, Damage::new(DamageKey::NoAnger.into(), 1.0).by(player));
    crowd.send(id, Event::Hurt(Hurt::new(punch(player, 1.0), 19.0, HurtOutcome::Failed)));
    assert_eq!(reputation(&crowd, id), 0);
    for hits in 1..=9 {
        crowd.world.hurt(id, punch(player, 1.0));
        crowd.deliver();
        assert_knows(&crowd.save(id), &[("minor_negative", (25 * hits).min(200))]);
    }
}

#[test]
fn a_killing_is_known_to_those_that_the_victim_saw() {
    let (mut crowd, victim, player) = with_player(100);
    let [seen, hidden] = [4.5, -4.5].map(|z| crowd.spawn(villager().at(0.5, 64.0, z)));
    crowd.world.fill(pos(0, 64, -2), pos(0, 66, -2), blocks::stone());
    crowd.tick_through(120);
    crowd.world.hurt(victim, punch(player, 20.0));
    crowd.deliver();
    assert_knows(&crowd.save(seen), &[("major_negative", 25)]);
    assert_eq!([seen, hidden].map(|id| reputation(&crowd, id)), [-125, 0]);
}

#[test]
fn gossip_decays_once_a_day_from_the_first_tick() {
    let known =
        [("major_negative", 25), ("major_positive", 20), ("minor_negative", 21), ("minor_positive", 3), ("trading", 3)];
    let mut crowd = Crowd::new(TestWorld::new());
    let id = crowd.world.spawn(villager());
    crowd.load(id, &knowing(&known));
    crowd.tick_at(500);
    crowd.tick_at(24_499);
    assert_knows(&crowd.save(id), &known);
    crowd.tick();
    assert_knows(&crowd.save(id), &[("major_negative", 15), ("major_positive", 20), ("minor_positive", 2)]);
    assert_eq!(reputation(&crowd, id), 27);
    crowd.tick_at(240_000);
    assert_knows(&crowd.save(id), &[("major_negative", 5), ("major_positive", 20)]);
}
