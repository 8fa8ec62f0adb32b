//! How much resolution playback gives up to keep its frames on time.
//!
//! A display hides how early a frame was, and a late frame does not say why. So each change is a
//! trial: one that gains nothing is undone, and one that fails is not soon tried again.

/// The share of a side that is drawn at each level. Each has about 0.7 of the pixels of the last.
const SCALES: [f64; 9] = [1.0, 0.84, 0.71, 0.59, 0.5, 0.42, 0.35, 0.3, 0.25];
/// The fewest pixels drawn for each CSS pixel, along a side.
const LEAST_DENSITY: f64 = 0.4;
/// Frames further apart than this, in milliseconds, are late.
const LATE_MS: f64 = 24.0;
/// Frames this close together keep up with a display of 60 Hz.
const PROMPT_MS: f64 = 17.5;
/// A verdict needs this many frames, and this many milliseconds of them.
const VERDICT_FRAMES: u32 = 4;
const VERDICT_MS: f64 = 300.0;
/// The frames after a change that still show the old cost, or that of a new buffer.
const SETTLING_FRAMES: u32 = 2;
/// A trial must cut the time between frames to this share of what it was.
const WORTHWHILE: f64 = 0.85;
/// After a trial that gained nothing, frames must get this many times later to earn another.
const WORSENING: f64 = 1.5;
/// How long frames must be prompt before a finer level is tried, and how many times longer
/// after each attempt that fails.
const PATIENCE_MS: f64 = 3000.0;
const BACK_OFF: f64 = 16.0;

/// Chooses a scale for the drawing buffer from the times between frames.
#[derive(Default)]
pub struct Resolution {
    level: usize,
    frames: Frames,
    /// The level and the time between frames before a lowering that has yet to prove its worth.
    trial: Option<(usize, f64)>,
    /// A time between frames that fewer pixels did not shorten, as on a display held to 30 Hz.
    futile_ms: f64,
    prompt_for_ms: f64,
    /// Whether the latest change was to a finer level.
    rising: bool,
    failed_rises: i32,
}

/// The frames since the latest verdict.
#[derive(Default)]
struct Frames {
    settled: u32,
    count: u32,
    total_ms: f64,
    slowest_ms: [f64; 2],
}

impl Frames {
    /// Gives the mean time between frames once there are enough. The two slowest are left out,
    /// since a stall is not a slow machine.
    fn add(&mut self, interval_ms: f64) -> Option<f64> {
        if self.settled < SETTLING_FRAMES {
            self.settled += 1;
            return None;
        }
        let [slowest, second] = self.slowest_ms;
        self.slowest_ms = [
            slowest.max(interval_ms),
            second.max(slowest.min(interval_ms)),
        ];
        self.count += 1;
        self.total_ms += interval_ms;
        let kept_ms = self.total_ms - self.slowest_ms[0] - self.slowest_ms[1];
        (self.count >= VERDICT_FRAMES && kept_ms >= VERDICT_MS)
            .then(|| kept_ms / f64::from(self.count - 2))
    }
}

impl Resolution {
    /// The share of each side's pixels to draw, up to 1.
    pub fn scale(&self) -> f64 {
        SCALES[self.level]
    }

    /// Returns to full resolution, for a pause.
    pub fn reset(&mut self) {
        *self = Self {
            futile_ms: self.futile_ms,
            ..Self::default()
        };
    }

    /// Takes the time since the frame before. `density` is the pixels per CSS pixel at full resolution.
    pub fn note_frame(&mut self, interval_ms: f64, density: f64) {
        let Some(mean_ms) = self.frames.add(interval_ms) else {
            return;
        };
        let fine_enough = |scale: &&f64| *scale * density >= LEAST_DENSITY;
        let coarsest = SCALES[1..].iter().filter(fine_enough).count();
        let level = self.judge(mean_ms, coarsest);
        let settled = if level == self.level {
            SETTLING_FRAMES
        } else {
            0
        };
        self.level = level;
        self.frames = Frames {
            settled,
            ..Frames::default()
        };
    }

