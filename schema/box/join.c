/* The decks of a box as one: all their fields, cards and tables. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/box/box_draft.h"

#include <string.h>

typedef struct Joiner {
    BoxDraft *box;
    const PartDraft *parts, *end;
    Arena *arena;
    Deck *deck;
} Joiner;

size_t part_own_field(const PartDraft *part, const Field *field) {
    size_t index = names_find(&part->draft->fields.names, field->name);
    const Field *own = index == NOT_FOUND ? NULL : &part->draft->deck->fields.items[index];
    return own && own->built_in == field->built_in && fields_agree(own, field) ? index : NOT_FOUND;
}

static const Field *own_field(const PartDraft *part, const Field *field) {
    size_t index = part_own_field(part, field);
    return index == NOT_FOUND ? NULL : &part->draft->deck->fields.items[index];
}

/* Gives false. */
static bool refuse(const Joiner *joiner, Span span, int limit, const char *what, const char *cure) {
    diag_help(diag_report(joiner->box->loader->diagnostics, &code_input_limit, span,
                          "together the decks have more than the limit of %d %s", limit, what),
              "%s", cure);
    joiner->box->totals.refused = true;
    return false;
}

static void add_deck_field(const Joiner *joiner) {
    Field field = {DECK_FIELD,         .span = joiner->parts->key.span,
                   .kind = DATUM_TEXT, .on_back = true,
                   .closed = true,     .built_in = true};
    for (const PartDraft *part = joiner->parts; part < joiner->end; part++) {
        const Field *own = own_field(part, &field);
        VECTOR_PUSH(joiner->arena, field.values, datum_text(part->key.text));
        if (own && !field.labels.count)
            field.labels = own->labels;
    }
    VECTOR_PUSH(joiner->arena, joiner->deck->fields, field);
}

static void add_labels(Arena *arena, Field *field, const Field *own, Names *labelled) {
    VECTOR_EACH (label, own->labels)
        if (names_add_new(labelled, datum_show(labelled->arena, label->value)))
            VECTOR_PUSH(arena, field->labels, *label);
}

static bool add_field(const Joiner *joiner, const Field *first) {
    Field field = *first;
    field.values = (Data){0};
    field.labels = (Labels){0};
    Arena *scratch = arena_new();
    Names values = {.arena = scratch}, labelled = {.arena = scratch};
    Span last = first->span;
    for (const PartDraft *part = joiner->parts; part < joiner->end; part++) {
        const Field *own = own_field(part, first);
        field.optional |= !own || own->optional;
        if (!own)
            continue;
        last = own->span;
        field.on_back |= own->on_back;
        field.closed &= own->closed;
        field.audience = field.on_back                    ? AUDIENCE_PLAYERS
                         : own->audience > field.audience ? own->audience
                                                          : field.audience;
        field.about = field.about ? field.about : own->about;
        add_labels(joiner->arena, &field, own, &labelled);
        VECTOR_EACH (value, own->values)
            if (names_add_new(&values, datum_show(scratch, *value)))
                VECTOR_PUSH(joiner->arena, field.values, *value);
    }
    arena_free(scratch);
    if (field.values.count > first->values.count)
        field_sort_numbers(&field);
    if (field.shape == FIELD_SET && field.values.count > MAX_SET_MEMBERS)
        return refuse(joiner, last, MAX_SET_MEMBERS, "members in this set",
                      "`list_of` takes more; or rename the field in one deck");
    VECTOR_PUSH(joiner->arena, joiner->deck->fields, field);
    return true;
}

static bool join_fields(const Joiner *joiner) {
    if (joiner->box->tells_deck)
        add_deck_field(joiner);
    for (const PartDraft *part = joiner->parts; part < joiner->end; part++)
        VECTOR_EACH (own, part->draft->deck->fields) {
            if (deck_find_field(joiner->deck, own->name) != NOT_FOUND)
                continue;
            if (joiner->deck->fields.count == MAX_DECK_FIELDS)
                return refuse(joiner, own->span, MAX_DECK_FIELDS, "fields",
                              "give fields that mean the same one name");
            if (!add_field(joiner, own))
                return false;
        }
    return true;
}

