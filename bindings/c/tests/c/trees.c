// The trees alone: values, words, mistakes, snapshots, saves and reloads.

#include "check.h"

static const char *const GUARDS =
    "enum Mood { Calm, Angry }\n"
    "event Order(mood: Mood, post: vec)\n"
    "param alert = false\n"
    "actor Guard {\n"
    "  var mood: Mood = Calm\n"
    "  var post: vec\n"
    "  var captain: Guard = none\n"
    "  var luck = 0\n"
    "  on Order: { mood = event.mood; post = event.post }\n"
    "  every tick: luck = random(0, 1)\n"
    "  ai Brain { node Stand {} }\n"
    "}";

static void values_and_events_cross(void) {
    ft_field alert = {"alert", ft_bool(true)};
    ft_game *game = start(GUARDS, &(ft_setup){.params = &alert, .param_count = 1}, NULL);
    ft_actor captain, guard;
    OK(ft_game_spawn(game, "Guard", NULL, 0, &captain));
    OK(ft_game_spawn(game, "Guard", &(ft_field){"captain", ft_actor_value(captain)}, 1, &guard));
    ft_field order[] = {{"post", ft_vec(1, 2, 3)}, {"mood", ft_text("Angry")}};
    OK(ft_game_send(game, "Order", captain, guard, order, 2));

    const ft_event *events;
    const ft_actor *actors;
    const ft_string *nodes;
    ft_string type;
    size_t count;
    OK(ft_game_events(game, &events, &count));
    CHECK(count == 1 && events->sender == captain && events->receiver == guard && events->field_count == 2);
    play(game, 1);
    SAME(events->fields[0].value.text, "Angry");
    SAME(get(game, guard, "mood").text, "Angry");
    SAME(get(game, captain, "mood").text, "Calm");
    CHECK(get(game, guard, "post").vec.z == 3 && get(game, guard, "captain").actor == captain);
    CHECK(get(game, FT_NOBODY, "alert").flag);
    OK(ft_game_set(game, guard, "captain", ft_none()));
    CHECK(get(game, guard, "captain").kind == FT_NONE);
    OK(ft_game_send(game, "Order", FT_NOBODY, FT_EVERYONE, order, 2));
    play(game, 1);
    SAME(get(game, captain, "mood").text, "Angry");

    OK(ft_game_actors(game, &actors, &count));
    CHECK(count == 2 && actors[1] == guard);
    OK(ft_game_nodes(game, guard, &nodes, &count));
    OK(ft_game_actor_type(game, guard, &type));
    SAME(nodes[0], "Brain.Stand");
    SAME(type, "Guard");
    OK(ft_game_free(game));
}

