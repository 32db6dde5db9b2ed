#include "render/sheet/guides.h"

#include "render/face/face.h"

#include <math.h>

#define HAIRLINE 0.12
#define HALO 0.3      /* the white beside a line that scissors follow, for a dark bleed */
#define CLEARANCE 0.6 /* between the bleed and a mark in the margin */
#define MARK_LENGTH 4.0
#define TICK_LENGTH 2.0
#define SMALL_PRINT 1.9
#define TILE_PRINT 2.5

static void line(cairo_t *cairo, double x1, double y1, double x2, double y2) {
    cairo_move_to(cairo, x1, y1);
    cairo_line_to(cairo, x2, y2);
}

static void stroke(cairo_t *cairo, Colour colour) {
    set_colour(cairo, colour);
    cairo_set_line_width(cairo, HAIRLINE);
    cairo_stroke(cairo);
}

/* Sets text from the box's top, in letters of `size` millimetres. */
static void write_text(cairo_t *cairo, Fonts *fonts, const char *text, Box box, double size,
                       PangoAlignment alignment) {
    PangoLayout *layout = pango_layout_new(fonts_context(fonts));
    PangoFontDescription *font = pango_font_description_from_string(DEFAULT_FAMILIES);
    pango_font_description_set_absolute_size(font, EM * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_width(layout, pango_units_from_double(box.width * EM / size));
    pango_layout_set_alignment(layout, alignment);
    pango_layout_set_text(layout, text, -1);
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, size / EM, size / EM);
    set_colour(cairo, BLACK);
    pango_cairo_show_layout(cairo, layout);
    cairo_restore(cairo);
    pango_font_description_free(font);
    g_object_unref(layout);
}

static Box trim_at(const Imposition *imposition, Place place) {
    Size cell = imposition->cell;
    return (Box){place.x - cell.width / 2, place.y - cell.height / 2, cell.width, cell.height};
}

/* All that the cards and their bleed may cover on a page. */
static Box printed_area(const Imposition *imposition) {
    Size paper = imposition->settings.paper;
    double x = imposition->left - imposition->bleed.width;
    double y = imposition->top - imposition->bleed.height;
    return (Box){x, y, paper.width - 2 * x, paper.height - 2 * y};
}

static void trace_margin_marks(cairo_t *cairo, const Imposition *imposition, size_t cards,
                               Side side, Box area) {
    area = box_inset(area, -CLEARANCE);
    double right = area.x + area.width, bottom = area.y + area.height;
    for (size_t position = 0; position < cards; position++) {
        Box trim = trim_at(imposition, side == SIDE_FRONT ? imposition_front(imposition, position)
                                                          : imposition_back(imposition, position));
        size_t column = position % imposition->columns;
        for (int far = 0; far < 2; far++) {
            double x = trim.x + far * trim.width, y = trim.y + far * trim.height;
            if (position == column) {
                line(cairo, x, area.y, x, area.y - MARK_LENGTH);
                line(cairo, x, bottom, x, bottom + MARK_LENGTH);
            }
            if (column == 0) {
                line(cairo, area.x, y, area.x - MARK_LENGTH, y);
                line(cairo, right, y, right + MARK_LENGTH, y);
            }
        }
    }
}

/* The first cut takes a margin's marks away with it. These ticks hug each card's corners from
 * outside, so every strip keeps the ones that its own cuts need. Where cards touch, they lie on
 * the cut itself. */
static void trace_corner_ticks(cairo_t *cairo, const Imposition *imposition, size_t cards,
                               double distance) {
    double across = fmin(distance, imposition->gap.width / 2);
    double down = fmin(distance, imposition->gap.height / 2);
    for (size_t position = 0; position < cards; position++) {
        Place middle = imposition_front(imposition, position);
        for (int corner = 0; corner < 4; corner++) {
            double to_right = corner % 2 ? 1 : -1, to_bottom = corner / 2 ? 1 : -1;
            double x = middle.x + to_right * (imposition->cell.width / 2 + across);
            double y = middle.y + to_bottom * (imposition->cell.height / 2 + down);
            line(cairo, x - to_right * TICK_LENGTH, y, x, y);
            cairo_line_to(cairo, x, y - to_bottom * TICK_LENGTH);
        }
    }
}

