use std::fs;
use std::io::Write;
use std::path::Path;

use brain_host::Vec3;
use brain_world::Change;
use flate2::Compression;
use flate2::write::GzEncoder;
use valence_nbt::{List, Value};

use super::stage::{CATALOG, apply, assert_block, at, build};
use crate::files::datapack::Datapack;
use crate::scene::{Command, Scene, SceneError};

/// Listed from the top down, so that it only stands if it is reordered.
const HUT: &str = r#"{size:[4,3,2],
    palette:[{Name:"minecraft:stone"},{Name:"oak_door",Properties:{facing:"east"}},
        {Name:"oak_door",Properties:{facing:"east",half:"upper"}},{Name:"barrel"},{Name:"structure_void"},{Name:"torch"},
        {Name:"rail",Properties:{shape:"south_east"}},{Name:"oak_log",Properties:{axis:"x"}},{Name:"oak_fence"}],
    blocks:[{pos:[1,2,0],state:2},{pos:[1,1,0],state:1},{pos:[1,0,0],state:0},{pos:[0,0,0],state:4},{pos:[3,2,0],state:5},
        {pos:[2,0,1],state:3,nbt:{Items:[{Slot:2b,id:"apple",count:5}]}},{pos:[3,0,1],state:6},{pos:[0,2,1],state:7},
        {pos:[1,0,1],state:8}],
    entities:[{pos:[2.25,1.0,0.5],nbt:{id:"goat",Pos:[900.0,5.0,900.0],UUID:[I;1,2,3,4],Rotation:[10f,5f]}}]}"#;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn structure(snbt: &str) -> Vec<u8> {
    let Ok(Value::Compound(nbt)) = valence_nbt::snbt::from_snbt_str(snbt) else { panic!("bad SNBT") };
    let mut bytes = Vec::new();
    valence_nbt::to_binary(&nbt, &mut bytes, "").unwrap();
    gzip(&bytes)
}

/// Loads a scene that has `file` beside it as `hut.nbt`, and in a data pack as `town:houses/cottage`.
fn load(commands: impl AsRef<[u8]>, file: &[u8]) -> Result<Scene, SceneError> {
    let folder = tempfile::tempdir().unwrap();
    let (pack, scene) = (folder.path().join("pack"), folder.path().join("scene.mcfunction"));
    let houses = pack.join("data/town/structure/houses");
    fs::create_dir_all(&houses).unwrap();
    fs::write(houses.join("cottage.nbt"), file).unwrap();
    fs::write(folder.path().join("hut.nbt"), file).unwrap();
    fs::write(&scene, commands).unwrap();
    Scene::load(&scene, &[Datapack::open(&pack).unwrap()], &CATALOG)
}

#[test]
fn a_template_is_found_by_id_or_beside_the_scene() {
    let steps = |id: &str| load(format!("place template {id} 1 2 3"), &structure(HUT)).unwrap().steps;
    for id in ["hut.nbt", "\"./hut.nbt\"", "minecraft:hut", "town:houses/cottage"] {
        assert_eq!(steps(id), steps("hut"), "{id}");
    }
}

#[test]
fn placed_blocks_settle() {
    let mut world = build("setblock 0 0 0 glass; setblock 1 0 1 water");
    apply(&mut world, &load("place template hut", &structure(HUT)).unwrap());
    assert_block(&world, at(0, 0, 0), "glass");
    assert_block(&world, at(1, 2, 0), "oak_door[facing=east,half=upper]");
    assert_block(&world, at(1, 0, 1), "oak_fence[north=true,east=true,waterlogged=true]");
    assert_block(&world, at(3, 2, 0), "air");
}

#[test]
fn the_hoppers_of_a_template_tick_with_z_fastest() {
    let hoppers = r#"{size:[2,1,2],palette:[{Name:"hopper"}],entities:[],blocks:[{pos:[0,0,0],state:0,nbt:{}},
        {pos:[1,0,0],state:0,nbt:{}},{pos:[0,0,1],state:0,nbt:{}},{pos:[1,0,1],state:0,nbt:{}}]}"#;
    let mut world = build("fill 0 1 0 1 1 1 composter[level=8]");
    apply(&mut world, &load("place template hut", &structure(hoppers)).unwrap());
    world.drain_changes().for_each(drop);
    world.step();
    let emptied = world.drain_changes().filter_map(|change| match change {
        Change::Block { pos, .. } => Some((pos.x, pos.z)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(emptied), [(0, 0), (0, 1), (1, 0), (1, 1)]);
}

#[test]
fn a_template_is_mirrored_and_then_turned() {
    let scene = load("place template hut 10 0 20 clockwise_90 front_back", &structure(HUT)).unwrap();
    let mut world = build("setblock 9 -1 17 stone");
    apply(&mut world, &scene);
    assert_block(&world, at(10, 1, 19), "oak_door[facing=north,hinge=right]");
    assert_block(&world, at(9, 0, 17), "rail[shape=north_west]");
    assert_block(&world, at(9, 2, 20), "oak_log[axis=z]");
    assert_block(&world, at(9, 0, 19), "oak_fence[east=true,north=true]");
    let Command::Place(placement) = &scene.steps[0].command else { panic!() };
    assert_eq!(world.container(at(9, 0, 18)).unwrap()[2].as_ref().map(|stack| stack.count), Some(5));
    let goat = &placement.entities[0];
    let data = &goat.data.as_ref().unwrap().nbt;
    assert_eq!(goat.pos, Vec3::new(10.5, 1.0, 18.75));
    assert_eq!((data.get("Rotation"), data.get("UUID")), (Some(&List::Float(vec![80.0, 5.0]).into()), None));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let hut = structure(HUT);
    let place = "place template hut";
    let outcomes = [
        load("place template town:houses/cotage", &hut),
        load("place template hut 0 318 0", &hut),
        load("place template hut 0 0 0 none none 0.5", &hut),
        load(place, b"not gzip at all"),
        load(place, &hut[..hut.len() / 2]),
        load(place, &gzip(&vec![0; 17 << 20])),
        load(place, &structure("{}")),
        load(place, &structure(&HUT.replace("barrel", "barel"))),
        load(place, &structure(&HUT.replace("state:8", "state:-1"))),
        load(place, &structure(&HUT.replace("[4,3,2]", "[1,1,1]"))),
        load(place, &structure(&HUT.replace("[4,3,2]", "[2000000000,3,2000000000]"))),
        load(b"\xff\xfe", &hut),
        load(vec![b'#'; 17 << 20], &hut),
    ];
    let faults = outcomes.map(|outcome| {
        let mut error = outcome.unwrap_err();
        error.faults[0].file = "scene".to_owned();
        error.to_string()
    });
    insta::assert_snapshot!(faults.join("\n"));
    let missing = Scene::load(Path::new("missing.mcfunction"), &[], &CATALOG).unwrap_err();
    assert!(missing.to_string().starts_with("missing.mcfunction: cannot read the scene: "));
}