/* A set's members stand in the order of its field's values. */
static Datum in_joined_order(Arena *arena, const Field *field, Datum set) {
    Datum *members = ARENA_ARRAY(arena, Datum, set.count);
    uint64_t held = 0;
    for (uint32_t i = 0; i < set.count; i++)
        held |= UINT64_C(1) << (data_find(&field->values, set.items[i]) & 63);
    for (size_t bit = 0, i = 0; bit < field->values.count; bit++)
        if (held >> bit & 1)
            members[i++] = field->values.items[bit];
    set.items = members;
    return set;
}

/* `sources` has the part's own number of each joined field. */
static Card joined_card(const Joiner *joiner, const PartDraft *part, const Card *own,
                        const size_t *sources) {
    Arena *arena = joiner->arena;
    size_t count = joiner->deck->fields.count;
    Card card = *own;
    card.deck = (size_t)(part - joiner->parts);
    card.values = ARENA_ARRAY(arena, Datum, count);
    card.snippets = ARENA_ARRAY(arena, Snippet, count);
    card.tagged = NULL; /* it is the part's own card that is printed */
    card.looks = own->looks ? ARENA_ARRAY(arena, const char *, count) : NULL;
    for (size_t i = 0; i < count; i++) {
        const Field *field = &joiner->deck->fields.items[i];
        if (field->built_in) {
            card.values[i] = datum_text(part->key.text);
            card.snippets[i] = part->key;
        } else if (sources[i] == NOT_FOUND) {
            card.snippets[i].span = own->span;
        } else {
            Datum value = own->values[sources[i]];
            card.values[i] = value.kind == DATUM_SET ? in_joined_order(arena, field, value) : value;
            card.snippets[i] = own->snippets[sources[i]];
            if (own->looks)
                card.looks[i] = own->looks[sources[i]];
        }
    }
    return card;
}

static bool join_cards(const Joiner *joiner, const PartDraft *part) {
    Deck *deck = joiner->deck;
    const Deck *own = part->draft->deck;
    if ((deck->cards.count + own->cards.count) * deck->fields.count > MAX_DECK_CELLS)
        return refuse(joiner, part->key.span, MAX_DECK_CELLS, "cells",
                      "each card counts with the fields of all decks: use fewer fields or cards");
    size_t sources[MAX_DECK_FIELDS] = {0};
    for (size_t i = 0; i < deck->fields.count; i++)
        sources[i] = part_own_field(part, &deck->fields.items[i]);
    VECTOR_EACH (card, own->cards)
        VECTOR_PUSH(joiner->arena, deck->cards, joined_card(joiner, part, card, sources));
    return true;
}

/* Where translations have set two decks' entries apart, the first counts. */
static void join_lookups(const Joiner *joiner) {
    Deck *deck = joiner->deck;
    Names names = {.arena = arena_new()}, entries = {.arena = names.arena};
    for (const PartDraft *part = joiner->parts; part < joiner->end && !part->is_piece; part++)
        VECTOR_EACH (own, part->draft->deck->lookups) {
            if (names_find(&joiner->box->disputed, own->name) != NOT_FOUND)
                continue;
            size_t index = names_add(&names, own->name);
            if (index == deck->lookups.count)
                VECTOR_PUSH(joiner->arena, deck->lookups, (Lookup){own->name, .span = own->span});
            Lookup *lookup = &deck->lookups.items[index];
            for (size_t i = 0; i < own->keys.count; i++)
                if (names_add_new(&entries,
                                  arena_printf(names.arena, "%zu %s", index, own->keys.items[i]))) {
                    VECTOR_PUSH(joiner->arena, lookup->keys, own->keys.items[i]);
                    VECTOR_PUSH(joiner->arena, lookup->values, own->values.items[i]);
                }
        }
    arena_free(names.arena);
}

Deck *box_join(BoxDraft *box, size_t count, Arena *arena) {
    if (count == 1 && !box->tells_deck)
        return box->parts.items->draft->deck;
    Joiner joiner = {box, box->parts.items, box->parts.items + count, arena,
                     ARENA_NEW(arena, Deck)};
    joiner.deck->name = box->variant->variant->name;
    joiner.deck->span = box->variant->deck->key->span;
    if (!join_fields(&joiner))
        return NULL;
    for (const PartDraft *part = joiner.parts; part < joiner.end; part++)
        if (!join_cards(&joiner, part))
            return NULL;
    for (size_t i = 0; i < joiner.deck->fields.count; i++)
        field_list_held_values(arena, joiner.deck, i);
    join_lookups(&joiner);
    return joiner.deck;
}
