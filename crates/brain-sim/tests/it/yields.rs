//! What a farm makes in an hour.

use brain_host::Dimension;
use brain_sim::yields::{Comparison, Refusal, Request, Verdict, Yield};
use brain_sim::{Options, Scene, Simulator};
use insta::assert_snapshot;
use serde_json::Value;

const DAY: u32 = 24_000;
const CELL: &str = "fill -1 63 -1 1 67 1 glass hollow";
/// A piglin with gold for 24 barters.
const BARTER: &str = "fill -1 63 -1 1 67 1 glass hollow
    summon piglin 0.5 64 0.5 {IsImmuneToZombification:1b,CanPickUpLoot:1b}
    summon item 0.5 64 0.5 {Item:{id:gold_ingot,count:24}}";

fn scene(commands: &str) -> Scene {
    Simulator::new().parse("farm", commands).unwrap_or_else(|error| panic!("{error}"))
}

fn request(warm_up: u32, ticks: u32, runs: u32) -> Request {
    let mut request = Request::default();
    (request.warm_up, request.ticks, request.runs) = (Some(warm_up), ticks.try_into().ok(), runs.try_into().ok());
    request
}

fn try_measure(scene: &Scene, request: &Request) -> Result<Yield, Refusal> {
    Simulator::new().measure(scene, request, |_| {})
}

#[track_caller]
fn measure(commands: &str, request: &Request) -> Yield {
    try_measure(&scene(commands), request).unwrap_or_else(|refusal| panic!("{refusal}"))
}

fn missing(commands: &str, request: &Request) -> Vec<String> {
    match try_measure(&scene(commands), request) {
        Err(Refusal::Missing { missing, .. }) => missing.iter().map(ToString::to_string).collect(),
        other => other.map(|_| Vec::new()).unwrap(),
    }
}

fn json(found: &Yield) -> Value {
    serde_json::from_str(&found.to_json()).unwrap()
}

/// The scene's commands break a block over a hopper, once in each `period`.
fn quarry(below: &str, period: u32, times: usize) -> String {
    let stroke = format!("setblock 0 64 0 dirt \n setblock 0 64 0 air destroy \n tick step {period} \n");
    format!("{CELL} \n setblock 0 63 0 hopper \n {below} \n {}", stroke.repeat(times))
}

#[test]
fn passing_carrots_about_is_no_yield() {
    let commands = "fill -2 63 -2 2 67 2 glass hollow
        summon villager 0 64 0 {CanPickUpLoot:1b,VillagerData:{profession:farmer,level:2},Xp:10,Age:6000,Inventory:[{id:carrot,count:64}]}
        summon villager 1 64 1 {CanPickUpLoot:1b,VillagerData:{profession:farmer,level:2},Xp:10,Age:6000}
        tick step 1500";
    let report = Simulator::new().run(&scene(commands), &Options::default());
    assert!(report.figure(&["items_dropped", "carrot"]).unwrap().mean > 64.0);
    assert!(!report.to_string().contains("per hour"));

    let found = measure(commands, &request(0, 1500, 1));
    assert_eq!(found.verdict(), Verdict::Nothing);
    assert_eq!(json(&found)["per_hour"]["item/carrot"], serde_json::json!({"mean": 0, "low": 0, "high": 0}));
}

#[test]
fn a_late_set_up_does_not_thin_out_the_rate_while_the_stock_lasts() {
    let mut request = Request::default();
    request.runs = 1.try_into().ok();
    let found = measure(&format!("tick step 24000 \n {BARTER} \n tick step 2400"), &request);
    assert_eq!(found.verdict(), Verdict::Stops);
    // A piglin admires each ingot for six seconds.
    assert!((-601.0..-590.0).contains(&found.while_running("item/gold_ingot").unwrap().mean));
    assert_eq!(json(&found)["lasting"]["item/gold_ingot"]["mean"], 0);
    assert!(found.why()[0].starts_with("its stock of 24 gold_ingot is used up"), "{:?}", found.why());
}

#[test]
fn an_iron_farm_whose_villagers_never_sleep_again_stops() {
    let villager = "summon villager -1.5 64 0.5 {Brain:{memories:{last_slept:{value:-20000L}}}} \n";
    let commands = format!(
        "fill -3 63 -2 2 67 2 glass hollow
        fill -4 68 -4 3 68 4 smooth_stone
        summon zombie 1.5 64 0.5 {{NoAI:1b,PersistenceRequired:1b}}
        {}{}",
        villager.repeat(3),
        "tick step 200 \n kill @e[type=iron_golem] \n".repeat(30)
    );
    let found = measure(&commands, &request(5000, 2000, 1));
    assert_eq!(found.verdict(), Verdict::Stops);
    assert_eq!(found.per_hour("spawned/iron_golem").high, 0.0);
    // Villagers remember a golem for 600 ticks.
    assert_eq!(found.while_running("spawned/iron_golem").unwrap().mean.round(), 120.0);
    assert!(found.why().iter().any(|cause| cause.contains("no bed")), "{found}");
}