static void mistakes_are_codes_with_messages(void) {
    ft_program *program = compile(GUARDS), *other = NULL;
    ft_game *game = start(GUARDS, NULL, NULL), *unborn = NULL;
    ft_actor guard;
    ft_value value;
    ft_string warnings;
    OK(ft_program_warnings(program, &warnings));
    CHECK(strstr(warnings, "game.fight:3:") && strstr(warnings, "warning"));
    OK(ft_game_spawn(game, "Guard", NULL, 0, &guard));

    REFUSED(ft_program_compile(&(ft_file){"a.fight", "actor {"}, 1, 60, &other), FT_ERROR_COMPILE, "a.fight:1:");
    REFUSED(ft_program_compile(NULL, 1, 60, &other), FT_ERROR_ARGUMENT, "`files` is null");
    REFUSED(ft_program_compile(&(ft_file){"a", "\xff"}, 1, 60, &other), FT_ERROR_ARGUMENT, "`text` is not UTF-8");
    REFUSED(ft_program_load((const uint8_t *)"text", 4, &other), FT_ERROR_FILE, "not a compiled program");
    REFUSED(ft_game_new(program, NULL, NULL, NULL), FT_ERROR_ARGUMENT, "`game` is null");
    REFUSED(ft_game_new(NULL, NULL, NULL, &unborn), FT_ERROR_HANDLE, "the program is null");
    REFUSED(ft_game_new(program, &(ft_setup){.bot = "Ace"}, NULL, &unborn), FT_ERROR_UNKNOWN, "no bot `Ace`");
    CHECK(!other && !unborn);

    REFUSED(ft_game_get(game, guard, NULL, &value), FT_ERROR_ARGUMENT, "`name` is null");
    REFUSED(ft_game_get(game, guard, "mood", NULL), FT_ERROR_ARGUMENT, "`value` is null");
    REFUSED(ft_game_get(game, guard, "mod", &value), FT_ERROR_UNKNOWN, "`Guard.mod`");
    REFUSED(ft_game_set(game, guard, "luck", ft_text("7")), FT_ERROR_VALUE, "`luck` is of type `num`");
    REFUSED(ft_game_set(game, guard, "mood", ft_text(NULL)), FT_ERROR_ARGUMENT, "`text` is null");
    REFUSED(ft_game_set(game, guard, "luck", (ft_value){.kind = 99}), FT_ERROR_ARGUMENT, "no kind of value");
    REFUSED(ft_game_send(game, "Order", 0, 0, &(ft_field){0}, (size_t)-1), FT_ERROR_ARGUMENT, "count");
    REFUSED(ft_game_despawn(game, FT_NOBODY), FT_ERROR_GONE, "FT_NOBODY");
    OK(ft_game_despawn(game, guard));
    play(game, 2);
    REFUSED(ft_game_get(game, guard, "mood", &value), FT_ERROR_GONE, "actor 1 is not in the game");

    REFUSED(ft_game_tick((ft_game *)program), FT_ERROR_HANDLE, "no such handle");
    OK(ft_game_free(game));
    REFUSED(ft_game_tick(game), FT_ERROR_HANDLE, "the game has been freed");
    REFUSED(ft_game_free(game), FT_ERROR_HANDLE, "the game has been freed");
    REFUSED(ft_game_tick(NULL), FT_ERROR_HANDLE, "the game is null");
    OK(ft_game_free(NULL));
    OK(ft_program_free(program));
}

typedef struct {
    ft_game *game;
    const ft_call *kept;
    int ticks, stops, arrivals;
} Notes;

static void primes(void *user, const ft_call *call) {
    double luck = -1;
    (void)user;
    OK(ft_call_random(call, &luck));
    CHECK(luck >= 0 && luck < 1);
    OK(ft_call_answer(call, ft_num(2)));
    OK(ft_call_answer(call, ft_num(3)));
}

static void hum(void *user, const ft_call *call) {
    Notes *notes = user;
    CHECK(call->word == 1 && call->run == 1 && call->is_first == (notes->ticks == 0));
    SAME(call->arguments[0].text, "Imp#1 hums");
    REFUSED(ft_game_tick(notes->game), FT_ERROR_BUSY, "in use");
    notes->kept = call;
    if (++notes->ticks == 3) OK(ft_call_finish(call));
}

static void hush(void *user, size_t word, ft_actor caller, uint64_t run) {
    CHECK(word == 1 && caller == 1 && run == 1);
    ((Notes *)user)->stops++;
}

static void jam(void *user, const ft_call *call) {
    OK(ft_call_fail(call, "it is jammed"));
    OK(ft_call_finish(call));
    (void)user;
}

static void quit(void *user, const ft_call *call) {
    (void)call;
    OK(ft_game_free(((Notes *)user)->game));
}

static void arrive(void *user, ft_actor actor, ft_string type) {
    SAME(type, "Imp");
    ((Notes *)user)->arrivals += (int)actor;
}

