//! Chooses few keys whose spline stays close to what a follower gave.

use gasket_motion_engine::{ClipExt, Interpolation, Key, Keyframes};
use wasm_bindgen::prelude::*;

/// Keys come no closer together than this, in seconds.
const SHORTEST: f64 = 2e-4;
/// The stretch between two keys is compared at least at this many places.
const PROBES: u32 = 8;

/// Its start and end in seconds, and then five values at even steps, which a quartic joins.
type Piece = [f64; 7];

/// Gives each key's time and value, in turn.
#[wasm_bindgen(js_name = fitSpline)]
pub fn fit_spline(pieces: &[f64], tolerance: f64) -> Result<Vec<f64>, JsError> {
    let keys = fit(Curve(pieces.as_chunks().0), tolerance)?;
    Ok(keys.into_flattened())
}

fn fit(curve: Curve, tolerance: f64) -> Result<Vec<[f64; 2]>, gasket_motion_engine::MotionError> {
    // The ends are where the value rests, perhaps until the view comes much closer.
    let end = |time| [time, rounded(curve.at(time), tolerance * 1e-3)];
    let mut keys = vec![end(0.0), end(curve.0.last().map_or(0.0, |piece| piece[1]))];
    loop {
        let spline = keys.iter().map(|&[time, value]| Key::new(time, value));
        let spline = Keyframes::new(Interpolation::Spline, spline)?;
        let mut finer = Vec::with_capacity(2 * keys.len());
        for pair in keys.windows(2) {
            let (from, to) = (pair[0][0], pair[1][0]);
            finer.push(pair[0]);
            let errors = curve
                .probes(from, to)
                .map(|time| ((spline.at(time) - curve.at(time)).abs(), time));
            let (error, worst) = errors.fold((0.0, from), |a, b| if b.0 > a.0 { b } else { a });
            if error > tolerance && to - from > SHORTEST {
                // Stretches of like lengths give the spline good slopes, and round numbers a short file.
                let margin = 0.35 * (to - from);
                let time = rounded(worst.clamp(from + margin, to - margin), margin / 2.0);
                finer.push([time, rounded(curve.at(time), tolerance / 2.0)]);
            }
        }
        finer.extend(keys.last());
        if finer.len() == keys.len() {
            return Ok(keys);
        }
        keys = finer;
    }
}

/// To a whole number of the largest power of ten that is within the step.
fn rounded(number: f64, step: f64) -> f64 {
    let scale = 10_f64.powi((-step.log10().floor() as i32).clamp(0, 15));
    (number * scale).round() / scale + 0.0
}

#[derive(Clone, Copy)]
struct Curve<'a>(&'a [Piece]);

impl Curve<'_> {
    fn index_at(self, time: f64) -> usize {
        self.0
            .partition_point(|piece| piece[1] < time)
            .min(self.0.len() - 1)
    }

    fn at(self, time: f64) -> f64 {
        let [start, end, mut values @ ..] = self.0[self.index_at(time)];
        let place = 4.0 * (time - start) / (end - start);
        // Neville's algorithm.
        for degree in 1..values.len() {
            for first in 0..values.len() - degree {
                values[first] +=
                    (values[first + 1] - values[first]) * (place - first as f64) / degree as f64;
            }
        }
        values[0]
    }

    /// Even steps between two times, and half steps of the samples, which are dense wherever it bends.
    fn probes(self, from: f64, to: f64) -> impl Iterator<Item = f64> {
        let steps = |from: f64, to: f64| {
            (0..PROBES).map(move |step| from + (to - from) * f64::from(step) / f64::from(PROBES))
        };
        let pieces = &self.0[self.index_at(from)..=self.index_at(to)];
        let samples = pieces
            .iter()
            .flat_map(move |piece| steps(piece[0], piece[1]));
        steps(from, to)
            .chain(samples)
            .filter(move |&time| from < time && time < to)
    }
}
