//! A villager becoming a zombie villager, and its cure.

use std::ops::RangeInclusive;

use brain_core::{Compound, Random, Tag};
use brain_data::{Family, blocks, entity_types, items};
use brain_host::{
    BlockPos, Career, Difficulty, EntityEvent, EntityFlag, EntityId, EquipmentSlot, Event, Key, LevelEvent, Profession,
    Slot, StatusEffect, Uuid,
};

use super::{Zombie, outfit};
use crate::biome::VillagerType;
use crate::blocks::{BlockGetter, for_each_between};
use crate::click::Click;
use crate::cue::Cue;
use crate::saving::{self, Keys, flag};
use crate::state::ActiveEffect;
use crate::store::{Parts, Store};
use crate::{age, conversion, effects, minds, sounds, spawning, stacks};

/// What passes from a villager to a zombie villager and back, under the keys that both save it by.
const KEPT: [&str; 5] = ["VillagerData", IS_FINALIZED, "Xp", "Offers", "Gossips"];
/// Whether its type is settled, so that no biome changes it.
const IS_FINALIZED: &str = "VillagerDataFinalized";
const CURE_TICKS: RangeInclusive<i32> = 3600..=6000;
const NAUSEA_TICKS: u32 = 200;

/// The villager that a zombie villager was, and may be again.
#[derive(Clone, Debug)]
pub(in crate::species) struct FormerLife {
    saved: Compound,
    has_traded: bool,
    cure: Option<Cure>,
}

#[derive(Clone, Copy, Debug)]
struct Cure {
    ticks_left: i32,
    player: Option<Uuid>,
}

impl FormerLife {
    pub(super) fn random(random: &mut dyn Random) -> Self {
        use Profession::*;
        #[rustfmt::skip]
        const IN_THE_GAMES_ORDER: [Profession; 15] = [
            None, Armorer, Butcher, Cartographer, Cleric, Farmer, Fisherman, Fletcher, Leatherworker, Librarian, Mason,
            Nitwit, Shepherd, Toolsmith, Weaponsmith,
        ];
        let profession = IN_THE_GAMES_ORDER[random.index(IN_THE_GAMES_ORDER.len()).unwrap_or(0)];
        let data = Tag::compound([
            ("level", Tag::Int(1)),
            ("profession", Tag::String(profession.name().into())),
            ("type", Tag::String("minecraft:plains".into())),
        ]);
        let saved = Compound::from([
            ("VillagerData".into(), data),
            (IS_FINALIZED.into(), flag(false)),
            ("Xp".into(), Tag::Int(0)),
        ]);
        Self { saved, has_traded: false, cure: Option::None }
    }

    /// Whether it has traded or is being cured, and so must not despawn.
    pub(super) fn is_valued(&self) -> bool {
        self.has_traded || self.cure.is_some()
    }

    pub(in crate::species) fn is_being_cured(&self) -> bool {
        self.cure.is_some()
    }

    /// The clothes that it wears.
    pub(in crate::species) fn looks(&self) -> (VillagerType, Career) {
        let data = Keys(&self.saved).compound("VillagerData");
        let text = |key| data?.text(key);
        let mut career = Career::new(text("profession").and_then(Profession::named).unwrap_or(Profession::None));
        career.level = data.and_then(|data| data.int("level")).map_or(1, |level| level.clamp(1, 5) as u8);
        (text("type").and_then(VillagerType::named).unwrap_or(VillagerType::Plains), career)
    }

    pub(super) fn save(&self, saved: &mut Compound) {
        saved.extend(self.saved.clone());
        saved.insert("ConversionTime".into(), Tag::Int(self.cure.map_or(-1, |cure| cure.ticks_left)));
        let player = self.cure.and_then(|cure| cure.player);
        saved.extend(player.map(|player| ("ConversionPlayer".into(), Tag::IntArray(player.to_ints().into()))));
    }

    fn settle_type(&mut self, variant: VillagerType) {
        let data = Tag::compound([("type", Tag::String(variant.name().into()))]);
        self.take_over(&Compound::from([("VillagerData".into(), data)]));
    }

    fn take_over(&mut self, from: &Compound) {
        if from.contains_key("VillagerData") {
            self.saved.insert(IS_FINALIZED.into(), flag(true));
        }
        let kept = KEPT.into_iter().filter_map(|key| Some((key.to_owned(), from.get(key)?.clone())));
        saving::overlay(&mut self.saved, &kept.collect());
        self.has_traded = Keys(&self.saved).int("Xp").is_some_and(|experience| experience != 0);
    }
}

fn former_life(store: &mut impl Store, id: EntityId) -> Option<&mut FormerLife> {
    store.body_mut(id).own.get_mut::<Zombie>()?.former_life.as_deref_mut()
}

pub(super) fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
    let Some(life) = former_life(store, id) else { return };
    life.take_over(keys.0);
    match keys.int("ConversionTime") {
        Some(ticks_left @ 0..) => begin_cure(store, id, Cure { ticks_left, player: keys.uuid("ConversionPlayer") }),
        Some(_) => life.cure = None,
        None => {}
    }
}

/// Gives a zombie villager its biome's type, unless it came with one.
pub(super) fn dress_for_biome(store: &mut impl Store, id: EntityId) {
    let variant = store.biome(store.facts(id).block()).villager;
    if let Some(life) = former_life(store, id).filter(|life| Keys(&life.saved).flag(IS_FINALIZED) != Some(true)) {
        life.settle_type(variant);
    }
}

