#include "render/rulebook/card_list.h"

#include "core/lang/code_text.h"
#include "render/base/capitals.h"
#include "render/rulebook/built_in_words.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

typedef struct CardKind {
    Cells cells;
    int64_t copies;
    bool listed;
} CardKind;

typedef struct CardList {
    Arena *arena;
    VECTOR(const char *) fields;
    Names keys; /* numbers the kinds */
    VECTOR(CardKind) kinds;
} CardList;

static bool names_the_card(const char *field) {
    return strcmp(field, "name") == 0 || strcmp(field, "title") == 0;
}

/* Free text is for players if it reads as prose or counts in the rules. What is
 * left names pictures and colours. */
static bool is_for_players(Arena *arena, const Project *project, size_t index) {
    const Field *field = &project->deck->fields.items[index];
    if (!field_is_printed(field))
        return false;
    if (field->kind != DATUM_TEXT || field->closed || field->on_back)
        return true;
    VECTOR_EACH (card, project->deck->cards)
        if (card->values[index].kind == DATUM_TEXT && strchr(card->values[index].text, ' '))
            return true;
    VECTOR_EACH (layer, project->layers)
        if (code_mentions(layer->source->text, arena_printf(arena, ".%s", field->name)))
            return true;
    return false;
}

static Cells describe_card(const CardList *list, const Project *project, const Card *card) {
    Cells cells = {0};
    VECTOR_EACH (name, list->fields) {
        size_t index = deck_find_field(project->deck, *name);
        Buffer text = {.arena = list->arena};
        if (index != NOT_FOUND && card->values[index].kind == DATUM_NUMBER)
            card_write_value(&text, project->deck, card, &project->deck->fields.items[index],
                             card->values[index], "", "");
        else if (index != NOT_FOUND)
            datum_format(&text, card->values[index],
                         &(DatumStyle){.labels = &project->deck->fields.items[index].labels,
                                       .none = "",
                                       .yes = phrase(project, "yes"),
                                       .no = phrase(project, "no")});
        VECTOR_PUSH(list->arena, cells, buffer_text(&text));
    }
    if (!cells.count)
        VECTOR_PUSH(list->arena, cells, card->id);
    return cells;
}

static void count_cards(CardList *list, const PartCards *cards, int64_t sign) {
    Buffer key = {.arena = list->arena};
    const Deck *deck = cards->project->deck;
    const PrintItem *item = cards->list.items;
    VECTOR_EACH (card, deck->cards) {
        Cells cells = describe_card(list, cards->project, card);
        buffer_clear(&key);
        VECTOR_EACH (cell, cells)
            buffer_printf(&key, "%zu:%s", strlen(*cell), *cell);
        size_t kind = names_add(&list->keys, buffer_text(&key));
        if (kind >= list->kinds.count)
            VECTOR_PUSH(list->arena, list->kinds, (CardKind){.cells = cells});
        if (!cards->list.count || item == cards->list.items + cards->list.count ||
            item->card != card)
            continue;
        list->kinds.items[kind].copies += sign * item++->copies;
        list->kinds.items[kind].listed = true;
    }
}

static const char *field_label(Arena *arena, const Project *project, const char *name) {
    const Field *field = &project->deck->fields.items[deck_find_field(project->deck, name)];
    return phrasebook_label(arena, &project->phrasebook, name, field->heading);
}

static Cells table_head(const CardList *list, const Project *project) {
    Cells head = {0};
    VECTOR_EACH (name, list->fields)
        VECTOR_PUSH(list->arena, head,
                    name == list->fields.items && names_the_card(*name)
                        ? phrase(project, "Card")
                        : capitalised(list->arena, field_label(list->arena, project, *name)));
    if (!head.count)
        VECTOR_PUSH(list->arena, head, phrase(project, "Card"));
    VECTOR_PUSH(list->arena, head, phrase(project, "Copies"));
    return head;
}

static CardList list_for(Arena *arena, const Project *project) {
    CardList list = {.arena = arena, .keys = {.arena = arena}};
    VECTOR_EACH (field, project->deck->fields)
        if (names_the_card(field->name) && field->audience != AUDIENCE_DESIGNER)
            VECTOR_PUSH(arena, list.fields, field->name);
    for (size_t i = 0; i < project->deck->fields.count; i++) {
        const char *name = project->deck->fields.items[i].name;
        if (!names_the_card(name) && is_for_players(arena, project, i))
            VECTOR_PUSH(arena, list.fields, name);
    }
    return list;
}

