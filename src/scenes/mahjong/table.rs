//! The pieces on the table while the script runs, and the moves that it can ask of them.

use std::cell::{Cell, RefCell};

use glam::Vec3;

use super::airspace::Airspace;
use super::flight::{Flight, Roll, Turn};
use super::layout::{self, Start, TILE, Walls};
use super::rules::{Deal, Draw, Hand, Seat};
use super::tile::{TILE_COUNT, Tile};
use crate::motion::choreography::{Cue, Stage, Track};
use crate::motion::{Easing, Transform};

/// For each ring, from the outermost: far enough apart for tiles to turn over one above another.
const LAUNCH_ARCS: [f32; 4] = [2.4, 4.2, 6.0, 7.8];
/// High enough to pass over a tile that has just begun to rise from the wall.
const CARRY_ARC: f32 = 4.8;

/// The two times, in seconds, that all others are scaled from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// Between one tile and the next, as the board is set up.
    pub stagger: f64,
    /// One tile's flight into the wall.
    pub flight: f64,
}

impl Pace {
    /// Between one turn and the next.
    pub fn turn(self) -> f64 {
        4.0 * self.beat()
    }

    /// Between the tiles of one turn. It is never zero, so a tile can leave before the one under it.
    pub fn beat(self) -> f64 {
        self.stagger + 0.02 * self.flight
    }

    fn short_move(self) -> f64 {
        0.24 * self.flight
    }
}

/// The tracks of everything that moves.
pub(super) struct Pieces {
    pub tiles: [Track<Transform>; TILE_COUNT],
    pub dice: [Track<Transform>; 2],
}

/// Each state of a hand, from the time given.
pub(super) type History = Vec<(f64, Hand)>;

pub(super) fn latest(history: &[(f64, Hand)]) -> Hand {
    history
        .last()
        .map(|change| change.1.clone())
        .unwrap_or_default()
}

pub(super) struct Table<'a> {
    pub stage: &'a Stage,
    pub deal: &'a Deal,
    pub pace: Pace,
    pieces: &'a Pieces,
    hands: &'a RefCell<[History; 4]>,
    airspace: RefCell<Airspace>,
    /// For each of the deal's replacements, given once its tiles have left the wall.
    turns: Vec<Cue>,
    /// Where each seat looks for its next one.
    next_turns: [Cell<usize>; 4],
}

impl<'a> Table<'a> {
    pub fn new(
        stage: &'a Stage,
        deal: &'a Deal,
        pace: Pace,
        pieces: &'a Pieces,
        hands: &'a RefCell<[History; 4]>,
    ) -> Self {
        Self {
            stage,
            deal,
            pace,
            pieces,
            hands,
            airspace: RefCell::new(Airspace::new()),
            turns: deal.replacements.iter().map(|_| stage.cue()).collect(),
            next_turns: Default::default(),
        }
    }

    pub fn hand(&self, seat: Seat) -> Hand {
        latest(&self.hands.borrow()[seat.index()])
    }

    pub fn change_hand(&self, seat: Seat, change: impl FnOnce(&mut Hand)) {
        let mut hand = self.hand(seat);
        change(&mut hand);
        self.hands.borrow_mut()[seat.index()].push((self.stage.now(), hand));
    }

    pub fn place_of(&self, tile: Tile) -> Transform {
        self.stage.value(self.pieces.tiles[tile.id()])
    }

    /// The long flight into the wall. Each ring flies over the ones outside it.
    pub async fn launch(&self, start: Start) {
        let tile = self.deal.tile_in(start.stack, start.level);
        let to = layout::in_wall(start.stack, start.level, Walls::Apart);
        let flight = Flight {
            turn: Turn::Somersault,
            ..Flight::new(to, LAUNCH_ARCS[start.ring], self.pace.flight)
        };
        self.stage.play(self.pieces.tiles[tile.id()], flight).await;
    }

    /// A short flight, by a route that is clear of the others.
    pub async fn carry(&self, tile: Tile, to: Transform) {
        let from = self.place_of(tile);
        let across = from.rotation * Vec3::Z * 1.3 * TILE.z;
        let mut flight = Flight::new(to, CARRY_ARC, self.pace.short_move());
        flight.detour.step_out = across * across.dot(to.translation - from.translation).signum();
        let now = self.stage.now();
        self.airspace.borrow_mut().book(from, &mut flight, now);
        self.stage.play(self.pieces.tiles[tile.id()], flight).await;
    }

    pub async fn slide(&self, tile: Tile, to: Transform) {
        let (track, seconds) = (self.pieces.tiles[tile.id()], 0.6 * self.pace.short_move());
        let slide = self.stage.tween(track, to, seconds);
        slide.ease(Easing::EASE_IN_OUT).await;
    }

    /// Picks the dice up, rolls them, and leaves a moment to read them.
    pub async fn throw_dice(&self, seat: Seat, throw: usize) {
        let (stage, seconds) = (self.stage, self.pace.short_move());
        let pips = self.deal.shuffle.throws[throw];
        let rolls = [0, 1].map(async |die| {
            let track = self.pieces.dice[die];
            let held = Transform {
                translation: layout::die_held(seat, die),
                ..stage.value(track)
            };
            // At different heights, since their ways may cross.
            let pick_up = Flight::new(held, [0.5, 2.5][die], 0.5 * seconds);
            stage.play(track, pick_up).await;
            let to = layout::die_thrown(seat, die, pips[die]);
            let seconds = [0.9, 1.0][die] * seconds;
            stage.play(track, Roll { to, seconds }).await;
        });
        stage.all(rolls).await;
        stage.mark(format!("{} throws {} + {}", seat.name(), pips[0], pips[1]));
        stage.wait(0.4 * seconds).await;
    }

    /// Waits until the seat is next at the back of the wall. Gives what it draws there, and the
    /// cue for the seat after it.
    pub async fn turn_at_the_back(&self, seat: Seat) -> (&Draw, &Cue) {
        let (draws, next) = (&self.deal.replacements, &self.next_turns[seat.index()]);
        let turn = (next.get()..draws.len()).find(|&turn| draws[turn].seat == seat);
        let turn = turn.expect("the rules give a short hand another turn");
        next.set(turn + 1);
        if let Some(previous) = self.turns[..turn].last() {
            previous.given().await;
        }
        (&draws[turn], &self.turns[turn])
    }
}
