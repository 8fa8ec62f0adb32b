//! Times each way to read many moving tweens, frame after frame. bench/suites/native.js runs it.
//!
//! Its arguments are the numbers of tweens and of rounds. For each entrant it prints a line: the
//! name, a tab, and the nanoseconds for one tween in each round.

mod entrants;

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use entrants::{Entrant, Job};

const FRAMES_PER_ROUND: usize = 10;
/// Every tween is moving from the first of these times to the second.
const ALL_MOVING: [f64; 2] = [1.0, 4.0];
const AGREEMENT: f64 = 1e-6;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Result<Vec<usize>, _> =
        std::env::args().skip(1).map(|word| word.parse()).collect();
    let [count, rounds] = arguments?[..] else {
        return Err("give the number of tweens and the number of rounds".into());
    };
    let jobs: Vec<Job> = (0..count).map(job).collect();
    let mut entrants = entrants::all(&jobs)?;
    for entrant in &mut entrants {
        check(entrant, &jobs)?;
    }

    let step = (ALL_MOVING[1] - ALL_MOVING[0]) / (rounds * FRAMES_PER_ROUND) as f64;
    let mut timings = vec![Vec::new(); entrants.len()];
    for round in 0..rounds {
        // The order rotates, which spreads a machine's changing load evenly.
        for place in 0..entrants.len() {
            let index = (round + place) % entrants.len();
            let started = Instant::now();
            for frame in round * FRAMES_PER_ROUND..(round + 1) * FRAMES_PER_ROUND {
                black_box(
                    entrants[index]
                        .reader
                        .read(black_box(ALL_MOVING[0] + frame as f64 * step)),
                );
            }
            let nanoseconds =
                started.elapsed().as_secs_f64() * 1e9 / (count * FRAMES_PER_ROUND) as f64;
            timings[index].push(format!("{nanoseconds:.2}"));
        }
    }
    for (entrant, timings) in entrants.iter().zip(timings) {
        println!("{}\t{}", entrant.name, timings.join(" "));
    }
    Ok(())
}

/// Each tween has its own ends, start and duration, in no order, so that no work can be shared.
fn job(index: usize) -> Job {
    let scattered = |stride: f64| (index as f64 * stride).fract();
    Job {
        from: 100.0 * scattered(0.414_213_562),
        to: 500.0 + 100.0 * scattered(0.732_050_808),
        start: 0.9 * scattered(0.618_033_989),
        duration: 4.1 + scattered(0.236_067_977),
    }
}

/// Compares an entrant with the formula of its curve.
fn check(entrant: &mut Entrant, jobs: &[Job]) -> Result<(), String> {
    for time in [1.0, 2.5, 4.0] {
        let values = entrant.reader.read(time);
        if values.len() != jobs.len() {
            return Err(format!("{} gives {} values", entrant.name, values.len()));
        }
        for (job, value) in jobs.iter().zip(values) {
            let expected =
                job.from + (job.to - job.from) * (entrant.curve)((time - job.start) / job.duration);
            if (value - expected).abs() > AGREEMENT * (job.to - job.from) || value.is_nan() {
                return Err(format!(
                    "{} gives {value} at {time} s, not {expected}",
                    entrant.name
                ));
            }
        }
    }
    Ok(())
}
