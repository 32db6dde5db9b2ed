#include "schema/deck/deck_file.h"

#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/deck/includes.h"
#include "schema/layout/keywords.h"
#include "schema/layout/text_styles.h"
#include "schema/library/top_keys.h"
#include "schema/table/table_sources.h"

#include <string.h>

static void read_lookup(DeckDraft *draft, const YamlPair *written) {
    Arena *arena = draft->loader->arena;
    Diagnostics *diagnostics = draft->loader->diagnostics;
    read_name(diagnostics, written->key, "a table");
    Lookup lookup = {.name = written->key->scalar.text, .span = written->key->span};
    const YamlNode *map = read_map(diagnostics, written->value, "a table");
    bool numbers = true, truths = true;
    VECTOR_EACH (pair, map->pairs) {
        const YamlNode *value = pair->value;
        int64_t number;
        if (!read_shape(diagnostics, value, KEY_SCALAR, "a table's value"))
            continue;
        numbers &= value->plain && scalar_number(value->scalar.text, &number) == NUMBER_PLAIN;
        truths &= yaml_is_word(value, "true") || yaml_is_word(value, "false");
        VECTOR_PUSH(arena, lookup.keys, pair->key->scalar.text);
        VECTOR_PUSH(arena, lookup.values, datum_text(value->scalar.text));
    }
    if (numbers || truths)
        VECTOR_EACH (value, lookup.values)
            *value = scalar_datum(value->text);
    names_add(&draft->lookup_names, lookup.name);
    VECTOR_PUSH(arena, draft->deck->lookups, lookup);
}

static void read_lookups(DeckDraft *draft, const YamlNode *tables) {
    if (tables && tables->pairs.count > MAX_DECK_TABLES)
        diag_report(draft->loader->diagnostics, &code_input_limit, tables->span,
                    "the deck has more than the limit of %d tables", MAX_DECK_TABLES);
    else if (tables)
        VECTOR_EACH (pair, tables->pairs)
            read_lookup(draft, pair);
}

static void read_back_shows(DeckDraft *draft, const YamlNode *list) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    for (size_t i = 0; i < yaml_count(list); i++) {
        Snippet name;
        if (!read_snippet(diagnostics, yaml_item(list, i), &name))
            continue;
        size_t field = fields_find(&draft->fields, name.text);
        if (field != NOT_FOUND)
            draft->deck->fields.items[field].on_back = true;
        else
            DIAG_CHOICES(diag_report(diagnostics, &code_unknown_field, name.span,
                                     "the deck has no field `%s`", name.text),
                         &name, draft->deck->fields);
    }
}

/* Faults in `keywords` are for the layout to report. */
static void list_symbols(DeckDraft *draft, const YamlNode *keywords) {
    VECTOR_EACH (pair, read_map(NULL, keywords, "`keywords`")->pairs)
        if (*pair->key->scalar.text == '{')
            names_add(&draft->symbols, pair->key->scalar.text);
}

static DeckDraft *draft_new(Loader *loader, const Settings *options, DraftTotals *totals) {
    Arena *arena = loader->arena;
    DeckDraft *draft = ARENA_NEW(arena, DeckDraft);
    *draft = (DeckDraft){.loader = loader,
                         .totals = totals,
                         .deck = ARENA_NEW(arena, Deck),
                         .options = *options,
                         .options_read = ARENA_ARRAY(arena, bool, options->count),
                         .option_names = {.arena = arena},
                         .lookup_names = {.arena = arena},
                         .hole_texts = {.arena = arena},
                         .plain_braces = {.arena = arena},
                         .symbols = {.arena = arena},
                         .different_holes = {.arena = arena}};
    VECTOR_EACH (option, *options)
        names_add(&draft->option_names, option->name);
    fields_begin(&draft->fields, loader, draft->deck);
    return draft;
}

static bool gather_own_cards(DeckDraft *draft, const Project *project, const YamlNode *root,
                             Span wanted_at, CardEntries *entries) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    size_t errors = diagnostics->error_reports;
    const YamlNode *cards = yaml_get(project->yaml->deck, "cards");
    if (!root) {
        draft_gather_table(draft, project->deck_path, wanted_at, &draft->fields.names, entries);
        bare_table_keep_ids(draft, entries);
    } else if (cards) {
        draft_gather(draft, cards, &draft->fields.names, entries);
    } else {
        keys_require(diagnostics, project->yaml->deck, "cards", "a deck");
    }
    if (!entries->count && diagnostics->error_reports == errors && (cards || !root))
        diag_help(diag_report(diagnostics, &code_missing_key, cards ? cards->span : wanted_at,
                              "`%s` has no cards", project->deck_path),
                  "list them under `cards`, or in rows under a table's header");
    return entries->count && !draft->totals->refused;
}

DeckDraft *deck_file_open(Loader *loader, Project *project, const char *path, const YamlNode *root,
                          Span wanted_at, DraftTotals *totals) {
    if (root && !yaml_is_blank(root) && !read_shape(loader->diagnostics, root, KEY_MAP, "a deck"))
        return NULL;
    DeckDraft *draft = draft_new(loader, &project->options, totals);
    Deck *deck = draft->deck;
    const YamlNode *keys = keys_read(loader->arena, loader->diagnostics, root, deck_keys, "a deck");
    table_sources_read(loader, keys);
    keys = loader->only_sources ? NULL : includes_merge(loader, path, keys);
    if (!keys)
        return NULL;
    const YamlNode *name = yaml_get(keys, "deck");
    project->deck = deck;
    project->yaml->deck = keys;
    project->deck_path = path;
    project->deck_is_table = !root;
    project->deck_folder = path_folder(loader->arena, path);
    deck->name = yaml_is_blank(name) ? path_stem(loader->arena, path) : name->scalar.text;
    draft->icons = yaml_get(keys, "icons");
    list_symbols(draft, yaml_get(keys, "keywords"));
    draft->has_symbol_pattern = keywords_seek_braces(yaml_get(keys, "keywords"));
    draft->styles = text_style_names(loader->arena, yaml_get(keys, "styles"));
    read_lookups(draft, yaml_get(keys, "tables"));
    fields_declare(&draft->fields, yaml_get(keys, "fields"));
    if (!gather_own_cards(draft, project, root, wanted_at, &draft->entries))
        return NULL;
    const Source *source = root ? root->span.source : draft->entries.items->header.source;
    deck->span = name ? name->span : (Span){source, 0, 0};
    return draft;
}

void deck_file_make_cards(DeckDraft *draft, const Project *project) {
    fields_settle(&draft->fields);
    read_back_shows(draft, yaml_get(project->yaml->deck, "back_shows"));
    draft_add_cards(draft, &draft->entries, false);
}

void deck_file_finish(DeckDraft *draft) {
    for (size_t i = 0; i < draft->deck->cards.count; i++)
        holes_fill_card(draft, i, true);
    draft_settle_values(draft);
    draft_settle_audiences(draft);
    draft_note_formulas(draft, draft->formulas);
}
