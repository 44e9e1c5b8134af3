// The C API of fighttree. This file is generated from src/: `BLESS=1 cargo xtask bindings c`.
//
// - A function that can fail returns an ft_status, and ft_last_error() then says why. It writes to its last
//   arguments only on FT_OK.
// - A pointer to ft_program, ft_game, ft_snapshot, ft_level or ft_level_builder is a handle and no address. One that
//   is null, freed or of another kind is an error. Freeing NULL does nothing.
// - Strings are UTF-8 and end in a zero byte. Other pointers are null, or point to as many items as their count says.
//   The library copies what it keeps.
// - What a function hands out of a game lasts until the same function is next called for that game, or the game is freed.
// - A game may move between threads, and is used by one at a time: otherwise, and from its own callbacks, it is
//   FT_ERROR_BUSY. Callbacks come on the calling thread, and must not throw or longjmp.
// - Metres, seconds and degrees; y is up.

#ifndef FIGHTTREE_H
#define FIGHTTREE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Changes when a struct's layout or a function's arguments do.
#define FT_ABI_VERSION 1

// A motion: by its velocity, which has gravity in it, along walls, up steps and slopes, and no lower than `hover`.
#define FT_UPRIGHT 0

// A motion: by its velocity, along whatever it meets. It has no use for a floor.
#define FT_FLYING 1

// A motion: as a rigid box. Only in this one does the host add gravity, and turn it.
#define FT_TUMBLING 2

// A kind of value: no actor, or no place.
#define FT_NONE 0

// A kind of value: a bool.
#define FT_BOOL 1

// A kind of value: a num, a time or an angle.
#define FT_NUM 2

// A kind of value: a text, or the name of an enum's value, of a button, of a stick or of an actor type.
#define FT_TEXT 3

// A kind of value: a vec, or a place that is a point.
#define FT_VEC 4

// A kind of value: an actor, or a place that is one.
#define FT_ACTOR 5

// How a call went.
typedef enum ft_status {
    FT_OK = 0,
    // A pointer is null, a string is not UTF-8, or a kind is unknown.
    FT_ERROR_ARGUMENT = 1,
    // A handle is null, freed or of another kind.
    FT_ERROR_HANDLE = 2,
    // The handle is in use, by another thread or by the call that this callback is part of.
    FT_ERROR_BUSY = 3,
    // A defect of the library. The handle that was in use can only be freed.
    FT_ERROR_PANIC = 4,
    // The text has errors, one to a line of the message.
    FT_ERROR_COMPILE = 5,
    // The bytes are not a compiled program, or not a save, that this release can open.
    FT_ERROR_FILE = 6,
    // The program's extern words are not the host's, one to a line of the message.
    FT_ERROR_WORDS = 7,
    // The program has nothing of that name.
    FT_ERROR_UNKNOWN = 8,
    // A value does not fit where it was to go.
    FT_ERROR_VALUE = 9,
    // The actor has been despawned, or never was.
    FT_ERROR_GONE = 10,
    // There would be too many actors or events.
    FT_ERROR_LIMIT = 11,
    // The library was built without a feature that this needs.
    FT_ERROR_FEATURE = 12,
    // A level, or an object in it, cannot be used.
    FT_ERROR_LEVEL = 13,
    // The snapshot is of another program.
    FT_ERROR_SNAPSHOT = 14,
    // The program's Lua could not be loaded.
    FT_ERROR_LUA = 15,
    // The Gym could not be served.
    FT_ERROR_ATTACH = 16,
    // None of these.
    FT_ERROR_OTHER = 17,
} ft_status;

// How a game has ended.
typedef enum ft_outcome {
    FT_UNDECIDED = 0,
    FT_WON = 1,
    FT_LOST = 2,
} ft_outcome;

// One running game.
typedef struct ft_game ft_game;

// A level that is ready to be played in. Games can share one, and it may be freed before them.
typedef struct ft_level ft_level;

// Describes a level: its ground is triangles, or tiles with walls on them, or else an open plane. What makes no sense
// is reported by ft_level_build. Levels need the feature `kit`.
typedef struct ft_level_builder ft_level_builder;

