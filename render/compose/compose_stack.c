/* Stacks: elements one after another, each in a slot as long as it asks for or needs. */
#include "render/compose/arrange.h"
#include "render/compose/compose.h"

#include <math.h>

typedef enum Sizing { SIZING_FIXED, SIZING_TEXT, SIZING_FILL } Sizing;

/* Holds one copy of an element, or all those that have an arrangement of their own. */
typedef struct Slot {
    Copy *copies;
    size_t count;
    Sizing sizing;
    double length;
} Slot;

typedef VECTOR(Slot) Slots;

static Slot slot_for(Copy *copies, size_t count, bool down) {
    const Scope *scope = &copies->scope;
    const Reading *reading = &scope->reading;
    const Element *element = reading->element;
    Slot slot = {copies, count, SIZING_FILL, 0};
    if (reading_fills(reading, PROPERTY_SIZE))
        return slot;
    slot.length = reading_length(reading, PROPERTY_SIZE, down ? AXIS_DOWN : AXIS_ACROSS, -1);
    if (slot.length >= 0) {
        slot.sizing = SIZING_FIXED;
    } else if (element->kind == ELEMENT_TEXT && arrangement_of(reading) == ARRANGE_NONE) {
        Box box = reading_box(reading);
        double insets = 2 * reading_length(reading, PROPERTY_INSET, AXIS_SHORTER, 0);
        slot.sizing = SIZING_TEXT;
        slot.length = insets + (down ? text_needs(scope, box.width).height
                                     : text_needs(scope, MAX_MEASURE).width);
    }
    return slot;
}

static Slots slots_of(const Scope *scope, bool down) {
    Slots slots = {0};
    VECTOR_EACH (child, scope->reading.element->children) {
        Copies copies = copies_of(scope, *child);
        bool together =
            copies.count > 0 && arrangement_of(&copies.items->scope.reading) != ARRANGE_NONE;
        size_t each = together ? copies.count : 1;
        for (size_t i = 0; i < copies.count; i += each) {
            Slot slot = slot_for(&copies.items[i], each, down);
            /* A text with no words takes no gap either. */
            if (slot.sizing != SIZING_TEXT || slot.length > 0)
                VECTOR_PUSH(scope->reading.arena, slots, slot);
        }
    }
    return slots;
}

/* Settles every slot's length, and gives what is left of `room`. */
static double share_out(const Slots *slots, double room) {
    double wanted = 0, fillers = 0;
    VECTOR_EACH (slot, *slots) {
        room -= slot->sizing == SIZING_FIXED ? slot->length : 0;
        wanted += slot->sizing == SIZING_TEXT ? slot->length : 0;
        fillers += slot->sizing == SIZING_FILL;
    }
    room = fmax(0, room);
    double spare = fmax(0, room - wanted);
    VECTOR_EACH (slot, *slots) {
        if (slot->sizing == SIZING_FILL)
            slot->length = spare / fillers;
        else if (slot->sizing == SIZING_TEXT && wanted > room)
            slot->length *= room / wanted;
    }
    return fillers > 0 ? 0 : spare;
}

void compose_stack(const Scope *scope) {
    const Reading *reading = &scope->reading;
    Size frame = reading->frame;
    bool down = reading_word(reading, PROPERTY_DIRECTION, DIRECTION_DOWN) == DIRECTION_DOWN;
    double gap = reading_length(reading, PROPERTY_GAP, AXIS_SHORTER, 0);
    Slots slots = slots_of(scope, down);
    double room = (down ? frame.height : frame.width) - gap * ((double)slots.count - 1);
    double along = share_out(&slots, room) *
                   reading_word(reading, down ? PROPERTY_VALIGN : PROPERTY_ALIGN, 0) / 2;
    VECTOR_EACH (slot, slots) {
        Box box = down ? (Box){0, along, frame.width, slot->length}
                       : (Box){along, 0, slot->length, frame.height};
        for (size_t i = 0; i < slot->count; i++) {
            scope_move_into(&slot->copies[i].scope, box);
            compose_copy(&slot->copies[i]);
        }
        along += slot->length + gap;
    }
}
