//! The chunks of a world's `poi` folder.

use brain_host::{BlockPos, Key, PoiKind, Vec3};
use valence_nbt::Compound;

use crate::files::nbt::{self, required};
use crate::files::problem::Problem;

/// Adds each point of interest of a kind that is simulated, with the tickets that are out.
pub(super) fn read(chunk: &Compound, tickets: &mut Vec<(BlockPos, u8)>) -> Result<(), Problem> {
    let Some(sections) = nbt::compound(chunk, "Sections")? else { return Ok(()) };
    for y in sections.keys() {
        for record in nbt::compounds(required(nbt::compound, sections, y)?, "Records")? {
            let Some(kind) = PoiKind::named(required(nbt::string, record, "type")?) else { continue };
            let pos = Vec3::from(required(nbt::numbers, record, "pos")?).block();
            let free = nbt::int(record, "free_tickets")?.unwrap_or(0).clamp(0, kind.tickets().into());
            tickets.push((pos, kind.tickets() - free as u8));
        }
    }
    Ok(())
}
