//! What a mind has shown, as far as only clients care.

use brain_host::{EntityId, GolemState, ShellState, Shown, SnifferState};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    pub(super) is_aggressive: bool,
    pub(super) is_charging: bool,
    pub(super) is_dancing: bool,
    pub(super) is_active: bool,
    pub(super) shell: Option<ShellState>,
    pub(super) golem: Option<GolemState>,
    pub(super) sniffer: Option<SnifferState>,
    pub(super) tongue_target: Option<EntityId>,
    pub(super) anger: i32,
    pub(in crate::species) pose_stamp: i64,
}

impl Appearance {
    pub(crate) fn take_in(&mut self, shown: Shown) {
        match shown {
            Shown::Aggressive(is_aggressive) => self.is_aggressive = is_aggressive,
            Shown::Charging(is_charging) => self.is_charging = is_charging,
            Shown::Dancing(is_dancing) => self.is_dancing = is_dancing,
            Shown::Active(is_active) => self.is_active = is_active,
            Shown::Shell(shell) => self.shell = Some(shell),
            Shown::Golem(golem) => self.golem = Some(golem),
            Shown::Sniffer(sniffer) => self.sniffer = Some(sniffer),
            Shown::TongueTarget(target) => self.tongue_target = target,
            Shown::Anger(anger) => self.anger = anger,
            Shown::PoseStamp(stamp) => self.pose_stamp = stamp,
            _ => {}
        }
    }
}
