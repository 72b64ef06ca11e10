//! Clocks that run, but at a pace that the mobs cannot follow.

use brain_body::Store;
use brain_core::CauseKind;
use brain_data::{Family, items};
use brain_host::{BlockPos, EntityId};
use brain_mobs::aims::{BARTER, GOLEM};
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::{Circuit, named};
use super::diagnosis::{FarmCause, Progress, Severity};
use super::finding::{Finding, Findings, Origin};
use super::glimpses::{SUMMONING_INTERVAL, Sight, View};
use super::history::History;
use super::machines::is_shutter;
use super::purpose::{Purpose, usual_pause};
use crate::why::replay::Replay;

/// The ticks between two looks of a villager.
const LOOK_INTERVAL: i64 = 20;
/// The ticks for which a piglin admires an ingot.
const ADMIRING_TICKS: i64 = 120;

pub(super) fn find(
    parts: &[BlockPos],
    purpose: &Purpose,
    history: &History,
    replay: &Replay<'_>,
    findings: &mut Findings,
) {
    let (world, now) = (&replay.simulation.world, replay.simulation.world.info().time);
    if let Some(golems) = purpose.get(GOLEM) {
        let views = history.glimpses.views().filter(|&(id, view)| world.is_alive(id) && view.is_clocked(now));
        let views = Vec::from_iter(views.filter(|(_, view)| world.is_alive(view.scarecrow)));
        for &(_, view) in &views {
            let viewers = Vec::from_iter(views.iter().copied().filter(|(_, it)| it.scarecrow == view.scarecrow));
            let show = Show::of(view.scarecrow, viewers, parts, history, replay);
            show.find_too_little_peace(findings);
            show.find_too_little_fright(golems, findings);
        }
    }
    if let Some(barters) = purpose.get(BARTER).filter(|barters| !barters.is_stalled) {
        find_hasty_dropper(parts, barters, history, world, findings);
    }
}

/// One scarecrow that is shown and hidden by turns, with those who see that.
struct Show<'a> {
    replay: &'a Replay<'a>,
    scarecrow: EntityId,
    viewers: Vec<(EntityId, &'a View)>,
    /// The nearest one that moves.
    shutter: Option<BlockPos>,
    now: i64,
}

