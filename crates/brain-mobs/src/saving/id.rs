//! The game's namespaced ids.

/// Whether the game would accept this as `namespace:path`.
pub(super) fn is_well_formed(id: &str) -> bool {
    let is_plain = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.');
    id.split_once(':').is_some_and(|(namespace, path)| {
        namespace.bytes().all(is_plain) && path.bytes().all(|byte| is_plain(byte) || byte == b'/')
    })
}

/// An id without `minecraft:`. That of any other namespace stays whole.
pub(crate) fn short(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}