/// Whether a zombie infects what it has killed: a villager, always on hard and half of the time on normal.
pub(super) fn takes_hold(store: &mut impl Store, zombie: EntityId, victim: EntityId) -> bool {
    store.body(victim).record.id == entity_types::VILLAGER
        && match store.level().info.difficulty {
            Difficulty::Hard => true,
            Difficulty::Normal => !store.body_mut(zombie).random.boolean(),
            _ => false,
        }
}

pub(super) fn infect(store: &mut impl Store, zombie: EntityId, villager: EntityId) {
    let saved = saving::save(store, villager);
    let new = conversion::convert_with_gear(store, villager, entity_types::ZOMBIE_VILLAGER);
    spawning::set_up_as_any_mob(store, new);
    outfit::roll_door_breaking(store, new);
    outfit::roll_attributes(store, new, outfit::Occasion::Conversion);
    if let Some(life) = former_life(store, new) {
        life.take_over(&saved);
    }
    sounds::announce(store, zombie, LevelEvent::ZombieInfected);
}

/// A golden apple begins the cure of one that has weakness.
pub(super) fn offer_cure(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    if former_life(store, id).is_none() || !click.holds(store, items::GOLDEN_APPLE) {
        return false;
    }
    if store.body(id).level_of(StatusEffect::Weakness).is_some() {
        click.spend(store);
        let ticks_left = store.body_mut(id).random.between(CURE_TICKS);
        begin_cure(store, id, Cure { ticks_left, player: Some(store.body(click.player).uuid()) });
    }
    true
}

fn begin_cure(store: &mut impl Store, id: EntityId, cure: Cure) {
    let Some(life) = former_life(store, id) else { return };
    life.cure = Some(cure);
    effects::clear(store, id, Some(StatusEffect::Weakness));
    let ticks = Some(cure.ticks_left.unsigned_abs());
    effects::give(store, id, ActiveEffect { effect: StatusEffect::Strength, amplifier: 0, ticks });
    store.level_mut().cue(Cue::Entity(id, EntityEvent::CureBegins));
}

pub(super) fn advance_cure(store: &mut impl Store, id: EntityId) {
    let Some(mut cure) = former_life(store, id).and_then(|life| life.cure) else { return };
    cure.ticks_left -= progress(store, id);
    let variant = (cure.ticks_left <= 0).then(|| store.biome(store.facts(id).block()).villager);
    let Some(life) = former_life(store, id) else { return };
    life.cure = Some(cure);
    if let Some(variant) = variant {
        // As in 26.1.2, the new villager's set-up replaces the type that it had.
        life.settle_type(variant);
        let saved = life.saved.clone();
        recover(store, id, &saved, cure.player);
    }
}

/// In one tick of a hundred, each of the first 14 iron bars and halves of beds nearby may add a tick.
fn progress(store: &mut impl Store, id: EntityId) -> i32 {
    const MOST_AIDS: u32 = 14;
    let Parts { body, blocks, .. } = store.parts(id);
    if body.random.float() >= 0.01 {
        return 1;
    }
    let ([x, y, z], mut aids) = (body.facts.position.to_array().map(|coordinate| coordinate as i32), 0);
    let middle = BlockPos::new(x, y, z);
    for_each_between(middle.offset(-4, -4, -4), middle.offset(3, 3, 3), |pos| {
        let state = blocks.state(pos);
        aids += u32::from(state.block() == blocks::IRON_BARS || state.is_a(Family::Bed));
    });
    1 + (0..aids.min(MOST_AIDS)).filter(|_| body.random.float() < 0.3).count() as i32
}

/// What is bound to it goes into the villager's inventory, and what it picked up is dropped. The rest is lost with it.
fn shed_gear(store: &mut impl Store, id: EntityId, villager: EntityId) {
    use EquipmentSlot::{Chest, Feet, Head, Legs, MainHand, OffHand};
    // Armor comes first, since it takes its pocket from a hand's item.
    for (slot, pocket) in [(Feet, 0), (Legs, 1), (Chest, 2), (Head, 3), (MainHand, 0), (OffHand, 1)] {
        let pocket = Slot::Inventory(villager, pocket);
        if is_bound(store, id, slot)
            && stacks::stack(store, pocket).is_none()
            && let Some(stack) = stacks::take(store, Slot::Equipment(id, slot), u32::MAX)
        {
            stacks::put(store, pocket, &stack);
        }
    }
    for &slot in EquipmentSlot::ALL {
        let is_sure_drop = store.body(id).living.as_ref().is_some_and(|living| living.belongings.is_sure_drop(slot));
        if is_sure_drop && !is_bound(store, id, slot) {
            stacks::spill(store, id, Slot::Equipment(id, slot));
        }
    }
}

fn is_bound(store: &impl Store, id: EntityId, slot: EquipmentSlot) -> bool {
    store.body(id).equipped(slot).is_some_and(|stack| stack.enchantment_level("binding_curse") > 0)
}

fn recover(store: &mut impl Store, id: EntityId, former_life: &Compound, player: Option<Uuid>) {
    let was_baby = store.facts(id).has(EntityFlag::Baby);
    let villager = spawning::make(store, entity_types::VILLAGER, store.facts(id).position);
    shed_gear(store, id, villager);
    conversion::replace(store, id, villager);
    if was_baby {
        age::make_newborn(store, villager);
    }
    spawning::set_up_as_any_mob(store, villager);
    saving::load(store, villager, former_life);
    minds::tell(store, villager, Event::Cured(player.and_then(|player| store.level().by_uuid(player))));
    let nausea = ActiveEffect { effect: StatusEffect::Nausea, amplifier: 0, ticks: Some(NAUSEA_TICKS) };
    effects::give(store, villager, nausea);
    sounds::announce(store, villager, LevelEvent::ZombieCured);
}
