//! The cow, the sheep, the pig and the chicken. Milk, wool, eggs and their looks are the body's.

mod grazing;

use brain_behaviors::goals::*;
use brain_behaviors::place_score;
use brain_host::{Birth, Cx, Effect, EntityId, Habits, ItemKey, Looks};

pub use self::grazing::EatBlockGoal;
use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

/// A cow's goals.
pub fn cow_goals() -> GoalTable {
    GoalTable::new()
        .at(0, FloatGoal)
        .at(1, PanicGoal::at(2.0))
        .at(2, BreedGoal::at(1.0))
        .at(3, TemptGoal::new(1.25, ItemKey::CowFood))
        .at(4, FollowParentGoal::at(1.25))
        .at(5, RandomStrollGoal::avoiding_water(1.0))
        .at(6, LookAtPlayerGoal::within(6.0))
        .at(7, RandomLookAroundGoal::default())
}

/// A sheep's goals.
pub fn sheep_goals() -> GoalTable {
    GoalTable::new()
        .at(0, FloatGoal)
        .at(1, PanicGoal::at(1.25))
        .at(2, BreedGoal::at(1.0))
        .at(3, TemptGoal::new(1.1, ItemKey::SheepFood))
        .at(4, FollowParentGoal::at(1.1))
        .at(5, EatBlockGoal::default())
        .at(6, RandomStrollGoal::avoiding_water(1.0))
        .at(7, LookAtPlayerGoal::within(6.0))
        .at(8, RandomLookAroundGoal::default())
}

/// A pig's goals.
pub fn pig_goals() -> GoalTable {
    GoalTable::new()
        .at(0, FloatGoal)
        .at(1, PanicGoal::at(1.25))
        .at(3, BreedGoal::at(1.0))
        .at(4, TemptGoal::new(1.2, ItemKey::CarrotOnAStick))
        .at(4, TemptGoal::new(1.2, ItemKey::PigFood))
        .at(5, FollowParentGoal::at(1.1))
        .at(6, RandomStrollGoal::avoiding_water(1.0))
        .at(7, LookAtPlayerGoal::within(6.0))
        .at(8, RandomLookAroundGoal::default())
}

/// A chicken's goals.
pub fn chicken_goals() -> GoalTable {
    GoalTable::new()
        .at(0, FloatGoal)
        .at(1, PanicGoal::at(1.4))
        .at(2, BreedGoal::at(1.0))
        .at(3, TemptGoal::new(1.0, ItemKey::ChickenFood))
        .at(4, FollowParentGoal::at(1.1))
        .at(5, RandomStrollGoal::avoiding_water(1.0))
        .at(6, LookAtPlayerGoal::within(6.0))
        .at(7, RandomLookAroundGoal::default())
}

pub(crate) static COW: MobDefinition = animal("cow", cow_goals, take_after_either);
pub(crate) static PIG: MobDefinition = animal("pig", pig_goals, take_after_either);
pub(crate) static CHICKEN: MobDefinition = animal("chicken", chicken_goals, take_after_either);
// A lamb's color comes of mixing dyes, which is the body's work.
pub(crate) static SHEEP: MobDefinition = animal("sheep", sheep_goals, Habits::PLAIN.breed);

const fn animal(id: &'static str, goals: fn() -> GoalTable, breed: fn(&mut Cx, EntityId)) -> MobDefinition {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits.breed = breed;
    MobDefinition::of_goals(id, goals).with_habits(habits)
}

fn take_after_either(cx: &mut Cx, partner: EntityId) {
    let looks = if cx.body_random().boolean() { Looks::Parent } else { Looks::Partner };
    cx.host.apply(Effect::Breed { partner, child: Some(Birth::new(looks, None)) });
}
