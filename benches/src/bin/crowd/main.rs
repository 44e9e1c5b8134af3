//! Whole ticks of a crowd, beside Rapier alone moving the same bodies along the same ways:
//! `crowd --maps DIR [ACTORS…]`.

mod physics;

use std::path::Path;
use std::process::ExitCode;

use fighttree_benches::{Maps, Result, finish, flawless, floorplan, timed, verdict};
use fighttree_project::{Choices, Project};
use fighttree_sandbox::Game;
use glam::DVec3;

use crate::physics::Physics;

const MAP: &str = "Berlin_0_256.map";
/// The size that the goals are for.
const ACTORS: u32 = 1000;
/// Of the mean tick to Rapier's mean step, and of the worst tick to the median.
const GOAL: f64 = 2.0;
const SPIKE_GOAL: f64 = 3.0;
/// These spawn the crowd, bake its mesh and find its first paths, and are not timed.
const FIRST_TICKS: usize = 120;
/// These are. The bell rings among them.
const TICKS: usize = 360;
/// Both sides do the same on every run, so each tick counts with the least that it took.
const RUNS: usize = 3;
/// Metres by which a capsule may end away from its actor.
const STRAY: f64 = 0.1;

/// The least seconds that each tick has taken.
struct Times(Vec<f64>);

impl Times {
    fn new() -> Self {
        Self(vec![f64::INFINITY; TICKS])
    }

    fn note(&mut self, tick: usize, seconds: f64) {
        if let Some(least) = tick.checked_sub(FIRST_TICKS).map(|tick| &mut self.0[tick]) {
            *least = least.min(seconds);
        }
    }

    /// The mean, the median and the worst, in ms.
    fn summary(mut self) -> [f64; 3] {
        self.0.sort_by(f64::total_cmp);
        [self.0.iter().sum::<f64>() / TICKS as f64, self.0[TICKS / 2], self.0[TICKS - 1]].map(|seconds| seconds * 1e3)
    }
}

fn positions(game: &Game) -> Vec<DVec3> {
    game.kit().bodies().map(|body| body.pose.position).collect()
}

/// Runs the crowd, and gives it back with where its bodies were after each tick.
fn play(project: &Project, choices: &Choices, times: &mut Times) -> Result<(Game, Vec<Vec<DVec3>>)> {
    let (mut game, mut ways) = (project.start(&project.setup(choices)?)?, Vec::new());
    for tick in 0..FIRST_TICKS + TICKS {
        let (outcome, seconds) = timed(|| game.tick());
        outcome?;
        if let Some(fault) = game.runtime().faults().first() {
            return Err(format!("the crowd has a fault: {fault:?}").into());
        }
        times.note(tick, seconds);
        ways.push(positions(&game));
    }
    Ok((game, ways))
}

/// Has Rapier take its capsules along the same ways. Only its steps are timed.
fn shadow(game: &Game, ways: &[Vec<DVec3>], times: &mut Times) -> Result<()> {
    let first = FIRST_TICKS / 2;
    let mut physics = Physics::new(floorplan(game.scene().layout().level())?, &ways[first - 1]);
    for (tick, goals) in ways.iter().enumerate().skip(first) {
        physics.aim(goals);
        times.note(tick, timed(|| physics.step()).1);
    }
    match physics.furthest_from(&positions(game)) {
        ..=STRAY => Ok(()),
        gap => Err(format!("one of Rapier's capsules ends {gap:.2} m from its actor").into()),
    }
}

/// Prints a row of the table.
fn measure(project: &Project, actors: u32, nosy: bool) -> Result<()> {
    let params = vec![("actors".into(), actors.to_string()), ("nosy".into(), nosy.to_string())];
    let choices = Choices { params, ..Choices::default() };
    let (mut ours, mut theirs, mut first) = (Times::new(), Times::new(), None);
    for _ in 0..RUNS {
        let (game, ways) = play(project, &choices, &mut ours)?;
        shadow(&game, &ways, &mut theirs)?;
        let hash = game.hash();
        if first.get_or_insert((game, ways)).0.hash() != hash {
            return Err("two runs of the crowd differ".into());
        }
    }
    let (game, ways) = first.ok_or("nothing ran")?;
    for threads in [2, 8].into_iter().filter(|_| actors == ACTORS && !nosy) {
        if play(project, &Choices { threads, ..choices.clone() }, &mut Times::new())?.0.hash() != game.hash() {
            return Err(format!("the crowd differs on {threads} threads").into());
        }
    }
    let strides = ways[FIRST_TICKS - 1..].windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
    let metres = strides.map(|(from, to)| from.distance(*to)).sum::<f64>() / f64::from(actors);
    let speed = metres * f64::from(project.program().tick_rate) / TICKS as f64;
    let bytes = postcard::to_allocvec(&game.snapshot())?.len() / actors as usize;

    let ([mean, median, worst], [rapier, ..]) = (ours.summary(), theirs.summary());
    let (ratio, spike, eyes) = (mean / rapier, worst / median, if nosy { "everybody" } else { "one side" });
    let judged = |is_met| if actors == ACTORS { verdict(is_met) } else { "" };
    print!(
        "{actors:>6}  {eyes:<9} {speed:>5.1} {bytes:>12} {rapier:>7.3} {mean:>10.3} {ratio:>6.2} {:<6}",
        judged(ratio <= GOAL)
    );
    println!(" {median:>7.3} {worst:>7.3} {spike:>6.2} {}", judged(spike <= SPIKE_GOAL));
    Ok(())
}

fn open(map: &Path) -> Result<Project> {
    let folder = tempfile::tempdir()?;
    std::fs::write(folder.path().join("crowd.fight"), include_str!("crowd.fight"))?;
    flawless(Project::open(folder.path(), Some(map)))
}

fn run() -> Result<()> {
    let (maps, sizes) = Maps::from_arguments()?;
    let size =
        |size: &String| size.parse().ok().filter(|&size| size > 0).ok_or(format!("`{size}` is no number of actors"));
    let mut sizes = sizes.iter().map(size).collect::<std::result::Result<Vec<u32>, _>>()?;
    if sizes.is_empty() {
        sizes = vec![100, ACTORS, 3000];
    }
    let project = open(&maps.file(MAP)?)?;
    println!("A crowd on {MAP}, in ms a tick, over {TICKS} ticks in one of which all re-plan");
    println!("Goals for {ACTORS}: at most {GOAL} times Rapier alone, and no tick over {SPIKE_GOAL} times the median");
    println!("actors  eyes for    m/s  state B each  Rapier  fighttree  ratio         median   worst  ratio");
    sizes.iter().try_for_each(|&actors| measure(&project, actors, false))?;
    if sizes.contains(&ACTORS) { measure(&project, ACTORS, true) } else { Ok(()) }
}

fn main() -> ExitCode {
    finish(run())
}
