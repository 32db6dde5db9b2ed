/* From entries to cards: tables, `each`, values, defaults and counts. */
#include "core/cards/style_tags.h"
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/deck/draft.h"
#include "schema/table/table.h"

#include <glib.h>
#include <string.h>

/* `id` and `count` are kept after the fields. */
enum { COLUMN_ID = MAX_DECK_FIELDS, COLUMN_COUNT, COLUMNS };

enum { BYTES_A_MEMBER = 32 }; /* what one of a set or a list counts as, besides its text */

/* One key of `each`. */
typedef struct EachAxis {
    size_t column;
    const YamlNode *written;
    const Data *values; /* for `all`; otherwise a range from `low`, or the written list */
    bool ranged;
    int64_t low;
    size_t count;
} EachAxis;

typedef struct Recipe {
    const CardEntry *entry;
    const YamlNode *columns[COLUMNS];
    EachAxis axes[COLUMNS];
    size_t axis_count;
} Recipe;

void draft_gather_table(DeckDraft *draft, const char *path, Span wanted_at, const Names *known,
                        CardEntries *entries) {
    const YamlNode *table = table_read(draft->loader, path, wanted_at, known);
    draft->totals->refused |= !table;
    for (size_t i = 0; table && i < table->items.count; i++)
        VECTOR_PUSH(draft->loader->arena, *entries, (CardEntry){yaml_item(table, i), table->span});
}

void draft_gather(DeckDraft *draft, const YamlNode *node, const Names *known,
                  CardEntries *entries) {
    Loader *loader = draft->loader;
    for (size_t i = 0; i < yaml_count(node) && entries->count <= MAX_DECK_CARDS; i++) {
        const YamlNode *item = yaml_item(node, i);
        if (item->kind == YAML_MAP) {
            VECTOR_PUSH(loader->arena, *entries, (CardEntry){.map = item});
        } else if (item->kind == YAML_LIST) {
            draft_gather(draft, item, known, entries); /* as an alias of a list gives */
        } else if (!path_is_table(item->scalar.text)) {
            diag_help(diag_report(loader->diagnostics, &code_wrong_shape, item->span,
                                  "`%s` is neither a card nor a table", item->scalar.text),
                      "write a card as `{name: Fizz}`, or name a .csv, .xlsx, .ods or .json file");
        } else if (++draft->totals->tables <= MAX_DECK_TABLES) {
            draft_gather_table(
                draft, loader_path_beside(loader, loader->arena, item->span, item->scalar.text),
                item->span, known, entries);
        } else {
            if (draft->totals->tables == MAX_DECK_TABLES + 1)
                diag_report(loader->diagnostics, &code_input_limit, item->span,
                            "the cards come from more than the limit of %d files", MAX_DECK_TABLES);
            draft->totals->refused = true;
        }
    }
}

static bool has_braces(const YamlNode *node) {
    return node && node->kind == YAML_SCALAR && strpbrk(node->scalar.text, "{}");
}

/* Whether the value is worked out from holes before it is read, as in `cost: "{rank + 1}"`. */
static bool is_computed(const FieldSpec *spec, const YamlNode *node) {
    return has_braces(node) && !node->cell &&
           (!spec || (!field_is_prose(spec->field) && !spec->field->is_rule &&
                      names_find(&spec->value_names, node->scalar.text) == NOT_FOUND));
}

static const YamlNode *computed(DeckDraft *draft, const Card *card, const YamlNode *node,
                                Holes holes) {
    const char *text = holes_fill(draft, card, &node->scalar, holes, false);
    return text ? yaml_scalar(draft->loader->arena, (Snippet){text, node->span, NULL}) : NULL;
}

static size_t text_size(const YamlNode *node) {
    size_t size = node->kind == YAML_SCALAR ? strlen(node->scalar.text) : 0;
    VECTOR_EACH (item, node->items)
        size += text_size(*item);
    return size;
}

