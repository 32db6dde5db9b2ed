#include "render/rulebook/components.h"

#include "render/renderer/created.h"
#include "render/rulebook/built_in_words.h"
#include "render/rulebook/card_list.h"
#include "schema/layout/layout.h"

#include <string.h>

static PartCards cards_of(Arena *arena, const Project *project, size_t part) {
    return (PartCards){project->parts.items[part].project,
                       print_list_of_kinds(arena, project, part)};
}

size_t components_card_count(Arena *arena, const Project *project) {
    size_t count = 0;
    for (size_t part = 0; part < project->deck->decks.count; part++) {
        PartCards cards = cards_of(arena, project, part);
        count += print_list_copies(&cards.list);
    }
    return count;
}

/* The label of its key, if it has one, and else its file's name for it. */
static const char *part_title(Arena *arena, const Project *project, size_t part) {
    const Deck *deck = project->parts.items[part].project->deck;
    const char *title = deck->name;
    VECTOR_EACH (field, deck->fields)
        VECTOR_EACH (label, field->labels)
            if (field->built_in && strcmp(label->value.text, project->parts.items[part].key) == 0)
                title = label->text;
    return phrase_for_name(arena, project, title);
}

/* In a box, a title goes on to name the part. */
static const char *title_for(Arena *arena, const Project *project, const char *title,
                             const Project *holder, size_t part) {
    title = phrase(project, title);
    return holder->is_box ? arena_printf(arena, "%s: %s", title, part_title(arena, holder, part))
                          : title;
}

/* `Coins: 15 (Gold × 5, Silver × 10)`, where the kinds are few enough to name. */
static const char *kinds_of_piece(Arena *arena, const PartCards *cards) {
    enum { MOST_KINDS_NAMED = 8 };
    Buffer kinds = {.arena = arena};
    if (cards->list.count < 2 || cards->list.count > MOST_KINDS_NAMED)
        return "";
    VECTOR_EACH (item, cards->list) {
        const char *name = deck_card_name(cards->project->deck, item->card);
        if (name == item->card->id)
            return "";
        buffer_printf(&kinds, "%s%s × %u", kinds.length ? ", " : " (", name, item->copies);
    }
    buffer_add(&kinds, ")");
    return buffer_text(&kinds);
}

/* Round markers and hex tiles are cards only to the rules. A layout's faults are told in print. */
static bool looks_like_cards(Arena *arena, const Project *part) {
    Diagnostics unheard = {.arena = arena};
    return project_layout(arena, part, &unheard)->shape == CARD_RECT;
}

void components_add_overview(Rulebook *book, const Project *project) {
    Arena *arena = book->arena;
    if (!project->is_box)
        return;
    rulebook_add_topic(book, phrase(project, "Components"));
    for (size_t part = 0; part < project->parts.count; part++) {
        PartCards cards = cards_of(arena, project, part);
        size_t copies = print_list_copies(&cards.list);
        const char *count = arena_printf(arena, "%zu", copies);
        if (copies == 0)
            continue;
        if (project->parts.items[part].is_piece)
            count = arena_printf(arena, "%s%s", count, kinds_of_piece(arena, &cards));
        else if (looks_like_cards(arena, cards.project))
            count = copies == 1 ? phrase(project, "1 card")
                                : phrase_with(arena, project, "{} cards", count);
        rulebook_add_text(book, PASSAGE_ITEM, "**{}:** {}", part_title(arena, project, part),
                          count);
    }
}

/* Each card once, where the list first names it. */
static const char *list_in_words(Arena *arena, const Deck *deck, const Faction *faction) {
    uint32_t *copies = deck_copies_listed(arena, deck, faction);
    Buffer words = {.arena = arena};
    VECTOR_EACH (line, faction->cards) {
        if (copies[line->card])
            buffer_printf(&words, "%s%u\u00a0×\u00a0%s", words.length ? ", " : "",
                          copies[line->card], deck_card_name(deck, &deck->cards.items[line->card]));
        copies[line->card] = 0;
    }
    return buffer_text(&words);
}

