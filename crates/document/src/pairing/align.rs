//! Gives two contours the same number of curves, so that each point has the least way to go.
//!
//! Both are measured as if stretched to fill one square. A corner of a wide rectangle then goes to
//! the same corner of a tall one.

use kurbo::{Affine, Point, Vec2};

use super::contour::Contour;

/// The points of each contour that are compared.
const SAMPLES: usize = 128;
/// A thin contour is stretched as if its short side were this share of its long one.
const THINNEST: f64 = 0.1;
/// Corners go to corners unless that adds more than this to the mean square of the way.
const CORNER_BONUS: f64 = 0.05;
/// Cuts that are closer than this share of the length are one.
const SAME_CUT: f64 = 1e-9;

/// It leaves the direction of `from` as it is, and may reverse `to` if that is no loop.
pub fn align(from: &mut Contour, to: &mut Contour) {
    let frames = [frame(from), frame(to)];
    let has_loop = from.is_loop() || to.is_loop();
    if !(from.is_loop() && to.is_loop()) {
        let mut reversed = to.clone();
        reversed.reverse();
        let [ahead, back] = [&*to, &reversed].map(|to| best_start([from, to], frames, has_loop).1);
        if back < ahead {
            *to = reversed;
        }
    }
    if !has_loop {
        if from.curves.len() != to.curves.len() {
            cut_alike(from, to, frames);
        }
    } else if to.is_loop() {
        align_loop(from, to, frames);
    } else {
        align_loop(to, from, [frames[1], frames[0]]);
    }
}

/// Chooses where `ring` starts.
fn align_loop(other: &mut Contour, ring: &mut Contour, frames: [Affine; 2]) {
    let (start, way) = best_start([other, ring], frames, true);
    if other.curves.len() == ring.curves.len() {
        let [ours, theirs] = [(&*other, frames[0]), (&*ring, frames[1])].map(|(contour, frame)| {
            let starts = contour.curves.iter().map(|curve| frame * curve.p0);
            starts.collect::<Vec<_>>()
        });
        let (turn, corners_way) = best_turn(&ours, &theirs, ours.len());
        if corners_way <= way + CORNER_BONUS {
            return ring.curves.rotate_left(turn);
        }
    }
    start_at(ring, frames[1], start);
    cut_alike(other, ring, frames);
}

/// Takes a contour's bounds to a square of side 1 about the origin.
fn frame(contour: &Contour) -> Affine {
    let bounds = contour.bounds();
    let least = (THINNEST * bounds.size().max_side()).max(1e-9);
    let size = Vec2::new(bounds.width().max(least), bounds.height().max(least));
    Affine::scale_non_uniform(1.0 / size.x, 1.0 / size.y).pre_translate(-bounds.center().to_vec2())
}

/// The share of the second contour that best goes with the start of the first, and the mean square
/// of the way that points then go.
fn best_start(contours: [&Contour; 2], frames: [Affine; 2], may_turn: bool) -> (f64, f64) {
    let [first, second] = [0, 1].map(|side| {
        let shares = contours[side].shares(frames[side]);
        let point = |index: usize| {
            let share = (index as f64 + 0.5) / SAMPLES as f64;
            frames[side] * contours[side].stretch(&shares, share, share).p0
        };
        (0..SAMPLES).map(point).collect::<Vec<_>>()
    });
    let (turn, way) = best_turn(&first, &second, if may_turn { SAMPLES } else { 1 });
    (turn as f64 / SAMPLES as f64, way)
}

/// The same for two lists of one length, among the first `turns` rotations of the second.
fn best_turn(first: &[Point], second: &[Point], turns: usize) -> (usize, f64) {
    let count = first.len();
    let stride = count.div_ceil(SAMPLES);
    let mut best = (0, f64::INFINITY);
    for turn in 0..turns {
        let squares = (0..count)
            .step_by(stride)
            .map(|at| first[at].distance_squared(second[(at + turn) % count]));
        let way = squares.sum::<f64>() / count.div_ceil(stride) as f64;
        if way < best.1 - 1e-12 {
            best = (turn, way);
        }
    }
    best
}

/// Starts a loop at this share of its length, or at a corner that is as near as a sample.
fn start_at(ring: &mut Contour, frame: Affine, start: f64) {
    let shares = ring.shares(frame);
    let next = shares.partition_point(|&share| share < start);
    let distance = |index: usize| (shares[index] - start).abs();
    let previous = next.saturating_sub(1);
    let nearest = if distance(previous) < distance(next) {
        previous
    } else {
        next
    };
    let mut first = nearest % ring.curves.len();
    if distance(nearest) > 1.0 / SAMPLES as f64 {
        let mut cuts = shares.clone();
        cuts.insert(next, start);
        ring.cut(&shares, &cuts);
        first = next;
    }
    ring.curves.rotate_left(first);
}

/// Cuts each wherever the other has a corner.
fn cut_alike(first: &mut Contour, second: &mut Contour, frames: [Affine; 2]) {
    let (ours, theirs) = (first.shares(frames[0]), second.shares(frames[1]));
    let (mut cuts, mut a, mut b) = (vec![0.0], 1, 1);
    while a < ours.len() && b < theirs.len() {
        let cut = ours[a].min(theirs[b]);
        cuts.push(cut);
        a += usize::from(ours[a] <= cut + SAME_CUT || cut.is_nan());
        b += usize::from(theirs[b] <= cut + SAME_CUT || cut.is_nan());
    }
    first.cut(&ours, &cuts);
    second.cut(&theirs, &cuts);
}
