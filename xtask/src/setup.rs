//! Installs what a new machine lacks.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

/// The target that the core is compiled for.
pub const WASM: &str = "wasm32-unknown-unknown";

/// Adds Rust's WebAssembly target.
pub fn wasm_target(shell: &Shell) -> Result<()> {
    if !Path::new(&cmd!(shell, "rustc --print target-libdir --target {WASM}").read()?).exists() {
        cmd!(shell, "rustup target add {WASM}").run().context("Rust's WebAssembly target is missing")?;
    }
    Ok(())
}

/// Adds rustfmt and clippy, which a minimal toolchain leaves out.
pub fn linters(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").ignore_stderr().read().is_err() {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

/// Installs the npm packages whenever the lock file has changed.
pub fn npm_packages(shell: &Shell) -> Result<()> {
    const INSTALLED: &str = "node_modules/.installed-lock";
    let lock = shell.read_file("package-lock.json")?;
    if shell.read_file(INSTALLED).ok().as_ref() != Some(&lock) {
        let npm = which::which("npm").context("Node.js 20 or later is needed, with npm")?;
        cmd!(shell, "{npm} ci --ignore-scripts --no-audit --no-fund").run()?;
        shell.write_file(INSTALLED, lock)?;
    }
    Ok(())
}

/// Finds or installs Chromium, and names it in `CHROMIUM` for the tests. Left unset, they use Playwright's own copy.
pub fn chromium(shell: &Shell) -> Result<()> {
    let find = || -> Option<PathBuf> {
        let on_path = || ["chromium", "chromium-browser", "google-chrome"].iter().find_map(|n| which::which(n).ok());
        shell.var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
    };
    if find().is_none() && debian_packages(shell, &["chromium", "fonts-noto-cjk"]).is_err() {
        cmd!(shell, "node node_modules/playwright-core/cli.js install chromium")
            .run()
            .context("Install Chromium or Chrome, or name one in the variable CHROMIUM")?;
    }
    if let Some(path) = find() {
        shell.set_var("CHROMIUM", path);
    }
    Ok(())
}

/// Installs Firefox and WebKit with their drivers.
pub fn other_browsers(shell: &Shell) -> Result<()> {
    if ["firefox-esr", "WebKitWebDriver", "Xvfb", "xdotool", "chromedriver"].iter().any(|n| which::which(n).is_err()) {
        debian_packages(shell, &["firefox-esr", "webkit2gtk-driver", "xvfb", "xdotool", "chromium-driver"])?;
    }
    if which::which("geckodriver").is_err() {
        cmd!(shell, "cargo install --locked --debug geckodriver").run()?;
    }
    Ok(())
}

fn debian_packages(shell: &Shell, packages: &[&str]) -> Result<()> {
    cmd!(shell, "apt-get update -qq").run()?;
    Ok(cmd!(shell, "apt-get install -y -qq {packages...}").env("DEBIAN_FRONTEND", "noninteractive").run()?)
}
