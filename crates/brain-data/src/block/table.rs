//! One row of facts for each block state, expanded from the compact file.

use std::ops::Index;

use brain_host::{Aabb, Block, BlockFlag, BlockFlags, BlockKey, BlockKeys, Direction, FluidKeys, Key, PoiKind, Vec3};
use brain_nav::{BlockFacts, BlockTraits, PathType};

use super::facts::{BlockInfo, BlockTrait, Fluid, FluidKind, StateInfo};
use super::file::{FILE, FormRow, Rows};
use super::mechanics::{Mechanic, Mechanics};
use super::property::{AGE, Instrument, LEVEL, LIT, OCCUPIED, OPEN, value_named};
use super::shape::{Bounds, Faces, Patch};
use super::state::{BlockId, BlockState};
use crate::ids::Family;
use crate::loot::LootTableId;
use crate::tags::{Registry, Tags};

/// The facts of all blocks. Index it by a [`BlockState`] or a [`BlockId`].
#[derive(Debug)]
pub struct Blocks {
    states: Vec<StateInfo>,
    /// Apart from the other facts, so that a path search reads little memory.
    path_facts: Vec<BlockFacts>,
    blocks: Vec<BlockInfo>,
    mechanics: Vec<Mechanics>,
    shapes: Vec<Shape>,
    /// By [`BlockKey`].
    keyed: Vec<Option<BlockId>>,
}

#[derive(Debug)]
struct Shape {
    boxes: Box<[Aabb]>,
    faces: Faces,
}

/// A form with its names resolved. `info` lacks what depends on the block.
struct Form {
    info: StateInfo,
    path: PathType,
}

impl Blocks {
    /// The collision boxes, relative to the block's low corner.
    #[inline]
    pub fn shape(&self, state: BlockState) -> &[Aabb] {
        &self.shapes[usize::from(self[state].shape)].boxes
    }

    /// The boxes that a player's crosshair meets, relative to the block's low corner.
    pub fn outline(&self, state: BlockState) -> &[Aabb] {
        &self.shapes[usize::from(self.mechanics(state).outline)].boxes
    }

    /// What the collision shape covers of each face.
    #[inline]
    pub fn faces(&self, state: BlockState) -> Faces {
        self.shapes[usize::from(self[state].shape)].faces
    }

    /// The parts of its faces that light cannot cross, if it is a partial block such as a slab.
    #[inline]
    pub fn shading_faces(&self, state: BlockState) -> Faces {
        self.shapes[usize::from(self.mechanics(state).light_shape)].faces
    }

    /// What paths, controls and rays need to know of a state.
    #[inline]
    pub fn path_facts(&self, state: BlockState) -> BlockFacts {
        self.path_facts[state.index()]
    }

    /// What the rules of other blocks need to know of a state.
    #[inline]
    pub fn mechanics(&self, state: BlockState) -> &Mechanics {
        &self.mechanics[usize::from(self[state].mechanics)]
    }

    /// The block that a mind's key names, unless the key is a tag.
    pub fn keyed(&self, key: BlockKey) -> Option<BlockId> {
        self.keyed[key.index()]
    }

    /// Makes every state of a block a point of interest, such as a [kind of one's own](PoiKind::define), or none.
    pub fn set_point_of_interest(&mut self, block: BlockId, kind: Option<PoiKind>) {
        block.states().for_each(|state| self.states[state.index()].poi = kind);
    }

    pub(crate) fn new(tags: &Tags) -> Self {
        let shapes: Vec<_> = FILE.shapes.iter().map(|boxes| Shape::new(boxes)).collect();
        let forms: Vec<_> =
            FILE.forms.iter().map(|row| Form::new(row, &shapes[usize::from(row.shape)], tags)).collect();
        let mut table = Self {
            states: Vec::with_capacity(BlockState::all().len()),
            path_facts: Vec::with_capacity(BlockState::all().len()),
            blocks: FILE.blocks().map(block_info).collect(),
            mechanics: FILE.mechanics.iter().map(Mechanics::new).collect(),
            shapes,
            keyed: BlockKey::ALL.iter().map(|key| BlockId::find(key.name())).collect(),
        };
        for (id, rows) in BlockId::all().zip(FILE.blocks()) {
            table.add_states(id, &rows, &forms, tags);
        }
        table
    }

