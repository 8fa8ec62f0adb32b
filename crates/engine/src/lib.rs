//! The animation engine: any value, as a pure function of time.
//!
//! ```
//! use gasket_motion_engine::{ClipExt, Loop, Tween, glam::vec2};
//!
//! let slide = Tween::new(vec2(0.0, 0.0), vec2(80.0, 0.0), 2.0)?
//!     .ease("easeInOutCubic".parse()?)
//!     .forever(Loop::PingPong)?;
//! assert_eq!(slide.at(1_000_000.5), vec2(5.0, 0.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Animate a type of your own | [`Animatable`](trait@Animatable), which the `derive` feature derives |
//! | Make a [`Clip`] | [`Tween`], [`Keyframes`], [`Spring`], [`MotionPath`], [`from_fn`] |
//! | Shape its progress | [`Easing`] |
//! | Delay, loop, reverse or chain it | [`ClipExt`], [`Sequence`], [`Parallel`] |
//! | Step through it and receive markers | [`Playback`], or for a score a [`Playhead`] |
//! | Mix clips, or layer them on a base value | [`BlendGroup`], [`Property`] |
//! | Script, react, simulate, or move a million things | [`choreography`], [`machine`], [`simulation`], [`batch`] |
//!
//! # Conventions
//!
//! - **Time** is `f64` seconds and is passed in; nothing here reads a clock. A time within an
//!   [`INSTANT`] of a boundary has reached it. An endless clip has an infinite duration. The
//!   clocks of [`machine`] and [`simulation`] are read and set in [`Ticks`], so that a logged input
//!   is found again exactly.
//! - **Sampling** works in place. The value passed in is the clip's input, which most clips
//!   overwrite and some build on. It cannot fail, it does not allocate, and its result does not
//!   depend on what was sampled before.
//! - **Errors** come from constructors, as a [`MotionError`] or a [`ParseError`]. Sizes are bounded
//!   by the [`limits`].
//! - **Adding** `b` to `a` means "`a`, then `b`". For quaternions that is `b * a`.
//! - **Space** follows [`glam`]: right-handed, column vectors, angles in radians.
//! - **Threads.** Clips, properties and machines are `Send + Sync` if their values are, so the
//!   closures that a property or a machine is given must be too.

#![warn(missing_debug_implementations)]

#[cfg(all(doctest, feature = "derive", feature = "gltf", feature = "serde"))]
mod guides;

pub mod batch;
pub mod choreography;
#[cfg(feature = "gltf")]
pub mod gltf;
pub mod limits;
pub mod machine;
pub mod simulation;

mod clips;
mod debug;
mod easing;
mod error;
mod input_log;
mod mixing;
mod playhead;
#[cfg(feature = "serde")]
mod serde_forms;
mod text;
mod time;
mod values;

/// A field that cannot be animated is a compile error, which points at its type:
///
/// ```compile_fail,E0277
/// #[derive(Clone, gasket_motion_engine::Animatable)]
/// struct Label {
///     text: String, // write `Stepped<String>`
/// }
/// ```
///
#[cfg(feature = "derive")]
pub use gasket_motion_derive::Animatable;
pub use glam;
#[cfg(feature = "mint")]
pub use mint;

pub use clips::additive::Additive;
pub use clips::clip::{BoxedClip, Clip, Outline};
pub use clips::clip_ext::ClipExt;
pub use clips::fill::{Fill, Filled};
pub use clips::function::{constant, from_fn, from_fn_mut};
pub use clips::key::Key;
pub use clips::keyframes::{Interpolation, Keyframes};
pub use clips::marked::Marked;
pub use clips::marker::{Crossing, Crossings};
pub use clips::oscillator::SpringConfig;
pub use clips::parallel::Parallel;
pub use clips::part::Part;
pub use clips::path::{MotionPath, Path, PathPoint};
pub use clips::playback::{Advance, Playback};
pub use clips::repeat::{Loop, Repeat};
pub use clips::retime::Retimed;
pub use clips::sequence::Sequence;
pub use clips::spring::Spring;
pub use clips::tween::Tween;
pub use easing::{EaseFamily, Easing, StepPosition};
pub use error::{MotionError, ParseError, ParseErrorKind};
#[doc(hidden)]
pub use input_log::InputLog;
pub use mixing::blend::BlendGroup;
pub use mixing::layer::Layer;
pub use mixing::link::{LayerId, Takeover};
pub use mixing::property::Property;
pub use playhead::Playhead;
#[doc(hidden)]
pub use time::reach;
pub use time::{INSTANT, Ticks};
pub use values::blend_step::BlendStep;
pub use values::color::Color;
pub use values::pose::Pose;
pub use values::sprung::Sprung;
pub use values::stepped::Stepped;
pub use values::transform::Transform;
pub use values::trs::Trs;
pub use values::value::{Animatable, FieldVisitor};
pub use values::vector::Vector;
