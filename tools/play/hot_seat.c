#include "tools/play/hot_seat.h"

#include "tools/play/lines.h"
#include "tools/play/prompt.h"
#include "tools/play/table_text.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>

typedef struct HotSeat {
    Session *session;
    Prompt prompt;
    int at_keyboard; /* the seat whose view is on the screen, or NOBODY */
} HotSeat;

/* Makes the screen the seat's, and tells them what they have missed. False to quit. */
static bool seat_person(HotSeat *table, int seat) {
    int last = table->at_keyboard;
    if (last != seat && session_has_secrets(table->session, seat)) {
        if (!prompt_hand_over(seat))
            return false;
    } else if (last != NOBODY) {
        session_skip_log(table->session, seat, last);
    }
    table->at_keyboard = seat;
    putchar('\n');
    print_news(table->session, seat);
    return true;
}

/* False to quit. */
static bool take_turn(HotSeat *table) {
    Session *session = table->session;
    int seat = session_actor(session);
    if (!session_is_person(session, seat)) {
        session_play_bot(session);
        return true;
    }
    Reply reply = seat_person(table, seat) ? prompt_ask(&table->prompt) : REPLY_QUIT;
    if (reply == REPLY_MOVE) {
        session_play(session, table->prompt.chosen);
    } else if (reply == REPLY_UNDO) {
        session_undo(session, seat);
        printf("Back to before move %" PRIu32 ".\n", session_moves_played(session) + 1);
    }
    return reply != REPLY_QUIT || session_status(session) != GAME_ASKING;
}

static uint64_t measures_known_to_people(Session *session) {
    uint64_t known = UINT64_MAX;
    for (int seat = 0; seat < session_options(session)->program->players; seat++)
        if (session_is_person(session, seat))
            known &= session_view(session, seat)->measures_known;
    return known;
}

bool hot_seat_play(Arena *arena, Session *session) {
    HotSeat table = {session, {.session = session, .menu = menu_new(arena, session)}, NOBODY};
    while (session_status(session) == GAME_ASKING) {
        if (!take_turn(&table)) {
            uint32_t moves = session_moves_played(session);
            printf("The game is left after %" PRIu32 " move%s.\n", moves, plural_s(moves));
            return true;
        }
    }
    int first_person = __builtin_ctz(session_options(session)->people);
    putchar('\n');
    print_news(session, table.at_keyboard == NOBODY ? first_person : table.at_keyboard);
    putchar('\n');
    return print_ending(session, measures_known_to_people(session), "in this game");
}