    fn add_states(&mut self, id: BlockId, &Rows { name, model, .. }: &Rows<'_>, forms: &[Form], tags: &Tags) {
        let layout = id.layout();
        let digits = |names: &[&str]| names.iter().filter_map(|name| layout.digit_named(name)).collect::<Vec<_>>();
        let deciding = [digits(&model.by), digits(&model.mechanics_by)];
        let is = |key: &str| tags.matches(Registry::Block, key, name);
        let (keys, is_air, is_climbable) = (BlockKeys::matching(is), is("#air"), is("#climbable"));
        let tag_traits = BlockTraits::from_tags(|tag| tags.has(Registry::Block, tag, name));
        for state in id.states() {
            let [form, mechanics] = deciding.each_ref().map(|digits| {
                digits.iter().fold(0, |index, digit| index * digit.values.len() + layout.read_digit(state, digit))
            });
            let Form { mut info, path } = forms[usize::from(model.forms[form])];
            (info.id, info.family, info.mechanics) = (id, id.family(), model.mechanics[mechanics]);
            let (mechanics, light) =
                (self.mechanics[usize::from(info.mechanics)], &FILE.mechanics[usize::from(info.mechanics)]);
            (info.glow, info.opacity) = (light.glow, light.opacity);
            model.traits.iter().for_each(|&fact| info.set(fact, true));
            info.set(BlockTrait::Air, is_air);
            info.set(BlockTrait::Climbable, is_climbable);
            info.set(BlockTrait::Liquid, mechanics.is(Mechanic::Liquid));
            add_traits_of_state(&mut info, state);

            let shape = &self.shapes[usize::from(info.shape)];
            info.block.keys = keys;
            info.block.flags = flags_for_minds(&info, &mechanics, shape.faces);
            if info.family == Family::Composter {
                info.block.composter_level = state.get(LEVEL).unwrap_or(0);
            }
            self.path_facts.push(path_facts(&info, path, tag_traits, shape));
            self.states.push(info);
        }
    }
}

impl Index<BlockState> for Blocks {
    type Output = StateInfo;

    #[inline]
    fn index(&self, state: BlockState) -> &StateInfo {
        &self.states[state.index()]
    }
}

impl Index<BlockId> for Blocks {
    type Output = BlockInfo;

    #[inline]
    fn index(&self, id: BlockId) -> &BlockInfo {
        &self.blocks[id.index()]
    }
}

impl Shape {
    fn new(boxes: &[Bounds]) -> Self {
        let aabb = |&[x0, y0, z0, x1, y1, z1]: &Bounds| Aabb::new(Vec3::new(x0, y0, z0), Vec3::new(x1, y1, z1));
        Self { boxes: boxes.iter().map(aabb).collect(), faces: Faces::of(boxes) }
    }
}

impl Form {
    fn new(row: &FormRow, shape: &Shape, tags: &Tags) -> Self {
        let mut block = Block::default();
        let fluid = row.fluid.map(|(name, amount)| {
            block.fluid = FluidKeys::matching(|key| tags.matches(Registry::Fluid, key, name));
            let kind = if name.ends_with("lava") { FluidKind::Lava } else { FluidKind::Water };
            Fluid { kind, amount, source: !name.starts_with("flowing") }
        });
        let mut info = StateInfo {
            id: BlockId(0),
            block,
            family: Family::Plain,
            fluid,
            poi: row.poi.and_then(PoiKind::named),
            top: shape.boxes.iter().map(|part| part.max.y).fold(0.0, f64::max) as f32,
            friction: row.friction.unwrap_or(0.6),
            speed_factor: row.speed_factor.unwrap_or(1.0),
            jump_factor: row.jump_factor.unwrap_or(1.0),
            glow: 0,
            opacity: 0,
            traits: 0,
            shape: row.shape,
            mechanics: 0,
        };
        let sticks_out =
            |part: &Aabb| part.min.block() != Default::default() || part.max.x.max(part.max.y).max(part.max.z) > 1.0;
        row.is.iter().for_each(|&fact| info.set(fact, true));
        info.set(BlockTrait::Collides, !shape.boxes.is_empty());
        info.set(BlockTrait::Oversized, shape.boxes.iter().any(sticks_out));
        Self { info, path: PathType::named(row.path).expect("path types are known") }
    }
}

fn block_info(Rows { name, own, model }: Rows<'_>) -> BlockInfo {
    let loot_table = own.loot_table.map_or_else(|| format!("blocks/{name}"), str::to_owned);
    BlockInfo {
        slots: model.slots,
        needs: model.needs,
        hardness: model.hardness,
        instrument: model.instrument.and_then(value_named).unwrap_or(Instrument::Harp),
        step_sound: model.step_sound,
        block_entity: model.block_entity,
        ignite_odds: model.fire_odds[0],
        burn_odds: model.fire_odds[1],
        loot_table: LootTableId::find(&loot_table),
        item: Some(own.item.unwrap_or(name)).filter(|item| !item.is_empty()),
    }
}

