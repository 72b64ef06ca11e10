//! Strolling near a remembered site.

use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::{IntoTask, Memory, Task};
use brain_host::{Cx, GlobalPos, Minecraft, MobContext, Reach, WalkTarget};

use super::acts::one_shot;
use super::random_pos;

/// While near a site, picks a random place to walk to every 181 ticks. Between those it succeeds and does nothing.
#[derive(Clone, Copy, Debug)]
pub struct StrollAroundPoi {
    /// The site.
    pub site: Memory<GlobalPos>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It fails at this distance from the site.
    pub max_distance: f64,
}

impl StrollAroundPoi {
    /// So many ticks lie between two strolls.
    pub const PAUSE: i32 = 180;
    /// How far each goes.
    pub const REACH: Reach = Reach { horizontal: 8, vertical: 6 };
}

impl IntoTask<Minecraft> for StrollAroundPoi {
    fn into_task(self) -> Task<Minecraft> {
        paced("StrollAroundPoi", self.site, self.max_distance, Self::PAUSE, move |cx, _| {
            let point = random_pos::land_around(cx, Self::REACH);
            cx.memories
                .set_or_erase(WALK_TARGET, point.map(|point| WalkTarget::new(point.block(), self.speed).within(1)));
        })
    }
}

/// While near a site, walks up to it every 81 ticks. Between those it succeeds and does nothing.
#[derive(Clone, Copy, Debug)]
pub struct StrollToPoi {
    /// The site.
    pub site: Memory<GlobalPos>,
    /// A multiple of the movement speed.
    pub speed: f32,
    /// It stops within this Manhattan distance.
    pub close_enough: u32,
    /// It fails at this distance from the site.
    pub max_distance: f64,
}

impl StrollToPoi {
    /// So many ticks lie between two walks.
    pub const PAUSE: i32 = 80;
}

impl IntoTask<Minecraft> for StrollToPoi {
    fn into_task(self) -> Task<Minecraft> {
        paced("StrollToPoi", self.site, self.max_distance, Self::PAUSE, move |cx, site| {
            cx.set(WALK_TARGET, WalkTarget::new(site.pos, self.speed).within(self.close_enough));
        })
    }
}

fn paced(
    name: &'static str,
    site: Memory<GlobalPos>,
    max_distance: f64,
    pause: i32,
    stroll: impl Fn(&mut Cx, GlobalPos) + Send + Sync + 'static,
) -> Task<Minecraft> {
    one_shot(name).writes(WALK_TARGET).present(site).run_with(move |paused_until: &mut i64, cx, site| {
        if !cx.is_at(site, max_distance) {
            return cx.refuse_with(|| format!("is not within {max_distance} blocks of {}", site.pos));
        }
        if cx.now() > *paused_until {
            stroll(cx, site);
            *paused_until = cx.after(pause);
        }
        true
    })
}
