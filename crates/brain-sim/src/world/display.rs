//! State that a mind owns and shows, as far as it bears on the body.

use brain_host::{EntityFlag, EntityId, EntityKey, Pose, ShellState, Shown, Size, SnifferState};

use super::World;
use super::actor::Actor;

impl World<'_> {
    pub(crate) fn display(&mut self, id: EntityId, shown: Shown) {
        let Actor { display, pilot, species, steering, .. } = &mut self.entities[id];
        let look = pilot.as_mut().map(|pilot| &mut pilot.controls.look);
        match (shown, look) {
            (Shown::Pose(pose), _) => display.pose = pose,
            (Shown::Sniffer(state), _) => display.is_digging_for_seeds = state == SnifferState::Digging,
            (Shown::PlayingDead(is_playing_dead), _) => display.is_playing_dead = is_playing_dead,
            (Shown::CanMove(can_move), _) => {
                display.is_frozen = !can_move;
                steering.jumping &= can_move;
            }
            (Shown::TongueTarget(target), Some(look)) => look.holds_pitch = target.is_some(),
            (Shown::Shell(shell), Some(look)) => {
                display.is_rolled_up = shell != ShellState::Idle;
                let usual = species.pilot.as_ref().map_or(look.head_limit, |(_, controls)| controls.look.head_limit);
                look.head_limit = if display.is_rolled_up { 0.0 } else { usual };
            }
            _ => {}
        }
        if matches!(shown, Shown::Pose(_) | Shown::Sniffer(_)) {
            self.refresh_body(id);
        }
    }

    /// The size of a body in its pose, before any scaling.
    pub(super) fn posed_size(&self, id: EntityId) -> Size {
        const LONG_JUMPING_GOAT: f32 = 0.7;
        const BURIED_WARDEN: f32 = 1.0;
        let (facts, Actor { display, species, .. }) = (self.entities.facts(id), &self.entities[id]);
        let is_baby = facts.has(EntityFlag::Baby);
        let standing @ Size { width, height, eye_height } = if is_baby { species.baby } else { species.adult };
        match display.pose {
            Pose::LongJumping if facts.is(EntityKey::Goat) => Size {
                width: width * LONG_JUMPING_GOAT,
                height: height * LONG_JUMPING_GOAT,
                eye_height: eye_height * LONG_JUMPING_GOAT,
            },
            Pose::Sitting if is_baby => Size { width, height: 0.425, eye_height: 0.41 },
            Pose::Sitting => Size { width, height: 0.945, eye_height: 0.845 },
            _ if display.is_buried() => Size { width, height: BURIED_WARDEN, eye_height: BURIED_WARDEN * 0.85 },
            _ if display.is_digging_for_seeds => {
                let age_scale = height / species.adult.height;
                Size { width, height: 1.35 * age_scale, eye_height: 0.81 * age_scale }
            }
            _ => standing,
        }
    }
}
