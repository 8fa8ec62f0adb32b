//! Colours and gradients, for both themes at once.

use std::fmt;
use std::sync::Arc;

use gasket_motion_engine::{Animatable, Color};

use crate::error::{Error, Result, quoted, within};
use crate::limits::{MAX_MAGNITUDE, MAX_STOPS};
use crate::theme::{Rgba, THEMED, Theme};

/// A colour in the light theme and in the dark one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour {
    mixable: [Color; 2],
    shown: [Rgba; 2],
}

impl Colour {
    fn new(mixable: [Color; 2]) -> Self {
        let shown = mixable.map(Rgba::from);
        Self { mixable, shown }
    }

    pub fn themed(both: [u32; 2]) -> Self {
        Self::new(both.map(Color::hex))
    }

    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim();
        if let Some(&(_, both)) = THEMED.iter().find(|(name, _)| *name == text) {
            return Ok(Self::themed(both));
        }
        let one = |text: &str, theme: Theme| match THEMED.iter().find(|(name, _)| *name == text) {
            Some((_, both)) => Ok(Color::hex(both[theme as usize])),
            None if text == "none" => Ok(Color::TRANSPARENT),
            None => text.parse::<Color>(),
        };
        Ok(Self::new(match arguments(text, "light-dark").as_deref() {
            Some(&[light, dark]) => [one(light, Theme::Light)?, one(dark, Theme::Dark)?],
            _ => [one(text, Theme::Light)?; 2],
        }))
    }

    pub fn shown(&self, theme: Theme) -> Rgba {
        self.shown[theme as usize]
    }

    pub fn with(mut self, theme: Theme, color: Color) -> Self {
        self.mixable[theme as usize] = color;
        self.shown[theme as usize] = color.into();
        self
    }

    fn mix(mut self, to: &Self, progress: f64) -> Self {
        for (own, goal) in self.mixable.iter_mut().zip(&to.mixable) {
            own.interpolate(goal, progress);
        }
        Self::new(self.mixable)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = |colour: Rgba| match colour.0[3] {
            u8::MAX => colour.hex(),
            _ => colour.to_string(),
        };
        let [light, dark] = self.shown.map(text);
        if light == dark {
            return formatter.write_str(&light);
        }
        write!(formatter, "light-dark({light}, {dark})")
    }
}

/// What a fill or a stroke is.
#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    /// That of the nearest group.
    Inherit,
    Plain(Colour),
    /// Evenly spaced colours along a line at an angle, or else outwards from the centre.
    Gradient(Option<f64>, Arc<[Colour]>),
    /// So far from what is inherited to a paint of its own.
    Partly(Arc<Self>, f64),
}

impl Paint {
    pub fn parse(text: &str) -> Result<Self> {
        if text == "inherit" {
            return Ok(Self::Inherit);
        }
        let Some(parts) = arguments(text, "gradient") else {
            return Colour::parse(text).map(Self::Plain);
        };
        let angle = parts[0]
            .parse()
            .ok()
            .filter(|angle: &f64| angle.abs() <= MAX_MAGNITUDE);
        if parts.len() < 3 || (angle.is_none() && parts[0] != "radial") {
            return Err(Error(format!(
                "a gradient needs an angle or \"radial\", and two colours or more, not {}",
                quoted(text)
            )));
        }
        within(parts.len() - 1, MAX_STOPS, "colours in a gradient")?;
        let stops = parts[1..].iter().map(|stop| Colour::parse(stop));
        Ok(Self::Gradient(
            angle,
            stops.collect::<Result<Vec<_>>>()?.into(),
        ))
    }

    pub fn mix(&self, to: &Self, progress: f64) -> Self {
        let (angles, counts) = match (self, to) {
            (Self::Inherit, Self::Inherit) => return Self::Inherit,
            (Self::Inherit, own) => return Self::Partly(own.clone().into(), progress),
            (own, Self::Inherit) => return Self::Partly(own.clone().into(), 1.0 - progress),
            (Self::Gradient(a, ours), Self::Gradient(b, theirs)) => {
                ([*a, *b], [ours.len(), theirs.len()])
            }
            (Self::Gradient(angle, stops), _) | (_, Self::Gradient(angle, stops)) => {
                ([*angle; 2], [stops.len(); 2])
            }
            _ => return Self::Plain(self.at(0.0).mix(&to.at(0.0), progress)),
        };
        let angle = match angles {
            [Some(from), Some(to)] => Some(from + (to - from) * progress),
            _ => angles[usize::from(progress >= 0.5)],
        };
        // Enough to have a stop wherever either has one.
        let gaps = match counts.map(|count| count - 1) {
            [ours, theirs] if ours == theirs => ours,
            [ours, theirs] => (ours * theirs).min(MAX_STOPS - 1),
        };
        let stop = |index: usize| {
            let share = index as f64 / gaps as f64;
            self.at(share).mix(&to.at(share), progress)
        };
        Self::Gradient(angle, (0..=gaps).map(stop).collect::<Vec<_>>().into())
    }

    /// Its colour at this share of its length.
    pub fn at(&self, share: f64) -> Colour {
        match self {
            Self::Inherit => Colour::default(),
            Self::Plain(colour) => *colour,
            Self::Partly(own, _) => own.at(share),
            Self::Gradient(_, stops) => {
                let place = share * (stops.len() - 1) as f64;
                let index = (place as usize).min(stops.len() - 2);
                stops[index].mix(&stops[index + 1], place - index as f64)
            }
        }
    }
}

impl fmt::Display for Paint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(colour) => colour.fmt(formatter),
            Self::Partly(own, 0.5..) => own.fmt(formatter),
            Self::Inherit | Self::Partly(..) => formatter.write_str("inherit"),
            Self::Gradient(angle, stops) => {
                let angle = angle.map_or("radial".into(), |angle| angle.to_string());
                write!(formatter, "gradient({angle}")?;
                stops
                    .iter()
                    .try_for_each(|stop| write!(formatter, ", {stop}"))?;
                formatter.write_str(")")
            }
        }
    }
}

/// The parts of `name(a, b, …)`, each of which may have brackets of its own.
fn arguments<'a>(text: &'a str, name: &str) -> Option<Vec<&'a str>> {
    let inside = text
        .strip_prefix(name)?
        .strip_prefix('(')?
        .strip_suffix(')')?;
    let mut depth = 0;
    let parts = inside.split(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    });
    Some(parts.map(str::trim).collect())
}
