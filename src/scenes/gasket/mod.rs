//! The Sierpinski gasket, in two dimensions or three: morphing between a start picture and itself,
//! or appearing out of the chaos game.

mod chaos;
mod chaos_notes;
mod flat;
mod geometry;
mod lens;
mod lesson_notes;
mod mapping;
mod mesh;
mod morph;
mod notes;
mod palette;
mod program;
mod room;
mod settings;
mod solid;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timing;
mod walk;

use std::cell::OnceCell;

use super::{Data, Error, Gesture, Params, Reaction, Scene, SceneInfo, WHOLE_MODULE, excerpt};
use crate::{
    frame::{Frame, View},
    motion::{BoxedClip, ClipExt, Ticks},
};
use chaos::Chaos;
use flat::Flat;
use geometry::TRIANGLE;
use morph::Morph;
use notes::Notes;
use settings::{Look, Recipe};
use solid::Solid;
use walk::Walk;

pub const SCENE: SceneInfo = SceneInfo {
    name: "gasket",
    title: "Gasket",
    summary: "The Sierpinski gasket: triangles within triangles, made by cutting or by pure chance.",
    explanation: "Joining the midpoints of a triangle's sides cuts it into four. Keep the three at the corners, \
        repeat, and the gasket appears. Every vertex is sent to the graphics card once, with a start and an end. \
        After that a frame sends one number, percent, and the vertex shader mixes the two. Percent is a formula \
        of time, so the picture is the same at any frame rate, forwards or backwards. The chaos game is played \
        in advance too, and a frame only says how many of its points to draw.",
    source: excerpt!("geometry.rs"),
    params: settings::PARAMS,
    events: &[],
    state_type: "percent: number; triangles: number; tetrahedra?: number; points?: number",
    gesture_hint: Some("Drag to orbit"),
    create: |params, _| Ok(Box::new(Gasket::new(params)?)),
};

/// Points in the panel's plot of one period.
const CURVE_SAMPLES: u32 = 120;
/// How far a drag across the picture's shorter side turns the figure.
const DEGREES_PER_DRAG: f64 = 180.0;

enum Figure {
    Flat(Flat),
    Solid(Solid),
    Chaos(Chaos),
}

impl Figure {
    /// `None` for a figure that this module leaves out.
    fn new(recipe: Recipe) -> Option<Self> {
        match recipe {
            Recipe::Subdivide(morph) if morph.corners == 3 => Some(Self::Flat(Flat::new(morph))),
            _ if !WHOLE_MODULE => None,
            Recipe::Subdivide(morph) => Some(Self::Solid(Solid::new(morph))),
            Recipe::Chaos { whole, seed } => Some(Self::Chaos(Chaos::new(Walk::new(whole, seed)))),
        }
    }
}

struct Gasket {
    recipe: Recipe,
    look: Look,
    /// These two are made when they are first needed, so a run of settings builds one mesh.
    figure: OnceCell<Option<Figure>>,
    notes: Option<Notes>,
    motion: BoxedClip<f64>,
    seconds: f64,
}

impl Gasket {
    fn new(params: &Params) -> Result<Self, Error> {
        Ok(Self {
            recipe: Recipe::of(params),
            look: Look::of(params),
            figure: OnceCell::new(),
            notes: None,
            motion: timing::percent()?,
            seconds: 0.0,
        })
    }

    fn percent(&self) -> f64 {
        match self.recipe {
            Recipe::Subdivide(_) => self.motion.at(self.seconds),
            Recipe::Chaos { .. } => self.seconds / chaos::DURATION,
        }
    }

    /// Each corner of the chaos game, with how often it has been picked.
    fn corners(&self) -> Data {
        let figure = self.figure.get_or_init(|| Figure::new(self.recipe));
        let (Some(Figure::Chaos(chaos)), true) = (figure, WHOLE_MODULE) else {
            return Data::Null;
        };
        let mut picks = [0u32; 4];
        for &target in &chaos.walk.targets[..chaos::jumps(self.seconds) as usize] {
            picks[usize::from(target)] += 1;
        }
        Data::list((0..self.look.whole.len()).map(|corner| {
            let colour = Data::list(self.look.palette.corners[corner].to_array());
            Data::record([("picks", picks[corner].into()), ("colour", colour)])
        }))
    }

