//! Checks that the game's members of each id and tag which a mob needs have it on the server.

use brain_data::{Catalog, Registry, bare};
use brain_host::{AnyKey, BlockFlag, BlockPos, EntityId, EquipmentSlot};
use brain_mobs::MobKind;

use super::scene::{Scene, spot};
use crate::conformance::stage::{Outcome, require};

/// In the floor, where water cannot run off.
const SAMPLE: BlockPos = BlockPos::new(-5, 63, -5);

/// Damage types are left to the plays, in which mobs are hurt.
pub(super) fn are_bound(scene: &mut Scene<'_>, kind: &MobKind) -> Outcome {
    scene.place(SAMPLE.below(), "stone")?;
    let (player, mut faults) = (scene.add_player(spot(5, 5))?, Vec::new());
    for key in kind.needed_keys().filter(|key| !matches!(key, AnyKey::Damage(_))) {
        let members = members_of(key);
        match members.iter().find_map(|member| Some((member, has_key(scene, player, member, key)?))) {
            Some((member, false)) => faults.push(format!("`{member}` lacks {key}")),
            // A server need not have other mobs for this one to meet.
            None if !matches!(key, AnyKey::Entity(_)) => faults.push(format!("the server has nothing of {key}")),
            _ => {}
        }
    }
    require(faults.is_empty(), &format!("{}; bind names with `brain_data::Binder`", faults.join(", ")))
}

/// In the game's order.
pub(super) fn members_of(key: AnyKey) -> Vec<String> {
    let (Some(tag), Some(registry)) = (key.tag(), Registry::of(key)) else { return vec![bare(key.name()).into()] };
    Catalog::vanilla().tags.in_order(registry, tag).unwrap_or_default().iter().map(|name| name.to_string()).collect()
}

/// `None` if the server lacks the member, or it is a block that does not last on stone.
fn has_key(scene: &mut Scene<'_>, player: EntityId, member: &str, key: AnyKey) -> Option<bool> {
    let mut block = || {
        let placed = scene.server.set_block(SAMPLE, member).then(|| scene.host(|host| host.block(SAMPLE)))?;
        placed.filter(|block| !block.has(BlockFlag::Air))
    };
    match key {
        AnyKey::Block(key) => block().map(|block| block.is(key)),
        AnyKey::Fluid(key) => block().map(|block| block.holds(key)),
        AnyKey::Item(key) => {
            let me = scene.me;
            let is_known = scene.server.equip(me, EquipmentSlot::MainHand, member);
            is_known.then(|| scene.held(me, EquipmentSlot::MainHand).is_some_and(|stack| stack.is(key)))
        }
        AnyKey::Entity(key) => {
            let id = if member == "player" { player } else { scene.server.spawn(member, spot(5, -5))? };
            Some(scene.entity(id).is_ok_and(|entity| entity.is(key)))
        }
        _ => None,
    }
}
