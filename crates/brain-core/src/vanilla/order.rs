//! The game's order among activities that share a priority.

use crate::Activity;

/// For [`Table::rank_activities_by`](crate::Table::rank_activities_by).
///
/// The game keeps activities in a hash map of 16 buckets, keyed by Java's hash of the name. Within a bucket, the one
/// added later comes first.
pub fn activity_rank(activity: Activity, added: usize) -> i64 {
    let path = activity.name().rsplit(':').next().unwrap_or_default();
    let hash = path.encode_utf16().fold(0_u32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    (i64::from((hash ^ (hash >> 16)) % 16) << 32) - added as i64
}
