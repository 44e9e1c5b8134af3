//! Path searches beside grid A* from the `pathfinding` crate: `paths --maps DIR [MAP…]`.

use std::f64::consts::SQRT_2;
use std::path::Path;
use std::process::ExitCode;

use fighttree_benches::{Maps, Result, finish, floorplan, load_map, timed, verdict};
use fighttree_level::{Floorplan, Level};
use fighttree_nav::{BakeSettings, NavMesh, Navigator, PathError, PathSearch};
use glam::{DVec3, Vec3Swizzles, dvec3};
use pathfinding::directed::astar::astar;

/// From the fewest tiles to the most.
const MAPS: [&str; 3] = ["Berlin_0_256", "den520d", "brc202d"];
/// How many times as fast as grid A*.
const GOAL: f64 = 4.0;
/// The cost of a step along the grid, since A* there needs whole numbers.
const STRAIGHT: u32 = 100_000;
const DIAGONAL: u32 = (STRAIGHT as f64 * SQRT_2) as u32;
/// The share by which two lengths may differ. A `.scen` file gives six figures, and the mesh keeps 0.5 mm from walls.
const ROUNDING: f64 = 1e-3;
/// Metres between the points of a path that are looked up on the grid.
const PROBE: f64 = 0.05;

/// A column and a row.
type Tile = (i32, i32);

/// A row of a `.scen` file.
struct Trip {
    from: Tile,
    to: Tile,
    /// Of the best way along the grid.
    length: f64,
}

fn trips(path: &Path) -> Result<Vec<Trip>> {
    let trip = |line: &str| {
        let [.., a, b, c, d, length] = line.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let tile = |column: &str, row: &str| column.parse().ok().zip(row.parse().ok());
        Some(Trip { from: tile(a, b)?, to: tile(c, d)?, length: length.parse().ok()? })
    };
    let text = std::fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let rows = (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.trim().is_empty());
    let mistake = |number| format!("{}:{number}: a row must end with a start, a goal and a length", path.display());
    rows.map(|(number, line)| Ok(trip(line).ok_or_else(|| mistake(number))?)).collect()
}

fn centre((column, row): Tile) -> DVec3 {
    dvec3(f64::from(column) + 0.5, 0.0, f64::from(row) + 0.5)
}

