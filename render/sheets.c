#include "render/sheets.h"

#include "render/codes.h"
#include "render/guides.h"
#include "render/pdf.h"

/* A card's two faces; NULL for one that is faulty or not wanted. */
typedef struct Faces {
    const Face *front, *back;
} Faces;

/* Goes through the copies to print, making each card's faces once. */
typedef struct Feed {
    Press *press;
    const Picks *picks;
    bool backs;
    size_t pick;
    uint32_t copy;
    Arena *arena; /* holds the faces given since `feed_forget` */
    Faces faces;
    bool made, failed;
} Feed;

static bool feed_has_more(const Feed *feed) {
    return feed->pick < feed->picks->count;
}

static Faces feed_next(Feed *feed) {
    const Pick *pick = &feed->picks->items[feed->pick];
    if (!feed->arena)
        feed->arena = arena_new();
    if (!feed->made) {
        feed->faces.front = press_face(feed->press, pick->card, SIDE_FRONT, feed->arena);
        if (feed->backs)
            feed->faces.back = press_face(feed->press, pick->card, SIDE_BACK, feed->arena);
        feed->failed |= !feed->faces.front || (feed->backs && !feed->faces.back);
    }
    feed->made = ++feed->copy < pick->copies;
    if (!feed->made) {
        feed->pick++;
        feed->copy = 0;
    }
    return feed->faces;
}

/* Keeps memory flat however many pages there are. */
static void feed_forget(Feed *feed) {
    arena_free(feed->arena);
    feed->arena = NULL;
    feed->made = false;
}

static cairo_t *in_millimetres(Pdf *pdf) {
    cairo_t *cairo = pdf_cairo(pdf);
    cairo_scale(cairo, 1 / MM_PER_POINT, 1 / MM_PER_POINT);
    return cairo;
}

static bool finish(Pdf *pdf, bool failed, Diagnostics *diagnostics, Arena *arena, Bytes *bytes) {
    if (failed) {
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

static void draw_sheet(cairo_t *cairo, Fonts *fonts, const Imposition *imposition,
                       const Faces *cards, size_t count, const char *caption) {
    Backs backs = imposition->settings.backs;
    bool duplex = backs == BACKS_LONG || backs == BACKS_SHORT;
    for (size_t slot = 0; slot < count; slot++)
        draw_at(cairo, cards[slot].front, imposition, imposition_front(imposition, slot));
    guides_on_fronts(cairo, fonts, imposition, count, caption);
    if (duplex)
        cairo_show_page(cairo);
    for (size_t slot = 0; slot < count && backs != BACKS_NONE; slot++)
        draw_at(cairo, cards[slot].back, imposition, imposition_back(imposition, slot));
    if (duplex)
        guides_on_backs(cairo, imposition, count);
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
    Faces *cards = ARENA_ARRAY(arena, Faces, slots);
    Feed feed = {.press = press, .picks = picks, .backs = settings->backs != BACKS_NONE};
    Pdf *pdf = pdf_new(imposition.settings.paper, PDF_NO_TRIM, press_deck(press)->name);
    cairo_t *cairo = in_millimetres(pdf);
    for (size_t sheet = 1; feed_has_more(&feed); sheet++) {
        size_t count = 0;
        while (count < slots && feed_has_more(&feed))
            cards[count++] = feed_next(&feed);
        if (!feed.failed)
            draw_sheet(cairo, press_fonts(press), &imposition, cards, count,
                       arena_printf(feed.arena, "Sheet %zu/%zu", sheet, sheets));
        feed_forget(&feed);
    }
    return finish(pdf, feed.failed, press_diagnostics(press), arena, bytes);
}

bool cards_pdf(Press *press, const Picks *picks, bool backs, Arena *arena, Bytes *bytes) {
    Size card = press_card_size(press);
    double bleed = press_bleed(press);
    Feed feed = {.press = press, .picks = picks, .backs = backs};
    Pdf *pdf = pdf_new((Size){card.width + 2 * bleed, card.height + 2 * bleed}, bleed,
                       press_deck(press)->name);
    cairo_t *cairo = in_millimetres(pdf);
    cairo_translate(cairo, bleed, bleed);
    while (feed_has_more(&feed)) {
        Faces faces = feed_next(&feed);
        for (int side = SIDE_FRONT; side <= (backs ? SIDE_BACK : SIDE_FRONT) && !feed.failed;
             side++) {
            face_draw(side == SIDE_FRONT ? faces.front : faces.back, cairo, (Size){bleed, bleed});
            cairo_show_page(cairo);
        }
        if (!feed.made)
            feed_forget(&feed);
    }
    return finish(pdf, feed.failed, press_diagnostics(press), arena, bytes);
}

bool calibration_pdf(const SheetSettings *settings, Diagnostics *diagnostics, Arena *arena,
                     Bytes *bytes) {
    SheetSettings upright = *settings;
    upright.paper = paper_upright(settings->paper);
    Fonts *fonts = fonts_new(NULL);
    Pdf *pdf = pdf_new(upright.paper, PDF_NO_TRIM, "Calibration");
    calibration_draw(in_millimetres(pdf), fonts, &upright);
    bool made = finish(pdf, false, diagnostics, arena, bytes);
    fonts_free(fonts);
    return made;
}
