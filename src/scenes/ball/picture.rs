//! Drawing the field, the ball and its traces.

use glam::{DVec2, Vec2, Vec3};

use super::ghosts;
use super::physics::{self, Ball};
use super::world::{DT, TRAIL_POINTS, World};
use crate::frame::{Draw, Frame, Shader, Theme, Uniform, View, rgb, shader};
use crate::motion::simulation::Stepper;
use crate::paint::sketch::{Ink, Placement, Sketch};

static BALL_SHADER: Shader = shader!("ball");

const FIELD: Vec2 = Vec2::new(physics::FIELD.x as f32, physics::FIELD.y as f32);
const RADIUS: f32 = physics::RADIUS as f32;
const MARGIN: f32 = 12.0;
const FLOOR_DEPTH: f32 = 16.0;
const GRID: f32 = 34.0;
/// A dash and the gap after it.
const DASH_PERIOD: f32 = 11.0;
const DASH: f32 = 5.5;
/// The preview of a throw: its steps, the steps between two exposures, and those until it is gone.
const PREVIEW_STEPS: usize = 246;
const PREVIEW_SPACING: usize = 3;
const PREVIEW_FADE_STEPS: f32 = 40.0;
const RIPPLE_SECONDS: f32 = 0.5;
const IMPACTS_MARKED: usize = 8;

/// What is drawn beyond the simulation itself.
#[derive(Default)]
pub struct Extras {
    pub ghosts: bool,
    /// Where the visitor is holding the ball.
    pub held: Option<Vec2>,
}

pub struct Picture {
    court: Sketch,
    traces: Sketch,
    ghosts: Sketch,
}

/// Where the field lies on the canvas.
pub fn placement(view: &View) -> Placement {
    Placement::fit(
        Vec2::splat(-MARGIN),
        FIELD + MARGIN + Vec2::Y * FLOOR_DEPTH,
        view,
    )
}

fn field_colour(theme: Theme) -> Vec3 {
    rgb(theme.pick(0xf7efe1, 0x1d2232))
}

impl Picture {
    pub fn new() -> Self {
        Self {
            court: Sketch::with_capacity(160),
            traces: Sketch::with_capacity(1200),
            ghosts: Sketch::with_capacity(64),
        }
    }

    pub fn draw(
        &mut self,
        run: &Stepper<World>,
        extras: &Extras,
        view: &View,
        frame: &mut dyn Frame,
    ) {
        let (placement, theme) = (placement(view), view.theme);
        self.court.begin(placement);
        court(&mut self.court, theme);
        self.court.draw(view, frame);

        let (world, fraction) = (run.state(), run.fraction());
        let (from, to) = (world.ball, run.upcoming().ball);
        let centre = extras
            .held
            .unwrap_or(from.position.lerp(to.position, fraction).as_vec2());
        let top = placement.to_units(Vec2::ZERO).y;

        let sketch = &mut self.traces;
        sketch.begin(placement);
        shadow(sketch, centre, theme);
        if extras.held.is_some() {
            sketch.disc(centre, RADIUS + 9.0, Ink::new(theme.accent(), 0.22));
        } else {
            preview(sketch, world, fraction as f32, theme);
            if extras.ghosts {
                ghosts::trails(sketch, world, field_colour(theme), theme);
            }
            trail(sketch, world, centre, top, theme);
            impacts(sketch, run, theme);
        }
        if centre.y + RADIUS < top {
            out_of_sight(sketch, Vec2::new(centre.x, top + MARGIN), theme);
        }
        sketch.draw(view, frame);

        let spin = (from.spin + (to.spin - from.spin) * fraction) % std::f64::consts::TAU;
        frame.draw(&Draw {
            uniforms: &[
                ("viewSize", Uniform::Vec2(view.size)),
                ("centre", Uniform::Vec2(placement.to_pixels(centre))),
                ("radius", Uniform::Float(RADIUS * placement.scale)),
                ("spin", Uniform::Float(spin as f32)),
            ],
            translucent: true,
            ..Draw::new(&BALL_SHADER, 0..6)
        });

        // Over the ball, which would hide them until they have strayed.
        if extras.ghosts && extras.held.is_none() {
            self.ghosts.begin(placement);
            ghosts::outlines(&mut self.ghosts, world, fraction, theme);
            self.ghosts.draw(view, frame);
        }
    }
}

fn court(sketch: &mut Sketch, theme: Theme) {
    let corner = FIELD + Vec2::Y * FLOOR_DEPTH;
    sketch.rounded_box(Vec2::ZERO, corner, 12.0, field_colour(theme).into());
    for row in 1..(FIELD.y / GRID) as u8 {
        for column in 1..(FIELD.x / GRID) as u8 {
            let dot = Vec2::new(f32::from(column) * GRID, FIELD.y - f32::from(row) * GRID);
            sketch.disc(dot, 0.9, Ink::new(theme.ink(), 0.16));
        }
    }
    // Two boxes, for a floor that is square on top and round below.
    let (floor, surface) = (
        rgb(theme.pick(0xe2d3b8, 0x323a54)).into(),
        Vec2::Y * FIELD.y,
    );
    sketch.rounded_box(surface, corner, FLOOR_DEPTH / 2.0, floor);
    sketch.rounded_box(surface, FIELD + Vec2::Y * FLOOR_DEPTH / 2.0, 0.0, floor);
}

