/* What a table does with each message from a page. */
#include "core/record/record_lines.h"
#include "core/table/table_state.h"

#include <string.h>

/* Names, notes and ratings in one game: each takes a line of its record. */
enum { MOST_REMARKS = 2 * MAX_NOTES };

/* At a served table, where each game leaves a file on the host's disk, and each undo lets it grow.
 */
enum { MOST_SERVED_GAMES = 500, MOST_SERVED_UNDOS = 1000 };

typedef struct PageRequest {
    Table *table;
    int screen, seat;
    const JsonNode *message;
} PageRequest;

static void begin_reply(Table *table, const char *type) {
    json_clear(&table->out);
    json_open(&table->out, NULL, '{');
    json_put_text(&table->out, "type", type);
}

static void send_reply(const PageRequest *request) {
    json_close(&request->table->out, '}');
    table_send(request->table, request->screen);
}

static bool refuse(const PageRequest *request, const char *reason, const char *message) {
    begin_reply(request->table, "refused");
    json_put_text(&request->table->out, "reason", reason);
    json_put_text(&request->table->out, "message", message);
    send_reply(request);
    return false;
}

static bool refuse_as_malformed(const PageRequest *request) {
    return refuse(request, "malformed", "The table cannot read that message.");
}

static bool is_current(const PageRequest *request) {
    int64_t position;
    if (!json_member_number(request->message, "position", 0, INT64_MAX, &position))
        return refuse_as_malformed(request);
    return position == request->table->position ||
           refuse(request, "stale", "The game has moved on since then.");
}

static bool is_asked(const PageRequest *request) {
    return is_current(request) && (table_asks(request->table, request->seat) ||
                                   refuse(request, "illegal", "It is not your turn."));
}

static bool take_move(const PageRequest *request) {
    int64_t move;
    if (!is_asked(request))
        return false;
    if (!json_member_number(request->message, "move", 0, (int64_t)request->table->move_count - 1,
                            &move))
        return refuse(request, "illegal", "There is no such move.");
    table_play(request->table, (size_t)move);
    return true;
}

static bool take_hint(const PageRequest *request) {
    Table *table = request->table;
    if (!is_asked(request))
        return false;
    if (table->hint == NOT_FOUND) {
        table->hint = session_hint(table->game->session);
        if (table->hint == NOT_FOUND)
            return refuse(request, "illegal", "There is no hint for this position.");
        record_write_hint(&table->out, request->seat);
        table_record(table);
    }
    begin_reply(table, "hint");
    json_put_number(&table->out, "position", table->position);
    json_put_number(&table->out, "move", (int64_t)table->hint);
    send_reply(request);
    return true;
}

/* At a served table nobody names anybody else: each keeps the name that they last gave. */
static void keep_names(const Table *table, TableGame *game) {
    GameSetup *setup = &game->record.setup;
    for (int seat = 0, screen = 0; table->mode == TABLE_SERVED && seat < setup->players; seat++) {
        if (setup->seats[seat].bot)
            continue;
        const char *name = table->game->record.setup.seats[table_seat_of(table, screen++)].name;
        setup->seats[seat].name = name ? arena_strdup(game->arena, name) : NULL;
    }
}

static void carry_out(Table *table, int seat, TableGame *game) {
    if (game) {
        keep_names(table, game);
        table_take_game(table, game);
    } else {
        table_undo(table, table_undoer(table, seat));
    }
}

/* Of a new game, or with NULL of an undo. */
static bool propose(const PageRequest *request, TableGame *game) {
    Table *table = request->table;
    uint32_t others = setup_people(&table->game->record.setup) & ~(1u << request->seat);
    if (table->mode == TABLE_LOCAL || !others) {
        carry_out(table, request->seat, game);
        return true;
    }
    table_drop_proposal(table);
    table->proposal = (Proposal){table->proposal.id + 1, request->seat, others, game};
    table_tell_all(table, false);
    return true;
}

