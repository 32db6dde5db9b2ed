#include "tools/play/narrator.h"

#include "core/engine/knowledge/knowledge.h"
#include "core/engine/outcome.h"
#include "core/engine/text.h"
#include "tools/play/wording.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>
#include <string.h>

enum { INDENT = 7, MAX_LINES_A_MOVE = 2000, MAX_OPEN_LINES = 32 };

/* Cards that went the same way, or were shown to the same players, one after another. */
typedef struct CardGroup {
    size_t from, to;
    uint32_t seats; /* 0 for cards that moved */
    size_t field, named, unnamed;
    Buffer names;
} CardGroup;

/* A move that is played but not yet told. */
typedef struct PendingMove {
    Move move;
    VECTOR(int64_t) words; /* the move's */
    Game *position;        /* before it, though the viewer learns its picks as they come to light */
} PendingMove;

struct Narrator {
    const Plan *plan;
    int viewer;
    Runner *runner;
    Game *game, *spare;
    Arena *arena;
    PendingMove answers[MAX_PLAYERS];
    size_t answer_count;
    Buffer lines;      /* not yet told, each ended by a zero byte */
    size_t line_count; /* also those past the limit */
    CardGroup batches[MAX_OPEN_LINES];
    size_t batch_count;
    Buffer text;
    Buffer *variables; /* as last told, for each variable and seat */
    int64_t scores[MAX_PLAYERS];
};

static void end_line(Narrator *narrator) {
    if (narrator->text.length && narrator->line_count++ < MAX_LINES_A_MOVE)
        buffer_append(&narrator->lines, buffer_text(&narrator->text), narrator->text.length + 1);
    buffer_clear(&narrator->text);
}

static void add_audience(Buffer *out, const Program *program, const CardGroup *batch) {
    const char *separator = "";
    buffer_add(out, "shown to ");
    if (batch->seats + 1 == 1u << program->players)
        buffer_add(out, "all");
    else
        for (int seat = 0; seat < program->players; seat++)
            if (batch->seats >> seat & 1) {
                buffer_printf(out, "%s%s", separator, seat_name(seat));
                separator = ", ";
            }
    if (batch->field != NOT_FOUND)
        buffer_printf(out, " (only %s)", program->variant->deck->fields.items[batch->field].name);
}

static void close_batches(Narrator *narrator) {
    const Program *program = narrator->plan->program;
    Buffer *text = &narrator->text;
    for (CardGroup *batch = narrator->batches; batch < narrator->batches + narrator->batch_count;
         batch++) {
        word_zone(text, &program->zones.items[batch->from]);
        buffer_add(text, batch->seats ? ", " : " -> ");
        if (batch->seats)
            add_audience(text, program, batch);
        else
            word_zone(text, &program->zones.items[batch->to]);
        buffer_printf(text, ": %s", buffer_text(&batch->names));
        if (batch->unnamed)
            buffer_printf(text, "%s%zu hidden card%s", batch->named ? " and " : "", batch->unnamed,
                          plural_s(batch->unnamed));
        end_line(narrator);
    }
    narrator->batch_count = 0;
}

/* Batches from one zone stay open together, so that dealing round the table takes a line a player.
 */
static CardGroup *batch_for(Narrator *narrator, CardGroup wanted) {
    CardGroup *batches = narrator->batches;
    if (batches->from != wanted.from || batches->seats != wanted.seats ||
        batches->field != wanted.field || narrator->batch_count == MAX_OPEN_LINES)
        close_batches(narrator);
    for (size_t i = 0; i < narrator->batch_count; i++)
        if (batches[i].to == wanted.to)
            return &batches[i];
    CardGroup *batch = &batches[narrator->batch_count++];
    wanted.names = batch->names;
    buffer_clear(&wanted.names);
    *batch = wanted;
    return batch;
}

