#include "tools/web/deck_looks.h"

#include "core/base/hash.h"
#include "render/renderer/created.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A face that has some name. */
typedef struct FacePlace {
    size_t part, card; /* the latter in the part's own deck */
    Side side;
} FacePlace;

typedef struct OpenRenderers {
    Loader loader;
    Diagnostics diagnostics;
    const Project *project;
    Renderer **by_part; /* of the decks; NULL for one whose layout is faulty */
} OpenRenderers;

struct DeckLooks {
    Arena *arena;
    const Loader *door;
    const Project *loaded;
    int players;
    Settings settings;
    Settings options_read, card_settings; /* all that the looks depend on */
    VECTOR(CardLook) cards;
    Names names;
    VECTOR(FacePlace) places; /* by name */
    OpenRenderers *open;      /* or NULL */
};

static void keep_setting(Arena *arena, Settings *settings, const Setting *setting) {
    VECTOR_PUSH(arena, *settings,
                (Setting){arena_strdup(arena, setting->name), datum_copy(arena, setting->value)});
}

static void open_renderers(DeckLooks *looks) {
    Arena *arena = arena_new();
    OpenRenderers *open = looks->open = ARENA_NEW(arena, OpenRenderers);
    open->diagnostics.arena = arena;
    open->loader = loader_aside(looks->door, arena);
    open->loader.diagnostics = &open->diagnostics;
    open->project =
        project_for(arena, looks->loaded, looks->players, &looks->settings, &open->diagnostics);
    size_t decks = looks->loaded->deck->decks.count;
    open->by_part = ARENA_ARRAY(arena, Renderer *, decks);
    for (size_t part = 0; open->project && part < decks; part++)
        open->by_part[part] = renderer_open(&open->loader, open->project->parts.items[part].project,
                                            &(RenderOptions){.unchecked = true});
}

void deck_looks_close_renderers(DeckLooks *looks) {
    if (!looks->open)
        return;
    for (size_t part = 0; part < looks->loaded->deck->decks.count; part++)
        renderer_close(looks->open->by_part[part]);
    arena_free(looks->open->loader.arena);
    looks->open = NULL;
}

static const Face *face_at(const DeckLooks *looks, FacePlace place, Arena *arena) {
    Renderer *renderer = looks->open->by_part[place.part];
    return renderer ? renderer_face(renderer, &renderer_deck(renderer)->cards.items[place.card],
                                    place.side, arena)
                    : NULL;
}

/* The name covers the program's version, as another may draw the same face differently. */
static const char *name_face(DeckLooks *looks, FacePlace place) {
    Arena *scratch = arena_new();
    const Face *face = face_at(looks, place, scratch);
    const char *name = NULL;
    if (face) {
        uint64_t fonts = fonts_hash(renderer_fonts(looks->open->by_part[place.part]));
        uint64_t hash = hash_mix(hash_mix(face_hash(face), fonts), hash_fnv1a(DECKWRIGHT_VERSION));
        size_t number = names_add(&looks->names, arena_printf(scratch, "%016" PRIx64, hash));
        if (number == looks->places.count)
            VECTOR_PUSH(looks->arena, looks->places, place);
        name = looks->names.texts.items[number];
    }
    arena_free(scratch);
    return name;
}

static int tenths(double millimetres) {
    return (int)lround(10 * millimetres);
}

static void look_at_card(DeckLooks *looks, size_t part, size_t card) {
    static const char *const shapes[] = {
        [CARD_RECT] = "rectangle", [CARD_ROUND] = "round", [CARD_HEX] = "hex"};
    const Renderer *renderer = looks->open->by_part[part];
    Outline outline = renderer_outline(renderer);
    CardLook *look =
        &looks->cards.items[looks->open->project->deck->decks.items[part].first_card + card];
    *look = (CardLook){.front = name_face(looks, (FacePlace){part, card, SIDE_FRONT}),
                       .shape = shapes[outline.shape],
                       .width = tenths(outline.size.width),
                       .height = tenths(outline.size.height),
                       .corner = outline.shape == CARD_RECT ? tenths(outline.corner) : 0};
    if (renderer_has_backs(renderer))
        look->back = name_face(looks, (FacePlace){part, card, SIDE_BACK});
}