static bool take_undo(const PageRequest *request) {
    if (!is_current(request))
        return false;
    if (table_undoer(request->table, request->seat) == NOBODY)
        return refuse(request, "illegal", "There is no move to take back.");
    if (request->table->mode == TABLE_SERVED &&
        request->table->game->record.undos >= MOST_SERVED_UNDOS)
        return refuse(request, "full", "No more moves can be taken back in this game.");
    return propose(request, NULL);
}

static bool take_agreement(const PageRequest *request) {
    Table *table = request->table;
    Proposal *proposal = &table->proposal;
    const JsonNode *yes = json_member(request->message, "yes");
    int64_t id;
    if (yes->kind != JSON_KIND_BOOL ||
        !json_member_number(request->message, "proposal", 0, INT64_MAX, &id))
        return refuse_as_malformed(request);
    if (!proposal->awaited || id != proposal->id)
        return refuse(request, "stale", "That is no longer proposed.");
    proposal->awaited &= ~(1u << request->seat);
    if (yes->number && !proposal->awaited) {
        TableGame *game = proposal->game;
        proposal->game = NULL;
        carry_out(table, proposal->seat, game);
        return true;
    }
    if (!yes->number)
        table_drop_proposal(table);
    table_tell_all(table, false);
    return true;
}

static bool texts_hold(const Texts *texts, const char *wanted) {
    VECTOR_EACH (text, *texts)
        if (strcmp(*text, wanted) == 0)
            return true;
    return false;
}

static bool setting_is_kept(const Table *table, const char *name) {
    const Variant *variant = table->game->edition.variant;
    const Option *option = variant_option(variant, name);
    return option ? option_is_fixed(table->source, variant, option) : strchr(name, '.') != NULL;
}

/* A page sets only what it is offered. The rest stays as the host has set it. */
static const char *hold_to_choices(Table *table, GameSetup *setup) {
    const GameSetup *present = &table->game->record.setup;
    Texts bots = table_game_bots(table->game, table->source, table->scratch);
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->seats[seat].bot && !texts_hold(&bots, setup->seats[seat].bot))
            return "this table has no such bot";
    if (setup->language && !texts_hold(&table->source->languages, setup->language))
        return "this game is not in that language";
    if (table->mode == TABLE_SERVED && setup->seeded)
        return "a served table draws its own seed";
    if (table->mode == TABLE_SERVED &&
        __builtin_popcount(setup_people(setup)) != table_screens(table))
        return "each link needs a seat, so the number of people must stay the same";
    Settings settings = {0};
    VECTOR_EACH (setting, present->settings)
        if (setting_is_kept(table, setting->name))
            VECTOR_PUSH(table->scratch, settings, *setting);
    VECTOR_EACH (setting, setup->settings)
        if (!setting_is_kept(table, setting->name))
            VECTOR_PUSH(table->scratch, settings, *setting);
    setup->settings = settings;
    return setup_check(table->scratch, table->game->edition.variant, setup);
}

static bool take_new_game(const PageRequest *request) {
    Table *table = request->table;
    if (table->mode == TABLE_SERVED && table->games == MOST_SERVED_GAMES)
        return refuse(request, "full",
                      "This table has held all its games; its host can open another.");
    GameSetup setup = {.number = 1, .limits = table->game->record.setup.limits};
    const char *problem =
        setup_read(table->scratch, json_member(request->message, "setup"), &setup);
    problem = problem ? problem : hold_to_choices(table, &setup);
    if (problem)
        return refuse(request, "setup", problem);
    TableGame *game = table_deal(table, setup, &problem);
    return game ? propose(request, game) : refuse(request, "setup", problem);
}

static bool take_device(const PageRequest *request) {
    Table *table = request->table;
    if (table->next_holder == NOBODY)
        return refuse(request, "stale", "Nobody is waiting for the device.");
    table->viewer = table->next_holder;
    table->next_holder = NOBODY;
    table->unclaimed = false;
    feed_forget_page(table_game_feed(table->game, table->viewer));
    table_tell_all(table, false);
    return true;
}

