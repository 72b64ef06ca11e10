//! SNBT, NBT as text, in the grammar that the game has had since 1.21.5.

mod numbers;
mod parser;
mod printer;
mod strings;
#[cfg(test)]
mod tests;

pub(crate) use self::parser::uuid_bits;
pub(super) use self::parser::{SyntaxError, parse};
pub(crate) use self::printer::print;

/// Whether a character may stand in a word without quotes.
pub(crate) fn is_plain(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-' | '+' | '.')
}

/// A word that begins so is a number or an error, and never a string.
fn starts_a_number(c: char) -> bool {
    c.is_ascii_digit() || matches!(c, '-' | '+' | '.')
}
