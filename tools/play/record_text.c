#include "tools/play/record_text.h"

#include "render/playtests/game_words.h"
#include "tools/play/lines.h"
#include "tools/play/table_text.h"
#include "tools/terminal/columns.h"
#include "tools/terminal/terminal.h"

#include <inttypes.h>

typedef struct RecordTeller {
    Arena *arena;
    const Playtest *playtest;
    const Record *record;
    int viewer;
    size_t notes_told, moves_told;
} RecordTeller;

static const char *misfit(Arena *arena, const Record *record, const Following *following) {
    if (following->fit == FIT_OTHER_END)
        return "All moves fit, but the game does not end as it did.";
    return arena_printf(arena, "Move %zu of %zu does not fit.", following->played + 1,
                        record->moves.count);
}

const char *record_caveat(Arena *arena, const Playtest *playtest, const Following *following) {
    const RulesAtHand *rules = &playtest->rules;
    if (rules->standing == RULES_MISSING)
        return arena_printf(arena, "The rules are not at hand: %s.", rules->problem);
    const char *changed = rules->standing == RULES_CHANGED
                              ? "The rules have changed since this game was played. "
                              : "";
    if (!following)
        return arena_printf(arena, "%sThe game cannot be set up by `%s`: %s.", changed, rules->path,
                            rules->problem);
    if (following->by_number)
        return following->reworded ? arena_printf(arena,
                                                  "The rules are the same, but today's words "
                                                  "differ from the record's in %zu of its moves.",
                                                  following->reworded)
                                   : NULL;
    return arena_printf(
        arena,
        "%sIts moves are played by `%s` as it is now, so cards and scores may not be those that "
        "the players saw. %s",
        *changed ? changed
                 : "The record does not agree with its rules: it was edited, or comes from another "
                   "version of Deckwright. ",
        rules->path,
        following->fit == FIT_WHOLE ? "All moves fit, and it ends as it did."
                                    : misfit(arena, &playtest->record, following));
}

static void print_remark(const RecordTeller *teller, size_t indent, const char *text) {
    printf("%*s%s", (int)indent, "", terminal_style(stdout, STYLE_YELLOW));
    terminal_wrap(stdout, indent, terminal_safe(teller->arena, text));
    fputs(terminal_style(stdout, STYLE_PLAIN), stdout);
}

static void print_heading(const RecordTeller *teller, const Session *session) {
    const GameSetup *setup = &teller->record->setup;
    printf("%s%s%s: played on %s, game %" PRIu64 " of seed %" PRIu64 "\n",
           terminal_style(stdout, STYLE_BOLD),
           terminal_safe(teller->arena, teller->record->variant),
           terminal_style(stdout, STYLE_PLAIN), words_for_start(teller->arena, teller->record),
           setup->number, setup->seed);
    Buffer text = {.arena = teller->arena};
    const char *factions = setup->factions;
    for (int seat = 0; seat < setup->players; seat++) {
        const char *faction = factions  ? bot_list_next(teller->arena, &factions)
                              : session ? session_faction(session, seat)
                                        : NULL;
        buffer_printf(&text, "%s%s: %s%s%s", seat ? ", " : "", seat_name(seat),
                      playtest_player(teller->playtest, seat), faction ? " with " : "",
                      faction ? faction : "");
    }
    VECTOR_EACH (setting, setup->settings)
        buffer_printf(&text, "; %s", setting_text(teller->arena, setting));
    print_items(&text, 0);
}

static void tell_notes(RecordTeller *teller, size_t moves) {
    for (; teller->notes_told < teller->record->notes.count; teller->notes_told++) {
        const RecordedNote *note = &teller->record->notes.items[teller->notes_told];
        if (note->after > moves)
            return;
        const char *when = note->undone ? ", after moves that were taken back" : "";
        print_remark(teller, LOG_INDENT,
                     arena_printf(teller->arena, "Note by %s%s: %s",
                                  playtest_seat_label(teller->arena, teller->playtest, note->seat),
                                  when, note->text));
    }
}

static void tell_entry(RecordTeller *teller, const LogEntry *entry) {
    Buffer text = {.arena = arena_new_small()};
    buffer_add(&text, entry->text);
    const char *mover = NULL;
    if (entry->seat != NOBODY) {
        const RecordedMove *move = &teller->record->moves.items[teller->moves_told++];
        mover = playtest_seat_label(text.arena, teller->playtest, entry->seat);
        buffer_printf(&text, " [%s]", words_for_duration(text.arena, move->milliseconds));
    }
    print_log_line(&text, entry->number, mover);
    arena_free(text.arena);
}

static void tell_news(RecordTeller *teller, Session *session) {
    for (const Log *log; (log = session_read_log(session, teller->viewer));)
        VECTOR_EACH (entry, *log)
            tell_entry(teller, entry);
    tell_notes(teller, teller->moves_told);
}

static void tell_by_rules(RecordTeller *teller, Session *session, const Following *following,
                          bool tables) {
    tell_news(teller, session);
    for (size_t i = 0; i < following->played && !ferror(stdout); i++) {
        if (tables)
            print_table(session, session_view(session, teller->viewer), false);
        record_play_move(session, &teller->record->moves.items[i], following->by_number);
        tell_news(teller, session);
    }
}

