//! One of a file's animations, as a clip.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec3, Vec4};
use gltf::json::animation::{Interpolation, Property};
use gltf::json::{self, accessor::Type};

use super::channel::{Between, Channel, Keys};
use super::rig::unit;
use super::source::{Source, damaged, get, known};
use super::{GltfError, Rig, RigPose};
use crate::clips::clip::held;
use crate::values::value::same_size;
use crate::{Animatable, Clip, MotionError, Outline};

/// One of a file's animations. It plays once; loop it with [`forever`](crate::ClipExt::forever).
///
/// It sets the whole pose, and what it has no keys for is at rest. Clones share their keys.
#[derive(Clone, Debug)]
pub struct RigClip {
    animation: Arc<Animation>,
    /// The inverse of the pose that this clip is relative to, if any.
    undo: Option<Arc<RigPose>>,
}

#[derive(Debug)]
struct Animation {
    name: Option<String>,
    duration: f64,
    rest: Arc<RigPose>,
    /// Times of keys, each list with the channels that are keyed at them.
    groups: Vec<(Vec<f32>, Vec<Channel>)>,
}

impl RigClip {
    /// Its name in the file, if it has one.
    #[must_use]
    pub fn name(&self) -> Option<&str> {
        self.animation.name.as_deref()
    }

    /// The animation's difference from `reference`, such as the rest pose or its own first frame.
    /// Added to another clip, that layers its movement on top.
    ///
    /// # Errors
    /// If `reference` is not finite, or is of a rig of another size.
    pub fn relative_to(&self, reference: &RigPose) -> Result<Self, MotionError> {
        same_size(&*self.animation.rest, reference)?;
        reference.validate()?;
        let mut undo = reference.clone();
        undo.invert();
        Ok(Self {
            animation: self.animation.clone(),
            undo: Some(undo.into()),
        })
    }

    pub(super) fn read(
        source: &Source,
        rig: &Rig,
        animation: &json::Animation,
    ) -> Result<Self, GltfError> {
        let mut groups = Vec::<(Vec<f32>, Vec<Channel>)>::new();
        // Exporters repeat the same times in many accessors, so they are told apart by content.
        let mut by_times = BTreeMap::new();
        for channel in &animation.channels {
            let sampler = get("sampler", &animation.samplers, channel.sampler)?;
            let times = source.floats(sampler.input, Type::Scalar)?;
            if times.is_empty() || !times.is_sorted() {
                let fault = "holds times of keys that are missing or out of order";
                return Err(damaged(format!("accessor {} {fault}", sampler.input)));
            }
            let channel = read_channel(source, rig, &channel.target, sampler, times.len())?;
            let bits: Vec<u32> = times.iter().map(|time| time.to_bits()).collect();
            let group = *by_times.entry(bits).or_insert_with(|| {
                groups.push((times, Vec::new()));
                groups.len() - 1
            });
            groups[group].1.extend(channel);
        }
        let ends = groups.iter().map(|(times, _)| times[times.len() - 1]);
        let animation = Animation {
            name: animation.name.clone(),
            duration: ends.fold(0.0, f32::max).into(),
            rest: rig.rest.clone(),
            groups,
        };
        Ok(Self {
            animation: animation.into(),
            undo: None,
        })
    }
}

impl Clip for RigClip {
    type Value = RigPose;

    fn duration(&self) -> f64 {
        self.animation.duration
    }

    fn sample(&self, time: f64, pose: &mut RigPose) {
        let time = held(time, self.animation.duration);
        pose.clone_from(&self.animation.rest);
        for (times, channels) in &self.animation.groups {
            let at = Between::new(times, time);
            for channel in channels {
                channel.write(&at, pose);
            }
        }
        if let Some(undo) = &self.undo {
            add_before(&undo.nodes, &mut pose.nodes);
            add_before(&undo.weights, &mut pose.weights);
        }
    }

    fn outline(&self) -> Outline<'_, RigPose> {
        Outline::new(&*self.animation.rest).reading_input(false)
    }
}

/// Turns each of `values` into "its like in `first`, then itself".
fn add_before<T: Animatable + Copy>(first: &[T], values: &mut [T]) {
    for (value, &first) in values.iter_mut().zip(first) {
        let next = std::mem::replace(value, first);
        value.add(&next);
    }
}

/// Gives none for the weights of a node that has no morph targets.
fn read_channel(
    source: &Source,
    rig: &Rig,
    target: &json::animation::Target,
    sampler: &json::animation::Sampler,
    key_count: usize,
) -> Result<Option<Channel>, GltfError> {
    let node = target.node.value();
    let weights = get("node", &rig.nodes, target.node)?.weights.clone();
    let interpolation = known("interpolation", sampler.interpolation)?;
    let is_cubic = interpolation == Interpolation::CubicSpline;
    let values = |element_type: Type, width: usize| {
        let numbers = source.floats(sampler.output, element_type)?;
        let needed = key_count as u64 * width as u64 * if is_cubic { 3 } else { 1 };
        if numbers.len() as u64 != needed {
            let (accessor, found) = (sampler.output, numbers.len());
            let fault = format!("has {found} numbers, but its {key_count} keys need {needed}");
            return Err(damaged(format!("accessor {accessor} {fault}")));
        }
        Ok(numbers)
    };
    let vectors = || {
        let numbers = values(Type::Vec3, 3)?;
        Ok(numbers.chunks(3).map(Vec3::from_slice).collect())
    };
    let keys = match known("animated property", target.path)? {
        Property::Translation => Keys::Translation(node, vectors()?),
        Property::Scale => Keys::Scale(node, vectors()?),
        Property::Rotation => {
            let numbers = values(Type::Vec4, 4)?;
            let keys = numbers.chunks(4).map(Vec4::from_slice);
            // A tangent has any length, so a spline is normalised only once it is sampled.
            let keys = keys.map(|key| if is_cubic { key } else { unit(key).into() });
            Keys::Rotation(node, keys.collect())
        }
        Property::MorphTargetWeights if weights.is_empty() => return Ok(None),
        Property::MorphTargetWeights => {
            let numbers = values(Type::Scalar, weights.len())?;
            Keys::Weights(weights, numbers)
        }
    };
    Ok(Some(Channel {
        interpolation,
        keys,
    }))
}
