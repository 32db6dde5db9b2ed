#include "core/table/table_game.h"

#include "core/bots/expert/expert.h"
#include "core/bots/policy/greedy.h"
#include "core/bots/search/search.h"
#include "core/cards/seating.h"
#include "core/lang/compile.h"

#include <string.h>

static const char *compile(TableGame *game, const Program **program) {
    const GameSetup *setup = &game->record.setup;
    Variant *variant = arena_copy(game->arena, game->edition.variant, sizeof *variant);
    const char *problem =
        setup->factions ? seating_parse(game->arena, variant, setup->factions, &variant->seating)
                        : NULL;
    if (problem || (setup->factions && variant->seating.seats != setup->players))
        return problem ? problem : "there must be one faction for each seat";
    Diagnostics found = {.arena = game->arena};
    *program =
        program_compile(game->arena, variant,
                        &(Setup){.players = setup->players, .settings = setup->settings}, &found);
    VECTOR_EACH (report, found.list)
        if ((*report)->severity == SEVERITY_ERROR)
            return (*report)->message;
    return *program ? NULL : "the rules do not work with these settings";
}

static const char *seat_bots(TableGame *game, const GameSource *source, SessionOptions *options) {
    GameSetup *setup = &game->record.setup;
    for (int seat = 0; seat < setup->players; seat++) {
        Bot *bot = &options->bots[seat];
        const char *name = setup->seats[seat].bot;
        BotProblem problem;
        if (!name)
            continue;
        if (!bot_parse(game->arena, options->program->variant, name, bot, &problem))
            return problem.message;
        for (int earlier = 0; earlier < seat; earlier++)
            if (options->bots[earlier].learnt &&
                strcmp(options->bots[earlier].name, bot->name) == 0)
                *bot = options->bots[earlier];
        if (bot->policy == &expert_policy && !bot->learnt &&
            !(source->equip && source->equip(source, game->arena, options->program,
                                             &setup->settings, setup->limits, bot)))
            *bot =
                (Bot){&search_policy, search_policy.name, .iterations = search_policy.iterations};
        setup->seats[seat].bot = bot->name;
    }
    return NULL;
}

static const char *prepare(TableGame *game, const GameSource *source) {
    GameSetup *setup = &game->record.setup;
    const char *problem = source->edition(source, game->arena, setup->language, setup->players,
                                          &setup->settings, &game->edition);
    problem = problem ? problem : setup_check(game->arena, game->edition.variant, setup);
    if (problem || game->session)
        return problem;
    SessionOptions options = {.limits = setup->limits,
                              .seed = setup->seed,
                              .number = setup->number,
                              .people = setup_people(setup)};
    if (!options.people)
        return "a person must take at least one seat";
    problem = compile(game, &options.program);
    problem = problem ? problem : seat_bots(game, source, &options);
    if (!problem)
        game->session = session_new(game->arena, &options);
    return problem;
}

TableGame *table_game_open(const GameSource *source, const GameSetup *setup, Session *played,
                           Arena *scratch, const char **problem) {
    Arena *arena = arena_new();
    TableGame *game = ARENA_NEW(arena, TableGame);
    *game = (TableGame){.arena = arena,
                        .session = played,
                        .record = {.source = source->name,
                                   .fingerprint = source->fingerprint,
                                   .setup = setup_copy(arena, setup),
                                   .status = GAME_ASKING}};
    *problem = prepare(game, source);
    if (*problem) {
        *problem = arena_strdup(scratch, *problem);
        arena_free(arena);
        return NULL;
    }
    game->record.variant = game->edition.variant->name;
    for (int seat = 0; seat < setup->players; seat++)
        game->record.factions[seat] = session_faction(game->session, seat);
    return game;
}

void table_game_close(TableGame *game) {
    if (game)
        arena_free(game->arena);
}

Feed *table_game_feed(TableGame *game, int viewer) {
    Feed **feed = &game->feeds[viewer - VIEW_EVERYTHING];
    if (!*feed)
        *feed = feed_new(game->arena, game->session, viewer);
    return *feed;
}

bool option_is_fixed(const GameSource *source, const Variant *variant, const Option *option) {
    return source->cards_fixed && settings_find(&variant->deck_options, option->name);
}

Texts table_game_bots(const TableGame *game, const GameSource *source, Arena *arena) {
    const GameSetup *setup = &game->record.setup;
    Names bots = {.arena = arena};
    if (source->expert)
        names_add(&bots, source->expert);
    names_add(&bots, search_policy.name);
    names_add(&bots, greedy_policy.name);
    VECTOR_EACH (strategy, game->edition.variant->strategies)
        names_add(&bots, strategy->name);
    names_add(&bots, random_policy.name);
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->seats[seat].bot)
            names_add(&bots, setup->seats[seat].bot);
    return bots.texts;
}
