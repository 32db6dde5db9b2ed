#include "core/feed/labels.h"

#include "core/feed/rewording.h"

#include <stdlib.h>
#include <string.h>

const Display *display_of(const Variant *variant, const char *name) {
    static const Display PLAIN = {0};
    VECTOR_EACH (display, variant->displays)
        if (strcmp(display->name, name) == 0)
            return display;
    return &PLAIN;
}

const char *label_of_name(Arena *arena, const Variant *variant, const char *name) {
    const Snippet *translated = phrasebook_find(variant->phrasebook, name);
    if (translated)
        return translated->text;
    return phrasebook_translate(variant->phrasebook, phrasebook_name(arena, NULL, name));
}

const char *label_of_display(Arena *arena, const Variant *variant, const char *name) {
    const char *label = display_of(variant, name)->label;
    return label ? label : label_of_name(arena, variant, name);
}

const char *label_of_copy(Arena *arena, const Variant *variant, const ZoneSpec *zone,
                          const char *key) {
    return deck_find_field(variant->deck, zone->copies.text) != NOT_FOUND
               ? label_of_name(arena, variant, key)
               : arena_printf(arena, "%lu", strtoul(key, NULL, 10) + 1);
}

const char *label_of_card(const Deck *deck, const Card *card) {
    const char *name = deck_card_name(deck, card);
    size_t title = deck_find_field(deck, "title");
    return name == card->id && title != NOT_FOUND && card->values[title].kind == DATUM_TEXT &&
                   *card->values[title].text
               ? card->values[title].text
               : name;
}

const char *label_of_seat(Arena *arena, const Variant *variant, int seat) {
    const char *phrase = phrasebook_translate(variant->phrasebook, "Player {}");
    const char *hole = strstr(phrase, "{}");
    return hole ? arena_printf(arena, "%.*s%d%s", (int)(hole - phrase), phrase, seat + 1, hole + 2)
                : seat_name(seat);
}

void badge_write(JsonWriter *out, const char *label, const char *value) {
    json_open(out, NULL, '{');
    json_put_text(out, "label", label);
    json_put_text(out, "value", value);
    json_close(out, '}');
}

void badges_write(JsonWriter *out, Arena *arena, const View *view, const GameSetup *setup,
                  StateScope scope, size_t seat_or_slot) {
    const Variant *variant = view->observation->program->variant;
    for (size_t i = 0; i < variant->state.count; i++) {
        const StateSpec *state = &variant->state.items[i];
        if (state->scope != scope || display_of(variant, state->name)->hidden ||
            (scope == STATE_CARD && !view_state_changed(view, i, seat_or_slot)))
            continue;
        badge_write(out, label_of_display(arena, variant, state->name),
                    text_reworded(arena, variant, setup, view_state(view, i, seat_or_slot)));
    }
}
