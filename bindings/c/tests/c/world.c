// The standard vocabulary, over a world in C and over the sandbox's.

#include "check.h"

static bool near(double a, double b, double within) { return a - b <= within && b - a <= within; }

static ft_body body_of(const ft_game *game, ft_actor actor) {
    ft_body body;
    OK(ft_game_body(game, actor, &body));
    return body;
}

// A floor, with a wall across it at x = 5.

static bool cast(void *user, const ft_vec3 *from, const ft_vec3 *to, ft_hit *hit) {
    (void)user;
    *hit = (ft_hit){{5, from->y, from->z}, {from->x < 5 ? -1 : 1, 0, 0}};
    return (from->x < 5) != (to->x < 5);
}

static size_t move_bodies(void *user, ft_body *bodies, size_t count, double dt, ft_bump *bumps, size_t room) {
    size_t bump_count = 0;
    (void)user;
    for (ft_body *body = bodies; body < bodies + count; body++) {
        body->position.x += body->velocity.x * dt;
        body->position.z += body->velocity.z * dt;
        body->velocity.y = 0;
        body->grounded = true;
        if (body->position.x > 5 - body->radius && bump_count < room) {
            bumps[bump_count++] = (ft_bump){body->actor, FT_NOBODY, {5, 0, 0}, {-1, 0, 0}, body->velocity.x};
            body->position.x = 5 - body->radius;
            body->velocity.x = 0;
        }
    }
    return bump_count;
}

static double clip_length(void *user, ft_actor actor, ft_string clip) {
    (void)user, (void)actor;
    return strcmp(clip, "roll") == 0 ? 0.5 : -1;
}

static bool root_motion(void *user, ft_actor actor, ft_string clip, double from, double to, ft_root_motion *motion) {
    motion->shift.z = 4 * (to - from);
    return clip_length(user, actor, clip) > 0;
}

static const ft_level *find_level(void *user, ft_string name) { return strcmp(name, "cellar") == 0 ? user : NULL; }

static void the_hosts_world_is_seen_met_and_shown(void) {
    const char *text =
        "input Move: vec\n"
        "input Fire\n"
        "actor Hero {\n"
        "  var bumps = 0\n"
        "  body(); controlled(); look(Cone); animation(\"idle\"); steer(stick(Move), 4)\n"
        "  on Bumped: bumps += 1\n"
        "  when pressed(Fire): { sound(\"bang\"); fire(vec(0, 0, 9), 10, 1, colour: \"gold\"); win() }\n"
        "}\n"
        "actor Guard { eyes(30, 360deg); var alert = false; every tick: alert = sees(seated) }\n"
        "actor Acrobat { body(); animation(\"roll\") }";
    ft_host host = {.cast = cast, .move_bodies = move_bodies, .clip_length = clip_length, .root_motion = root_motion};
    ft_game *game = start(text, NULL, &host);
    ft_actor hero, guard, acrobat, seated;
    OK(ft_game_spawn(game, "Hero", NULL, 0, &hero));
    OK(ft_game_spawn(game, "Guard", &(ft_field){"at", ft_vec(8, 0, 0)}, 1, &guard));
    OK(ft_game_spawn(game, "Acrobat", &(ft_field){"at", ft_vec(-5, 0, 0)}, 1, &acrobat));
    OK(ft_game_set_stick(game, 1, "Move", (ft_vec2){1, 0}));
    play(game, 30);
    CHECK(near(body_of(game, acrobat).position.z, 2, 1e-9));
    play(game, 90);
    OK(ft_game_seated(game, 1, &seated));
    CHECK(seated == hero && near(body_of(game, hero).position.x, 4.6, 1e-9) && get(game, hero, "bumps").num == 1);
    CHECK(!get(game, guard, "alert").flag);
    OK(ft_game_place(game, guard, (ft_vec3){2, 0, 0}, (ft_vec3){0, 0, 0}));
    play(game, 1);
    OK(ft_game_set_button(game, 1, "Fire", true));
    play(game, 1);
    CHECK(get(game, guard, "alert").flag);

    const ft_cue *cues, *lasting, *look;
    const ft_shot *shots;
    const ft_body *bodies;
    size_t counts[4];
    ft_outcome outcome;
    OK(ft_game_cues(game, &cues, &counts[0]));
    OK(ft_game_lasting_cues(game, &lasting, &counts[1]));
    OK(ft_game_shots(game, &shots, &counts[2]));
    OK(ft_game_bodies(game, &bodies, &counts[3]));
    OK(ft_game_outcome(game, &outcome));
    OK(ft_game_look(game, hero, &look));
    CHECK(counts[0] == 1 && counts[1] == 1 && counts[2] == 1 && counts[3] == 3 && outcome == FT_WON);
    CHECK(cues->actor == hero && lasting->id != 0);
    SAME(cues->name, "sound");
    SAME(lasting->fields[0].value.text, "idle");
    SAME(shots->colour, "gold");
    SAME(look->fields[0].value.text, "Cone");
    OK(ft_game_look(game, guard, &look));
    CHECK(!look);
    OK(ft_game_free(game));
}

