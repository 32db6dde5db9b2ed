#include "render/cutter/cricut.h"

#include "render/base/codes.h"
#include "render/export/exports.h"
#include "render/face/png.h"
#include "render/renderer/face_queue.h"

#define USUAL_GAP 3.0

/* The largest picture that every version of its software takes. */
static const Size printable = {6.75 * MM_PER_INCH, 9.25 * MM_PER_INCH};

typedef struct CricutWriter {
    const PrintRun *run;
    double dpi;
    Output *output;
    const char *folder;
} CricutWriter;

/* Its software drops a clear border before it sizes a picture, so the cards reach every edge. */
Size cricut_picture_size(const SheetPlan *plan, size_t cards) {
    Box right = imposition_trim(&plan->cards, MIN(cards, plan->cards.columns) - 1, false);
    Box last = imposition_trim(&plan->cards, cards - 1, false);
    return (Size){right.x + right.width, last.y + last.height};
}

static bool refuse_card(const PrintRun *run, const Renderer *renderer, Size card) {
    diag_help(diag_report(renderer_diagnostics(renderer), &code_card_too_large,
                          renderer_deck(renderer)->span,
                          "a card of %g by %g mm is larger than the %g by %g mm that a Cricut "
                          "prints and cuts",
                          card.width, card.height, printable.width, printable.height),
              "print it as sheets, to cut by hand%s",
              run->parts.count > 1 ? ", and name the other parts here with `--part`" : "");
    return false;
}

static bool plan_part(const PrintRun *run, const PrintedPart *printed, double gap, double dpi,
                      SheetPlan *plan) {
    Size card = outline_extent(plan->outline);
    SheetSettings settings = {.paper = printable, .backs = BACKS_NONE, .gap = gap};
    if (!impose(card, 0, &settings, &plan->cards))
        return refuse_card(run, printed->renderer, card);
    plan->cards.left = plan->cards.top = 0;
    size_t positions = imposition_positions(&plan->cards);
    size_t copies = print_list_copies(&printed->list);
    plan->sheets = (copies + positions - 1) / positions;
    return has_few_enough_pixels(run, printed, "sheet",
                                 cricut_picture_size(plan, MIN(positions, copies)), dpi);
}

SheetPlan *cricut_plan(const PrintRun *run, const SheetSettings *settings, double dpi) {
    SheetPlan *plans = sheet_plans_begin(run, settings->corners);
    double gap = settings->gap < 0 ? USUAL_GAP : settings->gap;
    bool planned = true;
    for (size_t i = 0; i < run->parts.count; i++)
        planned &= plan_part(run, &run->parts.items[i], gap, dpi, &plans[i]);
    return planned ? plans : NULL;
}

static void draw_card(cairo_t *cairo, const Face *face, Outline outline, Place place) {
    cairo_save(cairo);
    place_enter(cairo, place, face->size);
    outline_trace(cairo, outline, 0);
    cairo_clip(cairo);
    /* As one layer, or the white would show through in the pixels along the cut. */
    cairo_push_group(cairo);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    face_draw(face, cairo, (Size){face->bleed, face->bleed});
    cairo_pop_group_to_source(cairo);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

static GBytes *sheet_png(const SheetPlan *plan, FaceBatch batch, Side side, double dpi) {
    Size size = cricut_picture_size(plan, batch.count);
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, pixels_across(size.width, dpi), pixels_across(size.height, dpi));
    cairo_t *cairo = cairo_create(image);
    cairo_scale(cairo, dpi / MM_PER_INCH, dpi / MM_PER_INCH);
    for (size_t position = 0; position < batch.count; position++) {
        CardFaces faces = batch.cards[position];
        draw_card(cairo, side == SIDE_FRONT ? faces.front : faces.back, plan->outline,
                  imposition_front(&plan->cards, position));
    }
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    GBytes *png = png_encode(image, dpi);
    cairo_surface_destroy(image);
    return png;
}

static bool write_picture(const CricutWriter *writer, const SheetPlan *plan, FaceBatch batch,
                          Side side, size_t number) {
    g_autoptr(GBytes) png = sheet_png(plan, batch, side, writer->dpi);
    g_autofree char *path = g_strdup_printf("%s/%s-%s-%zu.png", writer->folder, plan->name,
                                            side == SIDE_FRONT ? "fronts" : "backs", number);
    return output_add(writer->output, path, g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

static bool write_part(const CricutWriter *writer, const PrintedPart *printed,
                       const SheetPlan *plan) {
    FaceQueue *queue = face_queue_of_part(writer->run, printed, imposition_positions(&plan->cards));
    FaceBatch batch;
    bool written = true;
    for (size_t number = 1; written && face_queue_next(queue, &batch); number++)
        written = (!batch.cards->front || write_picture(writer, plan, batch, SIDE_FRONT, number)) &&
                  (!batch.cards->back || write_picture(writer, plan, batch, SIDE_BACK, number));
    written &= face_queue_finish(queue);
    renderer_drop_pixels(printed->renderer);
    return written;
}

bool cricut_sheets(const PrintRun *run, const SheetPlan *plans, double dpi, Output *output,
                   const char *folder) {
    CricutWriter writer = {run, dpi, output, folder};
    bool written = true;
    for (size_t i = 0; i < run->parts.count; i++)
        written &= write_part(&writer, &run->parts.items[i], &plans[i]);
    return written;
}
