//! Random trees of timing, against a model that simply lists where every marker ends up.

use gasket_motion_engine::{
    BlendGroup, BoxedClip, Clip, ClipExt, Fill, Layer, Loop, MotionError, Parallel, Playback,
    Property, Takeover,
};
use proptest::prelude::*;

use crate::{ramp, seeded};

/// The model's unit in seconds. It has no exact float, so that every boundary is rounded.
const UNIT: f64 = 0.1;

#[derive(Clone, Debug)]
enum Tree {
    Marked { length: u32, place: u32 },
    Delay(Box<Tree>, u32),
    Speed(Box<Tree>, f64),
    Reverse(Box<Tree>),
    Release(Box<Tree>),
    Repeat(Box<Tree>, Loop, u32),
    Then(Box<Tree>, Box<Tree>),
    Stagger(Box<Tree>, Box<Tree>, u32),
    Blend(Box<Tree>, Box<Tree>),
    Replace(Box<Tree>, Box<Tree>, u32),
}

/// A clip, with its length and markers in units. Those stay exact, as speeds are powers of two.
struct Modelled {
    clip: BoxedClip<f64>,
    length: f64,
    marks: Vec<f64>,
}

fn modelled(
    clip: impl Clip<Value = f64> + Send + Sync + 'static,
    length: f64,
    marks: impl IntoIterator<Item = f64>,
) -> Modelled {
    Modelled {
        clip: clip.boxed(),
        length,
        marks: marks.into_iter().collect(),
    }
}

fn later(marks: Vec<f64>, by: f64) -> impl Iterator<Item = f64> {
    marks.into_iter().map(move |mark| mark + by)
}

fn build(tree: &Tree) -> Result<Modelled, MotionError> {
    Ok(match tree {
        &Tree::Marked { length, place } => {
            let (length, place) = (f64::from(length), f64::from(place.min(length)));
            modelled(
                ramp(length * UNIT).mark(place * UNIT, "x")?,
                length,
                [place],
            )
        }
        Tree::Delay(a, by) => {
            let (a, by) = (build(a)?, f64::from(*by));
            modelled(a.clip.delay(by * UNIT)?, a.length + by, later(a.marks, by))
        }
        Tree::Speed(a, factor) => {
            let a = build(a)?;
            let marks = a.marks.iter().map(|mark| mark / factor);
            modelled(a.clip.speed(*factor)?, a.length / factor, marks)
        }
        Tree::Reverse(a) => {
            let a = build(a)?;
            let marks = a.marks.iter().map(|mark| a.length - mark);
            modelled(a.clip.reverse()?, a.length, marks)
        }
        Tree::Release(a) => {
            let a = build(a)?;
            modelled(a.clip.fill(Fill::Release)?, a.length, a.marks)
        }
        &Tree::Repeat(ref a, mode, passes) => {
            let (a, mut marks) = (build(a)?, Vec::new());
            for pass in 0..passes {
                let turned = mode == Loop::PingPong && pass > 0;
                for &mark in &a.marks {
                    let back = turned && pass % 2 == 1;
                    let elapsed = if back { a.length - mark } else { mark };
                    if !turned || elapsed > 0.0 {
                        marks.push(f64::from(pass) * a.length + elapsed);
                    }
                }
            }
            let length = a.length * f64::from(passes);
            modelled(a.clip.repeat(mode, passes)?, length, marks)
        }
        Tree::Then(a, b) => {
            let (a, b) = (build(a)?, build(b)?);
            let marks = later(b.marks, a.length).chain(a.marks);
            modelled(a.clip.then(b.clip)?, a.length + b.length, marks)
        }
        Tree::Stagger(a, b, gap) => {
            let (a, b, gap) = (build(a)?, build(b)?, f64::from(*gap));
            let clip = Parallel::staggered([a.clip, b.clip], gap * UNIT)?;
            let marks = later(b.marks, gap).chain(a.marks);
            modelled(clip, a.length.max(gap + b.length), marks)
        }
        Tree::Blend(a, b) => {
            let (a, b) = (build(a)?, build(b)?);
            let clip = BlendGroup::new([a.clip, b.clip], &[1.0, 2.0])?;
            modelled(clip, a.length.max(b.length), [a.marks, b.marks].concat())
        }
        Tree::Replace(a, b, start) => {
            let (a, b, start) = (build(a)?, build(b)?, f64::from(*start));
            let mut property = Property::new(0.0)?;
            property.play(0.0, Layer::replacing(a.clip), Takeover::Compose)?;
            property.play(start * UNIT, Layer::replacing(b.clip), Takeover::Replace)?;
            let heard = a.marks.into_iter().filter(|mark| *mark <= start);
            modelled(
                property,
                start + b.length,
                later(b.marks, start).chain(heard),
            )
        }
    })
}

