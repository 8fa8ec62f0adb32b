//! Writes a module's JavaScript glue and types, as `wasm-bindgen --target web` does.
//!
//! That command comes with a test runner, a web server and an HTTP client, which take minutes to
//! compile. Building needs none of them.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [compiled, folder, name] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: gasket-motion-bindgen COMPILED FOLDER NAME".into());
    };
    Bindgen::new()
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .input_path(compiled)
        .out_name(name)
        .generate(folder)?;
    Ok(())
}
