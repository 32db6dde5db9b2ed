#include "tools/play/view.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/outcome.h"
#include "core/engine/sample.h"
#include "core/engine/text.h"
#include "tools/play/wording.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { SCORE_SAMPLES = 64, LABEL_WIDTH = 16 };

struct View {
    Arena *arena;
    const char *const *controllers;
    Runner *runner;
    Sampler *sampler;
    Game *spare;
    Buffer text;
    const char **starts; /* how each variable reads at first */
    bool sorted;
};

View *view_new(Arena *arena, const Program *program, const char *const *controllers) {
    View *view = ARENA_NEW(arena, View);
    *view = (View){arena,
                   controllers,
                   runner_new(arena, program),
                   sampler_new(arena, program),
                   game_new(arena, program, true),
                   {.arena = arena},
                   ARENA_ARRAY(arena, const char *, program->variant->state.count),
                   false};
    game_start(view->spare, 0, 0);
    for (size_t i = 0; i < program->variant->state.count; i++)
        view->starts[i] = arena_strdup(arena, game_state_text(view->runner, view->spare, i, 0));
    return view;
}

void view_sort_hand(View *view, bool sorted) {
    view->sorted = sorted;
}

/* Prints the view's text beside a label. */
static void print_row(View *view, const char *label) {
    Arena *arena = arena_new();
    const char *safe = terminal_safe(arena, label);
    size_t width = terminal_width(safe), gap = width < LABEL_WIDTH ? LABEL_WIDTH - width : 1;
    printf("  %s%s%s%*s", terminal_style(stdout, STYLE_CYAN), safe,
           terminal_style(stdout, STYLE_PLAIN), (int)gap, "");
    word_print(&view->text, 2 + width + gap);
    arena_free(arena);
}

/* The card, and those of its variables that have changed. */
static void add_card(View *view, Game *game, Slot slot) {
    const Variant *variant = game->program->variant;
    if (!word_card(&view->text, game, view->runner->viewer, slot))
        buffer_add(&view->text, "[?]");
    for (size_t i = 0; i < variant->state.count; i++) {
        const StateSpec *state = &variant->state.items[i];
        if (state->scope != STATE_CARD)
            continue;
        const char *value = game_state_text(view->runner, game, i, slot);
        if (strcmp(value, view->starts[i]) != 0)
            buffer_printf(&view->text, " (%s %s)", state->name, value);
    }
}

static bool knows_any(View *view, const Game *game, const Slot *slots, size_t count) {
    bool any = false;
    for (size_t i = 0; i < count && !any; i++)
        any = word_card(&view->text, game, view->runner->viewer, slots[i]);
    buffer_clear(&view->text);
    return any;
}

static gint by_identity(gconstpointer a, gconstpointer b, gpointer context) {
    const CardId *identities = context;
    return identities[*(const Slot *)a] - identities[*(const Slot *)b];
}

static void print_zone(View *view, Game *game, size_t index) {
    const Zone *zone = &game->program->zones.items[index];
    size_t count = game_lengths(game)[index];
    Slot slots[MAX_GAME_CARDS];
    memcpy(slots, game_cards(game, index), count * sizeof *slots);
    if (view->sorted && zone_is_own_hand(zone, view->runner->viewer))
        g_qsort_with_data(slots, (gint)count, sizeof *slots, by_identity, game_identities(game));
    size_t first =
        zone->spec->stack && count && view->runner->viewer != VIEW_EVERYTHING ? count - 1 : 0;
    if (!count) {
        buffer_add(&view->text, "-");
    } else if (!knows_any(view, game, slots + first, count - first)) {
        buffer_printf(&view->text, "%zu hidden card%s", count, plural_s(count));
    } else {
        if (first)
            buffer_printf(&view->text, "%zu cards, on top ", count);
        for (size_t i = first; i < count; i++) {
            /* Moves name a hidden card by its place. */
            if (!zone->spec->stack &&
                !viewer_knows(game, view->runner->viewer, slots[i], NOT_FOUND))
                buffer_printf(&view->text, "%zu ", i + 1);
            add_card(view, game, slots[i]);
            buffer_add(&view->text, i + 1 < count ? ITEM_BREAK : "");
        }
    }
    print_row(view, zone->name);
}

/* The zones and variables of one seat, or with NOBODY those of the game. */
static void print_belongings(View *view, Game *game, int owner) {
    const Program *program = game->program;
    for (size_t zone = 0; zone < program->zones.count; zone++)
        if (program->zones.items[zone].owner == owner)
            print_zone(view, game, zone);
    for (size_t i = 0; i < program->variant->state.count; i++) {
        const StateSpec *state = &program->variant->state.items[i];
        if (state->scope != (owner == NOBODY ? STATE_GAME : STATE_PLAYER))
            continue;
        buffer_add(&view->text,
                   game_state_text(view->runner, game, i, owner == NOBODY ? 0 : (size_t)owner));
        print_row(view, state->name);
    }
}

/* A score may count hidden cards, so a seat's view reads it on samples, and shows it only if they
 * all agree. Gives a bit for each seat whose score is shown. */
