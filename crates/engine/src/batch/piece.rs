//! A stretch of an easing that is one cubic.
//!
//! Objects that share a duration and set off close together are all on the same stretch. Their
//! eased progress is then a cubic in their start, with no division, branch or look-up.

/// The coefficients, constant first, in `x = scale * progress + offset`.
pub struct Piece {
    pub coefficients: [f32; 4],
    pub scale: f64,
    pub offset: f64,
}

impl Piece {
    /// The coefficients in the seconds by which an object started after one that is at `progress`.
    #[inline(always)]
    pub fn by_delay(&self, progress: f64, duration: f64) -> [f32; 4] {
        let [a, b, c, d] = self.coefficients;
        let [a, b, c, d]: [f64; 4] = [a.into(), b.into(), c.into(), d.into()];
        let (x, rate) = (self.scale * progress + self.offset, -self.scale / duration);
        // Taylor's series, which ends here for a cubic.
        [
            (a + x * (b + x * (c + x * d))) as f32,
            (rate * (b + x * (2.0 * c + 3.0 * x * d))) as f32,
            (rate * rate * (c + 3.0 * x * d)) as f32,
            (rate * rate * rate * d) as f32,
        ]
    }
}
