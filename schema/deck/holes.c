/* Holes in the cards' own values. Cards also use braces as plain signs, as in `{T}: add {2}`, so
 * each hole is judged by whether it names anything. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/deck/cell_styles.h"
#include "schema/deck/draft.h"

#include <glib.h>
#include <string.h>

enum {
    LONGEST_NAME = 128,
    SHORTEST_SLIP = 3, /* shorter names between braces are symbols, such as {T} */
    MOST_JUDGED = 200,
    WORK_A_HOLE = 8, /* counted as text, so that holes which give nothing are bounded too */
};

bool draft_spend_text(DeckDraft *draft, size_t bytes, Span span) {
    draft->totals->text_bytes += bytes;
    if (draft->totals->text_bytes > MAX_DECK_TEXT_BYTES && !draft->totals->refused) {
        diag_report(draft->loader->diagnostics, &code_input_limit, span,
                    "the cards hold more than the limit of %d MB of text",
                    MAX_DECK_TEXT_BYTES / MEGABYTE);
        draft->totals->refused = true;
    }
    return !draft->totals->refused;
}

/* The `}` that closes the hole opened at `at`, or NULL. */
static const char *hole_end(const char *at) {
    at += 1 + strcspn(at + 1, "{}");
    return *at == '}' ? at : NULL;
}

static bool is_known(const DeckDraft *draft, const char *name, Holes holes) {
    if (names_find(&draft->option_names, name) != NOT_FOUND)
        return true;
    return holes != HOLES_OPTIONS &&
           (names_find(&draft->fields.names, name) != NOT_FOUND || strcmp(name, "id") == 0 ||
            names_find(&draft->lookup_names, name) != NOT_FOUND || strcmp(name, "count") == 0);
}

static bool names_something(const DeckDraft *draft, const char *at, const char *end, Holes holes) {
    while (holes != HOLES_ALL && at < end) {
        char name[LONGEST_NAME] = "";
        size_t length = scalar_name_length(at);
        memcpy(name, at, length < sizeof name ? length : 0);
        if (*name && is_known(draft, name, holes))
            return true;
        at = length ? at + length : g_utf8_next_char(at);
    }
    return holes == HOLES_ALL;
}

bool holes_would_fill(const DeckDraft *draft, const char *text) {
    return names_something(draft, text, text + strlen(text), HOLES_KNOWN);
}

/* Whether the braces from `at` to `end` are one of the deck's keywords, and so never a hole. */
static bool is_symbol(const DeckDraft *draft, const char *at, const char *end) {
    char symbol[LONGEST_NAME] = "";
    size_t length = (size_t)(end + 1 - at);
    if (!draft->symbols.texts.count || length >= sizeof symbol)
        return false;
    return names_find(&draft->symbols, memcpy(symbol, at, length)) != NOT_FOUND;
}

static bool has_live_hole(const DeckDraft *draft, const char *text, Holes holes) {
    for (const char *at = text; (at = strchr(at, '{')); at++) {
        const char *end = hole_end(at);
        if (end && !is_symbol(draft, at, end) && names_something(draft, at + 1, end, holes))
            return true;
    }
    return false;
}

/* Most holes are just a field's name, which needs no formula to be compiled and run. */
static bool write_field(DeckDraft *draft, const Card *card, const char *name, bool with_labels,
                        const char *after, Buffer *out) {
    size_t index = names_find(&draft->fields.names, name);
    if (index == NOT_FOUND || draft->deck->fields.items[index].is_rule)
        return false;
    Datum value = card->values[index];
    const Labels *labels = with_labels ? &draft->deck->fields.items[index].labels : NULL;
    size_t members = datum_has_items(value) ? value.count : value.kind != DATUM_NONE;
    draft->totals->text_bytes += labels ? members * (labels->count / WORK_A_HOLE) : 0;
    const char *before =
        buffer_text(out) + (out->length > LONGEST_NAME ? out->length - LONGEST_NAME : 0);
    card_write_value(out, draft->deck, card, with_labels ? &draft->deck->fields.items[index] : NULL,
                     value, before, after);
    return true;
}

/* Cards are still to come, so a formula must not take the ids and values so far for all there are.
 */
