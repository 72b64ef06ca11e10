//! Finding land or water.

use brain_core::vanilla::memories::{ATTACK_TARGET, LOOK_TARGET, WALK_TARGET};
use brain_core::{IntoTask, Task};
use brain_host::{BlockFlag, BlockPos, Cx, Direction, FluidKey, Minecraft, MobContext, Reach};

use super::acts::{Acts, Approach, one_shot};

/// From water, makes for the nearest dry block to stand in.
#[derive(Clone, Copy, Debug)]
pub struct TryFindLand {
    /// How far it looks, along each axis.
    pub range: u8,
    /// A multiple of the movement speed.
    pub speed: f32,
}

impl IntoTask<Minecraft> for TryFindLand {
    fn into_task(self) -> Task<Minecraft> {
        let search = Search {
            name: "TryFindLand",
            sought: "dry land",
            fluid: FluidKey::Water,
            starts_in_fluid: true,
            wait: 60,
            push: 60,
            approach: Approach { speed: self.speed, close_enough: 1 },
        };
        search.by(move |cx| {
            around(cx, self.range).find(|&pos| {
                let block = cx.block(pos);
                !block.has(BlockFlag::AnyFluid)
                    && block.has(BlockFlag::NoCollision)
                    && cx.block(pos.below()).has(BlockFlag::SturdyTop)
            })
        })
    }
}

/// From outside a fluid, makes for the nearest block on its bank.
#[derive(Clone, Copy, Debug)]
pub struct TryFindLandNearLiquid {
    /// How far it looks, along each axis.
    pub range: u8,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// Which fluids.
    pub fluid: FluidKey,
}

impl IntoTask<Minecraft> for TryFindLandNearLiquid {
    fn into_task(self) -> Task<Minecraft> {
        Search::from_outside("TryFindLandNearLiquid", "shore", self.fluid, self.speed).by(move |cx| {
            let is_over_fluid =
                |pos: BlockPos| cx.block(pos).has(BlockFlag::Air) && cx.block(pos.below()).holds(self.fluid);
            around(cx, self.range).find(|&pos| {
                cx.block(pos).has(BlockFlag::NoCollision)
                    && cx.host.block(pos.below()).is_some_and(|floor| !floor.has(BlockFlag::NoCollision))
                    && Direction::HORIZONTAL.into_iter().any(|side| is_over_fluid(side.step(pos, 1)))
            })
        })
    }
}

/// From outside a fluid, makes for its nearest surface, or else for any of it.
#[derive(Clone, Copy, Debug)]
pub struct TryFindLiquid {
    /// How far it looks, along each axis.
    pub range: u8,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// Which fluids. Waterlogged blocks do not count.
    pub fluid: FluidKey,
}

impl IntoTask<Minecraft> for TryFindLiquid {
    fn into_task(self) -> Task<Minecraft> {
        const TOO_NEAR: f64 = 1.5;
        Search { push: 22, ..Search::from_outside("TryFindLiquid", "water", self.fluid, self.speed) }.by(move |cx| {
            let mut covered = None;
            for pos in around(cx, self.range) {
                let block = cx.block(pos);
                if block.has(BlockFlag::Liquid) && block.holds(self.fluid) {
                    if cx.block(pos.above()).has(BlockFlag::Air) {
                        return Some(pos);
                    }
                    covered = covered.or((!cx.is_near(pos, TOO_NEAR)).then_some(pos));
                }
            }
            covered
        })
    }
}

/// The blocks in range, nearest first, without the body's own column.
fn around(cx: &Cx, range: u8) -> impl Iterator<Item = BlockPos> + use<> {
    let center = cx.own_block();
    Reach::cube(range).nearest_first(center).filter(move |pos| (pos.x, pos.z) != (center.x, center.z))
}

/// What the three have in common.
#[derive(Clone, Copy)]
struct Search {
    name: &'static str,
    /// What it looks for, in words.
    sought: &'static str,
    fluid: FluidKey,
    starts_in_fluid: bool,
    /// The pause after a search.
    wait: i32,
    /// A try during the pause starts it again at this length, as in the game. So a second search needs a break.
    push: i32,
    approach: Approach,
}

impl Search {
    fn from_outside(name: &'static str, sought: &'static str, fluid: FluidKey, speed: f32) -> Self {
        Self {
            name,
            sought,
            fluid,
            starts_in_fluid: false,
            wait: 40,
            push: 40,
            approach: Approach { speed, close_enough: 0 },
        }
    }

    fn by(self, find: impl Fn(&Cx) -> Option<BlockPos> + Send + Sync + 'static) -> Task<Minecraft> {
        let begun = one_shot(self.name).absent(ATTACK_TARGET).absent(WALK_TARGET).writes(LOOK_TARGET);
        begun.run_with(move |paused_until: &mut i64, cx| {
            if cx.block(cx.own_block()).holds(self.fluid) != self.starts_in_fluid {
                return cx.refuse(if self.starts_in_fluid { "is not in water" } else { "is in water" });
            }
            if cx.now() < *paused_until {
                *paused_until = cx.after(self.push);
                return true;
            }
            match find(cx) {
                Some(found) => cx.approach(found, self.approach),
                None => _ = cx.refuse_with(|| format!("found no {} in range", self.sought)),
            }
            *paused_until = cx.after(self.wait);
            true
        })
    }
}
