// What the tests in C share.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fighttree.h"

#define CHECK(holds) check_at(holds, #holds, __FILE__, __LINE__)
#define OK(call) CHECK((call) == FT_OK)
#define REFUSED(call, status, message) CHECK((call) == (status) && strstr(ft_last_error(), message))
#define SAME(a, b) CHECK(strcmp(a, b) == 0)

static inline void check_at(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\nthe last error: %s\n", file, line, what, ft_last_error());
        exit(EXIT_FAILURE);
    }
}

static inline ft_program *compile(const char *text) {
    ft_program *program = NULL;
    OK(ft_program_compile(&(ft_file){"game.fight", text}, 1, 60, &program));
    return program;
}

static inline ft_game *start(const char *text, const ft_setup *setup, const ft_host *host) {
    ft_program *program = compile(text);
    ft_game *game = NULL;
    OK(ft_game_new(program, setup, host, &game));
    OK(ft_program_free(program));
    return game;
}

static inline void play(ft_game *game, int ticks) {
    while (ticks-- > 0) OK(ft_game_tick(game));
}

static inline ft_value get(const ft_game *game, ft_actor of, const char *name) {
    ft_value value;
    OK(ft_game_get(game, of, name, &value));
    return value;
}
