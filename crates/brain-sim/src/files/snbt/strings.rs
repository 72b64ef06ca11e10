//! Strings in quotes, and their escapes.

/// Reads the string whose opening `quote` was just passed. `rest` is left after it, or at the fault.
pub(super) fn read(rest: &mut &str, quote: char) -> Result<String, &'static str> {
    // The game's strings are UTF-16, so two escapes may make one character.
    let mut units = Vec::new();
    loop {
        let end = rest.find([quote, '\\']).ok_or("a quote is never closed")?;
        units.extend(rest[..end].encode_utf16());
        *rest = &rest[end..];
        if let Some(after) = rest.strip_prefix(quote) {
            *rest = after;
            return Ok(String::from_utf16_lossy(&units));
        }
        let (code, after) = escape(&rest[1..]).ok_or("this is no escape; a backslash itself is written `\\\\`")?;
        match u16::try_from(code) {
            Ok(unit) => units.push(unit),
            Err(_) => {
                let character = char::from_u32(code).ok_or("there is no such character")?;
                units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            }
        }
        *rest = after;
    }
}

/// The code point that the text after a backslash begins with, and what follows it.
fn escape(text: &str) -> Option<(u32, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let character = match letter {
        "b" => '\u{8}',
        "f" => '\u{c}',
        "n" => '\n',
        "r" => '\r',
        "s" => ' ',
        "t" => '\t',
        "\\" => '\\',
        "'" => '\'',
        "\"" => '"',
        "x" => return hexadecimal(rest, 2),
        "u" => return hexadecimal(rest, 4),
        "U" => return hexadecimal(rest, 8),
        "N" => {
            let (name, rest) = rest.strip_prefix('{')?.split_once('}')?;
            let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic()) && name.is_ascii();
            return Some((is_name.then(|| unicode_names2::character(name))??.into(), rest));
        }
        _ => return None,
    };
    Some((character.into(), rest))
}

fn hexadecimal(text: &str, length: usize) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at_checked(length)?;
    let code = digits.chars().try_fold(0, |code, digit| Some(code << 4 | digit.to_digit(16)?))?;
    Some((code, rest))
}
