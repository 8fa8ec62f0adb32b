use std::collections::HashSet;

use glam::Vec3;

use super::{
    super::{
        geometry::{TETRAHEDRON, TRIANGLE},
        walk::Walk,
    },
    open,
};

/// The cell of `level` that holds `point`: its share of each corner, in whole steps of that level.
fn cell(whole: &[Vec3], point: Vec3, level: u32) -> Vec<u32> {
    let count = whole.len() as f32;
    let share = |corner: &Vec3| (1.0 + (count - 1.0) * point.dot(*corner)) / count;
    whole
        .iter()
        .map(|corner| (share(corner) * (1 << level) as f32) as u32)
        .collect()
}

#[test]
fn every_jump_goes_half_way_to_a_corner_and_each_corner_is_as_likely() {
    for whole in [&TRIANGLE[..], &TETRAHEDRON] {
        let walk = Walk::new(whole, 7);
        let mut picks = vec![0.0; whole.len()];
        for jump in walk.path.windows(2) {
            let aim = 2.0 * jump[1] - jump[0];
            picks[whole
                .iter()
                .position(|corner| corner.distance(aim) < 1e-5)
                .unwrap()] += 1.0;
        }
        // Five standard deviations.
        let fair = 200_000.0 / whole.len() as f64;
        assert!(
            picks.iter().all(|count| (count - fair).abs() < 1100.0),
            "{picks:?}"
        );
    }
}

#[test]
fn no_point_lies_in_a_hole_and_one_is_drawn_in_each_cell_that_has_any() {
    for whole in [&TRIANGLE[..], &TETRAHEDRON] {
        let (walk, level, count) = (Walk::new(whole, 3), 4, 150);
        let cell_of = |point: usize| cell(whole, walk.path[point], level);
        let cells: HashSet<_> = (1..=count).map(cell_of).collect();
        let drawn = walk.showing(count, level);
        assert_eq!(drawn.len(), cells.len());
        for shares in cells {
            // In the gasket each binary digit belongs to one corner alone.
            assert_eq!(
                shares.iter().fold(0, |all, share| all | share),
                shares.iter().sum::<u32>()
            );
        }
        assert_eq!(walk.showing(200_000, level).len(), whole.len().pow(level));
    }
}

#[test]
fn a_seed_names_one_game() {
    let path = |seed| Walk::new(&TRIANGLE, seed).path[..40].to_vec();
    assert_eq!(path(5), path(5));
    assert_ne!(path(5), path(6));
}

#[test]
fn the_game_starts_slowly_quickens_and_ends_on_200_000_points() {
    let points = |time: f64| open(&format!("method=chaos&t={time}")).state()["points"].number();
    let period = open("method=chaos").scene().period();
    assert_eq!([0.0, 1.3, 2.6, 3.9].map(points), [0.0, 1.0, 2.0, 3.0]);
    let counts = [0.25, 0.5, 0.75, 1.0].map(|share| points(share * period));
    assert!(
        counts.windows(2).all(|pair| pair[1] > 10.0 * pair[0]),
        "{counts:?}"
    );
    assert_eq!([counts[3], points(2.0 * period)], [200_000.0; 2]);
}
