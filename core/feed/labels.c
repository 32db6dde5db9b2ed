#include "core/feed/labels.h"

#include "core/session/wording.h"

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
    char *spaced = arena_strdup(arena, name);
    for (char *at = spaced; (at = strchr(at, '_'));)
        *at = ' ';
    return phrasebook_translate(variant->phrasebook, spaced);
}

const char *label_of_display(Arena *arena, const Variant *variant, const char *name) {
    const char *label = display_of(variant, name)->label;
    return label ? label : label_of_name(arena, variant, name);
}

const char *label_of_seat(Arena *arena, const Variant *variant, int seat) {
    const char *phrase = phrasebook_translate(variant->phrasebook, "Player {}");
    const char *hole = strstr(phrase, "{}");
    return hole ? arena_printf(arena, "%.*s%d%s", (int)(hole - phrase), phrase, seat + 1, hole + 2)
                : seat_name(seat);
}

/* The length of the seat's name, if the text begins with it; else 0. */
static size_t begins_with_seat(const char *text, const char *name) {
    size_t length = strlen(name);
    return strncmp(text, name, length) == 0 && (text[length] < '0' || text[length] > '9') ? length
                                                                                          : 0;
}

const char *text_with_names(Arena *arena, const Variant *variant, const GameSetup *setup,
                            const char *text) {
    const char *labels[MAX_PLAYERS] = {0};
    int players = setup ? setup->players : 0;
    for (int seat = 0; seat < players; seat++)
        if (setup->seats[seat].name)
            labels[seat] = label_of_seat(arena, variant, seat);
    Buffer named = {.arena = arena};
    while (*text) {
        size_t length = *text == *ITEM_BREAK;
        buffer_add(&named, length ? ", " : "");
        for (int seat = 0; seat < players && !length; seat++) {
            if (!labels[seat])
                continue;
            /* Lines of the log that tell where cards went are always in English. */
            length = begins_with_seat(text, labels[seat]);
            length = length ? length : begins_with_seat(text, seat_name(seat));
            buffer_add(&named, length ? setup->seats[seat].name : "");
        }
        if (!length)
            buffer_append(&named, text, length = 1);
        text += length;
    }
    return buffer_text(&named);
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
                    text_with_names(arena, variant, setup, view_state(view, i, seat_or_slot)));
    }
}
