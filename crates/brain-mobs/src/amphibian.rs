//! What the tables of the frog and the axolotl have in common.

use brain_core::Task;
use brain_core::vanilla::memories::{BREED_TARGET, NEAREST_ATTACKABLE};
use brain_host::{Cx, EntityFlag, EntityId, Minecraft, MobContext};

/// The prey that its sensor has found. Courting comes first.
pub(crate) fn prey_unless_breeding(cx: &mut Cx) -> Option<EntityId> {
    cx.get(NEAREST_ATTACKABLE).filter(|_| cx.require(!cx.has(BREED_TARGET), "does not hunt while it breeds"))
}

/// A one-shot that does nothing, and succeeds on the ground.
pub(crate) fn stay_on_ground() -> Task<Minecraft> {
    Task::one_shot("StayOnGround", |cx: &mut Cx| cx.require(cx.me().has(EntityFlag::OnGround), "is not on the ground"))
}

/// A one-shot that does nothing, and succeeds in water.
pub(crate) fn stay_in_water() -> Task<Minecraft> {
    Task::one_shot("StayInWater", |cx: &mut Cx| cx.require(cx.me().has(EntityFlag::InWater), "is not in water"))
}
