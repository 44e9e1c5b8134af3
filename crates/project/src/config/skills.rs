//! `[skills.NAME]`: the human limits that bots play under.

use fighttree_runtime::Skill;

use super::reader::Value;
use crate::Problem;
use crate::spelling::hint;

/// Worst first. `docs/playtest.md` says where the numbers come from.
const SHIPPED: [(&str, [f64; 6]); 4] = [
    ("novice", [0.4, 0.061, 4.0, 16.0, 6.0, 0.8]),
    ("casual", [0.33, 0.053, 5.0, 11.0, 4.0, 0.6]),
    ("skilled", [0.26, 0.044, 6.5, 6.0, 2.0, 0.45]),
    ("expert", [0.2, 0.036, 7.7, 3.0, 0.5, 0.3]),
];

/// What a new skill is like, unless it says otherwise.
const USUAL: &str = "casual";

const KEYS: [&str; 7] =
    ["like", "reaction", "timing_error", "presses_per_second", "stick_error", "lapses_per_minute", "lapse_length"];

/// The shipped skills as the `tables` change them, and then those that they add.
pub(super) fn read(tables: Vec<Value>) -> Vec<(String, Skill)> {
    let mut skills: Vec<_> = SHIPPED.iter().map(|&(name, numbers)| (name.to_owned(), skill(numbers))).collect();
    for table in tables {
        let skill = read_one(table, &skills);
        match skills.iter_mut().find(|(name, _)| name == table.key) {
            Some((_, shipped)) => *shipped = skill,
            None => skills.push((table.key.into(), skill)),
        }
    }
    skills
}

fn skill(
    [reaction, timing_error, presses_per_second, stick_error, lapses_per_minute, lapse_length]: [f64; 6],
) -> Skill {
    Skill { reaction, timing_error, presses_per_second, stick_error, lapses_per_minute, lapse_length }
}

fn read_one(table: Value, earlier: &[(String, Skill)]) -> Skill {
    let find = |name: &str| earlier.iter().find(|(known, _)| known == name).map(|&(_, skill)| skill);
    let fields = table.fields(&KEYS);
    let like = fields.get("like").and_then(|like| {
        let name = like.text("a skill's name in quotes")?;
        find(name).or_else(|| {
            let help = hint(name, "skills", earlier.iter().map(|(known, _)| known.as_str()));
            like.report(Problem::error(like.place(), format!("there is no skill `{name}` before this one")).help(help))
        })
    });
    let mut skill = like.or_else(|| find(table.key)).or_else(|| find(USUAL)).unwrap_or_default();
    fields.number("reaction", 0.0..=Skill::LONGEST_REACTION, "seconds", &mut skill.reaction);
    fields.number("timing_error", 0.0..=0.5, "seconds", &mut skill.timing_error);
    fields.number("presses_per_second", 0.0..=1000.0, "presses", &mut skill.presses_per_second);
    fields.number("stick_error", 0.0..=90.0, "degrees", &mut skill.stick_error);
    fields.number("lapses_per_minute", 0.0..=60.0, "lapses", &mut skill.lapses_per_minute);
    fields.number("lapse_length", 0.0..=10.0, "seconds", &mut skill.lapse_length);
    skill
}
