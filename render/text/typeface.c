#include "render/text/typeface.h"

#include "render/base/geometry.h"

#include <string.h>

#define DEFAULT_POINTS 10.0

/* Left to itself, fontconfig takes DejaVu's plainer Arabic and Hebrew letters. */
#define FALLBACKS "Noto Sans, Noto Sans Arabic, Noto Sans Hebrew, DejaVu Sans"

/* Cuts `14`, `14pt` or `58px` off the end; 0 if there is none. */
static double take_size(char *text, double dpi, Typeface *typeface) {
    char *space = strrchr(g_strstrip(text), ' '), *word = space ? space + 1 : text, *end;
    double points = g_ascii_strtod(word, &end);
    bool in_pixels = strcmp(end, "px") == 0;
    if (!(g_ascii_isdigit(*word) || *word == '.') || (*end && strcmp(end, "pt") != 0 && !in_pixels))
        return 0;
    *word = 0;
    g_strchomp(text);
    typeface->has_size = true;
    typeface->lacks_dpi = in_pixels && dpi <= 0;
    if (in_pixels && dpi > 0)
        points *= MM_PER_INCH / MM_PER_POINT / dpi;
    return points > 0 ? points : -1;
}

/* Pango takes the `Roman` of Times New Roman for a style. A comma ends a family for it, so this
 * looks for a longer name that is a family, and puts one there. */
static PangoFontDescription *parse_font(Fonts *fonts, const char *text) {
    PangoFontDescription *font = pango_font_description_from_string(text);
    const char *family = pango_font_description_get_family(font);
    if (!family || fonts_have(fonts, family, NULL))
        return font;
    for (size_t end = strlen(text), shortest = strlen(family); end > shortest; end--) {
        if (text[end] && text[end] != ' ')
            continue;
        char *longer = g_strdup_printf("%.*s,", (int)end, text);
        char *whole =
            fonts_have(fonts, longer, NULL) ? g_strconcat(longer, text + end, NULL) : NULL;
        g_free(longer);
        if (whole) {
            pango_font_description_free(font);
            font = pango_font_description_from_string(whole);
            g_free(whole);
            break;
        }
    }
    return font;
}

static void settle_family(Typeface *typeface, Fonts *fonts, const Typeface *base) {
    const char *family = pango_font_description_get_family(typeface->font);
    if (!family) {
        pango_font_description_set_family(
            typeface->font, base ? pango_font_description_get_family(base->font) : FALLBACKS);
        return;
    }
    if (!fonts_have(fonts, family, NULL)) {
        Suggestion nearest = {.typed = family};
        fonts_have(fonts, family, &nearest);
        typeface->missing = g_intern_string(family);
        typeface->suggestion = g_intern_string(nearest.best);
    }
    g_autofree char *real = fonts_resolve(fonts, family);
    char *families = g_strconcat(real, ", " FALLBACKS, NULL);
    pango_font_description_set_family(typeface->font, families);
    g_free(families);
}

static void measure(Typeface *typeface, Fonts *fonts) {
    cairo_font_extents_t extents = {.ascent = 0.9 * EM, .descent = 0.3 * EM};
    PangoFont *font = pango_context_load_font(fonts_context(fonts), typeface->font);
    cairo_scaled_font_t *scaled =
        font ? pango_cairo_font_get_scaled_font(PANGO_CAIRO_FONT(font)) : NULL;
    if (scaled)
        cairo_scaled_font_extents(scaled, &extents);
    g_clear_object(&font);
    typeface->ascent = extents.ascent;
    typeface->descent = extents.descent;
}

Typeface *typeface_new(Fonts *fonts, const char *text, const Typeface *base, double dpi) {
    Typeface *typeface = g_new0(Typeface, 1);
    char *words = g_strdup(text);
    double points = take_size(words, dpi, typeface);
    typeface->points = points != 0 ? points : base ? base->points : DEFAULT_POINTS;
    if (base && !*words) {
        typeface->font = pango_font_description_copy(base->font);
    } else {
        typeface->font = parse_font(fonts, words);
        settle_family(typeface, fonts, base);
    }
    g_free(words);
    pango_font_description_set_absolute_size(typeface->font, EM * PANGO_SCALE);
    if (base)
        measure(typeface, fonts);
    return typeface;
}

void typeface_free(Typeface *typeface) {
    pango_font_description_free(typeface->font);
    g_free(typeface);
}
