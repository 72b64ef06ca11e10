//! `brain-sim why`: broken scenes, the command's output and errors, and the guide.

mod chains;
mod collecting;
mod farms;
mod pace;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use brain_sim::why::{FarmQuestion, Question};
use brain_sim::{Options, Simulator};
use insta::assert_snapshot;
use serde_json::{Value, json};

static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

const WORKS: &[&str] = &["mobs", "villager", "activity_first_tick", "work"];
const SUMMONS: &[&str] = &["spawned", "iron_golem", "count"];

/// Each scene of `tests/broken`, the words that name its cause, and the figure that only the mended scene has.
const BROKEN: [(&str, &str, &[&str]); 6] = [
    ("walled_in_workstation", "no path to the lectern at 5 64 5", WORKS),
    ("taken_workstation", "the lectern at 5 64 5 is taken", WORKS),
    ("no_bed", "! no bed within 48 blocks", SUMMONS),
    ("golem_near", "there is an iron golem near already, at 5 69 5", SUMMONS),
    ("two_villagers", "its group has only 2 of 3 villagers", SUMMONS),
    ("no_spawn_place", "is no floor for a golem", SUMMONS),
];

/// Takes away the golem that a mended farm has made, which would be the next cause.
const SWEEP: &str = "kill @e[type=iron_golem]\ntick step 100";

fn package() -> PathBuf {
    env!("CARGO_MANIFEST_DIR").into()
}

fn broken(name: &str) -> String {
    std::fs::read_to_string(package().join(format!("tests/broken/{name}.mcfunction"))).unwrap()
}

/// Without the line that follows `# Fault`.
fn mended(scene: &str) -> String {
    let (before, rest) = scene.split_once("# Fault\n").unwrap();
    format!("{before}{}", rest.split_once('\n').unwrap().1)
}

/// The page and the obstacles of Ada at the end of a scene, and whether the run has a figure.
fn ask(commands: &str, figure: &[&str]) -> (String, Vec<String>, bool) {
    let scene = SIMULATOR.parse("scene", &commands.replace("\"Ada\"", "\"Ada\",Tags:[ada]")).unwrap();
    let (question, mut options) = (Question::new("Ada", scene.ticks()), Options::default());
    options.watch = Some("ada".into());
    let answer = SIMULATOR.why(&scene, &question).unwrap();
    let obstacles = answer.explanation.obstacles.iter().map(ToString::to_string).collect();
    (answer.to_string(), obstacles, SIMULATOR.run(&scene, &options).figure(figure).is_some_and(|it| it.mean > 0.0))
}

#[test]
fn each_broken_scene_is_given_its_own_cause_first_and_works_once_mended() {
    for (name, cause, figure) in BROKEN {
        let (page, obstacles, works) = ask(&broken(name), figure);
        assert!(!works && obstacles[0].contains(cause), "{name}:\n{page}");
        for (_, other, _) in BROKEN.into_iter().filter(|&(other, ..)| other != name) {
            assert!(!page.contains(other), "{name} is blamed on `{other}`:\n{page}");
        }
        let (page, obstacles, works) = ask(&format!("{}{SWEEP}", mended(&broken(name))), figure);
        assert!(works && obstacles.is_empty(), "{name}, mended:\n{page}");
    }
}

#[test]
fn a_workstation_that_is_walled_in_after_it_was_claimed_is_named_too() {
    let later = "tp @n[name=Ada] 0 64 0\nfill 4 64 4 6 67 6 glass keep\ntick step 300";
    let (page, obstacles, _) = ask(&format!("{}{later}", mended(&broken("walled_in_workstation"))), WORKS);
    assert!(
        obstacles[0].starts_with("! the glass at") && obstacles[0].contains("no path to its workstation at 5 64 5"),
        "{page}"
    );
}

