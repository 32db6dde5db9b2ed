#include "tools/server/record_keeper.h"

#include "core/os/files.h"
#include "tools/terminal/terminal.h"

#include <errno.h>
#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { MAX_STEM_CHARACTERS = 40, OUTSIDE_ROOT = -1 };

struct RecordKeeper {
    KeeperOptions options;
    const Root *root;
    GString *text; /* all of the present game's record */
    bool wanted, warns;
    char *path; /* NULL while it has no file */
    Journal journal;
    char *problem;
};

typedef struct DatedRecord {
    const char *path;
    int64_t written_at;
} DatedRecord;

const char *records_folder(const Arguments *arguments) {
    const char *usual = root_holds(arguments_root(arguments), ".")
                            ? RECORDS_FOLDER
                            : arena_printf(arguments_arena(arguments), "%s/" RECORDS_FOLDER,
                                           arguments_value(arguments, "root", NULL));
    return arguments_value(arguments, "records", usual);
}

/* The variant's name in small letters and digits, with a hyphen after each word. */
static const char *stem_of(Arena *arena, const char *variant) {
    Buffer stem = {.arena = arena};
    bool in_word = false;
    for (int i = 0; *variant && i < MAX_STEM_CHARACTERS; i++, variant = g_utf8_next_char(variant)) {
        gunichar character = g_unichar_tolower(g_utf8_get_char(variant));
        char bytes[6];
        if (g_unichar_isalnum(character))
            buffer_append(&stem, bytes, (size_t)g_unichar_to_utf8(character, bytes));
        else if (in_word)
            buffer_add(&stem, "-");
        in_word = g_unichar_isalnum(character);
    }
    buffer_add(&stem, !stem.length ? "game-" : in_word ? "-" : "");
    return buffer_text(&stem);
}

static int latest_first(const void *a, const void *b) {
    const DatedRecord *first = a, *second = b;
    if (first->written_at != second->written_at)
        return first->written_at < second->written_at ? 1 : -1;
    return strcmp(second->path, first->path);
}

Texts records_of(Arena *arena, const char *folder, const char *variant) {
    Texts names, paths = {0};
    VECTOR(DatedRecord) found = {0};
    const char *pattern =
        arena_printf(arena, "%s???\?-?\?-?\?-*" RECORD_ENDING, stem_of(arena, variant));
    folder_list(arena, folder, &names);
    VECTOR_EACH (name, names) {
        const char *path = arena_printf(arena, "%s/%s", folder, *name);
        if (g_pattern_match_simple(pattern, *name))
            VECTOR_PUSH(arena, found, (DatedRecord){path, path_info(path).modified_at});
    }
    if (found.count)
        qsort(found.items, found.count, sizeof *found.items, latest_first);
    VECTOR_EACH (record, found)
        VECTOR_PUSH(arena, paths, record->path);
    return paths;
}

RecordKeeper *record_keeper_new(const Arguments *arguments, KeeperOptions options) {
    RecordKeeper *keeper = g_new(RecordKeeper, 1);
    *keeper = (RecordKeeper){options, arguments_root(arguments), g_string_new(""),
                             .warns = options.waits_for_move};
    return keeper;
}

bool record_keeper_read(const RecordKeeper *keeper, Arena *arena, Record *record) {
    return !record_read(arena, (Bytes){keeper->text->str, keeper->text->len}, record, &(size_t){0});
}

static void close_file(RecordKeeper *keeper) {
    if (keeper->path)
        journal_close(&keeper->journal);
    g_clear_pointer(&keeper->path, g_free);
}

static int create_file(RecordKeeper *keeper, Arena *arena, const Record *record) {
    const char *folder = keeper->options.folder, *path;
    if (!root_holds(keeper->root, folder))
        return OUTSIDE_ROOT;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return errno;
    g_autoptr(GDateTime) started = g_date_time_new_from_unix_local(record->started / 1000);
    g_autofree char *time = g_date_time_format(started, "%F-%H%M%S");
    int error, copy = 1;
    do {
        path =
            arena_printf(arena, "%s/%s%s%s" RECORD_ENDING, folder, stem_of(arena, record->variant),
                         time, copy > 1 ? arena_printf(arena, "_%d", copy) : "");
        error = journal_open(&keeper->journal, path, true);
        copy++;
    } while (error == EEXIST);
    if (!error)
        keeper->path = g_strdup(path);
    return error;
}