#[test]
fn a_piglin_farm_is_in_the_nether_unless_it_is_said_not_to_be() {
    let mut farm = scene(&format!("{} \n tick step 400", BARTER.replace("IsImmuneToZombification:1b,", "")));
    let found = try_measure(&farm, &request(300, 1200, 1)).unwrap();
    assert_eq!((found.verdict(), found.per_hour("item/gold_ingot").mean), (Verdict::Steady, -600.0));
    assert!(found.warnings()[0].message.starts_with("it runs in the Nether"));
    let report = Simulator::new().run(&farm, &Options::default());
    assert!(report.warnings()[0].message.starts_with("a `piglin` turns into a zombie"));
    assert!(report.to_string().contains("bartered @"));

    farm.set_dimension(Dimension::OVERWORLD);
    let found = try_measure(&farm, &request(300, 1200, 1)).unwrap();
    assert_eq!((found.verdict(), found.per_hour("spawned/zombified_piglin").mean), (Verdict::Stops, 0.0));
    assert!(found.why().concat().contains("zombified"), "{found}");
}

#[test]
fn what_acts_only_in_the_game_is_named_and_stops_the_rate_until_it_is_ignored() {
    let commands = "fill -8 63 -8 8 63 8 stone
        setblock 0 64 0 spawner
        setblock 2 64 0 powder_snow
        setblock 4 64 0 nether_portal
        setblock 6 64 0 creaking_heart
        setblock 0 64 2 scaffolding
        setblock 0 64 4 sculk_shrieker[can_summon=true]
        setblock 0 64 6 beehive
        setblock 2 64 2 jukebox
        setblock -4 64 0 furnace{Items:[{Slot:0b,id:sand},{Slot:1b,id:coal}]}
        setblock -4 64 4 fire
        summon skeleton -4 64 -4
        tick step 5
        summon tnt_minecart 5 64 5";
    let mut request = request(0, 10, 1);
    assert_snapshot!(try_measure(&scene(commands), &request).unwrap_err());
    let names = "beehive fire furnace nether_portal scaffolding sculk_shrieker skeleton minecraft:spawner";
    request.ignore = names.split(' ').map(str::to_owned).collect();
    assert_eq!(missing(commands, &request), ["`tnt_minecart` at 5 64 5: what it does is not simulated"]);
    request.ignore.push("tnt_minecart".to_owned());
    assert!(measure(commands, &request).to_string().contains("`spawner` at 0 64 0"));
    assert_eq!(Simulator::new().run(&scene(commands), &Options::default()).warnings().len(), 9);
}

#[test]
fn inert_things_stop_no_rate() {
    let blocks = "ice glass oak_sign white_banner oak_stairs blast_furnace smoker brewing_stand cauldron grass_block \
        oak_leaves[persistent=true] vine copper_block lightning_rod campfire player_head decorated_pot packed_ice \
        beacon scaffolding[distance=0] dispenser{Items:[{Slot:0b,id:arrow}]}";
    let blocks = blocks.split(' ').zip(0..).map(|(block, x)| format!("setblock {x} 64 0 {block} strict"));
    let entities = ["armor_stand", "item_frame", "painting", "marker", "text_display", "skeleton"];
    let entities = entities.map(|kind| format!("summon {kind} 0 65 0 {{NoAI:1b}}"));
    assert_eq!(missing(&blocks.chain(entities).collect::<Vec<_>>().join("\n"), &request(0, 10, 1)), [""; 0]);
}

#[test]
fn what_comes_to_matter_while_time_passes_is_found_too() {
    let fed = "setblock 0 64 0 furnace{Items:[{Slot:1b,id:coal}]} \n setblock 0 65 0 hopper{Items:[{Slot:0b,id:sand}]}";
    assert_eq!(missing(fed, &request(0, 200, 1)), ["`furnace` at 0 64 0: nothing is smelted"]);
    let fired = "setblock 0 64 0 dispenser{Items:[{Slot:0b,id:egg}]} \n setblock 1 64 0 observer[facing=east]
        tick step 9 \n setblock 2 64 0 stone";
    assert_eq!(missing(fired, &request(0, 200, 1)), ["`egg` at 0 64 0: a dispenser does not use it"]);
}

