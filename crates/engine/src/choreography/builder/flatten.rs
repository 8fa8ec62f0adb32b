//! Splits a track of any type into tracks of data, and finds the closed-set form of each move.

use std::any::{Any, TypeId};
use std::fmt::Display;
use std::ops::Range;

use glam::{DVec4, Quat};

use super::bake::bake;
use crate::choreography::error::DataError;
use crate::choreography::score::clip_move::{AnyMove, ClipMove};
use crate::choreography::score::clip_track::{ClipTrack, bytes_of, overlap};
use crate::choreography::score::data::fields::{Datum, each_leaf, leaf_names};
use crate::choreography::score::data::flat::{FlatKey, FlatMotion, FlatMove, FlatTrack};
use crate::choreography::score::data::value::Kind;
use crate::choreography::score::timing::{ReadTime, Timing};
use crate::{Animatable, Clip, Easing, FieldVisitor, Interpolation, Keyframes, Spring, Tween};

/// More than a number differs by between `f32` and `f64`.
const ROUNDING_SHARE: f64 = 1e-3;

/// Finds the exact form of a move for each leaf of its value, if it has one.
type Recognise = fn(&dyn AnyMove) -> Option<Vec<FlatMotion>>;

/// A value or one of its fields, at any depth.
struct Node {
    bytes: Range<usize>,
    of_type: TypeId,
    leaves: Range<usize>,
    recognise: Recognise,
}

/// The nodes of a value, the whole of it last, and its leaves.
#[derive(Default)]
struct Layout {
    nodes: Vec<Node>,
    leaves: Vec<LeafFacts>,
}

struct LeafFacts {
    bytes: Range<usize>,
    kind: Kind,
    counts: bool,
}

impl FieldVisitor for Layout {
    fn field<T: Animatable>(&mut self, _: &dyn Display, value: &mut T) {
        let first = self.leaves.len();
        if !value.visit_fields(self) {
            each_leaf(value, &mut |leaf| {
                let (bytes, kind, counts) = (bytes_of(leaf), leaf.kind(), leaf.counts());
                self.leaves.push(LeafFacts {
                    bytes,
                    kind,
                    counts,
                });
            });
        }
        self.nodes.push(Node {
            bytes: bytes_of(value),
            of_type: TypeId::of::<T>(),
            leaves: first..self.leaves.len(),
            recognise: recognise::<T>,
        });
    }
}

/// A move of a leaf, with its exact form if it has one.
type Touch<'a> = (&'a dyn AnyMove, Option<FlatMotion>);

pub fn flatten<T: Animatable>(
    track: &ClipTrack,
    name: &str,
    tolerance: f64,
) -> Result<Vec<FlatTrack>, DataError> {
    let whole = track.typed::<T>();
    let mut initial = whole.initial.clone();
    let names = leaf_names(name, &mut initial)?;
    let mut layout = Layout::default();
    layout.field(&"", &mut initial);
    let places = track
        .fields()
        .iter()
        .map(|field| (bytes_of((field.select)(&mut initial)), field.of_type));
    let places: Vec<_> = places.collect();
    let moves = whole.moves.iter().map(|it| it as &dyn AnyMove);
    let read = |time| leaves_of(&track.value::<T>(None, time));
    let touches = layout.touches(track, moves.collect(), &places);

    let leaves = names
        .into_iter()
        .zip(leaves_of(&initial))
        .zip(touches)
        .enumerate();
    let flat = leaves.map(|(index, ((name, initial), touches))| {
        let kind = layout.leaves[index].kind;
        match flat_moves(kind, touches, tolerance, &|time| {
            read(time).swap_remove(index)
        }) {
            Ok(moves) => Ok(FlatTrack {
                name,
                kind,
                initial,
                moves,
            }),
            Err(time) => Err(DataError::TooIntricate { track: name, time }),
        }
    });
    flat.collect()
}

impl Layout {
    /// The moves of each leaf, in order. `places` has the bytes and the type of each field.
    fn touches<'a>(
        &self,
        track: &'a ClipTrack,
        mut moves: Vec<&'a dyn AnyMove>,
        places: &[(Range<usize>, TypeId)],
    ) -> Vec<Vec<Touch<'a>>> {
        moves.extend(
            track
                .overlays()
                .iter()
                .filter_map(|overlay| Some(overlay.last()?.as_ref())),
        );
        moves.sort_by_key(|it| it.head().context.serial);
        let mut touches: Vec<_> = self.leaves.iter().map(|_| Vec::new()).collect();
        for played in moves {
            let place = played.head().context.field.map(|field| &places[field]);
            let is_moved = |node: &&Node| {
                place.is_none_or(|place| place.0 == node.bytes && place.1 == node.of_type)
            };
            if let Some(node) = self.nodes.iter().rfind(is_moved) {
                let mut exact = (node.recognise)(played).into_iter().flatten();
                for leaf in node.leaves.clone() {
                    touches[leaf].push((
                        played,
                        exact.next().filter(|it| self.leaves[leaf].follows(it)),
                    ));
                }
            } else if let Some((bytes, _)) = place {
                // The field is a piece of a leaf, such as the x of a vector.
                let leaves = self.leaves.iter().zip(&mut touches);
                for (_, touches) in leaves.filter(|(leaf, _)| overlap(&leaf.bytes, bytes)) {
                    touches.push((played, None));
                }
            }
        }
        touches
    }
}

