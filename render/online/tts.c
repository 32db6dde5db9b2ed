#include "render/online/tts.h"

#include "core/base/hash.h"
#include "render/online/tts_sheets.h"

#include <jansson.h>
#include <math.h>

enum { IDS_A_SHEET = 100, GUID_MASK = 0xffffff, UPRIGHT = 180, QUARTER_TURN = 90, FACE_DOWN = 180 };

/* In the game's units: at a scale of 1, it makes every card this tall, and every token. */
#define CARD_HEIGHT 3.06
#define TOKEN_HEIGHT 2.0
#define TOKEN_THICKNESS 0.1

/* In millimetres: the rows fit on the game's smaller tables. */
enum { ROW_WIDTH = 900, PILE_GAP = 15 };

/* The game's numbers for shapes. */
static const int card_types[] = {[CARD_RECT] = 0, [CARD_HEX] = 3, [CARD_ROUND] = 4};
static const int token_types[] = {[CARD_RECT] = 0, [CARD_HEX] = 1, [CARD_ROUND] = 2};
enum { ROUNDED_TOKEN = 3 };

typedef struct SavedObject {
    TtsSheets sheets;
    Size extent;       /* of all the piles */
    GHashTable *guids; /* that are taken */
} SavedObject;

/* Scripts find objects by these six digits, so they follow from what the object is, and not from
 * its place among the others. `item` is NULL for the pile itself. */
static json_t *new_guid(SavedObject *saved, const Pile *pile, const PrintItem *item,
                        uint32_t copy) {
    const Faction *faction = pile->list.items->faction;
    const char *words[] = {print_run_title(saved->sheets.export->run), pile->printed->part->key,
                           faction ? faction->name : "", item ? item->card->id : ""};
    uint64_t hash = copy;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        hash = hash_mix(hash, 0);
        for (const char *at = words[i]; *at; at++)
            hash = hash_mix(hash, (unsigned char)*at);
    }
    while (!g_hash_table_add(saved->guids, GUINT_TO_POINTER((guint)hash & GUID_MASK)))
        hash = hash_mix(hash, 1);
    return json_sprintf("%06x", (guint)hash & GUID_MASK);
}

static json_t *short_number(double number) {
    return number == round(number) ? json_integer((json_int_t)number) : json_real(number);
}

/* A poker card has the game's own size, and all else is in proportion. */
static json_t *new_transform(const SavedObject *saved, const Pile *pile) {
    double unit = card_sizes[0].size.height / CARD_HEIGHT;
    bool is_piece = pile->printed->part->is_piece;
    FaceCanvas canvas = tts_canvas(pile);
    double scale = canvas.size.height / card_sizes[0].size.height *
                   (is_piece ? CARD_HEIGHT / TOKEN_HEIGHT : 1);
    Box place = pile->place;
    return json_pack(
        "{so si so si si si so si so}", "posX",
        short_number((place.x + (place.width - saved->extent.width) / 2) / unit), "posY", 1, "posZ",
        short_number(((saved->extent.height - place.height) / 2 - place.y) / unit), "rotX", 0,
        "rotY", UPRIGHT - QUARTER_TURN * canvas.quarter_turns, "rotZ", is_piece ? 0 : FACE_DOWN,
        "scaleX", short_number(scale), "scaleY", 1, "scaleZ", short_number(scale));
}

static json_t *new_object(const SavedObject *saved, const Pile *pile, const char *kind,
                          const char *name) {
    bool is_card = !pile->printed->part->is_piece;
    json_t *object = json_pack("{ss ss so sb}", "Name", kind, "Nickname", name, "Transform",
                               new_transform(saved, pile), "HideWhenFaceDown", is_card);
    if (is_card)
        json_object_set_new(object, "SidewaysCard", json_boolean(tts_canvas(pile).quarter_turns));
    return object;
}

/* The game's tiles serve as tokens, since its `Custom_Token` has no back. NULL after a fault. */
static json_t *write_tokens(SavedObject *saved, const Pile *pile) {
    TtsSheet sheet;
    if (!tts_sheet_write(&saved->sheets, pile, 0, &sheet))
        return NULL;
    const PrintItem *item = pile->list.items;
    Outline outline = renderer_outline(pile->printed->renderer);
    int type = outline.shape == CARD_RECT && outline.corner > 0 ? ROUNDED_TOKEN
                                                                : token_types[outline.shape];
    bool several = item->copies > 1;
    json_t *object =
        new_object(saved, pile, several ? "Custom_Tile_Stack" : "Custom_Tile", pile->name);
    json_object_update_new(
        object,
        json_pack("{so ss s{ss ss s{si sf sb sb}}}", "GUID", new_guid(saved, pile, item, 0),
                  "GMNotes", item->card->id, "CustomImage", "ImageURL", sheet.addresses[SIDE_FRONT],
                  "ImageSecondaryURL", sheet.addresses[SIDE_BACK], "CustomTile", "Type", type,
                  "Thickness", TOKEN_THICKNESS, "Stackable", several, "Stretch", true));
    if (several)
        json_object_set_new(object, "Number", json_integer(item->copies));
    return object;
}

