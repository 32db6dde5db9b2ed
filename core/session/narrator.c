#include "core/session/narrator.h"

#include "core/engine/outcome.h"
#include "core/session/wording.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_LINES_A_MOVE = 2000, MAX_OPEN_LINES = 32 };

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
    MoveWords words; /* the move's */
    Game *position;  /* before it, though the viewer learns its picks as they come to light */
} PendingMove;

struct Narrator {
    const Program *program;
    int viewer;
    Observer *observer;
    Runner *runner;
    Hooks listener;
    Game *game, *spare;
    Arena *arena;
    PendingMove pending_moves[MAX_PLAYERS];
    size_t pending_count;
    Buffer lines;      /* not yet told, each ended by a zero byte */
    size_t line_count; /* also those past the limit */
    CardGroup groups[MAX_OPEN_LINES];
    size_t group_count;
    Buffer text;
    Buffer *variables; /* as last told, for each variable and seat */
    int64_t scores[MAX_PLAYERS];

    Log log;
    Buffer log_texts; /* its texts, each ended by a zero byte */
};

static void end_line(Narrator *narrator) {
    if (narrator->text.length && narrator->line_count++ < MAX_LINES_A_MOVE)
        buffer_append(&narrator->lines, buffer_text(&narrator->text), narrator->text.length + 1);
    buffer_clear(&narrator->text);
}

static void add_audience(Buffer *out, const Program *program, const CardGroup *group) {
    const char *separator = "";
    buffer_add(out, "shown to ");
    if (group->seats + 1 == 1u << program->players)
        buffer_add(out, "all");
    else
        for (int seat = 0; seat < program->players; seat++)
            if (group->seats >> seat & 1) {
                buffer_printf(out, "%s%s", separator, seat_name(seat));
                separator = ", ";
            }
    if (group->field != NOT_FOUND)
        buffer_printf(out, " (only %s)", program->variant->deck->fields.items[group->field].name);
}

static void close_groups(Narrator *narrator) {
    const Program *program = narrator->program;
    Buffer *text = &narrator->text;
    for (CardGroup *group = narrator->groups; group < narrator->groups + narrator->group_count;
         group++) {
        if (group->from == program->nowhere)
            buffer_add(text, "created");
        else
            word_zone(text, &program->zones.items[group->from]);
        buffer_add(text, group->seats ? ", " : " -> ");
        if (group->seats)
            add_audience(text, program, group);
        else if (group->to == program->nowhere)
            buffer_add(text, "destroyed");
        else
            word_zone(text, &program->zones.items[group->to]);
        buffer_printf(text, ": %s", buffer_text(&group->names));
        if (group->unnamed)
            buffer_printf(text, "%s%zu hidden card%s", group->named ? " and " : "", group->unnamed,
                          group->unnamed == 1 ? "" : "s");
        end_line(narrator);
    }
    narrator->group_count = 0;
}

/* Groups from one zone stay open together, so that dealing round the table takes a line a player.
 */
static CardGroup *group_for(Narrator *narrator, CardGroup wanted) {
    CardGroup *groups = narrator->groups;
    if (groups->from != wanted.from || groups->seats != wanted.seats ||
        groups->field != wanted.field || narrator->group_count == MAX_OPEN_LINES)
        close_groups(narrator);
    for (size_t i = 0; i < narrator->group_count; i++)
        if (groups[i].to == wanted.to)
            return &groups[i];
    CardGroup *group = &groups[narrator->group_count++];
    wanted.names = group->names;
    buffer_clear(&wanted.names);
    *group = wanted;
    return group;
}

/* A move reads better with the name of a card that it has brought to light. */
static void disclose(Narrator *narrator, const Game *game, Slot slot) {
    for (size_t i = 0; i < narrator->pending_count; i++) {
        Game *position = narrator->pending_moves[i].position;
        if (position->chance.state == game->chance.state) /* a shuffle makes it another card */
            game_reveal(position, slot);
    }
}

