/* `deckwright train`: trains `expert` ahead of its use, and saves it for other machines. */
#include "core/bots/expert/expert.h"
#include "core/os/output.h"
#include "core/os/overwrite.h"
#include "tools/cli/request.h"
#include "tools/terminal/diagnostic_text.h"

#include <stdio.h>
#include <string.h>

static const Flag train_flags[] = {
    {"output", 'o', "FILE",
     "Write the trained players there, for --trained (default: only keep them in the cache)"},
    {"effort", 0, "N", "Train `expert:N`; N may be a fraction (default: 1)"},
    {"jobs", 'j', "N",
     "How many threads train; the player does not depend on it (default: one a core)"},
    {"max-steps", 0, "N", "As in the runs that will use it (default: 2000000)"},
    {0},
};

/* On standard error, since the players may go to standard output. */
static void tell_method(const Bot *bot, int players) {
    Model model = expert_model(bot);
    fprintf(stderr, "%s with %d player%s: %s.\n", bot->name, players, players == 1 ? "" : "s",
            model.table     ? "solved as a small game, so it mixes its moves and can bluff"
            : model.network ? "learnt as a large game, so it mostly plays its favourite move"
                            : "plays as `greedy` does");
}

/* `balance` checks its expert against a second, shorter training. */
static ExitCode train_both(const Arguments *arguments, Request *request, uint32_t effort,
                           const ThreadPool *pool) {
    Arena *arena = arguments_arena(arguments);
    const char *bots[] = {
        arena_printf(arena, "expert:%s", effort_text(arena, effort)),
        arena_printf(arena, "expert:%s@2", effort_text(arena, second_training_effort(effort)))};
    Diagnostics found = {.arena = arena};
    EACH_PLAYER_COUNT(players, request->options.player_counts) {
        if (!request_try_games(arguments, request, players))
            return EXIT_FAULTS;
        for (size_t i = 0; i < COUNT_OF(bots); i++) {
            Plan plan;
            request->options.bots = bots[i];
            bool made = plan_make(arena, request->project->variant, &request->options, players,
                                  &found, &plan);
            if (!diagnostics_flush(&found) || !made)
                return EXIT_FAULTS;
            if (!plan_train(&plan, pool))
                return EXIT_INTERRUPTED;
            tell_method(&plan.bots[0], players);
        }
    }
    return EXIT_FINE;
}

static ExitCode run(Arguments *arguments) {
    Arena *arena = arguments_arena(arguments);
    const char *text = arguments_value(arguments, "effort", "1"),
               *path = arguments_value(arguments, "output", NULL);
    uint32_t effort;
    uint64_t jobs = 0;
    if (!effort_parse(text, strlen(text), &effort))
        return arguments_refuse(
            arguments, "--effort %s: write a number above 0 and up to %d, such as 0.1 or 4", text,
            MAX_EFFORT / DEFAULT_EFFORT);
    if (!arguments_number(arguments, "jobs", 1, MAX_JOBS, &jobs))
        return EXIT_WRONG_CALL;
    Request request;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    Diagnostics found = {.arena = arena};
    if (path && strcmp(path, "-") != 0 && !overwrite_is_harmless(path, "player", &found))
        return diagnostics_flush(&found), EXIT_FAULTS;
    ThreadPool pool = request_pool((int)jobs);
    code = train_both(arguments, &request, effort, &pool);
    if (code != EXIT_FINE || !path)
        return code;
    const SavedModels *models = &request.options.trainer->models;
    Bytes bytes = models_write(arena, models->items, models->count);
    output_write_file(path, bytes.data, bytes.size, &found);
    return diagnostics_flush(&found) ? EXIT_FINE : EXIT_FAULTS;
}

const Command command_train = {
    .name = "train",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Train the `expert` bot, and save it for other machines",
    .description =
        "Any command trains `expert` when it first needs it, and keeps it in your cache folder, so "
        "this is seldom needed. It tells whether the game was small enough to be solved. On a "
        "cluster it saves every job the training: pass the file on, "
        "and "
        "name it with --trained.\n\n"
        "The file holds `expert:N`, and the shorter second training that `balance` checks it "
        "against. It serves for just these rules, options and player counts, and with --factions "
        "for just that seating.",
    .flags = {player_counts_flags, factions_flags, setting_flags, train_flags, root_flags},
    .examples = "Train once, then use it anywhere\n"
                "deckwright train ouch --effort 0.01 -o ouch.player\n",
    .run = run,
};
