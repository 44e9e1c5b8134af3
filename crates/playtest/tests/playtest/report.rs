//! The report is whole in itself, and a game's own text stays text in it.

use fighttree_playtest::{Options, Version};

use crate::support::{Made, results};

const TRAP: &str = "</td></svg><script>alert('x')</script><img src=x>&amp;";

#[test]
fn no_text_of_the_game_becomes_markup() {
    let source = format!(
        "/// {TRAP}
         param size = 1
         param motto = \"\"
         actor Hero {{ body(); controlled(); on Damaged: lose(); ai Brain {{ node Stand {{ }} }} }}
         actor Trap {{ at 0.1s: damage(seated, size, kind: \"{TRAP}\") }}
         scenario S {{ on Start: {{ metric(\"{TRAP}\", size); spawn Hero(at: vec(2, 0, 3)); spawn Trap() }} }}"
    );
    let name = format!("\"\\\"{TRAP}\"");
    let config = format!(
        "zones.{name} = {{ from = [0, 0], to = [900, 900] }}
         [skills.{name}]
         [goals.{name}]
         wins = \"50%..\"
         metrics.\"{TRAP}\" = \"9..\"
         [presets.{name}]
         size = 2
         motto = {name}"
    );
    let game = Made::new(&source, &config);
    let version = Version { name: TRAP.into(), ..game.preset(&format!("\"{TRAP}")) };
    let against = Some(Version { name: TRAP.into(), ..game.version.clone() });
    let report = results(&version, &Options { runs: Some(20), against, ..Options::default() }).report();

    let escaped =
        "&#60;/td&#62;&#60;/svg&#62;&#60;script&#62;alert(&#39;x&#39;)&#60;/script&#62;&#60;img src=x&#62;&#38;amp;";
    assert!(report.matches(escaped).count() > 20);
    for markup in
        ["<script", "<img", "&amp;", "'x'", "\"&#60;/td&#62;&#60;/svg&#62;<", "http:", "https:", "url(", "NaN", "href"]
    {
        assert!(!report.contains(markup), "{markup}");
    }
    let headings: Vec<_> = report.split("<h2>").skip(1).map(|rest| rest.split([' ', '<']).next().unwrap()).collect();
    assert_eq!(headings, ["Missed", "Against", "Difficulty", "Difficulty", "Where", "Findings", "Time"]);
    assert_eq!(report.matches("class=\"mark cause0\"").count(), 5 * 20);
}
