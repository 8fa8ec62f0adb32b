//! Who gets which tile. The rules know nothing of time or of the table's shape.

use super::shuffle::{Shuffle, Throw};
use super::tile::{TILE_COUNT, Tile};

pub(super) const STACKS_PER_SIDE: usize = 18;
pub(super) const STACKS: usize = 4 * STACKS_PER_SIDE;
pub(super) const HAND_SIZE: usize = 13;
/// How many tiles each seat takes in each round of the deal.
const ROUNDS: [usize; 4] = [4, 4, 4, 1];

/// The seats in the order of play, which is anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seat {
    East,
    South,
    West,
    North,
}

pub(super) const SEATS: [Seat; 4] = [Seat::East, Seat::South, Seat::West, Seat::North];

impl Seat {
    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        ["East", "South", "West", "North"][self.index()]
    }

    /// The stack at the right end of this seat's side. Stacks are numbered clockwise.
    pub fn first_stack(self) -> usize {
        (4 - self.index()) % 4 * STACKS_PER_SIDE
    }
}

pub(super) type Kong = [Tile; 4];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Hand {
    pub concealed: Vec<Tile>,
    pub bonus: Vec<Tile>,
    pub kongs: Vec<Kong>,
}

impl Hand {
    /// The concealed flowers and seasons.
    pub fn bonus_to_set_aside(&self) -> Vec<Tile> {
        let concealed = self.concealed.iter().copied();
        concealed.filter(|tile| tile.is_bonus()).collect()
    }

    /// The concealed sets of four identical tiles.
    pub fn kongs_to_set_aside(&self) -> Vec<Kong> {
        let is_first_copy = |tile: &&Tile| !tile.is_bonus() && tile.0.is_multiple_of(4);
        (self.concealed.iter().filter(is_first_copy))
            .map(|first| [0, 1, 2, 3].map(|copy| Tile(first.0 + copy)))
            .filter(|kong| kong.iter().all(|tile| self.concealed.contains(tile)))
            .collect()
    }

    pub fn sort_in(&mut self, tile: Tile) {
        let place = self.concealed.partition_point(|&held| held < tile);
        self.concealed.insert(place, tile);
    }

    pub fn set_aside_bonus(&mut self, tile: Tile) {
        self.concealed.retain(|&held| held != tile);
        self.bonus.push(tile);
    }

    pub fn set_aside_kong(&mut self, kong: Kong) {
        self.concealed.retain(|held| !kong.contains(held));
        self.kongs.push(kong);
    }

    /// How many replacements the hand is owed. A kong counts as three tiles.
    pub fn shortfall(&self) -> usize {
        HAND_SIZE - self.concealed.len() - 3 * self.kongs.len()
    }

    pub fn is_complete(&self) -> bool {
        self.shortfall() == 0
    }
}

/// Tiles that one seat takes from the wall in one go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    pub seat: Seat,
    pub tiles: Vec<Tile>,
}

/// Everything that follows from a shuffle.
pub(super) struct Deal {
    pub shuffle: Shuffle,
    /// The seat that East's throw counts to, which throws second.
    pub opener: Seat,
    /// The stack at which the wall is opened. Its two tiles become the loose tiles.
    pub opening: usize,
    /// From the live end, in order.
    pub draws: Vec<Draw>,
    /// From the back, in order: by seat, round by round.
    pub replacements: Vec<Draw>,
}

impl Deal {
    pub fn new(shuffle: Shuffle) -> Self {
        let [first, second] = shuffle.throws.map(|[a, b]: Throw| a + b);
        let opener = SEATS[(first - 1) % SEATS.len()];
        let opening = (opener.first_stack() + first + second - 1) % STACKS;

        let wall = shuffle.wall;
        let mut live = (2..TILE_COUNT).map(|n| wall[(2 * opening + n) % TILE_COUNT]);
        // Backwards stack by stack from the loose tiles on, but still the top tile first.
        let mut back =
            (0..TILE_COUNT).map(|n| wall[2 * ((opening + STACKS - n / 2) % STACKS) + n % 2]);

        let mut hands: [Hand; 4] = Default::default();
        let mut draws = Vec::new();
        for count in ROUNDS {
            for seat in SEATS {
                draws.push(draw(seat, &mut hands[seat.index()], count, &mut live));
            }
        }
        let replacements = replace(&mut hands, &mut back);
        Self {
            shuffle,
            opener,
            opening,
            draws,
            replacements,
        }
    }

    /// A tile of the wall as it was built. Level 0 is the bottom, and 1 the top.
    pub fn tile_in(&self, stack: usize, level: usize) -> Tile {
        self.shuffle.wall[2 * stack + 1 - level]
    }

    /// The thirteen tiles that a seat takes from the live end.
    pub fn dealt_to(&self, seat: Seat) -> impl Iterator<Item = Tile> {
        let own = self.draws.iter().filter(move |draw| draw.seat == seat);
        own.flat_map(|draw| draw.tiles.iter().copied())
    }
}

/// Goes round the table until every hand is complete. Eight bonus tiles and sixteen kongs are the
/// most that can need replacing, so the back of the wall never meets the live end.
fn replace(hands: &mut [Hand; 4], back: &mut dyn Iterator<Item = Tile>) -> Vec<Draw> {
    let mut replacements = Vec::new();
    loop {
        let drawn_before = replacements.len();
        for (seat, hand) in SEATS.into_iter().zip(hands.iter_mut()) {
            for tile in hand.bonus_to_set_aside() {
                hand.set_aside_bonus(tile);
            }
            for kong in hand.kongs_to_set_aside() {
                hand.set_aside_kong(kong);
            }
            if !hand.is_complete() {
                replacements.push(draw(seat, hand, hand.shortfall(), back));
            }
        }
        if replacements.len() == drawn_before {
            return replacements;
        }
    }
}

fn draw(seat: Seat, hand: &mut Hand, count: usize, end: &mut dyn Iterator<Item = Tile>) -> Draw {
    let tiles: Vec<Tile> = end.take(count).collect();
    hand.concealed.extend(&tiles);
    Draw { seat, tiles }
}
