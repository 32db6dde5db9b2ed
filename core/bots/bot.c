#include "core/bots/bot.h"

#include <stdlib.h>
#include <string.h>

static const char SEARCH_PREFIX[] = "search:";

static const Bot BUILT_IN[] = {
    {BOT_RANDOM, 0, "random", 0},
    {BOT_GREEDY, 0, "greedy", 0},
    {BOT_SEARCH, DEFAULT_SEARCH_ITERATIONS, "search", 0},
};

static bool parse_search(Arena *arena, const char *name, Bot *bot, BotProblem *problem) {
    const char *digits = name + strlen(SEARCH_PREFIX);
    unsigned long long iterations = strtoull(digits, NULL, 10);
    if (digits[strspn(digits, "0123456789")] || iterations < 1 ||
        iterations > MAX_SEARCH_ITERATIONS) {
        *problem = (BotProblem){
            .message = arena_printf(arena, "`%s` needs a number of iterations from 1 to %d", name,
                                    MAX_SEARCH_ITERATIONS),
            .help = arena_printf(arena, "plain `search` is `search:%d`", DEFAULT_SEARCH_ITERATIONS),
        };
        return false;
    }
    *bot = (Bot){BOT_SEARCH, (uint32_t)iterations,
                 arena_printf(arena, "%s%llu", SEARCH_PREFIX, iterations), 0};
    return true;
}

static BotProblem unknown_bot(Arena *arena, const Variant *variant, const char *name) {
    Suggestion nearest = {.typed = name};
    Buffer known = {.arena = arena};
    buffer_add(&known, "the bots are ");
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        suggestion_offer(&nearest, BUILT_IN[i].name);
        buffer_printf(&known, "%s, ", BUILT_IN[i].name);
    }
    buffer_printf(&known, "%sN", SEARCH_PREFIX);
    VECTOR_EACH (strategy, variant->strategies) {
        suggestion_offer(&nearest, strategy->name);
        buffer_printf(&known, ", %s", strategy->name);
    }
    return (BotProblem){
        .message = *name ? arena_printf(arena, "there is no bot called `%s`", name)
                         : "a bot's name is missing",
        .help = nearest.best ? arena_printf(arena, "did you mean `%s`?", nearest.best)
                             : buffer_text(&known),
        .nearest = nearest.best,
    };
}

bool bot_parse(Arena *arena, const Variant *variant, const char *name, Bot *bot,
               BotProblem *problem) {
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (strcmp(name, BUILT_IN[i].name) == 0) {
            *bot = BUILT_IN[i];
            return true;
        }
    }
    for (size_t i = 0; i < variant->strategies.count; i++) {
        if (strcmp(name, variant->strategies.items[i].name) == 0) {
            *bot = (Bot){BOT_STRATEGY, 0, variant->strategies.items[i].name, i};
            return true;
        }
    }
    if (strncmp(name, SEARCH_PREFIX, strlen(SEARCH_PREFIX)) == 0)
        return parse_search(arena, name, bot, problem);
    *problem = unknown_bot(arena, variant, name);
    return false;
}

const char *bot_list_next(Arena *arena, const char **list) {
    if (!*list)
        return NULL;
    const char *start = *list + strspn(*list, " ");
    size_t length = strcspn(start, ",");
    *list = start[length] ? start + length + 1 : NULL;
    while (length && start[length - 1] == ' ')
        length--;
    return arena_strndup(arena, start, length);
}

bool bots_parse(Arena *arena, const Variant *variant, const char *names, int players,
                Bot bots[MAX_PLAYERS], BotProblem *problem) {
    int count = 0;
    for (const char *name; (name = bot_list_next(arena, &names)); count++)
        if (!bot_parse(arena, variant, name, &bots[count % MAX_PLAYERS], problem))
            return false;
    if (count != 1 && count != players) {
        *problem = (BotProblem){
            .message = arena_printf(arena, "%d bots are named for %d player%s", count, players,
                                    players == 1 ? "" : "s"),
            .help = "name one bot for all seats, or one for each seat",
        };
        return false;
    }
    for (int seat = count; seat < players; seat++)
        bots[seat] = bots[0];
    return true;
}
