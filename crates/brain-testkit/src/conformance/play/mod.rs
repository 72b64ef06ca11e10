//! Playing each mob's work on a server that runs its minds.

mod animals;
mod basics;
mod errands;
mod fights;
mod keys;
mod scene;
mod server;
mod village;

use brain_mobs::{MobKind, MobRegistry};

use self::scene::Scene;
pub use self::server::LiveServer;
use super::findings::Findings;
use super::stage::Outcome;

/// Mobs act by chance, so a play is at fault only if it fails so many times.
const TAKES: u32 = 3;

/// One piece of a mob's work.
struct Play {
    subject: &'static str,
    /// The ids of the mobs that do it, with spaces between.
    mobs: &'static str,
    run: fn(&mut Scene<'_>) -> Outcome,
}

/// Has each of these mobs do its work, such as a barter, a ram or a night in bed, and says which answer or effect was
/// wrong where it does not.
///
/// `new_server` makes an empty level for each play. Mobs act by chance, so give it a fixed seed; a play is tried three
/// times before it counts as failed. A panic in the server is reported like any other fault.
pub fn play<S: LiveServer>(new_server: impl FnMut() -> S, mobs: &[&str]) -> Findings {
    play_with(&MobRegistry::vanilla(), new_server, mobs)
}

/// [`play`], for the mobs of any registry. A mob of your own has its keys, the clocks and its movement checked.
pub fn play_with<S: LiveServer>(registry: &MobRegistry, mut new_server: impl FnMut() -> S, mobs: &[&str]) -> Findings {
    let mut findings = Findings::default();
    for kind in findings.kinds_named(registry, mobs) {
        play_mob(&mut findings, kind, &mut || Box::new(new_server()));
    }
    findings
}

fn play_mob<'s>(findings: &mut Findings, kind: &MobKind, new_server: &mut dyn FnMut() -> Box<dyn LiveServer + 's>) {
    let mob = kind.id();
    let mut perform = |subject: &str, run: &dyn Fn(&mut Scene<'_>) -> Outcome| {
        let mut take = |number| run(&mut Scene::new(&mut *new_server(), mob, number)?);
        findings.attempt(mob, subject, || (1..TAKES).fold(take(0), |outcome, number| outcome.or_else(|_| take(number))))
    };
    // Every other play would fail for the same reason.
    if !perform("the passing of time", &basics::time_passes) {
        return;
    }
    perform("ids and tags", &|scene| keys::are_bound(scene, kind));
    perform("moving about", &basics::moves_about);
    let plays = [basics::PLAYS, animals::PLAYS, fights::PLAYS, errands::PLAYS, village::PLAYS].into_iter().flatten();
    for play in plays.filter(|play| play.mobs.split(' ').any(|named| named == mob)) {
        perform(play.subject, &play.run);
    }
}
