/* Puts a game on the table: a new one, one that goes on from its record, or one to replay. */
#include "core/record/record_lines.h"
#include "core/table/table_state.h"

#include <string.h>

static void put_on_table(Table *table, TableGame *game) {
    table_game_close(table->game);
    table->game = game;
    table->waits_since = table->host.now(table->host.context);
    table->remarks = game->record.notes.count;
    table_drop_proposal(table);
}

void table_take_game(Table *table, TableGame *game) {
    put_on_table(table, game);
    table->games++;
    game->record.started = table->waits_since;
    record_write_start(&table->out, &game->record);
    if (table->host.record)
        table->host.record(table->host.context, buffer_text(&table->out.text), true);
    table_show_new_game(table);
}

TableGame *table_deal(Table *table, GameSetup setup, const char **problem) {
    if (!setup.seeded)
        setup.seed = table->host.draw_seed(table->host.context) & INT64_MAX;
    return table_game_open(table->source, &setup, NULL, table->scratch, problem);
}

const char *table_start(Table *table, const GameSetup *setup) {
    const char *problem;
    table_begin_call(table);
    TableGame *game = table_deal(table, *setup, &problem);
    if (game)
        table_take_game(table, game);
    return problem;
}

/* Takes over all that people have added to a record. */
static void adopt_remarks(TableGame *game, const Record *record) {
    VECTOR_EACH (note, record->notes)
        VECTOR_PUSH(game->arena, game->record.notes,
                    (RecordedNote){note->seat, note->after, note->undone,
                                   arena_strdup(game->arena, note->text)});
    game->record.undos = record->undos;
    memcpy(game->record.ratings, record->ratings, sizeof record->ratings);
}

/* A record is checked against the rules before they are handed any of its options. */
static const char *check_record(Table *table, const Record *record) {
    const GameSource *source = table->source;
    const GameSetup *setup = &record->setup;
    Edition edition;
    if (strcmp(record->fingerprint, source->fingerprint) != 0)
        return "the rules or the cards have changed since this game was played";
    const char *problem = source->edition(source, table->scratch, setup->language, setup->players,
                                          &(Settings){0}, &edition);
    return problem ? problem : setup_check(table->scratch, edition.variant, setup);
}

/* The rules may fail only as the moves are listed, or as a bot weighs them. */
static bool has_ended(Session *session) {
    int actor = session_actor(session);
    return actor == NOBODY || !session_list_moves(session, false) ||
           (!session_is_person(session, actor) && !session_play_bot(session));
}

const char *table_resume(Table *table, const Record *record) {
    table_begin_call(table);
    const char *problem = check_record(table, record);
    TableGame *game =
        problem ? NULL
                : table_game_open(table->source, &record->setup, NULL, table->scratch, &problem);
    if (!game)
        return problem;
    for (size_t i = 0; i < record->moves.count && !problem; i++) {
        RecordedMove move = record->moves.items[i];
        if (!record_play_move(game->session, &move, true))
            problem = arena_printf(table->scratch, "move %zu cannot be played in this game", i + 1);
        move.text = arena_strdup(game->arena, move.text);
        VECTOR_PUSH(game->arena, game->record.moves, move);
    }
    if (!problem && record->status != GAME_ASKING && !has_ended(game->session))
        problem = "the record ends where this game does not";
    if (problem) {
        table_game_close(game);
        return problem;
    }
    adopt_remarks(game, record);
    game->record.status = record->status;
    put_on_table(table, game);
    if (record->lacks_line_end && table->host.record)
        table->host.record(table->host.context, "\n", false);
    table_show_new_game(table);
    return NULL;
}

const char *table_replay(Table *table, const GameSetup *setup, Session *session,
                         const Record *record, int viewer) {
    const char *problem;
    table_begin_call(table);
    TableGame *game = table_game_open(table->source, setup, session, table->scratch, &problem);
    if (!game)
        return problem;
    if (record) {
        adopt_remarks(game, record);
        table->rules_changed = strcmp(record->fingerprint, table->source->fingerprint) != 0;
        table->moves_left_out = record->moves.count - session_history_length(session);
    }
    put_on_table(table, game);
    table->viewer = viewer;
    table->replayed = 0;
    table_tell_all(table, true);
    return NULL;
}
