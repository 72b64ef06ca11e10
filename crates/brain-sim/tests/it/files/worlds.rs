//! World folders, and commands that are added to a build or a world.

use brain_host::{BlockPos, Dimension};
use brain_sim::files::{WorldPart, inspect_world};
use brain_sim::yields::{Refusal, Request};
use brain_sim::{Options, Report};
use brain_world::Region;

use super::{Folder, SIMULATOR, answers, chunk, gzip, nbt, region};

const LEVEL: &str = r#"{Data:{Time:50000L,DayTime:27000L,Difficulty:2b,GameRules:{doDaylightCycle:"false"}}}"#;
const PALETTE: &str = r#"[{Name:air},{Name:stone},{Name:lectern},{Name:barrel},
    {Name:redstone_lamp,Properties:{lit:"true"}},{Name:loom}]"#;
const LIBRARIAN: &str = r#"{id:"minecraft:villager",Pos:[2.5d,65d,2.5d],Xp:1,VillagerData:{profession:librarian,level:1},
    Brain:{memories:{"minecraft:job_site":{value:{pos:[I;2,65,3],dimension:"minecraft:overworld"}},
    "minecraft:last_slept":{value:49000L}}}}"#;
const JOBLESS: &str = r#"{id:"minecraft:villager",Pos:[12.5d,65d,12.5d]}"#;

/// One chunk with a stone floor at y 64, under `dimension`. Villagers elsewhere hold the barrel and the loom.
fn world(dimension: &str, level: &str) -> Folder {
    let mut cells = [0_u64; 4096];
    cells[..256].fill(1);
    for (x, z, state) in [(2, 3, 2), (5, 5, 3), (6, 6, 4), (12, 13, 5)] {
        cells[256 + z * 16 + x] = state;
    }
    let words = cells.chunks(16).map(|cells| cells.iter().rev().fold(0, |word, cell| word << 4 | cell));
    let words = words.map(|word| format!("{}L", word as i64)).collect::<Vec<_>>().join(",");
    let blocks = format!(
        r#"{{DataVersion:3700,xPos:0,zPos:0,Status:"minecraft:full",
        sections:[{{Y:4b,block_states:{{palette:{PALETTE},data:[L;{words}]}}}},{{Y:5b,block_states:{{palette:[{{Name:air}}]}}}}],
        block_entities:[{{id:barrel,x:5,y:65,z:5,Items:[{{Slot:0b,id:cod,Count:7b}}]}}],
        block_ticks:[{{i:"minecraft:redstone_lamp",x:6,y:65,z:6,t:3,p:0}}]}}"#
    );
    let sites = r#"{Sections:{"4":{Records:[{type:"minecraft:librarian",pos:[I;2,65,3],free_tickets:0},
        {type:"minecraft:fisherman",pos:[I;5,65,5],free_tickets:0},
        {type:"minecraft:shepherd",pos:[I;12,65,13],free_tickets:0}]}}}"#;
    let folder = Folder::new();
    folder.write("w/level.dat", gzip(&nbt(level)));
    for (kind, data) in
        [("region", &*blocks), ("poi", sites), ("entities", &format!("{{Entities:[{LIBRARIAN},{JOBLESS}]}}"))]
    {
        folder.write(&format!("w/{dimension}{kind}/r.0.0.mca"), region(&[chunk(2, &nbt(data))]));
    }
    folder
}

fn part(folder: &Folder, area: Option<[i32; 6]>) -> WorldPart {
    let mut part = WorldPart::new(folder.path("w"));
    part.area = area.map(|[x, y, z, far_x, far_y, far_z]| {
        Region::between(BlockPos::new(x, y, z), BlockPos::new(far_x, far_y, far_z))
    });
    part
}

#[track_caller]
fn run(folder: &Folder, part: &WorldPart, ticks: u32, commands: &str) -> Report {
    let mut scene = SIMULATOR.load_world(part, ticks).unwrap_or_else(|error| panic!("{error}"));
    SIMULATOR.add_commands(&mut scene, &folder.write("more.mcfunction", commands)).unwrap();
    assert_eq!(scene.ticks(), u64::from(ticks));
    SIMULATOR.run(&scene, &Options::default())
}

