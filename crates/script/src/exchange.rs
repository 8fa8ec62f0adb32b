//! How text, lists of numbers and errors cross the boundary.

use std::cell::RefCell;

use gasket_motion_engine::Ticks;
use gasket_motion_engine::choreography::Fault;

/// What an export gives when it fails. The message is then in the text buffer.
const FAILED: i32 = -1;

thread_local! {
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static NUMBERS: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for `length` bytes of UTF-8, which the next call reads.
#[unsafe(no_mangle)]
extern "C" fn text_room(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// The length of the latest error's message, which `text_room` leaves in place.
#[unsafe(no_mangle)]
extern "C" fn text_length() -> usize {
    TEXT.with_borrow(Vec::len)
}

/// Where the latest list of numbers is.
#[unsafe(no_mangle)]
extern "C" fn numbers() -> *const f64 {
    NUMBERS.with_borrow(Vec::as_ptr)
}

/// Makes room for `length` numbers, which the next call takes.
#[unsafe(no_mangle)]
extern "C" fn numbers_room(length: usize) -> *mut f64 {
    NUMBERS.with_borrow_mut(|numbers| {
        *numbers = vec![0.0; length];
        numbers.as_mut_ptr()
    })
}

pub fn take_numbers() -> Vec<f64> {
    NUMBERS.take()
}

pub fn take_text() -> String {
    String::from_utf8(TEXT.take()).unwrap_or_default()
}

/// Starts a list for the caller, and gives its length.
pub fn reply(first: &[f64]) -> u32 {
    NUMBERS.with_borrow_mut(Vec::clear);
    append(first)
}

/// Adds to that list, and gives its length.
#[inline(never)]
pub fn append(more: &[f64]) -> u32 {
    NUMBERS.with_borrow_mut(|numbers| {
        numbers.extend_from_slice(more);
        numbers.len() as u32
    })
}

pub fn outcome(result: Result<u32, Fault>) -> i32 {
    result.map_or_else(fail, u32::cast_signed)
}

/// `Fault`'s own words would bring along the code that prints floats.
#[cold]
fn fail(fault: Fault) -> i32 {
    let message = match fault {
        Fault::Move(error) => error.to_string(),
        Fault::Path(error) => error.to_string(),
        Fault::Invalid(reason) => reason.into(),
        Fault::Limit { what, limit } => {
            format!("the score is endless, or too large: it has more than {limit} {what}")
        }
        _ => "a move must end within 1e9 seconds".into(),
    };
    TEXT.set(message.into_bytes());
    FAILED
}

pub fn ticks(number: f64) -> Ticks {
    Ticks(number as i64)
}

/// Infinity stands for never.
pub fn number_of(time: Option<Ticks>) -> f64 {
    time.map_or(f64::INFINITY, |time| time.0 as f64)
}
