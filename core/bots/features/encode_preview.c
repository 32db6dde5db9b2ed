/* The features of what a move would change, as the look-ahead shows it. */
#include "core/bots/features/move_encoder.h"

static void add_change(const MoveEncoder *move, uint64_t what, int64_t change) {
    feature_add(move->out, TOPIC_CHANGE, move->action, what, change > 0,
                compress((float)(change < 0 ? -change : change)) * 0.5f);
}

/* Each card whose value of the variable changes, by where it lay. */
static void add_changed_cards(const MoveEncoder *move, const Game *after, size_t variable) {
    size_t first = after->program->bytecode->state.items[variable].first;
    const int64_t *was = move->game->registers + first, *is = after->registers + first;
    if (after->chance.state != move->game->chance.state)
        return; /* a shuffle resets them */
    for (size_t slot = 0; slot < after->program->slot_count; slot++)
        if (was[slot] != is[slot])
            feature_add(move->out, TOPIC_CARD_CHANGE, move->action << 16 | variable,
                        beliefs_area_of(move->beliefs, game_places(move->game)[slot]),
                        after->program->bytecode->state.items[variable].type->kind == TYPE_NUMBER &&
                            is[slot] > was[slot],
                        0.4f);
}

static void add_changed_variables(const MoveEncoder *move, const Game *after) {
    const Program *program = after->program;
    for (size_t i = 0; i < program->bytecode->state.count; i++) {
        const StateHome *home = &program->bytecode->state.items[i];
        StateScope scope = program->variant->state.items[i].scope;
        int rows = scope == STATE_PLAYER ? program->players : scope == STATE_GAME;
        if (scope == STATE_CARD && value_kind(home->type) == KIND_PLAIN)
            add_changed_cards(move, after, i);
        for (int row = 0; row < rows && value_kind(home->type) != KIND_LIST; row++) {
            int64_t was = move->game->registers[home->first + row],
                    is = after->registers[home->first + row];
            uint64_t what =
                (i + 1) << 16 | (scope == STATE_PLAYER ? beliefs_offset(move->beliefs, row) : 0);
            if (was == is)
                continue;
            if (home->type->kind == TYPE_NUMBER && was > VALUE_UNASSIGNED && is > VALUE_UNASSIGNED)
                add_change(move, what, clamp_number(is, INT32_MAX) - clamp_number(was, INT32_MAX));
            else if (home->type->kind != TYPE_CARD)
                feature_add(move->out, TOPIC_CHANGE, move->action, what,
                            2 + encoder_key_of(move->encoder, home->type, is), 0.5f);
        }
    }
}

static void add_changed_lengths(const MoveEncoder *move, const Game *after) {
    const uint16_t *was = game_lengths(move->game), *is = game_lengths(after);
    size_t area = 0;
    int64_t change = 0;
    for (size_t zone = 0; zone < after->program->zones.count; zone++) {
        if (was[zone] == is[zone])
            continue;
        size_t own = beliefs_area_of(move->beliefs, zone);
        if (own != area && change)
            add_change(move, area, change);
        change = (own == area ? change : 0) + is[zone] - was[zone];
        area = own;
    }
    if (change)
        add_change(move, area, change);
}

void encode_carried_card(const MoveEncoder *move, const Game *after) {
    const uint16_t *was = game_places(move->game), *is = game_places(after);
    size_t carried = NOT_FOUND;
    for (size_t slot = 0; slot < after->program->slot_count; slot++) {
        if (was[slot] == is[slot])
            continue;
        if (carried != NOT_FOUND)
            return;
        carried = slot;
    }
    if (carried != NOT_FOUND && move->beliefs->recollection.known[carried] != UNKNOWN_CARD)
        encode_card(move, CARRIED, (Slot)carried, true);
}

void encode_preview(const MoveEncoder *move, const Preview *preview) {
    const Game *after = preview->after;
    float gain = compress(preview->gain / move->encoder->survey->gain_size);
    if (gain != 0) {
        feature_add(move->out, TOPIC_ANY_GAIN, 0, 0, 0, gain);
        feature_add(move->out, TOPIC_GAIN, move->action, 0, gain > 0, gain);
    }
    if (preview->ending > 0) {
        feature_add(move->out, TOPIC_ANY_GAIN, 1, 0, 0, preview->result);
        feature_add(move->out, TOPIC_ENDING, 0, 0, 0, preview->ending);
    }
    if (after->status != GAME_ASKING)
        return;
    if (!move->game->simultaneous)
        feature_add(move->out, TOPIC_NEXT, move->action, after->question,
                    after->simultaneous ? 0 : beliefs_offset(move->beliefs, after->actor), 0.5f);
    add_changed_variables(move, after);
    add_changed_lengths(move, after);
}
