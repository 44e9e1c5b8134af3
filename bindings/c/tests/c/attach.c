// Attaches the Gym to a game in the folder that is named, edits its file, and waits for the game to take that up.

#define _POSIX_C_SOURCE 200809L
#include <time.h>
#include <unistd.h>

#include "check.h"

static const char *write_game(const char *text) {
    FILE *file = fopen("game.fight", "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return text;
}

int main(int count, char **arguments) {
    CHECK(count == 2 && chdir(arguments[1]) == 0);
    ft_game *game = start(write_game("var mood = 0\nscenario S { every 1t: mood = 1 }\n"), NULL, NULL);
    const char *address;
    REFUSED(ft_game_attach_gym(game, "nowhere", &address), FT_ERROR_ATTACH, "nowhere");
    OK(ft_game_attach_gym(game, ".", &address));
    CHECK(strstr(address, "http://127.0.0.1:") == address);
    play(game, 3);
    CHECK(get(game, FT_NOBODY, "mood").num == 1);

    write_game("var mood = 0\nscenario S { every 1t: mood = 2 }\n");
    for (int tries = 0; get(game, FT_NOBODY, "mood").num != 2; tries++) {
        CHECK(tries < 6000);
        nanosleep(&(struct timespec){0, 10000000}, NULL);
        play(game, 1);
    }
    OK(ft_game_free(game));
    return EXIT_SUCCESS;
}
