#include "render/rulebook/card_list.h"

#include "core/feed/mentions.h"
#include "render/rulebook/built_in_words.h"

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
    if (field->is_rule || field->built_in)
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

static Cells table_head(const CardList *list, const Project *project) {
    Cells head = {0};
    VECTOR_EACH (name, list->fields)
        VECTOR_PUSH(list->arena, head,
                    name == list->fields.items && names_the_card(*name)
                        ? phrase(project, "Card")
                        : phrase_for_name(list->arena, project, *name));
    if (!head.count)
        VECTOR_PUSH(list->arena, head, phrase(project, "Card"));
    VECTOR_PUSH(list->arena, head, phrase(project, "Copies"));
    return head;
}

void card_list_add(Rulebook *book, const char *title, const PartCards *cards,
                   const PartCards *other) {
    const Project *project = cards->project;
    Arena *arena = book->arena;
    CardList list = {.arena = arena, .keys = {.arena = arena}};
    VECTOR_EACH (field, project->deck->fields)
        if (names_the_card(field->name))
            VECTOR_PUSH(arena, list.fields, field->name);
    for (size_t i = 0; i < project->deck->fields.count; i++) {
        const char *name = project->deck->fields.items[i].name;
        if (!names_the_card(name) && is_for_players(arena, project, i))
            VECTOR_PUSH(arena, list.fields, name);
    }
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
                              phrase_for_name(arena, project, *name),
                              project_translate(project, about));
    }
    rulebook_add_passage(book, table);
}
