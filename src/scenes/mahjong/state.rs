//! The deal as plain data.

use super::recorded::Recorded;
use super::rules::{SEATS, Seat};
use super::tile::Tile;
use crate::motion::Transform;
use crate::motion::choreography::Span;
use crate::scenes::Data;

pub(super) const TYPE: &str = "\
    tiles: { id: number; face: string; position: [number, number, number]; rotation: [number, number, number, number] }[]; \
    hands: { seat: \"East\" | \"South\" | \"West\" | \"North\"; concealed: number[]; bonus: number[]; kongs: [number, number, number, number][] }[]; \
    steps: { name: string; seat: \"East\" | \"South\" | \"West\" | \"North\" | null; start: number; end: number }[]";

/// The tiles and the hands at `time`, and the steps of the whole deal.
pub(super) fn at(recorded: &Recorded, time: f64) -> Data {
    let moment = recorded.score.at(time);
    let place = |tile: Tile| moment.value(recorded.pieces.tiles[tile.id()]);
    Data::record([
        (
            "tiles",
            Data::list(Tile::all().map(|each| tile(each, place(each)))),
        ),
        (
            "hands",
            Data::list(SEATS.map(|seat| hand(recorded, seat, time))),
        ),
        ("steps", Data::list(recorded.score.spans().iter().map(step))),
    ])
}

fn tile(tile: Tile, place: Transform) -> Data {
    Data::record([
        ("id", tile.0.into()),
        ("face", tile.face().name().into()),
        ("position", Data::list(place.translation.to_array())),
        ("rotation", Data::list(place.rotation.to_array())),
    ])
}

fn hand(recorded: &Recorded, seat: Seat, time: f64) -> Data {
    let hand = recorded.hand(seat, time);
    Data::record([
        ("seat", seat.name().into()),
        ("concealed", ids(&hand.concealed)),
        ("bonus", ids(&hand.bonus)),
        ("kongs", Data::list(hand.kongs.iter().map(|kong| ids(kong)))),
    ])
}

fn ids(tiles: &[Tile]) -> Data {
    Data::list(tiles.iter().map(|tile| tile.0))
}

fn step(span: &Span) -> Data {
    Data::record([
        ("name", String::from(span.name()).into()),
        ("seat", span.lane().map(String::from).into()),
        ("start", span.start().into()),
        ("end", span.end().into()),
    ])
}
