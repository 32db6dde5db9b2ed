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

static bool finish(Pdf *pdf, bool wanted, Diagnostics *diagnostics, Arena *arena, Bytes *bytes) {
    if (!wanted) {
        pdf_discard(pdf);
        return false;
    }
    const char *fault = pdf_finish(pdf, arena, bytes);
    if (fault)
        diag_report(diagnostics, &code_print_failed, (Span){0}, "the PDF could not be made: %s",
                    fault);
    return !fault;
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

static void draw_fronts(cairo_t *cairo, const Imposition *imposition, Tray tray) {
    for (size_t slot = 0; slot < tray.count; slot++)
        draw_at(cairo, tray.cards[slot].front, imposition, imposition_front(imposition, slot));
}

/* Adds the backs, and ends the sheet's page or pages. */
static void finish_sheet(cairo_t *cairo, const Imposition *imposition, Tray tray) {
    Backs backs = imposition->settings.backs;
    bool duplex = backs == BACKS_LONG || backs == BACKS_SHORT;
    if (duplex)
        cairo_show_page(cairo);
    for (size_t slot = 0; slot < tray.count && backs != BACKS_NONE; slot++)
        draw_at(cairo, tray.cards[slot].back, imposition, imposition_back(imposition, slot));
    if (duplex)
        guides_on_backs(cairo, imposition, tray.count);
    cairo_show_page(cairo);
}

static bool refuse_paper(const Press *press, const SheetSettings *settings) {
    Size card = press_card_size(press);
    diag_help(
        diag_report(press_diagnostics(press), &code_card_too_large, press_deck(press)->span,
                    "a card of %g by %g mm does not fit on %spaper of %g by %g mm with margins "
                    "of %g mm",
                    card.width, card.height, settings->backs == BACKS_FOLD ? "folded " : "",
                    settings->paper.width, settings->paper.height, settings->margin),
        "choose a larger `--paper` or a smaller `--margin`, or print one a page with `--as cards`");
    return false;
}

bool sheets_pdf(Press *press, const Picks *picks, const SheetSettings *settings, Arena *arena,
                Bytes *bytes) {
    Imposition imposition;
    if (!impose(press_card_size(press), press_bleed(press), settings, &imposition))
        return refuse_paper(press, settings);
    size_t slots = imposition.columns * imposition.rows;
    size_t sheets = (picks_copies(picks) + slots - 1) / slots;
    Feed *feed = feed_new(press, picks, settings->backs != BACKS_NONE, slots);
    Pdf *pdf = pdf_new(imposition.settings.paper, PDF_NO_TRIM, press_deck(press)->name);
    cairo_t *cairo = in_millimetres(pdf);
    Tray tray;
    for (size_t sheet = 1; feed_next(feed, &tray); sheet++) {
        draw_fronts(cairo, &imposition, tray);
        guides_on_fronts(cairo, press_fonts(press), &imposition, tray.count,
                         arena_printf(arena, "Sheet %zu/%zu", sheet, sheets));
        feed_work_ahead(feed);
        finish_sheet(cairo, &imposition, tray);
    }
    return finish(pdf, feed_finish(feed), press_diagnostics(press), arena, bytes);
}

static void draw_page(cairo_t *cairo, const Face *face, double bleed) {
    face_draw(face, cairo, (Size){bleed, bleed});
    cairo_show_page(cairo);
}

bool cards_pdf(Press *press, const Picks *picks, bool backs, Arena *arena, Bytes *bytes) {
    enum { CARDS_A_TRAY = 16 };
    Size card = press_card_size(press);
    double bleed = press_bleed(press);
    Feed *feed = feed_new(press, picks, backs, CARDS_A_TRAY);
    Pdf *pdf = pdf_new((Size){card.width + 2 * bleed, card.height + 2 * bleed}, bleed,
                       press_deck(press)->name);
    cairo_t *cairo = in_millimetres(pdf);
    cairo_translate(cairo, bleed, bleed);
    for (Tray tray; feed_next(feed, &tray);) {
        feed_work_ahead(feed);
        for (size_t i = 0; i < tray.count; i++) {
            draw_page(cairo, tray.cards[i].front, bleed);
            if (backs)
                draw_page(cairo, tray.cards[i].back, bleed);
        }
    }
    return finish(pdf, feed_finish(feed), press_diagnostics(press), arena, bytes);
}

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, Arena *arena,
                     Bytes *bytes) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    Fonts *fonts = fonts_new(NULL);
    Pdf *pdf = pdf_new(upright.paper, PDF_NO_TRIM, "Calibration");
    calibration_draw(in_millimetres(pdf), fonts, &upright);
    bool made = finish(pdf, true, diagnostics, arena, bytes);
    fonts_free(fonts);
    return made;
}
