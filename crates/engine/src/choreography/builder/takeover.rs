//! How a move takes over from where its track is.

use super::checks::after;
use super::profiles::{Resolved, checked};
use super::store::{duration_of, keep, set_value};
use crate::Animatable;
use crate::choreography::error::Fault;
use crate::choreography::score::data::motion::{Goal, Motion, Move, MoveId};
use crate::choreography::score::data::profile::Curve;
use crate::choreography::score::data::score::ScoreData;
use crate::choreography::score::data::store::Store;
use crate::choreography::score::data::value::{Typed, Value};

/// What a move took from its track, and so takes again when the moves ahead of it change.
#[derive(Clone, Copy, Debug, Default)]
pub struct Inherited {
    pub start: bool,
    pub velocity: bool,
    /// Its goal is a distance, which is kept after its two ends.
    pub goal: bool,
}

/// The ends and velocity of a move that has `place` others ahead of it on its track.
pub fn resolve<'a>(
    store: &Store,
    given: &'a Move<'a>,
    place: usize,
) -> Result<Resolved<'a>, Fault> {
    let (track, time) = (store.track(given.track), given.start.seconds());
    let kind = track.kind;
    let (mut ends, mut velocity) = <([Value; 2], Value)>::default();
    if let Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. } = given.motion {
        let taken_over = || kind.settled(store.value_after(track, place, time));
        let from = checked(kind, from.unwrap_or_else(taken_over))?;
        let mut goal = checked(kind, to.value())?;
        if let Goal::By(_) = to {
            if kind.is_literal() {
                return Err(Fault::Invalid(
                    "a stepped or CSS track cannot move by a distance",
                ));
            }
            let mut sum = Typed(kind, from);
            sum.add(&Typed(kind, goal));
            goal = checked(kind, sum.1)?;
        }
        ends = [from, goal];
    }
    if let (
        Motion::Spring {
            from,
            velocity: named,
            ..
        },
        false,
    ) = (given.motion, kind.is_literal())
    {
        let taken_over = || {
            from.is_none()
                .then(|| store.velocity_after(track, place, time))
        };
        let width = kind.of_velocity().width();
        velocity = Value::from_slice(&named.or_else(taken_over).unwrap_or_default().0[..width]);
    }
    Ok(Resolved {
        given,
        kind,
        ends,
        velocity,
    })
}

/// What a move leaves to its track, and its distance if it has one.
pub fn inherited_by(motion: &Motion) -> (Inherited, Option<Value>) {
    let (Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. }) = *motion else {
        return (Inherited::default(), None);
    };
    let inherited = Inherited {
        start: from.is_none(),
        velocity: matches!(motion, Motion::Spring { velocity: None, .. }),
        goal: matches!(to, Goal::By(_)),
    };
    (inherited, inherited.goal.then(|| to.value()))
}

/// Resolves a move anew, after a change among the `place` moves ahead of it. `None` if it stays as
/// it was, as it does too if its new start would be out of range.
pub fn take_over_again(
    score: &mut ScoreData,
    id: MoveId,
    place: usize,
    inherited: Inherited,
) -> Option<()> {
    if !inherited.start {
        return None;
    }
    let (store, mut again) = (score.store(), score.get(id));
    let (record, kind) = (*store.record(id), score.kind(again.track));
    let slot = |index| record.ends as usize + index * kind.width();
    if let Motion::Tween { from, to, .. } | Motion::Spring { from, to, .. } = &mut again.motion {
        *from = None;
        if inherited.goal {
            *to = Goal::By(Value::from_slice(&store.ends[slot(2)..slot(3)]));
        }
    }
    if let (Motion::Spring { velocity, .. }, true) = (&mut again.motion, inherited.velocity) {
        *velocity = None;
    }
    let resolved = resolve(store, &again, place).ok()?;
    let old_velocity = match &store.profile(&record).curve {
        Curve::Spring(spring) => spring.velocity.unwrap_or_default(),
        _ => Value::default(),
    };
    let ends = resolved.ends;
    if (ends, resolved.velocity) == (store.ends_of(&record, kind), old_velocity) {
        return None;
    }
    let profile = resolved.profile(&store.profiles).ok()?;
    after(record.timing.start, duration_of(store, &profile)).ok()?;
    let store = score.store_mut();
    store.moves[id.0 as usize].profile = keep(store, profile);
    for (index, end) in ends.into_iter().enumerate() {
        set_value(&mut store.ends[slot(index)..], kind, end);
    }
    Some(())
}
