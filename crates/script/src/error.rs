//! What JavaScript catches when the engine refuses something.

use gasket_motion_engine::ParseError;
use gasket_motion_engine::choreography::Fault;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type RangeError;

    #[wasm_bindgen(constructor)]
    fn new(message: &str) -> RangeError;
}

impl From<Fault> for RangeError {
    fn from(fault: Fault) -> Self {
        Self::new(&match fault {
            Fault::Limit { .. } => format!("the score is endless, or too large: it has {fault}"),
            Fault::Duration(_) => "a move must end within 1e9 seconds".into(),
            _ => fault.to_string(),
        })
    }
}

impl From<ParseError> for RangeError {
    fn from(error: ParseError) -> Self {
        Self::new(&error.to_string())
    }
}
