//! Puts a document's solids on the lit stage.

use gasket_motion_document::Kind;
use gasket_motion_document::solids::{Solid, Solids};
use glam::{Vec3, Vec3Swizzles, Vec4};

use super::camera_of;
use super::surface::{Surface, channels, is_translucent};
use crate::frame::{Frame, Uniform, View, rgb};
use crate::motion::Transform;
use crate::paint::stage::{Geometry, Ground, GroundMesh, Light, Mesh, Paint, Shot, Stage, Volume};
use crate::paint::tile;

const WHITE: Paint = Paint::new(0xffffff, 0.4);
/// No side of a solid is built or stretched thinner than this.
const THINNEST: Vec3 = Vec3::splat(1e-4);

/// So few solids may each show large, and can afford to be rounder.
const FEW: usize = 24;

/// What a solid's triangles depend on: its kind, its face, and the largest that it gets.
type Build = (Kind, usize, Vec3);

pub struct SolidsPainter {
    builds: Vec<Build>,
    /// Each solid is the part of its index. That of a mesh is empty.
    stage: Stage,
    surfaces: Vec<Option<Surface>>,
    ground: GroundMesh,
}

fn build_of(solid: &Solid) -> Build {
    (solid.kind, solid.face, solid.largest.max(THINNEST))
}

impl SolidsPainter {
    pub fn new(solids: &Solids) -> Self {
        let builds: Vec<_> = solids.solids.iter().map(build_of).collect();
        let steps = if builds.len() <= FEW { 20 } else { 8 };
        let mut mesh = Mesh::default();
        for (part, &build) in builds.iter().enumerate() {
            add(&mut mesh, part, build, steps);
        }
        let has_tiles = builds.iter().any(|build| build.0 == Kind::Tile);
        Self {
            stage: Stage::new(mesh, has_tiles.then(tile::atlas::paint)),
            surfaces: builds
                .iter()
                .map(|build| (build.0 == Kind::Mesh).then(Surface::new))
                .collect(),
            builds,
            ground: GroundMesh::new(),
        }
    }

    /// Whether it was made for solids like these.
    pub fn suits(&self, solids: &Solids) -> bool {
        solids
            .solids
            .iter()
            .map(build_of)
            .eq(self.builds.iter().copied())
    }

    pub fn draw(&mut self, solids: &Solids, view: &View, frame: &mut dyn Frame) {
        for (part, solid) in solids.solids.iter().enumerate() {
            self.follow(part, solid);
        }
        let shot = shot(solids, view);
        self.stage.cast_faded_shadows(&shot, frame);
        let shaded = self.stage.shaded_cells(&shot.light);
        let mut lighting = shot.lighting(&shaded, view, frame).to_vec();
        let casts_faintly =
            |it: &Solid| it.mesh.is_none() && it.opacity > 0.0 && is_translucent(it);
        let is_stippled = solids.solids.iter().any(casts_faintly);
        lighting.push(("stippled", Uniform::Float(is_stippled.into())));
        self.stage.draw_parts(&lighting, frame);

        let shown = solids
            .solids
            .iter()
            .enumerate()
            .filter(|(_, solid)| solid.opacity > 0.0);
        let (mut translucent, opaque): (Vec<_>, Vec<_>) =
            shown.partition(|(_, solid)| is_translucent(solid));
        let draw = |(part, solid): (usize, &Solid), frame: &mut dyn Frame| match (
            &self.surfaces[part],
            &solid.mesh,
        ) {
            (Some(surface), Some(mesh)) if mesh.draw > 0.0 => {
                surface.draw(solid, mesh, &lighting, view, frame)
            }
            (None, _) if is_translucent(solid) => self.stage.draw_faded(part, &lighting, frame),
            _ => {}
        };
        opaque.into_iter().for_each(|solid| draw(solid, frame));
        if solids.has_ground {
            self.ground.draw(&shot.ground, &lighting, view, frame);
        }
        // From the back. Of two about one centre, the smaller is inside the larger.
        let (eye, _) = shot.camera.eye_and_projection(view.size);
        let nearest_side = |&(part, solid): &(usize, &Solid)| {
            let centre = self.surfaces[part]
                .as_ref()
                .map_or(Vec3::ZERO, |surface| surface.centre);
            eye.distance(solid.placement.apply(centre))
                - solid.placement.scale * solid.size.min_element() / 2.0
        };
        translucent.sort_by(|a, b| nearest_side(b).total_cmp(&nearest_side(a)));
        translucent.into_iter().for_each(|solid| draw(solid, frame));
    }

    fn follow(&mut self, part: usize, solid: &Solid) {
        if let (Some(surface), Some(mesh)) = (&mut self.surfaces[part], &solid.mesh) {
            return surface.follow(mesh, &solid.colours);
        }
        let colour = match solid.colours.first() {
            Some(&colour) if solid.kind != Kind::Tile => channels(colour),
            _ => Vec4::ONE,
        };
        let opacity = colour.w * solid.opacity;
        let scale = if opacity > 0.0 {
            solid.placement.scale
        } else {
            0.0
        };
        self.stage.place(
            part,
            &Transform {
                scale,
                ..solid.placement
            },
        );
        self.stage.tint(part, colour.with_w(opacity));
        self.stage
            .stretch(part, solid.size.max(THINNEST) / self.builds[part].2);
    }
}

fn shot(solids: &Solids, view: &View) -> Shot {
    let extent = solids.extent;
    let reach = extent.radius.max(extent.height);
    // A shadow map needs a direction that is not quite upright.
    let nudge = Vec3::Z
        * if solids.light.xz().length() < 1e-3 {
            2e-3
        } else {
            0.0
        };
    Shot {
        camera: camera_of(solids),
        light: Light {
            direction: solids.light + nudge,
            casters: Volume {
                base: extent.base,
                radius: 1.2 * extent.radius,
                height: 1.2 * extent.height,
            },
            softness: reach / 50.0,
        },
        ground: Ground {
            colour: rgb(view.theme.pick(0xefe8da, 0x232838)),
            radius: 2.4 * (reach + extent.base.length()),
            footprint: 0.0,
            square: 0.0,
            travelled: 0.0,
        },
    }
}

/// `steps` is the pieces of a quarter turn.
fn add(mesh: &mut Mesh, part: usize, (kind, face, size): Build, steps: u32) {
    let bevel = 0.1 * size.min_element();
    let solid = match kind {
        Kind::Tile => return tile::add_tile(mesh, part, face),
        Kind::Sphere => Geometry::ellipsoid(size / 2.0, steps),
        Kind::Cylinder => Geometry::slab(size, size.x / 2.0, 2.0 * bevel, steps.max(10)),
        Kind::Box => Geometry::rounded_box(size, bevel.min(0.02 * size.max_element()), 2),
        _ => return,
    };
    mesh.add(part, WHITE, &solid);
    // Once tiles have stand-ins, only stand-ins cast shadows.
    mesh.add_stand_in(part, &solid);
}
