/* What `check` runs: scenario tests and limits on balance. An inherited one that is only for player
 * counts which a house rule has dropped falls away. */
#include "schema/base/codes.h"
#include "schema/base/limits.h"
#include "schema/base/scalar.h"
#include "schema/variant/variant_file.h"

#include <glib.h>
#include <string.h>

enum { DEFAULT_GAMES = 10000, DEFAULT_SEED = 1 };

const Key test_keys[] = {
    {"players", KEY_SCALAR, "How many play; the fewest that the variant takes if left out."},
    {"options", KEY_MAP, "Values for options in this test."},
    {"factions", KEY_SCALAR | KEY_LIST, "The faction of each seat; the first seating if left out."},
    {"do", KEY_SCALAR, "Statements that set the scene, queue answers and assert what follows."},
    {"about", KEY_SCALAR, "What the test shows."},
    {0},
};

const Key expect_keys[] = {
    {"players", KEY_SCALAR | KEY_LIST, "The player counts to measure; all if left out."},
    {"bots", KEY_SCALAR | KEY_LIST, "One bot for all seats, or one a seat; `random` if left out."},
    {"games", KEY_SCALAR, "How many games to play at each count; 10000 if left out."},
    {"seed", KEY_SCALAR, "The seed of the games; 1 if left out."},
    {"options", KEY_MAP, "Values for options in these games."},
    {"seat_gap", KEY_SCALAR, "Bounds on the best seat's win rate less the worst's: `0%..20%`."},
    {"win_rate", KEY_SCALAR, "Bounds on every seat's win rate."},
    {"faction_win_rate", KEY_SCALAR, "Bounds on every faction's win rate: `45%..55%`."},
    {"score", KEY_SCALAR, "Bounds on every seat's mean score."},
    {"ties", KEY_SCALAR, "Bounds on the share of games that end in a tie."},
    {"moves", KEY_SCALAR, "Bounds on the mean number of moves in a game: `15..60`."},
    {"unfinished", KEY_SCALAR,
     "Bounds on the share of games that do not end; none may by default."},
    {"measures", KEY_MAP, "Bounds on the mean of each measure named."},
    {"about", KEY_SCALAR, "Why the limit matters."},
    {0},
};

static const struct {
    const char *key;
    Figure figure;
    bool share;
} FIGURES[] = {
    {"seat_gap", FIGURE_SEAT_GAP, true},
    {"win_rate", FIGURE_WIN_RATE, true},
    {"score", FIGURE_SCORE, false},
    {"ties", FIGURE_TIES, true},
    {"moves", FIGURE_MOVES, false},
    {"unfinished", FIGURE_UNFINISHED, true},
    {"faction_win_rate", FIGURE_FACTION_WIN_RATE, true},
};

/* The counts that are both asked for and played. */
static uint32_t playable_counts(VariantDraft *draft, const YamlNode *players, size_t layer,
                                const char *cure) {
    const Variant *variant = draft->variant;
    if (!players)
        return variant->player_counts;
    uint32_t asked = read_player_counts(draft->diagnostics, players);
    uint32_t playable = asked & variant->player_counts;
    uint32_t span = (2u << variant->max_players) - (1u << variant->min_players);
    uint32_t wrong = playable ? asked & ~span : asked;
    if (!wrong || !variant->player_counts ||
        !merge_sees(&draft->merger, layer, draft->players_layer))
        return playable;
    Diagnostic *fault = diag_report(draft->diagnostics, &code_bad_value, players->span,
                                    "the variant is not played by %d", g_bit_nth_lsf(wrong, -1));
    if (variant->min_players == variant->max_players)
        diag_help(fault, "it takes exactly %d%s", variant->min_players, cure);
    else
        diag_help(fault, "it takes from %d to %d players%s%s", variant->min_players,
                  variant->max_players, variant->teams ? ", in equal teams" : "", cure);
    return playable;
}

/* The one count that a test's `factions` are for, if it is played; else none. */
static uint32_t seated_count(VariantDraft *draft, const YamlNode *keys, size_t layer,
                             Seating *seating) {
    const YamlNode *factions = yaml_get(keys, "factions"), *players = yaml_get(keys, "players");
    if (!read_seating(draft, factions, layer, seating))
        return 0;
    uint32_t stated = players ? read_player_counts(draft->diagnostics, players) : 0;
    if (stated && stated != 1u << seating->seats) {
        diag_help(diag_report(draft->diagnostics, &code_conflicting_keys, factions->span,
                              "this seats %d, which is not what `players` says", seating->seats),
                  "name one faction for each seat, or leave `players` out");
        return 0;
    }
    Snippet seats = {datum_show(draft->arena, datum_number(seating->seats)), factions->span, NULL};
    return playable_counts(draft, yaml_scalar(draft->arena, seats), layer,
                           "; name one faction for each seat");
}

