//! How each kind of mob finds its way.

use brain_host::BlockPos;

use crate::terrain::PathType;

/// The path-finding traits of a kind of mob.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// How it travels.
    pub travel: Travel,
    /// What each kind of place costs it.
    pub penalties: Penalties,
    /// The length, in blocks, that no path reaches. At most 2048 counts.
    pub max_path_length: f32,
    /// The least that a change of follow range can make `max_path_length`.
    pub required_path_length: f32,
    /// A search takes fewer nodes than this from its queue. At most 32768 counts.
    pub node_budget: u32,
    /// It swims at the surface instead of walking along the bottom.
    pub floats: bool,
    /// It plans through shut doors that open by hand.
    pub opens_doors: bool,
    /// It may step onto fences (camel).
    pub climbs_fences: bool,
    /// The length of a step ignores height (warden).
    pub horizontal_steps: bool,
    /// Water costs nothing in a search begun in water or on fire (sniffer).
    pub wades_when_wet_or_burning: bool,
    /// It avoids deep water and cuts no corner on a shore, and places above lily pads count as open (frog).
    pub keeps_to_shallows: bool,
    /// Fluids stop the ray with which it looks for a shortcut (allay).
    pub fluids_stop_shortcuts: bool,
    /// A recomputed path's target is snapped only if the last request's was (copper golem).
    pub aims_below_surface: bool,
    /// It plans no further than 32 blocks from here, except to come nearer (creaking).
    pub tether: Option<BlockPos>,
}

/// The four kinds of navigation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Travel {
    /// Walks, jumps and drops.
    Ground,
    /// Walks, and swims up and down as well.
    Amphibious,
    /// Never leaves the water.
    Swim,
    /// Flies.
    Fly,
}

const DEFAULT_PATH_LENGTH: f32 = 16.0;
const NODES_PER_BLOCK: f32 = 16.0;

impl Profile {
    /// The game's defaults for a way of traveling: paths below 16 blocks, 256 nodes, no doors, no floating.
    pub fn new(travel: Travel) -> Self {
        Self {
            travel,
            penalties: Penalties::default(),
            max_path_length: DEFAULT_PATH_LENGTH,
            required_path_length: DEFAULT_PATH_LENGTH,
            node_budget: (DEFAULT_PATH_LENGTH * NODES_PER_BLOCK) as u32,
            floats: false,
            opens_doors: false,
            climbs_fences: false,
            horizontal_steps: false,
            wades_when_wet_or_burning: false,
            keeps_to_shallows: false,
            fluids_stop_shortcuts: false,
            aims_below_surface: false,
            tether: None,
        }
    }

    /// Takes up a new value of the `follow_range` attribute, such as the bonus given at spawning.
    pub fn set_follow_range(&mut self, follow_range: f32) {
        self.max_path_length = follow_range.max(self.required_path_length);
        self.node_budget = (self.max_path_length * NODES_PER_BLOCK) as u32;
    }

    /// Binds a creaking to its heart: it stays near it, and no longer minds harm.
    pub fn bind_to_heart(&mut self, heart: BlockPos) {
        *self = Self { tether: Some(heart), ..self.clone() }.with(Self::FEARLESS);
    }

    /// This profile with other penalties for some types.
    pub fn with(mut self, penalties: &[(PathType, f32)]) -> Self {
        for &(kind, penalty) in penalties {
            self.penalties.set(kind, penalty);
        }
        self
    }

    const FEARLESS: &[(PathType, f32)] = &[
        (PathType::Damaging, 8.0),
        (PathType::PowderSnow, 8.0),
        (PathType::Lava, 8.0),
        (PathType::Fire, 0.0),
        (PathType::FireInNeighbor, 0.0),
    ];

    /// The limits of a new mob. Its first budget comes from its follow range alone, unless it requires a path length.
    pub(crate) fn start_with(&mut self, follow_range: f32, required_path_length: Option<f32>) {
        self.required_path_length = required_path_length.unwrap_or(DEFAULT_PATH_LENGTH);
        self.set_follow_range(follow_range);
        if required_path_length.is_none() {
            self.node_budget = (follow_range * NODES_PER_BLOCK) as u32;
        }
    }
}

/// The cost of entering each [`PathType`], in blocks of detour. A negative one forbids it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Penalties([f32; PathType::ALL.len()]);

impl Penalties {
    /// The penalty of a type.
    #[inline]
    pub fn get(&self, kind: PathType) -> f32 {
        self.0[kind as usize]
    }

    /// Changes the penalty of a type. NaN forbids it.
    pub fn set(&mut self, kind: PathType, penalty: f32) {
        self.0[kind as usize] = if penalty.is_nan() { -1.0 } else { penalty };
    }
}

impl Default for Penalties {
    fn default() -> Self {
        Self(std::array::from_fn(|index| PathType::ALL[index].default_penalty()))
    }
}
