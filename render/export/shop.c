#include "render/export/shop.h"

#include "render/base/codes.h"

#include <math.h>

enum { SHOP_DPI = 300 };

/* A card within so many millimetres of a shop's size is taken for it. Cuts stray by more. */
#define SAME_SIZE 0.51

/* As it lies on the canvas. */
typedef struct ShopSize {
    CardShape shape;
    Size card;
    int width, height; /* of the canvas, at SHOP_DPI */
} ShopSize;

#define IN_INCHES(width, height)                                                                   \
    { (width) * MM_PER_INCH, (height)*MM_PER_INCH }

static const ShopSize game_crafter[] = {
    {CARD_RECT, IN_INCHES(2.5, 3.5), 825, 1125},   /* poker */
    {CARD_RECT, {63, 88}, 825, 1125},              /* euro poker */
    {CARD_RECT, IN_INCHES(2.25, 3.5), 750, 1125},  /* bridge */
    {CARD_RECT, {56, 87}, 750, 1125},              /* US game */
    {CARD_RECT, {52, 87}, 750, 1125},              /* mint tin */
    {CARD_RECT, IN_INCHES(2.75, 4.75), 900, 1500}, /* tarot */
    {CARD_RECT, IN_INCHES(1.75, 2.5), 600, 825},   /* mini */
    {CARD_RECT, IN_INCHES(3.5, 5.5), 1125, 1725},  /* jumbo */
    {CARD_RECT, IN_INCHES(3.5, 3.5), 1125, 1125},  /* square */
    {CARD_RECT, {70, 70}, 900, 900},               /* euro square */
    {CARD_RECT, IN_INCHES(1.25, 1.75), 450, 600},  /* micro */
    {CARD_RECT, IN_INCHES(1.75, 3.5), 600, 1125},  /* domino */
    {CARD_RECT, IN_INCHES(2, 3.5), 675, 1125},     /* business */
    {CARD_HEX, IN_INCHES(3.75, 3.25), 1200, 1050},
    {CARD_RECT, IN_INCHES(0.5, 0.5), 225, 225}, /* chits */
    {CARD_RECT, IN_INCHES(0.75, 0.75), 300, 300},
    {CARD_RECT, IN_INCHES(1, 1), 375, 375},
    {CARD_ROUND, IN_INCHES(0.5, 0.5), 225, 225},
    {CARD_ROUND, IN_INCHES(0.75, 0.75), 300, 300},
    {CARD_ROUND, IN_INCHES(1, 1), 375, 375},
    {0},
};

static const ShopSize make_playing_cards[] = {
    {CARD_RECT, IN_INCHES(2.5, 3.5), 822, 1122},
    {CARD_RECT, {63, 88}, 816, 1110},
    {0},
};

const Shop shops[] = {
    {"The Game Crafter", 0.125 * MM_PER_INCH, game_crafter},
    {"MakePlayingCards", 0.12 * MM_PER_INCH, make_playing_cards},
    {"DriveThruCards", 0.125 * MM_PER_INCH, NULL},
};

typedef struct ShopMatch {
    const ShopSize *size; /* NULL if the shop has nothing of that shape */
    bool turned;
    double distance;
} ShopMatch;

static ShopMatch nearest_size(const Shop *shop, Outline outline) {
    ShopMatch best = {.distance = INFINITY};
    Size extent = outline_extent(outline);
    for (const ShopSize *size = shop->sizes; size->width; size++) {
        bool turned = (extent.width - extent.height) * (size->card.width - size->card.height) < 0;
        Size card = turned ? (Size){extent.height, extent.width} : extent;
        double distance =
            fmax(fabs(card.width - size->card.width), fabs(card.height - size->card.height));
        if (size->shape == outline.shape && distance < best.distance)
            best = (ShopMatch){size, turned, distance};
    }
    return best;
}

static void note_unknown_size(const Shop *shop, const PrintedPart *printed, ShopMatch nearest) {
    Diagnostics *diagnostics = renderer_diagnostics(printed->renderer);
    const Deck *deck = renderer_deck(printed->renderer);
    Size size = outline_extent(renderer_outline(printed->renderer));
    Diagnostic *note = diag_report(
        diagnostics, &code_no_such_shop_size, deck->span,
        "%s has no size that Deckwright knows for `%s`, which is %.4g by %.4g mm; it gets %g in of "
        "bleed all round",
        shop->name, deck->name, size.width, size.height, shop->bleed / MM_PER_INCH);
    if (nearest.size)
        diag_help(note,
                  "compare it with the shop's template before you order; the nearest known size is "
                  "%.4g by %.4g mm",
                  nearest.size->card.width, nearest.size->card.height);
    else
        diag_help(note, "compare it with the shop's template before you order");
}

/* The shop cuts the shape, and wants no clear pixels around it. */
static void set_canvas(PrintedPart *printed, ShopMatch match) {
    printed->canvas =
        (FaceCanvas){.size = {match.size->width * MM_PER_INCH / SHOP_DPI,
                              match.size->height * MM_PER_INCH / SHOP_DPI},
                     .outline = {.shape = CARD_RECT, .size = renderer_card_size(printed->renderer)},
                     .quarter_turns = match.turned};
    Size margins = canvas_margins(&printed->canvas);
    Size cut = outline_extent(renderer_outline(printed->renderer));
    cut = match.turned ? (Size){cut.height, cut.width} : cut;
    printed->canvas.trim = (Size){(printed->canvas.size.width - cut.width) / 2,
                                  (printed->canvas.size.height - cut.height) / 2};
    renderer_set_bleed(printed->renderer, fmax(0, fmax(margins.width, margins.height)));
}

void shop_set_canvases(const Shop *shop, PrintRun *run) {
    if (!shop->sizes)
        return;
    VECTOR_EACH (printed, run->parts) {
        ShopMatch match = nearest_size(shop, renderer_outline(printed->renderer));
        if (match.size && match.distance <= SAME_SIZE)
            set_canvas(printed, match);
        else
            note_unknown_size(shop, printed, match);
    }
}
