//! Users' text in a terminal.

use unicode_width::UnicodeWidthStr;

/// Whether a character is a control code, or turns the direction of the text after it.
pub(crate) fn steers_a_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, without what would steer a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(steers_a_terminal, "\u{fffd}")
}

/// A whole output with `\uXXXX` for all that would steer a terminal, but for its line breaks. JSON keeps its meaning.
pub fn for_terminal(output: &str) -> String {
    let mut shown = String::with_capacity(output.len());
    for c in output.chars() {
        if c != '\n' && steers_a_terminal(c) {
            shown += &format!("\\u{:04x}", u32::from(c));
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The columns that the text takes once it is [`printable`].
pub(crate) fn width(text: &str) -> usize {
    printable(text).width()
}

/// The [`printable`] text, filled up with spaces.
pub(crate) fn padded(text: &str, columns: usize) -> String {
    printable(text) + &" ".repeat(columns.saturating_sub(width(text)))
}
