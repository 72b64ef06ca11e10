//! The words that are numbers, such as `-24_000`, `0xFFub` and `.5e1f`.

use valence_nbt::Value;

const NO_NUMBER: &str = "this is no number; text that begins with a digit, a sign or a dot needs quotes";
const OUT_OF_RANGE: &str = "the number is out of range for its type";

/// The types of whole numbers, each with its bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Width {
    Byte = 8,
    Short = 16,
    Int = 32,
    Long = 64,
}

impl Width {
    pub(super) fn of(value: &Value) -> Option<Self> {
        match value {
            Value::Byte(_) => Some(Self::Byte),
            Value::Short(_) => Some(Self::Short),
            Value::Int(_) => Some(Self::Int),
            Value::Long(_) => Some(Self::Long),
            _ => None,
        }
    }
}

/// A whole number without a suffix has the `usual` width.
pub(super) fn read(word: &str, usual: Width) -> Result<Value, &'static str> {
    let word = word.to_ascii_lowercase();
    integer(&word, usual).or_else(|| fraction(&word)).unwrap_or(Err(NO_NUMBER))
}

fn integer(word: &str, usual: Width) -> Option<Result<Value, &'static str>> {
    let body = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (radix, body) = match body.split_at_checked(2) {
        Some(("0x", rest)) => (16, rest),
        // Alone, `0b` is the byte zero.
        Some(("0b", rest)) if !rest.is_empty() => (2, rest),
        _ => (10, body),
    };
    let (digits, suffix) = body.split_at(body.find(|c: char| !c.is_digit(radix) && c != '_').unwrap_or(body.len()));
    let (is_signed, suffix) = match suffix.split_at_checked(1) {
        Some(("s", rest)) if !rest.is_empty() => (true, rest),
        Some(("u", rest)) if !rest.is_empty() => (false, rest),
        _ => (radix == 10, suffix),
    };
    let width = match suffix {
        "" => usual,
        "b" => Width::Byte,
        "s" => Width::Short,
        "i" => Width::Int,
        "l" => Width::Long,
        _ => return None,
    };
    if digits.is_empty() || !has_sound_underscores(digits) {
        return None;
    }
    if radix == 10 && digits.len() > 1 && digits.starts_with('0') {
        return Some(Err("a whole number cannot begin with 0"));
    }
    let Ok(size) = i128::from_str_radix(&digits.replace('_', ""), radix) else { return Some(Err(OUT_OF_RANGE)) };
    let number = if word.starts_with('-') { -size } else { size };
    let span = 1_i128 << width as u32;
    let range = if is_signed { -span / 2..span / 2 } else { 0..span };
    if !range.contains(&number) {
        return Some(Err(OUT_OF_RANGE));
    }
    Some(Ok(match width {
        Width::Byte => Value::Byte(number as i8),
        Width::Short => Value::Short(number as i16),
        Width::Int => Value::Int(number as i32),
        Width::Long => Value::Long(number as i64),
    }))
}

fn fraction(word: &str) -> Option<Result<Value, &'static str>> {
    let body = word.strip_suffix(['f', 'd']).unwrap_or(word);
    let is_numeral = |part: &str| part.bytes().all(|b| b.is_ascii_digit() || b == b'_') && has_sound_underscores(part);
    if !body.split(['+', '-', '.', 'e']).all(is_numeral) {
        return None;
    }
    let body = body.replace('_', "");
    let value = if word.ends_with('f') { Value::Float(body.parse().ok()?) } else { Value::Double(body.parse().ok()?) };
    Some(if value.as_f64()?.is_finite() { Ok(value) } else { Err(OUT_OF_RANGE) })
}

fn has_sound_underscores(digits: &str) -> bool {
    !digits.starts_with('_') && !digits.ends_with('_')
}
