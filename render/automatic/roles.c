#include "render/automatic/roles.h"

#include "schema/layout/colour.h"

#include <glib.h>
#include <string.h>

enum { LONGEST_TITLE = 40, LONGEST_WORD = 24, MOST_KINDS = 12, MOST_FIGURES = 4 };

static const char *const title_names[] = {"name", "title", "card", "card_name", NULL};
static const char *const kind_names[] = {"suit", "suits", "colour", "color", "kind", "type", NULL};
static const char *const number_names[] = {"rank", "value", "cost", "number", NULL};
static const char *const prose_names[] = {"text",        "rule",    "rules",  "effect", "ability",
                                          "description", "flavour", "flavor", NULL};

/* Also of kinds that cannot be read: one such must get a message, not turn its column into text. */
static bool is_picture_name(const char *text) {
    static const char *const endings[] = {".svg", ".png", ".jpg",  ".jpeg", ".webp", ".gif",
                                          ".bmp", ".tif", ".tiff", ".avif", ".heic", ".psd"};
    const char *ending = strrchr(text, '.');
    if (ending && g_ascii_strncasecmp(ending, ".svg#", 5) == 0)
        ending = ".svg";
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (g_ascii_strcasecmp(ending, endings[i]) == 0)
            return !strstr(text, "://");
    return false;
}

static bool is_colour_code(const char *text) {
    Colour colour;
    return text[0] == '#' && colour_parse(text, &colour);
}

static bool is_short(const char *text) {
    return g_utf8_strlen(text, -1) <= LONGEST_WORD;
}

static bool is_title_like(const char *text) {
    return g_utf8_strlen(text, -1) <= LONGEST_TITLE && !g_str_has_suffix(text, ".") &&
           !g_str_has_suffix(text, "?");
}

/* Whether the field holds texts, and only such as pass the test. */
static bool all_texts(const Field *field, bool (*test)(const char *)) {
    if (field->kind != DATUM_TEXT || field->values.count == 0)
        return false;
    VECTOR_EACH (value, field->values)
        if (*value->text && !test(value->text))
            return false;
    return true;
}

static bool could_be(Role role, const Deck *deck, const Field *field, bool by_name) {
    bool single = field->shape == FIELD_SINGLE;
    size_t values = field->values.count;
    switch (role) {
    case ROLE_PICTURE:
        return single && all_texts(field, is_picture_name);
    case ROLE_COLOUR:
        return single && all_texts(field, is_colour_code);
    case ROLE_TITLE:
        return single && (by_name ? field->kind == DATUM_TEXT
                                  : !field->closed && all_texts(field, is_title_like) &&
                                        2 * values > deck->cards.count &&
                                        !g_strv_contains(kind_names, field->name) &&
                                        !g_strv_contains(prose_names, field->name));
    case ROLE_KIND:
        return all_texts(field, is_short) &&
               (by_name || (values <= MOST_KINDS && (field->closed || values < deck->cards.count) &&
                            !g_strv_contains(prose_names, field->name)));
    default:
        return single && field->kind == DATUM_NUMBER &&
               (by_name || role == ROLE_FIGURE || !field->on_back);
    }
}

/* Gives the role to the first free field that suits it, preferring one with a telling name. */
static void cast(Role *roles, const Deck *deck, Role role, const char *const *names) {
    for (int by_name = names != NULL; by_name >= 0; by_name--)
        for (size_t i = 0; i < deck->fields.count; i++) {
            const Field *field = &deck->fields.items[i];
            if (roles[i] == ROLE_DETAIL && (!by_name || g_strv_contains(names, field->name)) &&
                could_be(role, deck, field, by_name)) {
                roles[i] = role;
                return;
            }
        }
}

const Role *roles_of(Arena *arena, const Deck *deck) {
    Role *roles = ARENA_ARRAY(arena, Role, deck->fields.count);
    for (size_t i = 0; i < deck->fields.count; i++)
        roles[i] = field_is_printed(&deck->fields.items[i]) ? ROLE_DETAIL : ROLE_NONE;
    cast(roles, deck, ROLE_PICTURE, NULL);
    cast(roles, deck, ROLE_COLOUR, NULL);
    cast(roles, deck, ROLE_TITLE, title_names);
    cast(roles, deck, ROLE_KIND, kind_names);
    cast(roles, deck, ROLE_NUMBER, number_names);
    for (int i = 0; i < MOST_FIGURES; i++)
        cast(roles, deck, ROLE_FIGURE, NULL);
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (roles[i] == ROLE_DETAIL && field->kind == DATUM_TEXT && field->shape == FIELD_SINGLE &&
            (g_strv_contains(prose_names, field->name) || !all_texts(field, is_short)))
            roles[i] = ROLE_PROSE;
    }
    return roles;
}