/* A move reads better with the name of a card that it has brought to light. */
static void disclose(Narrator *narrator, const Game *game, Slot slot) {
    if (!viewer_knows(game, narrator->viewer, slot, NOT_FOUND))
        return;
    for (size_t i = 0; i < narrator->answer_count; i++) {
        Game *position = narrator->answers[i].position;
        if (position->chance.state == game->chance.state) /* a shuffle makes it another card */
            knowledge_revealed(position, slot, UINT32_MAX, NOT_FOUND);
    }
}

static void note_card(Narrator *narrator, const Game *game, Event event) {
    bool moved = event.kind == EVENT_MOVED;
    size_t place = game_places(game)[event.slot];
    CardGroup *batch = batch_for(narrator, (CardGroup){.from = moved ? event.zone : place,
                                                       .to = place,
                                                       .seats = moved ? 0 : event.seats,
                                                       .field = moved ? NOT_FOUND : event.field});
    if (word_card(&narrator->text, game, narrator->viewer, event.slot)) {
        if (!moved)
            word_details(&narrator->text, game, narrator->viewer, event.slot);
        buffer_printf(&batch->names, "%s%s", batch->named++ ? ITEM_BREAK : "",
                      buffer_text(&narrator->text));
    } else {
        batch->unnamed++;
    }
    buffer_clear(&narrator->text);
    disclose(narrator, game, event.slot);
}

static void on_event(void *context, const Game *game, Event event) {
    Narrator *narrator = context;
    if (narrator->line_count >= MAX_LINES_A_MOVE) {
        narrator->line_count++;
    } else if (event.kind == EVENT_MOVED || event.kind == EVENT_REVEALED) {
        note_card(narrator, game, event);
    } else {
        close_batches(narrator);
        buffer_add(&narrator->text, event.kind == EVENT_GATHERED ? "all cards -> " : "");
        word_zone(&narrator->text, &game->program->zones.items[event.zone]);
        buffer_add(&narrator->text, event.kind == EVENT_SHUFFLED ? " is shuffled" : "");
        end_line(narrator);
    }
}

static void on_say(void *context, const char *line) {
    Narrator *narrator = context;
    close_batches(narrator);
    buffer_printf(&narrator->text, "* %s", line);
    end_line(narrator);
}

Narrator *narrator_new(Arena *arena, const Plan *plan, int viewer) {
    const Program *program = plan->program;
    Narrator *narrator = ARENA_NEW(arena, Narrator);
    narrator->plan = plan;
    narrator->runner = runner_new(arena, program);
    narrator->runner->max_moves = plan->options.max_moves;
    narrator->runner->max_steps = plan->options.max_steps;
    narrator->viewer = narrator->runner->viewer = viewer;
    narrator->runner->say = on_say;
    narrator->runner->watch = on_event;
    narrator->runner->say_context = narrator->runner->watch_context = narrator;
    narrator->game = game_new(arena, program, true);
    narrator->spare = game_new(arena, program, true);
    for (int seat = 0; seat < program->players; seat++)
        narrator->answers[seat].position = game_new(arena, program, true);
    narrator->arena = narrator->text.arena = narrator->lines.arena = arena;
    for (size_t i = 0; i < MAX_OPEN_LINES; i++)
        narrator->batches[i].names.arena = arena;
    size_t variables = program->variant->state.count * MAX_PLAYERS;
    narrator->variables = ARENA_ARRAY(arena, Buffer, variables);
    for (size_t i = 0; i < variables; i++)
        narrator->variables[i].arena = arena;
    return narrator;
}

static void note_variables(Narrator *narrator) {
    const Program *program = narrator->plan->program;
    Buffer *text = &narrator->text;
    for (size_t i = 0; i < program->variant->state.count; i++) {
        const StateSpec *state = &program->variant->state.items[i];
        int owners = state->scope == STATE_PLAYER ? program->players : state->scope == STATE_GAME;
        for (int seat = 0; seat < owners; seat++) {
            Buffer *told = &narrator->variables[i * MAX_PLAYERS + (size_t)seat];
            const char *now = game_state_text(narrator->runner, narrator->game, i, (size_t)seat);
            if (strcmp(now, buffer_text(told)) == 0)
                continue;
            buffer_clear(told);
            buffer_add(told, now);
            buffer_add(text, text->length ? ITEM_BREAK : "");
            if (state->scope == STATE_PLAYER)
                buffer_printf(text, "%s's ", seat_name(seat));
            buffer_printf(text, "%s = %s", state->name, now);
        }
    }
}

