//! A server's own names and tags, bound to keys.

use brain_data::{Binder, Catalog, Registry, TagDefinitions, TagEntry, TagFault, item_tags, items};
use brain_host::{AnyKey, BlockKey, ItemKey};

#[test]
fn a_tag_that_the_server_lacks_has_the_games_members_and_the_servers_nested_ones() {
    let mut binder = Binder::with_tags([(Registry::Block, "#minecraft:wooden_doors", ["forest:elm_door"])]).unwrap();
    for (door, opens) in [("forest:elm_door", true), ("copper_door", true), ("oak_door", false)] {
        assert_eq!(binder.block(door).contains(BlockKey::MobInteractableDoors), opens, "{door}");
    }
    assert!(binder.filled_in().contains(&(Registry::Block, "mob_interactable_doors".into())));
}

#[test]
fn a_tag_that_the_server_has_emptied_stays_empty_and_is_reported() {
    let mut binder = Binder::with_tags::<_, [&str; 0]>([(Registry::Item, "goat_food", [])]).unwrap();
    assert!(!binder.item("wheat").contains(ItemKey::GoatFood));
    let [wheat, food] = [ItemKey::Wheat, ItemKey::GoatFood].map(AnyKey::Item);
    assert_eq!(binder.check([wheat, food]).unwrap_err().0, [food]);
    assert!(!binder.filled_in().contains(&(Registry::Item, "goat_food".into())));
}

#[test]
fn a_tag_that_includes_itself_is_refused() {
    let error = Binder::with_tags([(Registry::Item, "goat_food", ["#goat_food"])]).unwrap_err();
    assert!(matches!(error.fault, TagFault::Cycle(_)), "{error}");
}

#[test]
fn a_catalog_under_a_servers_tags_has_the_games_for_those_it_lacks() {
    let mut own = TagDefinitions::default();
    own.replace(Registry::Item, "cow_food", [TagEntry { id: "apple".into(), is_required: true, file: None }]);
    let catalog = Catalog::with_tags(own.resolve(|_, _| true).0);
    assert!(catalog.is(items::WHEAT, item_tags::GOAT_FOOD));
    assert!(catalog.is(items::APPLE, item_tags::COW_FOOD) && !catalog.is(items::WHEAT, item_tags::COW_FOOD));
}
