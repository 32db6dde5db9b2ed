/* Images: finding the file, and giving the picture its colours. */
#include "render/base/codes.h"
#include "render/checks/print_checks.h"
#include "render/compose/compose.h"
#include "render/compose/picture_fit.h"
#include "schema/files/path.h"

#include <string.h>

enum { MAX_COLOUR_SWAPS = 256 };

static const char *file_of(const ElementScope *scope, const char *path) {
    return picture_cache_file(scope->composition->composer->cache, scope->reader.arena, path);
}

static bool is_there(const ElementScope *scope, const char *path) {
    const Composer *composer = scope->composition->composer;
    return picture_cache_has(composer->cache, path) ||
           loader_is_file(composer->loader, file_of(scope, path));
}

/* So that `watch` notices when it comes. */
static void remember(const ElementScope *scope, const char *path) {
    loader_remember(scope->composition->composer->loader, file_of(scope, path));
}

/* A file of this very name in another of the deck's folders, or else a like name in this one. */
static void suggest_file(const ElementScope *scope, Diagnostic *report, const char *file) {
    const Composer *composer = scope->composition->composer;
    Arena *arena = scope->reader.arena;
    loader_suggest(composer->loader, report, file);
    const char *found = report ? picture_search_find(composer->search, file) : NULL;
    if (!found)
        return;
    const char *wanted_in = path_folder(arena, file), *found_in = path_folder(arena, found);
    if (strcmp(wanted_in, found_in) == 0)
        return;
    const char *within = strcmp(wanted_in, ".") == 0 ? "" : arena_printf(arena, "%s/", wanted_in);
    if (g_str_has_prefix(found_in, within) && *found_in != '.' && found_in[strlen(within)] != '/')
        diag_help(report,
                  "did you mean `%s`? Put `%s/` before the file's name, or before the "
                  "`{` of a field that gives it",
                  found, found_in + strlen(within));
    else
        diag_help(report, "did you mean `%s`?", found);
}

static Picture *report_fault(const ElementScope *scope, Span span, const char *path,
                             PictureFault fault) {
    Composer *composer = scope->composition->composer;
    Diagnostic *report = scope_report(scope, fault.code, span, path, "%s", fault.message);
    const char *file = file_of(scope, path);
    if (fault.code == &code_missing_image &&
        loader_info(composer->loader, file).type == PATH_MISSING)
        suggest_file(scope, report, file);
    else if (fault.help)
        diag_help(report, "%s", fault.help);
    else if (fault.code == &code_bad_image)
        diag_help(report, "export it afresh, as a plain SVG, PNG, JPEG or WebP of moderate size");

    composer->stopped |= picture_cache_timed_out(composer->cache);
    return NULL;
}

