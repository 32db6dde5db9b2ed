#include "core/feed/question.h"

#include "core/engine/move_parts.h"
#include "core/feed/forecast.h"
#include "core/feed/labels.h"
#include "core/feed/rewording.h"
#include "core/session/wording.h"

/* Among more moves than this, trying each would be felt. */
enum { MOST_FORECASTS = 400 };

struct QuestionWriter {
    Arena *arena;
    const CardTracker *tracker;
    Runner *runner;
    Game *spare;
    MoveList *moves;        /* made when first needed */
    Forecaster *forecaster; /* likewise */
    Buffer text;
};

QuestionWriter *question_writer_new(Arena *arena, const Program *program, Limits limits,
                                    const CardTracker *tracker) {
    QuestionWriter *writer = ARENA_NEW(arena, QuestionWriter);
    *writer = (QuestionWriter){arena, tracker, runner_new(arena, program),
                               game_new(arena, program, true), .text.arena = arena};
    writer->runner->limits = limits;
    return writer;
}

static MoveParts parts_of(QuestionWriter *writer, Arena *arena, const Game *game, int viewer,
                          Move move) {
    MoveParts parts;
    if (!game_move_parts(arena, writer->runner, writer->spare, viewer, move, &parts))
        game_copy(writer->spare, game);
    return parts;
}

static void write_keys(const QuestionWriter *writer, const char *member, const Slots *slots,
                       JsonWriter *out) {
    json_open(out, member, '[');
    VECTOR_EACH (slot, *slots)
        json_put_number(out, NULL, tracker_key(writer->tracker, *slot));
    json_close(out, ']');
}

static void write_pick(const QuestionWriter *writer, const PickedValue *pick, JsonWriter *out) {
    json_open(out, NULL, '{');
    if (pick->kind == PICKED_CARD) {
        json_put_number(out, "card", tracker_key(writer->tracker, (Slot)pick->number));
    } else if (pick->kind == PICKED_CARDS) {
        write_keys(writer, "cards", &pick->cards, out);
    } else if (pick->kind == PICKED_PLAIN) {
        json_put_text(out, "value", pick->value);
        json_put_text(out, "text", pick->text);
    } else {
        json_put_number(out, pick->kind == PICKED_SEAT ? "seat" : "zone", (int64_t)pick->number);
    }
    json_close(out, '}');
}

static void write_forecast(QuestionWriter *writer, Move move, JsonWriter *out) {
    Slot slot;
    ZonePlace place;
    if (!move.size) {
        size_t source = forecast_source(writer->forecaster, move);
        if (source != NOT_FOUND)
            json_put_number(out, "from", (int64_t)source);
    } else if (move_cards(writer->spare->program, move, &slot, 1) &&
               forecast_destination(writer->forecaster, move, slot, &place)) {
        json_open(out, "to", '{');
        json_put_number(out, "zone", (int64_t)place.zone);
        json_put_number(out, "at", (int64_t)place.at);
        json_close(out, '}');
    }
}

/* Writes the text that has been worded, and empties it. */
static void write_text(QuestionWriter *writer, Arena *arena, const GameSetup *setup,
                       JsonWriter *out) {
    json_put_text(
        out, "text",
        text_reworded(arena, writer->spare->program->variant, setup, buffer_text(&writer->text)));
    buffer_clear(&writer->text);
}

static void write_move(QuestionWriter *writer, const Game *game, const GameSetup *setup, Move move,
                       JsonWriter *out) {
    const Program *program = game->program;
    Arena *arena = arena_new_small();
    json_open(out, NULL, '{');
    word_move(&writer->text, writer->runner, game, writer->spare, game->actor, move);
    write_text(writer, arena, setup, out);
    json_put_text(out, "action", program->actions.items[move_action(program, move)].name);
    MoveParts parts = parts_of(writer, arena, game, game->actor, move);
    json_open(out, "picks", '[');
    VECTOR_EACH (pick, parts.picks)
        write_pick(writer, pick, out);
    json_close(out, ']');
    if (parts.named.count)
        write_keys(writer, "mentions", &parts.named, out);
    if (writer->moves->count <= MOST_FORECASTS)
        write_forecast(writer, move, out);
    json_close(out, '}');
    arena_free(arena);
}

void question_write(QuestionWriter *writer, const Game *game, const GameSetup *setup,
                    JsonWriter *out) {
    const Program *program = game->program;
    if (!writer->moves) {
        writer->moves = move_list_new(writer->arena);
        writer->forecaster = forecaster_new(writer->arena, program);
    }
    game_copy(writer->spare, game);
    if (!game_list_moves(writer->runner, writer->spare, writer->moves)) {
        json_put_text(out, "question", NULL);
        return;
    }
    forecaster_observe(writer->forecaster, game);
    Arena *arena = arena_new_small();
    json_open(out, "question", '{');
    word_question(&writer->text, writer->runner, game, writer->spare, game->actor);
    if (program->actions.items[move_action(program, writer->moves->items[0])].choice) {
        const char *label = label_of_name(arena, program->variant, buffer_text(&writer->text));
        buffer_clear(&writer->text);
        buffer_add(&writer->text, label);
    }
    write_text(writer, arena, setup, out);
    json_open(out, "moves", '[');
    for (size_t i = 0; i < writer->moves->count; i++)
        write_move(writer, game, setup, writer->moves->items[i], out);
    json_close(out, ']');
    json_close(out, '}');
    arena_free(arena);
}

void question_write_told_picks(QuestionWriter *writer, const Game *game, int viewer, Move move,
                               JsonWriter *out) {
    Arena *arena = arena_new_small();
    game_copy(writer->spare, game);
    MoveParts parts = parts_of(writer, arena, game, viewer, move);
    json_open(out, NULL, '[');
    VECTOR_EACH (pick, parts.picks) {
        bool told = pick->in_text;
        if (pick->kind == PICKED_CARD)
            told &= !tracker_conceals(writer->tracker, game_places(game)[pick->number]);
        VECTOR_EACH (slot, pick->cards)
            told &= !tracker_conceals(writer->tracker, game_places(game)[*slot]);
        if (told)
            write_pick(writer, pick, out);
    }
    json_close(out, ']');
    arena_free(arena);
}
