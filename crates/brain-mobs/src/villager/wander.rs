//! Wandering about a village.

use brain_behaviors::random_pos::{self, QUARTER_TURN};
use brain_behaviors::villages::{is_in_village, section_nearer_village};
use brain_behaviors::{Acts, one_shot};
use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::{IntoTask, Task};
use brain_host::{Minecraft, MobContext, Reach, Section};

/// Walks to a random place: anywhere on land in a village, and otherwise towards one if that is near.
#[derive(Clone, Copy, Debug)]
pub struct VillageBoundRandomStroll {
    /// A multiple of the movement speed.
    pub speed: f32,
    /// How far.
    pub reach: Reach,
}

impl IntoTask<Minecraft> for VillageBoundRandomStroll {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("VillageBoundRandomStroll").absent(WALK_TARGET).run(move |cx| {
            let own_block = cx.own_block();
            let better =
                if is_in_village(cx, own_block) { None } else { section_nearer_village(cx, Section::of(own_block)) };
            let place = match better {
                Some(section) => {
                    random_pos::default_towards(cx, self.reach, section.middle().bottom_center(), QUARTER_TURN)
                }
                None => random_pos::land_around(cx, self.reach),
            };
            cx.stroll_to(place, self.speed);
            true
        })
    }
}
