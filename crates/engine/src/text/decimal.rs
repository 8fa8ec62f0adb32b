//! Numbers as CSS and SVG write them.
//!
//! The standard library's reader would add its large tables to a WebAssembly build of the engine
//! alone. This one gives the same result for up to 19 digits, so a printed `f64` reads back exactly.

/// Once the digits so far reach this, further ones are below the precision of an `f64`.
const FULL_PRECISION: u64 = 10_u64.pow(18);
/// An `f64` holds every whole number up to this, and every power of ten up to this exponent.
const EXACT_DIGITS: u64 = 1 << f64::MANTISSA_DIGITS;
const EXACT_EXPONENT: i32 = 22;
/// The bits left free above a wide number, so that it can be multiplied by ten.
const HEADROOM: u32 = 4;
/// Any larger power of ten is infinite in an `f64`.
const LARGEST_EXPONENT: i32 = 400;

/// The number that `text` starts with, and its length in bytes. It may be infinite, never NaN.
#[must_use]
pub fn read(text: &[u8]) -> Option<(f64, usize)> {
    let digit = |at: usize| {
        text.get(at)
            .filter(|b| b.is_ascii_digit())
            .map(|b| b - b'0')
    };
    let sign_length = |at: usize| usize::from(matches!(text.get(at), Some(b'+' | b'-')));

    let mut at = sign_length(0);
    let (mut digits, mut exponent, mut in_fraction) = (0, 0_i32, false);
    loop {
        match digit(at) {
            Some(next) if digits < FULL_PRECISION => {
                digits = digits * 10 + u64::from(next);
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

    let size = times_power_of_ten(digits, exponent.clamp(-LARGEST_EXPONENT, LARGEST_EXPONENT));
    Some((if text[0] == b'-' { -size } else { size }, at))
}

fn times_power_of_ten(digits: u64, exponent: i32) -> f64 {
    if digits == 0 {
        return 0.0;
    }
    if digits <= EXACT_DIGITS && exponent.abs() <= EXACT_EXPONENT {
        let power = 10_f64.powi(exponent.abs());
        return if exponent < 0 {
            digits as f64 / power
        } else {
            digits as f64 * power
        };
    }
    // With 120 bits of working precision, only the last rounding shows.
    let (mut wide, mut doublings) = (u128::from(digits), 0);
    for _ in 0..exponent.abs() {
        let spare = wide.leading_zeros();
        wide = (wide << spare) >> HEADROOM;
        doublings += HEADROOM as i32 - spare as i32;
        wide = if exponent < 0 { wide / 10 } else { wide * 10 };
    }
    // In two steps, since the whole power of two may be out of range when the result is not.
    wide as f64 * 2_f64.powi(doublings / 2) * 2_f64.powi(doublings - doublings / 2)
}
