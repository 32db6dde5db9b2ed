#include "core/playtests/playtest.h"

#include "core/base/shell.h"

#include <stdlib.h>
#include <string.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* 0 for two records of one game. */
static int compare_games(const Record *a, const Record *b) {
    if (a->started != b->started)
        return COMPARE(a->started, b->started);
    if (a->setup.seed != b->setup.seed)
        return COMPARE(a->setup.seed, b->setup.seed);
    if (a->setup.number != b->setup.number)
        return COMPARE(a->setup.number, b->setup.number);
    return strcmp(a->fingerprint, b->fingerprint);
}

static int longest_first(const void *left, const void *right) {
    const Playtest *a = *(Playtest *const *)left, *b = *(Playtest *const *)right;
    int order = compare_games(&a->record, &b->record);
    if (order)
        return order;
    return a->lines != b->lines ? COMPARE(b->lines, a->lines) : strcmp(a->path, b->path);
}

size_t playtests_drop_repeats(Playtests *playtests) {
    size_t given = playtests->count, kept = 0;
    Playtest **items = playtests->items;
    if (given)
        qsort(items, given, sizeof(Playtest *), longest_first);
    for (size_t i = 0; i < given; i++)
        if (!kept || compare_games(&items[kept - 1]->record, &items[i]->record) != 0)
            items[kept++] = items[i];
    playtests->count = kept;
    return given - kept;
}

static const char *name_of(const SeatSetup *seat) {
    return seat->bot ? seat->bot : seat->name && *seat->name ? seat->name : NULL;
}

const char *playtest_player(const Playtest *playtest, int seat) {
    const char *name = name_of(&playtest->record.setup.seats[seat]);
    return name ? name : PERSON;
}

const char *playtest_seat_label(Arena *arena, const Playtest *playtest, int seat) {
    const char *name = name_of(&playtest->record.setup.seats[seat]);
    return name ? arena_printf(arena, "%s (%s)", seat_name(seat), name) : seat_name(seat);
}

size_t playtest_pauses(const Playtest *playtest) {
    size_t pauses = 0;
    VECTOR_EACH (move, playtest->record.moves)
        pauses += move->milliseconds > LONGEST_MOVE;
    return pauses;
}

/* Of the moves that were taken back only the sum is known, so that is cut to one longest move
 * for each undo. */
int64_t playtest_playing_time(const Playtest *playtest) {
    const Record *record = &playtest->record;
    int64_t playing = 0, undone = record->milliseconds;
    VECTOR_EACH (move, record->moves) {
        playing += move->milliseconds < LONGEST_MOVE ? move->milliseconds : LONGEST_MOVE;
        undone -= move->milliseconds;
    }
    int64_t most = (int64_t)record->undos * LONGEST_MOVE;
    return playing + (undone < most ? undone : most);
}

const char *playtest_replay_command(Arena *arena, const Playtest *playtest) {
    Buffer command = {.arena = arena};
    buffer_add(&command, "deckwright replay");
    shell_add_word(&command,
                   arena_printf(arena, "%s%s", *playtest->path == '-' ? "./" : "", playtest->path));
    if (playtest->rules.named) {
        buffer_add(&command, " --variant");
        shell_add_word(&command, playtest->rules.path);
    }
    return buffer_text(&command);
}
