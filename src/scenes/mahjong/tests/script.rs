use glam::Vec3;

use super::super::layout::{self, FELT_REACH, TILE, Walls};
use super::super::rules::{STACKS, Seat};
use super::*;
use crate::motion::choreography::Span;
use crate::seeded::seeded;

const TOLERANCE: f32 = 1e-3;

fn steps(recorded: &Recorded, seat: Option<Seat>) -> Vec<&Span> {
    let spans = recorded.score.spans().iter();
    spans
        .filter(|span| span.lane() == seat.map(Seat::name))
        .collect()
}

/// The lowest and highest corners of each tile that is at rest.
fn resting_boxes(recorded: &Recorded, time: f64) -> Vec<[Vec3; 2]> {
    let (now, later) = (places(recorded, time), places(recorded, time + 2e-3));
    let resting = now.iter().zip(&later).filter(|(now, later)| now == later);
    let corners = resting.map(|(place, _)| {
        let reach = (place.rotation * TILE / 2.0).abs();
        [place.translation - reach, place.translation + reach]
    });
    corners.collect()
}

fn assert_resting_tiles_are_apart_and_on_the_table(recorded: &Recorded) {
    let step_ends = recorded.score.spans().iter().map(Span::end);
    let throughout = (0..40).map(|index| recorded.score.duration() * f64::from(index) / 40.0);
    for time in step_ends.chain(throughout) {
        let boxes = resting_boxes(recorded, time);
        for (index, [low, high]) in boxes.iter().enumerate() {
            assert!(low.y > -TOLERANCE && low.abs().max(high.abs()).max_element() < FELT_REACH);
            for [other_low, other_high] in &boxes[..index] {
                let shared = high.min(*other_high) - low.max(*other_low);
                assert!(
                    shared.min_element() < TOLERANCE,
                    "two tiles share {shared} at {time} s"
                );
            }
        }
    }
}

#[test]
fn the_board_takes_143_staggers_and_one_flight() {
    let recorded = Recorded::new(&deal(1), PACE).unwrap();
    let table = steps(&recorded, None);
    let names: Vec<_> = table.iter().map(|step| step.name()).collect();
    assert_eq!(names, ["Set up the board", "Form the box", "Open the wall"]);
    assert_eq!((table[0].end(), table[1].start()), (12.15, 12.15));
    assert_eq!(table[1].end(), table[2].start());
}

#[test]
fn the_box_is_two_tiles_high_and_runs_clockwise_from_easts_right() {
    let deal = deal(1);
    let recorded = Recorded::new(&deal, PACE).unwrap();
    let places = places(&recorded, steps(&recorded, None)[1].end());
    let top = |stack: usize| places[deal.shuffle.wall[2 * (stack % STACKS)].id()];
    assert!(top(0).translation.x > 9.0 && top(0).translation.z > 9.0);
    for stack in 0..STACKS {
        let (here, next) = (top(stack).translation, top(stack + 1).translation);
        assert!(here.cross(next).y < 0.0 && here.distance(next) < 1.25 * TILE.x);
        assert!((here.y - 1.5 * TILE.y).abs() < TOLERANCE);
        assert!((top(stack).rotation * Vec3::Y).y < -0.999);
    }
}

#[test]
fn the_loose_tiles_go_on_top_of_the_back_of_the_wall() {
    let deal = built(&[], &[]);
    let recorded = Recorded::new(&deal, PACE).unwrap();
    let places = places(&recorded, steps(&recorded, None)[2].end());
    let loose = [12, 13].map(|place| places[deal.shuffle.wall[place].id()]);
    assert_eq!(
        loose,
        [3, 5].map(|stack| layout::in_wall(stack, 2, Walls::Closed))
    );
}

#[test]
fn the_dice_show_what_was_thrown() {
    for number in 0..12 {
        let deal = deal(number);
        let recorded = Recorded::new(&deal, PACE).unwrap();
        for (marker, throw) in recorded.score.markers().iter().zip(deal.shuffle.throws) {
            for (track, pips) in recorded.pieces.dice.into_iter().zip(throw) {
                let die = recorded.score.at(marker.time()).value(track);
                assert!((die.rotation * layout::die_side(pips) * Vec3::Y).y > 0.999);
            }
        }
    }
}

#[test]
fn each_seat_goes_on_as_soon_as_its_own_thirteenth_tile_lands() {
    let recorded = Recorded::new(&deal(93), PACE).unwrap();
    let ends = SEATS.map(|seat| {
        let steps = steps(&recorded, Some(seat));
        let (names, end) = (steps.iter().map(|step| step.name()), steps[0].end());
        assert!(names.eq(["Deal", "Bonus", "Kongs"]));
        assert_eq!(steps[2].end(), end, "steps with nothing to do take no time");
        assert_eq!(recorded.hand(seat, end - 1e-3).concealed.len(), 12);
        assert_eq!(recorded.hand(seat, end).concealed.len(), 13);
        end
    });
    assert!(ends.is_sorted_by(|earlier, later| earlier < later));
    assert_eq!(recorded.score.duration(), ends[3]);
}

#[test]
fn a_short_hand_returns_to_the_bonus_tiles() {
    let recorded = Recorded::new(&deal(586), PACE).unwrap();
    let names: Vec<_> = steps(&recorded, Some(Seat::West))
        .iter()
        .map(|step| step.name())
        .collect();
    let pass = ["Bonus", "Kongs", "Replace"];
    assert_eq!(names, [&["Deal"], &pass[..], &pass, &pass[..2]].concat());
}

#[test]
fn the_fullest_hand_fits_on_the_table() {
    assert_resting_tiles_are_apart_and_on_the_table(&Recorded::new(&fullest_hand(), PACE).unwrap());
}

#[test]
fn every_time_scales_with_the_stagger_and_the_flight() {
    let duration = |stagger, flight| {
        let recorded = Recorded::new(&deal(2950), Pace { stagger, flight });
        recorded.unwrap().score.duration()
    };
    assert_eq!(duration(0.1, 10.0), 2.0 * duration(0.05, 5.0));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded(144) })]

    #[test]
    fn the_deal_number_alone_decides_the_hands(number: u32, pace in paces()) {
        prop_assert_eq!(final_hands(&deal(number), pace), final_hands(&deal(number), PACE));
    }

    #[test]
    fn resting_tiles_never_overlap(number: u32, pace in paces()) {
        assert_resting_tiles_are_apart_and_on_the_table(&Recorded::new(&deal(number), pace)?);
    }

    #[test]
    fn tiles_leave_the_back_of_the_wall_in_the_order_of_the_rules(number: u32, pace in paces()) {
        let deal = deal(number);
        let recorded = Recorded::new(&deal, pace)?;
        let start = steps(&recorded, None)[2].end();
        let in_wall = places(&recorded, start);
        for index in 0..100 {
            let now = places(&recorded, start + (recorded.score.duration() - start) * f64::from(index) / 99.0);
            let tiles = deal.replacements.iter().flat_map(|draw| &draw.tiles);
            prop_assert!(tiles.map(|tile| now[tile.id()] == in_wall[tile.id()]).is_sorted());
        }
    }
}
