//! The saved format, key by key.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::error::{LoadError, VERSION};
use super::scalars::{Scalar, Time};
use crate::Interpolation;
use crate::choreography::score::data::motion::PathPart;

pub const FORMAT: &str = "gasket-motion-score";
/// The number of passes of an endless move.
pub const FOREVER: &str = "forever";

/// What every version of the format has.
#[derive(Deserialize)]
pub struct Header {
    format: Option<Scalar>,
    version: Option<Scalar>,
}

impl Header {
    pub fn check(self) -> Result<(), LoadError> {
        match self.format {
            Some(Scalar::Text(format)) => check_format(&format)?,
            _ => return Err(LoadError::Foreign),
        }
        match self.version {
            Some(Scalar::Number(version)) if version.fract() == 0.0 => {
                check_version(version as u64)
            }
            _ => check_version(0),
        }
    }
}

fn check_format(format: &str) -> Result<(), LoadError> {
    (format == FORMAT).then_some(()).ok_or(LoadError::Foreign)
}

fn check_version(version: u64) -> Result<(), LoadError> {
    match version {
        0 => Err(LoadError::Damaged(
            "its version must be a whole number from 1".into(),
        )),
        1..=VERSION => Ok(()),
        _ => Err(LoadError::Newer(version)),
    }
}

fn our_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let format = String::deserialize(deserializer)?;
    check_format(&format)
        .map(|()| format)
        .map_err(D::Error::custom)
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    let version = u64::deserialize(deserializer)?;
    check_version(version)
        .map(|()| version)
        .map_err(D::Error::custom)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a saved score")]
pub struct SavedScore {
    #[serde(deserialize_with = "our_format")]
    pub format: String,
    #[serde(deserialize_with = "known_version")]
    pub version: u64,
    pub end: Time,
    pub tracks: Vec<SavedTrack>,
    pub spans: Vec<SavedSpan>,
    pub markers: Vec<SavedMarker>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a track")]
pub struct SavedTrack {
    pub name: String,
    pub kind: SavedKind,
    pub initial: Scalar,
    pub moves: Vec<SavedMove>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedKind {
    Number,
    Vector,
    Rotation,
    Color,
    Stepped,
    Css,
}

/// Its motions are boxed, so that a short text cannot take up much memory.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a move")]
pub struct SavedMove {
    pub start: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tween: Option<Box<SavedTween>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spring: Option<Box<SavedSpring>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyframes: Option<Box<SavedKeyframes>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<Box<SavedPath>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passes: Option<Box<Scalar>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ping_pong: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub repeat_delay: f64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stop: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub tag: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a tween")]
pub struct SavedTween {
    pub from: Scalar,
    pub to: Scalar,
    pub duration: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub easing: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a spring")]
pub struct SavedSpring {
    pub from: Scalar,
    pub to: Scalar,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub velocity: Option<Scalar>,
    pub mass: f64,
    pub stiffness: f64,
    pub damping: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "keyframes")]
pub struct SavedKeyframes {
    #[serde(default, skip_serializing_if = "is_default")]
    pub interpolation: Interpolation,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub keys: Vec<SavedKey>,
    /// These two stand for keys that have no easings, in half the space.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<f64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Scalar>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a key")]
pub struct SavedKey {
    pub time: f64,
    pub value: Scalar,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub easing: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a path")]
pub struct SavedPath {
    pub data: String,
    #[serde(with = "SavedPart")]
    pub part: PathPart,
    pub duration: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub easing: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "PathPart", rename_all = "lowercase")]
enum SavedPart {
    Position,
    X,
    Y,
    Degrees,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a span")]
pub struct SavedSpan {
    pub name: String,
    pub start: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parent: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a marker")]
pub struct SavedMarker {
    pub name: String,
    pub time: Time,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pause: bool,
}
