//! Which draws a body makes on each occasion, from which stream and in which order.

use brain_body::DrawKind::{self, Bool, Double, Float, Int, Long};
use brain_body::damage::{self, DamageSource};
use brain_body::{BodyHost, StreamName};
use brain_data::{ItemStack, blocks, damage_types, entity_types, items};
use brain_host::{Effect, EntityFlag, EntityId, EquipmentSlot, GameRule, Horn, Host, Toss, Vec3};

use super::yard::{MIDDLE, Yard, compound};

const AMBIENT: DrawKind = Int(1000);

fn next_body(yard: &Yard) -> StreamName {
    StreamName::Body(yard.world.entities().map(|(_, body)| body.made + 1).max().unwrap())
}

fn hit(yard: &mut Yard, id: EntityId, amount: f32) {
    damage::hurt(&mut yard.world, id, DamageSource::new(damage_types::PLAYER_ATTACK).by(yard.player), amount);
}

#[test]
fn construction_draws_a_uuid_a_yaw_the_sensors_delays_and_the_kinds_own() {
    for (name, data, rest) in [
        ("goat", "{}", vec![Int(20); 6]),
        ("goat", "{Brain:{}}", vec![Int(20); 12]),
        ("armadillo", "{}", vec![Int(20), Int(20), Int(20), Int(20), Int(5), Int(6000)]),
        ("copper_golem", "{}", vec![Int(20), Int(20), Int(40)]),
        ("cod", "{NoAI:1b}", vec![Int(200)]),
    ] {
        let mut yard = Yard::new();
        let draws = yard.draws(next_body(&yard), |yard| _ = yard.summon(yard.kind(name), data));
        assert_eq!(draws, [vec![Long, Long, Float], rest].concat(), "{name} {data}");
    }
}

#[test]
fn a_villager_builds_a_brain_more_for_its_memories_and_for_being_a_baby() {
    for (data, brains) in [("{}", 2), ("{Brain:{}}", 3), ("{Age:-5}", 3), ("{Age:-5,Brain:{}}", 4)] {
        let mut yard = Yard::new();
        let draws = yard.draws(next_body(&yard), |yard| _ = yard.summon(entity_types::VILLAGER, data));
        assert_eq!(draws.iter().filter(|&&draw| draw == Int(200)).count(), brains, "{data}");
    }
}

#[test]
fn each_kinds_set_up_comes_before_that_of_any_mob() {
    let plain = "allay armadillo breeze camel camel_husk copper_golem creaking happy_ghast piglin_brute sniffer warden";
    let own = [
        ("villager", vec![]),
        ("axolotl", vec![Int(4), Int(4), Int(2)]),
        ("frog", vec![Int(1), Int(41)]),
        ("hoglin", vec![Float]),
        ("zoglin", vec![Float]),
        ("nautilus", vec![Int(1201)]),
        ("zombie_nautilus", vec![Int(1), Int(1201)]),
    ];
    for (name, first) in plain.split(' ').map(|name| (name, vec![])).chain(own) {
        let mut yard = Yard::new();
        let draws = yard.draws(StreamName::Level, |yard| _ = yard.world.spawn(yard.kind(name), MIDDLE));
        assert_eq!(draws, [first, vec![Double, Double, Float]].concat(), "{name}");
    }
}

#[test]
fn a_new_piglin_draws_for_its_armor_and_each_piece_unless_it_is_a_baby() {
    let mut yard = Yard::new();
    for _ in 0..40 {
        let draws = yard.draws(StreamName::Level, |yard| _ = yard.world.spawn(entity_types::PIGLIN, MIDDLE));
        let piglin = yard.body(*yard.all(entity_types::PIGLIN).last().unwrap());
        let gear = if piglin.facts.has(EntityFlag::Baby) { 0 } else { 4 + piglin.stacks().count() };
        assert_eq!(draws, [vec![Float, Int(1801)], vec![Float; gear], vec![Double, Double, Float]].concat());
    }
}

