//! The npm package: its module, its lint and types, and its tests in Node.js and in Chromium.

use crate::npm::Package;

pub(super) fn test() -> Result<(), String> {
    let package = Package::install("bindings/js")?;
    package.run("build", &[])?;
    package.check_and_test()
}
