//! A small place with something in it for every behavior of one kind of mob.

use std::sync::LazyLock;

use brain_host::*;
use brain_testkit::{Floor, PathAnswer, TestEntity, TestOffer, TestWorld, blocks, stack};

use super::dice::{Dice, EXTENT, GROUND};

/// What a kind of mob takes an interest in.
pub(super) struct Tastes {
    pub(super) items: &'static [&'static str],
    company: &'static [&'static str],
}

pub(super) fn tastes(mob: &str) -> Tastes {
    let (items, company): (&[_], &[_]) = match mob {
        "allay" => (&["apple", "amethyst_shard"], &["cow"]),
        "armadillo" => (&["spider_eye"], &["zombie", "cow"]),
        "axolotl" => (&["tropical_fish_bucket"], &["cod", "drowned"]),
        "breeze" => (&["apple"], &["iron_golem", "skeleton"]),
        "camel" | "camel_husk" => (&["cactus", "rabbit_foot"], &["husk"]),
        "chicken" | "cow" | "pig" | "sheep" => (&["wheat", "carrot", "wheat_seeds", "carrot_on_a_stick"], &["zombie"]),
        "husk" | "zombie" | "zombie_villager" | "zombified_piglin" => {
            (&["golden_spear", "golden_helmet", "egg"], &["villager", "iron_golem", "turtle"])
        }
        "iron_golem" => (&["iron_ingot"], &["zombie", "villager", "copper_golem"]),
        "magma_cube" | "slime" => (&["apple"], &["iron_golem"]),
        "frog" | "tadpole" => (&["slime_ball"], &["slime", "magma_cube"]),
        "goat" => (&["wheat"], &["cow"]),
        "happy_ghast" => (&["snowball", "red_harness"], &["cow"]),
        "hoglin" | "zoglin" => (&["crimson_fungus"], &["piglin", "cow"]),
        "nautilus" | "zombie_nautilus" => (&["cod", "pufferfish"], &["pufferfish", "drowned"]),
        "piglin" | "piglin_brute" => (
            &["gold_ingot", "golden_spear", "crossbow", "golden_helmet", "porkchop"],
            &["hoglin", "hoglin", "piglin", "wither_skeleton", "zombified_piglin"],
        ),
        "sniffer" => (&["torchflower_seeds"], &["cow"]),
        "villager" => (&["bread", "wheat", "wheat_seeds", "bone_meal", "emerald"], &["cat", "cat", "zombie"]),
        _ => (&["apple", "carved_pumpkin"], &["cow", "skeleton"]),
    };
    Tastes { items, company }
}

static AIR: LazyLock<Block> = LazyLock::new(blocks::air);
static SOIL: LazyLock<Block> = LazyLock::new(|| {
    let mut soil = blocks::grass();
    soil.keys.set(BlockKey::SnifferDiggableBlock, true);
    soil
});

/// The block at a position outside the scene, where nothing ever changes.
pub(super) fn outskirts(pos: BlockPos) -> Option<Block> {
    let is_inside =
        -EXTENT <= pos.x && pos.x <= EXTENT && -EXTENT <= pos.z && pos.z <= EXTENT && pos.y.abs_diff(GROUND + 1) <= 2;
    if is_inside { None } else { Some(if pos.y < GROUND { *SOIL } else { *AIR }) }
}

pub(super) fn build(mob: &str, dice: &mut Dice) -> TestWorld {
    const HOURS: &[i64] = &[100, 1950, 3000, 8950, 10_000, 11_950, 23_900];
    let mut world = TestWorld::new().at_time(48_000 + dice.pick(HOURS));
    world.floor = Some(Floor { block: *SOIL, top: GROUND - 1 });
    world.strikes_hurt = true;
    if mob == "husk" {
        world.info.difficulty = Difficulty::Hard;
        world.set_block(dice.block(), blocks::cube(BlockKey::TurtleEgg));
    }
    add_landscape(&mut world, mob, dice);
    if ["iron_golem", "villager", "zombie"].contains(&mob) {
        add_village(&mut world, dice);
    }
    add_bodies(&mut world, mob, dice);
    world
}

