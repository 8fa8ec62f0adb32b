//! An adaptive binary arithmetic coder whose digits are the characters of base64url.
//!
//! A bit that its context makes likely costs far less than a bit, which is how a steady drag comes
//! to a fraction of a character for each move. Deflate spends at least one on each symbol, and would
//! add more to the download than the rest of the session.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const DIGIT_BITS: u32 = 6;
/// The digits that are being worked on.
const WIDTH: u32 = 8;
const LEADING_SHIFT: u32 = DIGIT_BITS * (WIDTH - 1);
const MASK: u64 = (1 << (DIGIT_BITS * WIDTH)) - 1;

/// How often a context has seen 0, and 1.
pub type Counts = [u32; 2];

/// Writes or reads, so that one description of a format serves both directions.
pub trait Coder {
    /// A writer stores `bit` and a reader ignores it. Both return the bit that the text holds.
    fn bit(&mut self, counts: &mut Counts, bit: bool) -> bool;
}

/// The numbers that the bits so far leave open, both ends included.
#[derive(Clone)]
struct Interval {
    low: u64,
    high: u64,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: MASK };

    /// The last number that stands for a 0. Each count has a half added, so no bit is impossible.
    fn split(&self, [zeros, ones]: Counts) -> u64 {
        let share = (self.high - self.low) / u64::from(2 * (zeros + ones) + 2);
        self.low + share * u64::from(2 * zeros + 1)
    }

    /// Keeps the part for `bit`, and hands on each leading digit that this settles.
    fn narrow(&mut self, counts: &mut Counts, bit: bool, settled: &mut dyn FnMut(u64)) {
        let split = self.split(*counts);
        if bit {
            self.low = split + 1;
        } else {
            self.high = split;
        }
        counts[usize::from(bit)] += 1;
        while self.low >> LEADING_SHIFT == self.high >> LEADING_SHIFT {
            settled(self.low >> LEADING_SHIFT);
            self.low = shifted(self.low, 0);
            self.high = shifted(self.high, DIGITS.len() as u64 - 1);
        }
    }
}

fn shifted(number: u64, digit: u64) -> u64 {
    (number << DIGIT_BITS | digit) & MASK
}

#[derive(Clone)]
pub struct Writer {
    interval: Interval,
    text: String,
}

impl Writer {
    pub fn new() -> Self {
        Self {
            interval: Interval::WHOLE,
            text: String::new(),
        }
    }

    /// The characters so far.
    pub fn length(&self) -> usize {
        self.text.len()
    }

    /// A reader takes zeros after the end, so one more digit names a number in the interval.
    pub fn finish(mut self) -> String {
        self.text
            .push(character(self.interval.high >> LEADING_SHIFT));
        self.text
    }
}

fn character(digit: u64) -> char {
    DIGITS[digit as usize].into()
}

impl Coder for Writer {
    fn bit(&mut self, counts: &mut Counts, bit: bool) -> bool {
        let Self { interval, text } = self;
        interval.narrow(counts, bit, &mut |digit| text.push(character(digit)));
        bit
    }
}

pub struct Reader<'a> {
    interval: Interval,
    /// The text's digits that line up with the interval's.
    window: u64,
    rest: std::str::Bytes<'a>,
}

impl<'a> Reader<'a> {
    /// Any text reads as some bits. A character that is no digit counts as zero.
    pub fn new(text: &'a str) -> Self {
        let mut rest = text.bytes();
        Self {
            interval: Interval::WHOLE,
            window: (0..WIDTH).fold(0, |window, _| shifted(window, next_digit(&mut rest))),
            rest,
        }
    }
}

fn next_digit(rest: &mut std::str::Bytes) -> u64 {
    let byte = rest.next();
    let digit = DIGITS.iter().position(|&digit| Some(digit) == byte);
    digit.unwrap_or(0) as u64
}

impl Coder for Reader<'_> {
    fn bit(&mut self, counts: &mut Counts, _: bool) -> bool {
        let Self {
            interval,
            window,
            rest,
        } = self;
        let bit = *window > interval.split(*counts);
        interval.narrow(counts, bit, &mut |_| {
            *window = shifted(*window, next_digit(rest));
        });
        bit
    }
}

/// Numbers of up to this many bits each get a likelihood of their own.
const LEARNED_BITS: u32 = 8;

/// Codes whole numbers as their length in bits, then those bits, and learns which are common.
pub struct Numbers {
    lengths: [Counts; u64::BITS as usize],
    /// For each length, a binary tree of the bits so far.
    bits: [Counts; 1 << LEARNED_BITS],
}

impl Numbers {
    pub fn new() -> Self {
        Self {
            lengths: [[0; 2]; _],
            bits: [[0; 2]; _],
        }
    }

    pub fn code(&mut self, coder: &mut dyn Coder, number: u64) -> u64 {
        let mut length = 0;
        while length < u64::BITS
            && coder.bit(&mut self.lengths[length as usize], number >> length > 0)
        {
            length += 1;
        }
        // The leading bit is known to be 1.
        let mut coded = u64::from(length > 0);
        for place in (0..length.saturating_sub(1)).rev() {
            let counts = match length {
                ..=LEARNED_BITS => &mut self.bits[(1 << (length - 1)) + coded as usize],
                _ => &mut [0; 2],
            };
            coded = coded << 1 | u64::from(coder.bit(counts, number >> place & 1 == 1));
        }
        coded
    }
}
