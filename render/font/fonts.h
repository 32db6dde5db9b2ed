/* The fonts that one project can use: the machine's, and its own. Text is set without hinting, so
 * that it breaks and measures alike on paper and at every resolution. */
#ifndef RENDER_FONT_FONTS_H
#define RENDER_FONT_FONTS_H

#include "schema/files/loader.h"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#define DEFAULT_FAMILIES "Noto Sans, DejaVu Sans"

typedef struct Fonts Fonts;

/* Finds the machine's fonts ahead of their first use, as the work of a thread. */
void *fonts_read_catalogue(void *unused);

/* `language` may be NULL; the user's locale never counts. */
Fonts *fonts_new(const char *language);
/* Sets text as `fonts` do now, while another thread uses those. */
Fonts *fonts_twin(const Fonts *fonts);
void fonts_free(Fonts *fonts);

void fonts_set_language(Fonts *fonts, const char *language);
/* Whether the project's own files are as they were when they were added. */
bool fonts_are_current(const Fonts *fonts, Loader *loader);
/* Of the content of those files. */
uint64_t fonts_hash(const Fonts *fonts);

/* Adds a font file, or those in a folder, before any text is set. False after reporting why not. */
bool fonts_add(Fonts *fonts, Loader *loader, const char *path, Span wanted_at);

/* A font's size in this context is in the drawing's own units. */
PangoContext *fonts_context(Fonts *fonts);

/* The project's fonts with the machine's, or NULL if it has none. It can be referenced and shared.
 */
FcConfig *fonts_config(const Fonts *fonts);
/* Makes them those that librsvg sets text in on this thread; NULL gives the machine's back. */
void fonts_lend_to_thread(FcConfig *config);

/* Whether any family of a comma-separated list is there. If none is, offers those that are to
 * `nearest`, which may be NULL. */
bool fonts_have(Fonts *fonts, const char *families, Suggestion *nearest);

/* The list with the machine's own choice in place of `serif` and the like, which any family named
 * after them would otherwise outrank. The caller frees it. */
char *fonts_resolve(const Fonts *fonts, const char *families);

#endif
