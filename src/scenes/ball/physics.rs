//! How the ball moves. Lengths are in the field's own pixels, with y downward.

use glam::DVec2;

pub const FIELD: DVec2 = DVec2::new(544.0, 343.0);
pub const RADIUS: f64 = 20.0;
/// Where the ball's centre is when it touches a wall or the floor.
pub const LEFT: f64 = RADIUS;
pub const RIGHT: f64 = FIELD.x - RADIUS;
pub const FLOOR: f64 = FIELD.y - RADIUS;

/// The least braking of a rolling ball, in px/s².
const ROLLING_BRAKE: f64 = 150.0;
/// A faster ball is braked harder, so that it stops within this many seconds.
const LONGEST_ROLL: f64 = 1.5;

#[derive(Clone, Copy)]
pub struct Laws {
    pub gravity: f64,
    pub elasticity: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Flying,
    Rolling { brake: f64 },
}

#[derive(Clone, Copy)]
pub struct Ball {
    pub position: DVec2,
    pub velocity: DVec2,
    /// How far it has turned clockwise, in radians. It has no effect on the motion.
    pub spin: f64,
    phase: Phase,
}

impl Ball {
    pub const START: Self = Self::thrown(DVec2::new(40.0, 40.0), DVec2::new(180.0, 0.0));

    pub const fn thrown(position: DVec2, velocity: DVec2) -> Self {
        Self {
            position,
            velocity,
            spin: 0.0,
            phase: Phase::Flying,
        }
    }

    pub fn height(&self) -> f64 {
        FLOOR - self.position.y
    }

    pub fn is_flying(&self) -> bool {
        self.phase == Phase::Flying
    }

    pub fn is_still(&self) -> bool {
        !self.is_flying() && self.velocity.x == 0.0
    }

    /// Moves on by `dt` seconds. If the ball hits the floor, returns the speed of its rebound.
    // excerpt-start
    pub fn step(&mut self, laws: Laws, dt: f64) -> Option<f64> {
        match self.phase {
            Phase::Flying => self.velocity.y += laws.gravity * dt,
            Phase::Rolling { brake } => self.slow_down(brake * dt),
        }
        self.position += self.velocity * dt;
        self.spin += self.velocity.x * dt / RADIUS;

        if !(LEFT..=RIGHT).contains(&self.position.x) {
            self.position.x = self.position.x.clamp(LEFT, RIGHT);
            self.velocity.x = -self.velocity.x;
        }
        if self.position.y < FLOOR || self.velocity.y <= 0.0 {
            return None;
        }
        let rebound = self.velocity.y * laws.elasticity;
        self.position.y = FLOOR;
        self.velocity.y = -rebound;
        // Left alone, hops this small would jitter for ever.
        if rebound < 2.0 * laws.gravity * dt {
            self.start_rolling();
        }
        Some(rebound)
    }
    // excerpt-end

    fn start_rolling(&mut self) {
        let brake = ROLLING_BRAKE.max(self.velocity.x.abs() / LONGEST_ROLL);
        self.phase = Phase::Rolling { brake };
        self.velocity.y = 0.0;
    }

    fn slow_down(&mut self, by: f64) {
        self.velocity.x -= self.velocity.x.clamp(-by, by);
    }

    /// This ball and its state after each further step, if nothing disturbs it.
    pub fn course(self, laws: Laws, dt: f64) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |ball| {
            let mut next = *ball;
            next.step(laws, dt);
            Some(next)
        })
    }
}
