//! The figure's shapes and colours. Each part is modelled around its own joint.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Quat, Vec2, Vec3, vec3};

use super::{
    joint::{ANTENNA, CHEST, EYES, HEAD, HIPS, SCARF, Side},
    skeleton::{ANKLE_HEIGHT, FOREARM, LEG_BONE, SCARF_LINK, SOLE, UPPER_ARM},
};
use crate::paint::stage::{Geometry, Mesh, Paint};

const SHELL: Paint = Paint::new(0xf0e8da, 0.6);
const ORANGE: Paint = Paint::new(0xf7742f, 0.55);
const SLATE: Paint = Paint::new(0x59658c, 0.3);
const SCREEN: Paint = Paint::new(0x1c2340, 0.8);
const GLOW: Paint = Paint::glowing(0x9ffcf0);
const BLUSH: Paint = Paint::glowing(0xff8f87);
const WOOL: Paint = Paint::new(0x1fb2a6, 0.0);
const GOLD: Paint = Paint::new(0xffc53d, 0.7);

/// Facets in a quarter turn, from large shapes to small ones.
#[derive(Clone, Copy)]
pub struct Facets {
    large: u32,
    medium: u32,
    small: u32,
    trim: u32,
}

pub const FINE: Facets = Facets {
    large: 7,
    medium: 5,
    small: 4,
    trim: 3,
};
/// Half the triangles, for the shadow.
pub const COARSE: Facets = Facets {
    large: 4,
    medium: 3,
    small: 3,
    trim: 2,
};
/// For a picture of lowered resolution.
pub const ROUGH: Facets = Facets {
    large: 3,
    medium: 2,
    small: 2,
    trim: 2,
};
const TINY: u32 = 2;

/// The middle of the screen's surface, from the neck.
const FACE: Vec3 = vec3(0.0, 0.215, 0.222);
const EYE_RADII: Vec2 = Vec2::new(0.038, 0.058);
/// An eye leans back by this many radians, so the screen covers it from the top as it sinks in.
const EYE_TILT: f32 = 0.1;
/// How far the eyes sink to close. A sliver of each still shows.
pub const BLINK_DEPTH: f32 = 1.85 * EYE_RADII.y * EYE_TILT;

pub fn mesh(facets: Facets) -> Mesh {
    let mut mesh = Mesh::default();
    head(&mut mesh, facets);
    trunk(&mut mesh, facets);
    for side in Side::BOTH {
        arm(&mut mesh, facets, side);
        leg(&mut mesh, facets, side);
    }
    mesh
}

fn ball(facets: Facets, radius: f32, centre: Vec3) -> Geometry {
    let steps = if radius < 0.04 { TINY } else { facets.small };
    Geometry::ellipsoid(Vec3::splat(radius), steps).moved(centre)
}

/// Turns a shape that faces up to face the front.
fn upright(shape: Geometry) -> Geometry {
    shape.turned(Quat::from_rotation_x(FRAC_PI_2))
}

fn oval(radii: Vec2) -> Geometry {
    upright(Geometry::disc(1.0, FINE.large)).stretched(radii.extend(1.0))
}

fn head(mesh: &mut Mesh, facets: Facets) {
    let skull = Geometry::rounded_box(vec3(0.55, 0.45, 0.56), 0.18, facets.large);
    let skull = skull.stretched(vec3(1.0, 1.0, 0.76));
    mesh.add(HEAD, SHELL, &skull.moved(Vec3::Y * 0.225));
    let screen = upright(Geometry::slab(
        vec3(0.43, 0.08, 0.3),
        0.115,
        0.018,
        facets.medium,
    ));
    mesh.add(HEAD, SCREEN, &screen.moved(FACE - Vec3::Z * 0.04));
    // The smile is a disc with most of its top painted out.
    let smile = FACE + vec3(0.0, -0.058, 0.002);
    mesh.add(HEAD, GLOW, &oval(Vec2::new(0.048, 0.04)).moved(smile));
    let lip = smile + vec3(0.0, 0.03, 0.001);
    mesh.add(HEAD, SCREEN, &oval(Vec2::new(0.068, 0.044)).moved(lip));

    for side in Side::BOTH.map(Side::sign) {
        let eye = oval(EYE_RADII).turned(Quat::from_rotation_x(-EYE_TILT));
        let proud = 1.1 * EYE_RADII.y * EYE_TILT;
        mesh.add(
            EYES,
            GLOW,
            &eye.moved(FACE + vec3(0.098 * side, 0.022, proud)),
        );
        let cheek = FACE + vec3(0.135 * side, -0.066, 0.002);
        mesh.add(HEAD, BLUSH, &oval(Vec2::new(0.026, 0.014)).moved(cheek));
        // Half a ball: a software renderer lets specks of a buried half show through.
        let ear = Geometry::dome(FRAC_PI_2, facets.large).stretched(vec3(0.09, 0.045, 0.09));
        let ear = ear.turned(Quat::from_rotation_z(-FRAC_PI_2 * side));
        mesh.add(HEAD, ORANGE, &ear.moved(vec3(0.264 * side, 0.22, 0.0)));
    }

    let vent = Geometry::rounded_box(vec3(0.18, 0.024, 0.03), 0.011, 1);
    for height in [0.175, 0.225, 0.275] {
        mesh.add(HEAD, SLATE, &vent.clone().moved(vec3(0.0, height, -0.203)));
    }

    let stalk = Geometry::capsule(0.009, 0.014, 0.13, TINY);
    mesh.add(ANTENNA, SLATE, &stalk.moved(Vec3::Y * 0.13));
    mesh.add(ANTENNA, SLATE, &ball(facets, 0.035, Vec3::ZERO));
    mesh.add(ANTENNA, GOLD, &ball(facets, 0.042, Vec3::Y * 0.15));
}

