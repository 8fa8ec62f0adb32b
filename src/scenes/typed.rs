//! Names and numbers as people type and paste them.

use super::Error;

/// The most characters of a person's text that a message repeats.
const MAX_QUOTED_CHARS: usize = 40;
/// The most bytes that a typed number may have.
const MAX_NUMBER_BYTES: usize = 64;

/// What to multiply a number by, and what to divide it by, to get the parameter's own unit.
type Ratio = [f64; 2];
const SAME: Ratio = [1.0, 1.0];
/// For a unit, other words that may follow a number. A word comes before any that it ends in.
const SPELLINGS: &[(&str, &str, Ratio)] = &[
    ("s", "milliseconds millisecond msec ms", [1.0, 1000.0]),
    ("s", "minutes minute mins min", [60.0, 1.0]),
    ("s", "seconds second secs sec", SAME),
    ("°", "degrees degree deg", SAME),
    ("°/s", "degrees/s deg/s", SAME),
    ("×", "x times", SAME),
    ("px", "pixels pixel", SAME),
    ("px/s²", "px/s2 px/s^2", SAME),
];
/// The zero of each script whose digits people type. Its other nine follow it.
const ZEROS: &str = "٠۰߀०০੦૦୦௦౦೦൦๐໐༠၀០᠐";

/// Drops what pasting leaves around a value: spaces, quotes, and the punctuation that followed it.
fn bare(text: &str) -> &str {
    let wraps = |c: char| c.is_whitespace() || "\"'“”‘’\u{200b}\u{feff}".contains(c);
    text.trim_start_matches(wraps)
        .trim_end_matches(|c| wraps(c) || ";/.,)!>。".contains(c))
}

/// Whether `text` spells `name`, whatever its letter case, spaces, hyphens and underscores.
pub fn is_name(text: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        let kept = text.bytes().filter(|byte| !b" -_".contains(byte));
        kept.map(|byte| byte.to_ascii_lowercase())
    }
    letters(bare(text)).eq(letters(name)) || name == "centre" && is_name(text, "center")
}

/// The item whose name `text` spells, or an error that lists the names.
pub fn find_named<'a, T>(
    what: &str,
    text: &str,
    items: &'a [T],
    name: fn(&T) -> &str,
) -> Result<&'a T, Error> {
    let found = items.iter().find(|item| is_name(text, name(item)));
    found.ok_or_else(|| unknown(what, text, &items.iter().map(name).collect::<Vec<_>>()))
}

fn unknown(what: &str, text: &str, names: &[&str]) -> Error {
    let choices = match names {
        [] => format!("this scene has no {what}s"),
        _ => format!("the {what}s are {}", names.join(", ")),
    };
    Error(format!("unknown {what} {}: {choices}", quoted(text)))
}

/// A person's text, shortened and in quotes, for a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED_CHARS) {
        Some((end, _)) => format!("\"{}…\"", &text[..end]),
        None => format!("\"{text}\""),
    }
}

/// A number for a message, without the hundreds of digits that an extreme one has.
pub fn spelled(number: f64) -> String {
    let mut text = number.to_string().replace("inf", "Infinity");
    if text.len() > MAX_QUOTED_CHARS {
        text.truncate(MAX_QUOTED_CHARS);
        text.push('…');
    }
    text
}

/// Empty text is true, as it is for a bare HTML attribute.
pub fn toggle(text: &str) -> Option<bool> {
    let spells = |words: &[&str]| words.iter().any(|word| is_name(text, word));
    if text.trim_start().starts_with('-') {
        None
    } else if spells(&["", "true", "on", "yes", "1"]) {
        Some(true)
    } else {
        spells(&["false", "off", "no", "0"]).then_some(false)
    }
}

/// The number that `text` spells, if it spells one that `allows` takes. It is an error if it
/// spells two.
pub fn read_number(
    text: &str,
    unit: &str,
    allows: &dyn Fn(f64) -> bool,
) -> Result<Option<f64>, Error> {
    match readings(text, unit).map(|reading| reading.filter(|&number| allows(number))) {
        // A point that can be a decimal point is one, as in every link that the page writes.
        [Some(decimal), Some(grouped)] if text.contains(',') => Err(Error(format!(
            "{} could mean {decimal} or {grouped}",
            quoted(text)
        ))),
        // Adding zero turns −0 into 0.
        [decimal, grouped] => Ok(decimal.or(grouped).map(|number| number + 0.0)),
    }
}

/// The two readings of a number, which may end in its unit: with a decimal point or comma, and
/// with its thousands grouped. "1,500" has both.
fn readings(text: &str, unit: &str) -> [Option<f64>; 2] {
    let text = bare(text);
    if text.len() > MAX_NUMBER_BYTES {
        return [None; 2];
    }
    let plain: String = text.chars().filter_map(plain_character).collect();
    if unit == "s" && plain.contains(':') {
        return [clock(&plain), None];
    }
    let own = unit.to_ascii_lowercase();
    let others = SPELLINGS.iter().filter(|(of, ..)| *of == unit);
    let (digits, [times, over]) = others
        .flat_map(|&(_, words, ratio)| words.split(' ').map(move |word| (word, ratio)))
        .chain([(own.as_str(), SAME)])
        .find_map(|(word, ratio)| Some((plain.strip_suffix(word)?.trim_end(), ratio)))
        .unwrap_or((&plain, SAME));
    [decimal(digits), grouped(digits)].map(|reading| Some(reading? * times / over))
}

fn plain_character(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    let mut digits = ZEROS
        .chars()
        .map(|zero| (c as u32).wrapping_sub(zero as u32));
    Some(match c {
        '−' | '–' => '-',
        '’' | '٬' => '\'',
        '٫' => '.',
        'º' | '˚' => '°',
        // Marks of direction come along when a number is copied from right-to-left text.
        '\u{61c}' | '\u{200e}' | '\u{200f}' => return None,
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_lowercase(),
        _ if c.is_whitespace() => ' ',
        _ => {
            (digits.find_map(|digit| char::from_digit(digit, 10))).unwrap_or(c.to_ascii_lowercase())
        }
    })
}

/// The seconds in "1:05" or "1:02:03.5".
fn clock(text: &str) -> Option<f64> {
    let (start, seconds) = text.rsplit_once(':')?;
    let is_plain = text.bytes().all(|byte| b"0123456789:.,".contains(&byte));
    let has_two_digits = seconds.find(['.', ',']).unwrap_or(seconds.len()) == 2;
    let whole = |text: &str| text.parse().ok().map(|number: u32| f64::from(number));
    let minutes = match start.split_once(':') {
        Some((hours, minutes)) => 60.0 * whole(hours)? + whole(minutes).filter(|&it| it < 60.0)?,
        None => whole(start)?,
    };
    let seconds = decimal(seconds).filter(|&it| it < 60.0 && is_plain && has_two_digits)?;
    Some(60.0 * minutes + seconds)
}

fn decimal(text: &str) -> Option<f64> {
    text.replace(',', ".").parse().ok()
}

fn grouped(text: &str) -> Option<f64> {
    let separator = text.chars().find(|&c| " ,.'_".contains(c))?;
    let point = text.find(|c| ",.".contains(c) && c != separator);
    let (whole, fraction) = text.split_at(point.unwrap_or(text.len()));
    let mut groups = whole.split(separator);
    let lead = groups.next()?.trim_start_matches(['+', '-']);
    let well_formed = (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && groups.all(|group| group.len() == 3 && group.bytes().all(|byte| byte.is_ascii_digit()));
    decimal(&(whole.replace(separator, "") + fraction)).filter(|_| well_formed)
}
