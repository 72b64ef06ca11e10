//! The dump of a run: its exact state after each tick, to hold against a recording of the game.

mod entities;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use brain_body::{Draw, DrawKind, StreamName};
use brain_core::Observe;
use brain_data::{BlockState, ItemStack, Items};
use brain_host::{BlockPos, EntityId};
use brain_world::{Change, Store, World};
use rustc_hash::FxHashMap;
use serde_json::{Map, Value, json};

use crate::record::Recorder;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

type Object = Map<String, Value>;

impl Simulator {
    /// Plays the first run of a seed, and writes one line of JSON for each tick, with what has changed and every draw.
    /// It does its own buffering.
    ///
    /// # Errors
    /// The first error of the output, which ends the run.
    pub fn dump(&self, scene: &Scene, seed: u64, output: impl Write) -> io::Result<()> {
        let mut simulation = Simulation::new(self, seed, Recorder::for_dump(scene.ticks()));
        simulation.world.level_mut().log_draws();
        simulation.world.observe_new_minds(Some(Observe::Events));
        let (mut dump, mut output) = (Dump::default(), BufWriter::new(output));
        let mut heading = Some(json!({ "scene": scene.title(), "seed": seed }));
        let mut write_line = |world: &mut World| {
            let mut line = dump.line(world);
            if let Some(Value::Object(heading)) = heading.take() {
                line.extend(heading);
            }
            serde_json::to_writer(&mut output, &line)?;
            output.write_all(b"\n")
        };
        for step in &scene.steps {
            let Command::Tick(ticks) = step.command else {
                simulation.execute(step, &|_| {});
                continue;
            };
            for _ in 0..ticks {
                if simulation.world.info().time == 0 {
                    write_line(&mut simulation.world)?;
                }
                simulation.world.step();
                write_line(&mut simulation.world)?;
            }
        }
        if scene.ticks() == 0 {
            write_line(&mut simulation.world)?;
        }
        output.flush()
    }
}

/// What the lines so far add up to, as far as the next needs it.
#[derive(Default)]
struct Dump {
    /// Each entity that is in the level, with its number and its fields.
    entities: FxHashMap<EntityId, (usize, Object)>,
    /// The number of each entity that was ever added, by how many were made before it.
    numbers: FxHashMap<u64, usize>,
    added: usize,
    containers: BTreeMap<String, Value>,
}

impl Dump {
    fn line(&mut self, world: &mut World) -> Object {
        let (mut entities, mut blocks) = (Object::new(), FxHashMap::default());
        for change in world.drain_changes().collect::<Vec<_>>() {
            match change {
                Change::Added(id, _) => self.introduce(world, id),
                Change::Removed(id, _) => {
                    entities.extend(self.entities.remove(&id).map(|(number, _)| (number.to_string(), Value::Null)));
                }
                Change::Block { pos, old, .. } => _ = blocks.entry(pos).or_insert(old),
                _ => {}
            }
        }
        self.add_changed_fields(world, &mut entities);
        let changed = blocks.into_iter().filter(|&(pos, old)| world.block(pos) != old);
        let blocks: Object = changed.map(|(pos, _)| (place(pos), describe(world.block(pos)).into())).collect();
        let draws = world.level_mut().take_draws().iter().map(|draw| self.describe_draw(draw)).collect();
        let parts = [
            ("tick", world.info().time.into()),
            ("level_random", world.level().random.state().into()),
            ("shuffle_random", world.level().shuffle_random.state().into()),
            ("entities", entities.into()),
            ("blocks", blocks.into()),
            ("containers", self.changed_containers(world).into()),
            ("draws", Value::Array(draws)),
        ];
        parts.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }

    fn introduce(&mut self, world: &World, id: EntityId) {
        self.entities.insert(id, (self.added, Object::new()));
        self.numbers.extend(world.contains(id).then(|| (world.body(id).made, self.added)));
        self.added += 1;
    }

    fn add_changed_fields(&mut self, world: &mut World, changed: &mut Object) {
        for id in world.entities().map(|(id, _)| id).collect::<Vec<_>>() {
            // Minds are observed only so that their gates report their draws.
            if let Some(mind) = world.mind_mut(id) {
                mind.brain_mut().drain_observations().for_each(drop);
            }
            let vehicle = world.body(id).ride.vehicle().and_then(|it| self.entities.get(&it)).map(|entry| entry.0);
            let Some((number, known)) = self.entities.get_mut(&id) else { continue };
            let mut fields = entities::fields(world, id, vehicle);
            fields.retain(|key, value| known.get(key) != Some(value));
            if !fields.is_empty() {
                known.extend(fields.clone());
                changed.insert(number.to_string(), fields.into());
            }
        }
    }

    fn changed_containers(&mut self, world: &World) -> Object {
        let of_blocks = world.containers().map(|(pos, slots)| (place(pos), slots));
        let of_entities = world
            .entities()
            .filter_map(|(id, body)| Some((self.entities.get(&id)?.0.to_string(), entities::inventory(body)?)));
        let filled = of_blocks.chain(of_entities).filter(|(_, slots)| slots.iter().any(Option::is_some));
        let now: BTreeMap<_, _> = filled.map(|(key, slots)| (key, contents(slots, &world.catalog().items))).collect();
        let emptied = self.containers.keys().filter(|key| !now.contains_key(*key)).map(|key| (key.clone(), json!([])));
        let refilled = now.iter().filter(|&(key, held)| self.containers.get(key) != Some(held));
        let changed = emptied.chain(refilled.map(|(key, held)| (key.clone(), held.clone()))).collect();
        self.containers = now;
        changed
    }

    fn describe_draw(&self, draw: &Draw) -> Value {
        let number = |made| self.numbers.get(made).map_or_else(|| "none".to_owned(), usize::to_string);
        let stream = match &draw.stream {
            StreamName::Shuffle => "shuffle".to_owned(),
            StreamName::Body(made) => format!("body:{}", number(made)),
            StreamName::Gate(made, gate) => format!("gate:{}:{gate}", number(made)),
            StreamName::Loot(table) => format!("loot:{}", table.name()),
            _ => "level".to_owned(),
        };
        let (kind, bound) = match draw.kind {
            DrawKind::Int(bound) => ("int", bound),
            DrawKind::Long => ("long", 0),
            DrawKind::Bool => ("bool", 0),
            DrawKind::Float => ("float", 0),
            DrawKind::Double => ("double", 0),
            DrawKind::Gaussian => ("gaussian", 0),
        };
        let file = draw.caller.file().replace('\\', "/");
        json!([stream, kind, bound, format!("{}:{}", file.rsplit("src/").next().unwrap_or(&file), draw.caller.line())])
    }
}

fn place(pos: BlockPos) -> String {
    format!("{} {} {}", pos.x, pos.y, pos.z)
}

fn describe(state: BlockState) -> String {
    let mut pairs: Vec<_> = state.properties().collect();
    pairs.sort_unstable();
    let pairs: Vec<_> = pairs.into_iter().map(|(name, value)| format!("{name}={value}")).collect();
    if pairs.is_empty() { state.name().to_owned() } else { format!("{}[{}]", state.name(), pairs.join(",")) }
}

fn contents(slots: &[Option<ItemStack>], items: &Items) -> Value {
    let filled = slots.iter().enumerate().filter_map(|(slot, stack)| Some((slot, stack.as_ref()?)));
    filled.map(|(slot, stack)| json!([slot, items[stack.item].name, stack.count])).collect()
}
