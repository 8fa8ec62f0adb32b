//! Reads a document before it is opened, so that what it needs can be loaded in between.

use gasket_motion_document::Document;
use wasm_bindgen::{convert::TryFromJsValue, prelude::*};

use crate::scenes::{Error, document};
use crate::web::convert;

/// A document that has passed every check. Opening it uses it up.
#[wasm_bindgen(private, skip_typescript)]
pub struct ReadDocument(Document);

impl ReadDocument {
    pub fn new(text: &str) -> Result<Self, Error> {
        Ok(Self(Document::from_json(text)?))
    }
}

#[wasm_bindgen]
impl ReadDocument {
    pub fn needs(&self) -> JsValue {
        (&document::needs(&self.0)).into()
    }
}

/// That of a `Source`. Its text is read again only if it has been opened before.
pub fn document_of(source: &JsValue) -> Result<Document, Error> {
    let property = |name| convert::property(source, name).unwrap_or_default();
    let read = ReadDocument::try_from_js_value(property("read"))
        .or_else(|_| ReadDocument::new(&convert::text("a document", &property("document"))?))?;
    Ok(read.0)
}

/// Lets the page refuse a damaged file before anything is replaced.
#[wasm_bindgen(js_name = checkDocument)]
pub fn check_document(text: &str) -> Result<(), Error> {
    ReadDocument::new(text).map(drop)
}
