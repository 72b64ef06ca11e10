//! Values that can be saved.

use std::fmt;

use super::tag::{Compound, Tag};

/// A value that a [saved memory](crate::Memory::saved) can hold.
pub trait Persist: Sized {
    /// The saved form.
    fn save(&self, names: &dyn Names) -> Tag;

    /// The value that `tag` holds.
    ///
    /// # Errors
    /// What is wrong with the tag, in words. The memory is then left out, and the others still load.
    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String>;
}

/// The host's names for things that values hold by number, such as dimensions. `()` has none.
pub trait Names {
    /// The namespace that a memory's name is saved under if it has none of its own.
    fn namespace(&self) -> Option<&str> {
        None
    }

    /// The name to save for a number.
    fn name(&self, number: u32) -> Option<&str> {
        let _ = number;
        None
    }

    /// The number of a saved name.
    fn number(&self, name: &str) -> Option<u32> {
        let _ = name;
        None
    }

    /// A number to stand in for a name that has none, so that the value loads and [`name`](Self::name) can give the
    /// name back. Without one, the value is reported and left out.
    fn stand_in(&self, name: &str) -> Option<u32> {
        let _ = name;
        None
    }
}

impl Names for () {}

/// What a value has at hand while it loads.
pub struct Loading<'a> {
    /// The host's names.
    pub names: &'a dyn Names,
    pub(crate) warnings: Vec<String>,
}

impl<'a> Loading<'a> {
    pub(crate) fn new(names: &'a dyn Names) -> Self {
        Self { names, warnings: Vec::new() }
    }

    /// Reports a fault that does not keep the value from loading.
    pub fn warn(&mut self, cause: impl Into<String>) {
        self.warnings.push(cause.into());
    }

    /// Loads an entry that a compound must have.
    ///
    /// # Errors
    /// The entry is missing or does not load.
    pub fn field<T: Persist>(&mut self, compound: &Tag, name: &str) -> Result<T, String> {
        let tag = compound.get(name).ok_or_else(|| format!("expected a compound with `{name}`"))?;
        T::load(tag, self).map_err(|cause| format!("`{name}`: {cause}"))
    }
}

impl fmt::Debug for Loading<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loading").field("warnings", &self.warnings).finish_non_exhaustive()
    }
}

macro_rules! numbers {
    ($($number:ty: $variant:ident, $read:ident;)*) => {$(
        impl Persist for $number {
            fn save(&self, _: &dyn Names) -> Tag {
                Tag::$variant(*self)
            }

            fn load(tag: &Tag, _: &mut Loading<'_>) -> Result<Self, String> {
                tag.$read().map(|number| number as $number).ok_or_else(|| "expected a number".into())
            }
        }
    )*};
}

numbers! {
    i8: Byte, as_int;
    i16: Short, as_int;
    i32: Int, as_int;
    i64: Long, as_long;
    f32: Float, as_double;
    f64: Double, as_double;
}

impl Persist for bool {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::Byte((*self).into())
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        i8::load(tag, loading).map(|byte| byte != 0)
    }
}

impl Persist for () {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::Compound(Compound::new())
    }

    fn load(tag: &Tag, _: &mut Loading<'_>) -> Result<Self, String> {
        matches!(tag, Tag::Compound(_)).then_some(()).ok_or_else(|| "expected a compound".into())
    }
}

impl Persist for String {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::String(self.clone())
    }

    fn load(tag: &Tag, _: &mut Loading<'_>) -> Result<Self, String> {
        tag.as_str().map(str::to_owned).ok_or_else(|| "expected a string".into())
    }
}

/// A bad element is reported and left out.
impl<T: Persist> Persist for Vec<T> {
    fn save(&self, names: &dyn Names) -> Tag {
        Tag::List(self.iter().map(|element| element.save(names)).collect())
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        let Tag::List(tags) = tag else { return Err("expected a list".into()) };
        let mut elements = Vec::new();
        for (index, tag) in tags.iter().enumerate() {
            match T::load(tag, loading) {
                Ok(element) => elements.push(element),
                Err(cause) => loading.warn(format!("element {index}: {cause}")),
            }
        }
        Ok(elements)
    }
}
