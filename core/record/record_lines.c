#include "core/record/record_lines.h"

static void begin_line(JsonWriter *out, const char *kind) {
    json_clear(out);
    json_open(out, NULL, '{');
    json_put_text(out, "kind", kind);
}

/* People read records too, so players and moves count from 1, as at the terminal. */
static void begin_line_by(JsonWriter *out, const char *kind, int seat) {
    begin_line(out, kind);
    json_put_number(out, "player", seat + 1);
}

static void end_line(JsonWriter *out) {
    json_close(out, '}');
    buffer_add(&out->text, "\n");
}

void record_write_start(JsonWriter *out, const Record *record) {
    const GameSetup *setup = &record->setup;
    begin_line(out, RECORD_KIND);
    json_put_number(out, "format", RECORD_FORMAT);
    json_put_text(out, "variant", record->variant);
    json_put_text(out, "source", record->source);
    json_put_text(out, "fingerprint", record->fingerprint);
    json_put_number(out, "started", record->started);
    setup_write(out, setup);
    if (record->factions[0]) {
        json_open(out, "seated", '[');
        for (int seat = 0; seat < setup->players; seat++)
            json_put_text(out, NULL, record->factions[seat]);
        json_close(out, ']');
    }
    json_put_digits(out, "seed", setup->seed);
    json_put_number(out, "game", (int64_t)setup->number);
    json_put_number(out, "max_moves", setup->limits.max_moves);
    json_put_number(out, "max_steps", setup->limits.max_steps);
    end_line(out);
}

void record_write_move(JsonWriter *out, const RecordedMove *move) {
    begin_line_by(out, "move", move->seat);
    json_put_number(out, "move", (int64_t)move->index + 1);
    json_put_number(out, "ms", move->milliseconds);
    json_put_text(out, "text", move->text);
    if (move->has_stream)
        json_put_digits(out, "stream", move->stream.state);
    end_line(out);
}

void record_write_undo(JsonWriter *out, int seat, size_t kept, int64_t milliseconds) {
    begin_line_by(out, "undo", seat);
    json_put_number(out, "kept", (int64_t)kept);
    json_put_number(out, "ms", milliseconds);
    end_line(out);
}

void record_write_hint(JsonWriter *out, int seat) {
    begin_line_by(out, "hint", seat);
    end_line(out);
}

void record_write_name(JsonWriter *out, int seat, const char *name) {
    begin_line_by(out, "name", seat);
    json_put_text(out, "text", name);
    end_line(out);
}

void record_write_note(JsonWriter *out, int seat, const char *text) {
    begin_line_by(out, "note", seat);
    json_put_text(out, "text", text);
    end_line(out);
}

void record_write_rating(JsonWriter *out, int seat, int rating) {
    begin_line_by(out, "rating", seat);
    json_put_number(out, "rating", rating);
    end_line(out);
}

void record_write_end(JsonWriter *out, const Record *record) {
    begin_line(out, "end");
    json_put_text(out, "status", record_status_name(record->status));
    json_open(out, "scores", '[');
    for (int seat = 0; seat < record->setup.players; seat++)
        json_put_number(out, NULL, record->scores[seat]);
    json_close(out, ']');
    json_put_bits(out, "winners", record->winners, 1);
    if (record->shared_by > 1)
        json_put_number(out, "shared_by", record->shared_by);
    end_line(out);
}
