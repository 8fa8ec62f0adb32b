//! One machine with its input log.

use glam::DVec2;

use crate::motion::Ticks;
use crate::motion::machine::{Actor, Machine};
use crate::motion::simulation::Replay;
use crate::scenes::{Data, Error};

/// What an actor remembers.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    /// The waves, or hops, not yet begun.
    pub left: u32,
    /// The arm's angle when it last left a moving state.
    pub angle: f64,
}

/// Both machines have this one type, so that the download holds their code once.
pub type Table = Machine<DVec2, Memory>;

/// A run whose log begins with a `reset` at zero, so that links and exports move too.
pub struct Track {
    pub replay: Replay<Actor<DVec2, Memory>>,
    /// The actor before that `reset`.
    unstarted: Actor<DVec2, Memory>,
    /// Whether the visitor sent it. Otherwise it shows only from the first instant after zero.
    started_by_hand: bool,
}

impl Track {
    pub fn new(machine: &Table) -> Result<Self, Error> {
        let unstarted = machine.spawn(Memory::default())?;
        let mut replay = Replay::new(unstarted.clone());
        replay.input(machine.event("reset")?)?;
        Ok(Self {
            replay,
            unstarted,
            started_by_hand: false,
        })
    }

    /// The same inputs and time on another machine with the same rows.
    pub fn on(&self, machine: &Table) -> Result<Self, Error> {
        let unstarted = machine.spawn(Memory::default())?;
        let replay = self.replay.with_start(unstarted.clone())?;
        Ok(Self {
            replay,
            unstarted,
            ..*self
        })
    }

    pub fn actor(&self) -> &Actor<DVec2, Memory> {
        if self.is_unstarted() {
            &self.unstarted
        } else {
            self.replay.state()
        }
    }

    /// What it shows now.
    pub fn value(&self) -> DVec2 {
        let mut value = DVec2::ZERO;
        self.actor().sample(&mut value);
        value
    }

    /// Logs an event, even one that no row takes now, since other settings may give it one.
    pub fn send(&mut self, name: &str) -> Result<(), Error> {
        let machine = self.unstarted.machine();
        let event = machine.event(name)?;
        if !self.is_unstarted() {
            self.replay.input(event)?;
        } else {
            *self = Self {
                started_by_hand: self.unstarted.accepts(event),
                ..Self::new(machine)?
            };
        }
        Ok(())
    }

    /// The events that were sent, as their time and whether each is a `reset`.
    pub fn sent(&self) -> impl Iterator<Item = (Ticks, bool)> {
        let reset = self.unstarted.machine().event("reset").ok();
        let inputs = self
            .replay
            .inputs()
            .skip(usize::from(!self.started_by_hand));
        inputs.map(move |(time, &event)| (time, Some(event) == reset))
    }

    /// The states and rows, for the diagram and the table.
    pub fn table(&self) -> Data {
        let machine = self.unstarted.machine();
        let rows = machine.rows().iter().map(|row| {
            Data::record([
                ("from", Data::list(row.sources().map(String::from))),
                ("label", row.label().into()),
                ("action", row.action_label().map(String::from).into()),
                ("to", String::from(row.target()).into()),
            ])
        });
        Data::record([
            ("states", Data::list(machine.states().map(String::from))),
            ("rows", Data::list(rows)),
        ])
    }

    /// The current state, and the row and state that led to it.
    pub fn position(&self) -> Data {
        let (actor, taken) = (self.actor(), self.actor().last_transition());
        Data::record([
            ("state", String::from(actor.state()).into()),
            ("row", taken.map(|taken| taken.row).into()),
            ("from", taken.map(|taken| taken.from).into()),
        ])
    }

    fn is_unstarted(&self) -> bool {
        self.replay.time() == Ticks::ZERO && !self.started_by_hand
    }
}
