//! Rolling loot tables for bodies and blocks.

use std::sync::Arc;

use brain_data::{BlockState, LootContext, LootEntity, LootStacks, LootTableId};
use brain_host::{BlockPos, EntityFlag, EntityId, EquipmentSlot};

use crate::blocks::BlockGetter;
use crate::chance::{RandomStream, StreamName};
use crate::damage::DamageSource;
use crate::omissions::{self, Omission};
use crate::saving::Keys;
use crate::store::Store;
use crate::{death, species, stacks};

/// What a body gives from a table, as a gift or barter or when it is sheared or brushed. No stack is empty.
pub(crate) fn roll_for(store: &mut impl Store, id: EntityId, table: LootTableId) -> LootStacks {
    let context = LootContext::of(describe(store, id));
    let rolled = roll(store, table, &context);
    make(store, rolled)
}

/// What a block at a position leaves when it is broken with no tool. A stack can be empty, and none is
/// reported as made yet.
pub fn roll_block(store: &mut impl Store, pos: BlockPos, state: BlockState, breaker: Option<EntityId>) -> LootStacks {
    let state_at = |pos| store.blocks().state(pos);
    let Some(table) = store.catalog().blocks[state.block()].loot_table else { return LootStacks::new() };
    let mut context = LootContext::of_block(state);
    (context.above, context.below) = (Some(state_at(pos.above())), Some(state_at(pos.below())));
    context.this = describe_any(store, breaker);
    if !store.catalog().knows_loot(table) {
        omissions::note(store, Omission::Loot(state.name()), pos);
    }
    roll(store, table, &context)
}

/// Drops what the table of a dying body gives: its `DeathLootTable`, or else that of its type.
pub(crate) fn drop_on_death(store: &mut impl Store, id: EntityId, source: DamageSource) {
    let body = store.body(id);
    let keys = body.other_keys.as_deref().map(Keys);
    let seed = keys.and_then(|keys| keys.long("DeathLootTableSeed")).filter(|&seed| seed != 0);
    let table = match (keys.and_then(|keys| keys.text("DeathLootTable")), body.record.loot_table) {
        (Some("" | "empty" | "minecraft:empty"), _) | (None, None) => return,
        (Some(name), _) => LootTableId::find(name),
        (None, usual) => usual,
    };
    let Some(table) = table.filter(|&table| store.catalog().knows_loot(table)) else {
        return omissions::note(store, Omission::Loot(store.body(id).record.name), store.facts(id).block());
    };
    let mut context = LootContext::of(describe(store, id));
    context.attacker = describe_any(store, source.cause);
    context.direct_attacker = describe_any(store, source.direct);
    context.damage = Some(source.kind);
    context.is_killed_by_player = death::is_credited_to_player(store, id);
    let rolled = match seed {
        Some(seed) => {
            let log = store.level().draw_log.as_ref();
            let mut stream = RandomStream::seeded(seed as u64, StreamName::Loot(table), log);
            store.catalog().roll_loot_on(table, &context, &mut stream)
        }
        None => roll(store, table, &context),
    };
    for stack in make(store, rolled) {
        stacks::drop_at_feet(store, id, stack);
    }
}

/// The stacks of a roll that are not empty, which are reported as made.
fn make(store: &mut impl Store, rolled: LootStacks) -> LootStacks {
    rolled.into_iter().filter(|stack| stack.count > 0).map(|stack| stacks::made(store, stack)).collect()
}

fn roll(store: &mut impl Store, table: LootTableId, context: &LootContext) -> LootStacks {
    let catalog = Arc::clone(store.catalog());
    let level = store.level_mut();
    let Some(sequence) = catalog.loot_sequence(table, &mut level.sequences) else {
        return catalog.roll_loot_on(table, context, &mut level.random);
    };
    let mut stream = RandomStream::new(sequence.clone(), StreamName::Loot(table), level.draw_log.as_ref());
    let stacks = catalog.roll_loot_on(table, context, &mut stream);
    *sequence = stream.into_generator();
    stacks
}

fn describe_any(store: &impl Store, id: Option<EntityId>) -> Option<LootEntity> {
    id.filter(|&id| store.get(id).is_some()).map(|id| describe(store, id))
}

fn describe(store: &impl Store, id: EntityId) -> LootEntity {
    let body = store.body(id);
    let mut entity = LootEntity::new(body.record.id);
    entity.is_baby = body.facts.has(EntityFlag::Baby);
    entity.is_on_fire = body.fire_ticks > 0;
    entity.vehicle = body.ride.vehicle().map(|vehicle| store.body(vehicle).record.id);
    entity.weapon = body.equipped(EquipmentSlot::MainHand).cloned();
    species::describe_for_loot(store, id, &mut entity);
    entity
}
