// Generated from the Rust types: `BLESS=1 cargo test --workspace --test protocol`.

export type Animation = { name: string,
/**
 * Seconds of the clip that have played.
 */
time: number, speed: number, };

export type Block = { centre: [number, number, number], rotation: [number, number, number, number], size: [number, number, number], };

/**
 * An actor that has a place in the world.
 */
export type Body = { id: number,
/**
 * Its actor type.
 */
kind: string,
/**
 * Its middle.
 */
centre: [number, number, number],
/**
 * A quaternion that takes +z to the way it faces.
 */
rotation: [number, number, number, number], velocity: [number, number, number],
/**
 * Of the upright cylinder that is hit; 0 without `body`.
 */
radius: number, height: number, shape: "Capsule" | "Box" | "Sphere" | "Cylinder" | "Cone" | "Hidden",
/**
 * As in CSS; empty for the view's choice.
 */
colour: string,
/**
 * Width, height and length; zero for those of the body.
 */
size: [number, number, number],
/**
 * A glTF file in the game's folder; may be empty.
 */
model: string, animation: Animation | null,
/**
 * Whether it was put here, and did not move here.
 */
placed: boolean, tumbling: boolean,
/**
 * Whether it rides a rail, so that a stick's +z moves it up.
 */
riding: boolean,
/**
 * The running node of each of its trees, as a path.
 */
nodes: Array<string>,
/**
 * The corners ahead on its path.
 */
path: Array<[number, number, number]>, eyes: Sector | null,
/**
 * Its running `collision`s, measured from its middle.
 */
blows: Array<Sector>, };

export type Camera = { view: "Chase" | "Overhead" | "Top" | "FirstPerson", target: number | null, distance: number,
/**
 * Degrees.
 */
field_of_view: number, };

/**
 * One of a game's inputs and its keys, by the names that `fight.toml` gives them.
 */
export type Control = { "type": "button", input: string, keys: Array<string>, } | { "type": "stick", input: string, ways: [Array<string>, Array<string>, Array<string>, Array<string>], };

/**
 * All that is to be seen of a game between two ticks. An actor goes by its number: the 3 of `Guard#3`.
 */
export type Frame = {
/**
 * How many ticks have run.
 */
tick: number,
/**
 * Seconds of game time.
 */
time: number, bodies: Array<Body>, shots: Array<Shot>, lights: Array<Light>, camera: Camera, hud: Array<HudItem>,
/**
 * The actor in the person's seat.
 */
seated: number | null, outcome: "Won" | "Lost" | null, };

export type Ground = { "type": "plane" } | { "type": "flat", bounds: [number, number, number, number], tile_size: number, walls: Array<[number, number, number, number]>, } | { "type": "mesh", vertices: Array<[number, number, number]>, triangles: Array<[number, number, number]>, };

export type HudItem = { "type": "line", text: string, slot: string, } | { "type": "bar", label: string, share: number, colour: string, };

/**
 * The part of a game's world that stays as it is.
 */
export type Level = { ground: Ground,
/**
 * The outlines of walls that follow no grid, as x and z.
 */
walls: Array<Array<[number, number]>>,
/**
 * The rail builder's pieces.
 */
blocks: Array<Block>, markers: Array<Marker>, zones: Array<Zone>, rails: Array<Rail>, };

export type Light = {
/**
 * Who carries it. Light with no carrier and no place is everywhere.
 */
carrier: number | null, at: [number, number, number] | null, brightness: number, radius: number, colour: string, };

export type Marker = { name: string, group: string, position: [number, number, number], };

/**
 * Something that is shown, or heard, from one instant on.
 */
export type Moment = {
/**
 * Seconds of game time.
 */
time: number, shows: Shows, };

export type Rail = { name: string,
/**
 * As the level gives them.
 */
points: Array<[number, number, number]>,
/**
 * Along its spline, close together.
 */
curve: Array<[number, number, number]>, };

/**
 * What is known of a game before it is played.
 */
export type Rules = { tick_rate: number, controls: Array<Control>, scenery: Scenery,
/**
 * The bot that plays while the person does not.
 */
bot: string | null,
/**
 * The sound files in the game's folder.
 */
sounds: Array<string>, };

/**
 * How a level is drawn. A colour is as in CSS, and empty for the view's choice.
 */
export type Scenery = { sky: string, floor: string, walls: string,
/**
 * The lowest and the highest wall of a 2D map.
 */
wall_height: [number, number], };

/**
 * Part of a disc, around the way that a body faces.
 */
export type Sector = { range: number,
/**
 * The whole of it, in degrees.
 */
angle: number, };

export type Shot = { position: [number, number, number], velocity: [number, number, number], radius: number, colour: string, };

/**
 * Each is the word of its name, with that word's arguments.
 */
export type Shows = { "type": "sound", name: string, volume: number, pitch: number, at: [number, number, number] | null, } | { "type": "effect", name: string, size: number, at: [number, number, number] | null, } | { "type": "shake", amount: number, duration: number, } | { "type": "hud_message", text: string, duration: number, slot: string, } | { "type": "noise", at: [number, number, number], loudness: number, };

/**
 * The navigation mesh for bodies of one radius, as convex polygons.
 */
export type WalkMesh = Array<Array<[number, number, number]>>;

export type Zone = { name: string, outline: Array<[number, number]>, };
