#include "render/pdfx/patch.h"

#include "core/base/hash.h"
#include "render/face/paint.h"

#include <math.h>

/* Sharp edges need twice the resolution of a photograph. */
#define SHARP_DPI (2 * PRINT_DPI)
/* In square millimetres: up to the first a patch is always sharp, and past the second never. */
#define SMALL_AREA 400.0
#define LARGE_AREA 30000.0

enum {
    MOST_PIXELS = 128 << 20,
    MOST_SIDE = 30000,
    BAND_PIXELS =
        2 << 20,      /* it is made in bands, so that a board needs no more memory than a card */
    BAND_OVERLAP = 2, /* or a viewer might show a hairline */
    BLOCK = 16,
    RGB_BITS = 0xffffff,
};

/* In pixels of the page. */
typedef struct Band {
    int x, y, width, height;
} Band;

typedef struct BandPixels {
    Band band;
    const uint32_t *whole;
    const uint32_t *coarse; /* the same without what is fine; or NULL */
    const bool *near;       /* for each block, whether it is on or beside the stencil's openings */
} BandPixels;

static double area_of(Box box) {
    return box.width * box.height;
}

static double overlap_with(const Patch *patch, size_t layer) {
    return area_of(
        box_overlap(patch->area, card_page_reach(patch->page, &patch->page->layers.items[layer])));
}

static bool has_text(const FaceLayer *layer) {
    VECTOR_EACH (mark, layer->marks)
        if (mark->kind == MARK_TEXT && layer->marks.items[layer->marks.count - 1].kind == MARK_END)
            return true;
    return false;
}

static bool has_picture(const FaceLayer *layer, bool is_bitmap) {
    VECTOR_EACH (mark, layer->marks)
        if (mark->picture && (picture_bitmap_path(mark->picture) != NULL) == is_bitmap)
            return true;
    return false;
}

static bool shows_fine_things(const Patch *patch) {
    for (size_t i = 0; i < patch->end; i++) {
        const FaceLayer *layer = &patch->page->layers.items[i];
        if ((layer->is_fine || has_text(layer)) && overlap_with(patch, i) > 0)
            return true;
    }
    return false;
}

static bool is_mostly_bitmap(const Patch *patch) {
    bool found = false;
    for (size_t i = 0; i < patch->end; i++) {
        const FaceLayer *layer = &patch->page->layers.items[i];
        if (i >= patch->first && has_picture(layer, false))
            return false;
        found |= has_picture(layer, true) && overlap_with(patch, i) > area_of(patch->area) / 2;
    }
    return found && !shows_fine_things(patch);
}

static double scale_for(const Patch *patch, bool full_resolution) {
    double area = area_of(patch->area);
    bool sharp =
        full_resolution || area <= SMALL_AREA || (area <= LARGE_AREA && !is_mostly_bitmap(patch));
    return fmin((sharp ? SHARP_DPI : PRINT_DPI) / MM_PER_INCH,
                fmin(sqrt(MOST_PIXELS / fmax(area, 1)), MOST_SIDE / fmax(patch->area.width, 1)));
}

Patch patch_plan(const CardPage *page, size_t first, size_t end, bool full_resolution) {
    Patch patch = {.page = page, .first = first, .end = end};
    for (size_t i = first; i < end; i++) {
        Box reach = card_page_reach(page, &page->layers.items[i]);
        if (area_of(reach) > 0)
            patch.area = box_around_both(patch.area, reach);
    }
    patch.scale = scale_for(&patch, full_resolution);
    patch.hash = HASH_NUMBERS(page->hash, patch.area);
    for (size_t i = 0; i < end; i++)
        if (overlap_with(&patch, i) > 0)
            patch.hash = hash_mix(hash_mix(patch.hash, i >= first), page->layers.items[i].hash);
    return patch;
}

/* Start with a band of all zeroes. False after the last. */
static bool next_band(const Patch *patch, Band *band) {
    Box area = patch->area;
    int left = (int)floor(area.x * patch->scale), top = (int)floor(area.y * patch->scale);
    int width = (int)ceil((area.x + area.width) * patch->scale) - left,
        bottom = (int)ceil((area.y + area.height) * patch->scale);
    if (area_of(area) == 0 || (band->height > 0 && band->y + band->height == bottom))
        return false;
    int y = band->height > 0 ? band->y + band->height - BAND_OVERLAP : top;
    *band = (Band){left, y, width, MIN(bottom - y, MIN(BAND_PIXELS / width, MOST_SIDE))};
    return true;
}

/* What is drawn of the layers up to a patch's end. */
enum { BENEATH = 1, OWN = 2, WITHOUT_FINE = 4 };

