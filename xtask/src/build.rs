//! Compiles the core, generates its bindings and bundles the page.

use crate::setup::{self, WASM};
use anyhow::Result;
use std::io::{Cursor, Write};
use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// Writes `dist/` from the sources, with the given cargo profile. Only a release is optimised and zipped.
pub fn page(shell: &Shell, profile: &str) -> Result<()> {
    setup::wasm_target(shell)?;
    setup::npm_packages(shell)?;
    // Panic messages would otherwise put the builder's home folder into every published work.
    let sources = Path::new(&shell.var("CARGO_HOME").unwrap_or_default()).join("registry");
    let remap = format!("target.{WASM}.rustflags = [{:?}]", format!("--remap-path-prefix={}=", sources.display()));
    // Either variable would replace the flag that turns simd128 on.
    cmd!(shell, "cargo rustc --lib --crate-type cdylib --profile {profile} --target {WASM} --target-dir target")
        .args(["--config", &remap])
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run()?;
    let target = shell.current_dir().join("target");
    Bindgen::new()
        .input_path(target.join(WASM).join(profile).join("asobi.wasm"))
        .no_modules(true)?
        .typescript(true)
        .remove_producers_section(true)
        // With its names an unoptimised core passes 8 MB, which Chromium will not instantiate on the page's thread.
        .remove_name_section(profile != "release")
        .generate(target.join("web"))?;
    let (core, release) = ("target/web/asobi_bg.wasm", profile == "release");
    if release {
        // In order of name, like functions lie close together and pack better. The names are then dropped.
        cmd!(shell, "node node_modules/binaryen/bin/wasm-opt {core} -Os --reorder-functions-by-name -o {core}")
            .run()?;
    }
    // Zstandard packs the core a ninth smaller than the best gzip.
    let packed = zstd::bulk::compress(&shell.read_binary_file(core)?, if release { 19 } else { 1 })?;
    shell.write_file("target/web/asobi.wasm.zst", packed)?;
    cmd!(shell, "node xtask/bundle.mjs").run()?;
    if release {
        shell.write_file("dist/asobi-lab.zip", zip_of(&shell.read_binary_file("dist/index.html")?)?)?;
    }
    Ok(())
}

fn zip_of(page: &[u8]) -> Result<Vec<u8>> {
    const ONE_ROUND_OF_ZOPFLI: i64 = 10;
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("index.html", options.compression_level(Some(ONE_ROUND_OF_ZOPFLI)))?;
    archive.write_all(page)?;
    Ok(archive.finish()?.into_inner())
}
