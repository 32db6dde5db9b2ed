#include "tools/play/wording.h"

#include "core/engine/text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

enum { WIDEST_LINE = 100 };

const char *seat_name(int seat) {
    static const char *const names[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                                   "Player 5", "Player 6", "Player 7", "Player 8",
                                                   "Player 9", "Player 10"};
    return names[seat];
}

bool zone_is_own_hand(const Zone *zone, int viewer) {
    return viewer >= 0 && zone->owner == viewer && zone->spec->see == SEE_OWNER &&
           !zone->spec->stack;
}

void word_zone(Buffer *out, const Zone *zone) {
    if (zone->owner != NOBODY)
        buffer_printf(out, "%s's ", seat_name(zone->owner));
    buffer_add(out, zone->name);
}

static void word_value(Buffer *out, const Field *field, Datum value) {
    const char *label = field_label(field, value);
    if (label) {
        buffer_add(out, label);
    } else if (value.kind != DATUM_SET && value.kind != DATUM_LIST) {
        datum_write(out, value);
    } else {
        buffer_add(out, value.count ? "" : "none");
        for (size_t i = 0; i < value.count; i++) {
            buffer_add(out, i ? "|" : "");
            word_value(out, field, value.items[i]);
        }
    }
}

/* A field that is the same on every card says nothing of a hidden one. */
static bool tells_cards_apart(const Program *program, size_t field) {
    for (size_t identity = 1; identity < program->card_count; identity++)
        if (!datum_equal(program->cards[0]->values[field], program->cards[identity]->values[field]))
            return true;
    return false;
}

/* Whether the value is one of the parts of a name such as `hearts-12`. */
static bool name_tells(const char *name, const char *value) {
    size_t length = strlen(value);
    for (const char *at = name; length && (at = strstr(at, value)); at++)
        if ((at == name || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[length]))
            return true;
    return false;
}

static void truncate_to(Buffer *out, size_t length) {
    out->chars[out->length = length] = '\0';
}

bool word_fields(Buffer *out, const Game *game, int viewer, Slot slot) {
    const Deck *deck = game->program->variant->deck;
    const Card *card = game->program->cards[game_identities(game)[slot]];
    const char *name =
        viewer_knows(game, viewer, slot, NOT_FOUND) ? deck_card_name(deck, card) : "";
    size_t start = out->length;
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (field->is_rule || card->values[i].kind == DATUM_NONE ||
            !tells_cards_apart(game->program, i) || !viewer_knows(game, viewer, slot, i))
            continue;
        size_t before = out->length;
        buffer_add(out, before > start ? ", " : "");
        if (card->values[i].kind != DATUM_TEXT)
            buffer_printf(out, "%s ", field->name);
        size_t value_at = out->length;
        word_value(out, field, card->values[i]);
        if (name_tells(name, buffer_text(out) + value_at))
            truncate_to(out, before);
    }
    return out->length > start;
}

void word_details(Buffer *out, const Game *game, int viewer, Slot slot) {
    size_t start = out->length;
    buffer_add(out, " (");
    if (viewer_knows(game, viewer, slot, NOT_FOUND) && word_fields(out, game, viewer, slot))
        buffer_add(out, ")");
    else
        truncate_to(out, start);
}

bool word_card(Buffer *out, const Game *game, int viewer, Slot slot) {
    if (viewer_knows(game, viewer, slot, NOT_FOUND)) {
        const Card *card = game->program->cards[game_identities(game)[slot]];
        buffer_add(out, deck_card_name(game->program->variant->deck, card));
        return true;
    }
    size_t start = out->length;
    buffer_add(out, "[");
    if (word_fields(out, game, viewer, slot)) {
        buffer_add(out, "]");
        return true;
    }
    truncate_to(out, start);
    return false;
}

void word_move(Buffer *out, Runner *runner, const Game *game, Game *spare, Move move) {
    const char *text = game_move_text(runner, spare, move);
    if (!text) {
        game_copy(spare, game);
        text = game->program->actions.items[move_action(game->program, move)].name;
    }
    buffer_add(out, text);
}

/* Takes an item off the text, or a run of equal ones; `*rest` is NULL after the last. */
static const char *next_item(Arena *arena, const char **rest) {
    const char *start = *rest, *end = start + strcspn(start, ITEM_BREAK);
    size_t length = (size_t)(end - start), run = 1;
    for (; *end && strncmp(end + 1, start, length) == 0 && strcspn(end + 1, ITEM_BREAK) == length;
         run++)
        end += length + 1;
    *rest = *end ? end + 1 : NULL;
    const char *item = terminal_safe(arena, arena_strndup(arena, start, length));
    return run > 1 ? arena_printf(arena, "%s ×%zu", item, run) : item;
}

void word_print(Buffer *text, size_t at) {
    Arena *arena = arena_new();
    Buffer lines = {.arena = arena};
    size_t columns = MIN(terminal_columns(stdout), (size_t)WIDEST_LINE), column = at;
    const char *rest = buffer_text(text);
    for (bool first = true; rest; first = false) {
        const char *item = next_item(arena, &rest);
        size_t width = terminal_width(item) + 2;
        bool breaks = column + width > columns;
        buffer_printf(&lines, "%s%s", first ? "" : breaks ? ",\n" : ", ", item);
        column = (breaks ? at : column) + width;
    }
    terminal_wrap(stdout, at, buffer_text(&lines));
    arena_free(arena);
    buffer_clear(text);
}
