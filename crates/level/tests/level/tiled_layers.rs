use std::io::Read;

use base64::prelude::*;
use fighttree_level::{Options, load};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use glam::dvec2;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::*;

pub(crate) const COMPRESSIONS: [&str; 4] = ["", "zlib", "gzip", "zstd"];

pub(crate) fn packed(ids: &[u32], compression: &str) -> Vec<u8> {
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => _ = ZlibEncoder::new(&*bytes, Compression::fast()).read_to_end(&mut packed).unwrap(),
        "gzip" => _ = GzEncoder::new(&*bytes, Compression::fast()).read_to_end(&mut packed).unwrap(),
        "zstd" => packed = compress_to_vec(&*bytes, CompressionLevel::Fastest),
        _ => packed = bytes,
    }
    packed
}

pub(crate) fn packed_layer(packed: &[u8], compression: &str) -> String {
    let text = BASE64_STANDARD.encode(packed);
    format!(
        "<layer name=\"walls\"><data encoding=\"base64\" compression=\"{compression}\">\n  {text}\n </data></layer>"
    )
}

#[test]
fn xml_and_json_give_the_same_level_and_may_be_mixed() {
    let yard = loaded("yard.tmx", sample("yard.tmx"));
    assert_eq!(picture(&yard), "##.. .... ...#");
    assert_outline(&plan(&yard).shapes.concat(), &[(2.0, 1.0), (3.0, 1.0), (2.0, 1.5)]);
    assert_eq!(loaded("yard.tmj", sample("yard.tmj")), yard);
    assert_eq!(loaded("a.tmx", sample("yard.tmx").replace(".tsx", ".tsj").replace(".tx", ".tj")), yard);
    assert_eq!(loaded("a.json", sample("yard.tmj").replace(".tsj", ".tsx").replace(".tj", ".tx")), yard);
}

#[test]
fn every_encoding_gives_the_same_tiles() {
    let ids = [1, 0, 0, 0x8000_0001];
    let mut layers = COMPRESSIONS.map(|compression| packed_layer(&packed(&ids, compression), compression)).to_vec();
    layers.push(tile_layer("walls", "1,0,<!-- a note -->\n0,2147483649"));
    layers.push(
        r#"<layer name="walls"><data><tile gid="1"/><tile/><tile gid="0"/><tile gid="1"/></data></layer>"#.into(),
    );
    for layer in layers {
        assert_eq!(picture(&loaded("a.tmx", tmx(2, 2, &layer))), "#. .#", "{layer}");
    }
}

#[test]
fn files_from_old_versions_load() {
    let json = r#"{ "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8, "version": 1,
        "layers": [{ "type": "tilelayer", "name": "art", "data": [1, 2, 3], "properties": { "depth": 2 } }],
        "tilesets": [{ "firstgid": 1, "tileproperties": { "0": { "collides": "true" } },
            "tiles": { "2": { "objectgroup": { "objects": [{ "width": 8, "height": 8 }] } } } }] }"#;
    assert_eq!(picture(&loaded("a.json", json)), "#.#");
    let xml = format!("<!DOCTYPE map SYSTEM \"map.dtd\">{}", tmx(2, 1, &tile_layer("walls", "0,1")));
    assert_eq!(picture(&loaded("a.tmx", xml)), ".#");
}

#[test]
fn walls_are_guessed_from_the_words_of_a_name() {
    let is_wall = |name| picture(&loaded("a.tmx", tmx(1, 1, &tile_layer(name, "1")))) == "#";
    for name in
        ["Collision", "collisionmap", "COLLIDERS", "Walls2", "outerWall", "solid", "trees_blocking", "North walls"]
    {
        assert!(is_wall(name), "{name}");
    }
    for name in ["water_nonblocking", "non-blocking", "NoCollision", "not solid", "wallpaper", "swallows", "Ground", ""]
    {
        assert!(!is_wall(name), "{name}");
    }
}

