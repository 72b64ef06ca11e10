use super::{answers, assert_blocks, error, found, run, warnings};

/// A faces west, and B straight down with south ahead.
const GOATS: &str =
    "summon goat 10 5 0 {CustomName:A,Rotation:[90f,0f]}; summon goat 20 5 0 {CustomName:B,Rotation:[0f,90f]}";

#[test]
fn as_changes_who_runs_and_at_changes_where() {
    assert_blocks(&format!("{GOATS}; execute as @e run setblock ~ ~1 ~ stone"), &["0 1 0 stone", "10 6 0 air"]);
    assert_blocks(&format!("{GOATS}; execute at @e run setblock ~ ~1 ~ stone"), &["10 6 0 stone", "20 6 0 stone"]);
    assert_eq!(found(GOATS, "as @e", "@n"), "A A");
    assert_eq!(found(GOATS, "as @e at @s", "@n"), "A B");
    assert_eq!(found(GOATS, "as @e[name=A] at @e[name=B]", "@s"), "A");
    assert_eq!(found(GOATS, "as @e run execute at @s", "@s[name=B]"), "B");
    assert!(error("execute at @e run kill @s").starts_with("`@s` finds nothing"));
}

#[test]
fn positioned_centers_whole_numbers_and_adds_up() {
    let summoned =
        |clauses| answers(&run(&format!("execute {clauses} run summon goat; data get entity @n Pos")))[0].to_owned();
    assert_eq!(summoned("positioned 1 2 3"), "[1.5d,2d,3.5d]");
    assert_eq!(summoned("in overworld positioned 1.0 2 3 positioned ~-0.25 7 ~1"), "[0.75d,7d,4.5d]");
    assert_blocks(
        "execute positioned 1 2 3 run fill ~-0.6 ~ ~ ~0.6 ~ ~ stone",
        &["0 2 3 stone", "2 2 3 stone", "3 2 3 air"],
    );
}

#[test]
fn carets_go_left_up_and_ahead() {
    for (clauses, block) in [
        ("positioned 0.5 0.5 0.5", "1 2 3"),
        ("at @n[name=A] positioned ~ ~0.5 ~", "7 7 1"),
        ("at @n[name=B] positioned ~ ~0.5 ~", "21 2 2"),
        ("positioned as @n[name=A] positioned ~ ~0.5 ~", "11 7 3"),
    ] {
        assert_blocks(&format!("{GOATS}; execute {clauses} run setblock ^1 ^2 ^3 stone"), &[&format!("{block} stone")]);
    }
    assert_eq!(error("setblock ^ ~ ^ stone"), "expected `^` before all three coordinates or before none, found `~`");
}

#[test]
fn positions_are_those_of_the_moment_at_which_a_command_runs() {
    let step = "execute as @n at @s run tp @s ~1 ~ ~ ~10 ~";
    let report = run(&format!("{GOATS}; {step}; {step}; data get entity @n Pos[0]; data get entity @n Rotation[0]"));
    assert_eq!(answers(&report), ["12.5d", "110f"]);
}

#[test]
fn all_forks_are_made_before_the_first_runs() {
    let swap = "execute as @e at @s at @n[distance=1..] run tp ~ ~ ~";
    assert_eq!(found(&format!("{GOATS}; {swap}"), "", "@e[sort=nearest]"), "B A");
}

#[test]
fn conditions_test_blocks_and_entities() {
    let scene = format!("{GOATS}; setblock 10 4 0 oak_log[axis=x]");
    for (condition, expected) in [
        ("if block ~ ~-1 ~ oak_log", "A"),
        ("unless block ~ ~-1 ~ #logs", "B"),
        ("if block ~ ~-1 ~ oak_log[axis=y]", ""),
        ("unless block ~ 400 ~ stone", ""),
        ("if entity @s[name=B]", "B"),
        ("if entity @e", "A B"),
        ("unless entity @e[name=A,distance=..5]", "B"),
    ] {
        assert_eq!(found(&scene, &format!("as @e at @s {condition}"), "@s"), expected, "{condition}");
    }
    assert_eq!(
        answers(&run("execute if block 0 0 0 air; execute if block 0 0 0 stone")),
        ["test passed", "test failed"]
    );
}

#[test]
fn a_command_without_targets_means_its_executor() {
    assert_eq!(found(&format!("{GOATS}; execute as @e[name=A] run kill"), "", "@e"), "B");
}

#[test]
fn what_cannot_be_checked_beforehand_is_refused_when_it_runs() {
    for (command, warning) in [
        ("at @n run setblock ~ ~315 ~ stone", "y `320` is outside the build height, -64 to 319"),
        ("at @n run summon goat ~29999984 ~ ~", "the position is beyond the edge of the world, at 29999984"),
        (
            "at @n run fill ~ ~ ~ ~2048 ~ ~2047 stone",
            "too many blocks in one command: 4196352, and the limit is 4194304",
        ),
    ] {
        assert_eq!(warnings(&run(&format!("{GOATS}; execute {command}"))), [warning]);
    }
    assert_eq!(error("execute at @n run setblock 0 320 0 stone"), "y `320` is outside the build height, -64 to 319");
    let forks = run(&format!("{GOATS}; execute {}run kill @s", "as @e ".repeat(40)));
    assert_eq!(warnings(&forks), ["`execute` forks more than 65536 times, the limit of `max_command_forks`"]);
}

#[test]
fn what_is_not_simulated_is_named_under_execute_too() {
    assert_eq!(
        warnings(&run("summon goat 2 64 2; execute at @n run setblock ~ ~ ~ tnt")),
        ["`tnt` at 2 64 2: what it does is not simulated"]
    );
}

#[test]
fn a_malformed_execute_is_an_error() {
    assert_eq!(error("execute as @e"), "missing subcommand after `@e`");
    assert_eq!(error("execute run"), "missing command after `run`");
    assert_eq!(error("execute in the_nether run kill @e"), "the simulator has only the overworld, and no `the_nether`");
    assert!(error("execute run tick step").starts_with("time passes only on the scene's own lines"));
    assert_eq!(answers(&run(&format!("{}execute if block 0 0 0 air", "execute run ".repeat(50_000)))), ["test passed"]);
}