static uint32_t find_scores(View *view, const Game *game, int viewer, int64_t *scores) {
    uint32_t agreed = game->program->variant->score.count ? UINT32_MAX : 0;
    if (viewer == VIEW_EVERYTHING) {
        game_copy(view->spare, game);
        return agreed && game_scores(view->runner, view->spare, scores) ? agreed : 0;
    }
    Random random = {0};
    sampler_observe(view->sampler, game, viewer);
    for (int sample = 0; sample < SCORE_SAMPLES; sample++) {
        int64_t now[MAX_PLAYERS];
        sampler_draw(view->sampler, &random, view->spare);
        if (!game_scores(view->runner, view->spare, now))
            return 0;
        for (int seat = 0; seat < game->program->players; seat++) {
            agreed &= ~((uint32_t)(sample && now[seat] != scores[seat]) << seat);
            scores[seat] = now[seat];
        }
    }
    return agreed;
}

void view_table(View *view, Game *game, int viewer) {
    int64_t scores[MAX_PLAYERS] = {0};
    uint32_t scored = find_scores(view, game, viewer, scores);
    int teams = game->program->variant->teams;
    view->runner->viewer = viewer;
    putchar('\n');
    print_belongings(view, game, NOBODY);
    for (int seat = 0; seat < game->program->players; seat++) {
        printf("%s%s%s ", terminal_style(stdout, STYLE_BOLD), seat_name(seat),
               terminal_style(stdout, STYLE_PLAIN));
        buffer_printf(&view->text, "(%s)", seat == viewer ? "you" : view->controllers[seat]);
        if (teams)
            buffer_printf(&view->text, ", team %d", seat % teams + 1);
        if (scored >> seat & 1)
            buffer_printf(&view->text, ", score %" PRId64, scores[seat]);
        word_print(&view->text, 0);
        print_belongings(view, game, seat);
    }
    putchar('\n');
}

void view_cards(View *view, const Game *game, int viewer) {
    const Program *program = game->program;
    const Deck *deck = program->variant->deck;
    Arena *arena = arena_new();
    Names listed = {.arena = arena};
    for (size_t zone = 0; zone < program->zones.count; zone++) {
        size_t count = game_lengths(game)[zone];
        bool stack = program->zones.items[zone].spec->stack;
        for (size_t i = stack && count ? count - 1 : 0; i < count; i++) {
            Slot slot = game_cards(game, zone)[i];
            const Card *card = program->cards[game_identities(game)[slot]];
            if (!viewer_knows(game, viewer, slot, NOT_FOUND) || !names_add_new(&listed, card->id))
                continue;
            if (!word_fields(&view->text, game, viewer, slot))
                buffer_add(&view->text, "-");
            print_row(view, deck_card_name(deck, card));
        }
    }
    if (!listed.texts.count)
        puts("You can see no card's face.");
    arena_free(arena);
}

static void print_scores(View *view, const Program *program, const Outcome *outcome) {
    const NamedList *parts = &program->variant->score;
    size_t shown_parts = parts->count > 1 ? parts->count : 0;
    char alignments[MAX_SCORE_PARTS + 4] = "ll";
    memset(alignments + 2, 'r', shown_parts + 1);
    Columns table = {.arena = view->arena, .alignments = alignments, .headed = true, .indent = 2};
    columns_row(&table);
    columns_cell(&table, "seat");
    columns_cell(&table, "played by");
    for (size_t part = 0; part < shown_parts; part++)
        columns_cell(&table, "%s", parts->items[part].name);
    columns_cell(&table, "score");
    for (int seat = 0; seat < program->players; seat++) {
        columns_row(&table);
        columns_cell(&table, "%s", seat_name(seat));
        columns_cell(&table, "%s", view->controllers[seat]);
        for (size_t part = 0; part < shown_parts; part++)
            columns_cell(&table, "%" PRId64, outcome->parts[seat][part]);
        columns_cell(&table, "%" PRId64, outcome->scores[seat]);
    }
    columns_print(&table, stdout);
}

static void print_winners(const Program *program, const Outcome *outcome) {
    int winners = 0, named = 0;
    for (int seat = 0; seat < program->players; seat++)
        winners += outcome->wins[seat] > 0;
    printf("%s%s", terminal_style(stdout, STYLE_BOLD), winners ? "" : "Nobody");
    for (int seat = 0; seat < program->players; seat++) {
        if (outcome->wins[seat]) {
            named++;
            printf("%s%s", named == 1 ? "" : named == winners ? " and " : ", ", seat_name(seat));
        }
    }
    printf(" %s.%s\n",
           outcome->tied ? "share the win"
           : winners > 1 ? "win"
                         : "wins",
           terminal_style(stdout, STYLE_PLAIN));
}

bool view_ending(View *view, Runner *runner, Game *game, const char *where) {
    const Program *program = game->program;
    Outcome outcome;
    bool over = game->status == GAME_OVER && game_outcome(runner, game, &outcome);
    printf("The game %s after %" PRIu32 " move%s.\n",
           over                          ? "is over"
           : game->status == GAME_FAILED ? "failed"
                                         : "is unfinished",
           game->moves, plural_s(game->moves));
    if (!over) {
        Diagnostics found = {.arena = view->arena};
        Diagnostic *finding = fault_report(&runner->fault, &found, where);
        if (game->status == GAME_UNFINISHED)
            finding->severity = SEVERITY_WARNING;
        fflush(stdout);
        diagnostics_flush(&found);
        return game->status == GAME_UNFINISHED;
    }
    if (program->variant->score.count)
        print_scores(view, program, &outcome);
    for (size_t i = 0; i < program->variant->measures.count; i++) {
        if (outcome.measured[i]) {
            buffer_printf(&view->text, "%" PRId64, outcome.measures[i]);
            print_row(view, program->variant->measures.items[i].name);
        }
    }
    if (program->players > 1 || program->variant->wins)
        print_winners(program, &outcome);
    return true;
}
