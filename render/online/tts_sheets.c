#include "render/online/tts_sheets.h"

#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <math.h>
#include <string.h>

enum { MOST_COLUMNS = 10, MOST_ROWS = 7, LEAST_ACROSS = 2, LARGEST_SHEET = 4096 };

typedef struct SheetGrid {
    FaceCanvas canvas;
    int columns, rows;
    int width, height;          /* of a card, in pixels */
    cairo_surface_t *images[2]; /* by side */
} SheetGrid;

/* The game would stretch its hex token to any picture that is not square. */
FaceCanvas tts_canvas(const Pile *pile) {
    Outline outline = renderer_outline(pile->printed->renderer);
    Size size = outline.size, extent = outline_extent(outline);
    FaceCanvas canvas = canvas_around((Outline){.shape = CARD_RECT, .size = size}, 0);
    bool is_piece = pile->printed->part->is_piece;
    if (is_piece && outline.shape == CARD_HEX) {
        canvas.size.width = canvas.size.height = fmax(extent.width, extent.height);
    } else if (!is_piece && outline.shape == CARD_RECT && size.width > size.height) {
        canvas.size = (Size){size.height, size.width};
        canvas.quarter_turns = 1;
    }
    return canvas;
}

static SheetGrid grid_of(FaceCanvas canvas, double dpi, int columns, int rows) {
    Size card = canvas.size;
    int widest = LARGEST_SHEET / columns, tallest = LARGEST_SHEET / rows;
    double fitting = fmin(dpi, MM_PER_INCH * fmin(widest / card.width, tallest / card.height));
    return (SheetGrid){.canvas = canvas,
                       .columns = columns,
                       .rows = rows,
                       .width = pixels_across(card.width, fitting),
                       .height = pixels_across(card.height, fitting)};
}

/* The grid that gives the cards most pixels, and of those the one with fewest empty positions. */
static SheetGrid best_grid(FaceCanvas canvas, double dpi, int cards) {
    SheetGrid best = {0};
    for (int rows = LEAST_ACROSS; rows <= MOST_ROWS; rows++) {
        int columns = MAX(LEAST_ACROSS, (cards + rows) / rows);
        SheetGrid grid = grid_of(canvas, dpi, columns, rows);
        if (columns <= MOST_COLUMNS &&
            (grid.width > best.width ||
             (grid.width == best.width && columns * rows < best.columns * best.rows)))
            best = grid;
    }
    return best;
}

/* Positions do not overlap, so threads can fill them side by side. */
static bool fill_position(void *context, size_t position, Side side, const Face *face) {
    const SheetGrid *grid = context;
    cairo_surface_t *card = canvas_image(&grid->canvas, face, grid->width, grid->height, true);
    size_t stride = (size_t)cairo_image_surface_get_stride(grid->images[side]);
    size_t row_bytes = (size_t)grid->width * sizeof(uint32_t), columns = (size_t)grid->columns;
    unsigned char *corner = cairo_image_surface_get_data(grid->images[side]) +
                            position / columns * (size_t)grid->height * stride +
                            position % columns * row_bytes;
    for (size_t y = 0; y < (size_t)grid->height; y++)
        memcpy(corner + y * stride,
               cairo_image_surface_get_data(card) +
                   y * (size_t)cairo_image_surface_get_stride(card),
               row_bytes);
    cairo_surface_destroy(card);
    return true;
}

/* White, but for a hidden face that gives nothing away. */
static cairo_surface_t *blank_sheet(const SheetGrid *grid) {
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, grid->columns * grid->width, grid->rows * grid->height);
    cairo_t *cairo = cairo_create(image);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    set_colour(cairo, (Colour){0.25, 0.27, 0.3, 1});
    cairo_rectangle(cairo, (grid->columns - 1) * grid->width, (grid->rows - 1) * grid->height,
                    grid->width, grid->height);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static const char *address_of(const TtsSheets *sheets, const char *file) {
    const char *url = sheets->base_url;
    g_autofree char *place =
        url ? g_strdup(url) : g_canonicalize_filename(sheets->export->folder, NULL);
    /* The game reads a file's address as a plain path, so only a web address is escaped. */
    g_autofree char *name = url ? g_uri_escape_string(file, NULL, FALSE) : g_strdup(file);
    g_autofree char *address = g_strconcat(url ? "" : "file://", place,
                                           g_str_has_suffix(place, "/") ? "" : "/", name, NULL);
    g_autofree char *valid = g_utf8_make_valid(address, -1);
    return arena_strdup(sheets->export->arena, valid);
}

static bool write_side(const TtsSheets *sheets, const SheetGrid *grid, Side side, TtsSheet *sheet) {
    const Export *export = sheets->export;
    const char *file = arena_printf(export->arena, "%s-%s-%zu.png", sheets->name,
                                    side == SIDE_FRONT ? "fronts" : "backs", sheet->number);
    sheet->addresses[side] = address_of(sheets, file);
    g_autoptr(GBytes) png =
        png_encode(grid->images[side], grid->width / grid->canvas.size.width * MM_PER_INCH);
    return output_add(export->output, arena_printf(export->arena, "%s/%s", export->folder, file),
                      g_bytes_get_data(png, NULL), g_bytes_get_size(png));
}

bool tts_sheet_write(TtsSheets *sheets, const Pile *pile, size_t first, TtsSheet *sheet) {
    size_t count = MIN(pile->list.count - first, TTS_CARDS_A_SHEET);
    double dpi = sheets->export->dpi;
    SheetGrid grid = pile->printed->part->is_piece ? grid_of(tts_canvas(pile), dpi, 1, 1)
                                                   : best_grid(tts_canvas(pile), dpi, (int)count);
    *sheet = (TtsSheet){.number = ++sheets->count, .columns = grid.columns, .rows = grid.rows};
    bool backs = pile_has_backs(pile);
    Side last = backs ? SIDE_BACK : SIDE_FRONT;
    for (Side side = SIDE_FRONT; side <= last; side++)
        grid.images[side] = blank_sheet(&grid);
    bool fine = face_job_run(&(FaceJob){.renderer = pile->printed->renderer,
                                        .list = pile->list.items + first,
                                        .count = count,
                                        .backs = backs,
                                        .work = fill_position,
                                        .context = &grid});
    for (Side side = SIDE_FRONT; side <= last; side++) {
        fine = fine && write_side(sheets, &grid, side, sheet);
        cairo_surface_destroy(grid.images[side]);
    }
    sheet->addresses[SIDE_BACK] = sheet->addresses[last];
    return fine;
}
