/* Colours and gradients, as a layout states them. */
#ifndef SCHEMA_LAYOUT_COLOUR_H
#define SCHEMA_LAYOUT_COLOUR_H

#include <stdbool.h>
#include <stddef.h>

/* sRGB, each part from 0 to 1. All zeroes is no colour at all. */
typedef struct Colour {
    double red, green, blue, alpha;
} Colour;

#define BLACK ((Colour){0, 0, 0, 1})
#define WHITE ((Colour){1, 1, 1, 1})

typedef struct Stop {
    double place; /* from 0 to 1 */
    Colour colour;
} Stop;

typedef enum PaintKind { PAINT_SOLID, PAINT_LINEAR, PAINT_RADIAL } PaintKind;

typedef struct Paint {
    PaintKind kind;
    Colour colour; /* of a gradient, the mean of its stops */
    double angle;  /* in degrees */
    const Stop *stops;
    size_t stop_count;
} Paint;

static inline Paint solid(Colour colour) {
    return (Paint){.colour = colour};
}

/* `#rgb`, `#rrggbb`, `rgb(r, g, b)`, any of them with an alpha, a CSS name or `none`. */
bool colour_parse(const char *text, Colour *colour);

/* Whether it starts as `rgb()` does. */
bool colour_is_function(const char *text);

/* `#rrggbbaa`. */
typedef struct ColourCode {
    char text[10];
} ColourCode;

ColourCode colour_code(Colour colour);

/* What shows where `top` lies, at this opacity, on the opaque `background`. */
Colour colour_over(Colour top, double opacity, Colour background);

/* The contrast ratio of two opaque colours as WCAG defines it: from 1 to 21. */
double colour_contrast(Colour a, Colour b);

/* The colour, darkened until it has this contrast with `background` or is black. */
Colour colour_darken(Colour colour, Colour background, double contrast);

#endif
