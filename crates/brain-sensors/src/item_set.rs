//! Which items a sensor, behavior or goal is about.

use std::fmt;
use std::sync::Arc;

use brain_host::{Cx, EntityId, EquipmentSlot, ItemId, ItemKey, Slot, Stack};

/// Any items: one of the seam's keys, one item by the host's number, or those that pass a test.
///
/// ```
/// use brain_host::{ItemId, ItemKey};
/// use brain_sensors::{ItemSet, food_temptations};
///
/// // A host knows its own numbers. With `brain-data` they are constants, such as `items::APPLE`.
/// let (apple, pear) = (ItemId(7), ItemId(8));
/// food_temptations(ItemKey::GoatFood);
/// food_temptations(apple);
/// food_temptations(ItemSet::matching(move |_, stack| [apple, pear].contains(&stack.item)));
/// ```
#[derive(Clone)]
pub struct ItemSet(Members);

type Test = dyn Fn(&Cx, Stack) -> bool + Send + Sync;

#[derive(Clone)]
enum Members {
    Key(ItemKey),
    Item(ItemId),
    Matching(Arc<Test>),
}

impl ItemSet {
    /// The stacks that pass a test, such as for a tag of the host's.
    pub fn matching(test: impl Fn(&Cx, Stack) -> bool + Send + Sync + 'static) -> Self {
        Self(Members::Matching(Arc::new(test)))
    }

    /// Whether it includes a stack.
    #[inline]
    pub fn includes(&self, cx: &Cx, stack: Stack) -> bool {
        match &self.0 {
            Members::Key(key) => stack.is(*key),
            Members::Item(item) => stack.item == *item,
            Members::Matching(test) => test(cx, stack),
        }
    }

    /// Whether an entity has one of them in either hand.
    pub fn is_held_by(&self, cx: &Cx, holder: EntityId) -> bool {
        let mut held = EquipmentSlot::HANDS.into_iter().filter_map(|hand| cx.host.stack(Slot::Equipment(holder, hand)));
        held.any(|stack| self.includes(cx, stack))
    }
}

impl From<ItemKey> for ItemSet {
    fn from(key: ItemKey) -> Self {
        Self(Members::Key(key))
    }
}

impl From<ItemId> for ItemSet {
    fn from(item: ItemId) -> Self {
        Self(Members::Item(item))
    }
}

impl fmt::Debug for ItemSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Members::Key(key) => key.fmt(f),
            Members::Item(item) => item.fmt(f),
            Members::Matching(_) => f.write_str("Matching(..)"),
        }
    }
}