void draft_set_field(DeckDraft *draft, size_t index, const Card *reading, size_t field,
                     const YamlNode *node) {
    Card *card = &draft->deck->cards.items[index];
    FieldSpec *spec = &draft->fields.specs[field];
    if (is_computed(spec, node))
        node = computed(draft, reading, node,
                        spec->field->kind == DATUM_TEXT ? HOLES_KNOWN : HOLES_ALL);
    if (node && node->cell && field_is_prose(spec->field))
        node = looks_as_text(draft, node);
    Datum old = card->values[field];
    if (!node ||
        (field_is_number(spec->field) && slips_report_formula(draft, spec->field->name, node)) ||
        !draft_spend_text(draft, text_size(node), node->span) ||
        !field_read_value(draft->loader, spec, node, &card->values[field]))
        return;
    looks_keep(draft, card, field, old, node);
    Datum value = card->values[field];
    draft_spend_text(draft, 1 + value.count * (size_t)BYTES_A_MEMBER, node->span);
    card->snippets[field] = value.kind == DATUM_NONE || node->kind != YAML_SCALAR
                                ? (Snippet){.span = node->span}
                                : node->scalar;
    const YamlNode *entry = draft->origins.items[index].entry;
    holes_mark(draft, index, field,
               !field_is_prose(spec->field) || !has_braces(node) ? HOLES_NONE
               : node->cell                                      ? HOLES_OPTIONS
               : yaml_find(entry, "each")                        ? HOLES_WANTED
                                                                 : HOLES_KNOWN);
}

void draft_set_count(DeckDraft *draft, size_t index, const Card *reading, const YamlNode *node) {
    int64_t count;
    if (is_computed(NULL, node))
        node = computed(draft, reading, node, HOLES_ALL);
    if (yaml_is_blank(node) || slips_report_formula(draft, "count", node) ||
        !read_number(draft->loader->diagnostics, node, 0, MAX_NUMBER, &count))
        return;
    draft->deck->cards.items[index].count = (uint32_t)MIN(count, MAX_DECK_CARDS + 1);
    draft->origins.items[index].count_span = node->span;
}

static void fill_field(DeckDraft *draft, const Recipe *recipe, size_t index, size_t field,
                       const YamlNode *node) {
    Card *card = &draft->deck->cards.items[index];
    FieldSpec *spec = &draft->fields.specs[field];
    card->snippets[field].span = node ? node->span : card->span;
    if (!yaml_is_blank(node))
        draft_set_field(draft, index, card, field, node);
    else if (spec->field->optional || spec->field->shape != FIELD_SINGLE)
        field_read_value(draft->loader, spec, NULL, &card->values[field]);
    else if (spec->field->kind == DATUM_BOOL && node && node->cell)
        card->values[field] = datum_bool(false); /* a box that is not ticked */
    else
        report_missing_value(draft, recipe->entry, spec, node);
}

static void name_card(DeckDraft *draft, size_t index, const YamlNode *id) {
    Card *card = &draft->deck->cards.items[index];
    if (id && !yaml_is_blank(id) &&
        read_shape(draft->loader->diagnostics, id, KEY_SCALAR, "`id`")) {
        const char *text = id->look ? id->look
                                    : holes_fill(draft, card, &id->scalar,
                                                 id->cell ? HOLES_NONE : HOLES_ALL, false);
        if (text && *text && draft_spend_text(draft, strlen(text), id->span)) {
            card->id = text;
            draft->origins.items[index].id_span = id->span;
        }
        return;
    }
    const char *name =
        style_tags_removed(draft->loader->arena, &draft->styles, deck_card_name(draft->deck, card));
    card->id = scalar_slug(draft->loader->arena, name, "-");
}

