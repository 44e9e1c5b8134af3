//! The tables of `fight run --profile`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use fighttree_program::{BranchId, BranchKind, Program};
use fighttree_sandbox::Profile;

use crate::terminal::{Terminal, counted};

/// How many of the costliest each table lists.
const ROWS: usize = 10;

struct Row {
    time: Duration,
    name: String,
    remark: String,
}

pub(crate) fn say(profile: &Profile, program: &Program, terminal: &mut Terminal) {
    let per_tick = |amount: f64| amount / profile.ticks.max(1) as f64;
    let total = profile.branches.iter().sum::<Duration>() + profile.world;
    let micros = |time: Duration| per_tick(time.as_secs_f64() * 1e6);
    terminal.say(format_args!(
        "\nprofile: {:.2} µs a tick over {}",
        micros(total),
        counted(profile.ticks as usize, "tick")
    ));

    let engine = profile.branches[BranchId::GAME];
    let parts = [
        (total - profile.world - engine, "trees", "with the words that they call"),
        (profile.world, "world", "paths, avoidance, physics and hits"),
        (engine, "engine", "events, and who is awake"),
    ];
    let parts = parts.map(|(time, name, remark)| Row { time, name: name.into(), remark: remark.into() });
    // A word that has several forms is one row.
    let mut words = BTreeMap::<_, (Duration, u64)>::new();
    for (word, &(time, calls)) in program.words.iter().zip(&profile.words).filter(|(_, (_, calls))| *calls > 0) {
        let sum = words.entry(&word.name).or_default();
        *sum = (sum.0 + time, sum.1 + calls);
    }
    let words = words.into_iter().map(|(name, (time, calls))| Row {
        time,
        name: name.clone(),
        remark: format!("{:.2} calls a tick", per_tick(calls as f64)),
    });
    let [trees, nodes] = branch_rows(profile, program);

    let tables = [("Parts", parts.into()), ("Trees", trees), ("Banks and nodes", nodes), ("Words", words.collect())];
    for (title, mut rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        rows.sort_by_key(|row| Reverse(row.time));
        rows.truncate(ROWS);
        let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or_default();
        terminal.say(format_args!("\n{:>10} {:>6}  {title}", "µs a tick", "share"));
        for Row { time, name, remark } in rows {
            let share = 100.0 * time.div_duration_f64(total.max(Duration::from_nanos(1)));
            terminal.say(format_args!("{:>10.2} {share:>5.1}%  {name:<width$}  {remark}", micros(time)));
        }
    }
}

/// Whole trees and scenarios, and single banks and nodes, that have taken any time.
fn branch_rows(profile: &Profile, program: &Program) -> [Vec<Row>; 2] {
    let (mut trees, mut nodes) = (Vec::new(), Vec::new());
    for (id, branch) in program.branches.iter_enumerated() {
        let (rows, time, suffix) = match branch.kind {
            BranchKind::Game => continue,
            BranchKind::Actor => (&mut trees, profile.branches[id], "'s own tracks"),
            BranchKind::Filter | BranchKind::Bank | BranchKind::Node => (&mut nodes, profile.branches[id], ""),
            _ => (&mut trees, profile.branches[branch.family.clone()].iter().sum(), ""),
        };
        if !time.is_zero() {
            rows.push(Row { time, name: whole_name(program, id) + suffix, remark: program.place(branch.site) });
        }
    }
    [trees, nodes]
}

/// As in `Guard.Brain.Chase`.
fn whole_name(program: &Program, id: BranchId) -> String {
    let outwards = std::iter::successors(Some(id), |&at| program.branches[at].parent);
    let mut names: Vec<_> = outwards.filter(|&at| at != BranchId::GAME).map(|at| &*program.branches[at].name).collect();
    names.reverse();
    names.join(".")
}
