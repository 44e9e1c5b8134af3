use fighttree_level::{Loaded, Object, Property};
use glam::{DVec2, DVec3, dvec2, dvec3};

use crate::support::*;

fn with_objects(layer: &str, objects: &str) -> Loaded {
    loaded("a.tmx", tmx(10, 10, &format!("<objectgroup name=\"{layer}\">{objects}</objectgroup>")))
}

fn area(outline: &[DVec2]) -> f64 {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b)).sum::<f64>().abs() / 2.0
}

#[test]
fn areas_are_zones_and_lines_are_rails() {
    let level = loaded("yard.tmx", sample("yard.tmx")).level;
    assert_eq!(level.zones.iter().map(|zone| &zone.name).collect::<Vec<_>>(), ["pond", "bed"]);
    assert_outline(&level.zones[0].outline, &[(0.5, 2.0), (2.5, 2.0), (2.5, 3.0), (0.5, 3.0)]);
    assert_outline(&level.zones[1].outline, &[(2.5, 0.0), (3.5, 0.0), (2.5, 1.0)]);
    assert!(level.zones[1].contains(dvec2(2.7, 0.2)) && !level.zones[1].contains(dvec2(3.2, 0.8)));
    assert_eq!(level.rails[0].name, "track");
    assert_eq!(level.rails[0].points, [dvec3(0.5, 0.0, 1.0), dvec3(1.5, 0.0, 1.0), dvec3(1.5, 0.0, 2.0)]);
}

#[test]
fn an_object_has_its_own_properties_over_its_template_s_over_its_tile_s() {
    let chief = Object {
        class: "Sentry".into(),
        name: "chief".into(),
        position: dvec3(1.5, 0.0, 1.5),
        facing: DVec3::NEG_X,
        properties: vec![
            ("awake".into(), Property::Bool(true)),
            ("greeting".into(), Property::Text("Olé".into())),
            ("post".into(), Property::Point(dvec3(1.5, 0.0, 2.5))),
            ("speed".into(), Property::Number(2.5)),
        ],
    };
    let lamp = |glow| Object {
        class: "Lamp".into(),
        name: String::new(),
        position: dvec3(1.0, 0.0, 1.5),
        facing: DVec3::Z,
        properties: vec![("glow".into(), Property::Number(glow)), ("lit".into(), Property::Bool(false))],
    };
    assert_eq!(loaded("yard.tmx", sample("yard.tmx")).level.objects, [chief, lamp(3.0)]);
    let own = r#"<object template="lamp.tx" x="8" y="32"><properties>
        <property name="glow" type="int" value="7"/><property name="stats" type="class"/></properties></object>"#;
    let own = with_objects("Things", own);
    assert_eq!(own.level.objects, [lamp(7.0)]);
    assert_eq!(own.report.warnings[0], "the property `stats` of `Lamp` was left out: no variable can hold it");
}

