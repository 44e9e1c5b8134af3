//! The outline, details, palette and events.

use fighttree_ide::{Entry, File, Input, Kind, WordKind, Workspace};

use crate::support::{BRUTE, moves, workspace};

pub(crate) fn flat(entries: Vec<Entry>) -> Vec<Entry> {
    entries.into_iter().flat_map(|entry| [vec![entry.clone()], flat(entry.children)].concat()).collect()
}

#[test]
fn the_outline_has_headers_docs_params_and_places() {
    let entries = flat(workspace(&[BRUTE]).outline());
    let named = |name| entries.iter().find(|entry| entry.name == name).unwrap();
    assert_eq!(entries.len(), 11);
    assert_eq!((named("Jab").kind, &*named("Jab").summary), (Kind::Node, "when pressed(Punch) then Idle"));
    assert_eq!(
        (named("Hook").doc.as_deref(), &*named("Hook").place.to_string()),
        (Some("The finisher."), "a.fight:22:12")
    );
    let pause = named("pause").variable.clone().unwrap();
    let value = pause.value.unwrap();
    assert_eq!((&*pause.ty, value.number, value.unit.as_deref()), ("time", Some(0.25), Some("ms")));
    assert_eq!(named("reach").variable.clone().unwrap().range.unwrap().1.number, Some(3.0));
}

#[test]
fn an_entry_has_a_path_for_each_place_that_it_is_pasted_in() {
    let text =
        "part P { node N {} }\npart Unused { node U {} }\nactor A { ai T { use P; bank B { use P } } }\nactor C: A {}";
    let entries = flat(workspace(&[text]).outline());
    let paths = |id| entries.iter().find(|entry| entry.id == id).unwrap().paths.clone();
    assert_eq!(paths("part P/N"), ["A.T.N", "A.T.B.N", "C.T.N", "C.T.B.N"]);
    assert_eq!(paths("part Unused/U"), [""; 0]);
    assert_eq!(paths("actor C"), ["C"]);
}

#[test]
fn a_param_is_found_through_bases_and_parts() {
    let workspace =
        workspace(&["param g = 1\npart P { param a = 1 }\nactor A { use P; param b = 1 }\nactor B: A { param b = 2 }"]);
    let found = ["g", "B.a", "B.b", "A.b", "A.g"].map(|name| workspace.param(name));
    assert_eq!(
        found,
        [Some("param g"), Some("part P/param a"), Some("actor B/param b"), Some("actor A/param b"), None]
    );
}

#[test]
fn details_give_windows_in_ticks_and_arguments_by_name() {
    let workspace = workspace(&[BRUTE]);
    let blow = workspace.details(&moves("/Attacks/Jab")).unwrap().tracks.remove(1);
    assert_eq!([blow.start, blow.end].map(|edge| edge.unwrap().tick), [Some(6), Some(12)]);
    let form = blow.form.unwrap();
    assert_eq!(form.word, "collision");
    assert_eq!((&*form.arguments["reach"].code, form.arguments["kind"].text.as_deref()), ("reach", Some("blow")));

    let when = workspace.details(&moves("/Attacks")).unwrap().when;
    assert_eq!((&*when[0].subject, &*when[0].comparison.as_ref().unwrap().0), ("health", ">"));
    assert_eq!((when[1].is_negated, &*when[1].form.as_ref().unwrap().word), (true, "grabbed"));
}

#[test]
fn a_new_declaration_is_in_the_palette() {
    let library =
        "// Weather\n\n/// Pours.\nextern track rain(live amount: num, sky: Sky = Grey)\nenum Sky { Grey, Black }";
    let game = "/// Ours.\nlet max(x: num) = x > 1\nscenario S { var n = length(vec(1, 1, 1)) }";
    let file = |text: &str| vec![File { name: String::new(), text: text.into() }];
    let palette = Workspace::new(Input { files: file(game), libraries: file(library), ..Input::default() })
        .palette(Some("scenario S"));
    let named = |name| palette.words.iter().filter(move |word| word.name == name).collect::<Vec<_>>();
    let rain = named("rain")[0];
    assert_eq!((&*rain.group, &*rain.doc, rain.kind), ("Weather", "Pours.", WordKind::Track));
    assert!(rain.parameters[0].is_live && rain.parameters[1].default.as_deref() == Some("Grey"));
    assert_eq!(palette.choices["Sky"], ["Grey", "Black"]);
    assert_eq!(named("max").iter().map(|word| &*word.doc).collect::<Vec<_>>(), ["Ours."]);
    assert_eq!(named("n")[0].gives.as_deref(), Some("num"));
}

#[test]
fn the_palette_fits_its_place() {
    let workspace = workspace(&[BRUTE, "scenario S { node M on Destroyed {} }"]);
    let has = |id: &str, name| workspace.palette(Some(id)).words.iter().any(|word| word.name == name);
    assert!(has(&moves(""), "collision") && has(&moves(""), "health") && !has(&moves(""), "wall"));
    assert!(has("scenario S/M", "event.kind") && !has("scenario S/M", "collision") && !has("scenario S/M", "health"));
    let choices = workspace.palette(Some(&moves("/Idle"))).choices;
    assert_eq!(choices["branch"], ["Attacks", "Idle", "Attacks.Jab", "Attacks.Hook", "Moves"]);
    assert_eq!(choices["button"], ["Punch"]);
}

#[test]
fn events_have_their_senders_and_hearers() {
    let events = workspace(&[BRUTE, "scenario S { node M on Damaged { send Hit(1) } }"]).events();
    let uses = |name| {
        let event = events.iter().find(|event| event.name == name).unwrap();
        [&event.senders, &event.hearers]
            .map(|uses| uses.iter().map(|it| (&*it.label, it.through.as_deref())).collect::<Vec<_>>())
    };
    assert_eq!(uses("Hit"), [[("S.M", None)], [("Brute", None)]]);
    assert_eq!(uses("Damaged"), [[("Brute.Moves.Attacks.Jab", Some("collision"))], [("S.M", None)]]);
}
