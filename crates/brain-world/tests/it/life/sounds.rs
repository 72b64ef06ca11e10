//! Sounds, by their ids.

use brain_body::damage;
use brain_core::Random;
use brain_data::{blocks, damage_types, entity_types, items};
use brain_host::{BlockPos, SoundCategory};
use brain_world::{Change, Fill, Region, SoundEvent, Store};

use super::yard::{MIDDLE, Yard, compound};

fn events(yard: &Yard) -> Vec<SoundEvent> {
    let sound = |change: &Change| if let Change::Sound(sound) = change { Some(*sound) } else { None };
    yard.world.level().changes.iter().filter_map(sound).collect()
}

fn pave(yard: &mut Yard, block: brain_data::BlockId, y: i32) {
    yard.world.fill(&Fill::new(Region::between(BlockPos::new(-20, y, -20), BlockPos::new(20, y, 20)), block));
}

#[test]
fn the_ambient_sound_comes_in_the_second_tick_at_the_earliest() {
    let mut yard = Yard::new();
    let mut early = 0;
    for _ in 0..3000 {
        let goat = yard.summon(entity_types::GOAT, "{NoAI:1b}");
        let mut random = yard.body(goat).random.clone();
        let second_draw = [(); 2].map(|()| random.int_below(1000))[1];
        assert_eq!(yard.listen(1), [""; 0]);
        assert_eq!(yard.listen(1).len(), usize::from(second_draw == 0));
        early += usize::from(second_draw == 0);
        yard.world.remove(goat);
    }
    assert!(early > 0);
}

#[test]
fn a_goat_is_quiet_for_121_ticks_after_each_bleat() {
    let mut yard = Yard::new();
    yard.summon(entity_types::GOAT, "{NoAI:1b}");
    let bleats: Vec<_> = (0..30_000).filter(|_| !yard.listen(1).is_empty()).collect();
    let shortest = bleats.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap();
    assert!((122..132).contains(&shortest), "{shortest}");
}

