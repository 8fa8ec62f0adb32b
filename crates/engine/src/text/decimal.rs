//! Numbers as CSS and SVG write them.
//!
//! The standard library's reader would add its large tables to a WebAssembly build of the engine
//! alone. This one gives the same result for up to 15 digits, and is within a few last places beyond.

/// Once the digits so far reach this, further ones are below the precision of an `f64`.
const FULL_PRECISION: f64 = 1e17;
/// Any larger power of ten is infinite in an `f64`.
const LARGEST_EXPONENT: i32 = 400;

/// The number that `text` starts with, and its length in bytes. It may be infinite, never NaN.
pub(crate) fn read(text: &[u8]) -> Option<(f64, usize)> {
    let digit = |at: usize| {
        text.get(at)
            .filter(|b| b.is_ascii_digit())
            .map(|b| b - b'0')
    };
    let sign_length = |at: usize| usize::from(matches!(text.get(at), Some(b'+' | b'-')));

    let mut at = sign_length(0);
    let (mut digits, mut exponent, mut in_fraction) = (0.0, 0_i32, false);
    loop {
        match digit(at) {
            Some(next) if digits < FULL_PRECISION => {
                digits = digits * 10.0 + f64::from(next);
                exponent -= i32::from(in_fraction);
            }
            Some(_) => exponent += i32::from(!in_fraction),
            None if !in_fraction && text.get(at) == Some(&b'.') => in_fraction = true,
            None => break,
        }
        at += 1;
    }
    if at == sign_length(0) + usize::from(in_fraction) {
        return None;
    }

    if matches!(text.get(at), Some(b'e' | b'E')) && digit(at + 1 + sign_length(at + 1)).is_some() {
        let sign = if text[at + 1] == b'-' { -1 } else { 1 };
        at += 1 + sign_length(at + 1);
        let mut written = 0_i32;
        while let Some(next) = digit(at) {
            written = written.saturating_mul(10).saturating_add(next.into());
            at += 1;
        }
        exponent = exponent.saturating_add(sign * written);
    }

    let power = 10_f64.powi(exponent.clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT).abs());
    let size = if exponent < 0 || digits == 0.0 {
        digits / power
    } else {
        digits * power
    };
    Some((if text[0] == b'-' { -size } else { size }, at))
}