impl LeafFacts {
    /// Whether a track of data does with this motion what the leaf's own type does.
    fn follows(&self, motion: &FlatMotion) -> bool {
        match motion {
            _ if !self.kind.is_literal() => true,
            FlatMotion::Tween { ends, duration, .. } => {
                !self.counts || ends[0] == ends[1] || *duration == 0.0
            }
            FlatMotion::Keyframes(_, Interpolation::Step) => true,
            FlatMotion::Keyframes(_, Interpolation::Linear) => !self.counts,
            FlatMotion::Keyframes(..) | FlatMotion::Spring { .. } => false,
        }
    }
}

/// Bakes the moves that have no exact form. An error is the start of one that cannot be baked.
fn flat_moves(
    kind: Kind,
    touches: Vec<Touch>,
    tolerance: f64,
    read: &dyn Fn(ReadTime) -> Datum,
) -> Result<Vec<FlatMove>, f64> {
    let mut moves = Vec::with_capacity(touches.len());
    let mut touches = touches.into_iter().peekable();
    // A move of a piece of a leaf leaves the earlier moves running on the rest.
    let mut running_until = 0.0_f64;
    while let Some((played, exact)) = touches.next() {
        let head = played.head();
        let (mut timing, start) = (head.timing.get(), head.start());
        if head.context.field.is_none() || exact.is_some() {
            running_until = 0.0;
        }
        running_until = running_until.max(head.end().map_or(f64::INFINITY, |end| end.seconds()));
        let motion = match exact {
            Some(motion) => motion,
            None => {
                let next = touches.peek().map(|next| next.0.head().start().seconds());
                let duration =
                    next.map_or(running_until, |next| next.min(running_until)) - start.seconds();
                let value_at = |elapsed| {
                    read(ReadTime {
                        seconds: start.seconds() + elapsed,
                        reached: start,
                    })
                };
                timing = Timing::new(start, None);
                bake(kind, duration, tolerance, &value_at).ok_or(start.seconds())?
            }
        };
        moves.push(FlatMove {
            timing,
            step: head.context.step,
            span: head.context.span,
            motion,
        });
    }
    Ok(moves)
}

fn leaves_of<T: Animatable>(value: &T) -> Vec<Datum> {
    let mut leaves = Vec::new();
    each_leaf(&mut value.clone(), &mut |leaf| leaves.push(leaf.get()));
    leaves
}

/// A spring of data rests at a fixed share of its first amplitude, whereas a clip can be told when.
fn rests_as_data_does<T: Any>(spring: &Spring<T>, motion: &FlatMotion) -> bool {
    let FlatMotion::Spring {
        ends: [Datum::Numbers(from), Datum::Numbers(to)],
        velocity,
        config,
    } = motion
    else {
        return false;
    };
    let kind = if spring.type_id() == TypeId::of::<Spring<Quat>>() {
        Kind::Rotation
    } else {
        Kind::Vector4
    };
    let offset = kind.change(*to, *from);
    let plain = Spring::new(offset, DVec4::ZERO, *config)
        .and_then(|it| it.with_velocity(kind.rate_of(offset, velocity.vector())));
    plain.is_ok_and(|plain| {
        (plain.rest_distance() - spring.rest_distance()).abs()
            <= spring.rest_distance() * ROUNDING_SHARE
    })
}

fn recognise<T: Animatable>(played: &dyn AnyMove) -> Option<Vec<FlatMotion>> {
    let played = (played as &dyn Any).downcast_ref::<ClipMove<T>>()?;
    let clip: &dyn Any = played.clip.get();
    if let Some(tween) = clip.downcast_ref::<Tween<T>>() {
        let (straight, duration) = (tween.clone().ease(Easing::LINEAR), tween.duration());
        let [from, to] = [-1.0, duration].map(|time| {
            let mut end = played.origin.clone();
            straight.sample(time, &mut end);
            leaves_of(&end)
        });
        let motion = |(from, to)| FlatMotion::Tween {
            ends: [from, to],
            duration,
            easing: tween.easing.clone(),
        };
        return Some(from.into_iter().zip(to).map(motion).collect());
    }
    if let Some(spring) = clip.downcast_ref::<Spring<T>>() {
        // The parts of a struct would each come to rest at a time of their own.
        let only = |value| {
            <[Datum; 1]>::try_from(leaves_of(value))
                .ok()
                .map(|[leaf]| leaf)
        };
        let (ends, config) = (
            [only(spring.start())?, only(spring.target())?],
            spring.config(),
        );
        let Datum::Numbers(velocity) = only(&spring.first_velocity)? else {
            return None;
        };
        let motion = FlatMotion::Spring {
            ends,
            velocity,
            config,
        };
        return rests_as_data_does(spring, &motion).then(|| vec![motion]);
    }
    let keyframes = clip.downcast_ref::<Keyframes<T>>();
    let keyframes = keyframes.filter(|clip| clip.interpolation() != Interpolation::Hermite)?;
    let mut columns: Vec<Vec<FlatKey>> = leaves_of(&played.origin)
        .iter()
        .map(|_| Vec::new())
        .collect();
    for key in keyframes.keys() {
        for (column, value) in columns.iter_mut().zip(leaves_of(key.value())) {
            column.push(FlatKey {
                time: key.time(),
                value,
                easing: key.easing().clone(),
            });
        }
    }
    let motion = |keys| FlatMotion::Keyframes(keys, keyframes.interpolation());
    Some(columns.into_iter().map(motion).collect())
}
