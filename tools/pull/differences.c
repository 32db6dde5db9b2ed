#include "tools/pull/differences.h"

#include "tools/terminal/columns.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { MOST_LINES = 200, LONGEST_EXCERPT = 36, LETTERS_BEFORE_CHANGE = 12 };

typedef struct DeckPair {
    Differences *found;
    Arena *scratch;
    const char *language, *prefix;
    const Deck *old, *new;
    Names fields;                    /* of either */
    size_t *old_fields, *new_fields; /* where each of those is, or NOT_FOUND */
} DeckPair;

/* `whole` tells this difference from others, where `detail` may be cut short. */
static void add(const DeckPair *pair, Difference difference, const char *whole) {
    Arena *arena = pair->found->seen.arena;
    const char *subject = arena_printf(pair->scratch, "%s%s", pair->prefix, difference.subject);
    if (!names_add_new(&pair->found->seen,
                       arena_printf(pair->scratch, "%s\n%s\n%s", difference.verb, subject, whole)))
        return;
    difference.subject = arena_strdup(arena, subject);
    difference.detail = pair->language
                            ? arena_printf(arena, "%s (%s)", difference.detail, pair->language)
                            : arena_strdup(arena, difference.detail);
    VECTOR_PUSH(arena, pair->found->list, difference);
}

/* The part of a long text that lies around its first difference from the other. */
static const char *excerpt(Arena *arena, const char *text, const char *other) {
    size_t same = 0;
    while (text[same] && text[same] == other[same])
        same++;
    bool fits = MAX(g_utf8_strlen(text, -1), g_utf8_strlen(other, -1)) <= LONGEST_EXCERPT;
    glong skipped = fits ? 0 : MAX(g_utf8_strlen(text, (gssize)same) - LETTERS_BEFORE_CHANGE, 0);
    const char *start = g_utf8_offset_to_pointer(text, skipped);
    const char *end =
        g_utf8_offset_to_pointer(start, MIN(g_utf8_strlen(start, -1), LONGEST_EXCERPT));
    return *text ? arena_printf(arena, "%s%.*s%s", skipped ? "…" : "", (int)(end - start), start,
                                *end ? "…" : "")
                 : "(empty)";
}

static void compare_texts(const DeckPair *pair, const char *subject, const char *what,
                          const char *old, const char *new) {
    Arena *arena = pair->scratch;
    if (strcmp(old, new) != 0)
        add(pair,
            (Difference){"changed", subject,
                         arena_printf(arena, "%s: %s → %s", what, excerpt(arena, old, new),
                                      excerpt(arena, new, old))},
            arena_printf(arena, "%s\n%s\n%s", what, old, new));
}

static void compare_counts(const DeckPair *pair, const char *subject, const char *what, int64_t old,
                           int64_t new) {
    if (old != new)
        compare_texts(pair, subject, what, datum_show(pair->scratch, datum_number(old)),
                      datum_show(pair->scratch, datum_number(new)));
}

static const char *value_text(Arena *arena, const Card *card, size_t field) {
    if (field == NOT_FOUND || card->values[field].kind == DATUM_NONE)
        return "";
    if (card->tagged && card->tagged[field])
        return card->tagged[field];
    if (card->looks && card->looks[field])
        return card->looks[field];
    Datum value = card->values[field];
    return value.kind == DATUM_TEXT ? value.text : datum_show(arena, value);
}

static const char *emphasis_text(Arena *arena, const Card *card) {
    Buffer text = {.arena = arena};
    VECTOR_EACH (cell, card->styled_cells)
        VECTOR_EACH (stretch, cell->stretches)
            buffer_printf(&text, "%s%.*s (%s)", text.length ? ", " : "",
                          (int)(stretch->end - stretch->start), cell->text + stretch->start,
                          !stretch->italic ? "bold"
                          : stretch->bold  ? "bold italic"
                                           : "italic");
    return buffer_text(&text);
}

static void compare_cards(const DeckPair *pair, const Card *old, const Card *new) {
    Arena *arena = pair->scratch;
    compare_counts(pair, new->id, "count", old->count, new->count);
    for (size_t i = 0; i < pair->fields.texts.count; i++)
        compare_texts(pair, new->id, pair->fields.texts.items[i],
                      value_text(arena, old, pair->old_fields[i]),
                      value_text(arena, new, pair->new_fields[i]));
    compare_texts(pair, new->id, "emphasis", emphasis_text(arena, old), emphasis_text(arena, new));
}

