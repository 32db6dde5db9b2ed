#include "core/feed/rewording.h"

#include "core/base/ascii.h"
#include "core/feed/labels.h"
#include "core/session/wording.h"

#include <string.h>

/* Each of the next four adds what stands for the start of the text, and gives how much of the text
 * that is; or else 0. The first `length` bytes are a word. */

static size_t reword_seat(Buffer *out, const char *text, const char *seat, const char *name) {
    size_t length = strlen(seat);
    if (strncmp(text, seat, length) != 0 || ascii_is_digit(text[length]))
        return 0;
    buffer_add(out, name);
    return length;
}

/* An id that is a plain word or a number may be meant as just that. */
static size_t reword_card(Buffer *out, const char *text, size_t length, const Deck *deck) {
    if (length < 3 || (!memchr(text + 1, '-', length - 1) && !memchr(text, '_', length)))
        return 0;
    VECTOR_EACH (card, deck->cards) {
        if (strncmp(card->id, text, length) != 0 || card->id[length])
            continue;
        const char *label = label_of_card(deck, card);
        if (label == deck_card_name(deck, card))
            return 0;
        buffer_printf(out, "“%s”", label);
        return length;
    }
    return 0;
}

static size_t reword_zone(Buffer *out, const char *text, size_t length, const Variant *variant) {
    const char *key = text + length + 1, *end = text[length] == '[' ? strchr(key, ']') : NULL;
    VECTOR_EACH (zone, variant->zones) {
        if (!end || !zone->copies.text || strncmp(zone->name, text, length) != 0 ||
            zone->name[length])
            continue;
        buffer_printf(out, "%s %s", label_of_display(out->arena, variant, zone->name),
                      label_of_copy(out->arena, variant, zone,
                                    arena_strndup(out->arena, key, (size_t)(end - key))));
        return (size_t)(end + 1 - text);
    }
    return 0;
}

static size_t reword_field(Buffer *out, const char *text, size_t length, const Variant *variant) {
    const char *name = memchr(text, '_', length) ? arena_strndup(out->arena, text, length) : NULL;
    if (!name || deck_find_field(variant->deck, name) == NOT_FOUND)
        return 0;
    buffer_add(out, label_of_name(out->arena, variant, name));
    return length;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (ascii_is_letter_or_digit(text[length]) || text[length] & 0x80 || text[length] == '_' ||
           text[length] == '-')
        length++;
    return length;
}

const char *text_reworded(Arena *arena, const Variant *variant, const GameSetup *setup,
                          const char *text) {
    const char *labels[MAX_PLAYERS] = {0};
    int players = setup ? setup->players : 0;
    for (int seat = 0; seat < players; seat++)
        if (setup->seats[seat].name)
            labels[seat] = label_of_seat(arena, variant, seat);
    Buffer out = {.arena = arena};
    while (*text) {
        size_t word = word_length(text), taken = *text == *ITEM_BREAK;
        buffer_add(&out, taken ? ", " : "");
        for (int seat = 0; seat < players && !taken; seat++) {
            const char *name = setup->seats[seat].name;
            taken = name ? reword_seat(&out, text, labels[seat], name) : 0;
            /* Lines of the log that tell where cards went are always in English. */
            taken = taken || !name ? taken : reword_seat(&out, text, seat_name(seat), name);
        }
        taken = taken ? taken : reword_card(&out, text, word, variant->deck);
        taken = taken ? taken : reword_zone(&out, text, word, variant);
        taken = taken ? taken : reword_field(&out, text, word, variant);
        if (!taken)
            buffer_append(&out, text, taken = word ? word : 1);
        text += taken;
    }
    return buffer_text(&out);
}
