//! What reaches a scene from outside.

use std::borrow::Cow;

use glam::Vec2;

/// An event, or a new value for a logged parameter.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub name: Cow<'static, str>,
    numbers: [f64; Self::MAX_NUMBERS],
    count: usize,
}

impl Input {
    pub const MAX_NUMBERS: usize = 4;

    /// A parameter carries its value, then any glide. An event sent by name carries no number.
    ///
    /// # Panics
    /// With more than [`MAX_NUMBERS`](Self::MAX_NUMBERS) numbers.
    pub fn new(name: impl Into<Cow<'static, str>>, given: &[f64]) -> Self {
        let (mut numbers, count) = ([0.0; Self::MAX_NUMBERS], given.len());
        numbers[..count].copy_from_slice(given);
        Self {
            name: name.into(),
            numbers,
            count,
        }
    }

    pub fn numbers(&self) -> &[f64] {
        &self.numbers[..self.count]
    }
}

/// A mouse, pen or finger on the picture. Positions are in the view's pixels, from the top left.
#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    Press {
        at: Vec2,
    },
    Drag {
        at: Vec2,
        by: Vec2,
    },
    /// `velocity` is in pixels per second, over the last moments of the drag.
    Release {
        at: Vec2,
        velocity: Vec2,
    },
    /// The drag ended without a release.
    Cancel,
    /// A wheel or a pinch. A factor above 1 comes closer.
    Zoom {
        factor: f32,
    },
}

/// What a scene makes of a [`Gesture`].
pub enum Reaction {
    /// Nothing: a wheel goes on to scroll the page.
    Ignore,
    Redraw,
    /// Sets these numeric parameters, each clamped to its range.
    Set(Vec<(&'static str, f64)>),
    /// Logs this input and starts playback.
    Play(Input),
}
