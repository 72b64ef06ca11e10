//! The fields that clients are sent.

use brain_body::species::synced::Field;

use super::yard::Yard;

#[test]
fn each_kind_has_as_many_fields_as_in_the_game() {
    let last_indexes = [
        (15, "breeze"),
        (16, "piglin_brute warden zoglin"),
        (17, "allay copper_golem tadpole"),
        (18, "armadillo hoglin"),
        (19, "creaking frog happy_ghast piglin sniffer"),
        (20, "axolotl camel camel_husk goat nautilus villager"),
        (21, "zombie_nautilus"),
    ];
    let mut yard = Yard::new();
    for (last, names) in last_indexes {
        for name in names.split(' ') {
            let mob = yard.summon(yard.kind(name), "{}");
            assert_eq!(yard.world.synced_fields(mob).last().unwrap().0, last, "{name}");
        }
    }
}

#[test]
fn fields_show_what_body_and_mind_hold() {
    let mut yard = Yard::new();
    for (name, data, index, value) in [
        ("goat", "{NoAI:1b,LeftHanded:1b}", 15, Field::Byte(3)),
        ("goat", "{Age:-5}", 16, Field::Flag(true)),
        ("goat", "{HasLeftHorn:0b}", 19, Field::Flag(false)),
        ("allay", "{}", 17, Field::Flag(true)),
        ("allay", "{DuplicationCooldown:90L}", 17, Field::Flag(false)),
        ("armadillo", r#"{state:"scared"}"#, 18, Field::State(2)),
        ("axolotl", "{Variant:4}", 18, Field::Int(4)),
        ("camel", "{Tame:1b,Bred:1b}", 18, Field::Byte(10)),
        ("camel", "{LastPoseTick:-7L}", 20, Field::Long(-7)),
        ("camel", "{LastPoseTick:-7L}", 6, Field::Pose(10)),
        ("copper_golem", r#"{weather_state:"weathered"}"#, 16, Field::State(2)),
        ("creaking", "{}", 16, Field::Flag(true)),
        ("nautilus", "{Owner:[I;1,2,3,4],Sitting:1b}", 18, Field::Byte(5)),
        ("piglin", "{IsBaby:1b}", 17, Field::Flag(true)),
    ] {
        let mob = yard.summon(yard.kind(name), data);
        assert!(yard.world.synced_fields(mob).contains(&(index, value)), "{name} {data}");
    }
}