#[test]
fn each_kind_has_its_ambient_hurt_and_death_sounds() {
    for (name, data, prefix, ambient, hurt, death) in [
        ("allay", "", "allay", "ambient_without_item", "hurt", "death"),
        ("allay", r#"equipment:{mainhand:{id:"stick"}},"#, "allay", "ambient_with_item", "hurt", "death"),
        ("armadillo", "", "armadillo", "ambient", "hurt", "death"),
        ("armadillo", r#"state:"scared","#, "armadillo", "", "hurt_reduced", "death"),
        ("axolotl", "", "axolotl", "idle_air", "hurt", "death"),
        ("breeze", "", "breeze", "", "hurt", "death"),
        ("camel", "", "camel", "ambient", "hurt", "death"),
        ("camel_husk", "", "camel_husk", "ambient", "hurt", "death"),
        ("copper_golem", r#"weather_state:"exposed","#, "copper_golem", "", "hurt", "death"),
        ("copper_golem", r#"weather_state:"weathered","#, "copper_golem_weathered", "", "hurt", "death"),
        ("frog", "", "frog", "ambient", "hurt", "death"),
        ("goat", "IsScreamingGoat:1b,", "goat.screaming", "ambient", "hurt", "death"),
        ("happy_ghast", "", "happy_ghast", "ambient", "hurt", "death"),
        ("happy_ghast", "Age:-9000,", "ghastling", "ambient", "hurt", "death"),
        ("hoglin", "", "hoglin", "ambient", "hurt", "death"),
        ("nautilus", "Age:-9000,", "baby_nautilus", "ambient_land", "hurt_land", "death_land"),
        ("piglin", "", "piglin", "ambient", "hurt", "death"),
        ("piglin_brute", "", "piglin_brute", "ambient", "hurt", "death"),
        ("sniffer", "", "sniffer", "idle", "hurt", "death"),
        ("villager", "", "villager", "ambient", "hurt", "death"),
        ("warden", "", "warden", "ambient", "hurt", "death"),
        ("zoglin", "", "zoglin", "ambient", "hurt", "death"),
        ("zombie_nautilus", "", "zombie_nautilus", "ambient_land", "hurt_land", "death_land"),
    ] {
        let mut yard = Yard::new();
        yard.world.set_clock(18_000);
        let mob = yard.summon(yard.kind(name), &format!("{{{data}NoAI:1b}}"));
        let mut heard = yard.listen(200);
        heard.dedup();
        yard.world.drain_changes().for_each(drop);
        damage::suffer(&mut yard.world, mob, damage_types::GENERIC, 2.0);
        heard.extend(yard.sounds());
        yard.run(15);
        yard.world.drain_changes().for_each(drop);
        damage::kill(&mut yard.world, mob);
        heard.extend(yard.sounds());
        let expected = [ambient, hurt, death].into_iter().filter(|sound| !sound.is_empty());
        assert_eq!(heard, expected.map(|sound| format!("entity.{prefix}.{sound}")).collect::<Vec<_>>());
    }
}

#[test]
fn a_voice_has_its_mobs_volume_category_and_age() {
    for (name, data, volume, category, pitches) in [
        ("allay", "{}", 0.4, SoundCategory::Neutral, 0.8..=1.2),
        ("camel", "{Age:-99}", 0.8, SoundCategory::Neutral, 1.3..=1.7),
        ("happy_ghast", "{}", 4.0, SoundCategory::Neutral, 1.0..=1.0),
        ("hoglin", "{}", 1.0, SoundCategory::Hostile, 0.8..=1.2),
    ] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), data);
        damage::suffer(&mut yard.world, mob, damage_types::GENERIC, 1.0);
        let cry = events(&yard)[0];
        assert_eq!((cry.source, cry.position, cry.volume, cry.category), (Some(mob), MIDDLE, volume, category));
        assert!(pitches.contains(&cry.pitch), "{name}");
    }
}

#[test]
fn a_silent_mob_draws_as_any_other() {
    let [loud, silent] = ["{}", "{Silent:1b}"].map(|data| {
        let mut yard = Yard::new();
        let goat = yard.summon(entity_types::GOAT, data);
        (yard.listen(400).is_empty(), yard.body(goat).random.state())
    });
    assert_eq!((loud.0, silent.0, loud.1), (false, true, silent.1));
}

#[test]
fn steps_sound_by_kind_and_floor() {
    for (name, floor, step, volume) in [
        ("villager", blocks::OAK_PLANKS, "block.wood.step", 0.15),
        ("goat", blocks::STONE, "entity.goat.step", 0.15),
        ("camel_husk", blocks::SAND, "entity.camel_husk.step_sand", 0.4),
        ("camel", blocks::STONE, "entity.camel.step", 1.0),
        ("piglin", blocks::AMETHYST_BLOCK, "entity.piglin.step", 0.15),
    ] {
        let mut yard = Yard::new();
        pave(&mut yard, blocks::STONE, 62);
        pave(&mut yard, floor, 63);
        yard.world.info_mut().time = 100;
        yard.summon(yard.kind(name), "{IsImmuneToZombification:1b}");
        let mut heard = Vec::new();
        for _ in 0..1500 {
            yard.run(1);
            heard.extend(events(&yard).iter().map(|sound| (sound.id, sound.volume)));
        }
        assert!(heard.contains(&(step, volume)), "{name}: {heard:?}");
        let chimes = heard.iter().any(|sound| sound.0 == "block.amethyst_block.chime");
        assert_eq!(chimes, floor == blocks::AMETHYST_BLOCK);
    }
}

#[test]
fn a_fall_sounds_by_its_harm_and_its_floor() {
    for (name, height, expected) in [
        ("villager", 5.5, "entity.generic.small_fall block.stone.fall entity.villager.hurt"),
        ("piglin", 9.5, "entity.hostile.big_fall block.stone.fall entity.piglin.hurt"),
        ("camel", 9.5, "entity.horse.land block.stone.fall entity.camel.hurt"),
        ("breeze", 5.5, "entity.breeze.land"),
    ] {
        let mut yard = Yard::new();
        yard.world.remove(yard.player);
        yard.world.spawn_with(yard.kind(name), MIDDLE.up(height), &compound("{}"));
        let mut heard = yard.listen(20);
        heard.retain(|sound| !sound.ends_with(".ambient") && !sound.ends_with(".step"));
        assert_eq!(heard.join(" "), expected);
    }
}

#[test]
fn water_sounds_by_kind() {
    for (name, splash, swim) in [
        ("goat", "entity.generic.splash", "entity.generic.swim"),
        ("piglin", "entity.hostile.splash", "entity.hostile.swim"),
        ("axolotl", "entity.axolotl.splash", "entity.axolotl.swim"),
        ("tadpole", "entity.generic.splash", "entity.fish.swim"),
        ("nautilus", "entity.generic.splash", "entity.nautilus.swim"),
    ] {
        let mut yard = Yard::new();
        (64..68).for_each(|y| pave(&mut yard, blocks::WATER, y));
        let mob = yard.world.spawn_with(yard.kind(name), MIDDLE.up(5.0), &compound("{}"));
        let mut heard = yard.listen(20);
        for _ in 0..40 {
            yard.world.body_mut(mob).steering.velocity.x = 0.2;
            heard.extend(yard.listen(1));
        }
        assert!(heard.contains(&splash) && heard.contains(&swim), "{name}: {heard:?}");
    }
}

#[test]
fn each_kind_eats_in_its_own_way() {
    for (name, food, expected) in [
        ("armadillo", items::SPIDER_EYE, "entity.armadillo.eat"),
        ("frog", items::SLIME_BALL, "entity.frog.eat"),
        ("goat", items::WHEAT, "entity.goat.eat"),
        ("sniffer", items::TORCHFLOWER_SEEDS, "entity.sniffer.eat entity.sniffer.eat"),
        ("hoglin", items::CRIMSON_FUNGUS, ""),
        ("tadpole", items::SLIME_BALL, ""),
    ] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), "{}");
        assert!(yard.give(mob, food));
        assert_eq!(yard.sounds().join(" "), expected);
    }
}