static void add_faction(Rulebook *book, const Project *project, const Faction *faction) {
    Arena *arena = book->arena;
    size_t copies = 0;
    VECTOR_EACH (line, faction->cards)
        copies += line->count;
    rulebook_add_topic(book, phrase_with(arena, project, "Faction: {}",
                                         phrase_for_name(arena, project, faction->name)));
    if (faction->about)
        rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}",
                          project_translate(project, faction->about));
    rulebook_add_text(
        book, PASSAGE_PARAGRAPH, "**{}:** {}",
        copies == 1 ? phrase(project, "1 card")
                    : phrase_with(arena, project, "{} cards", arena_printf(arena, "%zu", copies)),
        list_in_words(arena, project->deck, faction));
}

void components_add_lists(Rulebook *book, const Project *project, int players) {
    CreatedCards created = created_cards(book->arena, project, players);
    VECTOR_EACH (faction, project->deck->factions)
        add_faction(book, project, faction);
    for (size_t part = 0; part < project->deck->decks.count; part++) {
        PartCards cards = {project->parts.items[part].project,
                           created_and_printed(book->arena, &created, project, part)};
        card_list_add(book, title_for(book->arena, project, "Card list", project, part), &cards,
                      NULL);
    }
}

/* Two games of one deck each have the same deck, whatever its file is called. */
static size_t same_part(const Project *project, size_t part, const Project *other) {
    for (size_t i = 0; i < other->parts.count; i++)
        if (strcmp(other->parts.items[i].key, project->parts.items[part].key) == 0)
            return i;
    return project->is_box || other->is_box ? NOT_FOUND : 0;
}

/* A game, and for each of its parts the cards that are still to be told of. */
typedef struct BoxCards {
    const Project *project;
    PartCards *parts;
} BoxCards;

static BoxCards box_cards(Arena *arena, const Project *project) {
    BoxCards box = {project, ARENA_ARRAY(arena, PartCards, project->parts.count)};
    for (size_t part = 0; part < project->parts.count; part++)
        box.parts[part] = cards_of(arena, project, part);
    return box;
}

static void add_altered(Rulebook *book, BoxCards now, BoxCards before) {
    const Project *project = now.project;
    for (size_t part = 0; part < project->parts.count; part++) {
        size_t same = same_part(project, part, before.project);
        const char *words =
            project->parts.items[part].is_piece ? "Pieces that change" : "Cards that change";
        if (same != NOT_FOUND)
            card_list_add_altered(book, title_for(book->arena, project, words, project, part),
                                  &now.parts[part], &before.parts[same]);
    }
}

/* What `box` has and `other` lacks, in the words of `project`. */
static void add_surplus(Rulebook *book, const Project *project, const char *title,
                        const char *piece_title, BoxCards box, BoxCards other) {
    const Project *holder = box.project;
    Arena *arena = book->arena;
    for (size_t part = 0; part < holder->parts.count; part++) {
        size_t same = same_part(holder, part, other.project);
        PartCards held = box.parts[part];
        PartCards less =
            same == NOT_FOUND ? (PartCards){.project = held.project} : other.parts[same];
        const char *words = holder->parts.items[part].is_piece ? piece_title : title;
        card_list_add(book, title_for(arena, project, words, holder, part), &held, &less);
    }
}

void components_add_changes(Rulebook *book, const Project *project, const Project *game,
                            bool brief) {
    Arena *arena = book->arena;
    BoxCards now = box_cards(arena, project), before = box_cards(arena, game);
    if (brief)
        add_altered(book, now, before);
    add_surplus(book, project, "Cards to take out", "Pieces to take out", before, now);
    add_surplus(book, project, "Cards to add", "Pieces to add", now, before);
    VECTOR_EACH (faction, project->deck->factions) {
        const Faction *old = deck_find_faction(game->deck, faction->name);
        if (!old || strcmp(list_in_words(arena, game->deck, old),
                           list_in_words(arena, project->deck, faction)) != 0)
            add_faction(book, project, faction);
    }
    VECTOR_EACH (old, game->deck->factions)
        if (!deck_find_faction(project->deck, old->name)) {
            rulebook_add_topic(book, phrase_with(arena, project, "Faction: {}",
                                                 phrase_for_name(arena, game, old->name)));
            rulebook_add_text(book, PASSAGE_PARAGRAPH, "{}.", phrase(project, "No longer applies"));
        }
}
