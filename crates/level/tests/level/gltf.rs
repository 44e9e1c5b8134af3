use base64::prelude::*;
use fighttree_level::{Loaded, Object, Options, Property, load};
use glam::{DVec3, dvec3};
use serde_json::{Value, json};

use crate::support::*;

fn deck() -> Value {
    serde_json::from_str(&sample("deck.gltf")).unwrap()
}

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut deck = deck();
    change(&mut deck);
    deck.to_string()
}

fn buffer() -> Vec<u8> {
    BASE64_STANDARD.decode(deck()["buffers"][0]["uri"].as_str().unwrap().split_once(',').unwrap().1).unwrap()
}

fn embedded(bytes: &[u8]) -> Value {
    json!({ "uri": format!("data:;base64,{}", BASE64_STANDARD.encode(bytes)) })
}

pub(crate) fn glb() -> Vec<u8> {
    let mut json = changed(|deck| deck["buffers"] = json!([{ "byteLength": 60 }])).into_bytes();
    json.resize(json.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let chunks = [&word(json.len())[..], b"JSON", &json, &word(60), b"BIN\0", &buffer()].concat();
    [&b"glTF"[..], &word(2), &word(12 + chunks.len()), &chunks].concat()
}

fn plain() -> Loaded {
    loaded("deck.gltf", sample("deck.gltf"))
}

#[test]
fn nodes_place_their_meshes() {
    assert_eq!(plain().level.bounds(), Some((dvec3(10.0, 1.0, 0.0), dvec3(12.0, 1.0, 3.0))));
    assert_eq!(areas(mesh(&plain())), [DVec3::Y * 3.0; 2]);
    let turned = json!({ "mesh": 0, "matrix": [0, 0, -2, 0, 0, 1, 0, 0, 3, 0, 0, 0, 0, 5, 0, 1] });
    let turned = loaded("a.gltf", changed(|deck| deck["nodes"][1] = turned));
    assert_eq!(turned.level.bounds(), Some((dvec3(10.0, 6.0, -2.0), dvec3(13.0, 6.0, 0.0))));
}

#[test]
fn a_mirrored_floor_still_faces_up() {
    for (parent, child) in [(-1, 1), (1, -1), (-1, -1)] {
        let text = changed(|deck| {
            deck["nodes"][0]["scale"] = json!([parent, 1, 1]);
            deck["nodes"][1]["scale"] = json!([1, 1, child]);
        });
        assert_eq!(areas(mesh(&loaded("a.gltf", text))), [DVec3::Y / 2.0; 2]);
    }
}

#[test]
fn empty_nodes_are_markers_and_those_with_a_class_are_objects() {
    let text = changed(|deck| {
        let more = [
            json!({ "name": "View", "camera": 0 }),
            json!({ "name": "Hip" }),
            json!({}),
            json!({ "name": "exit.001" }),
        ];
        deck["nodes"].as_array_mut().unwrap().extend(more);
        deck["skins"] = json!([{ "joints": [7] }]);
        deck["scenes"] = json!([]);
    });
    let level = loaded("a.gltf", text).level;
    let markers: Vec<_> = level.markers.iter().map(|marker| (&*marker.name, &*marker.group, marker.position)).collect();
    let expected = [
        ("chief", "Sentry", dvec3(10.0, 1.0, 0.0)),
        ("Empty", "patrol", dvec3(1.0, 1.0, 0.0)),
        ("Empty.001", "patrol", dvec3(2.0, 1.0, 0.0)),
        ("exit.001", "exit", DVec3::ZERO),
    ];
    assert_eq!(markers, expected);
    let chief = Object {
        class: "Sentry".into(),
        name: "chief".into(),
        position: dvec3(10.0, 1.0, 0.0),
        facing: DVec3::NEG_Z,
        properties: vec![("speed".into(), Property::Number(2.5))],
    };
    assert_eq!(level.objects, [chief]);
}

#[test]
fn a_buffer_may_be_embedded_beside_the_file_or_in_a_glb() {
    assert_eq!(loaded("a.glb", glb()), plain());
    let text = changed(|deck| deck["buffers"] = json!([{ "uri": "my%20deck.bin" }, { "uri": "only images.bin" }]));
    let files = Memory::from([("art/a.gltf".into(), text.into()), ("art/my deck.bin".into(), buffer())]);
    assert_eq!(load("art/a.gltf", &Options::default(), &files), Ok(plain()));
}

#[test]
fn strips_and_fans_are_triangles() {
    let strip =
        changed(|deck| deck["meshes"][0]["primitives"][0] = json!({ "attributes": { "POSITION": 0 }, "mode": 5 }));
    let fan = changed(|deck| {
        deck["meshes"][0]["primitives"][0]["mode"] = json!(6);
        deck["buffers"][0] = embedded(&[&buffer()[..48], &[0, 1, 3, 2]].concat());
        deck["bufferViews"][1]["byteLength"] = json!(4);
        deck["accessors"][1] = json!({ "bufferView": 1, "componentType": 5121, "count": 4, "type": "SCALAR" });
    });
    for text in [strip, fan] {
        assert_eq!(areas(mesh(&loaded("a.gltf", text))), [DVec3::Y * 3.0; 2]);
    }
}

#[test]
fn positions_may_be_quantised_interleaved_and_sparse() {
    let text = changed(|deck| {
        let bytes = [0, 0, 0, 9, 0, 0, 255, 9, 255, 0, 0, 9, 7, 7, 7, 9, 3, 255, 0, 255];
        deck["extensionsRequired"] = json!(["KHR_mesh_quantization", "KHR_texture_basisu"]);
        deck["buffers"].as_array_mut().unwrap().push(embedded(&bytes));
        deck["bufferViews"][0] = json!({ "buffer": 1, "byteLength": 16, "byteStride": 4 });
        deck["bufferViews"].as_array_mut().unwrap().push(json!({ "buffer": 1, "byteOffset": 16, "byteLength": 4 }));
        deck["accessors"][0] = json!({
            "bufferView": 0, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3",
            "sparse": {
                "count": 1,
                "indices": { "bufferView": 2, "componentType": 5121 },
                "values": { "bufferView": 2, "byteOffset": 1 }
            }
        });
    });
    assert_eq!(loaded("a.gltf", text), plain());
}

#[test]
fn damage_and_what_is_not_supported_are_named() {
    let refused = |change: fn(&mut Value), message| assert_refused("a.gltf", changed(change), message);
    refused(
        |deck| deck["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]),
        "Draco meshes are not supported",
    );
    refused(|deck| deck["extensionsRequired"] = json!(["EXT_meshopt_compression"]), "`EXT_meshopt_compression`");
    refused(|deck| deck["nodes"][1]["extensions"] = json!({ "EXT_mesh_gpu_instancing": {} }), "GPU instances");
    refused(|deck| *deck = json!({ "asset": { "version": "1.0" }, "nodes": {} }), "version `1.0` is not supported");
    refused(|deck| deck["nodes"][1]["children"] = json!([0]), "node `Deck`: it is inside itself");
    refused(|deck| deck["nodes"][1]["mesh"] = json!(4), "node `Boards`: there is no mesh 4");
    refused(|deck| deck["nodes"][1]["scale"] = json!([1e300, 1, 1]), "from the origin");
    refused(|deck| deck["accessors"][0]["count"] = json!(3), "uses vertex 3, but there are only 3");
    refused(|deck| deck["accessors"][0]["count"] = json!(5), "buffer view 0 is too short");
    refused(|deck| deck["accessors"][0]["count"] = json!(u32::MAX), "the level is too large");
    refused(|deck| deck["bufferViews"][1]["byteOffset"] = json!(50), "runs past the end of its buffer");
    refused(|deck| deck["buffers"][0]["uri"] = json!("gone.bin"), "the buffer gone.bin cannot be read");
    refused(|deck| deck["buffers"][0] = embedded(&[255; 60]), "not a finite number");
    assert_refused("a.glb", &glb()[..100], "the GLB stops short");
}
