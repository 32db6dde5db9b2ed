#include "render/pdfx/pdfx.h"

#include "render/export/pdf.h"
#include "render/pdfx/flatten.h"
#include "render/renderer/face_queue.h"

typedef struct PdfxFile {
    const PrintRun *run;
    const PdfxSettings *settings;
    Arena *arena;
    ObjectFile *objects;
    Flattener *flattener;
    ObjectId page_tree;
    VECTOR(ObjectId) pages;
} PdfxFile;

static void add_box(Buffer *page, const char *name, Size size, Size inset) {
    buffer_printf(page, "%s [", name);
    ADD_NUMBERS(page, inset.width / MM_PER_POINT, inset.height / MM_PER_POINT,
                (size.width - inset.width) / MM_PER_POINT,
                (size.height - inset.height) / MM_PER_POINT);
    buffer_add(page, "] ");
}

static void add_contents(ObjectFile *objects, Buffer *page, Forms forms) {
    Buffer content = {.arena = page->arena}, resources = content;
    buffer_add(&resources, "<< /XObject << ");
    for (size_t i = 0; i < forms.count; i++) {
        buffer_printf(&resources, "/X%zu %u 0 R ", i, forms.items[i]);
        buffer_printf(&content, "/X%zu Do\n", i);
    }
    buffer_add(&resources, ">> >>");
    buffer_add(&content, "\n");
    buffer_printf(page, "/Resources %u 0 R ", object_add(objects, buffer_text(&resources)));
    buffer_printf(page, "/Contents %u 0 R ",
                  object_add_stream(objects, "", (Bytes){content.chars, content.length}));
}

static void add_page(PdfxFile *file, const PrintedPart *printed, Side side, const Face *face) {
    FaceCanvas canvas = canvas_for_side(printed->canvas, side);
    Buffer page = {.arena = arena_new()};
    buffer_printf(&page, "<< /Type /Page /Parent %u 0 R ", file->page_tree);
    add_box(&page, "/MediaBox", canvas.size, (Size){0});
    add_box(&page, "/BleedBox", canvas.size, (Size){0});
    add_box(&page, "/TrimBox", canvas.size, canvas.trim);
    add_contents(file->objects, &page,
                 flatten_face(file->flattener, page.arena, face, canvas,
                              (size_t)(printed - file->run->parts.items)));
    buffer_add(&page, ">>");
    ObjectId id = object_reserve(file->objects);
    object_put(file->objects, id, buffer_text(&page));
    VECTOR_PUSH(file->arena, file->pages, id);
    arena_free(page.arena);
}

static void add_card(PdfxFile *file, const PrintedPart *printed, CardFaces faces) {
    bool back_first = file->settings->backs_first;
    if (printed->backs && back_first)
        add_page(file, printed, SIDE_BACK, faces.back);
    if (!file->run->backs_only)
        add_page(file, printed, SIDE_FRONT, faces.front);
    if (printed->backs && !back_first)
        add_page(file, printed, SIDE_BACK, faces.back);
}

/* No faces are made ahead on another thread: measuring text here needs the fonts. */
static bool add_part(PdfxFile *file, const PrintedPart *printed) {
    enum { CARDS_A_BATCH = 8 };
    FaceQueue *queue = face_queue_of_part(file->run, printed, CARDS_A_BATCH);
    for (FaceBatch batch; face_queue_next(queue, &batch);)
        for (size_t i = 0; i < batch.count; i++)
            add_card(file, printed, batch.cards[i]);
    bool fine = face_queue_finish(queue);
    renderer_drop_pixels(printed->renderer);
    return fine;
}

static void put_page_tree(const PdfxFile *file) {
    Buffer tree = {.arena = file->arena};
    buffer_printf(&tree, "<< /Type /Pages /Count %zu /Kids [\n", file->pages.count);
    VECTOR_EACH (page, file->pages)
        buffer_printf(&tree, "%u 0 R\n", *page);
    buffer_add(&tree, "] >>");
    object_put(file->objects, file->page_tree, buffer_text(&tree));
}

static ObjectId add_output_intent(const PdfxFile *file) {
    const Press *press = file->settings->press;
    const char *registered = press_registered_name(press);
    Buffer intent = {.arena = file->arena};
    buffer_add(&intent, "<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier ");
    add_string(&intent, registered ? registered : "Custom");
    if (registered)
        buffer_add(&intent, " /RegistryName (http://www.color.org)");
    buffer_add(&intent, " /OutputCondition ");
    add_string(&intent, press_description(press));
    buffer_add(&intent, " /Info ");
    add_string(&intent, press_description(press));
    buffer_printf(&intent, " /DestOutputProfile %u 0 R >>",
                  object_add_stream(file->objects, "/N 4", press_profile(press)));
    return object_add(file->objects, buffer_text(&intent));
}

static ObjectId add_catalog(const PdfxFile *file) {
    return object_add(file->objects,
                      arena_printf(file->arena,
                                   "<< /Type /Catalog /Pages %u 0 R /OutputIntents [%u 0 R] >>",
                                   file->page_tree, add_output_intent(file)));
}

static ObjectId add_info(const PdfxFile *file) {
    g_autoptr(GDateTime) moment = g_date_time_new_from_unix_utc(file->settings->date);
    g_autofree char *date = g_date_time_format(moment, "D:%Y%m%d%H%M%SZ");
    const char *title = print_run_title(file->run);
    Buffer info = {.arena = file->arena};
    buffer_add(&info, "<< /Title ");
    add_string(&info, title && *title ? title : "Cards");
    buffer_printf(&info,
                  " /Creator (Deckwright) /Producer (Deckwright) /CreationDate (%s) /ModDate (%s)"
                  " /Trapped /False /GTS_PDFXVersion (PDF/X-1a:2003) >>",
                  date, date);
    return object_add(file->objects, buffer_text(&info));
}

/* Gives NULL, or what went wrong. */
static const char *finish(PdfxFile *file) {
    const char *fault = flattener_finish(file->flattener, file->arena);
    if (fault)
        return fault;
    put_page_tree(file);
    ObjectId catalog = add_catalog(file), info = add_info(file);
    return object_file_end(file->objects, catalog, info)
               ? NULL
               : "it would pass the 10 GB that PDF/X-1a can hold; print it in parts";
}

static bool save(Spool *spool, const char *fault, const char *path, Diagnostics *diagnostics) {
    if (spool->file)
        spool_to_disk(spool);
    if (!pdf_report(spool->error, fault, path, diagnostics))
        return false;
    if (!spool->file)
        return output_write_file(path, spool->held.chars, spool->held.length, diagnostics);
    Output *output = output_begin();
    FILE *stream = output_open(output, path);
    if (stream)
        spool_copy(spool, stream);
    output_close(output, stream);
    if (pdf_report(spool->error, NULL, path, diagnostics))
        return output_commit(output, diagnostics);
    output_abandon(output);
    return false;
}

bool pdfx_write(const PrintRun *run, const PdfxSettings *settings, const char *path) {
    Spool spool = spool_begin();
    PdfxFile file = {run, settings, arena_new(), .objects = object_file_new(&spool)};
    file.flattener = flattener_new(file.objects, settings->press, settings->full_resolution);
    file.page_tree = object_reserve(file.objects);
    bool fine = true;
    VECTOR_EACH (printed, run->parts)
        fine &= add_part(&file, printed);
    if (fine)
        fine = save(&spool, finish(&file), path, run->loader->diagnostics);
    else
        flattener_discard(file.flattener);
    object_file_free(file.objects);
    arena_free(file.arena);
    spool_finish(&spool);
    return fine;
}
