//! Walking a table's JSON, with the place at hand for errors.

use std::cell::RefCell;
use std::fmt::Display;

use serde_json::{Map, Value};

use crate::names::bare;

/// A place in a file, like `pools[0].rolls`, and what is wrong there.
#[derive(Debug)]
pub(super) struct Fault {
    pub(super) place: String,
    pub(super) cause: String,
}

pub(super) type Read<T> = Result<T, Fault>;

#[derive(Clone)]
pub(super) struct Node<'a> {
    pub(super) value: &'a Value,
    place: String,
}

/// It knows which of its keys have been asked for, so that none is passed over.
pub(super) struct Object<'a> {
    node: Node<'a>,
    fields: &'a Map<String, Value>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Node<'a> {
    pub(super) fn root(value: &'a Value) -> Self {
        Self { value, place: String::new() }
    }

    pub(super) fn fault(&self, cause: impl Display) -> Fault {
        Fault { place: self.place.clone(), cause: cause.to_string() }
    }

    /// A fault for a name that the game may know, and we do not.
    pub(super) fn unsupported(&self, what: &str) -> Fault {
        self.fault(format_args!("the {what} `{}` cannot be applied", self.value.as_str().unwrap_or_default()))
    }

    /// A text, without the namespace `minecraft:`.
    pub(super) fn id(&self) -> Read<&'a str> {
        self.value.as_str().map(bare).ok_or_else(|| self.fault("expected a text"))
    }

    pub(super) fn float(&self) -> Read<f32> {
        self.value.as_f64().map(|number| number as f32).ok_or_else(|| self.fault("expected a plain number"))
    }

    pub(super) fn int(&self) -> Read<i32> {
        self.value.as_f64().map(|number| number as i32).ok_or_else(|| self.fault("expected a plain number"))
    }

    pub(super) fn flag(&self) -> Read<bool> {
        self.value.as_bool().ok_or_else(|| self.fault("expected true or false"))
    }

    pub(super) fn list<T>(&self, mut read: impl FnMut(Node<'a>) -> Read<T>) -> Read<Vec<T>> {
        let values = self.value.as_array().ok_or_else(|| self.fault("expected a list"))?;
        let node = |(index, value)| Node { value, place: format!("{}[{index}]", self.place) };
        values.iter().enumerate().map(|element| read(node(element))).collect()
    }

    /// Each key of an object whose keys are free, with its value.
    pub(super) fn pairs(&self) -> Read<Vec<(&'a str, Node<'a>)>> {
        Ok(self.fields()?.iter().map(|(key, value)| (key.as_str(), self.field(key, value))).collect())
    }

    /// Reads an object. A key that `read` does not ask for is a fault.
    pub(super) fn object<T>(&self, read: impl FnOnce(&Object<'a>) -> Read<T>) -> Read<T> {
        let object = Object { node: self.clone(), fields: self.fields()?, asked: RefCell::default() };
        let result = read(&object)?;
        let asked = object.asked.into_inner();
        // The game passes over keys that it does not know, so authors use them for comments.
        let is_comment = |key: &str| key.starts_with(['_', '#', '/', '$']) || key == "comment";
        match object.fields.keys().find(|key| !asked.contains(&key.as_str()) && !is_comment(key)) {
            Some(key) => Err(self.fault(format_args!("the key `{key}` cannot be applied"))),
            None => Ok(result),
        }
    }

    fn fields(&self) -> Read<&'a Map<String, Value>> {
        self.value.as_object().ok_or_else(|| self.fault("expected an object"))
    }

    fn field(&self, key: &str, value: &'a Value) -> Self {
        Self { value, place: if self.place.is_empty() { key.to_owned() } else { format!("{}.{key}", self.place) } }
    }
}

impl<'a> Object<'a> {
    pub(super) fn get(&self, key: &'static str) -> Option<Node<'a>> {
        self.asked.borrow_mut().push(key);
        self.fields.get(key).map(|value| self.node.field(key, value))
    }

    pub(super) fn need(&self, key: &'static str) -> Read<Node<'a>> {
        self.get(key).ok_or_else(|| self.node.fault(format_args!("`{key}` is missing")))
    }

    /// What `read` makes of a key, if it is there.
    pub(super) fn maybe<T>(&self, key: &'static str, read: impl FnOnce(&Node<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// A list that is empty if its key is left out.
    pub(super) fn list<T>(&self, key: &'static str, read: impl FnMut(Node<'a>) -> Read<T>) -> Read<Vec<T>> {
        self.get(key).map_or(Ok(Vec::new()), |node| node.list(read))
    }

    /// Accepts keys that change nothing here.
    pub(super) fn pass_over(&self, keys: &[&'static str]) {
        self.asked.borrow_mut().extend(keys);
    }
}