static void make_card(DeckDraft *draft, const Recipe *recipe) {
    Arena *arena = draft->loader->arena;
    Deck *deck = draft->deck;
    const YamlNode *map = recipe->entry->map;
    size_t index = deck->cards.count;
    draft->totals->cards++;
    VECTOR_PUSH(arena, deck->cards,
                (Card){.id = "",
                       .count = 1,
                       .span = map->span,
                       .values = ARENA_ARRAY(arena, Datum, deck->fields.count),
                       .snippets = ARENA_ARRAY(arena, Snippet, deck->fields.count)});
    VECTOR_PUSH(arena, draft->origins, (CardOrigin){.entry = map, .count_span = map->span});
    size_t errors = draft->loader->diagnostics->error_reports;
    /* Computed values come second, so that they can read all the others. */
    for (int turn = 0; turn < 2 && draft->loader->diagnostics->error_reports == errors; turn++)
        for (size_t field = 0; field < deck->fields.count; field++) {
            const FieldSpec *spec = &draft->fields.specs[field];
            const YamlNode *node = recipe->columns[field];
            node = yaml_is_blank(node) && spec->fallback ? spec->fallback : node;
            if (is_computed(spec, node) == (turn == 1))
                fill_field(draft, recipe, index, field, node);
        }
    bool faulty = draft->loader->diagnostics->error_reports > errors;
    const YamlNode *count = recipe->columns[COLUMN_COUNT], *id = recipe->columns[COLUMN_ID];
    count = yaml_is_blank(count) ? draft->fields.default_count : count;
    if (faulty) /* holes would only fail on what is missing */
        draft->origins.items[index].holes = NULL;
    if (!faulty || !has_braces(count))
        draft_set_count(draft, index, &deck->cards.items[index], count);
    /* An id is made without labels, so that it is the same in every language. */
    if (yaml_is_blank(id) || has_braces(id))
        holes_fill_card(draft, index, false);
    name_card(draft, index, faulty && has_braces(id) ? NULL : id);
    draft->origins.items[index].faulty = faulty;
}

static size_t column_of(const DeckDraft *draft, const char *name) {
    return strcmp(name, "id") == 0      ? COLUMN_ID
           : strcmp(name, "count") == 0 ? COLUMN_COUNT
                                        : fields_find(&draft->fields, name);
}

static bool read_all(DeckDraft *draft, EachAxis *axis, bool by_house_rule) {
    static Datum both[] = {{.kind = DATUM_BOOL, .number = 0}, {.kind = DATUM_BOOL, .number = 1}};
    static const Data truths = {both, 2, 2};
    const FieldSpec *spec = axis->column < COLUMN_ID ? &draft->fields.specs[axis->column] : NULL;
    if (spec && spec->original && !by_house_rule)
        spec = spec->original;
    if (spec && spec->ranged) {
        axis->ranged = true;
        axis->low = spec->low;
        axis->count = (size_t)((uint64_t)spec->high - (uint64_t)spec->low) + 1;
    } else if (spec && (spec->field->closed || spec->field->kind == DATUM_BOOL)) {
        axis->values = spec->field->closed ? &spec->field->values : &truths;
        axis->count = axis->values->count;
    } else {
        diag_help(diag_report(draft->loader->diagnostics, &code_bad_value, axis->written->span,
                              "`all` needs a field whose values are declared"),
                  "declare them with `one_of`, `set_of` or a range, or list them here");
    }
    return axis->count > 0;
}

static bool read_axis(DeckDraft *draft, EachAxis *axis, bool by_house_rule) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    const YamlNode *node = axis->written;
    int64_t high;
    if (yaml_is_word(node, "all"))
        return read_all(draft, axis, by_house_rule);
    if (node->kind == YAML_SCALAR && scalar_range(node->scalar.text, &axis->low, &high)) {
        axis->ranged = true;
        axis->count = (size_t)((uint64_t)high - (uint64_t)axis->low) + 1;
        return read_range(diagnostics, node, &axis->low, &high);
    }
    axis->count = yaml_count(node);
    if (!axis->count)
        diag_help(diag_report(diagnostics, &code_bad_value, node->span, "this makes no card"),
                  "write `all`, a range such as `1..3`, or a list of values");
    return axis->count && read_shape(diagnostics, node, KEY_SCALAR | KEY_LIST, "a key of `each`");
}

static const YamlNode *axis_value(Arena *arena, const EachAxis *axis, size_t index) {
    if (!axis->values && !axis->ranged)
        return yaml_item(axis->written, index);
    Datum value =
        axis->values ? axis->values->items[index] : datum_number(axis->low + (int64_t)index);
    const char *text = value.kind == DATUM_TEXT ? value.text : datum_show(arena, value);
    YamlNode *node = yaml_scalar(arena, (Snippet){text, axis->written->span, NULL});
    node->plain = false;
    return node;
}

