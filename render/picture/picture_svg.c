/* SVG pictures, each tried once and then kept parsed for as long as there is room. */
#include "render/base/codes.h"
#include "render/base/limits.h"
#include "render/picture/picture_state.h"
#include "render/svg/svg.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* Time that the count of elements does not explain is left out of the work, which is then the same
 * on every machine; but only this much for one picture, and for all of them. */
#define UNCOUNTED_SECONDS 0.25
#define UNCOUNTED_SECONDS_IN_ALL 1.0

typedef struct SvgName {
    char text[24];
} SvgName;

/* librsvg lets one style sheet outrank another, but never forgets one. So a drawing that is given
 * a colour is parsed apart from the one that keeps its own. */
static SvgName name_of(const Picture *picture, bool coloured) {
    SvgName name;
    g_snprintf(name.text, sizeof name.text, "%" PRIu64 "%s", picture->serial, coloured ? "c" : "");
    return name;
}

static FcConfig *fonts_for(const Picture *picture) {
    return picture->has_text ? fonts_config(picture->cache->fonts) : NULL;
}

static size_t work_of_time(PictureCache *cache, double seconds, size_t counted_work) {
    double unexplained = fmax(0, seconds - (double)counted_work / WORK_A_MILLISECOND / 1000);
    double uncounted = fmin(fmin(unexplained, UNCOUNTED_SECONDS),
                            UNCOUNTED_SECONDS_IN_ALL - cache->uncounted_seconds);
    cache->uncounted_seconds += uncounted;
    return (size_t)((unexplained - uncounted) * 1000 * WORK_A_MILLISECOND);
}

void picture_open_svg(Picture *picture, Bytes bytes) {
    PictureCache *cache = picture->cache;
    SvgAssembly assembly = {cache->loader, picture->arena, cache->fonts, picture->choice,
                            .files = picture->files};
    g_autoptr(GBytes) markup = svg_assemble(&assembly, picture->path, bytes);
    picture->is_svg = true;
    picture->choice = assembly.choice;
    picture->files = assembly.files;
    picture->fault = assembly.fault;
    picture->remarks = assembly.remarks;
    picture->has_current_colour = assembly.has_current_colour;
    picture->has_effects =
        assembly.has_effects || assembly.is_flattened || assembly.repeats_gradient;
    picture->repeats_gradient = assembly.repeats_gradient;
    picture->is_flattened = assembly.is_flattened;
    picture->has_text = assembly.has_text;
    picture->memory = assembly.memory;
    picture->elements = assembly.work * SVG_ELEMENTS_A_UNIT;
    picture->has_bitmaps = assembly.pixels > 0;
    cache->has_svg_bitmaps |= picture->has_bitmaps;
    SvgTrial trial = markup ? svg_try(picture->arena, markup, fonts_for(picture),
                                      svg_trial_limits(&assembly, MAX_SVG_MILLISECONDS / 1000.0))
                            : (SvgTrial){0};
    picture->size = trial.size;
    picture->work = RENDITION_WORK + assembly.work;
    picture->work += work_of_time(cache, trial.seconds, picture->work + CARD_CREDIT);
    cache->work += (int64_t)(picture->work + work_of_time(cache, assembly.probe_seconds, 0) +
                             (markup && !picture->choice.part ? 0 : bytes.size / SVG_BYTES_A_UNIT));
    if (trial.fault)
        picture->fault = (PictureFault){
            &code_bad_image, arena_printf(picture->arena, "`%s` %s", picture->path, trial.fault),
            trial.abandoned ? "simplify it, or export it as a PNG" : NULL};

    cache->timed_out |= trial.abandoned || assembly.timed_out;
    if (trial.svg)
        lru_keep(cache->parsed_svgs, name_of(picture, false).text, trial.svg, picture->memory);
    g_clear_object(&trial.svg);
}

static GBytes *assemble_again(Picture *picture, Arena *scratch, SvgPalette *palette) {
    Loader aside = loader_aside(picture->cache->loader, scratch);
    SvgAssembly assembly = {&aside, scratch, NULL, picture->choice, .palette = palette};
    Bytes bytes;
    if (!picture_read_again(picture, scratch, &bytes))
        return NULL;
    picture->cache->work += (int64_t)(picture->choice.part ? bytes.size / SVG_BYTES_A_UNIT : 0);
    return svg_assemble(&assembly, picture->path, bytes);
}

static const SvgPalette *picture_palette(Picture *picture) {
    if (picture->palette)
        return picture->palette;
    Arena *scratch = arena_new();
    SvgPalette found = {0};
    mutex_lock(&picture->lock);
    g_bytes_unref(assemble_again(picture, scratch, &found));
    svg_palette_settle(&found);
    picture->palette = ARENA_NEW(picture->arena, SvgPalette);
    VECTOR_EACH (colour, found)
        VECTOR_PUSH(picture->arena, *picture->palette, *colour);
    mutex_unlock(&picture->lock);
    picture->cache->work += (int64_t)picture->work;
    arena_free(scratch);
    return picture->palette;
}

bool picture_has_colour(Picture *picture, Colour colour) {
    return svg_palette_has(picture_palette(picture), colour);
}

const char *picture_list_colours(Picture *picture, Arena *arena) {
    enum { MOST_LISTED = 12 };
    const SvgPalette *palette = picture_palette(picture);
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < MIN(palette->count, MOST_LISTED); i++) {
        uint32_t colour = palette->items[i];
        buffer_printf(&list, "%s#%06x", i ? ", " : "", colour >> 8);
        if ((colour & 255) != 255)
            buffer_printf(&list, "%02x", colour & 255);
    }
    if (palette->count > MOST_LISTED)
        buffer_printf(&list, " and %zu more", palette->count - MOST_LISTED);
    return buffer_text(&list);
}

/* A new reference, or NULL after noting the damage. */
static RsvgHandle *parsed(Picture *picture, bool coloured) {
    RsvgHandle *svg = lru_recall(picture->cache->parsed_svgs, name_of(picture, coloured).text);
    if (svg || picture->damage)
        return svg;
    Arena *scratch = arena_new();
    g_autoptr(GBytes) markup = assemble_again(picture, scratch, NULL);
    arena_free(scratch);
    svg = markup ? svg_parse(markup, NULL) : NULL;
    if (svg)
        lru_keep(picture->cache->parsed_svgs, name_of(picture, coloured).text, svg,
                 picture->memory);
    else
        picture_note_damage(picture, "has changed since it was first read");
    return svg;
}

void picture_draw_svg(Picture *picture, cairo_t *cairo, Colour current) {
    bool coloured = picture->has_current_colour && current.alpha > 0;
    RsvgHandle *svg =
        picture->cache->work > picture->cache->most_work ? NULL : parsed(picture, coloured);
    if (!svg)
        return;
    picture->cache->work += (int64_t)picture->work;
    if (coloured) {
        char style[80];
        g_snprintf(style, sizeof style, "svg { color: %s !important }", colour_code(current).text);
        rsvg_handle_set_stylesheet(svg, (const guint8 *)style, strlen(style), NULL);
    }
    svg_render(svg, cairo, picture->size, fonts_for(picture));
    g_object_unref(svg);
}
