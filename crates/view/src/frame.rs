//! All that is to be seen of a game between two ticks.

use fighttree_kit::{Lasting, Motion, Outcome, Shape, View};
use fighttree_program::Type;
use fighttree_project::Camera as DefaultCamera;
use fighttree_runtime::{Actor, Value};
use fighttree_sandbox::Game;
use serde::Serialize;
use ts_rs::TS;

use crate::{Point, SEAT, amount, point};

/// All that is to be seen of a game between two ticks. An actor goes by its number: the 3 of `Guard#3`.
#[derive(Serialize, TS)]
pub struct Frame {
    /// How many ticks have run.
    tick: u64,
    /// Seconds of game time.
    time: f64,
    bodies: Vec<Body>,
    shots: Vec<Shot>,
    lights: Vec<Light>,
    camera: Camera,
    hud: Vec<HudItem>,
    /// The actor in the person's seat.
    seated: Option<u32>,
    #[ts(type = r#""Won" | "Lost" | null"#)]
    outcome: Option<Outcome>,
}

/// An actor that has a place in the world.
#[derive(Serialize, TS)]
pub struct Body {
    id: u32,
    /// Its actor type.
    kind: String,
    /// Its middle.
    centre: Point,
    /// A quaternion that takes +z to the way it faces.
    rotation: [f32; 4],
    velocity: Point,
    /// Of the upright cylinder that is hit; 0 without `body`.
    radius: f32,
    height: f32,
    #[ts(type = r#""Capsule" | "Box" | "Sphere" | "Cylinder" | "Cone" | "Hidden""#)]
    shape: Shape,
    /// As in CSS; empty for the view's choice.
    colour: String,
    /// Width, height and length; zero for those of the body.
    size: Point,
    /// A glTF file in the game's folder; may be empty.
    model: String,
    animation: Option<Animation>,
    /// Whether it was put here, and did not move here.
    placed: bool,
    tumbling: bool,
    /// Whether it rides a rail, so that a stick's +z moves it up.
    riding: bool,
    /// The running node of each of its trees, as a path.
    nodes: Vec<String>,
    /// The corners ahead on its path.
    path: Vec<Point>,
    eyes: Option<Sector>,
    /// Its running `collision`s, measured from its middle.
    blows: Vec<Sector>,
}

#[derive(Serialize, TS)]
struct Animation {
    name: String,
    /// Seconds of the clip that have played.
    time: f32,
    speed: f32,
}

/// Part of a disc, around the way that a body faces.
#[derive(Serialize, TS)]
struct Sector {
    range: f32,
    /// The whole of it, in degrees.
    angle: f32,
}

#[derive(Serialize, TS)]
struct Shot {
    position: Point,
    velocity: Point,
    radius: f32,
    colour: String,
}

#[derive(Serialize, TS)]
struct Light {
    /// Who carries it. Light with no carrier and no place is everywhere.
    carrier: Option<u32>,
    at: Option<Point>,
    brightness: f32,
    radius: f32,
    colour: String,
}

#[derive(Serialize, TS)]
struct Camera {
    #[ts(type = r#""Chase" | "Overhead" | "Top" | "FirstPerson""#)]
    view: View,
    target: Option<u32>,
    distance: f32,
    /// Degrees.
    field_of_view: f32,
}

#[derive(Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
enum HudItem {
    Line { text: String, slot: String },
    Bar { label: String, share: f32, colour: String },
}

impl Frame {
    /// Of a game whose world is a host's own.
    pub fn empty(tick: u64, tick_rate: u32) -> Self {
        let (time, (bodies, shots, lights, hud)) = (tick as f64 / f64::from(tick_rate), Default::default());
        let camera = Camera { view: View::Top, target: None, distance: 1.0, field_of_view: 60.0 };
        Self { tick, time, bodies, shots, lights, camera, hud, seated: None, outcome: None }
    }

