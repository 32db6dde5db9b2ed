#include "render/tuckbox/tuckbox_pdf.h"

#include "render/export/pdf.h"
#include "render/sheet/guides.h"
#include "render/sheet/small_print.h"
#include "render/tuckbox/card_fan.h"
#include "render/tuckbox/net_marks.h"
#include "render/tuckbox/panels.h"

#include <math.h>

/* Glue holds badly on ink, so only enough of the flap is printed for the seam not to show. */
#define MOST_SEAM_BLEED 1.5
#define GLUE_PRINT 2.5
/* Between the bleed and the caption, as far as that leaves the caption room for another line. */
#define CAPTION_GAP 2.5
#define CAPTION_LINE 3.0

/* All that is drawn of one box. */
typedef struct BoxArt {
    Renderer *renderer;
    TuckboxFaces faces;
    CardFan fans[PANEL_COUNT];
} BoxArt;

static bool make_art(PanelComposer *composer, const Tuckbox *box, Arena *arena, BoxArt *art) {
    if (!panels_compose(composer, box, arena, &art->faces))
        return false;
    for (Panel panel = 0; panel < PANEL_COUNT; panel++)
        if (art->faces.windows[panel].width > 0 &&
            !card_fan_choose(art->renderer, &box->list,
                             panel == PANEL_FRONT ? SIDE_FRONT : SIDE_BACK, arena,
                             &art->fans[panel]))
            return false;
    return true;
}

static void draw_panel(cairo_t *cairo, const NetPanel *panel, const BoxArt *art) {
    const Face *face = art->faces.panels[panel->panel];
    Box box = panel->box;
    double past[COUNT_OF(panel->bleeds)];
    for (size_t edge = 0; edge < COUNT_OF(past); edge++)
        past[edge] = panel->bleeds[edge] ? face->bleed : 0;
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x - past[EDGE_LEFT], box.y - past[EDGE_TOP],
                    box.width + past[EDGE_LEFT] + past[EDGE_RIGHT],
                    box.height + past[EDGE_TOP] + past[EDGE_BOTTOM]);
    cairo_clip(cairo);
    place_enter(cairo, (Place){box.x + box.width / 2, box.y + box.height / 2, panel->quarter_turns},
                face->size);
    face_draw(face, cairo, (Size){face->bleed, face->bleed});
    if (art->fans[panel->panel].count > 0)
        card_fan_draw(cairo, &art->fans[panel->panel], art->faces.windows[panel->panel]);
    cairo_restore(cairo);
}

static void draw_art(cairo_t *cairo, const Net *net, const BoxArt *art) {
    double bleed = renderer_bleed(art->renderer);
    Box inked = box_inset(net->bounds, -bleed);
    inked.width = net->glue_flap.x + fmin(bleed, MOST_SEAM_BLEED) - inked.x;
    cairo_save(cairo);
    trace_rect(cairo, inked, 0);
    cairo_clip(cairo);
    if (!art->faces.label.low_ink) {
        net_trace_outline(cairo, net);
        set_colour(cairo, art->faces.label.colour);
        cairo_fill_preserve(cairo);
        cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
        stroke_line(cairo, art->faces.label.colour, 2 * bleed);
    }
    VECTOR_EACH (panel, net->panels)
        draw_panel(cairo, panel, art);
    cairo_restore(cairo);
}

static void label_glue_flap(cairo_t *cairo, Fonts *fonts, const Net *net) {
    Box flap = net->glue_flap;
    Size label = {flap.height, 1.4 * GLUE_PRINT};
    cairo_save(cairo);
    place_enter(cairo, (Place){flap.x + (flap.width + MOST_SEAM_BLEED) / 2, flap.height / 2, 1},
                label);
    small_print(cairo, fonts, "glue", (Box){0, 0, label.width, 0}, GLUE_PRINT, PANGO_ALIGN_CENTER);
    cairo_restore(cairo);
}

static const char *caption_of(Arena *arena, const NetPage *page) {
    static const char *const pieces[] = {
        [NET_WHOLE] = "", [NET_FRONT_HALF] = ", piece 1 of 2", [NET_BACK_HALF] = ", piece 2 of 2"};
    const Tuckbox *box = page->box;
    Buffer caption = {.arena = arena};
    buffer_printf(&caption, "Box for “%s”: %zu card%s%s.", box->name, box->cards,
                  box->cards == 1 ? "" : "s", pieces[page->net.kind]);
    if (marks_are_for_hand(page->sheet.settings.marks))
        buffer_add(&caption, " Score in line with the dashes, then cut on the solid lines.");
    g_autofree char *cut_file = page->cut_file ? g_path_get_basename(page->cut_file) : NULL;
    if (cut_file)
        buffer_printf(&caption, " Cut file: %s", cut_file);
    return buffer_text(&caption);
}

/* The page's sheet, with the ruler and the caption moved away from the box. */
static Imposition sheet_for_guides(const NetPage *page) {
    Imposition sheet = page->sheet;
    Box area = imposition_area(&sheet);
    bool beside = sheet.ruler == RULER_BESIDE;
    double spare = (beside ? area.x : area.y) - RULER_MARGIN - CAPTION_LINE;
    double *reach = beside ? &sheet.outer_bleed.width : &sheet.outer_bleed.height;
    *reach += fmax(0, fmin(CAPTION_GAP, spare));
    return sheet;
}

static void draw_page(cairo_t *cairo, const NetPage *page, const BoxArt *art, Arena *arena) {
    Fonts *fonts = renderer_fonts(art->renderer);
    cairo_save(cairo);
    net_page_enter(cairo, page);
    net_marks_under_art(cairo, page);
    draw_art(cairo, &page->net, art);
    label_glue_flap(cairo, fonts, &page->net);
    net_marks_over_art(cairo, page);
    cairo_restore(cairo);
    Imposition sheet = sheet_for_guides(page);
    guides_on_fronts(cairo, fonts, &sheet, false, caption_of(arena, page));
    cairo_show_page(cairo);
}

static bool write_box(cairo_t *cairo, PanelComposer *composer, Renderer *renderer,
                      const NetPage *pages, size_t count) {
    Arena *arena = arena_new();
    BoxArt art = {.renderer = renderer};
    bool made = make_art(composer, pages->box, arena, &art);
    for (size_t i = 0; made && i < count; i++)
        draw_page(cairo, &pages[i], &art, arena);
    arena_free(arena);
    made &= renderer_drew_well(renderer);
    renderer_drop_pixels(renderer);
    return made;
}

bool tuckbox_pdf(const PrintRun *run, const NetPages *pages, Output *output, const char *path) {
    Diagnostics *diagnostics = run->loader->diagnostics;
    size_t errors = diagnostics->error_reports;
    Pdf *pdf = pdf_new(pages->items->sheet.settings.paper, PDF_NO_TRIM, print_run_title(run));
    cairo_t *cairo = pdf_in_millimetres(pdf);
    PanelComposer **composers = ARENA_ARRAY(run->loader->arena, PanelComposer *, run->parts.count);
    bool fine = true;
    VECTOR_EACH (page, *pages) {
        size_t part = page->box->part;
        const PrintedPart *printed = &run->parts.items[part];
        if (!composers[part])
            composers[part] = panel_composer_new(run->project, printed->part, printed->renderer);
        if (page->net.kind != NET_BACK_HALF)
            fine &= write_box(cairo, composers[part], printed->renderer, page,
                              page->net.kind == NET_WHOLE ? 1 : 2);
    }
    if (fine && diagnostics->error_reports == errors)
        return pdf_add(pdf, output, path, diagnostics);
    pdf_discard(pdf);
    return false;
}