/* NULL with no fault, if it is there but is not to be drawn. */
static Picture *load(const Composer *composer, const char *path, PictureFault *fault) {
    if (!composer->quick)
        return picture_cache_load(composer->cache, path, fault);
    *fault = picture_cache_glance(composer->cache, path);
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
    composer->icons[icon] = load(composer, path, &fault);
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

static void add_placeholder(const ElementScope *scope) {
    const Colour grey = {0.55, 0.55, 0.55, 1};
    Size box = scope->reader.frame;
    Mark frame = scope_mark(scope, MARK_RECT), cross = scope_mark(scope, MARK_LINE);
    frame.fill = solid(colour_over(grey, 0.15, WHITE));
    frame.stroke = cross.stroke = solid(grey);
    frame.stroke_width = cross.stroke_width = MM_PER_POINT / 2;
    const Point corners[] = {{0, 0}, {box.width, box.height}, {box.width, 0}, {0, box.height}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        VECTOR_PUSH(scope->reader.arena, cross.points, corners[i]);
    add_mark(scope, frame);
    add_mark(scope, cross);
}

/* For a bare table. Gives the path of the file, or NULL after putting a placeholder in its place.
 */
static const char *look_nearby(const ElementScope *scope, const char *path) {
    Composer *composer = scope->composition->composer;
    Span span = scope->reader.element->span;
    const char *file = file_of(scope, path), *found = picture_search_find(composer->search, file);
    if (found) {
        diag_help(scope_report(scope, &code_picture_reading, span,
                               path_folder(scope->reader.arena, found),
                               "there is no `%s`, so `%s` is printed", file, found),
                  "to be sure of the file, write its path from the table's folder");
        return arena_printf(scope->reader.arena, "%s%s", found, path + strlen(file));
    }
    remember(scope, path);
    Diagnostic *report = scope_report(scope, &code_picture_placeholder, span, path,
                                      "there is no `%s`, so a placeholder is printed", file);
    loader_suggest(composer->loader, report, file);
    add_placeholder(scope);
    return NULL;
}

/* A path that a deck hands to an included group may be meant from the deck's folder. */
static const char *or_beside_deck(const ElementScope *scope, const char *path, const char *name) {
    const Composer *composer = scope->composition->composer;
    if (is_there(scope, path))
        return path;
    const char *other =
        loader_path_beside(composer->loader, scope->reader.arena, composer->deck->span, name);
    remember(scope, path);
    remember(scope, other);
    return is_there(scope, other) ? other : path;
}

/* A path that comes from a card may be meant from the file that states the card. */
static Picture *picture_file(const ElementScope *scope, const char *name) {
    const Composition *composition = scope->composition;
    const Composer *composer = composition->composer;
    const Element *element = scope->reader.element;
    Arena *arena = scope->reader.arena;
    Span stated = composition->built_in ? composer->deck->span : element->span;
    const char *path = loader_path_beside(composer->loader, arena, stated, name);
    bool from_hole = element->values[PROPERTY_CONTENT]->hole != NOT_FOUND;
    if (from_hole && stated.source != composer->deck->span.source)
        path = or_beside_deck(scope, path, name);
    if (composition->side == SIDE_FRONT && from_hole && !is_there(scope, path)) {
        const char *beside_card =
            loader_path_beside(composer->loader, arena, composition->card->span, name);
        remember(scope, path);
        remember(scope, beside_card);
        if (is_there(scope, beside_card))
            path = beside_card;
        else if (composer->is_bare_table && loader_reaches(composer->loader, path))
            path = look_nearby(scope, path);
    }
    PictureFault fault = {0};
    Picture *picture = path ? load(composer, path, &fault) : NULL;
    return fault.code ? report_fault(scope, element->span, path, fault) : picture;
}

static void report_unused_colour(const ElementScope *scope, Picture *svg, const char *name,
                                 Colour colour) {
    ColourCode code = colour_code(colour);
    if (colour.alpha == 1)
        code.text[7] = '\0';
    const char *message = arena_printf(scope->reader.arena, "`%s` has no %s to recolour", name,
                                       colour.alpha > 0 ? code.text : "colour `none`");
    Diagnostic *report = scope_report(scope, &code_unused_colour,
                                      scope_span(scope, PROPERTY_RECOLOUR), message, "%s", message);
    const char *colours = report ? picture_list_colours(svg, scope->reader.arena) : "";
    if (*colours)
        diag_help(report, "its colours are %s", colours);
    else
        diag_help(report, "the pixels within an SVG keep their colours; `tint` paints those too");
}

static Picture *recoloured(const ElementScope *scope, Picture *picture, const char *name) {
    ColourSwaps swaps = value_swaps(&scope->reader);
    if (swaps.count == 0 || !scope_spend(scope, swaps.count))
        return picture;
    if (swaps.count > MAX_COLOUR_SWAPS) {
        scope_exceed(scope, MAX_COLOUR_SWAPS, "colours in one `recolor`");
        return picture;
    }
    if (picture_bitmap_path(picture)) {
        diag_help(scope_report(scope, &code_unused_colour, scope_span(scope, PROPERTY_RECOLOUR),
                               name, "`%s` is made of pixels, so its colours stay", name),
                  "`recolor` is for SVGs; `tint` paints any picture in one colour");
        return picture;
    }
    VECTOR_EACH (swap, swaps)
        if (!picture_has_colour(picture, swap->from))
            report_unused_colour(scope, picture, name, swap->from);
    return picture_recoloured(picture, swaps);
}

void compose_image(const ElementScope *scope) {
    const ValueReader *reader = &scope->reader;
    const char *name = value_text(reader, PROPERTY_CONTENT, "");
    bool from_hole = reader->element->values[PROPERTY_CONTENT]->hole != NOT_FOUND;
    if (!*name || (from_hole && g_str_has_suffix(name, ".svg#")))
        return;
    bool is_icon = name[0] == ':' && g_str_has_suffix(name + 1, ":");
    Mark mark = scope_mark(scope, MARK_PICTURE);
    size_t length, sign = icon_keys_match(scope->composition->composer->icon_keys, name, &length);
    mark.picture = is_icon                              ? named_icon(scope, name)
                   : sign != NOT_FOUND && !name[length] ? icon_of(scope, sign)
                                                        : picture_file(scope, name);
    if (!mark.picture || !fit_picture(scope, &mark))
        return;
    mark.radii = value_radii(reader);
    mark.inks = (Inks){.current = value_colour(reader, PROPERTY_COLOUR, (Colour){0}),
                       .tint = value_colour(reader, PROPERTY_TINT, (Colour){0})};
    inspect_picture(scope, mark.picture, (Size){mark.picture_box.width, mark.picture_box.height});
    mark.picture = recoloured(scope, mark.picture, name);
    add_mark(scope, mark);
}
