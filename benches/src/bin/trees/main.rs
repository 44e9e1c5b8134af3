//! The trees alone, beside the same work by hand and beside their peers.

mod contest;
mod fighters;
mod sentry;
mod sleepers;

use std::process::{Command, ExitCode};

use fighttree_benches::verdict;
use fighttree_runtime::StandIns;

use crate::contest::{Contender, agree, nanoseconds, program, race, start};
use crate::sleepers::Night;

const USAGE: &str = "usage: trees [sentry|fighters|sleepers|threads|snapshot]… [--peer NAME=PROGRAM]…";
const ROUNDS: usize = 5;

type Peers = [(String, String)];
type Workload = fn(&Peers) -> Result<(), String>;

const WORKLOADS: [(&str, Workload); 5] =
    [("sentry", sentry), ("fighters", fighters), ("sleepers", sleepers), ("threads", threads), ("snapshot", snapshot)];

fn main() -> ExitCode {
    let (mut arguments, mut chosen, mut peers) = (std::env::args().skip(1), Vec::new(), Vec::new());
    while let Some(argument) = arguments.next() {
        if argument == "--peer"
            && let Some((name, path)) = arguments.next().unwrap_or_default().split_once('=')
        {
            peers.push((name.into(), path.into()));
        } else if let Some(&workload) = WORKLOADS.iter().find(|(name, _)| *name == argument) {
            chosen.push(workload);
        } else {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    }
    for (name, workload) in if chosen.is_empty() { &WORKLOADS[..] } else { &chosen } {
        if let Err(error) = workload(&peers) {
            eprintln!("error: {name}: {error}");
            return ExitCode::FAILURE;
        }
        println!();
    }
    ExitCode::SUCCESS
}

/// The bytes that are allocated for each further agent, between none and so many, a few ticks into the run.
fn bytes_an_agent<C: Contender>(agents: u32, start: impl Fn(u32) -> C) -> f64 {
    let bytes = |agents| {
        let mut kept = None;
        let counted = allocation_counter::measure(|| {
            let contender = kept.insert(start(agents));
            (0..20).for_each(|_| contender.tick());
        });
        counted.bytes_current as f64
    };
    (bytes(2 * agents) - bytes(agents)) / f64::from(agents)
}

fn sentry(peers: &Peers) -> Result<(), String> {
    println!("Sentry. Goals: at most 1.5 times by hand, ahead of every peer, at most 128 bytes an agent");
    println!("{:>7}  {:<10} {:>14} {:>7} {:>6}", "agents", "", "ns, agent-tick", "ratio", "bytes");
    let program = program(&[sentry::TEXT]);
    for agents in [1000, 10_000, 100_000] {
        let ours = |agents| start(&program, "agents", agents, 1);
        let [by_hand, trees] = race(ROUNDS, [&|| Box::new(sentry::ByHand::new(agents)), &|| Box::new(ours(agents))]);
        agree(&by_hand.checksum, &trees.checksum)?;
        let [baseline, time] = [&by_hand, &trees].map(|score| score.nanoseconds / f64::from(agents));
        let row = |name: &str, time: f64, bytes: f64, remark: &str| {
            println!("{agents:>7}  {name:<10} {time:>14.1} {:>7.2} {bytes:>6.0}  {remark}", time / baseline);
        };
        row("by hand", baseline, bytes_an_agent(agents, sentry::ByHand::new), &by_hand.checksum);
        let (mut is_ahead, bytes) = (true, bytes_an_agent(agents, ours));
        for (name, path) in peers {
            let (peers_time, peers_bytes) =
                run_peer(path, agents, &by_hand.checksum).map_err(|why| format!("{name}: {why}"))?;
            row(name, peers_time, peers_bytes, "");
            is_ahead &= time < peers_time;
        }
        row("fighttree", time, bytes, verdict(time <= 1.5 * baseline && is_ahead && bytes <= 128.0));
    }
    Ok(())
}

/// A peer prints its nanoseconds for an agent and tick, its bytes for an agent, and its checksum.
fn run_peer(path: &str, agents: u32, checksum: &str) -> Result<(f64, f64), String> {
    let output = Command::new(path).arg(agents.to_string()).output().map_err(|error| format!("{path}: {error}"))?;
    let line = String::from_utf8_lossy(&output.stdout);
    let mut fields = line.trim().splitn(3, ' ');
    let mut number =
        || fields.next().and_then(|field| field.parse().ok()).ok_or_else(|| format!("it printed `{line}`"));
    let figures = (number()?, number()?);
    agree(checksum, fields.next().unwrap_or_default()).map(|()| figures)
}

fn fighters(_: &Peers) -> Result<(), String> {
    let program = program(&[fighters::TEXT]);
    let time = |count: u32, rounds| {
        let ours = || start(&program, "fighters", count, 1);
        let [by_hand, trees] = race(rounds, [&|| Box::new(fighters::ByHand::new(count)), &|| Box::new(ours())]);
        agree(&by_hand.checksum, &trees.checksum)?;
        let [baseline, time] = [&by_hand, &trees].map(|score| score.nanoseconds / f64::from(count));
        println!("{count:>7} fighters: {time:.1} ns an actor and tick, {baseline:.1} by hand; {}", trees.checksum);
        Ok::<_, String>((baseline, time))
    };
    println!("Fighters, and a few");
    let ((baseline, many), (_, few)) = (time(10_000, ROUNDS)?, time(20, ROUNDS)?);
    println!("10,000 take {:.2} times by hand. Goal: at most 3, {}", many / baseline, verdict(many <= 3.0 * baseline));
    println!("One of 20 takes {:.2} times one of 10,000. Goal: at most 3, {}", few / many, verdict(few <= 3.0 * many));
    Ok(())
}

fn sleepers(_: &Peers) -> Result<(), String> {
    let programs = [program(&[sentry::TEXT]), program(&[sentry::TEXT, sleepers::TEXT])];
    let night = |at: usize| Box::new(Night::new(&programs[at], 1000));
    let [alone, among] = race(ROUNDS, [&|| night(0), &|| night(1)]);
    agree(&alone.checksum, &among.checksum)?;
    let ([alone, among], count) = ([alone, among].map(|score| score.nanoseconds / 1e3), sleepers::SLEEPERS);
    println!("Sleepers\n1,000 sentries take {alone:.1} µs a tick alone, and {among:.1} µs among {count} that wait");
    println!("That is {:.2} times. Goal: at most 2, {}", among / alone, verdict(among <= 2.0 * alone));
    Ok(())
}

fn threads(_: &Peers) -> Result<(), String> {
    let program = program(&[sentry::TEXT]);
    let on = |threads| Box::new(start(&program, "agents", 100_000, threads));
    let [one, two] = race(ROUNDS, [&|| on(1), &|| on(2)]);
    agree(&one.checksum, &two.checksum)?;
    let [one, two] = [one, two].map(|score| score.nanoseconds / 1e3);
    println!("Threads\n100,000 sentries take {one:.0} µs a tick on one thread, and {two:.0} µs on two");
    println!("That is {:.2} times as fast. Goal: at least 1.7, {}", one / two, verdict(one >= 1.7 * two));
    Ok(())
}

/// Each tick is taken twice, with a rollback between. What a restore leaves for the next tick to do counts as its own.
fn snapshot(_: &Peers) -> Result<(), String> {
    let program = program(&[sentry::TEXT]);
    let (mut game, mut unbroken) = (start(&program, "agents", 10_000, 1), start(&program, "agents", 10_000, 1));
    let (mut snapshot, mut times) = (game.snapshot(), [const { Vec::new() }; 4]);
    for _ in 0..contest::TICKS {
        times[0].push(nanoseconds(|| game.snapshot_into(&mut snapshot)));
        times[1].push(nanoseconds(|| game.tick(&mut StandIns)));
        times[2].push(nanoseconds(|| game.restore(&snapshot).expect("it is of this game")));
        times[3].push(nanoseconds(|| game.tick(&mut StandIns)));
    }
    (0..contest::TICKS).for_each(|_| unbroken.tick(&mut StandIns));
    agree(&game.checksum(), &unbroken.checksum())?;
    let [snapshot, tick, restore, next_tick] = times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[times.len() / 2] / 1e3
    });
    let restore = restore + (next_tick - tick).max(0.0);
    println!(
        "Snapshot\n10,000 sentries take {tick:.0} µs a tick, {snapshot:.0} µs to snapshot and {restore:.0} µs to restore"
    );
    let (ratios, is_met) = ([snapshot / tick, restore / tick], snapshot.max(restore) <= 2.0 * tick);
    println!("That is {:.2} and {:.2} times. Goal: at most 2 each, {}", ratios[0], ratios[1], verdict(is_met));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sentries_compute_the_known_checksum_on_any_number_of_threads() {
        let program = program(&[sentry::TEXT]);
        let on = |threads| Box::new(start(&program, "agents", 10_000, threads));
        for score in race(1, [&|| Box::new(sentry::ByHand::new(10_000)), &|| on(1), &|| on(3)]) {
            assert_eq!(score.checksum, "entered 136900 work 15133900");
        }
    }

    #[test]
    fn the_fighters_fight_as_those_by_hand_and_use_every_node() {
        let program = program(&[fighters::TEXT]);
        let ours = || start(&program, "fighters", 1000, 1);
        let [by_hand, trees] = race(1, [&|| Box::new(fighters::ByHand::new(1000)), &|| Box::new(ours())]);
        assert_eq!(by_hand.checksum, trees.checksum);

        let (mut game, mut nodes) = (ours(), std::collections::BTreeSet::new());
        for _ in 0..contest::TICKS {
            game.tick(&mut StandIns);
            let all = game.members(program.actor_type("Fighter").unwrap());
            nodes.extend(all.iter().flat_map(|&fighter| game.running_nodes(fighter)));
        }
        assert_eq!(nodes.len(), 44);
    }
}