/// Tight and dark at the floor, wide and faint far above it.
fn shadow(sketch: &mut Sketch, centre: Vec2, theme: Theme) {
    let nearness = 1.0 / (1.0 + (FIELD.y - RADIUS - centre.y) / 110.0);
    let ink = Ink::new(rgb(theme.pick(0x4a3212, 0x05060c)), 0.16 * nearness).blurred(2.5);
    // Layers that are each shorter and thicker than the last add up to a soft ellipse.
    for layer in 1..=6_u8 {
        let bulge = f32::from(layer) / 6.5;
        let reach = Vec2::X * (27.0 - 8.0 * nearness) * (1.0 - bulge * bulge).sqrt();
        let middle = Vec2::new(centre.x, FIELD.y + 3.0 * bulge + 0.5);
        sketch.stroke(middle - reach, middle + reach, 6.0 * bulge, ink);
    }
}

/// A stroboscopic picture of the flight to come, which fades as the flight begins.
fn preview(sketch: &mut Sketch, world: &World, fraction: f32, theme: Theme) {
    let flown = world.path.iter().len();
    let strength = 1.0 - (flown as f32 + fraction) / PREVIEW_FADE_STEPS;
    if strength <= 0.0 {
        return;
    }
    for (step, Ball { position, .. }) in
        (flown..PREVIEW_STEPS).zip(world.ball.course(world.laws, DT))
    {
        if step % PREVIEW_SPACING == 0 {
            let opacity = strength * (1.0 - step as f32 / PREVIEW_STEPS as f32);
            let centre = position.as_vec2();
            sketch.disc(centre, RADIUS, Ink::new(theme.accent(), 0.07 * opacity));
            sketch.disc(
                centre,
                RADIUS,
                Ink::new(theme.accent(), 0.4 * opacity).outlined(0.8),
            );
        }
    }
}

/// Dashes of equal length along the path, paler with age. Those above `top` are left out.
fn trail(sketch: &mut Sketch, world: &World, centre: Vec2, top: f32, theme: Theme) {
    let mut newer = centre;
    let mut travelled = world.travelled + world.ball.position.distance(centre.as_dvec2());
    for (age, older) in world.trail().map(DVec2::as_vec2).enumerate() {
        let (length, direction) = (older.distance(newer), (newer - older).normalize_or_zero());
        travelled -= f64::from(length);
        let paleness = (age as f32 / TRAIL_POINTS as f32).powi(2);
        let ink = theme
            .accent()
            .lerp(field_colour(theme), 0.1 + 0.8 * paleness)
            .into();

        let mut start = -(travelled % f64::from(DASH_PERIOD)) as f32;
        while start < length && length > 0.0 && older.y.max(newer.y) > top {
            let [from, to] =
                [start, start + DASH].map(|along| older + direction * along.clamp(0.0, length));
            if start + DASH > 0.0 && from.y > top {
                sketch.stroke(from, to, 2.0, ink);
            }
            start += DASH_PERIOD;
        }
        newer = older;
    }
}

/// A mark in the floor for each of the latest hits, and a ripple while one is fresh.
fn impacts(sketch: &mut Sketch, run: &Stepper<World>, theme: Theme) {
    for (order, impact) in run
        .state()
        .impacts
        .iter()
        .rev()
        .take(IMPACTS_MARKED)
        .enumerate()
    {
        let spot = Vec2::new(impact.x as f32, FIELD.y);
        let opacity = 0.9 * (1.0 - order as f32 / IMPACTS_MARKED as f32);
        sketch.disc(
            spot + Vec2::Y * FLOOR_DEPTH * 0.6,
            1.8,
            Ink::new(theme.accent(), opacity),
        );

        let life = 1.0 - (run.time() - impact.time).seconds() as f32 / RIPPLE_SECONDS;
        if life > 0.0 {
            let reach = (1.0 - life.powi(3)) * (impact.speed as f32 / 9.0).min(90.0);
            let end = |side: f32| {
                Vec2::new(
                    (spot.x + side * reach).clamp(1.0, FIELD.x - 1.0),
                    spot.y + 1.0,
                )
            };
            sketch.stroke(
                end(-1.0),
                end(1.0),
                2.0,
                Ink::new(theme.accent(), life * life),
            );
        }
    }
}

/// An arrowhead that points at a ball above the picture.
fn out_of_sight(sketch: &mut Sketch, tip: Vec2, theme: Theme) {
    for side in [-7.0, 7.0] {
        sketch.stroke(tip, tip + Vec2::new(side, 7.0), 3.0, theme.accent().into());
    }
}
