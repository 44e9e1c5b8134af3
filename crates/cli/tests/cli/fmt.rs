use crate::support::{Desk, assert_has};

const UNTIDY: &str = "var  a=1 // why\n";
const TIDY: &str = "var a = 1 // why\n";

#[test]
fn check_lists_untidy_files_and_changes_nothing() {
    let desk = Desk::with(&[("a.fight", UNTIDY), ("b.fight", TIDY)]);
    assert_eq!(desk.fight("fmt --check", 1).out, "a.fight\n");
    assert_eq!(desk.read("a.fight"), UNTIDY);
    assert_eq!(desk.fight("fmt", 0).out, "a.fight\n");
    assert_eq!(desk.read("a.fight"), TIDY);
    assert_eq!(desk.fight("fmt --check", 0).out, "");
    assert_eq!(desk.path("").read_dir().unwrap().count(), 2);
}

#[test]
fn a_file_with_syntax_errors_is_left_alone_and_the_rest_are_formatted() {
    let desk = Desk::with(&[("a.fight", "var  a = *"), ("b.fight", UNTIDY)]);
    assert_has(&desk.fight("fmt", 1).err, &["a.fight:1:"]);
    assert_eq!([desk.read("a.fight"), desk.read("b.fight")], ["var  a = *", TIDY]);
}

#[test]
fn line_ends_become_lf() {
    for end in ["\r\n", "\r"] {
        let desk = Desk::game(&TIDY.replace('\n', end));
        desk.fight("fmt", 0);
        assert_eq!(desk.read("main.fight"), TIDY);
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::with(&[("shared/a.fight", UNTIDY), ("game/locked.fight", UNTIDY)]);
    symlink("../shared/a.fight", desk.path("game/a.fight")).unwrap();
    fs::set_permissions(desk.path("shared/a.fight"), Permissions::from_mode(0o664)).unwrap();
    fs::set_permissions(desk.path("game/locked.fight"), Permissions::from_mode(0o444)).unwrap();
    assert_has(&desk.fight("fmt game", 1).err, &["game/locked.fight", "read-only"]);
    assert_eq!([desk.read("shared/a.fight"), desk.read("game/locked.fight")], [TIDY, UNTIDY]);
    assert!(desk.path("game/a.fight").is_symlink());
    assert_eq!(desk.path("shared/a.fight").metadata().unwrap().permissions().mode() & 0o777, 0o664);
}
