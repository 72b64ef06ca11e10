//! Paths into NBT, like `Brain.memories."minecraft:home".value.pos[0]`.

use valence_nbt::value::ValueRef;
use valence_nbt::{Compound, Value};

use crate::files::problem::Problem;

/// Keys and indices that lead to one value. The empty path is the whole compound.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NbtPath(Vec<Node>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Node {
    Key(String),
    /// Negative counts from the end.
    Index(isize),
}

impl NbtPath {
    /// The value at this path, if there is one.
    pub(crate) fn find(&self, root: &Compound) -> Option<Value> {
        let found = self.0.iter().try_fold(ValueRef::Compound(root), |value, node| {
            let nth =
                |len: usize, index: isize| if index < 0 { len.checked_add_signed(index) } else { Some(index as usize) };
            match (value, node) {
                (ValueRef::Compound(compound), Node::Key(key)) => compound.get(key.as_str()).map(Value::as_value_ref),
                (ValueRef::List(list), &Node::Index(index)) => {
                    crate::files::lists::elements(list).nth(nth(list.len(), index)?)
                }
                (ValueRef::ByteArray(all), &Node::Index(index)) => all.get(nth(all.len(), index)?).map(ValueRef::Byte),
                (ValueRef::IntArray(all), &Node::Index(index)) => all.get(nth(all.len(), index)?).map(ValueRef::Int),
                (ValueRef::LongArray(all), &Node::Index(index)) => all.get(nth(all.len(), index)?).map(ValueRef::Long),
                _ => None,
            }
        });
        found.map(|value| value.to_value())
    }

    pub(super) fn parse(text: &str) -> Result<Self, Problem> {
        let mut nodes = Vec::new();
        let mut rest = text;
        while !rest.is_empty() {
            let (node, after) =
                first_node(rest).ok_or_else(|| Problem::expected("a path of keys and `[indices]`", text))?;
            nodes.push(node);
            rest = after.strip_prefix('.').unwrap_or(after);
        }
        Ok(Self(nodes))
    }
}

fn first_node(text: &str) -> Option<(Node, &str)> {
    if let Some(inner) = text.strip_prefix('[') {
        let (index, rest) = inner.split_once(']')?;
        return Some((Node::Index(index.trim().parse().ok()?), rest));
    }
    let (key, rest) = match text.chars().next()? {
        quote @ ('"' | '\'') => text[1..].split_once(quote)?,
        _ => text.split_at(text.find(['.', '[', ']', '{', '}', '"']).unwrap_or(text.len())),
    };
    (!key.is_empty()).then(|| (Node::Key(key.to_owned()), rest))
}