#[test]
fn a_marker_s_group_is_its_class_or_else_its_series_or_else_its_layer() {
    let groups = |layer, names: &[&str]| {
        let objects: String = names.iter().map(|name| format!("<object name=\"{name}\"><point/></object>")).collect();
        with_objects(layer, &objects).level.markers.into_iter().map(|marker| marker.group).collect::<Vec<_>>()
    };
    assert_eq!(groups("Things", &["patrol", "patrol.001", "patrol_2", "patrol3", "patrol (4)"]), ["patrol"; 5]);
    assert_eq!(groups("Things", &["patrol", "patrol", "start"]), ["patrol", "patrol", "Things"]);
    assert_eq!(groups("patrol", &["", "gate", "1", "p2", "wp_3", "Point 4"]), ["patrol"; 6]);
    let classed =
        with_objects("Things", r#"<object name="gate_1" class="patrol"/><object type="Exit"/>"#).level.markers;
    let classed: Vec<_> = classed.iter().map(|marker| (&*marker.name, &*marker.group)).collect();
    assert_eq!(classed, [("gate_1", "patrol"), ("Exit", "Exit")]);
}

#[test]
fn shapes_turn_clockwise_about_their_anchor() {
    let level = with_objects("walls", r#"<object x="32" y="16" width="32" height="8" rotation="90"/>"#);
    assert_outline(&plan(&level).shapes[0], &[(2.0, 1.0), (2.0, 3.0), (1.5, 3.0), (1.5, 1.0)]);
    assert!(level.level.zones.is_empty());
}

#[test]
fn ellipses_and_capsules_are_round() {
    let pi = std::f64::consts::PI;
    for (tag, exact) in [("ellipse", 2.0 * pi), ("capsule", 4.0 + pi)] {
        let level =
            with_objects("walls", &format!(r#"<object x="16" y="16" width="64" height="32"><{tag}/></object>"#));
        let outline = &plan(&level).shapes[0];
        assert!((0.98..1.0).contains(&(area(outline) / exact)), "{tag}");
        assert!(plan(&level).is_wall(dvec2(4.9, 2.0)) && !plan(&level).is_wall(dvec2(1.1, 1.1)));
    }
}

#[test]
fn a_line_among_walls_is_a_thin_wall() {
    let level =
        with_objects("Collision", r#"<object x="16" y="16"><polyline points="0,0 64,0 64,0 64,64 0,0"/></object>"#);
    let is_wall = |x, z| plan(&level).is_wall(dvec2(x, z));
    assert!(is_wall(3.0, 1.04) && is_wall(5.04, 0.96) && is_wall(3.0, 3.0));
    assert!(!is_wall(3.0, 1.06) && !is_wall(4.0, 2.0) && level.level.rails.is_empty());
}

#[test]
fn a_polygon_that_crosses_itself_becomes_simple_ones() {
    let bow = with_objects("zones", r#"<object><polygon points="0,0 32,32 32,0 0,32"/></object>"#).level;
    assert_eq!(
        bow.zones.iter().map(|zone| (&*zone.name, area(&zone.outline))).collect::<Vec<_>>(),
        [("zones", 1.0); 2]
    );
    // A room's wall drawn in one stroke, whose ends overlap.
    let ring = "0,0 80,0 80,80 0,80 0,8 16,8 16,64 64,64 64,16 0,16";
    let level = with_objects("walls", &format!("<object><polygon points=\"{ring}\"/></object>"));
    assert_eq!(plan(&level).shapes.iter().map(|shape| area(shape)).sum::<f64>(), 16.0);
    assert!(plan(&level).is_wall(dvec2(0.3, 0.8)) && !plan(&level).is_wall(dvec2(2.5, 2.5)));
}

#[test]
fn an_object_is_a_wall_if_it_says_so_but_an_actor_s_tile_is_not() {
    let objects = r#"<object type="Wall" x="0" y="0" width="16" height="16"/>
        <object x="16" y="0" width="16" height="16"><properties><property name="collides" type="bool" value="true"/></properties></object>
        <object gid="2" x="32" y="16"/>
        <object gid="2" type="Sentry" x="48" y="16"/>
        <object type="WallTurret" x="64" y="0" width="16" height="16"/>
        <object name="a note" width="16" height="16"><text>Hello</text></object>"#;
    let level = with_objects("Things", objects);
    assert!(picture(&level).starts_with("###....... ...."));
    assert_eq!(level.level.objects.iter().map(|object| &object.class).collect::<Vec<_>>(), ["Sentry", "WallTurret"]);
    assert_eq!(level.level.zones.len(), 1);
}

#[test]
fn a_tile_object_s_shapes_stretch_flip_and_turn_with_it() {
    let object = r#"<object gid="2147483651" x="32" y="32" width="32" height="64" rotation="90"/>"#;
    assert_outline(&plan(&with_objects("Things", object)).shapes[0], &[(6.0, 4.0), (6.0, 2.0), (4.0, 4.0)]);
    let centred = r#"<tileset firstgid="9" tilewidth="16" tileheight="16" objectalignment="center"/>
        <objectgroup><object name="a" gid="9" x="16" y="32"/></objectgroup>"#;
    assert_eq!(loaded("a.tmx", tmx(4, 4, centred)).level.markers[0].position, dvec3(1.0, 0.0, 2.0));
}
