//! Names and numbers as people type and paste them.

use super::Error;

/// The most characters of a person's text that a message repeats.
const MAX_QUOTED_CHARS: usize = 40;
/// The most bytes that a typed number may have.
const MAX_NUMBER_BYTES: usize = 64;

/// Drops what pasting leaves around a value: spaces, quotes, and the punctuation that followed it.
fn bare(text: &str) -> &str {
    let wraps = |c: char| c.is_whitespace() || "\"'“”‘’\u{200b}\u{feff}".contains(c);
    text.trim_start_matches(wraps)
        .trim_end_matches(|c| wraps(c) || ";/.,)".contains(c))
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

/// The two readings of a number, which may end in `unit`: with a decimal point or comma, and
/// with its thousands grouped. "1,500" has both.
fn readings(text: &str, unit: &str) -> [Option<f64>; 2] {
    let text = bare(text);
    if text.len() > MAX_NUMBER_BYTES {
        return [None; 2];
    }
    let plain: String = text.chars().map(plain_character).collect();
    let digits = plain
        .strip_suffix(&unit.to_ascii_lowercase())
        .unwrap_or(&plain)
        .trim_end();
    [decimal(digits), grouped(digits)]
}

fn plain_character(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '０' as u32 - '0' as u32;
    match c {
        '−' | '–' => '-',
        '’' => '\'',
        '＋'..='９' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_lowercase(),
    }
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
