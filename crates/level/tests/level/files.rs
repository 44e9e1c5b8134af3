//! What holds for every format.

use fighttree_level::{Disk, Options, load};
use glam::{DVec3, dvec2};

use crate::support::*;
use crate::text::encodings;

#[test]
fn how_a_file_was_saved_makes_no_difference() {
    let savings: [fn(&str) -> String; 4] = [
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.trim_end().to_owned(),
        |text| text.replace('\n', " \n\n"),
    ];
    let plain = samples();
    for (save, encoding) in savings.iter().flat_map(|save| (0..6).map(move |encoding| (save, encoding))) {
        let resave = |bytes: &[u8]| encodings(&save(str::from_utf8(bytes).unwrap())).remove(encoding);
        let mut files: Memory = plain.iter().map(|(name, bytes)| (name.clone(), resave(bytes))).collect();
        for name in SAMPLE_LEVELS {
            files.insert(name.to_uppercase().into(), resave(sample(name).as_bytes()));
            assert_eq!(load(name.to_uppercase(), &Options::default(), &files), Ok(loaded(name, sample(name))));
        }
    }
}

#[test]
fn a_whole_number_in_json_may_have_a_point() {
    for (name, from, to) in [
        ("yard.tmj", "[1, 1, 1,", "[1.0, 1.000,1.0,"),
        ("cellar.ldtk", "-16", "-16.0"),
        ("deck.gltf", "\"count\": 4", "\"count\": 4.0"),
        ("yard.tmj", "\"offsetx\": 8", "\"offsetx\": 80.0e-1"),
    ] {
        assert_eq!(loaded(name, edited(name, from, to)), loaded(name, sample(name)));
    }
    assert_eq!(loaded("a.tmj", edited("yard.tmj", "pond", r#"\"pond 2.0"#)).level.zones[0].name, "\"pond 2.0");
    assert_refused("a.tmj", edited("yard.tmj", "[1,", "[1.05,"), "`1.05`, expected a whole number");
}

#[test]
fn the_disk_gives_what_memory_does() {
    for name in SAMPLE_LEVELS {
        assert_eq!(load(sample_folder().join(name), &Options::default(), &Disk), Ok(loaded(name, sample(name))));
    }
}

#[test]
fn the_disk_refuses_what_is_missing_huge_or_no_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("folder.map")).unwrap();
    std::fs::File::create(folder.path().join("huge.map")).unwrap().set_len((256 << 20) + 1).unwrap();
    let cause = |name| load(folder.path().join(name), &Options::default(), &Disk).unwrap_err().cause;
    assert_eq!(cause("folder.map"), "cannot be read: it is not a file");
    assert_eq!(cause("huge.map"), "cannot be read: it is larger than 256 MiB");
    assert!(cause("absent.map").starts_with("cannot be read"));
}

#[test]
fn references_are_relative_to_the_file_that_makes_them() {
    let map = sample("yard.tmx").replace("stone.tsx", r"..\art\stone.tsx").replace("lamp.tx", "./../art/lamp.tx");
    let mut files: Memory =
        samples().into_iter().map(|(name, bytes)| (std::path::Path::new("art").join(name), bytes)).collect();
    files.insert("maps/yard.tmx".into(), map.into());
    assert_eq!(load("maps/yard.tmx", &Options::default(), &files), Ok(loaded("yard.tmx", sample("yard.tmx"))));
}

#[test]
fn a_file_of_the_wrong_kind_is_told_so() {
    assert_refused("a.png", "", "a.png: a level's name must end in .tmx");
    assert_refused("a.fbx", "", "export it as .glb");
    assert_refused("East.ldtkl", sample("East.ldtkl"), "name the project's .ldtk file");
    assert_refused("a.json", sample("stone.tsj"), "this is a Tiled tileset");
    assert_refused("a.tmx", sample("stone.tsx"), "a.tmx:2:1: this is not a Tiled map: it holds a `tileset`");
    assert_refused("a.json", r#"{"name": "a package"}"#, "not a Tiled map");
    assert_refused("a.ldtk", sample("yard.tmj"), "not an LDtk project");
    assert_refused("a.glb", "version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer");
    assert_refused("a.obj", b"v 0 0 0\n# \xE9", "a.obj:2:3: the byte 0xE9 is not UTF-8");
    for name in SAMPLE_LEVELS {
        assert_refused(name, "\n", "the file is empty");
    }
}

#[test]
fn tile_size_scales_everything_in_a_2d_map() {
    let options = Options { tile_size: 2.0, ..Options::default() };
    for name in ["yard.tmx", "cellar.ldtk"] {
        let (small, large) = (loaded(name, sample(name)), try_load(name, sample(name), &options).unwrap());
        let points = |loaded: &fighttree_level::Loaded| {
            let level = &loaded.level;
            let outlines = plan(loaded).shapes.iter().chain(level.zones.iter().map(|zone| &zone.outline));
            let mut points: Vec<DVec3> = outlines.flatten().map(|point| point.extend(0.0)).collect();
            points.extend(<[DVec3; 2]>::from(level.bounds().unwrap()));
            points.extend(level.markers.iter().map(|marker| marker.position));
            points.extend(level.rails.iter().flat_map(|rail| &rail.points));
            for object in &level.objects {
                points.push(object.position);
                points.extend(object.properties.iter().filter_map(|(_, value)| match value {
                    fighttree_level::Property::Point(point) => Some(point),
                    _ => None,
                }));
            }
            points
        };
        assert_eq!(points(&large), points(&small).iter().map(|point| point * 2.0).collect::<Vec<_>>());
    }
    for tile_size in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        let error = try_load("hall.map", sample("hall.map"), &Options { tile_size, ..Options::default() }).unwrap_err();
        assert!(error.contains("`tile_size` must be"), "{error}");
    }
}

#[test]
fn a_point_is_a_wall_in_a_tile_in_a_shape_or_off_the_grid() {
    let yard = loaded("yard.tmx", sample("yard.tmx"));
    for (x, z) in [(0.5, 0.5), (2.1, 1.1), (-0.1, 1.5), (4.0, 1.5), (1.5, 3.0), (f64::NAN, 1.0)] {
        assert!(plan(&yard).is_wall(dvec2(x, z)), "{x} {z}");
    }
    for (x, z) in [(0.0, 1.0), (2.9, 1.4), (3.5, 0.5)] {
        assert!(!plan(&yard).is_wall(dvec2(x, z)), "{x} {z}");
    }
}

#[test]
fn a_report_is_plain_json() {
    assert_eq!(
        serde_json::to_string(&loaded("yard.tmx", sample("yard.tmx")).report).unwrap(),
        r#"{"format":"tiled","layers":["Ground","Rules/Walls","Things"],"wall_layers":["Ground","Rules/Walls"],"warnings":[]}"#
    );
}