// A game's .fight files, compiled. Any number of games on any threads can share one, and it may be freed before them.
typedef struct ft_program ft_program;

// A game between two ticks, for rollback and rewinding. It is for games of the same program, in this process.
typedef struct ft_snapshot ft_snapshot;

// UTF-8 that ends in a zero byte.
typedef const char *ft_string;

// An actor's number, the 3 of Guard#3, or FT_NOBODY. It stays good across reloads, saves and restores.
typedef uint32_t ft_actor;

// A point or a direction.
typedef struct ft_vec3 {
    double x;
    double y;
    double z;
} ft_vec3;

// A value of any type: `kind` says which field counts. ft_num() and its like, at the end of this file, make one.
typedef struct ft_value {
    uint32_t kind;
    ft_actor actor;
    double num;
    struct ft_vec3 vec;
    ft_string text;
    bool flag;
} ft_value;

// One call of an extern word. It lasts until the word's function returns.
typedef struct ft_call {
    // The word's position among the host's.
    size_t word;
    // In the order declared.
    const struct ft_value *arguments;
    size_t argument_count;
    // A number that this run of a track has on each of its ticks, and no other run has; otherwise 0.
    uint64_t run;
    // FT_NOBODY for a scenario.
    ft_actor caller;
    // Whether this is a track's first tick. After a restore or a load, a run goes on without one.
    bool is_first;
} ft_call;

// A value with a name: a variable, a param, or a field of an event or a cue.
typedef struct ft_field {
    ft_string name;
    struct ft_value value;
} ft_field;

// How a game starts. All zeroes are the defaults.
typedef struct ft_setup {
    // Seeds every random stream.
    uint64_t seed;
    // Values for params, named as in "gravity" and "Guard.speed".
    const struct ft_field *params;
    size_t param_count;
    // The bot that plays each seat until a person's input is given to it, or null.
    ft_string bot;
    // The level that it starts in, or null for an open plane.
    const struct ft_level *level;
    // The most threads that a tick may use. No result depends on this.
    uint32_t threads;
    // Whether the extern words that the host lacks are stand-ins, as for `fight run`, and not errors.
    bool stand_ins;
} ft_setup;

// An extern word that the host supplies.
typedef struct ft_word {
    // As a .fight file declares it, without default values: "query stamina() -> num". A bare name fits any.
    ft_string declaration;
    // Answers a query, which must change nothing; does an action; or gives a track its tick.
    void (*call)(void *user, const struct ft_call *call);
    // Takes a track's effect away, once for each run, whether that is done, has failed or is stopped. May be null.
    void (*stop)(void *user, size_t word, ft_actor caller, uint64_t run);
} ft_word;

// Where a line meets the level.
typedef struct ft_hit {
    struct ft_vec3 point;
    // Out of the surface, on the side that the line came from.
    struct ft_vec3 normal;
} ft_hit;

// Where an actor is, how it moves and what it is made of.
typedef struct ft_body {
    ft_actor actor;
    // FT_UPRIGHT, FT_FLYING or FT_TUMBLING.
    uint32_t motion;
    // Its feet. In move_bodies the host writes this, the next four, and `grounded`.
    struct ft_vec3 position;
    // The way its nose points, of length 1.
    struct ft_vec3 facing;
    // The way its head points, of length 1.
    struct ft_vec3 up;
    struct ft_vec3 velocity;
    // Radians a second, counter-clockwise about this axis.
    struct ft_vec3 spin;
    // 0 for an actor without the word `body`.
    double radius;
    double height;
    double mass;
    // The gap between the floor and its underside.
    double hover;
    double gravity;
    // Whether it stands, lies or hovers on a floor.
    bool grounded;
    // Whether a spawn or a teleport has put it here since it last moved. The engine's own body is to jump there.
    bool placed;
    // Whether other bodies run into it.
    bool solid;
} ft_body;

// One body's side of a contact, which may become a Bumped event.
typedef struct ft_bump {
    ft_actor actor;
    // FT_NOBODY for the level. An upright body does not bump into the floor.
    ft_actor other;
    struct ft_vec3 point;
    // Away from what it ran into.
    struct ft_vec3 normal;
    // How fast they were closing.
    double speed;
} ft_bump;

