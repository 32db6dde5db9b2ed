/* What a table's cell prints as, where that is not just its value. */
#include "schema/base/codes.h"
#include "schema/base/scalar.h"
#include "schema/deck/cell_styles.h"
#include "schema/deck/draft.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

/* `+2` and `007` are numbers, and are printed as typed. `3.0` is only how some programs write 3. */
static const char *look_of_number(const YamlNode *cell) {
    if (cell->look)
        return cell->look;
    NumberForm form = scalar_number(cell->scalar.text, &(int64_t){0});
    return form == NUMBER_SIGNED || form == NUMBER_PADDED ? cell->scalar.text : NULL;
}

/* When a house rule makes 3 of `+2` or `2 VP`, that is `+3` or `3 VP`. */
static const char *look_like(Arena *arena, const char *look, Datum old, Datum value) {
    if (datum_equal(old, value))
        return look;
    const char *digits = look + strcspn(look, G_CSET_DIGITS);
    size_t length = strspn(digits, G_CSET_DIGITS);
    if (value.kind != DATUM_NUMBER || old.number <= 0 || value.number <= 0 ||
        g_ascii_strtoll(digits, NULL, 10) != old.number)
        return NULL;
    return arena_printf(arena, "%.*s%0*" PRId64 "%s", (int)(digits - look), look,
                        *digits == '0' ? (int)length : 0, value.number, digits + length);
}

void looks_keep(DeckDraft *draft, Card *card, size_t field, Datum old, const YamlNode *node) {
    Arena *arena = draft->loader->arena;
    const char *look = card->looks ? card->looks[field] : NULL;
    if (node->cell && card->values[field].kind == DATUM_NUMBER)
        look = look_of_number(node);
    else if (look)
        look = look_like(arena, look, old, card->values[field]);
    if (look && !card->looks)
        card->looks = ARENA_ARRAY(arena, const char *, draft->deck->fields.count);
    if (card->looks)
        card->looks[field] = look;
    card_replace_styles(arena, card, old.kind == DATUM_TEXT ? old.text : NULL,
                        field_is_prose(draft->fields.specs[field].field) ? node->styled : NULL);
}

/* Not in a path from Windows, such as `art\newt.png`. */
static bool has_written_break(const char *text) {
    for (const char *at = text; (at = strchr(at, '\\')); at++)
        if (at[1] != 'n' && g_ascii_isalnum(at[1]))
            return false;
    return strstr(text, "\\n") &&
           !g_regex_match_simple("\\.[a-z]{3,4}$", text, G_REGEX_CASELESS, 0);
}

static const char *with_breaks(Arena *arena, const char *text, StyleFollower *styles) {
    Buffer out = {.arena = arena};
    for (const char *at = text; *at;) {
        bool breaks = at[0] == '\\' && at[1] == 'n';
        buffer_append(&out, breaks ? "\n" : at, 1);
        at += 1 + breaks;
        styles_pass(styles, (size_t)(at - text), out.length, !breaks);
    }
    return styles->made.text = buffer_text(&out);
}

const YamlNode *looks_as_text(DeckDraft *draft, const YamlNode *cell) {
    Arena *arena = draft->loader->arena;
    const char *text = cell->look ? cell->look : cell->scalar.text;
    const StyledCell *styled = NULL;
    if (has_written_break(text)) {
        StyleFollower styles = styles_follow(arena, cell->styled);
        text = with_breaks(arena, text, &styles);
        styled = cell->styled ? arena_copy(arena, &styles.made, sizeof styles.made) : NULL;
        if (!draft->told_of_breaks)
            diag_help(diag_report(draft->loader->diagnostics, &code_table_reading, cell->span,
                                  "`\\n` is read as a line break, here and in any other cell"),
                      "a line break in the cell itself does the same: Alt+Enter, or Ctrl+Enter");
        draft->told_of_breaks = true;
    }
    if (text == cell->scalar.text)
        return cell;
    YamlNode *shown = yaml_scalar(arena, (Snippet){text, cell->span, NULL});
    shown->cell = true;
    shown->styled = styled;
    return shown;
}
