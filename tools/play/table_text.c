#include "tools/play/table_text.h"

#include "core/session/wording.h"
#include "tools/play/lines.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/diagnostic_text.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { LABEL_WIDTH = 16, GRID_INDENT = 4 };

/* Prints the text beside a label, and empties it. */
static void print_row(Buffer *text, const char *label) {
    const char *safe = terminal_safe(text->arena, label);
    size_t width = terminal_width(safe), gap = width < LABEL_WIDTH ? LABEL_WIDTH - width : 1;
    printf("  %s%s%s%*s", terminal_style(stdout, STYLE_CYAN), safe,
           terminal_style(stdout, STYLE_PLAIN), (int)gap, "");
    print_items(text, 2 + width + gap);
}

/* The card, and those of its variables that have changed. */
static void add_card(Buffer *text, const View *view, const SeenCard *seen) {
    const Program *program = view->observation->program;
    if (!word_card(text, program, seen))
        buffer_add(text, "[?]");
    size_t told = 0;
    for (size_t i = 0; i < program->variant->state.count; i++) {
        const StateSpec *state = &program->variant->state.items[i];
        if (state->scope != STATE_CARD || !view_state_changed(view, i, seen->slot))
            continue;
        const char *value = view_state(view, i, seen->slot);
        buffer_printf(text, "%s%s", told++ ? ", " : " (", state->name);
        if (strcmp(value, "true") != 0)
            buffer_printf(text, " %s", value);
    }
    buffer_add(text, told ? ")" : "");
}

/* Moves name a hidden card by its place. */
static void add_placed_card(Buffer *text, const View *view, const Zone *zone, const SeenCard *seen,
                            size_t place) {
    if (!zone->spec->stack && !seen->card)
        buffer_printf(text, "%zu ", place + 1);
    add_card(text, view, seen);
}

static bool knows_any(Buffer *text, const Program *program, const SeenCard *cards, size_t count) {
    bool any = false;
    for (size_t i = 0; i < count && !any; i++)
        any = word_card(text, program, &cards[i]);
    buffer_clear(text);
    return any;
}

/* The key of the cards' deck, if they are all of one and nothing else is known of them; or NULL. */
static const char *only_deck_known(Buffer *text, const Program *program, const SeenCard *cards,
                                   size_t count) {
    const Deck *deck = program->variant->deck;
    size_t field = deck_find_field(deck, "deck");
    Datum value;
    if (field == NOT_FOUND || !deck->fields.items[field].built_in ||
        !seen_field(program, cards, field, &value))
        return NULL;
    const char *key = datum_show(text->arena, value);
    for (size_t i = 0; key && i < count; i++) {
        if (cards[i].card || !word_fields(text, program, &cards[i]) ||
            strcmp(buffer_text(text), key) != 0)
            key = NULL;
        buffer_clear(text);
    }
    return key;
}

static gint in_deck_order(gconstpointer left, gconstpointer right, gpointer unused) {
    const SeenCard *a = left, *b = right;
    (void)unused;
    return (a->card > b->card) - (a->card < b->card);
}

/* Cards lie in rows from the top left, in the zone's order. */
static void print_grid(Buffer *text, const View *view, const SeenZone *zone, size_t first) {
    Columns grid = {.arena = text->arena, .indent = GRID_INDENT};
    for (size_t i = 0; i < zone->count; i++) {
        if (i % (size_t)zone->zone->spec->columns == 0)
            columns_row(&grid);
        if (i < first) {
            buffer_add(text, "[?]");
        } else {
            add_placed_card(text, view, zone->zone, &zone->cards[i], i);
        }
        columns_cell(&grid, "%s", buffer_text(text));
        buffer_clear(text);
    }
    buffer_printf(text, "%zu card%s", zone->count, plural_s(zone->count));
    print_row(text, zone->zone->name);
    columns_print(&grid, stdout);
}

static void print_zone(Buffer *text, const View *view, const SeenZone *zone, bool sorted) {
    const Observation *observation = view->observation;
    size_t count = zone->count, first = observation->viewer == VIEW_EVERYTHING ? 0 : zone->covered;
    if (count && zone->zone->spec->columns) {
        print_grid(text, view, zone, first);
        return;
    }
    SeenCard *cards = arena_copy(text->arena, zone->cards, count * sizeof *cards);
    if (sorted && zone_is_hand(zone->zone) && zone->zone->owner == observation->viewer)
        g_qsort_with_data(cards, (gint)count, sizeof *cards, in_deck_order, NULL);

    const char *deck = count ? only_deck_known(text, observation->program, cards, count) : NULL;
    if (!count) {
        buffer_add(text, "-");
    } else if (deck) {
        buffer_printf(text, "%zu hidden card%s [%s]", count, plural_s(count), deck);
    } else if (!knows_any(text, observation->program, cards + first, count - first)) {
        buffer_printf(text, "%zu hidden card%s", count, plural_s(count));
    } else {
        if (first)
            buffer_printf(text, "%zu cards, on top ", count);
        for (size_t i = first; i < count; i++) {
            add_placed_card(text, view, zone->zone, &cards[i], i);
            buffer_add(text, i + 1 < count ? ITEM_BREAK : "");
        }
    }
    print_row(text, zone->zone->name);
}

