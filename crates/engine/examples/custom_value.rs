//! Makes two types animatable, then tweens, loops and blends them:
//! `cargo run -p gasket-motion-engine --features derive --example custom_value`.

use gasket_motion_engine::{Animatable, BlendGroup, BlendStep, ClipExt, Loop, MotionError, Tween};

/// A struct of animatable fields needs only the derive.
#[derive(Clone, Copy, Debug, Default, Animatable)]
struct Note {
    pitch: Pitch,
    volume: f64,
}

/// A value with arithmetic of its own implements the trait by hand.
///
/// This is a musical pitch in hertz. The ear hears ratios, so "adding" multiplies, and the pitch
/// halfway between 220 and 880 Hz is 440.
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

    fn blend(&mut self, step: BlendStep<&Self>) {
        // Pitches blend as their logarithms do.
        let mut octaves = self.0.log2();
        octaves.blend(step.map(|pitch| pitch.0.log2()).as_ref());
        self.0 = octaves.exp2();
    }

    fn size(&self) -> usize {
        1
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
    let note = |hertz, volume| Note {
        pitch: Pitch(hertz),
        volume,
    };
    let octave = Tween::new(note(220.0, 0.2), note(440.0, 0.4), 1.0)?;
    let climb = octave.clone().forever(Loop::Accumulate)?;
    let siren = octave
        .ease("easeInOutSine".parse()?)
        .forever(Loop::PingPong)?;
    let mix = BlendGroup::new([&climb, &siren], &[1.0, 1.0])?;

    println!("time    climb    siren      mix   volume");
    for time in (0..=12).map(|quarter| f64::from(quarter) / 4.0) {
        let notes = [climb.at(time), siren.at(time), mix.at(time)];
        let [climb, siren, mix] = notes.map(|note| note.pitch.0);
        println!(
            "{time:4.2} {climb:8.1} {siren:8.1} {mix:8.1} {:8.2}",
            notes[2].volume
        );
    }
    Ok(())
}
