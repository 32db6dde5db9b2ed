#include "render/playtests/game_words.h"

#include <glib.h>
#include <inttypes.h>

const char *words_for_start(Arena *arena, const Record *record) {
    g_autoptr(GDateTime) start = g_date_time_new_from_unix_utc(record->started / 1000);
    g_autofree char *text = start ? g_date_time_format(start, "%Y-%m-%d %H:%M UTC") : NULL;
    return arena_strdup(arena, text ? text : "an unknown day");
}

const char *words_for_duration(Arena *arena, int64_t milliseconds) {
    int64_t seconds = (milliseconds + 500) / 1000, minutes = seconds / 60;
    if (!minutes)
        return arena_printf(arena, "%.1f s", (double)milliseconds / 1000);
    if (minutes < 60)
        return arena_printf(arena, "%" PRId64 " min %" PRId64 " s", minutes, seconds % 60);
    return arena_printf(arena, "%" PRId64 " h %" PRId64 " min", minutes / 60, minutes % 60);
}

const char *words_for_winners(Arena *arena, const Playtest *playtest, uint32_t winners) {
    Buffer text = {.arena = arena};
    int count = 0;
    for (int seat = 0; winners >> seat; seat++)
        if (winners >> seat & 1)
            buffer_printf(&text, "%s%s",
                          !count++               ? ""
                          : winners >> seat == 1 ? " and "
                                                 : ", ",
                          playtest_seat_label(arena, playtest, seat));
    buffer_add(&text, !count ? "Nobody wins" : count == 1 ? " wins" : " win");
    return buffer_text(&text);
}

const char *words_for_status(Status status) {
    return status == GAME_OVER     ? "finished"
           : status == GAME_ASKING ? "left"
           : status == GAME_FAILED ? "failed"
                                   : "unfinished";
}

const char *words_for_ending(Arena *arena, const GroupedGame *game, bool scored) {
    const Record *record = &game->playtest->record;
    Buffer text = {.arena = arena};
    if (game->status == GAME_OVER) {
        buffer_add(&text, words_for_winners(arena, game->playtest, game->winners));
        for (int seat = 0; scored && seat < record->setup.players; seat++)
            buffer_printf(&text, "%s%" PRId64, seat ? ", " : "; scores ", game->scores[seat]);
        return buffer_text(&text);
    }
    buffer_add(&text, game->status == GAME_ASKING   ? "Left"
                      : game->status == GAME_FAILED ? "The rules failed"
                                                    : "Stopped at a limit");
    if (record->moves.count)
        buffer_printf(&text, " after move %zu (%s)", record->moves.count,
                      record->moves.items[record->moves.count - 1].text);
    else
        buffer_add(&text, " before the first move");
    if (game->question)
        buffer_printf(&text, ", as %s was asked: %s",
                      playtest_seat_label(arena, game->playtest, game->asked), game->question);
    return buffer_text(&text);
}

const RecordedMove *move_before_note(const Record *record, const RecordedNote *note) {
    bool stands = !note->undone && note->after;
    return stands ? &record->moves.items[note->after - 1] : NULL;
}
