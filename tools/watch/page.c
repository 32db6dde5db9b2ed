#include "tools/watch/page.h"

#include "render/face/png.h"
#include "render/report/json.h"
#include "tools/cli/resource.h"
#include "tools/terminal/diagnostic_text.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHOWN_CARDS = 300, PICTURE_PIXELS = 640 };

struct Page {
    Server *server;
    json_t *state;
    GHashTable *pictures, *reports; /* the files that the state names */
};

/* Takes `bytes`. A file is named by its content, so a browser loads only what changed. */
static json_t *add_file(GHashTable *files, GBytes *bytes, const char *ending) {
    g_autofree char *hash = g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, bytes);
    char *name = g_strconcat(hash, ending, NULL);
    g_hash_table_replace(files, name, bytes);
    return json_string(name);
}

Page *page_new(Server *server, const char *path) {
    Page *page = g_new(Page, 1);
    *page = (Page){server,
                   json_pack("{so so s[] sb sb}", "title", json_of_text(path), "path",
                             json_of_text(path), "findings", "cards_stale", false, "report_stale",
                             false),
                   server_files_new(), server_files_new()};
    return page;
}

void page_free(Page *page) {
    json_decref(page->state);
    g_hash_table_unref(page->pictures);
    g_hash_table_unref(page->reports);
    g_free(page);
}

void page_set_diagnostics(Page *page, const Diagnostics *diagnostics) {
    json_t *listings = json_array();
    VECTOR_EACH (found, diagnostics->list) {
        char *text = NULL;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        if (!stream)
            continue;
        diagnostic_print(stream, *found);
        fclose(stream);
        /* CLICOLOR_FORCE colours even this stream. */
        g_auto(GStrv) parts = g_regex_split_simple("\x1b\\[[0-9;]*m", text, G_REGEX_RAW, 0);
        g_autofree char *plain = g_strjoinv("", parts);
        json_array_append_new(listings,
                              json_pack("{ss so}", "severity", severity_name((*found)->severity),
                                        "text", json_of_text(plain)));
        free(text);
    }
    json_object_set_new(page->state, "findings", listings);
}

typedef struct CardPictures {
    Renderer *renderer;
    GHashTable *pictures;
    json_t *fronts, *backs;
    GHashTable *shown_backs;
} CardPictures;

static void add_face(CardPictures *cards, json_t *list, const Face *face, const char *name,
                     uint32_t count) {
    Size card = renderer_card_size(cards->renderer);
    double dpi = PICTURE_PIXELS * MM_PER_INCH / MAX(card.width, card.height);
    cairo_surface_t *image = face_image(face, 0, dpi);
    json_t *picture = add_file(cards->pictures, png_encode(image, dpi), ".png");
    cairo_surface_destroy(image);
    json_array_append_new(list, json_pack("{so sI so}", "name", json_of_text(name), "count",
                                          (json_int_t)count, "picture", picture));
}

static bool add_card(CardPictures *cards, const PrintItem *item) {
    Renderer *renderer = cards->renderer;
    Arena *arena = arena_new();
    const Face *front = renderer_face(renderer, item->card, SIDE_FRONT, arena);
    const Face *back =
        renderer_has_backs(renderer) ? renderer_face(renderer, item->card, SIDE_BACK, arena) : NULL;
    if (front)
        add_face(cards, cards->fronts, front, deck_card_name(renderer_deck(renderer), item->card),
                 item->copies);
    if (back && g_hash_table_add(cards->shown_backs, (gpointer)back))
        add_face(cards, cards->backs, back, "back", 1);
    arena_free(arena);
    return front && (back || !renderer_has_backs(renderer));
}

/* NULL if a card cannot be drawn. */
static json_t *draw_cards(Renderer *renderer, GHashTable *pictures) {
    PrintList list = renderer_all_cards(renderer);
    size_t shown = MIN(list.count, MAX_SHOWN_CARDS);
    g_autoptr(GHashTable) shown_backs = g_hash_table_new(NULL, NULL);
    CardPictures cards = {renderer, pictures, json_array(), json_array(), shown_backs};
    json_t *shown_cards = json_pack(
        "{sI sI so so}", "total", (json_int_t)deck_size(renderer_deck(renderer)), "omitted",
        (json_int_t)(list.count - shown), "fronts", cards.fronts, "backs", cards.backs);
    for (size_t i = 0; i < shown; i++)
        if (!add_card(&cards, &list.items[i])) {
            json_decref(shown_cards);
            return NULL;
        }
    return shown_cards;
}

void page_set_cards(Page *page, const char *title, Renderer *renderer) {
    g_autoptr(GHashTable) pictures = server_files_new();
    json_t *shown_cards = renderer ? draw_cards(renderer, pictures) : NULL;
    json_object_set_new(page->state, "cards_stale", json_boolean(!shown_cards));
    if (!shown_cards)
        return;
    json_object_set_new(page->state, "title", json_of_text(title));
    json_object_set_new(page->state, "cards", shown_cards);
    g_hash_table_unref(page->pictures);
    page->pictures = g_steal_pointer(&pictures);
}

void page_set_report(Page *page, const char *html) {
    json_object_set_new(page->state, "report_stale", json_boolean(!html));
    if (!html)
        return;
    g_hash_table_remove_all(page->reports);
    json_object_set_new(page->state, "report",
                        add_file(page->reports, g_bytes_new(html, strlen(html)), ".html"));
}

static void share_file(gpointer name, gpointer bytes, gpointer files) {
    g_hash_table_insert(files, g_strdup(name), g_bytes_ref(bytes));
}

void page_publish(Page *page, const char *step) {
    GHashTable *files = server_files_new();
    g_hash_table_foreach(page->pictures, share_file, files);
    g_hash_table_foreach(page->reports, share_file, files);

    Arena *arena = arena_new();
    Texts fixed = resource_list(arena, "/watch/");
    VECTOR_EACH (name, fixed) {
        Bytes bytes = resource_bytes(arena_printf(arena, "/watch/%s", *name));
        g_hash_table_insert(files, g_strdup(*name), g_bytes_new_static(bytes.data, bytes.size));
    }
    arena_free(arena);

    json_object_set_new(page->state, "step", step ? json_string(step) : json_null());
    json_object_set_new(page->state, "version", json_integer(g_get_monotonic_time()));
    char *state = json_dumps(page->state, JSON_COMPACT);
    g_hash_table_insert(files, g_strdup("state.json"),
                        g_bytes_new_with_free_func(state, strlen(state), free, state));
    server_publish(page->server, files);
}
