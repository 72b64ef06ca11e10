//! A sheep's wool.

use brain_core::{Compound, Random, Tag};
use brain_data::{Climate, LootEntity, Wool, items, loot_tables};
use brain_host::{Dye, EntityFlag, EntityId, GameEvent, Key, Vec3};

use crate::click::Click;
use crate::saving::{Keys, flag, set};
use crate::species::{Hooks, Parents};
use crate::store::Store;
use crate::{age, feeding, loot, sounds, stacks, vibrations};

/// By how many ticks grazing ages a lamb.
const GROWTH_PER_MEAL: i32 = 1200;
/// The pairs of dyes that craft into another.
const MIXTURES: [(Dye, Dye, Dye); 9] = {
    use Dye::*;
    [
        (Black, White, Gray),
        (Gray, White, LightGray),
        (Blue, White, LightBlue),
        (Green, White, Lime),
        (Red, White, Pink),
        (Red, Yellow, Orange),
        (Blue, Red, Purple),
        (Blue, Green, Cyan),
        (Purple, Pink, Magenta),
    ]
};

/// What only a sheep has.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sheep {
    /// The color of its wool.
    pub color: Dye,
    /// It has no wool just now.
    pub is_sheared: bool,
}

impl Default for Sheep {
    fn default() -> Self {
        Self { color: Dye::White, is_sheared: false }
    }
}

impl Sheep {
    /// Has a sheep that has grazed grow its wool back, and a lamb get older.
    pub(crate) fn digest(store: &mut impl Store, id: EntityId) {
        vibrations::emit_from(store, id, GameEvent::Eat);
        if let Some(sheep) = store.body_mut(id).own.get_mut::<Self>() {
            sheep.is_sheared = false;
        }
        if feeding::is_growing(store, id) {
            age::grow_by(store, id, GROWTH_PER_MEAL);
        }
    }

    /// Shears a living, grown sheep that has its wool, and says whether this is one.
    pub fn shear(store: &mut impl Store, id: EntityId) -> bool {
        let body = store.body(id);
        let is_grown = body.facts.is_alive() && !body.facts.has(EntityFlag::Baby);
        if !(is_grown && body.own.get::<Self>().is_some_and(|sheep| !sheep.is_sheared)) {
            return false;
        }
        sounds::plain(store, id, "entity.sheep.shear");
        for mut wool in loot::roll_for(store, id, loot_tables::SHEARING_SHEEP) {
            for _ in 0..std::mem::replace(&mut wool.count, 1) {
                let item = stacks::drop_item(store, store.facts(id).position.up(1.0), wool.clone());
                let random = &mut store.body_mut(id).random;
                let scatter = [sounds::waver(random) * 0.1, random.float() * 0.05, sounds::waver(random) * 0.1];
                store.body_mut(item).steering.velocity += Vec3::from(scatter.map(f64::from));
            }
        }
        if let Some(sheep) = store.body_mut(id).own.get_mut::<Self>() {
            sheep.is_sheared = true;
        }
        true
    }
}

impl Hooks for Sheep {
    fn set_up(store: &mut impl Store, id: EntityId) {
        use Dye::{Black, Brown, Gray, LightGray, Pink, White};
        let (rare, common) = match store.biome(store.facts(id).block()).farm_animal {
            Climate::Warm => ([Gray, LightGray, White, Black], Brown),
            Climate::Cold => ([LightGray, Gray, White, Brown], Black),
            _ => ([Black, Gray, LightGray, Brown], White),
        };
        let random = &mut store.level_mut().random;
        let color = match random.int_below(100) {
            drawn @ 0..18 => rare[drawn as usize / 5],
            _ if random.int_below(500) == 499 => Pink,
            _ => common,
        };
        dye(store, id, color);
    }

    fn inherit(store: &mut impl Store, id: EntityId, parents: Parents) {
        let [own, other] = [parents.parent, parents.partner]
            .map(|parent| store.body(parent).own.get::<Self>().map_or(Dye::White, |sheep| sheep.color));
        let color = match MIXTURES.iter().find(|&&(a, b, _)| (a, b) == (own, other) || (b, a) == (own, other)) {
            Some(&(_, _, mixed)) => mixed,
            None if store.level_mut().random.boolean() => own,
            None => other,
        };
        dye(store, id, color);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let Some(sheep) = store.body_mut(id).own.get_mut::<Self>() else { return };
        set(
            &mut sheep.color,
            keys.int("Color").map(|index| Dye::ALL.get(index as usize).copied().unwrap_or(Dye::White)),
        );
        set(&mut sheep.is_sheared, keys.flag("Sheared"));
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(sheep) = store.body(id).own.get::<Self>() else { return };
        saved.insert("Color".into(), Tag::Byte(sheep.color.index() as i8));
        saved.insert("Sheared".into(), flag(sheep.is_sheared));
    }

    fn interact(store: &mut impl Store, id: EntityId, click: Click) -> bool {
        if !click.holds(store, items::SHEARS) {
            return feeding::feed(store, id, click) || take_dye(store, id, click);
        }
        let is_shorn = Self::shear(store, id);
        if is_shorn {
            vibrations::emit(store, GameEvent::Shear, store.facts(id).position, Some(click.player));
            click.wear(store, 1);
        }
        is_shorn
    }

    fn describe_for_loot(store: &impl Store, id: EntityId, entity: &mut LootEntity) {
        entity.wool = store.body(id).own.get::<Self>().map(|it| Wool { color: it.color, is_sheared: it.is_sheared });
    }
}

/// A dye of another color is used up on a sheep that has its wool.
fn take_dye(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let held = click.item(store).and_then(|item| Dye::named(store.catalog().items[item].name.strip_suffix("_dye")?));
    let woolly = store.body(id).own.get::<Sheep>().filter(|sheep| !sheep.is_sheared);
    let Some(color) = held.filter(|&color| woolly.is_some_and(|sheep| sheep.color != color)) else { return false };
    sounds::play_around(store, click.player, "item.dye.use");
    dye(store, id, color);
    click.spend(store);
    true
}

fn dye(store: &mut impl Store, id: EntityId, color: Dye) {
    if let Some(sheep) = store.body_mut(id).own.get_mut::<Sheep>() {
        sheep.color = color;
    }
}
