/* A group's notes and games, one entry for each. */
#include "core/stats/format.h"
#include "render/playtests/game_words.h"
#include "render/playtests/group_blocks.h"

static Block *begin_entries(Document *document, const char *title, const char *const headings[]) {
    Block *block = document_block(document, BLOCK_ENTRIES, title);
    for (size_t i = 0; i <= ENTRY_COMMAND; i++)
        document_heading(document, headings[i]);
    block->wide = true;
    return block;
}

static void finish_entry(Document *document, const char *label, const char *text,
                         const Playtest *playtest) {
    document_text(document, CELL_TEXT, label);
    document_text(document, CELL_TEXT, "");
    document_text(document, CELL_TEXT, text);
    document_text(document, CELL_COMMAND, playtest_replay_command(document->arena, playtest));
}

static void add_note(Document *document, const Playtest *playtest, size_t game,
                     const RecordedNote *note) {
    Arena *arena = document->arena;
    const RecordedMove *move = move_before_note(&playtest->record, note);
    Buffer text = {.arena = arena};
    buffer_printf(&text, "“%s”", note->text);
    if (move)
        buffer_printf(&text, " The move before, by %s: %s",
                      playtest_seat_label(arena, playtest, move->seat), move->text);
    else if (note->undone)
        buffer_add(&text, " It followed further moves, which were taken back.");
    document_row(document, "Game %zu, %s", game,
                 note->after ? arena_printf(arena, "after move %zu", note->after)
                             : "before the first move");
    finish_entry(document, playtest_seat_label(arena, playtest, note->seat), buffer_text(&text),
                 playtest);
}

void group_add_notes(Document *document, const PlaytestGroup *group) {
    if (group->notes)
        begin_entries(document, "Notes",
                      (const char *[]){"Where", "By", "", "Note", "To watch it"});
    for (size_t i = 0; i < group->games.count; i++)
        VECTOR_EACH (note, group->games.items[i].playtest->record.notes)
            add_note(document, group->games.items[i].playtest, i + 1, note);
}

static const char *story_of(Arena *arena, const GroupedGame *game, bool scored) {
    const Playtest *playtest = game->playtest;
    const Record *record = &playtest->record;
    Buffer text = {.arena = arena};
    for (int seat = 0; seat < record->setup.players; seat++) {
        buffer_printf(&text, "%s%s", seat ? ", " : "", playtest_player(playtest, seat));
        if (record->ratings[seat])
            buffer_printf(&text, " (gave it %d of %d)", record->ratings[seat], BEST_RATING);
    }
    buffer_printf(&text, ": %s in %s", format_things(arena, record->moves.count, "move"),
                  words_for_duration(arena, playtest_playing_time(playtest)));
    if (playtest_playing_time(playtest) < record->milliseconds)
        buffer_printf(&text, ", or %s with pauses",
                      words_for_duration(arena, record->milliseconds));
    buffer_printf(&text, ". %s", words_for_ending(arena, game, scored));
    return buffer_text(&text);
}

void group_add_games(Document *document, const PlaytestGroup *group) {
    Arena *arena = document->arena;
    begin_entries(document, "Games", (const char *[]){"Game", "End", "", "Story", "To watch it"});
    for (size_t i = 0; i < group->games.count; i++) {
        const GroupedGame *game = &group->games.items[i];
        document_row(document, "Game %zu, %s", i + 1,
                     words_for_start(arena, &game->playtest->record))
            ->marked = game->status != GAME_OVER;
        finish_entry(document, words_for_status(game->status), story_of(arena, game, group->scored),
                     game->playtest);
    }
}
