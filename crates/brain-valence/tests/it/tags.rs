//! Valence's own tags, which are those of 1.20.1, for a server that writes its own host.

use brain_data::{Binder, Registry};
use brain_host::{AnyKey, BlockKey, ItemKey};
use brain_mobs::MobRegistry;
use valence::prelude::*;
use valence::registry::TagsRegistry;

use crate::server::TestServer;

#[test]
fn binding_fills_in_the_tags_that_valence_lacks_and_tells_what_is_still_missing() {
    let server = TestServer::new();
    let own = server.app.world.resource::<TagsRegistry>().registries.iter().flat_map(|of| {
        let (registry, name): (_, fn(u16) -> Option<&'static str>) = match of.registry.path() {
            "block" => (Registry::Block, |id| BlockKind::from_raw(id).map(BlockKind::to_str)),
            "item" => (Registry::Item, |id| ItemKind::from_raw(id).map(ItemKind::to_str)),
            _ => return Vec::new(),
        };
        let members = |ids: &[valence::protocol::VarInt]| Vec::from_iter(ids.iter().filter_map(|id| name(id.0 as u16)));
        of.tags.iter().map(|tag| (registry, tag.name.as_str(), members(&tag.entries))).collect()
    });
    let mut binder = Binder::with_tags(own).unwrap();
    assert!(binder.filled_in().contains(&(Registry::Item, "goat_food".into())));
    assert!(!binder.filled_in().contains(&(Registry::Item, "piglin_loved".into())));
    assert!(binder.item("wheat").contains(ItemKey::GoatFood));
    assert!(binder.block("oak_door").contains(BlockKey::MobInteractableDoors));

    BlockKind::ALL.iter().for_each(|block| _ = binder.block(block.to_str()));
    ItemKind::ALL.iter().for_each(|item| _ = binder.item(item.to_str()));
    let registry = MobRegistry::vanilla();
    let needed = registry.iter().flat_map(|kind| kind.needed_keys());
    let missing = binder.check(needed.filter(|key| matches!(key, AnyKey::Block(_) | AnyKey::Item(_))));
    assert_eq!(missing.unwrap_err().0, [AnyKey::Block(BlockKey::CopperChests)]);
}
