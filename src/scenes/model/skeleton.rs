//! Draws a character's joints over the picture.

use glam::{Mat4, Vec2};

use super::character::Character;
use crate::{
    frame::{Frame, View},
    paint::sketch::{Ink, Placement, Sketch},
};

/// The most bones that are drawn, and the width of one as a share of the picture's shorter side.
const MOST_BONES: usize = 2000;
const BONE_WIDTH: f32 = 0.004;

pub struct Skeleton(Sketch);

impl Skeleton {
    pub fn new(character: &Character) -> Self {
        Self(Sketch::with_capacity(
            4 * character.bones.len().min(MOST_BONES),
        ))
    }

    /// With a rim of the backdrop's colour, so that it shows on any character. `to_clip` takes each
    /// node's place in `world` to clip space.
    pub fn draw(
        &mut self,
        character: &Character,
        world: &[Mat4],
        to_clip: Mat4,
        view: &View,
        frame: &mut dyn Frame,
    ) {
        let (rig, bones) = (character.model.rig(), &character.bones);
        let pixel = |node: usize| {
            let clip = to_clip * world[node].w_axis;
            let seen = Vec2::new(clip.x, -clip.y) / clip.w;
            let is_near_the_view = clip.w > 0.0 && seen.abs().cmplt(Vec2::splat(100.0)).all();
            is_near_the_view.then(|| (seen + 1.0) / 2.0 * view.size)
        };
        self.0.begin(Placement {
            origin: Vec2::ZERO,
            scale: 1.0,
        });
        let width = BONE_WIDTH * view.size.min_element();
        for (colour, rim) in [(view.theme.backdrop(), 0.5), (view.theme.ink(), 0.0)] {
            let ink = Ink::new(colour, 1.0);
            for &bone in bones.iter().take(MOST_BONES) {
                let Some(at) = pixel(bone) else { continue };
                let parent = rig
                    .parent(bone)
                    .filter(|it| bones.binary_search(it).is_ok());
                if let Some(from) = parent.and_then(pixel) {
                    self.0.stroke(from, at, (1.0 + 2.0 * rim) * width, ink);
                }
                self.0.disc(at, (1.4 + rim) * width, ink);
            }
        }
        self.0.draw(view, frame);
    }
}
