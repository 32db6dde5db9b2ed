#include "render/export/cards_pdf.h"

#include "render/export/pdf.h"
#include "render/face/shared_shapes.h"
#include "render/renderer/face_queue.h"

static void draw_page(cairo_t *cairo, const PrintedPart *printed, Side side, const Face *face) {
    FaceCanvas canvas = canvas_for_side(printed->canvas, side);
    cairo_matrix_t matrix = canvas_matrix(&canvas, canvas.size);
    Face drawn = *face;
    drawn.outline = canvas.outline;
    cairo_save(cairo);
    cairo_transform(cairo, &matrix);
    face_draw(&drawn, cairo, (Size){face->bleed, face->bleed});
    cairo_restore(cairo);
    cairo_show_page(cairo);
}

static bool write_pages(cairo_t *cairo, const PrintRun *run, const PrintedPart *printed) {
    enum { CARDS_A_BATCH = 16 };
    FaceQueue *queue = face_queue_of_part(run, printed, CARDS_A_BATCH);
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        face_queue_work_ahead(queue);
        for (size_t i = 0; i < batch.count; i++) {
            if (!run->backs_only)
                draw_page(cairo, printed, SIDE_FRONT, batch.cards[i].front);
            if (printed->backs)
                draw_page(cairo, printed, SIDE_BACK, batch.cards[i].back);
        }
    }
    return face_queue_finish(queue);
}

bool cards_pdf(const PrintRun *run, const char *path) {
    Pdf *pdf = pdf_new(run->parts.items->canvas.size, 0, print_run_title(run));
    cairo_t *cairo = pdf_in_millimetres(pdf);
    shared_shapes_allow(cairo);
    size_t pages = 0;
    bool fine = true;
    VECTOR_EACH (printed, run->parts) {
        if (pages > 0)
            pdf_change_page(pdf, pages, printed->canvas.size, 0);
        pdf_set_bleed(pdf, printed->canvas.trim);
        fine &= write_pages(cairo, run, printed);
        pages += print_list_copies(&printed->list) * (printed->backs && !run->backs_only ? 2 : 1);
        renderer_drop_pixels(printed->renderer);
    }
    return pdf_finish(pdf, fine, run->loader->diagnostics, path);
}
