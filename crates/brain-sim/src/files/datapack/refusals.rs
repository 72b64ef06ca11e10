//! Refusing the files of data packs that would change a run, and that the simulator cannot apply.

use std::collections::BTreeSet;

use super::{Datapack, file_of};
use crate::catalog::{Catalog, Registry, Tags};
use crate::files::problem::{Note, Problem, quoted};

/// Names each such file. `tags` are those under the packs, and `usual` is the catalog without them.
pub(crate) fn check_applicable(packs: &[Datapack], tags: &Tags, usual: &Catalog) -> Result<(), Vec<Note>> {
    let mut faults = Vec::from_iter(points_of_interest(packs, tags, usual));
    faults.extend(["load", "tick"].into_iter().filter_map(|tag| automatic_functions(packs, tags, tag)));
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

/// A fault in the last pack's file for one of the game's tags.
pub(super) fn in_tag_file(packs: &[Datapack], registry: Registry, tag: &str, message: String) -> Note {
    let file = file_of(&format!("tags/{}", registry.folder()), tag, "json");
    let place = packs.iter().rfind(|pack| pack.has(&file)).map(|pack| pack.place_of(&file));
    Problem::new(message).at(place.as_deref().unwrap_or("the data packs"), None)
}

fn points_of_interest(packs: &[Datapack], tags: &Tags, usual: &Catalog) -> Option<Note> {
    // No block here is a mod's point of interest.
    let of_the_game = |tags: &Tags, tag| {
        let members = tags.in_order(Registry::PoiType, tag).unwrap_or_default().iter();
        members.filter(|member| !member.contains(':')).cloned().collect::<BTreeSet<_>>()
    };
    // `village` includes the job sites, so those come first.
    let mut used = ["acquirable_job_site", "village"].into_iter();
    let changed = used.find(|tag| of_the_game(tags, tag) != of_the_game(&usual.tags, tag))?;
    let message = format!("the simulator cannot change which points of interest are in `#{changed}`");
    Some(in_tag_file(packs, Registry::PoiType, changed, message))
}

fn automatic_functions(packs: &[Datapack], tags: &Tags, tag: &str) -> Option<Note> {
    let first = tags.in_order(Registry::Function, tag)?.first()?;
    let message = format!("the simulator does not run the functions of `#{tag}`, such as {}", quoted(first));
    Some(in_tag_file(packs, Registry::Function, tag, message))
}