#[test]
fn a_world_goes_on_where_and_when_it_was_saved() {
    let folder = world("", LEVEL);
    let commands = "tick step 100
        data get entity @n[type=villager] Brain.memories.minecraft:last_slept.value
        data get entity @n[type=villager] Brain.memories.minecraft:job_site.value.pos
        data get block 5 65 5 Items[0].count
        damage @e[type=pig,limit=1] 1";
    let report = run(&folder, &part(&folder, None), 200, commands);
    assert_eq!(answers(&report), ["-1000l", "[I;2,65,3]", "7"]);
    assert_eq!(report.figure(&["blocks_changed", "redstone_lamp>redstone_lamp", "first_tick"]).unwrap().mean, 3.0);
    assert!(report.figure(&["mobs", "villager", "activity_share", "work"]).is_some());
    assert_eq!(report.figure(&["mobs", "villager", "memory_first_tick", "potential_job_site"]), None);
    assert!(folder.warnings(&report).starts_with("more.mcfunction:5: "), "{}", folder.warnings(&report));
    assert_eq!(report.warnings().len(), 1);
}

#[test]
fn an_area_holds_only_what_is_inside_it() {
    let folder = world("", LEVEL);
    let corner = part(&folder, Some([3, 70, 3, 0, 64, 0]));
    let report = run(&folder, &corner, 1, "execute if block 2 65 3 lectern \n execute if block 5 65 5 air");
    assert_eq!(answers(&report), ["test passed"; 2]);
    assert_eq!(report.figure(&["mobs", "villager", "mob_ticks"]).unwrap().mean, 1.0);
    let heading = |part| folder.tidy(inspect_world(part).unwrap()).lines().next().unwrap().to_owned();
    assert_eq!([heading(&corner), heading(&part(&folder, None))], ["w: 1 brain mob", "w: 2 brain mobs"]);

    let empty = part(&folder, Some([4, 64, 4, 8, 70, 8]));
    assert!(folder.warnings(&run(&folder, &empty, 1, "")).starts_with("w: it holds no mobs"));
    assert_eq!(folder.warnings(&run(&folder, &empty, 1, "summon goat 7 65 7")), "");
}

#[test]
fn the_nether_is_found_in_either_layout() {
    for dimension in ["DIM-1/", "dimensions/minecraft/the_nether/"] {
        let folder = world(dimension, LEVEL);
        let mut nether = part(&folder, Some([0, 64, 0, 3, 70, 3]));
        let error = SIMULATOR.load_world(&nether, 1).unwrap_err();
        assert_eq!(folder.tidy(error), "w: it has no `region` folder for the overworld");
        nether.dimension = Dimension::NETHER;
        let question = "data get entity @n Brain.memories.minecraft:job_site.value.dimension";
        assert_eq!(answers(&run(&folder, &nether, 1, question)), ["\"minecraft:the_nether\""]);
    }
}

#[test]
fn rain_is_missing() {
    let folder = world("", "{Data:{Time:1L,DayTime:1L,raining:1b}}");
    let scene = SIMULATOR.load_world(&part(&folder, None), 0).unwrap();
    let Err(Refusal::Missing { missing, .. }) = SIMULATOR.measure(&scene, &Request::default(), |_| {}) else {
        panic!()
    };
    assert_eq!(missing[0].name, "rain");
}

#[test]
fn a_world_that_cannot_be_read_is_refused_with_the_place_and_the_cause() {
    let folder = world("", LEVEL);
    let refusal = |area| folder.tidy(SIMULATOR.load_world(&part(&folder, area), 1).unwrap_err());
    let areas = [[0, 0, 0, 999, 99, 999], [0, 400, 0, 1, 500, 1], [99, 0, 99, 100, 1, 100], [i32::MIN, 0, 0, 0, 0, 0]];
    let mut refusals: Vec<_> = areas.map(Some).map(refusal).into();
    let cut = r#"{xPos:0,zPos:0,sections:[{Y:4b,block_states:{palette:[{Name:air},{Name:stone}],data:[L;1L]}}]}"#;
    for data in ["{Level:{}}", cut] {
        folder.write("w/region/r.0.0.mca", region(&[chunk(2, &nbt(data))]));
        refusals.push(refusal(None));
    }
    folder.write("w/level.dat", gzip(&nbt("{}")));
    refusals.push(refusal(None));
    insta::assert_snapshot!(refusals.join("\n"));
}
