/* One game between people and bots, apart from whatever shows it. For each viewer it gives the
 * table and the log as that viewer may know them; for the seat that is asked, its moves by number.
 * It reads and writes nothing, so a terminal, a server and a browser can all sit on top of it.
 *
 * A viewer is a seat, or VIEW_EVERYTHING. */
#ifndef CORE_SESSION_SESSION_H
#define CORE_SESSION_SESSION_H

#include "core/bots/bot.h"
#include "core/engine/outcome.h"
#include "core/session/narrator.h"
#include "core/session/restriction.h"
#include "core/session/view.h"

typedef struct SessionOptions {
    const Program *program;
    Limits limits;
    uint64_t seed, number; /* which game of which run */
    Bot bots[MAX_PLAYERS]; /* by seat; that of a person's seat is not used */
    uint32_t people;       /* a bit for each of their seats */
    /* On the bots, in a game without people; or NULL. */
    const Restriction *restriction;
} SessionOptions;

/* Stands for a person in a list of bots. */
#define PERSON "human"

typedef struct Session Session;

/* Deals, and runs to the first question. */
Session *session_new(Arena *arena, const SessionOptions *options);

const SessionOptions *session_options(const Session *session);
Status session_status(const Session *session);
uint32_t session_moves_played(const Session *session);
/* Who is asked, or NOBODY once the game has ended. */
int session_actor(const Session *session);
bool session_is_person(const Session *session, int seat);
/* The name of the seat's bot, or PERSON. */
const char *session_player(const Session *session, int seat);
/* The name of the seat's faction, or NULL in a game without any. */
const char *session_faction(const Session *session, int seat);

/* Good until the next view is taken. */
const View *session_view(Session *session, int viewer);
/* Whether this seat and another person may have something to hide from each other. */
bool session_has_secrets(Session *session, int seat);

/* The next part of the log that the viewer has not read, or NULL. Good until their next. */
const Log *session_read_log(Session *session, int viewer);
/* Takes it that the viewer has read as far as another, with whom they share a screen. */
void session_skip_log(Session *session, int viewer, int other);

/* Has the bot of the seat that is asked make its move. False if the game ends before it can. */
bool session_play_bot(Session *session);

/* Numbers the moves of the seat that is asked, from 0, for the functions below. With `sorted`, each
 * action's are in the deck order of the first card that they take from the hand. Gives how many
 * there are; 0 if the rules fail, which ends the game. */
size_t session_list_moves(Session *session, bool sorted);
/* Of the position in which they were listed. Both are good until either is next called. */
const char *session_question_text(Session *session);
const char *session_move_text(Session *session, size_t move);
/* Whether others answer this question too, before any answer takes effect. */
bool session_is_simultaneous(const Session *session);
/* What `search` would play, knowing what the seat knows. NOT_FOUND if the game ends instead. */
size_t session_hint(Session *session);
void session_play(Session *session, size_t move);

/* The moves that have been played and not taken back. */
size_t session_history_length(const Session *session);
Move session_history_move(const Session *session, size_t number);
/* Where one of them stands among those that were last listed, or NOT_FOUND. */
size_t session_find_move(const Session *session, Move move);

/* What the seat's bot draws its chance from. */
Random session_stream(const Session *session, int seat);
void session_set_stream(Session *session, int seat, Random stream);

bool session_can_undo(const Session *session, int seat);
/* Takes back the seat's last move and all that followed. Given the same again, bots do the same. */
void session_undo(Session *session, int seat);

/* For a game that has ended. False if it is not over, or scoring it fails: see the fault. */
bool session_outcome(Session *session, Outcome *outcome);
const Fault *session_fault(const Session *session);

#endif
