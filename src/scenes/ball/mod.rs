//! The `ball` scene: a bouncing ball at a fixed step.

mod ghosts;
mod heights;
mod physics;
mod picture;
mod recent;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod world;

use glam::Vec2;

use self::physics::{FLOOR, LEFT, Laws, RADIUS, RIGHT};
use self::picture::{Extras, Picture};
use self::world::{Command, DT, World};
use super::{
    Data, Error, Gesture, Host, Input, Param, Params, Reaction, Scene, SceneInfo, excerpt,
};
use crate::frame::{Frame, View};
use crate::motion::Ticks;
use crate::motion::simulation::Stepper;

pub const SCENE: SceneInfo = SceneInfo {
    name: "ball",
    title: "Ball",
    summary: "A ball bounces across a field and leaves a dashed trail, the same way at every frame rate.",
    explanation: "The ball moves in steps of exactly 1/60 s however long a frame takes, and only the \
        drawing falls between two steps. Throws and slider moves go into a log, so scrubbing back \
        shows what happened, and a new one in the past replaces the future. The ghosts step once \
        per frame at 30 and 144 Hz, as a naive loop would, and stray further with each bounce.",
    source: excerpt!("physics.rs"),
    params: &[
        Param::number("gravity", "Gravity", [100.0, 2000.0], 900.0)
            .unit("px/s²")
            .logged(),
        Param::number("elasticity", "Elasticity", [0.3, 0.95], 0.8).logged(),
        Param::toggle("ghosts", "Ghosts at 30 and 144 Hz", false),
    ],
    events: &["throw"],
    state_type: "x: number; y: number; vx: number; vy: number; \
        impacts: { t: number; x: number; speed: number }[]; trail: [x: number, y: number][]",
    gesture_hint: Some("Drag and let go to throw the ball."),
    create,
};

/// The fastest throw along either axis, in px/s.
const MAX_THROW_SPEED: f64 = 1500.0;
/// The lowest and highest `[x, y, vx, vy]` of a throw.
const THROW_RANGES: [[f64; 2]; 4] = [
    [LEFT, RIGHT],
    [RADIUS, FLOOR],
    [-MAX_THROW_SPEED, MAX_THROW_SPEED],
    [-MAX_THROW_SPEED, MAX_THROW_SPEED],
];
/// Long enough for the default throw to come to rest, in seconds.
const PERIOD: f64 = 8.0;

struct Bouncing {
    run: Stepper<World>,
    extras: Extras,
    picture: Picture,
}

fn create(params: &Params, _: Host) -> Result<Box<dyn Scene>, Error> {
    let laws = Laws {
        gravity: params.number("gravity"),
        elasticity: params.number("elasticity"),
    };
    Ok(Box::new(Bouncing {
        run: Stepper::new(World::new(laws), DT)?,
        extras: Extras {
            ghosts: params.toggle("ghosts"),
            held: None,
        },
        picture: Picture::new(),
    }))
}

impl Scene for Bouncing {
    fn configure(&mut self, params: &Params, _: &str) -> Result<(), Error> {
        self.extras.ghosts = params.toggle("ghosts");
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        Ok(self.run.seek(time)?)
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        self.picture.draw(&self.run, &self.extras, view, frame);
    }

    fn state(&self) -> Data {
        let world = self.run.state();
        let impacts = world.impacts.iter().map(|hit| {
            Data::record([
                ("t", hit.time.seconds().into()),
                ("x", hit.x.into()),
                ("speed", hit.speed.into()),
            ])
        });
        Data::record([
            ("x", world.ball.position.x.into()),
            ("y", world.ball.position.y.into()),
            ("vx", world.ball.velocity.x.into()),
            ("vy", world.ball.velocity.y.into()),
            ("impacts", Data::list(impacts)),
            (
                "trail",
                Data::list(
                    world
                        .trail()
                        .rev()
                        .map(|point| Data::list(point.to_array())),
                ),
            ),
        ])
    }

