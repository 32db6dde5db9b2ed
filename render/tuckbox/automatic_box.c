#include "render/tuckbox/automatic_box.h"

#include <math.h>

/* A text of up to so many characters shares the back with a card. */
enum { LONGEST_CAPTION = 140 };

#define READABLE_CONTRAST 4.5

#define WORDS                                                                                      \
    "color: '{ink}', align: center, valign: middle, keywords: false, min_size: 4,\n"               \
    "     allow: [missing-font, missing-icon, small-text, outside-safe-zone]"

#define FRAME "- {rect: card, inset: 4%, radius: 3%, stroke: '{rule}', stroke_width: 0.35}\n"

const char automatic_ground[] = "- {rect: bleed, fill: '{ground}'}\n";

static const char front[] =
    "- {ellipse: [0, 14%, 100%, 86%], if: not pale, fill: {radial: ['{glow}', '{ground}']}}\n" FRAME
    "- box: [9%, 6%, 82%, 23%]\n"
    "  valign: middle\n"
    "  stack:\n"
    "  - {text: '{game}', name: game, if: game != \"\", size: 28%, font: 'Bold {small}',\n"
    "     letter_spacing: 0.2, wrap: false, " WORDS "}\n"
    "  - {text: '{title}', name: title, size: fill, font: 'Bold {large}', line_height: 0.8,\n"
    "     " WORDS "}\n"
    "- box: [12%, 86%, 76%, 7%]\n"
    "  direction: right\n"
    "  align: center\n"
    "  gap: 20%\n"
    "  stack:\n"
    "  - size: 0.8 * height\n"
    "    group:\n"
    "    - {rect: [8%, 16%, 58%, 66%], radius: 14%, rotate: -14, fill: '{rule}'}\n"
    "    - {rect: [34%, 18%, 58%, 66%], radius: 14%, rotate: 8, fill: '{ink}'}\n"
    "  - {text: '{cards}', name: cards, font: 'Bold {medium}', wrap: false, " WORDS "}\n"
    "  - {group: [], size: 0.3 * height, if: players != \"\"}\n"
    "  - size: 0.65 * height\n"
    "    if: players != \"\"\n"
    "    group:\n"
    "    - {ellipse: [24%, 15%, 52%, 34%], fill: '{ink}'}\n"
    "    - {rect: [4%, 53%, 92%, 32%], radius: [80%, 80%, 10%, 10%], fill: '{ink}'}\n"
    "  - {text: '{players}', name: players, if: players != \"\", font: 'Bold {medium}',\n"
    "     wrap: false, " WORDS "}\n";

static const char back[] =
    "- {text: '{text}', name: text, if: not long, box: [9%, 73%, 82%, 21%], markup: true,\n"
    "     font: '{small}', line_height: 0.9, " WORDS "}\n"
    "- if: long\n"
    "  box: '7%, {notch}, 86%, 100% - {notch} - 0.07 * width'\n"
    "  group:\n"
    "  - {rect: all, radius: 4%, fill: white, stroke: '{rule}', stroke_width: 0.35}\n"
    "  - {text: '{text}', name: text, inset: 6%, markup: true, font: '{small}', min_size: 6,\n"
    "     line_height: 0.92, color: '#1c1c1c', valign: middle, allow: [missing-font, "
    "outside-safe-zone]}\n";

static const char side[] =
    "- {text: '{whole_title}', name: title, box: [6%, safe, 88%, 100% - 2 * safe],\n"
    "     font: 'Bold {spine}', line_height: 0.8, " WORDS "}\n";

static const char top[] =
    "- {text: '{title}', name: title, box: [safe + 2%, safe, 96% - 2 * safe, 100% - 2 * safe],\n"
    "     font: 'Bold {spine}', line_height: 0.8, " WORDS "}\n";

const char *const automatic_panels[PANEL_COUNT] = {front, back, side, side, top, top};

static bool has_long_text(const BoxLabel *label) {
    return g_utf8_strlen(label->text, -1) > LONGEST_CAPTION;
}

static double below_notch(BoxSize size) {
    return net_notch_radius(size) + 0.035 * size.height;
}

static Datum colour_datum(Arena *arena, Colour colour) {
    return datum_text(arena_strdup(arena, colour_code(colour).text));
}

static Datum points_datum(double points) {
    return datum_number(lround(fmax(4, points)));
}

