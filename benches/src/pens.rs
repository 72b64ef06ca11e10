//! Scenes of one kind of mob going about its day.

use std::fmt::Write;

/// Blocks from one mob to the next, as they are summoned.
const SPACING: usize = 6;
const WORKSTATIONS: [&str; 4] = ["lectern", "composter", "smithing_table", "loom"];

/// The commands that put `count` mobs of a kind in a glass pen, in working hours, with the clock stopped.
///
/// Swimmers get a pool, and villagers get beds, workstations and a bell. No tick passes.
pub fn pen(mob: &str, count: usize) -> String {
    let per_row = (count as f64).sqrt().ceil() as usize;
    let side = per_row * SPACING + 1;
    let mut scene = format!(
        "gamerule advance_time false\ngamerule random_tick_speed 0\ntime set 3000\n\
         fill 0 63 0 {side} 72 {side} glass hollow\nfill 0 63 0 {side} 63 {side} grass_block\n"
    );
    let mut line = |command: String| writeln!(scene, "{command}").expect("a string takes any text");
    if matches!(mob, "axolotl" | "nautilus" | "tadpole" | "zombie_nautilus") {
        line(format!("fill 1 64 1 {0} 68 {0} water", side - 1));
    }
    if mob == "villager" {
        line("setblock 1 64 1 bell[attachment=floor]".to_owned());
    }
    for number in 0..count {
        let (x, z) = (number % per_row * SPACING + 3, number / per_row * SPACING + 3);
        if mob == "villager" {
            line(format!("setblock {} 64 {z} {}", x - 1, WORKSTATIONS[number % WORKSTATIONS.len()]));
            line(format!("setblock {} 64 {z} red_bed[facing=south,part=foot]", x + 2));
            line(format!("setblock {} 64 {} red_bed[facing=south,part=head]", x + 2, z + 1));
        }
        line(format!("summon {mob} {x}.5 64 {z}.5 {{PersistenceRequired:1b{}}}", to_last(mob)));
    }
    scene
}

/// The data that keeps a mob what it is, with its brain in use.
fn to_last(mob: &str) -> &'static str {
    match mob {
        "happy_ghast" => ",Age:-1000000",
        "hoglin" | "piglin" | "piglin_brute" => ",IsImmuneToZombification:1b",
        "warden" => ",Brain:{memories:{dig_cooldown:{value:{},ttl:1000000L}}}",
        _ => "",
    }
}
