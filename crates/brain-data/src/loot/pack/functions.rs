//! Reading functions and numbers.

use super::Reader;
use super::json::{Node, Object, Read};
use crate::loot::function::Function;
use crate::loot::table::Number;
use crate::names::namespaced;

impl Reader<'_> {
    /// Those under the key `functions`, less the ones that do nothing here.
    pub(super) fn functions(&self, owner: &Object<'_>) -> Read<Vec<Function>> {
        let read = |node: Node<'_>| {
            node.object(|object| {
                let (function, conditions) = (function(object)?, self.conditions(object)?);
                if conditions.is_empty() {
                    return Ok(function);
                }
                // The conditions draw even if the function does nothing.
                let function = function.unwrap_or(Function::Add(Number::Constant(0.0)));
                Ok(Some(Function::If(conditions, Box::new(function))))
            })
        };
        Ok(owner.list("functions", read)?.into_iter().flatten().collect())
    }
}

fn function(object: &Object<'_>) -> Read<Option<Function>> {
    let kind = object.need("function")?;
    let count = || number(&object.need("count")?);
    Ok(Some(match kind.id()? {
        "set_count" if object.maybe("add", Node::flag)? == Some(true) => Function::Add(count()?),
        "set_count" => Function::Count(count()?),
        "limit_count" => {
            let (least, most) = range(&object.need("limit")?)?;
            Function::Limit(least.max(0) as u32, most.max(0) as u32)
        }
        "enchanted_count_increase" => {
            expect_enchantment(&object.need("enchantment")?, "looting")?;
            Function::Looting(count()?, object.maybe("limit", Node::int)?.unwrap_or(0).max(0) as u32)
        }
        "apply_bonus" => return bonus_without_tool(object),
        "explosion_decay" => Function::ExplosionDecay,
        "furnace_smelt" => Function::Smelt,
        "set_potion" => Function::Potion(namespaced(object.need("id")?.id()?)),
        "set_ominous_bottle_amplifier" => Function::OmenAmplifier(number(&object.need("amplifier")?)?),
        "enchant_randomly" => {
            expect_enchantment(&object.need("options")?, "soul_speed")?;
            Function::SoulSpeed
        }
        // Dropped blocks keep no name, contents or state here.
        "copy_components" | "copy_state" => {
            object.pass_over(&["source", "include", "exclude", "block", "properties"]);
            return Ok(None);
        }
        _ => return Err(kind.unsupported("function")),
    }))
}

fn bonus_without_tool(object: &Object<'_>) -> Read<Option<Function>> {
    object.pass_over(&["enchantment", "parameters"]);
    let formula = object.need("formula")?;
    match formula.id()? {
        "ore_drops" => Ok(None),
        "uniform_bonus_count" => Ok(Some(Function::FortuneBonus)),
        "binomial_with_bonus_count" => object.need("parameters")?.object(|given| {
            let (tries, chance) = (given.need("extra")?.float()?, given.need("probability")?.float()?);
            Ok(Some(Function::Add(Number::Binomial { tries, chance })))
        }),
        _ => Err(formula.unsupported("formula")),
    }
}

pub(super) fn expect_enchantment(node: &Node<'_>, expected: &str) -> Read<()> {
    if node.id()? == expected { Ok(()) } else { Err(node.unsupported("enchantment")) }
}

pub(super) fn number(node: &Node<'_>) -> Read<Number> {
    if !node.value.is_object() {
        return node.float().map(Number::Constant);
    }
    node.object(|object| {
        let (kind, float) = (object.get("type"), |key| object.need(key)?.float());
        match kind.as_ref().map_or(Ok("uniform"), Node::id)? {
            "constant" => Ok(Number::Constant(float("value")?)),
            "uniform" => Ok(Number::Uniform(float("min")?, float("max")?)),
            "binomial" => Ok(Number::Binomial { tries: float("n")?, chance: float("p")? }),
            _ => Err(kind.as_ref().unwrap_or(node).unsupported("number")),
        }
    })
}

/// A whole number, or an object with `min`, `max` or both.
pub(super) fn range(node: &Node<'_>) -> Read<(i32, i32)> {
    if !node.value.is_object() {
        return node.int().map(|exact| (exact, exact));
    }
    node.object(|range| {
        Ok((range.maybe("min", Node::int)?.unwrap_or(i32::MIN), range.maybe("max", Node::int)?.unwrap_or(i32::MAX)))
    })
}
