//! Lists of mixed types. They are held as the game's files hold them: as compounds, with each element that is no
//! compound under the key "".

use std::mem::discriminant;

use valence_nbt::value::ValueRef;
use valence_nbt::{Compound, List, Value};

pub(super) fn of(elements: Vec<Value>) -> List {
    let is_mixed = elements.windows(2).any(|pair| discriminant(&pair[0]) != discriminant(&pair[1]));
    let mut list = List::new();
    for element in elements {
        let needs_wrapper = match &element {
            Value::Compound(compound) => wrapped(compound).is_some(),
            _ => is_mixed,
        };
        let element = if needs_wrapper { Compound::from_iter([(String::new(), element)]).into() } else { element };
        let is_pushed = list.try_push(element);
        debug_assert!(is_pushed);
    }
    list
}

/// The elements of any list, out of their wrappers.
pub(crate) fn elements(list: &List) -> impl Iterator<Item = ValueRef<'_>> {
    list.iter().map(|element| match element {
        ValueRef::Compound(compound) => wrapped(compound).map_or(element, Value::as_value_ref),
        _ => element,
    })
}

fn wrapped(compound: &Compound) -> Option<&Value> {
    compound.get("").filter(|_| compound.len() == 1)
}