void read_tests(VariantDraft *draft) {
    static const EntryKind kind = {.one = "a test"};
    Entries entries = merge_section(&draft->merger, "tests", &kind);
    VECTOR_EACH (entry, entries.live) {
        const Statement *last = entry_last(entry);
        const YamlNode *body = last->value, *keys = NULL;
        if (body->kind != YAML_SCALAR) {
            keys = keys_read(draft->arena, draft->diagnostics, body, test_keys, kind.one);
            body = keys_require(draft->diagnostics, keys, "do", kind.one);
        }
        Scenario test = {.name = entry->name,
                         .span = last->key->span,
                         .inherited = last->layer + 1 < draft->merger.project->layers.count};
        test.body = merge_define(&draft->merger, body, last->layer, JOIN_REPLACE, NULL);
        read_settings(draft, yaml_get(keys, "options"), last->layer, &test.options);
        const YamlNode *players = yaml_get(keys, "players");
        uint32_t counts = yaml_find(keys, "factions")
                              ? seated_count(draft, keys, last->layer, &test.seating)
                              : playable_counts(draft, players, last->layer, "");
        /* A range runs the test at each count. */
        for (test.players = 1; test.body && test.players <= MAX_PLAYERS; test.players++)
            if (counts >> test.players & 1) {
                VECTOR_PUSH(draft->arena, draft->variant->tests, test);
                counts = players ? counts : 0;
            }
    }
}

/* A decimal number and perhaps `%`, up to `end`. */
static bool read_figure(const char *start, const char *end, double *figure, bool *percent) {
    char text[32] = "", *rest;
    if ((size_t)(end - start) >= sizeof text)
        return false;
    memcpy(text, start, (size_t)(end - start));
    if (text[strspn(text, "0123456789+-.% ")])
        return false;
    *figure = g_ascii_strtod(text, &rest);
    bool digits = rest > text;
    rest += strspn(rest, " ");
    *percent |= *rest == '%';
    rest += *rest == '%';
    return digits && !rest[strspn(rest, " ")];
}

/* A single share is an upper bound, except for a win rate; another single figure is exact. */
static void read_bound(VariantDraft *draft, const YamlNode *node, Bound bound, bool share,
                       Expectation *expectation) {
    const char *text;
    if (!read_text(draft->diagnostics, node, &text))
        return;
    const char *dots = strstr(text, ".."), *end = text + strlen(text);
    bound.span = node->span;
    bool sound = read_figure(text, dots ? dots : end, &bound.low, &bound.percent) &&
                 read_figure(dots ? dots + 2 : text, end, &bound.high, &bound.percent);
    if (!dots && share && bound.figure != FIGURE_WIN_RATE &&
        bound.figure != FIGURE_FACTION_WIN_RATE)
        bound.low = 0;
    bound.low /= bound.percent ? 100 : 1;
    bound.high /= bound.percent ? 100 : 1;
    const char *fault = !sound                    ? "is not a range"
                        : bound.low > bound.high  ? "runs backwards"
                        : share && bound.high > 1 ? "goes past 100%"
                        : bound.percent && !share && bound.figure != FIGURE_MEASURE
                            ? "is in percent, but this is no share"
                            : NULL;
    if (fault)
        diag_help(
            diag_report(draft->diagnostics, &code_bad_value, node->span, "`%s` %s", text, fault),
            "write the lowest and the highest allowed%s, such as `%s`",
            share ? ", each with its `%`" : "", share ? "0%..20%" : "15..60.5");
    else
        VECTOR_PUSH(draft->arena, expectation->bounds, bound);
}

/* An inherited limit on factions falls away with the last of them. */
static bool has_subject(VariantDraft *draft, Figure figure, const YamlNode *key, size_t layer) {
    if (figure != FIGURE_FACTION_WIN_RATE || draft->faction_names.live.count)
        return true;
    if (!draft->faction_names.all.count || layer + 1 == draft->merger.project->layers.count)
        diag_help(diag_report(draft->diagnostics, &code_bad_value, key->span,
                              "the variant has no `factions`"),
                  "add some, or bound the seats with `win_rate`");
    return false;
}

