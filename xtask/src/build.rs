//! Compiles the core, generates its bindings and bundles the page.

use crate::setup::{self, WASM};
use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

/// Writes `dist/` from the sources, with the given cargo profile.
pub fn page(shell: &Shell, profile: &str) -> Result<()> {
    setup::wasm_target(shell)?;
    setup::npm_packages(shell)?;
    // Either variable would replace the flag that turns simd128 on.
    cmd!(shell, "cargo rustc --lib --crate-type cdylib --profile {profile} --target {WASM} --target-dir target")
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .run()?;
    let target = shell.current_dir().join("target");
    Bindgen::new()
        .input_path(target.join(WASM).join(profile).join("asobi.wasm"))
        .no_modules(true)?
        .typescript(true)
        .remove_name_section(profile == "release")
        .remove_producers_section(true)
        .generate(target.join("web"))?;
    Ok(cmd!(shell, "node xtask/bundle.mjs").run()?)
}
