//! Writes a game of a large studio's size, or some tenths of one.
//!
//! Whatever its size, the same cast plays the same moves: the rest of the game is there, and is not reached.

/// Of the whole game.
const STANCES: usize = 10;
const ENEMIES: usize = 18;
const MISSIONS: usize = 65;

const BUTTONS: [&str; 4] = ["Light", "Heavy", "Kick", "Dodge"];

const COMMON: &str = r#"input Light
input Heavy
input Kick
input Dodge

event Objective(district: num, step: num)

var score = 0

part Flinching(threshold: num) {
  opportunity(Flinch)

  node Flinch on Damaged when event.amount > threshold {
    at 0s..0.3s: animation("flinch")
    sound("grunt")
  }
}

actor Fighter {
  var health = 100
  var stamina = 100
  var situation = 0
  var moves = 0
  var foe: Fighter

  let is_fresh = stamina > 10

  body()
  on Damaged: health = max(health - event.amount, 1)
  every 0.5s: { stamina = min(stamina + 25, 100); situation = (situation + 3) % 8 }
}

scenario Cast {
  for i in 0..10 {
    var hero = spawn Hero(at: vec(i * 10, 0, 0))
    spawn Enemy0(at: vec(i * 10, 0, 4), foe: hero)
    spawn Enemy1(at: vec(i * 10, 0, -4), foe: hero)
  }

  every 1s: send Objective(district: 0, step: floor(now) % 5)
  every 1s: {
    var total = 0
    for fighter in Fighter { total += fighter.moves }
    metric("moves", total)
    metric("score", score)
  }
}
"#;

/// The names and texts of its files.
pub(crate) fn files(tenths: usize) -> Vec<(String, String)> {
    let share = |whole: usize| (whole * tenths).div_ceil(10);
    let mut files = vec![("common.fight".into(), COMMON.into()), ("hero.fight".into(), hero(share(STANCES)))];
    files.extend((0..share(ENEMIES)).map(|kind| (format!("enemy_{kind}.fight"), enemy(kind))));
    let districts = (0..share(MISSIONS)).collect::<Vec<_>>();
    files.extend(
        (0..).zip(districts.chunks(5)).map(|(at, missions)| (format!("district_{at}.fight"), district(at, missions))),
    );
    files
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

fn indented(text: &str) -> String {
    text.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("  {line}\n") }).collect()
}

fn block(header: &str, inside: &str) -> String {
    format!("{header} {{\n{}}}\n", indented(inside))
}

/// A blow, and those that can follow it. `id` makes its clips and its numbers its own.
fn combo(id: usize, button: usize, blows: usize) -> String {
    let (name, input) = (["Finisher", "FollowUp", "Opener"][blows.min(3) - 1], BUTTONS[button % BUTTONS.len()]);
    let (ticks, damage, reach) = (20 + id % 17, 4 + id % 13, 1.0 + (id % 8) as f64 / 8.0);
    let mut inside = format!(
        "at 0t..{ticks}t: animation(\"move_{id}_{blows}\")\n\
         at 6t..{}t: collision(reach: {reach}, damage: {damage} * strength)\n\
         at 5t: sound(\"swing_{}\")\n\
         {{ stamina -= {}; moves += 1 }}\n",
        9 + id % 4,
        id % 40,
        2 + id % 5,
    );
    if blows > 1 {
        let next = ["Finisher", "FollowUp"][blows.min(3) - 2];
        inside += &format!("at 12t..{ticks}t: opportunity({next})\n{}", combo(id + 1, button + 1, blows - 1));
    }
    block(&format!("node {name} when pressed({input}, within: 0.2s) and is_fresh"), &inside)
}

/// Banks of one combo each, of two or three blows.
fn moves(first: usize, banks: usize, is_long: impl Fn(usize) -> bool) -> String {
    each(banks, |bank| {
        let (id, least) = (first + bank, 90 - 80 * (bank + 1) / banks);
        block(&format!("bank Move{bank} when stamina > {least}"), &combo(3 * id, bank, 2 + usize::from(is_long(id))))
    })
}

