use glam::{Vec2, vec2};

use crate::frame::Recording;
use crate::paint::tile::FACE_COUNT;
use crate::paint::tile::atlas::{self, Region};
use crate::scenes::{Gesture, Host, Value};
use crate::session::Session;

fn session() -> Session {
    Session::new("mahjong", Host::default()).unwrap()
}

#[test]
fn the_state_is_the_same_however_a_time_is_reached() {
    let mut session = session();
    session.seek(&Value::Number(26.0)).unwrap();
    let sought = session.state();
    for rate in [30, 60, 144] {
        session.seek(&Value::Number(0.0)).unwrap();
        assert_ne!(session.state(), sought);
        for _ in 0..26 * rate {
            session.advance(1.0 / f64::from(rate)).unwrap();
        }
        assert_eq!(session.state(), sought);
    }
}

#[test]
fn drawing_allocates_nothing_and_uploads_only_what_moved() {
    let (mut session, mut frame) = (session(), Recording::default());
    session.draw(&Recording::VIEW, &mut frame);
    let mut uploads = |step| {
        let before = frame.uploads;
        let used = allocation_counter::measure(|| {
            session.advance(step).unwrap();
            session.draw(&Recording::VIEW, &mut frame);
        });
        assert_eq!(used.count_total, 0);
        frame.uploads - before
    };
    assert_eq!(
        [0.0, 1.0, 0.0, 15.0, 100.0, 1.0].map(&mut uploads),
        [0, 1, 0, 1, 1, 0]
    );
}

#[test]
fn dragging_orbits_and_pinching_zooms_within_their_ranges() {
    let mut session = session();
    let mut after = |gesture, name| {
        session.gesture(gesture, &Recording::VIEW).unwrap();
        session.get(name).unwrap()
    };
    let drag = |x, y| Gesture::Drag {
        at: Vec2::ZERO,
        by: vec2(x, y),
    };
    assert_eq!(after(drag(300.0, 0.0), "turn"), Value::Number(-90.0));
    assert_eq!(after(drag(600.0, 0.0), "turn"), Value::Number(90.0));
    assert_eq!(after(drag(0.0, 600.0), "tilt"), Value::Number(90.0));
    assert_eq!(
        after(Gesture::Zoom { factor: 2.0 }, "zoom"),
        Value::Number(2.0)
    );
    assert_eq!(
        after(Gesture::Zoom { factor: 9.0 }, "zoom"),
        Value::Number(4.0)
    );
}

#[test]
fn every_face_is_inked_and_unlike_the_others() {
    let atlas = atlas::paint();
    let pixels: &[[u8; 4]] = bytemuck::cast_slice(atlas.bytes().data);
    let size = vec2(atlas.width as f32, (pixels.len() / atlas.width) as f32);
    let mut seen = Vec::new();
    for index in 0..FACE_COUNT {
        let corners = Region::of_face(index).coordinates();
        let [low, high] = corners.map(|corner| (corner * size).round().as_usizevec2());
        let rows = pixels.chunks(atlas.width).take(high.y).skip(low.y);
        let face: Vec<_> = rows.flat_map(|row| &row[low.x..high.x]).collect();
        let inked = face.iter().filter(|pixel| pixel[3] > 127).count();
        assert!(
            (10..65).contains(&(100 * inked / face.len())),
            "face {index}"
        );
        assert!(!seen.contains(&face), "face {index}");
        seen.push(face);
    }
}

#[test]
fn a_frame_takes_five_draws_and_fewer_than_14_000_triangles() {
    let mut frame = Recording::default();
    session().draw(&Recording::VIEW, &mut frame);
    // The shadow map, the faces, the bare parts, the table top and the ground.
    assert_eq!(frame.draws, 5);
    assert!(frame.vertices / 3 < 14_000, "{}", frame.vertices / 3);
}

#[test]
fn a_rough_frame_has_little_more_than_half_the_triangles() {
    let [full, rough] = [false, true].map(|rough| {
        let mut frame = Recording::default();
        frame.is_rough = rough;
        session().draw(&Recording::VIEW, &mut frame);
        frame.vertices
    });
    assert!(rough < full * 11 / 20, "{rough} of {full}");
}
