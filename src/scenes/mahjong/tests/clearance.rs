//! Moving tiles, checked as turned boxes and far more often than the airspace checks them.

use glam::{Mat3, Vec3};

use super::super::NAMED_DEALS;
use super::super::layout::TILE;
use super::*;
use crate::motion::Transform;

/// How far one tile may cut into another: their bevels hide this much.
const GRAZE: f32 = 0.1;

/// The least distance that would part two tiles, by the separating axis theorem.
fn depth(a: &Transform, b: &Transform) -> f32 {
    let [first, second] = [a, b].map(|place| Mat3::from_quat(place.rotation));
    let [own, other] = [first, second].map(|turn| [turn.x_axis, turn.y_axis, turn.z_axis]);
    let crossed = own.iter().flat_map(|x| other.map(|y| x.cross(y)));
    let axes = own.into_iter().chain(other).chain(crossed);
    let shared = axes.filter(|axis| axis.length() > 1e-3).map(|axis| {
        let axis = axis.normalize();
        let reach = |turn: Mat3| (turn.transpose() * axis).abs().dot(TILE / 2.0);
        reach(first) + reach(second) - (a.translation - b.translation).dot(axis).abs()
    });
    shared.fold(f32::INFINITY, f32::min)
}

/// The deepest that any tile goes into another, and when.
fn deepest(recorded: &Recorded, [start, end]: [f64; 2], instants: u32) -> (f32, f64) {
    let (mut worst, mut before) = ((0.0, 0.0), places(recorded, start));
    for instant in 1..=instants {
        let time = start + (end - start) * f64::from(instant) / f64::from(instants);
        let now = places(recorded, time);
        for id in (0..now.len()).filter(|&id| now[id] != before[id]) {
            for (other_id, other) in now.iter().enumerate() {
                let is_near = now[id].translation.distance(other.translation) < TILE.length();
                if is_near && other_id != id && depth(&now[id], other) > worst.0 {
                    worst = (depth(&now[id], other), time);
                }
            }
        }
        before = now;
    }
    worst
}

#[test]
fn the_measure_of_depth_sees_a_turned_tile_cut_into_another() {
    let beside = Transform::from_translation(Vec3::X * 1.05);
    assert!((depth(&Transform::IDENTITY, &beside) + 0.05).abs() < 1e-5);
    let turned = Transform::from_rotation(glam::Quat::from_rotation_y(90_f32.to_radians()));
    assert!((depth(&turned, &beside) - (0.67 + 0.5 - 1.05)).abs() < 1e-5);
}

/// The paths into the wall are the same in every deal, and only the ratio of the two times matters.
#[test]
fn no_tile_meets_another_on_its_way_into_the_wall() {
    for stagger in [0.0, 0.01, 0.05, 0.3] {
        let recorded = Recorded::new(&deal(1), Pace { stagger, ..PACE }).unwrap();
        let (depth, time) = deepest(&recorded, [0.0, recorded.score.spans()[1].end()], 150);
        assert!(
            depth < 1e-3,
            "{depth} deep at {time} s of stagger {stagger}"
        );
    }
}

fn assert_carried_tiles_are_clear(number: u32, pace: Pace) {
    let recorded = Recorded::new(&deal(number), pace).unwrap();
    let times = [recorded.score.spans()[2].start(), recorded.score.duration()];
    let (depth, time) = deepest(&recorded, times, 1000);
    assert!(depth < GRAZE, "{depth} deep at {time} s of deal {number}");
}

#[test]
fn no_tile_flies_through_another_in_the_named_deals() {
    for &(_, number) in NAMED_DEALS {
        for stagger in [0.0, PACE.stagger] {
            assert_carried_tiles_are_clear(number as u32, Pace { stagger, ..PACE });
        }
    }
}

/// Among the first 400 deals, these are the ones in which some tile finds no route that is wholly free.
#[test]
fn the_most_crowded_deals_are_clear_too() {
    for number in [98, 119, 133, 161, 216, 217, 304, 328] {
        assert_carried_tiles_are_clear(number, PACE);
    }
}
