#include "tools/cli/load.h"

#include "core/cards/seating.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <string.h>

const Flag language_flags[] = {
    {"lang", 0, "CODE", "Use the translation into this language, such as `ca`"},
    {0},
};

const Flag root_flags[] = {
    {"root", 0, "FOLDER", "Read nothing but this folder and the library: for a stranger's files"},
    {0},
};

const Flag setting_flags[] = {
    {"set", 0, "NAME=VALUE",
     "Give an option a value, or with ID.FIELD=VALUE change one card; may be repeated"},
    {0},
};

const Flag factions_flags[] = {
    {"factions", 0, "NAMES",
     "The faction of each seat, with commas between (default: all seatings in turn)"},
    {0},
};

const Flag players_flags[] = {
    {"players", 'p', "N", "How many play (default: the fewest that the variant takes)"},
    {0},
};

const Flag player_counts_flags[] = {
    {"players", 'p', "N", "How many play: one count, or several as `2..5`, `2,4` or `all`"},
    {0},
};

Loader *load_begin_in(const Arguments *arguments, Arena *arena) {
    Diagnostics *diagnostics = ARENA_NEW(arena, Diagnostics);
    diagnostics->arena = arena;
    Loader *loader = ARENA_NEW(arena, Loader);
    *loader = (Loader){.arena = arena,
                       .diagnostics = diagnostics,
                       .language = arguments_value(arguments, "lang", NULL),
                       .file_system.root = arguments_root(arguments)};
    return loader;
}

Loader *load_begin(const Arguments *arguments) {
    return load_begin_in(arguments, arguments_arena(arguments));
}

static const Project *load_project(const Arguments *arguments, const char *name) {
    Loader *loader = load_begin(arguments);
    const Project *project = project_load(loader, name);
    return diagnostics_flush(loader->diagnostics) ? project : NULL;
}

const Project *load_variant(const Arguments *arguments, const char *name) {
    Loader *loader = load_begin(arguments);
    const Project *project = project_load_variant(loader, name);
    return diagnostics_flush(loader->diagnostics) ? project : NULL;
}

const Project *load_for(const Arguments *arguments, const Project *project, int players,
                        const Settings *settings) {
    Diagnostics found = {.arena = arguments_arena(arguments)};
    project = project_for(found.arena, project, players, settings, &found);
    return diagnostics_flush(&found) ? project : NULL;
}

/* For the variant, or if that is NULL for a deck alone. */
static bool read_settings(const Arguments *arguments, const Variant *variant,
                          const DeckSource *deck, Settings *settings) {
    Arena *arena = arguments_arena(arguments);
    for (size_t i = 0; i < arguments_count(arguments, "set"); i++) {
        const char *text = arguments_value_at(arguments, "set", i);
        Setting setting = {0};
        const char *problem = variant ? setting_parse(arena, variant, text, &setting)
                                      : setting_parse_for_deck(arena, deck, text, &setting);
        if (problem) {
            arguments_refuse(arguments, "--set %s: %s", text, problem);
            return false;
        }
        VECTOR_PUSH(arena, *settings, setting);
    }
    return true;
}

ExitCode load_set_up(const Arguments *arguments, const char *name, const Project **project) {
    *project = load_project(arguments, name);
    if (!*project)
        return EXIT_FAULTS;
    const Variant *variant = (*project)->variant;
    Settings given = {0};
    int players = 0;
    if (!read_settings(arguments, variant, (*project)->deck_source, &given) ||
        (variant && !load_players(arguments, variant, &players)))
        return EXIT_WRONG_CALL;
    *project = load_for(arguments, *project, players, &given);
    return *project ? EXIT_FINE : EXIT_FAULTS;
}

bool load_settings(const Arguments *arguments, const Variant *variant, Settings *settings) {
    return read_settings(arguments, variant, NULL, settings);
}

void load_note_idle_count(Arena *arena, const Variant *variant, const Setting *setting) {
    const Deck *deck = variant->deck;
    const char *id, *field;
    if (!setting_names_card(arena, setting->name, &id, &field) || strcmp(field, "count") != 0)
        return;
    VECTOR_EACH (card, deck->cards)
        if (strcmp(card->id, id) == 0 && deck_card_is_in_catalogue(deck, card))
            terminal_complain("--set %s puts nothing in play, as factions draw on this card's "
                              "deck; change their lists",
                              setting_text(arena, setting));
}

