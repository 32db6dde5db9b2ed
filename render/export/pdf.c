/* Cairo draws the pages. A pass through libqpdf then sets what Cairo cannot, takes out the date,
 * and mends the resource lists, in which Cairo repeats a picture's name for each use. */
#include "render/export/pdf.h"

#include <cairo-pdf.h>
#include <glib.h>
#include <qpdf/qpdf-c.h>

struct Pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    GString *drawn;
    Size page; /* in points */
    double bleed;
    char *title;
};

cairo_status_t collect_output(void *string, const unsigned char *bytes, unsigned length) {
    g_string_append_len(string, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

Pdf *pdf_new(Size page, double bleed, const char *title) {
    Pdf *pdf = g_new(Pdf, 1);
    *pdf = (Pdf){.drawn = g_string_new(NULL),
                 .page = {page.width / MM_PER_POINT, page.height / MM_PER_POINT},
                 .bleed = bleed / MM_PER_POINT,
                 .title = g_strdup(title ? title : "")};
    pdf->surface = cairo_pdf_surface_create_for_stream(collect_output, pdf->drawn, pdf->page.width,
                                                       pdf->page.height);
    cairo_surface_set_fallback_resolution(pdf->surface, 600, 600);
    pdf->cairo = cairo_create(pdf->surface);
    return pdf;
}

cairo_t *pdf_cairo(Pdf *pdf) {
    return pdf->cairo;
}

void pdf_discard(Pdf *pdf) {
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    g_string_free(pdf->drawn, TRUE);
    g_free(pdf->title);
    g_free(pdf);
}

static qpdf_oh page_box(qpdf_data file, Size page, double inset) {
    const double corners[] = {inset, inset, page.width - inset, page.height - inset};
    qpdf_oh box = qpdf_oh_new_array(file);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        qpdf_oh_append_item(file, box, qpdf_oh_new_real_from_double(file, corners[i], 4));
    return box;
}

static void set_page_boxes(qpdf_data file, const Pdf *pdf) {
    int pages = qpdf_get_num_pages(file);
    for (int i = 0; i < pages; i++) {
        qpdf_oh page = qpdf_get_page_n(file, (size_t)i);
        qpdf_oh_replace_key(file, page, "/MediaBox", page_box(file, pdf->page, 0));
        qpdf_oh_replace_key(file, page, "/BleedBox", page_box(file, pdf->page, 0));
        qpdf_oh_replace_key(file, page, "/TrimBox", page_box(file, pdf->page, pdf->bleed));
        qpdf_oh_release_all(file);
    }
}

static void set_document_keys(qpdf_data file, const Pdf *pdf) {
    qpdf_oh about = qpdf_oh_parse(file, "<< /Creator (Deckwright) >>");
    qpdf_oh_replace_key(file, about, "/Title", qpdf_oh_new_unicode_string(file, pdf->title));
    qpdf_oh_replace_key(file, qpdf_get_trailer(file), "/Info",
                        qpdf_make_indirect_object(file, about));
    qpdf_oh_replace_key(file, qpdf_get_root(file), "/ViewerPreferences",
                        qpdf_oh_parse(file, "<< /PrintScaling /None >>"));
}

static const char *rewrite(const Pdf *pdf, Arena *arena, Bytes *bytes) {
    const char *fault = NULL;
    qpdf_data file = qpdf_init();
    qpdf_silence_errors(file);
    qpdf_set_suppress_warnings(file, QPDF_TRUE);
    if (!(qpdf_read_memory(file, "drawing", pdf->drawn->str, pdf->drawn->len, NULL) &
          QPDF_ERRORS)) {
        set_document_keys(file, pdf);
        if (pdf->bleed >= 0)
            set_page_boxes(file, pdf);
        qpdf_init_write_memory(file);
        qpdf_set_deterministic_ID(file, QPDF_TRUE);
        qpdf_set_object_stream_mode(file, qpdf_o_generate);
        qpdf_set_decode_level(file, qpdf_dl_none);
        qpdf_write(file);
    }
    if (qpdf_has_error(file)) {
        fault = arena_strdup(arena, qpdf_get_error_full_text(file, qpdf_get_error(file)));
    } else {
        bytes->size = qpdf_get_buffer_length(file);
        bytes->data = arena_strndup(arena, (const char *)qpdf_get_buffer(file), bytes->size);
    }
    qpdf_cleanup(&file);
    return fault;
}

const char *pdf_finish(Pdf *pdf, Arena *arena, Bytes *bytes) {
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(pdf->surface);
    const char *fault = status == CAIRO_STATUS_SUCCESS ? rewrite(pdf, arena, bytes)
                                                       : cairo_status_to_string(status);
    pdf_discard(pdf);
    return fault;
}
