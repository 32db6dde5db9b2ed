#include "render/export/file_name.h"

#include "core/base/buffer.h"

#include <glib.h>

enum { LONGEST_FILE_NAME = 80 };

const char *safe_file_name(Arena *arena, const char *text) {
    Buffer name = {.arena = arena};
    bool gap = false;
    for (const char *at = text; *at && name.length < LONGEST_FILE_NAME; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (!g_unichar_isalnum(character) && !g_unichar_ismark(character) && character != '_') {
            gap = name.length > 0;
            continue;
        }
        buffer_add(&name, gap ? "-" : "");
        buffer_append(&name, at, (size_t)(g_utf8_next_char(at) - at));
        gap = false;
    }
    return name.length ? buffer_text(&name) : "card";
}

/* Some take names that differ only in case or in how accents are stored for one. */
bool file_name_claim(Names *taken, const char *name) {
    g_autofree char *plain = g_utf8_normalize(name, -1, G_NORMALIZE_ALL);
    g_autofree char *folded = g_utf8_casefold(plain, -1);
    return names_add_new(taken, folded);
}
