/* Images: finding the file, and fitting the picture to its box. */
#include "render/base/codes.h"
#include "render/compose/compose.h"
#include "render/compose/print_checks.h"

#include <math.h>
#include <string.h>

static Picture *report_fault(const ElementScope *scope, Span span, const char *path,
                             PictureFault fault) {
    Diagnostic *report = scope_report(scope, fault.code, span, path, "%s", fault.message);
    const Loader *loader = scope->composition->composer->loader;
    if (fault.code == &code_missing_image && loader_info(loader, path).type == PATH_MISSING)
        loader_suggest(loader, report, path);
    else if (fault.code == &code_bad_image)
        diag_help(report, "export it afresh, as a plain SVG, PNG or JPEG of moderate size");
    return NULL;
}

Picture *icon_of(const ElementScope *scope, size_t icon) {
    Composer *composer = scope->composition->composer;
    if (composer->icons[icon])
        return composer->icons[icon];
    const Snippet *written = &composer->layout->icon_paths.items[icon];
    const char *path =
        loader_path_beside(composer->loader, scope->reader.arena, written->span, written->text);
    PictureFault fault;
    composer->icons[icon] = picture_cache_load(composer->cache, path, &fault);
    return fault.code ? report_fault(scope, written->span, path, fault) : composer->icons[icon];
}

static Picture *named_icon(const ElementScope *scope, const char *text) {
    const char *name = arena_strndup(scope->reader.arena, text + 1, strlen(text) - 2);
    size_t icon = names_find(&scope->reader.layout->icon_names, name);
    if (icon != NOT_FOUND)
        return icon_of(scope, icon);
    if (*name)
        report_unknown_icon(scope, &code_missing_image, name);
    return NULL;
}

/* A path that comes from a card may be meant from the file that states the card. */
static Picture *picture_file(const ElementScope *scope, const char *name) {
    const Composition *composition = scope->composition;
    const Element *element = scope->reader.element;
    PictureCache *cache = composition->composer->cache;
    Arena *arena = scope->reader.arena;
    Span stated = composition->built_in ? composition->composer->deck->span : element->span;
    const char *path = loader_path_beside(composition->composer->loader, arena, stated, name);
    PictureFault fault, second_fault;
    Picture *picture = picture_cache_load(cache, path, &fault);
    if (fault.code == &code_missing_image && composition->side == SIDE_FRONT &&
        element->values[PROPERTY_CONTENT]->hole != NOT_FOUND)
        picture = picture_cache_load(
            cache,
            loader_path_beside(composition->composer->loader, arena, composition->card->span, name),
            &second_fault);
    return picture ? picture : report_fault(scope, element->span, path, fault);
}

static Box fitted(const ValueReader *reader, Size picture) {
    Size box = reader->frame;
    int fit = value_word(reader, PROPERTY_FIT, FIT_CONTAIN);
    if (fit == FIT_STRETCH)
        return (Box){0, 0, box.width, box.height};
    double across = box.width / picture.width, down = box.height / picture.height;
    double scale = fit == FIT_COVER ? fmax(across, down) : fmin(across, down);
    Size size = {picture.width * scale, picture.height * scale};
    return (Box){(box.width - size.width) * value_word(reader, PROPERTY_ALIGN, ALIGN_CENTER) / 2,
                 (box.height - size.height) * value_word(reader, PROPERTY_VALIGN, VALIGN_MIDDLE) /
                     2,
                 size.width, size.height};
}

void compose_image(const ElementScope *scope) {
    const ValueReader *reader = &scope->reader;
    const char *name = value_text(reader, PROPERTY_CONTENT, "");
    if (!*name)
        return;
    bool is_icon = name[0] == ':' && g_str_has_suffix(name + 1, ":");
    Mark mark = scope_mark(scope, MARK_PICTURE);
    mark.picture = is_icon ? named_icon(scope, name) : picture_file(scope, name);
    if (!mark.picture)
        return;
    mark.picture_box = fitted(reader, picture_size(mark.picture));
    mark.radius = value_length(reader, PROPERTY_RADIUS, AXIS_SHORTER, 0);
    mark.inks = (Inks){.current = value_colour(reader, PROPERTY_COLOUR, (Colour){0}),
                       .tint = value_colour(reader, PROPERTY_TINT, (Colour){0})};
    inspect_picture(scope, mark.picture, (Size){mark.picture_box.width, mark.picture_box.height});
    add_mark(scope, mark);
}
