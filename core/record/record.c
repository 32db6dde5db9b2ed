#include "core/record/record.h"

#include "core/record/record_lines.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CURE "; use the record as it was written, or remove this line and all after it"

enum { RECOGNISED_WITHIN = 200, MOST_MOVES = 1000000000 };

#define MOST_STEPS INT64_C(1000000000000000)
#define MOST_GAMES INT64_C(100000000000)
#define LATEST_START INT64_C(253402300799999) /* the end of the year 9999 */

const char *record_status_name(Status status) {
    return status == GAME_OVER ? "over" : status == GAME_FAILED ? "failed" : "unfinished";
}

bool record_recognise(Bytes bytes) {
    static const char MARK[] = "\"" RECORD_KIND "\"";
    if (!bytes.size)
        return false;
    const char *at = bytes.data + strspn(bytes.data, BYTE_ORDER_MARK " \t\r\n");
    const char *mark = *at == '{' ? strstr(at, MARK) : NULL;
    return mark && (mark - at < RECOGNISED_WITHIN || (size_t)(mark - at) < strcspn(at, "\n"));
}

void record_keep_moves(Record *record, size_t kept) {
    record->moves.count = kept;
    record->undos++;
    VECTOR_EACH (note, record->notes)
        if (note->after > kept)
            *note = (RecordedNote){note->seat, kept, true, note->text};
}

static bool read_seated(const JsonNode *seated, Record *record) {
    if (seated->kind != JSON_KIND_ARRAY || seated->children.count != (size_t)record->setup.players)
        return !seated->key;
    for (int seat = 0; seat < record->setup.players; seat++) {
        record->factions[seat] = seated->children.items[seat].text;
        if (!record->factions[seat])
            return false;
    }
    return true;
}

static const char *read_start(Arena *arena, const JsonNode *line, Record *record) {
    const char *kind = json_member_text(line, "kind");
    int64_t format, number, max_moves;
    if (!kind || strcmp(kind, RECORD_KIND) != 0 ||
        !json_member_number(line, "format", 1, INT32_MAX, &format))
        return "this is not the record of a game; `play --web` and shared files write those";
    if (format > RECORD_FORMAT)
        return arena_printf(arena,
                            "this record has format %d, and this Deckwright reads up to %d; "
                            "use a newer one",
                            (int)format, RECORD_FORMAT);
    GameSetup *setup = &record->setup;
    const char *problem = setup_read(arena, line, setup);
    record->variant = json_member_text(line, "variant");
    record->source = json_member_text(line, "source");
    record->fingerprint = json_member_text(line, "fingerprint");
    if (problem || !record->variant || !record->source || !record->fingerprint || !setup->seeded ||
        !read_seated(json_member(line, "seated"), record) ||
        !json_member_number(line, "started", 0, LATEST_START, &record->started) ||
        !json_member_number(line, "game", 1, MOST_GAMES, &number) ||
        !json_member_number(line, "max_moves", 1, MOST_MOVES, &max_moves) ||
        !json_member_number(line, "max_steps", 1, MOST_STEPS, &setup->limits.max_steps))
        return arena_printf(arena, "%s; use the record as it was written",
                            problem ? problem : "the line that sets up the game is incomplete");
    setup->number = (uint64_t)number;
    setup->limits.max_moves = (uint32_t)max_moves;
    return NULL;
}

/* Each of these reads a line of its kind by a seat, and gives whether it is whole and in place. */

static bool read_move(Arena *arena, const JsonNode *line, int seat, Record *record) {
    RecordedMove move = {.seat = seat,
                         .text = json_member_text(line, "text"),
                         .has_stream = json_member(line, "stream")->key != NULL};
    int64_t number;
    if (record->status != GAME_ASKING || !move.text ||
        !json_member_number(line, "move", 1, MAX_LISTED_MOVES, &number) ||
        !json_member_number(line, "ms", 0, LONGEST_PAUSE, &move.milliseconds) ||
        (move.has_stream && !json_member_digits(line, "stream", UINT64_MAX, &move.stream.state)))
        return false;
    move.index = (size_t)number - 1;
    record->milliseconds += move.milliseconds;
    VECTOR_PUSH(arena, record->moves, move);
    return true;
}

static bool read_undo(Arena *arena, const JsonNode *line, int seat, Record *record) {
    (void)arena, (void)seat;
    int64_t kept, milliseconds;
    if (record->status != GAME_ASKING ||
        !json_member_number(line, "kept", 0, (int64_t)record->moves.count - 1, &kept) ||
        !json_member_number(line, "ms", 0, LONGEST_PAUSE, &milliseconds))
        return false;
    record->milliseconds += milliseconds;
    record_keep_moves(record, (size_t)kept);
    return true;
}

static bool read_hint(Arena *arena, const JsonNode *line, int seat, Record *record) {
    (void)arena, (void)line, (void)seat;
    record->hints++;
    return true;
}

static bool read_name(Arena *arena, const JsonNode *line, int seat, Record *record) {
    (void)arena;
    const char *name = json_member_text(line, "text");
    record->setup.seats[seat].name = name && *name ? name : NULL;
    return name && setup_name_fits(name);
}

