//! A store over a sound level's blocks and bodies, whose minds get a mistaken host.

use std::collections::BTreeMap;

use brain_body::{BodyHost, EntityBody, Fields, Group, LevelState, Parts, Store, interaction, minds, tick};
use brain_core::{Compound, LoadProblem, Memories};
use brain_data::BlockState;
use brain_host::{Aabb, BlockPos, DamageKeys, EntityId, EquipmentSlot, Event, Host, Interaction, Level, Think, Vec3};
use brain_mobs::Mind;
use brain_nav::PoiIndex;
use brain_testkit::conformance::LiveServer;
use brain_world::{BlockStates, Click};

use super::mistaken_host::{Mistake, MistakenHost};
use super::world::{self, Sound};
use super::{MOBS, new_world};

pub(super) struct MistakenServer {
    sound: Sound,
    minds: BTreeMap<EntityId, Option<Box<MisledMind>>>,
    mistake: Mistake,
}

impl MistakenServer {
    pub(super) fn new(mistake: Mistake) -> Self {
        Self { sound: Sound(new_world(1)), minds: BTreeMap::new(), mistake }
    }
}

/// Forwards methods to a field.
macro_rules! as_does {
    ($($field:tt).+: $($method:ident($($name:ident: $kind:ty),*) -> $answer:ty;)*) => {
        as_does!(@each [$($field).+] $($method($($name: $kind),*) -> $answer;)*);
    };
    (@each $path:tt $($method:ident($($name:ident: $kind:ty),*) -> $answer:ty;)*) => {
        $(as_does!(@one $path $method($($name: $kind),*) -> $answer);)*
    };
    (@one [$($path:tt)+] $method:ident($($name:ident: $kind:ty),*) -> $answer:ty) => {
        fn $method(&mut self $(, $name: $kind)*) -> $answer { self.$($path)+.$method($($name),*) }
    };
}

impl LiveServer for MistakenServer {
    fn spawn(&mut self, kind: &str, at: Vec3) -> Option<EntityId> {
        world::spawn(self, kind, at)
    }

    fn attack(&mut self, player: EntityId, victim: EntityId) {
        interaction::attack(self, player, victim);
    }

    fn use_entity(&mut self, player: EntityId, target: EntityId) {
        interaction::use_entity(self, Click::main_hand(player), target);
    }

    fn step(&mut self) {
        self.level_mut().changes.clear();
        self.level_mut().advance_time();
        for id in Vec::from_iter(self.sound.0.entities().map(|(id, _)| id)) {
            tick::tick_entity(self, id);
        }
        tick::tick_players(self);
    }

    fn with_host(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        minds::call(self, mob, |mind, host| call(&mut MistakenHost(host, mind.1)));
    }

    fn with_memories(&mut self, mob: EntityId, call: &mut dyn FnMut(&mut Memories)) {
        minds::call(self, mob, |mind, _| call(mind.0.brain_mut().memories_mut()));
    }

    as_does! { sound:
        add_player(at: Vec3) -> EntityId;
        make_creative(player: EntityId) -> ();
        remove(id: EntityId) -> ();
        equip(id: EntityId, slot: EquipmentSlot, item: &str) -> bool;
        set_block(pos: BlockPos, block: &str) -> bool;
        set_clock(clock: i64) -> ();
    }
}

impl Store for MistakenServer {
    type Blocks = BlockStates;
    type Mind = MisledMind;

    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<MisledMind>> {
        self.minds.entry(id).or_default()
    }

    fn new_mind(&mut self, id: EntityId, seed: u64) -> Option<MisledMind> {
        let (kind, mistake) = (self.body(id).record.name, self.mistake);
        let mind = MOBS.create(kind, seed, &mut MistakenHost(&mut BodyHost::new(self, id), mistake)).ok()?;
        Some(MisledMind(mind, mistake))
    }

    fn level(&self) -> &LevelState {
        self.sound.0.level()
    }

    fn blocks(&self) -> &BlockStates {
        self.sound.0.blocks()
    }

    fn contains(&self, id: EntityId) -> bool {
        self.sound.0.contains(id)
    }

    fn body(&self, id: EntityId) -> &EntityBody {
        self.sound.0.body(id)
    }

    fn for_each_overlapping(&self, group: Group, bounds: Aabb, visit: impl FnMut(EntityId)) {
        self.sound.0.for_each_overlapping(group, bounds, visit);
    }

    as_does! { sound.0:
        level_mut() -> &mut LevelState;
        parts(id: EntityId) -> Parts<'_, BlockStates>;
        insert(body: EntityBody) -> EntityId;
        on_added(id: EntityId) -> ();
        on_moved(id: EntityId) -> ();
        on_resized(id: EntityId) -> ();
        on_removed(id: EntityId) -> ();
        set_block(pos: BlockPos, state: BlockState) -> bool;
        pois() -> Option<&mut PoiIndex>;
        fields() -> Option<&mut dyn Fields>;
    }
}

pub(super) struct MisledMind(Mind, Mistake);

impl Think for MisledMind {
    fn begin_tick(&mut self, host: &mut dyn Host) {
        self.0.begin_tick(&mut MistakenHost(host, self.1));
    }

    fn think(&mut self, host: &mut dyn Host) {
        self.0.think(&mut MistakenHost(host, self.1));
    }

    fn end_tick(&mut self, host: &mut dyn Host) {
        if self.1 != Mistake::TicksDoNotEnd {
            self.0.end_tick(&mut MistakenHost(host, self.1));
        }
    }

    fn handle(&mut self, host: &mut dyn Host, mut event: Event) {
        if let (Mistake::DamageHasNoTags, Event::Hurt(hurt)) = (self.1, &mut event) {
            hurt.damage.keys = DamageKeys::EMPTY;
        }
        self.0.handle(&mut MistakenHost(host, self.1), event);
    }

    fn interact(&mut self, host: &mut dyn Host, player: EntityId, hand: EquipmentSlot) -> Interaction {
        self.0.interact(&mut MistakenHost(host, self.1), player, hand)
    }

    fn ambient_sound(&mut self, host: &mut dyn Host) -> Option<brain_host::Sound> {
        self.0.ambient_sound(&mut MistakenHost(host, self.1))
    }

    fn save(&self, level: &dyn Level) -> Compound {
        self.0.save(level)
    }

    fn load(&mut self, host: &mut dyn Host, saved: &Compound) -> Vec<LoadProblem> {
        self.0.load(host, saved)
    }
}
