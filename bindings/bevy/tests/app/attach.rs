//! The Gym, served from an app.

use std::fs;
use std::io::{Write, read_to_string};
use std::net::TcpStream;

use bevy::prelude::*;
use fighttree_bevy::{FightLog, Fighter};

use crate::Stage;

#[test]
fn the_gym_is_served_and_its_edits_are_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("imp.fight");
    fs::write(&file, "actor Imp {}").unwrap();
    let mut stage = Stage::reading(folder.path(), &["imp.fight"], false);
    let imp = stage.spawn(Fighter::new("Imp"), Vec3::ZERO);
    stage.wait_for_start();

    let address = stage.fight().attach_gym(folder.path()).unwrap();
    let (host, path) = address.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut gym = TcpStream::connect(host).unwrap();
    write!(gym, "GET /{path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    let page = read_to_string(gym).unwrap();
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<html"), "{page}");

    // Bevy watches nothing here, so only the Gym can bring this in.
    fs::write(&file, r#"actor Imp { every 1t: log("edited") }"#).unwrap();
    let log = stage.wait_for(|stage| stage.take::<FightLog>().pop());
    assert_eq!((&*log.text, log.entity), ("edited", Some(imp)));
}
