use brain_sim::Simulator;
use tempfile::TempDir;

use super::{answers, error, run_in, warnings};

/// A simulator with one data pack, which has these functions in the namespace `my`, and the tag `#my:both`.
fn with_functions(functions: &[(&str, &str)]) -> (Simulator, TempDir) {
    let pack = TempDir::new().unwrap();
    let write = |file: &str, text: &str| {
        let path = pack.path().join("data/my").join(file);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    };
    functions
        .iter()
        .for_each(|(name, text)| write(&format!("function/{name}.mcfunction"), &text.replace("; ", "\r\n")));
    write("tags/function/both.json", r#"{"values":[{"id":"my:b","required":false},{"id":"my:a","required":false}]}"#);
    (Simulator::with_datapacks(&[pack.path().to_owned()]).unwrap(), pack)
}

#[test]
fn functions_run_in_order_as_and_at_their_caller() {
    let (simulator, _pack) = with_functions(&[
        ("a", "\u{feff}# A comment.; tag @s add a; function my:sub/c; tag @s add d"),
        ("b", "tag @s add b"),
        ("sub/c", "tag @s add c; setblock ~ ~2 ~ stone"),
    ]);
    let call = |id| {
        format!("summon goat 5 0 0; execute as @n at @s run function {id}; tag @n list; execute if block 5 2 0 stone")
    };
    assert_eq!(answers(&run_in(&simulator, &call("my:a"))), ["[a,c,d]", "test passed"]);
    assert_eq!(answers(&run_in(&simulator, &call("#my:both")))[0], "[b,a,c,d]");
}

#[test]
fn a_function_calls_itself_until_a_test_fails() {
    let ray = "execute unless block ~ ~ ~ air run summon goat; execute if block ~ ~ ~ air positioned ^ ^ ^1 run function my:ray";
    let (simulator, _pack) = with_functions(&[("ray", ray)]);
    let report = run_in(
        &simulator,
        "setblock 0 0 9000 stone; execute positioned 0.5 0.5 0.5 run function my:ray; data get entity @n Pos[2]",
    );
    assert_eq!((answers(&report), warnings(&report)), (vec!["9000.5d"], vec![]));
}

#[test]
fn endless_recursion_is_stopped_and_the_scene_goes_on() {
    let (simulator, _pack) =
        with_functions(&[("a", "function my:a; function my:a"), ("b", "tag @n list; function my:b")]);
    let report = run_in(&simulator, "function my:a; execute if block 0 0 0 air");
    let stopped =
        "in `my:a`, line 1: stopped after 65536 commands, which is the limit of `max_command_sequence_length`";
    assert_eq!((answers(&report), warnings(&report)), (vec!["test passed"], vec![stopped]));
    assert_eq!(
        answers(&run_in(&simulator, "summon goat; gamerule max_command_sequence_length 10; function my:b")).len(),
        5
    );
}

#[test]
fn a_function_may_direct_a_player_of_the_scene_and_add_its_own() {
    let (simulator, _pack) = with_functions(&[("a", "player Sam spawn at ~ ~3 ~; give Alex wheat")]);
    let report = run_in(&simulator, "function my:a; player Alex spawn; data get entity Sam Pos[1]");
    assert_eq!(answers(&report), ["3d"]);
}

#[test]
fn faults_and_warnings_name_the_function_and_its_line() {
    let (simulator, pack) = with_functions(&[
        ("bad", "say hi; summon gaot; tick step; $say $(a); function my:bad"),
        ("odd", "summon goat 0 0 0 {NoAi:1b}; data get block ~ ~ ~"),
    ]);
    let faults = simulator.parse("scene", "function my:bad\nfunction my:bad\nfunction my:od").unwrap_err().to_string();
    let expected = "/data/my/function/bad.mcfunction:2: unknown entity type `gaot`; did you mean `goat`?
/data/my/function/bad.mcfunction:3: time passes only on the scene's own lines, not in a function or under `execute`
/data/my/function/bad.mcfunction:4: the simulator lacks macros, the lines that begin with `$`
scene:3: no function `my:od` in the data pack; did you mean `my:odd`?";
    assert_eq!(faults.replace(pack.path().to_str().unwrap(), "").replace('\\', "/"), expected);
    let expected = [
        "in `my:odd`, line 1: the unknown key `NoAi` is passed over; did you mean `NoAI`?",
        "in `my:odd`, line 2: the `air` at 0 0 0 has no data",
    ];
    assert_eq!(warnings(&run_in(&simulator, "function my:odd")), expected);
    assert_eq!(error("function my:a"), "no function `my:a` without a data pack; give one with --datapack");
}

#[test]
fn the_size_of_all_functions_is_limited() {
    let comment = format!("#{}", "a".repeat(9 << 20));
    let (simulator, _pack) = with_functions(&[("a", &comment), ("b", &comment)]);
    assert!(simulator.parse("scene", "function my:a\nfunction my:a").is_ok());
    let faults = simulator.parse("scene", "function #my:both").unwrap_err().faults;
    assert_eq!(faults[0].message, "the scene's functions are larger than 16 MiB");
}
