//! Playing clips on tracks.

use std::pin::Pin;
use std::rc::{Rc, Weak};

use super::alarm::Alarm;
use super::error::Fault;
use super::recorder::Recorder;
use super::stage::Stage;
use super::track::{Take, Track};
use crate::clips::clip::AFTERMATH_SECONDS;
use crate::values::value::same_size;
use crate::{Animatable, BoxedClip, Clip, Easing, MotionError, Ticks, Tween};

/// A [`Clip`], or the `Result` that its constructor gives. An error becomes the script's.
pub trait IntoClip<T> {
    /// The clip, or why it could not be built.
    fn into_clip(self) -> Result<BoxedClip<T>, MotionError>;
}

impl<C: Clip + 'static> IntoClip<C::Value> for C {
    fn into_clip(self) -> Result<BoxedClip<C::Value>, MotionError> {
        Ok(Box::new(self))
    }
}

impl<C: Clip + 'static> IntoClip<C::Value> for Result<C, MotionError> {
    fn into_clip(self) -> Result<BoxedClip<C::Value>, MotionError> {
        self?.into_clip()
    }
}

/// A move made by [`Stage::tween`], linear unless given an [`ease`](Self::ease).
#[derive(Debug)]
#[must_use = "a move does nothing until it is awaited"]
pub struct Tweening<'a, T> {
    stage: &'a Stage,
    track: Track<T>,
    tween: Result<Tween<T>, MotionError>,
}

impl<T: Animatable> Tweening<'_, T> {
    /// The same move along another curve.
    pub fn ease(self, easing: Easing) -> Self {
        let tween = self.tween.map(|tween| tween.ease(easing));
        Self { tween, ..self }
    }
}

impl<'a, T: Animatable> IntoFuture for Tweening<'a, T> {
    type Output = ();
    type IntoFuture = Pin<Box<dyn Future<Output = ()> + 'a>>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(self.stage.play(self.track, self.tween))
    }
}

impl Stage {
    /// Moves a track from wherever it is to `to`, in `seconds`. See [`play`](Self::play).
    pub fn tween<T: Animatable>(&self, track: Track<T>, to: T, seconds: f64) -> Tweening<'_, T> {
        Tweening {
            stage: self,
            track,
            tween: Tween::to(to, seconds),
        }
    }

    /// Plays any clip on a track. The clip's input is the track's value at this instant.
    ///
    /// A move that is under way on the track stops, and the flow that awaits it goes on. If this
    /// move is cancelled, the track stays where it has got to.
    pub async fn play<T: Animatable>(&self, track: Track<T>, clip: impl IntoClip<T>) {
        self.play_boxed(track, clip.into_clip()).await;
    }

    /// Where a track is at this instant.
    ///
    /// # Panics
    /// If the track belongs to another cast.
    #[must_use]
    pub fn value<T: Animatable>(&self, track: Track<T>) -> T {
        let recorder = self.recorder();
        recorder.score.at_tick(recorder.now).value(track)
    }

    async fn play_boxed<T: Animatable>(
        &self,
        track: Track<T>,
        clip: Result<BoxedClip<T>, MotionError>,
    ) {
        let started = start(&mut self.recorder(), track, clip);
        match started {
            Ok((alarm, end)) => {
                let moving = Moving {
                    stage: self,
                    track,
                    alarm,
                    end,
                };
                self.sleep(&moving.alarm).await;
            }
            Err(fault) => {
                self.recorder().fail(fault);
                std::future::pending().await
            }
        }
    }
}

/// Records the start of a move. Gives the alarm for its end, and when that is due.
fn start<T: Animatable>(
    recorder: &mut Recorder,
    track: Track<T>,
    clip: Result<BoxedClip<T>, MotionError>,
) -> Result<(Rc<Alarm>, Option<Ticks>), Fault> {
    let clip = clip.map_err(Fault::Move)?;
    let (now, length) = (recorder.now, clip.duration());
    let end = recorder.after(now, length);
    let alarm = recorder.alarm_at(end);
    recorder.admit_record();

    let reel = recorder.score.reel_mut(track).ok_or(Fault::ForeignTrack)?;
    let mut origin = reel.initial.clone();
    reel.sample(now.seconds(), now, &mut origin);
    origin.validate().map_err(Fault::Move)?;
    if let Some(template) = clip.outline().template {
        same_size(&origin, template).map_err(Fault::Move)?;
    }
    let replaced = reel
        .takes
        .last()
        .map_or_else(Weak::new, |take| take.waiter.clone());
    reel.takes.push(Take {
        start: now,
        length,
        rests_at: length + AFTERMATH_SECONDS,
        origin,
        clip,
        waiter: Rc::downgrade(&alarm),
    });
    recorder.ring(&replaced);
    recorder
        .score
        .count_in(&alarm.spans, |moves| moves.starts.insert(now));
    Ok((alarm, end))
}

/// Ends its move when dropped, whether it finished, was replaced or was cancelled.
struct Moving<'a, T: Animatable> {
    stage: &'a Stage,
    track: Track<T>,
    alarm: Rc<Alarm>,
    end: Option<Ticks>,
}

impl<T: Animatable> Drop for Moving<'_, T> {
    fn drop(&mut self) {
        let mut recorder = self.stage.recorder();
        let now = recorder.now;
        let end = self.end.map_or(now, |end| end.min(now));
        recorder
            .score
            .count_in(&self.alarm.spans, |moves| moves.ends.insert(end));

        let latest = recorder
            .score
            .reel_mut(self.track)
            .and_then(|reel| reel.takes.last_mut());
        let own = latest.filter(|take| take.waiter.as_ptr() == Rc::as_ptr(&self.alarm));
        if let Some(take) = own {
            // Letting go frees the alarm's memory, which a score has no more use for.
            take.waiter = Weak::new();
            if self.end != Some(end) {
                take.length = (now - take.start).seconds();
                take.rests_at = take.length;
            }
        }
    }
}
