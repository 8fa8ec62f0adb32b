//! The `blend` scene: a figure whose gait is a mix of three, under an additive layer.

mod attitude;
mod editor;
mod gait;
mod order;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use std::ops::Range;

use self::{
    attitude::PERIOD,
    editor::Move,
    gait::{GAITS, Gait},
};
use super::{
    Data, Error, Gesture, Host, Input, Param, Params, Reaction, Scene, SceneInfo, excerpt,
    mix::{GLIDE, Mix},
};
use crate::{
    frame::{Frame, View},
    motion::{BlendGroup, BoxedClip, Clip, MotionError, Pose, Property, Ticks},
    paint::figure::{self, Figure},
};

pub const SCENE: SceneInfo = SceneInfo {
    name: "blend",
    title: "Blend",
    summary: "A small robot idles, walks, runs, or does any mix of the three, with its feet in step.",
    explanation: "Each gait is one cycle of poses. A synchronised blend group plays all three at the \
        same phase and mixes them by weight, at the weighted mean of their durations, so moving a \
        slider changes the pace but never the place in the stride. During playback the pose glides to \
        a new mix. Lean and look are a layer that is added to the result. The ground slides by \
        the mixed stride, which keeps a planted foot still.",
    source: excerpt!("mod.rs"),
    params: &[
        weight("idle", "Idle", 0.0),
        weight("walk", "Walk", 6.0),
        weight("run", "Run", 2.0),
        Param::number("lean", "Lean", [-20.0, 30.0], 0.0).unit("°"),
        Param::number("look", "Look", [-70.0, 70.0], -35.0).unit("°"),
        Param::number("camera", "Camera", [-180.0, 180.0], -62.0)
            .unit("°")
            .secondary(),
    ],
    events: &[],
    state_type: "weights: { idle: number; walk: number; run: number }; phase: number",
    gesture_hint: Some("Drag to look around"),
    create,
};

/// The most that an export is offered, in seconds, so that any mix loops.
const LONGEST_LOOP: f64 = 20.0;
/// The side of a square of the ground, in metres.
const SQUARE: f64 = 0.4;

const fn weight(name: &'static str, label: &'static str, default: f64) -> Param {
    Param::number(name, label, [0.0, 10.0], default).gliding(GLIDE)
}

struct Blend {
    time: Ticks,
    mix: Mix<BoxedClip<Pose>>,
    attitude: Property<Pose>,
    /// Degrees around the figure.
    camera: f64,
    standing: Pose,
    pose: Pose,
    figure: Figure,
}

fn create(params: &Params, _: Host) -> Result<Box<dyn Scene>, Error> {
    Ok(Box::new(Blend::new(params)?))
}

fn attitude(params: &Params) -> Result<Property<Pose>, MotionError> {
    let [lean, look] = ["lean", "look"].map(|name| params.number(name).to_radians() as f32);
    attitude::layered(lean, look)
}

fn mix(weights: [f64; GAITS.len()]) -> Result<Mix<BoxedClip<Pose>>, MotionError> {
    let [idle, walk, run] = &GAITS;
    let clips = [idle.clip()?, walk.clip()?, run.clip()?];
    let mix = Mix::new(&weights, |weights| BlendGroup::synchronised(clips, weights))?;
    Ok(mix.with_strides(GAITS.map(|gait| gait.stride.into()).into()))
}

fn gait_named(name: &str) -> Option<usize> {
    GAITS.iter().position(|gait| gait.name == name)
}

impl Blend {
    fn new(params: &Params) -> Result<Self, Error> {
        Ok(Self {
            time: Ticks::ZERO,
            mix: mix(GAITS.map(|gait| params.number(gait.name)))?,
            attitude: attitude(params)?,
            camera: params.number("camera"),
            standing: figure::standing(),
            pose: figure::standing(),
            figure: Figure::new(),
        })
    }

