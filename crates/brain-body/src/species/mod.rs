//! The state and the rules that only some types of body have: one file of hooks for each.
//!
//! A type that differs from others only by its record needs none.

mod allay;
pub mod armadillo;
mod armor_stand;
mod arrow;
pub mod axolotl;
mod boat;
mod breeze;
mod camel;
mod cat;
pub mod copper_golem;
mod creaking;
mod cube;
pub mod falling_block;
mod farm;
mod fish;
mod frog;
mod goat;
mod happy_ghast;
mod hoglin;
mod iron_golem;
pub mod item;
mod item_frame;
mod leash_knot;
mod lightning;
mod minecart;
mod nautilus;
mod orb;
mod piglin;
pub mod player;
mod sniffer;
pub mod synced;
mod tadpole;
mod villager;
mod warden;
mod wind_charge;
mod zombie;

use brain_data::{EntityRecord, entity_types};

use crate::chance::RandomStream;
use crate::conversion::Zombification;
use crate::projectile::Flight;
use crate::vehicles::Hull;
use crate::vibrations::Ear;

/// Declares [`OwnState`], and `dispatch!`, which names the hooks of a body's type.
macro_rules! species {
    ($dollar:tt $($module:ident::$species:ident: $($kind:ident)|+,)*) => {
        $(pub use self::$module::$species;)*

        /// What only one type of body has, or a few that are alike.
        // A plain tag in front, since every hook of a tick is chosen by it.
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        #[repr(u8)]
        pub enum OwnState {
            /// That of a type with no rules of its own.
            Plain,
            $(#[doc = concat!("See [`", stringify!($species), "`].")] $species($species),)*
        }

        impl OwnState {
            pub(crate) fn of(record: &EntityRecord) -> Self {
                match record.id {
                    $($(entity_types::$kind)|+ => Self::$species($species::default()),)*
                    _ => Self::Plain,
                }
            }
        }

        $(impl Species for $species {
            #[inline]
            fn within(own: &OwnState) -> Option<&Self> {
                if let OwnState::$species(state) = own { Some(state) } else { None }
            }

            #[inline]
            fn within_mut(own: &mut OwnState) -> Option<&mut Self> {
                if let OwnState::$species(state) = own { Some(state) } else { None }
            }
        })*

        macro_rules! dispatch {
            ($dollar own:expr, $dollar hooks:ident => $dollar call:expr) => {
                match $dollar own {
                    super::OwnState::Plain => {
                        type $dollar hooks = Plain;
                        $dollar call
                    }
                    $(super::OwnState::$species(_) => {
                        type $dollar hooks = super::$species;
                        $dollar call
                    })*
                }
            };
        }
    };
}

species! { $
    allay::Allay: ALLAY,
    armadillo::Armadillo: ARMADILLO,
    armor_stand::ArmorStand: ARMOR_STAND,
    arrow::Arrow: ARROW | SPECTRAL_ARROW,
    axolotl::Axolotl: AXOLOTL,
    boat::Boat: ACACIA_BOAT | ACACIA_CHEST_BOAT | BAMBOO_CHEST_RAFT | BAMBOO_RAFT | BIRCH_BOAT | BIRCH_CHEST_BOAT
        | CHERRY_BOAT | CHERRY_CHEST_BOAT | DARK_OAK_BOAT | DARK_OAK_CHEST_BOAT | JUNGLE_BOAT
        | JUNGLE_CHEST_BOAT | MANGROVE_BOAT | MANGROVE_CHEST_BOAT | OAK_BOAT | OAK_CHEST_BOAT
        | PALE_OAK_BOAT | PALE_OAK_CHEST_BOAT | POPLAR_BOAT | SPRUCE_BOAT | SPRUCE_CHEST_BOAT,
    breeze::Breeze: BREEZE,
    camel::Camel: CAMEL | CAMEL_HUSK,
    cat::Cat: CAT,
    copper_golem::CopperGolem: COPPER_GOLEM,
    creaking::Creaking: CREAKING,
    cube::Cube: SLIME | MAGMA_CUBE,
    fish::SchoolingFish: COD | SALMON | TROPICAL_FISH,
    falling_block::FallingBlock: FALLING_BLOCK,
    frog::Frog: FROG,
    farm::Breed: COW | PIG,
    farm::Chicken: CHICKEN,
    farm::Sheep: SHEEP,
    goat::Goat: GOAT,
    happy_ghast::HappyGhast: HAPPY_GHAST,
    hoglin::Hoglin: HOGLIN,
    hoglin::Zoglin: ZOGLIN,
    iron_golem::IronGolem: IRON_GOLEM,
    item::ItemEntity: ITEM,
    item_frame::ItemFrame: ITEM_FRAME | GLOW_ITEM_FRAME,
    leash_knot::LeashKnot: LEASH_KNOT,
    lightning::LightningBolt: LIGHTNING_BOLT,
    minecart::Minecart: MINECART | CHEST_MINECART | HOPPER_MINECART,
    nautilus::Nautilus: NAUTILUS | ZOMBIE_NAUTILUS,
    orb::Orb: EXPERIENCE_ORB,
    piglin::Piglin: PIGLIN | PIGLIN_BRUTE,
    player::Player: PLAYER,
    sniffer::Sniffer: SNIFFER,
    tadpole::Tadpole: TADPOLE,
    villager::Villager: VILLAGER,
    warden::Warden: WARDEN,
    wind_charge::WindCharge: BREEZE_WIND_CHARGE,
    zombie::Zombie: ZOMBIE | HUSK | DROWNED | ZOMBIE_VILLAGER | ZOMBIFIED_PIGLIN,
}

// Below the list, whose `dispatch!` it uses.
mod hooks;

pub(crate) use self::hooks::*;

/// The state of one variant of [`OwnState`].
pub trait Species: Sized {
    /// The state, if `own` is of this variant.
    fn within(own: &OwnState) -> Option<&Self>;

    /// The state to change, if `own` is of this variant.
    fn within_mut(own: &mut OwnState) -> Option<&mut Self>;
}

impl OwnState {
    /// The state, if it is of this type: `body.own.get::<Villager>()`.
    #[inline]
    pub fn get<T: Species>(&self) -> Option<&T> {
        T::within(self)
    }

    /// The state to change, if it is of this type.
    #[inline]
    pub fn get_mut<T: Species>(&mut self) -> Option<&mut T> {
        T::within_mut(self)
    }

    /// Whether the type has rules of its own.
    pub fn has_hooks(record: &EntityRecord) -> bool {
        !matches!(Self::of(record), Self::Plain)
    }

    /// That of a new body, with what it draws before its first yaw.
    pub(crate) fn drawn(record: &EntityRecord, random: &mut RandomStream) -> Self {
        let mut own = Self::of(record);
        if let Self::Zombie(zombie) = &mut own {
            zombie.draw_first(record.id, random);
        }
        own
    }

    pub(crate) fn ear(&mut self) -> Option<&mut Ear> {
        match self {
            Self::Allay(Allay { ear }) | Self::Warden(Warden { ear }) => Some(ear),
            _ => None,
        }
    }

    pub(crate) fn zombification(&mut self) -> Option<&mut Zombification> {
        match self {
            Self::Hoglin(Hoglin { zombification }) | Self::Piglin(Piglin { zombification }) => Some(zombification),
            _ => None,
        }
    }

    pub(crate) fn hull(&self) -> Option<&Hull> {
        match self {
            Self::Boat(Boat { hull, .. }) | Self::Minecart(Minecart { hull, .. }) => Some(hull),
            _ => None,
        }
    }

    pub(crate) fn hull_mut(&mut self) -> Option<&mut Hull> {
        match self {
            Self::Boat(Boat { hull, .. }) | Self::Minecart(Minecart { hull, .. }) => Some(hull),
            _ => None,
        }
    }

    pub(crate) fn flight(&mut self) -> Option<&mut Flight> {
        match self {
            Self::Arrow(Arrow { flight, .. }) | Self::WindCharge(WindCharge { flight }) => Some(flight),
            _ => None,
        }
    }
}
