#include "render/online/pcio_room.h"

#include <jansson.h>
#include <math.h>

/* In the room's pixels. A holder has its label above it, and its button below. */
enum {
    LEFT = 50,
    TOP = 50,
    WIDTH = 1500,
    HEIGHT = 720,
    HAND_TOP = 820,
    CARD_LENGTH = 160, /* of the site's own cards, which fill the hand */
    HOLDER_RIM = 4,
    GAP_ACROSS = 40,
    GAP_DOWN = 95,
};

typedef struct Room {
    Arena *arena;
    GString *json;
    double scale; /* pixels to a millimetre */
    int widgets;  /* so far */
} Room;

/* The longer side of the cards that there are most of. */
static double usual_length(const Piles *piles) {
    Size usual = card_sizes[0].size;
    size_t most = 0;
    VECTOR_EACH (pile, *piles) {
        size_t copies = pile->printed->part->is_piece ? 0 : print_list_copies(&pile->list);
        if (copies > most)
            usual = (Size){pile->place.width, pile->place.height};
        most = MAX(most, copies);
    }
    return fmax(usual.width, usual.height);
}

/* Gives the scale, which is less where all would not fit otherwise. */
static double lay_out(Piles *piles) {
    double scale = CARD_LENGTH / usual_length(piles);
    Size gap = {GAP_ACROSS / scale, GAP_DOWN / scale};
    for (;;) {
        Size all = piles_lay_out(piles, WIDTH / scale, gap);
        if (all.width * scale <= WIDTH && all.height * scale <= HEIGHT)
            return scale;
        scale *= 0.95;
    }
}

static int pixels(const Room *room, double millimetres) {
    return (int)lround(millimetres * room->scale);
}

/* Each is written at once, as a deck may have very many copies. Later ones lie on top. */
static void add_widget(Room *room, json_t *widget, int x, int y) {
    json_object_update_new(widget, json_pack("{si si si}", "x", x, "y", y, "z", ++room->widgets));
    char *text = json_dumps(widget, JSON_COMPACT);
    g_string_append(room->json, room->widgets > 1 ? ",\n" : "[\n");
    g_string_append(room->json, text);
    free(text);
    json_decref(widget);
}

/* A pile's ids, and the box of its cards in the room. */
typedef struct PileWidgets {
    const Pile *pile;
    const char *holder, *deck;
    int x, y, width, height;
} PileWidgets;

/* The site's border and round corners would be drawn round the picture, whatever its shape. */
static json_t *new_template(const PileWidgets *widgets, const char *key) {
    const PrintedPart *printed = widgets->pile->printed;
    Outline outline = renderer_outline(printed->renderer);
    bool framed = !printed->part->is_piece && outline.shape == CARD_RECT;
    return json_pack("{sb sb s[{ss si si si si ss ss ss}]}", "includeBorder", framed,
                     "includeRadius", framed || outline.corner > 0, "objects", "type", "image", "x",
                     0, "y", 0, "w", widgets->width, "h", widgets->height, "color", "transparent",
                     "valueType", "dynamic", "value", key);
}

static const char *type_key(const Room *room, size_t item) {
    return arena_printf(room->arena, "type-%zu", item + 1);
}

static void add_deck(Room *room, const PileWidgets *widgets, const PcioPictures *pictures) {
    const Pile *pile = widgets->pile;
    const Deck *deck = renderer_deck(pile->printed->renderer);
    json_t *types = json_object();
    for (size_t i = 0; i < pile->list.count; i++)
        json_object_set_new(types, type_key(room, i),
                            json_pack("{ss ss+ ss+}", "label",
                                      deck_card_name(deck, pile->list.items[i].card), "face",
                                      "package://", pictures[i].paths[SIDE_FRONT], "back",
                                      "package://", pictures[i].paths[SIDE_BACK]));
    add_widget(room,
               json_pack("{ss ss ss si si sb so so so}", "id", widgets->deck, "type", "cardDeck",
                         "parent", widgets->holder, "cardWidth", widgets->width, "cardHeight",
                         widgets->height, "enlarge", !pile->printed->part->is_piece, "cardTypes",
                         types, "faceTemplate", new_template(widgets, "face"), "backTemplate",
                         new_template(widgets, "back")),
               widgets->x, widgets->y);
}

/* The last goes down first, so that the deck's first card is on top. */
static void add_copies(Room *room, const PileWidgets *widgets) {
    const Pile *pile = widgets->pile;
    for (size_t i = pile->list.count; i-- > 0;) {
        const char *type = type_key(room, i);
        for (uint32_t copy = 0; copy < pile->list.items[i].copies; copy++)
            add_widget(room,
                       json_pack("{so ss ss ss ss sb}", "id",
                                 json_sprintf("%s-card-%zu-%u", widgets->deck, i + 1, copy + 1),
                                 "type", "card", "deck", widgets->deck, "cardType", type, "parent",
                                 widgets->holder, "faceup", pile->printed->part->is_piece),
                       widgets->x, widgets->y);
    }
}

static void add_pile(Room *room, const Pile *pile, size_t number, const PcioPictures *pictures) {
    PileWidgets widgets = {.pile = pile,
                           .holder = arena_printf(room->arena, "pile-%zu", number),
                           .deck = arena_printf(room->arena, "deck-%zu", number),
                           .x = LEFT + pixels(room, pile->place.x),
                           .y = TOP + pixels(room, pile->place.y),
                           .width = MAX(1, pixels(room, pile->place.width)),
                           .height = MAX(1, pixels(room, pile->place.height))};
    add_widget(room,
               json_pack("{ss ss ss si si sb}", "id", widgets.holder, "type", "cardPile", "label",
                         pile->name, "width", widgets.width + 2 * HOLDER_RIM, "height",
                         widgets.height + 2 * HOLDER_RIM, "hasShuffleButton",
                         !pile->printed->part->is_piece),
               widgets.x - HOLDER_RIM, widgets.y - HOLDER_RIM);
    add_deck(room, &widgets, pictures);
    add_copies(room, &widgets);
}

GString *pcio_room(Arena *arena, Piles *piles, const PcioPictures *pictures) {
    Room room = {.arena = arena, .json = g_string_new(NULL), .scale = lay_out(piles)};
    add_widget(&room, json_pack("{ss ss}", "id", "hand", "type", "hand"), LEFT, HAND_TOP);
    for (size_t i = 0; i < piles->count; i++) {
        add_pile(&room, &piles->items[i], i + 1, pictures);
        pictures += piles->items[i].list.count;
    }
    return g_string_append(room.json, "\n]\n");
}