/* The zones and variables of one seat, or with NOBODY those of the game. */
static void print_belongings(Buffer *text, const View *view, int owner, bool sorted) {
    const Program *program = view->observation->program;
    for (size_t zone = 0; zone < program->zones.count; zone++)
        if (program->zones.items[zone].owner == owner && zone != program->nowhere)
            print_zone(text, view, &view->observation->zones[zone], sorted);
    for (size_t i = 0; i < program->variant->state.count; i++) {
        const StateSpec *state = &program->variant->state.items[i];
        if (state->scope != (owner == NOBODY ? STATE_GAME : STATE_PLAYER))
            continue;
        buffer_add(text, view_state(view, i, owner == NOBODY ? 0 : (size_t)owner));
        print_row(text, state->name);
    }
}

void print_table(const Session *session, const View *view, bool sorted) {
    const Program *program = view->observation->program;
    Buffer text = {.arena = arena_new()};
    int teams = program->variant->teams;
    putchar('\n');
    print_belongings(&text, view, NOBODY, sorted);
    for (int seat = 0; seat < program->players; seat++) {
        printf("%s%s%s ", terminal_style(stdout, STYLE_BOLD), seat_name(seat),
               terminal_style(stdout, STYLE_PLAIN));
        buffer_printf(&text, "(%s)",
                      seat == view->observation->viewer ? "you" : session_player(session, seat));
        if (session_faction(session, seat))
            buffer_printf(&text, ", faction %s", session_faction(session, seat));
        if (teams)
            buffer_printf(&text, ", team %d", seat % teams + 1);
        if (view->scores_known >> seat & 1)
            buffer_printf(&text, ", score %" PRId64, view->scores[seat]);
        print_items(&text, 0);
        print_belongings(&text, view, seat, sorted);
    }
    putchar('\n');
    arena_free(text.arena);
}

void print_visible_cards(const View *view) {
    const Program *program = view->observation->program;
    Buffer text = {.arena = arena_new()};
    Names listed = {.arena = text.arena};
    for (size_t i = 0; i < program->zones.count && i != program->nowhere; i++) {
        const SeenZone *zone = &view->observation->zones[i];
        for (const SeenCard *seen = zone->cards + zone->covered; seen < zone->cards + zone->count;
             seen++) {
            if (!seen->card || !names_add_new(&listed, seen->card->id))
                continue;
            if (!word_fields(&text, program, seen))
                buffer_add(&text, "-");
            print_row(&text, deck_card_name(program->variant->deck, seen->card));
        }
    }
    if (!listed.texts.count)
        puts("You can see no card's face.");
    arena_free(text.arena);
}

static void print_scores(Arena *arena, const Session *session, const Outcome *outcome) {
    const Program *program = session_options(session)->program;
    const NamedList *parts = &program->variant->score;
    size_t shown_parts = parts->count > 1 ? parts->count : 0;
    char alignments[MAX_SCORE_PARTS + 4] = "ll";
    memset(alignments + 2, 'r', shown_parts + 1);
    Columns table = {.arena = arena, .alignments = alignments, .headed = true, .indent = 2};
    columns_row(&table);
    columns_cell(&table, "seat");
    columns_cell(&table, "played by");
    for (size_t part = 0; part < shown_parts; part++)
        columns_cell(&table, "%s", parts->items[part].name);
    columns_cell(&table, "score");
    for (int seat = 0; seat < program->players; seat++) {
        columns_row(&table);
        columns_cell(&table, "%s", seat_name(seat));
        columns_cell(&table, "%s", session_player(session, seat));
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

static void print_measures(Arena *arena, const Program *program, const Outcome *outcome,
                           uint64_t shown) {
    Buffer text = {.arena = arena};
    for (size_t i = 0; i < program->variant->measures.count; i++) {
        if (!outcome->measured[i] || !(shown >> i & 1))
            continue;
        if (program->yes_or_no_measures >> i & 1)
            buffer_add(&text, outcome->measures[i] ? "true" : "false");
        else
            buffer_printf(&text, "%" PRId64, outcome->measures[i]);
        print_row(&text, program->variant->measures.items[i].name);
    }
}

static void print_outcome(Arena *arena, const Session *session, const Outcome *outcome,
                          uint64_t measures) {
    const Program *program = session_options(session)->program;
    if (program->variant->score.count)
        print_scores(arena, session, outcome);
    print_measures(arena, program, outcome, measures);
    if (program->players > 1 || program->variant->wins)
        print_winners(program, outcome);
}

bool print_ending(Session *session, uint64_t measures, const char *where) {
    Outcome outcome;
    bool over = session_outcome(session, &outcome), failed = session_status(session) == GAME_FAILED;
    uint32_t moves = session_moves_played(session);
    printf("The game %s after %" PRIu32 " move%s.\n",
           over     ? "is over"
           : failed ? "failed"
                    : "is unfinished",
           moves, plural_s(moves));
    Diagnostics found = {.arena = arena_new()};
    if (over) {
        print_outcome(found.arena, session, &outcome, measures);
    } else {
        fault_report(session_fault(session), &found, where)->severity =
            failed ? SEVERITY_ERROR : SEVERITY_WARNING;
        fflush(stdout);
        diagnostics_flush(&found);
    }
    arena_free(found.arena);
    return !failed;
}
