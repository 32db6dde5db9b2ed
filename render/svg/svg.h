/* SVG files, made safe and whole for librsvg. It draws nothing, and says nothing, for a file that
 * it cannot read, a font that is missing or a kind of text that it does not know; and nothing
 * bounds its work. So it gets no folder at all: what a file refers to is read here and embedded,
 * and the drawing is measured against the limits first. */
#ifndef RENDER_SVG_SVG_H
#define RENDER_SVG_SVG_H

#include "core/os/threads/threads.h"
#include "render/base/geometry.h"
#include "render/base/stamps.h"
#include "render/bitmap/picture_file.h"
#include "render/font/fonts.h"
#include "schema/layout/length.h"

#include <librsvg/rsvg.h>

/* What is wanted of a file. All zeroes is the whole of it, as it is. */
typedef struct SvgChoice {
    const char *part; /* an element's id or label */
    Box frame;        /* around a part; measured if it has no width, and then the same ever after */
    ColourSwaps swaps;
} SvgChoice;

/* A drawing's colours, each as 0xRRGGBBAA. */
typedef VECTOR(uint32_t) SvgPalette;

/* Sorts the colours, and keeps one of each. */
void svg_palette_settle(SvgPalette *palette);
/* Whether a swap of this colour would change anything in a settled palette. */
bool svg_palette_has(const SvgPalette *palette, Colour colour);

/* One file with all that it refers to. Set the members up to `palette`. */
typedef struct SvgAssembly {
    Loader *loader;
    Arena *arena; /* for the stamps and the messages */
    Fonts *fonts; /* NULL for a file that has been checked before */
    SvgChoice choice;
    SvgPalette *palette; /* takes the colours; or NULL */

    Stamps files; /* those that it refers to */
    GPtrArray *attachments;
    PictureFault fault;
    PictureFaults remarks;
    size_t pixels, embedded_bytes, attached_bytes;
    size_t memory, work;   /* to hold it parsed, and to draw it once */
    bool has_effects;      /* filters and masks, which are drawn as pixels */
    bool repeats_gradient; /* which Cairo cuts short in a recording, so a PDF gets pixels */
    bool is_flattened;     /* all of it is drawn as pixels */
    bool has_current_colour, has_text, timed_out;
    double probe_seconds; /* spent on finding out what can be seen */
} SvgAssembly;

/* The markup for librsvg, which owns its attachments; or NULL with a fault. */
GBytes *svg_assemble(SvgAssembly *assembly, const char *path, Bytes bytes);

/* NULL after setting `error`. */
RsvgHandle *svg_parse(GBytes *markup, GError **error);
/* Draws at the given size. `fonts` are the project's, or NULL for the machine's. */
void svg_render(RsvgHandle *svg, cairo_t *cairo, Size size, FcConfig *fonts);

/* What parsing a drawing and making a thumbnail of it showed. */
typedef struct SvgTrial {
    RsvgHandle *svg;   /* the caller's; NULL with a fault */
    const char *fault; /* to follow the file's name */
    Size size;
    uint64_t look; /* a hash of the thumbnail */
    double seconds;
    bool abandoned; /* for the time or the memory that it took */
    Box painted;    /* only from `svg_measure` */
    Box shapes;     /* only by outlines: what they cover without their strokes */
} SvgTrial;

Resources svg_trial_limits(const SvgAssembly *assembly, double seconds);
SvgTrial svg_try(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most);
/* Finds what a drawing covers: by its outlines, on its page or off it, or by its pixels on it. */
SvgTrial svg_measure(Arena *arena, GBytes *markup, FcConfig *fonts, Resources most, bool by_pixels);

#endif
