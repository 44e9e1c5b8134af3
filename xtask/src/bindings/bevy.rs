//! The Bevy plugin: its tests in a headless app, and its example.

use super::workspace::Workspace;
use crate::tools::run;

pub(super) fn test() -> Result<(), String> {
    let workspace = Workspace("bindings/bevy");
    run(workspace.cargo("test").arg("--all-features"))?;
    run(workspace.cargo("run").args(["--all-features", "--example", "sentry"]))?;
    workspace.lint()
}