/* And it must not name a card that was known in a hand, if the viewer cannot tell that it left. */
static void conceal(Narrator *narrator, Slot slot, size_t from) {
    for (size_t i = 0; i < narrator->pending_count; i++) {
        Game *position = narrator->pending_moves[i].position;
        if (game_places(position)[slot] == from &&
            zone_is_hand(&narrator->program->zones.items[from]))
            game_conceal(position, narrator->viewer, slot);
    }
}

static void note_card(Narrator *narrator, const Game *game, Event event) {
    bool moved = event.kind == EVENT_MOVED;
    size_t place = game_places(game)[event.slot];
    CardGroup *group = group_for(narrator, (CardGroup){.from = moved ? event.zone : place,
                                                       .to = place,
                                                       .seats = moved ? 0 : event.seats,
                                                       .field = moved ? NOT_FOUND : event.field});
    SeenCard seen = observe_card(narrator->observer, game, narrator->viewer, event.slot);
    if (word_card(&narrator->text, game->program, &seen)) {
        if (!moved)
            word_details(&narrator->text, game->program, &seen);
        buffer_printf(&group->names, "%s%s", group->named++ ? ITEM_BREAK : "",
                      buffer_text(&narrator->text));
    } else {
        group->unnamed++;
    }
    buffer_clear(&narrator->text);
    if (seen.card)
        disclose(narrator, game, event.slot);
    else if (moved)
        conceal(narrator, event.slot, event.zone);
}

static void on_event(void *context, const Game *game, Event event) {
    Narrator *narrator = context;
    if (narrator->listener.event)
        narrator->listener.event(narrator->listener.context, game, event);
    if (narrator->line_count >= MAX_LINES_A_MOVE) {
        narrator->line_count++;
    } else if (event.kind == EVENT_MOVED || event.kind == EVENT_REVEALED) {
        note_card(narrator, game, event);
    } else {
        close_groups(narrator);
        buffer_add(&narrator->text, event.kind == EVENT_GATHERED ? "all cards -> " : "");
        if (event.zone == NOT_FOUND)
            buffer_add(&narrator->text, "where they began");
        else
            word_zone(&narrator->text, &game->program->zones.items[event.zone]);
        buffer_add(&narrator->text, event.kind == EVENT_SHUFFLED ? " is shuffled" : "");
        end_line(narrator);
    }
}

static void on_say(void *context, const char *line) {
    Narrator *narrator = context;
    if (narrator->listener.say)
        narrator->listener.say(narrator->listener.context, line);
    close_groups(narrator);
    buffer_printf(&narrator->text, "* %s", line);
    end_line(narrator);
}

Narrator *narrator_new(Arena *arena, const Program *program, Limits limits, int viewer) {
    Narrator *narrator = ARENA_NEW(arena, Narrator);
    narrator->program = program;
    narrator->viewer = viewer;
    narrator->observer = observer_new(arena, program);
    narrator->runner = runner_new(arena, program);
    narrator->runner->limits = limits;
    narrator->runner->hooks =
        (Hooks){.context = narrator, .say = on_say, .viewer = viewer, .event = on_event};
    narrator->game = game_new(arena, program, true);
    narrator->spare = game_new(arena, program, true);
    for (int seat = 0; seat < program->players; seat++)
        narrator->pending_moves[seat].position = game_new(arena, program, true);
    narrator->arena = narrator->text.arena = narrator->lines.arena = narrator->log_texts.arena =
        arena;
    for (size_t i = 0; i < MAX_OPEN_LINES; i++)
        narrator->groups[i].names.arena = arena;
    size_t variables = program->variant->state.count * MAX_PLAYERS;
    narrator->variables = ARENA_ARRAY(arena, Buffer, variables);
    for (size_t i = 0; i < variables; i++)
        narrator->variables[i].arena = arena;
    return narrator;
}

void narrator_relay(Narrator *narrator, Hooks listener) {
    narrator->listener = listener;
}

Game *narrator_game(const Narrator *narrator) {
    return narrator->game;
}

