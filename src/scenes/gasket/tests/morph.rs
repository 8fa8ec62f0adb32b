use glam::{Vec2, Vec3};
use proptest::prelude::*;

use super::super::{
    geometry::{FACES, TETRAHEDRON, TRIANGLE, Triangle, middle, subdivide, subdivide_solid},
    mapping::Mapping,
    mesh::{Mesh, Vertex},
    morph::Morph,
};
use crate::seeded::seeded;

fn triangles(depth: u32) -> Vec<Triangle> {
    let mut all = Vec::new();
    subdivide(TRIANGLE, depth, &mut |triangle| all.push(triangle));
    all
}

fn area([a, b, c]: Triangle) -> f64 {
    f64::from((b - a).cross(c - a).length()) / 2.0
}

fn covers([a, b, c]: Triangle, point: Vec3) -> bool {
    let sides = [(a, b), (b, c), (c, a)];
    sides
        .iter()
        .all(|&(from, to)| (to - from).cross(point - from).z >= 0.0)
}

fn mesh(depth: u32, mapping: Mapping, cascade: bool) -> Mesh {
    Mesh::new(Morph {
        corners: 3,
        depth,
        mapping,
        cascade,
    })
}

fn starts(mesh: &Mesh) -> Vec<Triangle> {
    let (triangles, _) = mesh.vertices.as_chunks::<3>();
    let start = |triangle: &[Vertex; 3]| triangle.map(|vertex| vertex.start);
    triangles.iter().map(start).collect()
}

#[test]
fn each_child_is_a_corner_and_the_two_midpoints_beside_it() {
    let [a, b, c] = TRIANGLE;
    let (ab, bc, ca) = ((a + b) / 2.0, (b + c) / 2.0, (c + a) / 2.0);
    assert_eq!(triangles(1), [[a, ab, ca], [b, bc, ab], [c, ca, bc]]);
}

#[test]
fn each_generation_has_three_times_the_triangles_and_three_quarters_of_the_area() {
    for depth in 0..=10 {
        let triangles = triangles(depth);
        assert_eq!(triangles.len(), 3usize.pow(depth));
        let share = triangles.into_iter().map(area).sum::<f64>() / area(TRIANGLE);
        let expected = 0.75f64.powi(depth as i32);
        assert!((share - expected).abs() < 1e-6, "{share} at depth {depth}");
    }
}

#[test]
fn every_mapping_ends_on_the_gasket_and_keeps_the_outer_corners() {
    for mapping in Mapping::BUILT_IN {
        let mesh = mesh(4, mapping, false);
        let ends: Vec<Vec3> = mesh.vertices.iter().map(|vertex| vertex.end).collect();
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
        let point = (cell / 50.0 - 1.0).extend(0.0);
        assert_eq!(covered(&opened, point), covered(&previous, point));
    }
}

#[test]
fn no_two_mappings_start_alike() {
    let pictures = Mapping::BUILT_IN.map(|mapping| starts(&mesh(2, mapping, false)).concat());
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
        let triangles = mesh.pose(percent).vertices.len() / 3;
        assert_eq!(triangles, 3usize.pow(moving - 1) + 3usize.pow(moving));
    }
    assert_eq!(mesh.pose(1.0).vertices.end, mesh.vertices.len());
}

#[test]
fn each_generation_of_tetrahedra_has_half_the_volume_and_faces_outward() {
    let volume = |[a, b, c, d]: [Vec3; 4]| f64::from((b - a).cross(c - a).dot(a - d));
    for depth in 0..=5 {
        let (mut count, mut total) = (0, 0.0);
        subdivide_solid(TETRAHEDRON, depth, &mut |cell| {
            (count, total) = (count + 1, total + volume(cell));
            for [a, b, c] in FACES.map(|face| face.map(|corner| cell[corner as usize])) {
                assert!((b - a).cross(c - a).dot(a - middle(&cell)) > 0.0);
            }
        });
        assert_eq!(count, 4usize.pow(depth));
        assert!((total / volume(TETRAHEDRON) - 0.5f64.powi(depth as i32)).abs() < 1e-5);
    }
}

#[test]
fn a_custom_mapping_with_the_points_of_another_is_that_mapping() {
    let alike = |one: &Mesh, other: &Mesh| {
        let mut pairs = one.vertices.iter().zip(other.vertices.iter());
        pairs.all(|(a, b)| a.start.abs_diff_eq(b.start, 1e-5))
    };
    let pairs = [
        (3, Mapping::Open),
        (3, Mapping::Twist),
        (4, Mapping::Grow),
        (4, Mapping::Opposite),
    ];
    for (corners, mapping) in pairs {
        let top = starts(&mesh(1, mapping, false))[0];
        let custom = Mapping::custom([top[1].truncate(), top[2].truncate()]);
        let meshes = [mapping, custom].map(|mapping| {
            Mesh::new(Morph {
                corners,
                depth: 3,
                mapping,
                cascade: false,
            })
        });
        assert!(alike(&meshes[0], &meshes[1]), "{mapping:?}");
    }
}

#[test]
fn growing_cells_are_never_too_small_to_see() {
    // On a figure 600 pixels wide, that is a pixel.
    let least = area(TRIANGLE) / 600.0 / 600.0;
    for mapping in [
        Mapping::Grow,
        Mapping::Opposite,
        Mapping::custom([Vec2::Y; 2]),
    ] {
        for depth in [1, 7, 10] {
            let mesh = mesh(depth, mapping, false);
            for pose in (0..=100).map(|step| mesh.pose(f64::from(step) / 100.0)) {
                assert!(
                    area(mesh.first_cell(depth, pose.progress)) > least,
                    "{mapping:?} at depth {depth}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_outline_reaches_as_far_as_every_vertex(
        corners in 3..=4usize,
        depth in 0..=4u32,
        choice in 0..7usize,
        points in any::<[[i8; 2]; 2]>(),
        progress in 0.0..=1f32,
        direction in any::<[i8; 3]>(),
    ) {
        let custom = Mapping::custom(points.map(|point| Vec2::from(point.map(f32::from)) / 32.0));
        let mapping = Mapping::BUILT_IN.get(choice).copied().unwrap_or(custom);
        let mesh = Mesh::new(Morph { corners, depth, mapping, cascade: false });
        let reach = |point: Vec3| point.dot(direction.map(f32::from).into()) / 128.0;
        let all = mesh.vertices.iter().map(|vertex| reach(vertex.start.lerp(vertex.end, progress)));
        let outline = mesh.outline(depth, progress).map(reach);
        prop_assert!((all.fold(f32::MIN, f32::max) - outline.fold(f32::MIN, f32::max)).abs() < 1e-4);
    }
}