static const Deck *deck_without_cards(Arena *arena, const Deck *deck) {
    Deck *bare = arena_copy(arena, deck, sizeof *deck);
    bare->cards.count = 0;
    bare->fields.items = arena_copy(arena, deck->fields.items, deck->fields.count * sizeof(Field));
    VECTOR_EACH (field, bare->fields)
        if (!field->closed && field->shape != FIELD_SET)
            field->values = (Data){0};
    return bare;
}

static bool write_formula(DeckDraft *draft, const Card *card, const Snippet *hole, bool with_labels,
                          Buffer *out) {
    Loader *loader = draft->loader;
    if (!draft->formulas)
        draft->formulas =
            formulas_new(loader->arena, deck_without_cards(loader->arena, draft->deck),
                         &draft->options, loader->diagnostics);
    size_t index =
        names_add(&draft->hole_texts, arena_printf(out->arena, "%d%s", with_labels, hole->text));
    if (index == draft->hole_formulas.count) {
        if (names_add_new(&draft->different_holes, hole->text) &&
            draft->totals->different_holes++ == MAX_HOLE_FORMULAS && !draft->totals->refused) {
            diag_report(loader->diagnostics, &code_input_limit, hole->span,
                        "the cards' holes hold more than the limit of %d different formulas",
                        MAX_HOLE_FORMULAS);
            draft->totals->refused = true;
        }
        Snippet kept = {arena_strdup(loader->arena, hole->text), hole->span, hole->offsets};
        VECTOR_PUSH(loader->arena, draft->hole_formulas,
                    formula_parse(draft->formulas, arena_copy(loader->arena, &kept, sizeof kept),
                                  with_labels ? FORMULA_TEXT : FORMULA_PLAIN_TEXT));
    }
    Formula **formula = &draft->hole_formulas.items[index];
    Datum result;
    if (*formula && formula_run(*formula, card, NULL, 0, out->arena, &result))
        buffer_add(out, result.text);
    else
        *formula = NULL; /* one message is enough */
    return *formula != NULL;
}

static Diagnostic *report_unfilled(const DeckDraft *draft, const Snippet *inside) {
    return diag_report(draft->loader->diagnostics, &code_unfilled_hole, inside->span,
                       "`%s` is no field, so these braces stay as they are", inside->text);
}

static void warn_unfilled(const DeckDraft *draft, const Snippet *inside) {
    if (scalar_name_length(inside->text))
        DIAG_CHOICES(report_unfilled(draft, inside), inside, draft->deck->fields);
}

static bool write_hole(DeckDraft *draft, const Card *card, const Snippet *hole, Holes holes,
                       bool with_labels, const char *after, Buffer *out) {
    size_t length = strlen(hole->text);
    Snippet inside = snippet_trimmed(out->arena, hole, 1, length - 1);
    const char *end = hole->text + length - 1;
    bool symbol = is_symbol(draft, hole->text, end);
    if (symbol || !names_something(draft, hole->text + 1, end, holes)) {
        if (holes == HOLES_WANTED && !symbol && !draft->has_symbol_pattern &&
            !yaml_find(draft->icons, hole->text))
            warn_unfilled(draft, &inside);
        buffer_add(out, hole->text);
        return true;
    }
    return write_field(draft, card, inside.text, with_labels, after, out) ||
           write_formula(draft, card, hole, with_labels, out);
}

/* Braces that name nothing are plain text, but those that nearly name something are likely a slip.
 */
static void mention_near_names(DeckDraft *draft, const Snippet *text) {
    Arena *arena = draft->loader->arena;
    for (const char *at = text->text; (at = strchr(at, '{')); at++) {
        size_t length = scalar_name_length(at + 1), start = (size_t)(at + 1 - text->text);
        if (length < SHORTEST_SLIP || at[1 + length] != '}' || (at > text->text && at[-1] == '{') ||
            draft->plain_braces.texts.count == MOST_JUDGED || draft->has_symbol_pattern ||
            is_symbol(draft, at, at + 1 + length) ||
            names_something(draft, at + 1, at + 1 + length, HOLES_KNOWN))
            continue;
        char name[LONGEST_NAME] = "";
        memcpy(name, at, length + 2 < sizeof name ? length + 2 : 0);
        if (yaml_find(draft->icons, name) || !names_add_new(&draft->plain_braces, name))
            continue;
        Snippet inside = snippet_trimmed(arena, text, start, start + length);
        Suggestion nearest = {.typed = inside.text};
        VECTOR_EACH (field, draft->fields.names.texts)
            suggestion_offer(&nearest, *field);
        VECTOR_EACH (option, draft->option_names.texts)
            suggestion_offer(&nearest, *option);
        Diagnostic *slip = nearest.best ? report_unfilled(draft, &inside) : NULL;
        if (slip)
            diag_suggest(slip, inside.span, &nearest)->severity = SEVERITY_NOTE;
    }
}