static void look_at_cards_in_play(DeckLooks *looks) {
    const Project *project = looks->open->project;
    Arena *arena = looks->open->loader.arena;
    CreatedCards created = created_cards(arena, project, looks->players);
    /* Cards that only might be created need not all have their art yet. */
    if (created.worked_out)
        created.ids = (Names){.arena = arena};
    for (size_t part = 0; part < project->deck->decks.count; part++) {
        const Card *first = project->parts.items[part].project->deck->cards.items;
        PrintList list = created_and_printed(arena, &created, project, part);
        VECTOR_EACH (item, list)
            look_at_card(looks, part, (size_t)(item->card - first));
    }
}

/* `check` passes these even if they cannot be drawn, and then they have no picture. */
static void look_at_other_cards(DeckLooks *looks) {
    const Deck *deck = looks->open->project->deck;
    for (size_t i = 0; i < deck->cards.count; i++) {
        size_t part = deck->cards.items[i].deck;
        if (!looks->cards.items[i].shape)
            look_at_card(looks, part, i - deck->decks.items[part].first_card);
    }
}

static void note_settings_read(DeckLooks *looks) {
    const Project *project = looks->open->project;
    for (size_t i = 0; i < project->options.count; i++) {
        const Setting *option = &project->options.items[i];
        bool read = settings_find(&project->variant->deck_options, option->name);
        for (size_t part = 0; part < project->deck->decks.count; part++)
            read |= renderer_read_option(looks->open->by_part[part], i);
        if (read)
            keep_setting(looks->arena, &looks->options_read, option);
    }
    VECTOR_EACH (setting, project->variant->card_settings)
        keep_setting(looks->arena, &looks->card_settings, setting);
}

DeckLooks *deck_looks_new(const Loader *door, const Project *loaded, int players,
                          const Settings *settings, Diagnostics *diagnostics) {
    Arena *arena = arena_new();
    DeckLooks *looks = ARENA_NEW(arena, DeckLooks);
    *looks = (DeckLooks){arena, door, loaded, players, .names.arena = arena};
    for (size_t i = 0; settings && i < settings->count; i++)
        keep_setting(arena, &looks->settings, &settings->items[i]);
    open_renderers(looks);
    const Diagnostics *found = &looks->open->diagnostics;
    if (!found->error_reports) {
        looks->cards.count = looks->open->project->deck->cards.count;
        looks->cards.items = ARENA_ARRAY(arena, CardLook, looks->cards.count);
        look_at_cards_in_play(looks);
    }
    if (found->error_reports) {
        diag_copy_errors(diagnostics, found);
        deck_looks_free(looks);
        return NULL;
    }
    look_at_other_cards(looks);
    note_settings_read(looks);
    return looks;
}

void deck_looks_free(DeckLooks *looks) {
    deck_looks_close_renderers(looks);
    arena_free(looks->arena);
}

static bool all_hold(const Settings *wanted, const Settings *given) {
    VECTOR_EACH (setting, *wanted) {
        const Setting *other = settings_find(given, setting->name);
        if (!other || !datum_equal(other->value, setting->value))
            return false;
    }
    return true;
}

bool deck_looks_serve(const DeckLooks *looks, const Project *loaded, const Project *set_up) {
    const Settings *card_settings = &set_up->variant->card_settings;
    return looks->loaded == loaded && all_hold(&looks->options_read, &set_up->options) &&
           all_hold(&looks->card_settings, card_settings) &&
           all_hold(card_settings, &looks->card_settings);
}

const CardLook *deck_looks_copy(const DeckLooks *looks, Arena *arena) {
    CardLook *copies = ARENA_ARRAY(arena, CardLook, looks->cards.count), *copy = copies;
    VECTOR_EACH (look, looks->cards) {
        *copy = *look;
        copy->front = look->front ? arena_strdup(arena, look->front) : NULL;
        copy->back = look->back ? arena_strdup(arena, look->back) : NULL;
        copy++;
    }
    return copies;
}

bool deck_looks_have(const DeckLooks *looks, const char *name) {
    return names_find(&looks->names, name) != NOT_FOUND;
}

const Face *deck_looks_face(DeckLooks *looks, const char *name, Arena *arena) {
    if (!looks->open)
        open_renderers(looks);
    return face_at(looks, looks->places.items[names_find(&looks->names, name)], arena);
}
