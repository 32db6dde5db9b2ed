#include "render/sheet/sheets.h"

#include "render/export/pdf.h"
#include "render/renderer/face_queue.h"
#include "render/sheet/calibration.h"
#include "render/sheet/cut_marks.h"
#include "render/sheet/guides.h"

#include <math.h>

/* One part on its way into the PDF. */
typedef struct SheetWriter {
    cairo_t *cairo;
    const PrintRun *run;
    const PrintedPart *printed;
    const SheetPlan *plan;
    bool two_sided; /* the whole file is, so a sheet with no backs needs an empty page */
    size_t sheets;  /* of this part so far */
} SheetWriter;

static void draw_at(cairo_t *cairo, const Face *face, Place place, Size bleed) {
    cairo_save(cairo);
    place_enter(cairo, place, face->size);
    face_draw(face, cairo, place.quarter_turns % 2 ? (Size){bleed.height, bleed.width} : bleed);
    cairo_restore(cairo);
}

static void draw_cards(cairo_t *cairo, const Imposition *imposition, FaceBatch batch, bool backs) {
    Size inner = imposition->bleed, outer = imposition->outer_bleed;
    bool even = inner.width == outer.width && inner.height == outer.height;
    Size most = {fmax(inner.width, outer.width), fmax(inner.height, outer.height)};
    for (size_t position = 0; position < batch.count; position++) {
        cairo_save(cairo);
        if (!even) {
            trace_rect(cairo, imposition_bleed_box(imposition, position, batch.count, backs), 0);
            cairo_clip(cairo);
        }
        draw_at(cairo, backs ? batch.cards[position].back : batch.cards[position].front,
                imposition_place(imposition, position, backs), most);
        cairo_restore(cairo);
    }
}

static char *next_caption(SheetWriter *writer) {
    GString *caption = g_string_new(writer->run->backs_only ? "Back of sheet" : "Sheet");
    g_string_append_printf(caption, " %zu/%zu", ++writer->sheets, writer->plan->sheets);
    if (writer->run->project->is_box)
        g_string_append_printf(caption, " of %s", writer->printed->part->key);
    if (writer->plan->cut_file) {
        g_autofree char *name = g_path_get_basename(writer->plan->cut_file);
        g_string_append_printf(caption, ". Cut file: %s", name);
    }
    return g_string_free(caption, false);
}

/* Backs that are printed apart must be matched with their fronts by hand. */
static void label_backs(SheetWriter *writer, const Imposition *imposition, bool straight) {
    if (!writer->run->backs_only)
        return;
    g_autofree char *caption = next_caption(writer);
    guides_on_backs(writer->cairo, renderer_fonts(writer->printed->renderer), imposition, straight,
                    caption);
}

static void write_fronts(SheetWriter *writer, FaceQueue *queue, FaceBatch batch) {
    const Imposition *imposition = &writer->plan->cards;
    cairo_t *cairo = writer->cairo;
    bool straight = writer->plan->outline.shape == CARD_RECT;
    g_autofree char *caption = next_caption(writer);
    /* With bitmaps it is the drawing that takes the time, and without them ending the page. */
    if (face_has_bitmaps(batch.cards->front))
        face_queue_work_ahead(queue);
    draw_cards(cairo, imposition, batch, false);
    face_queue_catch_up(queue);
    cut_marks_around_shapes(cairo, imposition, batch.count, writer->plan->outline);
    if (straight)
        cut_marks_on_fronts(cairo, imposition, batch.count);
    guides_on_fronts(cairo, renderer_fonts(writer->printed->renderer), imposition, straight,
                     caption);
    face_queue_work_ahead(queue);
    if (writer->two_sided)
        cairo_show_page(cairo);
}

static bool write_cards(SheetWriter *writer) {
    const Imposition *imposition = &writer->plan->cards;
    bool straight = writer->plan->outline.shape == CARD_RECT;
    FaceQueue *queue =
        face_queue_of_part(writer->run, writer->printed, imposition_positions(imposition));
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        if (!writer->run->backs_only)
            write_fronts(writer, queue, batch);
        if (writer->printed->backs)
            draw_cards(writer->cairo, imposition, batch, true);
        if (straight && backs_are_overleaf(imposition->settings.backs))
            cut_marks_on_backs(writer->cairo, imposition, batch.count);
        label_backs(writer, imposition, straight);
        cairo_show_page(writer->cairo);
    }
    return face_queue_finish(queue);
}

