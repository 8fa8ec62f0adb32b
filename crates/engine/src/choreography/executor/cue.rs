//! One flow telling others to go on.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use super::stage::Stage;
use super::wait::{Cause, Wait, pending, push_swept};
use crate::debug::debug_fields;

/// A go-ahead that one flow gives and any number wait for. Once given, it stays given.
///
/// Clones are the same cue.
#[derive(Clone)]
pub struct Cue(Rc<Latch>);

struct Latch {
    stage: Stage,
    is_given: Cell<bool>,
    waiting: RefCell<Vec<Weak<Wait>>>,
}

impl Stage {
    /// A cue that has not been given yet.
    #[must_use]
    pub fn cue(&self) -> Cue {
        Cue(Rc::new(Latch {
            stage: Self(Rc::clone(&self.0)),
            is_given: Cell::new(false),
            waiting: RefCell::default(),
        }))
    }
}

impl Cue {
    /// Releases, at this instant, every flow that waits for the cue.
    pub fn give(&self) {
        self.0.is_given.set(true);
        for wait in self.0.waiting.take() {
            self.0.stage.recorder().wake(&wait);
        }
    }

    /// Waits until the cue is given. Takes no time if it has been.
    pub async fn given(&self) {
        let wait = self.0.stage.recorder().wait_for(Cause::Flow);
        let waiter = Rc::downgrade(&wait);
        if self.0.is_given.get() {
            self.0.stage.recorder().wake(&waiter);
        } else {
            push_swept(&mut self.0.waiting.borrow_mut(), waiter, |wait| {
                pending(wait).is_some()
            });
        }
        self.0.stage.sleep(&wait).await;
    }
}

debug_fields!(Cue, |it| is_given: it.0.is_given.get());
