#include "core/expect/goal_bots.h"

#include "core/bots/bot.h"

#include <string.h>

/* One entry of `bots` may name several, with commas. */
static Texts names_of(Arena *arena, const Expectation *goal) {
    Texts names = {0};
    VECTOR_EACH (entry, goal->bots) {
        const char *list = entry->text;
        for (const char *name; (name = bot_list_next(arena, &list));)
            VECTOR_PUSH(arena, names, name);
    }
    return names;
}

static bool is_trained(Arena *arena, const Variant *variant, const char *name) {
    Bot bot;
    return bot_parse(arena, variant, name, &bot, &(BotProblem){0}) && bot.effort;
}

bool goal_is_played_at_random(Arena *arena, const Expectation *goal) {
    Texts names = names_of(arena, goal);
    VECTOR_EACH (name, names)
        if (strcmp(*name, RANDOM_BOT.name) != 0)
            return false;
    return true;
}

bool goal_needs_training(Arena *arena, const Variant *variant, const Expectation *goal) {
    Texts names = names_of(arena, goal);
    VECTOR_EACH (name, names)
        if (is_trained(arena, variant, *name))
            return true;
    return false;
}

static Expectation without_bots(const Expectation *goal) {
    Expectation copy = *goal;
    memset(&copy.bots, 0, sizeof copy.bots);
    return copy;
}

Expectation goal_played_by(Arena *arena, const Expectation *goal, const char *bot) {
    Expectation copy = without_bots(goal);
    VECTOR_PUSH(arena, copy.bots, (Snippet){bot, goal->span, NULL});
    return copy;
}

Expectation goal_without_training(Arena *arena, const Variant *variant, const Expectation *goal,
                                  const char *bot) {
    Expectation copy = without_bots(goal);
    Texts names = names_of(arena, goal);
    VECTOR_EACH (name, names)
        VECTOR_PUSH(arena, copy.bots,
                    (Snippet){is_trained(arena, variant, *name) ? bot : *name, goal->span, NULL});
    return copy;
}
