//! The picture on each tile.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec2};

use super::brush::{Brush, point};
use super::characters::{CENTRE, FORTUNE, MYRIAD, NUMERALS, WINDS};
use super::face::{Face, RANKS};
use crate::frame::rgb;

/// A face's size in the brush's units.
pub(super) const FACE: Vec2 = vec2(100.0, 140.0);
pub const IVORY: u32 = 0xfbf5e4;

const PAPER: Vec3 = rgb(IVORY);
const RED: Vec3 = rgb(0xc4161c);
const GREEN: Vec3 = rgb(0x0a6e38);
const BLUE: Vec3 = rgb(0x14409c);
const BLACK: Vec3 = rgb(0x14182b);
const PINK: Vec3 = rgb(0xdb3472);
const VIOLET: Vec3 = rgb(0x7a3cb8);
const GOLD: Vec3 = rgb(0xe68a00);

const INDEX_CORNER: Vec2 = vec2(1.0, 7.0);
const INDEX_HEIGHT: f32 = 29.0;
/// The middle of the picture, below the index.
const MIDDLE: Vec2 = vec2(50.0, 90.0);

/// For each rank: the size of a pip, then each pip's ink and place, as `Ix,y` in face units.
const DOTS: [(f32, &str); 9] = [
    (42.0, "G50,90"),
    (24.0, "G66,56 B36,108"),
    (18.0, "B79,52 R50,84 G21,116"),
    (20.0, "B27,67 G73,67 G27,114 B73,114"),
    (17.0, "B22,62 G78,62 R50,90 G22,118 B78,118"),
    (15.0, "G32,57 G68,57 R32,92 R68,92 R32,123 R68,123"),
    (13.0, "G24,58 G52,50 G80,42 R35,95 R65,95 R35,123 R65,123"),
    (
        13.5,
        "B46,35 B76,35 B46,64 B76,64 B46,93 B76,93 B46,122 B76,122",
    ),
    (
        14.5,
        "B18,59 B50,59 B82,59 R18,91 R50,91 R82,91 G18,123 G50,123 G82,123",
    ),
];
/// The same for bamboo, from rank two. The size is half a cane's length.
const BAMBOO: [(f32, &str); 8] = [
    (22.0, "G56,52 G56,108"),
    (21.0, "G58,50 G30,109 G80,109"),
    (18.0, "G30,66 G70,66 G30,114 G70,114"),
    (18.0, "G18,66 G82,66 R50,90 G18,114 G82,114"),
    (18.0, "G19,66 G50,66 G81,66 G19,114 G50,114 G81,114"),
    (14.0, "R50,40 G19,80 B50,80 G81,80 G19,118 B50,118 G81,118"),
    (
        18.0,
        "G13,66 G38,66 G62,66 G87,66 G13,114 G38,114 G62,114 G87,114",
    ),
    (
        11.0,
        "G19,59 R50,59 G81,59 G19,91 R50,91 G81,91 G19,123 R50,123 G81,123",
    ),
];

pub(super) fn paint(face: Face, brush: &mut Brush) {
    let (index, ink) = match face {
        Face::Dots(rank) => {
            pips(DOTS[rank], brush, dot);
            (RANKS[rank], BLUE)
        }
        Face::Bamboo(rank) => {
            match rank.checked_sub(1) {
                Some(rank) => pips(BAMBOO[rank], brush, cane),
                None => sparrow(brush),
            }
            (RANKS[rank], GREEN)
        }
        Face::Characters(rank) => {
            brush
                .dip(BLACK)
                .write(NUMERALS[rank], vec2(42.0, 13.0), vec2(50.0, 42.0), 4.2);
            brush
                .dip(RED)
                .write(MYRIAD, vec2(13.0, 67.0), vec2(74.0, 67.0), 3.3);
            (RANKS[rank], RED)
        }
        Face::Wind(wind) => {
            character(brush.dip(BLACK), WINDS[wind], 4.6);
            (["E", "S", "W", "N"][wind], BLACK)
        }
        Face::Dragon(dragon) => {
            let ink = [RED, GREEN, BLUE][dragon];
            match dragon {
                0 => character(brush.dip(ink), CENTRE, 7.0),
                1 => character(brush.dip(ink), FORTUNE, 4.1),
                _ => frame(brush.dip(ink)),
            }
            // The initials of their traditional names: chung, fa and pai.
            (["C", "F", "P"][dragon], ink)
        }
        Face::Flower(number) => {
            flower(number, brush);
            (RANKS[number], PINK)
        }
        Face::Season(number) => {
            season(number, brush);
            (RANKS[number], BLACK)
        }
    };
    brush.dip(ink).letter(index, INDEX_CORNER, INDEX_HEIGHT);
}

fn character(brush: &mut Brush, strokes: &str, radius: f32) {
    brush.write(strokes, vec2(9.0, 46.0), vec2(82.0, 86.0), radius);
}

fn pips((size, pips): (f32, &str), brush: &mut Brush, pip: fn(&mut Brush, Vec2, f32)) {
    for text in pips.split(' ') {
        let ink = match text.as_bytes()[0] {
            b'R' => RED,
            b'G' => GREEN,
            _ => BLUE,
        };
        if let Some(place) = point(text) {
            pip(brush.dip(ink), place, size);
        }
    }
}

/// A coin. The single large one has room for a rosette.
fn dot(brush: &mut Brush, centre: Vec2, radius: f32) {
    let ink = brush.ink;
    brush.disc(centre, radius);
    if radius > 30.0 {
        brush.dip(PAPER).disc(centre, 0.74 * radius);
        petals(brush.dip(RED), centre, 8, 0.66 * radius, 6.5);
        brush.dip(GOLD).disc(centre, 0.2 * radius);
    } else {
        brush.dip(PAPER).disc(centre, 0.58 * radius);
        brush.dip(ink).disc(centre, 0.4 * radius);
    }
}

