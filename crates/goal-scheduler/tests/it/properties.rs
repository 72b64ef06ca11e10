//! What holds after any sequence of calls.

use goal_scheduler::{Flag, Flags, Order, Pass};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::stage::{Stage, goal};

#[derive(Clone, Debug)]
enum Call {
    Add(char, i32, Flags),
    Remove(char),
    Disable(Flags),
    Tick { unusable: String, finished: String },
}

fn call() -> impl Strategy<Value = Call> {
    let letter = || prop::char::range('A', 'F');
    let letters = || prop::collection::vec(letter(), 0..4).prop_map(String::from_iter);
    let flags = |most| prop::collection::vec(prop::sample::select(Flag::ALL), 0..=most).prop_map(Flags::from_iter);
    prop_oneof![
        3 => (letter(), 0..4, flags(3)).prop_map(|(letter, priority, flags)| Call::Add(letter, priority, flags)),
        1 => letter().prop_map(Call::Remove),
        1 => flags(1).prop_map(Call::Disable),
        5 => (letters(), letters()).prop_map(|(unusable, finished)| Call::Tick { unusable, finished }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn running_goals_hold_all_their_flags_and_every_start_has_one_stop(
        order in prop::sample::select(&[Order::Priority, Order::Added][..]),
        calls in prop::collection::vec(call(), 0..40),
    ) {
        let mut stage = Stage::new(order, []);
        for call in calls {
            match call {
                Call::Add(letter, priority, flags) => drop(stage.add(goal(letter, priority, flags))),
                Call::Remove(letter) => drop(stage.goals.remove(&mut stage.script, &letter.to_string())),
                Call::Disable(flags) => stage.goals.set_disabled(flags),
                Call::Tick { unusable, finished } => {
                    (stage.script.unusable, stage.script.finished) = (unusable, finished);
                    stage.goals.tick(&mut stage.script, Pass::Full);
                }
            }
            for &flag in Flag::ALL {
                let users = stage.goals.running().filter(|name| stage.goals.get(name).unwrap().flags.contains(flag));
                prop_assert_eq!(Vec::from_iter(users), Vec::from_iter(stage.goals.holder_of(flag)));
            }
            for letter in 'A'..='F' {
                let count = |verb| stage.script.log.iter().filter(|&line| *line == format!("{letter} {verb}")).count();
                let is_running = stage.goals.is_running(&letter.to_string());
                prop_assert_eq!(count("starts"), count("stops") + usize::from(is_running));
            }
        }
    }
}