static void note_scores(Narrator *narrator) {
    int64_t scores[MAX_PLAYERS];
    game_copy(narrator->spare, narrator->game);
    if (!game_scores(narrator->runner, narrator->spare, scores))
        return;
    for (int seat = 0; seat < narrator->plan->program->players; seat++) {
        if (scores[seat] != narrator->scores[seat])
            buffer_printf(&narrator->text, "%s%s %" PRId64 " (%+" PRId64 ")",
                          narrator->text.length ? ITEM_BREAK : "score: ", seat_name(seat),
                          scores[seat], scores[seat] - narrator->scores[seat]);
        narrator->scores[seat] = scores[seat];
    }
}

static void print_answer(Narrator *narrator, const PendingMove *answer) {
    const Game *position = answer->position;
    const char *name = seat_name(position->actor);
    printf("%*" PRIu32 ". %s%s:%s ", INDENT - 3, position->moves + 1,
           terminal_style(stdout, STYLE_BOLD), name, terminal_style(stdout, STYLE_PLAIN));
    game_copy(narrator->spare, position);
    if (!position->program->actions.items[move_action(position->program, answer->move)].choice) {
        const char *prompt = game_question_text(narrator->runner, narrator->spare);
        buffer_printf(&narrator->text, "%s: ", prompt ? prompt : "choose");
        game_copy(narrator->spare, position);
    }
    word_move(&narrator->text, narrator->runner, position, narrator->spare, answer->move);
    word_print(&narrator->text, INDENT + 1 + strlen(name));
}

static void print_line(Narrator *narrator) {
    printf("%*s", INDENT, "");
    word_print(&narrator->text, INDENT + 2);
}

static void tell(Narrator *narrator, bool aloud) {
    Status status = narrator->game->status;
    close_batches(narrator);
    if (narrator->viewer == VIEW_EVERYTHING && (status == GAME_ASKING || status == GAME_OVER)) {
        note_variables(narrator);
        end_line(narrator);
        note_scores(narrator);
        end_line(narrator);
    }
    for (size_t i = 0; aloud && i < narrator->answer_count; i++)
        print_answer(narrator, &narrator->answers[i]);
    for (size_t at = 0; aloud && at < narrator->lines.length;
         at += strlen(narrator->lines.chars + at) + 1) {
        buffer_add(&narrator->text, narrator->lines.chars + at);
        print_line(narrator);
    }
    if (aloud && narrator->line_count > MAX_LINES_A_MOVE) {
        buffer_printf(&narrator->text, "and %zu more events",
                      narrator->line_count - MAX_LINES_A_MOVE);
        print_line(narrator);
    }
    buffer_clear(&narrator->lines);
    narrator->answer_count = narrator->line_count = 0;
}

void narrate_start(Narrator *narrator, uint64_t number, bool aloud) {

    memset(narrator->scores, 0, sizeof narrator->scores);
    narrator->answer_count = 0;
    game_start(narrator->game, narrator->plan->options.seed, number);
    note_variables(narrator);
    buffer_clear(&narrator->text); /* how they start is no news */
    game_run(narrator->runner, narrator->game);
    tell(narrator, aloud);
}

void narrate_move(Narrator *narrator, Move move, bool aloud) {
    PendingMove *answer = &narrator->answers[narrator->answer_count++];
    answer->words.count = 0;
    for (size_t i = 0; i < move.size; i++)
        VECTOR_PUSH(narrator->arena, answer->words, move.words[i]);
    answer->move = (Move){move.branch, move.size, answer->words.items};
    game_copy(answer->position, narrator->game);
    bool secret = game_awaits_others(narrator->game);
    if (game_play(narrator->runner, narrator->game, move) != GAME_ASKING || !secret)
        tell(narrator, aloud);
}
