//! What a table does to the stacks that it makes.

use brain_core::{Random, Tag};
use serde::Deserialize;

use super::condition::{Condition, all_pass, survives_explosion};
use super::context::LootContext;
use super::table::{Number, rounded};
use crate::ids::items;
use crate::item::{ItemStack, Items};

const SOUL_SPEED_LEVELS: i32 = 3;
const HIGHEST_OMEN: i32 = 4;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Function {
    If(Vec<Condition>, Box<Function>),
    Count(Number),
    Add(Number),
    /// From the least to the greatest.
    Limit(u32, u32),
    /// Adds so many for each level of looting, up to a limit unless that is 0.
    Looting(Number, u32),
    /// A bonus of 0 up to the level of fortune, which is 0. It still draws.
    FortuneBonus,
    ExplosionDecay,
    Smelt,
    /// By its namespaced id.
    Potion(String),
    OmenAmplifier(Number),
    SoulSpeed,
}

impl Function {
    pub(super) fn apply(&self, stack: &mut ItemStack, context: &LootContext, items: &Items, random: &mut dyn Random) {
        match *self {
            Self::If(ref conditions, ref function) => {
                if all_pass(conditions, context, random) {
                    function.apply(stack, context, items, random);
                }
            }
            Self::Count(count) => stack.count = count.int(random).max(0) as u32,
            Self::Add(count) => stack.count = stack.count.saturating_add_signed(count.int(random)),
            Self::Limit(least, most) => stack.count = stack.count.min(most).max(least),
            Self::Looting(..) if context.looting() == 0 => {}
            Self::Looting(count, limit) => {
                let gain = rounded(f32::from(context.looting()) * count.float(random));
                stack.count = stack.count.saturating_add_signed(gain).min(if limit > 0 { limit } else { u32::MAX });
            }
            Self::FortuneBonus => _ = random.int_below(1),
            Self::ExplosionDecay => {
                stack.count = (0..stack.count).filter(|_| survives_explosion(context, random)).count() as u32;
            }
            Self::Smelt => {
                if let Some(result) = items[stack.item].smelts_to.filter(|_| stack.count > 0) {
                    *stack = ItemStack::new(result, stack.count);
                }
            }
            Self::Potion(ref potion) => {
                stack.set_component(
                    "minecraft:potion_contents",
                    Tag::compound([("potion", Tag::String(potion.clone()))]),
                );
            }
            Self::OmenAmplifier(amplifier) => {
                let amplifier = amplifier.int(random).clamp(0, HIGHEST_OMEN);
                stack.set_component("minecraft:ominous_bottle_amplifier", Tag::Int(amplifier));
            }
            Self::SoulSpeed => enchant_with_soul_speed(stack, random),
        }
    }

    /// A bound on the steps of one use, and on the items that it adds without looting.
    pub(super) fn cost(&self) -> u64 {
        match *self {
            Self::If(ref conditions, ref function) => {
                conditions.iter().map(Condition::cost).fold(function.cost(), u64::saturating_add)
            }
            Self::Count(number) | Self::Add(number) | Self::Looting(number, _) | Self::OmenAmplifier(number) => {
                number.bound().max(1)
            }
            Self::Limit(least, _) => u64::from(least).max(1),
            _ => 1,
        }
    }
}

fn enchant_with_soul_speed(stack: &mut ItemStack, random: &mut dyn Random) {
    // The game picks the enchantment from a list of one.
    random.int_below(1);
    let levels = Tag::compound([("minecraft:soul_speed", Tag::Int(random.between(1..=SOUL_SPEED_LEVELS)))]);
    if stack.item == items::BOOK {
        *stack = ItemStack::new(items::ENCHANTED_BOOK, 1);
    }
    let is_book = stack.item == items::ENCHANTED_BOOK;
    stack.set_component(if is_book { "minecraft:stored_enchantments" } else { "minecraft:enchantments" }, levels);
}
