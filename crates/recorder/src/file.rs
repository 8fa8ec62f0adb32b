//! Turns what a script has made into a document.

use std::mem;

use gasket_motion_document::{Caption, Document};
use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{Motion, Move, MoveId, SpanId, TrackId, Value};
use gasket_motion_script::Score;
use wasm_bindgen::prelude::*;

use crate::drawing::Drawing;

/// Gathers what a document holds besides its shapes and their moves.
#[wasm_bindgen]
pub struct Writer {
    drawing: Drawing,
    spans: Vec<SpanId>,
    /// The innermost span around each move.
    span_of: Vec<Option<SpanId>>,
    captions: Vec<Caption>,
}

#[wasm_bindgen]
impl Writer {
    #[wasm_bindgen(constructor)]
    pub fn new(drawing: &mut Drawing) -> Self {
        Self {
            drawing: mem::replace(drawing, Drawing::new()),
            spans: Vec::new(),
            span_of: Vec::new(),
            captions: Vec::new(),
        }
    }

    /// Spans are numbered in the order of adding.
    #[wasm_bindgen(js_name = addSpan)]
    pub fn add_span(
        &mut self,
        name: &str,
        lane: Option<String>,
        parent: Option<usize>,
        after: &[u32],
        start: f64,
        end: f64,
    ) -> Result<(), JsError> {
        let parent = parent.map(|index| self.spans[index]);
        let after: Vec<_> = after
            .iter()
            .map(|&index| self.spans[index as usize])
            .collect();
        let saved = &mut self.drawing.saved;
        let span = saved.open_span(name, lane.as_deref(), parent, &after, Ticks(start as i64))?;
        saved.close_span(span, Ticks(end as i64));
        self.spans.push(span);
        Ok(())
    }

    /// Puts the moves from `first` up to `end` in a span. Ranges come in order.
    #[wasm_bindgen(js_name = putInSpan)]
    pub fn put_in_span(&mut self, first: usize, end: usize, span: usize) {
        self.span_of.resize(first, None);
        self.span_of.resize(end, Some(self.spans[span]));
    }

    #[wasm_bindgen(js_name = addMarker)]
    pub fn add_marker(
        &mut self,
        name: &str,
        lane: Option<String>,
        time: f64,
        pauses: bool,
    ) -> Result<(), JsError> {
        Ok(self
            .drawing
            .saved
            .mark(name, lane.as_deref(), Ticks(time as i64), pauses)?)
    }

    #[wasm_bindgen(js_name = addCaption)]
    pub fn add_caption(&mut self, seconds: f64, step: u32, text: Option<String>) {
        self.captions.push(Caption {
            time: seconds,
            step,
            text,
        });
    }

    /// The document's JSON, with the moves of a finished score.
    pub fn finish(&mut self, score: &Score) -> Result<String, JsError> {
        let score = score.data();
        let Drawing {
            shapes,
            bindings,
            mut saved,
            ..
        } = mem::replace(&mut self.drawing, Drawing::new());
        for (track, _) in score
            .tracks()
            .zip(&bindings)
            .filter(|(_, binding)| binding.is_some())
        {
            let mut moves = score.moves(track);
            let mut initial = score.initial(track);
            // What is set before anything has been shown is simply the first value.
            while let Some(goal) = moves.first().and_then(|&id| set_at_start(&score.get(id))) {
                (initial, moves) = (goal, &moves[1..]);
            }
            let copy: TrackId = saved.track("", score.kind(track), initial)?;
            for &id in moves {
                let mut next = score.get(id);
                (next.track, next.span) = (copy, self.span_around(id));
                saved.add(next)?;
            }
        }
        let bindings = bindings.into_iter().filter(Option::is_some).collect();
        let saved = saved.finish(Ticks::from_seconds(score.duration()));
        Ok(Document::new(shapes, bindings, saved, mem::take(&mut self.captions))?.to_json()?)
    }
}

impl Writer {
    fn span_around(&self, id: MoveId) -> Option<SpanId> {
        self.span_of.get(id.0 as usize).copied().flatten()
    }
}

/// The goal of a move that jumps at time 0, before any pause.
fn set_at_start(next: &Move) -> Option<Value> {
    let Motion::Tween {
        to, duration: 0.0, ..
    } = next.motion
    else {
        return None;
    };
    (next.start == Ticks::ZERO && next.step == 0 && next.passes == 1.0).then(|| to.value())
}