#[test]
fn a_rule_that_is_left_out_stops_the_rate_once_it_would_have_acted() {
    let lacks = |commands: &str| missing(&format!("{CELL} \n {commands}"), &request(0, 100, 1)).join("\n");
    let boots =
        "summon husk 0.5 64 0.5 {NoAI:1b,equipment:{feet:{id:iron_boots,components:{enchantments:{protection:4}}}}}";
    assert_eq!(lacks(boots), "");
    let burnt = lacks(&format!("{boots} \n setblock 0 64 0 lava"));
    assert_eq!(burnt, "`protection` at 0 64 0: the enchantment does nothing to a hit");

    let killed = |kind: &str| lacks(&format!("summon {kind} 0.5 64 0.5 {{NoAI:1b}} \n tick step 1 \n kill @e"));
    assert_eq!(killed("villager"), "");
    assert_eq!(killed("blaze"), "`blaze` at 0 64 0: its loot is not known, unless a data pack has its table");

    let read = |facing: &str| {
        lacks(&format!("fill 4 63 0 5 64 0 respawn_anchor[charges=2] \n setblock 5 64 0 comparator[facing={facing}]"))
    };
    assert_eq!([read("north"), read("west")], ["", "`respawn_anchor` at 4 64 0: it gives no signal"]);
    assert_eq!(
        lacks("setblock 4 64 0 jukebox \n setblock 4 65 0 hopper"),
        "`jukebox` at 4 64 0: no hopper changes its disc"
    );
}

#[test]
fn a_steady_farm_whose_items_miss_the_chest_says_where_they_are() {
    let gold = "\nsummon item 0.5 64 0.5 {Item:{id:gold_ingot,count:64},Age:-32768}".repeat(8);
    let found = measure(&format!("{BARTER}{gold}\nsetblock 0 61 0 chest"), &request(0, 2000, 2));
    assert_eq!(found.verdict(), Verdict::Steady);
    let remarks = json(&found)["remarks"].to_string();
    assert!(remarks.contains("No container gains anything") && remarks.contains("the glass at 0 63 0"), "{remarks}");
}

#[test]
fn a_rate_that_sinks_is_pointed_out() {
    let remarks = |strokes: &[(u32, usize)]| {
        let parts: Vec<_> = strokes.iter().map(|&(period, times)| quarry("", period, times)).collect();
        json(&measure(&parts.join("\n"), &request(0, 2 * DAY, 2)))["remarks"].to_string()
    };
    assert_eq!(remarks(&[(600, 80)]), "[]");
    // The first stroke is part of the building, so the halves have 40 and 19.
    assert!(
        remarks(&[(600, 40), (1200, 20)]).contains("sinks: 120.0 an hour at the start of the measured time, and 57.0")
    );
}

#[test]
fn a_farm_that_rests_at_night_does_not_sink() {
    let day = format!("{}\ntick step 12000\n", quarry("", 600, 20));
    let found = measure(&format!("tick step 1\n{}", day.repeat(3)), &request(0, 3 * DAY, 2));
    assert_eq!((found.verdict(), json(&found)["remarks"].to_string()), (Verdict::Steady, "[]".to_owned()));
}

#[test]
fn what_expires_counts_and_full_containers_are_a_stop() {
    let stacks: Vec<_> = (1..5).map(|slot| format!("{{Slot:{slot}b,id:stone,count:64}}")).collect();
    let nearly_full = format!("data merge block 0 63 0 {{Items:[{{Slot:0b,id:dirt,count:44}},{}]}}", stacks.join(","));
    let found = measure(&quarry(&nearly_full, 600, 120), &request(0, 3 * DAY, 1));
    assert_snapshot!(found);
    assert_eq!((found.verdict(), found.into_containers("item/dirt").mean), (Verdict::Stops, 20.0));
}

#[test]
fn two_designs_differ_really_or_by_chance() {
    let [slow, fast] = [200, 100].map(|period| measure(&quarry("", period, 40), &request(100, 3200, 2)));
    let comparison = Comparison::new(&slow, &fast);
    assert_snapshot!(comparison);
    let json: Value = serde_json::from_str(&comparison.to_json()).unwrap();
    let dirt = &json["difference"]["item/dirt"];
    assert!(dirt["mean"] == 360 && dirt["real"] == true, "{dirt}");

    let [one, other] = [1, 2].map(|seed| {
        let mut request = request(0, 2400, 4);
        request.seed = seed;
        measure(BARTER, &request)
    });
    let chance = Comparison::new(&one, &other).difference("item/gravel");
    assert!(chance.low < 0.0 && chance.high > 0.0, "{chance:?}");
}

#[test]
fn the_page_keeps_a_name_as_text() {
    let simulator = Simulator::new();
    let farm = simulator.parse("<img src=x>", &quarry("", 20, 5)).unwrap();
    let (found, mut page) = (try_measure(&farm, &request(20, 60, 2)).unwrap(), Vec::new());
    simulator.write_yield_page(&[(&farm, &found)], &mut page).unwrap();
    let page = String::from_utf8(page).unwrap();
    assert!(page.contains("&lt;img src=x&gt;: steady") && !page.contains("<img"));
    assert_eq!([page.matches("<polyline").count(), page.matches("<svg").count()], [2, 2]);
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    let mut unknown = request(0, 1, 1);
    unknown.product = Some("item/carot".to_owned());
    let refusals = [unknown, request(u32::MAX, 1, 1)].map(|it| try_measure(&scene(CELL), &it).unwrap_err().to_string());
    let too_long = "farm: too many ticks: 4294967296, and the limit is 100000000";
    assert_eq!(refusals, ["farm: unknown item `carot`; did you mean `carrot`?", too_long]);
}
