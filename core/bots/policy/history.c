#include "core/bots/policy/history.h"

#include "core/base/hash.h"
#include "core/bytecode/bytecode.h"

#include <string.h>

uint32_t text_code(const Program *program, int64_t text) {
    const Texts *texts = &program->bytecode->texts->texts;
    uint64_t hash = 0;
    if ((uint64_t)text < texts->count)
        for (const char *at = texts->items[text]; *at; at++)
            hash = hash_step(hash, (unsigned char)*at);
    return (uint32_t)hash;
}

static PastMove witnessed(const Program *program, PlayedMove played) {
    const Branch *branch = &program->bytecode->branches.items[played.move.branch];
    uint64_t hash = 0;
    for (size_t i = 0; i < branch->picks.count && branch->picks.items[i].kind != KIND_LIST; i++) {
        int64_t value = played.move.words[i];
        TypeKind kind = branch->picks.items[i].type->kind;
        if (kind == TYPE_TEXT)
            value = text_code(program, value);
        else if (kind == TYPE_PLAYER && value != VALUE_NONE)
            value = (value - played.seat + program->players) % program->players;
        if (kind != TYPE_CARD)
            hash = hash_mix(hash, (uint64_t)value);
    }
    return (PastMove){played.seat, (uint32_t)branch->action + 1, (uint32_t)hash};
}

void history_add(History *history, const Program *program, const PlayedMove *moves, size_t count) {
    for (size_t i = 0; i < count; i++) {
        PastMove past = history->last[moves[i].seat] = witnessed(program, moves[i]);
        history->count++;
        history->path = hash_mix(hash_mix(history->path, moves[i].move.branch),
                                 (uint64_t)past.seat << 32 | past.picks);
        memmove(history->recent + 1, history->recent, sizeof history->recent - sizeof past);
        history->recent[0] = past;
    }
    /* They have no order, and must not seem to. */
    if (count > 1)
        memset(history->recent, 0, sizeof history->recent);
}
