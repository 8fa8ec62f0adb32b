//! The four Bézier curves that CSS names.

use std::sync::OnceLock;

use super::Bezier;

pub(super) static CSS_CURVES: [(&str, [f64; 4]); 4] = [
    ("ease", [0.25, 0.1, 0.25, 1.0]),
    ("ease-in", [0.42, 0.0, 1.0, 1.0]),
    ("ease-out", [0.0, 0.0, 0.58, 1.0]),
    ("ease-in-out", [0.42, 0.0, 0.58, 1.0]),
];

/// The curve at `index` in [`CSS_CURVES`]. Each is worked out when it is first needed.
#[inline]
pub(super) fn curve(index: u8) -> &'static Bezier {
    static CURVES: [OnceLock<Bezier>; 4] = [const { OnceLock::new() }; 4];
    let index = usize::from(index);
    CURVES[index].get_or_init(|| Bezier::new(CSS_CURVES[index].1))
}
