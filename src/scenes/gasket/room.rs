//! Where the three-dimensional figures stand: a turntable with a camera, a light and a floor.
//!
//! The light stays with the camera, so the figure is as well lit from every side.

use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{
    lens::{Bounds, Lens},
    program::program,
    settings::Look,
};
use crate::frame::{Buffer, Draw, Format, Frame, Shader, Stream, Target, Uniform, View, rgb};

const FLOOR: Shader = program!(["gasket_floor.vert"], ["gasket_floor.frag"]);
const TO_LIGHT: Vec3 = Vec3::new(-0.58, 0.66, 0.477);
/// These three are multiples of the figure's radius.
const EYE_DISTANCE: f32 = 7.0;
const DEPTH_RANGE: f32 = 5.0;
const FLOOR_RADIUS: f32 = 1.9;
/// The side of the shadow map, in texels.
const SHADOW_SIDE: u16 = 1024;

/// How one picture is taken.
pub struct Shot {
    pub lens: Lens,
    /// From the figure to the room.
    turntable: Mat4,
    /// From the room to the picture, and to the shadow map.
    to_clip: Mat4,
    to_shadow_map: Mat4,
    /// Texels of the shadow map to one of the figure's units.
    pub shadow_scale: f32,
    /// The floor's height and radius.
    floor: Vec2,
}

impl Shot {
    /// Fits the circles that the points of `outline` make on the turntable, so that turning it
    /// never changes the zoom.
    pub fn of(outline: impl Iterator<Item = Vec3> + Clone, look: &Look, view: &View) -> Self {
        let radius = outline.clone().map(Vec3::length).fold(0.0, f32::max);
        let floor = Bounds::around(outline.clone()).low.y - 0.004 * radius;
        let towards_eye = Vec4::new(0.0, 0.0, DEPTH_RANGE.recip(), EYE_DISTANCE.recip()) / -radius;
        let camera = Mat4::from_cols(Vec4::X, Vec4::Y, towards_eye, Vec4::W)
            * Mat4::from_rotation_x(look.tilt.to_radians() as f32);
        let circles = outline.flat_map(|point| {
            [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
                .map(|side| camera.project_point3((side * point.xz().length()).with_y(point.y)))
        });
        let fit = Lens::fit(Bounds::around(circles), look.fill, view);
        let turntable = Mat4::from_rotation_y(-look.turn.to_radians() as f32);

        // The margin keeps the map's edge clear, since the floor beyond the map repeats it.
        let reach = 1.03 * radius;
        let right = Vec3::Y.cross(TO_LIGHT).normalize();
        let [x, y, z] =
            [right, TO_LIGHT.cross(right), -TO_LIGHT].map(|row| row.extend(0.0) / reach);
        Self {
            lens: Lens {
                to_clip: fit.to_clip * camera * turntable,
                ..fit
            },
            turntable,
            to_clip: fit.to_clip * camera,
            to_shadow_map: Mat4::from_cols(x, y, z, Vec4::W).transpose(),
            shadow_scale: f32::from(SHADOW_SIDE) / (2.0 * reach),
            floor: Vec2::new(floor, FLOOR_RADIUS * radius),
        }
    }
}

pub struct Room {
    floor: Buffer<[f32; 2]>,
}

impl Room {
    pub fn new() -> Self {
        // A square, as (x, z), that faces up.
        let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, 1.0], [1.0, -1.0]];
        Self {
            floor: Buffer::new([0, 1, 2, 0, 2, 3].map(|corner| corners[corner]).into()),
        }
    }

    /// Makes a figure's two draws, for the shadow map and for the picture, and adds the floor.
    pub fn draw(
        &self,
        [shadow, seen]: [Draw; 2],
        shot: &Shot,
        look: &Look,
        view: &View,
        frame: &mut dyn Frame,
    ) {
        let colour = |light, dark| Uniform::Vec3(rgb(view.theme.pick(light, dark)));
        let mut common = [
            ("toClip", Uniform::Mat4(shot.to_shadow_map)),
            ("turntable", Uniform::Mat4(shot.turntable)),
            ("toShadowMap", Uniform::Mat4(shot.to_shadow_map)),
            ("shadowMap", Uniform::ShadowMap),
            ("shadowTexel", Uniform::Float(shot.shadow_scale.recip())),
            ("toLight", Uniform::Vec3(TO_LIGHT)),
            ("palette", Uniform::Mat4(look.palette.mixer)),
            ("floorHeightAndRadius", Uniform::Vec2(shot.floor)),
            ("backdrop", Uniform::Vec3(view.theme.backdrop())),
            ("floorColour", colour(0xf5efe2, 0x2c3247)),
            ("shadowColour", colour(0xbdb4b8, 0x0b0d14)),
        ];
        frame.target(Target::ShadowMap { side: SHADOW_SIDE });
        frame.draw(&Draw {
            common: &common,
            ..shadow
        });
        common[0].1 = Uniform::Mat4(shot.to_clip);
        frame.target(Target::Screen);
        frame.draw(&Draw {
            streams: &[Stream {
                bytes: self.floor.bytes(),
                offset: 0,
                layout: &[("corner", Format::Floats(2))],
            }],
            common: &common,
            ..Draw::new(&FLOOR, 0..self.floor.len())
        });
        frame.draw(&Draw {
            common: &common,
            ..seen
        });
    }
}