    fn judge(&mut self, mean_ms: f64, coarsest: usize) -> usize {
        if let Some((before, before_ms)) = self.trial.take()
            && mean_ms > (WORTHWHILE * before_ms).max(LATE_MS)
        {
            // Waiting for the display can hide a small gain, but not the largest.
            if self.level < coarsest {
                self.trial = Some((before, before_ms));
                return coarsest;
            }
            self.futile_ms = before_ms;
            return before;
        }
        if mean_ms <= PROMPT_MS {
            self.futile_ms = 0.0;
            return self.rise_in_time();
        }
        self.prompt_for_ms = 0.0;
        if mean_ms <= LATE_MS.max(WORSENING * self.futile_ms) || self.level >= coarsest {
            return self.level;
        }
        if std::mem::take(&mut self.rising) {
            self.failed_rises += 1;
            return self.level + 1;
        }
        self.trial = Some((self.level, mean_ms));
        let enough = |&level: &usize| {
            let share = SCALES[level] / self.scale();
            mean_ms * share * share <= PROMPT_MS
        };
        (self.level..coarsest).find(enough).unwrap_or(coarsest)
    }

    fn rise_in_time(&mut self) -> usize {
        self.prompt_for_ms += self.frames.total_ms;
        if self.prompt_for_ms < PATIENCE_MS * BACK_OFF.powi(self.failed_rises) {
            return self.level;
        }
        // While rises succeed they follow one another, without a new wait.
        self.rising = self.level > 0;
        self.level.saturating_sub(1)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const REFRESH_MS: f64 = 1000.0 / 60.0;

    /// Plays for `seconds` on a 60 Hz display, and lists each scale that was changed to.
    /// `cost_ms` takes the share of the pixels that is drawn.
    fn play(resolution: &mut Resolution, seconds: f64, cost_ms: impl Fn(f64) -> f64) -> Vec<f64> {
        let (mut changes, mut now_ms) = (Vec::new(), 0.0);
        while now_ms < seconds * 1000.0 {
            let scale = resolution.scale();
            let interval_ms = (cost_ms(scale * scale) / REFRESH_MS).ceil() * REFRESH_MS;
            resolution.note_frame(interval_ms, 1.0);
            now_ms += interval_ms;
            if resolution.scale() != scale {
                changes.push(resolution.scale());
            }
        }
        changes
    }

    #[test]
    fn a_fast_machine_stays_sharp_through_stalls() {
        let mut resolution = Resolution::default();
        for frame in 0..10_000 {
            resolution.note_frame(if frame % 40 < 2 { 900.0 } else { REFRESH_MS }, 2.0);
            assert_eq!(resolution.scale(), 1.0);
        }
    }

    #[test]
    fn a_slow_machine_gets_there_in_one_step_and_a_pause_sharpens() {
        let mut resolution = Resolution::default();
        assert_eq!(play(&mut resolution, 1.0, |pixels| 100.0 * pixels), [0.42]);
        assert_eq!(
            play(&mut resolution, 600.0, |pixels| 100.0 * pixels),
            [0.0; 0]
        );
        resolution.reset();
        assert_eq!(resolution.scale(), 1.0);
    }

    #[test]
    fn a_dense_screen_may_go_lower() {
        let mut resolution = Resolution::default();
        (0..20).for_each(|_| resolution.note_frame(400.0 * resolution.scale().powi(2), 2.0));
        assert_eq!(resolution.scale(), 0.25);
    }

    #[test]
    fn pixels_that_are_not_the_cause_come_back_and_stay() {
        let mut resolution = Resolution::default();
        assert_eq!(play(&mut resolution, 3.0, |_| 33.0).last(), Some(&1.0));
        resolution.reset();
        assert_eq!(play(&mut resolution, 600.0, |_| 33.0), [0.0; 0]);
    }

    #[test]
    fn the_picture_sharpens_once_a_load_has_passed() {
        let mut resolution = Resolution::default();
        play(&mut resolution, 2.0, |pixels| 100.0 * pixels);
        let changes = play(&mut resolution, 6.0, |pixels| 5.0 * pixels);
        assert_eq!(changes, [0.5, 0.59, 0.71, 0.84, 1.0]);
    }

    proptest! {
        #![proptest_config(crate::seeded::seeded(12))]

        #[test]
        fn a_steady_load_does_not_make_it_hunt(fixed in 0.1..60.0, shading in 0.0..300.0) {
            let cost_ms = |pixels: f64| fixed + shading * pixels;
            let mut resolution = Resolution::default();
            play(&mut resolution, 12.0, cost_ms);
            prop_assert_eq!(play(&mut resolution, 35.0, cost_ms), [0.0; 0]);
            // What is left is one attempt at a finer level, and the way back.
            prop_assert!(play(&mut resolution, 600.0, cost_ms).len() <= 2);
            if cost_ms(0.25) <= REFRESH_MS {
                prop_assert!(cost_ms(resolution.scale().powi(2)) <= REFRESH_MS);
            }
        }
    }
}