static void draw_fold(cairo_t *cairo, const Imposition *imposition) {
    Size paper = imposition->settings.paper;
    cairo_save(cairo);
    cairo_set_dash(cairo, (double[]){2, 1.5}, 2, 0);
    if (imposition->folds_across)
        line(cairo, 0, paper.height / 2, paper.width, paper.height / 2);
    else
        line(cairo, paper.width / 2, 0, paper.width / 2, paper.height);
    stroke(cairo, BLACK);
    cairo_restore(cairo);
}

static int ruler_length(double room) {
    return (int)fmax(10, fmin(50, floor(room / 10) * 10));
}

/* Between the first column's cut marks, if it has any; the caption follows between the next. On
 * narrow paper the ruler gives up some of its length to the caption. */
static void draw_ruler(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, bool straight,
                       const char *caption) {
    const double indent = 3, widest_caption = 60, usual_caption = 45;
    Box area = printed_area(imposition);
    double room = straight ? imposition->cell.width : fmax(imposition->cell.width, area.width / 2);
    double x = imposition->left + indent, y = area.y + area.height + CLEARANCE;
    if (y + SMALL_PRINT > imposition->settings.paper.height)
        return;
    double right = imposition->settings.paper.width - indent;
    int length = ruler_length(fmin(room - 2 * indent, right - usual_caption - indent - x));
    line(cairo, x, y, x + length, y);
    for (int mm = 0; mm <= length; mm += 5)
        line(cairo, x + mm, y, x + mm, y + (mm % 10 ? 0.7 : 1.4));
    stroke(cairo, BLACK);
    char *text = g_strdup_printf("The ruler is %d mm at 100%%. %s", length, caption);
    double next_column = x + imposition->cell.width + imposition->gap.width;
    x += length + indent;
    if (next_column + usual_caption <= right)
        x = fmax(x, next_column);
    Box words = {x, y - SMALL_PRINT / 3, fmin(widest_caption, right - x), 0};
    write_text(cairo, fonts, text, words, SMALL_PRINT, PANGO_ALIGN_LEFT);
    g_free(text);
}

static void draw_straight_cuts(cairo_t *cairo, const Imposition *imposition, size_t cards) {
    /* A white line beside the black one shows on a dark bleed. */
    if (fmin(imposition->bleed.width, imposition->bleed.height) >= 2 * HAIRLINE) {
        trace_corner_ticks(cairo, imposition, cards, 1.5 * HAIRLINE);
        stroke(cairo, WHITE);
    }
    trace_corner_ticks(cairo, imposition, cards, HAIRLINE / 2);
    trace_margin_marks(cairo, imposition, cards, SIDE_FRONT, printed_area(imposition));
    stroke(cairo, BLACK);
}

static void trace_outlines(cairo_t *cairo, const Imposition *imposition, size_t cards,
                           Outline outline, double distance) {
    for (size_t position = 0; position < cards; position++) {
        cairo_save(cairo);
        place_enter(cairo, imposition_front(imposition, position), outline.size);
        outline_trace(cairo, outline, distance);
        cairo_restore(cairo);
    }
}

/* The lines lie just outside the cut, so that none is left on the card. */
void guides_around_shapes(cairo_t *cairo, const Imposition *imposition, size_t cards,
                          Outline outline) {
    if (outline_is_plain(outline))
        return;
    double room = fmin(imposition->gap.width, imposition->gap.height) / 2;
    if (room >= HAIRLINE + HALO) {
        trace_outlines(cairo, imposition, cards, outline, HAIRLINE + HALO / 2);
        set_colour(cairo, WHITE);
        cairo_set_line_width(cairo, HALO);
        cairo_stroke(cairo);
    }
    trace_outlines(cairo, imposition, cards, outline, fmin(room, HAIRLINE / 2));
    stroke(cairo, BLACK);
}

/* Centred on a point, and reading along the line that `turns` gives. */
static void write_join(cairo_t *cairo, Fonts *fonts, Place place, TileName neighbour) {
    const Size label = {40, 1.4 * TILE_PRINT};
    g_autofree char *text = g_strdup_printf("joins %s", neighbour.text);
    cairo_save(cairo);
    place_enter(cairo, place, label);
    write_text(cairo, fonts, text, (Box){0, 0, label.width, 0}, TILE_PRINT, PANGO_ALIGN_CENTER);
    cairo_restore(cairo);
}

