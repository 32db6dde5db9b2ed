#include "core/session/session.h"

#include "core/bots/match.h"
#include "core/bots/search/search.h"
#include "core/session/move_order.h"
#include "core/session/wording.h"

#include <string.h>

enum { HINT_ITERATIONS = 2000 };

/* Undo plays the game again from its start, so this is all that is kept of a move. */
typedef struct Step {
    Move move;
    int seat;
    Random stream; /* the seat's, before the move */
} Step;

typedef struct LogReader {
    Narrator *narrator; /* made when first needed */
    size_t read;        /* parts of the log: the start, then each move */
} LogReader;

struct Session {
    Arena *arena;
    SessionOptions options;
    Match *match;
    Restrictor *restrictor;
    VECTOR(Step) history;
    LogReader readers[MAX_PLAYERS + 1]; /* by viewer, counting from VIEW_EVERYTHING */
    View *view;
    bool secret_answer; /* a person has answered, and others have yet to */

    MoveList *moves;
    /* A text that fails must not end the game, so texts are written on a copy. */
    Runner *text_runner;
    Game *listed, *spare; /* the position in which the moves were listed, and the copy */
    Buffer text;
};

static void play_from_start(Session *session) {
    Match *match = session->match;
    match_start(match, session->options.bots, session->options.seed, session->options.number);
    VECTOR_EACH (step, session->history)
        driver_play(match->driver, match->runner, match->game, step->move);
}

Session *session_new(Arena *arena, const SessionOptions *options) {
    const Program *program = options->program;
    Session *session = ARENA_NEW(arena, Session);
    *session = (Session){.arena = arena,
                         .options = *options,
                         .match = match_new(arena, program),
                         .view = view_new(arena, program),

                         .moves = move_list_new(arena),
                         .text_runner = runner_new(arena, program),
                         .listed = game_new(arena, program, true),
                         .spare = game_new(arena, program, true),
                         .text.arena = arena};
    session->match->runner->limits = options->limits;
    for (int seat = 0; seat < program->players; seat++)
        if (session_is_person(session, seat))
            session->options.bots[seat] = RANDOM_BOT; /* which is told nothing */
    session->restrictor = restrictor_new(arena, program);
    restrictor_start(session->restrictor,
                     options->restriction ? options->restriction : &(Restriction){0}, options->seed,
                     options->number);
    play_from_start(session);
    return session;
}

const SessionOptions *session_options(const Session *session) {
    return &session->options;
}

Status session_status(const Session *session) {
    return session->match->game->status;
}

uint32_t session_moves_played(const Session *session) {
    return session->match->game->moves;
}

int session_actor(const Session *session) {
    return session_status(session) == GAME_ASKING ? session->match->game->actor : NOBODY;
}

bool session_is_person(const Session *session, int seat) {
    return session->options.people >> seat & 1;
}

const char *session_player(const Session *session, int seat) {
    return session_is_person(session, seat) ? PERSON : session->options.bots[seat].name;
}

const char *session_faction(const Session *session, int seat) {
    const Program *program = session->options.program;
    Seating seating = session->match->game->seating;
    return seating.seats ? program->variant->deck->factions.items[seating.factions[seat]].name
                         : NULL;
}

const View *session_view(Session *session, int viewer) {
    view_take(session->view, session->match->game, viewer);
    return session->view;
}

bool session_has_secrets(Session *session, int seat) {
    const Game *game = session->match->game;

    for (int other = 0; other < game->program->players; other++)
        if (session_is_person(session, other) && !game_remembered_alike(game, seat, other))
            return true;
    return session->secret_answer;
}

static LogReader *reader_of(Session *session, int viewer) {
    return &session->readers[viewer - VIEW_EVERYTHING];
}

const Log *session_read_log(Session *session, int viewer) {
    const SessionOptions *options = &session->options;
    LogReader *reader = reader_of(session, viewer);
    if (reader->read > session->history.count)
        return NULL;
    if (!reader->narrator)
        reader->narrator = narrator_new(session->arena, options->program, options->limits, viewer);
    size_t part = reader->read++;
    return part ? narrate_move(reader->narrator, session->history.items[part - 1].move)
                : narrate_start(reader->narrator, options->seed, options->number);
}

