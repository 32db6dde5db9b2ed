#include "render/bitmap/picture_file.h"

#include "render/base/codes.h"
#include "schema/base/codes.h"
#include "schema/files/sniff.h"

PictureFault picture_file_read(const Loader *loader, Arena *arena, const char *path, Bytes *bytes) {
    Loader aside = loader_aside(loader, arena);
    aside.diagnostics = &(Diagnostics){.arena = arena};
    if (loader_bytes(&aside, path, (Span){0}, bytes))
        return (PictureFault){0};
    const Diagnostic *why = aside.diagnostics->list.items[0];
    return (PictureFault){why->code == &code_outside_root ? why->code : &code_missing_image,
                          why->message, why->help};
}

PictureFault picture_file_check(Arena *arena, const char *path, Bytes bytes) {
    const Impostor *impostor = sniff_impostor(bytes);
    if (impostor)
        return (PictureFault){&code_bad_image,
                              arena_printf(arena,
                                           "`%s` is not an SVG, PNG, JPEG or WebP picture, but %s",
                                           path, impostor->what),
                              impostor->cure};
    if (bitmap_kind(bytes) || g_strstr_len(bytes.data, (gssize)bytes.size, "<svg"))
        return (PictureFault){0};
    return (PictureFault){
        &code_bad_image, arena_printf(arena, "`%s` is not an SVG, PNG, JPEG or WebP picture", path),
        NULL};
}

PictureFault picture_file_doubt(Arena *arena, const char *path, const BitmapInfo *info) {
    if (info->colours < COLOURS_BAD_PROFILE)
        return (PictureFault){0};
    const char *doubt =
        info->colours == COLOURS_BARE_INKS
            ? "is in CMYK and has no usable colour profile, so its colours are estimated"
            : "has a damaged colour profile, and is taken to be sRGB";
    return (PictureFault){&code_picture_reading, arena_printf(arena, "`%s` %s", path, doubt),
                          "export it as sRGB, or with its profile embedded"};
}
