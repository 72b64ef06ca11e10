//! The places at which a type's own rules can act. Each has a function here that calls the hook of a body's type.

use brain_core::Compound;
use brain_data::{BlockState, Breath, EntityTrait, Growth, LootEntity, StepSound};
use brain_host::{Birth, BlockPos, EntityFlag, EntityId, EquipmentSlot, Looks, StatusEffect, Vec3};

use crate::buckets::Catch;
use crate::carrying::Bubbles;
use crate::click::Click;
use crate::damage::DamageSource;
use crate::leashes::Tether;
use crate::saving::Keys;
use crate::sounds::BodySound;
use crate::store::{Parts, Store};

/// Who bore a child, and whom it takes after.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parents {
    pub(crate) parent: EntityId,
    pub(crate) partner: EntityId,
    pub(crate) looks: Looks,
    pub(crate) is_rare: bool,
}

impl Parents {
    /// The parent that the child takes after.
    pub(crate) fn model(self) -> EntityId {
        if self.looks == Looks::Partner { self.partner } else { self.parent }
    }
}

/// The hooks of a type with no rules of its own.
struct Plain;

impl Hooks for Plain {}

macro_rules! hooks {
    ($(
        $(#[$doc:meta])*
        fn $hook:ident($store:ident: $store_type:ty, $id:ident $(, $argument:ident: $type:ty)*) $(-> $answer:ty)? $default:block
    )*) => {
        pub(crate) trait Hooks {$(
            $(#[$doc])*
            #[inline]
            #[allow(unused_variables)]
            fn $hook($store: $store_type, $id: EntityId $(, $argument: $type)*) $(-> $answer)? $default
        )*}

        $(
            $(#[$doc])*
            #[inline]
            pub(crate) fn $hook($store: $store_type, $id: EntityId $(, $argument: $type)*) $(-> $answer)? {
                dispatch!($store.body($id).own, Own => Own::$hook($store, $id $(, $argument)*))
            }
        )*
    };
}

hooks! {
    // A body's beginning.

    /// A body has just been made.
    fn on_created(store: &mut impl Store, id) {}

    /// The type's part of the spawn set-up, before its mind's.
    fn set_up(store: &mut impl Store, id) {}

    /// The type's part of the spawn set-up, after its mind's.
    fn finish_set_up(store: &mut impl Store, id) {}

    /// The type's part of the spawn set-up, after that of every mob.
    fn after_set_up(store: &mut impl Store, id) {}

    /// The chance that one of a group is a baby, from the second on. `None` if that is not even drawn.
    fn baby_chance(store: &impl Store, id) -> Option<f32> {
        store.body(id).record.is(EntityTrait::Animal).then_some(0.05)
    }

    /// What a mob hands down when it is clicked with its own spawn egg, if its kind has babies.
    fn birth_from_egg(store: &mut impl Store, id) -> Option<Birth> {
        let Parts { body, level, .. } = store.parts(id);
        let has_babies = matches!(body.record.growth, Growth::Ages | Growth::Fixed);
        // Unless it is an animal, the game makes one before it finds that out, which uses up a seed.
        level.entities_made += u64::from(!has_babies && !body.record.is(EntityTrait::Animal));
        has_babies.then_some(Birth::new(Looks::Parent, None))
    }

    /// A new mob takes its looks from the components of its bucket or egg.
    fn apply_components(store: &mut impl Store, id, components: Keys<'_>) {}

    /// A mob has been let out of a bucket with this `bucket_entity_data`.
    fn leave_bucket(store: &mut impl Store, id, data: Keys<'_>) {}

    /// A newborn takes its traits from its parents.
    fn inherit(store: &mut impl Store, id, parents: Parents) {}

    /// Applies the type's own keys, after those of every entity and every mob.
    fn load(store: &mut impl Store, id, keys: Keys<'_>) {}

    /// Writes the type's own keys.
    fn save(store: &impl Store, id, saved: &mut Compound) {}

    // A tick, in order.

    /// The whole tick.
    fn tick(store: &mut impl Store, id) {
        if store.facts(id).has(EntityFlag::Living) {
            crate::tick::tick_living(store, id);
        }
    }

    /// Before fluids, burning and timers.
    fn before_base_tick(store: &mut impl Store, id) {}

    /// Before the inputs decay and the mind thinks, even if it will not.
    fn before_ai_step(store: &mut impl Store, id) {}

    /// Whether a body loses its AI step and its inputs.
    fn is_immobile(store: &impl Store, id) -> bool {
        !store.facts(id).is_alive()
    }

    /// In the AI step, between the mind and the controls.
    fn after_brain(store: &mut impl Store, id) {}

    /// Whether the look control must leave the head alone.
    fn keeps_gaze(store: &impl Store, id) -> bool {
        false
    }

    /// Whether the body must not turn after its head or its way.
    fn keeps_heading(store: &impl Store, id) -> bool {
        false
    }

    /// A body has leapt off the ground.
    fn after_jump(store: &mut impl Store, id) {}

    /// It has landed after falling so far, and is not hurt by that yet.
    fn on_landing(store: &mut impl Store, id, distance: f64) {}

    /// It touches the top of a bubble column. Says whether it bears that in a way of its own, and is not thrown.
    fn rocks_on_bubbles(store: &mut impl Store, id, bubbles: Bubbles) -> bool {
        false
    }

    /// Between the jump and the thrust.
    fn before_travel(store: &mut impl Store, id) {}

    /// In its own push step, a body has found another that overlaps it.
    fn on_touch(store: &mut impl Store, id, other: EntityId) {}

    /// Another body has found this vehicle in its way.
    fn on_found(store: &mut impl Store, id, finder: EntityId) {}

    /// One of its riders has been put in its seat.
    fn carry(store: &mut impl Store, id, rider: EntityId) {}

    /// Where a rider that gets off is put down, if not on top of it.
    fn dismount_spot(store: &impl Store, id, rider: EntityId) -> Option<Vec3> {
        crate::footing::beside_animal(store.blocks(), store.body(id), store.facts(rider).size)
    }

    /// After age and love, and before the body turns.
    fn after_aging(store: &mut impl Store, id) {}
    /// Last in a living body's tick.
    fn after_tick(store: &mut impl Store, id) {}

    // What befalls a body.

    /// A player has right-clicked it, whatever comes of that.
    fn on_clicked(store: &mut impl Store, id) {}

    /// A player's right-click that the mind has passed on. Says whether it did anything.
    fn interact(store: &mut impl Store, id, click: Click) -> bool {
        crate::feeding::feed(store, id, click)
    }

    /// It has taken food from a player.
    fn play_eating_sound(store: &mut impl Store, id) {}

    /// Adds what only its type keeps to the bucket that catches it.
    fn enter_bucket(store: &impl Store, id, catch: Catch<'_>) {}

    /// A bottle of water has burst near it.
    fn on_splashed(store: &mut impl Store, id) {}

    /// Lightning has struck it.
    fn on_lightning(store: &mut impl Store, id) {
        super::lightning::scorch(store, id);
    }

    /// Its lead has pulled taut.
    fn on_pulled(store: &mut impl Store, id) {}

    /// It holds the lead of another, in that one's tick.
    fn on_leading(store: &mut impl Store, id, led: EntityId) {}

    /// A rider has got on.
    fn on_boarded(store: &mut impl Store, id, rider: EntityId) {}

    /// A rider has got off.
    fn on_left(store: &mut impl Store, id) {}

    /// Its steering player jumps. Gives the sound of its dash, if it makes one.
    fn start_dash(store: &mut impl Store, id) -> Option<&'static str> {
        None
    }

    /// Takes a hit in a way of its own, and says whether that landed. `None` leaves the hit to the usual rules.
    fn take_hit_otherwise(store: &mut impl Store, id, source: DamageSource) -> Option<bool> {
        None
    }

    /// Whether a status effect is lost on it.
    fn resists(store: &impl Store, id, effect: StatusEffect) -> bool {
        false
    }

    /// Whether some damage does nothing to a body, unless it bypasses invulnerability.
    fn shrugs_off(store: &impl Store, id, source: DamageSource) -> bool {
        false
    }

    /// Damage to what is not living and not immune. Says whether it landed.
    fn hurt_lifeless(store: &mut impl Store, id, source: DamageSource, amount: f32) -> bool {
        false
    }

    /// What a dying body drops after its equipment, if mobs drop loot.
    fn drop_with_loot(store: &mut impl Store, id) {}

    /// A hit has landed, fatal or not, and the body's mind has heard of it.
    fn after_hurt(store: &mut impl Store, id, source: DamageSource, health_before: f32) {}

    /// Whether a body will convert what it has just killed, which then leaves no corpse or loot.
    fn claims_victim(store: &mut impl Store, id, victim: EntityId) -> bool {
        false
    }

    /// Converts a victim that it has claimed.
    fn convert_victim(store: &mut impl Store, id, victim: EntityId) {}

    /// A corpse is about to be removed.
    fn before_corpse_goes(store: &mut impl Store, id) {}

    /// What a dying body drops beside its loot and its equipment.
    fn drop_belongings(store: &mut impl Store, id) {}

    /// The experience that a player gets for its death.
    fn experience(store: &mut impl Store, id) -> i32 {
        crate::experience::usual(store, id)
    }

    // What a body is.

    /// Whether it is wet enough to breathe, if it breathes water.
    fn is_wet(store: &impl Store, id) -> bool {
        store.facts(id).has(EntityFlag::InWater)
    }

    /// The lengths of its lead.
    fn tether(store: &impl Store, id) -> Tether {
        Tether::USUAL
    }

    /// Whether it would wear a saddle, harness or armor that fits its type.
    fn takes_gear(store: &impl Store, id) -> bool {
        !store.facts(id).has(EntityFlag::Baby)
    }

    /// Whether a player in its first seat steers it.
    fn obeys_rider(store: &impl Store, id) -> bool {
        false
    }

    /// Where one of its riders sits, from its feet at yaw 0.
    fn seat(store: &impl Store, id, rider: EntityId) -> Vec3 {
        crate::seats::listed(store, id, rider)
    }

    /// The id of its sound for an occasion, if that is not the usual one just now.
    fn own_sound(store: &impl Store, id, sound: BodySound) -> Option<&'static str> {
        None
    }

    /// The volume of its voice.
    fn voice_volume(store: &impl Store, id) -> f32 {
        store.body(id).stature().sounds.volume
    }

    /// The mean pitch of its voice while it is a baby.
    fn baby_pitch(store: &impl Store, id) -> f32 {
        crate::sounds::BABY_PITCH
    }

    /// The sound of its step on a block.
    fn step_sound(store: &impl Store, id, floor: BlockState) -> Option<StepSound> {
        store.body(id).stature().sounds.step
    }

    /// The sound of a saddle being put on it.
    fn saddle_sound(store: &impl Store, id) -> &'static str {
        "entity.horse.saddle"
    }

    /// Whether a fall that hurts it makes only the block's sound.
    fn lands_softly(store: &impl Store, id) -> bool {
        false
    }

    /// Multiplies the size of its record.
    fn size_factor(store: &impl Store, id) -> f32 {
        1.0
    }

    /// Fills in what loot tables can ask of its type alone.
    fn describe_for_loot(store: &impl Store, id, entity: &mut LootEntity) {}

    /// The ticks of quiet after an ambient or hurt sound.
    fn ambient_interval(store: &impl Store, id) -> i32 {
        store.body(id).stature().sounds.ambient_interval
    }

    /// The stride at which it next steps, after a step.
    fn next_step(store: &impl Store, id) -> f32 {
        store.body(id).motion.stride.floor() + 1.0
    }

    /// The slot whose item keeps the sun off.
    fn sunshade(store: &impl Store, id) -> EquipmentSlot {
        EquipmentSlot::Head
    }

    /// Whether its mind hears of a hit before the body is knocked back and cries out.
    fn flinches_first(store: &impl Store, id) -> bool {
        false
    }

    /// Whether it despawns far from players, unless something keeps any mob from that.
    fn vanishes_when_far(store: &impl Store, id) -> bool {
        store.body(id).record.is(EntityTrait::VanishesWhenFar)
    }

    /// Where it can breathe.
    fn breath(store: &impl Store, id) -> Breath {
        store.body(id).record.breath
    }

    /// Whether its type lets others push it.
    fn is_pushable(store: &impl Store, id) -> bool {
        true
    }

    /// Whether what it does makes no vibrations.
    fn dampens_vibrations(store: &impl Store, id) -> bool {
        false
    }

    /// Whether it hears a jukebox that stands at `block`.
    fn hears_jukebox(store: &impl Store, id, block: BlockPos) -> bool {
        false
    }
}