/// What `brain-sim why` prints about a broken scene, or its error.
fn program(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brain-sim"));
    let output =
        command.current_dir(package().join("tests/broken")).arg("why").args(arguments.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The same through the library, which spares building a simulator each time.
fn page(commands: &str, options: &str) -> Result<String, String> {
    let scene = SIMULATOR.parse("farm", commands).unwrap();
    let option = |name| options.split(' ').skip_while(|&word| word != name).nth(1);
    let tick = option("--tick").map_or(scene.ticks(), |tick| tick.parse().unwrap());
    let Some(mob) = option("--mob") else {
        return Ok(SIMULATOR.why_farm(&scene, &FarmQuestion::new(tick)).to_string());
    };
    let mut question = Question::new(mob, tick);
    question.behavior = option("--behavior").map(str::to_owned);
    SIMULATOR.why(&scene, &question).map(|answer| answer.to_string()).map_err(|error| error.to_string())
}

#[test]
fn the_page_tells_everything_about_a_mob() {
    assert_snapshot!(program("two_villagers.mcfunction --mob @n[name=Bram] --tick 120").unwrap());
}

#[test]
fn a_grown_happy_ghast_has_goals_in_place_of_a_brain() {
    let commands = "summon happy_ghast 0 70 0\nfill -3 67 -3 3 67 3 stone\nplayer Alex spawn at 0 68 2\n\
        item replace entity Alex weapon.mainhand with snowball\ntick step 20";
    let scene = SIMULATOR.parse("sky", commands).unwrap();
    assert_snapshot!(SIMULATOR.why(&scene, &Question::new("happy_ghast", 20)).unwrap());
}

#[test]
fn one_behavior_is_shown_with_its_gate_and_activity() {
    let text = page(&broken("taken_workstation"), "--mob Bram --behavior workatpoi").unwrap();
    assert!(text.contains("Behaviors of work") && text.contains("RunOne") && text.contains("WorkAtPoi"), "{text}");
    assert!(!text.contains("HarvestFarmland") && !text.contains("Behaviors of core"), "{text}");
    let text = page(&broken("taken_workstation"), "--mob Ada --behavior WorkAtPoi").unwrap();
    assert!(text.contains("work  is due, but needs the memory job_site"), "{text}");
}

#[test]
fn the_json_has_the_same_facts_in_fields() {
    let all: Value =
        serde_json::from_str(&program("golem_near.mcfunction --mob Ada --seed 7 --json").unwrap()).unwrap();
    let named = |list: &str, name: &str| all[list].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap();
    assert_eq!([&all["version"], &all["time"], &all["seed"], &all["time_of_day"]], [1, 200, 7, 13200]);
    assert_eq!(
        [&all["mob"]["type"], &all["activity"], &all["switch"]["by"]],
        ["villager", "panic", "VillagerPanicTrigger"]
    );
    assert_eq!(all["obstacles"][0]["behavior"], "VillagerPanicTrigger");
    let work = json!([
        {"kind": "unmet", "condition": {"memory": "job_site", "must_be": "present"}},
        {"kind": "unscheduled", "stretches": [[2000, 9000]]},
    ]);
    assert_eq!(named("activities", "work")["barriers"], work);
    assert!((400..600).contains(&named("memories", "golem_detected_recently")["ticks_left"].as_i64().unwrap()));
    assert_eq!(named("behaviors", "SleepInBed")["verdict"], "activity_inactive");
    assert_eq!(
        [&named("behaviors", "WakeUp")["verdict"], &named("behaviors", "WakeUp")["reason"]],
        ["refused", "is awake"]
    );
}

#[test]
fn without_a_mob_the_whole_farm_is_explained() {
    let all: Value = serde_json::from_str(&program("two_villagers.mcfunction --json").unwrap()).unwrap();
    assert_eq!(
        all["aims"],
        json!([{"name": "summon a golem", "successes": 0, "last_success": null, "is_stalled": true}])
    );
    assert_eq!([&all["causes"][0]["place"], &all["causes"][0]["severity"]], [&json!([0, 64, 1]), &json!("stops")]);
    assert!(program("two_villagers.mcfunction --tick 201").unwrap_err().contains("there is no tick 201"));
    assert!(program("two_villagers.mcfunction --behavior WakeUp").unwrap_err().contains("--mob"));
}

#[test]
fn a_bad_question_is_refused_with_what_would_do() {
    let refusal = |options| format!("$ {options}\n{}\n", page(&broken("two_villagers"), options).unwrap_err());
    let printed = program("two_villagers.mcfunction --mob Ada --tick 1 --behavior Sleep");
    assert_eq!(printed.unwrap_err(), "error: Ada has no behavior `Sleep`; did you mean SleepInBed?\n");
    let questions = [
        "--mob Ada --tick 201",
        "--mob Ada --tick 0",
        "--mob Cora --tick 30",
        "--mob Dora --tick 30",
        "--mob @e[type=goat] --tick 30",
        "--mob villager --tick 30",
        "--mob @e[typ=villager]",
        "--mob Ada --tick 1 --behavior AquirePoi",
        "--mob Ada --tick 1 --behavior bell",
    ];
    assert_snapshot!(questions.map(refusal).concat());
}

/// The guide's scene is edited by its diffs, and each command must print the lines that follow it, in that order.
#[test]
fn the_guides_show_real_output() {
    let read = |name| std::fs::read_to_string(package().join("../../docs").join(name)).unwrap();
    let guide = read("debugging.md") + &read("why.md");
    let iron_farm = std::fs::read_to_string(package().join("scenes/iron-farm.mcfunction")).unwrap();
    let (mut scene, mut commands) = (String::new(), 0);
    for (language, block) in guide.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        match language {
            "mcfunction" => scene = block.to_owned(),
            "diff" => {
                let side = |dropped| {
                    block
                        .lines()
                        .filter(|line| !line.starts_with(dropped))
                        .map(|line| &line[1..])
                        .collect::<Vec<_>>()
                        .join("\n")
                };
                assert_eq!(scene.matches(&side('+')).count(), 1, "{block}");
                scene = scene.replace(&side('+'), &side('-'));
            }
            "console" => {
                let (command, shown) = block.strip_prefix("$ brain-sim why ").unwrap().split_once('\n').unwrap();
                let output = match command.split_once(' ').unwrap_or((command, "")) {
                    ("farm.mcfunction", options) => page(&scene, options),
                    ("iron-farm", options) => page(&iron_farm, options).map(|it| it.replacen("farm", "iron-farm", 1)),
                    _ => panic!("{command}"),
                };
                let output = output.unwrap();
                let mut rest = output.as_str();
                for passage in shown.split("...\n") {
                    rest = rest.split_once(passage).unwrap_or_else(|| panic!("{command}:\n{passage}\n{output}")).1;
                }
                commands += 1;
            }
            _ => {}
        }
    }
    assert!(commands >= 6);
}
