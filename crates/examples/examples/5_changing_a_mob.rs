//! Changing a vanilla mob by the names in its table: a farm goat that never rams, and eats from the server's trough.
//!
//! The trough is no part of the seam. The server names a game of its own, whose host type carries it, and the same
//! table then holds the game's behaviors and the server's.

use std::cell::Cell;
use std::rc::Rc;

use brain_behaviors::OneShot;
use brain_body::species::player;
use brain_body::{Store, saving, spawning, stacks};
use brain_core::vanilla::memories::{RAM_COOLDOWN_TICKS, TEMPTING_PLAYER, WALK_TARGET};
use brain_core::vanilla::sensors::{FOOD_TEMPTATIONS, NEAREST_ITEMS};
use brain_core::*;
use brain_data::{ItemStack, entity_types, items};
use brain_host::{
    BlockPos, EntityId, EquipmentSlot, Event, Host, Interaction, ItemId, ItemKey, Level, Minecraft, MobContext, Slot,
    Sound, Think, Vec3, WalkTarget,
};
use brain_mobs::{Mind, MobRegistry};
use brain_sensors::food_temptations;
use examples::blocks::{Blocks, GROUND};
use examples::minds::Minds;
use examples::pasture::Pasture;

struct Trough {
    block: BlockPos,
    portions: Cell<u32>,
}

struct FarmHost<'a> {
    seam: &'a mut dyn Host,
    trough: &'a Trough,
}

struct Farm;

impl Embedding for Farm {
    type Inner = Minecraft;
    type Host<'a> = FarmHost<'a>;

    fn inner_host<'b>(host: &'b mut FarmHost<'_>) -> &'b mut dyn Host {
        host.seam
    }
}

const FULL_TROUGH: Memory<BlockPos> = Memory::new("farm:full_trough");
const CHEWING: Memory<()> = Memory::new("farm:chewing");
/// Saved with the game's own memories, and loaded with them.
const MEALS: Memory<i32> = Memory::saved("farm:meals");

fn farm_goat(goat: Table<Farm>) -> Table<Farm> {
    let nose = Sensor::<Farm>::new(SensorType::new("farm:nose"), |cx| {
        let trough = &cx.host.trough;
        cx.memories.set_or_erase(FULL_TROUGH, (trough.portions.get() > 0).then_some(trough.block));
    });
    let eat = OneShot::<Farm>::new("EatFromTrough").present(FULL_TROUGH).registered(MEALS).absent(CHEWING);
    let eat = eat.run(|cx, trough, meals| {
        // `inner` is the same context as the game's behaviors get it.
        if !cx.inner::<Minecraft>().is_near(trough, 2.0) {
            cx.set(WALK_TARGET, WalkTarget::new(trough, 1.0));
            return true;
        }
        let Some(left) = cx.host.trough.portions.get().checked_sub(1) else { return cx.refuse("came too late") };
        cx.host.trough.portions.set(left);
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

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut mobs = MobRegistry::<Farm>::embedded();
    mobs.edit("goat", |table, _| farm_goat(table))?;
    let typo = mobs.edit("goat", |table, _| table.remove_behavior("Swimm")).expect_err("there is no such behavior");
    println!("A wrong name is refused: {typo}");

    let trough = Rc::new(Trough { block: BlockPos::new(6, GROUND, 6), portions: Cell::new(3) });
    let pasture = &mut Pasture::new(Blocks::yard(12), FarmMinds { mobs, trough: Rc::clone(&trough) }, 1);
    let goat = spawning::spawn(pasture, entity_types::GOAT, Vec3::new(0.5, 64.0, 0.5));

    let farmer = join_holding(pasture, items::WHEAT);
    for _ in 0..6500 {
        pasture.tick();
        assert!(!pasture.body(farmer).is_wounded(), "it rams nobody");
    }
    assert_eq!(recall(pasture, goat, TEMPTING_PLAYER), None, "wheat leaves it cold");
    let baker = join_holding(pasture, items::BREAD);
    (0..20).for_each(|_| pasture.tick());
    assert_eq!(recall(pasture, goat, TEMPTING_PLAYER), Some(baker), "bread tempts it");

    let saved = saving::save(pasture, goat);
    println!("Saved: {}", serde_json::to_string(&saved["Brain"])?);
    spawning::unload(pasture, goat);
    let loaded = spawning::spawn_saved(pasture, entity_types::GOAT, pasture.facts(goat).position, &saved);
    assert_eq!((recall(pasture, loaded, MEALS), trough.portions.get()), (Some(3), 0));
    Ok(())
}

fn join_holding(pasture: &mut Pasture<FarmMinds>, item: ItemId) -> EntityId {
    let player = player::join(pasture, "Alex", Vec3::new(2.5, 64.0, 6.5));
    stacks::put(pasture, Slot::Equipment(player, EquipmentSlot::MainHand), &ItemStack::new(item, 1));
    player
}

fn recall<T: MemoryValue + Copy>(pasture: &mut Pasture<FarmMinds>, mob: EntityId, memory: Memory<T>) -> Option<T> {
    pasture.mind(mob)?.mind.brain().memories().get(memory).copied()
}

struct FarmMinds {
    mobs: MobRegistry<Farm>,
    trough: Rc<Trough>,
}

impl Minds for FarmMinds {
    type Mind = FarmMind;

    fn make(&self, kind: &str, seed: u64, seam: &mut dyn Host) -> Option<FarmMind> {
        let host = &mut FarmHost { seam, trough: &self.trough };
        let mind = self.mobs.create(kind, seed, host).ok()?;
        Some(FarmMind { mind, trough: Rc::clone(&self.trough) })
    }
}

/// A body calls its mind with the seam alone, so this adds the trough on the way.
struct FarmMind {
    mind: Mind<Farm>,
    trough: Rc<Trough>,
}

impl Think for FarmMind {
    fn begin_tick(&mut self, seam: &mut dyn Host) {
        self.mind.begin_tick(&mut FarmHost { seam, trough: &self.trough });
    }

    fn think(&mut self, seam: &mut dyn Host) {
        self.mind.think(&mut FarmHost { seam, trough: &self.trough });
    }

    fn end_tick(&mut self, seam: &mut dyn Host) {
        self.mind.end_tick(&mut FarmHost { seam, trough: &self.trough });
    }

    fn handle(&mut self, seam: &mut dyn Host, event: Event) {
        self.mind.handle(&mut FarmHost { seam, trough: &self.trough }, event);
    }

    fn interact(&mut self, seam: &mut dyn Host, player: EntityId, hand: EquipmentSlot) -> Interaction {
        self.mind.interact(&mut FarmHost { seam, trough: &self.trough }, player, hand)
    }

    fn ambient_sound(&mut self, seam: &mut dyn Host) -> Option<Sound> {
        self.mind.ambient_sound(&mut FarmHost { seam, trough: &self.trough })
    }

    fn save(&self, level: &dyn Level) -> Compound {
        self.mind.save(level)
    }

    fn load(&mut self, seam: &mut dyn Host, saved: &Compound) -> Vec<LoadProblem> {
        self.mind.load(&mut FarmHost { seam, trough: &self.trough }, saved)
    }
}
