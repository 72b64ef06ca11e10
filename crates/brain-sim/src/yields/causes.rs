//! What a run's own books tell of why it has stopped or made nothing.

use brain_data::{EntityTypeId, entity_types};
use brain_host::Dimension;
use brain_world::Store;

use super::judging::Jam;
use super::product::Product;
use super::trial::{Losses, Trial};
use crate::printing::grouped;
use crate::survey::NO_MOBS;

impl Trial<'_> {
    pub(super) fn causes(&self, jam: Option<Jam>) -> Vec<String> {
        if let Some(jam) = jam {
            return vec![self.tell_of_jam(jam)];
        }
        let no_mobs = self.farm.survey.lacks_mobs(self.farm.scene).then(|| NO_MOBS.to_owned());
        let losses = self.losses.iter().filter(|&(&kind, _)| kind != entity_types::PLAYER);
        let losses = losses.map(|(&kind, &losses)| self.tell_of_losses(kind, losses));
        no_mobs.into_iter().chain(self.spent_stocks()).chain(losses).collect()
    }

    fn tell_of_jam(&self, Jam { item, full, .. }: Jam) -> String {
        let name = self.world().catalog().items[item].name;
        match full {
            Some(pos) => {
                format!(
                    "its containers are full: the {} at {pos} has no room for {name}",
                    self.world().block(pos).name()
                )
            }
            None => format!("{name} is still made, but no more of it reaches a container"),
        }
    }

    fn spent_stocks(&self) -> impl Iterator<Item = String> {
        let spent = self.ledger.accounts().filter(|(_, account)| account.supplied > 0 && account.balance() == 0);
        spent.filter(|(_, account)| account.used_up > account.made).map(|(item, account)| {
            let name = self.world().catalog().items[item].name;
            let tick = self.books.net[&Product::Item(item)].last_change().unwrap_or(0);
            let (count, tick) = (grouped(account.supplied as u64), grouped(tick.into()));
            let rest = if account.lost > 0 {
                format!(", but for {} that expired or were lost", grouped(account.lost))
            } else {
                String::new()
            };
            format!("its stock of {count} {name} is used up at tick {tick}{rest}")
        })
    }

    fn tell_of_losses(&self, kind: EntityTypeId, Losses { count, tick, pos, cause }: Losses) -> String {
        let catalog = self.world().catalog();
        let record = &catalog.entities[kind];
        let is_in_nether = self.world().info().dimension == Dimension::NETHER;
        let fate = match (cause, record.zombifies_to) {
            (Some(cause), _) => format!("died ({})", catalog.damage_types[cause].name),
            (None, Some(zombie)) if !is_in_nether => {
                format!("turned into a {}, as it does outside the Nether,", catalog.entities[zombie].name)
            }
            (None, _) => "vanished or turned into another mob".to_owned(),
        };
        let who = if count == 1 {
            format!("one {}", record.name)
        } else {
            format!("{count} of its {} mobs are gone: the last", record.name)
        };
        let place = pos.map(|pos| format!(" at {pos}")).unwrap_or_default();
        let left = match self.living(kind) {
            0 => "none is left".to_owned(),
            1 => "1 is left".to_owned(),
            left => format!("{left} are left"),
        };
        format!("{who} {fate}{place} in tick {}, and {left}", grouped(tick.into()))
    }
}
