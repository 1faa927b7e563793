//! `mazerace-bindgen MODULE` writes the module to `assets/`, ready for a browser, and its script to `generated/`.

use std::fs::{self, File};

use anyhow::Context;
use brotli::enc::BrotliEncoderParams;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let mut output = Bindgen::new()
        .input_path(std::env::args_os().nth(1).context("usage: mazerace-bindgen MODULE")?)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // The type checker reads the script's types, and must not judge its body.
    fs::write("generated/mazerace.js", format!("// @ts-nocheck\n{}", output.js()))?;
    let module = output.wasm_mut().emit_wasm();
    fs::write("assets/mazerace.wasm", &module)?;

    // Compressed here, since the best compression takes seconds. Over plain HTTP a browser takes only gzip.
    let mut brotli = File::create("assets/mazerace.wasm.br")?;
    brotli::BrotliCompress(&mut &*module, &mut brotli, &BrotliEncoderParams::default())?;
    let gzip = File::create("assets/mazerace.wasm.gz")?;
    zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &*module, gzip)?;
    Ok(())
}
