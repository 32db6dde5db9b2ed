#include "core/feed/feed.h"

#include "core/feed/labels.h"
#include "core/feed/question.h"
#include "core/feed/rewording.h"

#include <string.h>

/* More than this in one move would take too long to watch, and are told as a jump. */
enum { MOST_EVENTS = 600 };

typedef struct KeptEntry {
    int seat;
    uint32_t number;
    size_t text_at;
} KeptEntry;

struct Feed {
    Arena *arena;
    const Session *session;
    int viewer;
    Narrator *narrator;
    CardTracker *tracker;
    QuestionWriter *questions;
    View *view;
    size_t played;

    VECTOR(KeptEntry) log;
    Buffer log_texts; /* each ended by a zero byte */

    /* What the page has yet to be told. */
    size_t log_sent;
    bool jumps, stepped;
    JsonWriter events, picks;
    size_t event_count;
    VECTOR(size_t) said; /* where in `events` each line of `say` belongs */
    Buffer said_texts;   /* each ended by a zero byte */
    size_t move_entry;   /* in the log, or NOT_FOUND */
};

static bool keeps_event(Feed *feed) {
    feed->jumps |= ++feed->event_count > MOST_EVENTS;
    return !feed->jumps;
}

static void on_event(void *context, const Game *game, Event event) {
    Feed *feed = context;
    /* What is shown to others is not counted: the count decides what the page is sent. */
    if (event.kind != EVENT_REVEALED || feed->viewer == VIEW_EVERYTHING ||
        event.seats >> feed->viewer & 1)
        tracker_follow(feed->tracker, game, event, keeps_event(feed) ? &feed->events : NULL);
}

static void on_say(void *context, const char *line) {
    Feed *feed = context;
    if (!keeps_event(feed))
        return;
    VECTOR_PUSH(feed->arena, feed->said, feed->events.text.length);
    buffer_append(&feed->said_texts, line, strlen(line) + 1);
}

static void keep_log(Feed *feed, const Log *log) {
    size_t moves = 0;
    VECTOR_EACH (entry, *log) {
        if (entry->seat != NOBODY)
            feed->move_entry = moves++ ? NOT_FOUND : feed->log.count;
        VECTOR_PUSH(feed->arena, feed->log,
                    (KeptEntry){entry->seat, entry->number, feed->log_texts.length});
        buffer_append(&feed->log_texts, entry->text, strlen(entry->text) + 1);
    }
}

void feed_forget_page(Feed *feed) {
    feed->jumps = true;
    feed->log_sent = 0;
}

void feed_rewind(Feed *feed) {
    const SessionOptions *options = session_options(feed->session);
    Game *game = feed_game(feed);
    feed_forget_page(feed);
    feed->played = feed->log.count = 0;
    buffer_clear(&feed->log_texts);
    game_start(game, options->seed, options->number);
    tracker_start(feed->tracker, game);
    keep_log(feed, narrate_start(feed->narrator, options->seed, options->number));
}

Feed *feed_new(Arena *arena, const Session *session, int viewer) {
    const SessionOptions *options = session_options(session);
    const Program *program = options->program;
    Feed *feed = ARENA_NEW(arena, Feed);
    *feed = (Feed){.arena = arena,
                   .session = session,
                   .viewer = viewer,
                   .narrator = narrator_new(arena, program, options->limits, viewer),
                   .tracker = tracker_new(arena, program, viewer),
                   .view = view_new(arena, program),
                   .move_entry = NOT_FOUND};
    feed->log_texts.arena = feed->said_texts.arena = arena;
    feed->events.text.arena = feed->picks.text.arena = arena;
    feed->questions = question_writer_new(arena, program, options->limits, feed->tracker);
    narrator_relay(feed->narrator, (Hooks){.context = feed, .say = on_say, .event = on_event});
    feed_rewind(feed);
    return feed;
}

Game *feed_game(const Feed *feed) {
    return narrator_game(feed->narrator);
}

