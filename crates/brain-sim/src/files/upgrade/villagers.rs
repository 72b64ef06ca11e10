//! Villagers' trades: the numbers of 1.13, and the names of mods.

use brain_data::bare;
use brain_host::{Key, Profession};
use valence_nbt::{Compound, Value, compound};

use super::{Upgrader, text};

pub(crate) const VILLAGER_TYPES: [&str; 7] = ["desert", "jungle", "plains", "savanna", "snow", "swamp", "taiga"];
/// By `Profession` from 0, and then by `Career` from 1.
const CAREERS: [&[&str]; 6] = [
    &["farmer", "fisherman", "shepherd", "fletcher"],
    &["librarian", "cartographer"],
    &["cleric"],
    &["armorer", "weaponsmith", "toolsmith"],
    &["butcher", "leatherworker"],
    &["nitwit"],
];
/// The experience with which each level begins.
const LEVEL_STARTS: [i32; 5] = [0, 10, 70, 150, 250];

impl Upgrader<'_> {
    pub(super) fn villager(&mut self, nbt: &mut Compound) {
        if let Some(profession) = numbered_profession(nbt) {
            let level = nbt.get("CareerLevel").and_then(Value::as_i32).unwrap_or(1).clamp(1, 5);
            nbt.insert("VillagerData", compound! { "profession" => profession, "level" => level });
            nbt.insert("Xp", LEVEL_STARTS[level as usize - 1]);
        }
        let Some(Value::Compound(data)) = nbt.get_mut("VillagerData") else { return };
        if let Some(name) = text(data, "profession").filter(|name| Profession::named(bare(name)).is_none()) {
            self.left_out.insert(("profession", name.to_owned()));
            data.remove("profession");
        }
        if let Some(name) = text(data, "type").filter(|name| !VILLAGER_TYPES.contains(&bare(name))) {
            self.left_out.insert(("villager type", name.to_owned()));
            data.remove("type");
        }
    }
}

/// The profession of a villager from 1.13.
pub(in crate::files) fn numbered_profession(nbt: &Compound) -> Option<&'static str> {
    let number = |key| usize::try_from(nbt.get(key)?.as_i32()?).ok();
    let careers = CAREERS.get(number("Profession")?).filter(|_| !nbt.contains_key("VillagerData"))?;
    number("Career").and_then(|career| careers.get(career.checked_sub(1)?)).or(careers.first()).copied()
}
