//! Bare brains, and their tables as text.

use brain_core::vanilla::activities::{CORE, REST};
use brain_core::vanilla::memories::{HOME, LOOK_TARGET, WALK_TARGET};
use brain_core::*;
use brain_host::{Cx, Minecraft};
use brain_testkit::{Rig, TestEntity, TestWorld, table_text};

struct Doze;

impl Behavior<Minecraft> for Doze {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Doze").when([WALK_TARGET.absent()]).lasting(5..=9)
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }
}

#[test]
fn a_rig_reports_starts_and_stops() {
    let mut world = TestWorld::new();
    let cow = world.spawn(TestEntity::named("cow"));
    world.random.ints([2]);
    let mut rig = Rig::task(world, cow, Task::timed(Doze));
    assert!(rig.tick_at(100).started());
    assert!(!rig.tick_through(107).stopped() && rig.is_running());
    assert_eq!(rig.tick().stops_of("Doze"), 1);
    assert_eq!(rig.why(), "Doze: timed out");
    assert_eq!(rig.world.random.bounds(), [5]);
}

#[test]
fn a_table_reads_as_text() {
    let yawn = || Task::one_shot("Yawn", |_: &mut Cx| true);
    let gate = Gate { order: Order::Shuffled, policy: Policy::RunOne, kind: GateKind::Running };
    let choice = Task::gate("RunOne", gate, [(3, Task::timed(Doze)), (1, yawn().only_if(|_| true))]);
    let table = Table::new()
        .sensors([Sensor::new(SensorType::new("ears"), |_| {}).every(40).registers(HOME)])
        .activity(ActivityTable::new(CORE).at(0, yawn().when([LOOK_TARGET.registered()])))
        .activity(ActivityTable::new(REST).gated_by(HOME).at(10, choice.erasing(LOOK_TARGET)));
    let expected = "\
sensors (1)
  ears  every 40

memories (3; * is saved)
  home*  look_target  walk_target

core
   0  Yawn  one-shot  ?look_target

rest  +home; erases home
  10  RunOne     run one, shuffled  erases look_target
        x3 Doze  5-9 ticks          -walk_target
        x1 Yawn  one-shot           guarded

+ present, - absent, ? registered; xN is a weight
";
    assert_eq!(table_text(Blueprint::new(table).unwrap().outline()), expected);
}