fn trunk(mesh: &mut Mesh, facets: Facets) {
    mesh.add(
        HIPS,
        SLATE,
        &Geometry::ellipsoid(vec3(0.17, 0.115, 0.13), facets.medium),
    );
    let torso = Geometry::rounded_box(vec3(0.41, 0.37, 0.36), 0.15, facets.large);
    let torso = torso.stretched(vec3(1.0, 1.0, 0.86));
    mesh.add(CHEST, ORANGE, &torso.moved(Vec3::Y * 0.165));
    let bib = upright(Geometry::slab(
        vec3(0.2, 0.05, 0.14),
        0.055,
        0.014,
        facets.trim,
    ));
    mesh.add(CHEST, SHELL, &bib.moved(vec3(0.0, 0.15, 0.14)));
    for (x, paint) in [(-0.048, WOOL), (0.0, GOLD), (0.048, ORANGE)] {
        mesh.add(CHEST, paint, &ball(facets, 0.018, vec3(x, 0.15, 0.16)));
    }

    let collar = Geometry::torus(0.115, 0.048, facets.medium);
    mesh.add(CHEST, WOOL, &collar.moved(Vec3::Y * 0.362));
    mesh.add(SCARF[0], WOOL, &ball(facets, 0.045, Vec3::ZERO));
    for (link, width) in SCARF.into_iter().zip([0.036, 0.048, 0.06]) {
        let cloth = Geometry::capsule(width, width + 0.012, SCARF_LINK, facets.trim);
        mesh.add(link, WOOL, &cloth.stretched(vec3(1.0, 1.0, 0.3)));
    }
}

fn arm(mesh: &mut Mesh, facets: Facets, side: Side) {
    mesh.add(side.upper_arm(), SHELL, &ball(facets, 0.072, Vec3::ZERO));
    let upper = Geometry::capsule(0.043, 0.04, UPPER_ARM, facets.small);
    mesh.add(side.upper_arm(), SLATE, &upper);
    let sleeve = Geometry::capsule(0.05, 0.06, FOREARM - 0.065, facets.small);
    mesh.add(side.forearm(), ORANGE, &sleeve.moved(Vec3::Y * -0.015));

    // The palm faces the body, with the thumb in front.
    let palm = Geometry::ellipsoid(vec3(0.042, 0.062, 0.06), facets.small);
    mesh.add(side.hand(), SHELL, &palm.moved(Vec3::Y * -0.045));
    let curl = Quat::from_rotation_z(-0.22 * side.sign());
    for (spread, length) in [(0.12, 0.085), (0.0, 0.095), (-0.12, 0.085), (-0.36, 0.07)] {
        let finger = Geometry::capsule(0.024, 0.022, length, TINY);
        let finger = finger.turned(curl * Quat::from_rotation_x(spread * PI));
        mesh.add(side.hand(), SHELL, &finger.moved(Vec3::Y * -0.04));
    }
}

fn leg(mesh: &mut Mesh, facets: Facets, side: Side) {
    let thigh = Geometry::capsule(0.066, 0.05, LEG_BONE, facets.small);
    mesh.add(side.thigh(), SLATE, &thigh);
    let shin = Geometry::capsule(0.055, 0.074, LEG_BONE - 0.115, facets.small);
    mesh.add(side.shin(), SHELL, &shin.moved(Vec3::Y * -0.05));
    mesh.add(side.shin(), SHELL, &ball(facets, 0.066, Vec3::ZERO));

    let [heel, toe] = SOLE;
    let (middle, length) = (heel.midpoint(toe), toe.z - heel.z + 0.03);
    let sole = Geometry::slab(vec3(0.17, 0.04, length), 0.08, 0.015, facets.small);
    mesh.add(side.foot(), SHELL, &sole.moved(middle + Vec3::Y * 0.02));
    let boot =
        Geometry::dome(FRAC_PI_2, facets.medium).stretched(vec3(0.08, 0.095, length / 2.0 - 0.005));
    mesh.add(side.foot(), ORANGE, &boot.moved(middle + Vec3::Y * 0.035));
    let cuff = vec3(0.0, 0.1 - ANKLE_HEIGHT, 0.0);
    mesh.add(side.foot(), ORANGE, &ball(facets, 0.068, cuff));
}