static json_t *new_custom_deck(const SavedObject *saved, const Pile *pile, const TtsSheet *sheet) {
    return json_pack("{s{si si sb sb si ss ss}}",
                     arena_printf(saved->sheets.export->arena, "%zu", sheet->number), "NumWidth",
                     sheet->columns, "NumHeight", sheet->rows, "BackIsHidden", true, "UniqueBack",
                     true, "Type", card_types[renderer_outline(pile->printed->renderer).shape],
                     "FaceURL", sheet->addresses[SIDE_FRONT], "BackURL",
                     sheet->addresses[SIDE_BACK]);
}

/* Adds every copy of the cards on a sheet, which begins with the pile's card number `first`. */
static void add_cards(SavedObject *saved, const Pile *pile, size_t first, const TtsSheet *sheet,
                      json_t *deck) {
    json_t *custom = new_custom_deck(saved, pile, sheet);
    json_object_update(json_object_get(deck, "CustomDeck"), custom);
    for (size_t i = 0; i < MIN(pile->list.count - first, TTS_CARDS_A_SHEET); i++) {
        const PrintItem *item = &pile->list.items[first + i];
        json_t *id = json_integer((json_int_t)sheet->number * IDS_A_SHEET + (json_int_t)i);
        json_t *card =
            new_object(saved, pile, "Card",
                       deck_card_name(renderer_deck(pile->printed->renderer), item->card));
        json_object_update_new(card, json_pack("{so ss sO}", "CardID", id, "GMNotes",
                                               item->card->id, "CustomDeck", custom));
        for (uint32_t number = 0; number < item->copies; number++) {
            json_t *copy = json_copy(card);
            json_object_set_new(copy, "GUID", new_guid(saved, pile, item, number));
            json_array_append_new(json_object_get(deck, "ContainedObjects"), copy);
            json_array_append(json_object_get(deck, "DeckIDs"), id);
        }
        json_decref(card);
    }
    json_decref(custom);
}

/* The game has no deck of one card: that is just the card. NULL after a fault. */
static json_t *write_deck(SavedObject *saved, const Pile *pile) {
    json_t *deck = new_object(saved, pile, "DeckCustom", pile->name);
    json_object_update_new(deck,
                           json_pack("{so s[] s{} s[]}", "GUID", new_guid(saved, pile, NULL, 0),
                                     "DeckIDs", "CustomDeck", "ContainedObjects"));
    bool fine = true;
    for (size_t first = 0; first < pile->list.count; first += TTS_CARDS_A_SHEET) {
        TtsSheet sheet;
        fine &= tts_sheet_write(&saved->sheets, pile, first, &sheet);
        if (fine)
            add_cards(saved, pile, first, &sheet, deck);
    }
    json_t *cards = json_object_get(deck, "ContainedObjects");
    json_t *top = json_array_size(cards) == 1 ? json_array_get(cards, 0) : deck;
    top = fine ? json_incref(top) : NULL;
    json_decref(deck);
    return top;
}

static bool write_json(const Export *export, const char *name, json_t *objects) {
    FILE *file = output_open(export->output,
                             arena_printf(export->arena, "%s/%s.json", export->folder, name));
    if (!file)
        return false;
    json_t *saved =
        json_pack("{ss sO}", "SaveName", print_run_title(export->run), "ObjectStates", objects);
    json_dumpf(saved, file, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
    fputc('\n', file);
    json_decref(saved);
    return output_close(export->output, file);
}

bool export_tts(const Export *export, const char *name, const char *base_url) {
    Piles piles = piles_of(export->arena, export->run);
    SavedObject saved = {.sheets = {.export = export, .name = name, .base_url = base_url},
                         .extent = piles_lay_out(&piles, ROW_WIDTH, (Size){PILE_GAP, PILE_GAP}),
                         .guids = g_hash_table_new(NULL, NULL)};
    json_t *objects = json_array();
    bool fine = true;
    VECTOR_EACH (pile, piles) {
        json_t *object =
            pile->printed->part->is_piece ? write_tokens(&saved, pile) : write_deck(&saved, pile);
        fine &= json_array_append_new(objects, object) == 0;
        pile_drop_pixels(&piles, pile);
    }
    fine = fine && write_json(export, name, objects);
    json_decref(objects);
    g_hash_table_destroy(saved.guids);
    return fine;
}
