/* A pack as the source of a table's games. */
#include "core/base/ascii.h"
#include "core/cards/seating.h"
#include "core/pack/pack_contents.h"

#include <string.h>

typedef struct PackSource {
    GameSource games; /* first, so that a pointer to it leads here */
    PackContents contents;
} PackSource;

/* Settings that would give other cards must not be played with these. */
static const Deck *refuse_to_build(const DeckSource *source, Arena *arena, const Settings *options,
                                   const Settings *cards, Settings *read,
                                   Diagnostics *diagnostics) {
    (void)source, (void)arena, (void)options, (void)cards, (void)read;
    static const Code CARDS_FIXED = {.name = "cards-fixed", .severity = SEVERITY_ERROR};
    diag_report(diagnostics, &CARDS_FIXED, (Span){0},
                "that would change the cards, and this file has them only as they were shared");
    return NULL;
}

static const char *read_edition(Arena *arena, Bytes bytes, Edition *edition) {
    static const DeckSource FIXED_CARDS = {.build = refuse_to_build};
    Packer packer = packer_for_reading(arena, bytes);
    *edition = (Edition){0};
    pack_edition(&packer, edition);
    if (packer.damaged)
        return "this file is damaged";
    ((Variant *)edition->variant)->deck_source = &FIXED_CARDS;
    return NULL;
}

static const char *give_edition(const GameSource *source, Arena *arena, const char *language,
                                int players, const Settings *settings, Edition *edition) {
    const PackContents *contents = &((const PackSource *)source)->contents;
    (void)settings;
    bool has_language = false;
    VECTOR_EACH (entry, contents->entries) {
        if (!text_equals(entry->language, language))
            continue;
        has_language = true;
        if (entry->players == players)
            return read_edition(arena, contents->editions.items[entry->edition], edition);
    }
    return has_language ? arena_printf(arena, "this file has no game for %d player%s", players,
                                       players == 1 ? "" : "s")
                        : "this file does not have that language";
}

static bool has_own_options(const PackContents *contents, const Program *program,
                            const Settings *settings) {
    VECTOR_EACH (option, program->variant->options)
        if (!datum_equal(option_value(option, settings, program->players),
                         option_value(option, &contents->setup.settings, program->players)))
            return false;
    return true;
}

/* A training with no seating of its own goes through all that a run does: see seating.h. */
static bool has_learnt_seating(const PackedExpert *expert, const Program *program) {
    const Seating *wanted = &program->variant->seating;
    if (expert->seating.seats)
        return wanted->seats &&
               memcmp(wanted->factions, expert->seating.factions, (size_t)wanted->seats) == 0;
    return !wanted->seats || program->variant->deck->factions.count < (size_t)wanted->seats ||
           __builtin_popcountll(seating_factions(wanted, program->variant->deck->factions.count)) ==
               wanted->seats;
}

/* The features are those of the training, so the survey is of the seatings that it had. The
 * seating has no bearing on the instructions. */
static const Survey *survey_as_trained(Arena *arena, const Program *program,
                                       const PackedExpert *expert) {
    Variant variant = *program->variant;
    Program trained = *program;
    variant.seating = expert->seating;
    trained.variant = &variant;
    Survey *survey =
        arena_copy(arena, survey_make(arena, &trained, expert->max_steps), sizeof *survey);
    survey->program = program;
    return survey;
}

static bool equip(const GameSource *source, Arena *arena, const Program *program,
                  const Settings *settings, Limits limits, Bot *bot) {
    const PackContents *contents = &((const PackSource *)source)->contents;
    if (program->players != contents->setup.players ||
        limits.max_steps != contents->setup.limits.max_steps ||
        !has_own_options(contents, program, settings))
        return false;
    VECTOR_EACH (expert, contents->experts) {
        if (expert->effort != bot->effort || expert->training != bot->training ||
            !has_learnt_seating(expert, program))
            continue;
        /* A translation changes the survey only if the rules play by words that it replaces. */
        const Survey *survey = survey_as_trained(arena, program, expert);
        if (survey->digest != expert->digest)
            return false;
        expert_equip(arena, bot, survey, expert->model);
        return true;
    }
    return false;
}

const GameSource *pack_read(Arena *arena, Bytes bytes, GameSetup *setup) {
    PackSource *source = ARENA_NEW(arena, PackSource);
    PackContents *contents = &source->contents;
    Packer packer = packer_for_reading(arena, bytes);
    pack_contents(&packer, contents);
    if (packer.damaged || packer.in.size)
        return NULL;
    source->games = (GameSource){.name = contents->name,
                                 .fingerprint = contents->fingerprint,
                                 .languages = contents->languages,
                                 .cards_fixed = true,
                                 .expert = contents->expert,
                                 .edition = give_edition,
                                 .equip = equip};
    *setup = contents->setup;
    return &source->games;
}
