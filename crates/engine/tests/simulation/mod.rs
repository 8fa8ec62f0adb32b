//! The fixed stepper, and the log of inputs.

mod replay;
mod seeking;
mod stepper;
