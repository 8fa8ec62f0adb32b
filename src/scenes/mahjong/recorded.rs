//! Runs the script once, and keeps what it did.

use std::cell::RefCell;

use super::layout;
use super::rules::{Deal, Hand, Seat};
use super::script;
use super::table::{History, Pace, Pieces, Table, latest};
use super::tile::TILE_COUNT;
use crate::motion::Transform;
use crate::motion::choreography::{Cast, Score, ScriptError};
use crate::motion::reach;

/// A whole deal, ready to be read at any time.
pub(super) struct Recorded {
    pub score: Score,
    pub pieces: Pieces,
    pub pace: Pace,
    hands: [History; 4],
}

impl Recorded {
    pub fn new(deal: &Deal, pace: Pace) -> Result<Self, ScriptError> {
        let mut cast = Cast::new();
        let mut places = [Transform::IDENTITY; TILE_COUNT];
        for start in (0..TILE_COUNT).map(layout::start) {
            places[deal.tile_in(start.stack, start.level).id()] = start.place;
        }
        let pieces = Pieces {
            tiles: places.map(|place| cast.track(place)),
            dice: [0, 1].map(|die| cast.track(layout::die_at_hand(die))),
        };
        let hands = RefCell::default();
        let score = cast.record(async |stage| {
            script::play(&Table::new(stage, deal, pace, &pieces, &hands)).await;
        })?;
        Ok(Self {
            score,
            pieces,
            pace,
            hands: hands.into_inner(),
        })
    }

    /// A tile joins a hand, or leaves it, when it lands.
    pub fn hand(&self, seat: Seat, time: f64) -> Hand {
        let history = &self.hands[seat.index()];
        latest(&history[..history.partition_point(|change| change.0 <= reach(time))])
    }
}