/// 75 banks and 160 nodes.
fn stance(stance: usize) -> String {
    let footing = |footing: usize| {
        let situations = each(4, |at| {
            let first = (stance * 8 + footing * 4 + at) * 8;
            block(&format!("bank Situation{at} when situation % 4 == {at}"), &moves(first, 8, |id| id % 64 < 31))
        });
        block(["bank Ground when grounded", "bank Air when not grounded"][footing], &situations)
    };
    let idle = format!("animation(\"idle_{stance}\")\nopportunity(Ground)\nopportunity(Air)\n");
    block(&format!("bank Stance{stance} while stance == {stance}"), &(each(2, footing) + &block("node Idle", &idle)))
}

/// With one large motion tree, and a small one.
fn hero(stances: usize) -> String {
    let presses = each(BUTTONS.len(), |button| format!("every {}t: press({})\n", 23 + 6 * button, BUTTONS[button]));
    let inside = [
        "param strength = 1 in 0.5..2\nparam stance = 0\n".into(),
        block("ai Hands", &block("node Mash", &presses)),
        block("motion Moves", &each(stances, stance)),
        block("motion Face", "use Flinching(threshold: 8)\nnode Calm { animation(\"calm\") }\n"),
    ];
    block("actor Hero: Fighter", &inside.concat())
}

/// With a brain, and a motion tree of 30 banks and 62 nodes.
fn enemy(kind: usize) -> String {
    let (sight, speed) = (12 + kind, 2 + kind % 3);
    let brain = format!(
        "node Retreat while health < 15 and distance(foe) < 6 {{ flee(foe, {speed}) }}\n\
         node Attack while distance(foe) < 1.6 {{\n  \
           face(foe)\n  \
           every 0.4s: press(Light)\n  \
           every 0.9s: if chance(0.5) {{ press(Heavy) }} else {{ press(Kick) }}\n\
         }}\n\
         node Chase while unseen_for(foe) < 3s {{ follow(last_seen(foe), {speed}) }}\n\
         node Wait {{ face(foe) }}\n"
    );
    let situations = each(5, |at| {
        let first = 1000 + (kind * 5 + at) * 5;
        block(&format!("bank Situation{at} when situation % 5 == {at}"), &moves(first, 5, |id| id % 5 < 2))
    });
    let idle = format!("animation(\"idle\")\n{}", each(5, |at| format!("opportunity(Situation{at})\n")));
    let inside = [
        format!("param strength = 0.5 in 0.1..2\neyes({sight}, 120deg)\n"),
        block("ai Brain reactive", &brain),
        block(
            "motion Moves",
            &format!("use Flinching(threshold: {})\n{situations}{}", 5 + kind, block("node Idle", &idle)),
        ),
    ];
    block(&format!("actor Enemy{kind}: Fighter"), &inside.concat())
}

fn district(district: usize, missions: &[usize]) -> String {
    let mission = |mission: &usize| {
        let inside = format!(
            "var blows = 0\n\
             on Landed: blows += 1\n\
             node Brief then Fight {{ hud_message(\"Mission {mission}: land {goal} blows\"); wait(1s) }}\n\
             node Fight while elapsed < 3s else Failed {{ when blows >= {goal}: goto Reward }}\n\
             node Reward {{ score += {goal} * 10; sound(\"fanfare\") }}\n\
             node Failed {{ hud_message(\"Mission {mission} failed after {{blows}} blows\") }}\n",
            goal = 10 + mission,
        );
        let guard = format!("event.district == {district} and event.step == {}", mission % 5);
        block(&format!("bank Mission{mission} on Objective when {guard}"), &inside)
    };
    block(&format!("scenario District{district}"), &missions.iter().map(mission).collect::<String>())
}
