//! Stands a character of any size on the stage, so that all of its clips stay in the picture.

use glam::{Mat4, Vec3, Vec3Swizzles};

use super::{character::Character, palette::Palette, surface::Surface};
use crate::{
    motion::{Clip, gltf::RigClip},
    paint::stage::{Bounds, Volume},
};

/// The longest side of a character on the stage, in metres. The light is made for this size.
const STAGE_SIZE: f32 = 1.8;
/// About how many vertices are followed, and through how many poses of all clips together.
const PROBES: usize = 2000;
const POSES: usize = 256;
const MOST_POSES_OF_A_CLIP: usize = 24;
/// The share of its size that a clip may dip below the first, before the floor is lowered for it.
const DIP: f32 = 0.08;
/// Room for the vertices and times that were not looked at.
const MARGIN: f32 = 1.08;

#[derive(Clone, Copy)]
pub struct Framing {
    /// From the model's space to the stage's.
    pub to_stage: Mat4,
    pub volume: Volume,
}

impl Framing {
    /// Gives none if the character is nowhere: it has no node, or numbers that overflow.
    pub fn new(character: &Character) -> Option<Self> {
        let (points, of_first_clip) = visited_points(character);
        let Bounds { low, high } = Bounds::around(points.iter().copied());
        let size = (high - low).max_element();
        if !size.is_finite() || !points.iter().all(|point| point.is_finite()) {
            return None;
        }
        let first_floor = Bounds::around(points[..of_first_clip].iter().copied())
            .low
            .y;
        let floor = if first_floor - low.y < DIP * size {
            first_floor
        } else {
            low.y
        };
        let base = (low + (high - low) / 2.0).with_y(floor);
        let scale = Some(STAGE_SIZE / size).filter(|scale| scale.is_finite());
        let scale = scale.unwrap_or(1.0);
        let reaches = points.iter().map(|&it| ((it - base) * scale).xz().length());
        let least = 0.1 * STAGE_SIZE;
        Some(Self {
            to_stage: Mat4::from_scale(Vec3::splat(scale)) * Mat4::from_translation(-base),
            volume: Volume {
                base: Vec3::ZERO,
                radius: MARGIN * reaches.fold(least, f32::max),
                height: MARGIN * least.max((high.y - floor) * scale),
            },
        })
    }
}

/// Points that the character passes through, and how many of them are of its first clip.
fn visited_points(character: &Character) -> (Vec<Vec3>, usize) {
    let (rig, clips) = (character.model.rig(), character.model.clips());
    let each = PROBES / character.pieces.len().max(1);
    let probes: Vec<_> = (character.surfaces.iter().map(|it| probes(it, each))).collect();
    let (mut pose, mut palette) = (rig.rest_pose().clone(), Palette::new(rig));
    let mut visit = |points: &mut Vec<Vec3>, moment: Option<(&RigClip, f64)>| {
        match moment {
            Some((clip, share)) => clip.sample(share * clip.duration(), &mut pose),
            None => pose.clone_from(rig.rest_pose()),
        }
        palette.follow(rig, &pose);
        for piece in &character.pieces {
            points.extend(palette.positions(character, piece, &pose, &probes[piece.surface]));
        }
        if character.pieces.is_empty() {
            let bones = character
                .bones
                .iter()
                .step_by(character.bones.len() / PROBES + 1);
            points.extend(bones.map(|&bone| palette.matrices[bone].w_axis.truncate()));
        }
    };
    // The rest pose counts only without clips, since many files leave it far from where they play.
    let (mut points, mut of_first_clip) = (Vec::new(), None);
    if clips.is_empty() {
        visit(&mut points, None);
    }
    for clip in clips {
        let steps = (POSES / clips.len()).clamp(1, MOST_POSES_OF_A_CLIP);
        for step in 0..=steps {
            visit(&mut points, Some((clip, step as f64 / steps as f64)));
        }
        of_first_clip.get_or_insert(points.len());
    }
    let of_first_clip = of_first_clip.unwrap_or(points.len());
    (points, of_first_clip)
}

/// Vertices that stand for a surface: about `count` from all over it, and the outermost on each side.
fn probes(surface: &Surface, count: usize) -> Vec<usize> {
    let used = surface.indices.iter().map(|&index| index as usize);
    let spread = used.step_by(surface.indices.len() / (count + 1) + 1);
    let mut probes: Vec<_> = spread.chain(surface.outermost.iter().copied()).collect();
    probes.sort_unstable();
    probes.dedup();
    probes
}