/* Draws as much of the piece as falls on the tile, on the sheet's first side or `overleaf`. */
static void draw_tile(const SheetWriter *writer, const Face *face, size_t number, bool overleaf) {
    const Tiling *tiling = &writer->plan->tiling;
    cairo_t *cairo = writer->cairo;
    Imposition piece = tiling_piece(tiling, number / tiling->columns, number % tiling->columns);
    cairo_save(cairo);
    trace_rect(cairo, imposition_bleed_box(&tiling->sheet, 0, 1, overleaf), 0);
    cairo_clip(cairo);
    draw_at(cairo, face, imposition_place(&piece, 0, overleaf), (Size){face->bleed, face->bleed});
    if (!overleaf)
        cut_marks_around_shapes(cairo, &piece, 1, writer->plan->outline);
    cairo_restore(cairo);
}

static void write_tile_front(SheetWriter *writer, const Face *face, size_t number,
                             const char *title) {
    const Tiling *tiling = &writer->plan->tiling;
    Fonts *fonts = renderer_fonts(writer->printed->renderer);
    cairo_t *cairo = writer->cairo;
    g_autofree char *caption = next_caption(writer);
    draw_tile(writer, face, number, false);
    cut_marks_on_fronts(cairo, &tiling->sheet, 1);
    guides_on_fronts(cairo, fonts, &tiling->sheet, true, caption);
    guides_on_tile(cairo, fonts, tiling, number / tiling->columns, number % tiling->columns, title);
    if (writer->two_sided)
        cairo_show_page(cairo);
}

/* A sheet for each tile of a face, with those of `overleaf` behind them. Either may be NULL. */
static void write_tiles(SheetWriter *writer, const Face *face, const Face *overleaf,
                        const char *title) {
    const Tiling *tiling = &writer->plan->tiling;
    for (size_t number = 0; number < tiling->columns * tiling->rows; number++) {
        if (face)
            write_tile_front(writer, face, number, title);
        if (overleaf) {
            draw_tile(writer, overleaf, number, true);
            cut_marks_on_backs(writer->cairo, &tiling->sheet, 1);
            label_backs(writer, &tiling->sheet, true);
        }
        cairo_show_page(writer->cairo);
    }
}

/* Tiles cannot be folded, so then a back has tiles of its own, to be glued behind. */
static bool write_tiled(SheetWriter *writer) {
    const PrintedPart *printed = writer->printed;
    FaceQueue *queue = face_queue_of_part(writer->run, printed, 1);
    FaceBatch batch;
    VECTOR_EACH (item, printed->list)
        for (uint32_t copy = 0; copy < item->copies && face_queue_next(queue, &batch); copy++) {
            const char *name = deck_card_name(renderer_deck(printed->renderer), item->card);
            g_autofree char *back_name = g_strdup_printf("%s, back", name);
            const Face *back = batch.cards->back;
            write_tiles(writer, batch.cards->front, writer->two_sided ? back : NULL, name);
            if (back && !writer->two_sided)
                write_tiles(writer, back, NULL, back_name);
        }
    return face_queue_finish(queue);
}

static const SheetSettings *settings_of(const SheetPlan *plan) {
    return plan->tiled ? &plan->tiling.sheet.settings : &plan->cards.settings;
}

bool sheets_pdf(const PrintRun *run, const SheetPlan *plans, Output *output, const char *path) {
    Pdf *pdf = pdf_new(settings_of(plans)->paper, PDF_NO_TRIM, print_run_title(run));
    SheetWriter writer = {.cairo = pdf_in_millimetres(pdf), .run = run};
    for (size_t i = 0; i < run->parts.count; i++)
        writer.two_sided |= backs_are_overleaf(settings_of(&plans[i])->backs);
    bool fine = true;
    for (size_t i = 0; i < run->parts.count; i++) {
        writer.printed = &run->parts.items[i];
        writer.plan = &plans[i];
        writer.sheets = 0;
        fine &= plans[i].tiled ? write_tiled(&writer) : write_cards(&writer);
        renderer_drop_pixels(writer.printed->renderer);
    }
    if (!fine)
        pdf_discard(pdf);
    return fine && pdf_add(pdf, output, path, run->loader->diagnostics);
}

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, const char *path) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    Fonts *fonts = fonts_new(NULL);
    Pdf *pdf = pdf_new(upright.paper, PDF_NO_TRIM, "Calibration");
    calibration_draw(pdf_in_millimetres(pdf), fonts, &upright);
    bool made = pdf_finish(pdf, true, diagnostics, path);
    fonts_free(fonts);
    return made;
}
