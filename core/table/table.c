/* A table in play: its screens, whose turn it is, and moves as they are made and taken back. */
#include "core/record/record_lines.h"
#include "core/table/table_state.h"

Table *table_new(const GameSource *source, TableHost host, TableMode mode) {
    Arena *arena = arena_new();
    Table *table = ARENA_NEW(arena, Table);
    *table = (Table){arena, arena_new(), source, host, mode, .next_holder = NOBODY};
    table->out.text.arena = arena;
    return table;
}

void table_free(Table *table) {
    if (!table)
        return;
    table_drop_proposal(table);
    table_game_close(table->game);
    arena_free(table->scratch);
    arena_free(table->arena);
}

void table_begin_call(Table *table) {
    arena_free(table->scratch);
    table->scratch = arena_new();
}

void table_drop_proposal(Table *table) {
    table_game_close(table->proposal.game);
    table->proposal = (Proposal){.id = table->proposal.id};
}

static uint32_t people_at(const Table *table) {
    return setup_people(&table->game->record.setup);
}

int table_screens(const Table *table) {
    return !table->game                  ? 0
           : table->mode == TABLE_SERVED ? __builtin_popcount(people_at(table))
                                         : 1;
}

int table_seat_of(const Table *table, int screen) {
    if (table->mode != TABLE_SERVED)
        return table->viewer;
    uint32_t people = people_at(table);
    while (screen--)
        people &= people - 1;
    return __builtin_ctz(people);
}

bool table_asks(const Table *table, int seat) {
    return table->mode != TABLE_REPLAY && session_actor(table->game->session) == seat &&
           table->next_holder == NOBODY;
}

void table_send(Table *table, int screen) {
    table->host.send(table->host.context, screen, buffer_text(&table->out.text));
}

void table_record(Table *table) {
    if (table->host.record)
        table->host.record(table->host.context, buffer_text(&table->out.text), false);
}

static void tell(Table *table, int screen, bool afresh) {
    int viewer = table_seat_of(table, screen);
    if (afresh) {
        info_write(table);
        table_send(table, screen);
        feed_forget_page(table_game_feed(table->game, viewer));
    }
    update_write(table, viewer);
    table_send(table, screen);
}

void table_tell_all(Table *table, bool afresh) {
    for (int screen = 0; screen < table_screens(table); screen++)
        tell(table, screen, afresh);
}

void table_greet(Table *table, int screen) {
    table_begin_call(table);
    if (screen < table_screens(table))
        tell(table, screen, true);
}

void table_set_present(Table *table, int screen, bool present) {
    uint32_t before = table->present;
    table_begin_call(table);
    table->present = (before & ~(1u << screen)) | (uint32_t)present << screen;
    if (table->present == before || !table->game)
        return;
    /* The wait for people to open their links is no part of the game. */
    if (present && !session_can_undo(table->game->session, table_seat_of(table, screen)) &&
        table_asks(table, table_seat_of(table, screen)))
        table->waits_since = table->host.now(table->host.context);
    for (int other = 0; other < table_screens(table); other++)
        if (other != screen)
            tell(table, other, false);
}

/* The time since this was last asked. */
static int64_t take_time(Table *table) {
    int64_t now = table->host.now(table->host.context), waited = now - table->waits_since;
    table->waits_since = now;
    return waited < 0 ? 0 : waited > LONGEST_PAUSE ? LONGEST_PAUSE : waited;
}

static void record_end(Table *table) {
    Record *record = &table->game->record;
    Outcome outcome;
    bool over = session_outcome(table->game->session, &outcome);
    record->status = session_status(table->game->session);
    for (int seat = 0; over && seat < record->setup.players; seat++) {
        record->scores[seat] = outcome.scores[seat];
        record->winners |= (uint32_t)(outcome.wins[seat] > 0) << seat;
        if (outcome.wins[seat])
            record->shared_by = (int)(WIN_UNITS / outcome.wins[seat]);
    }
    record_write_end(&table->out, record);
    table_record(table);
}