void feed_seek(Feed *feed, size_t moves) {
    if (moves < feed->played)
        feed_rewind(feed);
    for (; feed->played < moves; feed->played++) {
        Move move = session_history_move(feed->session, feed->played);
        feed->jumps |= feed->stepped || feed->played + 1 < moves;
        feed->stepped = true;
        feed->move_entry = NOT_FOUND;
        json_clear(&feed->picks);
        if (!feed->jumps)
            question_write_told_picks(feed->questions, feed_game(feed), feed->viewer, move,
                                      &feed->picks);
        keep_log(feed, narrate_move(feed->narrator, move));
    }
}

static const char *named(const Feed *feed, Arena *arena, const GameSetup *setup, const char *text) {
    return text_reworded(arena, feed_game(feed)->program->variant, setup, text);
}

static void write_move(const Feed *feed, Arena *arena, const GameSetup *setup, JsonWriter *out) {
    if (feed->jumps || feed->move_entry == NOT_FOUND) {
        json_put_text(out, "move", NULL);
        return;
    }
    const KeptEntry *entry = &feed->log.items[feed->move_entry];
    json_open(out, "move", '{');
    json_put_number(out, "seat", entry->seat);
    json_put_text(out, "text", named(feed, arena, setup, feed->log_texts.chars + entry->text_at));
    json_put_raw(out, "picks", buffer_text(&feed->picks.text));
    json_close(out, '}');
}

/* Writes the events of cards from one place in their text to another. */
static void write_card_events(const Feed *feed, Arena *arena, size_t from, size_t to,
                              JsonWriter *out) {
    from += from > 0; /* the comma */
    if (from < to)
        json_put_raw(out, NULL, arena_strndup(arena, feed->events.text.chars + from, to - from));
}

static void write_events(const Feed *feed, Arena *arena, const GameSetup *setup, JsonWriter *out) {
    if (feed->jumps) {
        json_put_text(out, "events", NULL);
        return;
    }
    const char *line = feed->said_texts.chars;
    size_t written = 0;
    json_open(out, "events", '[');
    VECTOR_EACH (place, feed->said) {
        write_card_events(feed, arena, written, *place, out);
        written = *place;
        json_open(out, NULL, '{');
        json_put_text(out, "kind", "say");
        json_put_text(out, "text", named(feed, arena, setup, line));
        json_close(out, '}');
        line += strlen(line) + 1;
    }
    write_card_events(feed, arena, written, feed->events.text.length, out);
    json_close(out, ']');
}

static void write_log(const Feed *feed, Arena *arena, const GameSetup *setup, JsonWriter *out) {
    json_put_number(out, "logFrom", (int64_t)feed->log_sent);
    json_open(out, "log", '[');
    for (size_t i = feed->log_sent; i < feed->log.count; i++) {
        const KeptEntry *entry = &feed->log.items[i];
        json_open(out, NULL, '{');
        json_put_index(out, "seat", entry->seat);
        json_put_number(out, "number", entry->number);
        json_put_text(out, "text",
                      named(feed, arena, setup, feed->log_texts.chars + entry->text_at));
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void mark_as_told(Feed *feed) {
    feed->log_sent = feed->log.count;
    feed->jumps = feed->stepped = false;
    feed->event_count = feed->said.count = 0;
    feed->move_entry = NOT_FOUND;
    json_clear(&feed->events);
    buffer_clear(&feed->said_texts);
}

const View *feed_write(Feed *feed, const GameSetup *setup, bool asked, JsonWriter *out) {
    Arena *arena = arena_new();
    view_take(feed->view, feed_game(feed), feed->viewer);
    write_move(feed, arena, setup, out);
    write_events(feed, arena, setup, out);
    json_open(out, "state", '[');
    badges_write(out, arena, feed->view, setup, STATE_GAME, 0);
    json_close(out, ']');
    tracker_write_zones(feed->tracker, feed->view, out);
    write_log(feed, arena, setup, out);
    json_put_bool(out, "simultaneous", feed_game(feed)->simultaneous);
    if (asked)
        question_write(feed->questions, feed_game(feed), setup, out);
    else
        json_put_text(out, "question", NULL);
    mark_as_told(feed);
    arena_free(arena);
    return feed->view;
}
