#include "render/font/fonts.h"

#include "render/base/codes.h"
#include "render/base/stamps.h"

#include <fontconfig/fontconfig.h>
#include <isa-l/crc64.h>
#include <pango/pangofc-fontmap.h>
#include <string.h>

struct Fonts {
    PangoFontMap *map;
    PangoContext *context;
    FcConfig *config; /* once the project adds fonts, which other projects must not see */
    Arena *arena;
    Stamps files;
    uint64_t hash;
};

void *fonts_read_catalogue(void *unused) {
    FcInit();
    return unused;
}

Fonts *fonts_new(const char *language) {
    Fonts *fonts = g_new0(Fonts, 1);
    fonts->map = pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT);
    fonts->context = pango_font_map_create_context(fonts->map);
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(fonts->context, options);
    cairo_font_options_destroy(options);
    pango_cairo_context_set_resolution(fonts->context, 72);
    pango_context_set_round_glyph_positions(fonts->context, FALSE);
    fonts_set_language(fonts, language);
    fonts->arena = arena_new();
    return fonts;
}

Fonts *fonts_twin(const Fonts *fonts) {
    Fonts *twin = fonts_new(pango_language_to_string(pango_context_get_language(fonts->context)));
    twin->config = fonts->config ? FcConfigReference(fonts->config) : NULL;
    return twin;
}

void fonts_set_language(Fonts *fonts, const char *language) {
    pango_context_set_language(fonts->context,
                               pango_language_from_string(language ? language : "en"));
}

bool fonts_are_current(const Fonts *fonts, Loader *loader) {
    return stamps_hold(&fonts->files, loader);
}

uint64_t fonts_hash(const Fonts *fonts) {
    return fonts->hash;
}

FcConfig *fonts_config(const Fonts *fonts) {
    return fonts->config;
}

void fonts_lend_to_thread(FcConfig *config) {
    g_autoptr(PangoFontMap) map =
        config ? pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT) : NULL;
    if (map)
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
    pango_cairo_font_map_set_default(map ? PANGO_CAIRO_FONT_MAP(map) : NULL);
}

void fonts_free(Fonts *fonts) {
    g_object_unref(fonts->context);
    g_object_unref(fonts->map);
    if (fonts->config)
        FcConfigDestroy(fonts->config);
    arena_free(fonts->arena);
    g_free(fonts);
}

PangoContext *fonts_context(Fonts *fonts) {
    if (fonts->config)
        pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(fonts->map), fonts->config);
    return fonts->context;
}

static int own_font_count(const Fonts *fonts) {
    const FcFontSet *own = FcConfigGetFonts(fonts->config, FcSetApplication);
    return own ? own->nfont : 0;
}

static bool add_file(Fonts *fonts, Loader *loader, const char *path, Span wanted_at) {
    stamps_add(&fonts->files, fonts->arena, loader, path);
    Loader aside = loader_aside(loader, arena_new());
    aside.diagnostics = loader->diagnostics;
    Bytes bytes = {0};
    bool readable = loader_bytes(&aside, path, wanted_at, &bytes);
    if (readable)
        fonts->hash = crc64_ecma_refl(fonts->hash, (const unsigned char *)bytes.data, bytes.size);
    arena_free(aside.arena);
    if (!readable)
        return false;
    int before = own_font_count(fonts);
    /* Fontconfig takes only a path, so the loader has first passed the file. */
    char *absolute = g_canonicalize_filename(path, NULL);
    FcConfigAppFontAddFile(fonts->config, (const FcChar8 *)absolute);
    g_free(absolute);
    if (own_font_count(fonts) > before)
        return true;
    diag_help(
        diag_report(loader->diagnostics, &code_bad_font, wanted_at, "`%s` is not a font", path),
        "fonts are TTF, OTF or TTC files");
    return false;
}