// How far an animation moves its actor over a stretch of its clip.
typedef struct ft_root_motion {
    // To the actor's right, up and ahead.
    struct ft_vec3 shift;
    // To its left.
    double turn;
} ft_root_motion;

// The engine that a game runs in. Start from all zeroes: each function may be null. Those from `cast` on serve the
// standard vocabulary, whose world is otherwise an open plane at y = 0.
typedef struct ft_host {
    // Passed to each function.
    void *user;
    const struct ft_word *words;
    size_t word_count;
    // An actor has come to be, by the program or by ft_game_spawn.
    void (*spawned)(void *user, ft_actor actor, ft_string actor_type);
    // An actor has been despawned, and its tracks have stopped.
    void (*despawned)(void *user, ft_actor actor);
    // Whether the line between two points meets the level (not an actor), and where it first does.
    bool (*cast)(void *user, const struct ft_vec3 *from, const struct ft_vec3 *to, struct ft_hit *hit);
    // Moves each body for `dt` as its motion says, out of the way of the level and of each other. Returns how many
    // `bumps` it has written, up to `bump_room`.
    size_t (*move_bodies)(void *user,
                          struct ft_body *bodies,
                          size_t body_count,
                          double dt,
                          struct ft_bump *bumps,
                          size_t bump_room);
    // Changes `to` to where a body would end if it were pushed straight there, as a carried one is. Without this, it
    // stops short of what `cast` finds.
    void (*reach)(void *user, const struct ft_body *body, struct ft_vec3 *to);
    // How long an actor's animation lasts; below 0 if it loops or is unknown. The word `animation` ends with the clip.
    double (*clip_length)(void *user, ft_actor actor, ft_string clip);
    // Whether the animation that an actor shows moves its body in place of any drive, and how far between two times.
    bool (*root_motion)(void *user,
                        ft_actor actor,
                        ft_string clip,
                        double from,
                        double to,
                        struct ft_root_motion *motion);
    // The level that `load_level` names, or that a save was made in; null if there is none. The host still owns it.
    const struct ft_level *(*level)(void *user, ft_string name);
} ft_host;

// A point on the ground.
typedef struct ft_vec2 {
    double x;
    double z;
} ft_vec2;

// A source file.
typedef struct ft_file {
    // Errors are reported under it. If it ends in .lua, the text is Lua.
    ft_string name;
    ft_string text;
} ft_file;

// An event on its way.
typedef struct ft_event {
    ft_string name;
    // In the order declared.
    const struct ft_field *fields;
    size_t field_count;
    // FT_NOBODY from a scenario or the host.
    ft_actor sender;
    // FT_NOBODY unless it is sent to one actor.
    ft_actor receiver;
} ft_event;

// What one `log` printed.
typedef struct ft_log {
    ft_string text;
    // FT_NOBODY for a scenario.
    ft_actor actor;
} ft_log;

// A failure that no tree caught. The game goes on.
typedef struct ft_fault {
    ft_string message;
    ft_string file;
    // From 1.
    uint32_t line;
    // In characters, from 1.
    uint32_t column;
} ft_fault;

// Something to show. It changes nothing in the game.
typedef struct ft_cue {
    // The word that gave it, such as "sound".
    ft_string name;
    const struct ft_field *fields;
    size_t field_count;
    // For a lasting cue, a number that no other has had in this game; otherwise 0.
    uint64_t id;
    // FT_NOBODY for a scenario.
    ft_actor actor;
} ft_cue;

// A projectile in the air.
typedef struct ft_shot {
    struct ft_vec3 position;
    struct ft_vec3 velocity;
    double radius;
    ft_string colour;
} ft_shot;

// No actor. As the owner of a variable it is the top level, and as a receiver the scenarios alone.
#define FT_NOBODY 0

// As a receiver: every actor.
#define FT_EVERYONE 4294967295

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The FT_ABI_VERSION that the library was built with.
uint32_t ft_abi_version(void);