    /// `camera` counts while no `camera` word runs.
    pub fn of(game: &Game, camera: DefaultCamera) -> Self {
        let (runtime, kit) = (game.runtime(), game.kit());
        let seated = kit.seated(SEAT).map(Actor::number);
        let watch = |view, target: Option<Actor>, distance, field_of_view| Camera {
            view,
            target: target.map(Actor::number).or(seated),
            distance: amount(distance),
            field_of_view: amount(field_of_view),
        };
        let shots = kit.shots().iter().map(|shot| Shot {
            position: point(shot.position),
            velocity: point(shot.velocity),
            radius: amount(shot.radius),
            colour: runtime.show(Type::Text, Value::Text(shot.colour)),
        });
        let mut frame = Self {
            tick: runtime.ticks(),
            time: runtime.program().seconds(runtime.ticks()),
            bodies: Body::all(game),
            shots: shots.collect(),
            lights: Vec::new(),
            camera: watch(camera.view, None, camera.distance, camera.field_of_view),
            hud: Vec::new(),
            seated,
            outcome: kit.outcome(),
        };
        for (_, cue) in kit.lasting_cues() {
            match cue.shows.clone() {
                Lasting::Light { brightness, radius, colour, at } => frame.lights.push(Light {
                    carrier: cue.actor.filter(|_| at.is_none()).map(Actor::number),
                    at: at.map(point),
                    brightness: amount(brightness),
                    radius: amount(radius),
                    colour,
                }),
                Lasting::Camera { view, target, distance, field_of_view } => {
                    frame.camera = watch(view, target, distance, field_of_view);
                }
                Lasting::Hud { text, slot } => {
                    let is_replaced = |item: &HudItem| matches!(item, HudItem::Line { slot: old, .. } if *old == slot);
                    frame.hud.retain(|item| slot.is_empty() || !is_replaced(item));
                    frame.hud.push(HudItem::Line { text, slot });
                }
                Lasting::HudBar { label, share, colour } => {
                    frame.hud.push(HudItem::Bar { label, share: amount(share), colour });
                }
                _ => {}
            }
        }
        frame
    }
}

impl Body {
    /// In spawn order.
    pub fn all(game: &Game) -> Vec<Self> {
        let mut bodies: Vec<_> = game.kit().bodies().map(|body| Self::of(game, body)).collect();
        bodies.sort_unstable_by_key(|body| body.id);
        for (_, cue) in game.kit().lasting_cues() {
            if let (Some(actor), Lasting::Animation { name, speed, time }) = (cue.actor, &cue.shows)
                && let Ok(place) = bodies.binary_search_by_key(&actor.number(), |body| body.id)
            {
                bodies[place].animation =
                    Some(Animation { name: name.clone(), time: amount(*time), speed: amount(*speed) });
            }
        }
        bodies
    }

    fn of(game: &Game, body: &fighttree_kit::Body) -> Self {
        let (program, kit, actor, build) = (game.runtime().program(), game.kit(), body.actor, body.build);
        let look = kit.look(actor);
        let plain = if build.radius > 0.0 { Shape::Capsule } else { Shape::Hidden };
        let sector = |(range, angle)| Sector { range: amount(range), angle: amount(angle) };
        Self {
            id: actor.number(),
            kind: program.actor_types[actor.ty()].name.clone(),
            centre: point(body.centre()),
            rotation: body.pose.rotation().as_quat().into(),
            velocity: point(body.velocity),
            radius: amount(build.radius),
            height: amount(build.height),
            shape: look.map_or(plain, |look| look.shape),
            colour: look.map(|look| look.colour.clone()).unwrap_or_default(),
            size: look.map(|look| look.size.to_array().map(amount)).unwrap_or_default(),
            model: look.map(|look| look.model.clone()).unwrap_or_default(),
            animation: None,
            placed: body.placed,
            tumbling: body.motion == Motion::Tumbling,
            riding: kit.is_riding(actor),
            nodes: game.runtime().running_nodes(actor).map(|node| program.path(node)).collect(),
            path: kit.path(actor).iter().copied().map(point).collect(),
            eyes: kit.eyes(actor).map(sector),
            blows: kit.blows(actor).map(|(reach, angle)| sector((build.radius + reach, angle))).collect(),
        }
    }
}
