use super::super::NAMED_DEALS;
use super::super::rules::{Draw, Seat};
use super::*;
use crate::seeded::seeded;

/// Checks that each of the 144 ids is in exactly one place and that every hand is complete.
fn assert_sound(deal: &Deal) -> [Hand; 4] {
    let hands = final_hands(deal, PACE);
    let drawn = |draws: &[Draw]| draws.iter().map(|draw| draw.tiles.len()).sum::<usize>();
    let mut ids: Vec<Tile> = Vec::new();
    for hand in &hands {
        assert_eq!(hand.concealed.len() + 3 * hand.kongs.len(), 13);
        for tile in &hand.concealed {
            let alike = hand
                .concealed
                .iter()
                .filter(|other| other.face() == tile.face());
            assert!(tile.0 < 136 && alike.count() < 4, "{hand:?}");
        }
        assert!(hand.bonus.iter().all(|tile| tile.0 >= 136));
        assert!(
            hand.kongs
                .iter()
                .all(|kong| kong.iter().all(|tile| tile.face() == kong[0].face()))
        );
        ids.extend(
            hand.concealed
                .iter()
                .chain(&hand.bonus)
                .chain(hand.kongs.as_flattened()),
        );
    }
    // What is left is one stretch of the wall. An odd draw at the back leaves a bottom tile.
    let (live, back) = (drawn(&deal.draws), drawn(&deal.replacements));
    let mut left: Vec<Tile> = deal.shuffle.wall.into();
    left.rotate_left(2 * (deal.opening + 1) % 144);
    left.chunks_mut(2)
        .skip(live / 2)
        .for_each(<[Tile]>::reverse);
    ids.extend(&left[live..144 - back]);
    ids.sort();
    assert_eq!(ids, Tile::all());
    hands
}

fn ids(tiles: &[Tile]) -> Vec<u8> {
    tiles.iter().map(|tile| tile.0).collect()
}

fn turns(deal: &Deal) -> [usize; 4] {
    SEATS.map(|seat| {
        deal.replacements
            .iter()
            .filter(|draw| draw.seat == seat)
            .count()
    })
}

#[test]
fn the_set_has_108_suit_tiles_16_winds_12_dragons_4_flowers_and_4_seasons() {
    let names = Tile::all().map(|tile| tile.face().name());
    let count = |prefix| names.iter().filter(|name| name.starts_with(prefix)).count();
    let families = [
        "dots",
        "bamboo",
        "characters",
        "wind",
        "dragon",
        "flower",
        "season",
    ];
    assert_eq!(families.map(count), [36, 36, 36, 16, 12, 4, 4]);
    for (tile, name) in Tile::all().iter().zip(&names) {
        let alike = names.iter().filter(|other| *other == name).count();
        assert_eq!(alike, if tile.is_bonus() { 1 } else { 4 });
    }
}

/// The values come from a separate implementation of PCG-XSH-RR 64/32 in Python, which gives the
/// reference's 0xa15c02b7 first for state 42 and stream 54.
#[test]
fn deal_numbers_keep_their_meaning() {
    for (number, first, checksum, throws) in [
        (0, [90, 37, 79, 32, 113, 43], 734_026, [[6, 5], [2, 3]]),
        (2950, [35, 121, 38, 9, 20, 120], 801_354, [[3, 1], [1, 4]]),
        (
            u32::MAX,
            [64, 73, 100, 20, 138, 75],
            737_857,
            [[3, 6], [4, 5]],
        ),
    ] {
        let shuffle = Shuffle::new(number);
        let weighted = (1..)
            .zip(shuffle.wall)
            .map(|(place, tile)| place * tile.id());
        assert_eq!(ids(&shuffle.wall[..6]), first);
        assert_eq!(
            (weighted.sum::<usize>(), shuffle.throws),
            (checksum, throws)
        );
    }
    let [mut east, ..] = final_hands(&deal(2950), PACE);
    east.concealed.sort();
    assert_eq!(
        ids(&east.concealed),
        [4, 15, 40, 43, 48, 56, 72, 123, 125, 131]
    );
    assert_eq!(ids(east.kongs.as_flattened()), [100, 101, 102, 103]);
}

