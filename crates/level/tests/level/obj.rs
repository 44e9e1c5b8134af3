use glam::{DVec3, dvec3};

use crate::support::*;

#[test]
fn a_concave_face_is_covered_once_from_any_corner_and_keeps_its_front() {
    for start in 0..6 {
        for up in [1, -1] {
            let corners: Vec<String> =
                (0..6).map(|step: i32| ((start + up * step).rem_euclid(6) + 1).to_string()).collect();
            let text =
                edited("ledge.obj", "1//1 2//1 3//1 4//1 5//1 6//1", &corners.join(" ")).replace("f -3 -2 -1", "");
            let areas = areas(mesh(&loaded("a.obj", text)));
            assert!(areas.iter().all(|area| area.y * f64::from(up) > 0.0), "{areas:?}");
            assert_eq!(areas.iter().sum::<DVec3>(), DVec3::Y * 3.0 * f64::from(up));
        }
    }
}

#[test]
fn negative_indices_count_back_from_the_face() {
    let ledge = loaded("a.obj", sample("ledge.obj") + "v 100 100 100\n");
    assert_eq!(areas(mesh(&ledge)).last(), Some(&dvec3(-1.5, 1.5, 0.0)));
    assert_eq!(ledge.level.bounds(), Some((DVec3::ZERO, dvec3(4.5, 1.5, 2.0))));
    assert!(ledge.report.warnings.is_empty());
}

#[test]
fn what_exporters_add_is_passed_over() {
    let text = "mtllib art\\\nf 1/1 2/1/1 \\\n 3 # first\nv 0 0 0 1\n\tv  0 0 +1e0  0.5 0.5 0.5\nv 1. 0 0\nl 1 2\nf 1 1 2\nbevel on";
    let level = loaded("a.obj", text);
    assert_eq!(areas(mesh(&level)), [DVec3::Y / 2.0]);
    assert_eq!(level.report.warnings, ["lines that start with `bevel` were left out"]);
}

#[test]
fn damage_is_named_with_its_place() {
    let refused = |from, to: &str, message| assert_refused("a.obj", edited("ledge.obj", from, to), message);
    refused("4.5", "4,5", "a.obj:15:3: `4,5` is not a number; write decimals with a point");
    refused("4.5", "\x1B[0m", "`\u{FFFD}[0m` is not a number");
    refused("4.5", "nan", "a.obj:15:1: a coordinate is not a finite number");
    refused("4.5", "1e7", "a.obj:15:1: a coordinate is more than 1000000 from the origin");
    refused("4.5 ", "", "a.obj:15:1: a vertex needs three coordinates");
    refused("-2", "10", "a.obj:16:6: there is no vertex 10");
    refused("-2", "0", "a.obj:16:6: there is no vertex 0");
    refused("-2", "-10", "a.obj:16:6: there is no vertex -10");
    refused("-2", "", "a.obj:16:1: a face needs at least three corners");
    refused("-2", &"1 ".repeat(3000), "more than 2048 corners in one polygon");
    refused("o ramp", "surf 0 1 0 1", "a.obj:12:1: free-form surfaces are not supported");
    assert_refused("a.obj", "v 0 0 0", "it has no triangles");
}
