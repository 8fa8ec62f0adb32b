//! Panics, which stop every player.

use std::{
    cell::{OnceCell, RefCell},
    rc::{Rc, Weak},
    sync::Once,
};

use super::notifier::Notifier;
use crate::scenes::Error;

// A panic hook is global, so what it must reach is too.
thread_local! {
    static PANIC: OnceCell<String> = const { OnceCell::new() };
    static NOTIFIERS: RefCell<Vec<Weak<Notifier>>> = const { RefCell::new(Vec::new()) };
}

/// Makes a panic known to every player: they share the memory that it left half-changed.
///
/// An application that depends on this crate has a hook of its own. So this one waits until a
/// player or a batch is made, and then calls that hook as well.
fn report_panics() {
    let earlier_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        earlier_hook(panic);
        console_error_panic_hook::hook(panic);
        let cause = panic.payload_as_str().unwrap_or("unknown cause");
        let message =
            format!("the animation engine crashed ({cause}); reload the page to start it again");
        for notifier in NOTIFIERS.take().iter().filter_map(Weak::upgrade) {
            notifier.failed(&message);
        }
        PANIC.with(|first| first.set(message)).ok();
    }));
}

/// Fails once there has been a panic.
pub fn check_engine() -> Result<(), Error> {
    static HOOK: Once = Once::new();
    HOOK.call_once(report_panics);
    PANIC.with(|panic| panic.get().cloned().map(Error).map_or(Ok(()), Err))
}

/// Has the notifier told of a panic, for as long as it lives.
pub fn watch_for_panics(notifier: &Rc<Notifier>) {
    NOTIFIERS.with_borrow_mut(|notifiers| {
        notifiers.retain(|notifier| notifier.strong_count() > 0);
        notifiers.push(Rc::downgrade(notifier));
    });
}
