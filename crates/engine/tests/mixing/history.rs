//! Properties whose past is changed or forgotten.

use gasket_motion_engine::{Clip, ClipExt, Easing, Fill, Layer, Property, Takeover, Tween};
use proptest::prelude::*;

use crate::{Outcome, assert_close, seeded};

fn toward(target: f64) -> Layer<f64> {
    Layer::replacing(Tween::to(target, 1.0).unwrap())
}

#[test]
fn a_snapshot_follows_every_change_to_what_came_before_it() -> Outcome {
    let mut x = Property::new(0.0)?;
    let assert_meets_at = |x: &Property<f64>, value| {
        assert_close(x.at(0.4999), value, 0.011);
        assert_eq!(x.at(0.5), value);
    };
    x.play(0.5, toward(0.0), Takeover::SnapshotAndReplace)?;
    assert_meets_at(&x, 0.0);
    let first = x.play(0.0, toward(100.0), Takeover::Replace)?;
    assert_meets_at(&x, 50.0);
    x.set_base(&80.0)?;
    assert_meets_at(&x, 90.0);
    x.set_weight(first, 0.5)?;
    assert_meets_at(&x, 85.0);
    x.remove(first);
    assert_meets_at(&x, 80.0);
    Ok(())
}

#[test]
fn a_snapshot_of_forgotten_layers_keeps_its_value() -> Outcome {
    let mut x = Property::new(0.0)?;
    x.play(0.0, toward(100.0), Takeover::Replace)?;
    x.play(0.5, toward(0.0), Takeover::SnapshotAndReplace)?;
    x.forget_before(0.75);
    x.set_base(&80.0)?;
    assert_eq!(x.at(1.0), 25.0);
    Ok(())
}

#[test]
fn forgetting_frees_only_the_layers_that_have_let_go() -> Outcome {
    let bump = || Tween::new(1.0, 2.0, 1.0).unwrap();
    let mut x = Property::new(0.0)?;
    let held = x.play(0.0, Layer::adding(bump()), Takeover::Compose)?;
    let released = Layer::adding(bump().fill(Fill::Release)?.delay(2.0)?);
    let released = x.play(0.0, released, Takeover::Compose)?;
    let faded = Layer::adding(bump()).animated_weight(Tween::to(0.0, 1.0)?);
    let faded = x.play(1.0, faded, Takeover::Compose)?;
    x.forget_before(4.0);
    assert_eq!((x.at(4.0), x.duration()), (2.0, 3.0));
    assert_eq!(
        [released, faded, held].map(|id| x.remove(id)),
        [false, false, true]
    );
    Ok(())
}

fn play(x: &mut Property<f64>, &(start, kind, releases): &(f64, usize, bool)) {
    let takeovers = [
        Takeover::Replace,
        Takeover::SnapshotAndReplace,
        Takeover::Compose,
        Takeover::CrossFade {
            duration: 1.5,
            easing: Easing::EASE,
        },
    ];
    let fill = if releases { Fill::Release } else { Fill::Hold };
    let layer = Layer::replacing(Tween::by(start + 1.0, 1.0).unwrap().fill(fill).unwrap());
    x.play(start, layer, takeovers[kind].clone()).unwrap();
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn a_property_depends_on_neither_the_order_of_playing_nor_what_was_read_or_forgotten(
        mut layers in prop::collection::vec((0.0..6.0_f64, 0_usize..4, any::<bool>()), 1..12),
        (now, ahead) in (0.0..8.0, 0.0..3.0),
    ) {
        let mut shuffled = Property::new(0.0)?;
        for layer in &layers {
            play(&mut shuffled, layer);
            let _ = shuffled.at(now);
        }
        shuffled.set_base(&0.3)?;
        shuffled.forget_before(now / 2.0);
        shuffled.forget_before(now);

        layers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut ordered = Property::new(0.3)?;
        layers.iter().for_each(|layer| play(&mut ordered, layer));
        prop_assert_eq!(shuffled.at(now + ahead), ordered.at(now + ahead));
    }
}