// Serves the Gym for this game, to this computer alone, until the game is freed. `folder` holds its .fight files, which
// whoever has the address can edit: each tick takes up what has been saved. It needs the feature `attach`.
enum ft_status ft_game_attach_gym(struct ft_game *game, ft_string folder, ft_string *address);

// Gives a query its value, or a set one more member. If an ft_call function fails, so does the word.
enum ft_status ft_call_answer(const struct ft_call *call, struct ft_value value);

// Says that a track is done, so that what follows it starts on this same tick. Without this it goes on.
enum ft_status ft_call_finish(const struct ft_call *call);

// Has the word fail. The tree handles that if it can, and otherwise it is a fault with this reason.
enum ft_status ft_call_fail(const struct ft_call *call, ft_string reason);

// Sends an event from the caller, as ft_game_send does. A query must not.
enum ft_status ft_call_send(const struct ft_call *call,
                            ft_string event,
                            ft_actor to,
                            const struct ft_field *fields,
                            size_t field_count);

// Draws from the caller's seeded stream: from 0 up to but not including 1.
enum ft_status ft_call_random(const struct ft_call *call, double *number);

// Starts a game. `setup` and `host` may be null. An extern word that the program uses, and that the host does not supply
// as declared, is FT_ERROR_WORDS.
enum ft_status ft_game_new(const struct ft_program *program,
                           const struct ft_setup *setup,
                           const struct ft_host *host,
                           struct ft_game **game);

// The host hears nothing of it: no track is stopped, and no actor despawned.
enum ft_status ft_game_free(struct ft_game *game);

// Runs one tick. Once the game is steady, this allocates nothing.
enum ft_status ft_game_tick(struct ft_game *game);

// Spawns an actor that first runs on the next tick. `given` replaces starting values, and may have "at" and "facing".
// `actor` may be null.
enum ft_status ft_game_spawn(struct ft_game *game,
                             ft_string actor_type,
                             const struct ft_field *given,
                             size_t given_count,
                             ft_actor *actor);

// Has an actor leave at the end of the next tick.
enum ft_status ft_game_despawn(struct ft_game *game, ft_actor actor);

// Writes a variable or param of an actor, or with FT_NOBODY of the top level.
enum ft_status ft_game_set(struct ft_game *game, ft_actor of, ft_string name, struct ft_value value);

// Sends an event, to arrive on the next tick. `from` may be FT_NOBODY, and `to` that or FT_EVERYONE. Each of the event's
// fields must be given, in any order.
enum ft_status ft_game_send(struct ft_game *game,
                            ft_string event,
                            ft_actor from,
                            ft_actor to,
                            const struct ft_field *fields,
                            size_t field_count);

// A hash of all that decides how the game goes on, the same on every platform.
enum ft_status ft_game_hash(const struct ft_game *game, uint64_t *hash);

// The game as it stands.
enum ft_status ft_game_snapshot(const struct ft_game *game, struct ft_snapshot **snapshot);

// The same, over an old snapshot. For the trees alone this uses the old one's memory.
enum ft_status ft_game_snapshot_into(const struct ft_game *game, struct ft_snapshot *snapshot);

// Goes back, or forward, to a snapshot. The host hears nothing, so it restores its own state too.
enum ft_status ft_game_restore(struct ft_game *game, const struct ft_snapshot *snapshot);

enum ft_status ft_snapshot_free(struct ft_snapshot *snapshot);

// The game as a file, which loads in an edited program and in a later release. It holds no level.
enum ft_status ft_game_save(struct ft_game *game, const uint8_t **bytes, size_t *size);

// As ft_game_new, from a save. The host is not told of the actors, and its tracks go on without a first tick.
enum ft_status ft_game_load(const struct ft_program *program,
                            const struct ft_setup *setup,
                            const struct ft_host *host,
                            const uint8_t *bytes,
                            size_t size,
                            struct ft_game **game);

// Takes up an edited program. Actors keep their numbers, their variables and their places in their trees. An error
// changes nothing.
enum ft_status ft_game_reload(struct ft_game *game, const struct ft_program *program);

// What the last load or reload could not keep, in a sentence each.
enum ft_status ft_game_losses(const struct ft_game *game, const ft_string **losses, size_t *count);

