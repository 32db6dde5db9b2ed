/* Gathers from a game's source all that a pack holds. */
#include "core/pack/pack_contents.h"

#include <string.h>

typedef struct Gathering {
    Arena *arena;
    const PackOrder *order;
    PackContents contents;
    Names pictures;
} Gathering;

/* Most games have the same deck for every player count. */
static size_t add_edition(Gathering *gathering, const Buffer *bytes) {
    PackContents *contents = &gathering->contents;
    VECTOR_EACH (known, contents->editions)
        if (known->size == bytes->length && memcmp(known->data, bytes->chars, known->size) == 0)
            return (size_t)(known - contents->editions.items);
    VECTOR_PUSH(
        gathering->arena, contents->editions,
        (Bytes){arena_strndup(gathering->arena, bytes->chars, bytes->length), bytes->length});
    return contents->editions.count - 1;
}

static void add_pictures(Gathering *gathering, const Edition *edition) {
    for (size_t i = 0; i < edition->variant->deck->cards.count; i++) {
        if (edition->looks[i].front)
            names_add(&gathering->pictures, edition->looks[i].front);
        if (edition->looks[i].back)
            names_add(&gathering->pictures, edition->looks[i].back);
    }
}

/* Gives NULL, or why there is no such edition. `counts` gets those that the variant allows. */
static const char *add_entry(Gathering *gathering, const char *language, int players,
                             uint32_t *counts) {
    const GameSource *source = gathering->order->source;
    Arena *scratch = arena_new();
    Edition edition = {0};
    const char *problem = source->edition(source, scratch, language, players,
                                          &gathering->order->setup->settings, &edition);
    if (problem) {
        problem = arena_strdup(gathering->arena, problem);
    } else {
        Packer packer = packer_for_writing(scratch);
        pack_edition(&packer, &edition);
        VECTOR_PUSH(gathering->arena, gathering->contents.entries,
                    (EditionEntry){language, players, add_edition(gathering, &packer.out)});
        add_pictures(gathering, &edition);
        *counts = edition.variant->player_counts;
    }
    arena_free(scratch);
    return problem;
}

static const char *add_language(Gathering *gathering, const char *language, uint32_t *lost_counts) {
    int own = gathering->order->setup->players;
    uint32_t counts = 0;
    const char *problem = add_entry(gathering, language, own, &counts);
    for (int players = 1; players <= MAX_PLAYERS; players++)
        if (players != own && counts >> players & 1 &&
            add_entry(gathering, language, players, &counts))
            *lost_counts |= 1u << players;
    return problem;
}

static void add_expert(Gathering *gathering, const Bot *bot) {
    PackContents *contents = &gathering->contents;
    VECTOR_EACH (known, contents->experts)
        if (known->effort == bot->effort && known->training == bot->training)
            return;
    const Survey *survey = expert_survey(bot);
    VECTOR_PUSH(gathering->arena, contents->experts,
                (PackedExpert){bot->effort, bot->training, survey->program->variant->seating,
                               survey->limits.max_steps, survey->digest, expert_model(bot)});
    contents->expert = contents->expert ? contents->expert : bot->name;
}

const char *pack_write(Arena *arena, const PackOrder *order, Packed *packed) {
    const GameSource *source = order->source;
    Gathering gathering = {.arena = arena,
                           .order = order,
                           .contents = {.name = source->name,
                                        .fingerprint = source->fingerprint,
                                        .languages = source->languages,
                                        .setup = *order->setup},
                           .pictures.arena = arena};
    *packed = (Packed){0};
    /* The setup's own may be spelt in another way, such as `es-MX`. */
    Names languages = {.arena = arena};
    if (order->setup->language)
        names_add(&languages, order->setup->language);
    VECTOR_EACH (language, source->languages)
        names_add(&languages, *language);
    const char *problem = add_language(&gathering, NULL, &packed->lost_counts);
    VECTOR_EACH (language, languages.texts)
        problem = problem ? problem : add_language(&gathering, *language, &packed->lost_counts);
    if (problem)
        return problem;
    for (int seat = 0; order->bots && seat < order->setup->players; seat++)
        if (order->setup->seats[seat].bot && order->bots[seat].policy == &expert_policy)
            add_expert(&gathering, &order->bots[seat]);

    Packer packer = packer_for_writing(arena);
    pack_contents(&packer, &gathering.contents);
    packed->bytes = (Bytes){buffer_text(&packer.out), packer.out.length};
    packed->pictures = gathering.pictures.texts;
    return NULL;
}
