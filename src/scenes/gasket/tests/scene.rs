use glam::Vec2;

use super::{super::SCENE, open};
use crate::{
    frame::Recording,
    scenes::{Data, Gesture, Params, Value},
};

const MODES: [&str; 7] = [
    "depth=0&cascade=true&labels=true",
    "depth=4&mapping=open&cascade=true&labels=true",
    "mapping=custom&x1=0&y1=1&x2=0&y2=1&cascade=true",
    "dimensions=3&depth=0&tilt=90&labels=true",
    "dimensions=3&depth=3&mapping=opposite&cascade=true&tilt=0",
    "method=chaos",
    "method=chaos&dimensions=3",
];

#[test]
fn the_counts_are_those_of_the_level_on_show() {
    let count = |settings, name| open(settings).state()[name].number();
    assert_eq!(count("depth=0", "triangles"), 1.0);
    assert_eq!(count("depth=4", "triangles"), 81.0);
    // A quarter of the way is at 1.90625 s, and half of it at 2.875 s.
    for (time, triangles) in [
        (0.0, 1),
        (1.0, 3),
        (1.90625, 3),
        (2.0, 9),
        (3.0, 27),
        (5.75, 81),
        (10.5, 3),
    ] {
        let state = open(&format!("depth=4&cascade=true&t={time}")).state();
        assert_eq!(
            state["triangles"].number(),
            f64::from(triangles),
            "at {time} s"
        );
    }
    assert_eq!(count("dimensions=3&depth=7", "tetrahedra"), 16_384.0);
    assert_eq!(count("dimensions=3&depth=2", "triangles"), 64.0);
    assert_eq!(
        count("dimensions=3&depth=4&cascade=true&t=2", "tetrahedra"),
        16.0
    );
}

#[test]
fn the_default_state_has_only_the_released_members() {
    let released = Data::record([("percent", 0.0.into()), ("triangles", 243u32.into())]);
    assert_eq!(open("").state(), released);
}

#[test]
fn a_depth_beyond_the_tetrahedrons_is_kept_for_the_triangle() {
    for settings in ["depth=9&dimensions=3", "dimensions=3&depth=9"] {
        assert_eq!(open(settings).state()["tetrahedra"].number(), 16_384.0);
        let flat_again = open(&format!(
            "{settings}&method=chaos&dimensions=2&method=subdivide"
        ));
        assert_eq!(flat_again.state()["triangles"].number(), 19_683.0);
    }
}

#[test]
fn a_parameter_applies_only_in_its_modes() {
    let applying = |changes: &[(&str, &str)]| {
        let mut params = Params::defaults(SCENE.params);
        for &(name, text) in changes {
            params.set(name, &Value::Text(text.into())).unwrap();
        }
        let applying = SCENE
            .params
            .iter()
            .filter(|param| param.applies_when.is_none_or(|applies| applies(&params)));
        applying
            .skip(2)
            .map(|param| &*param.name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(applying(&[]), "depth mapping palette cascade labels");
    assert_eq!(
        applying(&[("mapping", "custom")]),
        "depth mapping palette cascade labels x1 y1 x2 y2"
    );
    assert_eq!(
        applying(&[("mapping", "custom"), ("depth", "0")]),
        "depth palette labels"
    );
    assert_eq!(
        applying(&[
            ("mapping", "custom"),
            ("method", "chaos"),
            ("dimensions", "3")
        ]),
        "palette seed turn tilt"
    );
}

#[test]
fn every_mode_draws_finite_numbers_without_allocating() {
    for settings in MODES {
        let (mut session, mut frame) = (open(settings), Recording::default());
        let period = session.scene().period();
        let mut play_through = || {
            for step in 0..=24 {
                session
                    .seek(&Value::Number(period * f64::from(step) / 24.0))
                    .unwrap();
                session.draw(&Recording::VIEW, &mut frame);
            }
        };
        play_through();
        assert_eq!(
            allocation_counter::measure(play_through).count_total,
            0,
            "{settings}"
        );
    }
}

#[test]
fn the_tetrahedron_moves_and_orbits_with_no_upload() {
    let mut session = open("dimensions=3&depth=3&mapping=opposite&cascade=true");
    let mut frame = Recording::default();
    session.draw(&Recording::VIEW, &mut frame);
    let uploads = frame.uploads;
    let drag = Gesture::Drag {
        at: Vec2::ZERO,
        by: Vec2::new(10.0, 5.0),
    };
    for _ in 0..20 {
        session.advance(0.3).unwrap();
        session.gesture(drag, &Recording::VIEW).unwrap();
        session.draw(&Recording::VIEW, &mut frame);
    }
    assert_eq!(frame.uploads, uploads);
    // The view is 600 pixels high, and a drag across that is half a turn.
    for (name, expected) in [("turn", 42.0 - 60.0), ("tilt", 14.0 + 30.0)] {
        let Ok(Value::Number(angle)) = session.get(name) else {
            panic!()
        };
        assert!((angle - expected).abs() < 0.01, "{name} is {angle}");
    }
    assert!(!open("").gesture(drag, &Recording::VIEW).unwrap());
}
