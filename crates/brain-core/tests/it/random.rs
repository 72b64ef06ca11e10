use brain_core::{LegacyRandom, Random, SeededRandom};

#[test]
fn legacy_draws_match_the_game() {
    #[derive(serde::Deserialize)]
    struct Recorded {
        draws: Vec<(i64, String, Vec<String>)>,
    }
    let recorded: Recorded = serde_json::from_str(include_str!("../recorded/random.json")).unwrap();
    assert_eq!(recorded.draws.len(), 95);
    for (seed, kind, results) in recorded.draws {
        let mut random = LegacyRandom::new(seed);
        for expected in results {
            assert!(next_is(&mut random, &kind, &expected), "seed {seed}: {kind} should give {expected}");
        }
    }
}

fn next_is(random: &mut LegacyRandom, kind: &str, expected: &str) -> bool {
    let (int, float, double) = (expected.parse(), expected.parse::<f32>(), expected.parse::<f64>());
    match kind {
        "next_int" => Ok(random.int()) == int,
        "fork_next_int" => Ok(random.fork().int()) == int,
        "next_int(5,12)" => Ok(random.between(5..=11)) == int,
        "next_int_between_inclusive(-3,7)" => Ok(random.between(-3..=7)) == int,
        "uniform_int(30,60)" => Ok(random.between(30..=60)) == int,
        "next_long" => Ok(random.long()) == expected.parse(),
        "next_boolean" => Ok(random.boolean()) == expected.parse(),
        "next_float" => Ok(random.float()) == float,
        "next_double" => Ok(random.double()) == double,
        // The platform's logarithm may differ from Java's in the last bit.
        "next_gaussian" => (random.gaussian() - double.unwrap()).abs() < 1e-15,
        "triangle_double(1,0.5)" => Ok(random.triangle(1.0, 0.5)) == double,
        "triangle_float(1,0.5)" => Ok(1.0 + 0.5 * (random.float() - random.float())) == float,
        _ => Ok(random.int_below(kind.trim_start_matches("next_int(").trim_end_matches(')').parse().unwrap())) == int,
    }
}

#[test]
fn bounded_ints_and_list_shuffles_are_javas() {
    let mut random = LegacyRandom::new(42);
    assert_eq!([20; 5].map(|bound| random.int_below(bound)), [10, 3, 8, 4, 10]);
    let mut list = [0, 1, 2, 3, 4];
    <dyn Random>::shuffle(&mut LegacyRandom::new(42), &mut list);
    assert_eq!(list, [1, 2, 3, 4, 0]);
}

#[test]
fn a_range_of_one_number_takes_a_draw_and_an_empty_list_takes_none() {
    let mut random = LegacyRandom::new(0);
    assert_eq!((random.between(5..=5), random.int_below(20)), (5, 8));
    let mut random = LegacyRandom::new(0);
    assert_eq!((random.index(0), random.int_below(20)), (None, 0));
}

#[test]
fn impossible_and_extreme_bounds_are_harmless() {
    for random in [&mut LegacyRandom::new(1) as &mut dyn Random, &mut SeededRandom::new(1)] {
        assert_eq!([0, -1, i32::MIN].map(|bound| random.int_below(bound)), [0; 3]);
        assert!(random.between(0..=i32::MAX) >= 0);
        assert!(random.between(i32::MIN..=0) <= 0);
    }
}

#[test]
fn the_first_draws_of_neighboring_seeds_are_spread_evenly() {
    type Draw = fn(&mut SeededRandom) -> f64;
    let uniform = 1.0 / 12.0;
    let draws: [(Draw, f64, f64); 5] = [
        (|random| f64::from(random.int_below(10)) / 10.0, 0.45, 0.0825),
        (|random| random.float().into(), 0.5, uniform),
        (|random| random.double(), 0.5, uniform),
        (|random| random.boolean().into(), 0.5, 0.25),
        (|random| random.gaussian(), 0.0, 1.0),
    ];
    for (draw, mean, variance) in draws {
        let offsets: Vec<_> = (0..10_000).map(|seed| draw(&mut SeededRandom::new(seed)) - mean).collect();
        assert!((offsets.iter().sum::<f64>() / 1e4).abs() < 0.04 * variance.sqrt());
        assert!((offsets.iter().map(|offset| offset * offset).sum::<f64>() / 1e4 / variance - 1.0).abs() < 0.06);
    }
}
