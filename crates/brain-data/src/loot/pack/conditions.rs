//! Reading conditions, with their predicates of blocks, entities and damage.

use brain_host::Key;

use super::Reader;
use super::functions::{expect_enchantment, number, range};
use super::json::{Node, Object, Read};
use crate::block::{BlockId, BlockState};
use crate::damage::DamageTypeId;
use crate::entity::EntityTypeId;
use crate::ids::{damage_types, entity_types};
use crate::loot::condition::{Condition, Fact};
use crate::loot::table::Number;
use crate::names::{UnknownName, bare};
use crate::tags::Registry;

impl<'a> Reader<'a> {
    /// Those under the key `conditions`.
    pub(super) fn conditions(&self, owner: &Object<'_>) -> Read<Vec<Condition>> {
        owner.list("conditions", |node| self.condition(&node))
    }

    /// The members of a tag, in the game's order.
    pub(super) fn members(&self, node: &Node<'_>, registry: Registry, tag: &str) -> Read<Vec<&'a str>> {
        let members = self.catalog.tags.in_order(registry, tag);
        let members = members.ok_or_else(|| node.fault(format_args!("unknown tag `#{tag}`")))?;
        Ok(members.iter().map(|name| &**name).collect())
    }

    fn condition(&self, node: &Node<'_>) -> Read<Condition> {
        if node.value.is_array() {
            return node.list(|term| self.condition(&term)).map(Condition::AllOf);
        }
        node.object(|object| {
            let kind = object.need("condition")?;
            let terms = || object.need("terms")?.list(|term| self.condition(&term));
            Ok(match kind.id()? {
                "inverted" => Condition::Not(Box::new(self.condition(&object.need("term")?)?)),
                "any_of" => Condition::AnyOf(terms()?),
                "all_of" => Condition::AllOf(terms()?),
                "random_chance" => Condition::Chance(number(&object.need("chance")?)?),
                "random_chance_with_enchanted_bonus" => looting_chance(object)?,
                "table_bonus" => chance_without_tool(object)?,
                "killed_by_player" => Condition::KilledByPlayer,
                "survives_explosion" => Condition::SurvivesExplosion,
                "match_tool" if bare(self.name).starts_with("blocks/") => {
                    object.pass_over(&["predicate"]);
                    Condition::NEVER
                }
                "block_state_property" => Condition::Block(states(&object.need("block")?, object.get("properties"))?),
                "location_check" => self.block_nearby(node, object)?,
                "entity_properties" => self.entity(object)?,
                "damage_source_properties" => object.need("predicate")?.object(|it| self.damage_source(it))?,
                _ => return Err(kind.unsupported("condition")),
            })
        })
    }

    /// An id, a `#tag` or a list of ids.
    fn names<'n>(&self, node: &Node<'n>, registry: Registry) -> Read<Vec<&'n str>>
    where
        'a: 'n,
    {
        if node.value.is_array() {
            return node.list(|name| name.id());
        }
        match node.id()?.strip_prefix('#') {
            Some(tag) => self.members(node, registry, tag),
            None => Ok(vec![node.id()?]),
        }
    }

    fn block_nearby(&self, node: &Node<'_>, object: &Object<'_>) -> Read<Condition> {
        let read_block = |block: &Object<'_>| states(&block.need("blocks")?, block.get("state"));
        let block = object.need("predicate")?.object(|place| Ok(place.get("block")))?;
        let states = block.ok_or_else(|| node.fault("only a test of a block can be applied"))?.object(read_block)?;
        match object.maybe("offsetY", Node::int)? {
            Some(1) if bare(self.name).starts_with("blocks/") => Ok(Condition::Above(states)),
            Some(-1) if bare(self.name).starts_with("blocks/") => Ok(Condition::Below(states)),
            _ => Err(node.fault("only the blocks right above and below a broken one can be tested")),
        }
    }

    fn entity(&self, object: &Object<'_>) -> Read<Condition> {
        let who = object.need("entity")?;
        let condition = match who.id()? {
            "this" => Condition::This,
            "attacker" => Condition::Attacker,
            "direct_attacker" => Condition::DirectAttacker,
            _ => return Err(who.unsupported("entity")),
        };
        Ok(object.maybe("predicate", |it| self.facts(it))?.map_or(Condition::AllOf(Vec::new()), condition))
    }

    fn damage_source(&self, predicate: &Object<'_>) -> Read<Condition> {
        let mut terms = predicate.list("tags", |tag| {
            tag.object(|it| {
                let members = self.members(&tag, Registry::DamageType, it.need("id")?.id()?)?;
                let is_expected = it.need("expected")?.flag()?;
                let all = (0..).map(DamageTypeId).zip(damage_types::NAMES);
                Ok(Condition::Damage(
                    all.filter(|(_, name)| members.contains(name) == is_expected).map(|it| it.0).collect(),
                ))
            })
        })?;
        terms.extend(predicate.maybe("source_entity", |it| self.facts(it))?.map(Condition::Attacker));
        terms.extend(predicate.maybe("direct_entity", |it| self.facts(it))?.map(Condition::DirectAttacker));
        Ok(Condition::AllOf(terms))
    }