#[test]
fn the_dice_count_seats_anticlockwise_and_stacks_clockwise() {
    for (throws, opener, opening) in [
        ([[2, 3], [1, 1]], Seat::East, 6),
        ([[1, 1], [1, 1]], Seat::South, 54 + 3),
        ([[1, 2], [6, 6]], Seat::West, 36 + 14),
        // Past the eighteenth stack, the count goes on into the side to the left.
        ([[6, 6], [6, 6]], Seat::North, 36 + 5),
        ([[5, 5], [4, 5]], Seat::South, 0),
    ] {
        let deal = Deal::new(Shuffle {
            wall: Tile::all(),
            throws,
        });
        assert_eq!((deal.opener, deal.opening), (opener, opening));
    }
}

#[test]
fn tiles_are_dealt_clockwise_in_three_rounds_of_four_and_one_of_one() {
    let throws = [[2, 3], [1, 1]];
    let deal = Deal::new(Shuffle {
        wall: Tile::all(),
        throws,
    });
    let south: Vec<_> = deal.dealt_to(Seat::South).collect();
    assert_eq!(
        ids(&south),
        [18, 19, 20, 21, 34, 35, 36, 37, 50, 51, 52, 53, 63]
    );
}

#[test]
fn a_flower_is_replaced_from_the_back_and_the_live_end_is_untouched() {
    let deal = built(&[136], &[135]);
    let loose_top = deal.shuffle.wall[12];
    assert_eq!(
        deal.replacements,
        [Draw {
            seat: Seat::East,
            tiles: vec![loose_top]
        }]
    );
    let hands = assert_sound(&deal);
    assert_eq!(ids(&hands[0].bonus), [136]);
    assert!(hands[0].concealed.contains(&Tile(135)));
    let next_live = deal.shuffle.wall[14 + 52];
    assert!(
        hands
            .iter()
            .all(|hand| !hand.concealed.contains(&next_live))
    );
}

#[test]
fn drawing_goes_on_past_fourteen_replacements() {
    // Each seat is dealt three kongs, and the eight bonus tiles are at the back of the wall.
    let mut wall = Tile::all();
    wall.rotate_right(14);
    let deal = Deal::new(Shuffle {
        wall,
        throws: [[2, 3], [1, 1]],
    });
    let replacements: usize = deal.replacements.iter().map(|draw| draw.tiles.len()).sum();
    assert_eq!(replacements, 20);
    assert_sound(&deal);
}

#[test]
fn one_hand_can_hold_every_bonus_tile_and_four_kongs() {
    let [east, ..] = assert_sound(&fullest_hand());
    assert_eq!(
        (east.concealed.len(), east.bonus.len(), east.kongs.len()),
        (1, 8, 4)
    );
}

#[test]
fn replacements_go_by_seat_round_by_round() {
    let order: Vec<_> = deal(2950)
        .replacements
        .iter()
        .map(|draw| draw.seat)
        .collect();
    assert_eq!(
        order,
        [Seat::East, Seat::West, Seat::North, Seat::East, Seat::East]
    );
}

#[test]
fn each_named_deal_is_the_first_shuffle_of_its_kind() {
    let first = |is_wanted: fn(&Deal) -> bool| (0..).find(|&number| is_wanted(&deal(number)));
    let every_branch = first(|deal| {
        let turns = turns(deal);
        let passers = turns.iter().filter(|&&count| count == 0).count();
        turns[0] >= 3 && passers == 1 && {
            let [east, ..] = final_hands(deal, PACE);
            !east.bonus.is_empty() && !east.kongs.is_empty()
        }
    });
    let no_replacements = first(|deal| deal.replacements.is_empty());
    let kong = first(|deal| (final_hands(deal, PACE).iter()).any(|hand| !hand.kongs.is_empty()));
    let long_loop = first(|deal| turns(deal).iter().any(|&count| count >= 4));
    let found = [
        ("Every branch", every_branch),
        ("No replacements", no_replacements),
        ("A kong", kong),
        ("A long loop", long_loop),
    ];
    assert_eq!(
        found.map(|(name, number)| (name, f64::from(number.unwrap()))),
        NAMED_DEALS
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded(144) })]

    #[test]
    fn each_tile_is_in_one_place_and_every_hand_is_complete(number: u32) {
        assert_sound(&deal(number));
    }
}
