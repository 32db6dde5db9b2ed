/* `deckwright balance`: trains good players, and finds by experiment what is wrong with a game. */
#include "core/bots/expert/expert.h"
#include "tools/advice/advising.h"
#include "tools/sim/reporting.h"

#include <string.h>

static const Flag balance_flags[] = {
    {"effort", 0, "N",
     "N times the training and the experiments; 0.1 gives a first answer in seconds (default: 1)"},
    {"bots", 'b', "NAME",
     "Have this bot play in every seat, and train none (default: the strongest)"},
    {"games", 'n', "N",
     "How many games give the figures on seats and length (default: what the effort allows)"},
    {"all-cards", 0, NULL, "List every card and verdict in the text form, as the others always do"},
    {"shard", 0, "I/N",
     "Play only part I of N of the screening, from 1, and write JSON for `deckwright merge`"},
    {0},
};

static bool read_effort(const Arguments *arguments, uint32_t *effort) {
    const char *text = arguments_value(arguments, "effort", "1");
    if (effort_parse(text, strlen(text), effort))
        return true;
    arguments_refuse(arguments,
                     "--effort %s: write a number above 0 and up to %d, such as 0.1 or 4", text,
                     MAX_EFFORT / DEFAULT_EFFORT);
    return false;
}

static bool suits_a_shard(const Arguments *arguments) {
    static const char *const of_reports[] = {"strict", "price", "write", "report"};
    for (size_t i = 0; i < COUNT_OF(of_reports); i++) {
        if (arguments_count(arguments, of_reports[i])) {
            arguments_refuse(arguments, "a shard has no verdicts; give --%s to `deckwright merge`",
                             of_reports[i]);
            return false;
        }
    }
    if (reporting_writes_json(arguments))
        return true;
    arguments_refuse(arguments, "a shard is JSON; ask `deckwright merge` for any other form");
    return false;
}

static ExitCode run(Arguments *arguments) {
    AdviceRequest wanted = {0};
    if (!read_effort(arguments, &wanted.effort) ||
        !reporting_read_shard(arguments, &wanted.shard) ||
        (wanted.shard.count && !suits_a_shard(arguments)))
        return EXIT_WRONG_CALL;
    Request request;
    ExitCode code = request_read(arguments, arguments_operand(arguments, 0), &request);
    if (code != EXIT_FINE)
        return code;
    request.options.games = 0;
    if (strchr(request.options.bots, ','))
        return arguments_refuse(arguments, "--bots: name one bot, which then plays in every seat");
    if (!arguments_number(arguments, "games", 1, MAX_GAMES, &request.options.games) ||
        request_check_bots(arguments, &request) != EXIT_FINE)
        return EXIT_WRONG_CALL;
    request.options.bots = arguments_value(arguments, "bots", NULL);
    return advise(arguments, &request, wanted);
}

const Command command_balance = {
    .name = "balance",
    .operands = "VARIANT",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Train good players, and find by experiment what is wrong with a game",
    .description =
        "Trains `expert`, matches it against the other bots and the variant's strategies, and has "
        "the strongest play. "
        "Then it experiments: a player may not use a card or an action, or must, or is dealt it by "
        "chance. The report "
        "opens with the few things to change: what is decisive, strong, weak or dead, and which "
        "cards make a combo. Each "
        "verdict has an interval, and a `replay` command that shows a game of its experiment.\n\n"
        "It takes a minute or two, and less once the training is in the cache. The same seed gives "
        "the same report on any "
        "number of threads or machines. Ctrl-C reports what is done.",
    /* The first of `request_flags` is --bots, which means something else here. */
    .flags = {player_counts_flags, factions_flags, balance_flags, verdict_flags, request_flags + 1,
              setting_flags, report_flags, output_flags, root_flags},
    .examples = "A first answer\n"
                "deckwright balance beeline --effort 0.1\n"
                "A web page that shows the cards\n"
                "deckwright balance rock-pool --report rock-pool.html\n"
                "Costs at which strong and weak cards are ordinary, as a house rule\n"
                "deckwright balance beeline --price cost --write priced.yaml\n",
    .run = run,
};