static void skip_log_to(Session *session, int viewer, size_t parts) {
    while (reader_of(session, viewer)->read < parts)
        session_read_log(session, viewer);
}

void session_skip_log(Session *session, int viewer, int other) {
    skip_log_to(session, viewer, reader_of(session, other)->read);
}

static void play(Session *session, Move move, Random stream) {
    Match *match = session->match;
    move = move_keep(session->arena, move, &(MoveWords){0});
    VECTOR_PUSH(session->arena, session->history, (Step){move, match->game->actor, stream});
    session->secret_answer =
        game_awaits_others(match->game) &&
        (session->secret_answer || session_is_person(session, match->game->actor));
    driver_play(match->driver, match->runner, match->game, move);
}

bool session_play_bot(Session *session) {
    Match *match = session->match;
    int seat = match->game->actor;
    Random before = match->streams[seat];
    Move move;
    if (!restrictor_choose(session->restrictor, match, &session->options.bots[seat], &move))
        return false;
    play(session, move, before);
    return true;
}

size_t session_list_moves(Session *session, bool sorted) {
    Game *game = session->match->game;
    if (!game_list_moves(session->match->runner, game, session->moves))
        return 0;
    if (sorted)
        moves_sort_by_hand(game, session->moves);
    game_copy(session->listed, game);
    game_copy(session->spare, game);
    return session->moves->count;
}

const char *session_question_text(Session *session) {
    const Game *game = session->listed;
    buffer_clear(&session->text);
    word_question(&session->text, session->text_runner, game, session->spare, game->actor);
    return buffer_text(&session->text);
}

const char *session_move_text(Session *session, size_t move) {
    const Game *game = session->listed;
    buffer_clear(&session->text);
    word_move(&session->text, session->text_runner, game, session->spare, game->actor,
              session->moves->items[move]);
    return buffer_text(&session->text);
}

bool session_is_simultaneous(const Session *session) {
    return session->match->game->simultaneous;
}

size_t session_hint(Session *session) {
    Match *match = session->match;
    Bot adviser = {&search_policy, search_policy.name, .iterations = HINT_ITERATIONS};
    Random random = {match->game->moves};
    Move move;
    if (!driver_choose(match->driver, &adviser, match->runner, match->game, &random, &move))
        return NOT_FOUND;
    return session_find_move(session, move);
}

size_t session_find_move(const Session *session, Move move) {
    for (size_t i = 0; i < session->moves->count; i++)
        if (move_equal(session->moves->items[i], move))
            return i;
    return NOT_FOUND;
}

size_t session_history_length(const Session *session) {
    return session->history.count;
}

Move session_history_move(const Session *session, size_t number) {
    return session->history.items[number].move;
}

Random session_stream(const Session *session, int seat) {
    return session->match->streams[seat];
}

void session_set_stream(Session *session, int seat, Random stream) {
    session->match->streams[seat] = stream;
}

void session_play(Session *session, size_t move) {
    play(session, session->moves->items[move],
         session->match->streams[session->match->game->actor]);
}

static size_t last_move_by(const Session *session, int seat) {
    for (size_t i = session->history.count; i-- > 0;)
        if (session->history.items[i].seat == seat)
            return i;
    return NOT_FOUND;
}

bool session_can_undo(const Session *session, int seat) {
    return last_move_by(session, seat) != NOT_FOUND;
}

void session_undo(Session *session, int seat) {
    size_t kept = last_move_by(session, seat);
    Random streams[MAX_PLAYERS];
    memcpy(streams, session->match->streams, sizeof streams);
    while (session->history.count > kept) {
        const Step *step = &session->history.items[--session->history.count];
        streams[step->seat] = step->stream;
    }
    play_from_start(session);
    memcpy(session->match->streams, streams, sizeof streams);
    for (int viewer = VIEW_EVERYTHING; viewer < MAX_PLAYERS; viewer++) {
        if (reader_of(session, viewer)->read > session->history.count + 1) {
            reader_of(session, viewer)->read = 0;
            skip_log_to(session, viewer, session->history.count + 1);
        }
    }
}

bool session_outcome(Session *session, Outcome *outcome) {
    return session_status(session) == GAME_OVER &&
           game_outcome(session->match->runner, session->match->game, outcome);
}

const Fault *session_fault(const Session *session) {
    return &session->match->runner->fault;
}
