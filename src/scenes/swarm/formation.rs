//! The figures that the tiles make. The origin is in the middle, and y points up.
//!
//! Each figure lists its places in the order that they fill. It has as many as its pattern allows
//! without passing the number of tiles, so that it shows no gap.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, vec2};

use super::{place::Place, word::Word};

pub const NAMES: [&str; 4] = ["spiral", "word", "gasket", "grid"];
pub const WORD: usize = 1;

/// The picture shows at least this far from the middle.
pub const VIEW: Vec2 = vec2(1.26, 1.1);

/// The grid's width and height.
const GRID: Vec2 = vec2(2.24, 1.6);
/// The side of a tile in the grid and in the spiral, as a share of the grid's spacing.
const GRID_FILL: f32 = 0.68;

pub fn places(formation: usize, count: usize, word: &Word) -> Vec<Place> {
    match formation {
        0 => spiral(count),
        WORD => word.places(count),
        2 => gasket(count),
        _ => grid(count),
    }
}

fn grid_spacing(count: usize) -> f32 {
    (GRID.element_product() / count as f32).sqrt()
}

/// Arms that taper to their tips, filled from the middle outward.
fn spiral(count: usize) -> Vec<Place> {
    const ARMS: usize = 5;
    /// The share of the circle that the arms cover at the middle.
    const WIDTH: f32 = 0.9;
    /// Radians that an arm winds through.
    const TWIST: f32 = 4.4;
    /// 2³² over the golden ratio, whose multiples spread more evenly than any others.
    const GOLDEN: u32 = 0x9e37_79b9;

    let side = GRID_FILL * grid_spacing(count);
    let place = |tile: usize| {
        // Tiles lie equally dense if the share beyond a radius is the cube of the taper there.
        let taper = (1.0 - (tile as f32 + 0.5) / count as f32).powf(1.0 / 3.0);
        let radius = (1.0 - taper * taper).sqrt();
        let across = ((tile / ARMS) as u32).wrapping_mul(GOLDEN) as f32 / u32::MAX as f32 - 0.5;
        let arm = (tile % ARMS) as f32 + WIDTH * taper * across;
        let angle = TAU * arm / ARMS as f32 - TWIST * radius;
        let Vec2 { x, y } = radius * Vec2::from_angle(angle);
        [x, y, angle, side]
    };
    (0..count).map(place).collect()
}

/// Small triangles, each laid in rows like bricks, as deep as leaves enough tiles for each.
fn gasket(count: usize) -> Vec<Place> {
    const FEWEST_PER_TRIANGLE: usize = 36;
    /// From the apex down to each of the other corners.
    const EDGES: [Vec2; 2] = [vec2(-1.12, -1.94), vec2(1.12, -1.94)];

    let depth = (count / FEWEST_PER_TRIANGLE).ilog(3);
    let triangles = 3usize.pow(depth);
    let rows = ((8 * (count / triangles) + 1).isqrt() - 1) / 2;
    let [left, right] = EDGES.map(|edge| edge / (rows << depth) as f32);
    let side = 1.1 * -left.y;
    let mut places = Vec::with_capacity(count);
    for triangle in 0..triangles {
        // Each digit in base three picks the top, left or right part.
        let mut apex = vec2(0.0, -EDGES[0].y / 2.0) + (left + right) / 4.0;
        for level in 0..depth {
            let digit = triangle / 3usize.pow(level) % 3;
            apex += [Vec2::ZERO, left, right][digit] * (rows << level) as f32;
        }
        for row in 0..rows {
            for brick in 0..=row {
                let Vec2 { x, y } = apex + left * (row - brick) as f32 + right * brick as f32;
                places.push([x, y, -PI, side]);
            }
        }
    }
    places
}

/// Rows and columns, filled by diagonals. The tiles turn with their distance from the middle.
fn grid(count: usize) -> Vec<Place> {
    /// Quarter turns per unit of distance, each of which shows as a ring.
    const RINGS: f32 = 3.0;
    /// Many tiles would merge into one sheet, so they are set in this many square blocks.
    const BLOCKS: [usize; 2] = [14, 10];
    const FEWEST_ALONG_A_BLOCK: usize = 7;
    /// The gap after a block, as a share of its side.
    const GUTTER: f32 = 0.16;

    let spacing = grid_spacing(count);
    let (block, [columns, rows]) = match (count / (BLOCKS[0] * BLOCKS[1])).isqrt() {
        ..FEWEST_ALONG_A_BLOCK => {
            let rows = (GRID.y / spacing) as usize;
            (1, [count / rows, rows])
        }
        block => (block, [BLOCKS[0] * block, BLOCKS[1] * block]),
    };
    let along = |line: usize| line as f32 + GUTTER * (line - line % block) as f32;
    let size = vec2(along(columns - 1), along(rows - 1));
    let mut places = Vec::with_capacity(count);
    for diagonal in 0..columns + rows - 1 {
        for row in diagonal.saturating_sub(columns - 1)..rows.min(diagonal + 1) {
            let at = (vec2(along(diagonal - row), along(row)) - size / 2.0) * (GRID.y / size.y);
            let rotation = RINGS * FRAC_PI_2 * at.length();
            places.push([at.x, -at.y, rotation, GRID_FILL * spacing]);
        }
    }
    places
}
