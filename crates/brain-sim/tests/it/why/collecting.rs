//! What is made does not get to its chest: faults of minecarts, item filters and the note blocks of a sorter.

use super::farms::{built_in, check, diagnose};

/// Turns `barter-station` into one whose hopper minecart shuttles under the piglin's floor.
const SHUTTLE: &str = "
    fill -6 62 -1 7 67 3 air
    fill -6 65 0 6 65 0 stone
    setblock 0 67 0 glass
    setblock -6 66 0 stone
    setblock 6 66 0 stone
    setblock -5 65 0 redstone_block
    setblock 5 65 0 redstone_block
    setblock 3 64 0 barrel
    setblock 2 65 0 hopper[facing=east]
    setblock 3 65 0 hopper[facing=down]
    fill -4 66 0 4 66 0 rail[shape=east_west]
    setblock -5 66 0 powered_rail[shape=east_west,powered=true]
    setblock 5 66 0 powered_rail[shape=east_west,powered=true]
    summon hopper_minecart -4.5 66.0625 0.5
";
const OBSIDIAN: &str = "summon item 0.5 68 0.5 {Item:{id:obsidian,count:8},PickupDelay:1000}";
const NO_CART: &str = "kill @e[type=hopper_minecart]";

fn shuttle() -> String {
    format!("{}{SHUTTLE}{OBSIDIAN}", built_in("barter-station"))
}

/// Sets the filter of `barter-station`, from its first slot on.
fn filter(stacks: &[(&str, u32)]) -> String {
    let slots = stacks.iter().zip(0..).map(|((id, count), slot)| format!("{{Slot:{slot}b,id:{id},count:{count}}}"));
    format!("data merge block 2 66 0 {{Items:[{}]}}", Vec::from_iter(slots).join(","))
}

#[test]
fn a_sound_collection_has_nothing_in_its_way() {
    let sorted = format!("{}{OBSIDIAN}", built_in("barter-station"));
    for (farm, ticks) in
        [(shuttle(), 2600), (sorted, 1000), (built_in("barter-station"), 3000), (built_in("allay-sorter"), 1500)]
    {
        let diagnosis = diagnose(&farm, "", ticks);
        assert!(diagnosis.causes.is_empty() && diagnosis.progress[0].successes > 0, "{diagnosis}");
    }
}

#[test]
fn what_stops_a_hopper_minecart_is_named() {
    let locked = "setblock -3 65 0 redstone_block\nsetblock -3 66 0 activator_rail[shape=east_west]";
    check(
        &shuttle(),
        &[
            (NO_CART, 500, "there is no hopper minecart on the rail at 0 66 0"),
            (&format!("{NO_CART}\nsummon minecart 3.5 66.1 0.5"), 500, "the minecart at 3 66 0 is no hopper minecart"),
            ("setblock -2 66 0 air", 500, "the air at -2 66 0 is where a rail should be"),
            ("setblock -2 66 0 rail[shape=north_south] strict", 500, "the rail at -2 66 0 does not join it"),
            ("setblock 5 65 0 stone", 500, "the powered rail at 5 66 0 has no power"),
            ("setblock 5 66 0 rail[shape=east_west]", 500, "nothing drives a cart on from the rail at 5 66 0"),
            ("fill 5 65 0 6 66 0 air", 1200, "has run off the track at 4 66 0"),
            (locked, 500, "the activator rail at -3 66 0 is powered"),
            ("fill 2 65 0 3 65 0 stone", 2600, "passes over no hopper"),
        ],
    );
}

#[test]
fn a_missing_hopper_or_cart_is_named() {
    let laden = "data merge entity @n[type=hopper_minecart] {Items:[{Slot:0b,id:carrot,count:9}]}";
    check(
        &built_in("carrot-farm"),
        &[
            (&format!("{NO_CART}\nsetblock 0 64 -5 stone"), 100, "no hopper fills the barrel at 0 63 -5"),
            (NO_CART, 100, "there is no hopper minecart on the rail at 0 65 -5"),
            (&format!("setblock 0 64 -5 stone\n{laden}"), 500, "stands over the stone at 0 64 -5, and no hopper"),
        ],
    );
    let no_hopper_at_all = "fill 0 65 0 3 67 0 glass replace hopper";
    check(&built_in("barter-station"), &[(&format!("{no_hopper_at_all}\n{OBSIDIAN}"), 500, "where no hopper is")]);
}

#[test]
fn what_spoils_an_item_filter_is_named() {
    let (one, many) = (("stick", 1), ("stick", 16));
    let gravel = "summon item 0.5 68 0.5 {Item:{id:gravel,count:8},PickupDelay:1000}";
    check(
        &format!("{}{gravel}\n{OBSIDIAN}", built_in("barter-station")),
        &[
            (&filter(&[("obsidian", 18), one, one, one]), 200, "the filter at 2 66 0 has had an empty slot"),
            (&filter(&[("obsidian", 18), many, many, many, many]), 400, "fillers in the filter at 2 66 0 count as 64"),
            ("setblock 2 64 0 air", 400, "no signal from the comparator of the filter at 2 66 0 locks the hopper"),
            ("setblock 2 66 1 air", 200, "nothing feeds the redstone wire at 2 66 2"),
            ("setblock 2 65 3 air", 200, "nothing feeds the repeater at 2 64 2"),
            ("setblock 3 65 0 air", 300, "the hopper at 2 65 0 points into the air at 3 65 0"),
        ],
    );
    let set_for_dirt = filter(&[("dirt", 18), one, one, one, one]);
    check(&built_in("barter-station"), &[(&set_for_dirt, 4000, "the filter at 2 66 0 is set for dirt")]);
}

#[test]
fn what_misleads_an_allay_is_named() {
    let in_wool = "fill -10 64 -1 -8 65 1 white_wool\nsetblock -9 64 0 air\nfill -10 63 -1 -8 63 1 white_wool replace hopper\n\
        setblock -9 61 1 hopper\ntp @n[type=allay,x=-9,y=65,z=0] -10 67 0";
    check(
        &built_in("allay-sorter"),
        &[
            ("setblock -9 63 0 glass", 1000, "signals into the glass at -9 63 0, which is no note block"),
            ("setblock -9 62 0 air", 500, "nothing feeds the note block at -9 63 0"),
            ("setblock -5 61 0 air", 500, "the wire has a gap at -5 61 0"),
            (in_wool, 1000, "muffles the note block at -9 63 0"),
            (
                "fill -10 63 -1 -8 63 1 glass replace hopper",
                1500,
                "no hopper within 3 blocks of the note block at -9 63 0",
            ),
        ],
    );
}

#[test]
fn a_block_on_a_hopper_is_named() {
    let covered = format!("setblock 0 67 0 stone\nsetblock 0 66 0 hopper[facing=east]\n{OBSIDIAN}");
    check(&built_in("barter-station"), &[(&covered, 500, "the stone at 0 67 0 covers the hopper at 0 66 0")]);
}

#[test]
fn junk_that_burns_behind_a_filter_is_no_loss() {
    let burning = "setblock 9 63 0 stone\nsetblock 9 64 0 fire\nsummon item 9.5 64 0.5 {Item:{id:poppy,count:9}}";
    let station = format!("{}{burning}\n", built_in("barter-station"));
    assert!(diagnose(&station, OBSIDIAN, 400).causes.is_empty());
    check(&station, &[(&format!("setblock 2 66 0 air\n{OBSIDIAN}"), 400, "9 poppy were destroyed")]);
}
