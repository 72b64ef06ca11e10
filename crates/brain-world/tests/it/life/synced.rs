//! The fields that clients are sent.

use brain_body::species::copper_golem::Weathering;
use brain_data::{ItemStack, items};
use brain_host::{Career, Key, Profession, ShellState};
use brain_world::{Field, FieldName, ShownPose, VillagerType};

use super::yard::Yard;

/// The names and indexes are those measured on 26.1.2.
#[test]
fn each_kind_has_the_games_fields_at_their_indexes() {
    const OF_EVERY_MOB: &str = "0:shared_flags 1:air_supply 2:custom_name 3:custom_name_visible 4:silent 5:no_gravity \
                                6:pose 7:ticks_frozen 8:living_entity_flags 9:health 14:sleeping_pos 15:mob_flags";
    let mut yard = Yard::new();
    for (name, own) in [
        ("allay", "dancing can_duplicate"),
        ("armadillo", "baby age_locked armadillo_state"),
        ("axolotl", "baby age_locked variant playing_dead from_bucket"),
        ("breeze", ""),
        ("camel", "baby age_locked flags dash last_pose_change_tick"),
        ("camel_husk", "baby age_locked flags dash last_pose_change_tick"),
        ("chicken", "baby age_locked variant sound_variant"),
        ("copper_golem", "weather_state copper_golem_state"),
        ("cow", "baby age_locked variant sound_variant"),
        ("creaking", "can_move is_active is_tearing_down home_pos"),
        ("frog", "baby age_locked variant tongue_target"),
        ("goat", "baby age_locked is_screaming_goat has_left_horn has_right_horn"),
        ("happy_ghast", "baby age_locked is_leash_holder stays_still"),
        ("hoglin", "baby age_locked immune_to_zombification"),
        ("husk", "baby special_type drowned_conversion"),
        ("iron_golem", "flags"),
        ("magma_cube", "size"),
        ("nautilus", "baby age_locked flags owneruuid dash"),
        ("pig", "baby age_locked boost_time variant sound_variant"),
        ("piglin", "immune_to_zombification baby is_charging_crossbow is_dancing"),
        ("piglin_brute", "immune_to_zombification"),
        ("sheep", "baby age_locked wool"),
        ("slime", "size"),
        ("sniffer", "baby age_locked state drop_seed_at_tick"),
        ("tadpole", "from_bucket age_locked"),
        ("villager", "baby age_locked unhappy_counter villager_data villager_data_finalized"),
        ("warden", "client_anger_level"),
        ("zoglin", "baby"),
        ("zombie", "baby special_type drowned_conversion"),
        ("zombie_nautilus", "baby age_locked flags owneruuid dash variant"),
        ("zombie_villager", "baby special_type drowned_conversion converting villager_data villager_data_finalized"),
        ("zombified_piglin", "baby special_type drowned_conversion"),
    ] {
        let mob = yard.summon(yard.kind(name), "{}");
        let fields = yard.world.synced_fields(mob).into_iter().map(|it| format!("{}:{}", it.index, it.name.name()));
        let own = (16..).zip(own.split_whitespace()).map(|(index, name)| format!(" {index}:{name}"));
        assert_eq!(Vec::from_iter(fields).join(" "), OF_EVERY_MOB.to_owned() + &String::from_iter(own), "{name}");
    }
}

#[test]
fn fields_show_what_body_and_mind_hold() {
    use FieldName::*;
    let mason = Field::Villager(VillagerType::Snow, Career::new(Profession::Mason));
    let mut yard = Yard::new();
    for (kind, data, name, value) in [
        ("goat", "{NoAI:1b,LeftHanded:1b}", MobFlags, Field::Byte(3)),
        ("goat", "{Age:-5}", Baby, Field::Flag(true)),
        ("goat", "{HasLeftHorn:0b}", HasLeftHorn, Field::Flag(false)),
        ("goat", "{Fire:20s}", SharedFlags, Field::Byte(1)),
        ("goat", r#"{CustomName:"Billy"}"#, CustomName, Field::Text(Some("Billy".into()))),
        ("goat", "{CustomNameVisible:1b}", CustomNameVisible, Field::Flag(true)),
        ("allay", "{}", CanDuplicate, Field::Flag(true)),
        ("allay", "{DuplicationCooldown:90L}", CanDuplicate, Field::Flag(false)),
        ("armadillo", r#"{state:"scared"}"#, ArmadilloState, Field::Shell(ShellState::Scared)),
        ("axolotl", "{Variant:4}", Variant, Field::Int(4)),
        ("camel", "{Tame:1b,Bred:1b}", Flags, Field::Byte(10)),
        ("camel", "{LastPoseTick:-7L}", LastPoseChangeTick, Field::Long(-7)),
        ("camel", "{LastPoseTick:-7L}", Pose, Field::Pose(ShownPose::Sitting)),
        ("copper_golem", r#"{weather_state:"weathered"}"#, WeatherState, Field::Weathering(Weathering::Weathered)),
        ("creaking", "{}", CanMove, Field::Flag(true)),
        ("nautilus", "{Owner:[I;1,2,3,4],Sitting:1b}", Flags, Field::Byte(5)),
        ("piglin", "{IsBaby:1b}", Baby, Field::Flag(true)),
        ("sheep", "{Color:14b,Sheared:1b}", Wool, Field::Byte(30)),
        ("slime", "{Size:3}", Size, Field::Int(4)),
        ("zombie_villager", r#"{VillagerData:{type:"snow",profession:"mason"}}"#, VillagerData, mason),
        ("item", r#"{Item:{id:"wheat",count:2}}"#, Item, Field::Stack(Some(ItemStack::new(items::WHEAT, 2)))),
    ] {
        let mob = yard.summon(yard.kind(kind), data);
        let field = yard.world.synced_fields(mob).into_iter().find(|field| field.name == name);
        assert_eq!(field.map(|field| field.value), Some(value), "{kind} {data}");
    }
}