static void read_bounds(VariantDraft *draft, const YamlNode *keys, size_t layer,
                        Expectation *expectation) {
    VECTOR_EACH (pair, keys->pairs)
        for (size_t i = 0; i < COUNT_OF(FIGURES); i++)
            if (strcmp(pair->key->scalar.text, FIGURES[i].key) == 0 &&
                has_subject(draft, FIGURES[i].figure, pair->key, layer))
                read_bound(draft, pair->value, (Bound){.figure = FIGURES[i].figure},
                           FIGURES[i].share, expectation);
    VECTOR_EACH (pair, read_map(NULL, yaml_get(keys, "measures"), "`measures`")->pairs)
        if (merge_need(&draft->merger, &draft->measures, &pair->key->scalar, layer, "measure"))
            read_bound(draft, pair->value,
                       (Bound){.figure = FIGURE_MEASURE, .measure = pair->key->scalar.text}, false,
                       expectation);
}

/* A list, or names with commas between as on the command line. */
static void read_bots(VariantDraft *draft, const YamlNode *bots, Expectation *expectation) {
    for (size_t i = 0; i < yaml_count(bots); i++) {
        Snippet names;
        if (!read_snippet(draft->diagnostics, yaml_item(bots, i), &names))
            continue;
        size_t length = strlen(names.text);
        for (size_t from = 0, to; from <= length && expectation->bots.count <= MAX_PLAYERS;
             from = to + 1) {
            to = from + strcspn(names.text + from, ",");
            VECTOR_PUSH(draft->arena, expectation->bots,
                        snippet_trimmed(draft->arena, &names, from, to));
        }
    }
}

static void read_run(VariantDraft *draft, const YamlNode *keys, Expectation *expectation) {
    int64_t games = DEFAULT_GAMES, seed = DEFAULT_SEED;
    const YamlNode *written = yaml_get(keys, "games");
    if (read_number(draft->diagnostics, written, 1, MAX_NUMBER, &games) && games > MAX_EXPECT_GAMES)
        diag_help(diag_report(draft->diagnostics, &code_input_limit, written->span,
                              "this is more than the limit of %d games", MAX_EXPECT_GAMES),
                  "`deckwright sim --games` plays any number");
    read_number(draft->diagnostics, yaml_get(keys, "seed"), 0, MAX_NUMBER, &seed);
    expectation->games = (uint64_t)games;
    expectation->seed = (uint64_t)seed;
    read_bots(draft, yaml_get(keys, "bots"), expectation);
}

/* `expect: {ties: 0%..5%}` has left out the limit's name. */
static bool refuse_unnamed(VariantDraft *draft, const char *name, const Statement *limit) {
    if (limit->value->kind != YAML_SCALAR || yaml_is_blank(limit->value))
        return false;
    for (const Key *key = expect_keys; key->name; key++)
        if (strcmp(key->name, name) == 0) {
            diag_help(
                diag_report(draft->diagnostics, &code_wrong_shape, limit->key->span,
                            "`%s` belongs inside a limit, which has a name of your own", name),
                "under `expect`, write `fair play: {%s: %s}`", name, limit->value->scalar.text);
            return true;
        }
    return false;
}

void read_expectations(VariantDraft *draft) {
    static const EntryKind kind = {.one = "a limit"};
    Entries entries = merge_section(&draft->merger, "expect", &kind);
    VECTOR_EACH (entry, entries.live) {
        const Statement *last = entry_last(entry);
        if (refuse_unnamed(draft, entry->name, last))
            continue;
        const YamlNode *keys =
            keys_read(draft->arena, draft->diagnostics, last->value, expect_keys, kind.one);
        Expectation expectation = {.name = entry->name, .span = last->key->span};
        expectation.player_counts =
            playable_counts(draft, yaml_get(keys, "players"), last->layer, "");
        read_run(draft, keys, &expectation);
        read_settings(draft, yaml_get(keys, "options"), last->layer, &expectation.options);
        read_bounds(draft, keys, last->layer, &expectation);
        if (expectation.player_counts)
            VECTOR_PUSH(draft->arena, draft->variant->expectations, expectation);
    }
}