static bool read_note(Arena *arena, const JsonNode *line, int seat, Record *record) {
    const char *text = json_member_text(line, "text");
    if (!text || strlen(text) > MAX_NOTE_BYTES || record->notes.count == MAX_NOTES)
        return false;
    VECTOR_PUSH(arena, record->notes, (RecordedNote){seat, record->moves.count, false, text});
    return true;
}

static bool read_rating(Arena *arena, const JsonNode *line, int seat, Record *record) {
    (void)arena;
    int64_t rating;
    if (!json_member_number(line, "rating", 1, BEST_RATING, &rating))
        return false;
    record->ratings[seat] = (int)rating;
    return true;
}

static const struct {
    const char *kind;
    bool (*read)(Arena *arena, const JsonNode *line, int seat, Record *record);
} LINES[] = {{"move", read_move}, {"undo", read_undo}, {"hint", read_hint},
             {"name", read_name}, {"note", read_note}, {"rating", read_rating}};

static bool all_within(const JsonNode *list, int64_t low, int64_t high) {
    VECTOR_EACH (item, list->children)
        if (item->kind != JSON_KIND_NUMBER || item->number < low || item->number > high)
            return false;
    return list->kind == JSON_KIND_ARRAY;
}

static bool read_end(const JsonNode *line, Record *record) {
    static const Status ENDS[] = {GAME_OVER, GAME_UNFINISHED, GAME_FAILED};
    const JsonNode *scores = json_member(line, "scores"), *winners = json_member(line, "winners");
    const char *status = json_member_text(line, "status");
    if (record->status != GAME_ASKING || !status || !all_within(scores, -MAX_SCORE, MAX_SCORE) ||
        scores->children.count != (size_t)record->setup.players ||
        !all_within(winners, 1, record->setup.players))
        return false;
    int64_t shared_by = 1;
    if (json_member(line, "shared_by")->key &&
        !json_member_number(line, "shared_by", 1, record->setup.players, &shared_by))
        return false;
    record->shared_by = (int)shared_by;
    for (int seat = 0; seat < record->setup.players; seat++)
        record->scores[seat] = scores->children.items[seat].number;
    VECTOR_EACH (winner, winners->children)
        record->winners |= 1u << (winner->number - 1);
    for (size_t i = 0; i < COUNT_OF(ENDS); i++)
        if (strcmp(status, record_status_name(ENDS[i])) == 0)
            record->status = ENDS[i];
    return record->status != GAME_ASKING;
}

static const char *read_line(Arena *arena, const JsonNode *line, Record *record) {
    const char *kind = json_member_text(line, "kind");
    int64_t player;
    if (kind && strcmp(kind, RECORD_KIND) == 0)
        return "a second game begins here; keep each record in a file of its own";
    if (kind && strcmp(kind, "end") == 0)
        return read_end(line, record) ? NULL : "this `end` is incomplete or out of place" CURE;
    for (size_t i = 0; kind && i < COUNT_OF(LINES); i++) {
        if (strcmp(kind, LINES[i].kind) != 0)
            continue;
        bool fine = json_member_number(line, "player", 1, record->setup.players, &player) &&
                    LINES[i].read(arena, line, (int)player - 1, record);
        return fine ? NULL
                    : arena_printf(arena, "this `%s` is incomplete or out of place" CURE, kind);
    }
    return "this line is of no `kind` that a record has" CURE;
}

const char *record_read(Arena *arena, Bytes bytes, Record *record, size_t *line) {
    *record = (Record){.status = GAME_ASKING};
    *line = 1;
    if (bytes.size > MAX_RECORD_BYTES)
        return "this is larger than any record, which has at most 32 MB";
    size_t at = bytes.size >= 3 && memcmp(bytes.data, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    for (bool started = false; at < bytes.size || !started; ++*line) {
        const char *text = bytes.size ? bytes.data + at : "";
        const char *end = memchr(text, '\n', bytes.size - at);
        size_t length = end ? (size_t)(end - text) : bytes.size - at;
        at += length + (end != NULL);
        if (strspn(text, " \t\r") >= length && (end || started)) {
            record->whole_size = at;
            continue;
        }
        const JsonNode *node = json_parse(arena, text, length);
        if (!node && started && !end)
            break;
        const char *problem =
            !started ? node || !record_recognise(bytes)
                           ? read_start(arena, node ? node : &(JsonNode){0}, record)
                           : "the line that sets up the game is damaged; use the record as it "
                             "was written"
            : node   ? read_line(arena, node, record)
                     : "this line is damaged" CURE;
        if (problem)
            return problem;
        started = true;
        record->whole_size = at;
        record->lacks_line_end = !end;
    }
    return NULL;
}

static size_t find_by_text(Session *session, size_t count, const RecordedMove *move) {
    if (move->index < count && strcmp(session_move_text(session, move->index), move->text) == 0)
        return move->index;
    for (size_t i = 0; i < count; i++)
        if (strcmp(session_move_text(session, i), move->text) == 0)
            return i;
    return NOT_FOUND;
}

bool record_play_move(Session *session, const RecordedMove *move, bool same_rules) {
    if (session_actor(session) != move->seat)
        return false;
    size_t count = session_list_moves(session, false);
    size_t index = same_rules ? move->index : find_by_text(session, count, move);
    if (index >= count)
        return false;
    session_play(session, index);
    if (move->has_stream)
        session_set_stream(session, move->seat, move->stream);
    return true;
}