    fn facts(&self, node: &Node<'_>) -> Read<Vec<Fact>> {
        node.object(|predicate| {
            let mut facts = Vec::new();
            facts.extend(predicate.maybe("type", |kind| self.entity_types(kind))?.map(Fact::Type));
            if let Some(vehicle) = predicate.get("vehicle") {
                facts.push(Fact::Vehicle(vehicle.object(|vehicle| self.entity_types(&vehicle.need("type")?))?));
            }
            if let Some(flags) = predicate.get("flags") {
                flags.object(|flags| {
                    facts.extend(flags.maybe("is_baby", Node::flag)?.map(Fact::Baby));
                    facts.extend(flags.maybe("is_on_fire", Node::flag)?.map(Fact::OnFire));
                    Ok(())
                })?;
            }
            facts.extend(predicate.maybe("type_specific", |it| it.object(specific_fact))?.flatten());
            for (component, value) in predicate.maybe("components", Node::pairs)?.unwrap_or_default() {
                facts.extend(component_facts(bare(component), &value)?);
            }
            if let Some(equipment) = predicate.get("equipment") {
                let weapon = equipment.object(|slots| slots.need("mainhand"))?;
                facts.extend(self.enchantments(&weapon.object(|item| item.need("predicates"))?)?);
            }
            Ok(facts)
        })
    }

    fn entity_types(&self, node: &Node<'_>) -> Read<Vec<EntityTypeId>> {
        let names = self.names(node, Registry::EntityType)?;
        names.into_iter().map(|name| self.catalog.entities.named(name).map_err(|unknown| node.fault(unknown))).collect()
    }

    fn enchantments(&self, predicates: &Node<'_>) -> Read<Vec<Fact>> {
        let mut facts = Vec::new();
        for (kind, tests) in predicates.pairs()? {
            if bare(kind) != "enchantments" {
                return Err(tests.fault("only a test of enchantments can be applied"));
            }
            for names in
                tests.list(|test| test.object(|it| self.names(&it.need("enchantments")?, Registry::Enchantment)))?
            {
                facts.push(Fact::Wields(names.into_iter().map(str::to_owned).collect()));
            }
        }
        Ok(facts)
    }
}

fn states(block: &Node<'_>, properties: Option<Node<'_>>) -> Read<Vec<BlockState>> {
    let mut states = Vec::from_iter(BlockId::named(block.id()?).map_err(|unknown| block.fault(unknown))?.states());
    for (property, wanted) in properties.map_or(Ok(Vec::new()), |properties| properties.pairs())? {
        let text = wanted.value.as_str().map_or_else(|| wanted.value.to_string(), str::to_owned);
        let bounds = wanted.value.is_object().then(|| property_range(&wanted)).transpose()?;
        let matches = |value: &str| match bounds {
            Some((least, most)) => value.parse().is_ok_and(|value: i32| (least..=most).contains(&value)),
            None => value == text,
        };
        states.retain(|state| state.get_named(property).is_some_and(matches));
        if states.is_empty() {
            return Err(wanted.fault("no state of the block has that"));
        }
    }
    Ok(states)
}

fn specific_fact(object: &Object<'_>) -> Read<Option<Fact>> {
    let kind = object.need("type")?;
    match kind.id()? {
        "slime" => {
            let (least, most) = object.maybe("size", range)?.unwrap_or((i32::MIN, i32::MAX));
            Ok(Some(Fact::CubeSize(least, most)))
        }
        "sheep" => Ok(object.maybe("sheared", Node::flag)?.map(Fact::Sheared)),
        // Nobody is a raid's captain here.
        "raider" if object.maybe("is_captain", Node::flag)? == Some(true) => Ok(Some(Fact::Type(Vec::new()))),
        _ => Err(kind.unsupported("test")),
    }
}

fn component_facts(component: &str, value: &Node<'_>) -> Read<[Fact; 2]> {
    let (kind, fact) = match component {
        "sheep/color" => (entity_types::SHEEP, Fact::Color(key(value, "color")?)),
        "frog/variant" => (entity_types::FROG, Fact::Variant(key(value, "variant")?)),
        "chicken/variant" => (entity_types::CHICKEN, Fact::Variant(key(value, "variant")?)),
        "cow/variant" => (entity_types::COW, Fact::Variant(key(value, "variant")?)),
        "pig/variant" => (entity_types::PIG, Fact::Variant(key(value, "variant")?)),
        _ => return Err(value.fault("this component cannot be tested")),
    };
    Ok([Fact::Type(vec![kind]), fact])
}

fn key<K: Key>(node: &Node<'_>, what: &str) -> Read<K> {
    let name = node.id()?;
    K::named(name).ok_or_else(|| node.fault(UnknownName::new(what, name, [])))
}

fn looting_chance(object: &Object<'_>) -> Read<Condition> {
    expect_enchantment(&object.need("enchantment")?, "looting")?;
    let (without, with) = (object.need("unenchanted_chance")?.float()?, object.need("enchanted_chance")?);
    if !with.value.is_object() {
        return Ok(Condition::LootingChance(without, with.float()?, 0.0));
    }
    with.object(|curve| {
        let kind = curve.need("type")?;
        if kind.id()? != "linear" {
            return Err(kind.unsupported("curve"));
        }
        Ok(Condition::LootingChance(
            without,
            curve.need("base")?.float()?,
            curve.need("per_level_above_first")?.float()?,
        ))
    })
}

fn chance_without_tool(object: &Object<'_>) -> Read<Condition> {
    object.pass_over(&["enchantment"]);
    let chances = object.need("chances")?;
    let first = chances.list(|chance| chance.float())?.first().copied();
    Ok(Condition::Chance(Number::Constant(first.ok_or_else(|| chances.fault("the list is empty"))?)))
}

/// The game writes the bounds of a property as texts.
fn property_range(node: &Node<'_>) -> Read<(i32, i32)> {
    let bound = |node: &Node<'_>| node.value.as_str().and_then(|text| text.parse().ok()).map_or_else(|| node.int(), Ok);
    node.object(|it| Ok((it.maybe("min", bound)?.unwrap_or(i32::MIN), it.maybe("max", bound)?.unwrap_or(i32::MAX))))
}
