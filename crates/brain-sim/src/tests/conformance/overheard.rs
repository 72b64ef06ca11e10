//! A world whose mobs only pass their events on, since the suite plays the minds itself.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use brain_body::{Chests, EntityBody, Fields, Group, LevelState, Parts, Store};
use brain_core::{Compound, LoadProblem};
use brain_data::{BlockState, ItemStack};
use brain_host::{Aabb, BlockPos, EntityId, EquipmentSlot, Event, Host, Interaction, Level, Sound, Think};
use brain_nav::PoiIndex;
use brain_world::{BlockStates, World};

pub(super) struct Overheard {
    pub(super) world: World,
    pub(super) events: Receiver<(EntityId, Event)>,
    inbox: Inbox,
    minds: BTreeMap<EntityId, Option<Box<Inbox>>>,
}

#[derive(Clone)]
pub(super) struct Inbox(Sender<(EntityId, Event)>);

impl Overheard {
    pub(super) fn new(world: World) -> Self {
        let (sender, events) = channel();
        Self { world, events, inbox: Inbox(sender), minds: BTreeMap::new() }
    }
}

impl Store for Overheard {
    type Blocks = BlockStates;
    type Mind = Inbox;

    fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<Inbox>> {
        self.minds.entry(id).or_default()
    }

    fn new_mind(&mut self, _: EntityId, _: u64) -> Option<Inbox> {
        Some(self.inbox.clone())
    }

    fn level(&self) -> &LevelState {
        self.world.level()
    }

    fn level_mut(&mut self) -> &mut LevelState {
        self.world.level_mut()
    }

    fn blocks(&self) -> &BlockStates {
        self.world.blocks()
    }

    fn contains(&self, id: EntityId) -> bool {
        self.world.contains(id)
    }

    fn body(&self, id: EntityId) -> &EntityBody {
        self.world.body(id)
    }

    fn parts(&mut self, id: EntityId) -> Parts<'_, BlockStates> {
        self.world.parts(id)
    }

    fn insert(&mut self, body: EntityBody) -> EntityId {
        self.world.insert(body)
    }

    fn for_each_overlapping(&self, group: Group, bounds: Aabb, visit: impl FnMut(EntityId)) {
        self.world.for_each_overlapping(group, bounds, visit);
    }

    fn on_added(&mut self, id: EntityId) {
        self.world.on_added(id);
    }

    fn on_moved(&mut self, id: EntityId) {
        self.world.on_moved(id);
    }

    fn on_resized(&mut self, id: EntityId) {
        self.world.on_resized(id);
    }

    fn on_removed(&mut self, id: EntityId) {
        self.world.on_removed(id);
    }

    fn set_block(&mut self, pos: BlockPos, state: BlockState) -> bool {
        self.world.set_block(pos, state)
    }

    fn pois(&mut self) -> Option<&mut PoiIndex> {
        self.world.pois()
    }

    fn fields(&mut self) -> Option<&mut dyn Fields> {
        self.world.fields()
    }

    fn chests(&mut self) -> Option<&mut dyn Chests> {
        self.world.chests()
    }

    fn container_stack(&self, pos: BlockPos, slot: u8) -> Option<&ItemStack> {
        self.world.container_stack(pos, slot)
    }

    fn edit_container<R>(
        &mut self,
        pos: BlockPos,
        slot: u8,
        edit: impl FnOnce(&mut Option<ItemStack>) -> R,
    ) -> Option<R> {
        self.world.edit_container(pos, slot, edit)
    }
}

impl Think for Inbox {
    fn load(&mut self, _: &mut dyn Host, _: &Compound) -> Vec<LoadProblem> {
        Vec::new()
    }

    fn handle(&mut self, host: &mut dyn Host, event: Event) {
        self.0.send((host.body().id, event)).unwrap();
    }

    fn begin_tick(&mut self, _: &mut dyn Host) {}

    fn think(&mut self, _: &mut dyn Host) {}

    fn end_tick(&mut self, _: &mut dyn Host) {}

    fn interact(&mut self, _: &mut dyn Host, _: EntityId, _: EquipmentSlot) -> Interaction {
        Interaction::Pass
    }

    fn ambient_sound(&mut self, _: &mut dyn Host) -> Option<Sound> {
        None
    }

    fn save(&self, _: &dyn Level) -> Compound {
        Compound::new()
    }
}
