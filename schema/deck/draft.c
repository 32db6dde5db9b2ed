/* What is settled over all of a deck's cards at once: ids, the values of open fields, and size. */
#include "schema/deck/draft.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"

void draft_report_same_id(const DeckDraft *draft, const char *id, const CardOrigin *first,
                          const CardOrigin *second) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    if (first->entry == second->entry && yaml_find(first->entry, "each")) {
        diag_help(diag_report(diagnostics, &code_shared_id, second->id_span,
                              "`each` gives several cards the id `%s`", id),
                  "put what varies into the id, as in \"%s-{%s}\"", id,
                  yaml_get(first->entry, "each")->pairs.items[0].key->scalar.text);
        return;
    }
    Diagnostic *diagnostic = diag_report(diagnostics, &code_duplicate_id, second->id_span,
                                         "another card has the id `%s`", id);
    diag_help(diagnostic, "give each card its own id, or give one card a `count`");
    diag_note(diagnostic, first->id_span.source ? first->id_span : first->entry->span,
              "this is the other card");
}

void draft_drop_cards(DeckDraft *draft, const bool *marked) {
    size_t kept = 0;
    for (size_t i = 0; i < draft->origins.count; i++)
        if (!marked[i]) {
            draft->deck->cards.items[kept] = draft->deck->cards.items[i];
            draft->origins.items[kept++] = draft->origins.items[i];
        }
    draft->totals->cards -= draft->origins.count - kept;
    draft->deck->cards.count = draft->origins.count = kept;
}

typedef struct Ids {
    Names taken;
    VECTOR(size_t) holders;
    VECTOR(size_t) last_suffixes;
    bool *replaced; /* for each card */
} Ids;

/* Gives the card that has this id already, or NOT_FOUND if it is now this card's. */
static size_t claim(const DeckDraft *draft, Ids *ids, const char *id, size_t card) {
    size_t number = names_add(&ids->taken, id);
    if (number == ids->holders.count) {
        VECTOR_PUSH(ids->taken.arena, ids->holders, card);
        VECTOR_PUSH(ids->taken.arena, ids->last_suffixes, 1);
        return NOT_FOUND;
    }
    size_t holder = ids->holders.items[number];
    if (!draft->origins.items[holder].removed || draft->origins.items[card].removed)
        return holder;
    ids->replaced[holder] = true;
    ids->holders.items[number] = card;
    return NOT_FOUND;
}

static void make_up_id(DeckDraft *draft, Ids *ids, size_t index) {
    Arena *arena = draft->loader->arena;
    Card *card = &draft->deck->cards.items[index];
    const char *stem = *card->id ? card->id : arena_printf(arena, "card-%zu", index + 1);
    for (card->id = stem; claim(draft, ids, card->id, index) != NOT_FOUND;)
        card->id = arena_printf(arena, "%s-%zu", stem,
                                ++ids->last_suffixes.items[names_find(&ids->taken, stem)]);
}

void draft_settle_ids(DeckDraft *draft, size_t first) {
    Ids ids = {.taken = {.arena = arena_new()}};
    size_t count = draft->deck->cards.count;
    ids.replaced = ARENA_ARRAY(ids.taken.arena, bool, count);
    const YamlNode *warned = NULL;
    for (size_t i = 0; i < count; i++) {
        const CardOrigin *origin = &draft->origins.items[i];
        size_t holder = i < first || origin->id_span.source
                            ? claim(draft, &ids, draft->deck->cards.items[i].id, i)
                            : NOT_FOUND;
        if (holder != NOT_FOUND && i >= first && origin->entry != warned) {
            draft_report_same_id(draft, draft->deck->cards.items[i].id,
                                 &draft->origins.items[holder], origin);
            warned = origin->entry;
        }
    }
    for (size_t i = first; i < count; i++)
        if (!draft->origins.items[i].id_span.source)
            make_up_id(draft, &ids, i);
    draft_drop_cards(draft, ids.replaced);
    arena_free(ids.taken.arena);
}

/* A column of a few words that recur is a kind of thing, which rules and layouts will compare. */
static void warn_of_spellings(const DeckDraft *draft, size_t index) {
    enum { MOST_KINDS = 24 };
    const Field *field = &draft->deck->fields.items[index];
    if (draft->fields.specs[index].declared || !field_is_prose(field) ||
        field->values.count > MOST_KINDS || field->values.count >= draft->deck->cards.count)
        return;
    Names folded = {.arena = arena_new()};
    const char *spellings[MOST_KINDS];
    VECTOR_EACH (value, field->values) {
        size_t known = folded.texts.count;
        size_t kind = names_add(&folded, scalar_folded(folded.arena, value->text));
        const Card *card = draft->deck->cards.items;
        while (!datum_equal(card->values[index], *value))
            card++;
        if (kind == known)
            spellings[kind] = value->text;
        else if (draft->origins.items[card - draft->deck->cards.items].entry->cell)
            diag_help(
                diag_report(draft->loader->diagnostics, &code_near_miss, card->snippets[index].span,
                            "`%s` is also spelt `%s` in this column", value->text, spellings[kind]),
                "spell them alike, or declare `%s` with `one_of`, which takes either", field->name);
    }
    arena_free(folded.arena);
}

void draft_settle_values(DeckDraft *draft) {
    for (size_t i = 0; i < draft->deck->fields.count; i++) {
        field_list_held_values(draft->loader->arena, draft->deck, i);
        warn_of_spellings(draft, i);
    }
}

void draft_check_size(DeckDraft *draft) {
    for (size_t i = 0; i < draft->deck->cards.count && !draft->totals->refused; i++) {
        draft->totals->copies += draft->deck->cards.items[i].count;
        if (draft->totals->copies > MAX_DECK_CARDS) {
            diag_help(diag_report(draft->loader->diagnostics, &code_input_limit,
                                  draft->origins.items[i].count_span,
                                  "these copies take the deck past the limit of %d cards",
                                  MAX_DECK_CARDS),
                      "lower the count, or split the deck");
            draft->totals->refused = true;
        }
    }
}

void draft_note_formulas(DeckDraft *draft, const Formulas *formulas) {
    for (size_t i = 0; formulas && i < draft->options.count; i++)
        draft->options_read[i] |= formulas_read_option(formulas, i);
    draft->totals->formula_steps += formulas ? formulas_steps(formulas) : 0;
}
