use super::{error, run, warnings};

#[test]
fn commands_without_an_effect_are_accepted() {
    for command in [
        "say it's {unpaired",
        "/minecraft:say hi",
        "execute as @e run say it's me",
        "forceload add 0 0",
        "forceload add ~ ~ 16 -16",
        "forceload remove all",
        "forceload query",
        "forceload query 0 0",
        "weather clear",
        "weather clear 1d",
        "gamerule max_minecart_speed 8",
        "gamerule max_command_forks -1",
    ] {
        assert!(warnings(&run(command)).is_empty(), "{command}");
    }
    assert_eq!(error("say"), "missing message after `say`");
    assert_eq!(error("forceload add 0 0 1"), "missing z after `1`");
}

#[test]
fn what_the_simulator_lacks_is_not_called_a_typo() {
    for (command, lacking) in [
        ("scoreboard objectives add a dummy", "scoreboard"),
        ("/minecraft:xp add @a 1", "xp"),
        ("msg @a it's me", "msg"),
        ("execute as @e run particle flame", "particle"),
        ("weather rain", "weather rain"),
        ("execute store result score a b run kill @e", "execute store"),
        ("execute unless score a b matches 1", "execute unless score"),
        ("data modify entity @n Age set value 1", "data modify"),
        ("data get storage a:b", "data get storage"),
        ("place feature oak", "place feature"),
        ("time query gametime", "time query"),
        ("function a:b {c:1}", "function NAME ARGUMENTS"),
    ] {
        assert_eq!(error(command), format!("`{lacking}` is a command of the game that the simulator lacks"));
    }
    assert_eq!(error("kill @e[nbt={Age:0}]"), "`nbt` is a selector option of the game that the simulator lacks");
    assert_eq!(error("sumon goat"), "unknown command `sumon`");
}
