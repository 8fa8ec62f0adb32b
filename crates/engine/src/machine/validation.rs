//! The checks that a table must pass.

use super::exit::{Exit, Wait};
use super::names::Names;
use super::table::Table;
use super::{MAX_STATES, MachineError, State};
use crate::clips::clip::valid_duration;
use crate::error::at_most;
use crate::values::value::same_size;
use crate::{Animatable, MotionError, Ticks};

/// Checks each state by itself, and numbers their names.
pub(super) fn states<T: Animatable, D>(
    base: &T,
    states: &[State<T, D>],
) -> Result<Names, MachineError> {
    base.validate()?;
    if states.is_empty() {
        return Err(MotionError::Empty("state").into());
    }
    at_most("states", states.len(), MAX_STATES)?;
    let mut names = Names::default();
    for (index, state) in states.iter().enumerate() {
        if names.add(&state.name) != index {
            return Err(MachineError::DuplicateState(state.name.clone()));
        }
        valid_duration(state.duration())?;
        same_size(base, state.template().unwrap_or(base))?;
    }
    Ok(names)
}

/// Checks the rows against each other.
pub(super) fn rows<T, D>(table: &Table<T, D>) -> Result<(), MachineError> {
    let name = |state: usize| table.states[state].name.clone();
    for (state, exits) in table.exits.iter().enumerate() {
        for (index, later) in exits.iter().enumerate() {
            let competes = |exit: &&Exit| {
                exit.wait == later.wait && !table.rows[exit.row].excludes(&table.rows[later.row])
            };
            if let Some(earlier) = exits[..index].iter().find(competes) {
                let (first, second) = (earlier.row, later.row);
                return Err(MachineError::Ambiguous {
                    state: name(state),
                    first,
                    second,
                });
            }
        }
    }
    if let Some(state) = first_unreachable(&table.exits) {
        return Err(MachineError::Unreachable(name(state)));
    }
    let is_immediate = |exit: &&Exit| {
        table.rows[exit.row].guards.is_empty()
            && matches!(exit.wait, Wait::Time(delay) if delay <= Ticks::ZERO.reach())
    };
    let next = |state: usize| {
        table.exits[state]
            .iter()
            .find(is_immediate)
            .map(|exit| exit.to)
    };
    match in_cycle(table.states.len(), &next) {
        Some(state) => Err(MachineError::InstantCycle(name(state))),
        None => Ok(()),
    }
}

fn first_unreachable(exits: &[Vec<Exit>]) -> Option<usize> {
    let mut seen = vec![false; exits.len()];
    let mut pending = vec![0];
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut seen[state], true) {
            pending.extend(exits[state].iter().map(|exit| exit.to));
        }
    }
    seen.iter().position(|seen| !seen)
}

/// A state from which following `next` leads back to it.
fn in_cycle(states: usize, next: &dyn Fn(usize) -> Option<usize>) -> Option<usize> {
    let mut walked_from = vec![None; states];
    for start in 0..states {
        for state in std::iter::successors(Some(start), |&state| next(state)) {
            match walked_from[state] {
                Some(walk) if walk == start => return Some(state),
                Some(_) => break,
                None => walked_from[state] = Some(start),
            }
        }
    }
    None
}
