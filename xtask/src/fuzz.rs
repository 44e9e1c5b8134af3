//! `cargo xtask fuzz`: builds a target of `fuzz/` for libFuzzer, on stable Rust, and runs it.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Set while Cargo runs this program in place of the compiler.
pub(crate) const AS_COMPILER: &str = "XTASK_AS_COMPILER";

/// Makes code tell libFuzzer which way it went and what it compared.
const COVERAGE: [&str; 5] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
];

/// An input that takes longer or needs more is a finding. A game may fill 1 GB with actors before it is stopped.
const BOUNDS: [&str; 3] = ["-timeout=60", "-rss_limit_mb=3072", "-max_len=200000"];

/// `options` go to libFuzzer. The corpus is kept from run to run, beside the findings.
pub(crate) fn fuzz(target: &str, seconds: &str, options: &[&str]) -> Result<(), Box<dyn Error>> {
    let seconds: u32 = seconds.parse().map_err(|_| format!("`{seconds}` is not a whole number of seconds"))?;
    let built = env::var_os("CARGO_TARGET_DIR").map_or_else(|| crate::root().join("fuzz/target"), PathBuf::from);
    build(target, &built)?;

    let [corpus, findings] = ["corpus", "findings"].map(|kind| built.join(kind).join(target));
    [&corpus, &findings].into_iter().try_for_each(fs::create_dir_all)?;
    let status = Command::new(built.join("debug").join(target))
        .env("FUZZ_CORPUS", &corpus)
        .args(BOUNDS)
        .arg(format!("-max_total_time={seconds}"))
        .arg(format!("-artifact_prefix={}/", findings.display()))
        .arg("-print_final_stats=1")
        .args(options)
        .arg(corpus)
        .status()?;
    if status.success() { Ok(()) } else { Err(format!("the input that did it is in {}", findings.display()).into()) }
}

fn build(target: &str, built: &Path) -> Result<(), Box<dyn Error>> {
    let status = Command::new(crate::cargo())
        .args(["build", "--features", "engine", "--bin", target, "--manifest-path"])
        .arg(crate::root().join("fuzz/Cargo.toml"))
        .env("CARGO_TARGET_DIR", built)
        .env("RUSTC_WRAPPER", env::current_exe()?)
        .env(AS_COMPILER, "1")
        .status()?;
    if status.success() { Ok(()) } else { Err(format!("the fuzz target `{target}` does not build").into()) }
}

/// Runs the compiler, adding coverage to fighttree's own crates. Libraries would only slow and distract the fuzzer.
pub(crate) fn compile(compiler: &str, arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let is_ours = env::var("CARGO_PKG_NAME").is_ok_and(|name| name.starts_with("fighttree"));
    let status = Command::new(compiler).args(arguments).args(COVERAGE.iter().filter(|_| is_ours)).status()?;
    if status.success() { Ok(()) } else { Err("the compiler failed".into()) }
}
