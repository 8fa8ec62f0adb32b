//! Prints the schema, which JavaScript reads from `schema.json`.
//!
//! `cargo run -p gasket-motion-document --example schema > crates/document/schema.json`

fn main() {
    print!("{}", gasket_motion_document::schema_json());
}