const char *player_counts_text(Arena *arena, uint32_t counts) {
    int fewest = g_bit_nth_lsf(counts, -1), most = g_bit_nth_msf(counts, -1);
    if (fewest < most && counts == (2u << most) - (1u << fewest))
        return arena_printf(arena, "%d..%d", fewest, most);
    Buffer text = {.arena = arena};
    for (int count = fewest; count >= 0; count = g_bit_nth_lsf(counts, count))
        buffer_printf(&text, "%s%d", count == fewest ? "" : count == most ? " or " : ", ", count);
    return buffer_text(&text);
}

/* Reads a number at `*text` and moves past it; -1 if there is none. A number that is too high for
 * any game stays too high, and still fits a set of counts. */
static int read_count(const char **text) {
    int count = -1;
    for (*text += strspn(*text, " "); g_ascii_isdigit(**text); (*text)++)
        count = MIN(MAX(count, 0) * 10 + (**text - '0'), MAX_PLAYERS + 1);
    return count;
}

/* 0 if the text is no list of counts and ranges. A range passes over the counts in `gaps`. */
static uint32_t parse_counts(const char *text, uint32_t gaps) {
    uint32_t counts = 0;
    do {
        int low = read_count(&text), high = low;
        if (g_str_has_prefix(text, "..") || *text == '-') {
            text += *text == '-' ? 1 : 2;
            high = read_count(&text);
        }
        if (low < 0 || high < low || (*text && *text != ','))
            return 0;
        uint32_t range = (2u << high) - (1u << low);
        counts |= range & ~gaps ? range & ~gaps : range;
    } while (*text++);
    return counts;
}

bool load_player_counts(const Arguments *arguments, const Variant *variant, uint32_t otherwise,
                        uint32_t *counts) {
    const char *text = arguments_value(arguments, "players", NULL);
    uint32_t allowed = variant->player_counts;
    if (!text) {
        *counts = otherwise ? otherwise : allowed & -allowed;
        return true;
    }
    uint32_t gaps = ((2u << variant->max_players) - (1u << variant->min_players)) & ~allowed;
    *counts = strcmp(text, "all") == 0 ? allowed : parse_counts(text, gaps);
    if (*counts && !(*counts & ~allowed))
        return true;
    arguments_refuse(arguments, "--players %s: %s is for %s player%s", text, variant->name,
                     player_counts_text(arguments_arena(arguments), allowed),
                     allowed == 1u << 1 ? "" : "s");
    return false;
}

bool load_players(const Arguments *arguments, const Variant *variant, int *players) {
    uint32_t counts;
    if (!load_player_counts(arguments, variant, 0, &counts))
        return false;
    *players = g_bit_nth_lsf(counts, -1);
    if (counts == 1u << *players)
        return true;
    arguments_refuse(arguments, "--players takes a single count here, such as %d", *players);
    return false;
}

bool load_factions(const Arguments *arguments, const Variant *variant, const char **factions,
                   uint32_t *counts) {
    Arena *arena = arguments_arena(arguments);
    const char *text = *factions = arguments_value(arguments, "factions", NULL),
               *players = arguments_value(arguments, "players", NULL);
    if (!text)
        return true;
    Seating seating;
    const char *problem = seating_parse(arena, variant, text, &seating);
    uint32_t allowed = variant->player_counts, seated = 1u << seating.seats;
    if (!problem && !(allowed & seated))
        problem = arena_printf(
            arena, "this seats %d, and %s is for %s player%s; name one faction for each seat",
            seating.seats, variant->name, player_counts_text(arena, allowed),
            allowed == 1u << 1 ? "" : "s");
    else if (!problem && players && *counts != seated)
        problem =
            arena_printf(arena,
                         "this seats %d, which is not what --players %s says; name one faction "
                         "for each seat, or leave --players out",
                         seating.seats, players);
    if (problem) {
        arguments_refuse(arguments, "--factions %s: %s", text, problem);
        return false;
    }
    *factions = seating_text(arena, variant, &seating);
    *counts = seated;
    return true;
}