/* Takes in a new position. Listing its moves may find that the rules fail there. */
static void enter_position(Table *table) {
    Session *session = table->game->session;
    table->position++;
    table->hint = NOT_FOUND;
    if (table->proposal.awaited && !table->proposal.game)
        table_drop_proposal(table);
    table->move_count = session_actor(session) == NOBODY ? 0 : session_list_moves(session, false);
    if (session_actor(session) == NOBODY && table->game->record.status == GAME_ASKING)
        record_end(table);
}

/* The person who must take the device before the game goes on, or NOBODY. */
static int next_person(const Table *table) {
    const Session *session = table->game->session;
    int actor = session_actor(session);
    return table->mode == TABLE_LOCAL && actor != NOBODY && actor != table->viewer &&
                   session_is_person(session, actor)
               ? actor
               : NOBODY;
}

/* Nobody knows who is holding a device that has just been switched on. */
static void choose_first_holder(Table *table) {
    Session *session = table->game->session;
    int actor = session_actor(session);
    int viewer = actor != NOBODY && session_is_person(session, actor)
                     ? actor
                     : __builtin_ctz(people_at(table));
    if (viewer != table->viewer)
        feed_forget_page(table_game_feed(table->game, viewer));
    table->viewer = viewer;
    bool secret = table->unclaimed && actor != NOBODY && session_has_secrets(session, viewer);
    table->next_holder = secret ? viewer : NOBODY;
}

/* Who holds the device sees what has happened. Then it passes on, at once if there is no secret. */
static void show_position(Table *table) {
    if (table->unclaimed) {
        choose_first_holder(table);
        table_tell_all(table, false);
        return;
    }
    int next = next_person(table);
    bool secret = next != NOBODY && session_has_secrets(table->game->session, next);
    table->next_holder = secret ? next : NOBODY;
    table_tell_all(table, false);
    if (next == NOBODY || secret)
        return;
    table->viewer = next;
    feed_forget_page(table_game_feed(table->game, next));
    table_tell_all(table, false);
}

void table_show_new_game(Table *table) {
    enter_position(table);
    table->unclaimed = table->mode == TABLE_LOCAL;
    choose_first_holder(table);
    table_tell_all(table, true);
}

/* Records the move that the session has just played, of those that it last listed. */
static void record_move(Table *table, int seat, size_t index) {
    TableGame *game = table->game;
    RecordedMove move = {seat,
                         index,
                         take_time(table),
                         arena_strdup(game->arena, session_move_text(game->session, index)),
                         !session_is_person(game->session, seat),
                         session_stream(game->session, seat)};
    VECTOR_PUSH(game->arena, game->record.moves, move);
    record_write_move(&table->out, &move);
    table_record(table);
}

void table_play(Table *table, size_t move) {
    int seat = session_actor(table->game->session);
    table->unclaimed = false;
    session_play(table->game->session, move);
    record_move(table, seat, move);
    enter_position(table);
    show_position(table);
}

bool table_step(Table *table) {
    table_begin_call(table);
    Session *session = table->game && table->mode != TABLE_REPLAY ? table->game->session : NULL;
    int seat = session ? session_actor(session) : NOBODY;
    if (seat == NOBODY || session_is_person(session, seat))
        return false;
    if (session_play_bot(session)) {
        Move move = session_history_move(session, session_history_length(session) - 1);
        record_move(table, seat, session_find_move(session, move));
    }
    enter_position(table);
    show_position(table);
    return true;
}

/* A game that has ended has told its seed, and so all its secrets. */
int table_undoer(const Table *table, int seat) {
    const Record *record = &table->game->record;
    if (table->mode == TABLE_REPLAY || record->status != GAME_ASKING)
        return NOBODY;
    for (size_t i = record->moves.count; i-- > 0;) {
        int mover = record->moves.items[i].seat;
        if (table->mode == TABLE_LOCAL ? people_at(table) >> mover & 1 : mover == seat)
            return mover;
    }
    return NOBODY;
}

void table_undo(Table *table, int seat) {
    TableGame *game = table->game;
    session_undo(game->session, seat);
    record_keep_moves(&game->record, session_history_length(game->session));
    record_write_undo(&table->out, seat, game->record.moves.count, take_time(table));
    table_record(table);
    for (size_t i = 0; i < COUNT_OF(game->feeds); i++)
        if (game->feeds[i])
            feed_rewind(game->feeds[i]);
    enter_position(table);
    show_position(table);
}
