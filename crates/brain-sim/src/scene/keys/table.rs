//! The keys of entities and block entities that the simulator reads. A key that is newly read gets a row here.

use super::Kind::{self, Any, Component, Compound, Compounds, Id, MapOf, Memories, Number, Numbers, Text, Texts};

pub(super) type Keys = &'static [(&'static str, Kind)];

const STACK: Keys = &[("id", Text), ("count", Number), ("components", Compound(&[])), ("Slot", Number)];
const EFFECT: Keys = &[("id", Text), ("amplifier", Number), ("duration", Number)];
const OPERATION: Kind = Id("operation", "add_value add_multiplied_base add_multiplied_total");
const MODIFIER: Keys = &[("id", Text), ("amount", Number), ("operation", OPERATION)];
const ATTRIBUTE: Keys = &[("id", Id("attribute", ATTRIBUTES)), ("base", Number), ("modifiers", Compounds(MODIFIER))];
const TRADE: Keys = &[
    ("buy", Compound(STACK)),
    ("buyB", Compound(STACK)),
    ("demand", Number),
    ("maxUses", Number),
    ("priceMultiplier", Number),
    ("rewardExp", Number),
    ("sell", Compound(STACK)),
    ("specialPrice", Number),
    ("uses", Number),
    ("xp", Number),
];
const DROP_CHANCES: Keys = &[
    ("body", Number),
    ("chest", Number),
    ("feet", Number),
    ("head", Number),
    ("legs", Number),
    ("mainhand", Number),
    ("offhand", Number),
    ("saddle", Number),
];

pub(super) const ROOT: Keys = &[
    ("active_effects", Compounds(EFFECT)),
    ("Age", Number),
    ("AgeLocked", Number),
    ("Air", Number),
    ("anger", Any),
    ("anger_end_time", Number),
    ("AngerTime", Number),
    ("angry_at", Numbers(4)),
    ("attributes", Compounds(ATTRIBUTE)),
    ("Brain", Compound(&[("memories", Memories)])),
    ("Bred", Number),
    ("CanBreakDoors", Number),
    ("CannotHunt", Number),
    ("CanPickUpLoot", Number),
    ("Color", Number),
    ("ConversionPlayer", Numbers(4)),
    ("ConversionTime", Number),
    ("Count", Number),
    ("creaking", Numbers(4)),
    ("CustomName", Component),
    ("drop_chances", Compound(DROP_CHANCES)),
    ("DrownedConversionTime", Number),
    ("DuplicationCooldown", Number),
    ("EatingHaystack", Number),
    ("EggLayTime", Number),
    ("equipment", MapOf(STACK)),
    ("fall_distance", Number),
    ("Fire", Number),
    ("FoodLevel", Number),
    ("ForcedAge", Number),
    ("FromBucket", Number),
    ("Gossips", Compounds(&[("Target", Numbers(4)), ("Type", Text), ("Value", Number)])),
    ("HasLeftHorn", Number),
    ("HasRightHorn", Number),
    ("Health", Number),
    ("home_pos", Numbers(3)),
    ("home_radius", Number),
    ("id", Text),
    ("InLove", Number),
    ("Inventory", Compounds(STACK)),
    ("Invulnerable", Number),
    ("InWaterTime", Number),
    ("IsBaby", Number),
    ("IsChickenJockey", Number),
    ("IsImmuneToZombification", Number),
    ("IsScreamingGoat", Number),
    ("Item", Compound(STACK)),
    ("Items", Compounds(STACK)),
    ("last_hurt_by_mob", Numbers(4)),
    ("LastGossipDecay", Number),
    ("LastPoseTick", Number),
    ("LastRestock", Number),
    ("leash", Any),
    ("LeftHanded", Number),
    ("LootTable", Text),
    ("LoveCause", Numbers(4)),
    ("Marker", Number),
    ("Motion", Numbers(3)),
    ("next_weather_age", Number),
    ("NoAI", Number),
    ("Enabled", Number),
    ("FlippedRotation", Number),
    ("NoGravity", Number),
    ("Offers", Compound(&[("Recipes", Compounds(TRADE))])),
    ("OnGround", Number),
    ("Owner", Numbers(4)),
    ("Passengers", Kind::Entities),
    ("PersistenceRequired", Number),
    ("PickupDelay", Number),
    ("PlayerCreated", Number),
    ("Pos", Numbers(3)),
    ("RestocksToday", Number),
    ("Rotation", Numbers(2)),
    ("scute_time", Number),
    ("Sheared", Number),
    ("Silent", Number),
    ("Sitting", Number),
    ("Size", Number),
    ("sleeping_pos", Numbers(3)),
    ("sound_variant", Text),
    ("still_timeout", Number),
    ("Tags", Texts),
    ("Tame", Number),
    ("ticks_since_last_hurt_by_mob", Number),
    ("TimeInOverworld", Number),
    ("UUID", Numbers(4)),
    ("Value", Number),
    ("variant", Text),
    ("VillagerData", Compound(&[("level", Number), ("profession", Text), ("type", Text)])),
    ("VillagerDataFinalized", Number),
    ("wasOnGround", Number),
    ("weather_state", Id("weather state", "unaffected exposed weathered oxidized")),
    ("Xp", Number),
];

/// Keys of the game's that are not read, and that look like slips for some that are.
pub(super) const LOOK_ALIKES: &str = "inGround item Page Pose posX posY posZ Potion size sizeX sizeY sizeZ";

const ATTRIBUTES: &str = "air_drag_modifier armor armor_toughness attack_damage attack_knockback attack_speed \
    below_name_distance block_break_speed block_interaction_range bounciness burning_time camera_distance \
    entity_interaction_range explosion_knockback_resistance fall_damage_multiplier flying_speed follow_range \
    friction_modifier gravity jump_strength knockback_resistance luck max_absorption max_health mining_efficiency \
    movement_efficiency movement_speed name_tag_distance oxygen_bonus safe_fall_distance scale sneaking_speed \
    spawn_reinforcements step_height submerged_mining_speed sweeping_damage_ratio tempt_range \
    water_movement_efficiency waypoint_receive_range waypoint_transmit_range";
