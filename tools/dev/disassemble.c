/* For whoever works on the engine: `disassemble VARIANT PLAYERS` lists a variant's instructions,
 * each with how often it runs in a random game; with a game's number after it, traces that game. */
#include "core/bytecode/disassemble.h"
#include "core/engine/outcome.h"
#include "core/lang/compile.h"
#include "schema/project.h"
#include "tools/cli/command.h"
#include "tools/terminal/diagnostic_text.h"

#include <stdio.h>
#include <stdlib.h>

enum { SEED = 1, GAMES_COUNTED = 1000 };

static Buffer line;
static uint64_t *times_run;

static void print_instruction(void *context, const Game *game, size_t at) {
    (void)context;
    buffer_clear(&line);
    program_disassemble(game->program, at, &line);
    puts(buffer_text(&line));
}

static void count_instruction(void *context, const Game *game, size_t at) {
    (void)context, (void)game;
    times_run[at]++;
}

static void play(Runner *runner, Game *game, uint64_t number) {
    static Random streams[MAX_PLAYERS];
    static Outcome outcome;
    for (int seat = 0; seat < game->program->players; seat++)
        streams[seat] = random_stream(SEED, number, STREAM_BOTS + (uint64_t)seat);
    game_start(game, SEED, number);
    if (game_run_at_random(runner, game, streams) == GAME_OVER)
        game_outcome(runner, game, &outcome);
}

static void list(Arena *arena, Runner *runner, Game *game) {
    times_run = ARENA_ARRAY(arena, uint64_t, game->program->code_size);
    runner->hooks.trace = count_instruction;
    for (uint64_t number = 1; number <= GAMES_COUNTED; number++)
        play(runner, game, number);
    for (size_t at = 0; at < game->program->code_size; at++) {
        printf("%9.2f", (double)times_run[at] / GAMES_COUNTED);
        print_instruction(NULL, game, at);
    }
}

int main(int argc, char **argv) {
    Setup setup = {.players = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0};
    if (setup.players < 1 || setup.players > MAX_PLAYERS) {
        fputs("usage: disassemble VARIANT PLAYERS [GAME]\n", stderr);
        return EXIT_WRONG_CALL;
    }
    Arena *arena = line.arena = arena_new();
    Diagnostics found = {.arena = arena};
    const Project *project =
        project_load_variant(&(Loader){.arena = arena, .diagnostics = &found}, argv[1]);
    const Program *program =
        project ? program_compile(arena, project->variant, &setup, &found) : NULL;
    diagnostics_flush(&found);
    if (program && argc > 3) {
        Runner *runner = runner_new(arena, program);
        runner->hooks.trace = print_instruction;
        play(runner, game_new(arena, program, false), strtoull(argv[3], NULL, 10));
    } else if (program) {
        list(arena, runner_new(arena, program), game_new(arena, program, false));
    }
    arena_free(arena);
    return program ? EXIT_FINE : EXIT_FAULTS;
}
