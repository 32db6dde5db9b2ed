#include "core/feed/forecast.h"

#include "core/lang/code_text.h"

#include <string.h>

enum { FORECAST_SAMPLES = 4, FORECAST_STEPS = 20000 };

struct Forecaster {
    const Program *program;
    Runner *runner;
    Sampler *sampler;
    Game *samples[FORECAST_SAMPLES], *after;
};

Forecaster *forecaster_new(Arena *arena, const Program *program) {
    Forecaster *forecaster = ARENA_NEW(arena, Forecaster);
    *forecaster = (Forecaster){program, runner_new(arena, program), sampler_new(arena, program),
                               .after = game_new(arena, program, true)};
    forecaster->runner->limits = (Limits){UINT32_MAX, FORECAST_STEPS};
    for (size_t i = 0; i < FORECAST_SAMPLES; i++)
        forecaster->samples[i] = game_new(arena, program, true);
    return forecaster;
}

void forecaster_observe(Forecaster *forecaster, const Game *game) {
    Random random = {0};
    sampler_observe(forecaster->sampler, game, game->actor);
    for (size_t i = 0; i < FORECAST_SAMPLES; i++)
        sampler_draw_roughly(forecaster->sampler, &random, forecaster->samples[i]);
}

static bool try_move(Forecaster *forecaster, const Game *sample, Move move) {
    game_copy(forecaster->after, sample);
    Status status = game_play(forecaster->runner, forecaster->after, move);
    return status == GAME_ASKING || status == GAME_OVER;
}

static ZonePlace place_of(const Game *game, Slot slot) {
    ZonePlace place = {game_places(game)[slot], 0};
    while (game_cards(game, place.zone)[place.at] != slot)
        place.at++;
    return place;
}

bool forecast_destination(Forecaster *forecaster, Move move, Slot slot, ZonePlace *place) {
    const Game *after = forecaster->after;
    if (sampler_unsure_of(forecaster->sampler, slot))
        return false;
    for (size_t i = 0; i < FORECAST_SAMPLES; i++) {
        const Game *sample = forecaster->samples[i];
        if (!try_move(forecaster, sample, move) ||
            game_identities(after)[slot] != game_identities(sample)[slot])
            return false;
        ZonePlace now = place_of(after, slot);
        if (now.zone == game_places(sample)[slot] || now.zone == forecaster->program->nowhere ||
            (i && (now.zone != place->zone || now.at != place->at)))
            return false;
        *place = now;
    }
    return true;
}

static bool definition_names(const Definition *definition, const char *name) {
    for (; definition; definition = definition->previous)
        if (definition->code.text && code_mentions(definition->code.text, name))
            return true;
    return false;
}

/* The rule's own code, if the effect is nothing but a call to it. */
static const Definition *look_through_call(const Variant *variant, const Definition *effect) {
    const char *code = effect && !effect->previous ? effect->code.text : NULL;
    size_t length = code ? strcspn(code, "(") : 0;
    const char *line_end = code ? strchr(code, '\n') : NULL;
    VECTOR_EACH (rule, variant->rules)
        if (length && (!line_end || !line_end[1]) && strncmp(rule->name, code, length) == 0 &&
            !rule->name[length])
            return rule->definition;
    return effect;
}

static const Definition *effect_of(const Program *program, Move move) {
    const Action *action = &program->actions.items[move_action(program, move)];
    const ActionSpec *spec = variant_action(program->variant, action->choice, action->name);
    return spec ? look_through_call(program->variant, spec->effect) : NULL;
}

/* The rules run on past the move, and may deal to the next player. So only a zone counts that the
 * action's own `do` names. */
size_t forecast_source(Forecaster *forecaster, Move move) {
    const Program *program = forecaster->program;
    const Game *before = forecaster->samples[0], *after = forecaster->after;
    const Definition *effect = effect_of(program, move);
    if (!effect || !try_move(forecaster, before, move))
        return NOT_FOUND;
    for (size_t number = 0; number < program->zones.count; number++) {
        const Zone *zone = &program->zones.items[number];
        size_t count = game_lengths(before)[number];
        if (!count || number == program->nowhere ||
            (zone->owner != NOBODY && zone->owner != before->actor) ||
            !definition_names(effect, zone->spec->name))
            continue;
        size_t to = game_places(after)[game_cards(before, number)[count - 1]];
        const Zone *target = &program->zones.items[to];
        if (to != number)
            return to != program->nowhere && !game_lengths(before)[to] && target->spec->stack &&
                           zone_hides_faces_from_all(target)
                       ? to
                       : number;
    }
    return NOT_FOUND;
}