fn add_traits_of_state(info: &mut StateInfo, state: BlockState) {
    for (property, fact) in [(OPEN, BlockTrait::Open), (LIT, BlockTrait::Lit), (OCCUPIED, BlockTrait::Occupied)] {
        info.set(fact, state.is(property));
    }
    info.set(
        BlockTrait::ActsOnTouch,
        info.is(BlockTrait::Dangerous)
            || matches!(info.family, Family::Web | Family::Slime | Family::PowderSnow)
            || matches!(info.family, Family::BubbleColumn | Family::Honey | Family::Hopper | Family::LayeredCauldron)
            || info.holds(crate::FluidKind::Lava),
    );
    if [Family::BasePressurePlate, Family::Button, Family::DetectorRail, Family::Tripwire]
        .into_iter()
        .any(|switch| info.family.is_a(switch))
    {
        info.set(BlockTrait::ActsOnTouch, true);
    }
    // A campfire is harmless when it is out.
    info.set(BlockTrait::Dangerous, info.is(BlockTrait::Dangerous) && state.get(LIT) != Some(false));
    // The torchflower crop turns into a flower instead of ripening.
    if info.family.is_a(Family::Crop) && info.family != Family::TorchflowerCrop {
        info.set(BlockTrait::Ripe, state.get(AGE).is_some_and(|age| state.with(AGE, age + 1) == state));
    }
}

fn flags_for_minds(info: &StateInfo, mechanics: &Mechanics, faces: Faces) -> BlockFlags {
    let facts = [
        (BlockFlag::Air, info.is(BlockTrait::Air)),
        (BlockFlag::Liquid, info.is(BlockTrait::Liquid)),
        (BlockFlag::AnyFluid, info.fluid.is_some()),
        (BlockFlag::Solid, info.is(BlockTrait::Solid)),
        (BlockFlag::OpaqueCube, info.is(BlockTrait::OpaqueCube)),
        (BlockFlag::FullCube, info.is(BlockTrait::FullCube)),
        (BlockFlag::NoCollision, !info.is(BlockTrait::Collides)),
        (BlockFlag::SturdyTop, info.is(BlockTrait::SturdyTop)),
        (BlockFlag::FullTop, faces.covers(Direction::Up, Patch::Whole)),
        (BlockFlag::EmptyTop, !faces.touches(Direction::Up)),
        (BlockFlag::Swimmable, info.is(BlockTrait::WaterPassable)),
        (BlockFlag::SignalSource, mechanics.is(Mechanic::SignalSource)),
        (BlockFlag::Dangerous, info.is(BlockTrait::Dangerous)),
        (BlockFlag::BadGolemFloor, info.is(BlockTrait::BadGolemFloor)),
        (BlockFlag::Open, info.is(BlockTrait::Open)),
        (BlockFlag::Lit, info.is(BlockTrait::Lit)),
        (BlockFlag::Occupied, info.is(BlockTrait::Occupied)),
        (BlockFlag::Crop, info.family.is_a(Family::Crop)),
        (BlockFlag::Ripe, info.is(BlockTrait::Ripe)),
    ];
    facts.into_iter().filter_map(|(flag, holds)| holds.then_some(flag)).collect()
}

fn path_facts(info: &StateInfo, path: PathType, tag_traits: BlockTraits, shape: &Shape) -> BlockFacts {
    let traits = tag_traits
        | BlockTraits::AIR.when(info.is(BlockTrait::Air))
        | BlockTraits::LAND_PASSABLE.when(info.is(BlockTrait::LandPassable))
        | BlockTraits::WATER_PASSABLE.when(info.is(BlockTrait::WaterPassable))
        | BlockTraits::SOLID.when(info.is(BlockTrait::Solid))
        | BlockTraits::OPAQUE_CUBE.when(info.is(BlockTrait::OpaqueCube))
        | BlockTraits::FULL_TOP.when(info.block.has(BlockFlag::FullTop));
    let fluid = info.fluid.map_or(brain_nav::Fluid::None, |fluid| match fluid.kind {
        FluidKind::Water => brain_nav::Fluid::Water(fluid.amount),
        FluidKind::Lava => brain_nav::Fluid::Lava(fluid.amount),
    });
    BlockFacts::new(path, traits, fluid, &shape.boxes)
}
