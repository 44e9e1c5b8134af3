// Two duellists on a line. The game keeps their positions, and duel.fight decides what they do.
//
//     duel duel.fight      compiles the text
//     duel duel.bin        loads what `fight build` wrote

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fighttree.h"

enum { TICK_RATE = 60, MOST_TICKS = 60 * TICK_RATE };

typedef struct {
    ft_actor actor;
    double x;
    double speed;
} Duellist;

static void check(ft_status status) {
    if (status != FT_OK) {
        fprintf(stderr, "%s\n", ft_last_error());
        exit(EXIT_FAILURE);
    }
}

// The words. `user` is the two duellists.

static Duellist *self(void *user, ft_actor actor) {
    Duellist *pair = user;
    return &pair[pair[1].actor == actor];
}

static double distance(const Duellist *pair) { return pair[1].x - pair[0].x; }

static void gap(void *user, const ft_call *call) { ft_call_answer(call, ft_num(distance(user))); }

static void advance(void *user, const ft_call *call) { self(user, call->caller)->speed = call->arguments[0].num; }

static void halt(void *user, size_t word, ft_actor caller, uint64_t run) {
    (void)word, (void)run;
    self(user, caller)->speed = 0;
}

static void strike(void *user, const ft_call *call) {
    const Duellist *pair = user;
    ft_field damage = {"damage", call->arguments[0]};
    if (distance(pair) <= call->arguments[1].num) {
        ft_call_send(call, "Struck", pair[pair[0].actor == call->caller].actor, &damage, 1);
    }
}

static const ft_word WORDS[] = {
    {"query gap() -> num", gap, NULL},
    {"track advance(speed: num)", advance, halt},
    {"action strike(damage: num, reach: num)", strike, NULL},
};

static ft_program *open_program(const char *path) {
    static char bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t size = fread(bytes, 1, sizeof bytes - 1, file);
    fclose(file);

    ft_program *program;
    const char *extension = strrchr(path, '.');
    if (extension && strcmp(extension, ".fight") == 0) {
        check(ft_program_compile(&(ft_file){path, bytes}, 1, TICK_RATE, &program));
    } else {
        check(ft_program_load((const uint8_t *)bytes, size, &program));
    }
    return program;
}

static void report(const ft_game *game, int tick) {
    const ft_log *logs;
    const ft_fault *faults;
    size_t count;
    check(ft_game_logs(game, &logs, &count));
    for (size_t i = 0; i < count; i++) printf("%5.2f s  %s\n", (double)tick / TICK_RATE, logs[i].text);
    check(ft_game_faults(game, &faults, &count));
    for (size_t i = 0; i < count; i++) printf("%s:%u: %s\n", faults[i].file, faults[i].line, faults[i].message);
}

static bool stands(const ft_game *game, const Duellist *duellist) {
    ft_value health;
    check(ft_game_get(game, duellist->actor, "health", &health));
    return health.num > 0;
}

int main(int argc, char **argv) {
    Duellist pair[2] = {{.x = -3}, {.x = 3}};
    ft_host host = {.user = pair, .words = WORDS, .word_count = sizeof WORDS / sizeof *WORDS};
    ft_program *program = open_program(argc > 1 ? argv[1] : "duel.fight");
    ft_game *game;
    check(ft_game_new(program, &(ft_setup){.seed = 1}, &host, &game));

    ft_field ada[] = {{"name", ft_text("Ada")}, {"reach", ft_num(1.4)}};
    ft_field bram[] = {{"name", ft_text("Bram")}, {"pace", ft_num(3)}};
    check(ft_game_spawn(game, "Duellist", ada, 2, &pair[0].actor));
    check(ft_game_spawn(game, "Duellist", bram, 2, &pair[1].actor));

    for (int tick = 0; tick < MOST_TICKS && stands(game, &pair[0]) && stands(game, &pair[1]); tick++) {
        check(ft_game_tick(game));
        pair[0].x += pair[0].speed / TICK_RATE;
        pair[1].x -= pair[1].speed / TICK_RATE;
        report(game, tick);
    }

    check(ft_game_free(game));
    check(ft_program_free(program));
    return EXIT_SUCCESS;
}
