//! Makes a type animatable, then tweens, loops and blends it: `cargo run --example custom_value`.

use gasket_motion::motion::{Animatable, BlendGroup, ClipExt, Loop, MotionError, Tween};

/// A musical pitch in hertz. The ear hears ratios, so "adding" multiplies, and the pitch halfway
/// between 220 and 880 Hz is 440.
#[derive(Clone, Copy, Debug)]
struct Pitch(f64);

impl Default for Pitch {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Animatable for Pitch {
    fn set_identity(&mut self) {
        self.0 = 1.0;
    }

    fn add(&mut self, next: &Self) {
        self.0 *= next.0;
    }

    fn invert(&mut self) {
        self.0 = self.0.recip();
    }

    fn multiply(&mut self, times: i64) {
        self.0 = self.0.powf(times as f64);
    }

    fn interpolate(&mut self, target: &Self, amount: f64) {
        self.0 = self.0.powf(1.0 - amount) * target.0.powf(amount);
    }

    fn blend_next(&mut self, value: &Self, weight: f64) {
        self.0 *= value.0.powf(weight);
    }

    fn validate(&self) -> Result<(), MotionError> {
        if self.0 > 0.0 && self.0.is_finite() {
            return Ok(());
        }
        Err(MotionError::OutOfRange {
            what: "a pitch",
            valid: "finite and more than 0",
            found: self.0,
        })
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let octave = Tween::new(Pitch(220.0), Pitch(440.0), 1.0)?;
    let climb = octave.clone().forever(Loop::Accumulate)?;
    let siren = octave
        .ease("easeInOutSine".parse()?)
        .forever(Loop::PingPong)?;
    let mix = BlendGroup::new([&climb, &siren], &[1.0, 1.0])?;

    println!("time    climb    siren      mix");
    for time in (0..=12).map(|quarter| f64::from(quarter) / 4.0) {
        let [climb, siren, mix] = [climb.at(time).0, siren.at(time).0, mix.at(time).0];
        println!("{time:4.2} {climb:8.1} {siren:8.1} {mix:8.1}");
    }
    Ok(())
}