static void words_are_called_and_checked(void) {
    const char *text =
        "extern query primes() -> set num\n"
        "extern track hum(what: text)\n"
        "extern action jam()\n"
        "extern action quit()\n"
        "actor Imp {\n"
        "  var sum = 0\n"
        "  { for prime in primes { sum += prime }; hum(\"{self} hums\"); jam() }\n"
        "  at 3t: quit()\n"
        "}";
    Notes notes = {0};
    ft_word words[] = {{"primes", primes, NULL}, {"hum", hum, hush}, {"jam", jam, NULL}, {"quit", NULL, NULL}};
    ft_host host = {.user = &notes, .words = words, .word_count = 3, .spawned = arrive};
    ft_program *program = compile(text);
    REFUSED(ft_game_new(program, NULL, &host, &notes.game), FT_ERROR_WORDS, "`action quit()`");
    host.word_count = 4;
    REFUSED(ft_game_new(program, NULL, &host, &notes.game), FT_ERROR_ARGUMENT, "`quit` has a null `call`");
    words[3].call = quit;
    OK(ft_game_new(program, NULL, &host, &notes.game));
    OK(ft_game_spawn(notes.game, "Imp", NULL, 0, NULL));
    play(notes.game, 3);

    const ft_fault *faults;
    size_t count;
    OK(ft_game_faults(notes.game, &faults, &count));
    CHECK(count == 1 && faults->line == 7 && strstr(faults->message, "it is jammed"));
    CHECK(notes.ticks == 3 && notes.stops == 1 && notes.arrivals == 1 && get(notes.game, 1, "sum").num == 5);
    REFUSED(ft_call_finish(notes.kept), FT_ERROR_HANDLE, "the call");
    REFUSED(ft_call_finish(NULL), FT_ERROR_HANDLE, "the call");

    // A word frees the game that is calling it.
    play(notes.game, 1);
    REFUSED(ft_game_tick(notes.game), FT_ERROR_HANDLE, "freed");
    OK(ft_program_free(program));
}

static uint64_t hash_after(ft_game *game, int ticks) {
    uint64_t hash;
    play(game, ticks);
    OK(ft_game_hash(game, &hash));
    return hash;
}

static void a_game_is_kept_and_carries_on(void) {
    ft_program *program = compile(GUARDS), *edited = compile("actor Guard { var luck = 0 }");
    ft_game *game = start(GUARDS, &(ft_setup){.seed = 5}, NULL), *loaded;
    ft_snapshot *snapshot;
    const uint8_t *save;
    const ft_string *losses;
    size_t size, count;
    uint64_t ticks;
    OK(ft_game_spawn(game, "Guard", NULL, 0, NULL));
    OK(ft_game_snapshot(game, &snapshot));
    uint64_t before = hash_after(game, 5);
    OK(ft_game_snapshot_into(game, snapshot));
    OK(ft_game_save(game, &save, &size));
    uint64_t after = hash_after(game, 5);

    OK(ft_game_restore(game, snapshot));
    OK(ft_game_load(program, NULL, NULL, save, size, &loaded));
    CHECK(before != after && hash_after(game, 5) == after && hash_after(loaded, 5) == after);
    REFUSED(ft_game_load(program, NULL, NULL, save, size - 1, &loaded), FT_ERROR_FILE, "cut short");

    double luck = get(game, 1, "luck").num;
    OK(ft_game_reload(game, edited));
    OK(ft_game_losses(game, &losses, &count));
    OK(ft_game_ticks(game, &ticks));
    CHECK(count > 0 && strstr(losses[0], "Guard.Brain") && get(game, 1, "luck").num == luck && ticks == 10);
    REFUSED(ft_game_restore(game, snapshot), FT_ERROR_SNAPSHOT, "another program");

    OK(ft_snapshot_free(snapshot));
    OK(ft_game_free(game));
    OK(ft_game_free(loaded));
    OK(ft_program_free(program));
    OK(ft_program_free(edited));
}

int main(void) {
    CHECK(ft_abi_version() == FT_ABI_VERSION);
    SAME(ft_last_error(), "");
    values_and_events_cross();
    mistakes_are_codes_with_messages();
    words_are_called_and_checked();
    a_game_is_kept_and_carries_on();
    return EXIT_SUCCESS;
}
