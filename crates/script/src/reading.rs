//! Reading scores. An export that gives a `u32` has left a list of that many numbers.

use gasket_motion_engine::choreography::{Goal, Motion, MoveId, TrackId, Value};

use crate::exchange::{append, number_of, reply, ticks};
use crate::scores::with_score;
use crate::writing::PATH_PARTS;

/// Where a finished score's frame at this time is. The place stays the same.
#[unsafe(no_mangle)]
extern "C" fn sample(handle: usize, seconds: f64) -> *const f64 {
    with_score(handle, |score| {
        let sampler = score.sampler.as_mut().expect("a finished score");
        sampler.sample(seconds).as_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn value(handle: usize, track: u32, time: f64) -> u32 {
    let value = with_score(handle, |score| {
        score.data().value(TrackId(track), ticks(time).seconds())
    });
    reply(&value.0)
}

/// Of the moves from `first` up to `end`: where they really end, which settles last, and when.
#[unsafe(no_mangle)]
extern "C" fn settles(handle: usize, first: u32, end: u32) -> u32 {
    with_score(handle, |score| {
        let (data, end) = (score.data(), end.min(score.moves));
        let (mut last, mut latest) = (first, 0.0);
        for id in first..end {
            let time = number_of(data.settles(MoveId(id)));
            if time >= latest {
                (last, latest) = (id, time);
            }
        }
        reply(&[end.into(), last.into(), latest])
    })
}

/// Each move that may settle at another time than before, and that time.
#[unsafe(no_mangle)]
extern "C" fn changed(handle: usize) -> u32 {
    with_score(handle, |score| {
        reply(&[]);
        while let Some(id) = score.changed.pop() {
            append(&[id.0.into(), number_of(score.data().settles(id))]);
        }
        append(&[])
    })
}

/// A track's initial value; then for each move its id, start and stop, and what `describe_motion` gives.
#[unsafe(no_mangle)]
extern "C" fn describe(handle: usize, track: u32) -> u32 {
    with_score(handle, |score| {
        let score = score.data();
        reply(&score.initial(TrackId(track)).0);
        for &id in score.moves(TrackId(track)) {
            let found = score.get(id);
            append(&[
                id.0.into(),
                number_of(Some(found.start)),
                number_of(found.stop),
            ]);
            describe_motion(found.motion);
        }
        append(&[])
    })
}

/// Its sort, as `package/script/builder.js` counts them; a count; and that many values of four numbers.
fn describe_motion(motion: Motion) -> u32 {
    let append_ends = |from: Option<Value>, (Goal::To(to) | Goal::By(to))| {
        append(&from.unwrap_or_default().0);
        append(&to.0)
    };
    match motion {
        Motion::Tween { from, to, .. } => {
            append(&[0.0, 2.0]);
            append_ends(from, to)
        }
        Motion::Spring {
            from,
            to,
            velocity,
            config,
        } => {
            append(&[1.0, 4.0]);
            append_ends(from, to);
            append(&velocity.unwrap_or_default().0);
            append(&[config.mass, config.stiffness, config.damping, 0.0])
        }
        Motion::Keyframes { keys, .. } => {
            let length = append(&[2.0, keys.len() as f64]);
            keys.iter().fold(length, |_, key| append(&key.value.0))
        }
        Motion::Path { part, .. } => {
            let index = PATH_PARTS.iter().position(|&known| known == part);
            append(&[3.0, 1.0, index.unwrap_or(0) as f64, 0.0, 0.0, 0.0])
        }
    }
}