static int write_rest(RecordKeeper *keeper) {
    size_t written = (size_t)keeper->journal.size;
    return journal_append(&keeper->journal, keeper->text->str + written,
                          keeper->text->len - written);
}

static int write_new_file(RecordKeeper *keeper) {
    Arena *arena = arena_new();
    Record record;
    int error =
        record_keeper_read(keeper, arena, &record) ? create_file(keeper, arena, &record) : EFBIG;
    error = error ? error : write_rest(keeper);
    if (error && keeper->path) {
        remove(keeper->path);
        close_file(keeper);
    }
    if (!error) {
        fprintf(stderr, "The record of this game is %s\n", terminal_safe(arena, keeper->path));
        if (keeper->options.created)
            keeper->options.created(keeper->options.context, keeper->path, &record);
    }
    arena_free(arena);
    return error;
}

static void save(RecordKeeper *keeper) {
    if (keeper->path && journal_is_removed(&keeper->journal))
        close_file(keeper);
    int error = keeper->path ? write_rest(keeper) : write_new_file(keeper);
    if (!error && keeper->problem) {
        terminal_complain("the record is whole again");
        g_clear_pointer(&keeper->problem, g_free);
    } else if (error && !keeper->problem) {
        keeper->problem = g_strdup_printf(
            "cannot write the record %s `%s`: %s", keeper->path ? "to" : "in",
            keeper->path ? keeper->path : keeper->options.folder,
            error == OUTSIDE_ROOT ? "it leads outside the folder of `--root`" : g_strerror(error));
        if (keeper->warns)
            terminal_complain(
                "WARNING: %s. The game goes on, but is NOT BEING SAVED. Nothing is lost "
                "if you mend that before the next game, or before you stop",
                keeper->problem);
    }
}

static void finish_game(RecordKeeper *keeper) {
    if (keeper->problem && keeper->warns)
        save(keeper);
    if (keeper->problem && keeper->warns)
        terminal_complain("WARNING: moves of the last game are lost: %s", keeper->problem);
    g_clear_pointer(&keeper->problem, g_free);
    close_file(keeper);
}

void record_keeper_free(RecordKeeper *keeper) {
    finish_game(keeper);
    g_string_free(keeper->text, TRUE);
    g_free(keeper);
}

void record_keeper_adopt(RecordKeeper *keeper, const char *path, Journal journal, Bytes text) {
    keeper->path = g_strdup(path);
    keeper->journal = journal;
    keeper->wanted = true;
    g_string_append_len(keeper->text, text.data, (gssize)text.size);
}

static void tell_ending(const RecordKeeper *keeper) {
    Arena *arena = arena_new();
    Buffer text = {.arena = arena};
    Record record;
    if (record_keeper_read(keeper, arena, &record)) {
        bool over = record.status == GAME_OVER;
        buffer_printf(&text, "%s after %zu move%s, with seed %" PRIu64 "%s",
                      over ? "The game is over" : "The rules could not finish the game",
                      record.moves.count, plural_s(record.moves.count), record.setup.seed,
                      over ? ":" : "; `deckwright replay` of its record says why");
        for (int seat = 0; over && seat < record.setup.players; seat++) {
            const char *name = record.setup.seats[seat].name;
            buffer_printf(&text, "%s %s %s %" PRId64, seat ? "," : "",
                          name ? name : seat_name(seat),
                          record.winners >> seat & 1 ? "wins with" : "has", record.scores[seat]);
        }
        fprintf(stderr, "%s.\n", terminal_safe(arena, buffer_text(&text)));
    }
    arena_free(arena);
}

static bool is_ending(const char *line) {
    Arena *arena = arena_new_small();
    const JsonNode *node = json_parse(arena, line, strlen(line) - 1);
    bool ending = node && g_strcmp0(json_member_text(node, "kind"), "end") == 0;
    arena_free(arena);
    return ending;
}

void record_keeper_add(RecordKeeper *keeper, const char *line, bool first) {
    if (first) {
        finish_game(keeper);
        g_string_truncate(keeper->text, 0);
        keeper->wanted = !keeper->options.waits_for_move;
    }
    g_string_append(keeper->text, line);
    if (!keeper->wanted)
        return;
    save(keeper);
    if (is_ending(line))
        tell_ending(keeper);
}

void record_keeper_keep(RecordKeeper *keeper) {
    keeper->wanted = true;
}

const char *record_keeper_problem(RecordKeeper *keeper) {
    keeper->warns = !keeper->problem;
    return keeper->problem;
}
