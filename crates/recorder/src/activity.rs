//! When tracks change, so that a follower is sampled only then.

use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::{MoveId, ScoreData, TrackId};
use gasket_motion_script::Score;
use wasm_bindgen::prelude::*;

/// Whether any of the tracks is moving just after a time, as 1 or 0; and when a move of one next starts or ends.
#[wasm_bindgen]
pub fn activity(score: &Score, tracks: &[u32], time: f64) -> Vec<f64> {
    let score = score.data();
    let (mut is_moving, mut next) = (false, f64::INFINITY);
    for &track in tracks {
        let (begun, upcoming) = moves_around(score, track, time);
        if let Some(end) = begun
            .last()
            .map(|&id| end_of(score, id))
            .filter(|&end| end > time)
        {
            (is_moving, next) = (true, next.min(end));
        }
        if let Some(&id) = upcoming.first() {
            next = next.min(score.get(id).start.0 as f64);
        }
    }
    vec![u8::from(is_moving).into(), next]
}

/// The moves of a track that start after a time.
#[wasm_bindgen(js_name = upcomingMoves)]
pub fn upcoming_moves(score: &Score, track: u32, time: f64) -> Vec<u32> {
    let (_, upcoming) = moves_around(score.data(), track, time);
    upcoming.iter().map(|id| id.0).collect()
}

/// When the last move of any track ends.
#[wasm_bindgen(js_name = lastEnd)]
pub fn last_end(score: &Score) -> f64 {
    let score = score.data();
    let last_moves = score.tracks().filter_map(|track| score.moves(track).last());
    last_moves.map(|&id| end_of(score, id)).fold(0.0, f64::max)
}

fn moves_around(score: &ScoreData, track: u32, time: f64) -> (&[MoveId], &[MoveId]) {
    let moves = score.moves(TrackId(track));
    moves.split_at(moves.partition_point(|&id| score.get(id).start <= Ticks(time as i64)))
}

fn end_of(score: &ScoreData, id: MoveId) -> f64 {
    score.ends(id).map_or(f64::INFINITY, |end| end.0 as f64)
}
