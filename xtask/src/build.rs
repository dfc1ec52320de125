//! Compiles the core, generates its bindings and bundles the page.

use crate::setup::{self, WASM};
use anyhow::{Context, Result};
use std::io::{Cursor, Write};
use std::path::Path;
use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Parser, Payload};
use xshell::{Shell, cmd};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

/// Writes `dist/` from the sources, with the given cargo profile. Only a release is optimised and zipped.
pub fn page(shell: &Shell, profile: &str) -> Result<()> {
    setup::wasm_target(shell)?;
    setup::npm_packages(shell)?;
    let release = profile == "release";
    wasm(shell, "asobi-unpack", "unpack", release)?;
    let core = wasm(shell, "asobi", profile, release)?;
    shell.write_file("target/web/asobi.wasm.zst", pack(&shell.read_binary_file(core)?, release)?)?;
    cmd!(shell, "node xtask/bundle.mjs").run()?;
    if release {
        shell.write_file("dist/asobi-lab.zip", zip_of(&shell.read_binary_file("dist/index.html")?)?)?;
    }
    Ok(())
}

/// Compiles a package into `target/web`, with its bindings, and returns the module's path.
fn wasm(shell: &Shell, package: &str, profile: &str, release: bool) -> Result<String> {
    // Panic messages would otherwise put the builder's home folder into every published work.
    let sources = Path::new(&shell.var("CARGO_HOME").unwrap_or_default()).join("registry");
    let remap = format!("target.{WASM}.rustflags = [{:?}]", format!("--remap-path-prefix={}=", sources.display()));
    // Either variable would replace the flag that turns simd128 on.
    cmd!(shell, "cargo rustc --package {package} --lib --crate-type cdylib --profile {profile} --target {WASM}")
        .args(["--target-dir", "target", "--config", &remap])
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run()?;
    let (name, target) = (package.replace('-', "_"), shell.current_dir().join("target"));
    let mut bound = Bindgen::new()
        .input_path(target.join(WASM).join(profile).join(format!("{name}.wasm")))
        .no_modules(true)?
        .typescript(true)
        .remove_producers_section(true)
        // With its names an unoptimised core passes 8 MB, which Chromium will not instantiate on the page's thread.
        .remove_name_section(!release)
        .generate_output()?;
    if release {
        trap_on_panic(bound.wasm_mut());
    }
    bound.emit(target.join("web"))?;
    let module = format!("target/web/{name}_bg.wasm");
    if release {
        // Like functions pack better when they lie in order of name and few are inlined. The names are then dropped.
        cmd!(shell, "node node_modules/binaryen/bin/wasm-opt {module} -o {module} -Os")
            .args(["--one-caller-inline-max-function-size=20", "--reorder-functions-by-name"])
            .run()?;
    }
    Ok(module)
}

/// Trapping at once lets wasm-opt drop the code that builds thousands of panic messages. A quick build logs them.
fn trap_on_panic(module: &mut Module) {
    const PANICS: [&str; 5] =
        ["::panicking::panic", "::unwrap_failed", "::expect_failed", "_index_fail", "_error_fail"];
    for function in module.funcs.iter_mut() {
        let is_panic = function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(local)) = (is_panic, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Packs a module as `asobi_unpack` expects it.
fn pack(module: &[u8], release: bool) -> Result<Vec<u8>> {
    let data = Parser::new(0).parse_all(module).find_map(|payload| match payload {
        Ok(Payload::DataSection(data)) => Some(data.range().start),
        _ => None,
    });
    let (code, data) = module.split_at(data.context("the module has no data")?);
    Ok(zstd::bulk::compress(&asobi_unpack::split(code, data), if release { 19 } else { 1 })?)
}

fn zip_of(page: &[u8]) -> Result<Vec<u8>> {
    const ONE_ROUND_OF_ZOPFLI: i64 = 10;
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("index.html", options.compression_level(Some(ONE_ROUND_OF_ZOPFLI)))?;
    archive.write_all(page)?;
    Ok(archive.finish()?.into_inner())
}
