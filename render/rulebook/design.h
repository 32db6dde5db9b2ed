/* How a rulebook looks: its type, its spacing, its rulings and its tables. */
#ifndef RENDER_RULEBOOK_DESIGN_H
#define RENDER_RULEBOOK_DESIGN_H

#include "render/font/fonts.h"
#include "render/rulebook/text_flow.h"

typedef struct Design {
    double size;       /* of the text, in points; all else follows from it */
    double side_width; /* of a margin for headings; with 0 they stand above their text */
    double title_size;
    double ornament_width, ornament_height; /* room to leave beside the title */
    const char *text_font;
} Design;

void design_set(TextFlow *flow, const Rulebook *book, const Design *design);

#endif
