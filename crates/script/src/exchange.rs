//! How text, lists of numbers and errors cross the boundary.

use std::cell::RefCell;
use std::fmt::Display;

use gasket_motion_engine::Ticks;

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

pub fn take_text() -> String {
    String::from_utf8(TEXT.take()).unwrap_or_default()
}

/// Leaves a list for the caller, and gives its length.
pub fn reply(write: impl FnOnce(&mut Vec<f64>)) -> u32 {
    NUMBERS.with_borrow_mut(|numbers| {
        numbers.clear();
        write(numbers);
        numbers.len() as u32
    })
}

pub fn outcome(result: Result<u32, impl Display>) -> i32 {
    result.map_or_else(|error| fail(&error), u32::cast_signed)
}

fn fail(error: &dyn Display) -> i32 {
    TEXT.set(error.to_string().into_bytes());
    FAILED
}

pub fn ticks(number: f64) -> Ticks {
    Ticks(number as i64)
}

/// Infinity stands for never.
pub fn number_of(time: Option<Ticks>) -> f64 {
    time.map_or(f64::INFINITY, |time| time.0 as f64)
}
