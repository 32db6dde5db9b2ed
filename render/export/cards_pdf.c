#include "render/export/cards_pdf.h"

#include "render/export/pdf.h"
#include "render/renderer/face_queue.h"

static void draw_page(cairo_t *cairo, const Face *face) {
    face_draw(face, cairo, (Size){face->bleed, face->bleed});
    cairo_show_page(cairo);
}

static bool write_pages(cairo_t *cairo, const PrintedPart *printed) {
    enum { CARDS_A_BATCH = 16 };
    double bleed = renderer_bleed(printed->renderer);
    FaceQueue *queue =
        face_queue_new(printed->renderer, &printed->list, printed->backs, CARDS_A_BATCH);
    cairo_save(cairo);
    cairo_translate(cairo, bleed, bleed);
    for (FaceBatch batch; face_queue_next(queue, &batch);) {
        face_queue_work_ahead(queue);
        for (size_t i = 0; i < batch.count; i++) {
            draw_page(cairo, batch.cards[i].front);
            if (printed->backs)
                draw_page(cairo, batch.cards[i].back);
        }
    }
    cairo_restore(cairo);
    return face_queue_finish(queue);
}

bool cards_pdf(const PrintRun *run, const char *path) {
    const Renderer *first = run->parts.items->renderer;
    Pdf *pdf =
        pdf_new(renderer_size_with_bleed(first), renderer_bleed(first), print_run_title(run));
    cairo_t *cairo = pdf_in_millimetres(pdf);
    size_t pages = 0;
    bool fine = true;
    VECTOR_EACH (printed, run->parts) {
        if (pages > 0)
            pdf_change_page(pdf, pages, renderer_size_with_bleed(printed->renderer),
                            renderer_bleed(printed->renderer));
        fine &= write_pages(cairo, printed);
        pages += print_list_copies(&printed->list) * (printed->backs ? 2 : 1);
        renderer_drop_pixels(printed->renderer);
    }
    return pdf_finish(pdf, fine, run->loader->diagnostics, path);
}