void guides_on_tile(cairo_t *cairo, Fonts *fonts, const Tiling *tiling, size_t row, size_t column,
                    const char *title) {
    Box area = printed_area(&tiling->sheet);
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
    write_text(cairo, fonts, text, (Box){0, area.y - TILE_END_ROOM - 0.6, paper.width, 0}, size,
               PANGO_ALIGN_CENTER);
}

void guides_on_fronts(cairo_t *cairo, Fonts *fonts, const Imposition *imposition, size_t cards,
                      bool straight, const char *caption) {
    if (straight)
        draw_straight_cuts(cairo, imposition, cards);
    if (imposition->settings.backs == BACKS_FOLD)
        draw_fold(cairo, imposition);
    draw_ruler(cairo, fonts, imposition, straight, caption);
}

void guides_on_backs(cairo_t *cairo, const Imposition *imposition, size_t cards) {
    Box area = printed_area(imposition);
    area.x += imposition->settings.back_offset_x;
    area.y += imposition->settings.back_offset_y;
    trace_margin_marks(cairo, imposition, cards, SIDE_BACK, area);
    stroke(cairo, BLACK);
}

enum { SCALE_REACH = 10, SCALE_DISTANCE = 22 };

/* A scale across the page, above the origin, or one down the page to its left. */
static void draw_scale(cairo_t *cairo, Fonts *fonts, bool down) {
    for (int half = -2 * SCALE_REACH; half <= 2 * SCALE_REACH; half++) {
        double along = half / 2.0, length = half % 4 == 0 ? 5 : half % 2 == 0 ? 3.5 : 2;
        if (down)
            line(cairo, -SCALE_DISTANCE, along, -SCALE_DISTANCE - length, along);
        else
            line(cairo, along, -SCALE_DISTANCE, along, -SCALE_DISTANCE - length);
    }
    stroke(cairo, BLACK);
    for (int mm = -SCALE_REACH; mm <= SCALE_REACH; mm += 5) {
        char label[16];
        g_snprintf(label, sizeof label, "%d", mm);
        Point at = down ? (Point){-SCALE_DISTANCE - 8.5, mm} : (Point){mm, -SCALE_DISTANCE - 7};
        write_text(cairo, fonts, label, (Box){at.x - 5, at.y - 1.7, 10, 0}, 2.4,
                   PANGO_ALIGN_CENTER);
    }
    Point at = down ? (Point){-SCALE_DISTANCE - 15, -3.4} : (Point){0, -SCALE_DISTANCE - 16};
    write_text(cairo, fonts, down ? "Y" : "X", (Box){at.x - 5, at.y, 10, 0}, 5, PANGO_ALIGN_CENTER);
}

void calibration_draw(cairo_t *cairo, Fonts *fonts, const SheetSettings *settings) {
    const double reach = SCALE_DISTANCE + 6;
    Size paper = settings->paper;
    double width = fmin(paper.width - 20, 130), size = width / 36;
    Box words = {-width / 2, reach + 6, width, 0};
    cairo_translate(cairo, paper.width / 2, paper.height / 2);
    line(cairo, -reach, 0, reach, 0);
    line(cairo, 0, -reach, 0, reach);
    cairo_set_line_width(cairo, 2 * HAIRLINE);
    cairo_stroke(cairo);
    write_text(cairo, fonts,
               "Calibration, front\nPrint both pages on one sheet, at 100%, just as you will print "
               "the cards. Then turn it over.",
               words, size, PANGO_ALIGN_CENTER);
    cairo_show_page(cairo);
    char *advice = g_strdup_printf(
        "Calibration, back\nHold this side towards you, against the light. Read where the front's "
        "lines cross the scales X and Y. Add the readings to %g,%g and print with\n--back-offset "
        "X,Y",
        settings->back_offset_x, settings->back_offset_y);
    write_text(cairo, fonts, advice, words, size, PANGO_ALIGN_CENTER);
    g_free(advice);
    cairo_translate(cairo, settings->back_offset_x, settings->back_offset_y);
    draw_scale(cairo, fonts, false);
    draw_scale(cairo, fonts, true);
    cairo_show_page(cairo);
}
