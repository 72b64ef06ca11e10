//! Finding food, and eating it.

use super::OneShot;
use super::mind::has_any_target;
use crate::intent::{Gait, Intent};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::{Situation, nearest};

pub(crate) fn look_for_food() -> Rule {
    let rule =
        OneShot::new("LookForFood").absent(MEAL).absent(FULL).absent(ESCAPE).absent(FOOD_SEARCH_WAIT).run(|cx| {
            let Some(eating) = &cx.host.kind.eating else { return false };
            let range = eating.search_range;
            cx.hold(FOOD_SEARCH_WAIT, (), eating.search_interval);
            cx.cache.food.clear();
            cx.host.world.food_near(range.0, &mut cx.cache.food);
            let world = &*cx.host.world;
            match nearest(
                &cx.cache.food,
                range,
                |food| cx.distance(food.position),
                |food| world.has_path(food.position),
            ) {
                Some(food) => {
                    cx.set(MEAL, food);
                    cx.succeed(|| format!("found {}", food.id))
                }
                None => cx.refuse_with(|| format!("can reach no food within {} m", range.0)),
            }
        });
    rule.only_if(|cx| {
        cx.require(cx.host.kind.eating.is_some(), "does not eat")
            && cx.require(!is_busy(cx), "is alerted and has a target")
    })
}

/// Gives up a meal for a fight, or when the way to it has closed.
pub(crate) fn forget_food() -> Rule {
    OneShot::new("ForgetFood").present(MEAL).run(|cx, food| {
        let reason = if is_busy(cx) {
            "is alerted and has a target"
        } else if cx.has(FOOD_SEARCH_WAIT) {
            return cx.refuse("is at ease");
        } else if cx.host.world.has_path(food.position) {
            if let Some(eating) = &cx.host.kind.eating {
                cx.hold(FOOD_SEARCH_WAIT, (), eating.search_interval);
            }
            return cx.refuse("is at ease");
        } else {
            "can no longer reach it"
        };
        cx.erase(MEAL);
        cx.succeed(|| reason.to_owned())
    })
}

fn is_busy(cx: &Cx) -> bool {
    cx.has(ALERTED) && has_any_target(cx)
}

pub(crate) fn go_to_food() -> Rule {
    OneShot::new("GoToFood").present(MEAL).run(|cx, food| {
        let is_there = cx.host.kind.eating.as_ref().is_some_and(|eating| cx.is_near(food.position, eating.reach));
        cx.require(!is_there, "is within reach of it")
            && cx.steer(Intent::by_path(food.position, Gait::Walk), || format!("walks to {}", food.id))
    })
}

pub(crate) fn eat() -> Rule {
    OneShot::new("Eat").present(MEAL).run(|cx, food| {
        cx.erase(MEAL);
        let Some(eating) = &cx.host.kind.eating else { return false };
        if !cx.host.world.eat(food.id) {
            return cx.refuse_with(|| format!("did not get {}", food.id));
        }
        cx.hold(FULL, (), eating.full_for);
        cx.steer(Intent::Face(food.position), || format!("eats {}", food.id))
    })
}
