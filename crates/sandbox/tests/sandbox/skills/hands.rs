//! What becomes of a bot's presses and tilts.

use std::sync::Arc;

use fighttree_runtime::Skill;
use fighttree_sandbox::Game;

use super::{timed, under};
use crate::support::run;

/// A game in which a bot runs `tracks`, and its actor's tree logs what `watch` says.
fn game(skill: Skill, tracks: &str, watch: &str) -> Game {
    let text = format!(
        "input A; input B; input Move: vec
        actor Pad {{ controlled(); motion Moves {{ node Watch {{ {watch}; wait() }} }} }}
        bot Player for Pad {{ node Play {{ {tracks}; wait() }} }}
        scenario Stage {{ spawn Pad() }}"
    );
    under(Some(skill), 0, &text, &Arc::default())
}

const BUTTONS: &str = r#"every tick: if pressed(A) { log("A") }; every tick: if pressed(B) { log("B") }
    every tick: if released(A) { log("up") }"#;

fn ticks_of(logs: &[(u64, String)], what: &[&str]) -> Vec<u64> {
    logs.iter().filter(|(_, log)| what.contains(&log.as_str())).map(|&(tick, _)| tick).collect()
}

fn mean_and_deviation(samples: &[f64]) -> (f64, f64) {
    let mean = samples.iter().sum::<f64>() / samples.len() as f64;
    (mean, (samples.iter().map(|sample| (sample - mean) * (sample - mean)).sum::<f64>() / samples.len() as f64).sqrt())
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, share: f64) {
    assert!((found - wanted).abs() <= share * wanted, "{found} is not within {share} of {wanted}");
}

#[test]
fn presses_and_releases_are_spread_by_the_timing_error() {
    let skill = Skill { timing_error: 0.05, ..Skill::default() };
    let logs = timed(&mut game(skill, "while floor(now + 0.001) % 2 == 1: hold(A)", BUTTONS), 120 * 600 + 59);
    for what in ["A", "up"] {
        let late: Vec<_> = ticks_of(&logs, &[what]).iter().map(|tick| (tick % 60) as f64 / 60.0).collect();
        assert_eq!(late.len(), 600);
        let (mean, deviation) = mean_and_deviation(&late);
        assert_near(mean, 0.05, 0.15);
        assert_near(deviation, 0.05, 0.15);
    }
}

#[test]
fn mistimed_presses_keep_their_order() {
    let skill = Skill { timing_error: 0.06, ..Skill::default() };
    let logs = timed(&mut game(skill, "every 1s: { press(A); wait(1t); press(B) }", BUTTONS), 6000);
    let (firsts, seconds) = (ticks_of(&logs, &["A"]), ticks_of(&logs, &["B"]));
    assert_eq!((firsts.len(), seconds.len()), (100, 100));
    assert!(firsts.iter().zip(&seconds).all(|(first, second)| first <= second));
}

#[test]
fn all_buttons_together_are_pressed_no_faster_than_the_limit_and_none_is_starved() {
    let skill = Skill { presses_per_second: 7.7, timing_error: 0.036, ..Skill::default() };
    let logs = timed(&mut game(skill, "every tick: press(A); every 1s: press(B)", BUTTONS), 3600);
    let all = ticks_of(&logs, &["A", "B"]);
    assert!(all.windows(2).all(|pair| (pair[1] - pair[0]) as f64 >= 60.0 / 7.7));
    assert_near(all.len() as f64 / 60.0, 7.7, 0.06);
    assert_eq!(ticks_of(&logs, &["B"]).len(), 60);
}

#[test]
fn a_hold_is_one_press_and_stays_down_for_the_actors_own_tracks() {
    let text = r#"
        input A
        actor Pad { controlled(); when pressed(A): log("pressed"); when held(A): log("held"); when released(A): log("up") }
        bot Player for Pad { node Play { at 1s..3s: hold(A); wait() } }
        scenario Stage { spawn Pad() }"#;
    let mut game = under(Some(super::CLUMSY), 0, text, &Arc::default());
    assert_eq!(run(&mut game, 400), ["pressed", "held", "up"]);
}

#[test]
fn a_hold_that_is_over_before_it_lands_is_a_tap() {
    let skill = Skill { presses_per_second: 2.0, ..Skill::default() };
    let logs = timed(&mut game(skill, "press(B); at 5t..10t: hold(A)", BUTTONS), 90);
    assert_eq!(logs, [(1, "B".into()), (31, "A".into()), (32, "up".into())]);
}

#[test]
fn a_sticks_direction_wanders_by_the_stick_error() {
    let skill = Skill { stick_error: 10.0, ..Skill::default() };
    let watch = r#"every 6t: log("{stick(Move).x:.6} {stick(Move).z:.6}")"#;
    let angles = run(&mut game(skill, "tilt(Move, vec(0, 0, 0.5))", watch), 36_000).into_iter().map(|log| {
        let (x, z) = log.split_once(' ').map(|(x, z)| (x.parse().unwrap(), z.parse().unwrap())).unwrap();
        assert_near(libm::hypot(x, z), 0.5, 1e-4);
        libm::atan2(x, z).to_degrees()
    });
    let angles: Vec<_> = angles.collect();
    let (mean, deviation) = mean_and_deviation(&angles);
    assert!(mean.abs() < 1.5, "{mean}");
    assert_near(deviation, 10.0, 0.1);
    // Errors that were drawn afresh would differ by 14° from one sample to the next.
    let steps: Vec<_> = angles.windows(2).map(|pair| pair[1] - pair[0]).collect();
    assert_near(mean_and_deviation(&steps).1, 6.0, 0.1);
}

#[test]
fn in_a_lapse_the_stick_stays_where_it_was_and_presses_wait() {
    let skill = Skill { lapses_per_minute: 6.0, lapse_length: 0.5, ..Skill::default() };
    let tracks = "tilt(Move, vec(now / 10000, 0, 0)); every 1s: press(A)";
    let watch =
        r#"every tick: if stick(Move).x != now / 10000 { log("away") }; every tick: if pressed(A) { log("A") }"#;
    let logs = timed(&mut game(skill, tracks, watch), 30 * 3600);
    let (away, presses) = (ticks_of(&logs, &["away"]), ticks_of(&logs, &["A"]));
    let lapses = away.chunk_by(|a, b| a + 1 == *b).count() as f64;
    assert_near(lapses / 30.0, 6.0, 0.2);
    assert_near(away.len() as f64 / lapses / 60.0, 0.5, 0.1);
    assert!(presses.iter().all(|tick| away.binary_search(tick).is_err()));
    assert_near(presses.len() as f64, 30.0 * 60.0, 0.002);
}

#[test]
fn the_bot_lets_go_when_a_person_takes_the_seat() {
    let skill = Skill { stick_error: 5.0, ..Skill::default() };
    let watch = r#"every tick: log("{held(A)} {length(stick(Move)):.0}")"#;
    let mut game = game(skill, "hold(A); tilt(Move, vec(1, 0, 0))", watch);
    assert_eq!(run(&mut game, 10).last().unwrap(), "true 1");
    game.seat(1).set_taken(true);
    assert_eq!(run(&mut game, 2), ["false 0"; 2]);
}
