//! Holds the crate graph to what each crate must not know.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::sources::cargo;

// A subject is the crates that know it, the workspace's without their `fighttree-`.
const TEXT: &[&str] = &["syntax", "compiler", "logos", "rowan"];
const RUNNING: &[&str] = &["runtime"];
const TREES: &[&str] = &["syntax", "compiler", "program", "runtime"];
const GEOMETRY: &[&str] = &["level", "nav", "kit", "glam"];
const PHYSICS: &[&str] = &["sandbox", "rapier3d", "rapier3d-f64", "parry3d", "parry3d-f64"];
const FILES: &[&str] = &["project", "tempfile", "toml"];
const PROTOCOLS: &[&str] = &["gym", "axum", "tokio", "lsp", "lsp-server", "lsp-types"];
const TERMINAL: &[&str] = &["cli", "clap", "anstream", "indicatif"];

/// What each crate must not depend on, directly or through others of the workspace. Its tests may.
const MUST_NOT_KNOW: &[(&str, &[&[&str]])] = &[
    ("syntax", &[TREES, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("program", &[TEXT, RUNNING, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("compiler", &[RUNNING, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("runtime", &[TEXT, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("lua", &[TEXT, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("fighttree", &[TERMINAL]),
    ("level", &[TREES, PHYSICS, TERMINAL]),
    ("nav", &[TREES, PHYSICS, FILES, TERMINAL]),
    ("kit", &[TEXT, PHYSICS, FILES, TERMINAL]),
    ("sandbox", &[TEXT, FILES, TERMINAL]),
    ("picture", &[TEXT, PHYSICS, FILES, TERMINAL]),
    ("archive", &[TREES, GEOMETRY, PHYSICS, FILES, TERMINAL]),
    ("ide", &[RUNNING, GEOMETRY, PHYSICS, FILES, TERMINAL, PROTOCOLS]),
    ("project", &[TERMINAL, PROTOCOLS]),
    ("history", &[TERMINAL, PROTOCOLS]),
    ("playtest", &[TERMINAL, PROTOCOLS]),
    ("view", &[TERMINAL, PROTOCOLS]),
    ("player", &[TERMINAL, PROTOCOLS]),
    ("gym", &[TERMINAL]),
    ("lsp", &[TERMINAL]),
    ("examples", &[TREES, GEOMETRY, PHYSICS, FILES, TERMINAL, PROTOCOLS]),
    ("cli", &[]),
    ("c", &[TERMINAL]),
    ("js", &[TERMINAL]),
    ("benches", &[TERMINAL, PROTOCOLS]),
    ("xtask", &[TREES]),
];

/// Each crate of the workspace, and its normal dependencies.
type Graph = BTreeMap<String, Vec<String>>;

fn graph() -> Graph {
    let metadata = cargo(&["metadata", "--format-version", "1", "--no-deps"]).unwrap();
    let metadata: Value = serde_json::from_str(&metadata).unwrap();
    let name = |package: &Value| package["name"].as_str().unwrap().trim_start_matches("fighttree-").to_owned();
    let packages = metadata["packages"].as_array().unwrap().iter().map(|package| {
        let dependencies = package["dependencies"].as_array().unwrap().iter();
        (name(package), dependencies.filter(|dependency| dependency["kind"].is_null()).map(name).collect())
    });
    packages.collect()
}

/// The chains of dependencies that break a rule.
fn breaches(graph: &Graph) -> Vec<String> {
    let mut breaches = Vec::new();
    for &(start, subjects) in MUST_NOT_KNOW {
        let (mut chains, mut seen) = (vec![(start, start.to_owned())], BTreeSet::new());
        while let Some((last, chain)) = chains.pop() {
            for next in graph.get(last).into_iter().flatten().filter(|&next| seen.insert(next)) {
                let chain = format!("{chain} -> {next}");
                if subjects.concat().contains(&next.as_str()) {
                    breaches.push(chain)
                } else {
                    chains.push((next, chain))
                }
            }
        }
    }
    breaches
}

#[test]
fn no_crate_knows_what_it_must_not() {
    assert_eq!(breaches(&graph()), [""; 0]);
}

#[test]
fn every_crate_has_a_rule() {
    let ruled: BTreeSet<_> = MUST_NOT_KNOW.iter().map(|&(name, _)| name.to_owned()).collect();
    assert_eq!(graph().into_keys().collect::<BTreeSet<_>>(), ruled, "give each crate a line in `MUST_NOT_KNOW`");
}

#[test]
fn a_breach_is_found_through_another_crate() {
    let mut graph = graph();
    graph.get_mut("program").unwrap().push("syntax".into());
    assert!(breaches(&graph).contains(&"runtime -> program -> syntax".into()));
}

/// Every crate that a game links through `fighttree` with these features, as `cargo tree` finds them.
fn linked(features: &str) -> BTreeSet<String> {
    let tree = ["tree", "--package", "fighttree", "--edges", "normal", "--prefix", "none", "--features", features];
    let lines = cargo(&tree).unwrap();
    lines.lines().filter_map(|line| line.split(' ').next()).map(|name| name.replace("fighttree-", "")).collect()
}

#[test]
fn a_game_links_a_parser_lua_geometry_or_physics_only_if_it_asks() {
    let subjects = [
        ("text", TEXT),
        ("Lua", &["lua", "mlua"]),
        ("geometry", GEOMETRY),
        ("physics", PHYSICS),
        ("files", FILES),
        ("a server", PROTOCOLS),
    ];
    let known = |features| {
        let linked = linked(features);
        let known = subjects.iter().filter(|(_, crates)| crates.iter().any(|&name| linked.contains(name)));
        known.map(|&(subject, _)| subject).collect::<Vec<_>>()
    };
    assert_eq!(known(""), [""; 0]);
    assert_eq!(known("compiler"), ["text"]);
    assert_eq!(known("lua"), ["Lua"]);
    assert_eq!(known("kit,import"), ["geometry"]);
    assert_eq!(known("sandbox"), ["geometry", "physics"]);
    assert_eq!(known("attach").len(), subjects.len());
}
