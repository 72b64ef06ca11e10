//! What a loot table can ask about.

use brain_core::closed_set;
use brain_host::Dye;

use crate::block::BlockState;
use crate::damage::DamageTypeId;
use crate::entity::EntityTypeId;
use crate::item::ItemStack;

/// The occasion of a roll. A condition about something that it lacks fails. No block is broken with a tool.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LootContext {
    /// The mob that dies, gives or is sheared, or the entity that breaks the block.
    pub this: Option<LootEntity>,
    /// Who is to blame for the fatal hit. Looting is that of its weapon.
    pub attacker: Option<LootEntity>,
    /// What dealt the fatal hit, such as an arrow.
    pub direct_attacker: Option<LootEntity>,
    /// The type of the fatal hit.
    pub damage: Option<DamageTypeId>,
    /// A player has the credit for the death.
    pub is_killed_by_player: bool,
    /// The block that is broken.
    pub block: Option<BlockState>,
    /// The block above the broken one.
    pub above: Option<BlockState>,
    /// The block below the broken one.
    pub below: Option<BlockState>,
    /// The radius of the explosion that breaks the block.
    pub explosion_radius: Option<f32>,
}

impl LootContext {
    /// That of a gift, a barter, shearing or brushing.
    pub fn of(this: LootEntity) -> Self {
        Self { this: Some(this), ..Self::default() }
    }

    /// That of a block that breaks by itself.
    pub fn of_block(block: BlockState) -> Self {
        Self { block: Some(block), ..Self::default() }
    }

    /// The level of looting on the attacker's weapon, or 0.
    pub fn looting(&self) -> u8 {
        self.attacker
            .as_ref()
            .and_then(|attacker| attacker.weapon.as_ref())
            .map_or(0, |weapon| weapon.enchantment_level("looting"))
    }
}

/// An entity, as loot tables see it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LootEntity {
    /// Its type.
    pub kind: EntityTypeId,
    /// It is a baby.
    pub is_baby: bool,
    /// It is burning.
    pub is_on_fire: bool,
    /// The type of what it rides.
    pub vehicle: Option<EntityTypeId>,
    /// What it has in its main hand.
    pub weapon: Option<ItemStack>,
    /// The size of a slime or magma cube.
    pub cube_size: Option<u8>,
    /// The variant of a frog, chicken, cow or pig.
    pub variant: Climate,
    /// A sheep's wool.
    pub wool: Option<Wool>,
}

impl LootEntity {
    /// A temperate adult on foot, with empty hands.
    pub fn new(kind: EntityTypeId) -> Self {
        Self {
            kind,
            is_baby: false,
            is_on_fire: false,
            vehicle: None,
            weapon: None,
            cube_size: None,
            variant: Climate::Temperate,
            wool: None,
        }
    }
}

/// A sheep's wool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wool {
    /// Its color.
    pub color: Dye,
    /// It has been shorn off.
    pub is_sheared: bool,
}

closed_set! {
    /// The variants of frogs, chickens, cows and pigs.
    Climate {
        Temperate = "minecraft:temperate",
        Warm = "minecraft:warm",
        Cold = "minecraft:cold",
    }
}
