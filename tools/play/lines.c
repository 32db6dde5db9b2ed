#include "tools/play/lines.h"

#include "core/session/wording.h"
#include "tools/terminal/terminal.h"

#include <glib.h>
#include <inttypes.h>
#include <string.h>

enum { WIDEST_LINE = 100 };

/* The first item of a line has the line's heading in front, as in `pile -> hand: Frog`. */
static const char *without_heading(const char *start, const char *end) {
    size_t next = *end ? strcspn(end + 1, ITEM_BREAK) : 0;
    return next && next + 2 <= (size_t)(end - start) && strncmp(end - next - 2, ": ", 2) == 0
               ? end - next
               : start;
}

/* Takes an item off the text, or a run of equal ones; `*rest` is NULL after the last. */
static const char *next_item(Arena *arena, const char **rest, bool first) {
    const char *start = *rest, *end = start + strcspn(start, ITEM_BREAK);
    const char *own = first ? without_heading(start, end) : start;
    size_t length = (size_t)(end - start), own_length = (size_t)(end - own), run = 1;
    for (; *end && strncmp(end + 1, own, own_length) == 0 &&
           strcspn(end + 1, ITEM_BREAK) == own_length;
         run++)
        end += own_length + 1;
    *rest = *end ? end + 1 : NULL;
    const char *item = terminal_safe(arena, arena_strndup(arena, start, length));
    return run > 1 ? arena_printf(arena, "%s ×%zu", item, run) : item;
}

void print_items(Buffer *text, size_t at) {
    Arena *arena = arena_new();
    Buffer lines = {.arena = arena};
    size_t columns = MIN(terminal_columns(stdout), (size_t)WIDEST_LINE), column = at;
    const char *rest = buffer_text(text);
    for (bool first = true; rest; first = false) {
        const char *item = next_item(arena, &rest, first);
        size_t width = terminal_width(item) + 2;
        bool breaks = column + width > columns;
        buffer_printf(&lines, "%s%s", first ? "" : breaks ? ",\n" : ", ", item);
        column = (breaks ? at : column) + width;
    }
    terminal_wrap(stdout, at, buffer_text(&lines));
    arena_free(arena);
    buffer_clear(text);
}

void print_log_line(Buffer *text, uint32_t number, const char *mover) {
    if (!mover) {
        printf("%*s", LOG_INDENT, "");
        print_items(text, LOG_INDENT + 2);
        return;
    }
    const char *name = terminal_safe(text->arena, mover);
    printf("%*" PRIu32 ". %s%s:%s ", LOG_INDENT - 3, number, terminal_style(stdout, STYLE_BOLD),
           name, terminal_style(stdout, STYLE_PLAIN));
    print_items(text, LOG_INDENT + 1 + terminal_width(name));
}

void print_news(Session *session, int viewer) {
    Buffer text = {.arena = arena_new()};
    for (const Log *log; (log = session_read_log(session, viewer));) {
        VECTOR_EACH (entry, *log) {
            buffer_add(&text, entry->text);
            print_log_line(&text, entry->number,
                           entry->seat == NOBODY ? NULL : seat_name(entry->seat));
        }
    }
    arena_free(text.arena);
}
