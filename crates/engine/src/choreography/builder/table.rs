//! Adding many tracks at once, each with one tween.

use super::checks::within;
use super::profiles::{Resolved, checked};
use super::score_builder::ScoreBuilder;
use super::store::{duration_of, keep};
use super::takeover::Inherited;
use crate::Ticks;
use crate::choreography::error::Fault;
use crate::choreography::limits::MAX_TRACKS;
use crate::choreography::score::data::motion::{Move, MoveId, TrackId};
use crate::choreography::score::data::store::{MoveList, MoveRecord, TrackRecord};
use crate::choreography::score::data::value::Kind;
use crate::choreography::score::timing::Timing;

impl ScoreBuilder {
    /// Does what [`track`](Self::track) and [`add`](Self::add) would for many unnamed numbers, with
    /// the checks that they share made once. It gives the first track.
    ///
    /// Each row is a start in ticks, and then `width` pairs of an initial value and a goal. `like`
    /// is a tween that gives their duration, easing and passes, and the step of those that start with it.
    ///
    /// It is for the script module alone, and may change.
    #[doc(hidden)]
    pub fn add_table(&mut self, like: &Move, rows: &[f64], width: usize) -> Result<TrackId, Fault> {
        let store = self.score.store();
        let model = Resolved {
            given: like,
            kind: Kind::Number,
            ends: Default::default(),
            velocity: Default::default(),
        };
        let profile = model.profile(&store.profiles)?;
        let (mut latest, mut largest) = (0.0, 0.0);
        let rows = rows.chunks_exact(1 + 2 * width);
        for row in rows.clone() {
            latest = if row[0] > latest { row[0] } else { latest };
            for number in &row[1..] {
                // Bits order the magnitudes, and put NaN above them all.
                largest = f64::from_bits(number.abs().to_bits().max(f64::to_bits(largest)));
            }
        }
        checked(Kind::Number, largest.into())?;
        let (first, count) = (store.tracks.len(), rows.len() * width);
        within(first + count, MAX_TRACKS, "tracks")?;
        let duration = duration_of(store, &profile);
        self.admit_moves(count, Ticks(latest as i64), duration, None)?;

        let store = self.score.store_mut();
        let (profile, name_end) = (keep(store, profile), store.names.len() as u32);
        store.tracks.reserve(count);
        store.moves.reserve(count);
        store.initials.reserve(count);
        store.ends.reserve(2 * count);
        for row in rows {
            let timing = Timing::new(Ticks((row[0] as i64).max(0)), None);
            for &[initial, goal] in row[1..].as_chunks().0 {
                let id = MoveId(store.moves.len() as u32);
                store.moves.push(MoveRecord {
                    timing,
                    track: TrackId(store.tracks.len() as u32),
                    profile,
                    ends: store.ends.len() as u32,
                    span: None,
                    tag: like.tag,
                    step: if timing.start == like.start {
                        like.step
                    } else {
                        0
                    },
                });
                store.tracks.push(TrackRecord {
                    kind: Kind::Number,
                    offset: store.initials.len() as u32,
                    name_end,
                    moves: MoveList::One(id),
                });
                store.initials.push(initial);
                store.ends.push(initial);
                store.ends.push(goal);
            }
        }
        let inherited = Inherited {
            start: true,
            ..Inherited::default()
        };
        self.notes.inherited.resize(store.moves.len(), inherited);
        Ok(TrackId(first as u32))
    }
}
