//! The project's commands. Each installs what it needs.

mod build;
mod setup;

use anyhow::{Result, bail};
use std::path::Path;
use xshell::{Shell, cmd};

const USAGE: &str = "\
cargo xtask open             build, then open index.html
cargo xtask build [--quick]  write dist/; --quick skips optimisation and the ZIP
cargo xtask test [--all]     every lint, type check and test; --all adds Firefox and WebKit
cargo xtask bench [NAME]     time every feature, or those whose name holds NAME
cargo xtask train            reproduce the Reversi engine's weights";

fn main() -> Result<()> {
    let shell = Shell::new()?;
    // Read at run time, so that a checkout that was moved does not build its old place.
    shell.change_dir(Path::new(&shell.var("CARGO_MANIFEST_DIR")?).parent().expect("xtask is inside the project"));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["open"] => open(&shell),
        ["build"] => build::page(&shell, "release"),
        ["build", "--quick"] => build::page(&shell, "quick"),
        ["test"] => test(&shell, false),
        ["test", "--all"] => test(&shell, true),
        ["bench", ref names @ ..] => bench(&shell, names),
        ["train", ref options @ ..] => Ok(cmd!(shell, "cargo run --release --package train -- {options...}").run()?),
        _ => bail!("usage:\n{USAGE}"),
    }
}

fn open(shell: &Shell) -> Result<()> {
    build::page(shell, "release")?;
    let page = shell.current_dir().join("index.html");
    if open::that_detached(&page).is_err() {
        eprintln!("No browser could be started here. Open this file in one:");
    }
    println!("{}", page.display());
    Ok(())
}

fn test(shell: &Shell, all_browsers: bool) -> Result<()> {
    build::page(shell, "release")?;
    setup::linters(shell)?;
    setup::chromium(shell)?;
    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    cmd!(shell, "cargo clippy --target wasm32-unknown-unknown -- -D warnings").run()?;
    // This also writes the types that tsc reads.
    cmd!(shell, "cargo test --workspace").run()?;
    cmd!(shell, "node node_modules/@biomejs/biome/bin/biome ci --error-on-warnings").run()?;
    cmd!(shell, "node node_modules/typescript/bin/tsc").run()?;
    let mut files = shell.read_dir("tests/browser")?;
    files.retain(|file| file.to_string_lossy().ends_with(".test.mjs"));
    if all_browsers {
        setup::other_browsers(shell)?;
        files.push("tests/browser/three-browsers.mjs".into());
    }
    Ok(cmd!(shell, "node --test --test-concurrency=1 --test-reporter=spec {files...}").run()?)
}

fn bench(shell: &Shell, names: &[&str]) -> Result<()> {
    build::page(shell, "release")?;
    setup::chromium(shell)?;
    Ok(cmd!(shell, "node xtask/bench/main.mjs {names...}").run()?)
}
