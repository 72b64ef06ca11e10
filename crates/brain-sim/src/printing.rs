//! Text in a terminal: users' own, numbers and tables.

use std::fmt::{self, Display, Formatter};

use unicode_width::UnicodeWidthStr;

const TICKS_PER_SECOND: u64 = 20;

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

/// Writes nothing if there are no rows.
pub(crate) fn write_section(f: &mut Formatter<'_>, title: &str, rows: &[impl Display]) -> fmt::Result {
    if !rows.is_empty() {
        writeln!(f, "\n{title}")?;
    }
    rows.iter().try_for_each(|row| writeln!(f, "  {}", printable(&row.to_string()).trim_end()))
}

/// Lays out rows of cells: the first column to the left, and the others to the right.
pub(crate) fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let widest =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max().unwrap_or(0);
    let widths: Vec<_> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(widest).collect();
    let lay_out = |(column, cell): (usize, &String)| match column {
        0 => padded(cell, widths[0]),
        _ => " ".repeat(3 + widths[column] - width(cell)) + &printable(cell),
    };
    rows.iter().map(|row| row.iter().enumerate().map(lay_out).collect::<String>().trim_end().to_owned()).collect()
}

/// With a comma between thousands.
pub(crate) fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

pub(crate) fn duration(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let parts = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let parts: Vec<_> =
        parts.iter().filter(|(count, _)| *count > 0).map(|(count, unit)| format!("{count} {unit}")).collect();
    if parts.is_empty() { "under 1 s".to_owned() } else { parts.join(" ") }
}