    fn period(&self) -> f64 {
        PERIOD
    }

    fn longest_step(&self) -> f64 {
        0.05
    }

    fn is_at_rest(&self) -> bool {
        self.run.state().ball.is_still()
    }

    fn earliest(&self) -> Ticks {
        self.run.earliest()
    }

    fn input(&mut self, input: Input) -> Result<(), Error> {
        let is_in_range = |(number, [low, high]): (&f64, [f64; 2])| (low..=high).contains(number);
        let command = match (&*input.name, input.numbers()) {
            ("gravity", &[gravity]) => Command::Gravity(gravity),
            ("elasticity", &[elasticity]) => Command::Elasticity(elasticity),
            ("throw", []) => Command::Throw(None),
            ("throw", launch @ &[x, y, vx, vy])
                if launch.iter().zip(THROW_RANGES).all(is_in_range) =>
            {
                Command::Throw(Some([x, y, vx, vy]))
            }
            _ => {
                return Err(Error(format!(
                    "a throw takes no numbers, or four: x from {LEFT} to {RIGHT}, y from {RADIUS} to \
                     {FLOOR}, and two speeds of at most {MAX_THROW_SPEED}"
                )));
            }
        };
        self.run.input(command);
        Ok(())
    }

    fn inputs(&self) -> Option<Vec<(Ticks, Input)>> {
        let as_input = |command: &Command| match *command {
            Command::Gravity(gravity) => Input::new("gravity", &[gravity]),
            Command::Elasticity(elasticity) => Input::new("elasticity", &[elasticity]),
            Command::Throw(None) => Input::new("throw", &[]),
            Command::Throw(Some(launch)) => Input::new("throw", &launch),
        };
        let inputs = self
            .run
            .inputs()
            .map(|(time, command)| (time, as_input(command)));
        (!self.run.is_trimmed()).then(|| inputs.collect())
    }

    fn last_input(&self) -> Option<Ticks> {
        self.run.inputs().last().map(|(time, _)| time)
    }

    fn logged(&self, name: &str) -> Option<f64> {
        let laws = self.run.state().laws;
        match name {
            "gravity" => Some(laws.gravity),
            "elasticity" => Some(laws.elasticity),
            _ => None,
        }
    }

    fn gesture(&mut self, gesture: Gesture, view: &View) -> Reaction {
        let placement = picture::placement(view);
        let launch = |at: Vec2, velocity: Vec2| {
            let (at, velocity) = (placement.to_units(at), velocity / placement.scale);
            nearest_throw([at.x, at.y, velocity.x, velocity.y])
        };
        self.extras.held = match gesture {
            Gesture::Zoom { .. } => return Reaction::Ignore,
            Gesture::Press { at } | Gesture::Drag { at, .. } => {
                let [x, y, ..] = launch(at, Vec2::ZERO);
                Some(Vec2::new(x as f32, y as f32))
            }
            Gesture::Release { .. } | Gesture::Cancel => None,
        };
        match gesture {
            Gesture::Release { at, velocity } => {
                Reaction::Play(Input::new("throw", &launch(at, velocity)))
            }
            _ => Reaction::Redraw,
        }
    }

    /// For the plot: its `curves`, which are costly, or the playhead's place on them.
    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        let world = self.run.state();
        Ok(if topic == "curves" {
            let heights = world.forecast();
            Data::list((0..3).map(|body| Data::list(heights.curve(body))))
        } else {
            Data::record([
                ("steps", world.heights.steps().into()),
                ("commands", world.commands.into()),
                ("hasLanded", world.has_landed.into()),
            ])
        })
    }
}

/// The valid throw nearest to `wish`, in whole numbers, which keep links short.
fn nearest_throw(wish: [f32; 4]) -> [f64; 4] {
    std::array::from_fn(|index| {
        let [low, high] = THROW_RANGES[index];
        f64::from(wish[index] as i32).clamp(low, high)
    })
}
