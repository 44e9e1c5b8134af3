//! The C# package: its analyzers and its tests, on the .NET SDK and over the C library.

use std::process::Command;

use crate::tools::{conda, on_path, run};

const TESTS: &str = "bindings/csharp/FightTree.Tests";

pub(super) fn test() -> Result<(), String> {
    let program = match on_path(&["dotnet", "dotnet.exe"]) {
        Some(found) => found,
        // Later releases leave out the pack for .NET Standard.
        None => conda("dotnet", &["dotnet-sdk=8"])?.join("lib/dotnet/dotnet"),
    };
    let dotnet = || {
        let mut command = Command::new(&program);
        command.current_dir(crate::root()).env("DOTNET_NOLOGO", "1").env("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
        command.env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1").env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
        command
    };
    crate::build_test("c")?;
    let library = crate::target()?.join("debug/deps");
    run(dotnet()
        .args(["build", TESTS, "--disable-build-servers", "--verbosity", "quiet"])
        .env("NativeFolder", library))?;
    run(dotnet().arg(format!("{TESTS}/bin/Debug/net8.0/FightTree.Tests.dll")))
}
