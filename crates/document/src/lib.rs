//! The playground's documents: vector drawings that move, as plain data.
//!
//! A [`Document`] is a list of [`Shape`]s and a score that moves their [`Property`]s. A [`Playback`]
//! holds it at one time, and gives the [`DisplayList`] that a painter or the [`svg`] writer draws.
//! Nothing here needs a browser.
//!
//! ```
//! use gasket_motion_document::{Document, Playback, Viewport, svg};
//!
//! let document = Document::from_json(include_str!("../tests/document/format-2.gasket.json"))?;
//! let mut playback = Playback::new(document);
//! playback.seek(1.5);
//! let list = playback.display_list(&Viewport::new(1920.0, 1080.0));
//! assert!(svg::write(&list, &svg::Options::default()).contains("<circle"));
//! # Ok::<(), gasket_motion_document::Error>(())
//! ```
//!
//! Flat shapes lie in a [`FIELD`] of 800 by 450 units, with y pointing down. Angles are degrees,
//! clockwise. For solids y points up.

pub mod display;
pub mod geometry;
pub mod limits;
pub mod pairing;
pub mod solids;
pub mod svg;

mod document;
mod error;
mod file;
mod images;
mod needs;
mod outline;
mod playback;
mod reading;
mod schema;
mod shape;
mod text;
mod theme;
mod tree;
mod values;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/document.md")]
mod guide {}

pub use kurbo;

pub use display::{DisplayList, Viewport};
pub use document::{Binding, Caption, Document};
pub use error::{Error, Result};
pub use images::Image;
pub use needs::Needs;
pub use outline::FIELD;
pub use playback::Playback;
pub use schema::{Kind, Property, Type, schema_json};
pub use shape::{Given, Shape};
pub use text::{Align, Family, Font};
pub use theme::{Rgba, Theme};
pub use values::Literals;
