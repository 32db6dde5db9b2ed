#include "core/playtests/following.h"

#include <string.h>

Session *following_begin(Arena *arena, const Playtest *playtest, bool names) {
    const GameSetup *setup = &playtest->record.setup;
    SessionOptions options = {playtest->rules.plan->program, setup->limits, setup->seed,
                              setup->number, .people = names ? 0 : setup_people(setup)};
    for (int seat = 0; seat < setup->players; seat++) {
        options.bots[seat] = RANDOM_BOT;
        options.bots[seat].name = playtest_player(playtest, seat);
    }
    return session_new(arena, &options);
}

static bool ends_as_recorded(const Following *following, const Playtest *playtest) {
    const Record *record = &playtest->record;
    Status status = session_status(following->session);
    /* The same rules tell the end of a game whose record has lost its last line. */
    if (record->status == GAME_ASKING && playtest->rules.standing == RULES_SAME)
        return true;
    if (status != record->status)
        return false;
    for (int seat = 0; status == GAME_OVER && seat < record->setup.players; seat++)
        if (following->outcome.scores[seat] != record->scores[seat] ||
            (following->outcome.wins[seat] > 0) != (record->winners >> seat & 1))
            return false;
    return true;
}

static Following follow(Arena *arena, const Playtest *playtest, bool by_number) {
    Session *session = following_begin(arena, playtest, false);
    Following following = {session, .by_number = by_number, .fit = FIT_STOPS};
    VECTOR_EACH (move, playtest->record.moves) {
        if (!record_play_move(session, move, by_number))
            return following;
        following.played++;
        following.reworded +=
            by_number && strcmp(session_move_text(session, move->index), move->text) != 0;
    }
    /* The rules may yet fail in either. */
    if (session_status(session) == GAME_ASKING)
        session_list_moves(session, false);
    session_outcome(session, &following.outcome);
    following.fit = ends_as_recorded(&following, playtest) ? FIT_WHOLE : FIT_OTHER_END;
    return following;
}

Following following_of(Arena *arena, const Playtest *playtest) {
    Following following = follow(arena, playtest, playtest->rules.standing == RULES_SAME);
    return following.by_number && following.fit != FIT_WHOLE ? follow(arena, playtest, false)
                                                             : following;
}
