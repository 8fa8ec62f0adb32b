//! Runs scripts that are given as JSON through the Rust executor, for
//! `tests/script/executors.test.js`.
//!
//! Each line of input is a script, and the score that JavaScript saved for it. Each line of output
//! is the score that Rust records, and JavaScript's as Rust reads and writes it.

use std::error::Error;
use std::pin::Pin;

use gasket_motion_engine::SpringConfig;
use gasket_motion_engine::choreography::{Cast, ScoreData, Stage, Track};
use serde_json::Value;

type Tracks = [Track<f64>; 3];

fn run<'a>(
    stage: &'a Stage,
    tracks: Tracks,
    steps: &'a Value,
) -> Pin<Box<dyn Future<Output = ()> + 'a>> {
    Box::pin(async move {
        for step in steps.as_array().into_iter().flatten() {
            run_step(stage, tracks, step).await;
        }
    })
}

async fn run_step(stage: &Stage, tracks: Tracks, step: &Value) {
    let number = |key: &str| step[key].as_f64().unwrap_or_default();
    let text = |key: &str| step[key].as_str().unwrap_or_default();
    let (track, goal, seconds) = (
        tracks[number("track") as usize],
        number("goal"),
        number("seconds"),
    );
    let branches = step["branches"].as_array().into_iter().flatten();
    let branches = branches.map(|steps| run(stage, tracks, steps));
    let inner = &step["branches"][0];
    match text("do") {
        "to" => {
            let easing = text("ease").parse().expect("an easing");
            stage.tween(track, goal, seconds).ease(easing).await;
        }
        "spring" => stage.spring(track, goal, SpringConfig::default()).await,
        "wait" => stage.wait(seconds).await,
        "mark" => stage.mark(text("name")),
        "all" => _ = stage.all(branches).await,
        "race" => _ = stage.race_all(branches).await,
        "span" => stage.span(text("name"), run(stage, tracks, inner)).await,
        "lane" => stage.lane(text("name"), run(stage, tracks, inner)).await,
        "if" if stage.value(track) < goal => run(stage, tracks, inner).await,
        "spawn" | "cancel" => {
            let steps = inner.clone();
            let flow = stage.spawn(async move |stage| run(stage, tracks, &steps).await);
            if text("do") == "cancel" {
                stage.wait(seconds).await;
                flow.cancel();
            }
        }
        _ => {}
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let [script, saved]: [Value; 2] = serde_json::from_str(&line?)?;
        let mut cast = Cast::new();
        let tracks = ["box.a", "box.b", "box.c"].map(|name| cast.named(name, 0.0));
        let score = cast.record(async |stage| run(stage, tracks, &script).await)?;
        let copy = ScoreData::from_json(&saved.to_string())?;
        let scores = [score.to_data(1e-6)?.to_json()?, copy.to_json()?];
        println!("[{}]", scores.join(",").replace('\n', ""));
    }
    Ok(())
}
