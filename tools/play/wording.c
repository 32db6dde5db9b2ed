#include "tools/play/wording.h"

#include "core/engine/knowledge.h"
#include "tools/terminal.h"

const char *seat_name(int seat) {
    static const char *const names[MAX_PLAYERS] = {"Player 1", "Player 2", "Player 3", "Player 4",
                                                   "Player 5", "Player 6", "Player 7", "Player 8",
                                                   "Player 9", "Player 10"};
    return names[seat];
}

bool viewer_knows(const Game *game, int viewer, Token token, size_t field) {
    return viewer == VIEW_EVERYTHING || knowledge_knows(game, viewer, token, field);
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
    for (size_t face = 1; face < program->card_count; face++)
        if (!datum_equal(program->cards[0]->values[field], program->cards[face]->values[field]))
            return true;
    return false;
}

bool word_fields(Buffer *out, const Game *game, int viewer, Token token) {
    const Deck *deck = game->program->variant->deck;
    const Card *card = game->program->cards[game_faces(game)[token]];
    size_t start = out->length;
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        if (field->is_rule || card->values[i].kind == DATUM_NONE ||
            !tells_cards_apart(game->program, i) || !viewer_knows(game, viewer, token, i))
            continue;
        buffer_printf(out, "%s%s ", out->length > start ? ", " : "", field->name);
        word_value(out, field, card->values[i]);
    }
    return out->length > start;
}

bool word_card(Buffer *out, const Game *game, int viewer, Token token) {
    if (viewer_knows(game, viewer, token, NOT_FOUND)) {
        const Card *card = game->program->cards[game_faces(game)[token]];
        buffer_add(out, deck_card_name(game->program->variant->deck, card));
        return true;
    }
    size_t start = out->length;
    buffer_add(out, "[");
    if (word_fields(out, game, viewer, token)) {
        buffer_add(out, "]");
        return true;
    }
    out->chars[out->length = start] = '\0';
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

void word_print(Buffer *text, size_t at) {
    Arena *arena = arena_new();
    terminal_wrap(stdout, at, terminal_safe(arena, buffer_text(text)));
    arena_free(arena);
    buffer_clear(text);
}
