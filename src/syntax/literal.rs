//! The values of number, character and string tokens.

/// Reads an integer of up to 128 bits: decimal, `0x`, `0b` or leading-0 octal, with C's `U` and `L` suffixes.
pub fn wide_integer(text: &[u8]) -> Result<u128, &'static str> {
    let mut text = text;
    for suffix in *b"llu" {
        if let Some((_, rest)) = text.split_last().filter(|(last, _)| last.eq_ignore_ascii_case(&suffix)) {
            text = rest;
        }
    }
    let (radix, digits) = match text {
        [b'0', b'x' | b'X', digits @ ..] => (16, digits),
        [b'0', b'b' | b'B', digits @ ..] => (2, digits),
        [b'0', _, ..] => (8, text),
        _ => (10, text),
    };
    let malformed = match radix {
        8 if digits.iter().all(u8::is_ascii_digit) => "is not octal, which its leading 0 makes it",
        _ => "is not a number; write one as 255, 0xff, 0b11111111 or 0377",
    };
    if digits.is_empty() {
        return Err(malformed);
    }
    digits.iter().try_fold(0u128, |value, &digit| {
        let digit = char::from(digit).to_digit(radix).ok_or(malformed)?;
        value.checked_mul(radix.into()).and_then(|value| value.checked_add(digit.into())).ok_or(TOO_WIDE)
    })
}

const TOO_WIDE: &str = "has too many bits";

#[inline(always)]
pub fn integer(text: &[u8]) -> Result<i64, &'static str> {
    match small_decimal(text) {
        Some(value) if text[0] != b'0' || text.len() == 1 => Ok(value.into()),
        _ => any_integer(text),
    }
}

#[inline(never)]
fn any_integer(text: &[u8]) -> Result<i64, &'static str> {
    // Code that is given as data is all such words. A table spares their random digits any branch.
    const NO_DIGIT: u8 = 0xff;
    static DIGITS: [u8; 256] = {
        let (mut digits, mut byte) = ([NO_DIGIT; 256], 0);
        while byte < 256 {
            if let Some(digit) = (byte as u8 as char).to_digit(16) {
                digits[byte] = digit as u8;
            }
            byte += 1;
        }
        digits
    };
    if let [b'0', b'x', digits @ ..] = text
        && (1..=16).contains(&digits.len())
        && let (value, 0..16) = digits
            .iter()
            .map(|&byte| DIGITS[usize::from(byte)])
            .fold((0, 0), |(value, all), digit| (value << 4 | i64::from(digit), all | digit))
    {
        return Ok(value);
    }
    u64::try_from(wide_integer(text)?).map(|value| value as i64).map_err(|_| TOO_WIDE)
}

/// Reads up to nine decimal digits, which is what register numbers and most operands are.
#[inline(always)]
pub fn small_decimal(digits: &[u8]) -> Option<u32> {
    if !(1..=9).contains(&digits.len()) {
        return None;
    }
    let mut value = 0;
    for digit in digits {
        value = value * 10 + char::from(*digit).to_digit(10)?;
    }
    Some(value)
}

/// Reads a decimal or hexadecimal floating-point number, as C does.
pub fn float(text: &[u8]) -> Option<f64> {
    let text = str::from_utf8(text).ok()?;
    match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => hexadecimal_float(&text[2..]),
        [b'+', b'0', b'x' | b'X', ..] => hexadecimal_float(&text[3..]),
        [b'-', b'0', b'x' | b'X', ..] => hexadecimal_float(&text[3..]).map(|number| -number),
        _ => text.parse().ok(),
    }
}

/// Reads `1.8p3`, and rounds it to the nearest number.
fn hexadecimal_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let (mut mantissa, mut exponent) = (0u64, i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64);
    for digit in whole.chars().chain(fraction.chars()) {
        let digit = u64::from(digit.to_digit(16)?);
        // Digits that do not fit still decide a tie in rounding.
        (mantissa, exponent) = match mantissa.checked_mul(16) {
            Some(shifted) => (shifted | digit, exponent),
            None => (mantissa | u64::from(digit != 0), exponent + 4),
        };
    }
    // Each half of the exponent gives a finite factor.
    let exponent = exponent.clamp(-2000, 2000) as i32;
    let value = mantissa as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2);
    (whole.len() + fraction.len() > 0).then_some(value)
}

/// The control character that a letter stands for after a backslash.
fn control(letter: u8) -> Option<u8> {
    b"btnfr".iter().position(|&known| known == letter).map(|index| b"\x08\t\n\x0c\r"[index])
}

/// There are no numeric escapes, so `'\0'` is the digit.
pub fn character(text: &[u8]) -> Option<i64> {
    match *text {
        [b'\'', b'\\', letter, b'\''] => Some(control(letter).unwrap_or(letter) as i8 as i64),
        [b'\'', letter, b'\''] => Some(letter as i8 as i64),
        _ => None,
    }
}

/// What stands between a string token's quotes, or `None` if nothing closed it.
pub fn contents(text: &[u8]) -> Option<&[u8]> {
    let inner = text.strip_prefix(b"\"")?.strip_suffix(b"\"")?;
    (inner.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0).then_some(inner)
}

/// Resolves the escapes in a string's contents.
pub fn unescape(mut text: &[u8]) -> Result<Vec<u8>, &'static str> {
    let mut bytes = Vec::with_capacity(text.len());
    while let Some(at) = memchr::memchr(b'\\', text) {
        bytes.extend(&text[..at]);
        let (byte, length) = escape(&text[at + 1..]).ok_or("has an escape that does not exist")?;
        bytes.push(byte);
        text = &text[at + 1 + length..];
    }
    bytes.extend(text);
    Ok(bytes)
}

/// The byte that the text after a backslash stands for, and how much of the text that takes.
fn escape(text: &[u8]) -> Option<(u8, usize)> {
    let number = |digits: &[u8], radix: u32, most: usize| {
        let digits = digits.iter().take(most).map_while(|&digit| char::from(digit).to_digit(radix));
        digits.fold((0u32, 0), |(value, count), digit| (value.wrapping_mul(radix).wrapping_add(digit), count + 1))
    };
    match *text.first()? {
        b'x' | b'X' => {
            let (value, count) = number(&text[1..], 16, usize::MAX);
            (count > 0).then_some((value as u8, count + 1))
        }
        b'0'..=b'7' => {
            let (value, count) = number(text, 8, 3);
            Some((value.try_into().ok()?, count))
        }
        letter @ (b'"' | b'\\') => Some((letter, 1)),
        letter => Some((control(letter)?, 1)),
    }
}