fn tree() -> impl Strategy<Value = Tree> {
    let leaf = (0..4_u32, 0..4_u32).prop_map(|(length, place)| Tree::Marked { length, place });
    leaf.prop_recursive(5, 24, 2, |inner| {
        let part = || inner.clone().prop_map(Box::new);
        let speed = prop::sample::select(&[0.125, 0.5, 2.0, 8.0][..]);
        let mode = prop::sample::select(&[Loop::Cycle, Loop::PingPong, Loop::Accumulate][..]);
        prop_oneof![
            (part(), 0..3_u32).prop_map(|(a, by)| Tree::Delay(a, by)),
            (part(), speed).prop_map(|(a, factor)| Tree::Speed(a, factor)),
            part().prop_map(Tree::Reverse),
            part().prop_map(Tree::Release),
            (part(), mode, 1..4_u32).prop_map(|(a, mode, passes)| Tree::Repeat(a, mode, passes)),
            (part(), part()).prop_map(|(a, b)| Tree::Then(a, b)),
            (part(), part(), 0..3_u32).prop_map(|(a, b, gap)| Tree::Stagger(a, b, gap)),
            (part(), part()).prop_map(|(a, b)| Tree::Blend(a, b)),
            (part(), part(), 0..4_u32).prop_map(|(a, b, start)| Tree::Replace(a, b, start)),
        ]
    })
}

/// Plays a tree to its end and back in whole units, so that steps often land right on markers.
fn walk(tree: &Tree, stride: u32) -> Result<(), TestCaseError> {
    let Modelled {
        clip,
        length,
        mut marks,
    } = build(tree)?;
    prop_assert!((clip.duration() - length * UNIT).abs() < 1e-9);
    marks.sort_by(f64::total_cmp);
    let mut playback = Playback::new(clip)?;
    for direction in [1.0, -1.0] {
        let mut heard = Vec::new();
        loop {
            let step = playback.advance(direction * f64::from(stride) * UNIT)?;
            heard.extend(step.crossings.iter().map(|mark| mark.time() / UNIT));
            let (finished, mut value) = (step.finished, 0.0);
            playback.sample(&mut value);
            prop_assert!(value.is_finite());
            if finished {
                break;
            }
        }
        let agree = heard.iter().zip(&marks).all(|(a, b)| (a - b).abs() < 1e-9);
        prop_assert!(
            agree && heard.len() == marks.len(),
            "{heard:?} is not {marks:?}"
        );
        marks.reverse();
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_marker_of_any_tree_fires_once_each_way(tree in tree(), stride in 1..4_u32) {
        walk(&tree, stride)?;
    }
}

#[test]
fn a_marker_at_a_takeover_fires_in_a_reversed_property() -> Result<(), TestCaseError> {
    for start in 1..20 {
        let marked = |length, place| Box::new(Tree::Marked { length, place });
        let property = Tree::Replace(marked(start, start), marked(3, 1), start);
        walk(&Tree::Reverse(Box::new(property)), 1)?;
    }
    Ok(())
}