// Starts a level: empty if `path` is null, and otherwise from that Tiled, LDtk, Moving AI, OBJ or glTF file, which needs
// the feature `import`.
enum ft_status ft_level_builder_new(ft_string path,
                                    struct ft_level_builder **builder);

// Adds to the ground. Each three `indices` into `vertices` are a triangle, counter-clockwise as seen from its front.
enum ft_status ft_level_builder_triangles(struct ft_level_builder *builder,
                                          const struct ft_vec3 *vertices,
                                          size_t vertex_count,
                                          const uint32_t *indices,
                                          size_t index_count);

// Says which triangles can be walked: the steepest slope, the highest step and the least headroom. They are 45, 0.4 and
// 1.8 unless this says otherwise.
enum ft_status ft_level_builder_walkable(struct ft_level_builder *builder, double slope, double step, double height);

// Makes the ground a floor at y = 0, of square tiles from `origin` on. Row by row, a tile that is not 0 is a wall, and so
// is all that lies outside.
enum ft_status ft_level_builder_tiles(struct ft_level_builder *builder,
                                      struct ft_vec2 origin,
                                      double tile_size,
                                      size_t columns,
                                      const uint8_t *tiles,
                                      size_t tile_count);

// Stands a wall of any outline on the tiles.
enum ft_status ft_level_builder_wall(struct ft_level_builder *builder,
                                     const struct ft_vec2 *outline,
                                     size_t corner_count);

// Adds a point, for marker(name), and for markers(group) and walk_route(group) in the order added.
enum ft_status ft_level_builder_marker(struct ft_level_builder *builder,
                                       ft_string name,
                                       ft_string group,
                                       struct ft_vec3 position);

// Adds a region of any height, for in_zone(name), Entered and Left.
enum ft_status ft_level_builder_zone(struct ft_level_builder *builder,
                                     ft_string name,
                                     const struct ft_vec2 *outline,
                                     size_t corner_count);

// Adds a spline through these points, for `ride`.
enum ft_status ft_level_builder_rail(struct ft_level_builder *builder,
                                     ft_string name,
                                     const struct ft_vec3 *points,
                                     size_t point_count);

// Makes the level. With `sandbox`, which needs that feature, the physics that `fight` plays in takes the place of the
// host's cast, move_bodies and reach.
enum ft_status ft_level_build(const struct ft_level_builder *builder, bool sandbox, struct ft_level **level);

enum ft_status ft_level_builder_free(struct ft_level_builder *builder);

enum ft_status ft_level_free(struct ft_level *level);

// Compiles a game's files, for `tick_rate` ticks a second. It needs the feature `compiler`.
enum ft_status ft_program_compile(const struct ft_file *files,
                                  size_t file_count,
                                  uint32_t tick_rate,
                                  struct ft_program **program);

// Loads what `fight build` wrote. The bytes are verified, so they may come from anyone.
enum ft_status ft_program_load(const uint8_t *bytes, size_t size, struct ft_program **program);

// What the compiler warned of, one to a line. It lasts until the program is freed.
enum ft_status ft_program_warnings(const struct ft_program *program, ft_string *warnings);

// How many ticks make a second.
enum ft_status ft_program_tick_rate(const struct ft_program *program, uint32_t *tick_rate);

enum ft_status ft_program_free(struct ft_program *program);

// How many ticks have run.
enum ft_status ft_game_ticks(const struct ft_game *game, uint64_t *ticks);

// Reads a variable or param of an actor, or with FT_NOBODY of the top level.
enum ft_status ft_game_get(const struct ft_game *game, ft_actor of, ft_string name, struct ft_value *value);

// The actors that have not been despawned, in spawn order.
enum ft_status ft_game_actors(const struct ft_game *game, const ft_actor **actors, size_t *count);

// The name of an actor's type.
enum ft_status ft_game_actor_type(const struct ft_game *game, ft_actor actor, ft_string *name);

// The path of the running node of each of an actor's trees that has one, as in "Brain.Pursuit.Chase".
enum ft_status ft_game_nodes(const struct ft_game *game, ft_actor actor, const ft_string **paths, size_t *count);

