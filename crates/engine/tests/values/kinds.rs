//! Stepped values, whole numbers, lists, and transforms with a scale along each axis.

use gasket_motion_engine::glam::{Quat, Vec3, vec3};
use gasket_motion_engine::{Animatable, BlendGroup, ClipExt, Loop, Stepped, Trs, Tween, constant};

use crate::{Outcome, assert_same_turn, degrees, over};

#[test]
fn a_blend_of_stepped_values_takes_the_heaviest_wherever_it_stands() -> Outcome {
    let values = [
        (Stepped("a"), true, 3_u32),
        (Stepped("b"), false, 20),
        (Stepped("c"), true, 7),
    ];
    for heaviest in 0..3 {
        let mut weights = [0.3; 3];
        weights[heaviest] = 0.4;
        let group = BlendGroup::new(values.map(|value| constant(value, 1.0).unwrap()), &weights)?;
        assert_eq!(
            over((Stepped("input"), false, 0), &group, 0.5),
            values[heaviest]
        );
    }
    Ok(())
}

#[test]
fn sums_leave_a_switch_alone() -> Outcome {
    let nudge = Tween::new((0.0, true), (2.0, true), 1.0)?.additive()?;
    assert_eq!(over((10.0, false), &nudge, 0.5), (11.0, false));
    let blink = Tween::new((0.0, false), (1.0, true), 1.0)?.forever(Loop::Accumulate)?;
    assert_eq!(
        [blink.at(5.25), blink.at(5.75)],
        [(5.25, false), (5.75, true)]
    );
    Ok(())
}

#[test]
fn sprite_frames_each_show_for_an_equal_time_in_either_direction() -> Outcome {
    let forwards = Tween::new(0_usize, 100, 1.0)?.forever(Loop::Cycle)?;
    let backwards = Tween::new(100_u8, 0, 1.0)?;
    for frame in 0..100_u8 {
        for time in [0.0, 0.99].map(|within| (f64::from(frame) + within) / 100.0) {
            assert_eq!(forwards.at(time), usize::from(frame));
            assert_eq!(backwards.at(time), 100 - frame);
        }
    }
    assert_eq!((forwards.at(1.0), backwards.at(1.0)), (0, 0));
    Ok(())
}

#[test]
fn whole_numbers_stop_at_their_bounds_and_arrive_exactly() -> Outcome {
    let wind_up = Tween::new(0_u8, 255, 1.0)?.ease("easeInOutBack".parse()?);
    assert_eq!([wind_up.at(0.2), wind_up.at(0.8)], [0, 255]);
    assert_eq!(Tween::new(1, u64::MAX - 1, 1.0)?.at(1.0), u64::MAX - 1);
    assert_eq!(
        Tween::new(9_u32, 7, 1.0)?
            .forever(Loop::Accumulate)?
            .at(3.5),
        2
    );
    Ok(())
}

#[test]
fn arrays_and_tuples_move_each_element_and_check_each() -> Outcome {
    let tween = Tween::new(
        ([0.0, 10.0], degrees(0.0)),
        ([4.0, 0.0], degrees(90.0)),
        1.0,
    )?;
    let (numbers, turn) = tween.at(0.25);
    assert_eq!(numbers, [1.0, 7.5]);
    assert_same_turn(turn, degrees(22.5));
    assert!(Tween::to((1.0, [0.0, f32::NAN]), 1.0).is_err());
    Ok(())
}

#[test]
fn a_trs_adds_part_by_part_and_accumulates() -> Outcome {
    let step = Trs::new(Vec3::X, degrees(30.0), vec3(2.0, 0.5, -1.0));
    let three = Tween::new(Trs::IDENTITY, step, 1.0)?
        .repeat(Loop::Accumulate, 3)?
        .at(3.0);
    assert_eq!(
        (three.translation, three.scale),
        (Vec3::X * 3.0, vec3(8.0, 0.125, -1.0))
    );
    assert_same_turn(three.rotation, degrees(90.0));
    assert!(
        three
            .apply(Vec3::ONE)
            .abs_diff_eq(vec3(2.875, 8.0, -1.0), 1e-5)
    );
    assert!(
        three
            .to_mat4()
            .transform_point3(Vec3::ONE)
            .abs_diff_eq(vec3(2.875, 8.0, -1.0), 1e-5)
    );

    let mut nothing = Trs::new(Vec3::Y, Quat::from_rotation_x(0.3), vec3(41.0, 0.7, 3.0));
    let whole = nothing;
    nothing.invert();
    nothing.add(&whole);
    assert_eq!(nothing, Trs::IDENTITY);
    Ok(())
}

#[cfg(feature = "mint")]
#[test]
fn mint_types_convert_and_animate() -> Outcome {
    use gasket_motion_engine::mint::{ColumnMatrix4, Point2, Quaternion};

    let slide = Tween::new(Point2::from([0.0, 0.0]), Point2::from([8.0, 4.0]), 1.0)?;
    assert_eq!(
        over([0.0; 2].into(), &slide, 0.25),
        Point2::from([2.0, 1.0])
    );

    let turns = [0.0, 90.0].map(|angle| constant(Quaternion::from(degrees(angle)), 1.0).unwrap());
    let mixed = over(
        Quat::IDENTITY.into(),
        &BlendGroup::new(turns, &[1.0, 1.0])?,
        0.0,
    );
    assert_same_turn(mixed.into(), degrees(45.0));

    let placed = Trs::new(Vec3::Z, degrees(60.0), vec3(1.0, 2.0, 3.0));
    let back = Trs::from(ColumnMatrix4::from(placed));
    assert!(back.to_mat4().abs_diff_eq(placed.to_mat4(), 1e-6));
    Ok(())
}

#[cfg(feature = "mint")]
#[test]
fn a_move_of_one_coordinate_of_a_mint_point_is_kept_as_data() -> Outcome {
    use gasket_motion_engine::choreography::Cast;
    use gasket_motion_engine::mint::{Point2, Quaternion};

    let start = (Point2::from([1.0_f32, 2.0]), Quaternion::from(degrees(0.0)));
    let mut cast = Cast::new();
    let ship = cast.named("ship", start);
    let score = cast.record(async |stage| {
        let climb = stage.tween(stage.field(ship, |ship| &mut ship.0.y), 6.0, 1.0);
        let heading = stage.field(ship, |ship| &mut ship.1);
        let turn = stage.tween(heading, degrees(80.0).into(), 1.0);
        stage.join(climb, turn).await;
    })?;
    let (place, heading) = over(start, &score.to_data(0.001)?.clip("ship", start)?, 0.25);
    assert_eq!(place, Point2::from([1.0, 3.0]));
    assert_same_turn(heading.into(), degrees(20.0));
    Ok(())
}
