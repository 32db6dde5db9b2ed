/* The thin lines and small words that a sheet has besides its cards. One unit is a millimetre. */
#ifndef RENDER_SHEET_SMALL_PRINT_H
#define RENDER_SHEET_SMALL_PRINT_H

#include "render/base/geometry.h"
#include "render/font/fonts.h"

#define HAIRLINE 0.12
#define SMALL_PRINT 1.9

void trace_line(cairo_t *cairo, double x1, double y1, double x2, double y2);
void stroke_line(cairo_t *cairo, Colour colour, double width);

/* Sets text from the box's top, in letters of `size` millimetres. */
/* Finds and loads its font, for a thread that would otherwise wait. */
void small_print_prepare(Fonts *fonts);

void small_print(cairo_t *cairo, Fonts *fonts, const char *text, Box box, double size,
                 PangoAlignment alignment);

/* Keeps text within the box: in lines of `usual_width` if they fit, or else in longer ones, then
 * smaller, and at last cut short. */
void small_print_within(cairo_t *cairo, Fonts *fonts, const char *text, Box box,
                        double usual_width);

#endif
