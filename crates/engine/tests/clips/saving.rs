//! Values and clips through serde.

use std::fmt::Debug;

use gasket_motion_engine::glam::{Quat, Vec3, Vec4};
use gasket_motion_engine::{
    Color, Easing, Interpolation, Key, Keyframes, Loop, MotionPath, Pose, Spring, SpringConfig,
    Stepped, Transform, Trs, Tween,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Outcome, degrees};

#[track_caller]
fn assert_survives<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value, "{text}");
}

#[track_caller]
fn assert_written_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, text: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), text);
    assert_survives(value);
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(text: &str, reason: &str) {
    let message = serde_json::from_str::<T>(text).unwrap_err().to_string();
    assert!(message.contains(reason), "{text}: {message}");
}

#[test]
fn the_written_forms_stay_as_they_are() -> Outcome {
    assert_written_as(
        &Tween::new(0.0, 2.0, 0.5)?.ease(Easing::EASE),
        r#"{"ends":{"between":[0.0,2.0]},"duration":0.5,"easing":"ease"}"#,
    );
    assert_written_as(
        &Keyframes::new(Interpolation::ClosedSpline, [(1.0, Stepped(true))])?,
        r#"{"interpolation":"closed-spline","keys":[{"time":1.0,"value":true,"easing":"linear","tangents":null}]}"#,
    );
    assert_written_as(
        &Spring::new(0.0, 1.0, SpringConfig::default())?.rest_within(0.5)?,
        r#"{"from":0.0,"to":1.0,"velocity":0.0,"config":{"mass":1.0,"stiffness":100.0,"damping":10.0},"rest":0.5}"#,
    );
    assert_written_as(
        &MotionPath::new("M0 0h5".parse()?, 2.0)?,
        r#"{"path":"M0 0h5","duration":2.0,"easing":"linear"}"#,
    );
    assert_written_as(
        &(Pose::identity(1), Color::TRANSPARENT, Loop::PingPong),
        r#"[[{"translation":[0.0,0.0,0.0],"rotation":[0.0,0.0,0.0,1.0],"scale":1.0}],[0.0,0.0,0.0,0.0],"ping-pong"]"#,
    );
    Ok(())
}

#[test]
fn clips_come_back_equal() -> Outcome {
    let easing = Easing::cubic_bezier(0.1 + 0.2, 1.0 / 3.0, 0.7, 1e-30)?;
    assert_survives(&Tween::by(Color::hex(0x123456), 1.0 / 3.0)?.ease(easing));
    assert_survives(&[
        Tween::from(Trs::IDENTITY, 1.0)?,
        Tween::to(Trs::IDENTITY, 0.0)?,
    ]);

    let still = Transform::new(Vec3::ZERO, Quat::from_vec4(Vec4::ZERO), 0.0);
    let key = Key::new(0.0, Transform::IDENTITY)
        .tangents(still, still)
        .ease("outBack(3)".parse()?);
    assert_survives(&Keyframes::<Transform>::new(Interpolation::Hermite, [key])?);

    let turn = Spring::new(Quat::IDENTITY, degrees(90.0), SpringConfig::default())?;
    assert_survives(&turn.retarget(0.3, Quat::from_rotation_x(1.0))?);
    assert_survives(&Spring::new(1.0, 1.0, SpringConfig::default())?);
    Ok(())
}

#[test]
fn what_a_constructor_would_refuse_is_refused_on_reading() {
    assert_refused::<Easing>(r#""steps(0)""#, "1 or more");
    assert_refused::<Tween<f64>>(r#"{"ends":{"to":1},"duration":-1}"#, "a duration must be");
    assert_refused::<Tween<Quat>>(
        r#"{"ends":{"to":[0,0,0,0]},"duration":1}"#,
        "rotation's length",
    );
    assert_refused::<Tween<f64>>(
        r#"{"ends":{"to":1},"duration":1,"eas":""}"#,
        "unknown field",
    );
    assert_refused::<Keyframes<f64>>(r#"{"keys":[]}"#, "at least one key");
    let unsorted = r#"{"keys":[{"time":2,"value":0},{"time":1,"value":0}]}"#;
    assert_refused::<Keyframes<f64>>(unsorted, "in order of time");
    assert_refused::<SpringConfig>(
        r#"{"mass":0,"stiffness":1,"damping":1}"#,
        "the mass must be",
    );
    assert_refused::<Spring<f64>>(r#"{"from":0,"to":1,"rest":-1}"#, "a rest distance");
    assert_refused::<MotionPath>(r#"{"path":"L1 1","duration":1}"#, "invalid path");
    assert_refused::<Color>("[0,0,1]", "length 4");
}
