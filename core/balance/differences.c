#include "core/balance/differences.h"

#include <string.h>

enum { MOST_NAMED = 6 };

/* Names and what stands under each, of one kind of entry. */
typedef struct NamedFormulas {
    Names names;
    Texts contents;
} NamedFormulas;

static void add_entry(NamedFormulas *entries, const char *name, const char *content) {
    if (names_add_new(&entries->names, name))
        VECTOR_PUSH(entries->names.arena, entries->contents, content);
}

static void write_code(Buffer *out, const Definition *definition) {
    for (; definition; definition = definition->previous)
        buffer_printf(out, "%s\n", definition->code.text);
}

static NamedFormulas named_entries(Arena *arena, const NamedList *list) {
    NamedFormulas entries = {.names.arena = arena};
    VECTOR_EACH (named, *list) {
        Buffer code = {.arena = arena};
        write_code(&code, named->definition);
        add_entry(&entries, named->name, buffer_text(&code));
    }
    return entries;
}

static NamedFormulas action_entries(Arena *arena, const Variant *variant) {
    NamedFormulas entries = {.names.arena = arena};
    VECTOR_EACH (choice, variant->choices)
        VECTOR_EACH (action, choice->actions) {
            Buffer code = {.arena = arena};
            buffer_add(&code, action->pick.text ? action->pick.text : "");
            write_code(&code, action->when);
            write_code(&code, action->effect);
            add_entry(&entries, arena_printf(arena, "%s.%s", choice->name, action->name),
                      buffer_text(&code));
        }
    return entries;
}

static NamedFormulas card_entries(Arena *arena, const Deck *deck) {
    NamedFormulas entries = {.names.arena = arena};
    VECTOR_EACH (card, deck->cards) {
        Buffer values = {.arena = arena};
        buffer_printf(&values, "%u", card->count);
        for (size_t i = 0; i < deck->fields.count; i++)
            if (card->values[i].kind != DATUM_NONE)
                buffer_printf(&values, "\n%s=%s", deck->fields.items[i].name,
                              datum_show(arena, card->values[i]));
        if (card->count || deck->factions.count)
            add_entry(&entries, card->id, buffer_text(&values));
    }
    return entries;
}

static NamedFormulas faction_entries(Arena *arena, const Deck *deck) {
    NamedFormulas entries = {.names.arena = arena};
    VECTOR_EACH (faction, deck->factions) {
        Buffer list = {.arena = arena};
        buffer_add(&list, faction->into.text);
        VECTOR_EACH (line, faction->cards)
            buffer_printf(&list, "\n%u %s", line->count, deck->cards.items[line->card].id);
        add_entry(&entries, faction->name, buffer_text(&list));
    }
    return entries;
}

static void add_clause(Buffer *out, const char *verb, const char *noun, const Texts *names) {
    if (!names->count)
        return;
    buffer_printf(out, "%s%s", out->length ? "; " : "", verb);
    if (noun && names->count > MOST_NAMED) {
        buffer_printf(out, " %zu %ss", names->count, noun);
        return;
    }
    if (noun)
        buffer_printf(out, " the %s%s", noun, names->count > 1 ? "s" : "");
    for (size_t i = 0; i < names->count; i++)
        buffer_printf(out, "%s %s", i ? "," : "", names->items[i]);
}

static void add_changes(Buffer *out, const char *noun, NamedFormulas before, NamedFormulas after) {
    Texts added = {0}, changed = {0}, removed = {0};
    for (size_t i = 0; i < after.contents.count; i++) {
        const char *name = after.names.texts.items[i];
        size_t old = names_find(&before.names, name);
        if (old >= before.contents.count)
            VECTOR_PUSH(out->arena, added, name);
        else if (strcmp(before.contents.items[old], after.contents.items[i]) != 0)
            VECTOR_PUSH(out->arena, changed, name);
    }
    VECTOR_EACH (name, before.names.texts)
        if (names_find(&after.names, *name) == NOT_FOUND)
            VECTOR_PUSH(out->arena, removed, *name);
    add_clause(out, "adds", noun, &added);
    add_clause(out, "changes", noun, &changed);
    add_clause(out, "removes", noun, &removed);
}

const char *variant_differences(Arena *arena, const Variant *before, const Variant *after,
                                int players) {
    Buffer out = {.arena = arena};
    Texts settings = {0};
    VECTOR_EACH (option, after->options) {
        const Option *old = variant_option(before, option->name);
        if (!old || !datum_equal(old->defaults[players], option->defaults[players]))
            VECTOR_PUSH(arena, settings,
                        setting_text(arena, &(Setting){option->name, option->defaults[players]}));
    }
    add_clause(&out, "sets", NULL, &settings);
    add_changes(&out, "score part", named_entries(arena, &before->score),
                named_entries(arena, &after->score));
    add_changes(&out, "rule", named_entries(arena, &before->rules),
                named_entries(arena, &after->rules));
    add_changes(&out, "action", action_entries(arena, before), action_entries(arena, after));
    add_changes(&out, "card", card_entries(arena, before->deck), card_entries(arena, after->deck));
    add_changes(&out, "faction", faction_entries(arena, before->deck),
                faction_entries(arena, after->deck));
    return buffer_text(&out);
}
