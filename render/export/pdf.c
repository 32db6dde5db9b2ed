/* Cairo draws the pages. A pass through libqpdf then sets what Cairo cannot, takes out the date,
 * and mends the resource lists, in which Cairo repeats a picture's name for each use. */
#include "render/export/pdf.h"

#include "core/os/codes.h"
#include "core/os/spool.h"
#include "render/base/codes.h"
#include "render/export/page_overlay.h"

#include <cairo-pdf.h>
#include <glib.h>

/* That of the pages from number `first` on, in points. */
typedef struct PageForm {
    size_t first;
    Size size, bleed;
} PageForm;

typedef struct OverlayUse {
    size_t page;
    PdfOverlay overlay;
} OverlayUse;

struct Pdf {
    cairo_surface_t *surface;
    cairo_t *cairo;
    Spool drawn;
    GArray *forms;
    GArray *extras; /* the pages to take out, each by its number once those before it are gone */
    GArray *uses;   /* of overlays, which are such pages and go by their place there, from 1 */
    char *title;
};

static cairo_status_t collect_output(void *spool, const unsigned char *bytes, unsigned length) {
    return spool_write(spool, bytes, length) ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static Size in_points(Size size) {
    return (Size){size.width / MM_PER_POINT, size.height / MM_PER_POINT};
}

static Size add_form(Pdf *pdf, size_t first, Size page, double bleed) {
    PageForm form = {first, in_points(page), in_points((Size){bleed, bleed})};
    g_array_append_val(pdf->forms, form);
    return form.size;
}

Pdf *pdf_new(Size page, double bleed, const char *title) {
    Pdf *pdf = g_new(Pdf, 1);
    *pdf = (Pdf){.drawn = spool_begin(),
                 .forms = g_array_new(FALSE, FALSE, sizeof(PageForm)),
                 .extras = g_array_new(FALSE, FALSE, sizeof(size_t)),
                 .uses = g_array_new(FALSE, FALSE, sizeof(OverlayUse)),
                 .title = g_strdup(title ? title : "")};
    Size size = add_form(pdf, 0, page, bleed);
    pdf->surface =
        cairo_pdf_surface_create_for_stream(collect_output, &pdf->drawn, size.width, size.height);
    cairo_surface_set_fallback_resolution(pdf->surface, 600, 600);
    pdf->cairo = cairo_create(pdf->surface);
    return pdf;
}

cairo_t *pdf_cairo(Pdf *pdf) {
    return pdf->cairo;
}

static void end_extra_page(Pdf *pdf, size_t next_page) {
    cairo_show_page(pdf->cairo);
    g_array_append_val(pdf->extras, next_page);
}

/* Cairo 1.16 cuts the first page of a new size down to whole points, which would leave white along
 * two edges. So that page stays blank. */
void pdf_change_page(Pdf *pdf, size_t first, Size page, double bleed) {
    Size before = g_array_index(pdf->forms, PageForm, pdf->forms->len - 1).size;
    Size size = add_form(pdf, first, page, bleed);
    if (size.width == before.width && size.height == before.height)
        return;
    cairo_pdf_surface_set_size(pdf->surface, size.width, size.height);
    end_extra_page(pdf, first);
}

/* A recording would be stored once too, but Cairo measures all its lines again on every page. */
PdfOverlay pdf_end_overlay(Pdf *pdf, size_t next_page) {
    end_extra_page(pdf, next_page);
    return pdf->extras->len;
}

void pdf_add_overlay(Pdf *pdf, size_t page, PdfOverlay overlay) {
    g_array_append_vals(pdf->uses, &(OverlayUse){page, overlay}, 1);
}

void pdf_set_bleed(Pdf *pdf, Size bleed) {
    g_array_index(pdf->forms, PageForm, pdf->forms->len - 1).bleed = in_points(bleed);
}

void pdf_discard(Pdf *pdf) {
    cairo_destroy(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    cairo_surface_destroy(pdf->surface);
    spool_finish(&pdf->drawn);
    g_array_unref(pdf->forms);
    g_array_unref(pdf->extras);
    g_array_unref(pdf->uses);
    g_free(pdf->title);
    g_free(pdf);
}

static qpdf_oh page_box(qpdf_data file, Size page, Size inset) {
    const double corners[] = {inset.width, inset.height, page.width - inset.width,
                              page.height - inset.height};
    qpdf_oh box = qpdf_oh_new_array(file);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        qpdf_oh_append_item(file, box, qpdf_oh_new_real_from_double(file, corners[i], 4));
    return box;
}

static void set_page_boxes(qpdf_data file, const Pdf *pdf) {
    int pages = qpdf_get_num_pages(file);
    const PageForm *form = &g_array_index(pdf->forms, PageForm, 0), *end = form + pdf->forms->len;
    for (int i = 0; i < pages; i++) {
        while (form + 1 < end && form[1].first <= (size_t)i)
            form++;
        qpdf_oh page = qpdf_get_page_n(file, (size_t)i);
        qpdf_oh_replace_key(file, page, "/MediaBox", page_box(file, form->size, (Size){0}));
        qpdf_oh_replace_key(file, page, "/BleedBox", page_box(file, form->size, (Size){0}));
        qpdf_oh_replace_key(file, page, "/TrimBox", page_box(file, form->size, form->bleed));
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

static const char *finish_drawing(Pdf *pdf) {
    cairo_status_t status = cairo_status(pdf->cairo);
    cairo_surface_finish(pdf->surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(pdf->surface);
    return status == CAIRO_STATUS_SUCCESS ? NULL : cairo_status_to_string(status);
}

static void take_out_extras(qpdf_data file, const Pdf *pdf) {
    qpdf_oh *extras = g_new0(qpdf_oh, pdf->extras->len);
    for (unsigned i = 0; i < pdf->extras->len && !qpdf_has_error(file); i++) {
        extras[i] = qpdf_get_page_n(file, g_array_index(pdf->extras, size_t, i));
        qpdf_remove_page(file, extras[i]);
    }
    OverlayStreams streams = {0};
    for (unsigned i = 0; i < pdf->uses->len && !qpdf_has_error(file); i++) {
        OverlayUse use = g_array_index(pdf->uses, OverlayUse, i);
        page_overlay(file, qpdf_get_page_n(file, use.page), extras[use.overlay - 1], &streams);
    }
    g_free(extras);
}

/* Its errors are left in the result. */
static qpdf_data read_drawing(const Pdf *pdf) {
    const Spool *drawn = &pdf->drawn;
    qpdf_data file = qpdf_init();
    qpdf_silence_errors(file);
    qpdf_set_suppress_warnings(file, QPDF_TRUE);
    if (drawn->file)
        qpdf_read(file, drawn->path, NULL);
    else
        qpdf_read_memory(file, "drawing", drawn->held.chars, drawn->held.length, NULL);
    take_out_extras(file, pdf);
    return file;
}

static const char *error_of(qpdf_data file, Arena *arena) {
    return qpdf_has_error(file)
               ? arena_strdup(arena, qpdf_get_error_full_text(file, qpdf_get_error(file)))
               : NULL;
}

const char *pdf_read_back(Pdf *pdf, void (*read)(qpdf_data file, void *context), void *context,
                          Arena *arena) {
    const char *fault = finish_drawing(pdf);
    if (pdf->drawn.error || (pdf->drawn.file && !spool_to_disk(&pdf->drawn)))
        fault = g_strerror(pdf->drawn.error);
    if (!fault) {
        qpdf_data file = read_drawing(pdf);
        if (!qpdf_has_error(file))
            read(file, context);
        fault = error_of(file, arena);
        qpdf_cleanup(&file);
    }
    pdf_discard(pdf);
    return fault;
}

/* A large file goes from disk to disk, through `spare`. Gives NULL, or what went wrong. */
static const char *rewrite(Pdf *pdf, Spool *spare, FILE *out, Arena *arena) {
    Spool *drawn = &pdf->drawn;
    bool large = drawn->file != NULL;
    if (large && (!spool_to_disk(drawn) || !spool_to_disk(spare)))
        return NULL;
    qpdf_data file = read_drawing(pdf);
    if (!qpdf_has_error(file) &&
        !((large ? qpdf_init_write(file, spare->path) : qpdf_init_write_memory(file)) &
          QPDF_ERRORS)) {
        set_document_keys(file, pdf);
        if (g_array_index(pdf->forms, PageForm, 0).bleed.width >= 0)
            set_page_boxes(file, pdf);
        qpdf_set_deterministic_ID(file, QPDF_TRUE);
        qpdf_set_object_stream_mode(file, qpdf_o_generate);
        qpdf_set_decode_level(file, qpdf_dl_none);
        qpdf_write(file);
    }
    const char *fault = error_of(file, arena);
    if (!fault && !large)
        fwrite(qpdf_get_buffer(file), 1, qpdf_get_buffer_length(file), out);
    qpdf_cleanup(&file);
    if (!fault && large)
        spool_copy(spare, out);
    return fault;
}

bool pdf_report(int error, const char *fault, const char *path, Diagnostics *diagnostics) {
    if (error)
        diag_help(diag_report(diagnostics, &code_cannot_write, (Span){0},
                              "cannot write the working copy of `%s`: %s", path, g_strerror(error)),
                  "a large PDF needs room for two in the folder of $TMPDIR, or else /var/tmp");
    else if (fault)
        diag_report(diagnostics, &code_print_failed, (Span){0}, "the PDF could not be made: %s",
                    fault);
    return !error && !fault;
}

bool pdf_add(Pdf *pdf, Output *output, const char *path, Diagnostics *diagnostics) {
    const char *fault = finish_drawing(pdf);
    Spool spare = spool_begin();
    FILE *stream = fault ? NULL : output_open(output, path);
    if (stream)
        fault = rewrite(pdf, &spare, stream, diagnostics->arena);
    output_close(output, stream);
    int error = pdf->drawn.error ? pdf->drawn.error : spare.error;
    spool_finish(&spare);
    pdf_discard(pdf);
    return pdf_report(error, fault, path, diagnostics);
}

bool pdf_save(Pdf *pdf, const char *path, Diagnostics *diagnostics) {
    Output *output = output_begin();
    if (pdf_add(pdf, output, path, diagnostics))
        return output_commit(output, diagnostics);
    output_abandon(output);
    return false;
}

cairo_t *pdf_in_millimetres(Pdf *pdf) {
    cairo_t *cairo = pdf_cairo(pdf);
    cairo_scale(cairo, 1 / MM_PER_POINT, 1 / MM_PER_POINT);
    return cairo;
}

bool pdf_finish(Pdf *pdf, bool wanted, Diagnostics *diagnostics, const char *path) {
    if (!wanted)
        pdf_discard(pdf);
    return wanted && pdf_save(pdf, path, diagnostics);
}