Bindings automatic_box_bindings(Arena *arena, const BoxLabel *label, BoxSize size) {
    const Colour dark = {0.11, 0.11, 0.11, 1};
    Colour ground = label->colour;
    bool is_dark = colour_contrast(WHITE, ground) >= colour_contrast(dark, ground);
    Colour ink = is_dark ? WHITE : dark;
    Size poker = card_sizes[0].size;
    double scale = sqrt(size.width * size.height / (poker.width * poker.height));
    const Binding all[] = {
        {"ground", colour_datum(arena, ground), NULL},
        {"ink", colour_datum(arena, ink), NULL},
        {"rule", colour_datum(arena, colour_over(ink, 0.5, ground)), NULL},
        {"glow", colour_datum(arena, colour_over(WHITE, is_dark ? 0.4 : 0.7, ground)), NULL},
        {"title", datum_text(label->title), NULL},
        {"game", datum_text(label->game), NULL},
        {"whole_title",
         datum_text(*label->game ? arena_printf(arena, "%s · %s", label->game, label->title)
                                 : label->title),
         NULL},
        {"text", datum_text(label->text), NULL},
        {"long", datum_bool(has_long_text(label)), NULL},
        {"pale", datum_bool(label->low_ink), NULL},
        {"players", datum_text(label->players), NULL},
        {"cards", datum_number((int64_t)label->cards), NULL},
        {"notch", datum_text(arena_printf(arena, "%.2f", below_notch(size))), NULL},
        {"large", points_datum(26 * scale), NULL},
        {"medium", points_datum(11 * scale), NULL},
        {"small", points_datum(fmax(6, 9 * scale)), NULL},
        {"spine", points_datum(fmin(18 * scale, 1.3 * size.depth)), NULL},
    };
    return (Bindings){.items = arena_copy(arena, all, sizeof all),
                      .count = COUNT_OF(all),
                      .capacity = COUNT_OF(all)};
}

Box automatic_box_window(const BoxLabel *label, BoxSize size, Panel panel) {
    if (panel == PANEL_FRONT)
        return (Box){0.075 * size.width, 0.31 * size.height, 0.85 * size.width, 0.53 * size.height};
    if (panel != PANEL_BACK || has_long_text(label))
        return (Box){0};
    double foot = (*label->text ? 0.71 : 0.92) * size.height;
    return (Box){0.1 * size.width, below_notch(size), 0.8 * size.width, foot - below_notch(size)};
}

/* Pixels of nearly one colour. */
typedef struct ColourTally {
    Colour sum; /* whose alpha counts them */
    double weight;
} ColourTally;

enum { SAMPLES_A_SIDE = 48, LEVELS = 4 };

/* A vivid colour counts for more than a grey, a pale one little as it turns muddy when it is
 * darkened, and white paper nothing. */
static void tally_pixel(ColourTally *tallies, uint32_t pixel) {
    uint32_t red = pixel >> 16 & 255, green = pixel >> 8 & 255, blue = pixel & 255;
    uint32_t most = MAX(red, MAX(green, blue)), least = MIN(red, MIN(green, blue));
    if (least > 200)
        return;
    ColourTally *tally = &tallies[(red * LEVELS / 256 * LEVELS + green * LEVELS / 256) * LEVELS +
                                  blue * LEVELS / 256];
    tally->sum = (Colour){tally->sum.red + red / 255.0, tally->sum.green + green / 255.0,
                          tally->sum.blue + blue / 255.0, tally->sum.alpha + 1};
    Colour colour = {red / 255.0, green / 255.0, blue / 255.0, 1};
    double darkness = fmin(1, colour_contrast(colour, WHITE) / READABLE_CONTRAST);
    tally->weight += (32 + most - least) * darkness * darkness * darkness;
}

static void tally_face(ColourTally *tallies, const Face *face) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SAMPLES_A_SIDE, SAMPLES_A_SIDE);
    picture_allow_rough(image, NULL);
    cairo_t *cairo = cairo_create(image);
    set_colour(cairo, WHITE);
    cairo_paint(cairo);
    cairo_scale(cairo, SAMPLES_A_SIDE / face->size.width, SAMPLES_A_SIDE / face->size.height);
    marks_sample(face, 0, face->marks.count, cairo);
    cairo_destroy(cairo);
    cairo_surface_flush(image);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    for (int i = 0; i < SAMPLES_A_SIDE * SAMPLES_A_SIDE; i++)
        tally_pixel(tallies, pixels[i]);
    cairo_surface_destroy(image);
}

Colour automatic_box_colour(const Face *face) {
    const Colour slate = {0.18, 0.29, 0.4, 1};
    ColourTally tallies[LEVELS * LEVELS * LEVELS] = {0}, best = {.sum = slate};
    if (face)
        tally_face(tallies, face);
    for (size_t i = 0; i < COUNT_OF(tallies); i++)
        if (tallies[i].weight > best.weight)
            best = tallies[i];
    double count = best.sum.alpha;
    Colour mean = {best.sum.red / count, best.sum.green / count, best.sum.blue / count, 1};
    return colour_darken(mean, WHITE, READABLE_CONTRAST);
}
