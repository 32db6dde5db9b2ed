/* Stacks: elements one after another, each in a place as long as it asks for or needs. */
#include "render/base/geometry.h"
#include "render/compose/arrange.h"
#include "render/compose/compose.h"

#include <math.h>

enum { MOST_ROUNDS = 4 };

typedef enum Sizing { SIZING_FIXED, SIZING_TEXT, SIZING_FILL } Sizing;

/* Holds one copy of an element, or all those that have an arrangement of their own. */
typedef struct StackItem {
    Copy *copies;
    size_t count;
    Sizing sizing;
    double wanted, length;
} StackItem;

typedef VECTOR(StackItem) StackItems;

static StackItem stack_item_for(Copy *copies, size_t count, bool down) {
    const ElementScope *scope = &copies->scope;
    const ValueReader *reader = &scope->reader;
    const Element *element = reader->element;
    StackItem stacked = {copies, count, SIZING_FILL, 0, 0};
    if (value_fills(reader, PROPERTY_SIZE))
        return stacked;
    stacked.wanted = value_length(reader, PROPERTY_SIZE, down ? AXIS_DOWN : AXIS_ACROSS, -1);
    if (stacked.wanted >= 0) {
        stacked.sizing = SIZING_FIXED;
    } else if (element->kind == ELEMENT_TEXT && arrangement_of(reader) == ARRANGE_NONE) {
        Box box = value_box(reader);
        double insets = 2 * value_length(reader, PROPERTY_INSET, AXIS_SHORTER, 0);
        stacked.sizing = SIZING_TEXT;
        stacked.wanted = insets + (down ? text_needs(scope, box.width, false).height
                                        : text_needs(scope, MAX_LENGTH, false).width);
    }
    return stacked;
}

static StackItems stack_items_of(const ElementScope *scope, bool down) {
    StackItems stack = {0};
    VECTOR_EACH (child, scope->reader.element->children) {
        Copies copies = copies_of(scope, *child);
        bool together =
            copies.count > 0 && arrangement_of(&copies.items->scope.reader) != ARRANGE_NONE;
        size_t each = together ? copies.count : 1;
        for (size_t i = 0; i < copies.count; i += each) {
            StackItem stacked = stack_item_for(&copies.items[i], each, down);
            /* A text with no words takes no gap either. */
            if (stacked.sizing != SIZING_TEXT || stacked.wanted > 0)
                VECTOR_PUSH(scope->reader.arena, stack, stacked);
        }
    }
    return stack;
}

/* Settles every place's length, and gives what is left of `room`. */
static double share_out(const StackItems *stack, double room) {
    double wanted = 0, fillers = 0;
    VECTOR_EACH (stacked, *stack) {
        room -= stacked->sizing == SIZING_FIXED ? stacked->wanted : 0;
        wanted += stacked->sizing == SIZING_TEXT ? stacked->wanted : 0;
        fillers += stacked->sizing == SIZING_FILL;
    }
    room = fmax(0, room);
    double spare = fmax(0, room - wanted);
    VECTOR_EACH (stacked, *stack) {
        stacked->length = stacked->sizing == SIZING_FILL ? spare / fillers : stacked->wanted;
        if (stacked->sizing == SIZING_TEXT && wanted > room)
            stacked->length *= room / wanted;
    }
    return fillers > 0 ? 0 : spare;
}

/* A text that flows round something may need more room than it seemed to before it had a place.
 * Gives whether any does. */
static bool ask_for_more(const StackItems *stack, double along, double gap) {
    bool more = false;
    VECTOR_EACH (stacked, *stack) {
        ElementScope text = stacked->copies->scope;
        if (stacked->sizing == SIZING_TEXT && text.composition->survey &&
            text.reader.element->values[PROPERTY_AROUND]) {
            double insets = 2 * value_length(&text.reader, PROPERTY_INSET, AXIS_SHORTER, 0);
            scope_move_into(&text, (Box){0, along, text.reader.frame.width, stacked->length});
            scope_move_into(&text, value_box(&text.reader));
            double needed = insets + text_needs(&text, text.reader.frame.width, true).height;
            more |= needed > stacked->wanted + LEAST_LENGTH;
            stacked->wanted = fmax(stacked->wanted, needed);
        }
        along += stacked->length + gap;
    }
    return more;
}

void compose_stack(const ElementScope *scope) {
    const ValueReader *reader = &scope->reader;
    Size frame = reader->frame;
    bool down = value_word(reader, PROPERTY_DIRECTION, DIRECTION_DOWN) == DIRECTION_DOWN;
    double gap = value_length(reader, PROPERTY_GAP, AXIS_SHORTER, 0);
    StackItems stack = stack_items_of(scope, down);
    double room = (down ? frame.height : frame.width) - gap * ((double)stack.count - 1);
    double share = value_word(reader, down ? PROPERTY_VALIGN : PROPERTY_ALIGN, 0) / 2.0;
    double along = share_out(&stack, room) * share;
    for (int round = 0; down && round < MOST_ROUNDS && ask_for_more(&stack, along, gap); round++)
        along = share_out(&stack, room) * share;
    VECTOR_EACH (stacked, stack) {
        Box box = down ? (Box){0, along, frame.width, stacked->length}
                       : (Box){along, 0, stacked->length, frame.height};
        for (size_t i = 0; i < stacked->count; i++) {
            scope_move_into(&stacked->copies[i].scope, box);
            compose_copy(&stacked->copies[i]);
        }
        along += stacked->length + gap;
    }
}