static bool is_font_name(const char *name) {
    const char *ending = strrchr(name, '.');
    return ending &&
           (g_ascii_strcasecmp(ending, ".ttf") == 0 || g_ascii_strcasecmp(ending, ".otf") == 0 ||
            g_ascii_strcasecmp(ending, ".ttc") == 0);
}

static bool add_folder(Fonts *fonts, Loader *loader, const Texts *listed, const char *path,
                       Span wanted_at) {
    Texts files = {0};
    VECTOR_EACH (file, *listed)
        if (is_font_name(*file))
            VECTOR_PUSH(loader->arena, files, *file);
    if (files.count == 0) {
        diag_report(loader->diagnostics, &code_bad_font, wanted_at,
                    "the folder `%s` holds no TTF, OTF or TTC file", path);
        return false;
    }

    bool fine = true;
    VECTOR_EACH (file, files)
        fine &= add_file(fonts, loader, *file, wanted_at);
    return fine;
}

bool fonts_add(Fonts *fonts, Loader *loader, const char *path, Span wanted_at) {
    if (!fonts->config)
        fonts->config = FcInitLoadConfigAndFonts();
    stamps_add(&fonts->files, fonts->arena, loader, path);
    Texts listed;
    return loader_list(loader, path, &listed) == 0
               ? add_folder(fonts, loader, &listed, path, wanted_at)
               : add_file(fonts, loader, path, wanted_at);
}

static bool set_has(const FcFontSet *set, const char *family, Suggestion *nearest) {
    for (int i = 0; set && i < set->nfont; i++) {
        FcChar8 *name;
        for (int n = 0; FcPatternGetString(set->fonts[i], FC_FAMILY, n, &name) == FcResultMatch;
             n++) {
            if (FcStrCmpIgnoreCase(name, (const FcChar8 *)family) == 0)
                return true;
            if (nearest)
                suggestion_offer(nearest, (const char *)name);
        }
    }
    return false;
}

static const char *const PLAIN_GENERICS[] = {"sans", "sans-serif", "system-ui", "emoji", NULL};
static const char *const OTHER_GENERICS[] = {"serif",   "mono",    "monospace",
                                             "cursive", "fantasy", NULL};

static bool is_among(const char *family, const char *const *names) {
    g_autofree char *small = g_ascii_strdown(family, -1);
    return g_strv_contains(names, small);
}

static bool have_family(const Fonts *fonts, const char *family, Suggestion *nearest) {
    return is_among(family, PLAIN_GENERICS) || is_among(family, OTHER_GENERICS) ||
           set_has(FcConfigGetFonts(fonts->config, FcSetApplication), family, nearest) ||
           set_has(FcConfigGetFonts(fonts->config, FcSetSystem), family, nearest);
}

bool fonts_have(Fonts *fonts, const char *families, Suggestion *nearest) {
    char **names = g_strsplit(families, ",", -1);
    bool found = false;
    for (char **name = names; *name && !found; name++)
        found = have_family(fonts, g_strstrip(*name), nearest);
    g_strfreev(names);
    return found;
}

static char *family_matching(const Fonts *fonts, const char *generic) {
    FcPattern *wanted =
        FcPatternBuild(NULL, FC_FAMILY, FcTypeString, generic, FC_LANG, FcTypeString, "en", NULL);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result;
    FcPattern *found = FcFontMatch(fonts->config, wanted, &result);
    FcChar8 *name = NULL;
    if (found)
        FcPatternGetString(found, FC_FAMILY, 0, &name);
    char *family = g_strdup(name ? (const char *)name : generic);
    g_clear_pointer(&found, FcPatternDestroy);
    FcPatternDestroy(wanted);
    return family;
}

char *fonts_resolve(const Fonts *fonts, const char *families) {
    g_auto(GStrv) names = g_strsplit(families, ",", -1);
    for (char **name = names; *name; name++)
        if (is_among(g_strstrip(*name), OTHER_GENERICS)) {
            g_autofree char *generic = *name;
            *name = family_matching(fonts, generic);
        }
    return g_strjoinv(",", names);
}
