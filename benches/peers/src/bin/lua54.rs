//! The sentry in Lua 5.4.

fn main() -> std::process::ExitCode {
    fighttree_peers::main::<fighttree_peers::lua::Sentries>()
}
