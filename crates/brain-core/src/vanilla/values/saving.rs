//! The game's encodings of memory values.

use super::entity::Uuid;
use super::pos_set::PosSet;
use super::space::{BlockPos, Dimension, GlobalPos};
use crate::{Loading, Names, Persist, Tag};

impl Persist for BlockPos {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::IntArray(vec![self.x, self.y, self.z])
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        ints(tag, loading).map(|[x, y, z]| Self::new(x, y, z))
    }
}

impl Persist for Uuid {
    fn save(&self, _: &dyn Names) -> Tag {
        Tag::IntArray(self.to_ints().into())
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        match tag.as_str() {
            // Early snapshots of 1.16 saved the text form.
            Some(text) => dashed(text).ok_or_else(|| format!("`{text}` is not a UUID")),
            None => ints(tag, loading).map(Self::from_ints),
        }
    }
}

fn dashed(text: &str) -> Option<Uuid> {
    let uuid = Uuid::from_bits(u128::from_str_radix(&text.replace('-', ""), 16).ok()?);
    uuid.to_string().eq_ignore_ascii_case(text).then_some(uuid)
}

impl Persist for Dimension {
    fn save(&self, names: &dyn Names) -> Tag {
        let name = names.name(self.0).or(self.vanilla_name());
        Tag::String(name.map_or_else(|| format!("{UNNAMED}{}", self.0), str::to_owned))
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        let name = tag.as_str().ok_or("expected a string")?;
        let id = match name.split_once(':') {
            None => format!("minecraft:{name}"),
            Some(("", path)) => format!("minecraft:{path}"),
            Some(_) => name.to_owned(),
        };
        let unnamed = || id.strip_prefix(UNNAMED)?.parse().ok().map(Self);
        let known = loading.names.number(&id).map(Self).or_else(|| Self::vanilla_named(&id)).or_else(unnamed);
        known.or_else(|| loading.names.stand_in(&id).map(Self)).ok_or_else(|| format!("there is no dimension `{id}`"))
    }
}

/// A dimension that the host gives no name is saved by its number, so that it is not lost.
const UNNAMED: &str = "unnamed:";

impl Persist for GlobalPos {
    fn save(&self, names: &dyn Names) -> Tag {
        Tag::compound([("dimension", self.dimension.save(names)), ("pos", self.pos.save(names))])
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        Ok(Self::new(loading.field(tag, "dimension")?, loading.field(tag, "pos")?))
    }
}

impl Persist for PosSet {
    fn save(&self, names: &dyn Names) -> Tag {
        self.to_vec().save(names)
    }

    fn load(tag: &Tag, loading: &mut Loading<'_>) -> Result<Self, String> {
        Vec::load(tag, loading).map(Self::from_iter)
    }
}

fn ints<const N: usize>(tag: &Tag, loading: &mut Loading<'_>) -> Result<[i32; N], String> {
    let ints = tag.as_ints().unwrap_or_default();
    if ints.len() > N {
        loading.warn(format!("expected {N} numbers and found {}; the rest are ignored", ints.len()));
    }
    ints.first_chunk().copied().ok_or_else(|| format!("expected an array of {N} numbers"))
}