static bool has_room_for_remark(const PageRequest *request) {
    Table *table = request->table;
    if (table->remarks == MOST_REMARKS || table->game->record.notes.count == MAX_NOTES)
        return refuse(request, "full", "The record of this game can take no more remarks.");
    table->remarks++;
    return true;
}

static bool take_name(const PageRequest *request) {
    Table *table = request->table;
    const char *name = json_member_text(request->message, "name");
    if (!name || !setup_name_fits(name))
        return refuse(request, "malformed", "That name is too long, or has more than one line.");
    if (!has_room_for_remark(request))
        return false;
    table->game->record.setup.seats[request->seat].name =
        *name ? arena_strdup(table->game->arena, name) : NULL;
    record_write_name(&table->out, request->seat, name);
    table_record(table);
    table_tell_all(table, true);
    return true;
}

static void tell_sender(const PageRequest *request) {
    update_write(request->table, table_seat_of(request->table, request->screen));
    table_send(request->table, request->screen);
}

static bool take_note(const PageRequest *request) {
    TableGame *game = request->table->game;
    const char *text = json_member_text(request->message, "text");
    if (!text || !*text || strlen(text) > MAX_NOTE_BYTES)
        return refuse(request, "malformed", "That note is empty, or too long.");
    if (!has_room_for_remark(request))
        return false;
    VECTOR_PUSH(game->arena, game->record.notes,
                (RecordedNote){request->seat, game->record.moves.count, false,
                               arena_strdup(game->arena, text)});
    record_write_note(&request->table->out, request->seat, text);
    table_record(request->table);
    tell_sender(request);
    return true;
}

static bool take_rating(const PageRequest *request) {
    int64_t rating;
    if (!json_member_number(request->message, "rating", 1, BEST_RATING, &rating))
        return refuse_as_malformed(request);
    if (!has_room_for_remark(request))
        return false;
    request->table->game->record.ratings[request->seat] = (int)rating;
    record_write_rating(&request->table->out, request->seat, (int)rating);
    table_record(request->table);
    tell_sender(request);
    return true;
}

static bool take_seek(const PageRequest *request) {
    Table *table = request->table;
    int64_t at, viewer = VIEW_EVERYTHING;
    if (!json_member_number(request->message, "at", 0,
                            (int64_t)session_history_length(table->game->session), &at) ||
        (json_member(request->message, "viewer")->kind != JSON_KIND_NULL &&
         !json_member_number(request->message, "viewer", 0, table->game->record.setup.players - 1,
                             &viewer)))
        return refuse(request, "illegal", "The game has no such move or player.");
    if (viewer != table->viewer)
        feed_forget_page(table_game_feed(table->game, (int)viewer));
    table->viewer = (int)viewer;
    table->replayed = (size_t)at;
    table->position++;
    tell_sender(request);
    return true;
}

static const struct {
    const char *type;
    bool (*take)(const PageRequest *request);
    bool in_replay; /* and only there */
} REQUESTS[] = {
    {"move", take_move, false},    {"hint", take_hint, false},       {"undo", take_undo, false},
    {"new", take_new_game, false}, {"agree", take_agreement, false}, {"ready", take_device, false},
    {"name", take_name, false},    {"note", take_note, false},       {"rate", take_rating, false},
    {"seek", take_seek, true},
};

bool table_receive(Table *table, int screen, const char *message, size_t length) {
    table_begin_call(table);
    if (screen >= table_screens(table))
        return false;
    PageRequest request = {table, screen, table_seat_of(table, screen),
                           length <= MAX_MESSAGE_BYTES ? json_parse(table->scratch, message, length)
                                                       : NULL};
    const char *type = request.message ? json_member_text(request.message, "type") : NULL;
    for (size_t i = 0; type && i < COUNT_OF(REQUESTS); i++)
        if (strcmp(type, REQUESTS[i].type) == 0)
            return REQUESTS[i].in_replay == (table->mode == TABLE_REPLAY)
                       ? REQUESTS[i].take(&request)
                       : refuse(&request, "illegal", "That cannot be done at this table.");
    return refuse_as_malformed(&request);
}