void card_list_add(Rulebook *book, const char *title, const PartCards *cards,
                   const PartCards *other) {
    const Project *project = cards->project;
    Arena *arena = book->arena;
    CardList list = list_for(arena, project);
    count_cards(&list, cards, 1);
    if (other)
        count_cards(&list, other, -1);

    Passage table = {.kind = PASSAGE_TABLE};
    VECTOR_PUSH(arena, table.rows, table_head(&list, project));
    VECTOR_EACH (kind, list.kinds) {
        VECTOR_PUSH(arena, kind->cells, arena_printf(arena, "%" PRId64, kind->copies));
        if (other ? kind->copies > 0 : kind->listed)
            VECTOR_PUSH(arena, table.rows, kind->cells);
    }
    if (table.rows.count == 1)
        return;
    rulebook_add_topic(book, title);
    VECTOR_EACH (name, list.fields) {
        const char *about =
            project->deck->fields.items[deck_find_field(project->deck, *name)].about;
        if (about && *about)
            rulebook_add_text(book, PASSAGE_PARAGRAPH, "**{}:** {}",
                              capitalised(arena, field_label(arena, project, *name)),
                              project_translate(project, about));
    }
    rulebook_add_passage(book, table);
}

/* A long text that is gone is not worth its room. */
static void add_alteration(Buffer *out, const Project *project, const char *label, const char *now,
                           const char *before) {
    enum { LONGEST_OLD_VALUE = 24 };
    if (strcmp(now, before) == 0)
        return;
    const char *quoted = strchr(now, ' ') ? arena_printf(out->arena, "“%s”", now) : now;
    buffer_printf(out, "%s%s\u00a0%s", out->length ? ", " : "", label, *now ? quoted : "–");
    if (*before && strlen(before) <= LONGEST_OLD_VALUE)
        buffer_printf(out, " (%s)", phrase_with(out->arena, project, "was {}", before));
}

/* The cards of a list as they read. Only a name that no other card has tells which one is meant. */
typedef struct DescribedCards {
    Cells *cells;
    bool *unique, *told;
} DescribedCards;

static DescribedCards describe_cards(const CardList *list, const PartCards *cards) {
    size_t count = cards->list.count, *first = ARENA_ARRAY(list->arena, size_t, count);
    DescribedCards named = {ARENA_ARRAY(list->arena, Cells, count),
                            ARENA_ARRAY(list->arena, bool, count),
                            ARENA_ARRAY(list->arena, bool, count)};
    Names names = {.arena = list->arena};
    for (size_t i = 0; i < count; i++) {
        named.cells[i] = describe_card(list, cards->project, cards->list.items[i].card);
        const char *name = named.cells[i].items[0];
        size_t known = names.texts.count, number = names_add(&names, name);
        if (number == known)
            first[number] = i;
        named.unique[first[number]] = number == known && *name;
    }
    return named;
}

static void drop_told(PrintList *list, const bool *told) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (!told[i])
            list->items[kept++] = list->items[i];
    list->count = kept;
}

void card_list_add_altered(Rulebook *book, const char *title, PartCards *now, PartCards *before) {
    Arena *arena = book->arena;
    const Project *project = now->project;
    CardList list = list_for(arena, project);
    if (!list.fields.count || !names_the_card(list.fields.items[0]))
        return;
    DescribedCards new = describe_cards(&list, now), old = describe_cards(&list, before);
    Names old_names = {.arena = arena};
    size_t *places = ARENA_ARRAY(arena, size_t, before->list.count);
    for (size_t i = 0; i < before->list.count; i++)
        if (old.unique[i])
            places[names_add(&old_names, old.cells[i].items[0])] = i;
    bool headed = false;
    for (size_t i = 0; i < now->list.count; i++) {
        size_t known = names_find(&old_names, new.cells[i].items[0]);
        if (!new.unique[i] || known == NOT_FOUND)
            continue;
        size_t same = places[known];
        Buffer line = {.arena = arena};
        for (size_t field = 1; field < list.fields.count; field++)
            add_alteration(&line, project, field_label(arena, project, list.fields.items[field]),
                           new.cells[i].items[field], old.cells[same].items[field]);
        if (!line.length)
            continue;
        g_autofree char *copies = g_utf8_strdown(phrase(project, "Copies"), -1);
        add_alteration(&line, project, copies, arena_printf(arena, "%u", now->list.items[i].copies),
                       arena_printf(arena, "%u", before->list.items[same].copies));
        if (!headed)
            rulebook_add_topic(book, title);
        headed = new.told[i] = old.told[same] = true;
        rulebook_add_text(book, PASSAGE_ITEM, "**{}:** {}", new.cells[i].items[0],
                          buffer_text(&line));
    }
    drop_told(&now->list, new.told);
    drop_told(&before->list, old.told);
}
