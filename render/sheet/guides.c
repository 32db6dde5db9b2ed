#include "render/sheet/guides.h"

#include "render/sheet/cut_marks.h"
#include "render/sheet/registration.h"
#include "render/sheet/small_print.h"

#include <math.h>

#define TILE_PRINT 2.5

static void draw_fold(cairo_t *cairo, const Imposition *imposition) {
    Size paper = imposition->settings.paper;
    cairo_save(cairo);
    cairo_set_dash(cairo, (double[]){2, 1.5}, 2, 0);
    if (imposition->folds_across)
        trace_line(cairo, 0, paper.height / 2, paper.width, paper.height / 2);
    else
        trace_line(cairo, paper.width / 2, 0, paper.width / 2, paper.height);
    stroke_line(cairo, BLACK, HAIRLINE);
    cairo_restore(cairo);
}

static int ruler_length(double room) {
    return (int)fmax(10, fmin(50, floor(room / 10) * 10));
}

/* A margin of the page, as if it were the lower one. */
typedef struct RulerStrip {
    double from, to;    /* along it */
    double top, bottom; /* the end of the bleed, and of a printer's reach */
    double card, pitch; /* along it: a card, and from one card to the next */
} RulerStrip;

/* Goes on drawing turned, if the ruler lies beside the cards. */
static RulerStrip enter_ruler_strip(cairo_t *cairo, const Imposition *imposition) {
    Size paper = imposition->settings.paper, cell = imposition->cell, gap = imposition->gap;
    Box area = imposition_area(imposition);
    if (imposition->ruler == RULER_BESIDE) {
        cairo_transform(cairo, &(cairo_matrix_t){0, 1, -1, 0, paper.width, 0});
        return (RulerStrip){imposition->top,      paper.height - PRINTER_MARGIN,
                            paper.width - area.x, paper.width - PRINTER_MARGIN,
                            cell.height,          cell.height + gap.height};
    }
    RulerStrip strip = {imposition->left,
                        paper.width - PRINTER_MARGIN,
                        paper.height - area.y,
                        paper.height - PRINTER_MARGIN,
                        cell.width,
                        cell.width + gap.width};
    if (imposition->settings.marks == MARKS_SILHOUETTE)
        strip.from = fmax(strip.from, registration_clearance(&imposition->settings));
    return strip;
}

/* Between the first column's cut marks, if it has any; the caption follows between the next. On
 * narrow paper the ruler gives up some of its length to the caption. */
static void draw_ruler(cairo_t *cairo, Fonts *fonts, RulerStrip strip, bool between_marks,
                       const char *caption) {
    const double indent = 3, widest_caption = 60, usual_caption = 43;
    double x = fmax(strip.from + indent, PRINTER_MARGIN + HAIRLINE), y = strip.top + MARK_CLEARANCE;
    double room = strip.to - usual_caption - indent - x;
    int length = ruler_length(between_marks ? fmin(strip.card - 2 * indent, room) : room);
    if (x + length > strip.to)
        return;
    trace_line(cairo, x, y, x + length, y);
    for (int mm = 0; mm <= length; mm += 5)
        trace_line(cairo, x + mm, y, x + mm, y + (mm % 10 ? 0.7 : 1.4));
    stroke_line(cairo, BLACK, HAIRLINE);
    g_autofree char *text = g_strdup_printf("The ruler is %d mm at 100%%. %s", length, caption);
    double next_column = x + strip.pitch;
    x += length + indent;
    if (between_marks && next_column + usual_caption <= strip.to)
        x = fmax(x, next_column);
    small_print_within(cairo, fonts, text,
                       (Box){x, strip.top, strip.to - x, strip.bottom - strip.top}, widest_caption);
}

/* Centred on a point, and reading along the line that `turns` gives. */
static void write_join(cairo_t *cairo, Fonts *fonts, Place place, TileName neighbour) {
    const Size label = {40, 1.4 * TILE_PRINT};
    g_autofree char *text = g_strdup_printf("joins %s", neighbour.text);
    cairo_save(cairo);
    place_enter(cairo, place, label);
    small_print(cairo, fonts, text, (Box){0, 0, label.width, 0}, TILE_PRINT, PANGO_ALIGN_CENTER);
    cairo_restore(cairo);
}

void guides_on_tile(cairo_t *cairo, Fonts *fonts, const Tiling *tiling, size_t row, size_t column,
                    const char *title) {
    Box area = imposition_area(&tiling->sheet);
    Size paper = tiling->sheet.settings.paper;
    double x = paper.width / 2, y = paper.height / 2, near = TILE_SIDE_ROOM / 2;
    if (row > 0)
        write_join(cairo, fonts, (Place){x, area.y - near, 0}, tile_name(row - 1, column));
    if (row + 1 < tiling->rows)
        write_join(cairo, fonts, (Place){x, paper.height - area.y + TILE_END_ROOM - near, 0},
                   tile_name(row + 1, column));
    if (column > 0)
        write_join(cairo, fonts, (Place){area.x - near, y, 3}, tile_name(row, column - 1));
    if (column + 1 < tiling->columns)
        write_join(cairo, fonts, (Place){paper.width - area.x + near, y, 1},
                   tile_name(row, column + 1));
    g_autofree char *text =
        tiling->rows * tiling->columns == 1
            ? g_strdup(title)
            : g_strdup_printf("%s: tile %s of A1 to %s. Cut along the marks, lay the tiles edge to "
                              "edge, and tape them.",
                              title, tile_name(row, column).text,
                              tile_name(tiling->rows - 1, tiling->columns - 1).text);
    double size = fmin(TILE_PRINT, 1.8 * paper.width / (double)g_utf8_strlen(text, -1) * 0.9);
    small_print(cairo, fonts, text, (Box){0, area.y - TILE_END_ROOM - 0.6, paper.width, 0}, size,
                PANGO_ALIGN_CENTER);
}

static void draw_foot(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                      const char *caption) {
    if (imposition->ruler == RULER_NOWHERE)
        return;
    cairo_save(cairo);
    draw_ruler(cairo, fonts, enter_ruler_strip(cairo, imposition),
               straight && imposition->settings.marks != MARKS_SILHOUETTE, caption);
    cairo_restore(cairo);
}

void guides_on_fronts(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                      const char *caption) {
    if (imposition->settings.marks == MARKS_SILHOUETTE)
        registration_draw(cairo, fonts, imposition);
    if (imposition->settings.backs == BACKS_FOLD)
        draw_fold(cairo, imposition);
    draw_foot(cairo, fonts, imposition, straight, caption);
}

void guides_on_backs(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                     const char *caption) {
    cairo_save(cairo);
    cairo_translate(cairo, imposition->settings.back_offset_x, imposition->settings.back_offset_y);
    draw_foot(cairo, fonts, imposition, straight, caption);
    cairo_restore(cairo);
}
