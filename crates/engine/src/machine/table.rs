//! A machine's states, and the ways out of each with their instants.

use super::condition::first_met;
use super::exit::{Event, Exit, Wait};
use super::names::Names;
use super::state::Motion;
use super::trigger::Cause;
use super::{MachineError, Row, State};
use crate::error::{at_most, non_negative};
use crate::values::scratch::{Scratch, WorkingCopy};
use crate::{Animatable, MotionError, Ticks};

/// The most states in one machine.
pub const MAX_STATES: usize = 10_000;
/// The most rows that leave one state.
pub const MAX_ROWS_PER_STATE: usize = 256;

pub(super) struct Table<T, D> {
    pub(super) base: T,
    pub(super) states: Vec<State<T, D>>,
    pub(super) rows: Vec<Row<T, D>>,
    /// The ways out of each state.
    pub(super) exits: Vec<Vec<Exit>>,
    pub(super) events: Names,
    scratch: Scratch<T>,
}

impl<T: Animatable, D> Table<T, D> {
    pub(super) fn without_rows(base: T, states: Vec<State<T, D>>) -> Self {
        Self {
            scratch: Scratch::new(Some(&base)),
            exits: states.iter().map(|_| Vec::new()).collect(),
            events: Names::default(),
            rows: Vec::new(),
            base,
            states,
        }
    }

    /// A copy of the base value to work in.
    pub(super) fn spare(&self) -> WorkingCopy<'_, T> {
        self.scratch.copy_of(&self.base)
    }

    pub(super) fn add(&mut self, row: Row<T, D>, names: &Names) -> Result<(), MachineError> {
        let find = |name: &str| {
            let unknown = || MachineError::UnknownState {
                name: name.into(),
                known: names.listed(),
            };
            names.find(name).ok_or_else(unknown)
        };
        non_negative("a cross-fade", row.fade)?;
        if row.sources().len() == 0 {
            return Err(MotionError::Empty("state for each row to leave").into());
        }
        let to = find(row.target())?;
        for name in row.sources() {
            let from = find(name)?;
            let rows = self.exits[from].len() + 1;
            at_most("rows that leave one state", rows, MAX_ROWS_PER_STATE)?;
            let wait = self.wait(&row, from)?;
            self.exits[from].push(Exit {
                row: self.rows.len(),
                wait,
                to,
            });
        }
        self.rows.push(row);
        Ok(())
    }

    fn wait(&mut self, row: &Row<T, D>, state: usize) -> Result<Wait, MachineError> {
        let label = &row.trigger.label;
        let duration = self.states[state].duration();
        let delay = match &row.trigger.cause {
            Cause::Event => return Ok(Wait::Event(Event(self.events.add(label)))),
            Cause::After(delay) => Some(Ticks::from_seconds(non_negative("a delay", *delay)?)),
            Cause::Finished => duration.is_finite().then(|| Ticks::from_seconds(duration)),
            Cause::When(condition) => {
                let Motion::Clip(clip) = &self.states[state].motion else {
                    return Err(MachineError::FollowsData {
                        state: self.states[state].name.clone(),
                        condition: label.clone(),
                    });
                };
                let mut value = self.spare();
                first_met(duration, &mut |time| {
                    T::clone_from(&mut value, &self.base);
                    clip.sample(time.seconds(), &mut value);
                    condition(&value)
                })
            }
        };
        delay.map(Wait::Time).ok_or_else(|| MachineError::NeverMet {
            state: self.states[state].name.clone(),
            condition: label.clone(),
        })
    }
}
