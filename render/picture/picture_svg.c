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

static SvgName name_of(const Picture *picture) {
    SvgName name;
    g_snprintf(name.text, sizeof name.text, "%" PRIu64, picture->serial);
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
    SvgAssembly assembly = {cache->loader, picture->arena, cache->fonts, .files = picture->files};
    g_autoptr(GBytes) markup = svg_assemble(&assembly, picture->path, bytes);
    picture->is_svg = true;
    picture->files = assembly.files;
    picture->fault = assembly.fault;
    picture->remarks = assembly.remarks;
    picture->has_current_colour = assembly.has_current_colour;
    picture->has_effects = assembly.has_effects || assembly.is_flattened;
    picture->is_flattened = assembly.is_flattened;
    picture->has_text = assembly.has_text;
    picture->memory = assembly.memory;
    cache->has_svg_bitmaps |= assembly.pixels > 0;
    SvgTrial trial = markup ? svg_try(picture->arena, markup, fonts_for(picture),
                                      svg_trial_limits(&assembly, MAX_SVG_MILLISECONDS / 1000.0))
                            : (SvgTrial){0};
    picture->size = trial.size;
    picture->work = RENDITION_WORK + assembly.work;
    picture->work += work_of_time(cache, trial.seconds, picture->work + CARD_CREDIT);
    cache->work += (int64_t)(picture->work + work_of_time(cache, assembly.probe_seconds, 0) +
                             (markup ? 0 : bytes.size / SVG_BYTES_A_UNIT));
    if (trial.fault)
        picture->fault = (PictureFault){
            &code_bad_image, arena_printf(picture->arena, "`%s` %s", picture->path, trial.fault),
            trial.abandoned ? "simplify it, or export it as a PNG" : NULL};

    cache->timed_out |= trial.abandoned;
    if (trial.svg)
        lru_keep(cache->parsed_svgs, name_of(picture).text, trial.svg, picture->memory);
    g_clear_object(&trial.svg);
}

/* A new reference, or NULL after noting the damage. */
static RsvgHandle *parsed(Picture *picture) {
    RsvgHandle *svg = lru_recall(picture->cache->parsed_svgs, name_of(picture).text);
    if (svg || picture->damage)
        return svg;
    Loader aside = loader_aside(picture->cache->loader, arena_new());
    Bytes bytes;
    g_autoptr(GBytes) markup =
        picture_read_again(picture, aside.arena, &bytes)
            ? svg_assemble(&(SvgAssembly){.loader = &aside, .arena = aside.arena}, picture->path,
                           bytes)
            : NULL;
    arena_free(aside.arena);
    svg = markup ? svg_parse(markup, NULL) : NULL;
    if (svg)
        lru_keep(picture->cache->parsed_svgs, name_of(picture).text, svg, picture->memory);
    else
        picture_note_damage(picture, "has changed since it was first read");
    return svg;
}

void picture_draw_svg(Picture *picture, cairo_t *cairo, Colour current) {
    RsvgHandle *svg = picture->cache->work > picture->cache->most_work ? NULL : parsed(picture);
    if (!svg)
        return;
    picture->cache->work += (int64_t)picture->work;
    if (picture->has_current_colour) {
        char style[80] = "";
        if (current.alpha > 0)
            g_snprintf(style, sizeof style, "svg { color: %s !important }",
                       colour_code(current).text);
        rsvg_handle_set_stylesheet(svg, (const guint8 *)style, strlen(style), NULL);
    }
    svg_render(svg, cairo, picture->size, fonts_for(picture));
    g_object_unref(svg);
}