#[test]
fn a_collision_layer_outranks_art_named_walls_unless_it_is_empty() {
    let art = format!("<group name=\"walls\">{}</group>", tile_layer("bricks", "1,0,0"));
    let rest = |ids| art.clone() + &tile_layer("Collision", ids) + &tile_layer("sea_blocking", "0,0,1");
    let level = loaded("a.tmx", tmx(3, 1, &rest("0,1,0")));
    assert_eq!(picture(&level), ".##");
    assert_eq!(level.report.wall_layers, ["Collision", "sea_blocking"]);
    assert_eq!(picture(&loaded("a.tmx", tmx(3, 1, &rest("0,0,0")))), "#.#");
}

#[test]
fn a_layer_s_class_and_property_count_as_its_name_does() {
    let layers = r#"<layer name="a" class="Solid"><data encoding="csv">1,0,0,0</data></layer>
        <layer name="b"><properties><property name="collides" value="true"/></properties><data encoding="csv">0,1,0,0</data></layer>
        <layer name="walls"><properties><property name="collides" value="false"/></properties><data encoding="csv">0,0,1,0</data></layer>
        <layer name="nonblocking"><data encoding="csv">0,0,0,2</data></layer>"#;
    assert_eq!(picture(&loaded("a.tmx", tmx(4, 1, layers))), "##..");
}

#[test]
fn the_option_replaces_the_guess() {
    let hedges = format!("<group name=\"Garden\">{}</group>", tile_layer("Hedges", "0,1,0"));
    let map = tmx(3, 1, &(tile_layer("walls", "1,0,0") + &hedges + &tile_layer("marked", "0,0,2")));
    for name in ["Hedges", "garden", "Garden/Hedges"] {
        assert_eq!(picture(&try_load("a.tmx", &map, &with_walls(&[name])).unwrap()), ".#.");
    }
    let complaint = "`walls` names `Hedge`, but the layers that can be walls are: `walls`, `Garden/Hedges`, `marked`";
    assert_eq!(try_load("a.tmx", &map, &with_walls(&["Hedge"])), Err(format!("a.tmx: {complaint}")));
    assert_eq!(try_load("a.tmx", &map, &with_walls(&["Hedge", "walls"])).unwrap().report.warnings, [complaint]);
}

#[test]
fn a_map_with_no_walls_warns_and_lists_its_layers() {
    let level = loaded("a.tmx", tmx(1, 1, &(tile_layer("Grass", "1") + &tile_layer("Sky", "0"))));
    let warning = "found no walls; name their layers with `walls = […]`. The layers are: `Grass`, `Sky`";
    assert_eq!(level.report.warnings, [warning]);
}

#[test]
fn an_infinite_map_reaches_as_far_as_its_tiles_and_objects() {
    let layers = r#"<layer name="walls"><data encoding="csv">
        <chunk x="-2" y="-2" width="2" height="2">0,0,1,0</chunk><chunk x="0" y="0" width="2" height="2">1,0,0,0</chunk>
        </data></layer><objectgroup><object x="16" y="0"/></objectgroup>"#;
    let level = loaded("a.tmx", tmx(30, 30, layers).replace("infinite=\"0\"", "infinite=\"1\""));
    assert_eq!((plan(&level).origin, &*picture(&level)), (dvec2(-2.0, -1.0), "#... ..#."));
    let json = r#"{ "infinite": true, "tilewidth": 16, "tileheight": 16, "layers": [{ "type": "tilelayer", "name": "walls",
        "offsetx": 16, "chunks": [{ "x": -4, "y": -1, "width": 3, "height": 1, "data": [1, 0, 1] }] }] }"#;
    let level = loaded("a.tmj", json);
    assert_eq!((plan(&level).origin, &*picture(&level)), (dvec2(-3.0, -1.0), "#.#"));
}