// The events that will arrive on the next tick: those of the last tick in the order sent, and then the host's.
enum ft_status ft_game_events(const struct ft_game *game, const struct ft_event **events, size_t *count);

// What the last tick logged.
enum ft_status ft_game_logs(const struct ft_game *game, const struct ft_log **logs, size_t *count);

// The faults of the last tick. Each place in the text is reported once.
enum ft_status ft_game_faults(const struct ft_game *game, const struct ft_fault **faults, size_t *count);

// Why the last call on this thread that failed did so. It is never null, and lasts until the next one fails.
const char *ft_last_error(void);

// Holds a button down or lets it go, for the actor that is `controlled` from a seat, counted from 1. This function and
// those below need the feature `kit`.
enum ft_status ft_game_set_button(struct ft_game *game, uint32_t seat, ft_string name, bool down);

// Tilts a seat's stick along the world's x and z. It is cut to length 1.
enum ft_status ft_game_set_stick(struct ft_game *game, uint32_t seat, ft_string name, struct ft_vec2 tilt);

// The actor that has a seat, or FT_NOBODY.
enum ft_status ft_game_seated(const struct ft_game *game, uint32_t seat, ft_actor *actor);

// Puts an actor somewhere at once. With a zero `facing` it keeps its heading.
enum ft_status ft_game_place(struct ft_game *game, ft_actor actor, struct ft_vec3 position, struct ft_vec3 facing);

// Where an actor is. If nothing has placed it, that is FT_ERROR_UNKNOWN.
enum ft_status ft_game_body(const struct ft_game *game, ft_actor actor, struct ft_body *body);

// Every body.
enum ft_status ft_game_bodies(const struct ft_game *game, const struct ft_body **bodies, size_t *count);

// The cues that the last tick gave once, in order: sounds, effects, shakes and messages.
enum ft_status ft_game_cues(const struct ft_game *game, const struct ft_cue **cues, size_t *count);

// The cues whose words are running, oldest first: animations, lights, cameras and the HUD.
enum ft_status ft_game_lasting_cues(const struct ft_game *game, const struct ft_cue **cues, size_t *count);

// How an actor is to be drawn; null unless it has said so with `look`.
enum ft_status ft_game_look(const struct ft_game *game, ft_actor actor, const struct ft_cue **look);

// The projectiles in the air.
enum ft_status ft_game_shots(const struct ft_game *game, const struct ft_shot **shots, size_t *count);

// The first win() or lose(). The game can be ticked on after it.
enum ft_status ft_game_outcome(const struct ft_game *game, enum ft_outcome *outcome);

// The level that `load_level` last led to; null in the one that the game started in.
enum ft_status ft_game_level_name(const struct ft_game *game, ft_string *name);

// Swaps the level for a changed one. Walkers find new paths, and nothing is spawned.
enum ft_status ft_game_set_level(struct ft_game *game, const struct ft_level *level);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* FIGHTTREE_H */

#ifndef FIGHTTREE_VALUES
#define FIGHTTREE_VALUES

static inline ft_value ft_none(void) {
    ft_value value = {FT_NONE, 0, 0, {0, 0, 0}, NULL, false};
    return value;
}

static inline ft_value ft_bool(bool flag) {
    ft_value value = {FT_BOOL, 0, 0, {0, 0, 0}, NULL, flag};
    return value;
}

static inline ft_value ft_num(double num) {
    ft_value value = {FT_NUM, 0, num, {0, 0, 0}, NULL, false};
    return value;
}

static inline ft_value ft_text(const char *text) {
    ft_value value = {FT_TEXT, 0, 0, {0, 0, 0}, text, false};
    return value;
}

static inline ft_value ft_vec(double x, double y, double z) {
    ft_value value = {FT_VEC, 0, 0, {x, y, z}, NULL, false};
    return value;
}

static inline ft_value ft_actor_value(ft_actor actor) {
    ft_value value = {FT_ACTOR, actor, 0, {0, 0, 0}, NULL, false};
    return value;
}

#endif  // FIGHTTREE_VALUES
