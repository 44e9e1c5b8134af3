//! The sentry in LuaJIT.

fn main() -> std::process::ExitCode {
    fighttree_peers::main::<fighttree_peers::lua::Sentries>()
}
