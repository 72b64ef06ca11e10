//! Products, rates and times as people read them.

use super::product::{ITEM, SPAWNED};
use super::{DAY, Rate};
use crate::printing::{duration, grouped};

/// A product by its key.
pub(super) fn label(key: &str) -> String {
    match key.strip_prefix(SPAWNED) {
        Some("iron_golem") => "iron_golem summoned".to_owned(),
        Some(mob) => format!("{mob} born"),
        None => key.trim_start_matches(ITEM).to_owned(),
    }
}

/// To three digits, or two decimals if that is fewer.
pub(super) fn number(value: f64) -> String {
    let digits = match value.abs() {
        ..0.005 => return "0".to_owned(),
        size @ ..9.995 => format!("{size:.2}"),
        size @ ..99.95 => format!("{size:.1}"),
        size => grouped(size.round() as u64),
    };
    if value < 0.0 { format!("-{digits}") } else { digits }
}

pub(super) fn interval(rate: Rate) -> String {
    format!("{} to {}", number(rate.low), number(rate.high))
}

pub(super) fn count_of(count: u32, thing: &str) -> String {
    format!("{} {thing}{}", grouped(count.into()), if count == 1 { "" } else { "s" })
}

/// In days, if they are whole.
pub(super) fn length(ticks: u32) -> String {
    if ticks > 0 && ticks.is_multiple_of(DAY) { count_of(ticks / DAY, "day") } else { count_of(ticks, "tick") }
}

pub(super) fn moment(tick: u64) -> String {
    format!("tick {} ({})", grouped(tick), duration(tick))
}
