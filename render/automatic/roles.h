/* Guesses what each of a deck's fields is for, for the automatic layout. */
#ifndef RENDER_AUTOMATIC_ROLES_H
#define RENDER_AUTOMATIC_ROLES_H

#include "core/cards/deck.h"

/* At most one field has each of the roles up to ROLE_COLOUR. */
typedef enum Role {
    ROLE_TITLE,
    ROLE_KIND,   /* a few values that sort the cards, as suits do */
    ROLE_NUMBER, /* shown in the corner */
    ROLE_PICTURE,
    ROLE_COLOUR,
    ROLE_PROSE,
    ROLE_FIGURE, /* a further number, shown at the foot */
    ROLE_DETAIL, /* shown with its name */
    ROLE_NONE,
} Role;

/* One for each field. */
const Role *roles_of(Arena *arena, const Deck *deck);

#endif
