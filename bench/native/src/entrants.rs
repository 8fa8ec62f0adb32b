//! The same tweens, set up for each reader.

use std::error::Error;

use gasket_motion_engine::choreography::{Cast, Sampler, Score, Track};
use gasket_motion_engine::{
    Clip, ClipExt, EaseFamily, Easing, Layer, MotionError, Property, Takeover, Tween,
};
use keyframe::functions::{EaseInOutCubic, Linear};
use keyframe::{AnimationSequence, Keyframe, ease_with_scaled_time};

const CUBIC: Easing = Easing::ease_in_out(EaseFamily::Cubic);

#[derive(Clone, Copy)]
pub struct Job {
    pub from: f64,
    pub to: f64,
    pub start: f64,
    pub duration: f64,
}

pub struct Entrant {
    pub name: &'static str,
    pub reader: Box<dyn Reader>,
    /// The easing that it should follow, written out.
    pub curve: fn(f64) -> f64,
}

pub trait Reader {
    /// Every tween's value.
    fn read(&mut self, time: f64) -> &[f64];
}

impl Reader for Sampler {
    fn read(&mut self, time: f64) -> &[f64] {
        self.sample(time)
    }
}

/// Reads one item after another.
struct Each<T, F> {
    items: Vec<T>,
    value: F,
    values: Vec<f64>,
}

impl<T, F: FnMut(&mut T, f64) -> f64> Reader for Each<T, F> {
    fn read(&mut self, time: f64) -> &[f64] {
        for (value, item) in self.values.iter_mut().zip(&mut self.items) {
            *value = (self.value)(item, time);
        }
        &self.values
    }
}

fn each<T: 'static>(
    items: Vec<T>,
    value: impl FnMut(&mut T, f64) -> f64 + 'static,
) -> Box<dyn Reader> {
    let values = vec![0.0; items.len()];
    Box::new(Each {
        items,
        value,
        values,
    })
}

/// A score of clips is read track by track, as in the README.
struct Tracks {
    score: Score,
    tracks: Vec<Track<f64>>,
    values: Vec<f64>,
}

impl Reader for Tracks {
    fn read(&mut self, time: f64) -> &[f64] {
        for (value, &track) in self.values.iter_mut().zip(&self.tracks) {
            *value = self.score.at(time).value(track);
        }
        &self.values
    }
}

pub fn all(jobs: &[Job]) -> Result<Vec<Entrant>, Box<dyn Error>> {
    let sampler = |of: &Tracks| {
        of.score
            .to_data(1e-6)
            .map(|data| Box::new(Sampler::new(data)))
    };
    let (cubics, beziers) = (recorded(jobs, &CUBIC)?, recorded(jobs, &Easing::EASE)?);
    let entrant = |name, reader, curve| Entrant {
        name,
        reader,
        curve,
    };
    Ok(vec![
        entrant("sequence", sequences(jobs), cubic as fn(f64) -> f64),
        entrant("ease", bare_eases(jobs), cubic),
        entrant("sampler", sampler(&cubics)?, cubic),
        entrant("bezier-sampler", sampler(&beziers)?, css_ease),
        entrant("score", Box::new(cubics), cubic),
        entrant("property", properties(jobs)?, cubic),
        entrant("tween", tweens(jobs, &CUBIC)?, cubic),
        entrant("bezier", tweens(jobs, &Easing::EASE)?, css_ease),
    ])
}

fn sequences(jobs: &[Job]) -> Box<dyn Reader> {
    let sequence = |job: &Job| {
        let first = Keyframe::new(job.from, job.start, EaseInOutCubic);
        AnimationSequence::from(vec![
            first,
            Keyframe::new(job.to, job.start + job.duration, Linear),
        ])
    };
    each(jobs.iter().map(sequence).collect(), |sequence, time| {
        sequence.advance_to(time);
        sequence.now()
    })
}

fn bare_eases(jobs: &[Job]) -> Box<dyn Reader> {
    each(jobs.to_vec(), |job, time| {
        ease_with_scaled_time(
            EaseInOutCubic,
            job.from,
            job.to,
            time - job.start,
            job.duration,
        )
    })
}

fn recorded(jobs: &[Job], easing: &Easing) -> Result<Tracks, Box<dyn Error>> {
    let mut cast = Cast::new();
    let named = |(index, job): (usize, &Job)| cast.named(index.to_string(), job.from);
    let tracks: Vec<_> = jobs.iter().enumerate().map(named).collect();
    let score = cast.record(async |stage| {
        let flows = jobs.iter().zip(&tracks).map(async |(job, &track)| {
            stage.wait(job.start).await;
            stage
                .tween(track, job.to, job.duration)
                .ease(easing.clone())
                .await;
        });
        stage.all(flows).await;
    })?;
    Ok(Tracks {
        score,
        tracks,
        values: vec![0.0; jobs.len()],
    })
}

fn tween(job: &Job, easing: &Easing) -> Result<Tween<f64>, MotionError> {
    Ok(Tween::new(job.from, job.to, job.duration)?.ease(easing.clone()))
}

fn properties(jobs: &[Job]) -> Result<Box<dyn Reader>, MotionError> {
    let property = |job: &Job| {
        let mut property = Property::new(job.from)?;
        property.play(
            job.start,
            Layer::replacing(tween(job, &CUBIC)?),
            Takeover::Compose,
        )?;
        Ok(property)
    };
    let properties = jobs
        .iter()
        .map(property)
        .collect::<Result<_, MotionError>>()?;
    Ok(each(properties, |property: &mut Property<f64>, time| {
        property.at(time)
    }))
}

fn tweens(jobs: &[Job], easing: &Easing) -> Result<Box<dyn Reader>, MotionError> {
    let tweens = jobs.iter().map(|job| Ok((job.start, tween(job, easing)?)));
    Ok(each(
        tweens.collect::<Result<_, MotionError>>()?,
        |(start, tween): &mut (f64, Tween<f64>), time| {
            let mut value = 0.0;
            tween.sample(time - *start, &mut value);
            value
        },
    ))
}

fn cubic(x: f64) -> f64 {
    if x < 0.5 {
        4.0 * x.powi(3)
    } else {
        1.0 - (2.0 - 2.0 * x).powi(3) / 2.0
    }
}

/// `cubic-bezier(0.25, 0.1, 0.25, 1)`, by bisection.
fn css_ease(x: f64) -> f64 {
    let along = |first: f64, second: f64, t: f64| {
        3.0 * (1.0 - t) * t * ((1.0 - t) * first + t * second) + t * t * t
    };
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..32 {
        let middle = (low + high) / 2.0;
        *(if along(0.25, 0.25, middle) < x {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    along(0.1, 1.0, low)
}
