/* Tabletop Simulator cuts cards from sheets without gaps, and finds them through a saved object. */
#include "render/export/exports.h"
#include "render/face/face.h"
#include "render/face/png.h"
#include "render/renderer/face_job.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

enum {
    MOST_COLUMNS = 10,
    MOST_ROWS = 7,
    LEAST_ACROSS = 2,
    CARDS_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1, /* the last position is the hidden face */
    LARGEST_SHEET = 4096,
    IDS_A_SHEET = 100,
};

/* The game's numbers for the shapes of cards. */
static const int shape_types[] = {[CARD_RECT] = 0, [CARD_HEX] = 3, [CARD_ROUND] = 4};

/* The room that a poker card takes on the game's table, in its units. */
#define POKER_ROOM 3.3

/* One object on the table: a part, or what one faction has of it. */
typedef struct Pile {
    const Export *export;
    Renderer *renderer;
    const PrintItem *items;
    size_t count;
    size_t first_sheet; /* sheets are numbered from 1 through all piles */
    double x, scale;
} Pile;

typedef struct Sheet {
    int columns, rows;
    int width, height;          /* of a card, in pixels */
    cairo_surface_t *images[2]; /* by side */
} Sheet;

/* The grid that gives the cards most pixels, and of those the one with fewest empty positions. */
static Sheet plan_sheet(Size card, double dpi, int cards) {
    Sheet best = {0};
    for (int rows = LEAST_ACROSS; rows <= MOST_ROWS; rows++) {
        int columns = MAX(LEAST_ACROSS, (cards + rows) / rows);
        int widest = LARGEST_SHEET / columns, tallest = LARGEST_SHEET / rows;
        double fitting = fmin(dpi, MM_PER_INCH * fmin(widest / card.width, tallest / card.height));
        Sheet sheet = {.columns = columns,
                       .rows = rows,
                       .width = pixels_across(card.width, fitting),
                       .height = pixels_across(card.height, fitting)};
        if (columns <= MOST_COLUMNS &&
            (sheet.width > best.width ||
             (sheet.width == best.width && columns * rows < best.columns * best.rows)))
            best = sheet;
    }
    return best;
}

/* Positions do not overlap, so threads can fill them side by side. */
static bool fill_position(void *context, size_t position, Side side, const Face *face) {
    const Sheet *sheet = context;
    cairo_surface_t *card = face_image_sized(face, sheet->width, sheet->height);
    size_t stride = (size_t)cairo_image_surface_get_stride(sheet->images[side]);
    size_t row_bytes = (size_t)sheet->width * sizeof(uint32_t), columns = (size_t)sheet->columns;
    unsigned char *corner = cairo_image_surface_get_data(sheet->images[side]) +
                            position / columns * (size_t)sheet->height * stride +
                            position % columns * row_bytes;
    for (size_t y = 0; y < (size_t)sheet->height; y++)
        memcpy(corner + y * stride,
               cairo_image_surface_get_data(card) +
                   y * (size_t)cairo_image_surface_get_stride(card),
               row_bytes);
    cairo_surface_destroy(card);
    return true;
}

/* White, but for a hidden face that gives nothing away. */
static cairo_surface_t *blank_sheet(const Sheet *sheet) {
    cairo_surface_t *image = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, sheet->columns * sheet->width, sheet->rows * sheet->height);
    cairo_t *cairo = cairo_create(image);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    set_colour(cairo, (Colour){0.25, 0.27, 0.3, 1});
    cairo_rectangle(cairo, (sheet->columns - 1) * sheet->width, (sheet->rows - 1) * sheet->height,
                    sheet->width, sheet->height);
    cairo_fill(cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    return image;
}

static json_t *address_of(const Export *export, const char *file, const char *base_url) {
    char *place = base_url ? g_strdup(base_url) : g_canonicalize_filename(export->folder, NULL);
    /* The game reads a file's address as a plain path, so only a web address is escaped. */
    char *name = base_url ? g_uri_escape_string(file, NULL, FALSE) : g_strdup(file);
    char *address = g_strconcat(base_url ? "" : "file://", place,
                                g_str_has_suffix(place, "/") ? "" : "/", name, NULL);
    char *valid = g_utf8_make_valid(address, -1);
    json_t *json = json_string(valid);
    g_free(valid);
    g_free(address);
    g_free(name);
    g_free(place);
    return json;
}

/* Writes the pictures of sheet `number`, and gives its entry for `CustomDeck`; or NULL. */
static json_t *write_sheet(const Pile *pile, size_t number, const char *name,
                           const char *base_url) {
    const Export *export = pile->export;
    static const char *const words[] = {"fronts", "backs"}, *const keys[] = {"FaceURL", "BackURL"};
    size_t first = (number - pile->first_sheet) * CARDS_A_SHEET;
    size_t count = MIN(pile->count - first, CARDS_A_SHEET);
    Size card = renderer_card_size(pile->renderer);
    Sheet sheet = plan_sheet(card, export->dpi, (int)count);
    sheet.images[SIDE_FRONT] = blank_sheet(&sheet);
    sheet.images[SIDE_BACK] = blank_sheet(&sheet);
    bool fine = face_job_run(&(FaceJob){.renderer = pile->renderer,
                                        .list = pile->items + first,
                                        .count = count,
                                        .backs = true,
                                        .work = fill_position,
                                        .context = &sheet});
    json_t *entry = json_pack("{sisisbsbsi}", "NumWidth", sheet.columns, "NumHeight", sheet.rows,
                              "BackIsHidden", true, "UniqueBack", true, "Type",
                              shape_types[renderer_outline(pile->renderer).shape]);
    for (Side side = SIDE_FRONT; side <= SIDE_BACK; side++) {
        const char *file = arena_printf(export->arena, "%s-%s-%zu.png", name, words[side], number);
        json_object_set_new(entry, keys[side], address_of(export, file, base_url));
        if (fine) {
            GBytes *png = png_encode(sheet.images[side], sheet.width / card.width * MM_PER_INCH);
            fine = output_add(export->output,
                              arena_printf(export->arena, "%s/%s", export->folder, file),
                              g_bytes_get_data(png, NULL), g_bytes_get_size(png));
            g_bytes_unref(png);
        }
        cairo_surface_destroy(sheet.images[side]);
    }
    if (fine)
        return entry;
    json_decref(entry);
    return NULL;
}