    /// Whole cycles of a steady mix, if one fits: as many as bring the chequer closest to where it
    /// began, to a centimetre, and otherwise last closest to the usual period.
    fn loop_within(&self, steady: Range<f64>) -> Option<Range<f64>> {
        let weights = self.mix.weights(Ticks::from_seconds(steady.start));
        let total: f64 = weights.iter().sum();
        let mean = |part: fn(&Gait) -> f64| {
            let weighted = GAITS
                .iter()
                .zip(weights)
                .map(|(gait, weight)| part(gait) * weight);
            weighted.sum::<f64>() / total
        };
        let (cycle, stride) = match total > 0.0 {
            true => (mean(|gait| gait.seconds), mean(|gait| gait.stride.into())),
            false => (PERIOD, 0.0),
        };
        let loops = (1..=(LONGEST_LOOP / cycle) as u32)
            .map(f64::from)
            .map(|cycles| {
                let length = cycles * cycle;
                let start = attitude::loop_start(steady.start, length);
                let gap = (cycles * stride + SQUARE) % (2.0 * SQUARE) - SQUARE;
                let misses = [gap, length - PERIOD].map(|miss| (miss.abs() * 100.0) as u32);
                (start..start + length, misses)
            });
        let fitting = loops.filter(|(range, _)| range.end <= steady.end);
        Some(fitting.min_by_key(|&(_, misses)| misses)?.0)
    }

    /// Brings the pose up to date, and gives the metres that the ground has slid.
    fn sample(&mut self) -> f64 {
        let time = self.time.seconds();
        // excerpt-start
        // The group turns its input into the mix of the gaits.
        // With every weight at zero, the figure is left standing.
        self.pose.clone_from(&self.standing);
        self.mix.group().sample(time, &mut self.pose);

        // That mix is the base of a property, whose one layer
        // adds the lean and the look to it.
        self.attitude
            .set_base(&self.pose)
            .expect("a mix of poses is a pose");
        self.attitude.sample(time, &mut self.pose);

        // The chequer repeats, so a year's walk is as smooth as a step.
        self.mix.travelled(self.time) % (2.0 * SQUARE)
        // excerpt-end
    }
}

impl Scene for Blend {
    fn configure(&mut self, params: &Params, _: &str) -> Result<(), Error> {
        self.attitude = attitude(params)?;
        self.camera = params.number("camera");
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.time = self.mix.remembered(time)?;
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let mut shot = figure::portrait(self.camera.to_radians() as f32, view.theme);
        shot.ground.square = SQUARE as f32;
        shot.ground.travelled = self.sample() as f32;
        self.figure.draw(&self.pose, &shot, view, frame);
    }

    fn state(&self) -> Data {
        let weights = self.mix.weights(self.time);
        // With every weight at zero, every share is zero.
        let sum: f64 = weights.iter().sum();
        let share = |weight: f64| if sum > 0.0 { weight / sum } else { 0.0 };
        let shares = GAITS.iter().zip(weights);
        let shares = shares.map(|(gait, &weight)| (gait.name, share(weight).into()));
        Data::record([
            ("weights", Data::Record(shares.collect())),
            ("phase", self.mix.group().phase(self.time.seconds()).into()),
        ])
    }

    fn period(&self) -> f64 {
        PERIOD
    }

    fn loop_range(&self) -> Option<Range<f64>> {
        let mut steady = self.mix.steady_ranges(self.time);
        steady.find_map(|steady| self.loop_within(steady))
    }

    fn earliest(&self) -> Ticks {
        self.mix.earliest()
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        let gait = gait_named(&input.name).expect("only the weights are logged");
        Ok(self.mix.slide(self.time, gait, input)?)
    }

    fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        self.mix.inputs()
    }

    fn last_input(&self) -> Option<Ticks> {
        self.mix.last_input()
    }

    fn logged(&self, name: &str) -> Option<f64> {
        gait_named(name).map(|gait| self.mix.weights(self.time)[gait])
    }

    fn drags_sideways_only(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, view: &View) -> Reaction {
        let Gesture::Drag { by, .. } = gesture else {
            return Reaction::Ignore;
        };
        let camera = figure::dragged_around(self.camera, by, view);
        Reaction::Set(vec![("camera", camera)])
    }

    /// The two turns of "order", or the "curve" or "playhead" of a typed easing.
    fn inspect(&self, topic: &str, easing: &str) -> Result<Data, Error> {
        let time = self.time.seconds();
        if topic == "order" {
            return Ok(order::at(time));
        }
        Ok(match Move::parse(easing) {
            Ok(typed) if topic == "curve" => typed.curve(),
            Ok(typed) => typed.playhead(time),
            Err(error) => editor::refusal(&error),
        })
    }
}