#[test]
fn offsets_add_up_and_part_of_a_tile_makes_a_shape() {
    let shifted = |x| {
        let inner = format!("<group offsetx=\"{x}\">{}</group>", tile_layer("walls", "1,0,1"));
        loaded("a.tmx", tmx(3, 1, &format!("<group offsetx=\"8\">{inner}</group>")))
    };
    assert_eq!((&*picture(&shifted(8)), plan(&shifted(8)).shapes.len()), (".#.", 0));
    assert_eq!(picture(&shifted(0)), "...");
    assert_outline(&plan(&shifted(0)).shapes[0], &[(0.5, 0.0), (1.5, 0.0), (1.5, 1.0), (0.5, 1.0)]);
}

#[test]
fn a_tile_s_shapes_flip_with_it() {
    let flips: [(u32, _); 6] = [
        (0b000, [(0.0, 0.0), (1.0, 0.0), (0.0, 0.5)]),
        (0b100, [(1.0, 0.0), (0.0, 0.0), (1.0, 0.5)]),
        (0b010, [(0.0, 1.0), (1.0, 1.0), (0.0, 0.5)]),
        (0b001, [(0.0, 0.0), (0.0, 1.0), (0.5, 0.0)]),
        // A quarter turn clockwise, and one the other way.
        (0b101, [(1.0, 0.0), (1.0, 1.0), (0.5, 0.0)]),
        (0b011, [(0.0, 1.0), (0.0, 0.0), (0.5, 1.0)]),
    ];
    for (bits, expected) in flips {
        for name in ["ground", "walls"] {
            let level = loaded("a.tmx", tmx(1, 1, &tile_layer(name, &(bits << 29 | 3).to_string())));
            assert_outline(&plan(&level).shapes.concat(), &expected);
            assert_eq!(picture(&level), ".");
        }
    }
}

#[test]
fn a_tall_tile_stands_on_its_cell() {
    let tileset = r#"<tileset firstgid="9" tilewidth="16" tileheight="32"><tileoffset x="16" y="0"/>
        <tile id="0"><objectgroup><object x="0" y="0" width="16" height="16"/></objectgroup></tile></tileset>"#;
    let map = tmx(2, 2, &(tileset.to_owned() + &tile_layer("trees", "0,0,9,0")));
    assert_eq!(picture(&loaded("a.tmx", map)), ".# ..");
}

#[test]
fn an_isometric_map_lies_on_its_tile_grid() {
    let map = r#"<map orientation="isometric" width="4" height="2" tilewidth="32" tileheight="16">
        <tileset firstgid="1" tilewidth="32" tileheight="48">
          <tile id="1"><objectgroup><object y="32"><polygon points="16,0 32,8 16,16 0,8"/></object></objectgroup></tile>
        </tileset>
        <tileset firstgid="3" tilewidth="32" tileheight="48"><grid orientation="isometric" width="32" height="16"/>
          <tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>
        </tileset>
        <layer name="walls" offsetx="16" offsety="8"><data encoding="csv">1,0,0,0,0,0,0,0</data></layer>
        <layer name="props"><data encoding="csv">0,0,0,3,2,0,0,0</data></layer>
        <objectgroup>
          <object name="point" x="40" y="8"/><object name="statue" gid="1" x="48" y="32" width="32" height="48"/>
          <object name="lawn" x="16" y="16" width="32" height="16"/>
        </objectgroup></map>"#;
    let level = loaded("a.tmx", map);
    assert_eq!(picture(&level), ".#.# #...");
    let markers: Vec<_> =
        level.level.markers.iter().map(|marker| dvec2(marker.position.x, marker.position.z)).collect();
    assert_outline(&markers, &[(2.5, 0.5), (2.5, 1.5)]);
    assert_outline(&level.level.zones[0].outline, &[(1.0, 1.0), (3.0, 1.0), (3.0, 2.0), (1.0, 2.0)]);
}

