//! The standard traits that users build on.

use gasket_motion_engine::{Clip, ClipExt, Layer, Property, Sequence, Takeover, Ticks, constant};

use crate::{Outcome, ramp};

#[test]
fn clips_with_hidden_workings_can_be_printed() -> Outcome {
    let chain = ramp(1.5).then(constant(1.0, 2.0)?)?;
    assert!(format!("{chain:?}").contains("Clip { duration: 1.5, .. }"));

    let mut property = Property::new(7.0)?;
    property.play(0.0, Layer::adding(chain), Takeover::Compose)?;
    assert_eq!(
        format!("{property:?}"),
        "Property { base: 7.0, layers: 1, .. }"
    );
    Ok(())
}

#[test]
fn a_constant_can_be_cloned_into_a_list() -> Outcome {
    assert_eq!(Sequence::new(vec![constant(1.0, 2.0)?; 3])?.duration(), 6.0);
    Ok(())
}

#[test]
fn ticks_add_up_in_place_and_saturate() {
    let mut time = Ticks(5);
    time -= Ticks(2);
    assert_eq!(time, Ticks(3));
    time += Ticks(i64::MAX);
    assert_eq!(time, Ticks(i64::MAX));
}
