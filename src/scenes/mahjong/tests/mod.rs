mod clearance;
mod rules;
mod scene;
mod script;

use proptest::prelude::*;

use super::recorded::Recorded;
use super::rules::{Deal, Hand, SEATS};
use super::shuffle::Shuffle;
use super::table::Pace;
use super::tile::Tile;
use crate::motion::Transform;

const PACE: Pace = Pace {
    stagger: 0.05,
    flight: 5.0,
};

fn deal(number: u32) -> Deal {
    Deal::new(Shuffle::new(number))
}

fn final_hands(deal: &Deal, pace: Pace) -> [Hand; 4] {
    let recorded = Recorded::new(deal, pace).unwrap();
    SEATS.map(|seat| recorded.hand(seat, f64::INFINITY))
}

fn places(recorded: &Recorded, time: f64) -> [Transform; 144] {
    let moment = recorded.score.at(time);
    recorded.pieces.tiles.map(|track| moment.value(track))
}

fn paces() -> impl Strategy<Value = Pace> {
    let staggers = prop_oneof![Just(0.0), 0.0..1.0];
    (staggers, 0.1..20.0).prop_map(|(stagger, flight)| Pace { stagger, flight })
}

/// A deal in which East is dealt `east`, and the back of the wall gives `back`, in order. The
/// other tiles are spread so that no other hand holds four alike; spare bonus tiles stay in the wall.
///
/// The dice are 2 + 3 and 1 + 1, so East opens its own side at stack 6: places 12 and 13 of the
/// wall hold the loose tiles, and the live end starts at 14.
fn built(east: &[u8], back: &[u8]) -> Deal {
    let east_places = (0..52).filter(|n| n % 16 < 4 && *n <= 48).map(|n| 14 + n);
    let back_places = (0..).map(|n: usize| (2 * (78 - n / 2) + n % 2) % 144);
    let mut wall = [None; 144];
    for (place, &id) in east_places.zip(east).chain(back_places.zip(back)) {
        wall[place] = Some(Tile(id));
    }
    let by_copy = (0..136).map(|n| n % 34 * 4 + n / 34).chain(136..144);
    let mut spare = by_copy
        .filter(|id| !east.contains(id) && !back.contains(id))
        .map(Tile);
    for place in (14..144).chain(0..14) {
        wall[place].get_or_insert_with(|| spare.next().unwrap());
    }
    Deal::new(Shuffle {
        wall: wall.map(Option::unwrap),
        throws: [[2, 3], [1, 1]],
    })
}

/// The most that one hand can need: all eight bonus tiles and four kongs.
fn fullest_hand() -> Deal {
    let east = [136, 137, 138, 139, 140, 141, 142, 0, 1, 2, 3, 4, 5];
    built(&east, &[143, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])
}