impl<'a> Show<'a> {
    fn of(
        scarecrow: EntityId,
        viewers: Vec<(EntityId, &'a View)>,
        parts: &[BlockPos],
        history: &History,
        replay: &'a Replay<'a>,
    ) -> Self {
        const RANGE: u32 = 10;
        let (world, now) = (&replay.simulation.world, replay.simulation.world.info().time);
        let distance = |pos: &BlockPos| pos.manhattan(world.facts(scarecrow).block());
        let shutters = parts.iter().copied().filter(|&pos| is_shutter(world.block(pos)) && !history.is_still(pos, now));
        let shutter = shutters.min_by_key(distance).filter(|pos| distance(pos) <= RANGE);
        Self { replay, scarecrow, viewers, shutter, now }
    }

    fn find_too_little_peace(&self, findings: &mut Findings) {
        /// It takes a look to calm down, and some steps to reach a bed.
        const ENOUGH: i64 = 3 * LOOK_INTERVAL;
        let is_kept_up = |finding: &Finding| {
            finding.origin == Origin::Need(GOLEM, Some("sleep"))
                && matches!(finding.cause.kind, CauseKind::Presence | CauseKind::Distance | CauseKind::Waiting)
        };
        let sleepless = self.viewers.iter().filter(|&&(id, _)| findings.any(|it| is_kept_up(it) && self.names(it, id)));
        let peace = sleepless.map(|(_, view)| view.longest(Sight::Hidden, self.now)).max();
        let Some(ticks) = peace.filter(|&ticks| ticks < ENOUGH) else { return };
        let rule = format!("a villager looks about only every {LOOK_INTERVAL} ticks, and then must get into its bed");
        let cause = FarmCause { effects: vec![rule], ..self.cause(Sight::Hidden, "at most", ticks) };
        findings.correct(&cause, |it| is_kept_up(it) && self.viewers.iter().any(|&(id, _)| self.names(it, id)));
    }

    fn find_too_little_fright(&self, golems: &Progress, findings: &mut Findings) {
        let longest = |sight| self.viewers.iter().map(move |(_, view)| view.longest(sight, self.now));
        let (shown, hidden) = (longest(Sight::Shown).max().unwrap_or(0), longest(Sight::Hidden).min().unwrap_or(0));
        let last_attempt = self.viewers.iter().map(|(_, view)| view.last_attempt).max().unwrap_or(self.now);
        let longest_wait = self.viewers.iter().map(|(_, view)| view.longest_wait).min().unwrap_or(0);
        let period = self.viewers.iter().map(|(_, view)| view.period()).max().unwrap_or(0);
        let world = &self.replay.simulation.world;
        let follows_the_sun =
            || self.shutter.is_some_and(|it| Circuit::feeding(world, it).first(Family::DaylightDetector).is_some());
        let (cause, effect) = if hidden >= usual_pause(GOLEM) && !follows_the_sun() {
            (self.cause(Sight::Hidden, "as many as", hidden), "is not scared in all that time".to_owned())
        } else if shown < SUMMONING_INTERVAL && self.now - last_attempt >= usual_pause(GOLEM) {
            let effect = format!(
                "is in no panic when villagers summon, at each multiple of {SUMMONING_INTERVAL} ticks, since tick \
                 {last_attempt}: the clock's last round took {period}"
            );
            (self.cause(Sight::Shown, "at most", shown), effect)
        } else if shown < LOOK_INTERVAL && longest_wait >= usual_pause(GOLEM) {
            let effect = format!(
                "looks about only every {LOOK_INTERVAL} ticks, and has gone {longest_wait} ticks without a try at a golem"
            );
            (self.cause(Sight::Shown, "at most", shown), effect)
        } else {
            return;
        };
        let mobs = Vec::from_iter(self.viewers.iter().map(|&(id, _)| self.replay.roster.name(id)));
        findings.withdraw(|it| {
            it.origin == Origin::Need(GOLEM, Some("a fright")) && it.cause.mobs.iter().all(|mob| mobs.contains(mob))
        });
        let outcome = if golems.is_stalled { "summons no golem" } else { "summons fewer golems" };
        let (effects, severity) = (vec![effect, outcome.to_owned()], Severity::stops_if(golems.is_stalled));
        findings.add(Origin::Level, FarmCause { effects, mobs, severity, ..cause });
    }

    fn names(&self, finding: &Finding, mob: EntityId) -> bool {
        finding.cause.mobs.contains(&self.replay.roster.name(mob))
    }

    fn cause(&self, sight: Sight, bound: &str, ticks: i64) -> FarmCause {
        let world = &self.replay.simulation.world;
        let place = world.facts(self.scarecrow).block();
        let scarecrow = format!("the {} at {place}", plain(world.body(self.scarecrow).record.name));
        let state = if sight == Sight::Shown { "in sight" } else { "hidden" };
        let words = format!("{scarecrow} is {state} for {bound} {ticks} ticks at a time");
        let clock = self.shutter.map(|shutter| format!("the clock of {} has a wrong pace: ", named(world, shutter)));
        FarmCause::new(
            CauseKind::Setting,
            clock.unwrap_or_default() + &words,
            self.shutter.or(Some(place)),
            Severity::Stops,
        )
    }
}

/// Gold that comes faster than the piglins take it falls through to the chests, or expires.
fn find_hasty_dropper(
    parts: &[BlockPos],
    barters: &Progress,
    history: &History,
    world: &World,
    findings: &mut Findings,
) {
    const FEW: u32 = 8;
    let Some(gold) = history.items.get(&items::GOLD_INGOT.0) else { return };
    let wasted = gold.stored.saturating_add(gold.expired.count);
    let holds_gold = |pos| world.container(pos).into_iter().flatten().flatten().any(|it| it.item == items::GOLD_INGOT);
    let droppers = parts.iter().copied().filter(|&pos| world.block(pos).is_a(Family::Dispenser) && holds_gold(pos));
    let periods = droppers.filter_map(|pos| Some((pos, history.rhythm(pos)?.period()?)));
    if let Some((pos, period)) = periods.min_by_key(|&(_, period)| period)
        && period < ADMIRING_TICKS
        && wasted >= FEW.max(barters.successes / 4)
    {
        let words = format!(
            "the clock of {} is too fast: it fires every {period} ticks, and a barter takes {ADMIRING_TICKS}",
            named(world, pos)
        );
        let effects = vec![format!("{wasted} gold ingot went into a chest or expired, and were not bartered")];
        findings.add(
            Origin::Level,
            FarmCause { effects, ..FarmCause::new(CauseKind::Setting, words, Some(pos), Severity::Slows) },
        );
    }
}
