//! Moving tiles, checked as turned boxes and far more often than the airspace checks them.

use glam::{Mat3, Vec3};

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
fn deepest(recorded: &Recorded, instants: u32) -> (f32, f64) {
    let (mut worst, mut before) = ((0.0, 0.0), places(recorded, 0.0));
    for instant in 1..=instants {
        let time = recorded.score.duration() * f64::from(instant) / f64::from(instants);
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

#[test]
fn survey() {
    for (stagger, flight) in [(0.05, 5.0), (0.0, 5.0), (0.01, 5.0), (0.2, 3.0), (0.05, 1.0), (0.05, 20.0)] {
        print!("\n{stagger} {flight}:");
        for number in [2950, 93, 7, 1322] {
            let recorded = Recorded::new(&deal(number), Pace { stagger, flight }).unwrap();
            let (d, t) = deepest(&recorded, 1000);
            let top = |a: u32, b: u32| (a..b).flat_map(|i| places(&recorded, recorded.score.duration() * f64::from(i) / 200.0)).map(|p| p.translation.y).fold(0.0, f32::max);
            print!("  {d:.2}@{t:.2}/{:.1} top {:.1} {:.1};", recorded.score.duration(), top(0, 100), top(100, 200));
        }
    }
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn no_tile_flies_through_another(number: u32, pace in paces()) {
        let (depth, time) = deepest(&Recorded::new(&deal(number), pace)?, 600);
        prop_assert!(depth < GRAZE, "{depth} deep at {time} s");
    }
}
