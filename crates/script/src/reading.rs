//! Reading scores and colours. An export that gives a `u32` has left a list of that many numbers.

use gasket_motion_engine::Color;
use gasket_motion_engine::choreography::{Goal, Motion, MoveId, TrackId, Value};

use crate::exchange::{number_of, reply, take_text, ticks};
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
    reply(|numbers| numbers.extend(value.0))
}

/// Of the moves from `first` up to `end`: where they really end, which settles last, and when.
#[unsafe(no_mangle)]
extern "C" fn settles(handle: usize, first: u32, end: u32) -> u32 {
    with_score(handle, |score| {
        let end = end.min(score.moves);
        let (mut last, mut latest) = (first, 0.0);
        for id in first..end {
            let time = number_of(score.data().settles(MoveId(id)));
            if time >= latest {
                (last, latest) = (id, time);
            }
        }
        reply(|numbers| numbers.extend([end.into(), last.into(), latest]))
    })
}

/// Each move that may settle at another time than before, and that time.
#[unsafe(no_mangle)]
extern "C" fn changed(handle: usize) -> u32 {
    with_score(handle, |score| {
        reply(|numbers| {
            while let Some(id) = score.changed.pop() {
                numbers.extend([id.0.into(), number_of(score.data().settles(id))]);
            }
        })
    })
}

/// A track's initial value; then for each move its id, start, stop, sort and number of values, and
/// those values. Every value is four numbers.
#[unsafe(no_mangle)]
extern "C" fn describe(handle: usize, track: u32) -> u32 {
    let score = with_score(handle, |score| score.data().clone());
    reply(|numbers| {
        numbers.extend(score.initial(TrackId(track)).0);
        for &id in score.moves(TrackId(track)) {
            let found = score.get(id);
            let (sort, values) = resolved(found.motion);
            let times = [Some(found.start), found.stop].map(number_of);
            numbers.extend([
                id.0.into(),
                times[0],
                times[1],
                sort.into(),
                values.len() as f64,
            ]);
            for value in values {
                numbers.extend(value.0);
            }
        }
    })
}

/// The sort of a motion, as `package/script/builder.js` numbers them, and what the builder worked out.
fn resolved(motion: Motion) -> (u8, Vec<Value>) {
    let goal = |(Goal::To(value) | Goal::By(value))| value;
    match motion {
        Motion::Tween { from, to, .. } => (0, vec![from.unwrap_or_default(), goal(to)]),
        Motion::Spring {
            from,
            to,
            velocity,
            config,
        } => {
            let constants = Value([config.mass, config.stiffness, config.damping, 0.0]);
            (
                1,
                vec![
                    from.unwrap_or_default(),
                    goal(to),
                    velocity.unwrap_or_default(),
                    constants,
                ],
            )
        }
        Motion::Keyframes { keys, .. } => (2, keys.iter().map(|key| key.value).collect()),
        Motion::Path { part, .. } => {
            let index = PATH_PARTS
                .iter()
                .position(|&known| known == part)
                .unwrap_or(0);
            (3, vec![(index as f64).into()])
        }
    }
}

/// The text buffer as premultiplied Oklab, or nothing if it is no colour.
#[unsafe(no_mangle)]
extern "C" fn color() -> u32 {
    let color = take_text().parse::<Color>();
    reply(|numbers| {
        if let Ok(color) = color {
            numbers.extend(Value::from(color).0);
        }
    })
}

/// Premultiplied Oklab as sRGB, or as linear sRGB, with straight alpha.
#[unsafe(no_mangle)]
extern "C" fn rgb(is_linear: u32, lightness: f64, a: f64, b: f64, alpha: f64) -> u32 {
    let color = Value([lightness, a, b, alpha]).color();
    let parts = if is_linear == 0 {
        color.to_srgba()
    } else {
        color.to_linear_rgba()
    };
    reply(|numbers| numbers.extend(parts.map(f64::from)))
}