static void levels_are_built_walked_and_changed(void) {
    ft_level_builder *flat, *solid;
    ft_level *hall, *cellar;
    OK(ft_level_builder_new(NULL, &flat));
    OK(ft_level_builder_tiles(flat, (ft_vec2){-1, -1}, 10, 1, (uint8_t[]){0}, 1));
    OK(ft_level_builder_wall(flat, (ft_vec2[]){{3, -1}, {4, -1}, {4, 5}, {3, 5}}, 4));
    OK(ft_level_builder_marker(flat, "stairs", "", (ft_vec3){7, 0, 0}));
    OK(ft_level_builder_zone(flat, "north", (ft_vec2[]){{-1, 5}, {9, 5}, {9, 9}, {-1, 9}}, 4));
    OK(ft_level_builder_rail(flat, "tram", (ft_vec3[]){{0, 0, 0}, {0, 0, 6}}, 2));
    OK(ft_level_build(flat, true, &hall));

    ft_vec3 corners[] = {{-9, 0, -9}, {-9, 0, 9}, {9, 0, 9}, {9, 0, -9}};
    uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    OK(ft_level_builder_new(NULL, &solid));
    REFUSED(ft_level_builder_triangles(solid, corners, 4, indices, 5), FT_ERROR_ARGUMENT, "multiple of 3");
    OK(ft_level_builder_triangles(solid, corners, 4, indices, 6));
    OK(ft_level_build(solid, false, &cellar));
    OK(ft_level_builder_walkable(solid, 120, 0.4, 1.8));
    REFUSED(ft_level_build(solid, false, &cellar), FT_ERROR_LEVEL, "slope");
    REFUSED(ft_level_builder_new("nowhere.tmx", &solid), FT_ERROR_LEVEL, "nowhere.tmx");

    const char *text =
        "actor Imp {\n"
        "  var tram = 0\n"
        "  body(); persistent()\n"
        "  on Entered: tram = rail_length(\"tram\")\n"
        "  { move_to(marker(\"stairs\"), 6); load_level(\"cellar\") }\n"
        "}";
    ft_game *game = start(text, &(ft_setup){.level = hall}, &(ft_host){.user = cellar, .level = find_level});
    ft_string name;
    OK(ft_game_spawn(game, "Imp", NULL, 0, NULL));
    OK(ft_game_level_name(game, &name));
    CHECK(!name);
    play(game, 240);
    OK(ft_game_level_name(game, &name));
    CHECK(name && strcmp(name, "cellar") == 0);
    CHECK(near(body_of(game, 1).position.x, 7, 0.2) && near(get(game, 1, "tram").num, 6, 1e-6));
    OK(ft_game_set_level(game, hall));

    OK(ft_level_free(hall));
    REFUSED(ft_game_set_level(game, hall), FT_ERROR_HANDLE, "the level has been freed");
    OK(ft_level_free(cellar));
    OK(ft_level_builder_free(flat));
    OK(ft_level_builder_free(solid));
    OK(ft_game_free(game));
}

int main(void) {
    the_hosts_world_is_seen_met_and_shown();
    levels_are_built_walked_and_changed();
    return EXIT_SUCCESS;
}
