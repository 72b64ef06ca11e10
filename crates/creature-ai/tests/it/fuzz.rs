//! Damaged creature files, and runs of those that are still accepted. `FUZZ_CASES` raises their number.

use brain_core::{Random, SeededRandom};

use crate::files::{SAMPLES, VERSION_1};
use crate::stage::*;
use crate::stirring::*;

const USUAL_CASES: u64 = 400;

/// At and just past the limits of the units.
const NUMBERS: &str = "0 -0.0 1e-45 0.0009 0.001 0.01 1 1.0001 3 86400 86401 100000 100001 -1 1e39 nan inf 0x7f \
    4294967297 99999999999999999999999999999999999999999";
const VALUES: &str = r#"true false [] {} [1,2] [[1]] [{}] {max=1} {min=1,max=1} 'heal' 'support' ['flying'] {attack={}}
    "" "\u0000" "a\nb" 1979-05-27 07:32:00 {a.b=1} '''x'''"#;
const SCRAPS: [&str; 16] =
    ["[", "]", "{", "}", "\"", "'", "\"\"\"", ".", ",", "=", "#", "\\", "\r", "\n", "\u{feff}", "\u{0}é🐗"];

#[test]
fn a_damaged_file_is_refused_with_its_place_or_runs() {
    let cases = std::env::var("FUZZ_CASES").map_or(USUAL_CASES, |cases| cases.parse().unwrap());
    let mut accepted = 0;
    for seed in 0..cases {
        let random = &mut SeededRandom::new(seed);
        let mut text = any_file(random).to_owned();
        for _ in 0..random.between(1..=4) {
            text = damage(&text, random);
        }
        let outcome = std::panic::catch_unwind(|| is_accepted(&text, seed));
        accepted += u64::from(outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{text}")));
    }
    assert!((cases / 10..cases * 9 / 10).contains(&accepted), "{accepted} of {cases} were accepted");
}

fn is_accepted(text: &str, seed: u64) -> bool {
    let definition = match Definition::from_toml("a.toml", text) {
        Ok(definition) => definition,
        Err(error) => {
            let is_placed = error.line.is_some_and(|line| line <= text.split('\n').count());
            assert!(is_placed || error.field.is_none() && error.cause.starts_with("missing field"), "{error}");
            assert!(!error.cause.is_empty() && !error.to_string().contains(char::is_control), "{error}");
            return false;
        }
    };
    let copy: Definition = serde_json::from_str(&serde_json::to_string(&definition).unwrap()).unwrap();
    assert_eq!(copy, definition);

    let random = &mut SeededRandom::new(seed);
    let mut stage = Stage::custom(text, pick(&ORIGINS, random), pick(&[1.0, 2.0, 3.7], random), seed);
    stage.mind.observe(pick(&[Observe::Off, Observe::EventsAndReasons], random));
    assert!(play(stage, seed, pick(&[nearby, wild], random), |stage| stage.intent).into_iter().all(is_finite));
    true
}

fn damage(text: &str, random: &mut SeededRandom) -> String {
    let mut lines: Vec<_> = text.split('\n').map(str::to_owned).collect();
    let at = random.index(lines.len()).unwrap();
    let line = &mut lines[at];
    let cut = pick(&(0..=line.len()).filter(|&cut| line.is_char_boundary(cut)).collect::<Vec<_>>(), random);
    match random.int_below(12) {
        0 => line.clear(),
        1 => line.truncate(cut),
        2 => line.insert_str(cut, &pick(&SCRAPS, random).repeat(pick(&[1, 1, 2, 200], random))),
        3 => line.push_str(&format!("\n{}", pick(&any_file(random).lines().collect::<Vec<_>>(), random))),
        4 => lines.rotate_left(at),
        kind => {
            let values: Vec<_> = if kind < 7 { VALUES } else { NUMBERS }.split_whitespace().collect();
            if let Some((key, rest)) = line.rsplit_once("= ") {
                *line = format!("{key}= {}{}", pick(&values, random), if rest.ends_with('}') { " }" } else { "" });
            }
        }
    }
    lines.join("\n")
}

fn any_file(random: &mut SeededRandom) -> &'static str {
    if random.one_in(3) { VERSION_1 } else { pick(&SAMPLES, random) }
}

fn pick<T: Copy>(all: &[T], random: &mut SeededRandom) -> T {
    all[random.index(all.len()).unwrap()]
}
