//! The keywords that name an easing, and advice for near misses.

use super::{Curve, EaseFamily, EaseMode, Easing, StepPosition};

const MODES: [(&str, EaseMode); 3] = [
    ("easeIn", EaseMode::In),
    ("easeOut", EaseMode::Out),
    ("easeInOut", EaseMode::InOut),
];

const FAMILIES: [(&str, EaseFamily); 10] = [
    ("Sine", EaseFamily::Sine),
    ("Quad", EaseFamily::Quad),
    ("Cubic", EaseFamily::Cubic),
    ("Quart", EaseFamily::Quart),
    ("Quint", EaseFamily::Quint),
    ("Expo", EaseFamily::Expo),
    ("Circ", EaseFamily::Circ),
    ("Back", EaseFamily::Back),
    ("Elastic", EaseFamily::Elastic),
    ("Bounce", EaseFamily::Bounce),
];

const FUNCTIONS: [&str; 3] = ["cubic-bezier()", "steps()", "linear()"];

const CHOICES: &str = "use linear, ease, ease-in, ease-out, ease-in-out, step-start, step-end, \
    cubic-bezier(), steps(), linear(), or easeIn, easeOut or easeInOut followed by Sine, Quad, \
    Cubic, Quart, Quint, Expo, Circ, Back, Elastic or Bounce";

/// The most edits by which a word still counts as a slip of the finger.
const NEAR_MISS_EDITS: usize = 3;

/// Offers every keyword, in two parts, with its easing.
fn for_each_keyword(visit: &mut dyn FnMut(&str, &str, Easing)) {
    let one_step = |position| Easing::steps(1, position).unwrap_or_default();
    visit("linear", "", Easing::LINEAR);
    visit("ease", "", Easing::EASE);
    visit("ease-in", "", Easing::EASE_IN);
    visit("ease-out", "", Easing::EASE_OUT);
    visit("ease-in-out", "", Easing::EASE_IN_OUT);
    visit("step-start", "", one_step(StepPosition::JumpStart));
    visit("step-end", "", one_step(StepPosition::JumpEnd));
    for (prefix, mode) in MODES {
        for (suffix, family) in FAMILIES {
            visit(prefix, suffix, Easing(Curve::Named(family, mode)));
        }
    }
}

pub(super) fn look_up(word: &str) -> Option<Easing> {
    let mut found = None;
    for_each_keyword(&mut |prefix, suffix, easing| {
        if let Some((head, tail)) = word.split_at_checked(prefix.len())
            && head.eq_ignore_ascii_case(prefix)
            && tail.eq_ignore_ascii_case(suffix)
        {
            found = Some(easing);
        }
    });
    found
}

/// What to write instead of `word`: the nearest name, or else all of them.
pub(super) fn advice(word: &str) -> String {
    let typed = letters(word);
    // A very short word is a few edits from anything.
    let mut fewest_edits = NEAR_MISS_EDITS.min(typed.len() / 3) + 1;
    let mut advice = CHOICES.to_owned();
    let mut consider = |name: &str| {
        let edits = edit_distance(&typed, &letters(name));
        if edits < fewest_edits {
            fewest_edits = edits;
            advice = format!("did you mean {name}?");
        }
    };
    for_each_keyword(&mut |prefix, suffix, _| consider(&format!("{prefix}{suffix}")));
    FUNCTIONS.into_iter().for_each(consider);
    advice
}

fn letters(word: &str) -> Vec<u8> {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The Levenshtein distance.
fn edit_distance(a: &[u8], b: &[u8]) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for (i, x) in a.iter().enumerate() {
        let mut diagonal = std::mem::replace(&mut row[0], i + 1);
        for (j, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[j].min(row[j + 1]) + 1);
            diagonal = std::mem::replace(&mut row[j + 1], best);
        }
    }
    row[b.len()]
}
