#include "render/sheet/sheets.h"

#include "render/base/codes.h"
#include "render/export/pdf.h"
#include "render/renderer/face_queue.h"
#include "render/sheet/guides.h"

static cairo_t *in_millimetres(Pdf *pdf) {
    cairo_t *cairo = pdf_cairo(pdf);
    cairo_scale(cairo, 1 / MM_PER_POINT, 1 / MM_PER_POINT);
    return cairo;
}

static bool finish(Pdf *pdf, bool wanted, Diagnostics *diagnostics, const char *path) {
    if (!wanted)
        pdf_discard(pdf);
    return wanted && pdf_save(pdf, path, diagnostics);
}

static void draw_at(cairo_t *cairo, const Face *face, const Imposition *imposition, Place place) {
    static const double sines[] = {0, 1, 0, -1};
    double sine = sines[place.quarter_turns], cosine = sines[(place.quarter_turns + 1) % 4];
    Size cell = imposition->cell, bleed = imposition->bleed;
    if (imposition->turned) {
        cell = (Size){cell.height, cell.width};
        bleed = (Size){bleed.height, bleed.width};
    }
    cairo_save(cairo);
    cairo_transform(cairo, &(cairo_matrix_t){cosine, sine, -sine, cosine, place.x, place.y});
    cairo_translate(cairo, -cell.width / 2, -cell.height / 2);
    face_draw(face, cairo, bleed);
    cairo_restore(cairo);
}

static void draw_fronts(cairo_t *cairo, const Imposition *imposition, FaceBatch batch) {
    for (size_t position = 0; position < batch.count; position++)
        draw_at(cairo, batch.cards[position].front, imposition,
                imposition_front(imposition, position));
}

/* Adds the backs, and ends the sheet's page or pages. */
static void finish_sheet(cairo_t *cairo, const Imposition *imposition, FaceBatch batch) {
    Backs backs = imposition->settings.backs;
    bool duplex = backs == BACKS_LONG || backs == BACKS_SHORT;
    if (duplex)
        cairo_show_page(cairo);
    for (size_t position = 0; position < batch.count && backs != BACKS_NONE; position++)
        draw_at(cairo, batch.cards[position].back, imposition,
                imposition_back(imposition, position));
    if (duplex)
        guides_on_backs(cairo, imposition, batch.count);
    cairo_show_page(cairo);
}

static bool refuse_paper(const Renderer *renderer, const SheetSettings *settings) {
    Size card = renderer_card_size(renderer);
    diag_help(
        diag_report(renderer_diagnostics(renderer), &code_card_too_large,
                    renderer_deck(renderer)->span,
                    "a card of %g by %g mm does not fit on %spaper of %g by %g mm with margins "
                    "of %g mm",
                    card.width, card.height, settings->backs == BACKS_FOLD ? "folded " : "",
                    settings->paper.width, settings->paper.height, settings->margin),
        "choose a larger `--paper` or a smaller `--margin`, or print one a page with `--as cards`");
    return false;
}

bool sheets_pdf(Renderer *renderer, const PrintList *list, const SheetSettings *settings,
                const char *path) {
    Imposition imposition;
    if (!impose(renderer_card_size(renderer), renderer_bleed(renderer), settings, &imposition))
        return refuse_paper(renderer, settings);
    size_t positions = imposition.columns * imposition.rows;
    size_t sheets = (print_list_copies(list) + positions - 1) / positions;
    FaceQueue *queue = face_queue_new(renderer, list, settings->backs != BACKS_NONE, positions);
    Pdf *pdf = pdf_new(imposition.settings.paper, PDF_NO_TRIM, renderer_deck(renderer)->name);
    cairo_t *cairo = in_millimetres(pdf);
    FaceBatch batch;
    for (size_t sheet = 1; face_queue_next(queue, &batch); sheet++) {
        g_autofree char *label = g_strdup_printf("Sheet %zu/%zu", sheet, sheets);
        /* With bitmaps it is the drawing that takes the time, and without them ending the page. */
        if (face_has_bitmaps(batch.cards->front))
            face_queue_work_ahead(queue);
        draw_fronts(cairo, &imposition, batch);
        face_queue_catch_up(queue);
        guides_on_fronts(cairo, renderer_fonts(renderer), &imposition, batch.count, label);
        face_queue_work_ahead(queue);
        finish_sheet(cairo, &imposition, batch);
    }
    return finish(pdf, face_queue_finish(queue), renderer_diagnostics(renderer), path);
}

static void draw_page(cairo_t *cairo, const Face *face, double bleed) {
    face_draw(face, cairo, (Size){bleed, bleed});
    cairo_show_page(cairo);
}

bool cards_pdf(Renderer *renderer, const PrintList *list, bool backs, const char *path) {
    enum { CARDS_A_BATCH = 16 };
    Size card = renderer_card_size(renderer);
    double bleed = renderer_bleed(renderer);
    FaceQueue *queue = face_queue_new(renderer, list, backs, CARDS_A_BATCH);
    Pdf *pdf = pdf_new((Size){card.width + 2 * bleed, card.height + 2 * bleed}, bleed,
                       renderer_deck(renderer)->name);
    cairo_t *cairo = in_millimetres(pdf);
    cairo_translate(cairo, bleed, bleed);
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        face_queue_work_ahead(queue);
        for (size_t i = 0; i < batch.count; i++) {
            draw_page(cairo, batch.cards[i].front, bleed);
            if (backs)
                draw_page(cairo, batch.cards[i].back, bleed);
        }
    }
    return finish(pdf, face_queue_finish(queue), renderer_diagnostics(renderer), path);
}

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, const char *path) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    Fonts *fonts = fonts_new(NULL);
    Pdf *pdf = pdf_new(upright.paper, PDF_NO_TRIM, "Calibration");
    calibration_draw(in_millimetres(pdf), fonts, &upright);
    bool made = finish(pdf, true, diagnostics, path);
    fonts_free(fonts);
    return made;
}
