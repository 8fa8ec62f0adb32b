//! Playing clips on tracks.

use std::panic;
use std::pin::Pin;
use std::rc::Rc;

use super::recorder::Recorder;
use super::stage::{Abandoned, Stage};
use super::wait::Wait;
use crate::choreography::error::Fault;
use crate::choreography::score::clip_move::MoveClip;
use crate::choreography::score::track::{Track, TrackAddress};
use crate::choreography::score::velocity::looks_at_rest;
use crate::{Animatable, Clip, Easing, MotionError, Spring, SpringConfig, Sprung, Ticks, Tween};

/// A [`Clip`], or the `Result` that its constructor gives. An error becomes the script's.
pub trait IntoClip<T> {
    /// The type of the clip.
    type Clip: Clip<Value = T> + 'static;

    /// The clip, or why it could not be built.
    fn into_clip(self) -> Result<Self::Clip, MotionError>;
}

impl<C: Clip + 'static> IntoClip<C::Value> for C {
    type Clip = C;

    fn into_clip(self) -> Result<C, MotionError> {
        Ok(self)
    }
}

impl<C: Clip + 'static> IntoClip<C::Value> for Result<C, MotionError> {
    type Clip = C;

    fn into_clip(self) -> Self {
        self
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
        let planned = self.tween.map_err(Fault::Move).map(|tween| {
            let duration = tween.duration();
            (MoveClip::Tween(tween), duration)
        });
        Box::pin(self.stage.play_planned(self.track, planned))
    }
}

/// A clip to play, and the seconds after which the flow that awaits it goes on.
type Planned<T> = Result<(MoveClip<T>, f64), Fault>;

