//! Where the visitor looks from.

use glam::{FloatExt, Quat, Vec3};

use super::flight::smooth_between;
use super::layout::FELT_REACH;
use super::model::{FELT_HEIGHT, RIM_WIDTH};
use super::table::Pace;
use super::tile::TILE_COUNT;
use crate::frame::{View, rgb};
use crate::paint::stage::{Camera, Ground, Light, Shot, Volume};
use crate::scenes::{Gesture, Params, Reaction};

/// How far a drag across the picture's shorter side turns the table, in degrees.
const DEGREES_PER_DRAG: f64 = 180.0;
/// The radius that fills the picture before the tiles fly.
const RINGS_RADIUS: f32 = 9.6;
const TABLE_RADIUS: f32 = FELT_REACH + RIM_WIDTH + 0.6;
/// The height over the rim that is kept in view for flying tiles: during the set-up, and after it.
const HEADROOM: [f32; 2] = [5.6, 3.0];
/// How far from the centre an endless zoom would end.
const ZOOM_REACH: f32 = 13.0;

/// The parameters that orbit and zoom. Angles are in degrees.
pub(super) struct Viewpoint {
    turn: f64,
    tilt: f64,
    zoom: f64,
}

impl Viewpoint {
    pub fn new(params: &Params) -> Self {
        Self {
            turn: params.number("turn"),
            tilt: params.number("tilt"),
            zoom: params.number("zoom"),
        }
    }

    pub fn react(&self, gesture: Gesture, view: &View) -> Reaction {
        match gesture {
            Gesture::Press { .. } => Reaction::Redraw,
            Gesture::Drag { by, .. } => {
                let by = (by / view.size.min_element()).as_dvec2() * DEGREES_PER_DRAG;
                let turn = (self.turn - by.x + 180.0).rem_euclid(360.0) - 180.0;
                Reaction::Set(vec![("turn", turn), ("tilt", self.tilt + by.y)])
            }
            Gesture::Zoom { factor } => {
                Reaction::Set(vec![("zoom", self.zoom * f64::from(factor))])
            }
            Gesture::Release { .. } | Gesture::Cancel => Reaction::Ignore,
        }
    }

    /// The view starts close on the rings, draws back as the first tile flies, and comes a little
    /// closer again once the last is on its way down.
    pub fn shot(&self, time: f64, pace: Pace, view: &View) -> Shot {
        let progress = |order: usize| ((time - order as f64 * pace.stagger) / pace.flight) as f32;
        let drawn_back = smooth_between(0.0, 0.9, progress(0));
        let settled = smooth_between(0.7, 1.4, progress(TILE_COUNT - 1));
        let (yaw, zoom) = (self.turn.to_radians() as f32, self.zoom as f32);
        // The middle of the table is bare once the tiles have left, so a zoom heads for the near side.
        let nearer = drawn_back * ZOOM_REACH * (1.0 - 1.0 / zoom).max(0.0);
        let centre = Vec3::Y * FELT_HEIGHT;
        Shot {
            camera: Camera {
                subject: Volume {
                    base: centre + Quat::from_rotation_y(yaw) * Vec3::Z * nearer,
                    radius: RINGS_RADIUS.lerp(TABLE_RADIUS, drawn_back),
                    height: 1.0.lerp(HEADROOM[0].lerp(HEADROOM[1], settled), drawn_back),
                },
                taper: None,
                yaw,
                pitch: self.tilt.to_radians() as f32,
                zoom,
            },
            light: Light {
                direction: Vec3::new(-0.45, 1.0, 0.35),
                casters: Volume {
                    base: centre,
                    radius: 1.4 * TABLE_RADIUS,
                    height: 12.0,
                },
                softness: 0.2,
            },
            ground: Ground {
                colour: rgb(view.theme.pick(0xefe8da, 0x232838)),
                radius: 2.2 * TABLE_RADIUS,
                footprint: 0.0,
                square: 0.0,
                travelled: 0.0,
            },
        }
    }
}
