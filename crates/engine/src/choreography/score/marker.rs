//! Named instants of a score.

use std::sync::Arc;

use crate::Ticks;

/// An instant named by [`Stage::mark`](crate::choreography::Stage::mark).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    pub(in crate::choreography) name: String,
    pub(in crate::choreography) lane: Option<Arc<str>>,
    pub(in crate::choreography) time: Ticks,
    pub(in crate::choreography) pauses: bool,
}

impl Marker {
    /// A pause outside any lane, for a [`Course`](crate::choreography::Course) that has no score.
    #[must_use]
    pub fn pause(name: impl Into<String>, time: Ticks) -> Self {
        Self {
            name: name.into(),
            lane: None,
            time,
            pauses: true,
        }
    }

    /// The name that the script gave.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The innermost [`Stage::lane`](crate::choreography::Stage::lane) around the marker, if any.
    #[must_use]
    pub fn lane(&self) -> Option<&str> {
        self.lane.as_deref()
    }

    /// In seconds.
    #[must_use]
    pub fn time(&self) -> f64 {
        self.time.seconds()
    }

    /// The exact time.
    #[must_use]
    pub fn ticks(&self) -> Ticks {
        self.time
    }

    /// Whether a player should stop here until it is told to go on, as between two slides.
    #[must_use]
    pub fn pauses(&self) -> bool {
        self.pauses
    }
}
