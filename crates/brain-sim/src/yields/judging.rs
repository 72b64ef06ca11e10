//! Telling what one run makes, and whether it has stopped.

use brain_data::{Family, ItemStack};
use brain_host::{BlockPos, ItemId};
use brain_world::{Store, World};

use super::DAY;
use super::books::{Rises, Series};
use super::product::Product;
use super::trial::Trial;

/// A count has stopped once it has not risen for this long, and for so many times its longest pause.
const LEAST_SILENCE: u32 = 2 * DAY;
const PAUSES_OF_SILENCE: u32 = 4;
/// What appears only so early, at no cost, was under way when the farm was saved, like the iron of a burning golem.
const LEFTOVER_TICKS: u32 = 600;
/// How many items in containers weigh as much as one mob, in choosing the main product.
const WORTH_OF_A_MOB: i64 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pulse {
    Running,
    /// It has paused for longer than ever before, and only time can tell.
    Quiet,
    Stopped,
}

/// An item that is still made, and no longer gathers in containers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Jam {
    pub(super) item: ItemId,
    pub(super) since: u32,
    pub(super) pulse: Pulse,
    /// A container that has no room for it.
    pub(super) full: Option<BlockPos>,
}

impl Rises {
    pub(super) fn pulse(self, now: u32) -> Pulse {
        match now - self.last {
            silence if silence >= LEAST_SILENCE.max(PAUSES_OF_SILENCE * self.longest_pause) => Pulse::Stopped,
            silence if silence > self.longest_pause => Pulse::Quiet,
            _ => Pulse::Running,
        }
    }
}

impl Trial<'_> {
    /// Mobs that are still made after the warm-up, unless far more items are collected; then the item that is collected
    /// most; then any mob; then the item that is gained most.
    pub(super) fn main_product(&self) -> Option<Product> {
        if let Some(product) = self.farm.product {
            return self.books.net.get(&product)?.rises().map(|_| product);
        }
        let (books, now, warm_up) = (&self.books, self.tick, self.farm.plan.warm_up);
        let gained =
            books.net.iter().filter(|&(&product, series)| series.now() > 0 && !self.is_leftover(product, series));
        let (mobs, items): (Vec<_>, Vec<_>) = gained.map(|(&product, _)| product).partition(|product| product.is_mob());
        let most = |products: &[Product], count: &dyn Fn(Product) -> i64| {
            products.iter().copied().filter(|&product| count(product) > 0).max_by_key(|&product| count(product))
        };
        let late = |product| books.net_at(product, now) - books.net_at(product, warm_up);
        let collected = most(&items, &|item| books.stored_at(item, now));
        most(&mobs, &late)
            .filter(|&mob| collected.is_none_or(|item| late(mob) * WORTH_OF_A_MOB >= late(item)))
            .or(collected)
            .or_else(|| most(&mobs, &|mob| books.net_at(mob, now)))
            .or_else(|| most(&items, &|item| books.net_at(item, now)))
    }

    fn is_leftover(&self, product: Product, series: &Series) -> bool {
        let has_cost = self.ledger.accounts().any(|(_, account)| account.used_up > 0);
        let has_mobs = self.books.net.keys().any(|product| product.is_mob());
        !product.is_mob()
            && !has_cost
            && !has_mobs
            && self.tick > 2 * LEFTOVER_TICKS
            && series.last_change() <= Some(LEFTOVER_TICKS)
    }

    pub(super) fn rises(&self, product: Product) -> Option<Rises> {
        self.books.net.get(&product)?.rises()
    }

    /// Looks at the main product if that is an item, and otherwise at the item that is gained most.
    pub(super) fn jam(&self, main: Product) -> Option<Jam> {
        const FEWEST_COLLECTED: i64 = 16;
        let items = self.books.net.iter().filter(|(product, _)| !product.is_mob());
        let most_gained = items.max_by_key(|(_, series)| series.now()).map(|(&product, _)| product);
        let product @ Product::Item(item) = Some(main).filter(|main| !main.is_mob()).or(most_gained)? else {
            return None;
        };
        let made = self.rises(product)?;
        let Some(stored) = self.books.stored.get(&item).and_then(Series::rises) else {
            let full = Some(spilling_hopper(self.world(), item)?);
            return Some(Jam { item, since: made.first, pulse: Pulse::Stopped, full });
        };
        let (pulse, since) = (stored.pulse(self.tick), stored.last);
        if pulse == Pulse::Running || made.last <= since + stored.longest_pause {
            return None;
        }
        // A few strays in a hopper do not make a collection.
        let collected = self.books.stored_at(product, self.tick);
        let was_collected = collected >= FEWEST_COLLECTED.max(self.books.net_at(product, since) / 4);
        let full = full_container(self.world(), item);
        (was_collected || full.is_some()).then_some(Jam { item, since, pulse, full })
    }

    /// The items that the farm only uses up, each with the ticks that the rest would last at the pace of the last day.
    pub(super) fn dwindling_stocks(&self) -> impl Iterator<Item = (ItemId, u64)> {
        let span = self.tick.min(DAY);
        self.ledger.accounts().filter(|(_, account)| account.made == 0).filter_map(move |(item, account)| {
            let net_at = |tick| self.books.net_at(Product::Item(item), tick);
            let used = net_at(self.tick - span) - net_at(self.tick);
            (used > 0).then(|| (item, (account.balance().max(0) * i64::from(span) / used) as u64))
        })
    }
}

/// Hoppers fill up only after the chests that they feed, so a chest is named before a hopper.
fn full_container(world: &World, item: ItemId) -> Option<BlockPos> {
    let holds_it = |slots: &[Option<ItemStack>]| slots.iter().flatten().any(|stack| stack.item == item);
    let full = world.containers().filter(|(_, slots)| !has_room(world, slots, item));
    let is_hopper = |pos| world.block(pos).is_a(Family::Hopper);
    let is_in_the_way = spilling_hopper(world, item).is_some();
    let candidates = full.filter(|(_, slots)| is_in_the_way || holds_it(slots));
    candidates.map(|(pos, _)| pos).min_by_key(|&pos| (is_hopper(pos), pos))
}

/// A hopper without room for an item, on which that item lies.
fn spilling_hopper(world: &World, item: ItemId) -> Option<BlockPos> {
    let lying = world.entities().filter(|(_, body)| body.dropped_stack().is_some_and(|stack| stack.item == item));
    lying.flat_map(|(_, body)| [body.facts.block(), body.facts.block().below()]).find(|&pos| {
        world.block(pos).is_a(Family::Hopper) && world.container(pos).is_some_and(|slots| !has_room(world, slots, item))
    })
}

fn has_room(world: &World, slots: &[Option<ItemStack>], item: ItemId) -> bool {
    let limit = world.catalog().items[item].limit;
    slots.iter().any(|slot| slot.as_ref().is_none_or(|stack| stack.item == item && stack.count < limit))
}
