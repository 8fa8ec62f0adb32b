//! The playhead of a finished score.

use gasket_motion_engine::choreography::{Course, Fault};
use gasket_motion_engine::{INSTANT, Playhead};
use wasm_bindgen::prelude::*;

use crate::error::RangeError;
use crate::score::Score;
use crate::time::{number_of, ticks};

#[wasm_bindgen]
impl Score {
    pub fn time(&self) -> f64 {
        number_of(Some(self.playhead.time()))
    }

    #[wasm_bindgen(js_name = isAtStart)]
    pub fn is_at_start(&self) -> bool {
        self.playhead == Playhead::START
    }

    #[wasm_bindgen(js_name = isAtEnd)]
    pub fn is_at_end(&self) -> bool {
        self.playhead.is_at_end(self.data().duration())
    }

    /// The index among the markers of the pause whose frame shows at the playhead.
    pub fn pause(&self) -> Option<usize> {
        let standing = self.data().course().pause(self.playhead);
        standing.or_else(|| self.first_pause_here().filter(|_| !self.is_at_end()))
    }

    /// A jump to the time of some pauses stands at the first of them, unless it is past the end.
    pub fn seek(&mut self, time: f64) {
        let (time, duration) = (ticks(time), self.data().duration());
        self.playhead = self.playhead.at(time, duration);
        let is_past_the_end = time.seconds() > duration + INSTANT;
        if let Some(marker) = self.first_pause_here()
            && !self.is_at_start()
            && !is_past_the_end
        {
            self.seek_pause(marker);
        }
    }

    #[wasm_bindgen(js_name = seekPause)]
    pub fn seek_pause(&mut self, marker: usize) {
        self.playhead = self.data().course().at_pause(self.playhead, marker);
    }

    /// Gives 1 if a pause stopped the playhead and otherwise 0, and then each marker that it crossed.
    pub fn advance(
        &mut self,
        seconds: f64,
        loops: bool,
        stops_at_pauses: bool,
    ) -> Result<Vec<f64>, RangeError> {
        let course = Course {
            loops,
            stops_at_pauses,
            ..self.data().course()
        };
        let travel = course.travel(self.playhead, seconds).map_err(Fault::Move)?;
        self.playhead = travel.playhead;
        let mut numbers = vec![f64::from(travel.paused)];
        numbers.extend(travel.crossed.iter().map(|&marker| marker as f64));
        Ok(numbers)
    }
}

impl Score {
    fn first_pause_here(&self) -> Option<usize> {
        let (markers, time) = (self.data().markers(), self.playhead.time().seconds());
        let first = markers.partition_point(|marker| marker.time() < time - INSTANT);
        (first..markers.len())
            .take_while(|&index| markers[index].time() <= time + INSTANT)
            .find(|&index| markers[index].pauses())
    }
}
