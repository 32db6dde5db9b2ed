/* Ids across the parts of a box. Each part has settled its own already, as it would alone. */
#include "schema/box/box_draft.h"

typedef struct Holder {
    size_t part, card;
} Holder;

typedef struct BoxIds {
    BoxDraft *box;
    Names taken;
    VECTOR(Holder) holders;
    bool **replaced; /* for each card of each part */
} BoxIds;

static CardOrigin *origin_of(const BoxIds *ids, Holder holder) {
    return &ids->box->parts.items[holder.part].draft->origins.items[holder.card];
}

/* Gives the card that has this id already, or NULL if it is now the claimant's. */
static const Holder *claim(BoxIds *ids, const char *id, Holder claimant) {
    size_t number = names_add(&ids->taken, id);
    if (number == ids->holders.count) {
        VECTOR_PUSH(ids->taken.arena, ids->holders, claimant);
        return NULL;
    }
    Holder *holder = &ids->holders.items[number];
    if (!origin_of(ids, *holder)->removed || origin_of(ids, claimant)->is_in_box)
        return holder;
    ids->replaced[holder->part][holder->card] = true;
    *holder = claimant;
    return NULL;
}

static void settle(BoxIds *ids, Holder own) {
    Arena *arena = ids->box->loader->arena;
    const PartDraft *part = &ids->box->parts.items[own.part];
    Card *card = &part->draft->deck->cards.items[own.card];
    CardOrigin *origin = origin_of(ids, own);
    const Holder *holder = claim(ids, card->id, own);
    if (!holder || origin->is_in_box)
        return;
    if (origin->id_span.source) {
        if (holder->part != own.part)
            draft_report_same_id(part->draft, card->id, origin_of(ids, *holder), origin);
        return;
    }
    const char *stem = arena_printf(arena, "%s-%s", part->key.text, card->id);
    card->id = stem;
    for (size_t suffix = 2; claim(ids, card->id, own); suffix++)
        card->id = arena_printf(arena, "%s-%zu", stem, suffix);
    holes_fill_card(part->draft, own.card, true);
}

/* Older cards keep their ids, and one that is stated comes before one that is made up. */
static int turn_of(const CardOrigin *origin) {
    return origin->is_in_box ? 0 : origin->id_span.source ? 1 : 2;
}

void box_settle_ids(BoxDraft *box) {
    if (box->parts.count < 2)
        return;
    Arena *scratch = arena_new();
    BoxIds ids = {
        box, {.arena = scratch}, .replaced = ARENA_ARRAY(scratch, bool *, box->parts.count)};
    for (size_t part = 0; part < box->parts.count; part++)
        ids.replaced[part] =
            ARENA_ARRAY(scratch, bool, box->parts.items[part].draft->origins.count);
    for (int turn = 0; turn < 3; turn++)
        for (size_t part = 0; part < box->parts.count; part++)
            for (size_t card = 0; card < box->parts.items[part].draft->origins.count; card++)
                if (turn_of(origin_of(&ids, (Holder){part, card})) == turn)
                    settle(&ids, (Holder){part, card});
    for (size_t part = 0; part < box->parts.count; part++) {
        DeckDraft *draft = box->parts.items[part].draft;
        draft_drop_cards(draft, ids.replaced[part]);
        VECTOR_EACH (origin, draft->origins)
            origin->is_in_box = true;
    }
    arena_free(scratch);
}