/* What lies beneath is on white paper, and else the image is clear. */
static cairo_surface_t *draw_band(const Patch *patch, Band band, unsigned what) {
    cairo_surface_t *image = cairo_image_surface_create(
        what & BENEATH ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, band.width, band.height);
    cairo_t *cairo = cairo_create(image);
    set_colour(cairo, WHITE);
    if (what & BENEATH)
        cairo_paint(cairo);
    cairo_translate(cairo, -band.x, -band.y);
    cairo_scale(cairo, patch->scale, patch->scale);
    card_page_enter(patch->page, cairo);
    for (size_t i = 0; i < patch->end; i++) {
        const FaceLayer *layer = &patch->page->layers.items[i];
        bool all = !(what & WITHOUT_FINE);
        if (what & (i < patch->first ? BENEATH : OWN) && (all || !layer->is_fine) &&
            overlap_with(patch, i) > 0)
            mark_list_draw(layer->marks, all || !has_text(layer), cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

/* With four bytes to a pixel, Cairo leaves no gap between rows. */
static const uint32_t *pixels_of(cairo_surface_t *image) {
    return (const uint32_t *)cairo_image_surface_get_data(image);
}

bool patch_lies_on_one_colour(const Patch *patch, Rgb *colour) {
    bool seen = false, same = true;
    *colour = RGB_BITS;
    for (Band band = {0}; same && next_band(patch, &band);) {
        cairo_surface_t *own = draw_band(patch, band, OWN),
                        *beneath = draw_band(patch, band, BENEATH);
        const uint32_t *cover = pixels_of(own), *colours = pixels_of(beneath);
        for (int i = 0; same && i < band.width * band.height; i++) {
            if (cover[i] == 0)
                continue;
            same = !seen || *colour == (colours[i] & RGB_BITS);
            *colour = colours[i] & RGB_BITS;
            seen = true;
        }
        cairo_surface_destroy(beneath);
        cairo_surface_destroy(own);
    }
    return same;
}

/* With a spare one all round. */
static size_t blocks_across(int pixels) {
    return (size_t)pixels / BLOCK + 3;
}

/* Gives 0 if the layers touch no pixel of the band. */
static ObjectId add_stencil(const Patch *patch, Band band, ObjectFile *file, bool *near) {
    size_t width = (size_t)band.width, height = (size_t)band.height, stride = (width + 7) / 8;
    size_t blocks = blocks_across(band.width);
    uint8_t *bits = g_malloc0(stride * height);
    cairo_surface_t *own = draw_band(patch, band, OWN);
    const uint32_t *cover = pixels_of(own);
    bool any = false;
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0, marked = SIZE_MAX; x < width; x++) {
            if (*cover++ == 0)
                continue;
            bits[y * stride + x / 8] |= (uint8_t)(0x80 >> x % 8);
            for (size_t i = 0; marked != x / BLOCK && i < 9; i++)
                near[(y / BLOCK + i / 3) * blocks + x / BLOCK + i % 3] = any = true;
            marked = x / BLOCK;
        }
    cairo_surface_destroy(own);
    g_autofree char *entries =
        g_strdup_printf("/Type /XObject /Subtype /Image /Width %zu /Height %zu /ImageMask true "
                        "/BitsPerComponent 1 /Decode [1 0]",
                        width, height);
    ObjectId id =
        any ? object_add_stream(file, entries, (Bytes){(char *)bits, stride * height}) : 0;
    g_free(bits);
    return id;
}

/* Far from the openings it is left blank, which takes no room. Near them it is not, as a viewer
 * that scales it mixes neighbours. */
static void read_band_row(const void *source, int y, Rgb *row) {
    const BandPixels *pixels = source;
    size_t width = (size_t)pixels->band.width, start = (size_t)y * width;
    const bool *near =
        pixels->near + ((size_t)y / BLOCK + 1) * blocks_across(pixels->band.width) + 1;
    for (size_t x = 0; x < width; x++) {
        Rgb colour = pixels->whole[start + x] & RGB_BITS;
        bool is_fine = pixels->coarse && (pixels->coarse[start + x] & RGB_BITS) != colour;
        row[x] = !near[x / BLOCK] ? RGB_BITS : is_fine ? colour | FINE_PIXEL : colour;
    }
}

/* Gives its picture, or 0. */
static ObjectId add_band(const Patch *patch, Band band, const Press *press, ObjectFile *file) {
    bool *near = ARENA_ARRAY(patch->page->arena, bool,
                             blocks_across(band.width) * blocks_across(band.height));
    ObjectId stencil = add_stencil(patch, band, file, near);
    if (!stencil)
        return 0;
    cairo_surface_t *whole = draw_band(patch, band, BENEATH | OWN);
    cairo_surface_t *coarse =
        shows_fine_things(patch) ? draw_band(patch, band, BENEATH | OWN | WITHOUT_FINE) : NULL;
    BandPixels pixels = {band, pixels_of(whole), coarse ? pixels_of(coarse) : NULL, near};
    ObjectId image =
        inking_add_image(&(Inking){0}, press, file,
                         &(InkImage){band.width, band.height, read_band_row, &pixels,
                                     arena_printf(patch->page->arena, "/Mask %u 0 R", stencil)});
    cairo_surface_destroy(coarse);
    cairo_surface_destroy(whole);
    return image;
}

ObjectId patch_add(const Patch *patch, const Press *press, ObjectFile *file) {
    Buffer content = {.arena = patch->page->arena}, entries = content;
    Size page = patch->page->canvas.size;
    double points = 1 / (patch->scale * MM_PER_POINT), height = page.height / MM_PER_POINT;
    buffer_add(&entries, "/Type /XObject /Subtype /Form /BBox [");
    ADD_NUMBERS(&entries, 0, 0, page.width / MM_PER_POINT, height);
    buffer_add(&entries, "] /Resources << /XObject << ");
    for (Band band = {0}; next_band(patch, &band);) {
        ObjectId image = add_band(patch, band, press, file);
        if (!image)
            continue;
        buffer_printf(&entries, "/Y%d %u 0 R ", band.y, image);
        buffer_add(&content, "q ");
        ADD_NUMBERS(&content, band.width * points, 0, 0, band.height * points, band.x * points,
                    height - (band.y + band.height) * points);
        buffer_printf(&content, "cm /Y%d Do Q\n", band.y);
    }
    buffer_add(&entries, ">> >>");
    buffer_add(&content, "\n");
    return object_add_stream(file, buffer_text(&entries), (Bytes){content.chars, content.length});
}
