use std::f64::consts::{PI, TAU};

use gasket_motion_document::solids::Solids;
use gasket_motion_document::{Document, Playback, Property, Theme, Type};

use super::surface::Surface;
use super::{SolidsPainter, numbers};
use crate::frame::Recording;
use crate::paint::tile::{FACE_COUNT, Face, TILE};

fn solids(shapes: &str) -> Solids {
    let score = r#"{"format":"gasket-motion-score","version":1,"end":"0","tracks":[],"spans":[],"markers":[]}"#;
    let file = format!(
        r#"{{"format":"gasket-motion-document","version":2,"shapes":[{shapes}],"score":{score}}}"#
    );
    Playback::new(Document::from_json(&file).unwrap())
        .solids(Theme::Light)
        .unwrap()
}

fn surface(mesh: &str) -> Surface {
    let (solid, mut surface) = (&solids(mesh).solids[0], Surface::new());
    surface.follow(solid.mesh.as_ref().unwrap(), &solid.colours);
    surface
}

#[test]
fn a_documents_tiles_are_the_painters() {
    let Type::Choice(names) = Property::Face.value_type() else {
        panic!()
    };
    assert_eq!(
        (0..FACE_COUNT)
            .map(|index| Face::from_index(index).name())
            .collect::<Vec<_>>(),
        names
    );
    assert_eq!(TILE, gasket_motion_document::solids::TILE);
}

#[test]
#[cfg(feature = "_documents")]
fn solids_pass_between_the_modules_unchanged() {
    let given = solids(
        r#"{"kind":"tile","face":"wind-west","rotate":30,"opacity":0.5},{"kind":"light","x":2},{"kind":"camera","turn":40,"y":1},
        {"kind":"mesh","points":[0,0,0,1,0,0,0,2,1,1,0,1],"grid":[2,3],"checker":"sky","fill":"gradient(0, red, blue)"},{"kind":"box","width":3}"#,
    );
    assert_eq!(numbers::read(&numbers::write(&given)), given);
}

#[test]
fn a_sphere_is_smooth_across_its_seam_and_its_poles() {
    let point = |index: u32| {
        let (around, down) = (
            TAU * f64::from(index % 25) / 24.0,
            PI * f64::from(index / 25) / 12.0,
        );
        format!(
            "[{},{},{}]",
            down.sin() * around.cos(),
            down.cos(),
            down.sin() * around.sin()
        )
    };
    let points = (0..25 * 13).map(point).collect::<Vec<_>>().join(",");
    let sphere = surface(&format!(
        r#"{{"kind":"mesh","columns":25,"points":[{points}],"fill":"gradient(0, black, white)"}}"#
    ));
    for vertex in &*sphere.vertices {
        assert!(
            vertex.normal.dot(vertex.position).abs() > 0.999,
            "{}",
            vertex.position
        );
        assert!((f32::from(vertex.paint[0]) - 127.5 * (vertex.position.y + 1.0)).abs() < 0.6);
    }
}

#[test]
fn a_missing_point_leaves_out_its_cells() {
    let sheet = surface(
        r#"{"kind":"mesh","columns":3,"points":[[0,0,0],[1,0,0],null,[0,0,1],[1,0,1],[2,0,1]]}"#,
    );
    assert_eq!(*sheet.indices, [0, 3, 4, 0, 4, 1]);
}

#[test]
fn only_a_translucent_solid_has_a_draw_of_its_own() {
    let draws = |opacity: f64| {
        let solids = solids(&format!(
            r#"{{"kind":"box"}},{{"kind":"sphere","opacity":{opacity}}},{{"kind":"box"}}"#
        ));
        let mut frame = Recording::default();
        SolidsPainter::new(&solids).draw(&solids, &Recording::VIEW, &mut frame);
        frame.draws
    };
    // The shadows, the parts and the ground.
    assert_eq!([1.0, 0.5, 0.0].map(draws), [3, 4, 3]);
}
