#include "render/text/assets.h"

void assets_finish(Assets *assets) {
    g_clear_pointer(&assets->pictures, picture_cache_free);
    g_clear_pointer(&assets->fonts, fonts_free);
    g_clear_pointer(&assets->font_paths, g_free);
}

static const char *font_path(const Loader *loader, const Snippet *written) {
    return loader_path_beside(loader, loader->arena, written->span, written->text);
}

bool assets_begin(Assets *assets, Loader *loader, const Layout *layout, const char *language,
                  bool full_resolution) {
    Buffer paths = {.arena = loader->arena};
    VECTOR_EACH (written, layout->font_paths)
        buffer_printf(&paths, "%s\n", font_path(loader, written));
    if (g_strcmp0(assets->font_paths, buffer_text(&paths)) != 0 ||
        !fonts_are_current(assets->fonts, loader)) {
        /* An SVG's text is set in the fonts, so the pictures go with them. */
        assets_finish(assets);
        assets->fonts = fonts_new(language);
        assets->pictures = picture_cache_new();
        assets->renewals++;
        bool all_there = true;
        VECTOR_EACH (written, layout->font_paths)
            all_there &=
                fonts_add(assets->fonts, loader, font_path(loader, written), written->span);
        assets->font_paths = all_there ? g_strdup(buffer_text(&paths)) : NULL;
    }
    fonts_set_language(assets->fonts, language);
    picture_cache_begin(assets->pictures, loader, assets->fonts, full_resolution);
    return assets->font_paths != NULL;
}
