#include "render/sheet/sheets.h"

#include "render/export/pdf.h"
#include "render/renderer/face_queue.h"
#include "render/sheet/guides.h"

/* One part on its way into the PDF. */
typedef struct SheetWriter {
    cairo_t *cairo;
    const PrintRun *run;
    const PrintedPart *printed;
    const SheetPlan *plan;
    bool two_sided; /* the whole file is, so a sheet with no backs needs an empty page */
    size_t sheets;  /* of this part so far */
} SheetWriter;

static void draw_at(cairo_t *cairo, const Face *face, const Imposition *imposition, Place place) {
    Size bleed = imposition->bleed;
    cairo_save(cairo);
    place_enter(cairo, place, face->size);
    face_draw(face, cairo, imposition->turned ? (Size){bleed.height, bleed.width} : bleed);
    cairo_restore(cairo);
}

static void draw_fronts(cairo_t *cairo, const Imposition *imposition, FaceBatch batch) {
    for (size_t position = 0; position < batch.count; position++)
        draw_at(cairo, batch.cards[position].front, imposition,
                imposition_front(imposition, position));
}

/* Adds the backs, and ends the sheet's page or pages. */
static void finish_sheet(const SheetWriter *writer, FaceBatch batch, bool straight) {
    const Imposition *imposition = &writer->plan->cards;
    cairo_t *cairo = writer->cairo;
    if (writer->two_sided)
        cairo_show_page(cairo);
    for (size_t position = 0; position < batch.count && writer->printed->backs; position++)
        draw_at(cairo, batch.cards[position].back, imposition,
                imposition_back(imposition, position));
    if (straight && backs_are_overleaf(imposition->settings.backs))
        guides_on_backs(cairo, imposition, batch.count);
    cairo_show_page(cairo);
}

static char *next_caption(SheetWriter *writer) {
    bool in_box = writer->run->project->is_box;
    return g_strdup_printf("Sheet %zu/%zu%s%s", ++writer->sheets, writer->plan->sheets,
                           in_box ? " of " : "", in_box ? writer->printed->part->key : "");
}

static bool write_cards(SheetWriter *writer) {
    const PrintedPart *printed = writer->printed;
    const Imposition *imposition = &writer->plan->cards;
    Outline outline = renderer_outline(printed->renderer);
    bool straight = outline.shape == CARD_RECT;
    FaceQueue *queue = face_queue_new(printed->renderer, &printed->list, printed->backs,
                                      imposition->columns * imposition->rows);
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        g_autofree char *caption = next_caption(writer);
        /* With bitmaps it is the drawing that takes the time, and without them ending the page. */
        if (face_has_bitmaps(batch.cards->front))
            face_queue_work_ahead(queue);
        draw_fronts(writer->cairo, imposition, batch);
        face_queue_catch_up(queue);
        guides_around_shapes(writer->cairo, imposition, batch.count, outline);
        guides_on_fronts(writer->cairo, renderer_fonts(printed->renderer), imposition, batch.count,
                         straight, caption);
        face_queue_work_ahead(queue);
        finish_sheet(writer, batch, straight);
    }
    return face_queue_finish(queue);
}

/* Draws as much of the piece as falls on the tile, on the sheet's first side or `overleaf`. */
static void draw_tile(cairo_t *cairo, const Face *face, const Tiling *tiling, size_t number,
                      bool overleaf) {
    Place (*place_of)(const Imposition *, size_t) = overleaf ? imposition_back : imposition_front;
    Imposition piece = tiling_piece(tiling, number / tiling->columns, number % tiling->columns);
    Place middle = place_of(&tiling->sheet, 0);
    Size shown = {tiling->sheet.cell.width + 2 * TILE_RUN_ON,
                  tiling->sheet.cell.height + 2 * TILE_RUN_ON};
    piece.bleed = (Size){face->bleed, face->bleed};
    cairo_save(cairo);
    cairo_rectangle(cairo, middle.x - shown.width / 2, middle.y - shown.height / 2, shown.width,
                    shown.height);
    cairo_clip(cairo);
    draw_at(cairo, face, &piece, place_of(&piece, 0));
    if (!overleaf)
        guides_around_shapes(cairo, &piece, 1, face->outline);
    cairo_restore(cairo);
}

/* A sheet for each tile of a face, with those of `overleaf` behind them if it is not NULL. */
static void write_tiles(SheetWriter *writer, const Face *face, const Face *overleaf,
                        const char *title) {
    const Tiling *tiling = &writer->plan->tiling;
    Fonts *fonts = renderer_fonts(writer->printed->renderer);
    cairo_t *cairo = writer->cairo;
    for (size_t number = 0; number < tiling->columns * tiling->rows; number++) {
        g_autofree char *caption = next_caption(writer);
        draw_tile(cairo, face, tiling, number, false);
        guides_on_fronts(cairo, fonts, &tiling->sheet, 1, true, caption);
        guides_on_tile(cairo, fonts, tiling, number / tiling->columns, number % tiling->columns,
                       title);
        if (writer->two_sided)
            cairo_show_page(cairo);
        if (overleaf) {
            draw_tile(cairo, overleaf, tiling, number, true);
            guides_on_backs(cairo, &tiling->sheet, 1);
        }
        cairo_show_page(cairo);
    }
}

/* Tiles cannot be folded, so then a back has tiles of its own, to be glued behind. */
static bool write_tiled(SheetWriter *writer) {
    const PrintedPart *printed = writer->printed;
    FaceQueue *queue = face_queue_new(printed->renderer, &printed->list, printed->backs, 1);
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

bool sheets_pdf(const PrintRun *run, const SheetPlan *plans, const char *path) {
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
    return pdf_finish(pdf, fine, run->loader->diagnostics, path);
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
