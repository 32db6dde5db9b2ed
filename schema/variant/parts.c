/* `deck` and `pieces`: which files the box is made of. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <string.h>

const char *part_key_of_path(Arena *arena, const char *path) {
    char *tidy = g_strdelimit(arena_strdup(arena, path), "\\", '/');
    for (size_t length = strlen(tidy); length > 1 && tidy[length - 1] == '/'; length--)
        tidy[length - 1] = '\0';
    return path_stem(arena, tidy);
}

static Snippet key_of(Arena *arena, const YamlNode *path) {
    return (Snippet){part_key_of_path(arena, path->scalar.text), path->span, NULL};
}

bool read_key_name(Diagnostics *diagnostics, const YamlNode *key, const char *what) {
    const char *at = key->scalar.text;
    while (g_unichar_isalnum(g_utf8_get_char(at)) || g_unichar_ismark(g_utf8_get_char(at)) ||
           scalar_is_among(*at, "_-' "))
        at = g_utf8_next_char(at);
    if (*at)
        diag_help(diag_report(diagnostics, &code_bad_name, key->span,
                              "`%s` cannot be the name of %s", key->scalar.text, what),
                  "use letters, digits, `-` and `_`");
    return !*at;
}

static bool is_path(const Statement *statement) {
    return statement->value->kind == YAML_SCALAR;
}

/* A single path replaces all the decks before it, and then counts as a map of one. */
static Statements deck_maps(const VariantDraft *draft, const Statements *statements) {
    Statements maps = {0};
    VECTOR_EACH (statement, *statements) {
        Statement map = *statement;
        if (is_path(statement)) {
            maps.count = 0;
            if (yaml_is_blank(map.value) || yaml_is_word(map.value, "remove"))
                continue;
            YamlNode *single = yaml_new(draft->arena, YAML_MAP, map.value->span);
            VECTOR_PUSH(
                draft->arena, single->pairs,
                (YamlPair){yaml_scalar(draft->arena, key_of(draft->arena, map.value)), map.value});
            map.value = single;
        }
        VECTOR_PUSH(draft->arena, maps, map);
    }
    return maps;
}

const YamlNode *single_deck_seen_by(const VariantDraft *draft, size_t layer) {
    const YamlNode *path = NULL;
    Statements statements = merge_statements(&draft->merger, "deck");
    VECTOR_EACH (statement, statements)
        if (merge_sees(&draft->merger, layer, statement->layer))
            path = is_path(statement) ? statement->value : NULL;
    return path ? yaml_scalar(draft->arena, key_of(draft->arena, path)) : NULL;
}

static bool is_new_key(const VariantDraft *draft, const YamlNode *key) {
    VECTOR_EACH (part, draft->parts)
        if (strcmp(part->key.text, key->scalar.text) == 0) {
            diag_note(diag_help(diag_report(draft->diagnostics, &code_duplicate_key, key->span,
                                            "`%s` names both a deck and a piece", key->scalar.text),
                                "rename one of them"),
                      part->key.span, "this is the deck");
            return false;
        }
    return true;
}

static bool is_sound(const VariantDraft *draft, const Statement *part, const char *what) {
    bool named_by_path = span_equal(part->key->span, part->value->span);
    if (!(named_by_path || read_key_name(draft->diagnostics, part->key, what)) ||
        !is_new_key(draft, part->key))
        return false;
    if (is_path(part) && *part->value->scalar.text)
        return true;
    diag_help(diag_report(draft->diagnostics, &code_wrong_shape, part->key->span,
                          "`%s` needs the path of a deck or a table", part->key->scalar.text),
              "write `%s: %s.yaml`, and put its cards in that file", part->key->scalar.text,
              part->key->scalar.text);
    return false;
}

/* False after an error. */
static bool add_parts(VariantDraft *draft, const Statements *maps, bool pieces) {
    EntryKind kind = {.one = pieces ? "a piece" : "a deck"};
    Entries entries = merge_entries(&draft->merger, maps, &kind);
    bool sound = true;
    VECTOR_EACH (entry, entries.live) {
        const Statement *last = entry_last(entry);
        if (draft->parts.count == MAX_BOX_PARTS) {
            diag_help(diag_report(draft->diagnostics, &code_input_limit, last->key->span,
                                  "the box has more than the limit of %d decks and pieces",
                                  MAX_BOX_PARTS),
                      "put cards of one size and layout in one file");
            return false;
        }
        if (is_sound(draft, last, kind.one))
            VECTOR_PUSH(draft->arena, draft->parts,
                        (PartEntry){last->key->scalar, last->value, pieces});
        else
            sound = false;
    }
    return sound;
}

static bool read_decks(VariantDraft *draft, const Statements *statements) {
    const Statement *last = statements->count ? &statements->items[statements->count - 1] : NULL;
    if (!last || is_path(last)) {
        draft->deck = merge_last(&draft->merger, "deck");
        if (draft->deck)
            VECTOR_PUSH(
                draft->arena, draft->parts,
                (PartEntry){key_of(draft->arena, draft->deck->value), draft->deck->value, false});
        return draft->deck != NULL;
    }
    draft->deck = last;
    draft->decks_have_keys = true;
    Statements maps = deck_maps(draft, statements);
    bool sound = add_parts(draft, &maps, false);
    if (sound && !draft->parts.count && !merge_is_full(&draft->merger))
        diag_help(diag_report(draft->diagnostics, &code_missing_key, last->key->span,
                              "this leaves the game without a deck"),
                  "name at least one, as in `deck: {main: deck.yaml}`");
    return sound && draft->parts.count;
}

void read_parts(VariantDraft *draft) {
    Statements decks = merge_statements(&draft->merger, "deck");
    Statements pieces = merge_statements(&draft->merger, "pieces");
    bool sound = read_decks(draft, &decks);
    if (!add_parts(draft, &pieces, true) || !sound)
        draft->parts.count = 0;
    draft->names_parts = pieces.count > 0;
    VECTOR_EACH (statement, decks) {
        draft->names_parts |= !is_path(statement);
        draft->parts_layer = statement->layer;
    }
    VECTOR_EACH (statement, pieces)
        draft->parts_layer = MAX(draft->parts_layer, statement->layer);
}
