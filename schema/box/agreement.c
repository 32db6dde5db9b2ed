/* What the decks of a box must agree on, since the rules see them as one: the types of their fields
 * and the entries of their tables. */
#include "schema/base/codes.h"
#include "schema/box/box_draft.h"

#include <string.h>

/* The rules know one field of each name, and so one name for each parameter. */
static bool take_the_same(const Field *one, const Field *other) {
    bool same = one->takes.count == other->takes.count;
    for (size_t i = 0; same && i < one->takes.count; i++)
        same = strcmp(one->takes.items[i].text, other->takes.items[i].text) == 0;
    return same;
}

bool fields_agree(const Field *one, const Field *other) {
    return one->kind == other->kind && one->shape == other->shape &&
           one->is_rule == other->is_rule && take_the_same(one, other);
}

static const char *type_words(Arena *arena, const Field *field) {
    bool single = field->shape == FIELD_SINGLE;
    const char *kind = field->kind == DATUM_TEXT   ? "text"
                       : field->kind == DATUM_BOOL ? "true or false"
                       : single                    ? "a number"
                                                   : "numbers";
    Buffer takes = {.arena = arena};
    VECTOR_EACH (name, field->takes)
        buffer_printf(&takes, "%s%s", takes.length ? ", " : "", name->text);
    if (takes.length)
        return arena_printf(arena, "a rule that takes `[%s]`", buffer_text(&takes));
    return field->is_rule ? "a rule"
           : single       ? kind
                    : arena_printf(arena, "a %s of %s", field->shape == FIELD_SET ? "set" : "list",
                                   kind);
}

/* NULL if the deck has no such field. */
static FieldSpec *spec_in(const PartDraft *part, const char *name) {
    const Fields *fields = &part->draft->fields;
    size_t index = names_find(&fields->names, name);
    return index == NOT_FOUND ? NULL : &fields->specs[index];
}

/* A declaration counts most. Of what cards show, text can hold numbers and a list a set. */
static int authority(const FieldSpec *spec) {
    const Field *field = spec->field;
    return spec->declared ? 6
           : !spec->evidence.values
               ? spec->evidence.lists
               : 2 + 2 * (field->kind == DATUM_TEXT) + (field->shape == FIELD_LIST);
}

static const PartDraft *leading_deck(const BoxDraft *box, const char *name) {
    const PartDraft *leader = NULL;
    for (size_t i = 0; i < box->deck_count; i++) {
        const FieldSpec *spec = spec_in(&box->parts.items[i], name);
        if (spec && (!leader || authority(spec) > authority(spec_in(leader, name))))
            leader = &box->parts.items[i];
    }
    return leader;
}

/* Numbers beside text are more often a slip, unless they are names or the text is declared. */
static bool takes_numbers_as_text(const FieldSpec *spec) {
    const Field *field = spec->field;
    return field->kind == DATUM_TEXT && !field->is_rule &&
           (spec->declared || strcmp(field->name, "name") == 0);
}

static void follow(const BoxDraft *box, FieldSpec *spec, const PartDraft *leader) {
    Field *field = spec->field;
    const FieldSpec *leading = spec_in(leader, field->name);
    const Field *model = leading->field;
    bool blank = !spec->evidence.values;
    if (spec->evidence.lists ? model->shape != FIELD_SINGLE : blank)
        field->shape = model->shape;
    if (blank) {
        field->kind = model->kind;
        field->is_rule = model->is_rule;
        field->takes = model->takes;
    } else if (field->kind == DATUM_NUMBER && takes_numbers_as_text(leading) &&
               field->shape == model->shape) {
        field->kind = DATUM_TEXT;
        Diagnostic *note =
            diag_report(box->loader->diagnostics, &code_shared_name, field->span,
                        "`%s` is text in the deck `%s`, so these numbers are text too", field->name,
                        leader->key.text);
        diag_note(diag_help(note, "for rules to count with them, rename one of the two fields"),
                  model->span, "this is the other field");
    }
}

static bool agree_with_leader(const BoxDraft *box, const PartDraft *part, FieldSpec *spec) {
    Arena *arena = box->loader->arena;
    const Field *field = spec->field;
    const PartDraft *leader = leading_deck(box, field->name);
    const Field *model = spec_in(leader, field->name)->field;
    if (!spec->declared && !fields_agree(field, model))
        follow(box, spec, leader);
    if (fields_agree(field, model))
        return true;
    Diagnostic *clash = diag_report(box->loader->diagnostics, &code_field_clash, field->span,
                                    "`%s` is %s in the deck `%s`, but %s in `%s`", field->name,
                                    type_words(arena, field), part->key.text,
                                    type_words(arena, model), leader->key.text);
    bool in_table = part->project->deck_is_table || leader->project->deck_is_table;
    diag_help(clash, "%s, or rename one",
              in_table ? "declare it for both in the variant, under `cards` and then `fields`"
                       : "declare it alike under `fields` in both");
    diag_note(clash, model->span, "this is the other field");
    return false;
}

bool box_agree_types(BoxDraft *box) {
    bool agreed = true;
    for (size_t i = 0; i < box->deck_count; i++) {
        const PartDraft *part = &box->parts.items[i];
        for (size_t field = 0; field < part->draft->deck->fields.count; field++)
            agreed &= agree_with_leader(box, part, &part->draft->fields.specs[field]);
    }
    return agreed;
}

/* The first of the decks' tables of one name, with the entries of them all. */
typedef struct SharedLookup {
    const Lookup *first;
    Names keys;
    Data values;
} SharedLookup;

static bool take_entries(SharedLookup *shared, const Lookup *lookup) {
    for (size_t i = 0; i < lookup->keys.count; i++) {
        Datum value = lookup->values.items[i];
        size_t index = names_add(&shared->keys, lookup->keys.items[i]);
        if (index == shared->values.count)
            VECTOR_PUSH(shared->keys.arena, shared->values, value);
        if (value.kind != shared->values.items->kind ||
            !datum_equal(value, shared->values.items[index]))
            return false;
    }
    return true;
}

/* Most such tables hold only colours for the layouts, each of which reads its own. */
static void dispute(BoxDraft *box, const Lookup *lookup, const Lookup *first) {
    if (!names_add_new(&box->disputed, lookup->name))
        return;
    Diagnostic *note = diag_report(
        box->loader->diagnostics, &code_shared_name, lookup->span,
        "the decks disagree on the table `%s`, so only their layouts and cards can read it",
        lookup->name);
    diag_note(diag_help(note, "for rules to read them, rename one of the two tables"), first->span,
              "this is the other table");
}

void box_compare_lookups(BoxDraft *box) {
    if (box->deck_count < 2)
        return;
    Names names = {.arena = arena_new()};
    VECTOR(SharedLookup) all = {0};
    for (size_t i = 0; i < box->deck_count; i++)
        VECTOR_EACH (lookup, box->parts.items[i].draft->deck->lookups) {
            size_t index = names_add(&names, lookup->name);
            if (index >= all.count)
                VECTOR_PUSH(names.arena, all, (SharedLookup){lookup, .keys.arena = names.arena});
            if (!take_entries(&all.items[index], lookup))
                dispute(box, lookup, all.items[index].first);
        }
    arena_free(names.arena);
}
