/* Writes the `update` message: the position as one viewer knows it, and the people around it. */
#include "core/feed/labels.h"
#include "core/table/table_state.h"

#include <inttypes.h>

static bool is_present(const Table *table, int seat, int viewer) {
    for (int screen = 0; table->mode == TABLE_SERVED && screen < table_screens(table); screen++)
        if (table_seat_of(table, screen) == seat && seat != viewer)
            return table->present >> screen & 1;
    return true;
}

static void write_seat(Table *table, const View *view, int seat) {
    JsonWriter *out = &table->out;
    const Variant *variant = table->game->edition.variant;
    const GameSetup *setup = &table->game->record.setup;
    const char *name = setup->seats[seat].name;
    json_open(out, NULL, '{');
    json_put_text(out, "name", name ? name : label_of_seat(table->scratch, variant, seat));
    json_put_text(out, "bot", setup->seats[seat].bot);
    json_put_bool(out, "present", is_present(table, seat, view->observation->viewer));
    json_put_text(out, "faction", session_faction(table->game->session, seat));
    json_put_index(out, "team", variant->teams ? seat % variant->teams : -1);
    json_put_datum(out, "score",
                   view->scores_known >> seat & 1 ? datum_number(view->scores[seat]) : (Datum){0});
    json_open(out, "state", '[');
    badges_write(out, table->scratch, view, setup, STATE_PLAYER, (size_t)seat);
    json_close(out, ']');
    json_close(out, '}');
}

static void write_proposal(JsonWriter *out, const Proposal *proposal) {
    if (!proposal->awaited) {
        json_put_text(out, "proposal", NULL);
        return;
    }
    json_open(out, "proposal", '{');
    json_put_number(out, "id", proposal->id);
    json_put_text(out, "kind", proposal->game ? "new" : "undo");
    json_put_number(out, "seat", proposal->seat);
    json_put_bits(out, "awaited", proposal->awaited, 0);
    json_close(out, '}');
}

/* Of one part, or with NOT_FOUND of all. */
static void write_scores(JsonWriter *out, const Outcome *outcome, int players, size_t part) {
    json_open(out, "scores", '[');
    for (int seat = 0; seat < players; seat++)
        json_put_number(out, NULL,
                        part == NOT_FOUND ? outcome->scores[seat] : outcome->parts[seat][part]);
    json_close(out, ']');
}

static void write_parts(Table *table, const Program *program, const Outcome *outcome) {
    JsonWriter *out = &table->out;
    const NamedList *parts = &program->variant->score;
    for (size_t part = 0; parts->count > 1 && part < parts->count; part++) {
        json_open(out, NULL, '{');
        json_put_text(out, "label",
                      label_of_name(table->scratch, program->variant, parts->items[part].name));
        write_scores(out, outcome, program->players, part);
        json_close(out, '}');
    }
}

static void write_measures(Table *table, const View *view, const Outcome *outcome) {
    const Program *program = view->observation->program;
    const NamedList *measures = &program->variant->measures;
    for (size_t i = 0; i < measures->count; i++) {
        int64_t value = outcome->measures[i];
        if (outcome->measured[i] && view->measures_known >> i & 1)
            badge_write(&table->out,
                        label_of_name(table->scratch, program->variant, measures->items[i].name),
                        datum_show(table->scratch, program->yes_or_no_measures >> i & 1
                                                       ? datum_bool(value)
                                                       : datum_number(value)));
    }
}

static const char *fault_text(Arena *arena, const Fault *fault) {
    const Source *source = fault->span.source;
    return source ? arena_printf(arena, "%s (line %" PRIu32 ")", fault->message,
                                 source_position(source, fault->span.start).line)
                  : fault->message;
}

static void write_result(Table *table, const View *view) {
    JsonWriter *out = &table->out;
    Session *session = table->game->session;
    const Program *program = session_options(session)->program;
    Outcome outcome = {0};
    bool over = session_outcome(session, &outcome);
    uint32_t winners = 0;
    for (int seat = 0; over && seat < program->players; seat++)
        winners |= (uint32_t)(outcome.wins[seat] > 0) << seat;
    json_open(out, "result", '{');
    json_put_text(out, "status", record_status_name(session_status(session)));
    json_put_text(out, "fault", over ? NULL : fault_text(table->scratch, session_fault(session)));
    if (over && program->variant->score.count)
        write_scores(out, &outcome, program->players, NOT_FOUND);
    else
        json_put_text(out, "scores", NULL);
    json_open(out, "parts", '[');
    if (over)
        write_parts(table, program, &outcome);
    json_close(out, ']');
    json_put_bits(out, "winners", winners, 0);
    json_put_bool(out, "tied", over && outcome.tied);
    json_open(out, "measures", '[');
    if (over)
        write_measures(table, view, &outcome);
    json_close(out, ']');
    json_put_digits(out, "seed", session_options(session)->seed);
    json_close(out, '}');
}

static void write_notes(Table *table, int viewer) {
    JsonWriter *out = &table->out;
    json_open(out, "notes", '[');
    VECTOR_EACH (note, table->game->record.notes) {
        if (table->mode != TABLE_REPLAY && note->seat != viewer)
            continue;
        json_open(out, NULL, '{');
        json_put_number(out, "seat", note->seat);
        json_put_number(out, "after", (int64_t)note->after);
        json_put_text(out, "text", note->text);
        json_close(out, '}');
    }
    json_close(out, ']');
}

void update_write(Table *table, int viewer) {
    JsonWriter *out = &table->out;
    TableGame *game = table->game;
    const GameSetup *setup = &game->record.setup;
    bool replays = table->mode == TABLE_REPLAY;
    size_t length = session_history_length(game->session);
    size_t played = replays ? table->replayed : length;
    bool ended = played == length && session_status(game->session) != GAME_ASKING;
    Feed *feed = table_game_feed(game, viewer);
    feed_seek(feed, played);

    json_clear(out);
    json_open(out, NULL, '{');
    json_put_text(out, "type", "update");
    json_put_number(out, "position", table->position);
    json_put_index(out, "viewer", viewer);
    json_put_number(out, "played", (int64_t)played);
    const View *view = feed_write(feed, setup, table_asks(table, viewer), out);
    json_put_index(out, "actor", ended ? NOBODY : view->observation->actor);
    json_open(out, "seats", '[');
    for (int seat = 0; seat < setup->players; seat++)
        write_seat(table, view, seat);
    json_close(out, ']');
    json_put_bool(out, "canUndo", table_undoer(table, viewer) != NOBODY);
    write_proposal(out, &table->proposal);
    json_put_index(out, "handOver", table->next_holder);
    if (ended)
        write_result(table, view);
    else
        json_put_text(out, "result", NULL);
    json_put_number(out, "rating", viewer == VIEW_EVERYTHING ? 0 : game->record.ratings[viewer]);
    write_notes(table, viewer);
    json_put_index(out, "length", replays ? (int64_t)length : -1);
    json_close(out, '}');
}
