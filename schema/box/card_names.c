#include "schema/box/card_names.h"

#include "core/cards/style_tags.h"
#include "schema/base/scalar.h"

#include <glib.h>

enum { MOST_CARDS_COMPARED = 2000 };

typedef struct WordIndex {
    Names words;
    VECTOR(Meanings) meanings;
} WordIndex;

/* In the order in which they are asked. */
enum { BY_ID, BY_NAME, BY_FIRST_NAME, BY_FOLDED_ID, INDEX_COUNT };

struct CardNames {
    Arena *arena;
    VECTOR(NamedCard) cards;
    WordIndex indexes[INDEX_COUNT];
};

static gunichar plain_sign(gunichar sign) {
    if (sign == 0x2018 || sign == 0x2019 || sign == 0x2bc || sign == 0xb4 || sign == '`')
        return '\'';
    if (sign == 0x201c || sign == 0x201d)
        return '"';
    return g_unichar_isspace(sign) || g_unichar_type(sign) == G_UNICODE_DASH_PUNCTUATION ? ' '
                                                                                         : sign;
}

/* Word processors curl apostrophes and lengthen dashes, and people double spaces. */
static const char *folded(Arena *arena, const char *word) {
    Buffer plain = {.arena = arena};
    gunichar last = 0;
    for (const char *at = word; *at; at = g_utf8_next_char(at)) {
        gunichar sign = plain_sign(g_utf8_get_char(at));
        char bytes[6];
        if (sign != ' ' || last != ' ')
            buffer_append(&plain, bytes, (size_t)g_unichar_to_utf8(sign, bytes));
        last = sign;
    }
    return scalar_folded(arena, buffer_text(&plain));
}

/* A card in play hides one that is removed, and a piece. */
static int standing(const NamedCard *card) {
    return card->part->is_piece ? 0 : card->removed ? 1 : 2;
}

static void index_word(WordIndex *index, const char *word, const NamedCard *card) {
    size_t number = names_add(&index->words, word);
    if (number == index->meanings.count)
        VECTOR_PUSH(index->words.arena, index->meanings, (Meanings){0});
    Meanings *meanings = &index->meanings.items[number];
    if (!meanings->one || standing(card) > standing(meanings->one))
        *meanings = (Meanings){card, NULL};
    else if (!meanings->other && standing(card) == 2)
        meanings->other = card;
}

static void index_card(CardNames *names, const NamedCard *named) {
    const DeckDraft *draft = named->part->draft;
    const Card *card = named->card;
    const char *name = deck_card_name(draft->deck, card);
    const char *first_name = draft->origins.items[card - draft->deck->cards.items].first_name;
    name = style_tags_removed(names->arena, &draft->styles, name);
    first_name = style_tags_removed(names->arena, &draft->styles, first_name);
    index_word(&names->indexes[BY_ID], card->id, named);
    index_word(&names->indexes[BY_NAME], folded(names->arena, name), named);
    index_word(&names->indexes[BY_FIRST_NAME], folded(names->arena, first_name), named);
    index_word(&names->indexes[BY_FOLDED_ID], folded(names->arena, card->id), named);
}

CardNames *card_names_new(Arena *arena, const BoxDraft *box) {
    CardNames *names = ARENA_NEW(arena, CardNames);
    names->arena = arena;
    for (size_t i = 0; i < INDEX_COUNT; i++)
        names->indexes[i].words.arena = arena;
    VECTOR_EACH (part, box->parts)
        for (size_t i = 0; i < part->draft->origins.count; i++) {
            NamedCard card = {part, &part->draft->deck->cards.items[i], names->cards.count,
                              part->draft->origins.items[i].removed};
            VECTOR_PUSH(arena, names->cards, card);
        }
    VECTOR_EACH (card, names->cards)
        index_card(names, card);
    return names;
}

Meanings card_names_find(const CardNames *names, const char *word) {
    const char *loose = folded(names->arena, word);
    Meanings piece = {0};
    for (size_t i = 0; i < INDEX_COUNT; i++) {
        const WordIndex *index = &names->indexes[i];
        size_t number = names_find(&index->words, i == BY_ID ? word : loose);
        if (number == NOT_FOUND)
            continue;
        if (!index->meanings.items[number].one->part->is_piece)
            return index->meanings.items[number];
        piece = index->meanings.items[number];
    }
    return piece;
}

Suggestion card_names_suggest(const CardNames *names, const char *word) {
    Suggestion nearest = {.typed = word};
    for (size_t i = 0; i < MIN(names->cards.count, (size_t)MOST_CARDS_COMPARED); i++) {
        const NamedCard *named = &names->cards.items[i];
        if (named->part->is_piece)
            break;
        suggestion_offer(&nearest, deck_card_name(named->part->draft->deck, named->card));
        suggestion_offer(&nearest, named->card->id);
    }
    return nearest;
}
