#include "core/engine/move_parts.h"

#include "core/engine/vm/machine.h"

typedef struct PartFinder {
    Arena *arena;
    Machine machine;
    MoveParts *parts;
} PartFinder;

static void add_pick(PartFinder *finder, int64_t value, const Type *type, bool in_text) {
    Machine *machine = &finder->machine;
    PickedValue pick = {.kind = PICKED_PLAIN, .number = (size_t)value, .in_text = in_text};
    TypeKind kind = value == VALUE_NONE ? TYPE_NONE : type->kind;
    if (kind == TYPE_TUPLE) {
        for (size_t i = 0; i < heap_list(machine, value)->length; i++)
            add_pick(finder, heap_list(machine, value)->items[i], type->members[i], in_text);
        return;
    }
    if (kind == TYPE_LIST && type->element->kind == TYPE_CARD) {
        const List *list = heap_list(machine, value);
        pick.kind = PICKED_CARDS;
        for (size_t i = 0; i < list->length; i++)
            if (list->items[i] != VALUE_NONE)
                VECTOR_PUSH(finder->arena, pick.cards, (Slot)list->items[i]);
    } else if (kind == TYPE_CARD || kind == TYPE_PLAYER || kind == TYPE_ZONE) {
        pick.kind = kind == TYPE_CARD ? PICKED_CARD : kind == TYPE_ZONE ? PICKED_ZONE : PICKED_SEAT;
    } else {
        pick.text =
            arena_strdup(finder->arena, text_of_value(machine, value, type, machine->viewer));
        pick.value = kind == TYPE_TEXT ? machine->bytecode->texts->texts.items[value] : pick.text;
    }
    VECTOR_PUSH(finder->arena, finder->parts->picks, pick);
}

static bool shows_register(const Template *template, Register wanted) {
    VECTOR_EACH (piece, *template)
        if (piece->type && piece->value == wanted)
            return true;
    return false;
}

static bool picks_card(const MoveParts *parts, int64_t slot) {
    VECTOR_EACH (pick, parts->picks) {
        if (pick->kind == PICKED_CARD && pick->number == (size_t)slot)
            return true;
        VECTOR_EACH (card, pick->cards)
            if (*card == slot)
                return true;
    }
    return false;
}

static void add_named(PartFinder *finder, int64_t value, const Type *type) {
    if (value == VALUE_NONE)
        return;
    if (type->kind == TYPE_CARD && !picks_card(finder->parts, value))
        VECTOR_PUSH(finder->arena, finder->parts->named, (Slot)value);
    const List *list = type->kind == TYPE_LIST ? heap_list(&finder->machine, value) : NULL;
    for (size_t i = 0; list && i < list->length; i++)
        add_named(finder, list->items[i], type->element);
}

bool game_move_parts(Arena *arena, Runner *runner, Game *game, int viewer, Move move,
                     MoveParts *parts) {
    *parts = (MoveParts){0};
    runner->scratch->written = &(const Template){0};
    bool worded = game_move_text(runner, game, viewer, move) != NULL;
    Template template = *runner->scratch->written;
    runner->scratch->written = NULL;
    if (!worded)
        return false;
    PartFinder finder = {arena, machine_viewing(runner, game, viewer), parts};
    VECTOR_EACH (pick, game->program->bytecode->branches.items[move.branch].picks)
        add_pick(&finder, game->registers[pick->picked], pick->type,
                 shows_register(&template, pick->picked));
    VECTOR_EACH (piece, template)
        if (piece->type)
            add_named(&finder, game->registers[piece->value], piece->type);
    return true;
}