#[test]
fn damage_and_what_is_not_supported_are_named() {
    let refused = |from, to, message| assert_refused("a.tmx", edited("yard.tmx", from, to), message);
    refused("orthogonal", "hexagonal", "a.tmx: `hexagonal` maps are not supported");
    refused("orthogonal", "staggered", "a.tmx: `staggered` maps are not supported");
    refused("1,1,3,1,", "1,1,x,1,", "a.tmx:7:5: a tile's id: `x` is not a whole number");
    refused("1,1,3,1,", "1,1,3,", "a.tmx:4:2: layer `Ground`: its data has 11 of the 12 tiles");
    refused("\"csv\"", "\"hex\"", "a.tmx:5:3: the encoding `hex` is not supported");
    refused("y=\"24\"", "y=\"NaN\"", "a.tmx:21:52: `y`: `NaN` is not a finite number");
    refused("y=\"24\"", "y=\"1e99\"", "a.tmx:21:3: object 1 of layer `Things`: a coordinate is more than");
    refused("</group>", "</grop>", "a.tmx:19:2: the XML is damaged");
    refused("</map>", "", "the file may have been cut off");
    refused("stone.tsx", "gone.tsx", "a.tmx:3:2: the tileset gone.tsx cannot be read");
    refused("stone.tsx", "a.tmx", "this is not a Tiled tileset");
    refused("tilewidth=\"16\"", "tilewidth=\"0\"", "must be above 0");
    assert_refused("a.tmj", edited("yard.tmj", "zlib", "lzma"), "layer `Rules/Walls`: the compression `lzma` is not");
    assert_refused("a.tmj", edited("yard.tmj", "zlib", "gzip"), "its gzip data is damaged");
    assert_refused(
        "a.tmj",
        edited("yard.tmj", "\"width\": 4", "\"width\": -4"),
        "a.tmj:1:57: this is not a Tiled map, or",
    );
}

#[test]
fn a_fault_in_a_file_that_the_map_uses_names_that_file() {
    let error = |name: &str, from, to| {
        let mut files = samples();
        files.insert(name.into(), edited(name, from, to).into());
        load("yard.tmx", &Options::default(), &files).unwrap_err().to_string()
    };
    assert_eq!(error("stone.tsx", "0,8", "0;8"), "stone.tsx:9:31: `0;8` is not a point such as `8,16`");
    assert!(
        error("stone.tsx", "name=", "source=\"stone.tsx\" name=").starts_with("stone.tsx:2:1: a tileset's file cannot")
    );
    assert!(error("lamp.tx", "gid=\"13\"", "template=\"lamp.tx\"").starts_with("lamp.tx:4:2: a template cannot"));
}

#[test]
fn a_small_file_cannot_ask_for_too_much() {
    for compression in COMPRESSIONS {
        let layer = packed_layer(&packed(&[1; 100_000], compression), compression);
        assert_refused("a.tmx", tmx(2, 2, &layer), "its data has more than the 4 tiles");
        assert_refused("a.tmx", tmx(100_000, 100_000, &layer), "more than 67108864 tiles in all its layers");
    }
    assert_refused("a.tmx", tmx(5000, 5000, ""), "more than 16777216 tiles; it spans 5000 by 5000");
    assert_refused("a.tmx", tmx(1, 1, &("<group>".repeat(50_000) + &"</group>".repeat(50_000))), "32 groups within");
    assert_refused("a.tmj", "{\"layers\":[".repeat(50_000), "recursion limit");
    assert_refused("a.tmx", tmx(1, 1, &"<objectgroup/>".repeat(5000)), "more than 4096 layers");
    assert_refused("a.tmx", format!("<!DOCTYPE map [<!ENTITY a \"b\">]>{}", tmx(1, 1, "")), "entity declarations");
    let attributes: String = (0..40_000).map(|number| format!(" a{number}=''")).collect();
    assert_refused("a.tmx", tmx(1, 1, &format!("<group{attributes}/>")), "attributes to compare");

    let shapes = r#"<object width="5" height="5"><ellipse/></object>"#.repeat(100);
    let tileset = format!(r#"<tileset firstgid="9"><tile id="0"><objectgroup>{shapes}</objectgroup></tile></tileset>"#);
    assert_refused("a.tmx", tmx(50, 50, &(tileset + &tile_layer("a", &"9,".repeat(2500)))), "corners in its shapes");
}
