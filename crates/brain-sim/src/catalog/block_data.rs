//! Expands the compact block file into one row for each state.

use brain_host::{Aabb, Block, BlockFlag, BlockFlags, BlockKeys, Direction, FluidKeys, Key, PoiKind, Vec3};
use brain_nav::{BlockFacts, BlockTraits, PathType};
use serde::Deserialize;

use super::blocks::{BlockInfo, Blocks, Property};
use super::names::Table;
use super::shape::{Bounds, Faces, Patch};
use super::state::{BlockId, BlockState, Family, Flag, Flags, Fluid, FluidKind, Shape, StateInfo, Support};
use super::tags::{Registry, Tags};

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct BlockFile {
    shapes: Vec<Vec<Bounds>>,
    forms: Vec<FormRecord>,
    blocks: Table<BlockRecord>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FormRecord {
    shape: u16,
    path: &'static str,
    is: Flags,
    fluid: Option<(&'static str, u8)>,
    friction: Option<f32>,
    speed_factor: Option<f32>,
    jump_factor: Option<f32>,
    poi: Option<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BlockRecord {
    like: Option<&'static str>,
    properties: &'static str,
    by: Vec<&'static str>,
    forms: Vec<usize>,
    /// The first entry whose `property=value` conditions all hold decides.
    glow: Table<u8>,
    opacity: Option<u8>,
    family: Family,
    needs: Option<Support>,
    slots: u8,
    traits: Flags,
}

/// A form with its names resolved. `info` lacks what depends on the block.
struct Form {
    info: StateInfo,
    path: PathType,
}

pub(super) fn expand(file: BlockFile, tags: &Tags) -> Blocks {
    let shapes: Vec<_> = file.shapes.iter().map(|boxes| shape(boxes)).collect();
    let forms: Vec<_> = file.forms.iter().map(|form| Form::new(form, &shapes[usize::from(form.shape)], tags)).collect();
    let mut blocks = Blocks { states: Vec::new(), path_facts: Vec::new(), blocks: Table::default(), shapes };
    // Air comes first, so that its state is 0.
    for name in std::iter::once("air").chain(file.blocks.keys().copied().filter(|&name| name != "air")) {
        let record = &file.blocks[file.blocks[name].like.unwrap_or(name)];
        add_block(&mut blocks, name, record, &forms, tags);
    }
    blocks
}

fn add_block(blocks: &mut Blocks, name: &'static str, record: &BlockRecord, forms: &[Form], tags: &Tags) {
    let (properties, default, count) = read_properties(record.properties);
    let property = |name: &str| properties.iter().find(|property| property.name == name);
    let deciding: Vec<_> = record.by.iter().filter_map(|name| property(name)).collect();
    let switches = [("open", Flag::Open), ("lit", Flag::Lit), ("occupied", Flag::Occupied)];
    let switches: Vec<_> = switches.into_iter().filter_map(|(name, flag)| Some((property(name)?, flag))).collect();
    let is = |key: &str| tags.matches(Registry::Block, key, name);
    let (keys, tag_traits) =
        (BlockKeys::matching(is), BlockTraits::from_tags(|tag| tags.has(Registry::Block, tag, name)));
    let mut shared = record.traits;
    shared.set(Flag::Air, is("#air"));
    shared.set(Flag::Climbable, is("#climbable"));
    shared.set(Flag::ActsOnTouch, shared.has(Flag::Dangerous) || name == "cobweb");

    let first = u16::try_from(blocks.states.len()).expect("states fit in 16 bits");
    for offset in 0..count {
        let form = deciding.iter().fold(0, |index, by| index * by.values.len() + usize::from(by.digit(offset)));
        let Form { mut info, path } = forms[record.forms[form]];
        let holds = |condition: &str| {
            condition
                .split_once('=')
                .is_none_or(|(name, value)| property(name).is_some_and(|p| p.value(offset) == value))
        };
        info.id = BlockId(blocks.blocks.len() as u16);
        info.family = record.family;
        info.flags = info.flags.union(shared);
        for &(switch, flag) in &switches {
            info.flags.set(flag, switch.value(offset) == "true");
        }
        // A campfire is harmless when it is out.
        info.flags.set(Flag::Dangerous, shared.has(Flag::Dangerous) && !holds("lit=false"));
        // The torchflower crop turns into a flower instead of ripening.
        if record.family == Family::Crop && name != "torchflower_crop" {
            info.flags.set(Flag::Ripe, offset + 1 == count);
        }
        info.glow = record.glow.iter().find(|(when, _)| when.split(',').all(holds)).map_or(0, |(_, &level)| level);
        info.opacity = record.opacity.unwrap_or(info.opacity);
        let shape = &blocks.shapes[usize::from(info.shape)];
        info.block.keys = keys;
        info.block.flags = seam_flags(&info, shape.faces);
        if record.family == Family::Composter {
            info.block.composter_level = offset as u8;
        }
        blocks.path_facts.push(path_facts(&info, path, tag_traits, shape));
        blocks.states.push(info);
    }
    let default = BlockState(first + default);
    blocks
        .blocks
        .insert(name, BlockInfo { name, default, slots: record.slots, needs: record.needs, first, properties });
}

/// Reads `facing=*north|south open=true|*false`. Also gives the default state's offset and the number of states.
fn read_properties(text: &'static str) -> (Vec<Property>, u16, u16) {
    let (mut properties, mut default, mut stride) = (Vec::new(), 0, 1);
    for (name, values) in text.split(' ').filter_map(|property| property.split_once('=')) {
        default += stride * values.split('|').position(|value| value.starts_with('*')).unwrap_or(0) as u16;
        let values: Vec<_> = values.split('|').map(|value| value.trim_start_matches('*')).collect();
        let count = values.len() as u16;
        properties.push(Property { name, values, stride });
        stride *= count;
    }
    (properties, default, stride)
}

fn shape(boxes: &[Bounds]) -> Shape {
    let aabb = |&[x0, y0, z0, x1, y1, z1]: &Bounds| Aabb::new(Vec3::new(x0, y0, z0), Vec3::new(x1, y1, z1));
    Shape { boxes: boxes.iter().map(aabb).collect(), faces: Faces::of(boxes) }
}

impl Form {
    fn new(record: &FormRecord, shape: &Shape, tags: &Tags) -> Self {
        let mut flags = record.is;
        let sticks_out =
            |part: &Aabb| part.min.block() != Default::default() || part.max.x.max(part.max.y).max(part.max.z) > 1.0;
        flags.set(Flag::Collides, !shape.boxes.is_empty());
        flags.set(Flag::Oversized, shape.boxes.iter().any(sticks_out));
        let mut block = Block::default();
        let fluid = record.fluid.map(|(name, amount)| {
            block.fluid = FluidKeys::matching(|key| tags.matches(Registry::Fluid, key, name));
            let kind = if name.ends_with("lava") { FluidKind::Lava } else { FluidKind::Water };
            Fluid { kind, amount, source: !name.starts_with("flowing") }
        });
        let info = StateInfo {
            id: BlockId(0),
            block,
            flags,
            family: Family::Plain,
            fluid,
            poi: record.poi.and_then(PoiKind::named),
            top: shape.boxes.iter().map(|part| part.max.y).fold(0.0, f64::max) as f32,
            friction: record.friction.unwrap_or(0.6),
            speed_factor: record.speed_factor.unwrap_or(1.0),
            jump_factor: record.jump_factor.unwrap_or(1.0),
            glow: 0,
            opacity: if flags.has(Flag::OpaqueCube) {
                15
            } else {
                u8::from(flags.has(Flag::FullCube) || fluid.is_some())
            },
            shape: record.shape,
        };
        Self { info, path: PathType::named(record.path).expect("path types are known") }
    }
}

fn seam_flags(info: &StateInfo, faces: Faces) -> BlockFlags {
    let facts = [
        (BlockFlag::Air, info.is(Flag::Air)),
        (BlockFlag::Liquid, info.is(Flag::Liquid)),
        (BlockFlag::AnyFluid, info.fluid.is_some()),
        (BlockFlag::Solid, info.is(Flag::Solid)),
        (BlockFlag::OpaqueCube, info.is(Flag::OpaqueCube)),
        (BlockFlag::FullCube, info.is(Flag::FullCube)),
        (BlockFlag::NoCollision, !info.is(Flag::Collides)),
        (BlockFlag::SturdyTop, info.is(Flag::SturdyTop)),
        (BlockFlag::FullTop, faces.covers(Direction::Up, Patch::Whole)),
        (BlockFlag::EmptyTop, !faces.touches(Direction::Up)),
        (BlockFlag::Swimmable, info.is(Flag::WaterPassable)),
        (BlockFlag::SignalSource, info.is(Flag::SignalSource)),
        (BlockFlag::Dangerous, info.is(Flag::Dangerous)),
        (BlockFlag::BadGolemFloor, info.is(Flag::BadGolemFloor)),
        (BlockFlag::Open, info.is(Flag::Open)),
        (BlockFlag::Lit, info.is(Flag::Lit)),
        (BlockFlag::Occupied, info.is(Flag::Occupied)),
        (BlockFlag::Crop, info.family == Family::Crop),
        (BlockFlag::Ripe, info.is(Flag::Ripe)),
    ];
    facts.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
}

fn path_facts(info: &StateInfo, path: PathType, tag_traits: BlockTraits, shape: &Shape) -> BlockFacts {
    let traits = tag_traits
        | BlockTraits::AIR.when(info.is(Flag::Air))
        | BlockTraits::LAND_PASSABLE.when(info.is(Flag::LandPassable))
        | BlockTraits::WATER_PASSABLE.when(info.is(Flag::WaterPassable))
        | BlockTraits::SOLID.when(info.is(Flag::Solid))
        | BlockTraits::OPAQUE_CUBE.when(info.is(Flag::OpaqueCube))
        | BlockTraits::FULL_TOP.when(info.block.has(BlockFlag::FullTop));
    let fluid = info.fluid.map_or(brain_nav::Fluid::None, |fluid| match fluid.kind {
        FluidKind::Water => brain_nav::Fluid::Water(fluid.amount),
        FluidKind::Lava => brain_nav::Fluid::Lava(fluid.amount),
    });
    BlockFacts::new(path, traits, fluid, &shape.boxes)
}
