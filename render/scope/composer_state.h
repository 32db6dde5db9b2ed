/* What all the faces of a deck share while they are made: the options, the layout with its
 * formulas, the fonts and pictures, and the work that is left. */
#ifndef RENDER_SCOPE_COMPOSER_STATE_H
#define RENDER_SCOPE_COMPOSER_STATE_H

#include "core/engine/formula.h"
#include "render/automatic/automatic.h"
#include "render/automatic/picture_search.h"
#include "render/base/lru_cache.h"
#include "render/face/face.h"
#include "render/text/assets.h"
#include "render/text/deck_icons.h"
#include "schema/layout/layout.h"
#include "schema/model/model.h"

/* All zeroes is the deck as it is written. */
typedef struct RenderOptions {
    bool sets_bleed;
    double bleed;      /* in place of the deck's */
    double least_safe; /* how far from the cut a shop wants text, whatever the deck's `safe` */
    bool low_ink;
    const char *stamp;    /* small print on every front, or NULL */
    bool full_resolution; /* no bitmap is scaled down for a PDF or an SVG */
    bool unchecked;       /* the faces are only to be looked at: the print checks are left out */
    const struct Press *press; /* whose inks the colours are checked against; or NULL */
    Assets *assets;            /* to use and to leave for the next renderer; or NULL */
} RenderOptions;

typedef struct Composer {
    Arena *arena;
    Loader *loader;
    Diagnostics *diagnostics;
    const Deck *deck;
    RenderOptions options;
    Layout *layout;
    Formulas *formulas;
    Formula **holes; /* one for each of the layout's */
    Elements stamp;
    const char *stamp_box;
    const Automatic *automatic; /* NULL unless a face needs it */

    Assets own_assets; /* unless the options have some */
    Fonts *fonts;
    PictureCache *cache;
    const IconKeys *icon_keys;
    PictureSearch *search;
    bool is_bare_table; /* so a picture is taken from wherever it is found */
    Typesetter *typesetter;
    Typeface *typeface;    /* the deck's own */
    GHashTable *typefaces; /* by what `font` says, and the typeface that it builds on */
    Picture **icons;
    LruCache *shadows; /* soft ones, which cards share */

    struct BleedTallies *bleed_tallies; /* the bleed check's own; NULL at first */

    GHashTable *fault_groups; /* faults, by place and subject */
    int64_t work, most_work;  /* see limits.h; both in parts of a unit, as a quick check takes */
    bool quick;               /* faces are not made, but only checked for what is missing */
    bool limits_work, out_of_work;
    bool stopped; /* by a limit: no further face is made */
} Composer;

#endif
