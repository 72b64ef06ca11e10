//! The lines of a trace.
//!
//! Traces are kept, so this may only grow: by kinds of record, by fields that have a default, and by words in the
//! fields that hold one. Readers pass over all three. Any other change takes a new [`VERSION`].

use std::borrow::Cow;
use std::collections::BTreeMap;

use brain_host::BlockPos;
use serde::{Deserialize, Serialize};

pub(super) const FORMAT: &str = "brain-sim-trace";
pub(super) const VERSION: u64 = 1;

pub(super) type Text = Cow<'static, str>;
/// A block's x, y and z.
pub(super) type Cell = [i32; 3];

/// The first line.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename = "header")]
pub(super) struct Header {
    pub(super) format: Text,
    pub(super) version: u64,
    pub(super) scene: String,
    pub(super) ticks: u32,
    pub(super) runs: u32,
    /// In digits, since many JSON readers would round so large a number.
    pub(super) seed: String,
}

/// Any later line. What it says holds from the latest [`Tick`](Self::Tick) on.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Line {
    Tick {
        tick: u32,
        clock: i64,
    },
    /// The game time at tick 0, unless that is 0.
    Start {
        time: i64,
    },
    BlockState(BlockState),
    /// Each row is an x, y and z, a length towards the east, and a block state.
    Blocks {
        rows: Vec<(i32, i32, i32, u8, u16)>,
    },
    Entity {
        id: u32,
        #[serde(rename = "type")]
        species: Text,
        living: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        hostile: bool,
    },
    Body {
        id: u32,
        #[serde(flatten)]
        body: Body,
    },
    /// Each is an entity, its x, y and z, and its yaw.
    Moves {
        moves: Vec<(u32, f64, f64, f64, i16)>,
    },
    Gone {
        id: u32,
    },
    /// All that is in a container now.
    Container {
        at: Cell,
        #[serde(default)]
        items: Vec<(Text, u32)>,
    },
    Table {
        id: u32,
        activities: Vec<Activity>,
        behaviors: Vec<Behavior>,
    },
    Mind(Mind),
    Event {
        id: u32,
        event: Text,
        text: String,
        #[serde(default, skip_serializing_if = "is_default")]
        cause: String,
        /// The entity behind it, such as a killer, a victim or a successor.
        #[serde(default, skip_serializing_if = "is_default")]
        other: Option<u32>,
    },
    Run {
        figures: BTreeMap<String, f64>,
    },
    Warning {
        text: String,
    },
    End,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct BlockState {
    pub(super) id: u16,
    pub(super) name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) properties: BTreeMap<Text, Text>,
    /// Collision boxes, each a low corner and a high one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) shape: Vec<[f64; 6]>,
    /// The boxes that a player points at, if it has none to collide with.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) outline: Vec<[f64; 6]>,
}

/// What seldom changes about an entity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Body {
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) name: Option<String>,
    pub(super) role: Text,
    pub(super) width: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) height: f64,
    /// How high its eyes are.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) eyes: f64,
    pub(super) health: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) sleeping: bool,
    /// What an item entity is, or what is in a mob's hands.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) items: Vec<(Text, u32)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) worn: Vec<(Text, u32)>,
    /// What a mob has in its pockets, or a vehicle in its chest.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) inventory: Vec<(Text, u32)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Activity {
    pub(super) name: Text,
    /// Each is a memory, and `present`, `absent` or `registered`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) needs: Vec<(Text, Text)>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Behavior {
    pub(super) name: Text,
    pub(super) activity: Text,
    /// The index of the gate that it is in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) gate: Option<usize>,
}

/// What has changed in a mind.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Mind {
    pub(super) id: u32,
    /// A new table makes every behavior `inactive`, but for those that this record lists.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) table: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) activity: Option<Text>,
    /// `None` for one that it no longer has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) memories: BTreeMap<Text, Option<Memory>>,
    /// Each is an index into the table, a status and a reason.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) behaviors: Vec<(usize, Text, String)>,
    /// All that is in its way now. Each is the tick at which it was last met, and what it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) obstacles: Option<Vec<(i64, String)>>,
    /// What follows from each of those.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) chains: Option<Vec<Chain>>,
    /// What it has lost, such as a bed, and when.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) setbacks: Option<Vec<(i64, Chain)>>,
    /// Why its activity runs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) because: Option<String>,
    /// Why another activity does not, by its name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kept_out: BTreeMap<Text, String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) goals: Option<Vec<String>>,
    /// Each is a place in the list of its goals, that goal's name, and why it is not running, or nothing if it is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) goal_reasons: Vec<(usize, Text, String)>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) path: Option<Vec<Cell>>,
    /// Each is an entity of another type that it is aware of, and the block between their eyes if there is one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) sight: Option<Vec<(u32, Option<Cell>)>>,
}

/// A cause, and then each thing that follows from it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Chain {
    pub(super) links: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) place: Option<Cell>,
}

/// A memory's value, in whichever parts it has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Memory {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) flag: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) number: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) tick: Option<i64>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) entities: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) blocks: Vec<Cell>,
    /// How many entities or blocks were left out.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) more: usize,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) point: Option<[f64; 3]>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) text: String,
    /// The last tick that it will last, if the brain goes on ticking.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) until: Option<i64>,
}

pub(super) fn cell(pos: BlockPos) -> Cell {
    [pos.x, pos.y, pos.z]
}

/// A warning with only the name of its file. Traces and pages are shared, and folders tell of their owner.
pub(super) fn without_folders(warning: &str) -> &str {
    let place = warning.split_once(": ").map_or("", |(place, _)| place);
    place.rfind(['/', '\\']).map_or(warning, |slash| &warning[slash + 1..])
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// To two decimals. JSON has no word for what is not finite, so that becomes 0.
pub(super) fn rounded(value: impl Into<f64>) -> f64 {
    // Adding zero turns a negative zero into a plain one.
    Some((value.into() * 100.0).round() / 100.0 + 0.0).filter(|value| value.is_finite()).unwrap_or_default()
}
