//! A new player's place, kit and greeting.

use brain_valence::Mobs;
use valence::ecs::query::WorldQuery;
use valence::prelude::*;

use crate::commands::USAGE;
use crate::grounds::Entrance;

const VIEW_DISTANCE: u8 = 10;
const FIRST_HOTBAR_SLOT: u16 = 36;
const FEET_SLOT: u16 = 8;
const KIT: [(ItemKind, u8); 7] = [
    (ItemKind::IronSword, 1),
    (ItemKind::Wheat, 64),
    (ItemKind::GoldIngot, 64),
    (ItemKind::Bread, 64),
    (ItemKind::Loom, 8),
    (ItemKind::Cobblestone, 64),
    (ItemKind::Saddle, 1),
];
const GREETING: [&str; 4] = [
    "The village is north of the entrance, the goats east and the piglins west. Your golden boots keep piglins calm.",
    "Hold wheat by the goats, and throw an ingot to a piglin. Look at any mob and say /why.",
    "For a golem: /time 13000, wait until the villagers sleep, then /summon zombie 3.5 64 -6.5",
    USAGE,
];

#[derive(WorldQuery)]
#[world_query(mutable)]
pub(crate) struct Newcomer {
    client: &'static mut Client,
    layer: &'static mut EntityLayerId,
    chunks: &'static mut VisibleChunkLayer,
    entities: &'static mut VisibleEntityLayers,
    view_distance: &'static mut ViewDistance,
    position: &'static mut Position,
    look: &'static mut Look,
    inventory: &'static mut Inventory,
}

pub(crate) fn welcome(
    mut newcomers: Query<Newcomer, Added<Client>>,
    level: Query<Entity, With<Mobs>>,
    entrance: Res<Entrance>,
) {
    const NORTH: f32 = 180.0;
    for mut new in &mut newcomers {
        (new.layer.0, new.chunks.0) = (level.single(), level.single());
        new.entities.0.insert(level.single());
        new.view_distance.set(VIEW_DISTANCE);
        (new.position.0, new.look.yaw) = (entrance.0, NORTH);
        for (slot, (item, count)) in (FIRST_HOTBAR_SLOT..).zip(KIT).chain([(FEET_SLOT, (ItemKind::GoldenBoots, 1))]) {
            new.inventory.set_slot(slot, ItemStack::new(item, count, None));
        }
        GREETING.into_iter().for_each(|line| new.client.send_chat_message(line));
    }
}
