/* Cards that the rules name by their ids. */
#include "core/lang/emit/emitter.h"

#include <string.h>

static const char LISTS_IDS[] = "`deckwright cards` lists the ids";

/* The identity of this id that has `earlier` others before it, or else NOT_FOUND and in `found` how
 * many there are. */
static size_t identity_of(const Program *program, const char *id, size_t earlier, size_t *found) {
    *found = 0;
    for (size_t identity = 0; identity < program->card_count; identity++)
        if (strcmp(program->cards[identity]->id, id) == 0 && (*found)++ == earlier)
            return identity;
    return NOT_FOUND;
}

static int32_t card_missing(Emitter *emitter, Template message) {
    return emit_failure(emitter, &code_card_missing, message,
                        "name a card that is in play, no more often than its `count`");
}

/* Where cards come and go, only the game can tell whether there is such a copy. */
static Register emit_copy_in_game(Emitter *emitter, Node *id, Register identity, size_t earlier) {
    Register card = EMIT_RESULT(emitter, KIND_CARD, NAMED, .b = identity, .k = (int32_t)earlier);
    Template message = {0};
    emit_add_piece(
        emitter, &message,
        earlier ? arena_printf(emitter->arena, "the game has fewer than %zu of `", earlier + 1)
                : "the game has no `",
        emit_value(emitter, id), id->type);
    emit_add_piece(emitter, &message, "` at this point", 0, NULL);
    EMIT(emitter, NEED, .a = card, .k = card_missing(emitter, message));
    return card;
}

/* The slot of the card with this id that has `earlier` copies before it. */
Register emit_card_named(Emitter *emitter, Node *id, size_t earlier) {
    bool fixed = program_has_fixed_cards(emitter->program);
    Register identity;
    if (id->kind == NODE_TEXT) {
        size_t copies,
            known = identity_of(emitter->program, id->name, fixed ? earlier : 0, &copies);
        if (known == NOT_FOUND) {
            Template message = {0};
            emit_add_piece(
                emitter, &message,
                arena_printf(emitter->arena, "the deck has %zu of `%s`", copies, id->name), 0,
                NULL);
            emitter->span = id->span;
            return EMIT_RESULT(emitter, KIND_CARD, FAIL, .k = card_missing(emitter, message));
        }
        identity = emit_constant(emitter, (int64_t)known);
    } else {
        id = emit_pinned(emitter, id, 0);
        identity = emit_find(emitter, emit_constant(emitter, emit_id_list(emitter)), id,
                             "no card has the id ", "", LISTS_IDS);
    }
    return fixed ? EMIT_RESULT(emitter, KIND_CARD, SLOT, .b = identity)
                 : emit_copy_in_game(emitter, id, identity, earlier);
}

Register emit_cards_named(Emitter *emitter, Nodes ids) {
    Register list = emit_new_list(emitter, type_plain(TYPE_CARD));
    Names seen = {.arena = emitter->arena};
    size_t *times = ARENA_ARRAY(emitter->arena, size_t, ids.count), mark = emitter->held.count;
    VECTOR_EACH (id, ids) {
        size_t earlier = (*id)->kind == NODE_TEXT ? times[names_add(&seen, (*id)->name)]++ : 0;
        EMIT(emitter, PUSH, .a = list, .b = emit_card_named(emitter, *id, earlier));
        emit_release(emitter, mark);
    }
    return list;
}

Register emit_created_identity(Emitter *emitter, Node *id) {
    size_t copies, known = id->kind == NODE_TEXT
                               ? identity_of(emitter->program, id->name, 0, &copies)
                               : NOT_FOUND;
    if (known != NOT_FOUND)
        return emit_constant(emitter, (int64_t)known);
    id = emit_pin(emitter, emit_present(emitter, id), id->type, id->span);
    return emit_find(emitter, emit_constant(emitter, emit_creatable_list(emitter)), id,
                     "no card has the id ", "", LISTS_IDS);
}

void emit_need_in_game(Emitter *emitter, Register card) {
    if (emitter->symbols->loses_cards)
        EMIT(emitter, IN_GAME, .a = card);
}
