//! Changing a vanilla mob by the names in its table: a farm goat that never rams, and eats from the server's trough.
//!
//! The trough is no part of the seam. The server names a game of its own, whose host type carries it, and the same
//! table then holds the game's behaviors and the server's.

use brain_behaviors::OneShot;
use brain_core::vanilla::memories::{RAM_COOLDOWN_TICKS, TEMPTING_PLAYER, WALK_TARGET};
use brain_core::vanilla::sensors::{FOOD_TEMPTATIONS, NEAREST_ITEMS};
use brain_core::*;
use brain_host::{
    BlockPos, EntityId, Event, Host, ItemId, ItemKey, Minecraft, MobContext, SpawnReason, Vec3, WalkTarget,
};
use brain_mobs::{Mind, MobRegistry};
use brain_sensors::food_temptations;
use examples::blocks::{Blocks, GROUND};
use examples::figure::Figure;
use examples::pasture::{Pasture, PastureHost};

struct Trough {
    block: BlockPos,
    portions: u32,
}

struct FarmHost<'a> {
    seam: PastureHost<'a>,
    trough: &'a mut Trough,
}

struct Farm;

impl Embedding for Farm {
    type Inner = Minecraft;
    type Host<'a> = FarmHost<'a>;

    fn inner_host<'b>(host: &'b mut FarmHost<'_>) -> &'b mut dyn Host {
        &mut host.seam
    }
}

const FULL_TROUGH: Memory<BlockPos> = Memory::new("farm:full_trough");
const CHEWING: Memory<()> = Memory::new("farm:chewing");
/// Saved with the game's own memories, and loaded with them.
const MEALS: Memory<i32> = Memory::saved("farm:meals");

fn farm_goat(goat: Table<Farm>) -> Table<Farm> {
    let nose = Sensor::<Farm>::new(SensorType::new("farm:nose"), |cx| {
        let trough = &cx.host.trough;
        cx.memories.set_or_erase(FULL_TROUGH, (trough.portions > 0).then_some(trough.block));
    });
    let eat = OneShot::<Farm>::new("EatFromTrough").present(FULL_TROUGH).registered(MEALS).absent(CHEWING);
    let eat = eat.run(|cx, trough, meals| {
        // `inner` is the same context as the game's behaviors get it.
        if !cx.inner::<Minecraft>().is_near(trough, 2.0) {
            cx.set(WALK_TARGET, WalkTarget::new(trough, 1.0));
            return true;
        }
        let Some(left) = cx.host.trough.portions.checked_sub(1) else { return cx.refuse("came too late") };
        cx.host.trough.portions = left;
        cx.set(MEALS, meals.unwrap_or(0) + 1);
        cx.set_for(CHEWING, (), 100);
        println!("{:>5}  eats, and leaves {left}", cx.now());
        true
    });
    // Merely removing the preparation would strand the goat in `ram`, which it leaves only with a new cooldown.
    let calm_down = OneShot::<Farm>::new("CalmDown").absent(RAM_COOLDOWN_TICKS).run(|cx| {
        cx.set(RAM_COOLDOWN_TICKS, 6000);
        println!("{:>5}  thinks better of ramming", cx.now());
        true
    });
    goat.sensors([nose.registers(FULL_TROUGH)])
        .replace_sensor(FOOD_TEMPTATIONS, food_temptations(ItemKey::Bread).embed())
        .remove_sensor(NEAREST_ITEMS)
        .add_behavior(Activity::IDLE, 0, eat)
        .replace_behavior("PrepareRamNearestTarget", calm_down)
        .remove_behavior("RandomStroll")
}

fn host<'a>(pasture: &'a mut Pasture, trough: &'a mut Trough, goat: EntityId) -> FarmHost<'a> {
    FarmHost { seam: pasture.host(goat).expect("the goat is there"), trough }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut mobs = MobRegistry::<Farm>::embedded();
    mobs.edit("goat", |table, _| farm_goat(table))?;
    let typo = mobs.edit("goat", |table, _| table.remove_behavior("Swimm")).expect_err("there is no such behavior");
    println!("A wrong name is refused: {typo}");

    let mut pasture = Pasture::new(Blocks::yard(12), 1);
    let mut trough = Trough { block: BlockPos::new(6, GROUND, 6), portions: 3 };
    let goat = pasture.add(Figure::new("goat", Vec3::new(0.5, 64.0, 0.5)), SpawnReason::Natural);
    let mut mind = mobs.create("goat", 1, &mut host(&mut pasture, &mut trough, goat))?;
    mind.handle(&mut host(&mut pasture, &mut trough, goat), Event::Spawned(SpawnReason::Natural));
    let mut run = |mind: &mut Mind<Farm>, pasture: &mut Pasture, ticks| {
        for _ in 0..ticks {
            pasture.time += 1;
            let host = &mut host(pasture, &mut trough, goat);
            mind.begin_tick(host);
            mind.think(host);
            host.seam.move_body();
            mind.end_tick(host);
        }
    };

    let player = |item, names| Figure::new("player", Vec3::new(2.5, 64.0, 6.5)).holding(ItemId(item), names);
    let farmer = pasture.add(player(1, &["minecraft:wheat", "#minecraft:goat_food"]), SpawnReason::Natural);
    run(&mut mind, &mut pasture, 6500);
    assert_eq!(pasture.animals[&farmer].figure.health, 20.0, "it has rammed nobody");
    assert!(!mind.brain().memories().has(TEMPTING_PLAYER), "wheat leaves it cold");
    let baker = pasture.add(player(2, &["minecraft:bread"]), SpawnReason::Natural);
    run(&mut mind, &mut pasture, 20);
    assert_eq!(mind.brain().memories().get(TEMPTING_PLAYER), Some(&baker), "bread tempts it");

    let host = &mut host(&mut pasture, &mut trough, goat);
    let saved = serde_json::to_string(&mind.save(&host.seam))?;
    println!("Saved: {saved}");
    let (loaded, problems) = mobs.load("goat", &serde_json::from_str(&saved)?, 2, host)?;
    assert_eq!((loaded.brain().memories().get(MEALS), problems.len(), host.trough.portions), (Some(&3), 0, 0));
    Ok(())
}
