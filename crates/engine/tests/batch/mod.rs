//! Batches, through the public interface.

mod accuracy;
mod refusals;
mod sampling;

use gasket_motion_engine::batch::{Seconds, Tweens};

/// One channel that goes from 0 to 1, so that a value is its object's eased progress.
fn unit(objects: usize, start: Seconds, duration: Seconds, easing: &str) -> Tweens {
    Tweens {
        channels: 1,
        from: vec![0.0; objects],
        to: vec![1.0; objects],
        start,
        duration,
        easing: easing.parse().unwrap(),
    }
}