impl Stage {
    /// Moves a track from wherever it is to `to`, in `seconds`. See [`play`](Self::play).
    pub fn tween<T: Animatable>(&self, track: Track<T>, to: T, seconds: f64) -> Tweening<'_, T> {
        Tweening {
            stage: self,
            track,
            tween: Tween::to(to, seconds),
        }
    }

    /// Pulls a track to `to` on a spring, which takes over its position and its velocity.
    ///
    /// The script goes on once the spring looks at rest: when it stays within a thousandth of its
    /// travel. The track then settles the rest of the way on its own.
    pub async fn spring<T: Sprung>(&self, track: Track<T>, to: T, config: SpringConfig) {
        let planned = plan_spring(&self.recorder(), track, to, config);
        self.play_planned(track, planned).await;
    }

    /// Plays any clip on a track. The clip's input is the track's value at this instant.
    ///
    /// A move that is under way on the track stops, and the flow that awaits it goes on. If this
    /// move is cancelled, the track stays where it has got to.
    pub async fn play<T: Animatable>(&self, track: Track<T>, clip: impl IntoClip<T>) {
        let planned = clip.into_clip().map_err(Fault::Move).map(|clip| {
            let duration = clip.duration();
            (MoveClip::Other(Box::new(clip)), duration)
        });
        self.play_planned(track, planned).await;
    }

    /// One field of a track's value, as a track that can move on its own.
    ///
    /// A move of the field leaves the other fields' moves running, and a move of the whole value
    /// replaces them all. Asking for a field again gives the same track.
    ///
    /// ```
    /// use gasket_motion_engine::Transform;
    /// use gasket_motion_engine::choreography::Cast;
    /// use gasket_motion_engine::glam::Vec3;
    ///
    /// let mut cast = Cast::new();
    /// let card = cast.track(Transform::IDENTITY);
    /// let score = cast.record(async |stage| {
    ///     let place = stage.field(card, |card| &mut card.translation);
    ///     let size = stage.field(card, |card| &mut card.scale);
    ///     stage.join(stage.tween(place, Vec3::X, 1.0), stage.tween(size, 3.0, 2.0)).await;
    /// })?;
    ///
    /// let halfway = score.at(0.5).value(card);
    /// assert_eq!((halfway.translation.x, halfway.scale), (0.5, 1.5));
    /// # Ok::<(), gasket_motion_engine::choreography::ScriptError>(())
    /// ```
    pub fn field<T: Animatable, F: Animatable>(
        &self,
        track: Track<T>,
        select: impl Fn(&mut T) -> &mut F + 'static,
    ) -> Track<F> {
        let mut recorder = self.recorder();
        let field = recorder.builder.field(track, select);
        recorder.checked(field).unwrap_or(Track::new(track.address))
    }

    /// Where a track is at this instant.
    ///
    /// A track of another cast has no value, so the script ends with [`Fault::ForeignTrack`].
    ///
    /// # Panics
    /// For such a track, in a build whose panics abort, as WebAssembly's do. There, use
    /// [`try_value`](Self::try_value).
    #[must_use]
    pub fn value<T: Animatable>(&self, track: Track<T>) -> T {
        self.try_value(track).unwrap_or_else(|fault| {
            if cfg!(not(panic = "unwind")) {
                panic!("the track belongs to another cast");
            }
            self.recorder().fail(fault);
            panic::resume_unwind(Box::new(Abandoned))
        })
    }

    /// Where a track is at this instant.
    ///
    /// # Errors
    /// [`Fault::ForeignTrack`], if the track belongs to another cast.
    pub fn try_value<T: Animatable>(&self, track: Track<T>) -> Result<T, Fault> {
        let recorder = self.recorder();
        recorder.builder.value(track, recorder.now)
    }

    async fn play_planned<T: Animatable>(&self, track: Track<T>, planned: Planned<T>) {
        let started = self.start(track, planned);
        let moving = self.recorder().checked(started);
        match moving {
            Some(moving) => self.sleep(&moving.wait).await,
            None => std::future::pending().await,
        }
    }

    fn start<T: Animatable>(
        &self,
        track: Track<T>,
        planned: Planned<T>,
    ) -> Result<Moving<'_>, Fault> {
        let (clip, seconds) = planned?;
        let mut recorder = self.recorder();
        let now = recorder.now;
        let end = recorder.after(now, seconds);
        let wait = recorder.wait_until(end);
        let Recorder {
            builder,
            awaited_moves,
            queue,
            ..
        } = &mut *recorder;
        let serial = builder.begin(track, clip, (now, &wait.spans), &mut |replaced| {
            if let Some(theirs) = awaited_moves.get(&replaced) {
                queue.wake(theirs, now);
            }
        })?;
        awaited_moves.insert(serial, Rc::downgrade(&wait));
        Ok(Moving {
            stage: self,
            track: track.address,
            serial,
            wait,
            end,
        })
    }
}

fn plan_spring<T: Sprung>(
    recorder: &Recorder,
    track: Track<T>,
    to: T,
    config: SpringConfig,
) -> Planned<T> {
    let mut spring = Spring::new(recorder.builder.value(track, recorder.now)?, to, config)?;
    if let Some(velocity) = recorder.builder.velocity(track, recorder.now) {
        spring = spring.with_velocity(velocity)?;
    }
    let seconds = looks_at_rest(&spring)?;
    Ok((MoveClip::Other(Box::new(spring)), seconds))
}

/// Ends its move when dropped, whether it finished, was replaced or was cancelled.
struct Moving<'a> {
    stage: &'a Stage,
    track: TrackAddress,
    serial: u64,
    wait: Rc<Wait>,
    end: Option<Ticks>,
}

impl Drop for Moving<'_> {
    fn drop(&mut self) {
        let mut recorder = self.stage.recorder();
        let now = recorder.now;
        let end = self.end.map_or(now, |end| end.min(now));
        recorder.awaited_moves.remove(&self.serial);
        recorder.builder.count_end(&self.wait.spans, end);
        if self.end != Some(end) {
            recorder.builder.stop_clip(self.track, self.serial, now);
        }
    }
}