/// The peer: eight ways, no cutting of corners, and the octile distance for a guess.
fn grid_length(plan: &Floorplan, from: Tile, to: Tile) -> Option<f64> {
    const STEPS: [Tile; 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
    let is_free = |x: i32, z: i32| {
        (x as usize) < plan.columns && (z as usize) < plan.rows && !plan.solid[z as usize * plan.columns + x as usize]
    };
    let onward = |&(x, z): &Tile| {
        STEPS.into_iter().filter_map(move |(across, down)| {
            let is_straight = across == 0 || down == 0;
            let is_open =
                is_free(x + across, z + down) && (is_straight || is_free(x + across, z) && is_free(x, z + down));
            is_open.then_some(((x + across, z + down), if is_straight { STRAIGHT } else { DIAGONAL }))
        })
    };
    let guess = |&(x, z): &Tile| {
        let (across, down) = (x.abs_diff(to.0), z.abs_diff(to.1));
        STRAIGHT * across.abs_diff(down) + DIAGONAL * across.min(down)
    };
    astar(&from, onward, guess, |&tile| tile == to).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
}

/// Holds both answers to the file, and the path to the grid itself.
fn check(plan: &Floorplan, trip: &Trip, on_grid: f64, length: f64, points: &[DVec3]) -> Result<()> {
    let is_clear = |leg: &[DVec3]| {
        let probes = (leg[0].distance(leg[1]) / PROBE).ceil().max(1.0);
        (0..=probes as u32).all(|probe| !plan.is_wall(leg[0].lerp(leg[1], f64::from(probe) / probes).xz()))
    };
    if (on_grid - trip.length).abs() > ROUNDING * trip.length {
        Err(format!("grid A* finds {on_grid} m, but the file says {}", trip.length).into())
    } else if length > on_grid * (1.0 + ROUNDING) {
        Err(format!("the path is {length} m long, but grid A* finds {on_grid}").into())
    } else if (points.first(), points.last()) != (Some(&centre(trip.from)), Some(&centre(trip.to))) {
        Err("the path has other ends".into())
    } else if !points.windows(2).all(is_clear) {
        Err("the path goes through a wall".into())
    } else {
        Ok(())
    }
}

/// Seconds for all the trips, on the grid and on the mesh. The two take turns, so that both meet the same machine.
fn race(plan: &Floorplan, mesh: &NavMesh, trips: &[Trip]) -> Result<(f64, f64)> {
    let (mut search, mut points, mut seconds) = (PathSearch::default(), Vec::new(), (0.0, 0.0));
    for trip in trips {
        let (on_grid, theirs) = timed(|| grid_length(plan, trip.from, trip.to));
        let (length, ours) = timed(|| mesh.path(centre(trip.from), centre(trip.to), &mut search, &mut points));
        let checked = || check(plan, trip, on_grid.ok_or("grid A* finds no path")?, length?, &points);
        checked().map_err(|error| format!("from {:?} to {:?}: {error}", trip.from, trip.to))?;
        seconds = (seconds.0 + theirs, seconds.1 + ours);
    }
    Ok(seconds)
}

/// Seconds to refuse a goal on another island, on the grid and on the mesh, if the map has another.
fn refusal(plan: &Floorplan, mesh: &NavMesh) -> Result<Option<(f64, f64)>> {
    let tiles = || (0..plan.rows as i32).flat_map(|row| (0..plan.columns as i32).map(move |column| (column, row)));
    let on = |island| tiles().find(|&tile| mesh.walkable(centre(tile)) && mesh.island(centre(tile)) == Some(island));
    let Some((from, to)) = on(0).zip(on(1)) else { return Ok(None) };
    let mut search = PathSearch::default();
    let (on_grid, theirs) = timed(|| grid_length(plan, from, to));
    let (length, ours) = timed(|| mesh.path(centre(from), centre(to), &mut search, &mut Vec::new()));
    if (on_grid, length, search.work()) != (None, Err(PathError::NoPath), 1) {
        return Err(format!("from {from:?} to {to:?} is not refused by both, and by the mesh without a search").into());
    }
    Ok(Some((theirs, ours)))
}

/// Prints a map's row, and gives what it takes there to refuse a goal.
fn measure(name: &str, level: &Level, trips: &[Trip]) -> Result<Option<(f64, f64)>> {
    let (navigator, bake) =
        timed(|| Navigator::new(level, BakeSettings::default()).inspect(|fresh| _ = fresh.mesh(0.0)));
    let (plan, navigator) = (floorplan(level)?, navigator?);
    let mesh = navigator.mesh(0.0);
    let (theirs, ours) = race(plan, mesh, trips)?;
    let (each, ratio) = (1e6 / trips.len() as f64, theirs / ours);
    let (rows, polygons, bake) = (trips.len(), mesh.polygons().count(), bake * 1e3);
    print!("{name:<13} {rows:>5} {polygons:>9} {bake:>8.1} {:>8.1} {:>10.1}", theirs * each, ours * each);
    println!(" {ratio:>14.1}  {}", verdict(ratio >= GOAL));
    refusal(plan, mesh)
}

fn run() -> Result<()> {
    let (maps, mut names) = Maps::from_arguments()?;
    if names.is_empty() {
        names = MAPS.map(String::from).into();
    }
    println!("Paths, in µs for each row of a .scen file. Goal: at least {GOAL} times as fast as grid A*");
    println!("map            rows  polygons  bake ms  grid A*  fighttree  times as fast");
    let mut refusals = Vec::new();
    for name in &names {
        let (level, trips) = (load_map(&maps.file(&format!("{name}.map"))?)?, maps.file(&format!("{name}.map.scen"))?);
        let refusal = measure(name, &level, &self::trips(&trips)?).map_err(|error| format!("{name}: {error}"))?;
        refusals.extend(refusal.map(|(theirs, ours)| (name, theirs * 1e6, ours * 1e6)));
    }
    for (name, theirs, ours) in refusals {
        println!(
            "{name}: a goal on another island is refused without a search in {ours:.1} µs; grid A* takes {theirs:.0}"
        );
    }
    Ok(())
}

fn main() -> ExitCode {
    finish(run())
}

#[test]
fn a_true_path_passes_and_a_false_one_does_not() {
    let files = std::collections::BTreeMap::from([("a.map".into(), b"height 2\nwidth 5\nmap\n.@.@.\n...@.".to_vec())]);
    let level = fighttree_level::load("a.map", &fighttree_level::Options::default(), &files).unwrap().level;
    let trip = |length| Trip { from: (0, 0), to: (2, 0), length };
    assert!(measure("a", &level, &[trip(4.0)]).unwrap().is_some());
    assert!(measure("a", &level, &[trip(3.0)]).is_err());
    let straight = check(floorplan(&level).unwrap(), &trip(4.0), 4.0, 2.0, &[centre((0, 0)), centre((2, 0))]);
    assert_eq!(straight.unwrap_err().to_string(), "the path goes through a wall");
}
