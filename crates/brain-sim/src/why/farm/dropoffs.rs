//! Where allays bring their items: note blocks that are missing, muffled or without a hopper.

use brain_body::Store;
use brain_core::CauseKind;
use brain_core::vanilla::memories::LIKED_NOTEBLOCK_POSITION;
use brain_data::property::FACING;
use brain_data::{Family, block_tags, blocks, entity_types};
use brain_host::{BlockPos, EntityId, EquipmentSlot, ItemId};
use brain_mobs::aims::DELIVERY;
use brain_sensors::causes::plain;
use brain_world::{Region, World};

use super::circuit::named;
use super::containers::{is_hopper, is_store};
use super::diagnosis::{FarmCause, Severity};
use super::finding::{Finding, Findings, Origin};
use super::history::History;
use super::pursuits::Pursuits;
use crate::why::replay::Replay;

/// What an allay throws lands within so many blocks of its note block.
const THROW: i32 = 3;
const EARSHOT: f64 = 16.0;

struct Allay {
    name: String,
    ear: BlockPos,
    sample: ItemId,
    note_block: Option<BlockPos>,
    deliveries: u32,
}

pub(super) fn sample_of(allay: EntityId, world: &World) -> Option<ItemId> {
    let body = world.entity(allay).filter(|body| body.record.id == entity_types::ALLAY)?;
    Some(body.equipped(EquipmentSlot::MainHand)?.item)
}

/// Whether anything could take up what is thrown at a note block.
pub(super) fn has_collector(note_block: BlockPos, world: &World) -> bool {
    let landing = around(note_block);
    landing.positions().any(|pos| {
        is_hopper(world, pos) || world.block(pos).block() == blocks::WATER || world.block(pos).is_a(Family::BaseRail)
    }) || world
        .entities()
        .any(|(_, it)| it.record.id == entity_types::HOPPER_MINECART && landing.contains(it.facts.block()))
}

fn around(pos: BlockPos) -> Region {
    Region::between(pos.offset(-THROW, -THROW, -THROW), pos.offset(THROW, THROW, THROW))
}

pub(super) fn find(
    parts: &[BlockPos],
    pursuits: &Pursuits,
    history: &History,
    replay: &Replay<'_>,
    findings: &mut Findings,
) {
    let world = &replay.simulation.world;
    let allays = Vec::from_iter(pursuits.current(DELIVERY).filter_map(|(id, pursuit)| {
        Some(Allay {
            name: replay.roster.name(id),
            ear: world.facts(id).eyes().block(),
            sample: sample_of(id, world)?,
            note_block: world.mind(id)?.brain().memories().get(LIKED_NOTEBLOCK_POSITION).map(|site| site.pos),
            deliveries: pursuit.successes,
        })
    }));
    allays.iter().for_each(|allay| find_missing_hopper(allay, history, world, findings));

    let mixing = mixing(&allays, world);
    let note_blocks = Vec::from_iter(parts.iter().copied().filter(|&pos| world.block(pos).is_a(Family::Note)));
    let is_playing =
        |pos: BlockPos| !history.is_still(pos, world.info().time) && world.block(pos.above()).is_a(Family::Air);
    let is_unheeded = |pos| is_playing(pos) && allays.iter().all(|allay| allay.note_block != Some(pos));
    let lacks_receiver = |it: &Finding| it.origin == Origin::Need(DELIVERY, Some("a receiver"));
    let mut tell = |cause: FarmCause, explains: &dyn Fn(&Finding) -> bool| {
        if let (Some(cause), Some(mixing)) = (findings.explain(cause, explains), &mixing) {
            findings.add(Origin::Suspect, FarmCause { effects: vec![mixing.clone()], ..cause });
        }
    };
    for &pos in note_blocks.iter().filter(|&&pos| is_unheeded(pos)) {
        let cause = unheeded(pos, &allays, world).filter(|it| it.kind != CauseKind::Other || mixing.is_some());
        if let Some(cause) = cause.filter(|_| has_collector(pos, world)) {
            let is_root = cause.kind != CauseKind::Other;
            tell(cause, &|it| is_root && lacks_receiver(it) && it.cause.place == Some(pos));
        }
    }
    for cause in missing_note_blocks(&note_blocks, history, world) {
        tell(cause, &|it| {
            lacks_receiver(it)
                && it.cause.place.is_none_or(|place| !note_blocks.contains(&place))
                && it.cause.kind == CauseKind::Absence
        });
    }
}