fn cane(brush: &mut Brush, centre: Vec2, reach: f32) {
    let (up, across) = (Vec2::Y * reach, Vec2::X * 5.5);
    brush.line(centre - 0.85 * up, centre + 0.85 * up, 5.6);
    for joint in [centre - up, centre, centre + up] {
        brush.line(joint - across, joint + across, 3.2);
    }
}

/// The one of bamboo is traditionally a bird.
fn sparrow(brush: &mut Brush) {
    brush
        .dip(GREEN)
        .line(vec2(22.0, 130.0), vec2(92.0, 124.0), 4.0);
    brush
        .dip(GOLD)
        .line(vec2(58.0, 100.0), vec2(62.0, 124.0), 2.6);
    brush.taper(vec2(80.0, 50.0), vec2(97.0, 54.0), [5.0, 1.0]);
    for (ink, tip) in [
        (BLUE, vec2(4.0, 96.0)),
        (RED, vec2(4.0, 112.0)),
        (BLUE, vec2(14.0, 122.0)),
    ] {
        brush.dip(ink).leaf(vec2(46.0, 92.0), tip, 0.7, 5.0);
    }
    brush
        .dip(GREEN)
        .taper(vec2(69.0, 50.0), vec2(58.0, 83.0), [14.0, 22.0]);
    brush
        .dip(RED)
        .leaf(vec2(68.0, 38.0), vec2(54.0, 22.0), 0.5, 5.0);
    brush
        .dip(BLUE)
        .leaf(vec2(62.0, 68.0), vec2(26.0, 96.0), 0.35, 11.0);
    brush.dip(PAPER).disc(vec2(73.0, 48.0), 3.6);
}

/// The white dragon is an empty frame.
fn frame(brush: &mut Brush) {
    character(brush, "8,4 92,4 92,97 8,97 8,4", 4.6);
    character(brush, "26,21 74,21 74,80 26,80 26,21", 2.2);
}

/// Plum, orchid, chrysanthemum and bamboo.
fn flower(number: usize, brush: &mut Brush) {
    let heart = vec2(58.0, 68.0);
    brush
        .dip(GREEN)
        .write("~58,56 40,74 46,96", Vec2::ZERO, FACE, 3.6);
    brush.leaf(vec2(46.0, 128.0), vec2(8.0, 98.0), 0.55, 7.5);
    brush.leaf(vec2(46.0, 130.0), vec2(92.0, 110.0), 0.55, 7.5);
    match number {
        0 => around(5, |way| brush.dip(PINK).disc(heart + 21.0 * way, 13.5)),
        1 => petals(brush.dip(VIOLET), heart, 5, 40.0, 9.5),
        2 => petals(brush.dip(GOLD), heart, 14, 37.0, 4.8),
        _ => {
            brush.write("~58,56 62,36 74,20", Vec2::ZERO, FACE, 3.6);
            for tip in [
                vec2(16.0, 70.0),
                vec2(94.0, 88.0),
                vec2(96.0, 52.0),
                vec2(42.0, 28.0),
            ] {
                brush.leaf(heart, tip, 0.5, 7.0);
            }
        }
    }
    brush
        .dip(if number < 2 { GOLD } else { RED })
        .disc(heart, 8.0);
}

/// A shoot, the sun, a fallen leaf and a snowflake.
fn season(number: usize, brush: &mut Brush) {
    match number {
        0 => {
            let (fork, fresh) = (vec2(50.0, 98.0), rgb(0x3f9e1e));
            brush.dip(fresh).line(fork, vec2(50.0, 128.0), 4.0);
            brush.leaf(fork, vec2(8.0, 62.0), 0.55, 13.0);
            brush.leaf(fork, vec2(92.0, 40.0), 0.55, 16.0);
            brush
                .dip(GOLD)
                .line(vec2(24.0, 130.0), vec2(76.0, 130.0), 4.5);
        }
        1 => {
            around(10, |way| {
                brush
                    .dip(GOLD)
                    .taper(MIDDLE + 32.0 * way, MIDDLE + 44.0 * way, [5.5, 2.0])
            });
            brush.dip(RED).disc(MIDDLE, 23.0);
        }
        2 => {
            let base = vec2(50.0, 108.0);
            brush.dip(rgb(0xd9500b)).line(base, vec2(53.0, 134.0), 3.0);
            for (x, y) in [
                (0.0, 42.0),
                (-38.0, 62.0),
                (38.0, 62.0),
                (-44.0, 110.0),
                (44.0, 110.0),
            ] {
                brush.leaf(base, vec2(base.x + x, y), 0.55, 10.5);
            }
        }
        _ => around(6, |way| {
            let fork = MIDDLE + 25.0 * way;
            brush
                .dip(rgb(0x1b78c9))
                .line(MIDDLE, MIDDLE + 43.0 * way, 3.6);
            for side in [-1.0, 1.0] {
                brush.line(fork, fork + 10.0 * (way + side * way.perp()), 3.0);
            }
        }),
    }
}

fn petals(brush: &mut Brush, centre: Vec2, count: u8, length: f32, radius: f32) {
    around(count, |way| {
        brush.leaf(centre, centre + length * way, 0.68, radius)
    });
}

/// Evenly spaced directions, the first of them up.
fn around(count: u8, mut each: impl FnMut(Vec2)) {
    for index in 0..count {
        each(-Vec2::from_angle(TAU * f32::from(index) / f32::from(count)).perp());
    }
}
