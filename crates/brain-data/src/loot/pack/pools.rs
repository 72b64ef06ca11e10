//! Reading tables, pools and entries.

use brain_host::ItemId;

use super::Reader;
use super::functions::number;
use super::json::{Node, Object, Read};
use crate::loot::sequences::SequenceName;
use crate::loot::table::{Entry, Gives, Pool, Table, usual_weight};
use crate::tags::Registry;

impl Reader<'_> {
    pub(super) fn table(&mut self, node: &Node<'_>) -> Read<Table> {
        node.object(|table| {
            table.pass_over(&["type"]);
            Ok(Table {
                sequence: table.maybe("random_sequence", Node::id)?.map(SequenceName::new),
                pools: table.list("pools", |pool| self.pool(&pool))?,
                functions: self.functions(table)?,
            })
        })
    }

    fn pool(&mut self, node: &Node<'_>) -> Read<Pool> {
        node.object(|pool| {
            // Nobody has luck, so a constant gives no bonus.
            pool.maybe("bonus_rolls", Node::float)?;
            pool.pass_over(&["name"]);
            Ok(Pool {
                rolls: number(&pool.need("rolls")?)?,
                conditions: self.conditions(pool)?,
                entries: pool.need("entries")?.list(|entry| self.entry(&entry))?,
                functions: self.functions(pool)?,
            })
        })
    }

    fn entry(&mut self, node: &Node<'_>) -> Read<Entry> {
        node.object(|entry| {
            entry.pass_over(&["quality"]);
            Ok(Entry {
                gives: self.gives(entry)?,
                weight: entry.maybe("weight", Node::int)?.unwrap_or(usual_weight()),
                conditions: self.conditions(entry)?,
                functions: self.functions(entry)?,
            })
        })
    }

    fn gives(&mut self, entry: &Object<'_>) -> Read<Gives> {
        let kind = entry.need("type")?;
        Ok(match kind.id()? {
            "item" => Gives::Item(self.item(&entry.need("name")?)?),
            "empty" => Gives::Items(Vec::new()),
            "tag" => {
                let tag = entry.need("name")?;
                let members = self.members(&tag, Registry::Item, tag.id()?)?;
                let items = members.into_iter().filter_map(|name| self.catalog.items.find(name)).collect();
                if entry.need("expand")?.flag()? { Gives::AnyItem(items) } else { Gives::Items(items) }
            }
            "loot_table" => Gives::Table(self.include(&entry.need("value")?)?),
            "alternatives" => Gives::FirstOf(entry.list("children", |child| self.entry(&child))?),
            "group" => Gives::EachOf(entry.list("children", |child| self.entry(&child))?),
            // Decorated pots keep no sherds here.
            "dynamic" if entry.need("name")?.id()? == "sherds" => Gives::Items(Vec::new()),
            _ => return Err(kind.unsupported("entry")),
        })
    }

    fn item(&self, node: &Node<'_>) -> Read<ItemId> {
        self.catalog.items.named(node.id()?).map_err(|unknown| match &unknown.suggestion {
            Some(meant) => node.fault(format_args!("{unknown}; did you mean `{meant}`?")),
            None => node.fault(unknown),
        })
    }
}
