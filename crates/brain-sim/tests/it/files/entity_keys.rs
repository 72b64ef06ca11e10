//! The SNBT of a scene's entities.

use super::{Folder, SIMULATOR, answers};

#[test]
fn numbers_lists_and_names_have_the_values_of_the_game() {
    let scene = r#"summon villager 0 64 0 {Age:-24_000,CustomName:[{text:"Ann",color:"red"},"a"]}
        summon goat 2 64 0 {Health:0x2,NoAI:True,Rotation:[90f,0],CustomName:{text:"Cy",extra:["ril"]}}
        summon frog 4 64 0 {CustomName:"a\nb\u00e9"}
        tick step 1
        data get entity @n[name=Anna] Age
        data get entity @n[name=Cyril] Health
        data get entity @n[name=Cyril] Rotation
        data get entity @n[type=frog] CustomName"#;
    assert_eq!(answers(&Folder::new().run(&SIMULATOR, scene)), ["-23999", "2f", "[90f,0f]", r#""a\nbé""#]);
}

#[test]
fn a_near_miss_is_a_warning_with_a_suggestion() {
    let scene = r#"summon villager 0 64 0 {NoAi:1b,canPickUpLoot:1b,VillagerData:{Profession:"farmer"},Helth:3f,\
        Brain:{memories:{"minecraft:hom":{value:1}}},attributes:[{id:"movement_sped",base:0}],Silent:1b,HurtTime:0s}"#;
    let report = Folder::new().run(&SIMULATOR, scene);
    let meant: Vec<_> = report
        .warnings()
        .iter()
        .filter(|warning| warning.message.contains("did you mean"))
        .map(|warning| warning.message.rsplit('`').nth(1).unwrap())
        .collect();
    assert_eq!(meant, ["NoAI", "CanPickUpLoot", "profession", "Health", "home", "movement_speed"]);
}

#[test]
fn a_value_of_the_wrong_kind_is_an_error_with_its_place() {
    let scene = "summon goat 0 0 0 {Age:'5'}\nsummon goat 0 0 0 {Passengers:[{id:goat,attributes:[{base:fast}]}]}";
    assert_eq!(
        SIMULATOR.parse("a", scene).unwrap_err().to_string(),
        "a:1: `Age` must be a number\na:2: in `Passengers`: in `attributes`: `base` must be a number"
    );
}
