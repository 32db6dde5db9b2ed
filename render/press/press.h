/* A printing press as its ICC profile describes it: which inks give a colour, within a limit on
 * their sum, and how they then look. Threads may share one. */
#ifndef RENDER_PRESS_PRESS_H
#define RENDER_PRESS_PRESS_H

#include "core/base/buffer.h"
#include "schema/layout/colour.h"

#include <stdint.h>

/* Ink limits are in per cent, of which each of the four inks can give 100. */
enum { INK_COUNT = 4, LEAST_INK_LIMIT = 100, NO_INK_LIMIT = 400, BUILT_IN_INK_LIMIT = 240 };

typedef struct Press Press;

/* Cyan, magenta, yellow and black, from none to 255. */
typedef struct Cmyk {
    uint8_t ink[INK_COUNT];
} Cmyk;

/* 0xRRGGBB, in sRGB. */
typedef uint32_t Rgb;

Rgb rgb_of(Colour colour);
Colour colour_of_rgb(Rgb rgb);
/* Black and white are greys, and so is one whose tinge cannot be seen. */
bool rgb_is_grey(Rgb rgb);

/* The profile must outlive it. NULL with a fault, which is worded to follow the file's name. */
Press *press_open(Bytes profile, int ink_limit, const char **fault);
/* SWOP on coated paper. */
Press *press_built_in(int ink_limit);
void press_free(Press *press);

Bytes press_profile(const Press *press);
/* What the profile calls itself, in ASCII. */
const char *press_description(const Press *press);
/* The name under which its printing condition is registered, or NULL. */
const char *press_registered_name(const Press *press);

Cmyk press_inks(const Press *press, Rgb colour);
/* For letters and thin lines, which blur if several inks must meet: black and greys get black ink
 * alone. */
Cmyk press_fine_inks(const Press *press, Rgb colour);

/* How far the printed colour lies from the one asked for (CIEDE2000), and what it looks like. */
double press_shift(const Press *press, Rgb colour, Rgb *printed);

#endif