static json_t *short_number(double number) {
    return number == round(number) ? json_integer((json_int_t)number) : json_real(number);
}

static json_t *new_object(const Pile *pile, const char *kind, const char *name) {
    return json_pack("{sssss{sosisisisisisosiso}}", "Name", kind, "Nickname", name, "Transform",
                     "posX", short_number(pile->x), "posY", 1, "posZ", 0, "rotX", 0, "rotY", 180,
                     "rotZ", 180, "scaleX", short_number(pile->scale), "scaleY", 1, "scaleZ",
                     short_number(pile->scale));
}

static const char *sheet_key(const Export *export, size_t number) {
    return arena_printf(export->arena, "%zu", number);
}

/* The game has no deck of one card: that is just the card. */
static json_t *deck_object(const Pile *pile, json_t *sheets) {
    const Export *export = pile->export;
    const Deck *deck = renderer_deck(pile->renderer);
    const Faction *faction = pile->items->faction;
    json_t *ids = json_array(), *cards = json_array();
    for (size_t i = 0; i < pile->count; i++) {
        const PrintItem *item = &pile->items[i];
        size_t sheet = i / CARDS_A_SHEET + pile->first_sheet;
        const char *key = sheet_key(export, sheet);
        size_t number = sheet * IDS_A_SHEET + i % CARDS_A_SHEET;
        json_t *id = json_integer((json_int_t)number);
        json_t *card = new_object(pile, "Card", deck_card_name(deck, item->card));
        json_object_set_new(card, "CardID", id);
        json_object_set_new(card, "GMNotes", json_string(item->card->id));
        json_object_set_new(card, "CustomDeck",
                            json_pack("{sO}", key, json_object_get(sheets, key)));
        for (uint32_t copy = 0; copy < item->copies; copy++) {
            json_array_append(ids, id);
            json_array_append(cards, card);
        }
        json_decref(card);
    }
    json_t *object = new_object(
        pile, "DeckCustom",
        faction ? arena_printf(export->arena, "%s: %s", deck->name, faction->name) : deck->name);
    json_object_set_new(object, "DeckIDs", ids);
    json_object_set(object, "CustomDeck", sheets);
    json_object_set_new(object, "ContainedObjects", cards);
    json_t *top = json_incref(json_array_size(cards) == 1 ? json_array_get(cards, 0) : object);
    json_decref(object);
    return top;
}

static size_t sheets_of(const Pile *pile) {
    return (pile->count + CARDS_A_SHEET - 1) / CARDS_A_SHEET;
}

/* Writes its sheets, and gives its object; or NULL. */
static json_t *write_pile(const Pile *pile, const char *name, const char *base_url) {
    json_t *sheets = json_object();
    bool fine = true;
    for (size_t number = pile->first_sheet; number < pile->first_sheet + sheets_of(pile); number++)
        fine &= json_object_set_new(sheets, sheet_key(pile->export, number),
                                    write_sheet(pile, number, name, base_url)) == 0;
    json_t *object = fine ? deck_object(pile, sheets) : NULL;
    json_decref(sheets);
    renderer_drop_pixels(pile->renderer);
    return object;
}

typedef VECTOR(Pile) Piles;

/* They lie in a row. The game makes all cards equally tall, so those of a box are scaled. */
static Piles plan_piles(const Export *export) {
    Piles piles = {0};
    double edge = 0;
    size_t sheet = 1;
    VECTOR_EACH (printed, export->run->parts) {
        Size card = renderer_card_size(printed->renderer), poker = card_sizes[0].size;
        double scale = export->run->project->is_box ? card.height / poker.height : 1;
        double room = POKER_ROOM * scale * card.width / card.height;
        const PrintItem *item = printed->list.items, *end = item + printed->list.count;
        while (item < end) {
            double x = piles.count ? edge + room / 2 : 0;
            Pile pile = {export, printed->renderer, item, 0, sheet, x, scale};
            for (; item < end && item->faction == pile.items->faction; item++)
                pile.count++;
            VECTOR_PUSH(export->arena, piles, pile);
            sheet += sheets_of(&pile);
            edge = x + room / 2 + 0.5;
        }
    }
    return piles;
}

bool export_tts(const Export *export, const char *name, const char *base_url) {
    Piles piles = plan_piles(export);
    json_t *objects = json_array();
    bool fine = true;
    VECTOR_EACH (pile, piles)
        fine &= json_array_append_new(objects, write_pile(pile, name, base_url)) == 0;
    FILE *file = fine ? output_open(export->output,
                                    arena_printf(export->arena, "%s/%s.json", export->folder, name))
                      : NULL;
    if (file) {
        json_t *saved =
            json_pack("{sssO}", "SaveName", print_run_title(export->run), "ObjectStates", objects);
        json_dumpf(saved, file, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
        fputc('\n', file);
        json_decref(saved);
    }
    json_decref(objects);
    return file && output_close(export->output, file);
}