static const char *fill(DeckDraft *draft, const Card *card, const Snippet *text, Holes holes,
                        bool with_labels, StyleFollower *styles) {
    if (holes == HOLES_KNOWN)
        mention_near_names(draft, text);
    if (holes == HOLES_NONE || !strpbrk(text->text, "{}") ||
        (holes < HOLES_WANTED && !has_live_hole(draft, text->text, holes)))
        return text->text;
    Buffer out = {.arena = arena_new()};
    bool sound = true;
    for (const char *at = text->text; sound && *at;) {
        size_t before = out.length, work = 0, plain = strcspn(at, "{}");
        const char *end = *at == '{' ? hole_end(at) : NULL;
        if (end) {
            Snippet hole = snippet_trimmed(out.arena, text, (size_t)(at - text->text),
                                           (size_t)(end + 1 - text->text));
            sound = write_hole(draft, card, &hole, holes, with_labels, end + 1, &out);
            work = WORK_A_HOLE + (size_t)(end - at);
            at = end + 1;
        } else {
            buffer_append(&out, at, plain ? plain : 1);
            at += plain ? plain : at[1] == *at ? 2 : 1;
        }
        styles_pass(styles, (size_t)(at - text->text), out.length, plain > 0);
        sound = draft_spend_text(draft, out.length - before + work, text->span) && sound;
    }
    const char *filled = sound ? arena_strdup(draft->loader->arena, buffer_text(&out)) : NULL;
    arena_free(out.arena);
    return filled;
}

const char *holes_fill(DeckDraft *draft, const Card *card, const Snippet *text, Holes holes,
                       bool with_labels) {
    return fill(draft, card, text, holes, with_labels, &(StyleFollower){0});
}

/* The styles of the text as it was written stay too, since it may be filled again. */
static void fill_field(DeckDraft *draft, Card *card, size_t field, Holes holes, bool with_labels) {
    Arena *arena = draft->loader->arena;
    const Snippet *written = &card->snippets[field];
    StyleFollower styles = styles_follow(arena, card_styles_of(card, written->text));
    styles.made.text = fill(draft, card, written, holes, with_labels, &styles);
    if (!styles.made.text || styles.made.text == written->text)
        return;
    card->values[field] = datum_text(styles.made.text);
    if (styles.old)
        card_replace_styles(arena, card, NULL, &styles.made);
}

static void empty_field(DeckDraft *draft, Card *card, size_t field) {
    Datum filled = card->values[field];
    card->values[field] = datum_text(card->snippets[field].text);
    if (filled.kind == DATUM_TEXT && filled.text != card->values[field].text)
        card_replace_styles(draft->loader->arena, card, filled.text, NULL);
}

void holes_mark(DeckDraft *draft, size_t index, size_t field, Holes holes) {
    CardOrigin *origin = &draft->origins.items[index];
    if (!origin->holes && holes != HOLES_NONE)
        origin->holes = ARENA_ARRAY(draft->loader->arena, Holes, draft->deck->fields.count);
    if (origin->holes)
        origin->holes[field] = holes;
}

void holes_fill_card(DeckDraft *draft, size_t index, bool with_labels) {
    const Holes *holes = draft->origins.items[index].holes;
    Card *card = &draft->deck->cards.items[index];
    size_t count = holes ? draft->deck->fields.count : 0;
    for (size_t field = 0; field < count; field++)
        if (holes[field] != HOLES_NONE)
            empty_field(draft, card, field);
    /* The name goes first, since other texts often speak of it. */
    size_t name = names_find(&draft->fields.names, "name");
    for (int turn = 0; turn < 2; turn++)
        for (size_t field = 0; field < count; field++)
            if (holes[field] != HOLES_NONE && (field == name) == (turn == 0))
                fill_field(draft, card, field, holes[field], with_labels);
}
