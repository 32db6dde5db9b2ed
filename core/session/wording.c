#include "core/session/wording.h"

#include "core/base/ascii.h"

#include <string.h>

void word_zone(Buffer *out, const Zone *zone) {
    if (zone->owner != NOBODY)
        buffer_printf(out, "%s's ", seat_name(zone->owner));
    buffer_add(out, zone->name);
}

/* A field that is the same on every card says nothing of a hidden one. */
static bool tells_cards_apart(const Program *program, size_t field) {
    for (size_t identity = 1; identity < program->card_count; identity++)
        if (!datum_equal(program->cards[0]->values[field], program->cards[identity]->values[field]))
            return true;
    return false;
}

static bool may_only_be_from(const Program *program, const SeenCard *seen, const Faction *faction) {
    for (size_t identity = 0; identity < program->card_count; identity++) {
        if (!seen_card_may_be(seen, identity))
            continue;
        bool listed = false;
        VECTOR_EACH (line, faction->cards)
            listed |= program->cards[identity] == &program->variant->deck->cards.items[line->card];
        if (!listed)
            return false;
    }
    return true;
}

/* Nor does one that is the same throughout the faction's list that it is known to come from. */
static bool holds_for_its_list(const Program *program, const SeenCard *seen, size_t field,
                               Datum value) {
    const Deck *deck = program->variant->deck;
    VECTOR_EACH (faction, deck->factions) {
        bool same = true;
        VECTOR_EACH (line, faction->cards)
            same = same && datum_equal(deck->cards.items[line->card].values[field], value);
        if (same && may_only_be_from(program, seen, faction))
            return true;
    }
    return false;
}

static bool starts_alike(const char *text, const char *start) {
    for (; *start; text++, start++)
        if (*text != *start &&
            !(ascii_is_letter_or_digit(*text) && ascii_is_letter_or_digit(*start) &&
              (*text | 0x20) == (*start | 0x20)))
            return false;
    return true;
}

/* Whether the value is one of the parts of a name such as `hearts-12`, in any letter case. */
static bool name_tells(const char *name, const char *value) {
    size_t length = strlen(value);
    for (const char *at = name; length && *at; at++)
        if (starts_alike(at, value) && (at == name || !ascii_is_letter_or_digit(at[-1])) &&
            !ascii_is_letter_or_digit(at[length]))
            return true;
    return false;
}

static void truncate_to(Buffer *out, size_t length) {
    out->chars[out->length = length] = '\0';
}

bool word_fields(Buffer *out, const Program *program, const SeenCard *seen) {
    const Deck *deck = program->variant->deck;
    const char *name = seen->card ? deck_card_name(deck, seen->card) : "";
    size_t start = out->length;
    for (size_t i = 0; i < deck->fields.count; i++) {
        const Field *field = &deck->fields.items[i];
        Datum value;
        if (field->is_rule || field->audience == AUDIENCE_DESIGNER ||
            !seen_field(program, seen, i, &value) || value.kind == DATUM_NONE ||
            !tells_cards_apart(program, i) ||
            (!seen->card && holds_for_its_list(program, seen, i, value)))
            continue;
        size_t before = out->length;
        buffer_add(out, before > start ? ", " : "");
        if (value.kind != DATUM_TEXT)
            buffer_printf(out, "%s ", field->name);
        size_t value_at = out->length;
        datum_format(out, value,
                     &(DatumStyle){.labels = &field->labels, .joint = "|", .empty = "none"});
        if (name_tells(name, buffer_text(out) + value_at))
            truncate_to(out, before);
    }
    return out->length > start;
}

void word_details(Buffer *out, const Program *program, const SeenCard *seen) {
    size_t start = out->length;
    buffer_add(out, " (");
    if (seen->card && word_fields(out, program, seen))
        buffer_add(out, ")");
    else
        truncate_to(out, start);
}

bool word_card(Buffer *out, const Program *program, const SeenCard *seen) {
    if (seen->card) {
        buffer_add(out, deck_card_name(program->variant->deck, seen->card));
        return true;
    }
    size_t start = out->length;
    buffer_add(out, "[");
    if (word_fields(out, program, seen)) {
        buffer_add(out, "]");
        return true;
    }
    truncate_to(out, start);
    return false;
}

void word_move(Buffer *out, Runner *runner, const Game *game, Game *spare, int viewer, Move move) {
    const char *text = game_move_text(runner, spare, viewer, move);
    if (!text) {
        game_copy(spare, game);
        text = game->program->actions.items[move_action(game->program, move)].name;
    }
    buffer_add(out, text);
}

void word_question(Buffer *out, Runner *runner, const Game *game, Game *spare, int viewer) {
    const char *text = game_question_text(runner, spare, viewer);
    buffer_add(out, text ? text : "choose");
    if (!text)
        game_copy(spare, game);
}
