/* The file of a trained player. An input is given its right checksum, or no mutation would get past
 * that. Whatever is accepted must be written back the same, and must play a game to its end. */
#include "core/bots/match.h"
#include "core/training/model_file.h"
#include "tests/fuzz/harness.h"

static const char VARIANT[] =
    "variant: Fuzz\ndeck: deck.yaml\nplayers: 2\n"
    "zones: {pile: {see: none, stack: true}, hand: {per: player, see: owner}, won: {per: player}}\n"
    "rules:\n"
    "  play: |\n"
    "    shuffle(pile)\n"
    "    for p in players:\n"
    "      deal(pile, p.hand, 2)\n"
    "      move(choose(p.hand, \"Keep\", by=p), p.won)\n"
    "score: {cards: len(me.won)}\n";

static const Survey *fixed_survey(void) {
    static const Survey *survey;
    static Arena *arena;
    if (!survey) {
        arena = arena_new();
        const Program *program =
            program_compile(arena, harness_fixture(VARIANT)->variant, &(Setup){.players = 2}, NULL);
        survey = survey_make(arena, program, DEFAULT_MAX_STEPS);
    }
    return survey;
}

static void play_with(Arena *arena, Model model) {
    const Survey *survey = fixed_survey();
    Bot bot = {&expert_policy, .effort = DEFAULT_EFFORT};
    expert_equip(arena, &bot, survey, model);
    g_assert(match_play(match_new(arena, survey->program), (Bot[]){bot, bot}, NULL, 1, 1) ==
             GAME_OVER);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Harness *harness = harness_begin();
    Arena *arena = harness->arena;
    Buffer file = {.arena = arena};
    SavedModels models = {0};
    buffer_append(&file, (const char *)data, size);
    models_read(arena, (Bytes){buffer_text(&file), file.length}, &(SavedModels){0});
    models_add_checksum(&file);
    if (models_read(arena, (Bytes){file.chars, file.length}, &models)) {
        g_assert(!models.count);
        return harness_end(harness);
    }
    Bytes again = models_write(arena, models.items, models.count);
    SavedModels reread = {0};
    g_assert(!models_read(arena, again, &reread) && reread.count == models.count);
    g_assert(again.size == file.length && memcmp(again.data, file.chars, again.size) == 0);
    VECTOR_EACH (saved, models)
        play_with(arena, saved->unfinished ? (Model){.network = saved->unfinished->network}
                                           : saved->model);
    return harness_end(harness);
}
