//! A Mah-Jongg deal: one script that branches and loops, recorded to a score.

mod airspace;
mod flight;
mod layout;
mod model;
mod recorded;
mod rules;
mod script;
mod shuffle;
mod state;
mod table;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod tile;
mod viewpoint;

use glam::Vec3;

use super::{Data, Error, Gesture, Param, Params, Reaction, Scene, SceneInfo, excerpt, timeline};
use crate::frame::{Frame, View};
use crate::motion::{Ticks, Transform};
use crate::paint::stage::Stage;
use recorded::Recorded;
use rules::Deal;
use shuffle::Shuffle;
use table::Pace;
use viewpoint::Viewpoint;

/// East has flowers and a kong and draws three times, while South passes straight through.
const EVERY_BRANCH: u32 = 2950;
/// Each is the first shuffle of its kind. The tests hold the search.
const NAMED_DEALS: &[(&str, f64)] = &[
    ("Every branch", EVERY_BRANCH as f64),
    ("No replacements", 93.0),
    ("A kong", 7.0),
    ("A long loop", 1322.0),
];

pub const SCENE: SceneInfo = SceneInfo {
    name: "mahjong",
    title: "Mah-Jongg",
    summary: "A Mah-Jongg table: 144 tiles fly into four walls, and four hands are dealt from them.",
    explanation: "The deal is a script in plain async Rust. It fans out into four seats, branches on what each \
        hand holds, and loops until the hand is complete. The script runs once, on a virtual clock, and every \
        move is written to a score. Playback only looks moves up in that score, so you can scrub and reverse a \
        deal whose length nobody knew in advance. The timeline is drawn from the same score.",
    source: excerpt!("script.rs"),
    params: &[
        Param::whole("deal", "Deal", [0, u32::MAX], EVERY_BRANCH).presets(NAMED_DEALS),
        Param::number("stagger", "Stagger", [0.0, 1.0], 0.05).unit("s"),
        Param::number("flight", "Flight", [0.1, 20.0], 5.0).unit("s"),
        Param::number("turn", "Turn", [-180.0, 180.0], 0.0)
            .unit("°")
            .secondary(),
        Param::number("tilt", "Tilt", [10.0, 90.0], 55.0)
            .unit("°")
            .secondary(),
        Param::number("zoom", "Zoom", [0.7, 4.0], 1.0)
            .unit("×")
            .secondary(),
    ],
    events: &[],
    state_type: state::TYPE,
    gesture_hint: Some("Drag to orbit; scroll or pinch to zoom"),
    create: |params, _| Ok(Box::new(Mahjong::new(params)?)),
};

struct Mahjong {
    recorded: Recorded,
    viewpoint: Viewpoint,
    model: Stage,
    time: f64,
}

impl Mahjong {
    fn new(params: &Params) -> Result<Self, Error> {
        let mut model = model::build();
        model.place(model::TABLE_PART, &ON_THE_FLOOR);
        Ok(Self {
            recorded: record(params)?,
            viewpoint: Viewpoint::new(params),
            model,
            time: 0.0,
        })
    }
}

/// From the table's space, where the felt is at zero, to the model's, where the floor is.
const ON_THE_FLOOR: Transform =
    Transform::from_translation(Vec3::new(0.0, model::FELT_HEIGHT, 0.0));

fn record(params: &Params) -> Result<Recorded, Error> {
    let deal = Deal::new(Shuffle::new(params.number("deal") as u32));
    let pace = Pace {
        stagger: params.number("stagger"),
        flight: params.number("flight"),
    };
    Ok(Recorded::new(&deal, pace)?)
}

impl Scene for Mahjong {
    fn configure(&mut self, params: &Params, changed: &str) -> Result<(), Error> {
        match changed {
            "turn" | "tilt" | "zoom" => self.viewpoint = Viewpoint::new(params),
            _ => self.recorded = record(params)?,
        }
        Ok(())
    }

    fn seek(&mut self, time: Ticks) -> Result<(), Error> {
        self.time = time.seconds();
        Ok(())
    }

    fn draw(&mut self, view: &View, frame: &mut dyn Frame) {
        let Recorded {
            score,
            pieces,
            pace,
            ..
        } = &self.recorded;
        let moment = score.at(self.time);
        for (part, &track) in pieces.tiles.iter().chain(&pieces.dice).enumerate() {
            self.model
                .place(part, &moment.value(track).then(&ON_THE_FLOOR));
        }
        let shot = self.viewpoint.shot(self.time, *pace, view);
        self.model.draw(&shot, view, frame);
    }

    fn state(&self) -> Data {
        state::at(&self.recorded, self.time)
    }

    fn period(&self) -> f64 {
        self.duration()
    }

    fn duration(&self) -> f64 {
        self.recorded.score.duration()
    }

    fn gesture(&mut self, gesture: Gesture, view: &View) -> Reaction {
        self.viewpoint.react(gesture, view)
    }

    fn inspect(&self, topic: &str, _: &str) -> Result<Data, Error> {
        let score = &self.recorded.score;
        Ok(match topic {
            "tallies" => timeline::tallies(score, self.time),
            _ => timeline::outline(score),
        })
    }
}
