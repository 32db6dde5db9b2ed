#include "core/bots/bot.h"

#include "core/bots/expert/expert.h"
#include "core/bots/policy/greedy.h"
#include "core/bots/policy/strategy.h"
#include "core/bots/search/search.h"

#include <string.h>

const Policy random_policy = {.name = "random"};

static const Policy *const BUILT_IN[] = {&random_policy, &greedy_policy, &search_policy,
                                         &expert_policy};

static BotProblem unknown_bot(Arena *arena, const Variant *variant, const char *name) {
    Suggestion nearest = {.typed = name};
    Buffer known = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        suggestion_offer(&nearest, BUILT_IN[i]->name);
        buffer_printf(&known, "%s%s", i ? ", " : "the bots are ", BUILT_IN[i]->name);
        if (BUILT_IN[i]->configure)
            buffer_printf(&known, ", %s:N", BUILT_IN[i]->name);
    }
    VECTOR_EACH (strategy, variant->strategies) {
        suggestion_offer(&nearest, strategy->name);
        buffer_printf(&known, ", %s", strategy->name);
    }
    return (BotProblem){
        .message = *name ? arena_printf(arena, "there is no bot called `%s`", name)
                         : "a bot's name is missing",
        .help = nearest.best ? arena_printf(arena, "did you mean `%s`?", nearest.best)
                             : buffer_text(&known),
    };
}

bool bot_parse(Arena *arena, const Variant *variant, const char *name, Bot *bot,
               BotProblem *problem) {
    for (size_t i = 0; i < variant->strategies.count; i++) {
        if (strcmp(name, variant->strategies.items[i].name) == 0) {
            *bot = (Bot){&strategy_policy, variant->strategies.items[i].name, .strategy = i};
            return true;
        }
    }
    size_t length = strcspn(name, ":");
    for (size_t i = 0; i < COUNT_OF(BUILT_IN); i++) {
        const Policy *policy = BUILT_IN[i];
        if (strlen(policy->name) != length || strncmp(name, policy->name, length) != 0 ||
            (name[length] && !policy->configure))
            continue;
        *bot =
            (Bot){policy, policy->name, .iterations = policy->iterations, .effort = policy->effort};
        return !name[length] || policy->configure(arena, name + length + 1, bot, problem);
    }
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
