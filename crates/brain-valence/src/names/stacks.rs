//! Stacks, which keep all their data on the way to a client's inventory and back.

use std::sync::Arc;

use brain_body::saving::{Keys, plain_text};
use brain_core::{Compound, Tag};
use brain_data::{Items, bare};
use valence::prelude::{ItemKind, ItemStack, Text};

use super::{nbt, new_name, old_name};

/// The component that keeps the NBT which has no meaning here.
const THEIR_DATA: &str = "valence:nbt";
/// The NBT keys that keep the components, and the id of an item, which clients do not know.
const OUR_DATA: &str = "brain:components";
const OUR_ITEM: &str = "brain:item";

const DAMAGE: &str = "minecraft:damage";
const ENCHANTMENTS: &str = "minecraft:enchantments";
const NAME: &str = "minecraft:custom_name";

pub(crate) fn our_stack(items: &Items, stack: &ItemStack) -> Option<brain_data::ItemStack> {
    let mut data = stack.nbt.as_ref().map(nbt::ours).unwrap_or_default();
    let hidden = data.remove(OUR_ITEM).and_then(|name| items.find(&plain_text(&name)));
    let item = hidden.or_else(|| items.find(new_name(stack.item.to_str()))).filter(|_| stack.item != ItemKind::Air)?;
    let mut components = take_compound(&mut data, OUR_DATA);
    if hidden.is_some() {
        data.remove("display");
    }
    components.extend(data.remove("Damage").filter(|wear| *wear != Tag::Int(0)).map(|wear| (DAMAGE.into(), wear)));
    let level = |entry: Keys<'_>| Some((entry.text("id")?.to_owned(), Tag::Int(entry.int("lvl")?)));
    let levels = Compound::from_iter(Keys(&data).compounds("Enchantments").filter_map(level));
    if !levels.is_empty() {
        data.remove("Enchantments");
        components.insert(ENCHANTMENTS.into(), Tag::Compound(levels));
    }
    let name = Keys(&data).compound("display").and_then(|display| display.text("Name")?.parse::<Text>().ok());
    components.extend(name.map(|name| (NAME.into(), Tag::String(unstyled(&name)))));
    components.extend((!data.is_empty()).then(|| (THEIR_DATA.into(), Tag::Compound(data))));
    let components = (!components.is_empty()).then(|| Arc::new(components));
    Some(brain_data::ItemStack { item, count: stack.count().into(), components })
}

/// An item that clients lack is shown as a sheet of paper with its name.
pub(crate) fn shown_stack(items: &Items, stack: &brain_data::ItemStack) -> ItemStack {
    let (id, mut components) = (items[stack.item].name, stack.components.as_deref().cloned().unwrap_or_default());
    let (kind, mut data) = (ItemKind::from_str(old_name(id)), take_compound(&mut components, THEIR_DATA));
    data.extend(components.remove(DAMAGE).map(|wear| ("Damage".into(), wear)));
    let entry = |(id, level): (String, Tag)| {
        let level = Tag::Short(level.as_long().unwrap_or(1) as i16);
        Tag::compound([("id", Tag::String(format!("minecraft:{}", bare(&id)))), ("lvl", level)])
    };
    let levels = Vec::from_iter(take_compound(&mut components, ENCHANTMENTS).into_iter().map(entry));
    data.extend((!levels.is_empty()).then(|| ("Enchantments".into(), Tag::List(levels))));
    let name = if kind.is_some() { components.remove(NAME).map(|name| plain_text(&name)) } else { Some(id.to_owned()) };
    if let Some(name) = name {
        let display = || Tag::compound([("Name", Tag::String(Text::text(name).to_string()))]);
        data.entry("display".into()).or_insert_with(display);
    }
    data.extend(kind.is_none().then(|| (OUR_ITEM.into(), Tag::String(id.into()))));
    data.extend((!components.is_empty()).then(|| (OUR_DATA.into(), Tag::Compound(components))));
    let count = stack.count.try_into().unwrap_or(u8::MAX);
    ItemStack::new(kind.unwrap_or(ItemKind::Paper), count, (!data.is_empty()).then(|| nbt::shown(&data)))
}

fn take_compound(from: &mut Compound, key: &str) -> Compound {
    if let Some(Tag::Compound(taken)) = from.remove(key) { taken } else { Compound::new() }
}

/// The legacy form marks each style with `§` and one letter.
fn unstyled(text: &Text) -> String {
    let legacy = text.to_legacy_lossy();
    let mut parts = legacy.split('§');
    parts.next().into_iter().chain(parts.map(|part| part.get(1..).unwrap_or(""))).collect()
}
