//! Writing to the arrays of a score that is data.

use std::mem;

use super::profiles::Found;
use crate::choreography::score::data::motion::MoveId;
use crate::choreography::score::data::store::{MoveList, Store};
use crate::choreography::score::data::value::{Kind, Value};

pub fn duration_of(store: &Store, profile: &Found) -> f64 {
    match profile {
        Found::Known(index) => store.profiles[*index].duration,
        Found::New(profile) => profile.duration,
    }
}

pub fn keep(store: &mut Store, profile: Found) -> u32 {
    match profile {
        Found::Known(index) => index as u32,
        Found::New(profile) => {
            store.profiles.push(profile);
            store.profiles.len() as u32 - 1
        }
    }
}

pub fn edit(moves: &mut MoveList, change: impl FnOnce(&mut Vec<MoveId>)) {
    let mut ids = match mem::replace(moves, MoveList::Many(Vec::new())) {
        MoveList::One(id) => vec![id],
        MoveList::Many(ids) => ids,
    };
    change(&mut ids);
    *moves = MoveList::Many(ids);
}

pub fn push_value(numbers: &mut Vec<f64>, kind: Kind, value: Value) {
    // A copy of unknown length is a call, which costs more than these few pushes.
    for &number in &value.0[..kind.width()] {
        numbers.push(number);
    }
}

pub fn set_value(numbers: &mut [f64], kind: Kind, value: Value) {
    numbers[..kind.width()].copy_from_slice(&value.0[..kind.width()]);
}
