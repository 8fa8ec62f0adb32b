//! The keywords that name an easing, and advice for near misses.

use super::ported::{Mode, Recipe};
use super::{CSS_CURVES, Curve, EaseFamily, EaseMode, Easing, StepPosition};

pub(super) const MODES: [(&str, EaseMode); 3] = [
    ("In", EaseMode::In),
    ("Out", EaseMode::Out),
    ("InOut", EaseMode::InOut),
];

pub(super) const FAMILIES: [(&str, EaseFamily); 10] = [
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

/// GSAP's other names for the powers. `None` is no easing.
const POWERS: [(&str, Option<EaseFamily>); 7] = [
    ("Linear", None),
    ("Power0", None),
    ("Power1", Some(EaseFamily::Quad)),
    ("Power2", Some(EaseFamily::Cubic)),
    ("Power3", Some(EaseFamily::Quart)),
    ("Power4", Some(EaseFamily::Quint)),
    ("Strong", Some(EaseFamily::Quint)),
];

const FUNCTIONS: [&str; 3] = ["cubic-bezier()", "steps()", "linear()"];

const CHOICES: &str = "use linear, ease, ease-in, ease-out, ease-in-out, step-start, step-end, \
    cubic-bezier(), steps(), linear(), or easeIn, easeOut or easeInOut followed by Sine, Quad, \
    Cubic, Quart, Quint, Expo, Circ, Back, Elastic or Bounce, or a name from GSAP, anime.js or Motion";

/// The most edits by which a word still counts as a slip of the finger.
const NEAR_MISS_EDITS: usize = 3;

/// What a name stands for.
pub(super) enum Meaning {
    Own(Easing),
    Ported(Recipe, Mode),
}

impl Meaning {
    /// How many numbers may follow the name, in parentheses.
    pub(super) fn most_numbers(&self) -> usize {
        match self {
            Self::Own(_) => 0,
            Self::Ported(recipe, _) => recipe.most_numbers(),
        }
    }
}

/// Receives a name, in parts, with its meaning.
type Visit<'a> = dyn FnMut(&[&str], Meaning) + 'a;

/// Offers every name. Our own come first, so that advice prefers them.
fn for_each_name(visit: &mut Visit) {
    let one_step = |position| Meaning::Own(Easing::steps(1, position).unwrap_or_default());
    visit(&["linear"], Meaning::Own(Easing::LINEAR));
    for (index, (name, _)) in (0..).zip(&CSS_CURVES) {
        visit(&[name], Meaning::Own(Easing(Curve::Keyword(index))));
    }
    visit(&["step-start"], one_step(StepPosition::JumpStart));
    visit(&["step-end"], one_step(StepPosition::JumpEnd));
    for (side, mode) in MODES {
        for (name, family) in FAMILIES {
            visit(&["ease", side, name], named(family, mode));
        }
    }
    gsap_names(visit);
    anime_names(visit);
    motion_names(visit);
}

fn named(family: EaseFamily, mode: EaseMode) -> Meaning {
    Meaning::Own(Easing(Curve::Named(family, mode)))
}

fn gsap_names(visit: &mut Visit) {
    visit(&["none"], Meaning::Own(Easing::LINEAR));
    visit(&["Linear.easeNone"], Meaning::Own(Easing::LINEAR));
    let families = FAMILIES.iter().map(|&(name, family)| (name, Some(family)));
    for (name, family) in families.chain(POWERS.iter().copied()) {
        let meaning = |mode| match family {
            None => Meaning::Own(Easing::LINEAR),
            Some(EaseFamily::Expo) => Meaning::Ported(Recipe::GsapExpo, Mode::Plain(mode)),
            Some(EaseFamily::Back) => Meaning::Ported(Recipe::GsapBack, Mode::Plain(mode)),
            Some(EaseFamily::Elastic) => Meaning::Ported(Recipe::GsapElastic, Mode::Plain(mode)),
            Some(family) => named(family, mode),
        };
        visit(&[name], meaning(EaseMode::Out));
        for (side, mode) in MODES {
            visit(&[name, ".", side], meaning(mode));
            visit(&[name, ".ease", side], meaning(mode));
        }
    }
}

fn anime_names(visit: &mut Visit) {
    let modes = MODES.iter().map(|&(side, mode)| (side, Mode::Plain(mode)));
    for (side, mode) in modes.chain([("OutIn", Mode::OutIn)]) {
        visit(&[side], Meaning::Ported(Recipe::AnimePower, mode));
        for (name, family) in FAMILIES {
            let meaning = match (family, mode) {
                (EaseFamily::Expo, _) => Meaning::Ported(Recipe::AnimeExpo, mode),
                (EaseFamily::Back, _) => Meaning::Ported(Recipe::AnimeBack, mode),
                (EaseFamily::Elastic, _) => Meaning::Ported(Recipe::AnimeElastic, mode),
                (_, Mode::OutIn) => Meaning::Ported(Recipe::Family(family), mode),
                (_, Mode::Plain(mode)) => named(family, mode),
            };
            visit(&[side, name], meaning);
        }
    }
}

fn motion_names(visit: &mut Visit) {
    let anticipate = Meaning::Ported(Recipe::Anticipate, Mode::Plain(EaseMode::In));
    visit(&["anticipate"], anticipate);
    // After `ease`, the curves of CSS are in the order of the modes.
    for (index, (side, mode)) in (1..).zip(MODES) {
        visit(&["ease", side], Meaning::Own(Easing(Curve::Keyword(index))));
        visit(&["circ", side], named(EaseFamily::Circ, mode));
        visit(
            &["back", side],
            Meaning::Ported(Recipe::MotionBack, Mode::Plain(mode)),
        );
    }
}

pub(super) fn look_up(word: &str) -> Option<Meaning> {
    let mut found = None;
    for_each_name(&mut |parts, meaning| {
        let rest = parts.iter().try_fold(word, |rest, part| {
            let (head, tail) = rest.split_at_checked(part.len())?;
            head.eq_ignore_ascii_case(part).then_some(tail)
        });
        if rest == Some("") {
            found = Some(meaning);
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
        let known = letters(name);
        if known.len().abs_diff(typed.len()) >= fewest_edits {
            return;
        }
        let edits = edit_distance(&typed, &known);
        if edits < fewest_edits {
            fewest_edits = edits;
            advice = format!("did you mean {name}?");
        }
    };
    for_each_name(&mut |parts, _| consider(&camel_case(parts)));
    FUNCTIONS.into_iter().for_each(consider);
    advice
}

/// The parts as one name, with a small letter at its start and after a dot.
fn camel_case(parts: &[&str]) -> String {
    let mut name = String::new();
    for letter in parts.iter().flat_map(|part| part.chars()) {
        let is_first = name.is_empty() || name.ends_with('.');
        name.push(if is_first {
            letter.to_ascii_lowercase()
        } else {
            letter
        });
    }
    name
}

fn letters(word: &str) -> Vec<u8> {
    let letters = word.bytes().filter(u8::is_ascii_alphanumeric);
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
