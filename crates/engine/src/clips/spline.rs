//! Smooth curves through keys.

use crate::time::reached;
use crate::{Animatable, BlendStep, Key};

/// How a spline finds its slope at each key.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slopes {
    Open,
    /// The first key and the last are neighbours.
    Closed,
    Monotone,
}

/// The two inner Bézier control points of each stretch.
pub(super) fn controls<T: Animatable>(keys: &[Key<T>], slopes: Slopes) -> Vec<[T; 2]> {
    let (count, closed) = (keys.len() - 1, slopes == Slopes::Closed);
    let length = |stretch: usize| keys[stretch + 1].time - keys[stretch].time;
    let controls = |stretch: usize| {
        let (start, end) = (&keys[stretch].value, &keys[stretch + 1].value);
        let before = (closed || stretch > 0).then_some((stretch + count - 1) % count);
        let after = (closed || stretch + 1 < count).then_some((stretch + 1) % count);
        let before = before.map(|other| (&keys[other].value, length(other)));
        let after = after.map(|other| (&keys[other + 1].value, length(other)));
        [
            control_point(start, end, length(stretch), before, slopes),
            control_point(end, start, length(stretch), after, slopes),
        ]
    };
    (0..count).map(controls).collect()
}

/// The point a third of the way `toward` a neighbour that is `length` seconds off, along the
/// tangent of the parabola through `key`, that neighbour, and the `opposite` one with its distance.
fn control_point<T: Animatable>(
    key: &T,
    toward: &T,
    length: f64,
    opposite: Option<(&T, f64)>,
    slopes: Slopes,
) -> T {
    let mut point = key.clone();
    // At an end or beside a jump, there is no slope on the far side to agree with.
    match opposite.filter(|(_, distance)| !reached(0.0, *distance)) {
        None => point.interpolate(toward, 1.0 / 3.0),
        Some((opposite, distance)) if slopes == Slopes::Monotone => {
            let ratio = length / distance;
            point.blend(BlendStep::Handle {
                toward,
                opposite,
                ratio,
            });
        }
        Some((opposite, distance)) => {
            let mut continued = key.clone();
            continued.interpolate(opposite, -length / (3.0 * distance));
            point.interpolate(toward, 1.0 / 3.0);
            point.interpolate(&continued, length / (length + distance));
        }
    }
    point
}

/// Turns `value`, a copy of the first key's, into the point `amount` of the way to the second.
pub(super) fn follow_hermite<T: Animatable>(
    value: &mut T,
    from: &Key<T>,
    to: &Key<T>,
    amount: f64,
) {
    if amount == 0.0 {
        return;
    }
    let (rest, length) = (1.0 - amount, to.time - from.time);
    let arrived = amount * amount * (1.0 + 2.0 * rest);
    value.blend(BlendStep::Begin);
    value.blend(BlendStep::AddTerm(&from.value, 1.0 - arrived));
    value.blend(BlendStep::AddTerm(&to.value, arrived));
    if let Some([_, leaving]) = from.tangents.as_deref() {
        value.blend(BlendStep::AddTerm(leaving, length * amount * rest * rest));
    }
    if let Some([arriving, _]) = to.tangents.as_deref() {
        value.blend(BlendStep::AddTerm(
            arriving,
            -length * amount * amount * rest,
        ));
    }
    value.blend(BlendStep::Heaviest(if amount < 0.5 {
        &from.value
    } else {
        &to.value
    }));
    value.blend(BlendStep::End);
}
