//! Up to a million tiles that fly from one formation to the next.

mod flock;
mod formation;
mod painter;
mod place;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod timing;
mod word;

use super::{Data, Error, Host, Param, Params, Scene, SceneInfo, excerpt};
use crate::{
    frame::{Frame, View},
    motion::Ticks,
};
use flock::Flock;
use formation::NAMES;
use painter::{CpuTweens, LayerCopier, paint};
use timing::Moment;
use word::Word;

pub const SCENE: SceneInfo = SceneInfo {
    name: "swarm",
    title: "Swarm",
    summary: "Thousands of coloured tiles stream from a spiral into a word, a gasket and a grid.",
    explanation: "Every tile is a tween with a start time of its own. On the CPU, a Batch works out four tiles \
        at a time with SIMD, passes over those that wait or have landed, and the result is sent to the graphics \
        card. On the GPU, the formations are sent once and the vertex shader does the same sum, so a frame \
        sends only the time. The picture is the same either way: raise the count and compare the cost.",
    source: excerpt!("painter.rs"),
    params: &[
        Param::whole("count", "Tiles", [1_000, 1_000_000], 10_000).presets(&[
            ("1,000", 1e3),
            ("10,000", 1e4),
            ("100,000", 1e5),
            ("1 million", 1e6),
        ]),
        Param::number("size", "Tile size", [0.5, 4.0], 1.0).unit("×"),
        Param::choice("processor", "Tween on", &["gpu", "cpu"], 0),
        Param::text("word", "Word", "swarm", 24),
    ],
    events: &[],
    state_type: "count: number; moving: number; \
        formation: \"spiral\" | \"word\" | \"gasket\" | \"grid\"",
    gesture_hint: None,
    create: |params, host| Ok(Box::new(Swarm::new(params, host)?)),
};

struct Swarm {
    host: Host,
    word: Word,
    flock: Flock,
    /// Absent when the GPU does the tweening.
    cpu: Option<CpuTweens>,
    moment: Moment,
    tile_scale: f32,
    copier: LayerCopier,
}

impl Swarm {
    fn new(params: &Params, host: Host) -> Result<Self, Error> {
        // A system without fonts still gets the other formations.
        let word = Word::set(params.text("word"), host).unwrap_or_else(|_| Word::bar());
        let flock = Flock::new(params.number("count") as usize, &word);
        Ok(Self {
            cpu: cpu_tweens(params, &flock)?,
            host,
            word,
            flock,
            moment: Moment::at(Ticks::ZERO),
            tile_scale: params.number("size") as f32,
            copier: LayerCopier::new(),
        })
    }
}

fn cpu_tweens(params: &Params, flock: &Flock) -> Result<Option<CpuTweens>, Error> {
    let on_cpu = params.text("processor") == "cpu";
    on_cpu.then(|| CpuTweens::new(flock)).transpose()
}

impl Scene for Swarm {
    fn configure(&mut self, params: &Params, changed: &str) -> Result<(), Error> {
        match changed {
            "size" => {
                self.tile_scale = params.number("size") as f32;
                return Ok(());
            }
            "word" => {
                self.word = Word::set(params.text("word"), self.host)?;
                self.flock.spell(&self.word);
            }
            "count" => self.flock = Flock::new(params.number("count") as usize, &self.word),
            _ => {}
        }
        // WebAssembly never gives memory back, so the old batch goes before the new one comes.
        self.cpu = None;
        self.cpu = cpu_tweens(params, &self.flock)?;
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.moment = Moment::at(time);
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        paint(
            &self.flock,
            self.cpu.as_mut(),
            self.moment,
            self.tile_scale,
            view,
            frame,
        );
        self.copier.copy(frame);
    }

    fn state(&self) -> Data {
        let moving = self.flock.moving(self.moment.time);
        let is_under_way = self.moment.time > 0.0;
        let formation = (self.moment.leg + usize::from(is_under_way)) % NAMES.len();
        Data::record([
            ("count", self.flock.count().into()),
            ("moving", moving.into()),
            ("formation", NAMES[formation].into()),
        ])
    }

    fn period(&self) -> f64 {
        timing::PERIOD.seconds()
    }

    /// The formations' names, the seconds of a leg that tiles fly for, or the current leg's tweens, which the benchmark gives to its peer.
    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        match topic {
            "formations" => return Ok(Data::list(NAMES)),
            "flying" => return Ok((timing::STAGGER + timing::FLIGHT).into()),
            _ => {}
        }
        let list = |numbers: &[f32]| Data::list(numbers.iter().copied());
        let [from, to] = self.flock.ends(self.moment.leg);
        Ok(Data::record([
            ("from", list(from)),
            ("to", list(to)),
            ("start", list(&self.flock.starts)),
            ("duration", timing::FLIGHT.into()),
            ("colour", Data::list(self.flock.colours.iter().copied())),
            ("reach", list(&formation::VIEW.to_array())),
        ]))
    }
}
