//! How creatures sit on the kernel: their game and their host.

use brain_core::{Context, Game, Random, SeededRandom, Stream, Task};

use crate::definition::Definition;
use crate::intent::Intent;
use crate::units::TickRate;
use crate::world::{Body, Food, Other, Structure, World};

pub(crate) type Cx<'a, 'h> = Context<'a, 'h, Creatures>;
pub(crate) type Rule = Task<Creatures>;

/// The kernel's name for this game, as in `Brain<Creatures>`.
#[derive(Debug)]
pub(crate) enum Creatures {}

impl Game for Creatures {
    type Host<'a> = Scene<'a>;
    type Cache = Buffers;

    fn enter(scene: &mut Scene<'_>, _: &mut Buffers) -> i64 {
        scene.now
    }

    fn random<'b>(scene: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random {
        scene.random
    }
}

/// What the rules work with during one tick.
pub(crate) struct Scene<'a> {
    pub(crate) world: &'a mut dyn World,
    pub(crate) kind: &'a Definition,
    pub(crate) rate: TickRate,
    pub(crate) random: &'a mut SeededRandom,
    pub(crate) now: i64,
    pub(crate) body: Body,
    pub(crate) intent: Intent,
}

/// The lists that the world fills, kept for their capacity.
#[derive(Clone, Debug, Default)]
pub(crate) struct Buffers {
    pub(crate) others: Vec<Other>,
    pub(crate) structures: Vec<Structure>,
    pub(crate) food: Vec<Food>,
}
