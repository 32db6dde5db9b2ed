#include "render/renderer/only.h"

#include "schema/base/limits.h"

#include <string.h>

static void add_values(Arena *arena, Field *field, const Field *other) {
    if (field->kind != other->kind || field->shape != other->shape)
        return;
    Names known = {.arena = arena};
    Data values = {0};
    const Data both[] = {field->values, other->values};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        VECTOR_EACH (value, both[i])
            if ((field->shape != FIELD_SET || values.count < MAX_SET_MEMBERS) &&
                names_add_new(&known, datum_show(arena, *value)))
                VECTOR_PUSH(arena, values, *value);
    field->values = values;
}

static void borrow(Arena *arena, Deck *deck, const Deck *other, const char *formula) {
    VECTOR_EACH (field, other->fields) {
        size_t index = deck_find_field(deck, field->name);
        if (index < deck->fields.count && strstr(formula, field->name)) {
            add_values(arena, &deck->fields.items[index], field);
        } else if (index == NOT_FOUND && deck->fields.count < MAX_DECK_FIELDS) {
            VECTOR_PUSH(arena, deck->fields, *field);
            deck->fields.items[deck->fields.count - 1].optional = true;
        }
    }
    VECTOR_EACH (lookup, other->lookups) {
        bool wanted = strstr(formula, lookup->name) != NULL;
        for (size_t i = 0; wanted && i < deck->lookups.count; i++)
            wanted = strcmp(deck->lookups.items[i].name, lookup->name) != 0;
        if (wanted)
            VECTOR_PUSH(arena, deck->lookups, *lookup);
    }
}

static void *grown(Arena *arena, const void *items, size_t count, size_t new_count, size_t size) {
    void *copy = items || count == 0 ? arena_alloc(arena, new_count * size) : NULL;
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

/* The card with `none` for the fields that its deck has borrowed. */
static Card widened_card(Arena *arena, Card card, const Deck *own, const Deck *deck) {
    size_t before = own->fields.count, after = deck->fields.count;
    card.values = grown(arena, card.values, before, after, sizeof *card.values);
    card.snippets = grown(arena, card.snippets, before, after, sizeof *card.snippets);
    card.looks = grown(arena, card.looks, before, after, sizeof *card.looks);
    return card;
}

/* A part's fields and tables, with those of the other parts after them. It has no cards. */
static const Deck *widened(Arena *arena, const Project *project, const Deck *own,
                           const char *formula) {
    if (!project->is_box)
        return own;
    Deck *deck = ARENA_NEW(arena, Deck);
    *deck = (Deck){.name = own->name, .span = own->span};
    VECTOR_EACH (field, own->fields)
        VECTOR_PUSH(arena, deck->fields, *field);
    VECTOR_EACH (lookup, own->lookups)
        VECTOR_PUSH(arena, deck->lookups, *lookup);
    VECTOR_EACH (part, project->parts)
        if (part->project->deck != own)
            borrow(arena, deck, part->project->deck, formula);
    return deck;
}

/* NULL after an error. */
static Formula *compiled(const PrintRun *run, const Deck *deck, const Snippet *condition,
                         Diagnostics *diagnostics) {
    Formulas *formulas =
        formulas_new(run->loader->arena, deck, &run->project->options, diagnostics);
    Formula *formula = formula_parse(formulas, condition, FORMULA_CONDITION);
    return formula && formula_check(formula, NULL, 0) ? formula : NULL;
}

/* Gives how many of the fields that it reads are borrowed, and counts them all. */
static size_t count_borrowed(const Formula *formula, const Deck *deck, const Deck *own,
                             size_t *count) {
    const FieldUse *uses = formula_fields(formula, count);
    size_t borrowed = 0;
    for (size_t i = 0; i < *count; i++) {
        size_t index = deck_find_field(deck, uses[i].name);
        borrowed += index != NOT_FOUND && index >= own->fields.count;
    }
    return borrowed;
}

static bool keep_of_part(PrintRun *run, PrintedPart *printed, const Snippet *condition) {
    Arena *arena = run->loader->arena;
    Diagnostics *diagnostics = run->loader->diagnostics;
    const Deck *own = printed->part->project->deck;
    const Deck *deck = widened(arena, run->project, own, condition->text);
    Formula *formula = compiled(run, deck, condition, diagnostics);
    if (!formula)
        return false;
    size_t fields, borrowed = count_borrowed(formula, deck, own, &fields), kept = 0;
    /* `cost > 2` is not about a part that has no costs, and no error there. */
    bool foreign = borrowed > 0 && borrowed == fields;
    Diagnostics unheard = {.arena = arena};
    if (foreign)
        formula = compiled(run, deck, condition, &unheard);
    VECTOR_EACH (item, printed->list) {
        Arena *scratch = arena_new();
        Card card = widened_card(scratch, *item->card, own, deck);
        Datum holds;
        bool ran = formula_run(formula, &card, NULL, 0, scratch, &holds);
        arena_free(scratch);
        if (ran) {
            if (holds.number)
                printed->list.items[kept++] = *item;
        } else if (!foreign) {
            if (borrowed && diagnostics->list.count)
                diag_help(diagnostics->list.items[diagnostics->list.count - 1],
                          "`%s` lacks a field that this reads: test it for `none` first, or choose "
                          "with `--part`",
                          printed->part->key);
            return false;
        }
    }
    printed->list.count = kept;
    return true;
}

bool keep_only(PrintRun *run, const Snippet *condition) {
    VECTOR_EACH (printed, run->parts)
        if (!keep_of_part(run, printed, condition))
            return false;
    print_run_drop_empty(run);
    return true;
}
