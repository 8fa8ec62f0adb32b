//! All that is simulated: the ball, what it has done lately, and its ghosts.

use glam::{DVec2, Vec2};

use super::heights::Heights;
use super::physics::{Ball, FLOOR, Laws};
use super::recent::Recent;
use crate::motion::Ticks;
use crate::motion::simulation::{Simulation, Step};

pub const DT: f64 = 1.0 / 60.0;
pub const TRAIL_POINTS: usize = 150;
const IMPACTS_KEPT: usize = 1000;
/// The frame rates at which the ghosts run the naive loop.
const GHOST_RATES: [i64; 2] = [30, 144];

#[derive(Clone, Copy)]
pub enum Command {
    Gravity(f64),
    Elasticity(f64),
    /// From the usual start, or as `[x, y, vx, vy]`.
    Throw(Option<[f64; 4]>),
}

#[derive(Clone, Copy, Default)]
pub struct Impact {
    pub time: Ticks,
    pub x: f64,
    pub speed: f64,
}

/// The same ball in a loop that steps by whatever time a frame took.
#[derive(Clone, Copy)]
pub struct Ghost {
    ball: Ball,
    frame: Ticks,
    since_frame: Ticks,
}

impl Ghost {
    fn of(ball: Ball) -> [Self; 2] {
        GHOST_RATES.map(|rate| Self {
            ball,
            frame: Ticks(Ticks::PER_SECOND / rate),
            since_frame: Ticks::ZERO,
        })
    }

    fn advance(&mut self, laws: Laws, seconds: f64) {
        self.since_frame += Ticks::from_seconds(seconds);
        while self.since_frame >= self.frame {
            self.since_frame -= self.frame;
            self.ball.step(laws, self.frame.seconds());
        }
    }

    /// Where to draw it, `seconds` from now.
    pub fn position(mut self, laws: Laws, seconds: f64) -> DVec2 {
        self.advance(laws, seconds);
        let from = self.ball.position;
        self.ball.step(laws, self.frame.seconds());
        from.lerp(
            self.ball.position,
            self.since_frame.seconds() / self.frame.seconds(),
        )
    }
}

#[derive(Clone)]
pub struct World {
    pub laws: Laws,
    pub ball: Ball,
    pub ghosts: [Ghost; 2],
    pub impacts: Recent<Impact, IMPACTS_KEPT>,
    /// The ball's position after each of the latest steps since it was thrown.
    pub path: Recent<DVec2, TRAIL_POINTS>,
    /// The same for the two ghosts.
    pub ghost_paths: Recent<[Vec2; 2], TRAIL_POINTS>,
    /// The length of the ball's path since then, which pins the trail's dashes in place.
    pub travelled: f64,
    pub heights: Heights,
    /// The commands applied. While this stays the same, so does the flight to come.
    pub commands: usize,
    /// Whether the ball has hit the floor since it was thrown.
    pub has_landed: bool,
    steps_still: usize,
}

impl World {
    pub fn new(laws: Laws) -> Self {
        Self {
            laws,
            ball: Ball::START,
            ghosts: Ghost::of(Ball::START),
            impacts: Recent::new(),
            path: Recent::new(),
            ghost_paths: Recent::new(),
            travelled: 0.0,
            heights: Heights::starting_at(Ball::START.height()),
            commands: 0,
            has_landed: false,
            steps_still: 0,
        }
    }

    /// The points of the trail, from the newest to the oldest.
    pub fn trail(&self) -> impl DoubleEndedIterator<Item = DVec2> + ExactSizeIterator {
        self.path.iter().rev()
    }

    /// The heights to the end of their page, if nothing disturbs the ball.
    pub fn forecast(&self) -> Heights {
        let mut world = self.clone();
        while !world.heights.is_page_full() {
            world.advance();
        }
        world.heights
    }

    /// Moves on by a step. If the ball hits the floor, returns the speed of its rebound.
    fn advance(&mut self) -> Option<f64> {
        let from = self.ball.position;
        let rebound = self.ball.step(self.laws, DT);
        self.path.push(self.ball.position);
        self.travelled += from.distance(self.ball.position);
        for ghost in &mut self.ghosts {
            ghost.advance(self.laws, DT);
        }
        let [slow, fast] = self.ghosts.map(|ghost| ghost.position(self.laws, 0.0));
        self.ghost_paths.push([slow.as_vec2(), fast.as_vec2()]);
        let bodies = [self.ball, self.ghosts[0].ball, self.ghosts[1].ball];
        // The plot stays on the page that has the last bounce.
        if !self.heights.is_page_full() || bodies.iter().any(Ball::is_flying) {
            self.heights
                .push([self.ball.height(), FLOOR - slow.y, FLOOR - fast.y]);
        }
        self.steps_still = if bodies.iter().all(Ball::is_still) {
            self.steps_still + 1
        } else {
            0
        };
        rebound
    }
}

impl Simulation for World {
    type Input = Command;

    fn step(&mut self, step: Step) {
        if let Some(speed) = self.advance() {
            self.has_landed = true;
            self.impacts.push(Impact {
                time: step.end,
                x: self.ball.position.x,
                speed,
            });
        }
    }

    fn apply(&mut self, command: &Command) {
        self.commands = self.commands.wrapping_add(1);
        match *command {
            Command::Gravity(gravity) => self.laws.gravity = gravity,
            Command::Elasticity(elasticity) => self.laws.elasticity = elasticity,
            Command::Throw(launch) => {
                let thrown =
                    |[x, y, vx, vy]: [f64; 4]| Ball::thrown(DVec2::new(x, y), DVec2::new(vx, vy));
                self.ball = launch.map_or(Ball::START, thrown);
                self.ghosts = Ghost::of(self.ball);
                self.path.clear();
                self.ghost_paths.clear();
                self.heights = Heights::starting_at(self.ball.height());
                (self.travelled, self.steps_still, self.has_landed) = (0.0, 0, false);
            }
        }
    }

    /// The path goes on changing until all of it is the resting place.
    fn is_at_rest(&self) -> bool {
        self.steps_still >= TRAIL_POINTS && self.heights.is_page_full()
    }

    fn supersedes(newer: &Command, older: &Command) -> bool {
        std::mem::discriminant(newer) == std::mem::discriminant(older)
    }
}