    /// What the panel shows of a morph.
    fn lesson(&self, morph: Morph) -> Data {
        let [top, left, right] = TRIANGLE;
        let child = [top, top.midpoint(left), top.midpoint(right)];
        let start = |vertex| Data::list(morph.mapping.start(&child, vertex).truncate().to_array());
        let time_after = |turns: f64| timing::time_of(turns / f64::from(morph.turns()));
        let ends = || Data::list((0..=morph.depth).map(|level| time_after(level.into())));
        let shares = (0..=Morph::deepest(morph.corners)).map(|level| morph.share(level));
        let percent = self.percent();
        let (turns_over, progress) = morph.turn(percent);
        Data::record([
            ("starts", Data::list([1, 2].map(start))),
            ("level", morph.level(percent).into()),
            ("shares", Data::list(shares)),
            ("progress", progress.into()),
            ("midway", time_after(f64::from(turns_over) + 0.5).into()),
            ("ends", morph.cascade.then(ends).into()),
        ])
    }
}

impl Scene for Gasket {
    fn configure(&mut self, params: &Params, _: &str) -> Result<(), Error> {
        let recipe = Recipe::of(params);
        if recipe != self.recipe {
            self.figure.take();
        }
        (self.recipe, self.look) = (recipe, Look::of(params));
        Ok(())
    }

    fn needs_whole_module(&self) -> bool {
        !WHOLE_MODULE && (self.look.annotated || !self.look.is_flat())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.seconds = time.seconds();
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let (percent, look) = (self.percent(), &self.look);
        let figure = self.figure.get_or_init(|| Figure::new(self.recipe));
        let lens = match figure {
            Some(Figure::Flat(flat)) => flat.draw(percent, look, view, frame),
            Some(Figure::Solid(solid)) if WHOLE_MODULE => solid.draw(percent, look, view, frame),
            Some(Figure::Chaos(chaos)) if WHOLE_MODULE => {
                chaos.draw(self.seconds, look, view, frame)
            }
            _ => return,
        };
        if !(WHOLE_MODULE && look.annotated) {
            return;
        }
        let mut page = self.notes.get_or_insert_with(Notes::new).begin(lens, view);
        match (figure, &self.recipe) {
            (_, Recipe::Subdivide(morph)) => {
                lesson_notes::write(&mut page, look.whole, morph, morph.level(percent))
            }
            (Some(Figure::Chaos(chaos)), _) => {
                chaos_notes::write(&mut page, &chaos.walk, look, chaos::jumps(self.seconds))
            }
            _ => {}
        }
        page.finish(frame);
    }

    fn state(&self) -> Data {
        let percent = self.percent();
        let (triangles, more) = match self.recipe {
            Recipe::Subdivide(morph) => match morph.cells(morph.level(percent)) {
                cells if morph.corners == 3 => (cells, None),
                cells => (4 * cells, Some(("tetrahedra", cells.into()))),
            },
            Recipe::Chaos { .. } => (
                0,
                Some(("points", chaos::jumps(self.seconds).floor().into())),
            ),
        };
        let always = [("percent", percent.into()), ("triangles", triangles.into())];
        Data::Record(always.into_iter().chain(more).collect())
    }

    fn period(&self) -> f64 {
        match self.recipe {
            Recipe::Subdivide(_) => 2.0 * timing::LEG,
            Recipe::Chaos { .. } => chaos::DURATION,
        }
    }

    fn duration(&self) -> f64 {
        match self.recipe {
            Recipe::Subdivide(_) => f64::INFINITY,
            Recipe::Chaos { .. } => chaos::DURATION,
        }
    }

    fn takes_gestures(&self) -> bool {
        WHOLE_MODULE && !self.look.is_flat()
    }

    fn drags_sideways_only(&self) -> bool {
        true
    }

    fn gesture(&mut self, gesture: Gesture, view: &View) -> Reaction {
        match gesture {
            Gesture::Press { .. } if self.takes_gestures() => Reaction::Redraw,
            Gesture::Drag { by, .. } if self.takes_gestures() => {
                let by = (by / view.size.min_element()).as_dvec2() * DEGREES_PER_DRAG;
                let turn = (self.look.turn - by.x + 180.0).rem_euclid(360.0) - 180.0;
                Reaction::Set(vec![("turn", turn), ("tilt", self.look.tilt + by.y)])
            }
            _ => Reaction::Ignore,
        }
    }

    /// `www/panels/gasket-types.d.ts` describes the topics.
    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        let time = |index| 2.0 * timing::LEG * f64::from(index) / f64::from(CURVE_SAMPLES);
        Ok(match (topic, self.recipe) {
            ("curve", _) => {
                Data::list((0..=CURVE_SAMPLES).map(|index| self.motion.at(time(index))))
            }
            ("lesson", Recipe::Subdivide(morph)) => self.lesson(morph),
            ("corners", Recipe::Chaos { .. }) => self.corners(),
            _ => Data::Null,
        })
    }
}
