//! Checks on how minds meet: summaries, events and claims.

use brain_core::Memory;
use brain_host::{Contest, EntityId, Event, Summary};

use super::rule::Check;
use super::server::Delivery;
use super::stage::{Outcome, Stage, require};

pub(super) const CHECKS: &[Check] = &[
    Check { subject: "summaries", run: summaries_are_served },
    Check { subject: "message delivery", run: events_arrive_in_order },
    Check { subject: "claims", run: claims_are_atomic },
];

fn summaries_are_served(stage: &mut Stage<'_>) -> Outcome {
    const MARK: Memory<i32> = Memory::new("conformance:mark");
    let [me, other] = stage.pair();
    for mark in [1, 2] {
        stage.host(other, |host| host.publish(&Summary::default().with(MARK, mark)));
        stage.server.land();
        let read =
            |stage: &mut Stage<'_>, of| stage.host(me, |host| host.peer(of).and_then(|summary| summary.get(MARK)));
        require(read(stage, other) == Some(mark), "`peer` does not give what that mind last published")?;
        require(read(stage, me).is_none(), "`peer` gives one mob's summary for another")?;
    }
    Ok(())
}

fn events_arrive_in_order(stage: &mut Stage<'_>) -> Outcome {
    let mut senders = stage.pair();
    let receiver = stage.spawn(-5.0, 0.0);
    senders.sort();
    let event = |number| Event::Traded(EntityId(number));
    for (sender, numbers) in [(senders[1], [1, 2]), (senders[0], [3, 4])] {
        stage.host(sender, |host| numbers.map(|number| host.post(receiver, event(number))));
    }
    let delivered = stage.server.land();
    require(delivered.len() >= 4, "posted events are lost")?;
    require(delivered.len() == 4 && stage.server.land().is_empty(), "posted events are delivered more than once")?;
    let (order, rule) = match stage.server.delivery() {
        Delivery::Sequential => ([1, 2, 3, 4], "a sequential host must deliver events first in, first out"),
        Delivery::Parallel => {
            ([3, 4, 1, 2], "a parallel host must deliver events by sender, and then in the order posted")
        }
    };
    require(delivered == order.map(|number| (receiver, event(number))), rule)
}

fn claims_are_atomic(stage: &mut Stage<'_>) -> Outcome {
    let [a, b] = stage.pair();
    let c = stage.spawn(-5.0, 0.0);
    let is_parallel = stage.server.delivery() == Delivery::Parallel;
    let mut claim = |by, contest, ids: &[EntityId]| stage.host(by, |host| host.claim(contest, ids));
    require(claim(a, Contest::Breed, &[a, b]), "a claim that nobody contests fails, so no mob would ever breed")?;
    if is_parallel {
        let is_refused = !claim(c, Contest::Breed, &[c, b]);
        require(is_refused, "two claims on one mob both succeed in one tick, so a pair could have two children")?;
        require(claim(c, Contest::Breed, &[c]), "a claim that failed has left marks behind")?;
        require(claim(b, Contest::Gossip, &[a, b]), "a claim for one contest blocks another contest")?;
    }
    stage.server.land();
    let is_free_again = stage.host(b, |host| host.claim(Contest::Breed, &[a, b]));
    require(is_free_again, "marks outlast the landing of the claimant's events and effects")
}