static void note_variables(Narrator *narrator) {
    const Program *program = narrator->program;
    Buffer *text = &narrator->text;
    for (size_t i = 0; i < program->variant->state.count; i++) {
        const StateSpec *state = &program->variant->state.items[i];
        int owners = state->scope == STATE_PLAYER ? program->players : state->scope == STATE_GAME;
        for (int seat = 0; seat < owners; seat++) {
            Buffer *told = &narrator->variables[i * MAX_PLAYERS + (size_t)seat];
            const char *now = game_state_text(narrator->runner, narrator->game, narrator->viewer, i,
                                              (size_t)seat);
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
    for (int seat = 0; seat < narrator->program->players; seat++) {
        if (scores[seat] != narrator->scores[seat])
            buffer_printf(&narrator->text, "%s%s %" PRId64 " (%+" PRId64 ")",
                          narrator->text.length ? ITEM_BREAK : "score: ", seat_name(seat),
                          scores[seat], scores[seat] - narrator->scores[seat]);
        narrator->scores[seat] = scores[seat];
    }
}

/* Moves the narrator's text to the log. */
static void add_entry(Narrator *narrator, int seat, uint32_t number) {
    buffer_append(&narrator->log_texts, buffer_text(&narrator->text), narrator->text.length + 1);
    buffer_clear(&narrator->text);
    VECTOR_PUSH(narrator->arena, narrator->log, (LogEntry){seat, number, NULL});
}

static void add_move(Narrator *narrator, const PendingMove *pending) {
    const Game *position = pending->position;
    const Program *program = narrator->program;
    game_copy(narrator->spare, position);
    if (!program->actions.items[move_action(program, pending->move)].choice) {
        word_question(&narrator->text, narrator->runner, position, narrator->spare,
                      narrator->viewer);
        buffer_add(&narrator->text, ": ");
    }
    word_move(&narrator->text, narrator->runner, position, narrator->spare, narrator->viewer,
              pending->move);
    add_entry(narrator, position->actor, position->moves + 1);
}

static const Log *tell(Narrator *narrator) {
    Status status = narrator->game->status;
    close_groups(narrator);
    if (narrator->viewer == VIEW_EVERYTHING && (status == GAME_ASKING || status == GAME_OVER)) {
        note_variables(narrator);
        end_line(narrator);
        note_scores(narrator);
        end_line(narrator);
    }
    buffer_clear(&narrator->log_texts);
    for (size_t i = 0; i < narrator->pending_count; i++)
        add_move(narrator, &narrator->pending_moves[i]);
    for (size_t at = 0; at < narrator->lines.length; at += strlen(narrator->lines.chars + at) + 1) {
        buffer_add(&narrator->text, narrator->lines.chars + at);
        add_entry(narrator, NOBODY, 0);
    }
    if (narrator->line_count > MAX_LINES_A_MOVE) {
        buffer_printf(&narrator->text, "and %zu more events",
                      narrator->line_count - MAX_LINES_A_MOVE);
        add_entry(narrator, NOBODY, 0);
    }
    buffer_clear(&narrator->lines);
    narrator->pending_count = narrator->line_count = 0;

    /* Only now do the texts lie still. */
    const char *text = narrator->log_texts.chars;
    VECTOR_EACH (entry, narrator->log) {
        entry->text = text;
        text += strlen(text) + 1;
    }
    return &narrator->log;
}

const Log *narrate_start(Narrator *narrator, uint64_t seed, uint64_t number) {
    memset(narrator->scores, 0, sizeof narrator->scores);
    narrator->log.count = narrator->pending_count = 0;
    game_start(narrator->game, seed, number);
    note_variables(narrator);
    buffer_clear(&narrator->text); /* how they start is no news */
    game_run(narrator->runner, narrator->game);
    return tell(narrator);
}

const Log *narrate_move(Narrator *narrator, Move move) {
    PendingMove *pending = &narrator->pending_moves[narrator->pending_count++];
    pending->move = move_keep(narrator->arena, move, &pending->words);
    game_copy(pending->position, narrator->game);
    narrator->log.count = 0;
    bool secret = game_awaits_others(narrator->game);
    bool waits = game_play(narrator->runner, narrator->game, move) == GAME_ASKING && secret;
    return waits ? &narrator->log : tell(narrator);
}
