//! A scene as a session takes it: built in, or made at run time from a file.

use std::borrow::Cow;

use super::{Error, Host, Param, Params, Scene, SceneInfo};

/// A [`SceneInfo`] that owns its words and its parameters, and whose constructor may hold data.
pub struct Definition {
    pub name: &'static str,
    pub title: Cow<'static, str>,
    pub summary: Cow<'static, str>,
    pub explanation: &'static str,
    pub source: Cow<'static, str>,
    pub params: Vec<Param>,
    pub events: &'static [&'static str],
    pub gesture_hint: Option<&'static str>,
    /// Builds the scene at time zero. It is called again for each fresh run.
    pub create: Box<Constructor>,
}

type Constructor = dyn Fn(&Params, Host) -> Result<Box<dyn Scene>, Error>;

/// A file that the visitor chose.
#[cfg(feature = "_models")]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Definition {
    /// A scene that declares nothing else.
    pub fn new(
        name: &'static str,
        title: impl Into<Cow<'static, str>>,
        create: impl Fn(&Params, Host) -> Result<Box<dyn Scene>, Error> + 'static,
    ) -> Self {
        Self {
            name,
            title: title.into(),
            summary: "".into(),
            explanation: "",
            source: "".into(),
            params: Vec::new(),
            events: &[],
            gesture_hint: None,
            create: Box::new(create),
        }
    }

    /// Whether anything is logged. Without inputs, a frame depends on the parameters and time alone.
    pub fn takes_inputs(&self) -> bool {
        !self.events.is_empty() || self.params.iter().any(|param| param.logged)
    }
}

impl From<&SceneInfo> for Definition {
    fn from(info: &SceneInfo) -> Self {
        Self {
            summary: info.summary.into(),
            explanation: info.explanation,
            source: info.source.into(),
            params: info.params.to_vec(),
            events: info.events,
            gesture_hint: info.gesture_hint,
            ..Self::new(info.name, info.title, info.create)
        }
    }
}
