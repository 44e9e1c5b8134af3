// conformance TICKS TEXT [LUA]: prints `TICK text` for each log, and the line of each fault to the standard error.

#include "check.h"

int main(int argc, char **argv) {
    CHECK(argc == 3 || argc == 4);
    ft_file files[] = {{"case.fight", argv[2]}, {"case.lua", argv[3]}};
    ft_program *program;
    ft_game *game;
    OK(ft_program_compile(files, (size_t)argc - 2, 60, &program));
    OK(ft_game_new(program, NULL, NULL, &game));
    for (int tick = 0; tick < atoi(argv[1]); tick++) {
        const ft_log *logs;
        const ft_fault *faults;
        size_t count;
        OK(ft_game_tick(game));
        OK(ft_game_logs(game, &logs, &count));
        for (size_t i = 0; i < count; i++) printf("%d %s\n", tick, logs[i].text);
        OK(ft_game_faults(game, &faults, &count));
        for (size_t i = 0; i < count; i++) fprintf(stderr, "%u\n", faults[i].line);
    }
    OK(ft_game_free(game));
    OK(ft_program_free(program));
    return EXIT_SUCCESS;
}
