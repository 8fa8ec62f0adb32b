use glam::Vec2;

use super::{
    geometry::{Mapping, Triangle, WHOLE, subdivide},
    mesh::Mesh,
    palette::Palette,
    timing::{self, LEG},
};
use crate::motion::ClipExt;

fn triangles(depth: u32) -> Vec<Triangle> {
    let mut all = Vec::new();
    subdivide(WHOLE, depth, &mut |triangle| all.push(triangle));
    all
}

fn area([a, b, c]: Triangle) -> f64 {
    f64::from((b - a).perp_dot(c - a).abs()) / 2.0
}

fn covers([a, b, c]: Triangle, point: Vec2) -> bool {
    let sides = [(a, b), (b, c), (c, a)];
    sides
        .iter()
        .all(|&(from, to)| (to - from).perp_dot(point - from) >= 0.0)
}

fn mesh(depth: u32, mapping: Mapping, cascade: bool) -> Mesh {
    Mesh::new(depth, mapping, &Palette::new(0), cascade)
}

fn starts(mesh: &Mesh) -> Vec<Triangle> {
    let (triangles, _) = mesh.vertices.as_chunks::<3>();
    let start = |triangle: &[super::mesh::Vertex; 3]| triangle.map(|vertex| vertex.start);
    triangles.iter().map(start).collect()
}

#[test]
fn each_child_is_a_corner_and_the_two_midpoints_beside_it() {
    let [a, b, c] = WHOLE;
    let (ab, bc, ca) = ((a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0);
    assert_eq!(triangles(1), [[a, ab, ca], [b, bc, ab], [c, ca, bc]]);
}

#[test]
fn each_generation_has_three_times_the_triangles_and_three_quarters_of_the_area() {
    for depth in 1..=10 {
        let triangles = triangles(depth);
        assert_eq!(triangles.len(), 3usize.pow(depth));
        let share = triangles.into_iter().map(area).sum::<f64>() / area(WHOLE);
        let expected = 0.75f64.powi(depth as i32);
        assert!((share - expected).abs() < 1e-6, "{share} at depth {depth}");
    }
}

#[test]
fn every_mapping_ends_on_the_gasket_and_keeps_the_outer_corners() {
    for mapping in Mapping::ALL {
        let mesh = mesh(4, mapping, false);
        let ends: Vec<Vec2> = mesh.vertices.iter().map(|vertex| vertex.end).collect();
        assert_eq!(ends, triangles(4).concat());
        let mut corners = mesh.vertices.iter().step_by(3);
        assert!(corners.all(|corner| corner.start == corner.end));
    }
}

#[test]
fn open_starts_as_the_previous_generation() {
    let (opened, previous) = (starts(&mesh(3, Mapping::Open, false)), triangles(2));
    let covered = |triangles: &[Triangle], point| triangles.iter().any(|&t| covers(t, point));
    for index in 0..10_000 {
        // The odd offsets keep the grid off the triangles' edges.
        let cell = Vec2::new((index % 100) as f32 + 0.371, (index / 100) as f32 + 0.113);
        let point = cell / 50.0 - 1.0;
        assert_eq!(covered(&opened, point), covered(&previous, point));
    }
}

#[test]
fn no_two_mappings_start_alike() {
    let pictures = Mapping::ALL.map(|mapping| starts(&mesh(2, mapping, false)).concat());
    for (index, one) in pictures.iter().enumerate() {
        for other in &pictures[..index] {
            let apart = one.iter().zip(other).map(|(a, b)| a.distance(*b));
            assert!(apart.fold(0.0, f32::max) > 0.2);
        }
    }
}

#[test]
fn a_cascade_shows_one_level_after_another() {
    let mesh = mesh(4, Mapping::Open, true);
    for (percent, moving) in [(0.0, 1), (0.24, 1), (0.26, 2), (0.6, 3), (1.0, 4)] {
        let triangles = mesh.visible(percent).len() / 3;
        assert_eq!(triangles, 3usize.pow(moving - 1) + 3usize.pow(moving));
    }
    assert_eq!(mesh.visible(1.0).end, mesh.vertices.len());
}

#[test]
fn percent_goes_up_and_comes_back() {
    let percent = timing::percent().unwrap();
    let week = 52_591.0 * 2.0 * LEG;
    let worked = [
        (0.0, 0.0),
        (0.5, 0.055_022),
        (2.0, 0.266_667),
        (4.0, 0.776_274),
        (LEG, 1.0),
    ];
    for (time, expected) in worked {
        for time in [time, 2.0 * LEG - time, week + time] {
            assert!((percent.at(time) - expected).abs() < 1e-6, "at {time} s");
        }
    }
}

#[test]
fn percent_follows_the_pace_that_it_was_solved_from() {
    let percent = timing::percent().unwrap();
    let steps = 10_000;
    let mut seconds = 0.0;
    for step in 0..steps {
        let middle = (f64::from(step) + 0.5) / f64::from(steps);
        let ms_per_hundredth = 20.0 + 150.0 * (middle - 0.5).abs();
        seconds += ms_per_hundredth / 1000.0 * 100.0 / f64::from(steps);
        let expected = f64::from(step + 1) / f64::from(steps);
        assert!((percent.at(seconds) - expected).abs() < 1e-6);
    }
    assert!((seconds - LEG).abs() < 1e-9);
}