/* A move's text is as its own seat read it, so it may tell what another did not know. */
static void tell_from_record(RecordTeller *teller) {
    tell_notes(teller, teller->moves_told);
    while (teller->moves_told < teller->record->moves.count && !ferror(stdout)) {
        const RecordedMove *move = &teller->record->moves.items[teller->moves_told];
        bool open = teller->viewer == VIEW_EVERYTHING || teller->viewer == move->seat;
        tell_entry(teller, &(LogEntry){move->seat, (uint32_t)teller->moves_told + 1,
                                       open ? move->text : "a move"});
        tell_notes(teller, teller->moves_told);
    }
}

static void print_recorded_scores(const RecordTeller *teller) {
    Columns table = {.arena = teller->arena, .alignments = "llr", .headed = true, .indent = 2};
    columns_row(&table);
    columns_cell(&table, "seat");
    columns_cell(&table, "played by");
    columns_cell(&table, "score");
    bool scored = false;
    for (int seat = 0; seat < teller->record->setup.players; seat++) {
        columns_row(&table);
        columns_cell(&table, "%s", seat_name(seat));
        columns_cell(&table, "%s", playtest_player(teller->playtest, seat));
        columns_cell(&table, "%" PRId64, teller->record->scores[seat]);
        scored |= teller->record->scores[seat] != 0;
    }
    if (scored)
        columns_print(&table, stdout);
}

static void print_recorded_ending(const RecordTeller *teller) {
    const Record *record = teller->record;
    printf("%s after %zu move%s.\n",
           record->status == GAME_ASKING   ? "The game was left unfinished"
           : record->status == GAME_OVER   ? "As recorded, the game was over"
           : record->status == GAME_FAILED ? "As recorded, the game failed"
                                           : "As recorded, the game hit a limit",
           record->moves.count, plural_s(record->moves.count));
    if (record->status != GAME_OVER)
        return;
    print_recorded_scores(teller);
    printf("%s.\n", terminal_safe(teller->arena, words_for_winners(teller->arena, teller->playtest,
                                                                   record->winners)));
}

static void print_conduct(const RecordTeller *teller) {
    Arena *arena = teller->arena;
    const Record *record = teller->record;
    int64_t playing = playtest_playing_time(teller->playtest);
    printf("It took %s", words_for_duration(arena, record->milliseconds));
    if (playing < record->milliseconds)
        printf(" (%s without long pauses)", words_for_duration(arena, playing));
    printf(", with %zu undo%s and %zu hint%s.\n", record->undos, plural_s(record->undos),
           record->hints, plural_s(record->hints));
    for (int seat = 0; seat < record->setup.players; seat++)
        if (record->ratings[seat])
            printf("%s gave it %d of %d.\n",
                   terminal_safe(arena, playtest_seat_label(arena, teller->playtest, seat)),
                   record->ratings[seat], BEST_RATING);
    if (teller->playtest->torn)
        print_remark(teller, 0,
                     arena_printf(arena, "Line %zu of the record is cut off, and is left out.",
                                  teller->playtest->lines + 1));
}

/* For a game that fits its rules to the last. */
static bool print_end_by_rules(RecordTeller *teller, Session *session) {
    if (session_status(session) == GAME_ASKING)
        session_list_moves(session, false); /* in which the rules may have failed */
    const View *view = session_view(session, teller->viewer);
    print_table(session, view, false);
    if (session_status(session) != GAME_ASKING)
        return print_ending(session, view->measures_known, "in the recorded game");
    print_recorded_ending(teller);
    printf("%s was to move.\n",
           terminal_safe(teller->arena, playtest_seat_label(teller->arena, teller->playtest,
                                                            session_actor(session))));
    return true;
}

bool print_record(Arena *arena, const Playtest *playtest, const Following *following, int viewer,
                  bool tables) {
    const Record *record = &playtest->record;
    RecordTeller teller = {arena, playtest, record, .viewer = viewer};
    Session *session = following ? following_begin(arena, playtest, true) : NULL;
    bool fits = following && following->fit == FIT_WHOLE;
    const char *caveat = record_caveat(arena, playtest, following);

    print_heading(&teller, fits && following->by_number ? session : NULL);
    if (caveat)
        print_remark(&teller, 0, caveat);
    putchar('\n');
    if (following)
        tell_by_rules(&teller, session, following, tables);
    if (!fits)
        print_remark(&teller, 0,
                     following ? arena_printf(arena, "%s The rest is in the record's own words.",
                                              misfit(arena, record, following))
                               : "This is in the record's own words.");
    tell_from_record(&teller);
    bool fine = record->status != GAME_FAILED;
    if (fits) {
        fine = print_end_by_rules(&teller, session);
    } else {
        putchar('\n');
        print_recorded_ending(&teller);
    }
    print_conduct(&teller);
    if (fits && !following->by_number)
        print_remark(&teller, 0,
                     "This was told by today's rules, which are not those of the game.");
    return fine && !ferror(stdout);
}
