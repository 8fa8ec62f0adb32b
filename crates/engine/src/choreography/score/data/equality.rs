//! Whether two scores say the same, however they were built.

use super::motion::{Goal, Motion};
use super::motion::{Move, TrackId};
use super::score::ScoreData;
use super::value::Value;

/// Scores are equal if their tracks, moves, spans and markers are. The ids of moves and the indices
/// of literals may differ.
impl PartialEq for ScoreData {
    fn eq(&self, other: &Self) -> bool {
        self.end() == other.end()
            && self.spans() == other.spans()
            && self.markers() == other.markers()
            && self.tracks().len() == other.tracks().len()
            && self.tracks().all(|track| same_track([self, other], track))
    }
}

fn same_track([a, b]: [&ScoreData; 2], track: TrackId) -> bool {
    let same_value = |ours: Value, theirs: Value| match a.literal(ours.0[0]) {
        Some(literal) if a.kind(track).is_literal() => b.literal(theirs.0[0]) == Some(literal),
        _ => ours == theirs,
    };
    let (ours, theirs) = (a.moves(track), b.moves(track));
    (a.name(track), a.kind(track), ours.len()) == (b.name(track), b.kind(track), theirs.len())
        && same_value(a.initial(track), b.initial(track))
        && (ours.iter().zip(theirs)).all(|(&x, &y)| same_move(a.get(x), b.get(y), &same_value))
}

fn same_move<'a>(mut a: Move<'a>, mut b: Move<'a>, same: &dyn Fn(Value, Value) -> bool) -> bool {
    let (ours, theirs) = (take_values(&mut a), take_values(&mut b));
    a == b
        && ours.len() == theirs.len()
        && (ours.iter().zip(theirs)).all(|(x, y)| x.1 == y.1 && same(x.0, y.0))
}

/// Takes a move's values out of it, each with the time and easing of its key if it has one.
fn take_values<'a>(of: &mut Move<'a>) -> Vec<(Value, Option<(f64, &'a crate::Easing)>)> {
    match &mut of.motion {
        Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. } => {
            let to = std::mem::replace(to, Goal::To(Value::default())).value();
            vec![(from.take().unwrap_or_default(), None), (to, None)]
        }
        Motion::Keyframes { keys, .. } => (std::mem::take(keys).iter())
            .map(|key| (key.value, Some((key.time, &key.easing))))
            .collect(),
        Motion::Path { .. } => Vec::new(),
    }
}
