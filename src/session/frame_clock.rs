//! The wall-clock time between the frames of uninterrupted playback, in milliseconds.

/// A second frame that is stamped this long before playback began is not on the page's clock.
const FOREIGN_CLOCK_MS: f64 = 50.0;

#[derive(Default)]
pub struct FrameClock {
    /// When playback began, by the page's clock. It counts for the first interval only.
    began_ms: Option<f64>,
    /// The timestamp of the latest frame since.
    latest_ms: Option<f64>,
}

impl FrameClock {
    /// Notes that playback begins, unless it is under way.
    pub fn start(&mut self, now_ms: &dyn Fn() -> f64) {
        self.began_ms.get_or_insert_with(now_ms);
    }

    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// The time since the frame before. The first frame has none, nor does a timestamp that repeats
    /// or runs backwards.
    pub fn advance_to(&mut self, frame_ms: f64) -> Option<f64> {
        let latest_ms = *self.latest_ms.get_or_insert(frame_ms);
        if frame_ms <= latest_ms {
            return None;
        }
        // A frame is stamped when it falls due, which may be long before a busy task called `play`.
        let began_ms = self.began_ms.replace(f64::NEG_INFINITY);
        let began_ms = began_ms.filter(|began_ms| began_ms - frame_ms < FOREIGN_CLOCK_MS);
        let since_ms = began_ms.map_or(latest_ms, |began_ms| began_ms.max(latest_ms));
        self.latest_ms = Some(frame_ms.max(since_ms));
        (frame_ms > since_ms).then_some(frame_ms - since_ms)
    }
}