static void list_fields(DeckPair *pair) {
    VECTOR_EACH (field, pair->new->fields)
        names_add(&pair->fields, field->name);
    VECTOR_EACH (field, pair->old->fields)
        names_add(&pair->fields, field->name);
    size_t count = pair->fields.texts.count;
    pair->old_fields = ARENA_ARRAY(pair->scratch, size_t, count);
    pair->new_fields = ARENA_ARRAY(pair->scratch, size_t, count);
    for (size_t i = 0; i < count; i++) {
        pair->old_fields[i] = deck_find_field(pair->old, pair->fields.texts.items[i]);
        pair->new_fields[i] = deck_find_field(pair->new, pair->fields.texts.items[i]);
    }
}

/* The cards of one `each` may share an id, and are then paired in their order. */
static Names card_keys(Arena *arena, const Deck *deck) {
    Names keys = {.arena = arena}, ids = {.arena = arena};
    size_t *copies = ARENA_ARRAY(arena, size_t, deck->cards.count);
    VECTOR_EACH (card, deck->cards)
        names_add(&keys,
                  arena_printf(arena, "%zu %s", copies[names_add(&ids, card->id)]++, card->id));
    return keys;
}

static void compare_decks(DeckPair *pair) {
    list_fields(pair);
    Names old_keys = card_keys(pair->scratch, pair->old);
    Names new_keys = card_keys(pair->scratch, pair->new);
    const Card *last = NULL;
    for (size_t i = 0; i < new_keys.texts.count; i++) {
        const Card *card = &pair->new->cards.items[i];
        size_t was_at = names_find(&old_keys, new_keys.texts.items[i]);
        if (was_at == NOT_FOUND) {
            add(pair, (Difference){"added", card->id, ""}, new_keys.texts.items[i]);
            continue;
        }
        const Card *old = &pair->old->cards.items[was_at];
        if (last && old < last)
            add(pair,
                (Difference){"moved", last->id, arena_printf(pair->scratch, "before %s", card->id)},
                "");
        compare_cards(pair, old, card);
        last = old;
    }
    for (size_t i = 0; i < old_keys.texts.count; i++)
        if (names_find(&new_keys, old_keys.texts.items[i]) == NOT_FOUND)
            add(pair, (Difference){"removed", pair->old->cards.items[i].id, ""},
                old_keys.texts.items[i]);
}

static void compare_lists(const DeckPair *pair, const Faction *old, const Faction *new) {
    const Deck *decks[] = {pair->old, pair->new};
    const Faction *lists[] = {old, new};
    Names ids = {.arena = pair->scratch};
    int64_t *copies[2];
    for (size_t side = 0; side < 2; side++) {
        copies[side] = ARENA_ARRAY(pair->scratch, int64_t, old->cards.count + new->cards.count);
        VECTOR_EACH (line, lists[side]->cards)
            copies[side][names_add(&ids, decks[side]->cards.items[line->card].id)] += line->count;
    }
    for (size_t i = 0; i < ids.texts.count; i++)
        compare_counts(pair, new->name, ids.texts.items[i], copies[0][i], copies[1][i]);
}

/* Tables give neither parts nor factions, so both versions have the same. */
void differences_add(Differences *found, const Project *old, const Project *new,
                     const char *language) {
    Arena *scratch = arena_new();
    for (size_t i = 0; i < MIN(old->parts.count, new->parts.count); i++) {
        const BoxPart *part = &new->parts.items[i];
        compare_decks(&(DeckPair){
            found, scratch, language, new->is_box ? arena_printf(scratch, "%s: ", part->key) : "",
            old->parts.items[i].project->deck, part->project->deck, .fields.arena = scratch});
    }
    DeckPair whole = {found, scratch, language, "the list of ", old->deck, .new = new->deck};
    for (size_t i = 0; i < MIN(old->deck->factions.count, new->deck->factions.count); i++)
        compare_lists(&whole, &old->deck->factions.items[i], &new->deck->factions.items[i]);
    arena_free(scratch);
}

void differences_print(const Differences *found, FILE *stream) {
    Columns table = {.arena = found->seen.arena, .indent = 2};
    for (size_t i = 0; i < MIN(found->list.count, (size_t)MOST_LINES); i++) {
        const Difference *difference = &found->list.items[i];
        columns_row(&table);
        columns_cell(&table, "%s", difference->verb);
        columns_cell(&table, "%s", difference->subject);
        if (*difference->detail)
            columns_cell(&table, "%s", difference->detail);
    }
    columns_print(&table, stream);
    if (found->list.count > MOST_LINES)
        fprintf(stream, "  and %zu more\n", found->list.count - MOST_LINES);
}
