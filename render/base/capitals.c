#include "render/base/capitals.h"

#include <glib.h>

const char *capitalised(Arena *arena, const char *text) {
    if (!*text)
        return text;
    char capital[8] = "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), capital);
    return arena_printf(arena, "%s%s", capital, g_utf8_next_char(text));
}
