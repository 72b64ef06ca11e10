//! Laying spawn.

use brain_behaviors::one_shot;
use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, Task};
use brain_host::{
    BlockFlag, BlockKey, BlockPos, Cx, Direction, Effect, EntityFlag, FluidKey, GameEvent, Minecraft, MobContext,
    Sound, SoundCategory,
};

/// While the body walks along a bank, puts a block on the water beside it and ends the pregnancy.
#[derive(Clone, Copy, Debug)]
pub struct TryLaySpawnOnFluidNearLand {
    /// Which block. The key is an id, never a tag.
    pub block: BlockKey,
}

impl IntoTask<Minecraft> for TryLaySpawnOnFluidNearLand {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("TryLaySpawnOnFluidNearLand").absent(ATTACK_TARGET).needs(WALK_TARGET).needs(IS_PREGNANT).run(
            move |cx| {
                if cx.me().has(EntityFlag::InWater) || !cx.me().has(EntityFlag::OnGround) {
                    return cx.refuse("is not standing on land");
                }
                let beside = Direction::HORIZONTAL.map(|direction| direction.step(cx.own_block(), 1));
                match beside.into_iter().find(|&pos| can_hold_spawn(cx, pos)) {
                    Some(pos) => self.lay(cx, pos),
                    None => _ = cx.refuse("has no open, still water beside it"),
                }
                true
            },
        )
    }
}

impl TryLaySpawnOnFluidNearLand {
    fn lay(self, cx: &mut Cx, pos: BlockPos) {
        cx.host.apply(Effect::PlaceBlock(pos, self.block));
        cx.host.apply(Effect::GameEvent(pos.center(), GameEvent::BlockPlace));
        let (sound, category) = (Sound::FrogLaySpawn, SoundCategory::Blocks);
        cx.host.apply(Effect::AttachedSound { sound, category, volume: 1.0, pitch: 1.0, except: None });
        cx.erase(IS_PREGNANT);
    }
}

fn can_hold_spawn(cx: &Cx, pos: BlockPos) -> bool {
    let below = cx.block(pos.below());
    below.has(BlockFlag::EmptyTop)
        && (below.holds(FluidKey::SupportsFrogspawn) || below.is(BlockKey::SupportsFrogspawn))
        && cx.block(pos).has(BlockFlag::Air)
}
