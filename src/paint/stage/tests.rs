use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use super::*;
use crate::frame::Recording;

const VOLUME: Volume = Volume {
    base: Vec3::new(1.0, 0.0, -2.0),
    radius: 3.0,
    height: 1.0,
};
const SHOT: Shot = Shot {
    camera: Camera {
        subject: VOLUME,
        taper: None,
        yaw: 0.0,
        pitch: 0.6,
        zoom: 1.0,
    },
    light: Light {
        direction: Vec3::ONE,
        casters: VOLUME,
        softness: 0.0,
    },
    ground: Ground {
        colour: Vec3::ONE,
        radius: 5.0,
        footprint: 0.0,
        square: 0.0,
        travelled: 0.0,
    },
};

fn triangles(shape: &Geometry) -> impl Iterator<Item = [geometry::Point; 3]> {
    let corners = |indices: &[u32]| [0, 1, 2].map(|corner| shape.points[indices[corner] as usize]);
    shape.indices.chunks(3).map(corners)
}

#[test]
fn solids_are_closed_and_have_the_volume_of_their_formula() {
    let ball = 4.0 / 3.0 * PI;
    let rounded = 6.0 + 2.0 * 11.0 * 0.5 + PI * 6.0 * 0.25 + ball * 0.125;
    for (shape, expected) in [
        (
            Geometry::ellipsoid(Vec3::new(1.0, 2.0, 3.0), 24),
            6.0 * ball,
        ),
        (
            Geometry::slab(Vec3::new(2.0, 1.0, 3.0), 1.0, 1e-3, 24),
            2.0 + PI,
        ),
        (Geometry::cuboid(Vec3::new(2.0, 3.0, 4.0)), 24.0),
        // Its open side will pass through the origin, where it adds nothing to the sum.
        (Geometry::cuboid(Vec3::new(2.0, 3.0, 4.0)).above(-1.0), 20.0),
        (Geometry::capsule(1.0, 1.0, 2.0, 24), ball + 2.0 * PI),
        (
            Geometry::rounded_box(Vec3::new(2.0, 3.0, 4.0), 0.5, 24),
            rounded,
        ),
    ] {
        // Away from the origin, a hole would change the sum.
        let volume: f32 = triangles(&shape.moved(Vec3::ONE))
            .map(|[a, b, c]| a.position.dot(b.position.cross(c.position)) / 6.0)
            .sum();
        assert!(
            (volume / expected - 1.0).abs() < 0.005,
            "{volume} {expected}"
        );
    }
}

#[test]
fn every_triangle_faces_the_way_its_normals_point() {
    for shape in [
        Geometry::rounded_box(Vec3::ONE, 0.1, 1),
        Geometry::ellipsoid(Vec3::new(1.0, 2.0, 3.0), 3),
        Geometry::capsule(0.5, 0.2, 1.0, 3),
        Geometry::torus(1.0, 0.2, 3),
        Geometry::disc(1.0, 3),
        Geometry::decal(Vec2::ONE, [Vec2::ZERO, Vec2::ONE]),
    ] {
        assert!(!shape.indices.is_empty());
        for [a, b, c] in triangles(&shape) {
            let facing = (b.position - a.position).cross(c.position - a.position);
            assert!(facing.dot(a.normal + b.normal + c.normal) > 0.0);
        }
    }
}

#[test]
fn a_bevelled_box_has_no_wasted_triangle() {
    let faces_edges_and_corners = 6 * 2 + 12 * 2 + 8;
    let shape = Geometry::rounded_box(Vec3::ONE, 0.1, 1);
    assert_eq!(triangles(&shape).count(), faces_edges_and_corners);
}

#[test]
fn the_subject_just_fits_at_any_aspect_ratio_and_angle() {
    for size in [[800.0, 600.0], [360.0, 900.0], [3000.0, 500.0]] {
        for (yaw, pitch) in [(0.0, 0.1), (1.0, 0.8), (-2.5, 1.5)] {
            let camera = Camera {
                yaw,
                pitch,
                ..SHOT.camera
            };
            let (_, projection) = camera.eye_and_projection(size.into());
            let seen = VOLUME
                .rings(&[1.0, 1.0])
                .map(|point| projection.project_point3(point + VOLUME.centre()));
            let reach = seen.fold(Vec3::ZERO, |reach, point| reach.max(point.abs()));
            assert!((reach.x.max(reach.y) - 1.0).abs() < 0.01, "{reach}");
            assert!(reach.z < 1.0);
        }
    }
}

#[test]
fn the_shadow_map_covers_every_caster_and_is_smaller_for_soft_shadows() {
    for (softness, side) in [(0.0, 2048), (0.05, 1024), (0.1, 512), (50.0, 1)] {
        let light = Light {
            softness,
            ..SHOT.light
        };
        assert_eq!(light.side(), side);
        for point in VOLUME.rings(&[1.0, 1.0]) {
            let seen = light.projection().project_point3(point + VOLUME.centre());
            assert!(seen.abs().max_element() <= 1.0001, "{seen}");
        }
    }
}

#[test]
fn cells_are_shaded_under_a_turned_stretched_part_and_nowhere_far_from_it() {
    let mut mesh = Mesh::default();
    let shape = Geometry::ellipsoid(Vec3::splat(0.2), 4).moved(Vec3::X * 0.3);
    mesh.add(0, Paint::new(0, 0.0), &shape);
    let mut stage = Stage::new(mesh, None);
    let (stretch, at) = (Vec3::new(3.0, 1.0, 0.5), VOLUME.centre());
    let placement = Transform::new(at, Quat::from_rotation_y(1.0), 0.8);
    stage.place(0, &placement);
    stage.stretch(0, stretch);
    let shaded = stage.shaded_cells(&SHOT.light);
    for point in &shape.points {
        let world = placement.apply(point.position * stretch);
        let on_ground = world - SHOT.light.direction * world.y;
        assert!(shaded.covers(on_ground), "{on_ground}");
        assert!(!shaded.covers(on_ground + Vec3::X * 2.0), "{on_ground}");
    }
}

#[test]
fn placements_are_uploaded_only_after_a_change() {
    let mut mesh = Mesh::default();
    mesh.add(1, Paint::new(0xff0000, 0.5), &Geometry::disc(1.0, 2));
    let (mut stage, mut frame) = (Stage::new(mesh, None), Recording::default());
    let mut uploads = |at| {
        let before = frame.uploads;
        stage.place(1, &Transform::from_translation(at));
        stage.draw(&SHOT, &Recording::VIEW, &mut frame);
        frame.uploads - before
    };
    uploads(Vec3::X);
    assert_eq!([uploads(Vec3::X), uploads(Vec3::Y)], [0, 1]);
}