static bool read_recipe(DeckDraft *draft, Recipe *recipe, bool by_house_rule) {
    Diagnostics *diagnostics = draft->loader->diagnostics;
    const YamlNode *map = recipe->entry->map, *each = map->cell ? NULL : yaml_get(map, "each");
    memset(recipe->columns, 0, sizeof recipe->columns);
    recipe->axis_count = 0;
    VECTOR_EACH (pair, map->pairs) {
        size_t column = column_of(draft, pair->key->scalar.text);
        if (column != NOT_FOUND && pair->value != each)
            recipe->columns[column] = pair->value;
    }
    bool sound = !each || read_shape(diagnostics, each, KEY_MAP, "`each`");
    VECTOR_EACH (pair, read_map(NULL, each, "`each`")->pairs) {
        EachAxis axis = {.column = column_of(draft, pair->key->scalar.text),
                         .written = pair->value};
        if (axis.column == NOT_FOUND)
            continue;
        if (recipe->columns[axis.column]) {
            diag_help(
                diag_note(diag_report(diagnostics, &code_duplicate_key, pair->key->span,
                                      "`%s` is both stated and varied", pair->key->scalar.text),
                          recipe->columns[axis.column]->span, "it is stated here"),
                "take out one of the two");
            continue;
        }
        recipe->columns[axis.column] = pair->value;
        sound &= read_axis(draft, &axis, by_house_rule);
        recipe->axes[recipe->axis_count++] = axis;
    }
    return sound;
}

/* How many cards the recipe makes; 0 after reporting that the deck has no room for them. */
static size_t count_combinations(DeckDraft *draft, const Recipe *recipe) {
    size_t made = 1, fields = draft->deck->fields.count;
    VECTOR_EACH (pair, recipe->entry->map->pairs)
        fields += strchr(pair->key->scalar.text, '@') != NULL;
    for (size_t i = 0; i < recipe->axis_count && made <= MAX_DECK_CARDS; i++)
        made *= MIN(recipe->axes[i].count, (size_t)MAX_DECK_CARDS + 1);
    size_t total = draft->totals->cards + made;
    draft->totals->cells += made * fields;
    if (total > MAX_DECK_CARDS)
        diag_help(diag_report(draft->loader->diagnostics, &code_input_limit,
                              recipe->entry->map->span,
                              "this takes the deck past the limit of %d cards", MAX_DECK_CARDS),
                  "`each` makes a card for every combination: narrow it, or split the deck");
    else if (draft->totals->cells > MAX_DECK_CELLS)
        diag_report(draft->loader->diagnostics, &code_input_limit, recipe->entry->map->span,
                    "%zu cards of %zu fields pass the limit of %d cells", total, fields,
                    MAX_DECK_CELLS);
    else
        return made;
    draft->totals->refused = true;
    return 0;
}

void draft_add_cards(DeckDraft *draft, const CardEntries *entries, bool by_house_rule) {
    Recipe *recipe = ARENA_NEW(draft->loader->arena, Recipe);
    size_t first = draft->deck->cards.count;
    advise_on_counts(draft, entries);
    for (size_t e = 0; e < entries->count && !draft->totals->refused; e++) {
        recipe->entry = &entries->items[e];
        size_t made =
            read_recipe(draft, recipe, by_house_rule) ? count_combinations(draft, recipe) : 0;
        for (size_t n = 0; n < made && !draft->totals->refused; n++) {
            for (size_t i = recipe->axis_count, rest = n; i-- > 0; rest /= recipe->axes[i].count) {
                const EachAxis *axis = &recipe->axes[i];
                recipe->columns[axis->column] =
                    axis_value(draft->loader->arena, axis, rest % axis->count);
            }
            make_card(draft, recipe);
            draft->totals->refused |= draft->loader->diagnostics->dropped > MAX_DIAGNOSTICS &&
                                      draft->loader->diagnostics->error_reports > 0;
        }
    }
    size_t made = draft->deck->cards.count - first;
    draft_settle_ids(draft, first);
    for (size_t index = draft->deck->cards.count - made; index < draft->deck->cards.count;
         index++) {
        const Card *card = &draft->deck->cards.items[index];
        holes_fill_card(draft, index, true);
        draft->origins.items[index].first_id = card->id;
        draft->origins.items[index].first_name = deck_card_name(draft->deck, card);
    }
}
