/* The fonts that one project can use: the machine's, and its own. Text is set without hinting, so
 * that it breaks and measures alike on paper and at every resolution. */
#ifndef RENDER_TEXT_FONTS_H
#define RENDER_TEXT_FONTS_H

#include "schema/files/loader.h"

#include <pango/pangocairo.h>

#define DEFAULT_FAMILIES "Noto Sans, DejaVu Sans"

typedef struct Fonts Fonts;

/* `language` may be NULL; the user's locale never counts. */
Fonts *fonts_new(const char *language);
void fonts_free(Fonts *fonts);

/* Adds a font file, or those in a folder, before any text is set. False after reporting why not. */
bool fonts_add(Fonts *fonts, Loader *loader, const char *path, Span wanted_at);

/* A font's size in this context is in the drawing's own units. */
PangoContext *fonts_context(Fonts *fonts);

/* Whether any family of a comma-separated list is there. If none is, offers those that are to
 * `nearest`, which may be NULL. */
bool fonts_have(Fonts *fonts, const char *families, Suggestion *nearest);

#endif