/// An allay picks up again what it has thrown, so its items never come to rest.
fn find_missing_hopper(allay: &Allay, history: &History, world: &World, findings: &mut Findings) {
    const FEW: u32 = 3;
    let is_stored = history.items.get(&allay.sample.0).is_some_and(|item| item.stored > 0);
    let Some(pos) = allay.note_block.filter(|&pos| allay.deliveries >= FEW && !is_stored && !has_collector(pos, world))
    else {
        return;
    };
    let words = format!("there is no hopper within {THROW} blocks of {}", named(world, pos));
    let effects = vec![format!("the {} that is thrown there gets to no chest", item_name(allay, world))];
    let cause = FarmCause::new(CauseKind::Absence, words, Some(pos), Severity::stops_if(history.last_stored.is_none()));
    findings.add(Origin::Level, FarmCause { effects, mobs: vec![allay.name.clone()], ..cause });
}

fn item_name(allay: &Allay, world: &World) -> String {
    plain(world.catalog().items[allay.sample].name)
}

/// That two allays bring different items to one note block, if any do.
fn mixing(allays: &[Allay], world: &World) -> Option<String> {
    allays.iter().find_map(|one| {
        let pos = one.note_block?;
        let other = allays.iter().find(|other| other.note_block == Some(pos) && other.sample != one.sample)?;
        let [first, second] = [one, other].map(|allay| format!("the {} of {}", item_name(allay, world), allay.name));
        Some(format!("{first} and {second} both go to {}", named(world, pos)))
    })
}

/// Why no allay follows a note block that plays.
fn unheeded(pos: BlockPos, allays: &[Allay], world: &World) -> Option<FarmCause> {
    let nearest = allays.iter().min_by_key(|allay| (allay.note_block.is_some(), allay.ear.manhattan(pos)))?;
    let (name, note_block) = (&nearest.name, named(world, pos));
    let (kind, place, words) = if let Some(wool) = muffler(pos, nearest.ear, world) {
        (CauseKind::Obstruction, wool, format!("{} muffles {note_block} for {name}", named(world, wool)))
    } else if nearest.note_block.is_none() && pos.distance_squared(nearest.ear) > EARSHOT * EARSHOT {
        (CauseKind::Distance, pos, format!("{note_block} is more than {EARSHOT} blocks from {name}"))
    } else {
        (CauseKind::Other, pos, format!("no allay follows {note_block}, since each keeps to the first that it hears"))
    };
    Some(FarmCause::new(kind, words, Some(place), Severity::Slows))
}

/// The first block on a straight line that lets no vibration through.
fn muffler(from: BlockPos, to: BlockPos, world: &World) -> Option<BlockPos> {
    const STEPS_A_BLOCK: u32 = 8;
    let steps = from.manhattan(to).clamp(1, 64) * STEPS_A_BLOCK;
    let points =
        (0..=steps).map(|step| from.center() + (to.center() - from.center()) * (f64::from(step) / f64::from(steps)));
    points
        .map(|point| point.block())
        .find(|&pos| world.catalog().is(world.block(pos), block_tags::OCCLUDES_VIBRATION_SIGNALS))
}

/// Open hoppers that fill an empty chest and have no note block near. A signal that ends among them shows where it was.
fn missing_note_blocks(note_blocks: &[BlockPos], history: &History, world: &World) -> Vec<FarmCause> {
    let is_empty_store = |pos| is_store(world, pos) && world.container(pos).into_iter().flatten().all(Option::is_none);
    let intakes = world.containers().map(|(pos, _)| pos).filter(|&pos| {
        is_hopper(world, pos)
            && world.block(pos.above()).is_a(Family::Air)
            && world.block(pos).get(FACING).is_some_and(|side| is_empty_store(side.step(pos, 1)))
            && note_blocks.iter().all(|&note_block| !around(pos).contains(note_block))
    });
    let dead_end = |pos: BlockPos| {
        let state = world.block(pos);
        let sends =
            (state.is_a(Family::Observer) || state.is_a(Family::Diode)) && !history.is_still(pos, world.info().time);
        let cell = state.get(FACING).filter(|_| sends)?.step(pos, -1);
        let is_part =
            [Family::RedstoneWire, Family::Diode, Family::Dispenser].into_iter().any(|it| world.block(cell).is_a(it));
        (!is_part).then_some((pos, cell))
    };
    let causes = intakes.filter_map(|hopper| {
        let (place, words) =
            match around(hopper).positions().filter_map(dead_end).min_by_key(|(_, cell)| cell.manhattan(hopper)) {
                Some((source, cell)) => (
                    cell,
                    format!("{} signals into {}, which is no note block", named(world, source), named(world, cell)),
                ),
                // Behind filters, a chest may well stay empty.
                None if history.filters.all().next().is_some() => return None,
                None => (hopper, format!("there is no note block within {THROW} blocks of the hopper at {hopper}")),
            };
        Some(FarmCause::new(CauseKind::Absence, words, Some(place), Severity::Slows))
    });
    causes.collect()
}