fn add_landscape(world: &mut TestWorld, mob: &str, dice: &mut Dice) {
    let at = |x, up, z| BlockPos::new(x, GROUND + up, z);
    if ["axolotl", "nautilus", "tadpole", "zombie_nautilus"].contains(&mob) && !dice.one_in(4) {
        world.fill(at(-EXTENT, -1, -EXTENT), at(EXTENT - 3, 2, EXTENT), blocks::water());
    } else {
        world.fill(at(-EXTENT, -1, -EXTENT), at(-3, dice.below(2) - 1, -3), blocks::water());
    }
    world.fill(at(3, 3, 3), at(EXTENT, 3, EXTENT), blocks::stone());
    for _ in 0..6 {
        world.set_block(dice.block(), blocks::door());
        world.set_block(dice.block(), dice.pick(&[blocks::stone(), blocks::slab(), blocks::lava()]));
    }
    for _ in 0..4 {
        world.set_block(dice.block(), blocks::cube(dice.key::<BlockKey>()));
    }
    for is_copper in [true, true, false, false] {
        let pos = dice.block();
        world.add_chest(pos, (!dice.one_in(3)).then(|| stack("apple", 40)));
        if is_copper {
            world.set_block(pos, blocks::cube(BlockKey::CopperChests));
        }
    }
}

fn add_village(world: &mut TestWorld, dice: &mut Dice) {
    use PoiKind::*;
    for _ in 0..12 {
        let pos = dice.block();
        world.set_block(pos.below(), blocks::farmland());
        world.set_block(pos, dice.pick(&[blocks::young_wheat(), blocks::ripe_wheat(), blocks::air()]));
    }
    for kind in [Meeting, Farmer, Farmer, Mason, Cleric, Home, Home, Home, Home, Home, Home, Home] {
        if !dice.one_in(6) {
            world.add_poi(dice.block(), kind);
        }
    }
}

fn add_bodies(world: &mut TestWorld, mob: &str, dice: &mut Dice) {
    let Tastes { items, company } = tastes(mob);
    let kin = if mob == "villager" { 5 } else { 3 };
    let stranger = dice.pick(&Vec::from_iter(crate::saving::MOBS.iter().map(|kind| kind.id())));
    let others = [dice.pick(company), dice.pick(company), stranger, "player", "player"];
    let cast: Vec<_> = std::iter::repeat_n(mob, kin).chain(others.into_iter().filter(|_| !dice.one_in(3))).collect();
    for (index, name) in cast.into_iter().enumerate() {
        let mut body = TestEntity::named(name).in_block(dice.block());
        if index > 1 && name != "player" && dice.one_in(2) {
            body = body.baby();
        }
        if dice.one_in(2) {
            body = body.holding(stack(dice.pick(items), 1));
        }
        if name == "villager" {
            body = employed(body, dice).carrying(items.iter().map(|item| stack(item, 1 + dice.below(30) as u32)));
        }
        body.facts.flags.set(EntityFlag::InLove, dice.one_in(2));
        body.body.flags = body.body.flags.union([BodyFlag::LeftHorn, BodyFlag::BreaksDoors, BodyFlag::HitWall].into());
        if dice.one_in(5) {
            body.navigation.answer = PathAnswer::Partial;
        }
        if name == "player" && dice.one_in(2) {
            body = body.with_status(StatusEffect::HeroOfTheVillage);
        }
        body.body.ticks_lived = dice.below(2000);
        world.spawn(body);
    }
}

fn employed(mut body: TestEntity, dice: &mut Dice) -> TestEntity {
    use Profession::*;
    let mut career = Career::new(dice.pick(&[None, None, Farmer, Farmer, Mason, Nitwit]));
    career.experience = dice.below(3);
    body.career = Some(career);
    body.offering(TestOffer::new(stack("emerald", 1), stack("bread", 6)).used(3))
}
