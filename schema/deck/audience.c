/* Which fields may not be meant for players' eyes: a designer's notes, and code that is not
 * declared as a rule. */
#include "schema/base/scalar.h"
#include "schema/deck/draft.h"

#include <glib.h>
#include <string.h>

static bool is_named_as_notes(const char *name) {
    static const char NOTES[] = "(^|_)(notes|comments?|to_?dos?|remarks|changelog|internal|private|"
                                "(design|designer|designer_s|designers|dev|playtest)_note)(_|$)";
    return g_regex_match_simple(NOTES, name, G_REGEX_CASELESS, 0);
}

static bool holds_sentences(const Field *field) {
    if (!field_is_prose(field) || is_named_as_notes(field->name))
        return false;
    VECTOR_EACH (value, field->values)
        if (strchr(value->text, ' ') && g_str_has_suffix(value->text, "."))
            return true;
    return false;
}

/* Most of its cells are code, and another field has words on every card where it is not. With no
 * such field, even `draw(2)` is what players are meant to read. */
static bool holds_code(const Deck *deck, size_t index) {
    static const char CODE[] = "^([a-z_][\\w.\\[\\]]*(\\(.*\\)$| *[-+*]?= )|(if|for) .*:( |$))";
    const char *name = deck->fields.items[index].name;
    if (strcmp(name, "effect") != 0 && strcmp(name, "script") != 0 &&
        !g_str_has_prefix(name, "on_"))
        return false;
    size_t words = 0, filled = 0, coded = 0;
    while (words < deck->fields.count &&
           (words == index || !holds_sentences(&deck->fields.items[words])))
        words++;
    if (words == deck->fields.count)
        return false;
    g_autoptr(GRegex) code = g_regex_new(CODE, G_REGEX_MULTILINE, 0, NULL);
    VECTOR_EACH (card, deck->cards) {
        if (card->values[index].kind != DATUM_TEXT)
            continue;
        filled++;
        if (g_regex_match(code, card->values[index].text, G_REGEX_MATCH_ANCHORED, NULL))
            coded++;
        else if (card->values[words].kind != DATUM_TEXT)
            return false;
    }
    return 2 * coded > filled;
}

/* `{notes}` in a layout shows that they are meant to be read. */
static bool layout_prints(const DeckDraft *draft, const Field *field) {
    const Source *source = draft->deck->span.source;
    return source && strstr(source->text, arena_printf(draft->loader->arena, "{%s}", field->name));
}

void draft_settle_audiences(DeckDraft *draft) {
    for (size_t i = 0; i < draft->deck->fields.count; i++) {
        const FieldSpec *spec = &draft->fields.specs[i];
        Field *field = spec->field;
        if (field->on_back)
            field->audience = AUDIENCE_PLAYERS;
        else if (spec->states_audience)
            continue;
        else if (field->heading &&
                 strstr(scalar_folded(draft->loader->arena, field->heading), "(private)"))
            field->audience = AUDIENCE_DESIGNER;
        else if (field_is_prose(field) && field->values.count && is_named_as_notes(field->name) &&
                 !layout_prints(draft, field))
            field->audience = AUDIENCE_DOUBTFUL;
        else if (field_is_prose(field) && field->values.count && !spec->declared &&
                 holds_code(draft->deck, i))
            field->audience = AUDIENCE_MACHINE;
    }
}
