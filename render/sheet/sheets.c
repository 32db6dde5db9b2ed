#include "render/sheet/sheets.h"

#include "render/export/pdf.h"
#include "render/face/shared_shapes.h"
#include "render/renderer/face_queue.h"
#include "render/sheet/calibration.h"
#include "render/sheet/cut_marks.h"
#include "render/sheet/guides.h"
#include "render/sheet/small_print.h"

#include <math.h>

/* One part on its way into the PDF. */
typedef struct SheetWriter {
    Pdf *pdf;
    cairo_t *cairo;
    size_t pages; /* of the file so far */
    const PrintRun *run;
    const PrintedPart *printed;
    const SheetPlan *plan;
    Fonts *fonts;   /* for captions, since the renderer's are busy with the next cards */
    bool two_sided; /* the whole file is, so a sheet with no backs needs an empty page */
    size_t sheets;  /* of this part so far */
} SheetWriter;

/* The cut marks of a full sheet, where several have them; else 0. */
typedef struct SharedMarks {
    PdfOverlay fronts, backs;
} SharedMarks;

static void end_page(SheetWriter *writer) {
    cairo_show_page(writer->cairo);
    writer->pages++;
}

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
    guides_on_backs(writer->cairo, writer->fonts, imposition, straight, caption);
}

static bool is_straight(const SheetPlan *plan) {
    return plan->outline.shape == CARD_RECT;
}

static bool marks_its_backs(const SheetPlan *plan) {
    return is_straight(plan) && backs_are_overleaf(plan->cards.settings.backs);
}

static void mark_fronts(cairo_t *cairo, const SheetPlan *plan, size_t cards) {
    cut_marks_around_shapes(cairo, &plan->cards, cards, plan->outline);
    if (is_straight(plan))
        cut_marks_on_fronts(cairo, &plan->cards, cards);
}

/* On a folded sheet the backs lie over the marks, so there these are no overlay. */
static SharedMarks share_marks(SheetWriter *writer) {
    const SheetPlan *plan = writer->plan;
    size_t cards = imposition_positions(&plan->cards);
    SharedMarks marks = {0};
    if (print_list_copies(&writer->printed->list) < 2 * cards ||
        !marks_are_for_hand(plan->cards.settings.marks) || plan->cards.settings.backs == BACKS_FOLD)
        return marks;
    if (!writer->run->backs_only) {
        mark_fronts(writer->cairo, plan, cards);
        marks.fronts = pdf_end_overlay(writer->pdf, writer->pages);
    }
    if (marks_its_backs(plan)) {
        cut_marks_on_backs(writer->cairo, &plan->cards, cards);
        marks.backs = pdf_end_overlay(writer->pdf, writer->pages);
    }
    return marks;
}

static void write_fronts(SheetWriter *writer, FaceBatch batch, PdfOverlay marks) {
    const Imposition *imposition = &writer->plan->cards;
    cairo_t *cairo = writer->cairo;
    g_autofree char *caption = next_caption(writer);
    draw_cards(cairo, imposition, batch, false);
    if (marks)
        pdf_add_overlay(writer->pdf, writer->pages, marks);
    else
        mark_fronts(cairo, writer->plan, batch.count);
    guides_on_fronts(cairo, writer->fonts, imposition, is_straight(writer->plan), caption);
    if (writer->two_sided)
        end_page(writer);
}

static void write_backs(SheetWriter *writer, FaceBatch batch, PdfOverlay marks) {
    const Imposition *imposition = &writer->plan->cards;
    if (writer->printed->backs)
        draw_cards(writer->cairo, imposition, batch, true);
    if (marks)
        pdf_add_overlay(writer->pdf, writer->pages, marks);
    else if (marks_its_backs(writer->plan))
        cut_marks_on_backs(writer->cairo, imposition, batch.count);
    label_backs(writer, imposition, is_straight(writer->plan));
}

static void write_sheet(SheetWriter *writer, FaceBatch cards, SharedMarks marks) {
    if (!writer->run->backs_only)
        write_fronts(writer, cards, marks.fronts);
    write_backs(writer, cards, marks.backs);
    end_page(writer);
}

/* Batches grow from one sheet to a few: drawing starts soon, and the threads seldom wait. */
static bool write_cards(SheetWriter *writer) {
    enum { CARDS_A_BATCH = 32 };
    size_t positions = imposition_positions(&writer->plan->cards);
    size_t most = positions * MAX(1, CARDS_A_BATCH / positions);
    FaceQueue *queue = face_queue_of_part(writer->run, writer->printed, positions);
    face_queue_work_ahead(queue);
    small_print_prepare(writer->fonts);
    SharedMarks shared = share_marks(writer);
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        face_queue_set_batch_size(queue, MIN(batch.count + positions, most));
        face_queue_work_ahead(queue);
        for (size_t first = 0; first < batch.count; first += positions) {
            FaceBatch cards = {batch.cards + first, MIN(positions, batch.count - first)};
            write_sheet(writer, cards, cards.count == positions ? shared : (SharedMarks){0});
        }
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
    Fonts *fonts = writer->fonts;
    cairo_t *cairo = writer->cairo;
    g_autofree char *caption = next_caption(writer);
    draw_tile(writer, face, number, false);
    cut_marks_on_fronts(cairo, &tiling->sheet, 1);
    guides_on_fronts(cairo, fonts, &tiling->sheet, true, caption);
    guides_on_tile(cairo, fonts, tiling, number / tiling->columns, number % tiling->columns, title);
    if (writer->two_sided)
        end_page(writer);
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
        end_page(writer);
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
    SheetWriter writer = {.pdf = pdf, .cairo = pdf_in_millimetres(pdf), .run = run};
    shared_shapes_allow(writer.cairo);
    for (size_t i = 0; i < run->parts.count; i++)
        writer.two_sided |= backs_are_overleaf(settings_of(&plans[i])->backs);
    bool fine = true;
    for (size_t i = 0; i < run->parts.count; i++) {
        writer.printed = &run->parts.items[i];
        writer.plan = &plans[i];
        writer.fonts = fonts_twin(renderer_fonts(writer.printed->renderer));
        writer.sheets = 0;
        fine &= plans[i].tiled ? write_tiled(&writer) : write_cards(&writer);
        fonts_free(writer.fonts);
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
