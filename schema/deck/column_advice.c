/* Columns and fields whose names hint at a meaning that they do not have. Nothing is guessed from
 * such a hint, since the cards' ids and copies must stay as they are. */
#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/deck/draft.h"

#include <glib.h>
#include <string.h>

typedef enum CountHint { COUNT_NO, COUNT_OR_NUMBERING, COUNT_PERHAPS, COUNT_SURELY } CountHint;

static CountHint count_hint(Arena *arena, const char *heading) {
    static const char *const sure[] = {"copies", "qty", "quantity", "copias", NULL};
    static const char *const likely[] = {"count",     "amount",     "amt",      "many",
                                         "frequency", "duplicates", "cantidad", "freq",
                                         "anzahl",    "quantitat",  NULL};
    static const char *const numbers[] = {"number", "num", "no", "nr", "n", NULL};
    static const char *const fillers[] = {"of",    "in",    "the", "per",    "deck",
                                          "card",  "cards", "how", "to",     "each",
                                          "print", "total", "box", "needed", NULL};
    g_auto(GStrv) words = g_strsplit(scalar_slug(arena, heading, " "), " ", -1);
    const char *const *said = (const char *const *)words;
    CountHint hint = strchr(heading, '#') ? COUNT_OR_NUMBERING : COUNT_NO;
    for (const char *const *word = said; *word; word++) {
        CountHint own = g_strv_contains(sure, *word)      ? COUNT_SURELY
                        : g_strv_contains(likely, *word)  ? COUNT_PERHAPS
                        : g_strv_contains(numbers, *word) ? COUNT_OR_NUMBERING
                                                          : COUNT_NO;
        if (!own && !g_strv_contains(fillers, *word))
            return COUNT_NO;
        hint = MAX(hint, own);
    }
    if (g_strv_contains(said, "in") || g_strv_contains(said, "per") ||
        (hint && g_strv_contains(said, "of")))
        return MAX(hint, COUNT_PERHAPS);
    /* `Card no.` and `Deck #` say which, and not how many. */
    bool says_which = g_strv_contains(said, "card") || g_strv_contains(said, "deck");
    return hint == COUNT_OR_NUMBERING && says_which ? COUNT_NO : hint;
}

/* The cards that the column would make; 0 if it cannot be a count, or would change nothing. */
static int64_t copies_in(const CardEntry *rows, size_t count, size_t column, CountHint hint) {
    enum { MOST_COPIES = 999, FEW_ROWS = 6 };
    int64_t total = 0, last = 0;
    size_t steps = 0;
    bool seen[MOST_COPIES + 1] = {0}, repeats = false, differs = false;
    for (size_t i = 0; i < count; i++) {
        const YamlNode *cell = rows[i].map->pairs.items[column].value;
        int64_t copies = 1;
        if (!yaml_is_blank(cell))
            scalar_number(cell->scalar.text, &copies);
        if (copies < 0 || copies > MOST_COPIES)
            return 0;
        steps += i > 0 && copies == last + 1;
        repeats |= seen[copies];
        differs |= copies != 1;
        seen[copies] = true;
        total += last = copies;
    }
    bool numbers_the_cards = 2 * steps >= count || (!repeats && count > FEW_ROWS);
    return differs && !(hint == COUNT_OR_NUMBERING && numbers_the_cards) ? total : 0;
}

static void advise_on_table(DeckDraft *draft, const CardEntry *rows, size_t count) {
    const YamlNode *likeliest = NULL;
    CountHint best = COUNT_NO;
    int64_t total = 0;
    for (size_t column = 0; column < rows->map->pairs.count; column++) {
        const YamlNode *key = rows->map->pairs.items[column].key;
        size_t field = names_find(&draft->fields.names, key->scalar.text);
        if (field == NOT_FOUND || !key->look || draft->fields.specs[field].listed ||
            !field_is_number(draft->fields.specs[field].field))
            continue;
        CountHint hint = count_hint(draft->loader->arena, key->look);
        int64_t copies = hint > best ? copies_in(rows, count, column, hint) : 0;
        if (copies) {
            likeliest = key;
            best = hint;
            total = copies;
        }
    }
    if (!likeliest)
        return;
    Diagnostic *advice =
        diag_report(draft->loader->diagnostics, &code_uncounted_copies, likeliest->span,
                    "the column `%s` is an ordinary field, and makes no copies", likeliest->look);
    if (advice && best != COUNT_SURELY)
        advice->severity = SEVERITY_NOTE;
    diag_help(advice,
              "to get %lld cards from these rows, change its heading to `Count`; if it means "
              "something else, declare `%s: number` under the deck's `fields`",
              (long long)total, likeliest->scalar.text);
}

void advise_on_counts(DeckDraft *draft, const CardEntries *entries) {
    for (size_t first = 0, end = 0; first < entries->count; first = end) {
        const CardEntry *rows = &entries->items[first];
        while (++end < entries->count && rows->map->cell && entries->items[end].map->cell &&
               span_equal(entries->items[end].header, rows->header) &&
               entries->items[end].map->pairs.count == rows->map->pairs.count)
            continue;
        if (rows->map->cell && !yaml_find(rows->map, "count"))
            advise_on_table(draft, rows, end - first);
    }
}

static bool hints_at_name(const char *field) {
    static const char *const names[] = {"card_name", "cardname", "card_title",
                                        "card",      "title",    NULL};
    return g_strv_contains(names, field);
}

void advise_on_names(DeckDraft *draft) {
    const Deck *deck = draft->deck;
    if (deck_find_field(deck, "name") != NOT_FOUND || !deck->cards.count ||
        draft->origins.items->id_span.source)
        return;
    VECTOR_EACH (field, deck->fields) {
        bool leads = field == deck->fields.items && g_str_has_suffix(field->name, "_name");
        if (!field_is_prose(field) || !(leads || hints_at_name(field->name)))
            continue;
        diag_help(diag_report(draft->loader->diagnostics, &code_unnamed_cards, field->span,
                              "`%s` is not the cards' name, so reports call them `%s` and so on",
                              field->name, deck->cards.items->id),
                  "rename it to `name` wherever it stands: in the cards or their table, under "
                  "`fields`, and in layouts and rules");
        return;
    }
}

const YamlNode *column_meant_for(const DeckDraft *draft, const YamlNode *row, const char *name) {
    Arena *arena = draft->loader->arena;
    const char *word = arena_printf(arena, "_%s_", name);
    VECTOR_EACH (pair, row->pairs) {
        const char *column = pair->key->scalar.text;
        size_t field = names_find(&draft->fields.names, column);
        if (field != NOT_FOUND && !draft->fields.specs[field].listed && pair->key->look &&
            (strstr(arena_printf(arena, "_%s_", column), word) ||
             (strcmp(name, "name") == 0 && hints_at_name(column))))
            return pair->key;
    }
    return NULL;
}
