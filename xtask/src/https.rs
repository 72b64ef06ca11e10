//! TLS, which is built only for the runs that download over it.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use crate::files::Repository;
use crate::pin::Pin;

/// Whether a download needs TLS that this build does not have.
pub(crate) fn is_lacking(repository: &Repository) -> Result<bool> {
    Ok(!cfg!(feature = "https") && Pin::read(repository)?.manifest.starts_with("https:"))
}

/// Repeats this run in a build with TLS.
pub(crate) fn run_again() -> Result<ExitCode> {
    eprintln!("Building xtask with TLS for the download.");
    let own = Repository::own();
    let status = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--features", "https", "--manifest-path"])
        .arg(own.path("xtask/Cargo.toml"))
        // A folder of its own, for Windows cannot replace a program that is running.
        .arg("--target-dir")
        .arg(own.path("target/https"))
        .arg("--")
        .args(env::args_os().skip(1))
        .status()
        .context("cannot run cargo")?;
    Ok(if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// To be called before a request.
pub(crate) fn prepare() {
    // It fails only when an earlier call has done the work.
    #[cfg(feature = "https")]
    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, which a public file does not need")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}