#[test]
fn a_baby_from_an_egg_draws_as_a_bred_one_and_every_mob_made_uses_up_a_seed() {
    for (name, expected, made) in [
        ("goat", vec![Int(601), Int(5401), Bool, Double], 1),
        ("piglin", vec![], 1),
        ("nautilus", vec![], 1),
        ("frog", vec![Int(41)], 1),
        ("breeze", vec![], 1),
        ("camel_husk", vec![], 0),
    ] {
        let mut yard = Yard::new();
        let parent = yard.summon(yard.kind(name), "{}");
        yard.hold(yard.stack(&format!(r#"{{id:"{name}_spawn_egg"}}"#)));
        assert_eq!(yard.draws(StreamName::Level, |yard| _ = yard.click(parent)), expected, "{name}");
        let next = yard.summon(entity_types::COD, "{}");
        assert_eq!(yard.body(next).made - yard.body(parent).made - 1, made, "{name}");
    }
}

#[test]
fn a_stranded_tadpole_voices_its_flop() {
    let mut yard = Yard::new();
    let tadpole = yard.summon(entity_types::TADPOLE, "{OnGround:1b,NoAI:1b}");
    assert_eq!(yard.draws(yard.stream_of(tadpole), |yard| yard.run(1)), [AMBIENT, Float, Float, Float, Float]);
    assert_eq!(yard.sounds(), ["entity.tadpole.flop"]);
}

#[test]
fn a_splash_comes_within_the_move_even_of_the_first_tick() {
    for (name, data, drops) in [("goat", "", 19), ("villager", "", 13), ("item", r#",Item:{id:"stick"}"#, 6)] {
        for (y, splashes) in [(64.0, true), (63.0, false)] {
            let mut yard = Yard::new();
            yard.fill([-1, 62, -1], [1, 63, 1], blocks::WATER);
            let data = compound(&format!("{{Motion:[0d,-0.3d,0d]{data}}}"));
            let id = yard.world.spawn_with(yard.kind(name), Vec3::new(0.5, y, 0.5), &data);
            let draws = yard.draws(yard.stream_of(id), |yard| yard.run(1));
            let splash = [vec![Float; 2], vec![Double; 5 * drops]].concat();
            assert_eq!(draws.ends_with(&splash), splashes, "{name} from {y}");
        }
    }
}

#[test]
fn an_arrow_splashes_into_water() {
    let mut yard = Yard::new();
    yard.fill([-1, 60, -1], [1, 63, 1], blocks::WATER);
    let arrow = yard.world.spawn_with(entity_types::ARROW, MIDDLE.up(0.7), &compound("{Motion:[0d,-0.5d,0d]}"));
    assert_eq!(yard.draws(yard.stream_of(arrow), |yard| yard.run(2)), [vec![Float; 2], vec![Double; 55]].concat());
}

#[test]
fn a_horn_is_made_with_its_velocity_and_draws_no_hop() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{}");
    let drop = Effect::DropHorn(Horn::Left, Toss { from: MIDDLE, velocity: Vec3::ZERO.up(0.5) });
    let draws = yard.draws(next_body(&yard), |yard| BodyHost::new(&mut yard.world, goat).apply(drop));
    assert_eq!(draws, [Long, Long, Float, Float]);
    let horn = yard.all(entity_types::ITEM)[0];
    assert_eq!((yard.body(horn).steering.velocity.y, yard.number(horn, "PickupDelay")), (0.5, Some(0)));
}

#[test]
fn a_kinds_reaction_follows_the_voice_and_the_drops_but_an_axolotls_comes_first() {
    let mut yard = Yard::new();
    let camel = yard.summon(entity_types::CAMEL, "{}");
    yard.world.equip(camel, EquipmentSlot::Saddle, Some(ItemStack::new(items::SADDLE, 1)));
    let (saddle, experience, rearing) = (Float, Int(3), Int(3));
    let draws = yard.draws(yard.stream_of(camel), |yard| hit(yard, camel, 100.0));
    assert_eq!(draws, [Float, Float, saddle, experience, rearing]);

    let axolotl = yard.summon(entity_types::AXOLOTL, "{}");
    let draws = yard.draws(yard.stream_of(axolotl), |yard| hit(yard, axolotl, 1.0));
    assert!(draws.starts_with(&[Int(3)]) && draws.ends_with(&[Float, Float]), "{draws:?}");
}

#[test]
fn a_piglin_that_is_slain_while_it_admires_drops_the_ingot() {
    for (amount, ingots) in [(100.0, 1), (1.0, 0)] {
        let mut yard = Yard::new();
        let piglin = yard.summon(entity_types::PIGLIN, "{}");
        assert!(yard.give(piglin, items::GOLD_INGOT));
        hit(&mut yard, piglin, amount);
        assert_eq!((yard.lying(items::GOLD_INGOT), yard.body(piglin).stacks().count()), (ingots, 0));
    }
}

#[test]
fn a_burst_draws_its_rays_and_shuffles_their_cells_whatever_the_game_rule() {
    let mut yard = Yard::new();
    yard.world.info_mut().rules.set(GameRule::MobGriefing, false);
    yard.world.spawn_with(entity_types::BREEZE_WIND_CHARGE, MIDDLE.up(0.5), &compound("{Motion:[0d,-0.7d,0d]}"));
    let draws = yard.draws(StreamName::Level, |yard| yard.run(1));
    let (rays, shuffle) = draws.split_at(16 * 16 * 16 - 14 * 14 * 14);
    assert!(rays.iter().all(|&draw| draw == Float));
    // A ball of the shortest rays has 90 cells, and one of the longest 600, before those that it only grazes.
    assert!((90..900).contains(&shuffle.len()));
    assert!(shuffle.iter().rev().zip(2..).all(|(&draw, left)| draw == Int(left)));
}

#[test]
fn fire_that_thaws_a_body_hisses() {
    for (frozen, floats) in [(0, 2), (50, 4)] {
        let mut yard = Yard::new();
        yard.world.set_block(MIDDLE.block(), blocks::FIRE);
        let villager = yard.summon(entity_types::VILLAGER, &format!("{{NoAI:1b,TicksFrozen:{frozen}}}"));
        assert_eq!(yard.draws(yard.stream_of(villager), |yard| yard.run(1))[1..], vec![Float; floats]);
    }
}
